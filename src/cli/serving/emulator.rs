//! `gcloud beta emulators pubsub`, for scripts that start Google's emulator.

use std::path::PathBuf;

use super::host_port::HostPort;
use super::{address_file, serve};
use crate::cli::prelude::*;
use crate::cli::syntax::Reach;

pub const GROUP: Node = Node::group(
    "emulators",
    "Stand-ins for Google's emulators",
    &[Node::group(
        "pubsub",
        "Run `pubsub serve` in place of the Pub/Sub emulator",
        &[Node::verb::<Start>("start"), Node::verb::<EnvInit>("env-init")],
    )],
)
.only(Reach::Beta);

#[derive(clap::Args)]
struct DataDir {
    /// Keep the store in this folder, as pubsub.db
    #[arg(long, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
}

impl DataDir {
    fn store(&self, cx: &Context) -> Result<PathBuf> {
        Ok(match &self.data_dir {
            Some(folder) => folder.join("pubsub.db"),
            None => cx.file_to_serve()?.to_owned(),
        })
    }
}

/// Start a server. Its store is a throw-away one, unless --data-dir or PUBSUB_DB names another
#[derive(clap::Args)]
struct Start {
    /// Where to listen. There is no authentication [default: 127.0.0.1:8085]
    #[arg(long, value_name = "HOST:PORT")]
    host_port: Option<HostPort>,

    #[command(flatten)]
    place: DataDir,
}

impl Verb for Start {
    const EXAMPLE: &str = "gcloud beta emulators pubsub start --host-port=localhost:8085";

    fn run(self, cx: &Context) -> Result<()> {
        let store = self.place.store(cx)?;
        let ephemeral = self.place.data_dir.is_none() && cx.named_store.is_none();
        let args = serve::Args { host_port: self.host_port, ephemeral, ..Default::default() };
        args.serve(cx, &store, Some(&store), "[pubsub] INFO: ")
    }
}

/// Print the command that sets PUBSUB_EMULATOR_HOST to the running server's address, or else to the default
#[derive(clap::Args)]
struct EnvInit {
    #[command(flatten)]
    place: DataDir,
}

impl Verb for EnvInit {
    const EXAMPLE: &str = "gcloud beta emulators pubsub env-init";

    fn run(self, cx: &Context) -> Result<()> {
        let address = address_file::read(&self.place.store(cx)?).unwrap_or_default().to_string();
        match cx.globals.format {
            Some(_) => cx.printer("config")?.one(|| json!({ "PUBSUB_EMULATOR_HOST": address })),
            None => cx.ui.line(format_args!("export PUBSUB_EMULATOR_HOST={address}")),
        }
    }
}
