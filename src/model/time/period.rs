//! Lengths of time as gcloud spells them: ISO 8601 periods, in which the `P` and the `T` may be left out.

use std::time::Duration;

use chrono::{Datelike, Months, TimeDelta};

use super::{Time, Zone};
use crate::model::{Error, Result};

pub const SECONDS_PER_DAY: f64 = 86_400.0;
pub const DAYS_PER_YEAR: f64 = 365.2422;
/// The longest duration of the API, 10,000 years.
const MAX_SECONDS: f64 = 315_576_000_000.0;
const EXPECTED: &str = "expected a number and a unit, as in 30s, 10m, 2h or 7d";

/// A period as it was written. Months and days are kept apart from seconds, as their length depends on the date.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Period {
    pub negative: bool,
    pub years: f64,
    pub months: f64,
    pub days: f64,
    pub seconds: f64,
}

/// A length of time: `600` (seconds), `10m`, `1h30m`, `1.5h`, `500ms`, `7d`, `1w` or `P2DT3H`.
pub fn parse_duration(text: &str) -> Result<Duration> {
    let refuse = |why: &str| {
        Error::invalid(format!("Failed to parse duration [{text}]: {why}."))
            .hint("Write a duration like 30s, 10m, 1h30m, 7d or P2DT3H.")
    };
    let trimmed = text.trim();
    let unit = if trimmed.parse::<i128>().is_ok() { "s" } else { "" };
    let period = Period::parse(&format!("{trimmed}{unit}")).map_err(|why| refuse(&why))?;
    let seconds = period.length_in_seconds();
    if period.negative && seconds > 0.0 {
        return Err(refuse("it must not be negative"));
    }
    Ok(Duration::from_secs(seconds as u64) + Duration::from_micros((seconds.fract() * 1e6).round() as u64))
}

/// A length of time for people, such as `7d` or `1h 30m`. Below a minute it keeps its milliseconds.
pub fn describe_duration(span: Duration) -> String {
    let millis = if span < super::MINUTE { span.subsec_millis() } else { 0 };
    // humantime would turn 31 days into a month and some hours.
    let (days, rest) = (span.as_secs() / 86_400, Duration::new(span.as_secs() % 86_400, millis * 1_000_000));
    match (days, rest.is_zero()) {
        (0, _) => humantime::format_duration(rest).to_string(),
        (_, true) => format!("{days}d"),
        (_, false) => format!("{days}d {}", humantime::format_duration(rest)),
    }
}

impl Period {
    /// The error says what is wrong, as a clause.
    pub fn parse(text: &str) -> Result<Self, String> {
        let upper = text.to_ascii_uppercase();
        let mut period = Self { negative: upper.starts_with('-'), ..Self::default() };
        let unsigned = upper.strip_prefix(['+', '-']).unwrap_or(&upper);
        let mut rest = unsigned.strip_prefix('P').unwrap_or(unsigned);
        // `M` is months only in the date part of the ISO form.
        let mut in_date = unsigned.starts_with('P');
        if unsigned == "P0" {
            return Ok(period);
        }
        if rest.matches('T').count() > 1 || rest.trim_matches('T').is_empty() {
            return Err(EXPECTED.to_owned());
        }
        while !rest.is_empty() {
            if let Some(time_part) = rest.strip_prefix('T') {
                (rest, in_date) = (time_part, false);
                continue;
            }
            let (number, tail) =
                rest.split_at(rest.find(|c| !matches!(c, '0'..='9' | '.' | ',')).unwrap_or(rest.len()));
            let amount: f64 = number.replace(',', ".").parse().map_err(|_| EXPECTED)?;
            let unit_length = if matches!(tail, "MS" | "US" | "NS") { 2 } else { tail.ceil_char_boundary(1) };
            let (unit, tail) = tail.split_at(unit_length);
            period.add(amount, unit, in_date)?;
            in_date &= matches!(unit, "Y" | "W" | "D");
            rest = tail;
        }
        if period.length_in_seconds() > MAX_SECONDS {
            return Err("it is longer than 10,000 years".to_owned());
        }
        Ok(period)
    }

    fn add(&mut self, amount: f64, unit: &str, in_date: bool) -> Result<(), String> {
        let (field, scale) = match unit {
            "Y" => (&mut self.years, 1.0),
            "M" if in_date => (&mut self.months, 1.0),
            "W" => (&mut self.days, 7.0),
            "D" => (&mut self.days, 1.0),
            "H" => (&mut self.seconds, 3600.0),
            "M" => (&mut self.seconds, 60.0),
            "S" => (&mut self.seconds, 1.0),
            "MS" => (&mut self.seconds, 1e-3),
            "US" => (&mut self.seconds, 1e-6),
            "NS" => (&mut self.seconds, 1e-9),
            "" => return Err(format!("{amount} has no unit")),
            _ => return Err(format!("'{}' is not a unit", unit.to_lowercase())),
        };
        *field += amount * scale;
        Ok(())
    }

    /// Without the sign. Years and months have their mean length, to the second.
    fn length_in_seconds(&self) -> f64 {
        mean_seconds(self.years * 12.0 + self.months) + self.days * SECONDS_PER_DAY + self.seconds
    }

    /// `start` moved by this period: whole months and days on the calendar of `zone`, the rest as elapsed time.
    /// As in gcloud, a day that the month lacks runs over into the next. `None` outside the calendar.
    pub(super) fn after(&self, start: Time, zone: Zone) -> Option<Time> {
        let months = self.years * 12.0 + self.months;
        let rest = mean_seconds(months.fract()) + self.days.fract() * SECONDS_PER_DAY + self.seconds;
        let sign = if self.negative { -1 } else { 1 };
        let mut time = start;
        if months >= 1.0 || self.days >= 1.0 {
            let wall = zone.at(start).naive_local();
            let (first, months) = (wall.with_day(1)?, Months::new(months as u32));
            let first = if self.negative { first.checked_sub_months(months) } else { first.checked_add_months(months) };
            let days = TimeDelta::try_days(i64::from(wall.day0()) + sign * self.days as i64)?;
            [time, _] = zone.instants(first?.checked_add_signed(days)?);
        }
        let end = Time::from_micros(time.micros() + sign * (rest * 1e6).round() as i64);
        (Time::MIN < end && end < Time::MAX).then_some(end)
    }
}

fn mean_seconds(months: f64) -> f64 {
    (months / 12.0 * DAYS_PER_YEAR * SECONDS_PER_DAY).round()
}
