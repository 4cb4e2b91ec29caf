//! Sorts a topic's messages by where they stand with one subscription.

use std::collections::HashSet;

use crate::broker::selection::Selection;
use crate::broker::{retention, subscriptions};
use crate::model::Result;
use crate::store::backlog::{self, State};
use crate::store::subscriptions::Subscription;
use crate::store::{SeqSet, Span, Tx, log};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// A large enough pull would deliver it now.
    Ready,
    Leased,
    /// In backoff, or held up by an earlier message of its ordering key.
    Waiting,
    /// Not in the backlog, but a seek can put it there.
    Replayable,
    FilteredOut,
    Gone,
}

impl Standing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Leased => "leased",
            Self::Waiting => "waiting",
            Self::Replayable => "replayable",
            Self::FilteredOut => "filtered",
            Self::Gone => "gone",
        }
    }
}

/// Disjoint sets of published messages that pass the subscription's filter.
#[derive(Debug, Default)]
pub(super) struct Census {
    pub ready: SeqSet,
    pub leased: SeqSet,
    pub waiting: SeqSet,
    pub replayable: SeqSet,
}

impl Census {
    /// `in_snapshots` is all that the topic's snapshots hold.
    pub fn take(tx: &Tx, subscription: &Subscription, in_snapshots: &SeqSet) -> Result<Self> {
        if subscription.settings.detached {
            return Ok(Self::default());
        }
        retention::age_out(tx, subscription, tx.now())?;
        let (topic, settings) = (&subscription.topic, &subscription.settings);
        let (selection, published) = (Selection::of(settings)?, 0..log::end(tx, topic)?);
        let one_per_key = subscriptions::leases_one_per_key(settings);
        let mut sorter = Sorter { census: Self::default(), blocked_keys: HashSet::new(), one_per_key };

        let (mut unacked, mut unscanned) = (SeqSet::default(), SeqSet::default());
        backlog::each(tx, subscription.id, |run| {
            unacked.push(run.seqs.clone());
            match run.state {
                State::Unscanned => unscanned.push(run.seqs),
                state => sorter.add(run.seqs, state, run.key.as_deref()),
            }
            Ok(())
        })?;
        sorter.add_unscanned(
            tx,
            subscription,
            &selection.narrow(tx, topic.id, unscanned.within(published.clone()))?,
        )?;

        let reach = retention::within_reach(tx, topic, &retention::held(tx, subscription, &unacked)?)?;
        let acked = reach.union(in_snapshots).without(&unacked).within(published);
        Ok(Self { replayable: selection.narrow(tx, topic.id, acked)?, ..sorter.census })
    }

    pub fn into_sets(self) -> Vec<(Standing, SeqSet)> {
        vec![
            (Standing::Ready, self.ready),
            (Standing::Leased, self.leased),
            (Standing::Waiting, self.waiting),
            (Standing::Replayable, self.replayable),
        ]
    }
}

/// Takes the backlog in order, and notes which ordering keys can yield no more.
struct Sorter {
    census: Census,
    blocked_keys: HashSet<String>,
    one_per_key: bool,
}

impl Sorter {
    fn add(&mut self, seqs: Span, state: State, key: Option<&str>) {
        let is_blocked = key.is_some_and(|key| self.blocked_keys.contains(key));
        let is_idle = matches!(state, State::Unscanned | State::Ready | State::Parked);
        let ready_until = match key {
            _ if is_blocked || !is_idle => seqs.start,
            Some(_) if self.one_per_key => seqs.start + 1,
            _ => seqs.end,
        };
        self.census.ready.push(seqs.start..ready_until);
        let rest =
            if matches!(state, State::Leased { .. }) { &mut self.census.leased } else { &mut self.census.waiting };
        rest.push(ready_until..seqs.end);
        if !is_blocked && (self.one_per_key || !is_idle) {
            self.blocked_keys.extend(key.map(str::to_owned));
        }
    }

    fn add_unscanned(&mut self, tx: &Tx, subscription: &Subscription, set: &SeqSet) -> Result<()> {
        let keys_matter =
            subscription.settings.enable_message_ordering && (self.one_per_key || !self.blocked_keys.is_empty());
        if !keys_matter {
            set.spans().iter().for_each(|seqs| self.add(seqs.clone(), State::Unscanned, None));
            return Ok(());
        }
        log::each_chunk_of(tx, subscription.topic.id, set, |chunk| {
            let key = Some(chunk.ordering_key.as_str()).filter(|key| !key.is_empty());
            set.spans_within(chunk.seqs.clone()).for_each(|seqs| self.add(seqs, State::Unscanned, key));
        })
    }
}
