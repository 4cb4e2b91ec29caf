//! The kinds of value that gcloud's flags take, with the bounds that gcloud checks before it calls the service.

use std::any::TypeId;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::model::Attributes;
use crate::model::time::{DAY, MINUTE, parse_duration, to_api_duration};

/// `a,b,c`, or with another separator `^:^a:b,c`.
#[derive(Clone, Default)]
pub struct List(pub Vec<String>);

impl FromStr for List {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (separator, items) = text.strip_prefix('^').and_then(|rest| rest.split_once('^')).unwrap_or((",", text));
        if separator.is_empty() {
            return Err("Put a separator between the two ^, as in ^:^a:b".to_owned());
        }
        Ok(Self(items.split_terminator(separator).map(str::to_owned).collect()))
    }
}

/// A [`List`] of `KEY=VALUE`. Spaces count, and of two equal keys the later wins.
#[derive(Clone, Default)]
pub struct Dict(pub Attributes);

impl FromStr for Dict {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let pair = |item: &String| match item.split_once('=') {
            Some((key, value)) if !key.is_empty() => Ok((key.to_owned(), value.to_owned())),
            _ => Err(format!(
                "Bad syntax for dict arg: [{item}]. Write KEY=VALUE, and if a value has commas, choose another \
                 separator, as in ^:^a=1,2:b=3"
            )),
        };
        text.parse::<List>()?.0.iter().map(pair).collect::<Result<_, _>>().map(Self)
    }
}

pub(super) fn takes_a_list(flag: &clap::Arg) -> bool {
    let parsed = flag.get_value_parser().type_id();
    parsed == TypeId::of::<List>() || parsed == TypeId::of::<Dict>()
}

/// A message's attributes.
pub fn attributes(text: &str) -> Result<Dict, String> {
    const MAX_ATTRIBUTES: usize = 100;
    let attributes: Dict = text.parse()?;
    if attributes.0.len() > MAX_ATTRIBUTES {
        return Err(format!("A message has at most {MAX_ATTRIBUTES} attributes"));
    }
    Ok(attributes)
}

/// A positive number, or `unlimited`.
#[derive(Clone, Copy)]
pub struct Count(pub Option<usize>);

impl FromStr for Count {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text == "unlimited" {
            return Ok(Self(None));
        }
        Ok(Self(usize::try_from(integer(text, 1..=i64::MAX)?).ok()))
    }
}

pub fn integer<T: TryFrom<i64> + Into<i64> + Copy>(text: &str, bounds: RangeInclusive<T>) -> Result<T, String> {
    let number: i64 = text.trim().parse().map_err(|_| "Value must be an integer")?;
    let (least, most) = ((*bounds.start()).into(), (*bounds.end()).into());
    if number < least {
        return Err(format!("Value must be greater than or equal to {least}"));
    }
    T::try_from(number).ok().filter(|_| number <= most).ok_or(format!("Value must be less than or equal to {most}"))
}

/// A number whose range the service checks.
pub fn any_integer(text: &str) -> Result<i32, String> {
    integer(text, i32::MIN..=i32::MAX)
}

/// `90`, `1h30m` or `P1DT2H`.
pub fn duration(text: &str) -> Result<Duration, String> {
    parse_duration(text).map_err(|error| error.message)
}

pub fn duration_within(text: &str, bounds: RangeInclusive<Duration>) -> Result<prost_types::Duration, String> {
    let spell = |bound: &Duration| match bound.as_secs() {
        seconds if *bound >= DAY => format!("{}d", seconds / DAY.as_secs()),
        _ => humantime::format_duration(*bound).to_string(),
    };
    match duration(text)? {
        span if span < *bounds.start() => {
            Err(format!("value must be greater than or equal to {}", spell(bounds.start())))
        }
        span if span > *bounds.end() => Err(format!("value must be less than or equal to {}", spell(bounds.end()))),
        span => Ok(to_api_duration(span)),
    }
}

/// How long a topic or subscription keeps messages.
pub fn retention(text: &str) -> Result<prost_types::Duration, String> {
    duration_within(text, 10 * MINUTE..=31 * DAY)
}

/// `500`, `1000B` or `1.5GiB`. As in gcloud, a bare number counts KB, and KB too means 1,024 bytes.
pub fn size_within(text: &str, bounds: RangeInclusive<i64>) -> Result<i64, String> {
    let (amount, unit) = text.split_at(text.find(|char: char| char.is_ascii_alphabetic()).unwrap_or(text.len()));
    let unit = if unit.is_empty() { "K".to_owned() } else { unit.to_uppercase() };
    let prefix = unit.strip_suffix('B').unwrap_or(&unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == prefix.strip_suffix('I').unwrap_or(prefix));
    let bytes =
        amount.trim_end().parse::<f64>().ok().zip(power).map(|(amount, power)| amount * (1u64 << (10 * power)) as f64);
    match bytes.filter(|bytes| bytes.fract() == 0.0).map(|bytes| bytes as i64) {
        Some(bytes) if bounds.contains(&bytes) => Ok(bytes),
        Some(_) => Err(format!("value must be between {} and {} bytes", bounds.start(), bounds.end())),
        None => Err("value must be a whole number of bytes, with the unit B, KB, MB or GB".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(text: &str) -> Vec<String> {
        text.parse::<List>().unwrap().0
    }

    #[test]
    fn a_list_drops_one_final_separator_and_nothing_else() {
        assert_eq!(list("a,,b ,"), ["a", "", "b "]);
        assert_eq!(list("^--^a,b--c"), ["a,b", "c"]);
        assert_eq!(list("^a,b"), ["^a", "b"]);
        assert!(list("").is_empty());
        assert!("^^a".parse::<List>().is_err());
    }

    #[test]
    fn any_items_survive_being_joined() {
        let items = ["^", "a,b", "", "<1>", ""].map(String::from);
        assert_eq!(list(&crate::shell::join_list(&items)), items);
    }

    #[test]
    fn sizes_are_binary_and_count_kilobytes_by_default() {
        let size = |text| size_within(text, 1000..=10 << 30);
        assert_eq!(size("2"), Ok(2048));
        assert_eq!(size("1000B"), Ok(1000));
        assert_eq!(size("1.5mib"), Ok(3 << 19));
        assert_eq!(size("10GB"), Ok(10 << 30));
        for bad in ["999B", "11G", "1000.5B", "GB", "1XB", "", "é"] {
            assert!(size(bad).is_err(), "{bad}");
        }
    }
}
