use std::path::PathBuf;

use super::Target;
use crate::cli::files;
use crate::cli::prelude::*;
use crate::model::iam::Policy;

/// gcloud's prompt, broken where gcloud breaks it.
const NO_ETAG: &str = "The specified policy does not contain an \"etag\" field identifying a specific \n\
                       version to replace. Changing a policy without an \"etag\" can overwrite concurrent\n \
                       policy changes.";

/// Replace the IAM policy
///
/// If the file has an etag, the policy must not have changed since. The policy is stored and shown, never enforced.
#[derive(clap::Args)]
pub struct Args<T: Target> {
    #[command(flatten)]
    target: T,

    /// The policy in YAML or JSON, as get-iam-policy prints it
    policy_file: PathBuf,
}

impl<T: Target> Verb for Args<T> {
    const EXAMPLE: &str = match T::KIND {
        Kind::Topic => {
            "pubsub topics get-iam-policy orders > policy.yaml\n\
             pubsub topics set-iam-policy orders policy.yaml"
        }
        _ => {
            "pubsub subscriptions get-iam-policy billing > policy.yaml\n\
             pubsub subscriptions set-iam-policy billing policy.yaml"
        }
    };

    fn run(self, cx: &Context) -> Result<()> {
        let policy: Policy = files::to_message(files::read_document(&self.policy_file)?, &self.policy_file)?;
        if policy.etag.is_empty() {
            cx.confirm(NO_ETAG, "Replace existing policy")?;
        }
        self.target.replace_policy(cx, policy)
    }
}
