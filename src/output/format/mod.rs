//! The language of `--format`: `name[attributes](projection)`.
//!
//! The user's format is read after the command's own, into the same [`Format`]. That is how it inherits labels and
//! transforms, and why `--format='[no-heading]'` alone makes sense.

mod parse;
mod project;
mod projection;

use std::collections::BTreeMap;

pub use projection::{Align, Projection, Style};

use super::error::{Error, Result};
use super::key::Key;
use super::scan;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    Config,
    Csv,
    Disable,
    Flattened,
    Get,
    Json,
    List,
    Multi,
    #[default]
    None,
    Table,
    Value,
    Yaml,
}

const KINDS: [(&str, Kind); 14] = [
    ("config", Kind::Config),
    ("csv", Kind::Csv),
    ("default", Kind::Yaml),
    ("disable", Kind::Disable),
    ("flattened", Kind::Flattened),
    ("get", Kind::Get),
    ("json", Kind::Json),
    ("list", Kind::List),
    ("multi", Kind::Multi),
    ("none", Kind::None),
    ("table", Kind::Table),
    ("text", Kind::Flattened),
    ("value", Kind::Value),
    ("yaml", Kind::Yaml),
];

/// Any format takes any of these, with or without `no-`, and passes over those that are meant for another.
const ATTRIBUTES: &str = "all-box always-display-title ascii box compact delimiter disable export heading json-decode \
    margin null pad pager private quote separator terminator title transforms undefined unset utf-8 version width";
const COUNTED_ATTRIBUTES: [&str; 3] = ["margin", "pad", "width"];

#[derive(Default)]
pub struct Format {
    pub kind: Kind,
    attributes: BTreeMap<String, String>,
    pub projection: Projection,
}

impl Format {
    /// The command's format, then the user's, then the keys of `--sort-by`, each with whether it is reversed.
    pub fn new(default: &str, user: &str, sort_by: &[(Key, bool)], flags_set: &[&'static str]) -> Result<Self> {
        let mut format = Self { projection: Projection::new(flags_set), ..Self::default() };
        format.read(scan::Scanner::new(default)?)?;
        format.read(scan::Scanner::new(user)?)?;
        // gcloud sorts a table once more by these keys, and this time numbers are compared as numbers.
        if !format.projection.columns.is_empty() {
            format.projection.sort_by(sort_by);
        }
        format.checked()
    }

    fn checked(self) -> Result<Self> {
        let columns = || self.projection.columns();
        if matches!(self.kind, Kind::Csv | Kind::Get | Kind::Table | Kind::Value) && columns().next().is_none() {
            let name = format!("{:?}", self.kind).to_lowercase();
            return Err(Error(format!(
                "Format [{name}] requires a non-empty projection. Name the keys to show, as in {name}(name, labels)."
            )));
        }
        if self.kind == Kind::Multi
            && let Some(column) = columns().find(|column| column.style.format.is_none() && !column.style.hidden)
        {
            return Err(Error(format!("{} requires format attribute.", column.key)));
        }
        Ok(self)
    }

    pub fn has(&self, attribute: &str) -> bool {
        self.attributes.contains_key(attribute)
    }

    pub fn text(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }

    /// One of [`COUNTED_ATTRIBUTES`].
    pub fn count(&self, attribute: &str) -> Option<usize> {
        self.text(attribute)?.parse().ok()
    }

    pub fn is_disabled(&self) -> bool {
        self.kind == Kind::Disable || self.has("disable")
    }
}
