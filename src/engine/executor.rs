//! Runs one of the engine's futures on the calling thread. They need no runtime, and a command starts none.

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

struct Unparker(Thread);

impl Wake for Unparker {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    block_on_for(Duration::MAX, future).expect("the longest duration does not run out")
}

/// `None` if `limit` passes first.
pub fn block_on_for<T>(limit: Duration, future: impl Future<Output = T>) -> Option<T> {
    poll_for(limit, pin!(future))
}

/// It is compiled once for each type of output, and not for each future.
fn poll_for<T>(limit: Duration, mut future: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    let (waker, started) = (Waker::from(Arc::new(Unparker(thread::current()))), Instant::now());
    loop {
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
            return Some(output);
        }
        thread::park_timeout(limit.checked_sub(started.elapsed())?);
    }
}
