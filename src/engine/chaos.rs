//! How a call meets the faults of chaos that are about calls.
//!
//! Its first operation asks, in its own transaction. So the answer is the store's present one in every process, and
//! with chaos off a call has nothing more to do.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::Engine;
use crate::broker::Tx;
use crate::broker::chaos::{self, Request, Verdict};
use crate::model::chaos::Method;
use crate::model::{Result, locked};

pub(super) struct Exposure {
    pub request: Request,
    /// `None` until the call's first operation.
    verdict: Mutex<Option<Verdict>>,
}

impl Exposure {
    pub fn has_asked(&self) -> bool {
        locked(&self.verdict).is_some()
    }

    /// Fails each operation of a call that is to fail.
    pub fn check(&self, tx: &Tx) -> Result<()> {
        let mut verdict = locked(&self.verdict);
        if verdict.is_none() {
            *verdict = Some(if chaos::is_on(tx) { chaos::before_call(tx, &self.request)? } else { Verdict::default() });
        }
        verdict.as_ref().and_then(|verdict| verdict.failure.clone()).map_or(Ok(()), Err)
    }
}

impl Engine {
    /// A clone for one call of `method`, whose outcome has to go through [`Self::conclude`].
    #[must_use]
    pub fn for_method(&self, method: Method, resource: &str) -> Self {
        self.exposed(Request { method, resource: resource.to_owned(), is_ours: false })
    }

    /// The same for one of our own methods that does the work of `method`.
    #[must_use]
    pub fn in_place_of(&self, method: Method, resource: &str) -> Self {
        self.exposed(Request { method, resource: resource.to_owned(), is_ours: true })
    }

    fn exposed(&self, request: Request) -> Self {
        Self { call: Arc::new(self.call.exposed(Exposure { request, verdict: Mutex::default() })), ..self.clone() }
    }

    /// Holds a call's first answer back for as long as an aimed fault says.
    pub async fn conclude<T>(&self, outcome: T) -> T {
        let take = |exposure: &Exposure| Some(std::mem::take(&mut locked(&exposure.verdict).as_mut()?.delay));
        if let Some(delay) = self.call.exposure.as_ref().and_then(take).filter(|&delay| delay > Duration::ZERO) {
            self.pause(delay).await;
        }
        outcome
    }
}
