//! Sets of sequence numbers, as ranges.

use std::ops::Range;

use crate::model::{MessageId, Seq};

pub type Span = Range<Seq>;

/// The end of a span that every later message joins.
pub const OPEN: Seq = MessageId::PER_TOPIC;

/// Its spans are in order, not empty, and never touch.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SeqSet(Vec<Span>);

impl SeqSet {
    /// Everything from `start` on.
    pub fn starting_at(start: Seq) -> Self {
        std::iter::once(start..OPEN).collect()
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn first(&self) -> Option<Seq> {
        self.0.first().map(|span| span.start)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> u64 {
        self.0.iter().map(|span| span.end - span.start).sum()
    }

    pub fn contains(&self, seq: Seq) -> bool {
        self.0.get(self.0.partition_point(|span| span.end <= seq)).is_some_and(|span| span.start <= seq)
    }

    /// Adds a span that starts at or after the start of the last one.
    pub fn push(&mut self, span: Span) {
        match self.0.last_mut() {
            _ if span.is_empty() => {}
            Some(last) if span.start <= last.end => last.end = last.end.max(span.end),
            _ => self.0.push(span),
        }
    }

    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        self.0.iter().chain(&other.0).cloned().collect()
    }

    /// The parts of the set that lie inside `bounds`.
    pub fn spans_within(&self, bounds: Span) -> impl Iterator<Item = Span> {
        let first = self.0.partition_point(|span| span.end <= bounds.start);
        self.0[first..]
            .iter()
            .map(move |span| span.start.max(bounds.start)..span.end.min(bounds.end))
            .take_while(|span| !span.is_empty())
    }

    #[must_use]
    pub fn within(&self, bounds: Span) -> Self {
        Self(self.spans_within(bounds).collect())
    }

    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        let mut rest = Self::default();
        for span in &self.0 {
            let mut start = span.start;
            for hole in other.spans_within(span.clone()) {
                rest.push(start..hole.start);
                start = hole.end;
            }
            rest.push(start..span.end);
        }
        rest
    }
}

impl FromIterator<Span> for SeqSet {
    fn from_iter<I: IntoIterator<Item = Span>>(spans: I) -> Self {
        Self::from(Vec::from_iter(spans))
    }
}

impl From<Vec<Span>> for SeqSet {
    fn from(mut spans: Vec<Span>) -> Self {
        spans.sort_by_key(|span| span.start);
        let mut set = Self::default();
        spans.into_iter().for_each(|span| set.push(span));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set_of(bits: u8) -> SeqSet {
        (0..6).filter(|seq| bits >> seq & 1 == 1).map(|seq| seq..seq + 1).collect()
    }

    #[test]
    fn operations_agree_with_bit_sets() {
        for (a, b) in (0..64).flat_map(|a| (0..64).map(move |b| (a, b))) {
            assert_eq!(set_of(a).union(&set_of(b)), set_of(a | b));
            assert_eq!(set_of(a).without(&set_of(b)), set_of(a & !b));
            assert_eq!(set_of(a).within(1..4), set_of(a & 0b1110));
            assert_eq!(set_of(a).contains(2), a & 0b100 != 0);
            assert_eq!(set_of(a).len(), u64::from(a.count_ones()));
        }
    }
}
