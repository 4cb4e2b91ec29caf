//! A server on a store of its own, and a gRPC client whose calls block.

use std::net::SocketAddr;
use std::ops::Deref;
use std::path::PathBuf;
use std::time::Duration;

use pubsub::api::Rpc;
use pubsub::broker::clock;
use pubsub::engine::Engine;
use pubsub::model::pb::subscriber_client::SubscriberClient;
use pubsub::model::pb::{self, ReceivedMessage, StreamingPullRequest, StreamingPullResponse};
use pubsub::server::{Options, Server};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::transport::Channel;
use tonic::{Request, Status, Streaming};

pub const TOPIC: &str = "projects/demo/topics/orders";
pub const SUBSCRIPTION: &str = "projects/demo/subscriptions/billing";
pub const SNAPSHOT: &str = "projects/demo/snapshots/before";

/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_mins(1);

pub struct Served {
    client: Client,
    pub server: Server,
    /// The same file, as another process has it.
    pub file: Engine,
    _folder: TempDir,
}

impl Served {
    /// The clock is frozen.
    pub fn start(options: Options) -> Self {
        Self::on(Engine::open, options)
    }

    pub fn throw_away(options: Options) -> Self {
        Self::on(|path| Engine::create_throw_away(path).unwrap(), options)
    }

    fn on(open: fn(PathBuf) -> Engine, options: Options) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = open(folder.path().join("store.db"));
        file.write(clock::freeze).unwrap();
        let server = Server::start(Engine::open(file.path()), options).unwrap();
        Self { client: Client::of(server.address()), server, file, _folder: folder }
    }

    /// With [`TOPIC`], and [`SUBSCRIPTION`] as `adjust` leaves it. A pull waits for as long as it takes.
    pub fn with(adjust: impl FnOnce(&mut pb::Subscription)) -> Self {
        let served = Self::start(Options { pull_wait: TIMEOUT, ..Options::default() });
        served.create_topic();
        served.subscribe(adjust);
        served
    }

    pub fn plain() -> Self {
        Self::with(|_| {})
    }

    pub fn advance(&self, seconds: u64) {
        self.file.write(|tx| clock::advance(tx, Duration::from_secs(seconds))).unwrap();
    }
}

impl Deref for Served {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

pub struct Client {
    pub address: SocketAddr,
    pub channel: Channel,
    runtime: Runtime,
}

impl Client {
    pub fn of(address: SocketAddr) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let channel = runtime.block_on(Channel::from_shared(format!("http://{address}")).unwrap().connect()).unwrap();
        Self { address, channel, runtime }
    }

    pub fn wait<T>(&self, future: impl Future<Output = T>) -> T {
        self.runtime.block_on(async { tokio::time::timeout(TIMEOUT, future).await.expect("an answer") })
    }

    pub async fn send<R: Rpc>(&self, request: Request<R>) -> Result<R::Response, Status> {
        let mut grpc = tonic::client::Grpc::new(self.channel.clone()).max_decoding_message_size(usize::MAX);
        grpc.ready().await.map_err(|error| Status::unavailable(error.to_string()))?;
        let response = grpc.unary(request, R::PATH.parse().unwrap(), tonic_prost::ProstCodec::default()).await?;
        Ok(response.into_inner())
    }

    pub fn call<R: Rpc>(&self, request: R) -> Result<R::Response, Status> {
        self.wait(self.send(Request::new(request)))
    }

    pub fn create_topic(&self) {
        self.call(pb::Topic { name: TOPIC.into(), ..Default::default() }).unwrap();
    }

    pub fn subscribe(&self, adjust: impl FnOnce(&mut pb::Subscription)) -> pb::Subscription {
        let mut subscription =
            pb::Subscription { name: SUBSCRIPTION.into(), topic: TOPIC.into(), ..Default::default() };
        adjust(&mut subscription);
        self.call(subscription).unwrap()
    }

    pub fn publish(&self, texts: &[impl AsRef<str>]) -> Vec<String> {
        self.call(publication("", texts)).unwrap().message_ids
    }

    /// Does not wait.
    pub fn pull_from(&self, subscription: &str) -> Vec<ReceivedMessage> {
        #[expect(deprecated)]
        let request = pb::PullRequest { subscription: subscription.into(), return_immediately: true, ..waiting_pull() };
        self.call(request).unwrap().received_messages
    }

