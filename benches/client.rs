//! A gRPC and REST client that works against any Pub/Sub endpoint, and the loads that it can put on one.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use pubsub::model::pb;
use pubsub::model::pb::publisher_client::PublisherClient;
use pubsub::model::pb::subscriber_client::SubscriberClient;
use serde_json::{Value, json};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::JoinSet;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::transport::{Channel, Endpoint};

use crate::report::Figure;
use crate::store::{BATCH, ack_ids};

const ENOUGH: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(300);

/// A topic and a subscription that no other load uses.
#[derive(Clone)]
pub struct Client {
    url: String,
    publisher: PublisherClient<Channel>,
    subscriber: SubscriberClient<Channel>,
    pub topic: String,
    subscription: String,
    /// The topic's further subscriptions, which nobody reads.
    idle: Vec<String>,
}

impl Client {
    pub async fn connect(address: &str) -> Result<Self> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let id = format!("load-{}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let url = format!("http://{address}");
        let channel = Endpoint::from_shared(url.clone())?.timeout(PATIENCE).max_frame_size(1 << 20).connect().await?;
        let mut client = Self {
            url,
            publisher: PublisherClient::new(channel.clone()),
            subscriber: SubscriberClient::new(channel).max_decoding_message_size(usize::MAX),
            topic: format!("projects/load/topics/{id}"),
            subscription: format!("projects/load/subscriptions/{id}"),
            idle: Vec::new(),
        };
        client.publisher.create_topic(pb::Topic { name: client.topic.clone(), ..Default::default() }).await?;
        client.subscribe(client.subscription.clone()).await?;
        Ok(client)
    }

    pub async fn subscribe_up_to(&mut self, count: usize) -> Result<()> {
        self.idle = (1..count).map(|n| format!("{}-{n}", self.subscription)).collect();
        for name in self.idle.clone() {
            self.subscribe(name).await?;
        }
        Ok(())
    }

    async fn subscribe(&mut self, name: String) -> Result<()> {
        let settings =
            pb::Subscription { name, topic: self.topic.clone(), ack_deadline_seconds: 600, ..Default::default() };
        Ok(self.subscriber.create_subscription(settings).await.map(drop)?)
    }

    /// Sends `batch` over and over, until `count` messages are out.
    pub async fn publish(&mut self, count: usize, batch: &[pb::PubsubMessage]) -> Result<Figure> {
        let started = Instant::now();
        for _ in 0..count / batch.len() {
            let request = pb::PublishRequest { topic: self.topic.clone(), messages: batch.to_vec() };
            let response = self.publisher.publish(request).await?.into_inner();
            ensure!(response.message_ids.len() == batch.len(), "IDs are missing");
        }
        Ok(Figure::rate(count, started.elapsed()))
    }

    pub async fn publish_from(&self, callers: usize, count: usize, batch: &[pb::PubsubMessage]) -> Result<Figure> {
        let started = Instant::now();
        let caller = |_| {
            let (mut client, batch) = (self.clone(), batch.to_vec());
            async move { client.publish(count / callers, &batch).await }
        };
        (0..callers)
            .map(caller)
            .collect::<JoinSet<_>>()
            .join_all()
            .await
            .into_iter()
            .try_for_each(|done| done.map(drop))?;
        Ok(Figure::rate(count, started.elapsed()))
    }

    pub async fn pull(&mut self, max_messages: usize) -> Result<Vec<String>> {
        let (subscription, max_messages) = (self.subscription.clone(), max_messages.try_into()?);
        let request = pb::PullRequest { subscription, max_messages, ..Default::default() };
        let ids = ack_ids(self.subscriber.pull(request).await?.into_inner().received_messages);
        ensure!(!ids.is_empty(), "the backlog ran dry early");
        Ok(ids)
    }

    pub async fn drain(&mut self, count: usize, batch: usize) -> Result<Figure> {
        let (started, mut drained) = (Instant::now(), 0);
        while drained < count {
            let ack_ids = self.pull(batch).await?;
            drained += ack_ids.len();
            self.subscriber
                .acknowledge(pb::AcknowledgeRequest { subscription: self.subscription.clone(), ack_ids })
                .await?;
        }
        Ok(Figure::rate(drained, started.elapsed()))
    }

