//! Transforms such as `.basename()`: their syntax, and the table of those that exist.
//!
//! A call's arguments are checked when it is parsed, so applying it cannot fail: a value of the wrong kind gives the
//! call's `undefined` text.

mod collection;
mod quantity;
mod size;
mod template;
mod text;
mod time;

use std::borrow::Cow;
use std::sync::Arc;

use super::Context;
use super::datum::Datum;
use super::error::{Error, Result};
use super::filter::Filter;
use super::format::Projection;
use super::key::{Callee, Key};
use super::scan::{self, Scanner};
pub use size::Allowance;

type Function = Arc<dyn Fn(&Datum, &Context) -> Datum + Send + Sync>;
type Builder = fn(&mut Arguments) -> Result<Function>;

/// Each transform's name, parameters and maker. One without parameters takes its arguments as a plain list.
const TRANSFORMS: &[(&str, &[&str], Builder)] = &[
    ("basename", &["undefined"], text::basename),
    ("collection", &["undefined"], text::undefined),
    ("color", &["red", "yellow", "green", "blue"], text::color),
    ("count", &[], collection::count),
    ("date", &["format", "unit", "undefined", "tz", "tz_default"], time::date),
    ("decode", &["encoding", "undefined"], text::decode),
    ("duration", &["start", "end", "parts", "precision", "calendar", "unit", "undefined"], time::duration),
    ("encode", &["encoding", "undefined"], text::encode),
    ("enum", &["enums", "inverse", "undefined"], text::undefined),
    ("extract", &[], collection::extract),
    ("filter", &[], collection::filter),
    ("firstof", &[], collection::firstof),
    ("flatten", &["show", "undefined", "separator"], collection::flatten),
    ("float", &["precision", "spec", "undefined"], quantity::float),
    ("format", &[], template::format),
    ("group", &[], collection::group),
    ("iso", &["undefined"], time::iso),
    ("join", &["sep", "undefined"], collection::join_items),
    ("len", &[], collection::len),
    ("list", &["show", "undefined", "separator"], collection::list),
    ("lower", &[], text::lower),
    ("notnull", &[], collection::notnull),
    ("regex", &["expression", "does_match", "nomatch"], text::regex),
    ("resolution", &["undefined", "transpose"], quantity::resolution),
    ("scope", &[], text::scope),
    ("segment", &["index", "undefined"], text::segment),
    ("size", &["zero", "precision", "units_in", "units_out", "min"], quantity::size),
    ("slice", &["op", "undefined"], collection::slice),
    ("sort", &["attr"], collection::sort),
    ("split", &["sep", "undefined"], text::split),
    ("sub", &["pattern", "replacement", "count", "ignorecase"], text::sub),
    ("synthesize", &[], collection::synthesize),
    ("trailoff", &["character_limit", "undefined"], text::trailoff),
    ("upper", &[], text::upper),
    ("uri", &["undefined"], text::uri),
    ("yesno", &["yes", "no"], text::yesno),
];

/// A chain of calls, applied from left to right.
#[derive(Clone, Default)]
pub struct Transform {
    calls: Vec<Call>,
    /// `always()` came first: the chain applies in formats that would otherwise ignore an inherited one.
    pub always: bool,
    /// The condition of an `if()` was false.
    pub excluded: bool,
    pub needs_now: bool,
}

#[derive(Clone)]
struct Call {
    name: &'static str,
    positional: Vec<String>,
    function: Function,
    /// How many levels of list `map()` reaches through.
    depth: usize,
}

impl Transform {
    /// The chain that starts with `callee`. `scope` gives the meaning of keys in arguments.
    pub fn scan(scanner: &mut Scanner, mut callee: Callee, scope: &Projection) -> Result<Self> {
        let mut transform = Self::default();
        let mut depth = 0;
        loop {
            depth = if callee.stars > 0 { callee.stars } else { depth };
            let start = *scanner;
            let given = scanner.arguments(",")?;
            match (callee.name.as_str(), given.as_slice()) {
                ("always", _) => transform.always |= transform.calls.is_empty(),
                ("map", _) => {
                    depth =
                        given.first().map_or(Ok(1), |depth| scan::count("map", depth.trim_start_matches("depth=")))?
                }
                ("if", [condition]) => {
                    let condition = Filter::scan(scanner.inner(condition)?, &Projection::default())?;
                    transform.excluded = !condition.holds_for_flags(&scope.flags_set);
                }
                ("if", _) => return Err(start.error("Conditional filter expression expected")),
                (name, _) => transform.push(name, given, std::mem::take(&mut depth), start, scope)?,
            }
            if !scanner.eat('.') {
                return Ok(transform);
            }
            callee = match Key::scan(scanner)? {
                (key, Some(callee)) if key.0.is_empty() => callee,
                _ => return Err(scanner.error("Transform function expected")),
            };
        }
    }

    fn push(&mut self, name: &str, given: Vec<String>, depth: usize, at: Scanner, scope: &Projection) -> Result<()> {
        let known = TRANSFORMS.iter().find(|(known, ..)| *known == name);
        let &(name, parameters, build) =
            known.ok_or_else(|| at.error(&format!("Unknown transform function {name}")))?;
        let mut arguments = Arguments::bind(name, parameters, given, at, scope)?;
        let function = build(&mut arguments)?;
        self.needs_now |= arguments.needs_now;
        self.calls.push(Call { name, positional: arguments.positional, function, depth });
        self.check_length(at)
    }

    /// Each call may nest its value one deeper.
    fn check_length(&self, at: Scanner) -> Result<()> {
        if self.calls.len() > scan::MAX_DEPTH {
            return Err(at.error(&format!("Chain of more than {} transforms", scan::MAX_DEPTH)));
        }
        Ok(())
    }

