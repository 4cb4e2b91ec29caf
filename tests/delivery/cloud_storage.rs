use std::fs;
use std::time::Duration;

use apache_avro::types::Value;
use pubsub::broker::backlog::redelivery::source;
use pubsub::model::pb::{self, CloudStorageConfig as Config};
use regex::Regex;

use super::fixture::*;
use crate::harness::eventually;

fn is_staging(service: &Service) -> bool {
    !files_under(&service.exported(".staging")).is_empty()
}

#[test]
fn a_text_file_has_a_line_for_each_message_and_the_services_name() {
    let (filename_prefix, filename_suffix) = ("logs/o-".to_owned(), ".txt".to_owned());
    let service = Service::with(to_bucket(Config { filename_prefix, filename_suffix, ..Default::default() }));
    service.publish([message("one"), message([0, 255])]).unwrap();
    assert_eq!(service.deliver_counts(), (2, 0));

    let [(name, data)] = &service.objects()[..] else { panic!("not one file") };
    assert!(Regex::new(r"^logs/o-2030-01-01T00:00:00\+00:00_[[:alnum:]]{6}\.txt$").unwrap().is_match(name), "{name}");
    assert_eq!(data, b"one\n\0\xff\n");
    assert!(!is_staging(&service));
    assert_eq!(service.leftovers(), []);
}

#[test]
fn a_name_that_starts_with_a_slash_stays_in_the_bucket() {
    let (filename_prefix, filename_datetime_format) = ("/%d//".to_owned(), "YY/MM/DD/hh_mm_ssZ-".to_owned());
    let service = Service::with(to_bucket(Config { filename_prefix, filename_datetime_format, ..Default::default() }));
    service.publish_texts([1]);
    service.deliver();
    assert!(Regex::new("^%d/30/01/01/00_00_00Z-[[:alnum:]]{6}$").unwrap().is_match(&service.objects()[0].0));
}

#[test]
fn files_close_at_their_count() {
    let service = Service::with(to_bucket(Config { max_messages: 1000, ..Default::default() }));
    service.publish_texts(0..2500);
    assert_eq!(service.deliver_counts(), (2500, 0));
    let objects = service.objects();
    let counts = objects.iter().map(|(_, data)| data.split_inclusive(|&byte| byte == b'\n').count().to_string());
    assert_eq!(sorted_numbers(counts), [500, 1000, 1000]);
    assert_eq!(numbers_in(&objects), Vec::from_iter(0..2500));
}

#[test]
fn only_one_large_message_takes_a_file_past_its_size() {
    let service = Service::with(to_bucket(Config { max_bytes: 1000, ..Default::default() }));
    service.publish_texts([399, 399, 399, 4999, 9].map(|length| "x".repeat(length)));
    service.deliver();
    assert_eq!(sorted_numbers(service.objects().iter().map(|(_, data)| data.len().to_string())), [10, 400, 800, 5000]);
}

#[test]
fn an_avro_file_holds_data_and_metadata_over_many_blocks() {
    let service = Service::with(to_avro(true, false));
    let id = &service.publish([with_attributes(&[("a", "b")], keyed("k", [255]))]).unwrap()[0];
    service.publish_texts(0..3000);
    service.deliver();

    let data = service.objects().remove(0).1;
    let records: Vec<_> = apache_avro::Reader::new(&data[..]).unwrap().map(Result::unwrap).collect();
    let attributes = [("a", "b"), ("ordering_key", "k")].map(|(key, value)| (key.to_owned(), Value::from(value)));
    let first = [
        ("subscription_name", subscription("billing").into()),
        ("message_id", id.as_str().into()),
        ("publish_time", Value::TimestampMicros(service.now().micros())),
        ("attributes", Value::Map(attributes.into())),
        ("data", Value::Bytes(vec![255])),
    ];
    assert_eq!(records[0], Value::Record(first.map(|(name, value)| (name.to_owned(), value)).into()));
    assert_eq!(records.len(), 3001);
}

#[test]
fn a_server_closes_a_file_when_the_stores_clock_says_so() {
    // The second jump goes past the end of the leases.
    for jump in [Duration::from_secs(1), Duration::from_hours(1)] {
        let service = Service::with(to_bucket(Config::default()));
        service.publish_texts(0..3);
        let deliverer = service.keep_delivering();
        eventually(|| is_staging(&service));
        service.advance(Duration::from_secs(299));
        assert_eq!(service.deliver().waiting, 3);
        assert_eq!(service.objects(), []);

        service.advance(jump);
        eventually(|| !service.objects().is_empty());
        drop(deliverer);
        assert_eq!(numbers_in(&service.objects()), [0, 1, 2]);
        assert_eq!(service.leftovers(), []);
    }
}

#[test]
fn shutdown_closes_the_open_file() {
    let service = Service::with(to_bucket(Config::default()));
    service.publish_texts(0..3);
    let deliverer = service.keep_delivering();
    eventually(|| is_staging(&service));
    drop(deliverer);
    assert_eq!(numbers_in(&service.objects()), [0, 1, 2]);
    assert_eq!(service.leftovers(), []);
}

#[test]
fn a_purge_takes_messages_out_of_the_open_file() {
    let service = Service::with(to_bucket(Config::default()));
    service.publish_texts(0..3);
    let deliverer = service.keep_delivering();
    eventually(|| is_staging(&service));
    service.seek_to_time("billing", service.now() + Duration::from_secs(1));
    drop(deliverer);
    assert_eq!(service.objects(), []);
    assert!(!is_staging(&service));
}

#[test]
fn one_round_exports_an_ordered_key_whole() {
    let service = Service::with(ordered(to_bucket(Config { max_bytes: 1000, ..Default::default() })));
    for _ in 0..3 {
        service.publish((0..1000).map(|n| keyed("k", n.to_string()))).unwrap();
    }
    assert_eq!(service.deliver_counts(), (3000, 0));
}

#[test]
fn a_bucket_that_takes_no_writes_shows_in_the_state_and_in_the_dead_letter() {
    let service = Service::with(with_dead_letters(to_bucket(Config::default())));
    let dead_letters = service.watch_dead_letters();
    fs::create_dir_all(service.exported("storage")).unwrap();
    fs::write(service.exported("storage/archive"), "in the way").unwrap();
    service.publish_texts([1]);
    for _ in 0..5 {
        assert_eq!(service.deliver_counts(), (0, 1));
    }
    assert!(dead_letters()[0].attributes[source::ERROR].starts_with("Cannot write to "));
    let shown = service.billing();
    assert_eq!(shown.state(), pb::subscription::State::ResourceError);
    assert_eq!(shown.cloud_storage_config.unwrap().state(), pb::cloud_storage_config::State::PermissionDenied);

    fs::remove_file(service.exported("storage/archive")).unwrap();
    service.publish_texts([2]);
    assert_eq!(service.deliver_counts(), (1, 0));
    assert_eq!(service.billing().state(), pb::subscription::State::Active);
}

#[test]
fn what_a_killed_process_left_is_swept_and_a_live_file_is_not() {
    let service = Service::with(to_bucket(Config::default()));
    fs::create_dir_all(service.exported(".staging")).unwrap();
    for name in ["object-dead", "object-live"] {
        fs::write(service.exported(".staging").join(name), "half").unwrap();
    }
    let live = fs::File::open(service.exported(".staging/object-live")).unwrap();
    live.lock().unwrap();
    service.publish_texts([1]);
    service.deliver();
    assert_eq!(files_under(&service.exported(".staging")), [("object-live".to_owned(), b"half".to_vec())]);
}
