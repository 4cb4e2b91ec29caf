//! The transforms of times and durations.

use std::fmt::Write;
use std::sync::Arc;

use super::{Arguments, Function, or_undefined};
use crate::model::time::{DAYS_PER_YEAR, Period, SECONDS_PER_DAY, Time, Zone, parse_time, parse_time_in};
use crate::output::datum::Datum;
use crate::output::error::Result;
use crate::output::key::Key;
use crate::output::number;

const SECONDS_PER_YEAR: f64 = DAYS_PER_YEAR * SECONDS_PER_DAY;

pub fn date(arguments: &mut Arguments) -> Result<Function> {
    let layout = arguments.text("format", "%Y-%m-%dT%H:%M:%S");
    date_with(layout, arguments.undefined(), arguments)
}

pub fn iso(arguments: &mut Arguments) -> Result<Function> {
    date_with("%Y-%m-%dT%H:%M:%S.%3f%Oz".to_owned(), arguments.text("undefined", "T"), arguments)
}

fn date_with(layout: String, undefined: String, arguments: &mut Arguments) -> Result<Function> {
    let zone = |parameter| {
        let find = |name| Zone::named(name).ok_or_else(|| arguments.error(&format!("knows no time zone {name}")));
        arguments.get(parameter).filter(|name| !name.is_empty()).map(find).transpose()
    };
    let (zone_in, zone_out, unit) = (zone("tz_default")?, zone("tz")?, arguments.lenient_number("unit", 1.0));
    arguments.needs_now = true;
    Ok(Arc::new(move |value, context| {
        let moment = match value.to_f64().zip(unit) {
            // gcloud shows a count of seconds in `tz_default`, whatever `tz` says.
            Some((count, unit)) => Some(Time::from_micros((count / unit * 1e6).round() as i64))
                .filter(|time| (Time::MIN..Time::MAX).contains(time))
                .map(|time| (time, zone_in.unwrap_or(Zone::Local))),
            None => value
                .as_str()
                .and_then(|text| parse_time_in(&text, context.now, zone_in.or(zone_out).unwrap_or(Zone::Local)).ok())
                .map(|(time, written_in)| (time, zone_out.unwrap_or(written_in))),
        };
        moment.map_or_else(|| undefined.clone(), |(time, zone)| strftime(&layout, time, zone)).into()
    }))
}

/// C's conversions, with gcloud's `%3f`, `%Ez` and `%Oz`. One that is unknown stays as it is.
fn strftime(mut layout: &str, time: Time, zone: Zone) -> String {
    let wall = zone.at(time);
    let mut text = String::new();
    while let Some((literal, rest)) = layout.split_once('%') {
        text.push_str(literal);
        let flags = rest.find(|c: char| !c.is_ascii_digit() && !"-_EO".contains(c)).unwrap_or(rest.len());
        let conversion;
        (conversion, layout) = rest.split_at(rest.ceil_char_boundary(flags + 1));
        let (flags, letter) = conversion.split_at(flags);
        match (flags, letter) {
            (_, "f") => text.push_str(&fraction(time, flags.parse().unwrap_or(6))),
            (_, "s") => text.push_str(&number::exact(time.micros() as f64 / 1e6)),
            (_, "Z") => text.push_str(zone.abbreviation(time).unwrap_or_default()),
            ("E", "z") if wall.offset().local_minus_utc() == 0 => text.push('Z'),
            ("E" | "O", "z") => text.push_str(&wall.offset().to_string()),
            _ => {
                if write!(text, "{}", wall.format(&format!("%{}{letter}", flags.trim_matches(['E', 'O'])))).is_err() {
                    text.extend(["%", conversion]);
                }
            }
        }
    }
    text + layout
}

/// Rounded to `digits`, but never up into the next second.
fn fraction(time: Time, digits: u32) -> String {
    let digits = digits.clamp(1, 6);
    let step = 10_i64.pow(6 - digits);
    let rounded = ((time.micros().rem_euclid(1_000_000) + step / 2) / step).min(10_i64.pow(digits) - 1);
    format!("{rounded:0width$}", width = digits as usize)
}

