//! gcloud's `--format`, `--filter` and list flags, over JSON values. It knows nothing of Pub/Sub.
//!
//! [`Printer::new`] finds every mistake in the flags, so a command can fail before it changes anything; after that,
//! printing fails only if the result is too large or cannot be written. Output into a pipe is gcloud's, byte for byte;
//! on a terminal, control characters are escaped.

mod arrange;
mod datum;
mod error;
mod escape;
mod filter;
mod format;
mod key;
mod number;
mod pattern;
mod print;
mod scan;
mod sieve;
mod stream;
mod transform;

use std::collections::BTreeSet;
use std::io::{self, Write};

use datum::Datum;
pub use error::Error;
pub use escape::{escape_controls, is_plain_in_shell};
use filter::Filter;
use format::{Format, Kind};
use key::{Key, Step};
pub use number::exact as spell_float;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use print::{Records, Sheet};
use serde_json::Value;
pub use sieve::{Shows, Sieve};
pub use stream::Stream;
use transform::Allowance;

use crate::model::Time;

const ESCAPED_IN_URI: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The flags that shape a command's output.
#[derive(Debug, Default, Clone)]
pub struct Options {
    pub format: Option<String>,
    pub filter: Option<String>,
    pub sort_by: Vec<String>,
    pub flatten: Vec<String>,
    pub limit: Option<usize>,
    pub page_size: Option<usize>,
    /// `--uri` was given: print this prefix and each resource's name.
    pub uri_prefix: Option<&'static str>,
    /// The same prefix, for the `uri()` transform. Set it on every command that has `--uri`, given or not.
    pub uri_transform_prefix: Option<&'static str>,
    /// The command's boolean flags that are on, such as `auto_ack`, for the `if()` transform.
    pub flags_set: Vec<&'static str>,
}

/// Where the output goes.
#[derive(Debug, Default, Clone, Copy)]
pub struct Screen {
    pub is_terminal: bool,
    pub width: Option<usize>,
}

#[derive(Debug, Clone)]
pub enum Listing {
    One(Value),
    Many(Vec<Value>),
}

#[derive(Debug, Default)]
pub struct Printed {
    /// Nothing was written, because padding, repeated names or transforms would have made it huge.
    pub is_too_large: bool,
    pub hidden_by_filter: usize,
    /// Nothing was shown, in the command's own format: a list command now says "Listed 0 items.".
    pub wants_empty_notice: bool,
    pub warnings: Vec<String>,
}

/// Checked flags, ready to print with.
pub struct Printer {
    format: Format,
    filter: Option<Filter>,
    flatten: Vec<Key>,
    sort_by: Vec<(Key, bool)>,
    options: Options,
}

/// What printing depends on besides the resources and the flags.
struct Context {
    now: Time,
    is_terminal: bool,
    width: Option<usize>,
    uri_prefix: Option<&'static str>,
    allowance: Allowance,
}

impl Printer {
    /// `default_format` is the command's own, from which the user's inherits labels and transforms.
    pub fn new(default_format: &str, options: &Options) -> Result<Self, Error> {
        let sort_by = options.sort_by.iter().map(|key| arrange::sort_key(key)).collect::<Result<Vec<_>, _>>()?;
        let flatten = options.flatten.iter().map(|key| arrange::flatten_keys(key)).collect::<Result<Vec<_>, _>>()?;
        let user_format = options.format.as_deref().unwrap_or_default();
        let is_bare_uri = user_format.is_empty() && options.uri_prefix.is_some();
        let default_format = if is_bare_uri { "value(.)" } else { default_format };
        let format = Format::new(default_format, user_format, &sort_by, &options.flags_set)?;
        let parse_filter = |text| Filter::scan(scan::Scanner::new(text)?, &format.projection);
        let filter = options.filter.as_deref().filter(|text| !text.is_empty()).map(parse_filter).transpose()?;
        Ok(Self { format, filter, flatten: flatten.concat(), sort_by, options: options.clone() })
    }

    /// If so, the caller need not build the values.
    pub fn prints_nothing(&self) -> bool {
        self.format.kind == Kind::None || self.format.is_disabled()
    }

    /// If not, [`Self::print`] may be given any time as `now`.
    pub fn needs_now(&self) -> bool {
        self.format.projection.needs_now() || self.filter.as_ref().is_some_and(Filter::needs_now)
    }

