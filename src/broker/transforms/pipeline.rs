//! Runs a batch of messages through a resource's functions, one function after the other.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use prost::Message;

use super::{enabled, udf};
use crate::broker::publish::{MAX_REQUEST_BYTES, check_message};
use crate::broker::settings::too_large;
use crate::javascript::Function;
use crate::model::pb::{MessageTransform, PubsubMessage};
use crate::model::{Error, Result};

pub struct Pipeline(Vec<Arc<Function>>);

#[derive(Debug)]
pub(super) enum Fate {
    Kept(PubsubMessage),
    Dropped,
    Failed(String),
}

/// When a function may leave the rest of a batch undone.
#[derive(Clone, Copy)]
pub(super) enum Until {
    FirstFailure,
    Elapsed(Duration),
}

impl Pipeline {
    /// `None` if the transforms would do nothing. No interpreter starts before the first message.
    pub fn of(transforms: &[MessageTransform]) -> Option<Self> {
        let functions: Vec<_> = enabled(transforms).filter_map(udf).map(Function::of).collect();
        (!functions.is_empty()).then_some(Self(functions))
    }

    /// For a publish, which is all or nothing: each message, or `None` where it was dropped.
    pub fn apply_to_all(&self, messages: Vec<PubsubMessage>) -> Result<Vec<Option<PubsubMessage>>> {
        let count = messages.len();
        let results = self.apply(messages, Until::FirstFailure).into_iter().map(|fate| match fate {
            Fate::Kept(message) => Ok(Some(message)),
            Fate::Dropped => Ok(None),
            Fate::Failed(why) => Err(Error::invalid(format!(
                "Pub/Sub failed to apply a message transformation to one or more messages in the publish request. \
                 Error: {why}"
            ))
            .info("SMT_FAILURE", [("message".to_owned(), why)])),
        });
        let results = results.collect::<Result<Vec<_>>>()?;
        let bytes = results.iter().flatten().map(Message::encoded_len).sum::<usize>();
        if results.len() < count || bytes > MAX_REQUEST_BYTES {
            let shown = format_args!("{bytes} or more");
            return Err(
                too_large("request_size", shown, MAX_REQUEST_BYTES).hint("That is after the topic's transforms.")
            );
        }
        Ok(results)
    }

    /// The fates of the first messages, and at least of the very first. Besides `until`, a function stops when it has
    /// run out of time or memory, or has made more than a request's worth of messages.
    pub(super) fn apply(&self, messages: Vec<PubsubMessage>, until: Until) -> Vec<Fate> {
        let fates = messages.into_iter().map(Fate::Kept).collect();
        self.0.iter().fold(fates, |fates, function| stage(function, fates, until))
    }
}

fn stage(function: &Function, mut fates: Vec<Fate>, until: Until) -> Vec<Fate> {
    let (places, inputs): (Vec<_>, Vec<_>) = (fates.iter_mut().enumerate())
        .filter_map(
            |(place, fate)| if let Fate::Kept(message) = fate { Some((place, std::mem::take(message))) } else { None },
        )
        .unzip();
    let failed = |why| Fate::Failed(format!("Failed to execute JavaScript UDF: `{}`. {why}", function.name()));
    let (started, mut done, mut bytes) = (Instant::now(), 0, 0);
    function.call_each(inputs, |outcome| {
        let fate = match outcome {
            Ok(Some(message)) => {
                bytes += message.encoded_len();
                let checked = check_message(&(&message).into());
                checked.map_or_else(|error| failed(error.message), |()| Fate::Kept(message))
            }
            Ok(None) => Fate::Dropped,
            Err(failure) => failed(failure.why),
        };
        let stops = match until {
            Until::FirstFailure => matches!(fate, Fate::Failed(_)),
            Until::Elapsed(budget) => started.elapsed() > budget,
        };
        fates[places[done]] = fate;
        done += 1;
        if stops || bytes > MAX_REQUEST_BYTES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    fates.truncate(places.get(done).copied().unwrap_or(fates.len()));
    fates
}
