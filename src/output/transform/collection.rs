//! The transforms of lists and maps.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::size::{bounded, bounded_map, join};
use super::{Arguments, Function, filled, or_undefined, pure};
use crate::output::datum::Datum;
use crate::output::error::Result;
use crate::output::filter::Filter;
use crate::output::key::Key;

pub fn len(_: &mut Arguments) -> Result<Function> {
    pure(|value| {
        Datum::Int(match value {
            Datum::Text(text) => text.chars().count(),
            Datum::Bytes(bytes) => bytes.len(),
            _ => value.items().len(),
        } as i128)
    })
}

pub fn count(_: &mut Arguments) -> Result<Function> {
    pure(|value| {
        let mut counts = BTreeMap::new();
        for item in value.items().iter().filter(|item| !matches!(item, Datum::List(_) | Datum::Map(_))) {
            *counts.entry(item.text().into_owned()).or_insert(0) += 1;
        }
        Datum::Map(counts.into_iter().map(|(item, count)| (item, Datum::Int(count))).collect())
    })
}

pub fn notnull(_: &mut Arguments) -> Result<Function> {
    pure(|value| value.items().iter().filter(|item| !item.is_null()).cloned().collect())
}

pub fn extract(arguments: &mut Arguments) -> Result<Function> {
    let keys = arguments.keys()?;
    pure(move |value| bounded(keys.iter().filter_map(|key| filled(key.get(value).into_owned()))).collect())
}

pub fn firstof(arguments: &mut Arguments) -> Result<Function> {
    let keys = arguments.keys()?;
    or_undefined(arguments, move |value| {
        keys.iter().map(|key| key.get(value)).find(|found| !found.is_null()).map(Cow::into_owned)
    })
}

pub fn filter(arguments: &mut Arguments) -> Result<Function> {
    let [expression] = arguments.positional.as_slice() else { return Err(arguments.error("takes one expression")) };
    let filter = Filter::scan(arguments.scanner.inner(expression)?, &Default::default())?;
    arguments.needs_now = filter.needs_now();
    Ok(Arc::new(move |value, context| match value {
        Datum::List(items) => items.iter().filter(|item| filter.matches(item, context)).cloned().collect(),
        _ if !value.is_truthy() || filter.matches(value, context) => value.clone(),
        _ => "".into(),
    }))
}

pub fn sort(arguments: &mut Arguments) -> Result<Function> {
    let key = arguments.key("attr")?.unwrap_or_default();
    pure(move |value| {
        let mut items = value.items().into_owned();
        items.sort_by(|left, right| key.get(left).sort_order(&key.get(right)));
        Datum::List(items)
    })
}

pub fn slice(arguments: &mut Arguments) -> Result<Function> {
    let bounds = slice_bounds(&arguments.text("op", ":"));
    or_undefined(arguments, move |value| {
        let (start, stop, step) = bounds.filter(|_| !matches!(value, Datum::Map(_)))?;
        let items = value.items();
        let length = items.len() as isize;
        // Going backwards, a bound names the item before it.
        let place = |bound: isize| {
            let from_start = if bound < 0 { bound + length } else { bound };
            from_start.saturating_add(isize::from(step < 0)).clamp(0, length) as usize
        };
        let (low, high) = if step < 0 { (stop, start) } else { (start, stop) };
        let mut range = items.get(low.map_or(0, place)..high.map_or(items.len(), place))?.to_vec();
        if step < 0 {
            range.reverse();
        }
        filled(range.into_iter().step_by(step.unsigned_abs()).collect::<Datum>())
    })
}

/// Start, stop and step of `N`, `START:STOP` or `START:STOP:STEP`.
fn slice_bounds(text: &str) -> Option<(Option<isize>, Option<isize>, isize)> {
    let bound = |part: &str| if part.is_empty() { Some(None) } else { part.parse::<isize>().ok().map(Some) };
    match *text.split(':').map(str::trim).map(bound).collect::<Option<Vec<_>>>()? {
        [Some(only)] => Some((Some(only), only.checked_add(1).filter(|&stop| stop != 0), 1)),
        [start, stop] => Some((start, stop, 1)),
        [start, stop, step] if step != Some(0) => Some((start, stop, step.unwrap_or(1))),
        _ => None,
    }
}

