//! Starts our server and Google's emulator on loopback, and stops them when they are dropped.

use std::ffi::OsStr;
use std::fs;
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rustix::process::{Pid, Signal, kill_process_group};

use crate::hyperfine::{Job, PUBSUB, clean, quoted};
use crate::report::Figure;

pub const INTEROP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/interop");
const START_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Server {
    pub port: u16,
    pub ready_after: Duration,
    child: Child,
}

impl Server {
    pub fn ours(store: &Path) -> Result<Self> {
        Self::serve(&["--db".as_ref(), store.as_os_str()])
    }

    pub fn throw_away() -> Result<Self> {
        Self::serve(&["--ephemeral".as_ref()])
    }

    fn serve(flags: &[&OsStr]) -> Result<Self> {
        let port = free_port()?;
        let started =
            Self::start(clean(PUBSUB).arg("serve").args(flags).arg(format!("--host-port=127.0.0.1:{port}")), port)?;
        started.ok_or_else(|| anyhow::anyhow!("pubsub serve did not start"))
    }

    /// `None` where it is not installed.
    pub fn emulator() -> Result<Option<Self>> {
        let port = free_port()?;
        Self::start(clean(&format!("{INTEROP}/real-emulator")).arg(port.to_string()), port)
    }

    fn start(command: &mut Command, port: u16) -> Result<Option<Self>> {
        let started = Instant::now();
        let child = command.process_group(0).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let mut server = Self { port, ready_after: Duration::ZERO, child };
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            if server.child.try_wait()?.is_some() {
                return Ok(None);
            }
            ensure!(started.elapsed() < START_TIMEOUT, "nothing listens on port {port}");
            std::thread::sleep(Duration::from_micros(200));
        }
        server.ready_after = started.elapsed();
        Ok(Some(server))
    }

    /// The most that it has held so far. Linux only.
    pub fn peak_memory(&self) -> Option<Figure> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(Figure::Bytes(kibibytes * 1024))
    }

    /// Its share of one core over the next few seconds. Linux only.
    pub fn load(&self) -> Option<Figure> {
        let busy = || {
            let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).ok()?.flatten();
            let nanos = |text: String| text.split(' ').next()?.parse::<u64>().ok();
            Some(
                threads
                    .filter_map(|thread| nanos(fs::read_to_string(thread.path().join("schedstat")).ok()?))
                    .sum::<u64>(),
            )
        };
        let (before, span) = (busy()?, Duration::from_secs(3));
        std::thread::sleep(span);
        Some(Figure::Percent(100.0 * busy()?.saturating_sub(before) as f64 / span.as_nanos() as f64))
    }

    /// The real gcloud's command against this server, where gcloud is installed.
    pub fn gcloud(&self, arguments: &str) -> Option<Job> {
        let found = clean(&format!("{INTEROP}/find-sdk")).output().ok().filter(|found| found.status.success())?;
        let sdk = quoted(String::from_utf8_lossy(&found.stdout).trim_end().as_ref());
        let wrapper = quoted(format!("{INTEROP}/real-gcloud").as_ref());
        Some(Job::new(format!("env GCLOUD_SDK={sdk} {wrapper} {} pubsub {arguments}", self.port)).runs(5))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // The emulator's launcher is a script, so the signal goes to its whole group.
        _ = kill_process_group(Pid::from_child(&self.child), Signal::TERM);
        _ = self.child.wait();
    }
}

fn free_port() -> Result<u16> {
    Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?.port())
}
