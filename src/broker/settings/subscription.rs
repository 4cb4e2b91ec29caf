//! A subscription's settings.

use std::time::Duration;

use super::bounds::Spelled;
use super::{
    Field, check_deadline, check_duration, check_inference_endpoints, check_labels, check_retention, clear_if_empty,
    exports, if_changed, missing, too_large, too_small, warn_if_stored_only,
};
use crate::broker::selection::Selection;
use crate::broker::{topics, transforms};
use crate::model::pb::push_config::{AuthenticationMethod, Wrapper};
use crate::model::time::{DAY, to_api_duration, try_from_api_duration};
use crate::model::{Delivery, Error, Kind, Name, Result, pb};
use crate::store::Tx;

pub const PUSH_VERSION: &str = "x-goog-version";

const MIN_DEADLINE_SECONDS: i32 = 10;
const EXACTLY_ONCE_DEADLINE_SECONDS: i32 = 60;
const DEFAULT_RETENTION: Duration = Duration::from_hours(7 * 24);
const DEFAULT_TTL: Duration = Duration::from_hours(31 * 24);
const DEFAULT_MIN_BACKOFF: Duration = Duration::from_secs(10);
const MAX_BACKOFF: Duration = Duration::from_mins(10);
const MIN_ATTEMPTS: i32 = 5;
const MAX_ATTEMPTS: i32 = 100;

/// Checks the settings and fills in what the service would. `old` is what they replace.
pub fn complete(tx: &Tx, new: &mut pb::Subscription, old: Option<&pb::Subscription>) -> Result<()> {
    if let Some(old) = old {
        clear_switched_off(new, old);
    }
    fill_in_over(new, old.unwrap_or(&pb::Subscription::default()))?;
    // A dead-letter topic has to exist only when the policy is set.
    let old_policy = old.and_then(|old| old.dead_letter_policy.as_ref());
    if let Some(policy) = if_changed(new.dead_letter_policy.as_ref(), old_policy) {
        topics::require(tx, &policy.dead_letter_topic)?;
    }
    let authentication = |of: &pb::Subscription| of.push_config.clone()?.authentication_method;
    warn_if_stored_only(tx, "Push authentication", authentication(new), old.and_then(authentication));
    transforms::check_settings(tx, &new.message_transforms, old.map(|old| &old.message_transforms))?;
    // The API takes tags at creation and never shows them.
    new.tags.clear();
    Ok(())
}

/// Removes what an update has emptied, and what only made sense with a push endpoint that it has removed.
fn clear_switched_off(new: &mut pb::Subscription, old: &pb::Subscription) {
    clear_if_empty(&mut new.dead_letter_policy);
    clear_if_empty(&mut new.bigquery_config);
    clear_if_empty(&mut new.cloud_storage_config);
    clear_if_empty(&mut new.bigtable_config);
    if let Some((new, old)) = new.push_config.as_mut().zip(old.push_config.as_ref())
        && new.push_endpoint.is_empty()
        && !old.push_endpoint.is_empty()
    {
        new.authentication_method.take_if(|method| Some(&*method) == old.authentication_method.as_ref());
        new.wrapper.take_if(|wrapper| Some(*wrapper) == old.wrapper);
        new.attributes.retain(|key, value| old.attributes.get(key) != Some(value));
    }
}

/// The checks and defaults that depend on nothing in the store, for a new subscription.
pub fn fill_in(new: &mut pb::Subscription) -> Result<()> {
    fill_in_over(new, &pb::Subscription::default())
}

