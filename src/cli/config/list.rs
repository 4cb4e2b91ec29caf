use crate::api::config;
use crate::cli::prelude::*;

/// List the properties that have a value
#[derive(clap::Args)]
pub struct Args {
    /// Only this property, or with `SECTION/` only that section
    property: Option<String>,

    /// Accepted for gcloud's sake: the store has no list of unset properties to add
    #[arg(long, conflicts_with = "property")]
    all: bool,

    #[command(flatten)]
    list: ListFlags,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub config list --format='value(core.project)'";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.list_printer("config", self.list)?;
        let keys = match self.property.unwrap_or_default() {
            section if section.is_empty() || section.ends_with('/') => {
                let stored = config::list(cx.local_store())?.into_iter().map(|(key, _)| key);
                let known = stored.chain(super::DEFAULTS.map(|(key, _)| key.to_owned()));
                known.filter(|key| key.starts_with(&section)).collect()
            }
            property => vec![super::Property { property }.key()?],
        };
        let mut sections = json!({});
        for (key, (section, name)) in keys.iter().filter_map(|key| Some((key, key.split_once('/')?))) {
            sections[section][name] = super::effective(cx, key)?.into();
        }
        printer.one(|| sections)
    }
}
