//! Hides the type of an operation's answer, so that what runs operations is compiled once and not once for each.

use std::any::Any;

use crate::broker::Tx;
use crate::model::Result;

pub(super) type Erased = Box<dyn Any + Send>;
pub(super) type ErasedOperation = Box<dyn FnMut(&mut Tx) -> Result<Erased> + Send>;

pub(super) fn erase<T: Send + 'static>(outcome: Result<T>) -> Result<Erased> {
    outcome.map(|answer| Box::new(answer) as Erased)
}

pub(super) fn restore<T: 'static>(outcome: Result<Erased>) -> Result<T> {
    outcome.map(|answer| *answer.downcast().expect("an answer is restored to the type that it had"))
}
