use std::time::Duration;

use serde_json::Value;

use super::grid::{self, Column, thousands};
use super::prelude::*;
use crate::broker::inspect::stats::{self, Oldest, SnapshotStats, Stats, SubscriptionStats, TopicStats};
use crate::model::time::describe_duration;
use crate::model::{Time, short_id};

/// Count what each subscription, topic and snapshot holds
///
/// A subscription's `backlog` is its unacked messages. Of those, a pull would get the `ready` ones, the `leased` ones
/// are out, and the `waiting` ones are in backoff or behind their ordering key. `replayable` counts the other messages
/// that a seek could bring back. With --format or --filter, each resource is a record with a `kind`.
#[derive(clap::Args)]
pub struct Args {
    /// Show only this subscription
    subscription: Option<String>,

    #[command(flatten)]
    list: ListFlags,
}

const RECORD_TABLE: &str = "table(kind, name.basename(), backlog, ready, leased, waiting, replayable, retained)";

impl Verb for Args {
    const EXAMPLE: &str = "pubsub stats\n\
                           pubsub stats billing --format='value(backlog)'";

    fn run(self, cx: &Context) -> Result<()> {
        let ListFlags { filter, limit, sort_by, .. } = &self.list;
        let wants_records = cx.globals.format.is_some() || filter.is_some() || limit.is_some() || sort_by.is_some();
        let printer = cx.list_printer(if cx.globals.format.is_some() { "default" } else { RECORD_TABLE }, self.list)?;
        let only = self.subscription.map(|id| cx.name(Kind::Subscription, &id)).transpose()?;
        let parent = cx.parent()?;
        let (now, stats) = cx.engine()?.read(|tx| {
            let stats = match &only {
                Some(name) => Stats { subscriptions: vec![stats::of_subscription(tx, name)?], ..Stats::default() },
                None => stats::of_project(tx, &parent)?,
            };
            Ok((tx.now(), stats))
        })?;

        match (&only, &stats.subscriptions[..]) {
            (Some(_), [one]) if wants_records => printer.one(|| subscription_record(one, now)),
            _ if wants_records => printer.many(records(&stats, now)).map(drop),
            _ => match tables(&stats, now, cx.ui.screen().width.unwrap_or(usize::MAX)) {
                tables if tables.is_empty() => printer.many([]).map(drop),
                tables => cx.ui.line(tables.join("\n\n")),
            },
        }
    }
}

fn records(stats: &Stats, now: Time) -> impl Iterator<Item = Value> {
    let topic = move |topic: &TopicStats| {
        let retention = topic.retention.map(|retention| format!("{}s", retention.as_secs_f64()));
        let own = json!({ "published": topic.published, "retained": topic.retained, "retention": retention });
        record(Kind::Topic, &topic.name, topic.oldest, now, own)
    };
    let snapshot = move |snapshot: &SnapshotStats| {
        let expiry = snapshot.expires_at.to_string();
        let own = json!({ "topic": snapshot.topic, "retained": snapshot.retained, "expireTime": expiry });
        record(Kind::Snapshot, &snapshot.name, snapshot.oldest, now, own)
    };
    let subscriptions = stats.subscriptions.iter().map(move |each| subscription_record(each, now));
    subscriptions.chain(stats.topics.iter().map(topic)).chain(stats.snapshots.iter().map(snapshot))
}

fn subscription_record(stats: &SubscriptionStats, now: Time) -> Value {
    let own = json!({
        "topic": stats.topic,
        "backlog": stats.backlog(),
        "ready": stats.ready,
        "leased": stats.leased,
        "waiting": stats.waiting,
        "replayable": stats.replayable,
        "expireTime": stats.expires_at.map(|time| time.to_string()),
        "problem": problem(stats),
    });
    record(Kind::Subscription, &stats.name, stats.oldest, now, own)
}

/// Adds the fields that all kinds share, and leaves out those without a value, as the API's JSON does.
fn record(kind: Kind, name: &str, oldest: Option<Oldest>, now: Time, mut own: Value) -> Value {
    own["kind"] = kind.noun().into();
    own["name"] = name.into();
    if let Some(Oldest { published_at, expires_at }) = oldest {
        own["oldestAgeSeconds"] = now.since(published_at).as_secs().into();
        own["oldestPublishTime"] = published_at.to_string().into();
        own["oldestExpireTime"] = expires_at.to_string().into();
    }
    if let Value::Object(fields) = &mut own {
        fields.retain(|_, value| !value.is_null());
    }
    own
}

fn problem(stats: &SubscriptionStats) -> Option<String> {
    if stats.detached { Some("It is detached.".to_owned()) } else { stats.fault.as_ref().map(ToString::to_string) }
}

fn tables(stats: &Stats, now: Time, width: usize) -> Vec<String> {
    let age = |oldest: Option<Oldest>| roughly(oldest.map(|oldest| now.since(oldest.published_at)));
    let left = |time: Option<Time>| roughly(time.map(|time| time.since(now)));

    let mut subscriptions = Table::new("SUBSCRIPTION", &stats.subscriptions, |each| &each.name);
    subscriptions.text(4, "TOPIC", |each| short_id(&each.topic).to_owned());
    subscriptions.count(0, "BACKLOG", SubscriptionStats::backlog);
    subscriptions.count(1, "READY", |each| each.ready);
    subscriptions.count(1, "LEASED", |each| each.leased);
    subscriptions.count(1, "WAITING", |each| each.waiting);
    subscriptions.count(0, "REPLAYABLE", |each| each.replayable);
    subscriptions.text(2, "OLDEST", |each| age(each.oldest));
    subscriptions.text(3, "DROPPED_IN", |each| left(each.oldest.map(|oldest| oldest.expires_at)));
    subscriptions.text(5, "EXPIRES_IN", |each| left(each.expires_at));

    let mut topics = Table::new("TOPIC", &stats.topics, |each| &each.name);
    topics.count(1, "PUBLISHED", |each| each.published);
    topics.count(0, "RETAINED", |each| each.retained);
    topics.text(2, "OLDEST", |each| age(each.oldest));
    topics.text(0, "RETENTION", |each| roughly(each.retention));

    let mut snapshots = Table::new("SNAPSHOT", &stats.snapshots, |each| &each.name);
    snapshots.text(1, "TOPIC", |each| short_id(&each.topic).to_owned());
    snapshots.count(0, "RETAINED", |each| each.retained);
    snapshots.text(2, "OLDEST", |each| age(each.oldest));
    snapshots.text(0, "EXPIRES_IN", |each| left(Some(each.expires_at)));

    let problems =
        stats.subscriptions.iter().filter_map(|each| Some(format!("{}: {}", short_id(&each.name), problem(each)?)));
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
