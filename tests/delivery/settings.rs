use pubsub::model::pb::{self, BigQueryConfig, CloudStorageConfig as Config};

use super::fixture::*;

#[track_caller]
fn assert_refused(service: &Service, settings: pb::Subscription, text: &str) {
    let error = service.subscribe("refused", "orders", settings.clone()).expect_err(&format!("{settings:?}"));
    assert!(error.status_name() == "INVALID_ARGUMENT" && error.message.contains(text), "{error}");
}

#[test]
fn a_bucket_export_gains_the_services_defaults() {
    let shown = Service::with(to_bucket(Config::default())).billing();
    let config = shown.cloud_storage_config.unwrap();
    assert_eq!((shown.ack_deadline_seconds, config.max_duration), (300, seconds(300)));
    assert!(matches!(config.output_format, Some(pb::cloud_storage_config::OutputFormat::TextConfig(_))));
    assert_eq!(config.state(), pb::cloud_storage_config::State::Active);
}

#[test]
fn limits_are_refused_in_the_services_words() {
    let service = Service::with(pb::Subscription::default());
    for (config, text) in [
        (
            Config { max_duration: seconds(59), ..Default::default() },
            "59s in the request, but the value must be between 1m and 10m.",
        ),
        (Config { max_bytes: 999, ..Default::default() }, "between 1000 and 10737418240."),
        (Config { max_messages: -1, ..Default::default() }, "the minimum value is 1000."),
        (Config { filename_suffix: "a/".to_owned(), ..Default::default() }, "Ends with invalid character '/'."),
        (Config { filename_prefix: "a".repeat(993), ..Default::default() }, "over 992 characters"),
    ] {
        assert_refused(&service, to_bucket(config), text);
    }
    for (format, text) in [
        ("MM-DDThh:mm:ss", "Required year matcher not present."),
        ("YYYYYYMMDDhhmmss", "More than one year matcher present."),
        ("YYYYMMDDhhmmssZ+00:00", "More than one timezone offset matcher present."),
        ("YYYY.MMDDhhmmss", "Contains disallowed characters (.)."),
    ] {
        assert_refused(
            &service,
            to_bucket(Config { filename_datetime_format: format.to_owned(), ..Default::default() }),
            text,
        );
    }
    let both = BigQueryConfig { use_table_schema: true, use_topic_schema: true, ..Default::default() };
    assert_refused(&service, to_bigquery(both), "cannot both be set");
}

#[test]
fn no_name_leads_out_of_the_export_folder_or_into_sql() {
    let service = Service::with(pb::Subscription::default());
    for bucket in ["..", "...", "../up", "/abs", "a/b", "gs://archive", ".staging", "Upper"] {
        assert_refused(&service, to_bucket(Config { bucket: bucket.to_owned(), ..Default::default() }), "bucket name");
    }
    for (prefix, format, suffix) in [
        ("../", "", ""),
        ("a/../../", "", ""),
        ("..", "/YYMMDDhhmmss", ""),
        ("", "", "/../../x"),
        ("", "", "/.."),
        ("a\0", "", ""),
    ] {
        let [filename_prefix, filename_datetime_format, filename_suffix] = [prefix, format, suffix].map(String::from);
        let config = Config { filename_prefix, filename_datetime_format, filename_suffix, ..Default::default() };
        assert_refused(&service, to_bucket(config), "Invalid Cloud Storage filename");
    }
    for table in ["d.t", "..:d.t", "../p.d.t", "/p:d.t", "p:../d.t", "p:d.t\"; DROP TABLE t; --", "p:d."] {
        assert_refused(
            &service,
            to_bigquery(BigQueryConfig { table: table.to_owned(), ..Default::default() }),
            "table",
        );
    }
    for table in [
        "t",
        "projects/../instances/i/tables/t",
        "projects/p/instances/../tables/t",
        "projects/p/instances/i/tables/\"",
    ] {
        assert_refused(&service, to_bigtable(table, false), "table");
    }
}

#[test]
fn a_mask_can_name_one_field_inside_a_config() {
    let service = Service::with(to_avro(false, true));
    let mut wanted = to_avro(true, false);
    wanted.cloud_storage_config.as_mut().unwrap().max_duration = seconds(600);
    let paths = ["cloud_storage_config.max_duration", "cloud_storage_config.avro_config.write_metadata"];
    let shown = service.update_billing(&paths, wanted).unwrap();
    assert_eq!(shown.ack_deadline_seconds, 600);
    let both = to_avro(true, true).cloud_storage_config.unwrap().output_format;
    assert_eq!(shown.cloud_storage_config.unwrap().output_format, both);
    assert!(service.update_billing(&["cloud_storage_config.nothing"], pb::Subscription::default()).is_err());
}

#[test]
fn a_subscription_changes_kind_and_keeps_its_backlog() {
    let service = Service::with(to_bucket(Config::default()));
    service.publish_texts(["kept"]);
    service
        .update_billing(&["cloud_storage_config", "bigquery_config"], to_bigquery(BigQueryConfig::default()))
        .unwrap();
    let empty = pb::Subscription { bigquery_config: Some(BigQueryConfig::default()), ..Default::default() };
    assert_eq!(service.update_billing(&["bigquery_config"], empty).unwrap().bigquery_config, None);
    assert_eq!(service.drain("billing"), ["kept"]);
}
