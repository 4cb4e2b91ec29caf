//! The flags that every command takes, anywhere on the line.

use std::path::PathBuf;

use super::identity::Identity;
use super::prelude::*;
use super::ui::{Ui, Verbosity};
use crate::api::Endpoint;

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Global flags", args = accepted_without_effect())]
pub struct Globals {
    /// The store's file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]
    #[arg(long, value_name = "FILE", ours())]
    pub db: Option<PathBuf>,

    /// Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]
    #[arg(long, value_name = "ADDRESS", ours())]
    pub endpoint: Option<Endpoint>,

    /// Send the endpoint the OAuth access token in this file
    #[arg(long, value_name = "FILE")]
    pub access_token_file: Option<PathBuf>,

    #[command(flatten)]
    pub identity: Identity,

    /// The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]
    #[arg(long, value_name = "PROJECT_ID")]
    pub project: Option<String>,

    /// How to print the result: json, yaml, 'value(name)', 'table(name,topic)', csv, none and more
    #[arg(long)]
    pub format: Option<String>,

    /// Print a record for each item of these lists
    #[arg(long, value_name = "KEY,...")]
    pub flatten: Option<List>,

    /// Ask no questions, and take the default answer
    #[arg(long, short)]
    pub quiet: bool,

    /// The least serious kind of diagnostic to show [default: warning]
    #[arg(long, value_name = "LEVEL")]
    verbosity: Option<Verbosity>,

    /// Print results and status lines. --no-user-output-enabled leaves only warnings and errors
    #[arg(long, on_or_off())]
    user_output_enabled: Option<bool>,

    /// Read more flags from a YAML or JSON map of `--flag: value`
    #[arg(long, value_name = "FILE")]
    // Never read: it is replaced by the file's flags before parsing.
    flags_file: Option<PathBuf>,
}

impl Globals {
    pub fn ui(&self) -> Ui {
        Ui::new(self.verbosity.unwrap_or_default(), self.user_output_enabled.unwrap_or(true))
    }
}

/// gcloud's flags for tracing, which have nothing to act on here.
fn accepted_without_effect() -> impl Iterator<Item = clap::Arg> {
    let flag = |name: &'static str| clap::Arg::new(name).long(name).hide(true);
    [flag("trace-token"), flag("log-http").action(clap::ArgAction::SetTrue)].into_iter()
}
