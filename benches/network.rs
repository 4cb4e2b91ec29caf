//! A durable server beside Google's emulator, and a throw-away one beside the server at `PUBSUB_BENCH_PEER=HOST:PORT`.

use std::time::{Duration, Instant};

use anyhow::Result;
use pubsub::api::Rpc;
use pubsub::model::pb;

use crate::load::Client;
use crate::messages::{events, noise, with_attributes};
use crate::report::{Figure, Report, middle};
use crate::servers::Server;
use crate::store::{BATCH, MILLION, Store};

const ROUNDS: usize = 3;
/// Enough small messages to take in several checkpoints.
const STEADY_COUNT: usize = 300_000;

pub fn run(report: &mut Report) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let store = Store::new(pb::Subscription::default())?;
    let ours = Server::ours(store.engine.path())?;
    let emulator = Server::emulator()?;

    report.heading("Server, durable");
    let ready = |server: &Server| Figure::Time(server.ready_after);
    report.beside("ready", ready(&ours), "emulator", emulator.as_ref().map(ready));
    footprint(report, "idle", &ours);

    let address = |server: &Server| format!("127.0.0.1:{}", server.port);
    let peer = emulator.as_ref().map(|emulator| ("emulator", address(emulator)));
    let mut race = Race { report, ours: address(&ours), peer };
    runtime.block_on(race.grpc_loads())?;
    runtime.block_on(race.http_loads())?;
    drop(emulator);
    runtime.block_on(noticing(report, &address(&ours), &store))?;
    drop((ours, store));

    let store = Store::new(pb::Subscription::default())?.close();
    let ours = Server::ours(&store.path)?;
    runtime.block_on(async {
        let mut client = Client::connect(&address(&ours)).await?;
        report
            .alone("gRPC publish, up to ten million stored", client.publish(10 * MILLION, &events(BATCH, 100)).await?);
        report.alone("gRPC pull and ack, ten million stored", client.drain(MILLION, BATCH).await?);
        anyhow::Ok(())
    })?;
    footprint(report, "ten million stored", &ours);
    drop((ours, store));

    report.heading("Server, throw-away");
    let ours = Server::throw_away()?;
    let peer = std::env::var("PUBSUB_BENCH_PEER").ok().map(|address| ("peer", address));
    runtime.block_on(Race { report, ours: address(&ours), peer }.grpc_loads())
}

fn footprint(report: &mut Report, state: &str, server: &Server) {
    for (what, figure) in [("share of a core", server.load()), ("peak memory", server.peak_memory())] {
        figure.into_iter().for_each(|figure| report.alone(&format!("{state}, {what}"), figure));
    }
}

/// From just before another process's publish until a waiting pull has it.
async fn noticing(report: &mut Report, address: &str, store: &Store) -> Result<()> {
    let client = Client::connect(address).await?;
    let mut delays = Vec::new();
    for round in 0..51 {
        let mut puller = client.clone();
        let waiting = tokio::spawn(async move { puller.pull(1).await });
        tokio::time::sleep(Duration::from_millis(20 + round % 7)).await;
        let started = Instant::now();
        pb::PublishRequest { topic: client.topic.clone(), messages: events(1, 100) }.serve(&store.engine)?;
        waiting.await??;
        delays.push(started.elapsed());
    }
    report.alone("a waiting pull gets another process's publish", Figure::Time(middle(delays)));
    Ok(())
}

struct Race<'a> {
    report: &'a mut Report,
    ours: String,
    peer: Option<(&'static str, String)>,
}

impl Race<'_> {
    async fn grpc_loads(&mut self) -> Result<()> {
        let small = events(BATCH, 100);
        for (shape, count, batch) in [
            ("100 B", STEADY_COUNT, &small),
            ("100 B of noise", STEADY_COUNT, &noise(BATCH, 100)),
            ("100 B and 3 attributes", 100_000, &with_attributes(small.clone())),
            ("10 kB in batches of 100", 10_000, &events(100, 10_000)),
            ("1 MB, one at a time", 100, &events(1, 1_000_000)),
            ("1 MB of noise, one at a time", 100, &noise(1, 1_000_000)),
            ("100 B, one at a time", 2000, &events(1, 100)),
        ] {
            let cases = [&*format!("gRPC publish, {shape}"), &format!("gRPC pull and ack, {shape}")];
            let load = async |client: &mut Client| {
                Ok([client.publish(count, batch).await?, client.drain(count, batch.len()).await?])
            };
            self.run(cases, load).await?;
        }
        let single = async |client: &mut Client| Ok([client.publish_from(32, 16_000, &small[..1]).await?]);
        self.run(["gRPC publish, one at a time from 32 callers"], single).await?;
        let batched = async |client: &mut Client| Ok([client.publish_from(4, STEADY_COUNT, &small).await?]);
        self.run(["gRPC publish from 4 callers"], batched).await?;
        let streaming = async |client: &mut Client| {
            client.publish(200_000, &small).await?;
            Ok([client.stream(200_000).await?])
        };
        self.run(["gRPC streaming pull and ack"], streaming).await?;
        let round_trips = async |client: &mut Client| Ok([client.round_trips(3000, &small[..1]).await?]);
        self.run(["gRPC publish, receive on a stream and ack, one at a time"], round_trips).await?;
        let fan_out = async |client: &mut Client| {
            client.subscribe_up_to(100).await?;
            Ok([client.publish(30_000, &small).await?])
        };
        self.run(["gRPC publish to 100 subscriptions"], fan_out).await
    }

    async fn http_loads(&mut self) -> Result<()> {
        let small = events(BATCH, 100);
        let rest = async |client: &mut Client| client.over_rest(50_000, &small).await;
        self.run(["REST publish", "REST pull and ack"], rest).await?;
        let push = async |client: &mut Client| {
            client.publish(5000, &small).await?;
            Ok([client.push(5000).await?])
        };
        self.run(["push to a local endpoint"], push).await
    }

    /// Reports the best of a few rounds for each server, which lets a JVM warm up. The servers take turns, so that a
    /// slow spell of the machine falls on both.
    async fn run<const N: usize>(
        &mut self,
        cases: [&str; N],
        load: impl AsyncFn(&mut Client) -> Result<[Figure; N]>,
    ) -> Result<()> {
        let round_at = async |address: &str| -> Result<[Figure; N]> {
            let mut client = Client::connect(address).await?;
            let figures = load(&mut client).await?;
            client.delete().await.map(|()| figures)
        };
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            ours.push(round_at(&self.ours).await?);
            if let Some((_, address)) = &self.peer {
                theirs.push(round_at(address).await?);
            }
        }
        let peer = self.peer.as_ref().map_or("", |(peer, _)| peer);
        for (index, case) in cases.into_iter().enumerate() {
            let best = |rounds: &[[Figure; N]]| rounds.iter().map(|round| round[index]).reduce(Figure::better);
            self.report.beside(case, best(&ours).expect("there are rounds"), peer, best(&theirs));
        }
        Ok(())
    }
}
