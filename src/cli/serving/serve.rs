use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context as _;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::address_file::AddressFile;
use super::env::PROJECT_VARIABLE;
use super::host_port::HostPort;
use crate::cli::names::PROJECT_PROPERTY;
use crate::cli::prelude::*;
use crate::cli::setup::apply::{self, apply_file};
use crate::cli::{deliver, log, open_files, signals};
use crate::engine::{Engine, TemporaryFolder};
use crate::server::{DEFAULT_PULL_WAIT, Options, Server};

/// Serve the store to client libraries, over gRPC and REST on one port
///
/// Commands keep working on the same file meanwhile, and clients see their effect at once. Push and export
/// subscriptions are delivered. Ctrl-C stops the server.
#[derive(clap::Args, Default)]
pub struct Args {
    /// Where to listen. Port 0 picks a free one. There is no authentication [default: 127.0.0.1:8085]
    #[arg(long, value_name = "HOST:PORT")]
    pub(super) host_port: Option<HostPort>,

    /// Create or update what this set-up file lists, before the port opens. $PUBSUB_PROJECT_ID can name the project
    #[arg(long, value_name = "FILE")]
    pub(super) apply: Option<PathBuf>,

    /// Apply the set-up file even if that drops messages
    #[arg(long, requires = "apply")]
    pub(super) allow_loss: bool,

    /// Use a throw-away store, which any client may empty with POST /reset or stop with POST /shutdown
    #[arg(long, conflicts_with = "db")]
    pub(super) ephemeral: bool,

    /// How long a Pull request waits for a message before it comes back empty [default: 2s]
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    pub(super) pull_wait: Option<Duration>,

    /// Let web pages from this origin call the server, such as http://localhost:3000, or * for all. Repeatable
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    pub(super) cors_origin: Vec<String>,

    /// Also answer requests for this host name, such as pubsub.example.com. Repeatable
    #[arg(long, value_name = "HOST", value_delimiter = ',', value_parser = host)]
    pub(super) allow_host: Vec<String>,

    /// Let callers move the clock even if the server is open to other machines. The default store never allows it
    #[arg(long)]
    pub(super) allow_clock: bool,

    #[command(flatten)]
    pub(super) delivery: deliver::Flags,
}

/// Serves on a free port of loopback.
pub fn start_quietly(cx: &Context, engine: Engine) -> Result<Server> {
    Args { host_port: Some(HostPort { port: 0, ..HostPort::default() }), ..Args::default() }.start(
        cx,
        engine,
        Vec::new(),
    )
}

fn origin(text: &str) -> Result<String, &'static str> {
    let origin = text.strip_suffix('/').unwrap_or(text);
    let is_origin = origin.split_once("://").is_some_and(|(_, host)| !host.is_empty() && !host.contains(['/', '*']));
    (is_origin || origin == "*").then(|| origin.to_owned()).ok_or("Expected SCHEME://HOST[:PORT] or *")
}

/// In the spelling that a browser sends.
fn host(text: &str) -> Result<String, &'static str> {
    let host = url::Host::parse(text).ok().filter(|_| !text.contains('*'));
    host.map(|host| host.to_string()).ok_or("Expected a host name, with no scheme, port or wildcard")
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub serve &\n\
                           pubsub serve --ephemeral --host-port=127.0.0.1:0 --cors-origin=http://localhost:3000";

    fn run(self, cx: &Context) -> Result<()> {
        let store = cx.file_to_serve()?;
        let address_beside = Some(store).filter(|_| !self.ephemeral);
        self.serve(cx, store, address_beside, "")
    }
}

impl Args {
    /// Runs until the server is told to stop. Each line that it prints starts with `prefix`.
    pub(super) fn serve(self, cx: &Context, store: &Path, address_beside: Option<&Path>, prefix: &str) -> Result<()> {
        let mut stop_signals = vec![SIGINT, SIGTERM];
        // A throw-away store has to be deleted when the terminal closes, too.
        stop_signals.extend(self.ephemeral.then(signals::hang_up_unless_ignored).flatten());
        let folder = self.ephemeral.then(TemporaryFolder::for_store).transpose();
        let folder = folder.context("Cannot make a folder for a throw-away store")?;
        let engine = match &folder {
            Some(folder) => Engine::create_throw_away(folder.path().join("pubsub.db"))?,
            None => cx.open_store(store),
        };

        open_files::allow_many();
        let server = self.start(cx, engine, stop_signals)?;
        let bound = server.address();
        if !bound.ip().to_canonical().is_loopback() {
            cx.ui.warning(format_args!("There is no authentication: whoever can reach {bound} controls the store."));
        }
        let address = HostPort::from(bound).for_clients();
        // Serving does not depend on it: `env` then needs --host-port.
        let _address_file = address_beside.and_then(|store| AddressFile::write(store, &address).ok());
        cx.ui.status(format_args!("{prefix}Store: {}", server.engine().path().display()));
        cx.ui.status(format_args!("{prefix}Clients: PUBSUB_EMULATOR_HOST={address}"));
        // Scripts and test containers wait for this line of Google's emulator.
        cx.ui.status(format_args!("{prefix}Server started, listening on {}", address.port));
        server.wait();
        Ok(())
    }

    fn start(self, cx: &Context, engine: Engine, stop_signals: Vec<i32>) -> Result<Server> {
        let store = engine.path();
        if let Some(setup) = &self.apply {
            let mut seeding = cx.on_store(store)?;
            // The set-up belongs in the clients' project. A throw-away store has no configuration to name one.
            let of_clients = std::env::var(PROJECT_VARIABLE).ok().filter(|project| !project.is_empty());
            seeding.globals.project = cx.globals.project.clone().or(of_clients).or(cx.property(PROJECT_PROPERTY)?);
            apply_file(&seeding, setup, apply::Options { dry_run: false, allow_loss: self.allow_loss })?;
            seeding.report_warnings();
        }
        let HostPort { host, port } = self.host_port.unwrap_or_default();
        let pull_wait = self.pull_wait.unwrap_or(DEFAULT_PULL_WAIT);
        let options = Options {
            host,
            port,
            pull_wait,
            cors_origins: self.cors_origin,
            allowed_hosts: self.allow_host,
            allow_clock: self.allow_clock,
            delivery: Some(self.delivery.into_options(store)),
            stop_signals,
        };
        log::never_block();
        Server::start(engine, options)
    }
}
