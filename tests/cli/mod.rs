//! The command line, through the real binary. What gcloud prints is in the transcripts; this is the rest.

mod completion;
mod gcloud_name;
mod help;
mod pull;
mod schemas;
mod settings;
mod store;
mod surface;
mod syntax;

use clap::Command;

/// Each command that runs, with the words that name it.
fn verbs() -> Vec<(String, Command)> {
    fn below(group: &Command, prefix: &str) -> Vec<(String, Command)> {
        let visit = |child: &Command| match format!("{prefix}{}", child.get_name()) {
            name if child.has_subcommands() => below(child, &format!("{name} ")),
            name => vec![(name, child.clone())],
        };
        group.get_subcommands().flat_map(visit).collect()
    }
    below(&pubsub::cli::command(), "")
}
