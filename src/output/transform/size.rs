//! Bounds what transforms make. A chain can double its value at each step, and one step can repeat it thousands of times.

use std::cell::Cell;
use std::collections::BTreeMap;

use crate::output::datum::{self, Datum};

const MAX_VALUE_BYTES: usize = 64 << 20;
/// For all the values of one listing, beyond the size of those that they were made from.
const MAX_GROWTH_BYTES: usize = 256 << 20;
/// The room that even a map of one entry takes.
const MAP_BYTES: usize = 640;

/// How much more the transforms of one listing may make. `None` once one has passed a limit.
pub struct Allowance(Cell<Option<usize>>);

impl Default for Allowance {
    fn default() -> Self {
        Self(Cell::new(Some(MAX_GROWTH_BYTES)))
    }
}

impl Allowance {
    /// If so, some values are null in place of what they should be, and nothing may be printed.
    pub fn is_exceeded(&self) -> bool {
        self.0.get().is_none()
    }

    /// Runs one step on `input`, within the limits.
    pub(super) fn spend(&self, input: &Datum, step: impl FnOnce() -> Datum) -> Datum {
        if self.is_exceeded() {
            return Datum::Null;
        }
        let output = step();
        let size = size_of_value(&output);
        let growth = size.saturating_sub(size_of_value(input));
        self.0.set(self.0.get().filter(|_| size <= MAX_VALUE_BYTES).and_then(|left| left.checked_sub(growth)));
        if self.is_exceeded() { Datum::Null } else { output }
    }
}

/// Whether a text that is being built can stop growing, because [`Allowance`] is sure to refuse it.
pub fn is_too_long(text: &str) -> bool {
    text.len() > MAX_VALUE_BYTES
}

/// Like [`datum::join`], but it stops as soon as the result is too long.
pub fn join<T: AsRef<str>>(parts: impl IntoIterator<Item = T>, separator: &str) -> String {
    // The separator is not counted after the last part, so the limit leaves room for one.
    let most = MAX_VALUE_BYTES + separator.len();
    datum::join(until_past(most, parts, |part| part.as_ref().len() + separator.len()), separator)
}

/// The items, up to the one that makes them too large together.
pub fn bounded(items: impl IntoIterator<Item = Datum>) -> impl Iterator<Item = Datum> {
    until_past(MAX_VALUE_BYTES, items, size_of_value)
}

/// A map of the entries, up to the one that makes it too large. A later entry replaces an earlier one.
pub fn bounded_map(entries: impl IntoIterator<Item = (String, Datum)>) -> Datum {
    let (mut map, mut total) = (BTreeMap::new(), 0);
    for (key, value) in entries {
        total += size_of_value(&value);
        total -= map.insert(key, value).as_ref().map_or(0, size_of_value);
        if total > MAX_VALUE_BYTES {
            break;
        }
    }
    Datum::Map(map)
}

fn until_past<T>(
    most: usize,
    items: impl IntoIterator<Item = T>,
    size: impl Fn(&T) -> usize,
) -> impl Iterator<Item = T> {
    let mut total = 0;
    items.into_iter().take_while(move |item| {
        let has_room = total <= most;
        total += size(item);
        has_room
    })
}

/// Roughly the memory that it takes.
fn size_of_value(value: &Datum) -> usize {
    size_of::<Datum>()
        + match value {
            Datum::Text(text) => text.len(),
            Datum::Bytes(bytes) => bytes.len(),
            Datum::List(items) => items.iter().map(size_of_value).sum(),
            Datum::Map(entries) => {
                MAP_BYTES + entries.iter().map(|(key, it)| key.len() + size_of_value(it)).sum::<usize>()
            }
            _ => 0,
        }
}
