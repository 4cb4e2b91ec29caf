use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context as _;
use signal_hook::consts::{SIGINT, SIGTERM};

use super::address_file::AddressFile;
use super::client_variables::PROJECT_VARIABLE;
use super::host_port::HostPort;
use super::seed;
use super::variables::WithVariables;
use crate::cli::prelude::*;
use crate::cli::properties::PROJECT_PROPERTY;
use crate::cli::setup::apply::{self, apply_file};
use crate::cli::ui::{Ui, Verbosity};
use crate::cli::{chaos, deliver, log, open_files, signals};
use crate::delivery::AllowedHost;
use crate::engine::{Engine, TemporaryFolder};
use crate::server::{DEFAULT_PULL_WAIT, Options, Server};

/// Serve the store to client libraries, over gRPC and REST on one port
///
/// Commands keep working on the same file meanwhile, and clients see their effect at once. Push and export
/// subscriptions are delivered, and the web console is at /console/. Ctrl-C stops the server. Variables such as
/// PUBSUB_PROJECT1=PROJECT,TOPIC:SUBSCRIPTION create topics and subscriptions before the port opens.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    settings: WithVariables<Settings>,
}

// A flag here has a variable too, which also holds for the emulator command and for `exec --serve`.
#[derive(clap::Args)]
pub(super) struct Settings {
    /// Where to listen. Port 0 picks a free one. There is no authentication [default: 127.0.0.1:8085]
    #[arg(long, value_name = "HOST:PORT")]
    pub host_port: Option<HostPort>,

    /// Also listen on this port of the same address. Repeatable
    #[arg(long, value_name = "PORT", value_delimiter = ',', value_parser = clap::value_parser!(u16).range(1..))]
    extra_port: Vec<u16>,

    /// Create or update what this set-up file lists, before the port opens. $PUBSUB_PROJECT_ID can name the project
    #[arg(long, value_name = "FILE")]
    apply: Option<PathBuf>,

    /// Apply the set-up file even if that drops messages
    #[arg(long)]
    allow_loss: bool,

    /// Use a throw-away store, which any client may empty with POST /reset or stop with POST /shutdown
    #[arg(long)]
    pub ephemeral: bool,

    /// How long a Pull request waits for a message before it comes back empty [default: 2s]
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    pull_wait: Option<Duration>,

    /// Let web pages from this origin call the server, such as http://localhost:3000, or * for all. Repeatable
    #[arg(long, value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    cors_origin: Vec<String>,

    /// Also answer requests for this host name, such as pubsub.example.com. Repeatable
    #[arg(long, value_name = "HOST", value_delimiter = ',', value_parser = host)]
    allow_host: Vec<String>,

    /// Inject faults, as after `chaos on`. A reset keeps them, and so does a named store. SEED may be `random`
    #[arg(long, value_name = "SEED", num_args = 0..=1, require_equals = true, default_missing_value = "random")]
    chaos: Option<chaos::Seed>,

    /// Let callers move the clock or change chaos even if the server is open to other machines. The default store never allows it
    #[arg(long)]
    allow_clock: bool,

    #[command(flatten)]
    delivery: deliver::Flags,

    /// Also push to private networks, such as other containers. Public and link-local addresses stay closed
    #[arg(long)]
    allow_private_push: bool,
}

/// Serves on a free port of loopback.
pub fn start_quietly(cx: &Context, engine: Engine) -> Result<Server> {
    let host_port = Some(HostPort { port: 0, ..HostPort::default() });
    let settings = Settings { host_port, extra_port: Vec::new(), ..WithVariables::none_typed().read()? };
    settings.start(cx, engine, Options::default())
}

fn project_of_clients(cx: &Context) -> Result<Option<String>> {
    let from_variable = std::env::var(PROJECT_VARIABLE).ok().filter(|project| !project.is_empty());
    cx.globals
        .project
        .clone()
        .or(from_variable)
        .map_or_else(|| cx.property(PROJECT_PROPERTY), |project| Ok(Some(project)))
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
        let settings = self.settings.read()?;
        if settings.ephemeral && cx.globals.db.is_some() {
            let conflict = Failure::usage("argument --ephemeral: At most one of --ephemeral | --db can be specified.");
            bail!(conflict.hint("To keep the store, add --no-ephemeral, which also overrules PUBSUB_EPHEMERAL."));
        }
        let address_beside = Some(store).filter(|_| !settings.ephemeral);
        Running::start(cx, settings, store, Vec::new())?.announce_and_wait(cx, address_beside, "");
        Ok(())
    }
}

