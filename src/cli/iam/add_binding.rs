use super::{Grant, Target};
use crate::cli::prelude::*;
use crate::model::iam::Binding;
use crate::model::{Code, Error};

/// gcloud says this of every binding that the service refuses, with a condition or without.
const REFUSED: &str = "Policy modification failed. For a binding with condition, run \
                       \"gcloud alpha iam policies lint-condition\" to identify issues in condition.";

/// Give a role to a principal
///
/// The policy is stored and shown, never enforced.
#[derive(clap::Args)]
pub struct Args<T: Target> {
    #[command(flatten)]
    target: T,

    #[command(flatten)]
    grant: Grant,
}

impl<T: Target> Verb for Args<T> {
    const EXAMPLE: &str = match T::KIND {
        Kind::Topic => "pubsub topics add-iam-policy-binding orders --member=allUsers --role=roles/pubsub.viewer",
        _ => "pubsub subscriptions add-iam-policy-binding billing --member=allUsers --role=roles/pubsub.viewer",
    };

    fn run(self, cx: &Context) -> Result<()> {
        let Grant { member, role } = self.grant;
        let mut policy = self.target.policy(cx)?;
        match policy.bindings.iter_mut().find(|binding| binding.role == role) {
            Some(binding) if binding.members.contains(&member) => {}
            Some(binding) => binding.members.push(member),
            None => policy.bindings.push(Binding { role, members: vec![member], condition: None }),
        }
        self.target.replace_policy(cx, policy).inspect_err(|error| {
            if error.downcast_ref().is_some_and(|error: &Error| error.code == Code::InvalidArgument) {
                cx.ui.error(REFUSED);
            }
        })
    }
}
