//! The faults that meet a call as a whole.

use std::time::Duration;

use super::dice::Dice;
use super::{entry, has, record, setting};
use crate::broker::history::Resource;
use crate::model::chaos::{Fault, Method, Target};
use crate::model::local::AimedFault;
use crate::model::time::{describe_duration, from_api_duration};
use crate::model::{Code, Error, Kind, Name, Result, Via, code_named, project_id, status_name};
use crate::store::{self, Span, Tx, chaos as rows};

/// A call, as far as chaos cares.
pub struct Request {
    pub method: Method,
    pub resource: String,
    /// One of our own methods does the work of `method`. Only aimed faults meet it, as no client library retries it.
    pub is_ours: bool,
}

#[derive(Default)]
pub struct Verdict {
    /// The call is to do nothing, and answer with this.
    pub failure: Option<Error>,
    /// How long its answer is held back.
    pub delay: Duration,
}

impl Request {
    fn dice(&self, tx: &Tx, kind: Fault) -> Option<Dice> {
        let is_from_a_library = !self.is_ours && tx.origin.via != Via::File;
        Dice::of(tx, kind, &self.resource).filter(|_| is_from_a_library).map(|dice| dice.about(self.method.name))
    }

    /// Google's libraries retry these by default. A stream has its own kind, and a bad name its own error.
    fn is_retried(&self) -> bool {
        let is_valid = match self.method.target {
            Target::Resource(Kind::Schema) | Target::AnyResource => false,
            Target::Resource(kind) => Name::parse(kind, &self.resource).is_ok(),
            Target::Project => !self.method.name.contains("Schema") && project_id(&self.resource).is_ok(),
        };
        is_valid && self.method != Method::STREAMING_PULL
    }

    /// Only a topic or subscription that exists has a history.
    fn record(&self, tx: &Tx, kind: Fault, touched: &[Span], what: &str) -> Result<()> {
        let resource = match store::topics::find(tx, &self.resource)? {
            Some(topic) => Some(Resource::Topic(topic.id)),
            None => store::subscriptions::find(tx, &self.resource)?.map(|found| Resource::Subscription(found.id)),
        };
        record(tx, kind, resource, touched, entry(tx, &format!("{} {what}", self.method.name)))
    }

    fn fail(&self, tx: &Tx, kind: Fault, code: Code) -> Result<Error> {
        self.record(tx, kind, &[], &format!("failed with {}", status_name(code)))?;
        Ok(Error::new(code, format!("Chaos ({kind}) made this call fail. It did nothing.")))
    }
}

/// Is asked once for each call, ahead of its first operation. What it writes is kept even if the call fails.
pub fn before_call(tx: &Tx, request: &Request) -> Result<Verdict> {
    if let Some(fault) = take_aimed(tx, request)? {
        let delay = fault.delay.map(from_api_duration).unwrap_or_default();
        if fault.code.is_empty() {
            request.record(tx, Fault::Aimed, &[], &format!("answered {} late", describe_duration(delay)))?;
            return Ok(Verdict { failure: None, delay });
        }
        return Ok(Verdict { failure: Some(request.fail(tx, Fault::Aimed, code_named(&fault.code)?)?), delay });
    }
    let Some(dice) = request.dice(tx, Fault::Errors).filter(|_| request.is_retried()) else {
        return Ok(Verdict::default());
    };
    let number = rows::add(tx, &request.resource, request.method.name, 1)?;
    // Libraries retry more codes than these over gRPC, but do not know them again in an HTTP status.
    let is_internal = request.method == Method::PUBLISH && dice.about("code").roll(number, 0..2) == 0;
    let code = if is_internal { Code::Internal } else { Code::Unavailable };
    let failure = dice.picks_call(number).then(|| request.fail(tx, Fault::Errors, code)).transpose()?;
    Ok(Verdict { failure, ..Verdict::default() })
}

/// Counts the call against the oldest aimed fault that matches it, and returns that unless it lets this one through.
fn take_aimed(tx: &Tx, request: &Request) -> Result<Option<AimedFault>> {
    let all = if has(tx, Fault::Aimed) { rows::aimed(tx)? } else { Vec::new() };
    let matches = |(_, fault): &&(u64, AimedFault)| {
        fault.method == request.method.name && (fault.resource.is_empty() || fault.resource == request.resource)
    };
    let Some((id, fault)) = all.iter().find(matches) else { return Ok(None) };
    match (fault.after, fault.count) {
        (after @ 1.., _) => rows::save_aimed(tx, Some(*id), &AimedFault { after: after - 1, ..fault.clone() })?,
        (0, count @ 2..) => rows::save_aimed(tx, Some(*id), &AimedFault { count: count - 1, ..fault.clone() })?,
        _ => rows::remove_aimed(tx, *id).and_then(|()| setting::set_aimed(tx, all.len() > 1))?,
    }
    Ok((fault.after == 0).then(|| fault.clone()))
}

/// What a publish that has stored `seqs` is to answer, if not their IDs.
pub fn after_publish(tx: &Tx, request: &Request, seqs: Span) -> Result<Option<Error>> {
    let kind = Fault::LostReply;
    let Some(dice) = request.dice(tx, kind) else { return Ok(None) };
    if !dice.picks_call(rows::add(tx, &request.resource, kind.name(), 1)?) {
        return Ok(None);
    }
    request.record(tx, kind, &[seqs], "stored this and answered UNAVAILABLE")?;
    Ok(Some(Error::new(Code::Unavailable, format!("Chaos ({kind}) lost the answer. The messages were stored."))))
}
