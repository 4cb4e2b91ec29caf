//! Keys such as `bindings[].members[0]`: their syntax, and the value that one names in a resource.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use super::datum::Datum;
use super::error::Result;
use super::scan::{MAX_DEPTH, Scanner};

const RESERVED: &str = ":=!<>~()[].{},+*/%&|^#;?";

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Name(String),
    /// Counts from the end if negative.
    Index(isize),
    /// `[]`: every item.
    Each,
}

/// No steps at all is `.`, the whole resource.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub Vec<Step>);

/// The start of a transform, read up to its opening parenthesis.
pub struct Callee {
    pub name: String,
    /// Each `*` before the name applies it one level down a list.
    pub stars: usize,
}

pub fn check_length(steps: &[Step], at: &Scanner) -> Result<()> {
    if steps.len() > MAX_DEPTH {
        return Err(at.error(&format!("Key with more than {MAX_DEPTH} parts")));
    }
    Ok(())
}

impl Key {
    /// A key that is all of `text`.
    pub fn parse(text: &str) -> Result<Self> {
        let mut scanner = Scanner::new(text.trim())?;
        match Self::scan(&mut scanner)? {
            (key, None) if scanner.is_done() => Ok(key),
            _ => Err(scanner.error("Unexpected tokens in key")),
        }
    }

    /// A key, and the transform that follows it, if any.
    pub fn scan(scanner: &mut Scanner) -> Result<(Self, Option<Callee>)> {
        let mut steps = Vec::new();
        while !scanner.is_done() || !steps.is_empty() {
            let stars = std::iter::from_fn(|| scanner.eat_any("*")).count();
            match scanner.word(RESERVED)?.filter(|name| !name.is_empty()) {
                Some(name) if scanner.eat('(') => return Ok((Self(steps), Some(Callee { name, stars }))),
                _ if stars > 0 => return Err(scanner.error("Transform function expected")),
                Some(name) => steps.push(Step::Name(name)),
                None if scanner.peek() == Some('[') => {}
                None if steps.is_empty() && scanner.eat('.') && scanner.peek().is_none_or(ends_whole_key) => break,
                None => return Err(scanner.error("Non-empty key name expected")),
            }
            while scanner.eat('[') {
                steps.push(scan_subscript(scanner)?);
            }
            check_length(&steps, scanner)?;
            if !scanner.eat('.') {
                break;
            }
        }
        Ok((Self(steps), None))
    }

    /// Null if the resource has no such value.
    pub fn get<'a>(&self, resource: &'a Datum) -> Cow<'a, Datum> {
        get(resource, &self.0)
    }

    /// Only for keys that name one place.
    pub fn get_mut<'a>(&self, resource: &'a mut Datum) -> Option<&'a mut Datum> {
        self.0.iter().try_fold(resource, |value, step| match (value, step) {
            (Datum::Map(entries), Step::Name(name)) => entries.get_mut(&*spelling_in(entries, name)?),
            (Datum::List(items), Step::Index(index)) => position(*index, items.len()).map(|at| &mut items[at]),
            _ => None,
        })
    }
}

fn ends_whole_key(next: char) -> bool {
    next != '.' && RESERVED.contains(next)
}

fn scan_subscript(scanner: &mut Scanner) -> Result<Step> {
    let is_quoted = matches!(scanner.peek(), Some('"' | '\''));
    let word = scanner.word("]")?;
    scanner.skip_space();
    scanner.expect(']', "key")?;
    Ok(word.map_or(Step::Each, |word| word.parse().ok().filter(|_| !is_quoted).map_or(Step::Name(word), Step::Index)))
}

pub fn position(index: isize, length: usize) -> Option<usize> {
    usize::try_from(index).ok().or_else(|| length.checked_add_signed(index)).filter(|&at| at < length)
}

