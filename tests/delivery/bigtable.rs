use pubsub::model::pb;
use regex::Regex;

use super::fixture::*;

const TABLE: &str = "projects/p/instances/main/tables/order.events";
const INSTANCE: &str = "bigtable/p/main.db";

#[test]
fn a_message_is_a_row_of_cells_that_a_seek_writes_over() {
    let service = Service::with(pb::Subscription { retain_acked_messages: true, ..to_bigtable(TABLE, true) });
    let id = &service.publish([with_attributes(&[("a", "b")], message([255]))]).unwrap()[0];
    for _ in 0..2 {
        service.seek_to_time("billing", service.now());
        assert_eq!(service.deliver_counts(), (1, 0));
    }

    let database = service.database(INSTANCE);
    let [key] = &rows(&database, r#"SELECT DISTINCT row_key, timestamp FROM "order.events""#)[..] else { panic!() };
    let expected = format!(r"^'{}#[0-9a-f]{{8}}#{id}'\|{}$", subscription("billing"), service.now().micros());
    assert!(Regex::new(&expected).unwrap().is_match(key), "{key}");
    assert_eq!(
        rows(&database, r#"SELECT family, qualifier, value FROM "order.events" ORDER BY 1, 2"#),
        [
            r#"'data'|''|b"\xff""#,
            r#"'pubsub_metadata'|'attributes'|b"{\"a\":\"b\"}""#,
            &format!(r#"'pubsub_metadata'|'message_id'|b"{id}""#),
            r#"'pubsub_metadata'|'publish_time'|b"2030-01-01T00:00:00.000000Z""#,
            r#"'pubsub_metadata'|'subscription_name'|b"projects/p/subscriptions/billing""#,
        ]
    );
}

#[test]
fn a_table_of_another_shape_is_a_schema_mismatch() {
    let service = Service::with(to_bigtable(TABLE, false));
    service.database(INSTANCE).execute_batch(r#"CREATE TABLE "order.events" (other)"#).unwrap();
    service.publish_texts([1]);
    assert_eq!(service.deliver_counts(), (0, 1));
    assert_eq!(service.billing().bigtable_config.unwrap().state(), pb::bigtable_config::State::SchemaMismatch);
}
