//! A server in a process of its own.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::fixture::Client;
use crate::harness::{Sandbox, suspend, words};

pub struct Process {
    child: Child,
    /// What it printed up to its ready line.
    pub log: String,
    pub address: SocketAddr,
}

impl Process {
    /// `pubsub serve` on the sandbox's store, and on a free port unless `flags` name another.
    pub fn serve(sandbox: &Sandbox, flags: &str) -> Self {
        Self::start(sandbox.command("pubsub").args(["serve", "--host-port=127.0.0.1:0"]).args(words(flags)))
    }

    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (mut stderr, mut log) = (BufReader::new(child.stderr.as_mut().unwrap()), String::new());
        while !log.contains("Server started, listening on") {
            assert_ne!(stderr.read_line(&mut log).unwrap(), 0, "{log}");
        }
        let address = value_after(&log, "PUBSUB_EMULATOR_HOST=").parse().unwrap();
        Self { child, log, address }
    }

    pub fn client(&self) -> Client {
        Client::of(self.address)
    }

    pub fn store(&self) -> &str {
        value_after(&self.log, "Store: ")
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn while_stopped(&self, action: impl FnOnce()) {
        suspend(&self.child);
        action();
        self.signal(Signal::CONT);
    }

    /// Gives the exit status, unless the signal killed it.
    pub fn stop(self, signal: Signal) -> Option<i32> {
        self.signal(signal);
        self.wait()
    }

    /// The next line of its log. It reads no further.
    pub fn next_line(&mut self) -> String {
        let mut line = String::new();
        BufReader::with_capacity(1, self.child.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
        line
    }

    /// Stops it, and gives the rest of its log.
    pub fn finish(mut self) -> String {
        self.signal(Signal::TERM);
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }

    pub fn wait(mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::TERM);
            self.signal(Signal::CONT);
            _ = self.child.wait();
        }
    }
}

fn value_after<'a>(log: &'a str, label: &str) -> &'a str {
    log.lines().find_map(|line| Some(line.split_once(label)?.1)).unwrap()
}
