//! Draws records in each format.

mod delimited;
mod layout;
mod lines;
mod table;
pub mod yaml;

use super::Context;
use super::datum::Datum;
use super::escape::escape_controls;
use super::format::{Format, Kind};

/// Padding and repeated names can make a small message huge: one long line and many short ones give their product.
const MAX_AREA: usize = 128_000_000;

/// What a format is given. JSON and YAML mark a list as one, even if it has a single item.
pub enum Records {
    One(Datum),
    Many(Vec<Datum>),
}

impl Records {
    /// The value of a key, for the format that the key names.
    fn of(value: Datum) -> Self {
        match value {
            Datum::List(items) => Self::Many(items),
            _ if value.is_truthy() => Self::One(value),
            _ => Self::Many(Vec::new()),
        }
    }

    pub fn into_vec(self) -> Vec<Datum> {
        match self {
            Self::One(record) => vec![record],
            Self::Many(records) => records,
        }
    }
}

/// Which part of a list the records are. Only the last can be empty.
#[derive(Clone, Copy)]
pub struct Part {
    pub is_first: bool,
    pub is_last: bool,
}

/// Output being put together. Whatever may hold a resource's text goes through [`Self::value`].
pub struct Sheet<'a> {
    pub bytes: Vec<u8>,
    /// How much is left of [`MAX_AREA`]. `None` once something did not fit, and was left out.
    pub room: Option<usize>,
    context: &'a Context,
}

impl<'a> Sheet<'a> {
    pub fn new(context: &'a Context) -> Self {
        Self { bytes: Vec::new(), room: Some(MAX_AREA), context }
    }

    /// Says whether there is room for that many more characters.
    fn occupy(&mut self, area: usize) -> bool {
        self.room = self.room.and_then(|room| room.checked_sub(area));
        self.room.is_some()
    }

    /// Text of the format's own, such as a separator.
    fn literal(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    /// Exact into a pipe, harmless on a terminal.
    fn value(&mut self, bytes: impl AsRef<[u8]>) {
        if self.context.is_terminal {
            self.literal(&escape_controls(&String::from_utf8_lossy(bytes.as_ref())));
        } else {
            self.bytes.extend_from_slice(bytes.as_ref());
        }
    }

    fn line(&mut self, text: &str) {
        self.value(text);
        self.literal("\n");
    }

    /// A table starts again after every `page_size` records; no other format has pages.
    pub fn draw(&mut self, format: &Format, records: Records, page_size: Option<usize>) {
        self.draw_part(format, records, page_size, Part { is_first: true, is_last: true });
    }

    pub fn draw_part(&mut self, format: &Format, records: Records, page_size: Option<usize>, part: Part) {
        let is_list = matches!(records, Records::Many(_));
        let mut records = records.into_vec();
        if format.has("json-decode") {
            records.iter_mut().for_each(decode_json);
        }
        let context = self.context;
        let pruned = |records: Vec<Datum>| records.into_iter().map(|record| format.pruned(record, context));
        match format.kind {
            _ if format.is_disabled() => {}
            Kind::None | Kind::Disable => {}
            Kind::Table => {
                if !part.is_first && !records.is_empty() {
                    self.literal("\n");
                }
                table::draw(self, format, &records, page_size);
            }
            Kind::Csv | Kind::Value | Kind::Get => delimited::draw(self, format, &records, part.is_first),
            Kind::List => lines::list(self, format, records),
            Kind::Config => lines::config(self, format, pruned(records)),
            Kind::Flattened => pruned(records).for_each(|record| lines::flattened(self, format, &record, is_list)),
            Kind::Yaml => pruned(records).for_each(|record| self.value(yaml::as_gcloud(&record, format, is_list))),
            Kind::Json if is_list => self.json_list(&pruned(records).collect(), part),
            Kind::Json => pruned(records).for_each(|record| self.json(&record)),
            Kind::Multi => pruned(records).for_each(|record| self.multi(format, &record, is_list)),
        }
    }

    fn json(&mut self, value: &Datum) {
        self.line(&pretty_json(value));
    }

    fn json_list(&mut self, list: &Datum, part: Part) {
        let text = pretty_json(list);
        let items = text.strip_prefix("[\n").and_then(|rest| rest.strip_suffix("\n]"));
        if let Some(items) = items {
            self.literal(if part.is_first { "[\n" } else { ",\n" });
            self.value(items);
        }
        if part.is_last {
            self.literal(if part.is_first && items.is_none() { "[]\n" } else { "\n]\n" });
        }
    }

    fn multi(&mut self, format: &Format, record: &Datum, is_list: bool) {
        let parts = format.projection.columns().filter_map(|column| Some((column.key, column.style.format.as_ref()?)));
        for (index, (key, part)) in parts.enumerate() {
            if index > 0 || is_list {
                self.literal(format.text("separator").unwrap_or_default());
            }
            self.draw(part, Records::of(key.get(record).into_owned()), None);
        }
        self.literal(format.text("terminator").unwrap_or_default());
    }
}

fn pretty_json(value: &Datum) -> String {
    serde_json::to_string_pretty(value).expect("a datum's keys are text")
}

/// Replaces text that holds a JSON object or array with that value.
fn decode_json(value: &mut Datum) {
    match value {
        Datum::Text(text)
            if text.starts_with("{\"") && text.ends_with('}') || text.starts_with('[') && text.ends_with(']') =>
        {
            if let Ok(decoded) = serde_json::from_str::<serde_json::Value>(text) {
                *value = decoded.into();
                decode_json(value);
            }
        }
        Datum::List(items) => items.iter_mut().for_each(decode_json),
        Datum::Map(entries) => entries.values_mut().for_each(decode_json),
        _ => {}
    }
}
