//! The IAM commands, written once for topics and subscriptions. Policies are stored and shown, never enforced.

pub mod add_binding;
pub mod get_policy;
pub mod remove_binding;
pub mod set_policy;

use super::prelude::*;
use crate::model::iam::{GetIamPolicyRequest, Policy, SetIamPolicyRequest};
use crate::model::short_id;

/// The argument that names the resource whose policy is meant.
pub trait Target: clap::Args {
    const KIND: Kind;

    fn as_typed(&self) -> &str;

    fn policy(&self, cx: &Context) -> Result<Policy> {
        Ok(cx.api.call(GetIamPolicyRequest { resource: cx.name(Self::KIND, self.as_typed())?, options: None })?)
    }

    /// Stores and prints `policy`. The service refuses it if its etag is no longer the current one.
    fn replace_policy(&self, cx: &Context, policy: Policy) -> Result<()> {
        let printer = cx.printer("default")?;
        let name = cx.name(Self::KIND, self.as_typed())?;
        let request = SetIamPolicyRequest { resource: name.clone(), policy: Some(policy), update_mask: None };
        let stored = cx.api.call(request)?;
        cx.ui.status(format_args!("Updated IAM policy for {} [{}].", Self::KIND.noun(), short_id(&name)));
        printer.message(&stored)
    }
}

#[derive(clap::Args)]
pub struct OnTopic {
    /// ID or full name of the topic
    topic: String,
}

impl Target for OnTopic {
    const KIND: Kind = Kind::Topic;

    fn as_typed(&self) -> &str {
        &self.topic
    }
}

#[derive(clap::Args)]
pub struct OnSubscription {
    /// ID or full name of the subscription
    subscription: String,
}

impl Target for OnSubscription {
    const KIND: Kind = Kind::Subscription;

    fn as_typed(&self) -> &str {
        &self.subscription
    }
}

#[derive(clap::Args)]
struct Grant {
    /// Who has the role, such as user:ana@example.com or serviceAccount:EMAIL
    #[arg(long, value_name = "PRINCIPAL")]
    member: String,

    /// The role, such as roles/pubsub.publisher
    #[arg(long)]
    role: String,
}