    /// Stops early at a server that streams slowly.
    pub async fn stream(&mut self, count: usize) -> Result<Figure> {
        let (started, mut received) = (Instant::now(), 0);
        let (requests, outgoing) = mpsc::unbounded_channel();
        requests.send(pb::StreamingPullRequest {
            subscription: self.subscription.clone(),
            stream_ack_deadline_seconds: 600,
            max_outstanding_messages: 10_000,
            ..Default::default()
        })?;
        let mut responses = self.subscriber.streaming_pull(UnboundedReceiverStream::new(outgoing)).await?.into_inner();
        while received < count && started.elapsed() < ENOUGH {
            let response = tokio::time::timeout(PATIENCE, responses.message()).await??.context("the stream ended")?;
            let ack_ids = ack_ids(response.received_messages);
            received += ack_ids.len();
            requests.send(pb::StreamingPullRequest { ack_ids, ..Default::default() })?;
        }
        Ok(Figure::rate(received, started.elapsed()))
    }

    /// The rates of publishing, and of pulling and acking.
    pub async fn over_rest(&self, count: usize, batch: &[pb::PubsubMessage]) -> Result<[Figure; 2]> {
        #[allow(deprecated, reason = "ring is the provider that is built in, and this client uses no TLS")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build()?;
        let post = async |name: &str, verb: &str, body: String| -> Result<Value> {
            let request =
                http.post(format!("{}/v1/{name}:{verb}", self.url)).header("content-type", "application/json");
            Ok(serde_json::from_slice(&request.body(body).send().await?.error_for_status()?.bytes().await?)?)
        };
        let encoded = |message: &pb::PubsubMessage| json!({ "data": STANDARD.encode(&message.data) });
        let body = json!({ "messages": batch.iter().map(encoded).collect::<Vec<_>>() }).to_string();
        let started = Instant::now();
        for _ in 0..count / batch.len() {
            post(&self.topic, "publish", body.clone()).await?;
        }
        let publishing = Figure::rate(count, started.elapsed());

        let (started, mut drained) = (Instant::now(), 0);
        while drained < count {
            let pulled = post(&self.subscription, "pull", json!({ "maxMessages": BATCH }).to_string()).await?;
            let received = pulled["receivedMessages"].as_array().context("the backlog ran dry early")?;
            let ack_ids: Vec<_> = received.iter().map(|each| &each["ackId"]).collect();
            post(&self.subscription, "acknowledge", json!({ "ackIds": ack_ids }).to_string()).await?;
            drained += ack_ids.len();
        }
        Ok([publishing, Figure::rate(count, started.elapsed())])
    }

    /// Turns the subscription to push, and waits until a local endpoint has had `count` requests.
    pub async fn push(&mut self, count: usize) -> Result<Figure> {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
        let push_endpoint = format!("http://{}/", listener.local_addr()?);
        let arrivals = Arc::new(Semaphore::new(0));
        let counter = Arc::clone(&arrivals);
        let app = axum::Router::new().fallback(async move |_: bytes::Bytes| counter.add_permits(1));
        let endpoint = tokio::spawn(axum::serve(listener, app).into_future());

        let push_config = Some(pb::PushConfig { push_endpoint, ..Default::default() });
        let request = pb::ModifyPushConfigRequest { subscription: self.subscription.clone(), push_config };
        self.subscriber.modify_push_config(request).await?;
        tokio::time::timeout(PATIENCE, arrivals.acquire()).await??.forget();
        let started = Instant::now();
        tokio::time::timeout(PATIENCE, arrivals.acquire_many((count - 1).try_into()?)).await??.forget();
        let rate = Figure::rate(count, started.elapsed());
        endpoint.abort();
        Ok(rate)
    }

    /// Keeps a finished load from weighing on the next.
    pub async fn delete(mut self) -> Result<()> {
        for subscription in self.idle.into_iter().chain([self.subscription]) {
            self.subscriber.delete_subscription(pb::DeleteSubscriptionRequest { subscription }).await?;
        }
        Ok(self.publisher.delete_topic(pb::DeleteTopicRequest { topic: self.topic }).await.map(drop)?)
    }
}
