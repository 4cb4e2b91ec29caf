//! The table of RPCs, looked up by gRPC path or by REST route.

use bytes::Bytes;

use super::format::Call;
use super::pulling::Caller;
use super::rest::Template;
use super::{Service, publishing};
use crate::api::Rpc;
use crate::api::rpc::{self, Visitor};
use crate::broker::Broker;
use crate::model::{AcknowledgeRef, Result, pb};

pub struct Routes(Vec<Route>);

pub struct Route {
    pub grpc_path: &'static str,
    pub template: Template,
    serve: fn(&Broker, &Call) -> Result<Vec<u8>>,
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
        let serve = |broker: &Broker, call: &Call| Ok(call.format().encode(&call.decode::<R>()?.serve(broker)?));
        self.0.push(Route { grpc_path: R::PATH, template: Template::parse(R::ROUTE), serve });
    }
}

impl Route {
    /// The encoded response.
    pub async fn answer(&self, service: &Service, call: Call, caller: Caller) -> Result<Bytes> {
        let serve = match self.grpc_path {
            pb::PullRequest::PATH => {
                let (request, format) = (call.decode()?, call.format());
                drop(call);
                return service.pulls.answer(request, format, caller).await;
            }
            pb::PublishRequest::PATH => return publishing::answer(&service.live, call).await.map(Bytes::from),
            pb::AcknowledgeRequest::PATH => acknowledge,
            _ => self.serve,
        };
        service.live.call(move |broker| serve(broker, &call)).await.map(Bytes::from)
    }
}

fn acknowledge(broker: &Broker, call: &Call) -> Result<Vec<u8>> {
    broker.acknowledge(&AcknowledgeRef::parse(&call.encoded::<pb::AcknowledgeRequest>()?)?)?;
    Ok(call.format().encode(&()))
}
