use super::Target;
use crate::cli::prelude::*;

/// Show the IAM policy
#[derive(clap::Args)]
pub struct Args<T: Target> {
    #[command(flatten)]
    target: T,

    #[command(flatten)]
    list: ListFlags,
}

impl<T: Target> Verb for Args<T> {
    const EXAMPLE: &str = match T::KIND {
        Kind::Topic => "pubsub topics get-iam-policy orders",
        _ => "pubsub subscriptions get-iam-policy billing",
    };

    fn run(self, cx: &Context) -> Result<()> {
        cx.list_printer("default", self.list)?.message(&self.target.policy(cx)?)
    }
}
