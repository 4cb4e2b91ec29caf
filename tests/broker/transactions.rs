//! What one transaction may do, and what it must not leave behind.

use std::time::Duration;

use pubsub::broker::backlog::Stop;
use pubsub::broker::publish::{self, Admission};
use pubsub::broker::pull::{self, Demand};
use pubsub::broker::{Tx, clock, subscriptions};
use pubsub::engine::{Engine, Pull, block_on, block_on_for};
use pubsub::model::{Error, Result, pb};

use super::service::{Service, assert_fails, mask, message, subscription, topic};

fn keyed(key: &str) -> pb::PublishRequest {
    let messages = vec![pb::PubsubMessage { ordering_key: key.to_owned(), ..message(key) }];
    pb::PublishRequest { topic: topic("orders"), messages }
}

fn append(tx: &Tx, request: &pb::PublishRequest) -> Result<()> {
    publish::append(tx, &Admission::default().prepare(&request.topic, vec![request.into()], &bytes::Bytes::new())?)
        .map(drop)
}

#[test]
fn an_operation_that_is_rolled_back_leaves_no_trace_in_its_transaction() {
    let service = Service::with(pb::Subscription::default());
    let (now, version) = (service.now(), service.engine.version().unwrap());
    let failing = |tx: &mut Tx| -> Result<()> {
        append(tx, &keyed("undone"))?;
        clock::advance(tx, Duration::from_hours(40 * 24))?;
        Err(Error::invalid("It fails at the end."))
    };
    assert_fails(service.engine.write(failing), "at the end");
    assert_eq!(service.engine.version().unwrap(), version);

    let goes_on = |tx: &mut Tx| {
        tx.attempt(failing).unwrap_err();
        assert_eq!((tx.now(), tx.moved_bytes(), tx.effects().events.len()), (now, 0, 0));
        append(tx, &keyed("kept"))
    };
    service.engine.write(goes_on).unwrap();
    assert_eq!((service.now(), service.engine.take_warnings()), (now, vec![]));
    assert_eq!(service.drain("billing"), ["kept"]);
}

#[test]
fn messages_are_not_appended_if_the_schema_has_changed_since_they_were_checked() {
    let service = Service::with(pb::Subscription::default());
    let name = "projects/p/schemas/order".to_owned();
    let definition = r#"{"type": "record", "name": "Order", "fields": []}"#.to_owned();
    let schema =
        pb::Schema { name: name.clone(), r#type: pb::schema::Type::Avro.into(), definition, ..Default::default() };
    let create =
        pb::CreateSchemaRequest { parent: "projects/p".into(), schema: Some(schema), schema_id: "order".into() };
    service.call(create).unwrap();

    let request = pb::PublishRequest { topic: topic("orders"), messages: vec![message("{}")] };
    let appends_across = |change: &dyn Fn()| {
        let admission = service.engine.read(|tx| Admission::of(tx, &request.topic)).unwrap();
        let prepared = admission.prepare(&request.topic, vec![(&request).into()], &bytes::Bytes::new()).unwrap();
        change();
        service.engine.write(|tx| publish::append(tx, &prepared)).unwrap().is_some()
    };
    assert!(!appends_across(&|| {
        let settings =
            pb::SchemaSettings { schema: name.clone(), encoding: pb::Encoding::Json.into(), ..Default::default() };
        let topic = Some(pb::Topic { name: topic("orders"), schema_settings: Some(settings), ..Default::default() });
        service.call(pb::UpdateTopicRequest { topic, update_mask: mask(&["schema_settings"]) }).unwrap();
    }));
    assert!(appends_across(&|| ()));
    assert!(!appends_across(&|| service.call(pb::DeleteSchemaRequest { name: name.clone() }).unwrap()));
    assert_eq!(service.drain("billing"), ["{}"]);
}

#[test]
fn a_long_backlog_of_blocked_keys_is_looked_through_once_and_in_steps() {
    let service = Service::with(pb::Subscription { enable_message_ordering: true, ..Default::default() });
    let keys = ["a", "b"].into_iter().cycle().take(2500).chain(["free"]);
    block_on(service.engine.publish(Vec::from_iter(keys.map(keyed)))).unwrap();
    assert_eq!(service.pull("billing", 2).unwrap().len(), 2);
    let step = || service.engine.write(|tx| pull::lease(tx, &subscription("billing"), Demand::up_to(1))).unwrap().stop;

    assert_eq!(step(), Stop::Unfinished);
    assert_eq!(service.drain("billing"), ["free"]);
    let version = service.engine.version().unwrap();
    assert_eq!((step(), service.engine.version().unwrap()), (Stop::Drained, version));
}

#[test]
fn a_waiting_pull_follows_a_subscription_that_another_process_moves_to_another_topic() {
    let service = Service::empty();
    ["orders", "earlier"].into_iter().for_each(|id| service.create_topic(id));
    service.subscribe("billing", "earlier", pb::Subscription::default()).unwrap();
    let pull = Pull::of(&subscription("billing"), Demand::up_to(1));
    let pull = Pull { wait: Duration::MAX, ..pull };
    let mut waiting = std::pin::pin!(service.engine.pull(&pull));
    assert!(block_on_for(Duration::from_millis(50), &mut waiting).is_none());

    let recreate = |tx: &mut Tx| {
        let name = subscription("billing");
        subscriptions::delete(tx, pb::DeleteSubscriptionRequest { subscription: name.clone() })?;
        subscriptions::create(tx, pb::Subscription { name, topic: topic("orders"), ..Default::default() })
    };
    Engine::open(service.engine.path()).write(recreate).unwrap();
    assert!(block_on_for(Duration::from_millis(100), &mut waiting).is_none());
    service.publish([message("a")]).unwrap();
    // Every waiting pull is looked at once in ten seconds, which must not be what wakes this one.
    assert!(block_on_for(Duration::from_secs(5), &mut waiting).is_some());
}
