//! `--flags-file`: replaces the flag by the flags that its YAML or JSON file lists.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use anyhow::{Context as _, Result, bail, ensure};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::{NonFiniteFloatPolicy, Spanned};

use super::plain_scalar::{self, Plain};
use crate::cli::files;
use crate::model::yaml;
use crate::shell::join_list;

const FLAG: &str = "--flags-file";

/// Files may name other files. A limit on their number ends both a cycle and a fan-out.
const MAX_FILES: usize = 64;

#[derive(Default)]
struct Expansion {
    words: Vec<OsString>,
    structured: BTreeSet<String>,
    files_read: usize,
}

/// Returns the new words, and the names of the flags that were given a list or a map.
pub fn expand(words: Vec<OsString>) -> Result<(Vec<OsString>, BTreeSet<String>)> {
    let mut expansion = Expansion::default();
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        match word.as_bytes().strip_prefix(FLAG.as_bytes()) {
            Some([]) => {
                expansion.include(words.next().context("argument --flags-file: expected one argument")?.as_ref())?
            }
            Some([b'=', path @ ..]) => expansion.include(OsStr::from_bytes(path).as_ref())?,
            _ if word == "--" => expansion.words.extend([word].into_iter().chain(&mut words)),
            _ => expansion.words.push(word),
        }
    }
    Ok((expansion.words, expansion.structured))
}

impl Expansion {
    fn include(&mut self, path: &Path) -> Result<()> {
        self.files_read += 1;
        ensure!(
            self.files_read <= MAX_FILES,
            "More than {MAX_FILES} flags files: does [{}] name itself?",
            path.display()
        );
        let source = files::read_text(path)?;
        let options = serde_saphyr::options! {
            with_snippet: false,
            strict_booleans: true,
            non_finite_float_policy: NonFiniteFloatPolicy::PassThrough,
        };
        let maps = match files::parse_document(&source, path, |text| yaml::parse_with(text, options))? {
            Node::List(items) => items.into_iter().map(|item| item.value).collect(),
            single => vec![single],
        };
        for map in maps {
            let Node::Map(entries) = map else {
                bail!("[{}] is not a map from flags to values, or a list of such maps.", path.display());
            };
            entries.into_iter().try_for_each(|(flag, value)| self.add(flag, &value, &source))?;
        }
        Ok(())
    }

    fn add(&mut self, flag: String, value: &Spanned<Node>, source: &str) -> Result<()> {
        ensure!(flag.starts_with('-'), "A key in a flags file is a flag with its dashes, such as --{flag}.");
        let text = |value| text(&flag, value, source);
        let pair = |(key, value): &(String, Spanned<Node>)| {
            ensure!(!key.contains('='), "argument {flag}: the key [{key}] cannot contain =");
            Ok(format!("{key}={}", self::text(&flag, value, source)?))
        };
        let items: Vec<String> = match &value.value {
            Node::List(paths) if flag == FLAG => {
                return paths.iter().try_for_each(|path| self.include(text(path)?.as_ref()));
            }
            _ if flag == FLAG => return self.include(text(value)?.as_ref()),
            // gcloud takes even `false` as giving the flag. Its `--no-` form switches it off.
            Node::Switch => {
                self.words.push(flag.into());
                return Ok(());
            }
            Node::Number | Node::Text(_) => {
                let given = if let Plain::Number(number) = reading(value, source) { number } else { text(value)? };
                self.words.push(format!("{flag}={given}").into());
                return Ok(());
            }
            Node::List(items) => items.iter().map(text).collect::<Result<_>>()?,
            Node::Map(pairs) => pairs.iter().map(pair).collect::<Result<_>>()?,
        };
        self.words.push(format!("{flag}={}", join_list(&items)).into());
        self.structured.insert(flag);
        Ok(())
    }
}

/// Inside a list or a map only text will do, as in gcloud.
fn text(flag: &str, value: &Spanned<Node>, source: &str) -> Result<String> {
    match (&value.value, reading(value, source)) {
        (Node::Text(text), Plain::Text) => Ok(text.clone()),
        (Node::Number, Plain::Text) => Ok(typed(value, source).1.to_owned()),
        _ => bail!(
            "argument {flag}: gcloud does not read line {}'s value as text. Put it in quotes.",
            value.defined.line()
        ),
    }
}

/// The parser's idea of a number is not gcloud's, so a value is judged by how it was typed.
fn reading(value: &Spanned<Node>, source: &str) -> Plain {
    let (before, typed) = typed(value, source);
    let is_marked_as_text = ["!!str", "|-", ">-"].iter().any(|mark| before.trim_end().ends_with(mark));
    if is_marked_as_text { Plain::Text } else { plain_scalar::read(typed) }
}

/// The file up to a value, and the value with any quotes.
fn typed<'a>(value: &Spanned<Node>, source: &'a str) -> (&'a str, &'a str) {
    let span = value.defined.span();
    let [start, length] = [span.byte_offset(), span.byte_len()].map(|bytes| bytes.unwrap_or(0) as usize);
    source.get(..start).zip(source.get(start..start + length)).unwrap_or_default()
}

enum Node {
    /// Null or a boolean.
    Switch,
    Number,
    Text(String),
    List(Vec<Spanned<Node>>),
    /// In the file's order, since a later flag overrides an earlier one.
    Map(Vec<(String, Spanned<Node>)>),
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

macro_rules! visit_scalars {
    ($($method:ident($($value:ty)?) => $node:ident),+) => {
        $(fn $method<E>(self $(, _: $value)?) -> Result<Node, E> {
            Ok(Node::$node)
        })+
    };
}

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a flag's value")
    }

    visit_scalars!(visit_unit() => Switch, visit_bool(bool) => Switch, visit_f64(f64) => Number);
    visit_scalars!(visit_i64(i64) => Number, visit_u64(u64) => Number);
    visit_scalars!(visit_i128(i128) => Number, visit_u128(u128) => Number);

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Node::Map)
    }
}
