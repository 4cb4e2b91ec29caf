//! Which messages a pull gets, and in what order.
//!
//! It leases as any pull does, a few more than were asked for. Those that chaos withholds go back in the same
//! transaction, so the backlog's own moves keep every ordering key in line.

use std::collections::{HashMap, VecDeque};

use super::dice::Dice;
use super::{duplicates, is_on, lag, record_on};
use crate::broker::backlog::{Backlog, Stop};
use crate::broker::pull::{Demand, Puller};
use crate::broker::{Received, transforms};
use crate::model::chaos::Fault;
use crate::model::{AckId, Result, Seq};
use crate::store::subscriptions::Subscription;
use crate::store::{SeqSet, Tx, chaos as rows};

/// A message is overtaken only by those that follow it more closely than this.
const SHUFFLE_DISTANCE: u64 = 16;
/// One of every so many pulls comes back empty.
const PULLS_PER_EMPTY: u64 = 3;

/// Leases as [`Backlog::lease`] does, with the faults that are on.
pub fn lease(tx: &Tx, subscription: &Subscription, demand: Demand, serial: u64) -> Result<(Vec<Received>, Stop)> {
    let (backlog, settings) = (Backlog::of(tx, subscription), &subscription.settings);
    if !is_on(tx) || demand.max_messages == 0 {
        return backlog.lease(demand, serial, |_| Ok(Vec::new()));
    }
    let is_ours = demand.puller == Puller::Ours;
    if !is_ours {
        let purged = lag::take_purged(tx, subscription, demand, serial)?;
        if !purged.is_empty() {
            return Ok((purged, Stop::Full));
        }
        if let Some(time) = lag::replay_hidden_for(tx, subscription)? {
            return Ok((Vec::new(), Stop::Delayed(time)));
        }
    }
    // Our own subscribers tell by the order whether they are getting past what a transform drops.
    let needs_order = is_ours && transforms::are_in_effect(&settings.message_transforms);
    let shuffle = Dice::of(tx, Fault::Shuffle, &settings.name).filter(|_| !needs_order);
    let extra = shuffle.map_or(0, |_| SHUFFLE_DISTANCE as usize);
    let wider = Demand { max_messages: demand.max_messages.saturating_add(extra), ..demand };

    let mut choice = Choice { tx, subscription, demand, shuffle, stop: None };
    let (messages, stop) = backlog.lease(wider, serial, |leased| choice.withhold(leased))?;
    // A push would be under way twice, and its key's next message could then overtake the copy.
    if !is_ours {
        duplicates::end_early(tx, subscription, messages.iter().map(|message| message.ack_id).collect())?;
    }
    Ok((messages, choice.stop.unwrap_or(stop)))
}

struct Choice<'a> {
    tx: &'a Tx,
    subscription: &'a Subscription,
    demand: Demand,
    shuffle: Option<Dice>,
    /// Why the pull took no more, if that is chaos's doing.
    stop: Option<Stop>,
}

