//! Prints a list whose resources come one at a time, holding few of them unless they have to be sorted.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde_json::Value;

use super::datum::Datum;
use super::format::Kind;
use super::key::Key;
use super::print::{Part, Records, Sheet};
use super::sieve::{Shows, Sieve};
use super::transform::Allowance;
use super::{Context, Printed, Printer, Screen, arrange, unknown_keys_warning};
use crate::model::Time;

/// A part is printed once it has this many records, or this much text. A table starts again with each part.
const PART_RECORDS: usize = 1000;
const PART_BYTES: usize = 4 << 20;

pub struct Stream<'a> {
    printer: &'a Printer,
    context: Context,
    sieve: Sieve<'a>,
    held: Vec<Datum>,
    held_bytes: usize,
    /// How many records have been printed.
    count: usize,
    /// The keys of the filter that no resource has had so far.
    unknown_keys: BTreeSet<&'a Key>,
    /// Whether nothing can be printed before every record is known.
    needs_all: bool,
    printed: Printed,
}

impl Printer {
    pub fn stream(&self, now: Time, screen: &Screen) -> Stream<'_> {
        let format = &self.format;
        let is_sorted =
            format.projection.columns().any(|column| column.style.sort.is_some() || column.style.reverse.is_some());
        Stream {
            printer: self,
            context: self.context(now, screen),
            sieve: self.sieve(now),
            held: Vec::new(),
            held_bytes: 0,
            count: 0,
            unknown_keys: self.filter.as_ref().map(|filter| filter.unknown_keys(&[])).unwrap_or_default(),
            needs_all: !self.sort_by.is_empty() || is_sorted || format.has("title") || format.kind == Kind::Config,
            printed: Printed::default(),
        }
    }
}

impl Stream<'_> {
    /// Whether no further resource can make a difference.
    pub fn is_done(&self) -> bool {
        self.printed.is_too_large || self.printer.sort_by.is_empty() && self.count + self.held.len() >= self.limit()
    }

    /// Drops the items that would make no difference if they were pushed.
    pub fn sift<T: Sync>(&self, items: &mut Vec<T>, record: impl Fn(&T, Shows) -> Value + Sync) {
        // A filter sees the records that flattening makes, and not the items.
        if self.printer.flatten.is_empty() {
            self.sieve.retain_or_with(&self.unknown_keys, items, &record);
        }
    }

    pub fn push(&mut self, value: Value) {
        for resource in self.printer.flattened(vec![value.into()]) {
            self.unknown_keys.retain(|key| key.get(&resource).is_null());
            self.context.allowance = Allowance::default();
            let is_match = self.printer.filter.as_ref().is_none_or(|filter| filter.matches(&resource, &self.context));
            self.printed.is_too_large |= self.context.allowance.is_exceeded();
            if is_match && !self.is_done() {
                self.held_bytes += text_bytes(&resource);
                self.held.push(resource);
            }
        }
        if self.held.len() >= self.limit().saturating_mul(2).max(PART_RECORDS) {
            self.keep_first_sorted();
        }
    }

    /// Whether it is time for [`Self::print_part`].
    pub fn has_part(&self) -> bool {
        let is_large = self.held.len() >= self.page_size() || self.held_bytes >= PART_BYTES;
        is_large && !self.needs_all && !self.is_done()
    }

    pub fn print_part(&mut self, out: &mut dyn Write) -> io::Result<()> {
        // Flattening can add several records at once, and those past a whole page wait for the next.
        let whole_pages = self.held.len() - self.held.len() % self.page_size();
        let later = if whole_pages > 0 { self.held.split_off(whole_pages) } else { Vec::new() };
        self.print(false, out).map(|()| self.held = later)
    }

    pub fn finish(mut self, out: &mut dyn Write) -> io::Result<Printed> {
        self.keep_first_sorted();
        self.print(true, out)?;
        self.printed.warnings.extend(unknown_keys_warning(&self.unknown_keys));
        self.printed.wants_empty_notice = self.count == 0 && self.printer.options.format.is_none();
        Ok(self.printed)
    }

    fn page_size(&self) -> usize {
        self.printer.options.page_size.filter(|&size| size > 0).unwrap_or(PART_RECORDS)
    }

    fn limit(&self) -> usize {
        self.printer.options.limit.unwrap_or(usize::MAX)
    }

    fn keep_first_sorted(&mut self) {
        self.held = arrange::sort(std::mem::take(&mut self.held), &self.printer.sort_by);
        self.held.truncate(self.limit());
    }

    fn print(&mut self, is_last: bool, out: &mut dyn Write) -> io::Result<()> {
        let (records, part) = (std::mem::take(&mut self.held), Part { is_first: self.count == 0, is_last });
        (self.count, self.held_bytes) = (self.count + records.len(), 0);
        self.context.allowance = Allowance::default();
        let mut sheet = Sheet::new(&self.context);
        sheet.draw_part(&self.printer.format, Records::Many(records), self.printer.options.page_size, part);
        self.printed.is_too_large |= sheet.room.is_none() || self.context.allowance.is_exceeded();
        if self.printed.is_too_large { Ok(()) } else { out.write_all(&sheet.bytes) }
    }
}

fn text_bytes(datum: &Datum) -> usize {
    match datum {
        Datum::Text(text) => text.len(),
        Datum::List(items) => items.iter().map(text_bytes).sum(),
        Datum::Map(entries) => entries.iter().map(|(key, value)| key.len() + text_bytes(value)).sum(),
        _ => 0,
    }
}
