//! How the history names a command that caused something.

const PROCESS: &str = " (process ";

pub fn of_command(words: &str) -> String {
    format!("{words}{PROCESS}{})", std::process::id())
}

/// The name without what differs from one run of a command to the next.
pub fn without_process(client: &str) -> &str {
    client.rsplit_once(PROCESS).map_or(client, |(command, _)| command)
}
