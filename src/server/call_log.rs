//! Logs the calls that fail, at a bounded rate, and keeps the latest of all calls for `ListCalls`.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::api::Rpc;
use crate::engine::Engine;
use crate::model::{Code, Error, Time, abridged, local, locked, without_quotations};

const MAX_LINES: u32 = 20;
const PER: Duration = Duration::from_secs(1);
const MAX_NAME_BYTES: usize = 400;
/// A console makes these calls each time it lists the calls, so they are left out unless they fail.
const UNLISTED: [&str; 3] =
    [local::ListCallsRequest::PATH, local::GetClockRequest::PATH, local::ListProjectsRequest::PATH];

pub struct CallLog(Mutex<Rate>);

struct Rate {
    since: Instant,
    lines: u32,
    skipped: u64,
}

/// What a request asks for, as far as that has been read.
pub struct CallSummary {
    started: Instant,
    /// The method's gRPC path.
    method: Option<&'static str>,
    resource: String,
}

impl CallSummary {
    pub fn now() -> Self {
        Self { started: Instant::now(), method: None, resource: String::new() }
    }

    pub fn set_method(&mut self, grpc_path: &'static str) {
        self.method = Some(grpc_path);
    }

    pub fn set_resource(&mut self, name: &str) {
        self.resource = abridged(name.to_owned(), MAX_NAME_BYTES);
    }
}

impl CallLog {
    pub fn new() -> Self {
        Self(Mutex::new(Rate { since: Instant::now(), lines: 0, skipped: 0 }))
    }

    /// `engine` is the caller's clone. A success that is no RPC, such as a health check, is left out.
    pub fn add(&self, engine: &Engine, summary: CallSummary, path: &str, failure: Option<&Error>) {
        let method = match summary.method {
            None if failure.is_none() => return,
            Some(path) if failure.is_none() && UNLISTED.contains(&path) => return,
            Some(path) => path.rsplit('/').next().unwrap_or(path).to_owned(),
            None => abridged(path.to_owned(), MAX_NAME_BYTES),
        };
        let call = local::Call {
            time: Some(Time::system().into()),
            duration: summary.started.elapsed().try_into().ok(),
            client: engine.client().to_owned(),
            status: failure.map_or("OK", Error::status_name).to_owned(),
            error: failure.map(|error| describe(&method, error)).unwrap_or_default(),
            resource: summary.resource,
            method,
        };
        let is_verbose = tracing::enabled!(tracing::Level::INFO);
        match failure {
            None => tracing::info!("{}", line(&call)),
            Some(error) => {
                if let Some(skipped) = if is_verbose { Some(0) } else { self.admit() } {
                    report(engine, line(&call), error, &call.resource, skipped);
                }
            }
        }
        engine.remember_call(call);
    }

    /// If another line may be logged now, how many have been left out before it.
    fn admit(&self) -> Option<u64> {
        let mut rate = locked(&self.0);
        if rate.since.elapsed() >= PER {
            (rate.since, rate.lines) = (Instant::now(), 0);
        }
        if rate.lines == MAX_LINES {
            rate.skipped += 1;
            return None;
        }
        rate.lines += 1;
        Some(std::mem::take(&mut rate.skipped))
    }
}

/// An error about a request that carries messages may quote one.
fn describe(method: &str, error: &Error) -> String {
    let has_messages =
        ["Publish", "ValidateMessage", "TestMessageTransforms"].iter().any(|name| method.ends_with(name));
    if has_messages && error.code == Code::InvalidArgument {
        let start = without_quotations(error.message.split([':', '(']).next().unwrap_or_default());
        if start == error.message {
            return start;
        }
        return format!("{start}.. Only the caller got the rest, which may quote a message.");
    }
    [Some(&error.message), error.hint.as_ref()].into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ")
}

fn line(local::Call { method, resource, client, status, error, .. }: &local::Call) -> String {
    let parts = [method, resource, "from", client].into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>();
    format!("{}: {status}{}{error}", parts.join(" "), if error.is_empty() { "" } else { ": " }).replace('\n', " ")
}

/// Looking for a hint reads the store, so the answer does not wait for it.
fn report(engine: &Engine, mut line: String, error: &Error, resource: &str, skipped: u64) {
    let (engine, error, resource) = (engine.detached(), error.clone(), resource.to_owned());
    tokio::spawn(async move {
        line.extend(engine.look_elsewhere(resource, error).await.map(|hint| format!(" {hint}")));
        line.extend((skipped > 0).then(|| format!(" ({skipped} failed calls before this one are not shown.)")));
        tracing::warn!("{line}");
    });
}
