//! What topics and subscriptions have in common, so that comparing and changing them is written once.

use prost_types::FieldMask;

use super::{Service, unless};
use crate::broker::{Precompile, subscriptions, topics};
use crate::model::json::Json;
use crate::model::{Code, Kind, Result, pb};

pub trait Resource: Json + Clone + Precompile {
    const KIND: Kind;

    fn name(&self) -> &str;
    fn get(service: &mut dyn Service, name: String) -> Result<Self>;
    fn create(self, service: &mut dyn Service) -> Result<Self>;
    fn update(self, service: &mut dyn Service, update_mask: Option<FieldMask>) -> Result<Self>;

    /// The settings as the service would store them.
    fn with_defaults(self) -> Result<Self>;

    /// Whether an update can change the field at this path of a mask.
    fn is_mutable(_path: &str) -> bool {
        true
    }

    fn find(service: &mut dyn Service, name: &str) -> Result<Option<Self>> {
        unless(Code::NotFound, Self::get(service, name.to_owned()))
    }
}

impl Resource for pb::Topic {
    const KIND: Kind = Kind::Topic;

    fn name(&self) -> &str {
        &self.name
    }

    fn get(service: &mut dyn Service, topic: String) -> Result<Self> {
        service.get_topic(&pb::GetTopicRequest { topic })
    }

    fn create(self, service: &mut dyn Service) -> Result<Self> {
        service.create_topic(self)
    }

    fn update(self, service: &mut dyn Service, update_mask: Option<FieldMask>) -> Result<Self> {
        service.update_topic(pb::UpdateTopicRequest { topic: Some(self), update_mask })
    }

    fn with_defaults(mut self) -> Result<Self> {
        topics::fill_in(&mut self).map(|()| self)
    }
}

impl Resource for pb::Subscription {
    const KIND: Kind = Kind::Subscription;

    fn name(&self) -> &str {
        &self.name
    }

    fn get(service: &mut dyn Service, subscription: String) -> Result<Self> {
        service.get_subscription(&pb::GetSubscriptionRequest { subscription })
    }

    fn create(self, service: &mut dyn Service) -> Result<Self> {
        service.create_subscription(self)
    }

    fn update(self, service: &mut dyn Service, update_mask: Option<FieldMask>) -> Result<Self> {
        service.update_subscription(pb::UpdateSubscriptionRequest { subscription: Some(self), update_mask })
    }

    fn with_defaults(mut self) -> Result<Self> {
        subscriptions::fill_in(&mut self).map(|()| self)
    }

    fn is_mutable(path: &str) -> bool {
        subscriptions::is_mutable(path)
    }
}
