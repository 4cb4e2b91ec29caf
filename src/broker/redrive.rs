//! Moving a backlog's messages to topics: dead letters back to where they came from, or anything to a named topic.
//!
//! It goes a batch at a time. [`Redrive::read`] finds the batch and [`Batch::prepare`] checks it, both without the
//! write lock. [`Ready::commit`] appends and acks it in one transaction, so a message is never lost or sent twice.

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::Arc;

use super::backlog::redelivery::source;
use super::backlog::{Backlog, BlockedKeys, Found, Scan};
use super::filter::Filter;
use super::publish::{self, Admission, Prepared};
use super::pull::{MAX_BYTES, MAX_MESSAGES};
use super::{Received, history, topics};
use crate::model::local::{RedriveRequest, RedriveResponse};
use crate::model::{Error, Kind, MessageRef, Result, pb, short_id};
use crate::store::subscriptions::Subscription;
use crate::store::{self, NameRange, SeqSet, Tx};

/// A reason why a message stays can quote the message, so each could be new. Past this many, the rest count as one.
const MAX_REASONS: usize = 100;

#[derive(Debug, Clone)]
pub enum Target {
    /// Each dead letter's own topic, whose transforms it has been through already. Without `to_all`, a letter must not
    /// also reach a subscription other than the one that gave up on it.
    Source { to_all: bool },
    /// This topic, as if the messages were published to it.
    Topic(String),
}

impl Target {
    pub fn of(request: &RedriveRequest) -> Result<Self> {
        match (request.topic.as_str(), request.to_all) {
            ("", to_all) => Ok(Self::Source { to_all }),
            (topic, false) => Ok(Self::Topic(topic.to_owned())),
            (_, true) => Err(Error::invalid("A redrive takes a topic or to_all, and not both.")),
        }
    }
}

/// How far a redrive has got.
#[derive(Clone)]
pub struct Redrive {
    target: Target,
    scan: Scan,
    /// An ack behind an unacked message of its key would not last, so the rest of that key stays as well.
    blocked_keys: BlockedKeys,
    filter: Option<Predicate>,
    /// How many more messages may be sent.
    room: u64,
    pub redriven: RedriveResponse,
}

/// Says whether a message is one of those to move.
pub type Predicate = Arc<dyn Fn(&pb::ReceivedMessage) -> bool + Send + Sync>;

/// Something, or the reason why a message stays where it is.
type OrStays<T> = std::result::Result<T, String>;

/// The next messages, and where each goes.
pub struct Batch {
    after: Redrive,
    /// Each as it was found, as it is to be sent, and with its key in `routes` if it has one.
    messages: Vec<(Found, pb::PubsubMessage, Option<String>)>,
    routes: BTreeMap<String, OrStays<Route>>,
}

struct Route {
    topic: String,
    admission: Admission,
    /// The topic's other subscriptions, which must not get the letters a second time. Empty with `to_all`.
    others: Vec<(String, Option<Filter>)>,
}

/// A batch that only has to be committed.
pub struct Ready {
    pub after: Redrive,
    sent: SeqSet,
    publishes: Vec<Prepared>,
}

impl Redrive {
    /// It takes what the subscription can deliver now.
    pub fn start(tx: &Tx, request: &RedriveRequest, target: Target, filter: Option<Predicate>) -> Result<Self> {
        let room = if request.max_messages == 0 { u64::MAX } else { request.max_messages };
        let scan = Scan::start(tx, &request.subscription)?.of_whole_keys();
        if let Target::Topic(topic) = &target {
            topics::require(tx, topic)?;
        }
        Ok(Self {
            target,
            blocked_keys: BlockedKeys::of(scan.settings()),
            scan,
            filter,
            room,
            redriven: RedriveResponse::default(),
        })
    }

    pub fn is_done(&self) -> bool {
        self.scan.is_done() || self.room == 0
    }

    pub fn read(&self, tx: &Tx) -> Result<Batch> {
        let mut batch = Batch { after: self.clone(), messages: Vec::new(), routes: BTreeMap::new() };
        for found in batch.after.scan.step(tx, MAX_MESSAGES, MAX_BYTES)? {
            let mut message = found.message.decode();
            let name = match &self.target {
                Target::Topic(topic) => Some(topic.clone()),
                Target::Source { .. } => take_origin(&mut message),
            };
            if let Some(Entry::Vacant(unknown)) = name.clone().map(|name| batch.routes.entry(name)) {
                let route = self.find_route(tx, unknown.key())?;
                unknown.insert(route);
            }
            batch.messages.push((found, message, name));
        }
        Ok(batch)
    }

    fn wants(&self, found: &Found) -> bool {
        let Some(filter) = &self.filter else { return true };
        let delivery_attempt = Received::attempt_shown(self.scan.settings(), found.deliveries.saturating_add(1));
        filter(&pb::ReceivedMessage { message: Some(found.message.decode()), delivery_attempt, ..Default::default() })
    }

