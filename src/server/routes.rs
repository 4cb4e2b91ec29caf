//! The table of RPCs, looked up by gRPC path or by REST route.

use std::sync::Arc;

use bytes::Bytes;

use super::format::{Format, RawRequest};
use super::rest::Template;
use super::{Caller, Service, pulling};
use crate::api::rpc::{self, Answer, Visitor};
use crate::api::{Rpc, steps};
use crate::engine::Engine;
use crate::model::json::Json;
use crate::model::{AcknowledgeRef, MessageId, Result, pb, wire};

pub struct Routes(Vec<Route>);

pub struct Route {
    pub grpc_path: &'static str,
    pub template: Template,
    decode: fn(&RawRequest) -> Result<Box<dyn AnyRequest>>,
}

trait AnyRequest: Send {
    fn answer_any(self: Box<Self>, engine: &Engine) -> Answer<'_, Box<dyn AnyResponse>>;
}

trait AnyResponse: Send {
    fn bytes(&self) -> usize;
    fn encode_in(&self, format: Format) -> Vec<u8>;
}

impl<R: Rpc> AnyRequest for R {
    fn answer_any(self: Box<Self>, engine: &Engine) -> Answer<'_, Box<dyn AnyResponse>> {
        let response = self.answer(engine);
        Box::pin(async { Ok(Box::new(response.await?) as Box<dyn AnyResponse>) })
    }
}

impl<M: Json + Send> AnyResponse for M {
    fn bytes(&self) -> usize {
        self.encoded_len()
    }

    fn encode_in(&self, format: Format) -> Vec<u8> {
        format.encode(self)
    }
}

impl Routes {
    pub fn of_every_rpc() -> Self {
        let mut routes = Self(Vec::new());
        rpc::each(&mut routes);
        // `topics/t:getIamPolicy` must not be read as a topic's name.
        routes.0.sort_by_key(|route| !route.template.has_verb());
        routes
    }

    pub fn iter(&self) -> impl Iterator<Item = &Route> {
        self.0.iter()
    }
}

impl Visitor for Routes {
    fn visit<R: Rpc>(&mut self) {
        let decode = |raw: &RawRequest| Ok(Box::new(raw.decode::<R>()?) as Box<dyn AnyRequest>);
        let root = if rpc::is_ours(R::PATH) { "/local/v1/" } else { "/v1/" };
        self.0.push(Route { grpc_path: R::PATH, template: Template::parse(root, R::ROUTE), decode });
    }
}

impl Route {
    /// The encoded response. The RPCs that carry a thousand items are answered without decoding them.
    pub async fn answer(&self, service: &Service, raw: RawRequest, caller: &Caller) -> Result<Bytes> {
        let (engine, raw) = (&caller.engine, Arc::new(raw));
        let response = match self.grpc_path {
            pb::PullRequest::PATH => {
                let format = raw.format();
                return pulling::answer(service, decode(engine, raw, RawRequest::decode).await?, format, caller).await;
            }
            pb::PublishRequest::PATH => publish(engine, raw).await,
            pb::AcknowledgeRequest::PATH => acknowledge(engine, raw).await,
            _ => self.answer_decoded(engine, raw).await,
        };
        response.map(Bytes::from)
    }

    async fn answer_decoded(&self, engine: &Engine, raw: Arc<RawRequest>) -> Result<Vec<u8>> {
        let format = raw.format();
        let response = decode(engine, Arc::clone(&raw), self.decode).await?.answer_any(engine).await?;
        engine.compute(format.cost_of(response.bytes()), move || Ok(response.encode_in(format))).await
    }
}

async fn publish(engine: &Engine, raw: Arc<RawRequest>) -> Result<Vec<u8>> {
    let ids = steps::publish_any(engine, encoded::<pb::PublishRequest>(engine, &raw).await?).await?.message_ids();
    let length = ids.len() * wire::delimited_len(MessageId::DIGITS);
    Ok(raw.format().write(pb::PublishResponse::FULL_NAME, length, &|out| ids.iter().for_each(|id| id.put(out, 1))))
}

async fn acknowledge(engine: &Engine, raw: Arc<RawRequest>) -> Result<Vec<u8>> {
    let request = encoded::<pb::AcknowledgeRequest>(engine, &raw).await?;
    steps::acknowledge_borrowed(engine, &AcknowledgeRef::parse(&request)?).await?;
    Ok(raw.format().encode(&()))
}

async fn decode<T: Send + 'static>(
    engine: &Engine,
    raw: Arc<RawRequest>,
    how: fn(&RawRequest) -> Result<T>,
) -> Result<T> {
    let cost = raw.cost_of_decoding();
    engine.compute(cost, move || how(&raw)).await
}

async fn encoded<M: Json>(engine: &Engine, raw: &Arc<RawRequest>) -> Result<Bytes> {
    let raw = Arc::clone(raw);
    engine.compute(raw.cost_of_encoded(), move || raw.encoded(M::FULL_NAME)).await
}
