//! Drives a server with Google's Rust client.
//!
//! usage: pubsub exec --serve -- cargo run --manifest-path tests/interop/rust/Cargo.toml

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use google_cloud_auth::credentials::anonymous;
use google_cloud_pubsub::client::{Publisher, Subscriber, SubscriptionAdmin, TopicAdmin};
use google_cloud_pubsub::model::Message;
use google_cloud_pubsub::subscriber::handler::Handler;

const TIMEOUT: Duration = Duration::from_secs(60);

#[tokio::main]
async fn main() -> Result<()> {
    let address: SocketAddr =
        std::env::var("PUBSUB_EMULATOR_HOST").context("run under `pubsub exec --serve`")?.parse()?;
    ensure!(address.ip().is_loopback(), "{address} is not on this machine");
    // The client needs a TLS provider even for a connection in clear.
    #[expect(deprecated, reason = "ring builds much sooner than the default provider")]
    let provider = rustls::crypto::ring::default_provider();
    provider.install_default().ok().context("a TLS provider was installed already")?;
    for (id, exactly_once) in [("at-least-once", false), ("exactly-once", true)] {
        tokio::time::timeout(TIMEOUT, replay(&format!("http://{address}"), id, exactly_once)).await.context(id)??;
        println!("ok: Rust, {id}");
    }
    Ok(())
}

/// Makes a topic and a subscription called `id`, and takes messages through a stream, acks, snapshots and seeks.
async fn replay(endpoint: &str, id: &str, exactly_once: bool) -> Result<()> {
    macro_rules! connect {
        ($builder:expr) => {
            $builder.with_endpoint(endpoint).with_credentials(anonymous::Builder::new().build()).build().await?
        };
    }
    let [topic, name, snapshot] = ["topics", "subscriptions", "snapshots"].map(|of| format!("projects/demo/{of}/{id}"));
    let (before, after) = (format!("{snapshot}-before"), format!("{snapshot}-after"));
    let (admin, subscriber) = (connect!(SubscriptionAdmin::builder()), connect!(Subscriber::builder()));
    connect!(TopicAdmin::builder()).create_topic().set_name(&topic).send().await?;
    let subscription = admin.create_subscription().set_name(&name).set_topic(&topic);
    subscription.set_enable_exactly_once_delivery(exactly_once).send().await?;

    let publisher = connect!(Publisher::builder(&topic));
    let sent: BTreeSet<_> = (0..20).map(|number| number.to_string()).collect();
    for pending in sent.iter().map(|text| publisher.publish(Message::new().set_data(text.clone()))).collect::<Vec<_>>()
    {
        pending.await?;
    }
    admin.create_snapshot().set_name(&before).set_subscription(&name).send().await?;
    ensure!(receive(&subscriber, &name, sent.len()).await? == sent, "the stream did not bring what was published");

    // A seek ends all leases, so a message whose ack was lost would come before the new one.
    admin.create_snapshot().set_name(&after).set_subscription(&name).send().await?;
    admin.seek().set_subscription(&name).set_snapshot(&after).send().await?;
    publisher.publish(Message::new().set_data("new")).await?;
    ensure!(receive(&subscriber, &name, 1).await?.contains("new"), "an acked message came again");

    admin.seek().set_subscription(&name).set_snapshot(&before).send().await?;
    ensure!(receive(&subscriber, &name, sent.len() + 1).await?.is_superset(&sent), "the seek did not replay them");
    Ok(())
}

/// Acks the first `count` messages of a stream, and returns their data once the acks are sent.
async fn receive(subscriber: &Subscriber, subscription: &str, count: usize) -> Result<BTreeSet<String>> {
    let mut stream = subscriber.subscribe(subscription).build();
    let mut texts = BTreeSet::new();
    for _ in 0..count {
        let (message, handler) = stream.next().await.context("the stream ended")??;
        texts.insert(String::from_utf8(message.data.to_vec())?);
        match handler {
            Handler::ExactlyOnce(handler) => handler.confirmed_ack().await?,
            handler => handler.ack(),
        }
    }
    stream.shutdown_token().shutdown().await;
    Ok(texts)
}
