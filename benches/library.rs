//! The broker called directly: durable throughput, and pulls from awkward backlogs.

use std::time::Duration;

use anyhow::{Result, ensure};
use pubsub::model::pb;

use crate::messages::{event, events, noise, with_attributes};
use crate::report::{Figure, Report, median, middle, time};
use crate::store::{BATCH, MILLION, Store, plain_file};

const RARE: &str = r#"attributes.kind = "rare""#;

pub fn run(report: &mut Report) -> Result<()> {
    report.heading("Library, batches of 1,000");
    let plain_drain = throughput(report)?;
    drains(report, plain_drain)?;
    report.heading("Library, one pull and ack beside a scanned backlog of a million");
    single_pulls(report)
}

fn throughput(report: &mut Report) -> Result<Duration> {
    let (mut files, mut publishes, mut drains) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..5 {
        files.push(plain_file(MILLION)?);
        let store = Store::new(pb::Subscription::default())?;
        publishes.push(publish(&store, MILLION, &events(BATCH, 100))?);
        drains.push(drain(&store, MILLION)?);
    }
    let [file, publish_time, drain_time] = [files, publishes, drains].map(middle);
    let rate = |took| Figure::rate(MILLION, took);
    report.beside("publish, 100 B", rate(publish_time), "plain file", rate(file));
    report.beside("pull and ack, 100 B", rate(drain_time), "plain file", rate(file));

    for (shape, count, batch) in [
        ("100 B of noise", MILLION, noise(BATCH, 100)),
        ("100 B and 3 attributes", MILLION / 2, with_attributes(events(BATCH, 100))),
        ("10 kB", 18_000, events(900, 10_000)),
        ("1 MB", 180, events(9, 1_000_000)),
    ] {
        let store = Store::new(pb::Subscription::default())?;
        report.alone(&format!("publish, {shape}"), Figure::rate(count, publish(&store, count, &batch)?));
        report.alone(&format!("pull and ack, {shape}"), Figure::rate(count, drain(&store, count)?));
    }
    Ok(drain_time)
}

fn drains(report: &mut Report, plain: Duration) -> Result<()> {
    let mut beside_plain = |case: &str, count, took| {
        report.beside(case, Figure::rate(count, took), "plain drain", Figure::rate(MILLION, plain));
    };
    let filled = |settings, per_request| Store::new(settings)?.fill(MILLION, per_request, |n| event(n, 100));

    let store = filled(pb::Subscription::default(), 1)?;
    beside_plain("drain a million published one at a time", MILLION, drain(&store, MILLION)?);

    let store = filled(pb::Subscription::default(), BATCH)?;
    let out_of_order = time(|| {
        (0..MILLION / BATCH / 5).try_for_each(|_| {
            let mut ids = store.pull(BATCH)?;
            fastrand::Rng::with_seed(1).shuffle(&mut ids);
            store.ack(ids.split_off(BATCH / 2)).and_then(|()| store.ack(ids))
        })
    })?;
    beside_plain("ack each batch in two random halves", MILLION / 5, out_of_order);

    let store = filled(pb::Subscription { enable_exactly_once_delivery: true, ..Default::default() }, BATCH)?;
    beside_plain("drain with exactly-once", MILLION, drain(&store, MILLION)?);

    beside_plain("drain through a filter that passes 1 in 100,000", MILLION, drain(&mostly_filtered_out()?, 10)?);

    for (keys, per_request) in [(1, BATCH), (100_000, 1)] {
        let keyed = |n: usize| pb::PubsubMessage { ordering_key: format!("key-{}", n % keys), ..event(n, 100) };
        let rate = |settings| -> Result<Figure> {
            Ok(Figure::rate(MILLION, drain(&Store::new(settings)?.fill(MILLION, per_request, keyed)?, MILLION)?))
        };
        let case = format!("drain in order, keys: {keys}");
        report.beside(&case, rate(ordered())?, "without ordering", rate(pb::Subscription::default())?);
    }

    let in_random_order = |count| -> Result<Figure> {
        let store = Store::new(pb::Subscription::default())?.fill(count, BATCH, |n| event(n, 100))?;
        let mut ids = (0..count / BATCH).map(|_| store.pull(BATCH)).collect::<Result<Vec<_>>>()?.concat();
        fastrand::Rng::with_seed(1).shuffle(&mut ids);
        Ok(Figure::rate(count, time(|| ids.chunks(BATCH).try_for_each(|ids| store.ack(ids.to_vec())))?))
    };
    report.beside("ack 200,000 in random order", in_random_order(200_000)?, "20,000", in_random_order(20_000)?);
    Ok(())
}

