use std::time::{Duration, Instant};

use prost_types::Timestamp;
use serde_json::Value;

use super::grid::{self, Column};
use super::prelude::*;
use super::printing::Printer;
use super::signals::{CHECK_INTERVAL, Interrupts};
use crate::model::local::ListStatsResponse as Stats;
use crate::model::time::{describe_duration, from_api_duration};
use crate::model::{Time, short_id, thousands};
use crate::output::escape_controls;

/// Count what each subscription, topic and snapshot holds
///
/// A subscription's `backlog` is its unacked messages. Of those, a pull would get the `ready` ones, the `leased` ones
/// are out, and the `waiting` ones are in backoff or behind their ordering key. `replayable` counts the other messages
/// that a seek could bring back. With --format or --filter, each resource is a record with a `kind`.
#[derive(clap::Args)]
pub struct Args {
    /// Show only this subscription
    subscription: Option<String>,

    /// Count again every second, or as often as given, and show each change until Ctrl-C
    #[arg(long, value_name = "INTERVAL", num_args = 0..=1, require_equals = true, value_parser = values::duration)]
    watch: Option<Option<Duration>>,

    #[command(flatten)]
    list: ListFlags,
}

const WATCH_INTERVAL: Duration = Duration::from_secs(1);
const MIN_WATCH_INTERVAL: Duration = Duration::from_millis(20);
const CLEAR_SCREEN: &[u8] = b"\x1b[H\x1b[J";
const RECORD_TABLE: &str = "table(kind, name.basename(), backlog, ready, leased, waiting, replayable, retained)";

impl Verb for Args {
    const EXAMPLE: &str = "pubsub stats\n\
                           pubsub stats billing --format='value(backlog)'";

    fn run(self, cx: &Context) -> Result<()> {
        let ListFlags { filter, limit, sort_by, .. } = &self.list;
        let wants_records = cx.globals.format.is_some() || filter.is_some() || limit.is_some() || sort_by.is_some();
        let printer = cx.list_printer(if cx.globals.format.is_some() { "default" } else { RECORD_TABLE }, self.list)?;
        let name = self.subscription.map(|id| cx.name(Kind::Subscription, &id)).transpose()?;
        let show = |stats: &Stats| match &stats.subscriptions[..] {
            [one] if wants_records && name.is_some() => printer.message(one),
            _ if wants_records => printer.many(records(stats)).map(drop),
            _ => draw(cx, &printer, stats),
        };
        let count = || match name.clone() {
            Some(subscription) => {
                let one = cx.api.call(local::GetSubscriptionStatsRequest { subscription })?;
                Ok(Stats { subscriptions: vec![one], ..Stats::default() })
            }
            None => of_project(cx),
        };
        match self.watch {
            Some(interval) => watch(cx, interval.unwrap_or(WATCH_INTERVAL), count, show),
            None => show(&count()?),
        }
    }
}

/// A terminal is redrawn each time. Anything else gets the counts again when they have changed.
fn watch(
    cx: &Context,
    interval: Duration,
    count: impl Fn() -> Result<Stats>,
    show: impl Fn(&Stats) -> Result<()>,
) -> Result<()> {
    let (interrupts, mut shown) = (Interrupts::catch(cx)?, None);
    loop {
        let (started, stats) = (Instant::now(), count());
        interrupts.check()?;
        let stats = stats?;
        let counts = Some(without_ages(&stats));
        let is_terminal = cx.ui.screen().is_terminal;
        if is_terminal {
            cx.ui.write(|out| out.write_all(CLEAR_SCREEN))?;
        }
        if is_terminal || counts != shown {
            show(&stats)?;
            cx.report_warnings();
        }
        shown = counts;
        while let Some(left) = interval.max(MIN_WATCH_INTERVAL).checked_sub(started.elapsed()) {
            interrupts.check()?;
            std::thread::sleep(left.min(CHECK_INTERVAL));
        }
    }
}

/// The records, without what changes though nothing happens to a message.
fn without_ages(stats: &Stats) -> Vec<Value> {
    let mut records = Vec::from_iter(records(stats));
    for fields in records.iter_mut().filter_map(Value::as_object_mut) {
        fields.retain(|key, _| !["oldestAgeSeconds", "expireTime"].contains(&key.as_str()));
    }
    records
}

fn records(stats: &Stats) -> impl Iterator<Item = Value> {
    (stats.subscriptions.iter().map(to_gcloud_value))
        .chain(stats.topics.iter().map(to_gcloud_value))
        .chain(stats.snapshots.iter().map(to_gcloud_value))
}

