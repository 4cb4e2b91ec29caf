//! What a running command works with: the API, the project, the clock and the terminal.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context as _, Result, bail};
use etcetera::BaseStrategy;

use super::failure::Failure;
use super::globals::Globals;
use super::properties::{PROJECT_PROPERTY, lookup};
use super::syntax::Invocation;
use super::ui::Ui;
use super::{endpoint_override, identity};
use crate::api::{Api, Endpoint};
use crate::engine::Engine;
use crate::model::time::{is_clock_in_units, parse_time};
use crate::model::{Origin, Time, client};

pub const ENDPOINT_VARIABLE: &str = "PUBSUB_CLI_ENDPOINT";

const NEEDS_THE_FILE: &str = "This command works on the store's file, so it cannot be sent to a server.";

pub struct Context {
    pub api: Api,
    pub ui: Ui,
    pub globals: Globals,
    pub invocation: Invocation,
    /// The store's file, if `--db` or `PUBSUB_DB` chose it.
    pub named_store: Option<PathBuf>,
    /// The store that an endpoint stands in for. It still keeps the configuration.
    bypassed: Engine,
    /// The current project, once it has been looked up.
    pub(super) project: OnceLock<String>,
}

impl Context {
    /// Opens nothing: the store is first touched by the command's first request.
    pub fn new(invocation: Invocation, globals: Globals) -> Result<Self> {
        let from_variable = || std::env::var_os("PUBSUB_DB").filter(|path| !path.is_empty()).map(PathBuf::from);
        let named_store = globals.db.clone().or_else(from_variable);
        let path = named_store.clone().map_or_else(default_store, Ok)?;
        let origin = Origin { is_default_store: named_store.is_none(), ..Origin::default() };
        let bypassed = Engine::open(&path).with_origin(origin);
        let endpoint = match endpoint(&globals)? {
            None if named_store.is_none() => endpoint_override::followed(&invocation, &bypassed)?,
            chosen => chosen,
        };
        let client = client::of_command(&invocation.words.join(" "));
        let api = match endpoint {
            Some(endpoint) => Api::Remote(identity::remote(endpoint, &globals, &bypassed)?),
            None => Api::Local(Engine::open(path).with_origin(origin).for_client(&client)),
        };
        Ok(Self { api, ui: globals.ui(), globals, invocation, named_store, bypassed, project: OnceLock::new() })
    }

    /// For commands that work on the store itself and not through the API.
    pub fn engine(&self) -> Result<&Engine> {
        let hint = || format!("Leave out --endpoint and {ENDPOINT_VARIABLE}, or name the server's file with --db.");
        Ok(self.api.engine().ok_or_else(|| Failure::new(NEEDS_THE_FILE).hint(hint()))?)
    }

    /// The store on this machine, even while requests go to an endpoint.
    pub fn local_store(&self) -> &Engine {
        self.api.engine().unwrap_or(&self.bypassed)
    }

    /// For commands that are about a server of our own, which the variable that names another has no say in.
    pub fn file_to_serve(&self) -> Result<&Path> {
        Ok(if self.globals.endpoint.is_some() { self.engine()? } else { self.local_store() }.path())
    }

    /// A new engine on the store at `path`, which is guarded as the default store if that is how it was chosen.
    pub fn open_store(&self, path: &Path) -> Engine {
        let own = self.local_store();
        Engine::open(path).with_origin(if path == own.path() { own.origin() } else { Origin::default() })
    }

    /// As if `--db` had named the store at `path`.
    pub fn on_store(&self, path: &Path) -> Result<Self> {
        let mut globals = self.globals.clone();
        (globals.db, globals.endpoint) = (Some(path.to_owned()), None);
        Self::new(self.invocation.clone(), globals)
    }

    /// Shows what the store has warned of so far. This also happens when the command ends.
    pub fn report_warnings(&self) {
        for warning in self.api.take_warnings() {
            self.ui.warning(warning);
        }
    }

    /// The store's time.
    pub fn now(&self) -> Result<Time> {
        Ok(self.api.now()?)
    }

    /// Reads the time given to `argument`, in any of gcloud's spellings.
    pub fn time(&self, argument: &str, text: &str) -> Result<Time> {
        if is_clock_in_units(text) {
            self.ui.warning(format_args!("As in gcloud, {text} is a time of day, today. An hour ago is -PT1H."));
        }
        let needs_no_clock = chrono::DateTime::parse_from_rfc3339(text).is_ok();
        let now = if needs_no_clock { Time::system() } else { self.now()? };
        parse_time(text, now).map_err(|error| {
            let failure = Failure::usage(format!("argument {argument}: {}", error.message));
            error.hint.into_iter().fold(failure, Failure::hint).into()
        })
    }

    /// A property such as `core/project`: from its flag, else its variable, else the store.
    pub fn property(&self, key: &str) -> Result<Option<String>> {
        lookup(self.local_store(), key, self.globals.project.clone().filter(|_| key == PROJECT_PROPERTY))
    }

    /// Asks before a step that gcloud asks about, unless questions are switched off, and fails on a no. Returns false
    /// if nobody answered, which gcloud takes as a yes for some steps only.
    pub fn confirm(&self, situation: &str, question: &str) -> Result<bool> {
        let is_on = |value: String| ["1", "true", "on", "yes", "y"].contains(&value.to_lowercase().as_str());
        if self.globals.quiet || self.property("core/disable_prompts")?.is_some_and(is_on) {
            return Ok(true);
        }
        match self.ui.ask(situation, question)? {
            Some(false) => bail!("Aborted by user."),
            answer => Ok(answer.is_some()),
        }
    }
}

/// The server that the flag or its own variable chooses. `--db` on the line overrules the variable.
fn endpoint(globals: &Globals) -> Result<Option<Endpoint>> {
    match (&globals.endpoint, &globals.db, std::env::var_os(ENDPOINT_VARIABLE)) {
        (Some(_), Some(_), _) => bail!(Failure::usage("argument --endpoint: not allowed with argument --db")),
        (None, None, Some(text)) if !text.is_empty() => {
            let refuse = |expected| Failure::usage(format!("{ENDPOINT_VARIABLE} is not valid. {expected}.")).into();
            text.to_string_lossy().parse().map(Some).map_err(refuse)
        }
        (flag, ..) => Ok(flag.clone()),
    }
}

fn default_store() -> Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().context("Name a store with --db or PUBSUB_DB")?;
    Ok(folders.data_dir().join("pubsub/pubsub.db"))
}
