//! Which of its topic's messages a subscription sees.

use super::filter::Filter;
use crate::model::{Result, pb};
use crate::store::topics::Topic;
use crate::store::{Chunk, RawAttributes, SeqSet, Span, Tx, log};

/// A subscription's filter, or the lack of one.
pub(super) struct Selection(Option<Filter>);

impl Selection {
    pub fn of(settings: &pb::Subscription) -> Result<Self> {
        Filter::of(settings).map(Self)
    }

    pub fn is_everything(&self) -> bool {
        self.0.is_none()
    }

    pub fn admits(&self, attributes: RawAttributes) -> bool {
        self.0.as_ref().is_none_or(|filter| filter.matches(&|key| attributes.get(key)))
    }

    /// The selected messages among the chunk's `seqs`, as spans that may touch.
    pub fn matching<'a>(&'a self, chunk: &'a Chunk, seqs: Span) -> impl Iterator<Item = Span> + 'a {
        let whole = (self.is_everything() && !seqs.is_empty()).then(|| seqs.clone());
        let sifted = (!self.is_everything()).then(|| chunk.attributes(seqs)).into_iter().flatten();
        whole.into_iter().chain(sifted.filter(|(_, attributes)| self.admits(*attributes)).map(|(seq, _)| seq..seq + 1))
    }

    /// The selected messages of a set of published ones. With a filter, this reads their attributes.
    pub fn narrow(&self, tx: &Tx, topic: &Topic, set: SeqSet) -> Result<SeqSet> {
        if self.is_everything() {
            return Ok(set);
        }
        let mut selected = SeqSet::default();
        log::each_chunk_of(tx, topic, &set, |chunk| {
            let matches = self.matching(chunk, chunk.seqs.clone());
            matches.filter(|one| set.contains(one.start)).for_each(|one| selected.push(one));
        })?;
        Ok(selected)
    }
}
