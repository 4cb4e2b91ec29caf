use pubsub::broker::backlog::redelivery::source;
use pubsub::model::pb::big_query_config::State;
use pubsub::model::pb::{self, BigQueryConfig as Config};

use super::fixture::*;
use crate::harness::eventually;

pub fn by_table_schema(drop_unknown_fields: bool) -> pb::Subscription {
    to_bigquery(Config { use_table_schema: true, drop_unknown_fields, ..Default::default() })
}

pub fn with_table(settings: pb::Subscription, columns: &str) -> (Service, impl Fn() -> Vec<String> + use<>) {
    let service = Service::with(settings);
    let database = service.database(DATASET);
    database.execute_batch(&format!("CREATE TABLE events ({columns})")).unwrap();
    (service, move || rows(&database, "SELECT * FROM events"))
}

fn state(service: &Service) -> State {
    service.billing().bigquery_config.unwrap().state()
}

#[test]
fn a_missing_table_is_created_with_data_and_metadata() {
    let table = "example.com:p.shop.select 1".to_owned();
    let service = Service::with(to_bigquery(Config { table, write_metadata: true, ..Default::default() }));
    let id = &service.publish([with_attributes(&[("a", "b")], keyed("k", [0, 255]))]).unwrap()[0];
    assert_eq!(service.deliver_counts(), (1, 0));
    let query = r#"SELECT data, subscription_name, message_id, publish_time, attributes FROM "select 1""#;
    let expected = format!(
        r#"b"\x00\xff"|'{}'|'{id}'|'2030-01-01T00:00:00.000000Z'|'{{"a":"b","ordering_key":"k"}}'"#,
        subscription("billing")
    );
    assert_eq!(rows(&service.database("bigquery/example.com:p/shop.db"), query), [expected]);
}

#[test]
fn the_data_column_takes_only_what_its_type_says() {
    for (declared, delivered) in [("BYTES", 3), ("TEXT", 2), ("JSON", 1), ("INT64", 0)] {
        let (service, rows) = with_table(to_bigquery(Config::default()), &format!("other TEXT, Data {declared}"));
        service.publish([message("{}"), message("text"), message([255])]).unwrap();
        assert_eq!(service.deliver_counts(), (delivered, 3 - delivered), "{declared}");
        assert_eq!(rows().len() as u64, delivered);
    }
}

