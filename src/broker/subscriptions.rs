//! Creating, changing, listing, detaching and deleting subscriptions.

use prost_types::FieldMask;

use super::backlog::Backlog;
use super::paging::Page;
pub use super::settings::subscription::{fill_in, is_mutable};
use super::{chaos, failures, retention, settings, topics};
pub use crate::model::Delivery;
use crate::model::time::from_api_duration;
use crate::model::{Error, Kind, Name, Result, Time, pb, short_id};
use crate::store::subscriptions::{self, Subscription};
use crate::store::{self, NameRange, OPEN, SeqSet, Tx, backlog, header, held, history, log, marks, policies, receipts};

/// The most in one project, and the most on one topic.
const QUOTA: usize = 10_000;

/// [`create`] with its warning. `apply` warns only at its end, as it may yet give the dead-letter topic a subscription.
pub fn on_create(tx: &mut Tx, settings: pb::Subscription) -> Result<pb::Subscription> {
    let created = create(tx, settings)?;
    warn_of_lost_letters(tx, &created.name).map(|()| created)
}

pub fn on_update(tx: &mut Tx, request: pb::UpdateSubscriptionRequest) -> Result<pb::Subscription> {
    let sets_policy =
        request.update_mask.iter().flat_map(|mask| &mask.paths).any(|path| path.starts_with("dead_letter_policy"));
    let updated = update(tx, request)?;
    if sets_policy {
        warn_of_lost_letters(tx, &updated.name)?;
    }
    Ok(updated)
}

/// Warns if nothing would keep the subscription's dead letters.
pub(super) fn warn_of_lost_letters(tx: &Tx, name: &str) -> Result<()> {
    let Some(policy) = settings(tx, name)?.dead_letter_policy else { return Ok(()) };
    if let Some(topic) = store::topics::find(tx, &policy.dead_letter_topic)?
        && topic.window_start.is_none()
        && !store::topics::has_holder_below(tx, topic.id, OPEN)?
    {
        let id = short_id(&topic.settings.name);
        tx.warn(format!("The dead-letter topic {id} has no subscription or retention, so its letters will be lost."));
    }
    Ok(())
}

pub fn create(tx: &mut Tx, mut settings: pb::Subscription) -> Result<pb::Subscription> {
    let id = header::new_holder_id(tx)?;
    if settings.name.is_empty() {
        settings.name = settings::invented_name(Kind::Subscription, Name::parse(Kind::Topic, &settings.topic)?, id);
    }
    let siblings = Kind::Subscription.name(Name::parse(Kind::Subscription, &settings.name)?.project, "");
    settings.detached = false;
    settings::subscription::complete(tx, &mut settings, None)?;
    let topic = topics::require(tx, &settings.topic)?;
    if subscriptions::find(tx, &settings.name)?.is_some() {
        return Err(Error::already_exists(&settings.name));
    }
    let in_project = || subscriptions::count(tx, NameRange::under(&siblings));
    settings::check_quota("subscriptions per project", QUOTA, id, in_project)?;
    settings::check_quota("subscriptions per topic", QUOTA, id, || subscriptions::count_attached(tx, topic.id))?;

    let (floor, expires_at) = (log::end(tx, &topic)?, expiry_from_now(tx, &settings));
    if settings.retain_acked_messages {
        held::replace(tx, id, &SeqSet::starting_at(floor))?;
    }
    let subscription = Subscription {
        id,
        topic,
        floor,
        expires_at,
        serial: 0,
        replayed_below: 0,
        joined_at: floor,
        failure: None,
        settings,
    };
    Backlog::of(tx, &subscription).replace(&SeqSet::starting_at(floor))?;
    subscriptions::save(tx, &subscription)?;
    chaos::after_subscribing(tx, &subscription.settings.name)?;
    let is_push = Delivery::of(&subscription.settings) == Delivery::Push;
    Ok(if is_push { with_push_version(show(subscription)) } else { show(subscription) })
}

pub fn get(tx: &mut Tx, request: &pb::GetSubscriptionRequest) -> Result<pb::Subscription> {
    require(tx, &request.subscription).map(show)
}

pub fn update(tx: &mut Tx, request: pb::UpdateSubscriptionRequest) -> Result<pb::Subscription> {
    let wanted = request.subscription.unwrap_or_default();
    let mut subscription = require(tx, &wanted.name)?;
    let (old, mut new) = (&subscription.settings, subscription.settings.clone());
    let copy = |path: &str| settings::subscription::copy(path, &wanted, &mut new);
    settings::apply_mask("Subscription", request.update_mask, copy)?;
    settings::subscription::complete(tx, &mut new, Some(old))?;

    let retention = |of: &pb::Subscription| (of.message_retention_duration, of.retain_acked_messages);
    if retention(&new) != retention(old) {
        retention::pin_subscription(tx, &subscription)?;
        match (old.retain_acked_messages, new.retain_acked_messages) {
            (false, true) => held::replace(tx, subscription.id, &backlog::unacked(tx, subscription.id)?)?,
            (true, false) => held::clear(tx, subscription.id)?,
            _ => {}
        }
        tx.note_release(subscription.topic.id);
    }
    subscription.failure.take_if(|_| !failures::same_destination(old, &new));
    subscription.expires_at = expiry_from_now(tx, &new);
    subscription.settings = new;
    subscriptions::save(tx, &subscription)?;
    // Like the service's, this reply leaves out that the subscription is detached.
    Ok(pb::Subscription { detached: false, ..with_push_version(show(subscription)) })
}

