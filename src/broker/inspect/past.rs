//! Tells in a sentence what the history has about one message.

use crate::broker::history::{Entry, Kind};
use crate::model::{Seq, client, count_of, short_id};

/// How many different clients or reasons are named for one kind of event.
const MAX_NAMED: usize = 3;

/// As in `Its history: delivered 3 times to WORKER; expired twice; dead-lettered, and now message N of topic T.`
pub(super) fn sentence(entries: &[Entry], seq: Seq, is_truncated: bool) -> Option<String> {
    let mut kinds: Vec<Kind> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.kind != Kind::Snapshot) {
        if !kinds.contains(&entry.kind) {
            kinds.push(entry.kind);
        }
    }
    let clauses =
        kinds.into_iter().map(|kind| clause(&Vec::from_iter(entries.iter().filter(|it| it.kind == kind)), seq));
    let clauses = clauses.collect::<Vec<_>>().join("; ");
    match (clauses.is_empty(), is_truncated) {
        (true, false) => None,
        (true, true) => Some("The history no longer reaches back to it, if anything has happened to it.".to_owned()),
        (false, false) => Some(format!("Its history: {clauses}.")),
        (false, true) => Some(format!("Its history, whose beginning may be gone: {clauses}.")),
    }
}

/// `alike` are of one kind, and there is at least one.
fn clause(alike: &[&Entry], seq: Seq) -> String {
    let last = alike[alike.len() - 1];
    let times = match alike.len() {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        count => format!("{count} times"),
    };
    let clients = |word| {
        named(alike.iter().map(|entry| client::without_process(&entry.client))).map(|names| format!(" {word} {names}"))
    };
    let reasons = named(alike.iter().map(|entry| entry.detail.trim_end_matches('.'))).map(|why| format!(" ({why})"));
    let (by, reasons) = (clients("by").unwrap_or_default(), reasons.unwrap_or_default());
    match last.kind {
        Kind::Delivered => format!("delivered {times}{}", clients("to").unwrap_or_default()),
        Kind::DeadLettered => {
            format!("dead-lettered, and now message {} of topic {}", last.dead_letter_id(seq), short_id(&last.detail))
        }
        Kind::Dropped => format!("dropped unacked by retention at {}", last.time),
        Kind::Seek => format!("met {}{by}{reasons}", count_of(alike.len(), "seek")),
        Kind::Fault => format!("met an injected fault {times}{reasons}"),
        kind => format!("{} {times}{by}{reasons}", kind.name()),
    }
}

/// The different texts, or `None` if all are empty.
fn named<'a>(texts: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut different = Vec::new();
    for text in texts.filter(|text| !text.is_empty()) {
        if different.len() == MAX_NAMED && !different.contains(&text) {
            different.push("others");
            break;
        } else if !different.contains(&text) {
            different.push(text);
        }
    }
    (!different.is_empty()).then(|| different.join(" and "))
}
