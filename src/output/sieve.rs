//! Drops from a long list the items that `--filter` would hide, at a fraction of the cost of printing them.
//!
//! It makes of each item a record with only the fields that the filter reads, and shares the items among the processors.

use std::collections::BTreeSet;
use std::num::NonZero;
use std::{panic, thread};

use serde_json::Value;

use super::Printer;
use super::datum::Datum;
use super::filter::Filter;
use super::key::Key;
use crate::model::Time;

/// Fewer items than this are not worth a thread.
const MIN_SHARE: usize = 250;

/// Says whether a field, by its name, has to be in a record.
pub type Shows<'a> = &'a dyn Fn(&str) -> bool;

pub struct Sieve<'a> {
    printer: &'a Printer,
    now: Time,
    fields: Option<Vec<String>>,
    threads: usize,
}

impl Printer {
    pub fn sieve(&self, now: Time) -> Sieve<'_> {
        let fields = self.filter.as_ref().and_then(Filter::fields_read);
        let threads = self.filter.as_ref().and_then(|_| thread::available_parallelism().ok()).map_or(1, NonZero::get);
        Sieve { printer: self, now, fields, threads }
    }
}

impl Sieve<'_> {
    /// Keeps the items that match, and those whose transforms pass a limit.
    pub fn retain<T: Sync>(&self, items: &mut Vec<T>, record: impl Fn(&T, Shows) -> Value + Sync) {
        self.retain_or_with(&BTreeSet::new(), items, &record);
    }

    /// Also keeps those that have one of `keys`.
    pub(super) fn retain_or_with<T: Sync>(
        &self,
        keys: &BTreeSet<&Key>,
        items: &mut Vec<T>,
        record: &(impl Fn(&T, Shows) -> Value + Sync),
    ) {
        if self.printer.filter.is_none() {
            return;
        }
        let shows = |name: &str| self.fields.as_ref().is_none_or(|fields| fields.iter().any(|field| field == name));
        let keeps = |item: &T| {
            let resource = Datum::from(record(item, &shows));
            self.printer.judge(&resource, self.now).unwrap_or(true)
                || keys.iter().any(|key| !key.get(&resource).is_null())
        };
        let judge = |share: &[T]| Vec::from_iter(share.iter().map(keeps));
        let verdicts: Vec<bool> = thread::scope(|scope| {
            let mut shares = items.chunks(items.len().div_ceil(self.threads).max(MIN_SHARE));
            let own = shares.next().unwrap_or_default();
            let others = Vec::from_iter(shares.map(|share| scope.spawn(move || judge(share))));
            let others =
                others.into_iter().flat_map(|other| other.join().unwrap_or_else(|bug| panic::resume_unwind(bug)));
            judge(own).into_iter().chain(others).collect()
        });
        let mut verdicts = verdicts.into_iter();
        items.retain(|_| verdicts.next() == Some(true));
    }
}
