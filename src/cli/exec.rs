//! `exec`: runs a command in a world where Pub/Sub is this program and nothing else.

use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::Context as _;
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2};

use super::context::ENDPOINT_VARIABLE;
use super::prelude::*;
use super::serving::client_variables::{PROJECT_VARIABLE, address_variables};
use super::serving::serve;
use super::signals::{self, Interrupts};
use super::{chaos, open_files, shell};
use crate::engine::{Engine, TemporaryFolder};

/// A port that nothing listens on, so a client fails at once and without looking up a name.
const NOWHERE: &str = "127.0.0.1:1";

/// Where gcloud, Terraform, Spring and the Ruby and Rust clients look before the default credentials.
const CREDENTIAL_VARIABLES: [&str; 17] = [
    "CLOUDSDK_AUTH_ACCESS_TOKEN",
    "CLOUDSDK_AUTH_ACCESS_TOKEN_FILE",
    "CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE",
    "GCLOUD_KEYFILE_JSON",
    "GOOGLE_APPLICATION_CREDENTIALS_JSON",
    "GOOGLE_CLOUD_CREDENTIALS",
    "GOOGLE_CLOUD_CREDENTIALS_JSON",
    "GOOGLE_CLOUD_KEYFILE",
    "GOOGLE_CLOUD_KEYFILE_JSON",
    "GOOGLE_CREDENTIALS",
    "GOOGLE_OAUTH_ACCESS_TOKEN",
    "PUBSUB_CREDENTIALS",
    "PUBSUB_CREDENTIALS_JSON",
    "PUBSUB_KEYFILE",
    "PUBSUB_KEYFILE_JSON",
    "SPRING_CLOUD_GCP_CREDENTIALS_ENCODED_KEY",
    "SPRING_CLOUD_GCP_CREDENTIALS_LOCATION",
];

/// Run a command with a throw-away store, and with this program as `gcloud`
///
/// The command finds `gcloud` and `pubsub` first on its PATH. Both use a new, empty store that is deleted afterwards,
/// unless --db names one. Nothing in it reaches Cloud Pub/Sub by accident: gcloud's configuration folder is an empty
/// one, the endpoint variables of gcloud and the client libraries point nowhere, and a library that ignores them finds
/// no credentials. Signals go to the command, and its exit status is ours.
#[derive(clap::Args)]
pub struct Args {
    /// Also serve the store on a free port, and point client libraries and the real gcloud at that
    #[arg(long)]
    serve: bool,

    /// Inject faults, as after `chaos on`. Without a SEED, one is chosen and printed
    #[arg(long, value_name = "SEED", num_args = 0..=1, require_equals = true, default_missing_value = "random")]
    chaos: Option<chaos::Seed>,

    /// The command and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub exec -- sh -c 'gcloud pubsub topics create orders'";

    fn run(self, cx: &Context) -> Result<()> {
        let interrupts = Interrupts::catch(cx)?;
        interrupts.also_catch(&[SIGQUIT, SIGUSR1, SIGUSR2])?;
        let folder = TemporaryFolder::for_store().context("Cannot make a temporary folder")?;

        let (program, arguments) = self.command.split_first().expect("clap requires a command");
        let mut command = Command::new(program);
        // An inherited PUBSUB_DB is the user's everyday store, which a script under test must not touch.
        let store = cx.globals.db.as_ref().map_or_else(|| Ok(folder.path().join("pubsub.db")), std::path::absolute)?;
        isolate(command.args(arguments), folder.path(), &store, cx)?;
        let engine = if cx.globals.db.is_some() { Engine::open(&store) } else { Engine::create_throw_away(&store)? };
        let server = self.serve.then(|| serve::start_quietly(cx, engine.clone())).transpose()?;
        self.chaos.map(|seed| chaos::start(&engine, seed)).transpose()?;
        let seed = if self.serve || self.chaos.is_some() { chaos::seed_of(&engine)? } else { None };
        chaos::announce(cx, "", seed);
        // Without a server the store is closed again, so that between two commands it is one file.
        drop(engine);
        let address = server.as_ref().map(|server| server.address().to_string());
        command.envs(address_variables(address.as_deref().unwrap_or(NOWHERE)));
        if self.serve {
            command.env(PROJECT_VARIABLE, cx.on_store(&store)?.project()?);
        }
        // Only once the command runs, so that it inherits the caller's limit, and under `nohup` ignores SIGHUP.
        let status = interrupts.run(&mut command, |_| {
            _ = interrupts.also_catch(&[SIGHUP]);
            open_files::allow_many();
        });
        match signals::shell_status(status.map_err(|error| signals::cannot_start(program, &error))?) {
            0 => Ok(()),
            status => {
                seed.inspect(|&seed| cx.ui.hint(format_args!("To meet the same faults again: {}", with_seed(seed))));
                bail!(Failure::exit(status))
            }
        }
    }
}

/// The line that started this process, with `--chaos=SEED`.
fn with_seed(seed: u64) -> String {
    let typed = Vec::from_iter(env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()));
    let (own, command) = typed.split_at(typed.iter().position(|word| word == "--").unwrap_or(typed.len()));
    let chaos = format!("--chaos={seed}");
    let words = own.iter().filter(|word| word.split('=').next() != Some("--chaos")).chain([&chaos]).chain(command);
    words.fold("pubsub".to_owned(), |line, word| line + " " + &shell::quote(word))
}

/// Gives the command its store, its `gcloud` and its gcloud configuration, all in `folder`.
fn isolate(command: &mut Command, folder: &Path, store: &Path, cx: &Context) -> Result<()> {
    let (bin, config) = (folder.join("bin"), folder.join("gcloud"));
    fs::create_dir(&bin)?;
    fs::create_dir(&config)?;
    let this_program = env::current_exe()?;
    for name in ["gcloud", "pubsub"] {
        symlink(&this_program, bin.join(name))?;
    }
    let inherited = env::var_os("PATH").filter(|path| !path.is_empty()).unwrap_or_else(|| "/usr/bin:/bin".into());
    let path = env::join_paths([bin].into_iter().chain(env::split_paths(&inherited)));

    command.env("PATH", path.context("The temporary folder cannot be put on PATH")?);
    command.env("PUBSUB_DB", store).env("CLOUDSDK_CONFIG", config).env_remove(ENDPOINT_VARIABLE);
    // With this variable unset, a client would look in the home folder and then ask a metadata server. With a file
    // that does not exist, it fails at once.
    command.env("GOOGLE_APPLICATION_CREDENTIALS", folder.join("no-credentials-under-pubsub-exec.json"));
    for variable in CREDENTIAL_VARIABLES {
        command.env_remove(variable);
    }
    command.envs(cx.globals.project.iter().map(|project| ("CLOUDSDK_CORE_PROJECT", project)));
    Ok(())
}
