//! Formats, filters and the spellings of time, tested on the library.

mod limits;
mod printer;
mod recorded;
mod stream;
mod times;

use pubsub::model::Time;
use pubsub::output::{Error, Listing, Options, Printed, Printer, Screen};
use serde_json::Value;

/// 2030-01-01T00:00:00Z, a Tuesday.
fn now() -> Time {
    Time::from_micros(1_893_456_000_000_000)
}

fn with_format(format: &str) -> Options {
    Options { format: Some(format.to_owned()), ..Options::default() }
}

fn with_filter(filter: &str) -> Options {
    Options { filter: Some(filter.to_owned()), ..with_format("value(name)") }
}

/// An array is printed as a list of resources.
fn print_on(
    screen: Screen,
    default_format: &str,
    options: &Options,
    value: Value,
) -> Result<(Vec<u8>, Printed), Error> {
    let listing = match value {
        Value::Array(values) => Listing::Many(values),
        value => Listing::One(value),
    };
    let mut out = Vec::new();
    let printed = Printer::new(default_format, options)?.print(listing, now(), &screen, &mut out).unwrap();
    Ok((out, printed))
}

fn piped(default_format: &str, options: &Options, value: Value) -> Result<String, Error> {
    print_on(Screen::default(), default_format, options, value).map(|(out, _)| String::from_utf8(out).unwrap())
}