fn fill_in_over(new: &mut pb::Subscription, old: &pb::Subscription) -> Result<()> {
    check_labels(&new.labels)?;
    Selection::of(new)?;
    new.ack_deadline_seconds = match new.ack_deadline_seconds {
        0 if new.enable_exactly_once_delivery => EXACTLY_ONCE_DEADLINE_SECONDS,
        0 => MIN_DEADLINE_SECONDS,
        seconds => check_ack_deadline(seconds).map(|_| seconds)?,
    };
    complete_lifetimes(new)?;
    new.retry_policy.as_mut().map(complete_retry_policy).transpose()?;
    new.dead_letter_policy.as_mut().map(complete_dead_letter_policy).transpose()?;
    complete_push(new.push_config.get_or_insert_default(), old.push_config.as_ref())?;
    check_delivery(new)?;
    exports::complete(new)?;
    check_inference_endpoints(&new.message_transforms, &old.message_transforms)?;

    new.set_state(pb::subscription::State::Active);
    new.topic_message_retention_duration = None;
    new.analytics_hub_subscription_info = None;
    Ok(())
}

/// The range of a subscription's ack deadline, and of a stream's.
pub fn check_ack_deadline(seconds: i32) -> Result<Duration> {
    check_deadline(seconds, MIN_DEADLINE_SECONDS)
}

fn complete_lifetimes(new: &mut pb::Subscription) -> Result<()> {
    let retention = check_retention(*new.message_retention_duration.get_or_insert(to_api_duration(DEFAULT_RETENTION)))?;
    let default_policy = pb::ExpirationPolicy { ttl: Some(to_api_duration(DEFAULT_TTL)) };
    let Some(given) = new.expiration_policy.get_or_insert(default_policy).ttl else { return Ok(()) };
    let ttl = try_from_api_duration(given).filter(|&ttl| ttl >= DAY);
    let ttl = ttl.ok_or_else(|| too_small("expiration duration", Spelled::from(given), Spelled::from(DAY)))?;
    if retention > ttl {
        return Err(Error::invalid(format!(
            "The subscription's message retention duration ({} seconds) cannot be greater than the TTL in the \
             subscription's expiration policy ({} seconds), since messages cannot be retained past subscription \
             expiration.",
            retention.as_secs(),
            ttl.as_secs()
        )));
    }
    Ok(())
}

fn complete_retry_policy(policy: &mut pb::RetryPolicy) -> Result<()> {
    let complete = |what, bound: &mut Option<_>, default| {
        check_duration(what, *bound.get_or_insert(to_api_duration(default)), Duration::ZERO..=MAX_BACKOFF)
    };
    let min = complete("minimum_backoff", &mut policy.minimum_backoff, DEFAULT_MIN_BACKOFF)?;
    let max = complete("maximum_backoff", &mut policy.maximum_backoff, MAX_BACKOFF)?;
    if max < min {
        let (min, max) = (Spelled::from(min), Spelled::from(max));
        return Err(Error::invalid(format!(
            "The specified maximum_backoff {max} cannot be smaller than minimum_backoff {min}."
        )));
    }
    Ok(())
}

fn complete_dead_letter_policy(policy: &mut pb::DeadLetterPolicy) -> Result<()> {
    Name::parse_field("dead_letter_topic", Kind::Topic, &policy.dead_letter_topic)?;
    match policy.max_delivery_attempts {
        0 => policy.max_delivery_attempts = MIN_ATTEMPTS,
        MIN_ATTEMPTS..=MAX_ATTEMPTS => {}
        few @ ..MIN_ATTEMPTS => return Err(too_small("max_delivery_attempts", few, MIN_ATTEMPTS)),
        many => return Err(too_large("max_delivery_attempts", many, MAX_ATTEMPTS)),
    }
    Ok(())
}

/// At most one of push and the exports, and none of them with exactly-once delivery.
fn check_delivery(new: &pb::Subscription) -> Result<()> {
    let kinds = [
        ("PushConfig", "push", Delivery::of(new) == Delivery::Push),
        ("BigQueryConfig", "bigquery", new.bigquery_config.is_some()),
        ("CloudStorageConfig", "cloud storage", new.cloud_storage_config.is_some()),
        ("BigtableConfig", "bigtable", new.bigtable_config.is_some()),
    ];
    let mut chosen = kinds.into_iter().filter(|(.., is_set)| *is_set);
    match (chosen.next(), chosen.next()) {
        (Some((first, ..)), Some((second, ..))) => Err(Error::invalid(format!(
            "Cannot create a subscription with multiple configurations. Only at most one of {first}, {second} can be \
             specified."
        ))),
        (Some((_, kind, _)), None) if new.enable_exactly_once_delivery => Err(Error::invalid(format!(
            "A subscription cannot have {kind} config set with exactly once delivery configured."
        ))),
        _ => Ok(()),
    }
}

