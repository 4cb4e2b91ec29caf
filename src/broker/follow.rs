//! Reading a topic's log as it grows, without a subscription.

use std::ops::ControlFlow;
use std::time::Duration;

use prost::Message;

use super::pull::{MAX_BYTES, MAX_MESSAGES};
use super::{Broker, retention, topics};
use crate::model::{Error, Result, Seq, Time, count_of, pb};
use crate::store::{self, OPEN, Tx, followers, header, log};

/// How long a follower's hold outlasts its last renewal, in real time.
const HOLD: Duration = Duration::from_secs(50);
const RENEW_AFTER: Duration = Duration::from_secs(5);

/// Holds what it has yet to read, for as long as it keeps calling [`Self::read`]. Dropping it lets go.
pub struct Follower<'a> {
    broker: &'a Broker,
    name: String,
    topic: u64,
    id: u64,
    position: Seq,
    renewed_at: Time,
}

impl<'a> Follower<'a> {
    /// Starts at the next message, or as far back towards `since` before now as the topic's retention reaches.
    pub fn start(broker: &'a Broker, name: &str, since: Option<Duration>) -> Result<Self> {
        let renewed_at = Time::system();
        let (topic, id, position) = broker.write(|tx| {
            let topic = topics::require(tx, name)?;
            let position = match (since, retention::window_start(tx, &topic)?) {
                (Some(since), Some(window)) => log::first_since(tx, &topic, window, tx.now() - since)?,
                (Some(_), None) => {
                    tx.warn("The topic has no retention, so only new messages can be shown.");
                    log::end(tx, &topic)?
                }
                (None, _) => log::end(tx, &topic)?,
            };
            let id = header::new_holder_id(tx)?;
            followers::remove(tx, topic.id, id)?;
            followers::save(tx, topic.id, id, position, renewed_at + HOLD)?;
            Ok((topic.id, id, position))
        })?;
        Ok(Self { broker, name: name.to_owned(), topic, id, position, renewed_at })
    }

    /// The next messages, as many as a pull would return. It does not wait for any.
    pub fn read(&mut self) -> Result<Vec<pb::PubsubMessage>> {
        let now = Time::system();
        if now.since(self.renewed_at) >= RENEW_AFTER {
            self.broker.write(|tx| {
                tx.note_release(self.topic);
                followers::save(tx, self.topic, self.id, self.position, now + HOLD)
            })?;
            self.renewed_at = now;
        }
        let (position, messages) = self.broker.read(|tx| self.read_batch(tx))?;
        self.position = position;
        Ok(messages)
    }

    fn read_batch(&self, tx: &Tx) -> Result<(Seq, Vec<pb::PubsubMessage>)> {
        let topic = store::topics::by_id(tx, self.topic)?.ok_or_else(|| Error::not_found(&self.name))?;
        let mut position = self.position.max(topic.freed_below);
        if position > self.position {
            tx.warn(format!("This reader was stalled, and missed {}.", count_of(position - self.position, "message")));
        }
        let (mut messages, mut bytes) = (Vec::new(), 0);
        log::read(tx, topic.id, position..OPEN, |seq, message| {
            position = seq + 1;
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
        Ok((position, messages))
    }
}

impl Drop for Follower<'_> {
    fn drop(&mut self) {
        // If this fails, the hold runs out by itself.
        _ = self.broker.write(|tx| {
            tx.note_release(self.topic);
            followers::remove(tx, self.topic, self.id)
        });
    }
}
