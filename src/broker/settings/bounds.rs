//! The service's words for a value outside its range.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::model::time::try_from_api_duration;
use crate::model::{Error, Result};

const MAX_DEADLINE_SECONDS: i32 = 600;
const RETENTION: RangeInclusive<Duration> = Duration::from_mins(10)..=Duration::from_hours(31 * 24);

pub fn too_small(what: &str, given: impl Display, min: impl Display) -> Error {
    out_of_range(what, "too small", given, format_args!("the minimum value is {min}"))
}

pub fn too_large(what: &str, given: impl Display, max: impl Display) -> Error {
    out_of_range(what, "too large", given, format_args!("the maximum value is {max}"))
}

pub fn out_of_bounds(what: &str, given: impl Display, min: impl Display, max: impl Display) -> Error {
    out_of_range(what, "out of bounds", given, format_args!("the value must be between {min} and {max}"))
}

fn out_of_range(what: &str, why: &str, given: impl Display, rule: impl Display) -> Error {
    Error::invalid(format!("The value for {what} is {why}. You passed {given} in the request, but {rule}."))
}

pub fn check_duration(what: &str, given: prost_types::Duration, range: RangeInclusive<Duration>) -> Result<Duration> {
    let inside = try_from_api_duration(given).filter(|given| range.contains(given));
    inside.ok_or_else(|| {
        out_of_bounds(what, Spelled::from(given), Spelled::from(*range.start()), Spelled::from(*range.end()))
    })
}

pub fn check_retention(given: prost_types::Duration) -> Result<Duration> {
    check_duration("message retention duration", given, RETENTION)
}

/// An ack deadline of at least `min` seconds.
pub fn check_deadline(seconds: i32, min: i32) -> Result<Duration> {
    if !(min..=MAX_DEADLINE_SECONDS).contains(&seconds) {
        return Err(Error::invalid(format!(
            "Invalid ack deadline given (ack_deadline={seconds}). The ack deadline must be between {min} and \
             {MAX_DEADLINE_SECONDS} seconds."
        )));
    }
    Ok(Duration::from_secs(seconds.unsigned_abs().into()))
}

/// A duration as the service's messages spell it: `9m59s`, `744h1s`, `59.999s` or `0`.
pub struct Spelled {
    nanos: i128,
}

const SECOND: u128 = 1_000_000_000;

impl From<prost_types::Duration> for Spelled {
    fn from(span: prost_types::Duration) -> Self {
        Self { nanos: i128::from(span.seconds) * SECOND.cast_signed() + i128::from(span.nanos) }
    }
}

impl From<Duration> for Spelled {
    fn from(span: Duration) -> Self {
        Self { nanos: span.as_nanos().cast_signed() }
    }
}

impl Display for Spelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.nanos {
            0 => return f.write_str("0"),
            ..0 => f.write_str("-")?,
            _ => {}
        }
        let nanos = self.nanos.unsigned_abs();
        let seconds = nanos / SECOND;
        for (amount, unit) in [(seconds / 3600, 'h'), (seconds / 60 % 60, 'm')] {
            if amount > 0 {
                write!(f, "{amount}{unit}")?;
            }
        }
        match nanos % (60 * SECOND) {
            0 => Ok(()),
            rest => write!(f, "{}s", rest as f64 / SECOND as f64),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_spelled_without_days_or_zero_parts() {
        let spell = |millis| Spelled::from(Duration::from_millis(millis)).to_string();
        assert_eq!([0, 59_999, 599_000, 2_678_401_000].map(spell), ["0", "59.999s", "9m59s", "744h1s"]);
    }
}