fn complete_push(push: &mut pb::PushConfig, old: Option<&pb::PushConfig>) -> Result<()> {
    let endpoint = &push.push_endpoint;
    let is_web_address = |url: url::Url| ["http", "https"].contains(&url.scheme()) && url.has_host();
    if endpoint.is_empty() {
        if push.authentication_method.is_some() || matches!(push.wrapper, Some(Wrapper::NoWrapper(_))) {
            return Err(missing("PushConfig::push_endpoint"));
        }
    } else if !endpoint.contains("://") || !endpoint.parse().is_ok_and(is_web_address) {
        return Err(Error::invalid(format!(
            "Invalid push endpoint given (endpoint={endpoint}). Refer to \
             https://cloud.google.com/pubsub/subscriber#create for more information."
        )));
    }
    let old_method = old.and_then(|old| old.authentication_method.as_ref());
    if let Some(AuthenticationMethod::OidcToken(token)) = if_changed(push.authentication_method.as_ref(), old_method)
        && token.service_account_email.is_empty()
    {
        return Err(missing("PushConfig::oidc_token::service_account_email"));
    }
    match push.attributes.get(PUSH_VERSION).map(String::as_str) {
        Some("v1") => _ = push.attributes.remove(PUSH_VERSION),
        Some("v1beta1" | "v1beta2") | None => {}
        Some(version) => {
            let message = format!("Invalid push endpoint version given in push config (version={version}).");
            return Err(Error::invalid(message));
        }
    }
    Ok(())
}

/// Whether an update may have `path` in its mask.
pub fn is_mutable(path: &str) -> bool {
    matches!(copy(path, &pb::Subscription::default(), &mut pb::Subscription::default()), Field::Copied)
}

pub fn copy(path: &str, from: &pb::Subscription, to: &mut pb::Subscription) -> Field {
    macro_rules! whole {
        ($($field:ident),+) => {
            $(if path == stringify!($field) {
                return Field::copy(&from.$field, &mut to.$field);
            })+
        };
    }
    macro_rules! inside {
        ($message:ident . $field:ident) => {
            Field::copy_inside(from.$message.as_ref(), &mut to.$message, |message| &mut message.$field)
        };
    }
    whole!(labels, ack_deadline_seconds, retain_acked_messages, message_retention_duration, expiration_policy);
    whole!(dead_letter_policy, retry_policy, enable_exactly_once_delivery, message_transforms);
    whole!(push_config, bigquery_config, cloud_storage_config, bigtable_config);
    match path {
        "expiration_policy.ttl" => inside!(expiration_policy.ttl),
        "dead_letter_policy.dead_letter_topic" => inside!(dead_letter_policy.dead_letter_topic),
        "dead_letter_policy.max_delivery_attempts" => inside!(dead_letter_policy.max_delivery_attempts),
        "retry_policy.minimum_backoff" => inside!(retry_policy.minimum_backoff),
        "retry_policy.maximum_backoff" => inside!(retry_policy.maximum_backoff),
        "push_config.push_endpoint" => inside!(push_config.push_endpoint),
        "push_config.attributes" => inside!(push_config.attributes),
        "push_config.oidc_token" => inside!(push_config.authentication_method),
        "push_config.no_wrapper" | "push_config.pubsub_wrapper" => inside!(push_config.wrapper),
        "name" | "topic" | "filter" | "enable_message_ordering" | "detached" | "state" | "tags" => Field::Immutable,
        "topic_message_retention_duration" | "analytics_hub_subscription_info" => Field::Immutable,
        _ => exports::copy(path, from, to),
    }
}