pub fn modify_push_config(tx: &mut Tx, request: pb::ModifyPushConfigRequest) -> Result<()> {
    let pb::ModifyPushConfigRequest { subscription: name, push_config } = request;
    let subscription = Some(pb::Subscription { name, push_config, ..Default::default() });
    let update_mask = Some(FieldMask { paths: vec!["push_config".to_owned()] });
    update(tx, pb::UpdateSubscriptionRequest { subscription, update_mask }).map(drop)
}

pub fn detach(tx: &mut Tx, request: pb::DetachSubscriptionRequest) -> Result<pb::DetachSubscriptionResponse> {
    let mut subscription = require_attached(tx, &request.subscription)?;
    drop_messages(tx, &subscription)?;
    subscription.settings.detached = true;
    subscriptions::save(tx, &Subscription { floor: OPEN, failure: None, ..subscription })?;
    Ok(pb::DetachSubscriptionResponse {})
}

pub fn delete(tx: &mut Tx, request: pb::DeleteSubscriptionRequest) -> Result<()> {
    remove(tx, &require(tx, &request.subscription)?)
}

pub fn list(tx: &mut Tx, request: &pb::ListSubscriptionsRequest) -> Result<pb::ListSubscriptionsResponse> {
    let page = Page::in_project(Kind::Subscription, &request.project, request.page_size, &request.page_token)?;
    let found = subscriptions::list(tx, page.names())?.into_iter().map(show);
    let (subscriptions, next_page_token) = page.finish(found, |subscription| &subscription.name);
    Ok(pb::ListSubscriptionsResponse { subscriptions, next_page_token })
}

/// A successful push or export counts as activity.
pub fn restart_expiry(tx: &Tx, name: &str) -> Result<()> {
    let subscription = require(tx, name)?;
    subscriptions::set_expiry(tx, &subscription, expiry_from_now(tx, &subscription.settings))
}

pub(super) fn remove(tx: &Tx, subscription: &Subscription) -> Result<()> {
    drop_messages(tx, subscription)?;
    history::clear(tx, history::Resource::Subscription(subscription.id))?;
    policies::delete(tx, &subscription.settings.name)?;
    subscriptions::remove(tx, subscription)
}

fn drop_messages(tx: &Tx, subscription: &Subscription) -> Result<()> {
    tx.note_release(subscription.topic.id);
    Backlog::of(tx, subscription).replace(&SeqSet::default())?;
    held::clear(tx, subscription.id)?;
    marks::clear(tx, subscription.id)?;
    chaos::forget(tx, subscription)?;
    receipts::clear(tx, subscription.id)
}

/// The settings as they are stored, without what [`get`] adds.
pub fn settings(tx: &Tx, name: &str) -> Result<pb::Subscription> {
    require(tx, name).map(|subscription| subscription.settings)
}

pub(super) fn require(tx: &Tx, name: &str) -> Result<Subscription> {
    Name::parse(Kind::Subscription, name)?;
    subscriptions::find(tx, name)?.ok_or_else(|| Error::not_found(name))
}

pub(super) fn require_attached(tx: &Tx, name: &str) -> Result<Subscription> {
    let subscription = require(tx, name)?;
    if subscription.settings.detached {
        return Err(Error::precondition("This method is not supported on detached subscriptions."));
    }
    Ok(subscription)
}

pub(super) fn require_delivering(tx: &Tx, name: &str, delivery: Delivery) -> Result<Subscription> {
    let subscription = require_attached(tx, name)?;
    if Delivery::of(&subscription.settings) != delivery {
        return Err(Error::precondition("This method is not supported for this subscription type."));
    }
    Ok(subscription)
}

pub(super) fn expiry_from_now(tx: &Tx, settings: &pb::Subscription) -> Option<Time> {
    settings.expiration_policy.and_then(|policy| policy.ttl).map(|ttl| tx.now() + from_api_duration(ttl))
}

/// Whether an ordering key has only one message out at a time, rather than one batch.
pub(super) fn leases_one_per_key(settings: &pb::Subscription) -> bool {
    settings.enable_exactly_once_delivery || Delivery::of(settings) == Delivery::Push
}

/// The settings, with the fields that come from the topic and from a failure.
fn show(Subscription { topic, failure, mut settings, .. }: Subscription) -> pb::Subscription {
    failures::show(&mut settings, failure.as_ref());
    let topic_message_retention_duration = topic.settings.message_retention_duration;
    pb::Subscription { topic: topics::shown_name(&topic), topic_message_retention_duration, ..settings }
}

/// The service shows this attribute in some replies, and never in a get or a list.
fn with_push_version(mut shown: pb::Subscription) -> pb::Subscription {
    let attributes = &mut shown.push_config.get_or_insert_default().attributes;
    attributes.entry(settings::subscription::PUSH_VERSION.to_owned()).or_insert_with(|| "v1".to_owned());
    shown
}

/// Whether a delivery with this number, if it fails, brings its message closer to being a dead letter.
pub fn counts_attempt(settings: &pb::Subscription, attempt: i32) -> bool {
    settings.dead_letter_policy.as_ref().is_some_and(|policy| attempt <= policy.max_delivery_attempts)
}