    pub fn pull(&self) -> Vec<ReceivedMessage> {
        self.pull_from(SUBSCRIPTION)
    }

    pub fn ack(&self, messages: &[ReceivedMessage]) -> Result<(), Status> {
        self.call(pb::AcknowledgeRequest { subscription: SUBSCRIPTION.into(), ack_ids: ack_ids(messages) })
    }

    pub fn nack(&self, messages: &[ReceivedMessage]) {
        let (subscription, ack_ids) = (SUBSCRIPTION.into(), ack_ids(messages));
        self.call(pb::ModifyAckDeadlineRequest { subscription, ack_ids, ack_deadline_seconds: 0 }).unwrap();
    }

    pub fn seek(&self, target: pb::seek_request::Target) {
        self.call(pb::SeekRequest { subscription: SUBSCRIPTION.into(), target: Some(target) }).unwrap();
    }

    /// Opens a stream on [`SUBSCRIPTION`] with the first request as `adjust` leaves it.
    pub fn stream(&self, adjust: impl FnOnce(&mut StreamingPullRequest)) -> Stream<'_> {
        let subscription = SUBSCRIPTION.into();
        let mut first = StreamingPullRequest { subscription, stream_ack_deadline_seconds: 60, ..Default::default() };
        first.protocol_version = 1;
        adjust(&mut first);
        let (requests, queued) = mpsc::unbounded_channel();
        requests.send(first).unwrap();
        let mut client = SubscriberClient::new(self.channel.clone());
        let responses = self.wait(client.streaming_pull(UnboundedReceiverStream::new(queued))).unwrap().into_inner();
        Stream { client: self, requests: Some(requests), responses }
    }
}

pub struct Stream<'a> {
    client: &'a Client,
    requests: Option<mpsc::UnboundedSender<StreamingPullRequest>>,
    responses: Streaming<StreamingPullResponse>,
}

impl Stream<'_> {
    pub fn send(&self, request: StreamingPullRequest) {
        self.requests.as_ref().unwrap().send(request).unwrap();
    }

    pub fn ack(&self, messages: &[ReceivedMessage]) {
        self.send(StreamingPullRequest { ack_ids: ack_ids(messages), ..Default::default() });
    }

    pub fn next(&mut self) -> Result<Option<StreamingPullResponse>, Status> {
        self.client.wait(self.responses.message())
    }

    /// Reads until `count` messages have come, and no more must have.
    pub fn receive(&mut self, count: usize) -> Vec<ReceivedMessage> {
        let mut messages = Vec::new();
        while messages.len() < count {
            messages.extend(self.next().unwrap().unwrap().received_messages);
        }
        assert_eq!(messages.len(), count);
        messages
    }

    /// The next response, after all that was sent before has been applied.
    pub fn ping(&mut self) -> StreamingPullResponse {
        self.send(StreamingPullRequest::default());
        self.next().unwrap().unwrap()
    }

    pub fn finish_sending(&mut self) {
        self.requests = None;
    }
}

pub fn waiting_pull() -> pb::PullRequest {
    pb::PullRequest { subscription: SUBSCRIPTION.into(), max_messages: 1000, ..Default::default() }
}

pub fn publication(ordering_key: &str, texts: &[impl AsRef<str>]) -> pb::PublishRequest {
    let messages = texts.iter().map(|text| pb::PubsubMessage {
        data: text.as_ref().to_owned().into(),
        ordering_key: ordering_key.into(),
        ..Default::default()
    });
    pb::PublishRequest { topic: TOPIC.into(), messages: messages.collect() }
}

pub fn numbers(count: usize) -> Vec<String> {
    (0..count).map(|number| number.to_string()).collect()
}

pub fn texts(messages: &[ReceivedMessage]) -> Vec<&str> {
    messages.iter().map(|received| str::from_utf8(&received.message.as_ref().unwrap().data).unwrap()).collect()
}

pub fn ack_ids(messages: &[ReceivedMessage]) -> Vec<String> {
    messages.iter().map(|received| received.ack_id.clone()).collect()
}

pub fn seconds(seconds: i64) -> Option<prost_types::Duration> {
    Some(prost_types::Duration { seconds, nanos: 0 })
}
