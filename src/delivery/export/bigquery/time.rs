//! Dates, times and intervals: the text and the numbers that BigQuery reads as such, and the text that we store.

use std::ops::RangeInclusive;

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};

use super::column_type::ColumnType;
use crate::delivery::export::metadata;
use crate::model::time::Zone;

const YEARS: RangeInclusive<i32> = 1..=9999;
const MICROS_PER_SECOND: i64 = 1_000_000;
const MICROS_PER_HOUR: i64 = 3600 * MICROS_PER_SECOND;
const MAX_OFFSET_HOURS: u32 = 14;

pub fn from_text(text: &str, to: &ColumnType) -> Result<String, String> {
    let mut input = Input(text);
    let stored = match to {
        ColumnType::Date => input.date().and_then(date),
        ColumnType::Time => input.time().map(|time| time.to_string()),
        ColumnType::DateTime => input.date_and_time().and_then(|(civil, _)| date_time(civil)),
        ColumnType::Timestamp => input.instant().and_then(timestamp),
        ColumnType::Interval => input.interval(),
        _ => None,
    };
    let why = "the string is not in the type's format, is out of its range, or is finer than a microsecond";
    stored.filter(|_| input.0.is_empty()).ok_or_else(|| why.to_owned())
}

/// A `DATE` counts days and a `TIMESTAMP` microseconds, both from 1970. `TIME` and `DATETIME` are packed.
pub fn from_number(number: i64, to: &ColumnType) -> Result<String, String> {
    let days = || DateTime::UNIX_EPOCH.date_naive().checked_add_signed(TimeDelta::try_days(number)?);
    let stored = match to {
        ColumnType::Date => days().and_then(date),
        ColumnType::Timestamp => DateTime::from_timestamp_micros(number).and_then(|time| timestamp(time.naive_utc())),
        ColumnType::Time => unpack(number).filter(|&(_, date)| date == 0).map(|(time, _)| time.to_string()),
        ColumnType::DateTime => unpack(number).and_then(|(time, date)| date_time(unpack_date(date)?.and_time(time))),
        _ => None,
    };
    stored.ok_or_else(|| match to {
        ColumnType::Time | ColumnType::DateTime => "the number is not a packed civil time".to_owned(),
        _ => "the number is not within the years 1 to 9999".to_owned(),
    })
}

pub fn from_micros_of_day(micros: i64) -> Result<String, String> {
    let time = (0..24 * MICROS_PER_HOUR).contains(&micros).then(|| NaiveTime::MIN + TimeDelta::microseconds(micros));
    time.map(|time| time.to_string()).ok_or_else(|| "the time is not within a day".to_owned())
}

/// Writes BigQuery's `Y-M D H:M:S[.F]`. `None` if a part is longer than 10,000 years.
pub fn interval(months: i64, days: i64, micros: i64) -> Option<String> {
    const MAX_DAYS: i64 = 366 * 10_000;
    if months.abs() > 12 * 10_000 || days.abs() > MAX_DAYS || micros.abs() > MAX_DAYS * 24 * MICROS_PER_HOUR {
        return None;
    }
    let sign = |number: i64| if number < 0 { "-" } else { "" };
    let year_month = format!("{}{}-{}", sign(months), months.abs() / 12, months.abs() % 12);
    let (seconds, fraction) = (micros.abs() / MICROS_PER_SECOND, micros.abs() % MICROS_PER_SECOND);
    let clock = format!("{}{}:{}:{}", sign(micros), seconds / 3600, seconds / 60 % 60, seconds % 60);
    let fraction = format!(".{fraction:06}");
    Some(format!("{year_month} {days} {clock}{}", fraction.trim_end_matches(['0', '.'])))
}

fn date(date: NaiveDate) -> Option<String> {
    YEARS.contains(&date.year()).then(|| date.to_string())
}

fn date_time(civil: NaiveDateTime) -> Option<String> {
    Some(format!("{}T{}", date(civil.date())?, civil.time()))
}

fn timestamp(utc: NaiveDateTime) -> Option<String> {
    YEARS.contains(&utc.year()).then(|| metadata::timestamp(utc.and_utc()))
}

/// Splits a packed civil time into its time and the bits of its date. From the lowest bit, the microsecond has 20 bits,
/// the second 6, the minute 6 and the hour 5.
fn unpack(packed: i64) -> Option<(NaiveTime, i64)> {
    let part = |shift: u32, bits: u32| (packed >> shift) as u32 & ((1 << bits) - 1);
    Some((clock_time(part(32, 5), part(26, 6), part(20, 6), part(0, 20))?, packed >> 37))
}

/// From the lowest bit, the day has 5 bits, the month 4 and the year the rest.
fn unpack_date(packed: i64) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt((packed >> 9).try_into().ok()?, (packed >> 5) as u32 & 0xf, packed as u32 & 0x1f)
}