pub fn duration(arguments: &mut Arguments) -> Result<Function> {
    let (start, end) = (arguments.key("start")?, arguments.key("end")?);
    let whole = |name| arguments.lenient_number::<i64>(name, 3);
    let Some(parts) = whole("precision").and(whole("parts")) else {
        return or_undefined(arguments, |_| None);
    };
    let parts = usize::try_from(parts).ok().filter(|&parts| parts > 0).unwrap_or(usize::MAX);
    let precision = arguments.count("precision", 3)?;
    let unit = arguments.lenient_number("unit", 1.0);
    let (calendar, undefined) = (arguments.flag("calendar", true), arguments.undefined());
    arguments.needs_now = true;
    Ok(Arc::new(move |value, context| {
        let time = |key: &Key| parse_time(&key.get(value).as_str()?, context.now).ok();
        let between = |start: Time, end: Time| (end.micros() - start.micros()) as f64 / 1e6;
        let of_seconds =
            |seconds: f64| (Period { negative: seconds < 0.0, seconds: seconds.abs(), ..Period::default() }, calendar);
        let period = match &start {
            Some(start) => {
                let end = end.as_ref().filter(|end| end.get(value).is_truthy()).map_or(Some(context.now), time);
                time(start).zip(end).map(|(start, end)| of_seconds(between(start, end)))
            }
            None => {
                (value.to_f64().filter(|&count| count >= 0.0).zip(unit).map(|(count, unit)| of_seconds(count / unit)))
                    .or_else(|| Some((Period::parse(&value.as_str()?).ok()?, false)))
                    .or_else(|| Some(of_seconds(between(time(&Key::default())?, context.now))))
            }
        };
        let period = period.filter(|(period, _)| period.seconds.is_finite());
        period.map_or_else(
            || Datum::from(undefined.as_str()),
            |(period, in_days)| spell_period(period.negative, units_of(period, in_days), parts, precision).into(),
        )
    }))
}

/// Years, months, days, hours, minutes and seconds. Hours become days only `in_days`, or if there already are some.
fn units_of(period: Period, in_days: bool) -> [f64; 6] {
    let days = period.days + (period.years.fract() + period.months.fract() / 12.0) * DAYS_PER_YEAR;
    let seconds = ((period.seconds + days.fract() * SECONDS_PER_DAY) * 1e4).round() / 1e4;
    let (mut years, months, mut days) = (period.years.trunc(), period.months.trunc(), days.trunc());
    let mut hours = (seconds / 3600.0).trunc();
    if in_days || years + months + days > 0.0 {
        (days, hours) = (days + (hours / 24.0).trunc(), hours % 24.0);
    }
    // gcloud's first year has 366 days, and the others have the mean length.
    if days >= 366.0 {
        let more = ((days - 366.0) / DAYS_PER_YEAR).trunc();
        (years, days) = (years + 1.0 + more, days - 366.0 - (more * DAYS_PER_YEAR).trunc());
    }
    [years + (months / 12.0).trunc(), months % 12.0, days, hours, (seconds % 3600.0 / 60.0).trunc(), seconds % 60.0]
}

/// ISO 8601, with `parts` units from the largest that is not zero. The last of them is rounded.
fn spell_period(negative: bool, amounts: [f64; 6], parts: usize, precision: usize) -> String {
    const LENGTHS: [f64; 6] = [SECONDS_PER_YEAR, SECONDS_PER_YEAR / 12.0, SECONDS_PER_DAY, 3600.0, 60.0, 1.0];
    let first = amounts.iter().position(|&amount| amount > 0.0).unwrap_or(amounts.len());
    let (mut date, mut clock) = (String::new(), String::new());
    for (at, letter) in "YMDHMS".char_indices().skip(first).take(parts).filter(|&(at, _)| amounts[at] > 0.0) {
        let rest: f64 = (at + 1..6).map(|smaller| amounts[smaller] * LENGTHS[smaller]).sum();
        let amount = amounts[at] + if at - first + 1 == parts { rest / LENGTHS[at] } else { 0.0 };
        let digits = format!("{amount:.*}", if letter == 'S' { precision } else { 0 });
        let digits = number::without_trailing_zeros(&digits);
        if digits != "0" {
            if at < 3 { &mut date } else { &mut clock }.push_str(&format!("{digits}{letter}"));
        }
    }
    let sign = if negative && first < amounts.len() { "-" } else { "" };
    match (date.is_empty(), clock.is_empty()) {
        (true, true) => format!("{sign}P0"),
        (_, true) => format!("{sign}P{date}"),
        _ => format!("{sign}P{date}T{clock}"),
    }
}
