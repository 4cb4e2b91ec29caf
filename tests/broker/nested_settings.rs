//! A nested setting that is empty or half filled is refused or means something. It is never just dropped.

use prost::Message;
use pubsub::model::json::{from_value, to_value};
use pubsub::model::{Result, pb};
use serde_json::{Value, json};

use super::service::{Service, assert_fails, mask, subscription, topic};

const HOOK: &str = "https://example.com/hook";

fn topic_with(id: &str, settings: Value) -> pb::Topic {
    pb::Topic { name: topic(id), ..from_value(settings).unwrap() }
}

fn update_topic(service: &Service, path: &str, settings: Value) -> Result<Value> {
    let request = pb::UpdateTopicRequest { topic: Some(topic_with("orders", settings)), update_mask: mask(&[path]) };
    service.call(request).map(|updated| to_value(&updated))
}

fn update_billing(service: &Service, paths: &[&str], settings: Value) -> Result<Value> {
    let name = subscription("billing");
    let subscription = Some(pb::Subscription { name: name.clone(), ..from_value(settings).unwrap() });
    service.call(pb::UpdateSubscriptionRequest { subscription, update_mask: mask(paths) })?;
    service.call(pb::GetSubscriptionRequest { subscription: name }).map(|shown| to_value(&shown))
}

fn billing_with(settings: Value) -> Service {
    Service::with(from_value(settings).unwrap())
}

#[test]
fn a_new_topic_needs_complete_settings() {
    let service = Service::empty();
    let ingesting = |settings| json!({"ingestionDataSourceSettings": settings});
    for (settings, text) in [
        (json!({"messageStoragePolicy": {}}), "must allow some region"),
        (json!({"messageStoragePolicy": {"enforceInTransit": true}}), "must allow some region"),
        (json!({"messageStoragePolicy": {"allowedPersistenceRegions": [""]}}), "each must have a name"),
        (json!({"schemaSettings": {}}), "must include both the name and the encoding"),
        (json!({"schemaSettings": {"encoding": "JSON"}}), "must include both the name and the encoding"),
        (ingesting(json!({})), "::source)"),
        (ingesting(json!({"platformLogsSettings": {"severity": "INFO"}})), "::source)"),
        (ingesting(json!({"awsKinesis": {"streamArn": "a"}})), "::aws_kinesis::consumer_arn)"),
        (ingesting(json!({"cloudStorage": {"avroFormat": {}}})), "::cloud_storage::bucket)"),
        (ingesting(json!({"azureEventHubs": {}})), "::azure_event_hubs::resource_group)"),
        (ingesting(json!({"awsMsk": {"clusterArn": "a"}})), "::aws_msk::topic)"),
        (ingesting(json!({"confluentCloud": {}})), "::confluent_cloud::bootstrap_server)"),
        (json!({"messageTransforms": [{}]}), "must specify its kind"),
        (json!({"messageTransforms": [{"javascriptUdf": {}}]}), "must have both"),
        (json!({"messageTransforms": [{"aiInference": {}}]}), "AIInference::endpoint"),
    ] {
        let refusal = service.call(topic_with("orders", settings)).unwrap_err();
        assert!(refusal.status_name() == "INVALID_ARGUMENT" && refusal.message.contains(text), "{text}: {refusal}");
    }
}

#[test]
fn a_new_subscription_needs_complete_settings() {
    let service = billing_with(json!({}));
    for (settings, text) in [
        (json!({"deadLetterPolicy": {}}), "Invalid resource name given (dead_letter_topic=)."),
        (json!({"deadLetterPolicy": {"maxDeliveryAttempts": 7}}), "(dead_letter_topic=)."),
        (json!({"deadLetterPolicy": {"deadLetterTopic": "dead"}}), "(dead_letter_topic=dead)."),
        (json!({"pushConfig": {"oidcToken": {"serviceAccountEmail": "a@b"}}}), "(argument=PushConfig::push_endpoint)"),
        (json!({"pushConfig": {"noWrapper": {}}}), "(argument=PushConfig::push_endpoint)"),
        (json!({"pushConfig": {"attributes": {"x-goog-version": "v9"}}}), "(version=v9)"),
        (json!({"pushConfig": {"pushEndpoint": HOOK, "oidcToken": {}}}), "oidc_token::service_account_email)"),
        (json!({"bigqueryConfig": {}}), "table"),
        (json!({"bigqueryConfig": {"writeMetadata": true}}), "table"),
        (json!({"bigtableConfig": {}}), "table"),
        (json!({"cloudStorageConfig": {}}), "bucket"),
        (json!({"cloudStorageConfig": {"avroConfig": {}}}), "bucket"),
        (json!({"messageTransforms": [{"aiInference": {}}]}), "AIInference::endpoint"),
    ] {
        let refusal = service.subscribe("refused", "orders", from_value(settings).unwrap()).unwrap_err();
        assert!(refusal.status_name() == "INVALID_ARGUMENT" && refusal.message.contains(text), "{text}: {refusal}");
    }
}

