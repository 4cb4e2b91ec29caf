//! Bulk work from the command line: publishing and consuming lines, schemas, transforms and exports.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use pubsub::model::pb;

use crate::hyperfine::{Job, quoted};
use crate::messages::event_text;
use crate::report::{Figure, Report, median, time};
use crate::store::{Closed, MILLION, Store, plain_file, scratch_folder};

const CONSUME: &str = "subscriptions consume billing --until-empty";
const AVRO: &str =
    r#"{"type":"record","name":"Order","fields":[{"name":"id","type":"long"},{"name":"note","type":"string"}]}"#;
const PROTO: &str = r#"syntax = "proto3"; message Order { int64 id = 1; string note = 2; }"#;
const TRANSFORM: &str = r#"[{"javascriptUdf": {"functionName": "tag",
    "code": "function tag(message) { message.attributes.seen = '1'; return message; }"}}]"#;

/// A file of JSON lines of 100 bytes.
struct Lines<'a> {
    path: &'a Path,
    count: usize,
}

impl<'a> Lines<'a> {
    fn write(path: &'a Path, count: usize) -> Result<Self> {
        let mut file = BufWriter::new(File::create(path)?);
        for n in 0..count {
            let note = event_text(n, 70).replace('"', "'");
            writeln!(file, r#"{{"id": {}, "note": "{note}"}}"#, 1_000_000_000 + n)?;
        }
        file.into_inner()?.sync_all()?;
        Ok(Self { path, count })
    }

    fn publish(&self, store: &Closed) -> Job {
        Job::pubsub(&store.path, &format!("topics publish orders --lines={}", quoted(self.path)))
    }

    /// The rate of `timed` on a new store, once `set_up` has run on it.
    fn rate(&self, set_up: &[&str], timed: impl Fn(&Closed) -> Result<Duration>) -> Result<Figure> {
        let took = median(if self.count > MILLION { 1 } else { 3 }, || {
            let store = Store::new(pb::Subscription::default())?.close();
            set_up.iter().try_for_each(|arguments| Job::pubsub(&store.path, arguments).run())?;
            timed(&store)
        })?;
        Ok(Figure::rate(self.count, took))
    }

    fn publish_rate(&self, set_up: &[&str]) -> Result<Figure> {
        self.rate(set_up, |store| time(|| self.publish(store).run()))
    }

    fn drain_rate(&self, set_up: &[&str], drain: &str) -> Result<Figure> {
        self.rate(set_up, |store| {
            self.publish(store).run().and_then(|()| time(|| Job::pubsub(&store.path, drain).run()))
        })
    }
}

pub fn run(report: &mut Report) -> Result<()> {
    report.heading("Pipes, lines of 100 bytes");
    let folder = scratch_folder()?;
    let path = folder.path().join("lines");
    plain(report, "ten million", &Lines::write(&path, 10 * MILLION)?)?;
    let lines = Lines::write(&path, MILLION)?;
    let (publish, consume) = plain(report, "a million", &lines)?;

    for search in ["--contains=absent", "--filter=message.data:absent"] {
        let rate = lines.drain_rate(&[], &format!("subscriptions peek billing {search}"))?;
        report.beside(&format!("search a million with peek {search}"), rate, "consume", consume);
    }
    for (kind, definition) in [("avro", AVRO), ("protocol-buffer", PROTO)] {
        let create = format!("schemas create order --type={kind} --definition='{definition}'");
        let rate = lines.publish_rate(&[&create, "topics update orders --schema=order --message-encoding=json"])?;
        report.beside(&format!("publish JSON under a schema, {kind}"), rate, "no schema", publish);
    }
    for (destination, flags) in [
        ("Cloud Storage text", "--cloud-storage-bucket=bucket"),
        ("Cloud Storage Avro", "--cloud-storage-bucket=bucket --cloud-storage-output-format=avro"),
        ("BigQuery", "--bigquery-table=local.shop.orders"),
        ("Bigtable", "--bigtable-table=projects/local/instances/shop/tables/orders"),
    ] {
        let rate = lines.drain_rate(&[&format!("beta subscriptions update billing {flags}")], "deliver")?;
        report.beside(&format!("export to {destination}"), rate, "consume", consume);
    }

    let transforms = folder.path().join("transforms.json");
    fs::write(&transforms, TRANSFORM)?;
    let update = format!("topics update orders --message-transforms-file={}", quoted(&transforms));
    let rate = Lines::write(&path, MILLION / 10)?.publish_rate(&[&update])?;
    report.beside("publish through a JavaScript transform", rate, "no transform", publish);
    Ok(())
}

fn plain(report: &mut Report, size: &str, lines: &Lines) -> Result<(Figure, Figure)> {
    let file = Figure::rate(lines.count, plain_file(lines.count)?);
    let (publish, consume) = (lines.publish_rate(&[])?, lines.drain_rate(&[], CONSUME)?);
    report.beside(&format!("publish --lines, {size}"), publish, "plain file", file);
    report.beside(&format!("consume, {size}"), consume, "plain file", file);

    let store = Store::new(pb::Subscription::default())?.close();
    for (name, job) in [("publish --lines", lines.publish(&store)), ("consume", Job::pubsub(&store.path, CONSUME))] {
        job.peak_memory().into_iter().for_each(|memory| report.alone(&format!("{name}, {size}, memory"), memory));
    }
    report.alone(&format!("the file after {size} are consumed"), Figure::Bytes(fs::metadata(&store.path)?.len()));
    Ok((publish, consume))
}
