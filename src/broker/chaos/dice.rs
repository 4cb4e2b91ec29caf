//! The choices of one kind of fault on one resource.

use std::ops::Range;

use crate::model::chaos::Fault;
use crate::store::Tx;

/// The hash is written out, as people keep seeds, and the standard library's may change with the compiler.
#[derive(Clone, Copy)]
pub(super) struct Dice(u64);

impl Dice {
    /// `None` if that kind is off.
    pub fn of(tx: &Tx, kind: Fault, resource: &str) -> Option<Self> {
        let setting = tx.header().chaos;
        setting.kinds.contains(kind).then(|| Self(mix(setting.seed)).about(kind.name()).about(resource))
    }

    /// Other dice, for a choice that is to be independent of this one.
    pub fn about(self, subject: &str) -> Self {
        Self(subject.bytes().fold(self.0, |hash, byte| mix(hash ^ u64::from(byte))))
    }

    /// Always the same number of `range` for the same `place`.
    pub fn roll(self, place: u64, range: Range<u64>) -> u64 {
        range.start + mix(self.0 ^ mix(place)) % (range.end - range.start)
    }

    /// Whether the call of this number is the one among four that is chosen. The fourth never is, so a retry that
    /// follows directly gets through.
    pub fn picks_call(self, number: u64) -> bool {
        self.roll(number / 4, 0..3) == number % 4
    }
}

/// One step of the generator known as SplitMix64.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