    /// Whether `--filter` lets a resource through. One whose transforms pass a limit does, and then fails to print.
    pub fn admits(&self, resource: Value, now: Time) -> bool {
        self.judge(&resource.into(), now).unwrap_or(true)
    }

    /// The same for a caller that acts on the resource, which one whose transforms pass a limit does not get through.
    pub fn surely_admits(&self, resource: Value, now: Time) -> bool {
        self.judge(&resource.into(), now).unwrap_or(false)
    }

    fn judge(&self, resource: &Datum, now: Time) -> Option<bool> {
        let context = self.context(now, &Screen::default());
        let is_match = self.filter.as_ref().is_none_or(|filter| filter.matches(resource, &context));
        (!context.allowance.is_exceeded()).then_some(is_match)
    }

    /// Flattens, filters, sorts, limits and formats, in that order.
    pub fn print(&self, listing: Listing, now: Time, screen: &Screen, out: &mut dyn Write) -> io::Result<Printed> {
        let context = self.context(now, screen);
        let mut printed = Printed::default();
        let records = match listing {
            Listing::One(value) if !self.makes_a_list() => Records::One(value.into()),
            Listing::One(value) => Records::Many(self.select(vec![value], &context, &mut printed)),
            Listing::Many(values) => Records::Many(self.select(values, &context, &mut printed)),
        };
        let mut sheet = Sheet::new(&context);
        sheet.draw(&self.format, records, self.options.page_size);
        printed.is_too_large = sheet.room.is_none() || context.allowance.is_exceeded();
        if !printed.is_too_large {
            out.write_all(&sheet.bytes)?;
        }
        Ok(printed)
    }

    fn context(&self, now: Time, screen: &Screen) -> Context {
        let uri_prefix = self.options.uri_prefix.or(self.options.uri_transform_prefix);
        Context {
            now,
            is_terminal: screen.is_terminal,
            width: screen.width,
            uri_prefix,
            allowance: Allowance::default(),
        }
    }

    fn flattened(&self, resources: Vec<Datum>) -> Vec<Datum> {
        self.flatten.iter().fold(resources, |resources, key| {
            resources.into_iter().flat_map(|resource| arrange::flatten(resource, key)).collect()
        })
    }

    /// With any of these flags, gcloud prints even a single resource as a list.
    fn makes_a_list(&self) -> bool {
        let Options { flatten, limit, page_size, uri_prefix, .. } = &self.options;
        self.filter.is_some() || !flatten.is_empty() || limit.or(*page_size).is_some() || uri_prefix.is_some()
    }

    fn select(&self, values: Vec<Value>, context: &Context, printed: &mut Printed) -> Vec<Datum> {
        let mut resources = self.flattened(values.into_iter().map(Datum::from).collect());
        if let Some(filter) = &self.filter {
            printed.warnings.extend(unknown_keys_warning(&filter.unknown_keys(&resources)));
            let before = resources.len();
            resources.retain(|resource| filter.matches(resource, context));
            printed.hidden_by_filter = before - resources.len();
        }
        resources = arrange::sort(resources, &self.sort_by);
        resources.truncate(self.options.limit.unwrap_or(usize::MAX));
        if self.options.uri_prefix.is_some() {
            resources = resources.iter().filter_map(|resource| context.uri_of(resource)).map(Datum::Text).collect();
        }
        printed.wants_empty_notice = resources.is_empty() && self.options.format.is_none();
        resources
    }
}

fn unknown_keys_warning(keys: &BTreeSet<&Key>) -> Option<String> {
    let keys = datum::join(keys.iter().map(ToString::to_string), ", ");
    (!keys.is_empty()).then(|| format!("The following filter keys were not present in any resource : {keys}"))
}

impl Context {
    /// A resource is either its name or a map that has one.
    fn uri_of(&self, resource: &Datum) -> Option<String> {
        let field = Key(vec![Step::Name("name".to_owned())]).get(resource);
        let name = resource.as_str().or_else(|| field.as_str())?;
        Some(format!("{}{}", self.uri_prefix?, utf8_percent_encode(&name, ESCAPED_IN_URI)))
    }
}

/// YAML in gcloud's style that reads back as exactly `value`.
pub fn to_yaml(value: &Value) -> String {
    print::yaml::lossless(&value.clone().into())
}

/// YAML as gcloud prints it, long lines folded.
pub fn to_gcloud_yaml(value: Value) -> String {
    print::yaml::plain(&value.into())
}
