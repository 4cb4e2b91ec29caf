//! Compiles a request's schema or functions before the write lock is taken.
//!
//! The operation checks them again, and then finds them compiled. Whoever runs several operations in one transaction
//! calls this for each of them first, so that no JavaScript runs under the lock.

use prost_types::FieldMask;

use super::{schemas, transforms};
use crate::model::{Result, pb};

pub enum Source<'a> {
    Transforms(&'a [pb::MessageTransform]),
    Schema(Option<&'a pb::Schema>),
}

pub trait Precompile {
    fn source(&self) -> Source<'_>;

    /// Whether there is anything to compile, which can take long.
    fn has_code(&self) -> bool {
        !matches!(self.source(), Source::Transforms([]))
    }

    fn precompile(&self) -> Result<()> {
        match self.source() {
            Source::Transforms(listed) => transforms::check(listed),
            Source::Schema(schema) => schemas::compile(schema).map(drop),
        }
    }
}

impl Precompile for pb::Topic {
    fn source(&self) -> Source<'_> {
        Source::Transforms(&self.message_transforms)
    }
}

impl Precompile for pb::Subscription {
    fn source(&self) -> Source<'_> {
        Source::Transforms(&self.message_transforms)
    }
}

impl Precompile for pb::UpdateTopicRequest {
    fn source(&self) -> Source<'_> {
        if_masked(self.topic.as_ref(), self.update_mask.as_ref())
    }
}

impl Precompile for pb::UpdateSubscriptionRequest {
    fn source(&self) -> Source<'_> {
        if_masked(self.subscription.as_ref(), self.update_mask.as_ref())
    }
}

impl Precompile for pb::CreateSchemaRequest {
    fn source(&self) -> Source<'_> {
        Source::Schema(self.schema.as_ref())
    }
}

impl Precompile for pb::CommitSchemaRequest {
    fn source(&self) -> Source<'_> {
        Source::Schema(self.schema.as_ref())
    }
}

fn if_masked<'a>(settings: Option<&'a impl Precompile>, mask: Option<&FieldMask>) -> Source<'a> {
    let is_masked = mask.is_some_and(|mask| mask.paths.iter().any(|path| path == "message_transforms"));
    settings.filter(|_| is_masked).map_or(Source::Transforms(&[]), Precompile::source)
}