impl Choice<'_> {
    /// Leaves in `leased` what the pull delivers, and returns the rest in order of sequence.
    fn withhold(&mut self, leased: &mut Vec<Received>) -> Result<Vec<AckId>> {
        if leased.is_empty() {
            return Ok(Vec::new());
        }
        if let Some(dice) = self.shuffle {
            *leased = shuffled(std::mem::take(leased), dice, self.subscription.settings.enable_message_ordering);
        }
        let ready = &leased[..leased.len().min(self.demand.max_messages)];
        let kept = self.shorten(ready)?;
        let kept = self.reset_stream(&ready[..kept])?;
        let mut withheld: Vec<AckId> = leased.drain(kept..).map(|message| message.ack_id).collect();
        withheld.sort_unstable_by_key(|id| id.seq);

        if let Some(newest) = seqs(leased).max() {
            let overtaken = Vec::from_iter(withheld.iter().map(|id| id.seq).filter(|&seq| seq < newest));
            if self.shuffle.is_some() && !(overtaken.is_empty() && seqs(leased).is_sorted()) {
                self.record(Fault::Shuffle, seqs(leased).chain(overtaken), "a pull was out of order")?;
            }
        }
        if !withheld.is_empty() {
            self.stop.get_or_insert(if kept == 0 { Stop::Withheld } else { Stop::Full });
        }
        Ok(withheld)
    }

    /// How many of `ready` the pull gets. Only pulls that find something are counted, as a waiting one looks many times.
    fn shorten(&self, ready: &[Received]) -> Result<usize> {
        let (kind, name) = (Fault::ShortPull, &self.subscription.settings.name);
        let Some(dice) = Dice::of(self.tx, kind, name).filter(|_| self.demand.puller != Puller::Ours) else {
            return Ok(ready.len());
        };
        let number = rows::add(self.tx, name, kind.name(), 1)?;
        let (turn, count) =
            (dice.about("empty").roll(number / PULLS_PER_EMPTY, 0..PULLS_PER_EMPTY), ready.len() as u64);
        // The first pulls take so little that much is left when the first empty one comes.
        let most = if number < turn { count.div_ceil(4) } else { count };
        let kept = if number % PULLS_PER_EMPTY == turn { 0 } else { dice.roll(number, 1..most + 1) as usize };
        if kept < ready.len() {
            self.record(kind, seqs(&ready[kept..]), "a pull left it out")?;
        }
        Ok(kept)
    }

    /// How many of `ready` a stream gets before it ends, if it is about to.
    fn reset_stream(&mut self, ready: &[Received]) -> Result<usize> {
        let (kind, name) = (Fault::StreamReset, &self.subscription.settings.name);
        let Some(dice) = Dice::of(self.tx, kind, name).filter(|_| self.demand.puller == Puller::Stream) else {
            return Ok(ready.len());
        };
        let streamed = rows::number(self.tx, name, kind.name())?;
        let last = (streamed..).take(ready.len()).position(|place| ends_a_stream(dice, place));
        let kept = last.map_or(ready.len(), |last| last + 1);
        if last.is_some() {
            self.record(kind, seqs(&ready[..kept]), "its stream ended with UNAVAILABLE right after it")?;
            self.stop = Some(Stop::StreamReset);
        }
        rows::set_number(self.tx, name, kind.name(), streamed + kept as u64).map(|()| kept)
    }

    fn record(&self, kind: Fault, touched: impl Iterator<Item = Seq>, what: &str) -> Result<()> {
        record_on(self.tx, self.subscription, kind, &touched.map(|seq| seq..seq + 1).collect::<SeqSet>(), what)
    }
}

fn seqs(messages: &[Received]) -> impl Iterator<Item = Seq> {
    messages.iter().map(|message| message.ack_id.seq)
}

/// One of the first 10 messages that a subscription streams does, one of the next 90, and then one in 1,000. Clients
/// pause before they open another, so a denser rule would make a large test crawl.
fn ends_a_stream(dice: Dice, place: u64) -> bool {
    let among = match place {
        0..10 => 0..10,
        10..100 => 10..100,
        _ => (place / 1000 * 1000).max(100)..(place / 1000 + 1) * 1000,
    };
    dice.roll(among.start, among) == place
}

/// `leased` is in order of sequence. With `keeps_keys`, an ordering key's messages fill the key's places in that order.
fn shuffled(leased: Vec<Received>, dice: Dice, keeps_keys: bool) -> Vec<Received> {
    let mut places = Vec::with_capacity(leased.len());
    // A message that is free to move has a line of its own.
    let mut lines: Vec<VecDeque<Received>> = Vec::new();
    let mut lines_of_keys = HashMap::new();
    for message in leased {
        let key = keeps_keys.then(|| message.message().ordering_key).filter(|key| !key.is_empty());
        let line = key.map_or(lines.len(), |key| *lines_of_keys.entry(key).or_insert(lines.len()));
        if line == lines.len() {
            lines.push(VecDeque::new());
        }
        let seq = message.ack_id.seq;
        places.push((seq + dice.roll(seq, 0..SHUFFLE_DISTANCE), line));
        lines[line].push_back(message);
    }
    places.sort_unstable();
    places.into_iter().filter_map(|(_, line)| lines[line].pop_front()).collect()
}
