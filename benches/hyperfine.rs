//! Times whole processes with hyperfine, and counts what they use with GNU time and strace where those are installed.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::report::Figure;
use crate::store::scratch_folder;

pub const PUBSUB: &str = env!("CARGO_BIN_EXE_pubsub");

#[derive(Debug, Clone, Copy)]
pub struct Timing {
    /// The median.
    pub wall: Figure,
    /// The mean, user and system together.
    pub cpu: Figure,
}

/// A command line, which is split into words but not run by a shell.
pub struct Job {
    line: String,
    prepare: Option<String>,
    runs: u32,
}

impl Job {
    pub fn new(line: impl Into<String>) -> Self {
        Self { line: line.into(), prepare: None, runs: 200 }
    }

    pub fn pubsub(store: &Path, arguments: &str) -> Self {
        Self::new(format!("{} --db={} {arguments}", quoted(PUBSUB.as_ref()), quoted(store)))
    }

    pub fn pubsub_at(port: u16, arguments: &str) -> Self {
        Self::new(format!("{} --endpoint=127.0.0.1:{port} {arguments}", quoted(PUBSUB.as_ref())))
    }

    /// Runs `other` before each run, untimed.
    pub fn after(self, other: Self) -> Self {
        Self { prepare: Some(other.line), ..self }
    }

    pub fn runs(self, runs: u32) -> Self {
        Self { runs, ..self }
    }

    pub fn time(&self) -> Result<Timing> {
        let folder = scratch_folder()?;
        let export = folder.path().join("times.json");
        let mut hyperfine = clean("hyperfine");
        hyperfine.args(["-N", "--style=none", "--output=pipe", "--export-json"]).arg(&export);
        hyperfine.args([format!("--runs={}", self.runs), format!("--warmup={}", self.runs.div_ceil(20))]);
        hyperfine.args(self.prepare.iter().map(|prepare| format!("--prepare={prepare}")));
        let output = hyperfine.arg(&self.line).output().context("hyperfine must be installed")?;
        ensure!(output.status.success(), "{}: {}", self.line, String::from_utf8_lossy(&output.stderr));

        let result = serde_json::from_slice::<Value>(&fs::read(export)?)?["results"][0].take();
        let seconds = |key: &str| result[key].as_f64().map(Duration::from_secs_f64).context("hyperfine's export");
        Ok(Timing { wall: Figure::Time(seconds("median")?), cpu: Figure::Time(seconds("user")? + seconds("system")?) })
    }

    pub fn run(&self) -> Result<()> {
        self.under(&[]).map(drop)
    }

    pub fn peak_memory(&self) -> Option<Figure> {
        let kibibytes: u64 = self.under(&["time", "-f", "%M"]).ok()?.lines().last()?.parse().ok()?;
        Some(Figure::Bytes(kibibytes * 1024))
    }

    pub fn fsyncs(&self) -> Option<Figure> {
        let trace = self.under(&["strace", "-f", "-e", "trace=fsync,fdatasync"]).ok()?;
        Some(Figure::Count(trace.matches("sync(").count() as u64))
    }

    /// Runs once, through `wrapper`, and returns standard error.
    fn under(&self, wrapper: &[&str]) -> Result<String> {
        self.prepare.iter().try_for_each(|prepare| Self::new(prepare).run())?;
        let mut words =
            wrapper.iter().map(ToString::to_string).chain(shlex::split(&self.line).context("a stray quote")?);
        let output = clean(&words.next().unwrap_or_default()).args(words).stdout(Stdio::null()).output()?;
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        ensure!(output.status.success(), "{}: {stderr}", self.line);
        Ok(stderr)
    }
}

/// A command that the user's settings cannot steer, and whose loader does not search cargo's folders.
pub fn clean(program: &str) -> Command {
    let mut command = Command::new(program);
    for variable in ["PUBSUB_DB", "PUBSUB_CLI_ENDPOINT", "LD_LIBRARY_PATH"] {
        command.env_remove(variable);
    }
    command.env("CLOUDSDK_CORE_PROJECT", "local").stdin(Stdio::null());
    command
}

pub fn quoted(path: &Path) -> String {
    shlex::try_quote(&path.to_string_lossy()).expect("a path has no NUL").into_owned()
}
