//! `--flags-file`: replaces the flag by the flags that its YAML or JSON file lists.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::values::join_list;
use crate::cli::files;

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
        let Entries(entries) = files::read_document(path)?;
        entries.into_iter().try_for_each(|(flag, value)| self.add(flag, value))
    }

    fn add(&mut self, flag: String, value: Value) -> Result<()> {
        ensure!(flag.starts_with('-'), "A key in a flags file is a flag with its dashes, such as --{flag}.");
        let items: Vec<String> = match value {
            Value::Array(paths) if flag == FLAG => {
                return paths.iter().try_for_each(|path| self.include(text(&flag, path)?.as_ref()));
            }
            path if flag == FLAG => return self.include(text(&flag, &path)?.as_ref()),
            // gcloud takes even `false` as giving the flag. Its `--no-` form switches it off.
            Value::Null | Value::Bool(_) => {
                self.words.push(flag.into());
                return Ok(());
            }
            Value::Number(number) => return self.add(flag, number.to_string().into()),
            Value::String(text) => {
                self.words.push(format!("{flag}={text}").into());
                return Ok(());
            }
            Value::Array(items) => items.iter().map(|item| text(&flag, item)).collect::<Result<_>>()?,
            Value::Object(pairs) => pairs.iter().map(|(key, value)| pair(&flag, key, value)).collect::<Result<_>>()?,
        };
        self.words.push(format!("{flag}={}", join_list(&items)).into());
        self.structured.insert(flag);
        Ok(())
    }
}

/// Inside a list or a map only text will do, as in gcloud. YAML has by now turned `yes` into `true` and `1.10` into `1.1`.
fn text(flag: &str, value: &Value) -> Result<String> {
    let text = value.as_str().with_context(|| format!("argument {flag}: {value} is not text. Put it in quotes."))?;
    Ok(text.to_owned())
}

fn pair(flag: &str, key: &str, value: &Value) -> Result<String> {
    ensure!(!key.contains('='), "argument {flag}: the key [{key}] cannot contain =");
    Ok(format!("{key}={}", text(flag, value)?))
}

/// A map, or a list of maps, in the file's order, since a later flag overrides an earlier one.
#[derive(Default)]
struct Entries(Vec<(String, Value)>);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from flags to values, or a list of such maps")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut maps: A) -> Result<Self, A::Error> {
        while let Some(Self(entries)) = maps.next_element()? {
            self.0.extend(entries);
        }
        Ok(self)
    }
}
