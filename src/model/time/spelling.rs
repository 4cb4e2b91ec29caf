//! Reading a time the way gcloud does: the parts of a date, a time of day and a zone in any common order, or a
//! period from now. What is left out comes from today's midnight.

use chrono::{Datelike, Days, Month, NaiveDate, NaiveTime, TimeDelta, Weekday};
use winnow::ascii::{alpha1, digit1};
use winnow::combinator::{alt, opt, preceded};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::{Period, Time, Zone};
use crate::model::{Error, Result};

const FILLERS: [&str; 9] = ["t", "at", "on", "of", "and", "st", "nd", "rd", "th"];

/// The instant that `text` names. Without a zone it is local time.
pub fn parse_time(text: &str, now: Time) -> Result<Time> {
    parse_time_in(text, now, Zone::Local).map(|(time, _)| time)
}

/// The instant that `text` names, and the zone that it was written in, which is `default_zone` if it names none.
pub fn parse_time_in(text: &str, now: Time, default_zone: Zone) -> Result<(Time, Zone)> {
    let trimmed = text.trim();
    let read = match Period::parse(trimmed) {
        Ok(_) if is_clock_in_units(trimmed) => {
            Fields { clock: clock_in_units(trimmed), ..Fields::default() }.resolve(now, default_zone)
        }
        Ok(period) => {
            let time = period.after(now, default_zone).ok_or_else(|| "it is outside the years 1 to 9999".to_owned());
            time.map(|time| (time, default_zone))
        }
        Err(why) if trimmed.trim_start_matches(['+', '-']).starts_with(['P', 'p']) => Err(why),
        Err(_) => Fields::read(trimmed).and_then(|fields| fields.resolve(now, default_zone)),
    };
    read.map_err(|why| {
        Error::invalid(format!("Failed to parse date/time [{text}]: {why}."))
            .hint("Write a time like 2030-01-31T12:00:00Z, or a period from now like -PT1H.")
    })
}

/// Whether `text` looks like a period but is a time of day. gcloud reads `-1h` as one o'clock today, which few mean,
/// and `-24h` or `-90m` as periods only because no clock shows them.
pub fn is_clock_in_units(text: &str) -> bool {
    clock_in_units(text.trim()).is_some()
}

fn clock_in_units(text: &str) -> Option<NaiveTime> {
    if text.starts_with('+') {
        return None;
    }
    let seconds = |part: &str| {
        let (amount, scale, limit) = [(['h', 'H'], 3600.0, 24.0), (['m', 'M'], 60.0, 60.0), (['s', 'S'], 1.0, 60.0)]
            .into_iter()
            .find_map(|(unit, scale, limit)| Some((part.strip_suffix(unit)?, scale, limit)))?;
        amount.parse().ok().filter(|amount| (0.0..limit).contains(amount)).map(|amount: f64| amount * scale)
    };
    let parts = text.strip_prefix('-').unwrap_or(text).split_inclusive(char::is_alphabetic);
    let total = parts.map(seconds).reduce(|sum, part| Some(sum? + part?))??;
    Some(NaiveTime::MIN + TimeDelta::microseconds((total * 1e6).round() as i64))
}

#[derive(Debug, Clone, Copy)]
enum Token<'a> {
    Clock { hour: &'a str, minute: &'a str, second: Option<&'a str>, fraction: Option<&'a str> },
    Number(&'a str),
    Word(&'a str),
    Offset(&'a str),
    Separator,
}

/// A sign starts an offset only `after_clock`; before, it separates the parts of a date.
fn token<'a>(input: &mut &'a str, after_clock: bool) -> Result<Token<'a>, EmptyError> {
    let fraction = || opt(preceded(one_of(['.', ',']), digit1));
    let clock = (digit1, preceded(':', digit1), opt((preceded(':', digit1), fraction())));
    let compact_clock = (take_while(6, '0'..='9'), preceded(one_of(['.', ',']), digit1));
    let offset = (one_of(['+', '-']), digit1, opt((':', digit1))).take();
    let place = (alpha1, '/', alpha1, take_while(0.., |c: char| c.is_ascii_alphanumeric() || "/_+-".contains(c)));
    alt((
        clock.map(|(hour, minute, rest)| {
            let (second, fraction) = rest.unzip();
            Token::Clock { hour, minute, second, fraction: fraction.flatten() }
        }),
        compact_clock.map(|(digits, fraction)| compact(digits, Some(fraction))),
        digit1.map(Token::Number),
        offset.verify(|_: &str| after_clock).map(Token::Offset),
        alt((place.take(), "a.m.", "p.m.", alpha1)).map(Token::Word),
        one_of([' ', '\t', '.', ',', ';', '-', '/', '\'', '(', ')']).value(Token::Separator),
    ))
    .parse_next(input)
}

