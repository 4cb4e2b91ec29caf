use crate::cli::prelude::*;

/// The gcloud release that the commands follow, and our own.
const VERSIONS: [(&str, &str); 2] = [("Google Cloud SDK", "588.0.0"), ("pubsub-local", env!("CARGO_PKG_VERSION"))];

/// Print the gcloud release that this stand-in follows, and its own version
#[derive(clap::Args)]
pub struct Args;

impl Verb for Args {
    const EXAMPLE: &str = "gcloud version";

    fn run(self, cx: &Context) -> Result<()> {
        if cx.globals.format.is_none() {
            return cx.ui.line(text());
        }
        cx.printer("default")?.one(|| VERSIONS.into_iter().collect())
    }
}

pub fn text() -> String {
    VERSIONS.map(|(part, version)| format!("{part} {version}")).join("\n")
}
