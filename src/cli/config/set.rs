use crate::api::config;
use crate::cli::prelude::*;
use crate::cli::properties::PROJECT_PROPERTY;

/// Set a property
///
/// `project` and `disable_prompts` take effect. Any other property is stored for scripts that read it back. Through
/// an endpoint, `billing/quota_project` takes effect too, and a property that chooses an account is refused.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    property: super::Property,

    /// The new value
    value: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub config set project shop-dev";

    fn run(self, cx: &Context) -> Result<()> {
        let key = self.property.key()?;
        if key == PROJECT_PROPERTY {
            cx.check_project(&self.value)?;
        }
        config::set(cx.local_store(), &key, &self.value)?;
        cx.ui.status(format_args!("Updated property [{key}]."));
        Ok(())
    }
}
