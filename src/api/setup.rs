//! Applying a set-up to any server, and what `dump` needs to read one back.

use super::{Api, Session};
use crate::broker::apply::{self, Pass, Service, Setup, reconcile};
pub use crate::broker::apply::{Resource, Schema, unless};
use crate::engine::{Engine, Pool};
use crate::model::{Result, iam, local, pb};

impl Api {
    /// Gives the changes that were made even after a failure. Only a server that is not ours leaves any then: it gets
    /// ordinary requests, with no transaction, and cannot count what a change would drop.
    pub fn apply(&self, request: local::ApplyRequest) -> (Vec<local::Change>, Result<Option<local::Loss>>) {
        let mut changes = Vec::new();
        let outcome = self.is_ours().and_then(|is_ours| {
            if !is_ours {
                return self.apply_by_requests(&Setup::check(request)?, &mut changes).map(|()| None);
            }
            let response = self.call(request)?;
            changes = response.changes;
            Ok(response.loss)
        });
        (changes, outcome)
    }

    fn apply_by_requests(&self, setup: &Setup, changes: &mut Vec<local::Change>) -> Result<()> {
        let run = |pass, found: &mut Vec<_>| {
            reconcile(&mut Session::Separate(self), setup, pass, !setup.allow_loss, &mut |change| found.push(change))
        };
        let mut surveyed = Vec::new();
        run(Pass::Survey, &mut surveyed)?;
        // Such a server cannot take a change back, so its dry run is the survey.
        if setup.validate_only || surveyed.is_empty() {
            *changes = surveyed;
            return Ok(());
        }
        run(Pass::Change, changes)
    }
}

macro_rules! calls {
    ($($call:ident($request:ty) -> $response:ty;)+) => {
        impl Service for Session<'_> {
            $(fn $call(&mut self, request: $request) -> Result<$response> {
                self.call(request.to_owned())
            })+
        }
    };
}

calls! {
    get_topic(&pb::GetTopicRequest) -> pb::Topic;
    create_topic(pb::Topic) -> pb::Topic;
    update_topic(pb::UpdateTopicRequest) -> pb::Topic;
    get_subscription(&pb::GetSubscriptionRequest) -> pb::Subscription;
    create_subscription(pb::Subscription) -> pb::Subscription;
    update_subscription(pb::UpdateSubscriptionRequest) -> pb::Subscription;
    detach(pb::DetachSubscriptionRequest) -> pb::DetachSubscriptionResponse;
    list_revisions(&pb::ListSchemaRevisionsRequest) -> pb::ListSchemaRevisionsResponse;
    create_schema(pb::CreateSchemaRequest) -> pb::Schema;
    commit_schema(pb::CommitSchemaRequest) -> pb::Schema;
    get_policy(&iam::GetIamPolicyRequest) -> iam::Policy;
    set_policy(iam::SetIamPolicyRequest) -> iam::Policy;
}

/// The `Apply` RPC.
pub(super) async fn apply(engine: &Engine, request: local::ApplyRequest) -> Result<local::ApplyResponse> {
    let setup = engine.offload(Pool::Functions, |_| Setup::check(request)).await?;
    let apply = move |engine: &Engine| match engine.read(|tx| apply::survey(tx, &setup))? {
        false => Ok(local::ApplyResponse::default()),
        true if setup.validate_only => engine.dry_run(|tx| apply::apply(tx, &setup)),
        true => engine.write(|tx| apply::apply(tx, &setup)),
    };
    engine.offload(Pool::Store, apply).await
}
