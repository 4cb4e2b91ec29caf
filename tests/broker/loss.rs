//! What a change of settings counts as dropped.

use std::time::Duration;

use pubsub::broker::{Tx, loss, subscriptions, topics};
use pubsub::model::{Result, pb, short_id};

use super::service::*;

const HOUR: i64 = 3600;

fn retaining_acked() -> pb::Subscription {
    pb::Subscription { retain_acked_messages: true, ..Default::default() }
}

fn topic_retention(retention: Option<prost_types::Duration>) -> pb::UpdateTopicRequest {
    let topic = Some(pb::Topic { name: topic("orders"), message_retention_duration: retention, ..Default::default() });
    pb::UpdateTopicRequest { topic, update_mask: mask(&["message_retention_duration"]) }
}

fn update(path: &str, settings: pb::Subscription) -> pb::UpdateSubscriptionRequest {
    let subscription = Some(pb::Subscription { name: subscription("billing"), ..settings });
    pb::UpdateSubscriptionRequest { subscription, update_mask: mask(&[path]) }
}

fn own_retention(span: i64) -> pb::UpdateSubscriptionRequest {
    let settings = pb::Subscription { message_retention_duration: seconds(span), ..Default::default() };
    update("message_retention_duration", settings)
}

/// Publishes two messages, and a third three hours later.
fn fill(service: &Service) {
    let marked = pb::PubsubMessage { attributes: [("mark".into(), String::new())].into(), ..message("b") };
    service.publish([message("a"), marked]).unwrap();
    service.advance(Duration::from_hours(3));
    service.publish([message("c")]).unwrap();
}

/// The total, then what each resource would lose.
fn loss_of<R: Clone, T>(service: &Service, operation: fn(&mut Tx, R) -> Result<T>, request: R) -> String {
    let change = |tx: &mut Tx| operation(tx, request.clone()).map(drop);
    let loss = service.engine.dry_run(|tx| loss::of(tx, &[&topic("orders")], &[], change)).unwrap();
    let parts = loss.by_resource.iter().map(|(name, count)| format!(" {}={count}", short_id(name)));
    format!("{}{}", loss.messages, parts.collect::<String>())
}

#[test]
fn a_lower_retention_loses_only_what_is_older_and_passes_the_filter() {
    let service = Service::with(Default::default());
    fill(&service);
    assert_eq!(loss_of(&service, subscriptions::update, own_retention(4 * HOUR)), "0");
    assert_eq!(loss_of(&service, subscriptions::update, own_retention(HOUR)), "2 billing=2");

    let service = Service::with(pb::Subscription { filter: "attributes:mark".into(), ..Default::default() });
    fill(&service);
    assert_eq!(loss_of(&service, subscriptions::update, own_retention(HOUR)), "1 billing=1");
}

#[test]
fn a_topic_takes_with_it_what_its_retention_kept_in_backlogs_and_each_message_counts_once() {
    let service = Service::with(pb::Subscription { message_retention_duration: seconds(HOUR), ..Default::default() });
    service.call(topic_retention(seconds(24 * HOUR))).unwrap();
    fill(&service);
    assert_eq!(loss_of(&service, topics::update, topic_retention(None)), "3 billing=2 orders=3");
    assert_eq!(loss_of(&service, topics::update, topic_retention(seconds(2 * HOUR))), "2 billing=2 orders=2");
    assert_eq!(loss_of(&service, topics::update, topic_retention(seconds(48 * HOUR))), "0");
    assert_eq!(loss_of(&service, subscriptions::update, own_retention(600)), "0");
}

#[test]
fn acked_messages_are_lost_unless_the_topic_still_has_them() {
    for (retention, lost) in [(None, "3 billing=3"), (seconds(24 * HOUR), "0")] {
        let service = Service::with(retaining_acked());
        service.call(topic_retention(retention)).unwrap();
        fill(&service);
        let stop_retaining = update("retain_acked_messages", Default::default());
        assert_eq!(loss_of(&service, subscriptions::update, stop_retaining.clone()), "0");
        service.drain("billing");
        assert_eq!(loss_of(&service, subscriptions::update, stop_retaining), lost);
    }
}

#[test]
fn detaching_or_deleting_loses_ready_leased_and_retained_messages() {
    let service = Service::with(retaining_acked());
    fill(&service);
    service.ack("billing", ack_ids(&service.pull("billing", 2).unwrap()[..1])).unwrap();
    let subscription = subscription("billing");
    assert_eq!(
        loss_of(&service, subscriptions::detach, pb::DetachSubscriptionRequest { subscription: subscription.clone() }),
        "3 billing=3"
    );
    assert_eq!(loss_of(&service, subscriptions::delete, pb::DeleteSubscriptionRequest { subscription }), "3 billing=3");
}

#[test]
fn a_shorter_expiration_starts_at_the_update_and_so_drops_nothing() {
    let service =
        Service::with(pb::Subscription { message_retention_duration: seconds(24 * HOUR), ..Default::default() });
    service.advance(Duration::from_hours(48));
    fill(&service);
    let expiration_policy = Some(pb::ExpirationPolicy { ttl: seconds(24 * HOUR) });
    let request = update("expiration_policy", pb::Subscription { expiration_policy, ..Default::default() });
    assert_eq!(loss_of(&service, subscriptions::update, request.clone()), "0");
    service.call(request).unwrap();
    assert_eq!(service.drain("billing"), ["a", "b", "c"]);
}
