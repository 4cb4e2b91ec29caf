//! The flags for labels and tags. Unlike other flags they add up when repeated, as in gcloud.

use super::changes::Mask;
use super::prelude::*;
use crate::model::{self, Attributes};

const MAX_LABEL_CHARS: usize = 63;

#[derive(clap::Args)]
pub struct NewLabels {
    /// Labels, in lowercase letters, digits, - and _
    #[arg(long, value_name = "KEY=VALUE,...", value_parser = parse_labels)]
    labels: Vec<Dict>,

    /// Resource Manager tags. They have no effect here
    #[arg(long, value_name = "KEY=VALUE,...")]
    tags: Vec<Dict>,
}

impl NewLabels {
    /// The labels, then the tags.
    pub fn merged(self) -> Result<(Attributes, Attributes)> {
        Ok((merge("--labels", self.labels)?, merge("--tags", self.tags)?))
    }
}

#[derive(clap::Args)]
pub struct LabelChanges {
    /// Add these labels, or change their values
    #[arg(long, value_name = "KEY=VALUE,...", value_parser = parse_labels)]
    update_labels: Vec<Dict>,

    /// Remove these labels, after --update-labels is applied
    #[arg(long, value_name = "KEY,...")]
    remove_labels: Vec<List>,

    /// Remove all labels, before --update-labels is applied
    #[arg(long, conflicts_with = "remove_labels", on_or_off())]
    clear_labels: Option<bool>,
}

impl LabelChanges {
    /// The labels to send. `current` is called only if a label flag was given.
    pub fn apply(self, mask: &mut Mask, current: impl FnOnce() -> model::Result<Attributes>) -> Result<Attributes> {
        if self.update_labels.is_empty() && self.remove_labels.is_empty() && self.clear_labels.is_none() {
            return Ok(Attributes::new());
        }
        let added = merge("--update-labels", self.update_labels)?;
        let before = current()?;
        let mut after = if self.clear_labels == Some(true) { Attributes::new() } else { before.clone() };
        after.extend(added);
        for key in self.remove_labels.iter().flat_map(|keys| &keys.0) {
            after.remove(key);
        }
        mask.allows_no_change |= after == before;
        mask.include_if(after != before, "labels");
        Ok(after)
    }
}

fn merge(flag: &str, dicts: Vec<Dict>) -> Result<Attributes> {
    let mut merged = Attributes::new();
    for (key, value) in dicts.into_iter().flat_map(|dict| dict.0) {
        if merged.contains_key(&key) {
            bail!(Failure::usage(format!("argument {flag}: \"{key}\" cannot be specified multiple times")));
        }
        merged.insert(key, value);
    }
    Ok(merged)
}

/// gcloud checks labels itself, so a bad one is a usage error and never reaches the service.
fn parse_labels(text: &str) -> Result<Dict, String> {
    let is_lowercase = |letter: char| letter.is_alphabetic() && !letter.is_uppercase();
    let is_label = |text: &str| {
        text.chars().count() <= MAX_LABEL_CHARS
            && text.chars().all(|char| is_lowercase(char) || char.is_numeric() || "-_".contains(char))
    };
    let labels: Dict = text.parse()?;
    match labels.0.iter().find(|(key, value)| !(key.starts_with(is_lowercase) && is_label(key) && is_label(value))) {
        None => Ok(labels),
        Some((key, _)) => Err(format!(
            "Bad label [{key}]: a key and its value each have at most {MAX_LABEL_CHARS} lowercase letters, digits, - or _, \
             and a key starts with a letter"
        )),
    }
}
