//! The calls that reconciling makes. A transaction answers them here, and another server does so in `api`.

use crate::broker::{Tx, iam as policies, schemas, subscriptions, topics};
use crate::model::{Code, Result, iam, pb};

macro_rules! calls {
    ($($call:ident($request:ty) -> $response:ty = $operation:expr;)+) => {
        pub trait Service {
            $(fn $call(&mut self, request: $request) -> Result<$response>;)+
        }

        impl Service for Tx {
            $(fn $call(&mut self, request: $request) -> Result<$response> {
                $operation(self, request)
            })+
        }
    };
}

calls! {
    get_topic(&pb::GetTopicRequest) -> pb::Topic = topics::get;
    create_topic(pb::Topic) -> pb::Topic = topics::create;
    update_topic(pb::UpdateTopicRequest) -> pb::Topic = topics::update;
    get_subscription(&pb::GetSubscriptionRequest) -> pb::Subscription = subscriptions::get;
    create_subscription(pb::Subscription) -> pb::Subscription = subscriptions::create;
    update_subscription(pb::UpdateSubscriptionRequest) -> pb::Subscription = subscriptions::update;
    detach(pb::DetachSubscriptionRequest) -> pb::DetachSubscriptionResponse = subscriptions::detach;
    list_revisions(&pb::ListSchemaRevisionsRequest) -> pb::ListSchemaRevisionsResponse = schemas::list_revisions;
    create_schema(pb::CreateSchemaRequest) -> pb::Schema = schemas::create;
    commit_schema(pb::CommitSchemaRequest) -> pb::Schema = schemas::commit;
    get_policy(&iam::GetIamPolicyRequest) -> iam::Policy = policies::get_policy;
    set_policy(iam::SetIamPolicyRequest) -> iam::Policy = policies::set_policy;
}

/// Turns a failure with `code` into `None`.
pub fn unless<T>(code: Code, outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.code == code => Ok(None),
        outcome => outcome.map(Some),
    }
}
