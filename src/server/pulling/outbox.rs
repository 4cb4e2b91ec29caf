//! Counts the messages that wait in memory for their callers to read them.
//!
//! When callers stop reading, the others' pulls get smaller. They are never held up.

use std::sync::Arc;

use bytes::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const ALLOWANCE_BYTES: usize = 96 << 20;
/// What a response may hold when the allowance is used up.
const SMALL_RESPONSE_BYTES: usize = 128 << 10;

#[derive(Clone)]
pub struct Outbox(Arc<Semaphore>);

/// Room for one response.
pub struct Space {
    bytes: usize,
    share: Option<OwnedSemaphorePermit>,
}

struct Unsent<R, H> {
    response: R,
    _held: H,
}

/// Keeps `held` until the last byte of `response` has gone to the socket, or its caller has left.
pub fn holding<R: AsRef<[u8]> + Send + 'static>(response: R, held: impl Send + 'static) -> Bytes {
    Bytes::from_owner(Unsent { response, _held: held })
}

impl Outbox {
    pub fn new() -> Self {
        Self(Arc::new(Semaphore::new(ALLOWANCE_BYTES)))
    }

    pub fn reserve(&self, wanted: usize) -> Space {
        let bytes = wanted.min(SMALL_RESPONSE_BYTES.max(self.0.available_permits() / 2));
        Space { bytes, share: Arc::clone(&self.0).try_acquire_many_owned(bytes as u32).ok() }
    }
}

impl Space {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// What `response` takes of the space stays taken until it has been sent.
    pub fn fill(self, response: Vec<u8>) -> Bytes {
        let share = self.share.and_then(|mut share| share.split(response.len().min(self.bytes)));
        holding(response, share)
    }
}

impl<R: AsRef<[u8]>, H> AsRef<[u8]> for Unsent<R, H> {
    fn as_ref(&self) -> &[u8] {
        self.response.as_ref()
    }
}