/// `HH`, `HHMM` or `HHMMSS`.
fn compact<'a>(digits: &'a str, fraction: Option<&'a str>) -> Token<'a> {
    Token::Clock { hour: &digits[..2], minute: digits.get(2..4).unwrap_or("0"), second: digits.get(4..6), fraction }
}

#[derive(Debug, Default)]
struct Fields<'a> {
    /// The numbers of the date, in the order written.
    numbers: Vec<&'a str>,
    month: Option<u32>,
    weekday: Option<Weekday>,
    clock: Option<NaiveTime>,
    offset: Option<Zone>,
    zone_name: Option<&'a str>,
}

impl<'a> Fields<'a> {
    fn read(mut text: &'a str) -> Result<Self, String> {
        let mut fields = Self::default();
        let mut previous = Token::Separator;
        while !text.is_empty() {
            let rest = text;
            let in_date = matches!(previous, Token::Number(_)) && !fields.has_whole_date();
            let next =
                token(&mut text, fields.clock.is_some() && !in_date).map_err(|_| format!("unexpected '{rest}'"))?;
            match (previous, next) {
                (Token::Word(name), Token::Offset(offset))
                    if fields.zone_name == Some(name) && Zone::from_offset(offset) != Some(Zone::UTC) =>
                {
                    return Err(format!("{name}{offset} is east to some programs and west to others; write {offset}"));
                }
                _ => fields.take(next)?,
            }
            previous = next;
        }
        if fields.numbers.is_empty() && fields.month.is_none() && fields.weekday.is_none() && fields.clock.is_none() {
            return Err("it has no date or time of day".to_owned());
        }
        Ok(fields)
    }

    fn has_whole_date(&self) -> bool {
        self.numbers.len() + usize::from(self.month.is_some()) >= 3
    }

    fn take(&mut self, token: Token<'a>) -> Result<(), String> {
        match token {
            Token::Clock { .. } if self.clock.is_some() => return Err("it has two times of day".to_owned()),
            Token::Clock { hour, minute, second, fraction } => {
                let micros = format!("{:0<6.6}", fraction.unwrap_or_default());
                let [hour, minute, second, micros] = [hour, minute, second.unwrap_or("0"), &micros].map(number);
                let clock = NaiveTime::from_hms_micro_opt(hour, minute, second, micros);
                self.clock = Some(clock.ok_or("there is no such time of day")?);
            }
            Token::Number(digits) => self.take_number(digits)?,
            Token::Word(word) => self.take_word(word)?,
            Token::Offset(offset) => {
                self.offset = Some(Zone::from_offset(offset).ok_or_else(|| format!("{offset} is not a UTC offset"))?);
            }
            Token::Separator => {}
        }
        Ok(())
    }

    fn take_number(&mut self, digits: &'a str) -> Result<(), String> {
        match digits.len() {
            2 | 4 | 6 if self.has_whole_date() => return self.take(compact(digits, None)),
            1..=4 => self.numbers.push(digits),
            6 if self.numbers.is_empty() => self.numbers.extend([&digits[..2], &digits[2..4], &digits[4..]]),
            8 | 12 | 14 => {
                self.numbers.extend([&digits[..4], &digits[4..6], &digits[6..8]]);
                if digits.len() > 8 {
                    return self.take(compact(&digits[8..], None));
                }
            }
            _ => return Err(format!("{digits} is not part of a date (gcloud takes no seconds since 1970)")),
        }
        Ok(())
    }

    fn take_word(&mut self, word: &'a str) -> Result<(), String> {
        let lower = word.to_ascii_lowercase().replace('.', "");
        if let Ok(month) = if lower == "sept" { Ok(Month::September) } else { lower.parse() } {
            if self.month.replace(month.number_from_month()).is_some() {
                return Err("it has two months".to_owned());
            }
        } else if let Ok(weekday) = lower.parse() {
            self.weekday = Some(weekday);
        } else if lower == "am" || lower == "pm" {
            self.take_half_of_day(lower == "pm").ok_or("AM and PM need an hour up to 12")?;
        } else if !FILLERS.contains(&lower.as_str()) {
            let is_zone = word.contains('/') || word.len() <= 5 && !word.contains(char::is_lowercase);
            if self.zone_name.is_some() || !is_zone && Zone::named(word).is_none() {
                return Err(format!("'{word}' is not a month, a day or a time zone"));
            }
            self.zone_name = Some(word);
        }
        Ok(())
    }