pub fn join_items(arguments: &mut Arguments) -> Result<Function> {
    let separator = arguments.text("sep", "/");
    or_undefined(arguments, move |value| filled(join(value.items().iter().map(Datum::text), &separator)))
}

/// The arguments that `list()` and `flatten()` share.
struct Joiner {
    show: String,
    separator: String,
    undefined: String,
}

impl Joiner {
    fn new(arguments: &Arguments) -> Self {
        let (show, separator) = (arguments.text("show", ""), arguments.text("separator", ","));
        Self { show, separator, undefined: arguments.undefined() }
    }

    /// One line for a list or a map, with `spell` for each value in it.
    fn line(&self, value: &Datum, spell: impl Fn(&Datum) -> String) -> Datum {
        let entry = |(key, value): (&String, &Datum)| match self.show.as_str() {
            "keys" => key.clone(),
            "values" => spell(value),
            _ => format!("{key}={}", spell(value)),
        };
        match value {
            Datum::Map(entries) => join(entries.iter().map(entry), &self.separator).into(),
            Datum::List(items) => join(items.iter().map(&spell), &self.separator).into(),
            _ => value.clone().or(&self.undefined),
        }
    }

    fn flat_line(&self, value: &Datum) -> Datum {
        match value {
            Datum::List(items) if !matches!(items.first(), None | Some(Datum::List(_) | Datum::Map(_))) => {
                self.line(value, |item| item.text().into_owned())
            }
            _ => self.line(value, |item| self.flat_line(item).text().into_owned()).or(&self.undefined),
        }
    }
}

pub fn list(arguments: &mut Arguments) -> Result<Function> {
    let joiner = Joiner::new(arguments);
    pure(move |value| joiner.line(value, |item| item.text().into_owned()))
}

pub fn flatten(arguments: &mut Arguments) -> Result<Function> {
    let joiner = Joiner::new(arguments);
    pure(move |value| joiner.flat_line(value))
}

pub fn group(arguments: &mut Arguments) -> Result<Function> {
    let keys = arguments.keys()?;
    let describe = move |item: &Datum| {
        let mut fields = keys.iter().map(|key| key.get(item).cell().into_owned());
        match fields.next() {
            None => format!("[{}]", item.text()),
            Some(only) if keys.len() == 1 => format!("[{only}]"),
            Some(first) => format!("[{first}: {}]", join(fields, ", ")),
        }
    };
    pure(move |value| Datum::from(join(value.items().iter().map(&describe), " ")).or("[]"))
}

/// One part of a record that `synthesize()` makes.
enum Field {
    /// `name:text`
    Literal(String, String),
    /// `name=key`
    Copied(String, Key),
    /// `key`, a map whose entries are all taken.
    Merged(Key),
}

impl Field {
    fn parse(text: &str) -> Result<Self> {
        Ok(match (text.split_once(':'), text.split_once('=')) {
            (Some((name, literal)), _) => Self::Literal(name.to_owned(), literal.to_owned()),
            (_, Some((name, key))) => Self::Copied(name.to_owned(), Key::parse(key)?),
            _ => Self::Merged(Key::parse(text)?),
        })
    }

    fn entries(&self, resource: &Datum) -> BTreeMap<String, Datum> {
        match self {
            Self::Literal(name, text) => [(name.clone(), text.as_str().into())].into(),
            Self::Copied(name, key) => [(name.clone(), key.get(resource).into_owned())].into(),
            Self::Merged(key) => match key.get(resource).into_owned() {
                Datum::Map(entries) => entries,
                _ => BTreeMap::new(),
            },
        }
    }
}

pub fn synthesize(arguments: &mut Arguments) -> Result<Function> {
    let parse_record = |text: &String| {
        let mut scanner = arguments.scanner.inner(text)?;
        scanner.expect('(', "synthesize()")?;
        scanner.arguments(",")?.iter().map(|field| Field::parse(field)).collect()
    };
    let records: Vec<Vec<Field>> = arguments.positional.iter().map(parse_record).collect::<Result<_>>()?;
    pure(move |value| {
        let record = |fields: &Vec<Field>| bounded_map(fields.iter().flat_map(|field| field.entries(value)));
        bounded(records.iter().map(record)).collect()
    })
}
