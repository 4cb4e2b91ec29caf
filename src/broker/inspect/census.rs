//! Sorts a topic's messages by where they stand with one subscription.

use crate::broker::backlog::{Backlog, Readiness};
use crate::broker::retention;
use crate::broker::selection::Selection;
use crate::model::Result;
use crate::model::local::Standing;
use crate::store::backlog::{self, Run, State};
use crate::store::subscriptions::Subscription;
use crate::store::{SeqSet, Span, Tx, log};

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
        let selection = Selection::of(&subscription.settings)?;
        Self::narrowed(tx, subscription, in_snapshots, |set| selection.narrow(tx, &subscription.topic, set))
    }

    /// The sets may also have messages that the filter rejects, and so are not cut into a span for each match.
    pub fn take_unfiltered(tx: &Tx, subscription: &Subscription, in_snapshots: &SeqSet) -> Result<Self> {
        Self::narrowed(tx, subscription, in_snapshots, Ok)
    }

    fn narrowed(
        tx: &Tx,
        subscription: &Subscription,
        in_snapshots: &SeqSet,
        narrow: impl Fn(SeqSet) -> Result<SeqSet>,
    ) -> Result<Self> {
        if subscription.settings.detached {
            return Ok(Self::default());
        }
        retention::age_out(tx, subscription, tx.now())?;
        let (topic, settings) = (&subscription.topic, &subscription.settings);
        let published = 0..log::end(tx, topic)?;
        let mut sorter = Sorter { census: Self::default(), readiness: Readiness::of(settings) };

        let (mut unacked, mut unscanned) = (SeqSet::default(), SeqSet::default());
        backlog::each(tx, subscription.id, |run| {
            unacked.push(run.seqs.clone());
            match run.state {
                State::Unscanned => unscanned.push(run.seqs),
                _ if run.has_many_keys() => {
                    Backlog::of(tx, subscription).by_key(&run)?.into_iter().for_each(|part| sorter.add_run(part));
                }
                _ => sorter.add_run(run),
            }
            Ok(())
        })?;
        sorter.add_unscanned(tx, subscription, &narrow(unscanned.within(published.clone()))?)?;

        let reach = retention::within_reach(tx, topic, &retention::held(tx, subscription, &unacked)?)?;
        let acked = reach.union(in_snapshots).without(&unacked).within(published);
        Ok(Self { replayable: narrow(acked)?, ..sorter.census })
    }

    /// Like [`Self::take`], but it ignores the filter and the ordering rather than read more than `max_examined`
    /// messages, and says whether it did. Zero is no limit.
    pub fn take_within(
        tx: &Tx,
        subscription: &Subscription,
        in_snapshots: &SeqSet,
        max_examined: u32,
    ) -> Result<(Self, bool)> {
        let has_filter = !subscription.settings.filter.is_empty();
        if max_examined > 0 && (has_filter || subscription.settings.enable_message_ordering) {
            let mut plain = subscription.clone();
            (plain.settings.filter, plain.settings.enable_message_ordering) = (String::new(), false);
            let rough = Self::take(tx, &plain, in_snapshots)?;
            if rough.ready.len() + if has_filter { rough.replayable.len() } else { 0 } > max_examined.into() {
                return Ok((rough, true));
            }
        }
        Ok((Self::take(tx, subscription, in_snapshots)?, false))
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

/// Takes the backlog in order.
struct Sorter {
    census: Census,
    readiness: Readiness,
}

impl Sorter {
    fn add(&mut self, seqs: Span, state: State, key: &str) {
        let ready = self.readiness.next(seqs.clone(), state, key);
        let rest =
            if matches!(state, State::Leased { .. }) { &mut self.census.leased } else { &mut self.census.waiting };
        rest.push(ready.end..seqs.end);
        self.census.ready.push(ready);
    }

    fn add_run(&mut self, run: Run) {
        self.add(run.seqs, run.state, run.key.as_deref().unwrap_or_default());
    }

    fn add_unscanned(&mut self, tx: &Tx, subscription: &Subscription, set: &SeqSet) -> Result<()> {
        if !self.readiness.depends_on_keys() {
            set.spans().iter().for_each(|seqs| self.add(seqs.clone(), State::Unscanned, ""));
            return Ok(());
        }
        let selection = Selection::of(&subscription.settings)?;
        log::each_chunk_of(tx, &subscription.topic, set, |chunk| {
            // A message that the filter rejects holds back no other.
            let mut matches = selection.matching(chunk, chunk.seqs.clone());
            let first =
                matches.find_map(|seqs| set.spans_within(seqs).next()).map_or(chunk.seqs.end, |seqs| seqs.start);
            set.spans_within(first..chunk.seqs.end)
                .for_each(|seqs| self.add(seqs, State::Unscanned, &chunk.ordering_key));
        })
    }
}
