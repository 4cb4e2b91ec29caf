//! What each column type makes of JSON values, with the table's schema.

use super::bigquery::{by_table_schema, with_table};
use super::fixture::*;

/// Stands in place of a cell where the message must fail.
pub const FAILS: &str = "fails";

/// Exports each JSON value as the field `v`, and compares the cell that it gives.
#[track_caller]
pub fn check_cells(service: &Service, declared: &str, cases: &[(&str, &str)]) {
    let database = service.database(DATASET);
    database.execute_batch(&format!("CREATE TABLE events (n INTEGER, v {declared})")).unwrap();
    service.publish_texts(cases.iter().enumerate().map(|(n, (json, _))| format!(r#"{{"n": {n}, "v": {json}}}"#)));
    let report = service.deliver();
    for (n, (json, expected)) in cases.iter().enumerate() {
        let cell = rows(&database, &format!("SELECT v FROM events WHERE n = {n}")).pop();
        assert_eq!(cell.as_deref().unwrap_or(FAILS), *expected, "{json} as {declared}: {:?}", report.trouble);
    }
    assert_eq!(report.failed, cases.iter().filter(|(_, expected)| *expected == FAILS).count() as u64);
}

#[track_caller]
fn check(declared: &str, cases: &[(&str, &str)]) {
    check_cells(&Service::with(by_table_schema(false)), declared, cases);
}

#[test]
fn integers_and_booleans_are_exact() {
    let integers = [
        ("-9223372036854775808", "-9223372036854775808"),
        (r#""9007199254740993""#, "9007199254740993"),
        ("9007199254740993.0", "9007199254740993"),
        ("3e2", "300"),
        ("null", "NULL"),
        ("9223372036854775808", FAILS),
        ("1.00000000000000000001", FAILS),
        ("1e-400", FAILS),
        ("1e99999999999999999999", FAILS),
        ("true", FAILS),
        (r#""""#, FAILS),
    ];
    check("INT64", &integers);
    check("BOOL", &[("true", "1"), (r#""FALSE""#, "0"), ("1", FAILS), ("[]", FAILS)]);
}

#[test]
fn a_float_is_the_nearest_one_and_never_null() {
    let cases = [
        ("2", "2.0"),
        ("-0.0", "-0.0"),
        ("0.10000000000000001", "0.1"),
        ("123456789012345680000", "1.2345678901234568e20"),
        ("18446744073709551616", "1.8446744073709552e19"),
        (r#""-Infinity""#, "-inf"),
        (r#""NaN""#, "'NaN'"),
        ("9007199254740993", FAILS),
        ("1e999", FAILS),
        (r#""1e-999""#, FAILS),
    ];
    check("FLOAT64", &cases);
}

#[test]
fn a_numeric_keeps_every_digit_or_fails() {
    let cases = [
        ("0.1", "0.1"),
        ("-1e3", "-1000"),
        (r#""-0.00""#, "0"),
        (r#""+12.5000000000000""#, "12.5"),
        (r#""9007199254740993""#, "9007199254740993"),
        (r#""1e-9""#, r#"b"0.000000001""#),
        (r#""1234567.123456789""#, r#"b"1234567.123456789""#),
        (r#""-99999999999999999999999999999.999999999""#, r#"b"-99999999999999999999999999999.999999999""#),
        (r#""\u0000/hY""#, "1.5"),
        (r#""1e29""#, FAILS),
        (r#""0.0000000001""#, FAILS),
        (r#""1e99999999999999999999""#, FAILS),
        (r#""this is far too long to be a number""#, FAILS),
        (r#""""#, FAILS),
        ("9007199254740993", FAILS),
        ("true", FAILS),
    ];
    check("NUMERIC", &cases);
    check("DECIMAL(4, 2)", &[("99.99", "99.99"), ("100", FAILS), ("1.005", FAILS)]);
    check("TEXT NUMERIC", &[("1.50", "'1.5'"), (r#""1e20""#, "'100000000000000000000'")]);
}

#[test]
fn a_bignumeric_has_256_bits() {
    let limit = |sign, last| {
        format!(r#""{sign}578960446186580977117854925043439539266.3499233282028201972879200395656481996{last}""#)
    };
    let (most, least) = (limit("", 7), limit("-", 8));
    let cases = [
        (most.as_str(), &*format!("b{most}")),
        (&least, &format!("b{least}")),
        (&limit("", 8), FAILS),
        (&limit("-", 9), FAILS),
        (r#""1e-39""#, FAILS),
    ];
    check("BIGNUMERIC", &cases);
}

#[test]
fn text_stays_text() {
    let cases = [
        (r#""007""#, "'007'"),
        (r#""42""#, "'42'"),
        (r#"" 1e3 ""#, "' 1e3 '"),
        ("1.10", "'1.10'"),
        ("123456789012345678901234567890", "'123456789012345678901234567890'"),
        ("true", "'true'"),
        (r#""\ud800""#, FAILS),
        ("[]", FAILS),
    ];
    for declared in ["STRING", "TEXT", "VARCHAR(1)"] {
        check(declared, &cases);
    }
    check("STRING(2)", &[(r#""éé""#, "'éé'"), (r#""abc""#, FAILS)]);
    check("BYTES(2)", &[(r#""AP8=""#, r#"b"\x00\xff""#), (r#""AAAA""#, FAILS), (r#""?""#, FAILS), ("1234", FAILS)]);
    check("", &[(r#""007""#, "'007'"), ("1.5", "1.5"), ("[1.10]", "'[1.10]'"), ("18446744073709551615", FAILS)]);
    check("ANY", &[(r#""007""#, r#"b"007""#)]);
}

#[test]
fn a_json_column_takes_a_string_that_holds_json() {
    let cases = [
        (r#""{\"a\": 1.10}""#, r#"'{"a": 1.10}'"#),
        (r#""1.0""#, "'1.0'"),
        (r#""null""#, "'null'"),
        (r#""{""#, FAILS),
        (r#"{"a": 1}"#, FAILS),
        ("[1]", FAILS),
        ("1", FAILS),
    ];
    check("JSON", &cases);
}

#[test]
fn dates_are_text_or_days() {
    let cases = [
        (r#""2030-1-2""#, "'2030-01-02'"),
        ("-719162", "'0001-01-01'"),
        ("2932896", "'9999-12-31'"),
        ("2932897", FAILS),
        ("9223372036854775807", FAILS),
        ("1.5", FAILS),
        (r#""0000-01-01""#, FAILS),
        (r#""30-01-01""#, FAILS),
        (r#""2030-02-30""#, FAILS),
        (r#""2030-01-01 00:00:01""#, FAILS),
    ];
    check("DATE", &cases);
}

#[test]
fn times_and_datetimes_are_text_or_packed() {
    let times = [
        (r#""1:2:3.000004""#, "'01:02:03.000004'"),
        (r#""01:02:03.500000000""#, "'01:02:03.500'"),
        ("53880029184", "'12:34:56'"),
        ("999999", "'00:00:00.999999'"),
        (&(59 << 20 | 1_000_000).to_string(), FAILS),
        (&(24_i64 << 32).to_string(), FAILS),
        (&(1_i64 << 37).to_string(), FAILS),
        ("-1", FAILS),
        (r#""01:02:03.0000001""#, FAILS),
        (r#""23:59:60""#, FAILS),
        (r#""01:02""#, FAILS),
    ];
    check("TIME", &times);
    let datetimes = [
        (r#""2030-1-2""#, "'2030-01-02T00:00:00'"),
        (r#""2030-01-02 3:4:5""#, "'2030-01-02T03:04:05'"),
        ("142853236763656192", "'2030-01-02T03:04:05'"),
        (&(142_853_236_763_656_192_i64 | 1 << 60).to_string(), FAILS),
        ("0", FAILS),
        ("-1", FAILS),
        (r#""2030-01-02T03:04:05Z""#, FAILS),
    ];
    check("DATETIME", &datetimes);
}

#[test]
fn a_timestamp_may_name_its_zone() {
    let noon = "'2030-07-01T12:00:00.000000Z'";
    let cases = [
        (r#""2030-07-01 12:00:00""#, noon),
        (r#""2030-7-1T12:0:0Z""#, noon),
        (r#""2030-07-01 12:00:00 UTC""#, noon),
        (r#""2030-07-01 17:30:00 Asia/Kolkata""#, noon),
        (r#""2030-07-01 07:00:00 EST""#, noon),
        (r#""2030-07-01 04:00:00-8:00""#, noon),
        (r#""2030-07-01 04:00:00-08""#, noon),
        (r#""2030-07-01 17:30:00+05:30""#, noon),
        (r#""2024-03-10 02:30:00 America/Los_Angeles""#, "'2024-03-10T10:30:00.000000Z'"),
        (r#""2024-03-10 03:30:00 America/Los_Angeles""#, "'2024-03-10T10:30:00.000000Z'"),
        (r#""2024-11-03 01:30:00 America/Los_Angeles""#, "'2024-11-03T08:30:00.000000Z'"),
        (r#""9999-12-31 23:59:59.999999 UTC""#, "'9999-12-31T23:59:59.999999Z'"),
        ("-1", "'1969-12-31T23:59:59.999999Z'"),
        ("253402300800000000", FAILS),
        (r#""0001-01-01 00:00:00+01""#, FAILS),
        (r#""2030-07-01 12:00:00 +01:00""#, FAILS),
        (r#""2030-07-01 12:00:00 LOCAL""#, FAILS),
        (r#""2030-07-01T12:00:00.123456789Z""#, FAILS),
    ];
    check("TIMESTAMP", &cases);
}

#[test]
fn an_interval_is_in_canonical_form() {
    let cases = [
        (r#""-1-02 +3 -100:05:06.50""#, "'-1-2 3 -100:5:6.5'"),
        (r#""0-0 0 0:0:0""#, "'0-0 0 0:0:0'"),
        (r#""10001-0 0 0:0:0""#, FAILS),
        (r#""0-0 0 999999999:0:0""#, FAILS),
        (r#""5""#, FAILS),
    ];
    check("INTERVAL", &cases);
}

#[test]
fn nested_values_are_checked_as_far_as_their_types_are_declared() {
    check("RECORD", &[(r#"{"a": 1.10}"#, r#"'{"a": 1.10}'"#), ("[]", FAILS)]);
    check("ARRAY", &[("[1.10]", "'[1.10]'"), ("{}", FAILS)]);
    for declared in ["REPEATED DATE", "date repeated", "'ARRAY<DATE>'"] {
        check(declared, &[(r#"[1, "2030-1-1"]"#, r#"'["1970-01-02","2030-01-01"]'"#), ("[null]", FAILS), ("1", FAILS)]);
    }
    let cases = [
        (r#"{"ID": 1, "in": {"n": "1.50", "j": "[1]"}}"#, r#"'{"id":1,"in":{"n":"1.5","j":[1]}}'"#),
        (r#"{"id": 1}"#, r#"'{"id":1,"in":null}'"#),
        ("{}", FAILS),
        (r#"{"id": 1, "Id": 2}"#, FAILS),
        (r#"{"id": 1, "in": {"n": 1.005}}"#, FAILS),
        (r#"{"id": 1, "other": 2}"#, FAILS),
    ];
    check("'STRUCT<id INT64 NOT NULL, in STRUCT<n NUMERIC(4, 2), j JSON>>'", &cases);
}

#[test]
fn unknown_nested_fields_can_be_dropped() {
    let (service, rows) = with_table(by_table_schema(true), "v 'STRUCT<a INT64>'");
    service.publish_texts([r#"{"v": {"a": 1, "b": 1e999}}"#]);
    service.deliver();
    assert_eq!(rows(), [r#"'{"a":1}'"#]);
}