#[test]
fn string_and_json_columns_are_made_to_keep_text_as_text() {
    let config = Config { use_table_schema: true, write_metadata: true, ..Default::default() };
    let (service, rows) = with_table(
        to_bigquery(config),
        "/* STRING */ STRING_id STRING DEFAULT 'STRING' UNIQUE, doc 'json', n NUMERIC CHECK (n <> 'STRING'),
         subscription_name STRING, message_id STRING(16), publish_time TIMESTAMP, attributes JSON",
    );
    let database = service.database(DATASET);
    let earlier = "INSERT INTO events (STRING_id, n) VALUES ('41', '1');
                   CREATE TRIGGER fixed BEFORE UPDATE ON events BEGIN SELECT raise(ABORT, 'no'); END";
    database.execute_batch(earlier).unwrap();
    for id in ["42", "007", "41"] {
        service.publish_texts([format!(r#"{{"STRING_id": "{id}", "doc": "1.50", "n": 2}}"#)]);
        assert_eq!(service.deliver_counts(), if id == "41" { (0, 1) } else { (1, 0) });
    }
    assert_eq!(rows().len(), 3);
    let query = |sql| super::fixture::rows(&database, sql);
    let expected = ["'41'|NULL|1|'null'", "'42'|'1.50'|2|'text'", "'007'|'1.50'|2|'text'"];
    assert_eq!(query("SELECT STRING_id, doc, n, typeof(message_id) FROM events"), expected);
    assert_eq!(query("SELECT doc FROM events WHERE STRING_id = '007'"), ["'1.50'"]);
    let declared = ["'TEXT STRING'|''STRING''", "'TEXT json'|NULL", "'NUMERIC'|NULL"];
    assert_eq!(query("SELECT type, dflt_value FROM pragma_table_info('events') LIMIT 3"), declared);
    assert_eq!(query("PRAGMA integrity_check"), ["'ok'"]);
}

#[test]
fn keys_that_sqlite_made_numbers_become_text_and_keep_their_references() {
    for options in ["", "WITHOUT ROWID"] {
        let service = Service::with(by_table_schema(false));
        let database = service.database(DATASET);
        let tables = format!(
            "CREATE TABLE events (id STRING PRIMARY KEY) {options}; CREATE INDEX large ON events (id) WHERE id > 5;
             CREATE TABLE notes (event STRING REFERENCES events ON UPDATE SET NULL);
             INSERT INTO events VALUES ('42'), ('9'); INSERT INTO notes VALUES ('42')"
        );
        database.execute_batch(&tables).unwrap();
        service.publish_texts([r#"{"id": "9", "_CHANGE_TYPE": "DELETE"}"#]);
        assert_eq!(service.deliver_counts(), (1, 0));
        assert_eq!(rows(&database, "SELECT id FROM events"), ["'42'"], "{options}");
        assert_eq!(rows(&database, "PRAGMA integrity_check"), ["'ok'"], "{options}");
        assert!(rows(&database, "PRAGMA foreign_key_check").is_empty());
        assert_eq!(rows(&database, "SELECT event FROM notes"), ["42"]);
    }
}

#[test]
fn a_column_type_that_is_not_valid_is_named() {
    for declared in ["NUMERIC(2, 5)", "'ARRAY<INT64'", "'STRUCT<a>'", &format!("{}INT64", "REPEATED ".repeat(99))] {
        let (service, _) = with_table(by_table_schema(false), &format!("odd {declared}"));
        service.publish_texts(["{}"]);
        assert!(service.deliver().trouble.unwrap().contains("The type of the column odd is not valid"), "{declared}");
    }
}

#[test]
fn one_bad_message_fails_alone_and_its_dead_letter_says_why() {
    let (service, rows) = with_table(with_dead_letters(by_table_schema(false)), r#"id INT64 NOT NULL, "a""b" TEXT"#);
    let dead_letters = service.watch_dead_letters();
    service.publish_texts([
        r#"{"ID": 1}"#,
        "{",
        r#"{"id": "x"}"#,
        "{}",
        r#"{"id": 9, "z": 0}"#,
        r#"{"id": 2, "a\"b": "c"}"#,
    ]);
    assert_eq!(service.deliver_counts(), (2, 4));
    assert_eq!(state(&service), State::SchemaMismatch);
    for _ in 0..4 {
        assert_eq!(service.deliver_counts(), (0, 4));
    }
    assert_eq!(rows(), ["1|NULL", "2|'c'"]);
    let letters = dead_letters();
    assert_eq!(letters.len(), 4);
    for (letter, why) in letters.iter().zip(["not JSON", "INT64 column id", "NOT NULL", "no column for the field z"]) {
        assert!(letter.attributes[source::ERROR].contains(why), "{letter:?}");
    }
}

#[test]
fn unknown_fields_can_be_dropped() {
    let (service, rows) = with_table(by_table_schema(true), "id INTEGER");
    service.publish_texts([r#"{"id": 1, "z": 0}"#]);
    assert_eq!(service.deliver_counts(), (1, 0));
    assert_eq!(rows(), ["1"]);
}

#[test]
fn nothing_is_written_past_a_bad_message_of_its_key() {
    let (service, rows) = with_table(ordered(with_dead_letters(by_table_schema(false))), "id INTEGER");
    service.publish([r#"{"id": 1}"#, "bad", r#"{"id": 2}"#].map(|data| keyed("k", data))).unwrap();
    for _ in 0..4 {
        service.deliver();
        assert_eq!(rows(), ["1"]);
    }
    assert_eq!(service.deliver_counts(), (1, 1));
    assert_eq!(rows(), ["1", "2"]);
}

#[test]
fn rows_that_a_constraint_rolls_back_are_not_acked() {
    let (service, rows) = with_table(by_table_schema(false), "id INTEGER UNIQUE ON CONFLICT ROLLBACK");
    service.publish_texts([1, 1, 2].map(|id| format!(r#"{{"id": {id}}}"#)));
    assert_eq!(service.deliver_counts(), (0, 3));
    assert_eq!((rows().len(), service.leftovers().len()), (0, 3));
}

#[test]
fn a_fault_lasts_until_the_destination_changes() {
    let service = Service::with(by_table_schema(false));
    service.publish_texts(["{}"]);
    assert!(service.deliver().trouble.unwrap().contains("no table events"));
    service.update_billing(&["labels"], pb::Subscription::default()).unwrap();
    assert_eq!(state(&service), State::NotFound);
    service.update_billing(&["bigquery_config.use_table_schema"], pb::Subscription::default()).unwrap();
    assert_eq!(state(&service), State::Active);
}

#[test]
fn a_server_goes_past_a_bad_message_and_takes_it_once_the_table_fits() {
    let (service, rows) = with_table(by_table_schema(false), "id INTEGER");
    let _deliverer = service.keep_delivering();
    service.publish_texts([r#"{"id": 1, "late": 1}"#]);
    eventually(|| state(&service) == State::SchemaMismatch);
    service.publish_texts([r#"{"id": 2}"#]);
    eventually(|| rows() == ["2"]);
    service.database(DATASET).execute_batch("ALTER TABLE events ADD late INTEGER").unwrap();
    eventually(|| state(&service) == State::Active && rows() == ["2|NULL", "1|1"]);
}

#[test]
fn a_seek_exports_again() {
    let settings = pb::Subscription { retain_acked_messages: true, ..to_bigquery(Config::default()) };
    let (service, rows) = with_table(settings, "data TEXT");
    service.publish_texts(["again"]);
    service.deliver();
    service.seek_to_time("billing", service.now());
    service.deliver();
    assert_eq!(rows(), ["'again'", "'again'"]);
}

#[test]
fn a_file_that_is_no_database_is_left_alone() {
    let service = Service::with(to_bigquery(Config::default()));
    drop(service.database(DATASET));
    let foreign = "not a database, though long enough to have the header of one";
    std::fs::write(service.exported(DATASET), foreign).unwrap();
    service.publish_texts([1]);
    assert_eq!(service.deliver_counts(), (0, 1));
    assert_eq!(std::fs::read_to_string(service.exported(DATASET)).unwrap(), foreign);
}
