//! A set of sequence numbers that stays small however often it alternates, as what a filter rejects may.

use std::collections::BTreeMap;

use crate::model::Seq;
use crate::store::Span;

const WIDTH: u64 = u64::BITS as u64;

/// The words that have any bit set, by their place.
#[derive(Debug, Default)]
pub(super) struct Bits(BTreeMap<u64, u64>);

impl Bits {
    pub fn insert(&mut self, seq: Seq) {
        *self.0.entry(seq / WIDTH).or_default() |= 1 << (seq % WIDTH);
    }

    pub fn count_within(&self, seqs: Span) -> u64 {
        let below = |bound: Seq, place: u64| match bound.saturating_sub(place * WIDTH) {
            WIDTH.. => u64::MAX,
            count => (1 << count) - 1,
        };
        let words = self.0.range(seqs.start / WIDTH..=seqs.end / WIDTH);
        words
            .map(|(&place, word)| u64::from((word & below(seqs.end, place) & !below(seqs.start, place)).count_ones()))
            .sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = Seq> {
        self.0.iter().flat_map(|(place, word)| {
            (0..WIDTH).filter(move |bit| word >> bit & 1 == 1).map(move |bit| place * WIDTH + bit)
        })
    }

    /// Where each run of members starts and ends, in order.
    pub fn edges(&self) -> impl Iterator<Item = Seq> {
        let mut members = self.iter().peekable();
        let runs = std::iter::from_fn(move || {
            let start = members.next()?;
            let end = (start + 1..).find(|next| members.next_if_eq(next).is_none())?;
            Some([start, end])
        });
        runs.flatten()
    }
}

impl FromIterator<Seq> for Bits {
    fn from_iter<I: IntoIterator<Item = Seq>>(seqs: I) -> Self {
        let mut bits = Self::default();
        seqs.into_iter().for_each(|seq| bits.insert(seq));
        bits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_edges_hold_across_words() {
        let members = [0, 62, 63, 64, 65, 127, 300];
        let bits = Bits::from_iter(members);
        assert_eq!(Vec::from_iter(bits.edges()), [0, 1, 62, 66, 127, 128, 300, 301]);
        for (start, end) in (0..310).flat_map(|start| (start..310).map(move |end| (start, end))) {
            let count = members.iter().filter(|seq| (start..end).contains(*seq)).count();
            assert_eq!(bits.count_within(start..end), count as u64);
        }
    }
}