    /// `name` is the target topic's, or else that of the subscription that gave up on a letter.
    fn find_route(&self, tx: &Tx, name: &str) -> Result<OrStays<Route>> {
        let Target::Source { to_all } = self.target else {
            return Ok(Ok(Route { topic: name.to_owned(), admission: Admission::of(tx, name)?, others: Vec::new() }));
        };
        let stays = |why| Ok(Err(format!("the source subscription [{name}] {why}")));
        let topic = match store::subscriptions::find(tx, name)? {
            None => return stays("no longer exists"),
            Some(found) if found.settings.detached => return stays("is detached"),
            Some(found) if found.topic.deleted => return stays("has lost its topic"),
            Some(found) if found.topic.id == self.scan.subscription(tx)?.topic.id => {
                return stays("reads the dead-letter topic itself");
            }
            Some(found) => found.topic,
        };
        let mut others = Vec::new();
        for Subscription { settings, .. } in store::subscriptions::attached_to(tx, topic.id, NameRange::ALL)? {
            if !to_all && settings.name != name {
                let filter = Filter::of(&settings)?;
                others.push((settings.name, filter));
            }
        }
        let topic = topic.settings.name;
        Ok(match Admission::of(tx, &topic) {
            Ok(admission) => Ok(Route { topic, admission: admission.without_transforms(), others }),
            Err(error) => tx.check().map(|()| Err(refusal(&topic, &error)))?,
        })
    }
}

impl Batch {
    pub fn prepare(self) -> Result<Ready> {
        let Self { mut after, messages, routes } = self;
        let (mut sent, mut admitted) = (SeqSet::default(), BTreeMap::<&str, (&Route, Vec<pb::PubsubMessage>)>::new());
        for (found, message, name) in &messages {
            if after.room == 0 {
                break;
            }
            if !after.wants(found) {
                after.blocked_keys.block(&message.ordering_key);
                continue;
            }
            let route = match name.as_ref().map(|name| (name, &routes[name])) {
                _ if after.blocked_keys.contains(&message.ordering_key) => {
                    Err("an earlier message with the same ordering key stays".to_owned())
                }
                None => Err("not a dead letter".to_owned()),
                Some((_, Err(reason))) => Err(reason.clone()),
                Some((name, Ok(route))) => route.refuse_second_delivery(message, name).map(|()| Ok(route))?,
            };
            let outcome = route.and_then(|route| {
                let (_, passed) = admitted.entry(&route.topic).or_insert((route, Vec::new()));
                let keep = |kept: &[MessageRef], _| passed.extend(kept.iter().map(pb::PubsubMessage::from));
                route.admission.admit(vec![message.into()], keep).map_err(|error| refusal(&route.topic, &error))?;
                Ok(&route.topic)
            });
            match outcome {
                Ok(topic) => {
                    sent.push(found.message.seq()..found.message.seq() + 1);
                    after.room -= 1;
                    *after.redriven.sent.entry(topic.clone()).or_default() += 1;
                }
                Err(reason) => {
                    after.blocked_keys.block(&message.ordering_key);
                    let left = &mut after.redriven.left;
                    let has_room = left.len() < MAX_REASONS || left.contains_key(&reason);
                    *left.entry(if has_room { reason } else { "other reasons".to_owned() }).or_default() += 1;
                }
            }
        }
        let publishes = admitted.into_values().map(|(route, messages)| route.admission.pack(&route.topic, &messages));
        Ok(Ready { after, sent, publishes: publishes.collect() })
    }
}

impl Ready {
    pub fn is_empty(&self) -> bool {
        self.sent.is_empty()
    }

    /// Does nothing and returns false if the batch has to be read again: a subscriber has taken one of its messages
    /// meanwhile, or a topic's schema or transforms have changed.
    pub fn commit(&self, tx: &Tx) -> Result<bool> {
        let subscription = self.after.scan.subscription(tx)?;
        let backlog = Backlog::of(tx, &subscription);
        for seqs in self.sent.spans() {
            if !backlog.are_idle(seqs.clone())? {
                return Ok(false);
            }
        }
        for prepared in &self.publishes {
            if prepared.current_topic(tx)?.is_none() {
                return Ok(false);
            }
        }
        let acked = |seqs| Ok(history::Entry::new(tx, history::Kind::Acked, seqs).because("redriven"));
        self.sent.spans().iter().try_for_each(|seqs| backlog.remove(seqs.clone(), acked).map(drop))?;
        self.publishes.iter().try_for_each(|prepared| publish::append(tx, prepared).map(drop)).map(|()| true)
    }
}

/// Removes what dead-lettering added, and returns the subscription that gave up on the letter.
fn take_origin(letter: &mut pb::PubsubMessage) -> Option<String> {
    let attribute = |key| letter.attributes.get(key);
    let origin = attribute(source::PROJECT).zip(attribute(source::SUBSCRIPTION));
    let origin = origin.map(|(project, id)| Kind::Subscription.name(project, id));
    letter.attributes.retain(|key, _| !key.starts_with(source::PREFIX));
    origin.filter(|_| !letter.data.is_empty() || !letter.attributes.is_empty())
}

fn refusal(topic: &str, error: &Error) -> String {
    format!("refused by topic [{topic}]: {}", error.message)
}

impl Route {
    fn refuse_second_delivery(&self, letter: &pb::PubsubMessage, origin: &str) -> Result<()> {
        let attribute = |key: &str| letter.attributes.get(key).map(String::as_bytes);
        let reached = self.others.iter().filter(|(_, filter)| filter.as_ref().is_none_or(|it| it.matches(&attribute)));
        let reached: Vec<_> = reached.map(|(name, _)| short_id(name)).collect();
        if reached.is_empty() {
            return Ok(());
        }
        Err(Error::precondition(format!(
            "The dead letters of {} would go back to the topic {}, where these would get them a second time: {}.",
            short_id(origin),
            short_id(&self.topic),
            reached.join(", ")
        ))
        .hint("Nothing was sent. To send them anyway, add --to-all."))
    }
}
