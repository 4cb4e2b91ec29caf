//! A gRPC and REST client that works against any Pub/Sub endpoint, and the loads that it can put on one.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;
use pubsub::model::pb;
use serde_json::{Value, json};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::JoinSet;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::Streaming;
use tonic::transport::Endpoint;

use crate::lean::{Connection, Items, Published, Pulled, StreamRequest, encoded};
use crate::report::Figure;
use crate::store::BATCH;

const ENOUGH: Duration = Duration::from_secs(3);
const TIMEOUT: Duration = Duration::from_secs(300);

/// A topic and a subscription that no other load uses.
#[derive(Clone)]
pub struct Client {
    url: String,
    grpc: Connection,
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
        let endpoint = Endpoint::from_shared(url.clone())?.timeout(TIMEOUT).max_frame_size(1 << 20);
        let mut client = Self {
            url,
            grpc: Connection::new(endpoint.connect().await?),
            topic: format!("projects/load/topics/{id}"),
            subscription: format!("projects/load/subscriptions/{id}"),
            idle: Vec::new(),
        };
        let topic = pb::Topic { name: client.topic.clone(), ..Default::default() };
        client.grpc.call::<()>("Publisher/CreateTopic", topic).await?;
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
        self.grpc.call("Subscriber/CreateSubscription", settings).await
    }

    /// Sends `batch` over and over, until `count` messages are out.
    pub async fn publish(&mut self, count: usize, batch: &[pb::PubsubMessage]) -> Result<Figure> {
        let request = Items { resource: self.topic.clone(), items: encoded(batch) };
        let started = Instant::now();
        for _ in 0..count / batch.len() {
            let response: Published = self.grpc.call("Publisher/Publish", request.clone()).await?;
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

    pub async fn pull(&mut self, max_messages: usize) -> Result<Vec<Bytes>> {
        let (subscription, max_messages) = (self.subscription.clone(), max_messages.try_into()?);
        let request = pb::PullRequest { subscription, max_messages, ..Default::default() };
        let ids = self.grpc.call::<Pulled>("Subscriber/Pull", request).await?.ack_ids();
        ensure!(!ids.is_empty(), "the backlog ran dry early");
        Ok(ids)
    }

    pub async fn drain(&mut self, count: usize, batch: usize) -> Result<Figure> {
        let (started, mut drained) = (Instant::now(), 0);
        while drained < count {
            let items = self.pull(batch).await?;
            drained += items.len();
            self.grpc
                .call::<()>("Subscriber/Acknowledge", Items { resource: self.subscription.clone(), items })
                .await?;
        }
        Ok(Figure::rate(drained, started.elapsed()))
    }

    /// Stops early at a server that streams slowly.
    pub async fn stream(&mut self, count: usize) -> Result<Figure> {
        let (started, mut received) = (Instant::now(), 0);
        let mut stream = self.open_stream().await?;
        while received < count && started.elapsed() < ENOUGH {
            received += stream.receive_and_ack().await?;
        }
        Ok(Figure::rate(received, started.elapsed()))
    }

    /// Publishes a message, and waits for it on a stream, over and over.
    pub async fn round_trips(&mut self, count: usize, message: &[pb::PubsubMessage]) -> Result<Figure> {
        // Some servers do not answer a stream's opening until they have a message.
        self.publish(1, message).await?;
        let mut stream = self.open_stream().await?;
        stream.receive_and_ack().await?;
        let (started, mut done) = (Instant::now(), 0);
        while done < count && started.elapsed() < ENOUGH {
            self.publish(1, message).await?;
            while stream.receive_and_ack().await? == 0 {}
            done += 1;
        }
        Ok(Figure::rate(done, started.elapsed()))
    }

    async fn open_stream(&mut self) -> Result<Stream> {
        let (requests, outgoing) = mpsc::unbounded_channel();
        requests.send(StreamRequest {
            subscription: self.subscription.clone(),
            ack_deadline_seconds: 600,
            max_outstanding_messages: 10_000,
            ack_ids: Vec::new(),
        })?;
        Ok(Stream { requests, responses: self.grpc.stream(UnboundedReceiverStream::new(outgoing)).await? })
    }

    /// The rates of publishing, and of pulling and acking.
    pub async fn over_rest(&self, count: usize, batch: &[pb::PubsubMessage]) -> Result<[Figure; 2]> {
        #[allow(deprecated, reason = "ring is the provider that is built in, and this client uses no TLS")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let http = reqwest::Client::builder().no_proxy().timeout(TIMEOUT).build()?;
        let post = async |name: &str, verb: &str, body: String| -> Result<Value> {
            let request =
                http.post(format!("{}/v1/{name}:{verb}", self.url)).header("content-type", "application/json");
            Ok(serde_json::from_slice(&request.body(body).send().await?.error_for_status()?.bytes().await?)?)
        };
        let as_json = |message: &pb::PubsubMessage| json!({ "data": STANDARD.encode(&message.data) });
        let body = json!({ "messages": batch.iter().map(as_json).collect::<Vec<_>>() }).to_string();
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
        let app = axum::Router::new().fallback(async move |_: Bytes| counter.add_permits(1));
        let endpoint = tokio::spawn(axum::serve(listener, app).into_future());

        let push_config = Some(pb::PushConfig { push_endpoint, ..Default::default() });
        let request = pb::ModifyPushConfigRequest { subscription: self.subscription.clone(), push_config };
        self.grpc.call::<()>("Subscriber/ModifyPushConfig", request).await?;
        tokio::time::timeout(TIMEOUT, arrivals.acquire()).await??.forget();
        let started = Instant::now();
        tokio::time::timeout(TIMEOUT, arrivals.acquire_many((count - 1).try_into()?)).await??.forget();
        let rate = Figure::rate(count, started.elapsed());
        endpoint.abort();
        Ok(rate)
    }

    /// Keeps a finished load from weighing on the next.
    pub async fn delete(mut self) -> Result<()> {
        for subscription in self.idle.into_iter().chain([self.subscription]) {
            self.grpc
                .call::<()>("Subscriber/DeleteSubscription", pb::DeleteSubscriptionRequest { subscription })
                .await?;
        }
        self.grpc.call("Publisher/DeleteTopic", pb::DeleteTopicRequest { topic: self.topic }).await
    }
}

struct Stream {
    requests: mpsc::UnboundedSender<StreamRequest>,
    responses: Streaming<Pulled>,
}

impl Stream {
    /// Returns how many messages the next response had.
    async fn receive_and_ack(&mut self) -> Result<usize> {
        let response = tokio::time::timeout(TIMEOUT, self.responses.message()).await??.context("the stream ended")?;
        let ack_ids = response.ack_ids();
        let count = ack_ids.len();
        self.requests.send(StreamRequest { ack_ids, ..Default::default() })?;
        Ok(count)
    }
}
