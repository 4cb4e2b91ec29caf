use crate::cli::prelude::*;

/// Succeed and do nothing, since no service needs enabling here
#[derive(clap::Args)]
pub struct Args {
    /// Services such as pubsub.googleapis.com
    #[arg(value_name = "SERVICE", required = true)]
    services: Vec<String>,

    /// Has no effect
    #[arg(long = "async")]
    in_background: bool,
}

impl Verb for Args {
    const EXAMPLE: &str = "gcloud services enable pubsub.googleapis.com";

    fn run(self, _: &Context) -> Result<()> {
        Ok(())
    }
}