fn draw(cx: &Context, printer: &Printer, stats: &Stats) -> Result<()> {
    let now = stats.read_time.and_then(Time::from_timestamp).map_or_else(|| cx.now(), Ok)?;
    match tables(stats, now, cx.ui.screen().width.unwrap_or(usize::MAX)) {
        tables if tables.is_empty() => printer.many([]).map(drop),
        tables => cx.ui.line(escape_controls(&tables.join("\n\n"))),
    }
}

fn of_project(cx: &Context) -> Result<Stats> {
    let mut all = Stats::default();
    for page in cx.api.list(local::ListStatsRequest { project: cx.parent()?, ..Default::default() })? {
        all.subscriptions.extend(page.subscriptions);
        all.topics.extend(page.topics);
        all.snapshots.extend(page.snapshots);
        all.read_time = page.read_time;
    }
    Ok(all)
}

fn tables(stats: &Stats, now: Time, width: usize) -> Vec<String> {
    let age = |seconds: Option<u64>| roughly(seconds.map(Duration::from_secs));
    let left = |time: Option<Timestamp>| roughly(time.and_then(Time::from_timestamp).map(|time| time.since(now)));

    let mut subscriptions = Table::new("SUBSCRIPTION", &stats.subscriptions, |each| &each.name);
    subscriptions.text(4, "TOPIC", |each| short_id(&each.topic).to_owned());
    subscriptions.count(0, "BACKLOG", |each| each.backlog);
    subscriptions.count(1, "READY", |each| each.ready);
    subscriptions.count(1, "LEASED", |each| each.leased);
    subscriptions.count(1, "WAITING", |each| each.waiting);
    subscriptions.count(0, "REPLAYABLE", |each| each.replayable);
    subscriptions.text(2, "OLDEST", |each| age(each.oldest_age_seconds));
    subscriptions.text(3, "DROPPED_IN", |each| left(each.oldest_expire_time));
    subscriptions.text(5, "EXPIRES_IN", |each| left(each.expire_time));

    let mut topics = Table::new("TOPIC", &stats.topics, |each| &each.name);
    topics.count(1, "PUBLISHED", |each| each.published);
    topics.count(0, "RETAINED", |each| each.retained);
    topics.text(2, "OLDEST", |each| age(each.oldest_age_seconds));
    topics.text(0, "RETENTION", |each| roughly(each.retention.map(from_api_duration)));

    let mut snapshots = Table::new("SNAPSHOT", &stats.snapshots, |each| &each.name);
    snapshots.text(1, "TOPIC", |each| short_id(&each.topic).to_owned());
    snapshots.count(0, "RETAINED", |each| each.retained);
    snapshots.text(2, "OLDEST", |each| age(each.oldest_age_seconds));
    snapshots.text(0, "EXPIRES_IN", |each| left(each.expire_time));

    let troubled = stats.subscriptions.iter().filter(|each| !each.problem.is_empty());
    let problems = troubled.map(|each| format!("{}: {}", short_id(&each.name), each.problem));
    let blocks = [subscriptions.draw(width), problems.collect(), topics.draw(width), snapshots.draw(width)];
    blocks.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n")).collect()
}

/// The two largest units of a duration.
fn roughly(span: Option<Duration>) -> String {
    let Some(span) = span else { return "-".to_owned() };
    describe_duration(Duration::from_secs(span.as_secs())).split(' ').take(2).collect::<Vec<_>>().join(" ")
}

/// Each column has a rank, and on a narrow screen those of the highest rank go first.
struct Table<'a, T> {
    rows: &'a [T],
    columns: Vec<(u8, Column)>,
}

impl<'a, T> Table<'a, T> {
    fn new(heading: &str, rows: &'a [T], name: impl Fn(&T) -> &str) -> Self {
        let mut table = Self { rows, columns: Vec::new() };
        table.text(0, heading, |row| short_id(name(row)).to_owned());
        table
    }

    fn text(&mut self, rank: u8, heading: &str, cell: impl Fn(&T) -> String) {
        self.columns.push((rank, Column::left([heading.to_owned()].into_iter().chain(self.rows.iter().map(cell)))));
    }

    fn count(&mut self, rank: u8, heading: &str, cell: impl Fn(&T) -> u64) {
        let cells = self.rows.iter().map(cell).map(thousands);
        self.columns.push((rank, Column::right([heading.to_owned()].into_iter().chain(cells))));
    }

    fn draw(mut self, width: usize) -> Vec<String> {
        if self.rows.is_empty() {
            return Vec::new();
        }
        while grid::width(self.columns.iter().map(|(_, column)| column)) > width
            && let Some(highest @ 1..) = self.columns.iter().map(|(rank, _)| *rank).max()
        {
            self.columns.retain(|(rank, _)| *rank < highest);
        }
        grid::draw(&self.columns.into_iter().map(|(_, column)| column).collect::<Vec<_>>())
    }
}