#[test]
fn a_schema_that_is_missing_or_half_filled_is_refused() {
    let service = Service::empty();
    for schema in [Value::Null, json!({}), json!({"type": "AVRO"}), json!({"definition": "\"int\""})] {
        let request = from_value(json!({"parent": "projects/p", "schemaId": "order", "schema": schema})).unwrap();
        assert_fails(service.call::<pb::CreateSchemaRequest>(request), "INVALID_ARGUMENT");
    }
}

#[test]
fn some_empty_settings_have_a_meaning() {
    let push = json!({"attributes": {"x-goog-version": "v1"}});
    let service = billing_with(json!({"retryPolicy": {}, "expirationPolicy": {}, "pushConfig": push}));
    let shown = update_billing(&service, &["labels"], json!({})).unwrap();
    assert_eq!(shown["retryPolicy"], json!({"minimumBackoff": "10s", "maximumBackoff": "600s"}));
    assert_eq!((&shown["expirationPolicy"], &shown["pushConfig"]), (&json!({}), &json!({})));
}

#[test]
fn in_an_update_an_empty_setting_switches_it_off_and_a_half_filled_one_is_refused() {
    let policy = json!({"deadLetterPolicy": {"deadLetterTopic": topic("dead")}});
    let inner_paths = ["dead_letter_policy.dead_letter_topic", "dead_letter_policy.max_delivery_attempts"];
    for paths in [&["dead_letter_policy"][..], &inner_paths] {
        let service = billing_with(policy.clone());
        let half = json!({"deadLetterPolicy": {"maxDeliveryAttempts": 7}});
        assert_fails(update_billing(&service, paths, half), "(dead_letter_topic=)");
        assert!(
            update_billing(&service, paths, json!({"deadLetterPolicy": {}})).unwrap()["deadLetterPolicy"].is_null()
        );
    }

    let service = Service::empty();
    service
        .call(topic_with("orders", json!({"ingestionDataSourceSettings": {"cloudStorage": {"bucket": "b"}}})))
        .unwrap();
    let bare = Ok(json!({"name": topic("orders")}));
    assert_eq!(
        update_topic(&service, "ingestion_data_source_settings", json!({"ingestionDataSourceSettings": {}})),
        bare
    );
    assert_eq!(update_topic(&service, "schema_settings", json!({"schemaSettings": {}})), bare);
}

#[test]
fn a_storage_policy_is_cleared_only_by_leaving_it_out() {
    let service = billing_with(json!({}));
    let (path, regions) = ("message_storage_policy", "message_storage_policy.allowed_persistence_regions");
    let policy = |regions: &[&str]| json!({"messageStoragePolicy": {"allowedPersistenceRegions": regions}});
    let updated = update_topic(&service, regions, policy(&["us-east1"])).unwrap();
    assert_eq!(updated["messageStoragePolicy"]["allowedPersistenceRegions"][0], "us-east1");
    for path in [path, regions] {
        assert_fails(update_topic(&service, path, policy(&[])), "must allow some region");
    }
    assert_eq!(update_topic(&service, path, json!({})), Ok(json!({"name": topic("orders")})));
}

#[test]
fn the_other_push_settings_go_with_the_endpoint() {
    let push = json!({"pushEndpoint": HOOK, "oidcToken": {"serviceAccountEmail": "a@b"}, "noWrapper": {}});
    let service = billing_with(json!({"pushConfig": push}));
    assert_eq!(update_billing(&service, &["push_config.push_endpoint"], json!({})).unwrap()["pushConfig"], json!({}));
    assert_fails(update_billing(&service, &["push_config.oidc_token"], json!({"pushConfig": push})), "push_endpoint");
}

#[test]
fn what_an_earlier_version_stored_does_not_block_other_updates() {
    let service = billing_with(json!({}));
    let transforms = json!([{"aiInference": {}}]);
    let old_topic = json!({
        "name": topic("orders"),
        "messageStoragePolicy": {},
        "ingestionDataSourceSettings": {"awsMsk": {}},
        "messageTransforms": transforms,
    });
    let mut old_billing = update_billing(&service, &["labels"], json!({})).unwrap();
    old_billing["pushConfig"] = json!({"pushEndpoint": HOOK, "oidcToken": {}});
    old_billing["messageTransforms"] = transforms;
    let file = rusqlite::Connection::open(service.engine.path()).unwrap();
    for (table, name, settings) in [
        ("topics", topic("orders"), from_value::<pb::Topic>(old_topic).unwrap().encode_to_vec()),
        (
            "subscriptions",
            subscription("billing"),
            from_value::<pb::Subscription>(old_billing).unwrap().encode_to_vec(),
        ),
    ] {
        file.execute(&format!("UPDATE {table} SET settings = ?2 WHERE name = ?1"), (name, settings)).unwrap();
    }

    let labels = json!({"labels": {"a": "b"}});
    assert_eq!(update_topic(&service, "labels", labels.clone()).unwrap()["messageStoragePolicy"], json!({}));
    assert_eq!(update_billing(&service, &["labels"], labels).unwrap()["pushConfig"]["oidcToken"], json!({}));
}
