use crate::cli::globals::Globals;
use crate::cli::prelude::*;
use crate::cli::{grid, shell};
use crate::model::Time;
use crate::model::pb::seek_request::Target;
use crate::output::escape_controls;

const MAX_WIDTH: usize = 100;

/// Say why a message is or is not deliverable, and what would bring it back
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    /// The ID that `publish`, `pull` or `timeline` printed
    message_id: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "id=$(pubsub topics publish orders --message=hello --format='value(messageIds)')\n\
                           pubsub subscriptions explain billing \"$id\"";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("default")?;
        let subscription = cx.name(Kind::Subscription, &self.subscription)?;
        let found = cx.api.call(local::ExplainMessageRequest { subscription, message_id: self.message_id })?;
        let (project, text) = (cx.project()?, &found.explanation);
        let command = found.seek.as_ref().and_then(|seek| seek_command(seek, project));
        let command = command.map(|command| command + &typed_globals(&cx.globals));
        if cx.globals.format.is_some() {
            let state = found.state().as_str_name();
            return printer.one(|| json!({ "state": state, "explanation": text, "command": command }));
        }
        let width = cx.ui.screen().width.unwrap_or(MAX_WIDTH).min(MAX_WIDTH);
        let mut lines = grid::wrap(escape_controls(text).split(' '), " ", width);
        lines.extend(command.map(|command| format!("\n  {}", escape_controls(&command))));
        cx.ui.line(lines.join("\n"))
    }
}

/// The flags that chose the store or server and the project, without which a suggested command would act on others.
fn typed_globals(globals: &Globals) -> String {
    let db = globals.db.as_ref().map(|path| format!("--db={}", path.display()));
    let project = globals.project.as_ref().map(|project| format!("--project={project}"));
    let endpoint = globals.endpoint.as_ref().map(|endpoint| format!("--endpoint={endpoint}"));
    db.into_iter().chain(endpoint).chain(project).map(|flag| format!(" {}", shell::quote(&flag))).collect()
}

fn seek_command(seek: &pb::SeekRequest, project: &str) -> Option<String> {
    // The ID alone, where that names the resource.
    let as_typed = |kind: Kind, name: &str| shell::quote(name.strip_prefix(&kind.name(project, "")).unwrap_or(name));
    let target = match seek.target.as_ref()? {
        Target::Time(time) => format!("--time={}", Time::from_timestamp(*time)?),
        Target::Snapshot(name) => format!("--snapshot={}", as_typed(Kind::Snapshot, name)),
    };
    Some(format!("pubsub subscriptions seek {} {target}", as_typed(Kind::Subscription, &seek.subscription)))
}
