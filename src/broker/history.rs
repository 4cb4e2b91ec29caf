//! The history: what happened to messages, when, and who did it. No rule depends on it.
//!
//! The backlog's moves write most entries, each in the transaction of its change.

use std::ops::ControlFlow;

use super::paging::parse_stored_number;
use super::{retention, subscriptions, topics};
use crate::model::local::{HistoryEntry, ListHistoryRequest, ListHistoryResponse};
use crate::model::{Code, Error, Kind as ResourceKind, MessageId, Result, Seq, Time, short_id};
pub use crate::store::history::{Entry, Kind, Resource};
use crate::store::topics::Topic;
use crate::store::{Span, Tx, history, log};

const PAGE_ENTRIES: usize = 1000;

impl Entry {
    /// Something that the transaction's caller does now.
    pub fn new(tx: &Tx, kind: Kind, seqs: Span) -> Self {
        let client = tx.client.as_deref().unwrap_or_default().to_owned();
        Self { client, ..Self::at(tx.now(), kind, seqs) }
    }

    /// Something that time did.
    pub fn at(time: Time, kind: Kind, seqs: Span) -> Self {
        Self { time, kind, seqs, value: 0, client: String::new(), detail: String::new() }
    }

    #[must_use]
    pub fn because(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// For a dead letter, the ID that the message at `seq` got in its new topic.
    pub(super) fn dead_letter_id(&self, seq: Seq) -> u64 {
        self.value + (seq - self.seqs.start)
    }
}

pub fn record(tx: &Tx, resource: Resource, entry: &Entry) -> Result<()> {
    history::append(tx, resource, entry)
}

/// The subscription or topic of this name, and the topic whose messages its entries are about.
pub fn find(tx: &Tx, name: &str) -> Result<(Resource, Topic)> {
    if name.split('/').nth(2) == Some(ResourceKind::Topic.collection()) {
        return topics::require(tx, name).map(|topic| (Resource::Topic(topic.id), topic));
    }
    let subscription = subscriptions::require(tx, name)?;
    // What retention has dropped is written down only when somebody looks.
    retention::age_out(tx, &subscription, tx.now())?;
    Ok((Resource::Subscription(subscription.id), subscription.topic))
}

pub fn list(tx: &Tx, request: &ListHistoryRequest) -> Result<ListHistoryResponse> {
    let (resource, topic) = find(tx, &request.resource)?;
    let id = Some(&request.message_id).filter(|id| !id.is_empty()).map(|id| id.parse()).transpose()?;
    let seq = id.map(|id| require_seq(tx, &topic, id)).transpose()?;
    let since =
        request.since.map(|time| Time::from_timestamp(time).ok_or_else(|| Error::invalid("since is not a time.")));
    let mut after = match request.cursor.as_str() {
        "" if request.newest > 0 => history::last_number(tx, resource)?.saturating_sub(request.newest.into()),
        "" => 0,
        cursor => parse_stored_number(cursor).ok_or_else(|| Error::invalid_cursor(cursor))?,
    };

    let first = history::first_number(tx, resource)?;
    let mut response = ListHistoryResponse { is_truncated: first > after + 1, ..Default::default() };
    if response.is_truncated {
        let kept = history::MAX_ENTRIES;
        tx.warn(format!("The beginning is gone: {} keeps its newest {kept} entries.", short_id(&request.resource)));
        after = first - 1;
    }
    history::each(tx, resource, (after, since.transpose()?.unwrap_or(Time::MIN), seq), |number, entry| {
        response.has_more = response.entries.len() == PAGE_ENTRIES;
        if response.has_more {
            return ControlFlow::Break(());
        }
        response.entries.push(show(&topic, entry));
        after = number;
        ControlFlow::Continue(())
    })?;
    let reached = if response.has_more { after } else { history::last_number(tx, resource)? };
    Ok(ListHistoryResponse { cursor: reached.to_string(), ..response })
}

/// All that is left of the entries about one message, and whether the history has lost its beginning.
pub(super) fn of_message(tx: &Tx, resource: Resource, seq: Seq) -> Result<(Vec<Entry>, bool)> {
    let mut entries = Vec::new();
    history::each(tx, resource, (0, Time::MIN, Some(seq)), |_, entry| {
        entries.push(entry);
        ControlFlow::Continue(())
    })?;
    Ok((entries, history::first_number(tx, resource)? > 1))
}

pub(super) fn require_seq(tx: &Tx, topic: &Topic, id: MessageId) -> Result<Seq> {
    let end = log::end(tx, topic)?;
    topic.seq_of(id).filter(|&seq| seq < end).ok_or_else(|| {
        let message = format!("No message {} was published to {}.", String::from(id), topic.settings.name);
        Error::new(Code::NotFound, message)
    })
}

fn show(topic: &Topic, entry: Entry) -> HistoryEntry {
    let Entry { time, kind, seqs, value, client, detail } = entry;
    let detail = match kind {
        Kind::Delivered => format!("attempt {value}"),
        Kind::DeadLettered => format!("to {detail}, as message {value}"),
        _ => detail,
    };
    HistoryEntry {
        time: Some(time.into()),
        event: kind.name().to_owned(),
        first_message_id: if seqs.is_empty() { String::new() } else { topic.message_id(seqs.start).into() },
        count: seqs.end.saturating_sub(seqs.start),
        client,
        detail,
    }
}
