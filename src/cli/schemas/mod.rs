//! `pubsub schemas`.

mod commit;
mod create;
mod definition;
mod delete;
mod delete_revision;
mod describe;
mod list;
mod list_revisions;
mod rollback;
mod validate_message;
mod validate_schema;

use super::changes::Change;
use super::prelude::*;
use crate::model;

pub const GROUP: Node = Node::group(
    "schemas",
    "Manage the Avro and Protocol Buffer schemas that topics enforce",
    &[
        Node::verb::<create::Args>("create"),
        Node::verb::<describe::Args>("describe"),
        Node::verb::<list::Args>("list"),
        Node::verb::<delete::Args>("delete"),
        Node::verb::<commit::Args>("commit"),
        Node::verb::<rollback::Args>("rollback"),
        Node::verb::<list_revisions::Args>("list-revisions"),
        Node::verb::<delete_revision::Args>("delete-revision"),
        Node::verb::<validate_schema::Args>("validate-schema"),
        Node::verb::<validate_message::Args>("validate-message"),
    ],
);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Encoding {
    Json = pb::Encoding::Json as isize,
    Binary = pb::Encoding::Binary as isize,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum View {
    Basic = pb::SchemaView::Basic as isize,
    Full = pb::SchemaView::Full as isize,
}

#[derive(clap::Args)]
struct Listing {
    /// `full` includes the definitions
    #[arg(long, default_value = "basic", ignore_case = true)]
    view: View,

    #[command(flatten)]
    flags: ResourceListFlags,
}

/// Makes or deletes a revision. When the service refuses, gcloud prints the error and still exits 0, and so do we:
/// a script that stopped here would run on in production. A failure of the store is no such refusal.
fn change_revision(
    cx: &Context,
    change: Change,
    schema: &str,
    send: impl FnOnce(String) -> model::Result<pb::Schema>,
) -> Result<()> {
    const NOUN: &str = "schema revision";
    let printer = cx.printer("default")?;
    let name = cx.name(Kind::Schema, schema)?;
    match send(name.clone()) {
        Ok(revision) => {
            change.announce(cx, NOUN, &revision.name);
            printer.message(&revision)
        }
        Err(error) if is_refusal(&error) => {
            change.announce_failure(cx, NOUN, &name, &error);
            printer.nothing()
        }
        Err(error) => bail!(error),
    }
}

fn is_refusal(error: &model::Error) -> bool {
    use model::Code::{FailedPrecondition, InvalidArgument, NotFound, ResourceExhausted};
    [InvalidArgument, NotFound, FailedPrecondition, ResourceExhausted].contains(&error.code)
        && error.info.as_ref().is_none_or(|info| info.reason != model::ErrorInfo::STORE_UNUSABLE)
}
