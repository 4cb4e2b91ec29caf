//! What the program is under the name `gcloud`: the `pubsub` group, `config`, and stand-ins for the commands with
//! which scripts begin. The real gcloud is never run.

mod auth_list;
mod projects_describe;
mod services_enable;
pub mod version;

use super::prelude::*;
use super::syntax::Invocation;
use super::{COMMANDS, config, projects, serving};

const SKIP_VARIABLE: &str = "PUBSUB_SKIP_OTHER_GCLOUD";

pub const ROOT: Node = Node::group(
    "gcloud",
    "A local stand-in for gcloud that has only Pub/Sub, kept in one SQLite file",
    &[
        Node::group("pubsub", "Manage topics, subscriptions, snapshots and schemas", COMMANDS),
        config::GROUP,
        serving::emulator::GROUP,
        Node::group("auth", "A stand-in account", &[Node::verb::<auth_list::Args>("list")]),
        Node::group(
            "projects",
            "Stand-in projects",
            &[Node::verb::<projects_describe::Args>("describe"), projects::LIST],
        ),
        Node::group("services", "Stand-in services", &[Node::verb::<services_enable::Args>("enable")]),
        Node::verb::<version::Args>("version"),
    ],
);

/// Refuses a command that we lack, or returns the notice that it is being skipped.
pub fn other_command(word: &str, invocation: &Invocation) -> Result<String> {
    if let Some(node) = COMMANDS.iter().find(|node| node.name == word && invocation.command().is_empty()) {
        node.reach.check(invocation, word)?;
        bail!(Failure::usage(format!("Invalid choice: '{word}'. Use: gcloud pubsub {word}")));
    }
    let command = format!("{} {word}", invocation.words.join(" "));
    if std::env::var_os(SKIP_VARIABLE).is_some_and(|value| value == "1") {
        return Ok(format!("Skipped `{command}`, which this local stand-in for gcloud does not have."));
    }
    let message = format!("This is a local stand-in for gcloud that has only Pub/Sub, and no `{command}`.");
    bail!(Failure::usage(message).hint(format!("Set {SKIP_VARIABLE}=1 to report such commands and carry on.")))
}
