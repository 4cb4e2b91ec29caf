//! Time zones: their names, and the step between a wall clock and an instant.

use chrono::{DateTime, FixedOffset, Local, NaiveDateTime, Offset, TimeZone, Utc};
use chrono_tz::Tz;

use super::{DAY, Time};

/// One zone a line, then the abbreviations that gcloud takes for it. Most stand for a place, not for an offset,
/// so `EST` in July is New York's summer time.
const ABBREVIATIONS: &str = include_str!("abbreviations.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    /// What `TZ` or the system says.
    Local,
    Fixed(FixedOffset),
    Place(Tz),
}

impl Zone {
    pub const UTC: Self = Self::Fixed(FixedOffset::east_opt(0).expect("zero is an offset"));

    /// `UTC`, `LOCAL`, an abbreviation, an IANA name, or an offset such as `UTC+05:30`.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "UTC" | "Z" | "z" => return Some(Self::UTC),
            "LOCAL" | "L" => return Some(Self::Local),
            _ => {}
        }
        let lines = ABBREVIATIONS.lines().filter_map(|line| line.split_once(' '));
        let mut meanings = lines.filter(|(_, short)| short.split(' ').any(|short| short == name));
        let name = meanings.next().map_or(name, |(zone, _)| zone);
        Self::from_offset(name.strip_prefix("UTC").unwrap_or(name)).or_else(|| name.parse().ok().map(Self::Place))
    }

    /// A sign, then `H`, `HH`, `HHMM` or `HH:MM`.
    pub(super) fn from_offset(text: &str) -> Option<Self> {
        let digits = text.strip_prefix(['+', '-'])?;
        let (hours, minutes) = match digits.split_once(':') {
            Some(parts) => parts,
            None if digits.len() == 4 => digits.split_at_checked(2)?,
            None => (digits, "0"),
        };
        let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
        let seconds = i32::from(hours.parse::<u8>().ok()?) * 3600 + i32::from(minutes) * 60;
        FixedOffset::east_opt(if text.starts_with('-') { -seconds } else { seconds }).map(Self::Fixed)
    }

    /// The wall clock and offset here at `time`.
    pub fn at(self, time: Time) -> DateTime<FixedOffset> {
        let utc = DateTime::<Utc>::from(time);
        utc.with_timezone(&match self {
            Self::Local => Local.offset_from_utc_datetime(&utc.naive_utc()),
            Self::Fixed(offset) => offset,
            Self::Place(place) => place.offset_from_utc_datetime(&utc.naive_utc()).fix(),
        })
    }

    /// What `date` calls this zone at `time`, such as `CEST`. An offset other than UTC's has no name.
    pub fn abbreviation(self, time: Time) -> Option<String> {
        let place = match self {
            Self::Fixed(_) => return (self == Self::UTC).then(|| "UTC".to_owned()),
            Self::Place(place) => place,
            Self::Local => {
                let name = std::env::var("TZ").ok().or_else(|| iana_time_zone::get_timezone().ok())?;
                name.trim_start_matches(':').parse().ok()?
            }
        };
        Some(DateTime::<Utc>::from(time).with_timezone(&place).offset().to_string())
    }

    /// The instants at which clocks here show `wall`, earliest first: two when they were put back. A time that was
    /// skipped is read with the offset that followed, as gcloud reads it.
    pub(super) fn instants(self, wall: NaiveDateTime) -> [Time; 2] {
        let as_utc = Time::from(wall.and_utc());
        let with_offset_of = |probe: Time| {
            Time::from_micros(as_utc.micros() - i64::from(self.at(probe).offset().local_minus_utc()) * 1_000_000)
        };
        let (before, after) = (with_offset_of(as_utc - DAY), with_offset_of(as_utc + DAY));
        let shows_wall = |time: Time| self.at(time).naive_local() == wall;
        match (shows_wall(before), shows_wall(after)) {
            (true, true) => [before, after],
            (true, false) => [before; 2],
            (false, _) => [after; 2],
        }
    }
}