/// A server that stops on a signal.
pub(super) struct Running {
    server: Server,
    /// Holds a throw-away store. It is dropped after the server.
    _folder: Option<TemporaryFolder>,
}

impl Running {
    /// `spare_ports` are tried in turn if the port is taken.
    pub fn start(cx: &Context, settings: Settings, store: &Path, spare_ports: Vec<u16>) -> Result<Self> {
        let mut stop_signals = vec![SIGINT, SIGTERM];
        // A throw-away store has to be deleted when the terminal closes, too.
        stop_signals.extend(settings.ephemeral.then(signals::hang_up_unless_ignored).flatten());
        let folder = settings.ephemeral.then(TemporaryFolder::for_store).transpose();
        let folder = folder.context("Cannot make a folder for a throw-away store")?;
        let engine = match &folder {
            Some(folder) => Engine::create_throw_away(folder.path().join("pubsub.db"))?,
            None => cx.open_store(store),
        };
        open_files::allow_many();
        let server = settings.start(cx, engine, Options { stop_signals, spare_ports, ..Options::default() })?;
        Ok(Self { server, _folder: folder })
    }

    pub fn port(&self) -> u16 {
        self.server.address().port()
    }

    /// Returns when the server is told to stop. Each line that it prints starts with `prefix`.
    pub fn announce_and_wait(self, cx: &Context, address_beside: Option<&Path>, prefix: &str) {
        let bound = self.server.address();
        if !bound.ip().to_canonical().is_loopback() {
            cx.ui.warning(format_args!("There is no authentication: whoever can reach {bound} controls the store."));
        }
        let address = HostPort::from(bound).for_clients();
        // Serving does not depend on it: `env` then needs --host-port.
        let _address_file = address_beside.and_then(|store| AddressFile::write(store, &address).ok());
        cx.ui.status(format_args!("{prefix}Store: {}", self.server.engine().path().display()));
        chaos::announce(cx, prefix, chaos::seed_of(self.server.engine()).unwrap_or_default());
        cx.ui.status(format_args!("{prefix}Clients: PUBSUB_EMULATOR_HOST={address}"));
        cx.ui.status(format_args!("{prefix}Console: http://{address}/console/"));
        // Scripts and test containers wait for this line of Google's emulator.
        cx.ui.status(format_args!("{prefix}Server started, listening on {}", address.port));
        self.server.wait();
    }
}

impl Settings {
    /// `rest` has the options that are not settings.
    fn start(self, cx: &Context, engine: Engine, rest: Options) -> Result<Server> {
        self.chaos.map(|seed| chaos::start(&engine, seed)).transpose()?;
        let store = engine.path();
        if let Some(setup) = &self.apply {
            self.apply(cx, store, setup)?;
        }
        seed::create_missing(cx, store)?;
        let HostPort { host, port } = self.host_port.unwrap_or_default();
        let mut delivery = self.delivery.into_options(store);
        delivery.allowed_hosts.extend(self.allow_private_push.then_some(AllowedHost::Private));
        let options = Options {
            host,
            port,
            extra_ports: self.extra_port,
            pull_wait: self.pull_wait.unwrap_or(DEFAULT_PULL_WAIT),
            cors_origins: self.cors_origin,
            allowed_hosts: self.allow_host,
            allow_clock: self.allow_clock,
            delivery: Some(delivery),
            // A throw-away server must start even if the user's own store, which keeps the setting, cannot be read.
            project: project_of_clients(cx).unwrap_or_default(),
            ..rest
        };
        log::never_block();
        Server::start(engine, options)
    }

    fn apply(&self, cx: &Context, store: &Path, setup: &Path) -> Result<()> {
        let mut seeding = cx.on_store(store)?;
        // The set-up belongs in the clients' project. A throw-away store has no configuration to name one.
        seeding.globals.project = project_of_clients(cx)?;
        if cx.invocation.is_gcloud() {
            // Test containers would take a line about a topic named `job-started` for the ready line.
            seeding.ui = Ui::new(Verbosity::default(), false);
        }
        let applied = apply_file(&seeding, setup, apply::Options { dry_run: false, allow_loss: self.allow_loss });
        seeding.report_warnings();
        let has_flags = cx.invocation.command() == ["serve"];
        applied.map(drop).map_err(|error| match format!("{error:#}").split_once("add --allow-loss") {
            Some((cause, rest)) if !has_flags => anyhow::anyhow!("{cause}set PUBSUB_ALLOW_LOSS=true{rest}"),
            _ => error,
        })
    }
}
