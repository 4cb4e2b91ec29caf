//! Lets a long command end in good order when it is told to stop, and passes signals on to a command that it runs.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::exfiltrator::WithOrigin;
use signal_hook::iterator::{Handle, SignalsInfo};
use signal_hook::low_level::emulate_default_handler;

use super::context::Context;
use super::failure::Failure;
use crate::model::locked;

/// How long a waiting command may go without asking whether it was interrupted.
pub const CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// A command that has not ended this long after a signal is stuck, as in a write that nobody reads, and dies of it.
const GRACE: Duration = Duration::from_secs(3);

const MAX_SHEBANG_BYTES: u64 = 256;

/// Shells report death by a signal as this plus the signal's number.
const SIGNALLED: i32 = 128;

pub struct Interrupts {
    state: Arc<Mutex<State>>,
    handle: Handle,
}

#[derive(Default)]
struct State {
    received: Option<i32>,
    child: Option<Pid>,
}

impl Interrupts {
    /// Catches Ctrl-C and SIGTERM for the rest of the process's life. Either also ends the command's waits for messages.
    pub fn catch(cx: &Context) -> io::Result<Self> {
        let stop_waits = cx.api.stopper();
        let mut signals = SignalsInfo::<WithOrigin>::new([SIGINT, SIGTERM])?;
        let interrupts = Self { state: Arc::default(), handle: signals.handle() };
        let state = Arc::clone(&interrupts.state);
        std::thread::Builder::new().spawn(move || {
            for origin in signals.forever() {
                // The terminal has sent its keys to the child as well, and many programs take a second one as "now".
                let is_a_key = origin.process.is_none() && [SIGINT, SIGQUIT].contains(&origin.signal);
                receive(&state, &stop_waits, origin.signal, !is_a_key);
            }
        })?;
        Ok(interrupts)
    }

    pub fn also_catch(&self, signals: &[i32]) -> io::Result<()> {
        signals.iter().try_for_each(|&signal| self.handle.add_signal(signal))
    }

    pub fn received(&self) -> bool {
        locked(&self.state).received.is_some()
    }

    /// Fails silently, with the status that a shell would show, once a signal has come.
    pub fn check(&self) -> Result<(), Failure> {
        locked(&self.state).received.map_or(Ok(()), |signal| Err(Failure::exit((SIGNALLED + signal) as u8)))
    }

    /// Runs `command` to its end, with signals going to it meanwhile. `started` is called once it runs.
    pub fn run(&self, command: &mut Command, started: impl FnOnce(&mut Child)) -> io::Result<ExitStatus> {
        let mut state = locked(&self.state);
        if let Some(signal) = state.received {
            return Ok(ExitStatus::from_raw(signal));
        }
        let mut child = command.spawn()?;
        let pid = Pid::from_child(&child);
        state.child = Some(pid);
        drop(state);

        started(&mut child);
        // Until it is reaped, its ID cannot pass to another process, which would then get our signals.
        _ = waitid(WaitId::Pid(pid), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT);
        locked(&self.state).child = None;
        child.wait()
    }
}

fn receive(state: &Mutex<State>, stop_waits: &dyn Fn(), signal: i32, pass_on: bool) {
    let mut state = locked(state);
    state.received = Some(signal);
    stop_waits();
    if let Some(child) = state.child {
        if let Some(signal) = Signal::from_named_raw(signal).filter(|_| pass_on) {
            _ = kill_process(child, signal);
        }
        return;
    }
    drop(state);
    std::thread::sleep(GRACE);
    _ = emulate_default_handler(signal);
}

/// SIGHUP, unless this process was started to ignore it, as by `nohup`. Asking the system takes unsafe code, but a child
/// inherits the setting. Call it before that signal is caught.
pub fn hang_up_unless_ignored() -> Option<i32> {
    let child =
        Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).stdin(Stdio::null()).stderr(Stdio::null()).status();
    (!child.is_ok_and(|status| status.success())).then_some(SIGHUP)
}

/// The number that a shell would put in `$?`.
pub fn shell_status(status: ExitStatus) -> u8 {
    status.code().or_else(|| Some(SIGNALLED + status.signal()?)).unwrap_or(1) as u8
}

/// A command did not start. The status is the one that a shell gives.
pub fn cannot_start(program: &OsStr, error: &io::Error) -> Failure {
    let status = if error.kind() == ErrorKind::NotFound { 127 } else { 126 };
    let cause = missing_interpreter(program).filter(|_| error.kind() == ErrorKind::NotFound);
    let cause = cause.unwrap_or_else(|| error.to_string());
    Failure::new(format!("Cannot run [{}]: {cause}", program.display())).status(status)
}

/// A script whose interpreter is not found gets the same error from the system as one that does not exist.
fn missing_interpreter(script: &OsStr) -> Option<String> {
    let file =
        File::open(Some(Path::new(script)).filter(|path| path.components().count() > 1 && path.is_file())?).ok()?;
    let first_line = BufReader::new(file.take(MAX_SHEBANG_BYTES)).split(b'\n').next()?.ok()?;
    let interpreter = String::from_utf8_lossy(first_line.strip_prefix(b"#!")?);
    Some(match interpreter.ends_with('\r') {
        true => "Its lines end in CRLF. Save it with LF.".to_owned(),
        false => format!("Its interpreter [{}] is not found.", interpreter.trim()),
    })
}
