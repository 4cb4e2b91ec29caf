//! Joins a command's result to `--format`, `--filter` and the other flags that shape it.

use serde_json::Value;

use super::failure::Failure;
use super::names::API_URL;
use super::prelude::*;
use crate::model::Time;
use crate::model::json::Json;
use crate::output::{self, Listing, Options, Printed, Shows};

/// The flags of every command that lists.
#[derive(clap::Args)]
#[command(next_help_heading = "List flags")]
pub struct ListFlags {
    /// Print only the records that match, such as 'name:orders AND labels.env=prod'
    #[arg(long, value_name = "EXPRESSION")]
    pub filter: Option<String>,

    /// Print at most this many records
    #[arg(long, value_name = "COUNT")]
    pub limit: Option<values::Count>,

    /// Start a new table after this many records
    #[arg(long, value_name = "COUNT")]
    pub page_size: Option<values::Count>,

    /// Sort by these keys. A leading ~ reverses one
    #[arg(long, value_name = "KEY,...")]
    pub sort_by: Option<List>,
}

/// The flags of a command that lists resources, which have URLs.
#[derive(clap::Args)]
pub struct ResourceListFlags {
    #[command(flatten)]
    pub list: ListFlags,

    /// Print each resource's URL and nothing else
    #[arg(long, help_heading = "List flags")]
    pub uri: bool,
}

/// Prints a command's result. Make it before changing anything, so that a bad `--format` costs nothing.
pub struct Printer<'a> {
    cx: &'a Context,
    printer: output::Printer,
    is_list: bool,
}

impl From<ListFlags> for Options {
    fn from(flags: ListFlags) -> Self {
        Self {
            filter: flags.filter,
            sort_by: flags.sort_by.unwrap_or_default().0,
            limit: flags.limit.and_then(|count| count.0),
            page_size: flags.page_size.and_then(|count| count.0),
            ..Self::default()
        }
    }
}

impl From<ResourceListFlags> for Options {
    fn from(flags: ResourceListFlags) -> Self {
        Self { uri_prefix: flags.uri.then_some(API_URL), uri_transform_prefix: Some(API_URL), ..flags.list.into() }
    }
}

impl Context {
    /// `default_format` is in the language of `--format`: `default` is YAML, and `none` prints nothing unless asked.
    pub fn printer(&self, default_format: &str) -> Result<Printer<'_>> {
        Ok(Printer { is_list: false, ..self.list_printer(default_format, Options::default())? })
    }

    /// For a command with list flags, which also says so when it has listed nothing.
    pub fn list_printer(&self, default_format: &str, flags: impl Into<Options>) -> Result<Printer<'_>> {
        let flatten = self.globals.flatten.clone().unwrap_or_default().0;
        let options = Options { format: self.globals.format.clone(), flatten, ..flags.into() };
        Ok(Printer { cx: self, printer: output::Printer::new(default_format, &options)?, is_list: true })
    }
}

impl Printer<'_> {
    /// Prints a single record, which is built only if it will be seen.
    pub fn one(&self, record: impl FnOnce() -> Value) -> Result<()> {
        self.print(|| Listing::One(record())).map(drop)
    }

    pub fn message(&self, message: &impl Json) -> Result<()> {
        self.one(|| to_gcloud_value(message))
    }

    pub fn messages(&self, messages: &[impl Json]) -> Result<()> {
        self.many(messages.iter().map(to_gcloud_value)).map(drop)
    }

    /// For a command that has no result, which `--format=json` shows as `[]`.
    pub fn nothing(&self) -> Result<()> {
        self.many([]).map(drop)
    }

    pub fn names(&self, names: Vec<String>) -> Result<()> {
        self.many(names.into_iter().map(Value::String)).map(drop)
    }

    /// Prints a list, whose records are built only if they will be seen. Returns how many `--filter` hid.
    pub fn many(&self, records: impl IntoIterator<Item = Value>) -> Result<usize> {
        let printed = self.print(|| Listing::Many(records.into_iter().collect()))?;
        Ok(printed.map_or(0, |printed| printed.hidden_by_filter))
    }

    /// Prints part of a list that has no end, and so says nothing if `--filter` hides it all.
    pub fn more(&self, records: impl IntoIterator<Item = Value>) -> Result<()> {
        let now = if self.printer.needs_now() { self.cx.now()? } else { Time::system() };
        let shown = Vec::from_iter(records.into_iter().filter(|record| self.admits(record.clone(), now)));
        if shown.is_empty() { Ok(()) } else { self.many(shown).map(drop) }
    }

    /// Whether `--filter` lets a record through.
    pub fn admits(&self, record: Value, now: Time) -> bool {
        self.printer.admits(record, now)
    }

    pub fn sieve(&self) -> Result<output::Sieve<'_>> {
        Ok(self.printer.sieve(self.now()?))
    }

    fn print(&self, listing: impl FnOnce() -> Listing) -> Result<Option<Printed>> {
        if self.printer.prints_nothing() {
            return Ok(None);
        }
        let (ui, now) = (self.cx.ui, self.now()?);
        let printed = ui.write(|out| self.printer.print(listing(), now, &ui.screen(), out))?;
        self.report(&printed).map(|()| Some(printed))
    }

    /// For a list that may be too long to hold.
    pub fn stream(&self) -> Result<Stream<'_>> {
        Ok(Stream { printer: self, stream: self.printer.stream(self.now()?, &self.cx.ui.screen()) })
    }

    /// The time by which `--filter` and `--format` go.
    pub fn now(&self) -> Result<Time> {
        if self.printer.needs_now() { self.cx.now() } else { Ok(Time::system()) }
    }

    fn report(&self, printed: &Printed) -> Result<()> {
        if printed.is_too_large {
            let failure = Failure::new("The result is too large to draw in this format.");
            return Err(failure.hint("Use --format=json, or --format='value(message.data)' for messages.").into());
        }
        for warning in &printed.warnings {
            self.cx.ui.warning(warning);
        }
        if self.is_list && printed.wants_empty_notice {
            self.cx.ui.status("Listed 0 items.");
        }
        Ok(())
    }
}

/// Prints a list as its records come.
pub struct Stream<'a> {
    printer: &'a Printer<'a>,
    stream: output::Stream<'a>,
}

impl Stream<'_> {
    /// Whether it needs no more records.
    pub fn is_done(&self) -> bool {
        self.stream.is_done()
    }

    /// Pushes the items that `--filter` lets through, and spends little on the others.
    pub fn push_matches<T: Sync>(
        &mut self,
        mut items: Vec<T>,
        record: impl Fn(&T, Shows) -> Value + Sync,
    ) -> Result<()> {
        self.stream.sift(&mut items, &record);
        items.iter().try_for_each(|item| self.push(record(item, &|_| true)))
    }

    pub fn push(&mut self, record: Value) -> Result<()> {
        self.stream.push(record);
        if self.stream.has_part() { self.printer.cx.ui.write(|out| self.stream.print_part(out)) } else { Ok(()) }
    }

    pub fn finish(self) -> Result<()> {
        self.printer.report(&self.printer.cx.ui.write(|out| self.stream.finish(out))?)
    }
}
