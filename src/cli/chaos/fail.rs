use std::time::Duration;

use crate::cli::prelude::*;
use crate::model::chaos::{Method, Target};
use crate::model::time::to_api_duration;
use crate::model::{Code, code_named, status_name};

/// Make the next calls of one method fail, or answer late
///
/// A call that fails does nothing. The fault meets commands as well as clients, whether or not `chaos on` was run, and
/// goes when it is used up or with `chaos off`. Faults for the same calls take turns, oldest first.
#[derive(clap::Args)]
pub struct Args {
    /// A method of Google's API, such as Publish, Pull, StreamingPull, Acknowledge or CreateTopic
    #[arg(value_parser = method)]
    method: Method,

    /// ID or full name of what the call is about. For a list, that is the project [default: any]
    resource: Option<String>,

    /// The status to fail with [default: UNAVAILABLE, or with --delay none]
    #[arg(long, value_name = "CODE", value_parser = code)]
    code: Option<Code>,

    /// How many calls
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,

    /// Let this many calls through first
    #[arg(long, value_name = "N", default_value_t = 0)]
    after: u64,

    /// Hold the answer back for this long, up to 10m. Without --code, the call is carried out
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    delay: Option<Duration>,
}

fn method(name: &str) -> Result<Method, String> {
    name.parse::<Method>().map_err(|error| error.message)
}

fn code(name: &str) -> Result<Code, String> {
    code_named(name).map_err(|error| error.message)
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub --db=test.db chaos fail Publish orders --code=UNAVAILABLE --count=2\n\
                           pubsub --db=test.db chaos fail Acknowledge --after=10 --delay=30s";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let Self { method, resource, code, count, after, delay } = self;
        let resource = match (resource, method.target) {
            (None, _) => String::new(),
            (Some(text), Target::Resource(kind)) => cx.name(kind, &text)?,
            (Some(name), _) if name.starts_with("projects/") => name,
            (Some(id), Target::Project) => format!("projects/{id}"),
            (Some(_), Target::AnyResource) => {
                bail!(Failure::usage(format!("argument RESOURCE: {} needs a full name.", method.name)))
            }
        };
        let (method, code) = (method.name.to_owned(), code.map(status_name).unwrap_or_default().to_owned());
        let fault = local::AimedFault { method, resource, code, count, after, delay: delay.map(to_api_duration) };
        printer.message(&cx.api.call(local::AimFaultRequest { fault: Some(fault) })?)
    }
}
