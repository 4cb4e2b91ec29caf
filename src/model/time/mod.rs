//! Instants to the microsecond, their conversions to and from the API's types, and the ways people write them.

mod period;
mod spelling;
mod zone;

use std::fmt;
use std::ops::{Add, Sub};
use std::time::Duration;

use chrono::{DateTime, SecondsFormat, Utc};

pub use period::{DAYS_PER_YEAR, Period, SECONDS_PER_DAY, describe_duration, parse_duration};
pub use spelling::{is_clock_in_units, parse_time, parse_time_in};
pub use zone::Zone;

pub const MINUTE: Duration = Duration::from_mins(1);
pub const HOUR: Duration = Duration::from_hours(1);
pub const DAY: Duration = Duration::from_hours(24);

/// An instant between the years 1 and 9999, the API's range. Arithmetic stops at those ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(i64);

impl Time {
    pub const MIN: Self = Self(-62_135_596_800_000_000);
    pub const MAX: Self = Self(253_402_300_799_999_999);

    /// The system's time. Rules read the store's clock instead.
    pub fn system() -> Self {
        Utc::now().into()
    }

    pub fn from_micros(micros: i64) -> Self {
        Self(micros.clamp(Self::MIN.0, Self::MAX.0))
    }

    pub fn micros(self) -> i64 {
        self.0
    }

    /// Rounds up, so that "at or after" keeps its meaning. `None` outside the API's range.
    pub fn from_timestamp(stamp: prost_types::Timestamp) -> Option<Self> {
        let nanos = u32::try_from(stamp.nanos).ok().filter(|&nanos| nanos < 1_000_000_000)?;
        let whole = stamp.seconds.checked_mul(1_000_000).filter(|whole| (Self::MIN.0..=Self::MAX.0).contains(whole))?;
        Some(Self::from_micros(whole + i64::from(nanos.div_ceil(1000))))
    }

    /// How long after `earlier` this is; zero if it is not later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_micros(u64::try_from(self.0 - earlier.0).unwrap_or(0))
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self::from_micros(self.0.saturating_add(span.as_micros().try_into().unwrap_or(i64::MAX)))
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self::from_micros(self.0.saturating_sub(span.as_micros().try_into().unwrap_or(i64::MAX)))
    }
}

impl From<DateTime<Utc>> for Time {
    fn from(time: DateTime<Utc>) -> Self {
        Self::from_micros(time.timestamp_micros())
    }
}

impl From<Time> for DateTime<Utc> {
    fn from(time: Time) -> Self {
        Self::from_timestamp_micros(time.0).expect("chrono's range includes the API's")
    }
}

impl From<Time> for prost_types::Timestamp {
    fn from(time: Time) -> Self {
        Self { seconds: time.0.div_euclid(1_000_000), nanos: (time.0.rem_euclid(1_000_000) * 1000) as i32 }
    }
}

/// RFC 3339 in UTC with 0, 3 or 6 decimals, as the API's JSON has it.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&DateTime::<Utc>::from(*self).to_rfc3339_opts(SecondsFormat::AutoSi, true))
    }
}

/// The API's form of a duration, cut to the longest that it can hold.
pub fn to_api_duration(span: Duration) -> prost_types::Duration {
    span.try_into().unwrap_or(prost_types::Duration { seconds: i64::MAX, nanos: 0 })
}

/// `None` if it is negative or malformed. The conversion in `prost_types` panics on the most negative one.
pub fn try_from_api_duration(span: prost_types::Duration) -> Option<Duration> {
    let nanos = u32::try_from(span.nanos).ok().filter(|&nanos| nanos < 1_000_000_000)?;
    Some(Duration::new(span.seconds.try_into().ok()?, nanos))
}

/// A duration of the API that has passed the service's checks, so is not negative.
pub fn from_api_duration(span: prost_types::Duration) -> Duration {
    try_from_api_duration(span).unwrap_or_default()
}

/// The duration in a request's field of this `name`, if it is set.
pub fn duration_field(name: &str, span: Option<prost_types::Duration>) -> super::Result<Option<Duration>> {
    let refusal = || super::Error::invalid(format!("The {name} is negative or malformed."));
    span.map(|span| try_from_api_duration(span).ok_or_else(refusal)).transpose()
}
