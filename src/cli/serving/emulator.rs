//! `gcloud beta emulators pubsub`, for scripts that start Google's emulator.

use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::host_port::HostPort;
use super::serve::{Running, Settings};
use super::variables::WithVariables;
use super::{address_file, env_yaml};
use crate::cli::prelude::*;
use crate::cli::syntax::Reach;

/// Where gcloud looks for a port when the usual one is taken.
const SPARE_PORTS: Range<u16> = 8000..9000;

/// How long `env-init` waits for a server that the line before it put in the background.
const START_TIMEOUT: Duration = Duration::from_secs(1);
const START_POLL: Duration = Duration::from_millis(5);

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
    /// Keep the store in this folder, as pubsub.db, and the server's address, in env.yaml
    #[arg(long, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
}

impl DataDir {
    /// The folder, if there is one, and the store's file.
    fn paths(self, cx: &Context) -> Result<(Option<PathBuf>, PathBuf)> {
        let folder = self.data_dir.or_else(|| property(cx, "emulator/pubsub_data_dir").map(PathBuf::from));
        let store = match &folder {
            Some(folder) => folder.join("pubsub.db"),
            None => cx.file_to_serve()?.to_owned(),
        };
        Ok((folder, store))
    }
}

/// The store that keeps the properties is seldom the one that is served, so its failure must not stop the emulator.
fn property(cx: &Context, key: &str) -> Option<String> {
    cx.property(key).ok().flatten().filter(|value| !value.is_empty())
}

/// Where the emulator listens if nothing insists on an address, and the port is free.
fn usual_address(cx: &Context) -> Result<HostPort> {
    const KEY: &str = "emulator/pubsub_host_port";
    let address = property(cx, KEY).map(|text| text.parse()).transpose();
    Ok(address.map_err(|expected| Failure::new(format!("{KEY} is not valid. {expected}.")))?.unwrap_or_default())
}

/// In no order, or port 8000, which web frameworks like, would always be the one to go.
fn spare_ports() -> Vec<u16> {
    let mut ports = Vec::from_iter(SPARE_PORTS);
    fastrand::shuffle(&mut ports);
    ports
}

/// Start a server. Its store is a throw-away one, unless --data-dir or PUBSUB_DB names another
///
/// The other settings of `pubsub serve` are taken from their variables, such as PUBSUB_APPLY and PUBSUB_ALLOW_PUSH_TO.
#[derive(clap::Args)]
struct Start {
    /// Where to listen. There is no authentication [default: 127.0.0.1:8085, or another port if that is taken]
    #[arg(long, value_name = "HOST:PORT")]
    host_port: Option<HostPort>,

    #[command(flatten)]
    place: DataDir,
}

impl Verb for Start {
    const EXAMPLE: &str = "gcloud beta emulators pubsub start --host-port=localhost:8085";

    fn run(self, cx: &Context) -> Result<()> {
        let (folder, store) = self.place.paths(cx)?;
        let mut settings = WithVariables::<Settings>::none_typed().read()?;
        settings.ephemeral |= folder.is_none() && cx.named_store.is_none();
        let record = |address: &HostPort| folder.iter().try_for_each(|folder| env_yaml::write(folder, address));
        let (wanted, spare_ports) = match self.host_port.or(settings.host_port) {
            Some(address) => (address, Vec::new()),
            None => (usual_address(cx)?, spare_ports()),
        };
        // A fixture may read the file as soon as the port opens.
        if wanted.port != 0 && spare_ports.is_empty() {
            record(&wanted)?;
        }
        settings.host_port = Some(wanted.clone());
        let running = Running::start(cx, settings, &store, spare_ports)?;
        record(&HostPort { port: running.port(), ..wanted })?;
        running.announce_and_wait(cx, Some(&store), "[pubsub] INFO: ");
        Ok(())
    }
}

/// Print the command that sets PUBSUB_EMULATOR_HOST
///
/// The address is that of the server that is running or starts within a second, else the one in env.yaml, else the one
/// that `start` would try.
#[derive(clap::Args)]
struct EnvInit {
    #[command(flatten)]
    place: DataDir,
}

impl EnvInit {
    fn address(self, cx: &Context) -> Result<HostPort> {
        let (folder, store) = self.place.paths(cx)?;
        let began = Instant::now();
        while began.elapsed() < START_TIMEOUT {
            if let Some(address) = address_file::read(&store) {
                return Ok(address);
            }
            std::thread::sleep(START_POLL);
        }
        let recorded = folder.map(|folder| env_yaml::read(&folder)).transpose()?.flatten();
        let known = recorded.or(WithVariables::<Settings>::none_typed().read()?.host_port);
        Ok(known.map_or_else(|| usual_address(cx), Ok)?.for_clients())
    }
}

impl Verb for EnvInit {
    const EXAMPLE: &str = "gcloud beta emulators pubsub env-init";

    fn run(self, cx: &Context) -> Result<()> {
        let address = self.address(cx)?.to_string();
        match cx.globals.format {
            Some(_) => cx.printer("config")?.one(|| json!({ env_yaml::KEY: address })),
            None => cx.ui.line(format_args!("export {}={address}", env_yaml::KEY)),
        }
    }
}