    /// This chain, then `next`.
    pub fn then(mut self, next: Self, at: Scanner) -> Result<Self> {
        self.needs_now |= next.needs_now;
        self.excluded |= next.excluded;
        self.calls.extend(next.calls);
        self.check_length(at).map(|()| self)
    }

    /// The words that a column without a key is named after.
    pub fn label_words(&self) -> Vec<&str> {
        let arguments = self.calls.iter().take(1).flat_map(|call| &call.positional).map(String::as_str);
        self.calls.last().map(|call| call.name).into_iter().chain(arguments).collect()
    }

    /// `resource` is what `value` was taken from, which is what `uri()` describes.
    pub fn apply<'a>(&self, value: Cow<'a, Datum>, resource: Option<&Datum>, context: &Context) -> Cow<'a, Datum> {
        self.calls.iter().fold(value, |value, call| {
            let input = resource.filter(|_| call.name == "uri").unwrap_or(&value);
            Cow::Owned(context.allowance.spend(input, || call.apply(input, context)))
        })
    }
}

impl Call {
    fn apply(&self, value: &Datum, context: &Context) -> Datum {
        match value {
            Datum::List(items) if self.depth > 0 => {
                let mut items = Cow::Borrowed(items);
                for _ in 1..self.depth.min(scan::MAX_DEPTH) {
                    if items.iter().all(|item| matches!(item, Datum::List(_) | Datum::Map(_) | Datum::Text(_))) {
                        items = Cow::Owned(items.iter().flat_map(|item| item.items().into_owned()).collect());
                    }
                }
                size::bounded(items.iter().map(|item| (self.function)(item, context))).collect()
            }
            _ if self.depth > 0 && !value.is_truthy() => value.clone(),
            _ => (self.function)(value, context),
        }
    }
}

/// What one call was given, by position and by name.
struct Arguments<'a> {
    transform: &'static str,
    positional: Vec<String>,
    named: Vec<(&'static str, String)>,
    scanner: Scanner<'a>,
    scope: &'a Projection,
    /// Set by a maker whose function reads the clock.
    needs_now: bool,
}

impl<'a> Arguments<'a> {
    fn bind(
        transform: &'static str,
        parameters: &[&'static str],
        given: Vec<String>,
        scanner: Scanner<'a>,
        scope: &'a Projection,
    ) -> Result<Self> {
        let (by_name, positional): (Vec<_>, Vec<_>) =
            given.into_iter().partition(|argument| !parameters.is_empty() && argument.contains('='));
        if !parameters.is_empty() && positional.len() > parameters.len() {
            return Err(scanner.error(&format!("Too many arguments for {transform}()")));
        }
        let mut named: Vec<_> = parameters.iter().copied().zip(positional.iter().cloned()).collect();
        for (name, value) in by_name.iter().filter_map(|argument| argument.split_once('=')) {
            let unknown = || scanner.error(&format!("{transform}() has no parameter named {name}"));
            named.push((parameters.iter().find(|known| **known == name).ok_or_else(unknown)?, value.to_owned()));
        }
        Ok(Self { transform, positional, named, scanner, scope, needs_now: false })
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.named.iter().rfind(|(given, _)| *given == name).map(|(_, value)| value.as_str())
    }

    fn text(&self, name: &str, default: &str) -> String {
        self.get(name).unwrap_or(default).to_owned()
    }

    fn undefined(&self) -> String {
        self.text("undefined", "")
    }

    fn required(&self, name: &str) -> Result<&str> {
        self.get(name).ok_or_else(|| self.error(&format!("needs the argument {name}")))
    }

    fn number<T: std::str::FromStr>(&self, name: &str, default: T) -> Result<T> {
        let parse = |text: &str| text.trim().parse().map_err(|_| self.error(&format!("needs a number as {name}")));
        self.get(name).map_or(Ok(default), parse)
    }

    /// For the arguments of which gcloud forgives any text. `None` if it is no number.
    fn lenient_number<T: std::str::FromStr>(&self, name: &str, default: T) -> Option<T> {
        self.number(name, default).ok()
    }

    fn count(&self, name: &str, default: usize) -> Result<usize> {
        self.get(name).map_or(Ok(default), |text| scan::count(name, text))
    }

    fn flag(&self, name: &str, default: bool) -> bool {
        self.get(name)
            .map_or(default, |text| !(text.is_empty() || text.eq_ignore_ascii_case("false") || text.parse() == Ok(0.0)))
    }

    fn key(&self, name: &str) -> Result<Option<Key>> {
        self.get(name).filter(|text| !text.is_empty()).map(Key::parse).transpose()
    }

    fn keys(&self) -> Result<Vec<Key>> {
        self.positional.iter().map(|text| Key::parse(text)).collect()
    }

    fn error(&self, what: &str) -> Error {
        self.scanner.error(&format!("{}() {what}", self.transform))
    }
}

/// For the functions that depend on nothing but the value.
fn pure(function: impl Fn(&Datum) -> Datum + Send + Sync + 'static) -> Result<Function> {
    Ok(Arc::new(move |value, _| function(value)))
}

/// A function that gives `undefined` where `function` gives nothing.
fn or_undefined(
    arguments: &Arguments,
    function: impl Fn(&Datum) -> Option<Datum> + Send + Sync + 'static,
) -> Result<Function> {
    let undefined = arguments.undefined();
    pure(move |value| function(value).unwrap_or_else(|| undefined.as_str().into()))
}

/// `value`, unless it is null, zero or empty.
fn filled(value: impl Into<Datum>) -> Option<Datum> {
    Some(value.into()).filter(Datum::is_truthy)
}
