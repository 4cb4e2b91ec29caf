//! Sending dead letters back to the topics that they came from.
//!
//! A letter is appended and acked in one transaction, so it is never lost and never sent twice. It has been through
//! its topic's transforms and schema already, and skips them now.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::filter::Filter;
use super::pull::{self, Demand, MAX_MESSAGES};
use super::redelivery::source;
use super::{leases, publish, subscriptions};
use crate::model::{Error, Kind, Result, pb, short_id};
use crate::store::subscriptions::Subscription;
use crate::store::topics::Topic;
use crate::store::{self, NameRange, Tx};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Redriven {
    /// How many letters went to each topic, by its name.
    pub sent: BTreeMap<String, usize>,
    /// How many messages stay in the subscription, by the reason.
    pub left: BTreeMap<String, usize>,
}

/// Sends back all that the subscription can deliver now. Without `to_all`, it refuses if a letter would also reach
/// a subscription other than the one that gave up on it.
pub fn redrive(tx: &mut Tx, name: &str, to_all: bool) -> Result<Redriven> {
    let own = subscriptions::require(tx, name)?;
    let mut sorter = Sorter { own, to_all, routes: HashMap::new(), stuck_keys: HashSet::new() };
    let (mut redriven, mut left_ids) = (Redriven::default(), Vec::new());
    loop {
        let leased = pull::lease(tx, name, Demand::up_to(MAX_MESSAGES))?.into_decoded();
        if leased.is_empty() {
            break;
        }
        let (mut letters, mut sent_ids) = (BTreeMap::<u64, (Topic, Vec<_>)>::new(), Vec::new());
        for pb::ReceivedMessage { ack_id, message, .. } in leased {
            let mut letter = message.unwrap_or_default();
            match sorter.readdress(tx, &mut letter)? {
                Ok(topic) => {
                    letters.entry(topic.id).or_insert_with(|| (topic.clone(), Vec::new())).1.push(letter);
                    sent_ids.push(ack_id);
                }
                Err(reason) => {
                    sorter.hold_back(letter.ordering_key);
                    *redriven.left.entry(reason).or_default() += 1;
                    left_ids.push(ack_id);
                }
            }
        }
        for (topic, letters) in letters.into_values() {
            publish::append_letters(tx, &topic, tx.now(), &letters)?;
            *redriven.sent.entry(topic.settings.name).or_default() += letters.len();
        }
        if !sent_ids.is_empty() {
            leases::ack(tx, name, &sent_ids)?.into_result()?;
        }
    }
    if !left_ids.is_empty() {
        leases::give_back(tx, name, &left_ids)?;
    }
    Ok(redriven)
}

/// Something, or the reason why a message stays where it is.
type OrStays<T> = std::result::Result<T, String>;

struct Sorter {
    /// The subscription that holds the letters.
    own: Subscription,
    to_all: bool,
    /// By the name of the subscription that gave up on the letter.
    routes: HashMap<String, OrStays<Route>>,
    stuck_keys: HashSet<String>,
}

struct Route {
    topic: Topic,
    /// The topic's other subscriptions, unless they are welcome to the letters.
    bystanders: Vec<(String, Option<Filter>)>,
}

impl Sorter {
    /// Removes what dead-lettering added, and says where the letter goes.
    fn readdress(&mut self, tx: &Tx, letter: &mut pb::PubsubMessage) -> Result<OrStays<&Topic>> {
        if self.stuck_keys.contains(&letter.ordering_key) {
            return Ok(Err("an earlier message with the same ordering key stays".to_owned()));
        }
        let attribute = |key| letter.attributes.get(key);
        let origin = attribute(source::PROJECT).zip(attribute(source::SUBSCRIPTION));
        let origin = origin.map(|(project, id)| Kind::Subscription.name(project, id));
        letter.attributes.retain(|key, _| !key.starts_with(source::PREFIX));
        let Some(origin) = origin.filter(|_| !letter.data.is_empty() || !letter.attributes.is_empty()) else {
            return Ok(Err("not a dead letter".to_owned()));
        };

        if !self.routes.contains_key(&origin) {
            self.routes.insert(origin.clone(), self.find_route(tx, &origin)?);
        }
        match &self.routes[&origin] {
            Ok(route) => route.check_audience(letter, &origin).map(|()| Ok(&route.topic)),
            Err(reason) => Ok(Err(reason.clone())),
        }
    }

    /// An ack behind an unacked message of its key would not last, so the rest of that key has to stay as well.
    fn hold_back(&mut self, key: String) {
        if self.own.settings.enable_message_ordering && !key.is_empty() {
            self.stuck_keys.insert(key);
        }
    }

    fn find_route(&self, tx: &Tx, origin: &str) -> Result<OrStays<Route>> {
        let stays = |fault| Ok(Err(format!("the source subscription [{origin}] {fault}")));
        let topic = match store::subscriptions::find(tx, origin)? {
            None => return stays("no longer exists"),
            Some(found) if found.settings.detached => return stays("is detached"),
            Some(found) if found.topic.deleted => return stays("has lost its topic"),
            Some(found) if found.topic.id == self.own.topic.id => return stays("reads the dead-letter topic itself"),
            Some(found) => found.topic,
        };
        let mut bystanders = Vec::new();
        for Subscription { settings, .. } in store::subscriptions::attached_to(tx, topic.id, NameRange::ALL)? {
            if !self.to_all && settings.name != origin {
                let filter = Filter::of(&settings)?;
                bystanders.push((settings.name, filter));
            }
        }
        Ok(Ok(Route { topic, bystanders }))
    }
}

impl Route {
    fn check_audience(&self, letter: &pb::PubsubMessage, origin: &str) -> Result<()> {
        let attribute = |key: &str| letter.attributes.get(key).map(String::as_bytes);
        let reached =
            self.bystanders.iter().filter(|(_, filter)| filter.as_ref().is_none_or(|it| it.matches(&attribute)));
        let reached: Vec<_> = reached.map(|(name, _)| short_id(name)).collect();
        if reached.is_empty() {
            return Ok(());
        }
        Err(Error::precondition(format!(
            "The dead letters of {} would go back to the topic {}, where these would get them a second time: {}.",
            short_id(origin),
            short_id(&self.topic.settings.name),
            reached.join(", ")
        ))
        .hint("Nothing was sent. To send them anyway, add --to-all."))
    }
}