fn get<'a>(value: &'a Datum, steps: &[Step]) -> Cow<'a, Datum> {
    let Some((step, rest)) = steps.split_first() else { return Cow::Borrowed(value) };
    let from_each = |items: &mut dyn Iterator<Item = &Datum>, steps| {
        Cow::Owned(items.map(|item| get(item, steps).into_owned()).collect())
    };
    let found = match (value, step) {
        (Datum::Map(_) | Datum::List(_) | Datum::Text(_), Step::Each) if rest.is_empty() => Some(Cow::Borrowed(value)),
        (Datum::Map(entries), Step::Each) => Some(from_each(&mut entries.values(), rest)),
        (Datum::Map(entries), Step::Name(name)) => spelling_in(entries, name).map(|name| get(&entries[&*name], rest)),
        (Datum::List(items), Step::Each) => Some(from_each(&mut items.iter(), rest)),
        (Datum::List(items), Step::Index(index)) => position(*index, items.len()).map(|at| get(&items[at], rest)),
        (Datum::List(items), Step::Name(name)) => get_from_records(items, name, steps),
        (Datum::Text(text), Step::Index(index)) if rest.is_empty() => {
            let c = position(*index, text.chars().count()).and_then(|at| text.chars().nth(at));
            c.map(|c| Cow::Owned(c.to_string().into()))
        }
        _ => None,
    };
    found.unwrap_or_default()
}

/// A name applied to a list of maps: `role.owner` picks the item whose role is `owner`, and `role` alone gathers
/// every item's. `steps` starts with `name`.
fn get_from_records<'a>(items: &'a [Datum], name: &str, steps: &[Step]) -> Option<Cow<'a, Datum>> {
    let field = |item: &'a Datum, name: &str| if let Datum::Map(entries) = item { entries.get(name) } else { None };
    let with = |name: &str, wanted: &str| {
        items.iter().find(|item| matches!(field(item, name), Some(Datum::Text(text)) if text == wanted))
    };
    let picked = match steps {
        [_, Step::Name(wanted), rest @ ..] => with(name, wanted).map(|item| get(item, rest)),
        [_] => with("key", name).and_then(|item| field(item, "value")).map(Cow::Borrowed),
        _ => None,
    };
    picked.or_else(|| {
        let gathered: Datum = if field(items.first()?, name).is_some() {
            items.iter().map(|item| get(item, steps).into_owned()).collect()
        } else {
            items.iter().filter_map(|item| field(item, name)).filter(|value| value.is_truthy()).cloned().collect()
        };
        gathered.is_truthy().then_some(Cow::Owned(gathered))
    })
}

/// How `entries` spells `name`: as given, in camelCase or in snake_case.
fn spelling_in<'n>(entries: &BTreeMap<String, Datum>, name: &'n str) -> Option<Cow<'n, str>> {
    if entries.contains_key(name) {
        return Some(name.into());
    }
    let mut respellings = [camel_case, snake_case].into_iter().map(|respell| respell(name));
    respellings.find(|name| entries.contains_key(name)).map(Cow::Owned)
}

pub fn camel_case(name: &str) -> String {
    let (first, rest) = name.split_once('_').unwrap_or((name, ""));
    let mut camel = first.to_owned();
    let mut in_word = false;
    for c in rest.chars() {
        if c != '_' {
            camel.push(if in_word { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() });
        }
        in_word = c.is_alphabetic();
    }
    camel
}

pub fn snake_case(name: &str) -> String {
    let mut snake = String::with_capacity(name.len() + 4);
    let mut chars = name.chars().peekable();
    let mut previous: Option<char> = None;
    while let Some(c) = chars.next() {
        let starts_word = |previous: char| {
            previous.is_ascii_lowercase()
                || previous.is_ascii_digit()
                || chars.peek().is_some_and(char::is_ascii_lowercase)
        };
        if c.is_ascii_uppercase() && previous.is_some_and(starts_word) {
            snake.push('_');
        }
        snake.push(c.to_ascii_lowercase());
        previous = Some(c);
    }
    snake
}

/// Without quotes, for messages and for a word that turns out not to be a key.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str(".");
        }
        self.0.iter().enumerate().try_for_each(|(at, step)| match step {
            Step::Name(name) if at == 0 => f.write_str(name),
            Step::Name(name) => write!(f, ".{name}"),
            Step::Index(index) => write!(f, "[{index}]"),
            Step::Each => f.write_str("[]"),
        })
    }
}
