//! `format()`: a template in the language of Python's `str.format`, filled from keys.

use std::borrow::Cow;
use std::sync::Arc;

use winnow::ascii::digit1;
use winnow::combinator::{alt, delimited, opt, preceded, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of, take_till};

use super::size::join;
use super::{Arguments, Function};
use crate::output::datum::Datum;
use crate::output::error::Result;
use crate::output::key::{Key, Step};
use crate::output::number;
use crate::output::scan::MAX_COUNT;

type Parsed<T> = std::result::Result<T, EmptyError>;

#[derive(Clone)]
enum Piece {
    Text(String),
    Field(Field),
}

/// `{0[key]!r:spec}`
#[derive(Clone)]
struct Field {
    argument: Option<usize>,
    subscripts: Key,
    conversion: Option<char>,
    spec: Spec,
}

/// `*>+010,.2f`
#[derive(Clone, Default)]
struct Spec {
    fill: Option<char>,
    align: Option<char>,
    sign: Option<char>,
    zero_padded: bool,
    width: usize,
    grouping: Option<char>,
    precision: Option<usize>,
    kind: Option<char>,
}

pub fn format(arguments: &mut Arguments) -> Result<Function> {
    let Some((template, keys)) = arguments.positional.split_first() else {
        return Err(arguments.error("needs a template"));
    };
    let pieces: Vec<Piece> =
        repeat(0.., piece).parse(template).map_err(|_| arguments.error("has a malformed template"))?;
    let columns = arguments.scope.with_keys(arguments.scanner.inner(&format!("({})", keys.join(",")))?)?;
    arguments.needs_now = columns.needs_now();
    let has_keys = !keys.is_empty();
    Ok(Arc::new(move |value, context| {
        let values = match value {
            _ if has_keys => columns.row(value, true, context),
            Datum::List(items) => items.iter().map(Cow::Borrowed).collect(),
            _ => vec![Cow::Owned(value.clone().or(""))],
        };
        let mut unnumbered = 0..;
        let filled = pieces.iter().map(|piece| match piece {
            Piece::Text(text) => Cow::Borrowed(text.as_str()),
            Piece::Field(field) => {
                let value = field.argument.or_else(|| unnumbered.next()).and_then(|at| values.get(at));
                value.map(|value| field.fill_with(value)).unwrap_or_default().into()
            }
        });
        join(filled, "").into()
    }))
}

fn piece(input: &mut &str) -> Parsed<Piece> {
    let text = alt(("{{".value("{"), "}}".value("}"), take_till(1.., ['{', '}'])));
    alt((text.map(|text: &str| Piece::Text(text.to_owned())), delimited('{', field, '}').map(Piece::Field)))
        .parse_next(input)
}

fn field(input: &mut &str) -> Parsed<Field> {
    let step = |text: &str| text.parse().map_or_else(|_| Step::Name(text.to_owned()), Step::Index);
    Ok(Field {
        argument: opt(count).parse_next(input)?,
        subscripts: Key(repeat(0.., delimited('[', take_till(1.., ']'), ']').map(step)).parse_next(input)?),
        conversion: opt(preceded('!', one_of(['r', 's']))).parse_next(input)?,
        spec: opt(preceded(':', spec)).parse_next(input)?.unwrap_or_default(),
    })
}

fn spec(input: &mut &str) -> Parsed<Spec> {
    let align = || one_of(['<', '>', '^']);
    let filled = (any.verify(|&fill| fill != '}').map(Some), align());
    let (fill, align) = opt(alt((filled, align().map(|align| (None, align))))).parse_next(input)?.unzip();
    Ok(Spec {
        fill: fill.flatten(),
        align,
        sign: opt(one_of(['+', '-', ' '])).parse_next(input)?.filter(|&sign| sign != '-'),
        zero_padded: opt('0').parse_next(input)?.is_some(),
        width: opt(count).parse_next(input)?.unwrap_or(0),
        grouping: opt(one_of([',', '_'])).parse_next(input)?,
        precision: opt(preceded('.', count)).parse_next(input)?,
        kind: opt(one_of(|kind| "sdboxXeEfFgG%".contains(kind))).parse_next(input)?,
    })
}

fn count(input: &mut &str) -> Parsed<usize> {
    digit1.parse_to().verify(|&count| count <= MAX_COUNT).parse_next(input)
}

impl Field {
    fn fill_with(&self, argument: &Datum) -> String {
        let value = self.subscripts.get(argument);
        match (self.conversion, &*value) {
            (Some('r'), _) => self.spec.text(&value.literal()),
            (None, Datum::Int(_) | Datum::Float(_)) => self.spec.number(&value),
            _ => self.spec.text(&value.text()),
        }
    }
}

impl Spec {
    fn text(&self, text: &str) -> String {
        self.pad(&text.chars().take(self.precision.unwrap_or(usize::MAX)).collect::<String>(), '<')
    }

    fn number(&self, value: &Datum) -> String {
        let float = value.to_f64().unwrap_or_default();
        let digits = match (value, self.kind, self.precision) {
            (Datum::Int(whole), Some('b'), _) => format!("{:b}", whole.unsigned_abs()),
            (Datum::Int(whole), Some('o'), _) => format!("{:o}", whole.unsigned_abs()),
            (Datum::Int(whole), Some('x'), _) => format!("{:x}", whole.unsigned_abs()),
            (Datum::Int(whole), Some('X'), _) => format!("{:X}", whole.unsigned_abs()),
            (_, None, Some(precision)) => number::short(float.abs(), precision),
            (_, kind, precision) => kind
                .and_then(|kind| number::convert(float.abs(), precision.unwrap_or(6), kind))
                .unwrap_or_else(|| value.text().trim_start_matches('-').to_owned()),
        };
        let sign = if float < 0.0 { Some('-') } else { self.sign }.map(String::from).unwrap_or_default();
        let width = if self.zero_padded && self.align.is_none() { self.width.saturating_sub(sign.len()) } else { 0 };
        self.pad(&format!("{sign}{:0>width$}", self.grouped(digits)), '>')
    }

    fn grouped(&self, mut digits: String) -> String {
        if let Some(separator) = self.grouping {
            let whole = digits.bytes().take_while(u8::is_ascii_digit).count();
            (1..whole).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, separator));
        }
        digits
    }

    fn pad(&self, text: &str, default_align: char) -> String {
        let spare = self.width.saturating_sub(text.chars().count());
        let before = match self.align.unwrap_or(default_align) {
            '<' => 0,
            '^' => spare / 2,
            _ => spare,
        };
        let fill = self.fill.unwrap_or(if self.zero_padded { '0' } else { ' ' }).to_string();
        fill.repeat(before) + text + &fill.repeat(spare - before)
    }
}
