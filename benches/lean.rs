//! Google's messages, cut down to what a load needs, so that the server and not the client sets the pace.

use anyhow::Result;
use bytes::Bytes;
use prost::Message;
use pubsub::model::pb;
use tokio_stream::Stream;
use tonic::client::Grpc;
use tonic::transport::Channel;
use tonic::{Request, Streaming};
use tonic_prost::ProstCodec;

/// `PublishRequest` with its messages encoded beforehand, or `AcknowledgeRequest`.
#[derive(Clone, Message)]
pub struct Items {
    #[prost(string, tag = "1")]
    pub resource: String,
    #[prost(bytes = "bytes", repeated, tag = "2")]
    pub items: Vec<Bytes>,
}

/// `PublishResponse`.
#[derive(Message)]
pub struct Published {
    #[prost(bytes = "bytes", repeated, tag = "1")]
    pub message_ids: Vec<Bytes>,
}

/// `PullResponse` or `StreamingPullResponse`.
#[derive(Message)]
pub struct Pulled {
    #[prost(message, repeated, tag = "1")]
    leases: Vec<Lease>,
}

#[derive(Message)]
struct Lease {
    #[prost(bytes = "bytes", tag = "1")]
    ack_id: Bytes,
}

/// `StreamingPullRequest`.
#[derive(Message)]
pub struct StreamRequest {
    #[prost(string, tag = "1")]
    pub subscription: String,
    #[prost(bytes = "bytes", repeated, tag = "2")]
    pub ack_ids: Vec<Bytes>,
    #[prost(int32, tag = "5")]
    pub ack_deadline_seconds: i32,
    #[prost(int64, tag = "7")]
    pub max_outstanding_messages: i64,
}

impl Pulled {
    pub fn ack_ids(self) -> Vec<Bytes> {
        self.leases.into_iter().map(|lease| lease.ack_id).collect()
    }
}

pub fn encoded(messages: &[pb::PubsubMessage]) -> Vec<Bytes> {
    messages.iter().map(|message| message.encode_to_vec().into()).collect()
}

#[derive(Clone)]
pub struct Connection(Grpc<Channel>);

impl Connection {
    pub fn new(channel: Channel) -> Self {
        Self(Grpc::new(channel).max_decoding_message_size(usize::MAX))
    }

    /// `method` is as in `Publisher/Publish`.
    pub async fn call<R: Message + Default + 'static>(
        &mut self,
        method: &str,
        request: impl Message + 'static,
    ) -> Result<R> {
        self.0.ready().await?;
        let path = format!("/google.pubsub.v1.{method}").try_into()?;
        Ok(self.0.unary(Request::new(request), path, ProstCodec::default()).await?.into_inner())
    }

    pub async fn stream(
        &mut self,
        requests: impl Stream<Item = StreamRequest> + Send + 'static,
    ) -> Result<Streaming<Pulled>> {
        self.0.ready().await?;
        let path = "/google.pubsub.v1.Subscriber/StreamingPull".try_into()?;
        Ok(self.0.streaming(Request::new(requests), path, ProstCodec::default()).await?.into_inner())
    }
}
