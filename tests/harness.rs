//! Runs the real binary as a user would, but with nothing of the user's: a new folder and store, an empty environment,
//! UTC, the project `demo` and a frozen clock.

use std::ffi::OsStr;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use tempfile::TempDir;

use crate::server::process::Process;

/// With this variable set, the commands of a [`Sandbox::new`] reach its store only through a server.
pub const THROUGH_AN_ENDPOINT: &str = "PUBSUB_TEST_THROUGH_AN_ENDPOINT";

/// Where the clock of [`Sandbox::new`] stands.
pub const START: &str = "2030-01-01T00:00:00Z";

pub struct Sandbox {
    server: Option<Process>,
    home: TempDir,
}

impl Sandbox {
    /// An empty store whose clock is frozen at [`START`].
    pub fn new() -> Self {
        let mut sandbox = Self::without_a_store();
        sandbox.server = env::var_os(THROUGH_AN_ENDPOINT).map(|_| Process::serve(&sandbox, ""));
        sandbox.pubsub("clock freeze").ok();
        sandbox.pubsub(&format!("clock set {START}")).ok();
        sandbox
    }

    /// Like [`Self::new`], with the topic `orders` and its subscription `billing`.
    pub fn with_billing() -> Self {
        let sandbox = Self::new();
        sandbox.pubsub("topics create orders").ok();
        sandbox.pubsub("subscriptions create billing --topic=orders").ok();
        sandbox
    }

    /// The store's file does not exist yet, so its clock will be the system's.
    pub fn without_a_store() -> Self {
        let home = tempfile::tempdir().unwrap();
        for folder in ["bin", "work"] {
            fs::create_dir(home.path().join(folder)).unwrap();
        }
        for name in ["pubsub", "gcloud"] {
            symlink(env!("CARGO_BIN_EXE_pubsub"), home.path().join("bin").join(name)).unwrap();
        }
        Self { server: None, home }
    }

    pub fn store(&self) -> PathBuf {
        self.in_home("store.db")
    }

    pub fn in_home(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// A path in the folder where commands run.
    pub fn path(&self, name: &str) -> PathBuf {
        self.in_home("work").join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// Any program, in the sandbox's environment. `pubsub` and `gcloud` are always our own links.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        stop_ignoring_hang_ups();
        let bin = self.in_home("bin");
        let ours = Some(bin.join(program.as_ref())).filter(|link| link.is_symlink());
        let inherited = env::var_os("PATH").unwrap_or_default();
        let mut command = Command::new(ours.as_ref().map_or(program.as_ref(), |link| link.as_os_str()));
        command
            .current_dir(self.path(""))
            .stdin(Stdio::null())
            .env_clear()
            .env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&inherited))).unwrap())
            .env("HOME", self.home.path())
            .env("PUBSUB_DB", self.store())
            .envs([("LANG", "C.UTF-8"), ("TZ", "UTC"), ("CLOUDSDK_CORE_PROJECT", "demo")]);
        if let Some(server) = &self.server {
            command.env("PUBSUB_CLI_ENDPOINT", server.address.to_string()).env("PUBSUB_DB", self.in_home("unused.db"));
        }
        command
    }

    /// Runs `pubsub` with `line`, which is split into words as a shell would, but not expanded.
    pub fn pubsub(&self, line: &str) -> Run {
        Run::of(self.command("pubsub").args(words(line)))
    }

    pub fn gcloud(&self, line: &str) -> Run {
        Run::of(self.command("gcloud").args(words(line)))
    }

    /// Runs a bash script, unless the `gcloud` that it would find is not ours.
    pub fn bash(&self, script: &str) -> Run {
        let guard =
            r#"[ "$(command -v gcloud)" -ef "$HOME/bin/pubsub" ] || { echo 'gcloud is not our link' >&2; exit 99; }"#;
        Run::of(self.command("bash").arg("-c").arg(format!("{guard}\n{script}")))
    }
}

/// Waits for another thread or process to bring something about.
#[track_caller]
pub fn eventually(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_mins(1), "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// As Ctrl-Z does. It returns once the process has stopped.
pub fn suspend(child: &Child) {
    kill_process(Pid::from_child(child), Signal::STOP).unwrap();
    waitid(WaitId::Pid(Pid::from_child(child)), WaitIdOptions::STOPPED).unwrap();
}

/// Letters and digits in no pattern, which take their full size in the store.
pub fn noise(length: usize) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(length as u64);
    std::iter::repeat_with(|| random.alphanumeric() as u8).take(length).collect()
}

pub fn words(line: &str) -> Vec<String> {
    shlex::split(line).expect("the quotes are balanced")
}

/// What a finished command left. A signal shows as status -1.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Asserts success, and returns standard output.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{self:#?}");
        self.stdout
    }

    /// Asserts the exit status, that standard error has `text`, and that standard output is empty.
    #[track_caller]
    pub fn fails(self, status: i32, text: &str) {
        assert!(self.status == status && self.stderr.contains(text), "wanted {status} and {text:?}: {self:#?}");
        assert_eq!(self.stdout, "");
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        Self { status: output.status.code().unwrap_or(-1), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

#[test]
fn commands_reach_the_file_unless_they_are_to_go_through_a_server() {
    let backup = Sandbox::new().pubsub("backup copy.db");
    assert_eq!(backup.stderr.contains("cannot be sent to a server"), env::var_os(THROUGH_AN_ENDPOINT).is_some());
}

/// Tests that run under `nohup` would pass an ignored SIGHUP on to their children. A handler is not inherited.
fn stop_ignoring_hang_ups() {
    static DONE: std::sync::Once = std::sync::Once::new();
    DONE.call_once(|| _ = signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap());
}