    fn take_half_of_day(&mut self, afternoon: bool) -> Option<()> {
        use chrono::Timelike;
        let clock = self.clock.or_else(|| NaiveTime::from_hms_opt(number(self.numbers.pop()?), 0, 0))?;
        let hour = Some(clock.hour()).filter(|&hour| hour <= 12)?;
        self.clock = clock.with_hour(hour % 12 + if afternoon { 12 } else { 0 });
        Some(())
    }

    /// Year, month and day, as far as they are given. Where the order is open it is the American one.
    fn date_parts(&self) -> Option<(Option<&'a str>, Option<u32>, Option<&'a str>)> {
        let is_year = |digits: &str| digits.len() > 2 || number(digits) > 31;
        let month = |digits| Some(number(digits));
        Some(match (self.month, self.numbers.as_slice()) {
            (named, []) => (None, named, None),
            (named, &[year]) if is_year(year) => (Some(year), named, None),
            (named, &[day]) => (None, named, Some(day)),
            (named @ Some(_), &[year, day]) if is_year(year) => (Some(year), named, Some(day)),
            (named @ Some(_), &[day, year]) => (Some(year), named, Some(day)),
            (None, &[year, m] | &[m, year]) if is_year(year) => (Some(year), month(m), None),
            (None, &[m, day]) => (None, month(m), Some(day)),
            (None, &[year, m, day]) if is_year(year) => (Some(year), month(m), Some(day)),
            (None, &[day, m, year]) if number(day) > 12 => (Some(year), month(m), Some(day)),
            (None, &[m, day, year]) => (Some(year), month(m), Some(day)),
            _ => return None,
        })
    }

    fn date(&self, today: impl Fn() -> NaiveDate) -> Option<NaiveDate> {
        let (year, month, day) = self.date_parts()?;
        let year = match year {
            Some(digits) if digits.len() > 2 => number(digits) as i32,
            // Two digits name the nearest such year.
            Some(digits) => today().year() - 50 + (number(digits) as i32 - (today().year() - 50)).rem_euclid(100),
            None => today().year(),
        };
        let first = NaiveDate::from_ymd_opt(year, month.unwrap_or_else(|| today().month()), 1).filter(|_| year > 0)?;
        if let Some(day) = day {
            return first.with_day(number(day));
        }
        let date = first.with_day(today().day().min(first.num_days_in_month().into()))?;
        date.checked_add_days(Days::new(self.weekday.map_or(0, |weekday| weekday.days_since(date.weekday())).into()))
    }

    fn resolve(&self, now: Time, default_zone: Zone) -> Result<(Time, Zone), String> {
        let date = self.date(|| default_zone.at(now).date_naive()).ok_or("there is no such date")?;
        let wall = date.and_time(self.clock.unwrap_or(NaiveTime::MIN));
        let first_in = |zone: Zone| (zone.instants(wall)[0], zone);
        let (None, Some(name)) = (self.offset, self.zone_name) else {
            return Ok(first_in(self.offset.unwrap_or(default_zone)));
        };
        let named = Zone::named(name);
        if named == Some(Zone::UTC) {
            return Ok(first_in(Zone::UTC));
        }
        // The name tells the two passes of a repeated hour apart. This machine's meaning comes first, so that what
        // `date` prints is read back rightly in India too, whose `IST` is Israel's to gcloud.
        let called_so = |zone: Zone| {
            let time = zone.instants(wall).into_iter().find(|&time| zone.abbreviation(time) == Some(name));
            time.map(|time| (time, zone))
        };
        called_so(Zone::Local)
            .or_else(|| named.map(|zone| called_so(zone).unwrap_or_else(|| first_in(zone))))
            .ok_or_else(|| format!("the time zone {name} is unknown; write an offset such as +02:00"))
    }
}

/// Too many digits give a number that no field takes.
fn number(digits: &str) -> u32 {
    digits.parse().unwrap_or(u32::MAX)
}
