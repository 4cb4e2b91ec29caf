//! Reading a topic's log as it grows, without a subscription.

use std::ops::ControlFlow;
use std::time::Duration;

use prost::Message;

use super::paging::parse_stored_number;
use super::pull::{MAX_BYTES, MAX_MESSAGES};
use super::{retention, topics};
use crate::model::{Error, Result, Seq, Time, count_of, local, pb};
use crate::store::topics::Topic;
use crate::store::{self, OPEN, Tx, followers, header, log};

/// How long a follower's hold outlasts its last renewal, in real time.
const HOLD: Duration = Duration::from_secs(50);
const RENEW_AFTER: Duration = Duration::from_secs(5);

/// A place in a topic's log. It holds the messages from there on, for as long as it is renewed.
#[derive(Debug, Clone)]
pub struct Follower {
    name: String,
    pub topic: u64,
    id: u64,
    position: Seq,
    renewed_at: Time,
    /// The store's own, by which a restore or a replacement shows.
    first_serial: u64,
}

impl Follower {
    /// Starts at the next message, or as far back towards `since` before now as the topic's retention reaches.
    pub fn start(tx: &Tx, name: &str, since: Option<Duration>) -> Result<Self> {
        let topic = topics::require(tx, name)?;
        let position = match (since, retention::window_start(tx, &topic)?) {
            (Some(since), Some(window)) => log::first_since(tx, &topic, window, tx.now() - since)?,
            (Some(_), None) => {
                tx.warn("The topic has no retention, so only new messages can be shown.");
                log::end(tx, &topic)?
            }
            (None, _) => log::end(tx, &topic)?,
        };
        let (id, first_serial) = (header::new_holder_id(tx)?, tx.header().first_serial);
        followers::remove(tx, topic.id, id)?;
        Self { name: name.to_owned(), topic: topic.id, id, position, renewed_at: Time::MIN, first_serial }.renewed(tx)
    }

    /// All but the topic's name, as text for a caller to keep between calls.
    pub fn cursor(&self) -> String {
        let Self { topic, id, position, renewed_at, first_serial, .. } = self;
        format!("{topic}.{id}.{position}.{}.{first_serial}", renewed_at.micros())
    }

    pub fn at_cursor(name: &str, cursor: &str) -> Result<Self> {
        match cursor.splitn(5, '.').map(parse_stored_number).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[topic, id, position, renewed_at, first_serial]) => {
                let renewed_at = Time::from_micros(renewed_at.cast_signed());
                Ok(Self { name: name.to_owned(), topic, id, position, renewed_at, first_serial })
            }
            _ => Err(Error::invalid_cursor(cursor)),
        }
    }

    /// The topic, once the follower is known to be one that this store made for it.
    fn find_topic(&self, tx: &Tx) -> Result<Topic> {
        if tx.header().first_serial != self.first_serial {
            return Err(Error::precondition("The store was restored or replaced, so the topic cannot be followed on."));
        }
        let topic = store::topics::by_id(tx, self.topic)?.ok_or_else(|| Error::not_found(&self.name))?;
        if topic.settings.name != self.name || self.position > log::end(tx, &topic)? {
            return Err(Error::invalid_cursor(&self.cursor()));
        }
        Ok(topic)
    }

    pub fn is_due_for_renewal(&self) -> bool {
        !(self.renewed_at..self.renewed_at + RENEW_AFTER).contains(&Time::system())
    }

    pub fn renewed(mut self, tx: &Tx) -> Result<Self> {
        self.find_topic(tx)?;
        self.renewed_at = tx.system_time();
        tx.note_release(self.topic);
        followers::save(tx, self.topic, self.id, self.position, self.renewed_at + HOLD).map(|()| self)
    }

    /// The next messages, as many as a pull would return.
    pub fn read(&mut self, tx: &Tx) -> Result<Vec<pb::PubsubMessage>> {
        let topic = self.find_topic(tx)?;
        if topic.freed_below > self.position {
            let missed = count_of(topic.freed_below - self.position, "message");
            tx.warn(format!("This reader was stalled, and missed {missed}."));
            self.position = topic.freed_below;
        }
        let (mut messages, mut bytes) = (Vec::new(), 0);
        log::read(tx, &topic, self.position..OPEN, |seq, message| {
            self.position = seq + 1;
            bytes += message.encoded_len();
            messages.push(message);
            if messages.len() < MAX_MESSAGES && bytes < MAX_BYTES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        if messages.is_empty() && topic.deleted {
            return Err(Error::not_found(&self.name));
        }
        Ok(messages)
    }
}

pub fn stop(tx: &mut Tx, request: &local::StopTailRequest) -> Result<()> {
    let follower = Follower::at_cursor(&request.topic, &request.cursor)?;
    tx.note_release(follower.find_topic(tx)?.id);
    followers::remove(tx, follower.topic, follower.id)
}
