//! The small languages: subscription filters, times, durations, IDs, names and addresses.

use std::time::Duration;

use super::{Target, text};
use crate::api::Endpoint;
use crate::broker::filter::Filter;
use crate::delivery::AllowedHost;
use crate::model::destination::{ObjectNames, Table};
use crate::model::time::{Zone, describe_duration, parse_duration, parse_time_in};
use crate::model::{AckId, MessageId, Name, Time, pb};

pub const TARGETS: &[Target] = &[
    Target {
        name: "subscription_filter",
        check: subscription_filter,
        examples: &[br#"attributes.a = "\u00e9\n" AND NOT (attributes:"b" OR -hasPrefix(attributes.c, "x"))"#],
    },
    Target { name: "time", check: time, examples: &[b"2030-03-10 02:30:45.5 America/Los_Angeles", b"-P1Y2M3DT4.5H"] },
    Target { name: "duration", check: duration, examples: &[b"1h30m", b"P2DT3.5H", b"500ms"] },
    Target { name: "ack_id", check: ack_id, examples: &[b"RQAAAAAAAAAAAAAAAAAAAAAA"] },
    Target {
        name: "names",
        check: names,
        examples: &[b"projects/p/topics/orders", b"https://[::1]:443/", b"p:d.t", b"YYYY-MM-DD/hh_mm_ssZ"],
    },
];

fn subscription_filter(input: &[u8]) -> Option<()> {
    let text = text(input)?;
    let filter = Filter::parse(text).ok()?;
    let negated = Filter::parse(&format!("NOT ({text}\n)"));
    for value in [None, Some(&b"x"[..])] {
        let is_match = filter.matches(&|_| value);
        assert!(negated.iter().all(|negated| negated.matches(&|_| value) != is_match));
    }
    Some(())
}

fn time(input: &[u8]) -> Option<()> {
    let text = text(input)?;
    let today = Time::from_micros(1_893_456_000_000_000);
    let settings = [(Time::MIN, "Asia/Tokyo"), (Time::MAX, "America/New_York"), (today, "UTC")];
    let read = settings.map(|(now, zone)| parse_time_in(text, now, Zone::iana(zone).unwrap()));
    for &(time, zone) in read.iter().flatten() {
        assert_eq!(parse_time_in(&time.to_string(), today, zone).unwrap().0, time);
        assert_eq!(Time::from(zone.at(time).to_utc()), time);
    }
    read.iter().any(Result::is_ok).then_some(())
}

fn duration(input: &[u8]) -> Option<()> {
    let span = parse_duration(text(input)?).ok()?;
    let described = parse_duration(&describe_duration(span).replace(' ', "")).unwrap();
    assert!(described.abs_diff(span) < Duration::from_secs(1));
    Some(())
}

/// Few texts pass the checksum, so the input also serves as the numbers of an ID.
fn ack_id(input: &[u8]) -> Option<()> {
    let number = |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
    if let Some(bytes) = input.first_chunk::<15>() {
        let id = AckId { subscription: number(&bytes[..4]), seq: number(&bytes[4..9]), serial: number(&bytes[9..]) };
        assert_eq!(id.to_string().parse(), Ok(id));
    }
    let text = text(input)?;
    _ = text.parse::<MessageId>().map(|id| id.number_in(1));
    assert_eq!(text.parse::<AckId>().ok()?.to_string(), text);
    Some(())
}

fn names(input: &[u8]) -> Option<()> {
    let text = text(input)?;
    let endpoint = text.parse::<Endpoint>().inspect(|read| assert_eq!(read.to_string().parse().as_ref(), Ok(read)));
    let (prefix, format) = text.split_once('\0').unwrap_or(("", text));
    let config = pb::CloudStorageConfig {
        bucket: "bucket".into(),
        filename_prefix: prefix.into(),
        filename_datetime_format: format.into(),
        ..Default::default()
    };
    let objects = ObjectNames::of(&config)
        .inspect(|names| assert!(names.name(Time::MAX, "a").split('/').all(|segment| segment != "..")));
    let accepted = [
        endpoint.is_ok(),
        objects.is_ok(),
        Name::parse_any(text).is_ok(),
        Table::of_bigquery(text).is_ok(),
        Table::of_bigtable(text).is_ok(),
        text.parse::<AllowedHost>().is_ok(),
    ];
    accepted.contains(&true).then_some(())
}
