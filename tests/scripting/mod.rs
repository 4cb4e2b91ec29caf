//! The commands for scripts: publishing from files, `consume`, `tail`, `redrive`, `apply`, `dump`, `exec` and `backup`.

mod apply;
mod backup;
mod consume;
mod dump;
mod encode;
mod endpoint;
mod exec;
mod history;
mod publish;
mod redrive;
mod reset;
mod search;
mod tail;
mod wait;

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::harness::{Run, Sandbox, suspend, words};

/// A `pubsub` that runs beside the test, with all its streams piped. It is killed if the test fails.
pub struct Running {
    child: Child,
    stdout: BufReader<ChildStdout>,
}

impl Running {
    pub fn start(sandbox: &Sandbox, line: &str) -> Self {
        let mut command = sandbox.command("pubsub");
        command.args(words(line)).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { stdout: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }

    /// It reads no further than the line, so that [`Self::finish`] gets the rest.
    pub fn error_line(&mut self) -> String {
        let mut line = String::new();
        BufReader::with_capacity(1, self.child.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        line
    }

    pub fn suspend(&self) {
        suspend(&self.child);
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits for the end, with standard input still open.
    pub fn finish(mut self) -> Run {
        let stdout = std::io::read_to_string(&mut self.stdout).unwrap();
        let stderr = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        Run { status: self.child.wait().unwrap().code().unwrap_or(-1), stdout, stderr }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn publish_lines(sandbox: &Sandbox, lines: &str) {
    sandbox.write("lines.txt", lines);
    sandbox.pubsub("topics publish orders --lines lines.txt").ok();
}

fn numbers(count: usize) -> String {
    (1..=count).map(|number| format!("{number}\n")).collect()
}

/// The data of all that `billing` has ready.
fn drain(sandbox: &Sandbox) -> String {
    sandbox.pubsub("subscriptions consume billing --until-empty").ok()
}

/// All that a subscription has ready, without what the service stamps on it.
fn drain_json(sandbox: &Sandbox, subscription: &str) -> Vec<Value> {
    let lines = sandbox.pubsub(&format!("subscriptions consume {subscription} --until-empty --jsonl")).ok();
    let unstamped = |line| {
        let mut fields: serde_json::Map<_, _> = serde_json::from_str(line).unwrap();
        fields.retain(|key, _| !["messageId", "publishTime", "deliveryAttempt"].contains(&key.as_str()));
        fields.into()
    };
    lines.lines().map(unstamped).collect()
}