fn clock_time(hour: u32, minute: u32, second: u32, micros: u32) -> Option<NaiveTime> {
    // chrono would take a larger count for a leap second.
    NaiveTime::from_hms_micro_opt(hour, minute, second, micros).filter(|_| i64::from(micros) < MICROS_PER_SECOND)
}

/// The text that is yet to be read.
struct Input<'a>(&'a str);

impl Input<'_> {
    fn date(&mut self) -> Option<NaiveDate> {
        let year = self.number(4..=4)?.cast_signed();
        NaiveDate::from_ymd_opt(year, self.part_after("-")?, self.part_after("-")?)
    }

    fn time(&mut self) -> Option<NaiveTime> {
        clock_time(self.number(1..=2)?, self.part_after(":")?, self.part_after(":")?, self.fraction()?)
    }

    /// Also says whether a time was given.
    fn date_and_time(&mut self) -> Option<(NaiveDateTime, bool)> {
        let (date, has_time) = (self.date()?, self.skip(" Tt"));
        Some((date.and_time(if has_time { self.time()? } else { NaiveTime::MIN }), has_time))
    }

    /// Gives the time in UTC, which is also the zone of a time that names none.
    fn instant(&mut self) -> Option<NaiveDateTime> {
        let (civil, has_time) = self.date_and_time()?;
        let offset_seconds = if !has_time || self.0.is_empty() || self.skip("Zz") {
            0
        } else if self.skip(" ") {
            offset_in(Zone::iana(std::mem::take(&mut self.0))?, civil)
        } else {
            self.offset_seconds()?
        };
        Some(civil - TimeDelta::seconds(offset_seconds))
    }

    fn offset_seconds(&mut self) -> Option<i64> {
        let sign = self.0.starts_with(['+', '-']).then(|| self.sign())?;
        let hours = self.number(1..=2).filter(|&hours| hours <= MAX_OFFSET_HOURS)?;
        let minutes = if self.0.is_empty() { 0 } else { self.part_after(":").filter(|&minutes| minutes < 60)? };
        Some(sign * i64::from(hours * 3600 + minutes * 60))
    }

    fn interval(&mut self) -> Option<String> {
        let months =
            self.sign() * (self.count()? * 12 + i64::from(self.part_after("-").filter(|&months| months < 12)?));
        let days = self.skip(" ").then(|| self.sign())? * self.count()?;
        let (sign, hours) = (self.skip(" ").then(|| self.sign())?, self.count()?);
        let rest = clock_time(0, self.part_after(":")?, self.part_after(":")?, self.fraction()?)? - NaiveTime::MIN;
        interval(months, days, sign * (hours * MICROS_PER_HOUR + rest.num_microseconds()?))
    }

    /// Reads an optional fraction of a second as microseconds. Any digits after the sixth must be zeros.
    fn fraction(&mut self) -> Option<u32> {
        if !self.skip(".") {
            return Some(0);
        }
        let digits = self.digits(1..=usize::MAX)?.trim_end_matches('0');
        (digits.len() <= 6).then(|| format!("{digits:0<6}").parse().ok())?
    }

    fn part_after(&mut self, separator: &str) -> Option<u32> {
        self.skip(separator).then(|| self.number(1..=2))?
    }

    fn count(&mut self) -> Option<i64> {
        self.number(1..=9).map(i64::from)
    }

    fn number(&mut self, length: RangeInclusive<usize>) -> Option<u32> {
        self.digits(length)?.parse().ok()
    }

    fn digits(&mut self, length: RangeInclusive<usize>) -> Option<&str> {
        let (digits, rest) = self.0.split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        length.contains(&digits.len()).then_some(digits)
    }

    /// Reads an optional sign as 1 or -1.
    fn sign(&mut self) -> i64 {
        let sign = if self.0.starts_with('-') { -1 } else { 1 };
        self.skip("+-");
        sign
    }

    /// Skips the next character if it is one of `characters`.
    fn skip(&mut self, characters: &str) -> bool {
        self.0.strip_prefix(|next| characters.contains(next)).inspect(|rest| self.0 = rest).is_some()
    }
}

/// As in BigQuery, a time that the zone's clocks skip or show twice has the offset from before their change.
fn offset_in(zone: Zone, civil: NaiveDateTime) -> i64 {
    let offset_at = |utc: NaiveDateTime| i64::from(zone.at(utc.and_utc().into()).offset().local_minus_utc());
    let (before, after) = (offset_at(civil - TimeDelta::days(1)), offset_at(civil + TimeDelta::days(1)));
    let is_in_force = |offset| offset_at(civil - TimeDelta::seconds(offset)) == offset;
    if !is_in_force(before) && is_in_force(after) { after } else { before }
}
