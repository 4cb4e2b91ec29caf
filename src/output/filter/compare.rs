//! The operators of `--filter`. Each compares as numbers if it can, else as times, else as text.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::OnceLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use crate::model::time::{Time, parse_time};
use crate::output::datum::Datum;
use crate::output::error::{Error, Result};
use crate::output::pattern;

/// An operator with its right-hand side.
pub enum Test {
    /// `:`, `=` and `!=`. Any one operand may match.
    Match {
        operands: Vec<(Operand, Shape)>,
        negated: bool,
    },
    Order {
        operand: Operand,
        accepts: fn(Ordering) -> bool,
    },
    Search {
        regex: Regex,
        negated: bool,
    },
}

pub struct Operand {
    text: String,
    /// `true` and `false` count as 1 and 0.
    number: Option<Datum>,
    /// The first `now` that it was read with, and the time that it then named.
    time: OnceLock<(Time, Option<Time>)>,
}

/// What folded text must look like.
pub enum Shape {
    /// `:*`
    Anything,
    /// `:""`
    AnyWord,
    /// `:text`
    Containing(String),
    /// `=text`
    Line(String),
    /// `:head*tail`
    LineBetween(String, String),
}

impl Test {
    /// `None` if there is no such operator. Only `:` and `=` are given other than one operand.
    pub fn new(operator: &str, mut operands: Vec<String>, share: pattern::Share) -> Result<Option<Self>> {
        let negated = operator.starts_with('!');
        let accepts = match operator {
            ":" | "=" | "!=" => {
                let shaped = |text: String| Shape::new(&text, operator).map(|shape| (Operand::new(text), shape));
                let operands = operands.into_iter().map(shaped).collect::<Result<_>>()?;
                return Ok(Some(Self::Match { operands, negated }));
            }
            "~" | "!~" => {
                return Ok(Some(Self::Search { regex: pattern::compile(&operands.concat(), "", share)?, negated }));
            }
            "<" => Ordering::is_lt,
            "<=" => Ordering::is_le,
            ">" => Ordering::is_gt,
            ">=" => Ordering::is_ge,
            _ => return Ok(None),
        };
        Ok(operands.pop().map(|text| Self::Order { operand: Operand::new(text), accepts }))
    }

    pub fn has_time_operand(&self) -> bool {
        let is_time = |operand: &Operand| parse_time(&operand.text, Time::from_micros(0)).is_ok();
        match self {
            Self::Match { operands, .. } => operands.iter().any(|(operand, _)| is_time(operand)),
            Self::Order { operand, .. } => is_time(operand),
            Self::Search { .. } => false,
        }
    }

    /// A list passes if any item does. Without `now`, timestamps are only text, as they are after a transform.
    pub fn passes(&self, value: &Datum, now: Option<Time>) -> bool {
        match value {
            Datum::List(items) if !items.is_empty() => items.iter().any(|item| self.passes_one(item, now)),
            _ => self.passes_one(value, now),
        }
    }

    fn passes_one(&self, value: &Datum, now: Option<Time>) -> bool {
        let is_scalar = !matches!(value, Datum::List(_) | Datum::Map(_));
        match self {
            Self::Match { operands, negated } => {
                operands.iter().any(|(operand, shape)| operand.matches(shape, value, now)) != *negated
            }
            Self::Order { operand, accepts } => is_scalar && operand.order_of(value, now).is_some_and(accepts),
            Self::Search { regex, negated } => is_scalar && regex.is_match(&value.cell()) != *negated,
        }
    }
}

impl Operand {
    fn new(text: String) -> Self {
        let truth = ["false", "true"].iter().position(|word| text.eq_ignore_ascii_case(word));
        let number = truth.map(|truth| Datum::Int(truth as i128)).or_else(|| Datum::from(text.as_str()).to_number());
        Self { text, number, time: OnceLock::new() }
    }

    fn time(&self, now: Time) -> Option<Time> {
        let read = || parse_time(&self.text, now).ok();
        let &(read_at, time) = self.time.get_or_init(|| (now, read()));
        if read_at == now { time } else { read() }
    }

