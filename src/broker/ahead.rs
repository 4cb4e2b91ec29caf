//! Compiles a request's schema or functions before the write lock is taken.
//!
//! The operation checks them again, and then finds them compiled. Whoever runs several operations in one transaction
//! calls this for each of them first, so that no JavaScript runs under the lock.

use prost_types::FieldMask;

use super::{schemas, transforms};
use crate::model::{Result, pb};

pub trait CompileAhead {
    fn compile_ahead(&self) -> Result<()>;
}

impl CompileAhead for pb::Topic {
    fn compile_ahead(&self) -> Result<()> {
        transforms::check(&self.message_transforms)
    }
}

impl CompileAhead for pb::Subscription {
    fn compile_ahead(&self) -> Result<()> {
        transforms::check(&self.message_transforms)
    }
}

impl CompileAhead for pb::UpdateTopicRequest {
    fn compile_ahead(&self) -> Result<()> {
        if_masked(self.topic.as_ref(), self.update_mask.as_ref())
    }
}

impl CompileAhead for pb::UpdateSubscriptionRequest {
    fn compile_ahead(&self) -> Result<()> {
        if_masked(self.subscription.as_ref(), self.update_mask.as_ref())
    }
}

impl CompileAhead for pb::CreateSchemaRequest {
    fn compile_ahead(&self) -> Result<()> {
        schemas::compile(self.schema.as_ref()).map(drop)
    }
}

impl CompileAhead for pb::CommitSchemaRequest {
    fn compile_ahead(&self) -> Result<()> {
        schemas::compile(self.schema.as_ref()).map(drop)
    }
}

fn if_masked(settings: Option<&impl CompileAhead>, mask: Option<&FieldMask>) -> Result<()> {
    let is_masked = mask.is_some_and(|mask| mask.paths.iter().any(|path| path == "message_transforms"));
    settings.filter(|_| is_masked).map_or(Ok(()), CompileAhead::compile_ahead)
}
