//! What topics and subscriptions have in common, so that comparing and writing them is written once.

use std::sync::LazyLock;

use prost_types::FieldMask;
use serde_json::{Map, Value};

use super::shape::Shape;
use crate::api::{Rpc, Session};
use crate::broker::{Precompile, subscriptions, topics};
use crate::model::{Code, Kind, Result, json, pb};

/// The settings are also the request that creates the resource.
pub trait Resource: Rpc<Response = Self> + Precompile {
    const KIND: Kind;

    fn shape() -> &'static Shape;
    fn name(&self) -> &str;
    fn get(session: &mut Session, name: String) -> Result<Self>;
    fn update(self, update_mask: Option<FieldMask>) -> impl Rpc;

    /// The settings as the service would store them.
    fn with_defaults(self) -> Result<Self>;

    /// Whether an update can change the field at this path of a mask.
    fn is_mutable(_path: &str) -> bool {
        true
    }

    fn find(session: &mut Session, name: &str) -> Result<Option<Self>> {
        unless(Code::NotFound, Self::get(session, name.to_owned()))
    }

    /// The fields that a person can set, as one would write them.
    fn fields(&self) -> Map<String, Value> {
        if let Value::Object(fields) = Self::shape().write(json::to_value(self)) { fields } else { Map::new() }
    }
}

/// Takes a failure with `code` for an answer.
pub fn unless<T>(code: Code, outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.code == code => Ok(None),
        outcome => outcome.map(Some),
    }
}

impl Resource for pb::Topic {
    const KIND: Kind = Kind::Topic;

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| Shape::of::<pb::Topic>([]));
        &SHAPE
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn get(session: &mut Session, topic: String) -> Result<Self> {
        session.call(pb::GetTopicRequest { topic })
    }

    fn update(self, update_mask: Option<FieldMask>) -> impl Rpc {
        pb::UpdateTopicRequest { topic: Some(self), update_mask }
    }

    fn with_defaults(mut self) -> Result<Self> {
        topics::fill_in(&mut self).map(|()| self)
    }
}

impl Resource for pb::Subscription {
    const KIND: Kind = Kind::Subscription;

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| Shape::of::<pb::Subscription>([]));
        &SHAPE
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn get(session: &mut Session, subscription: String) -> Result<Self> {
        session.call(pb::GetSubscriptionRequest { subscription })
    }

    fn update(self, update_mask: Option<FieldMask>) -> impl Rpc {
        pb::UpdateSubscriptionRequest { subscription: Some(self), update_mask }
    }

    fn with_defaults(mut self) -> Result<Self> {
        subscriptions::fill_in(&mut self).map(|()| self)
    }

    fn is_mutable(path: &str) -> bool {
        subscriptions::is_mutable(path)
    }
}