    /// How `value` compares with this as a number or as a time, if both are one.
    fn measure(&self, value: &Datum, now: Option<Time>) -> Option<Ordering> {
        let as_numbers = self.number.as_ref().and_then(|number| value.to_number()?.compare_numbers(number));
        as_numbers.or_else(|| {
            let (text, now) = value.as_str().filter(|text| is_timestamp(text)).zip(now)?;
            let time = self.time(now)?;
            Some(parse_time(&text, now).ok()?.cmp(&time))
        })
    }

    fn order_of(&self, value: &Datum, now: Option<Time>) -> Option<Ordering> {
        // A missing value is empty text, but it is not before any time.
        if value.is_null() && self.number.is_none() && now.and_then(|now| self.time(now)).is_some() {
            return None;
        }
        self.measure(value, now).or_else(|| Some((*value.cell()).cmp(&self.text)))
    }

    fn matches(&self, shape: &Shape, value: &Datum, now: Option<Time>) -> bool {
        let part_matches = |part: &Datum| self.matches_whole(shape, part, None);
        match value {
            Datum::Map(entries) => entries.iter().any(|(key, value)| shape.fits(&fold(key)) || part_matches(value)),
            Datum::List(items) => items.iter().any(part_matches),
            _ => self.matches_whole(shape, value, now),
        }
    }

    fn matches_whole(&self, shape: &Shape, value: &Datum, now: Option<Time>) -> bool {
        // gcloud reads a missing value as the word "null", in which it also looks for parts.
        if value.is_null() {
            return self.text.is_empty() || !matches!(shape, Shape::Anything) && shape.fits("null");
        }
        let text = value.text();
        self.measure(value, now).is_some_and(Ordering::is_eq)
            || text == self.text
            || shape.fits(&fold(&without_tags(&text)))
    }
}

impl Shape {
    fn new(operand: &str, operator: &str) -> Result<Self> {
        let folded = fold(operand);
        Ok(match folded.split_once('*') {
            _ if operator != ":" => Self::Line(folded),
            None if folded.is_empty() => Self::AnyWord,
            None => Self::Containing(folded),
            Some(("", "")) => Self::Anything,
            Some((_, tail)) if tail.contains('*') => {
                return Err(Error(format!("At most one * expected in : patterns [{operand}].")));
            }
            Some((head, tail)) => Self::LineBetween(head.to_owned(), tail.to_owned()),
        })
    }

    fn fits(&self, text: &str) -> bool {
        let mut lines = text.split('\n');
        match self {
            Self::Anything => lines.any(|line| !line.is_empty()),
            Self::AnyWord => text.contains(|c: char| c.is_alphanumeric() || c == '_'),
            Self::Containing(part) => text.contains(part),
            Self::Line(whole) => text == whole || lines.any(|line| line == whole),
            Self::LineBetween(head, tail) => {
                lines.any(|line| line.strip_prefix(head).is_some_and(|rest| rest.ends_with(tail)))
            }
        }
    }
}

fn is_timestamp(text: &str) -> bool {
    const LAYOUT: &[u8] = b"0000-00-00T00:00:00";
    let fits = |(wanted, byte): (&u8, u8)| match wanted {
        b'0' => byte.is_ascii_digit(),
        b'T' => byte == b'T' || byte == b' ',
        _ => byte == *wanted,
    };
    text.len() >= LAYOUT.len() && LAYOUT.iter().zip(text.bytes()).all(fits)
}

/// Lower case, without accents.
fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.to_lowercase().nfkd().filter(|&c| canonical_combining_class(c) == 0).collect()
}

/// gcloud does not look inside HTML tags.
fn without_tags(mut text: &str) -> Cow<'_, str> {
    let mut kept = String::new();
    while let Some((before, tag)) = text.split_once('<')
        && let Some((_, after)) = tag.split_once('>')
    {
        kept.push_str(before);
        text = after;
    }
    if kept.is_empty() { text.into() } else { (kept + text).into() }
}
