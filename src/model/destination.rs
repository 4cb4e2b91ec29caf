//! The names of export destinations. A name that parses is made of parts that are safe as the names of files.

use chrono::{DateTime, Utc};

use super::{Error, Result, Time, pb};

const NAMING: &str = "Refer to https://cloud.google.com/storage/docs/objects#naming for more information.";
const MAX_AFFIX_CHARS: usize = 992;

/// A table of BigQuery or Bigtable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Table<'a> {
    pub project: &'a str,
    /// BigQuery's dataset, or Bigtable's instance.
    pub database: &'a str,
    pub name: &'a str,
}

impl<'a> Table<'a> {
    /// `PROJECT.DATASET.TABLE` or `PROJECT:DATASET.TABLE`. A project may itself look like `example.com:name`.
    pub fn of_bigquery(text: &'a str) -> Result<Self> {
        let split = || {
            let (rest, name) = text.rsplit_once('.')?;
            let (project, database) = rest.rsplit_once(['.', ':'])?;
            let is_table =
                (1..=1024).contains(&name.len()) && name.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c));
            (is_project(project) && is_word(database, 1024, "_") && is_table).then_some(Self {
                project,
                database,
                name,
            })
        };
        split().ok_or_else(|| {
            Error::invalid(format!("Invalid BigQuery table given (table={text}).")).hint(
                "Write it as PROJECT:DATASET.TABLE. A dataset has letters, digits and _; a table also - and spaces.",
            )
        })
    }

    pub fn of_bigtable(text: &'a str) -> Result<Self> {
        match text.split('/').collect::<Vec<_>>()[..] {
            ["projects", project, "instances", database, "tables", name]
                if is_project(project) && is_word(database, 33, "-") && is_word(name, 50, "_-.") =>
            {
                Ok(Self { project, database, name })
            }
            _ => Err(Error::invalid(format!("Invalid Bigtable table given (table={text})."))
                .hint("Write it as projects/PROJECT/instances/INSTANCE/tables/TABLE.")),
        }
    }
}

/// How a Cloud Storage subscription names its files.
#[derive(Debug, Clone)]
pub struct ObjectNames {
    bucket: String,
    prefix: String,
    /// In the notation of `strftime`, with the separator that follows it.
    datetime: String,
    suffix: String,
}

impl ObjectNames {
    pub fn of(config: &pb::CloudStorageConfig) -> Result<Self> {
        let pb::CloudStorageConfig { bucket, filename_prefix: prefix, filename_suffix: suffix, .. } = config.clone();
        check_bucket(&bucket)?;
        let datetime = datetime_pattern(&config.filename_datetime_format)?;
        let refuse = |part: &str, value: &str, why: &str| {
            Err(Error::invalid(format!("Invalid Cloud Storage filename {part} given (value={value}): {why} {NAMING}")))
        };
        if suffix.ends_with('/') {
            return refuse("suffix", &suffix, "Ends with invalid character '/'.");
        }
        if prefix.chars().count() + suffix.chars().count() > MAX_AFFIX_CHARS {
            return refuse("prefix", &prefix, &format!("With the suffix, it has over {MAX_AFFIX_CHARS} characters."));
        }
        for (part, value, in_place) in
            [("prefix", &prefix, prefix.clone() + &datetime), ("suffix", &suffix, format!("x{suffix}"))]
        {
            if value.contains(char::is_control) {
                return refuse(part, &value.escape_debug().to_string(), "Contains a control character.");
            }
            if in_place.split('/').any(|segment| [".", ".."].contains(&segment)) {
                return refuse(part, value, "Contains a path segment '.' or '..'.");
            }
        }
        Ok(Self { bucket, prefix, datetime, suffix })
    }

    pub fn bucket(&self) -> &str {
        &self.bucket
    }

    /// The name of a file begun at `time`. `unique` is letters and digits.
    pub fn name(&self, time: Time, unique: &str) -> String {
        format!("{}{}{unique}{}", self.prefix, DateTime::<Utc>::from(time).format(&self.datetime), self.suffix)
    }
}

fn is_word(text: &str, max_bytes: usize, marks: &str) -> bool {
    (1..=max_bytes).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
}

fn is_project(id: &str) -> bool {
    super::name::is_project(id) && !id.starts_with('.')
}

fn check_bucket(name: &str) -> Result<()> {
    let is_edge = |c: char| c.is_ascii_alphanumeric();
    let is_sized = name.len() >= 3 && name.split('.').all(|part| (1..=63).contains(&part.len()));
    let is_spelled = is_word(name, 222, "-_.") && !name.contains(|c: char| c.is_ascii_uppercase());
    if is_sized && is_spelled && name.starts_with(is_edge) && name.ends_with(is_edge) {
        return Ok(());
    }
    Err(Error::invalid(format!("Invalid Cloud Storage bucket name given (value={name}).")).hint(
        "A bucket's name has no gs://, and 3 to 63 lower-case letters, digits or -_. with a letter or digit at each end.",
    ))
}

/// Each matcher of a datetime format: its spelling, its name in errors, and its `strftime` form.
const MATCHERS: [(&str, &str, &str); 10] = [
    ("YYYY", "year", "%Y"),
    ("YY", "year", "%y"),
    ("MM", "MM", "%m"),
    ("DD", "DD", "%d"),
    ("hh", "hh", "%H"),
    ("mm", "mm", "%M"),
    ("ss", "ss", "%S"),
    ("T", "T", "T"),
    ("Z", "timezone offset", "Z"),
    ("+00:00", "timezone offset", "+00:00"),
];
const REQUIRED_MATCHERS: [&str; 6] = ["year", "MM", "DD", "hh", "mm", "ss"];
const SEPARATORS: [char; 4] = ['-', '_', ':', '/'];

fn datetime_pattern(format: &str) -> Result<String> {
    let refuse = |why: String| {
        Err(Error::invalid(format!("Invalid Cloud Storage filename datetime format given (value={format}): {why}")))
    };
    let mut rest = if format.is_empty() { "YYYY-MM-DDThh:mm:ss+00:00" } else { format };
    let (mut pattern, mut seen) = (String::new(), Vec::new());
    while let Some(next) = rest.chars().next() {
        match MATCHERS.iter().find(|(spelling, ..)| rest.starts_with(spelling)) {
            Some((_, name, _)) if seen.contains(name) => {
                return refuse(format!("More than one {name} matcher present."));
            }
            Some((spelling, name, form)) => {
                seen.push(*name);
                pattern.push_str(form);
                rest = &rest[spelling.len()..];
            }
            None if SEPARATORS.contains(&next) => {
                pattern.push(next);
                rest = &rest[1..];
            }
            None => return refuse(format!("Contains disallowed characters ({next}).")),
        }
    }
    if let Some(missing) = REQUIRED_MATCHERS.iter().find(|name| !seen.contains(name)) {
        return refuse(format!("Required {missing} matcher not present."));
    }
    if !pattern.ends_with(SEPARATORS) {
        pattern.push('_');
    }
    Ok(pattern)
}