fn single_pulls(report: &mut Report) -> Result<()> {
    let small = event(0, 100);
    let tiny = single_pull(&Store::new(pb::Subscription::default())?, &small)?;
    let mut beside_tiny = |case: &str, store: &Store, next: &pb::PubsubMessage| {
        single_pull(store, next).map(|took| report.beside(case, Figure::Time(took), "tiny store", Figure::Time(tiny)))
    };

    let store = mostly_filtered_out()?;
    store.pull(BATCH)?;
    beside_tiny("a filter passes 1 in 100,000", &store, &rare())?;

    let blocked = |n| pb::PubsubMessage { ordering_key: "blocked".into(), ..event(n, 100) };
    let store = Store::new(ordered())?.fill(MILLION, BATCH, blocked)?;
    ensure!(store.pull(1)?.len() == 1 && store.pull(1)?.is_empty(), "the key is not blocked");
    beside_tiny("one blocked key holds nearly everything", &store, &small)?;

    let ten_minutes = Some(prost_types::Duration { seconds: 600, nanos: 0 });
    let retry_policy = Some(pb::RetryPolicy { minimum_backoff: ten_minutes, maximum_backoff: ten_minutes });
    let store = Store::new(pb::Subscription { retry_policy, ..Default::default() })?;
    let store = store.fill(MILLION, BATCH, |n| event(n, 100))?;
    for _ in 0..100 {
        // Every other message, so that each needs a row of its own.
        store.nack(store.pull(BATCH)?.into_iter().step_by(2).collect())?;
    }
    beside_tiny("100,000 are leased or in backoff", &store, &small)
}

fn ordered() -> pb::Subscription {
    pb::Subscription { enable_message_ordering: true, ..Default::default() }
}

fn rare() -> pb::PubsubMessage {
    pb::PubsubMessage { attributes: [("kind".into(), "rare".into())].into(), ..event(0, 100) }
}

fn mostly_filtered_out() -> Result<Store> {
    let common = |n| pb::PubsubMessage { attributes: [("kind".into(), "common".into())].into(), ..event(n, 100) };
    let store = Store::new(pb::Subscription { filter: RARE.into(), ..Default::default() })?;
    store.fill(MILLION, BATCH, |n| if n % 100_000 == 0 { rare() } else { common(n) })
}

fn publish(store: &Store, count: usize, batch: &[pb::PubsubMessage]) -> Result<Duration> {
    let requests = std::iter::repeat_n(batch.to_vec(), count / batch.len());
    requests.map(|messages| time(|| store.publish(messages))).sum()
}

fn drain(store: &Store, expected: usize) -> Result<Duration> {
    let mut drained = 0;
    let took = time(|| {
        while let ids = store.pull(BATCH)?
            && !ids.is_empty()
        {
            drained += ids.len();
            store.ack(ids)?;
        }
        Ok(())
    })?;
    ensure!(drained == expected, "drained {drained} messages instead of {expected}");
    Ok(took)
}

fn single_pull(store: &Store, next: &pb::PubsubMessage) -> Result<Duration> {
    median(301, || {
        store.publish(vec![next.clone()])?;
        time(|| store.ack(store.pull(1)?))
    })
}
