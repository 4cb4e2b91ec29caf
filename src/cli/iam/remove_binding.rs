use super::{Grant, Target};
use crate::cli::prelude::*;

/// Take a role from a principal
#[derive(clap::Args)]
pub struct Args<T: Target> {
    #[command(flatten)]
    target: T,

    #[command(flatten)]
    grant: Grant,
}

impl<T: Target> Verb for Args<T> {
    const EXAMPLE: &str = match T::KIND {
        Kind::Topic => {
            "pubsub topics add-iam-policy-binding orders --member=allUsers --role=roles/pubsub.viewer\n\
             pubsub topics remove-iam-policy-binding orders --member=allUsers --role=roles/pubsub.viewer"
        }
        _ => {
            "pubsub subscriptions add-iam-policy-binding billing --member=allUsers --role=roles/pubsub.viewer\n\
             pubsub subscriptions remove-iam-policy-binding billing --member=allUsers --role=roles/pubsub.viewer"
        }
    };

    fn run(self, cx: &Context) -> Result<()> {
        let Grant { member, role } = self.grant;
        let mut policy = self.target.policy(cx)?;
        let holder =
            policy.bindings.iter_mut().find(|binding| binding.role == role && binding.members.contains(&member));
        let Some(binding) = holder else { bail!("Policy binding with the specified principal and role not found!") };
        binding.members.retain(|other| *other != member);
        policy.bindings.retain(|binding| !binding.members.is_empty());
        self.target.replace_policy(cx, policy)
    }
}
