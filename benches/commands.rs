//! Whole commands: beside the real gcloud, beside an empty process, and on large stores.

use std::path::Path;

use anyhow::Result;
use pubsub::broker::subscriptions;
use pubsub::model::pb;

use crate::hyperfine::{Job, Timing};
use crate::messages::event;
use crate::report::Report;
use crate::servers::Server;
use crate::store::{BATCH, Closed, MILLION, Store, TOPIC};

const PUBLISH: &str = "topics publish orders --message=hello";
const DESCRIBE: &str = "subscriptions describe billing";

struct Case {
    name: &'static str,
    arguments: &'static str,
    prepare: Option<&'static str>,
}

const CASES: [Case; 5] = [
    Case { name: "describe", arguments: DESCRIBE, prepare: None },
    Case { name: "pull --auto-ack", arguments: "subscriptions pull billing --auto-ack", prepare: Some(PUBLISH) },
    Case { name: "publish", arguments: PUBLISH, prepare: None },
    Case { name: "seek", arguments: "subscriptions seek billing --time=-PT1H", prepare: None },
    Case {
        name: "snapshots create",
        arguments: "snapshots create mark --subscription=billing",
        prepare: Some("snapshots delete mark"),
    },
];

impl Case {
    /// The job as `spell` would run it. A snapshot is deleted before each run, so there has to be one to start with.
    fn job(&self, store: &Path, spell: impl Fn(&str) -> Option<Job>) -> Option<Job> {
        _ = Job::pubsub(store, self.arguments).run();
        let job = spell(self.arguments)?;
        Some(match self.prepare {
            Some(prepare) => job.after(Job::pubsub(store, prepare)),
            None => job,
        })
    }

    fn local(&self, store: &Path) -> Job {
        self.job(store, |arguments| Some(Job::pubsub(store, arguments))).expect("ours is always there")
    }
}

pub fn run(report: &mut Report) -> Result<()> {
    let tiny = Store::new(pb::Subscription::default())?.close();
    let served = Store::new(pb::Subscription::default())?.close();
    let server = Server::ours(&served.path)?;
    let empty = Job::new("true").time()?;

    report.heading("Commands, whole process");
    let throw_away = Store::throw_away()?.close();
    let on_tiny = CASES.iter().map(|case| case.local(&tiny.path).time()).collect::<Result<Vec<_>>>()?;
    for (case, timing) in CASES.iter().zip(&on_tiny) {
        let gcloud = case.job(&served.path, |arguments| server.gcloud(arguments));
        let gcloud = gcloud.map(|job| job.time()).transpose()?.map(|timing| timing.wall);
        let (job, name) = (case.local(&tiny.path), case.name);
        report.beside(name, timing.wall, "gcloud", gcloud);
        report.beside(&format!("{name}, CPU"), timing.cpu, "empty process", empty.cpu);
        for (what, figure) in [("fsyncs", job.fsyncs()), ("memory", job.peak_memory())] {
            figure.into_iter().for_each(|figure| report.alone(&format!("{name}, {what}"), figure));
        }
        let under_exec = case.local(&throw_away.path).time()?;
        report.beside(&format!("{name}, under exec"), under_exec.wall, "gcloud", gcloud);
        let remote = |arguments: &str| Some(Job::pubsub_at(server.port, arguments));
        let remote = case.job(&served.path, remote).expect("ours is always there").time()?;
        report.beside(&format!("{name}, through --endpoint"), remote.wall, "gcloud", gcloud);
    }

    report.heading("Commands on large stores");
    let backlog = Store::new(pb::Subscription::default())?.fill(MILLION, BATCH, |n| event(n, 100))?.close();
    for (name, arguments) in [("stats", "stats"), ("timeline", "topics timeline orders")] {
        let timing = Job::pubsub(&backlog.path, arguments).time()?;
        report.beside(&format!("{name}, backlog of a million"), timing.wall, "empty process", empty.wall);
    }
    beside_tiny(report, "backlog of a million", &backlog, &on_tiny)?;
    beside_tiny(report, "1,000 subscriptions", &with_subscriptions(1000)?, &on_tiny)?;

    let gcloud = server.gcloud(DESCRIBE).map(|job| job.time()).transpose()?.map(|timing| timing.wall);
    for count in [1000, 10_000] {
        let list = "subscriptions list --filter='ackDeadlineSeconds>=10 AND name:worker' \
                    --format='table(name.basename(),topic.basename(),ackDeadlineSeconds)'";
        let store = with_subscriptions(count)?;
        let timing = Job::pubsub(&store.path, list).runs(20).time()?;
        report.beside(&format!("list {count} with a filter and a table"), timing.wall, "gcloud describing one", gcloud);
    }
    Ok(())
}

fn beside_tiny(report: &mut Report, shape: &str, store: &Closed, on_tiny: &[Timing]) -> Result<()> {
    for (case, tiny) in CASES.iter().zip(on_tiny) {
        report.beside(
            &format!("{}, {shape}", case.name),
            case.local(&store.path).time()?.wall,
            "tiny store",
            tiny.wall,
        );
    }
    Ok(())
}

pub fn with_subscriptions(count: usize) -> Result<Closed> {
    let store = Store::new(pb::Subscription::default())?;
    store.engine.write(|tx| {
        (1..count).try_for_each(|n| {
            let name = format!("projects/local/subscriptions/worker-{n}");
            subscriptions::create(tx, pb::Subscription { name, topic: TOPIC.into(), ..Default::default() }).map(drop)
        })
    })?;
    Ok(store.close())
}
