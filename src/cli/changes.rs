//! What the commands that create, update and delete have in common: gcloud's status lines, trying every name before
//! failing, and update masks.

use prost_types::FieldMask;
use serde_json::Value;

use super::names::id_as_given;
use super::prelude::*;
use crate::model;
use crate::model::json::Json;

#[derive(Clone, Copy)]
pub enum Change {
    Create,
    Update,
    Delete,
    Detach,
}

impl Change {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Create => ("create", "Created"),
            Self::Update => ("update", "Updated"),
            Self::Delete => ("delete", "Deleted"),
            Self::Detach => ("detach", "Detached"),
        }
    }

    pub fn announce(self, cx: &Context, noun: &str, name: &str) {
        cx.ui.status(format_args!("{} {noun} [{name}].", self.words().1));
    }

    pub fn announce_failure(self, cx: &Context, noun: &str, name: &str, error: &model::Error) {
        let reason = error.message.strip_suffix('.').unwrap_or(&error.message);
        cx.ui.error(format_args!("Failed to {} {noun} [{name}]: {reason}.", self.words().0));
        if let Some(hint) = &error.hint {
            cx.ui.hint(hint);
        }
    }

    /// Applies the change to each resource by its full name, whatever becomes of the others.
    pub fn each<T>(
        self,
        cx: &Context,
        kind: Kind,
        resources: &[String],
        apply: impl Fn(String) -> model::Result<T>,
        record: impl Fn(&T) -> Value,
    ) -> Result<()> {
        let printer = cx.printer("none")?;
        let names = resources.iter().map(|text| cx.name(kind, text)).collect::<Result<Vec<_>>>()?;
        let (mut results, mut failed) = (Vec::new(), Vec::new());
        for (name, as_typed) in names.iter().zip(resources) {
            match apply(name.clone()) {
                Ok(result) => {
                    self.announce(cx, kind.noun(), name);
                    results.push(result);
                }
                Err(error) => {
                    self.announce_failure(cx, kind.noun(), name, &error);
                    // gcloud lists snapshots as they were typed, and the other kinds by ID.
                    failed.push(if kind == Kind::Snapshot { as_typed } else { id_as_given(name) });
                }
            }
        }
        let printed = printer.many(results.iter().map(record));
        if !failed.is_empty() {
            bail!("Failed to {} the following: [{}].", self.words().0, failed.join(","));
        }
        printed.map(drop)
    }
}

/// The fields that the given flags set or clear.
#[derive(Default)]
pub struct Mask {
    paths: Vec<String>,
    /// Flags were given that may turn out to change nothing, which is then no error.
    pub allows_no_change: bool,
}

impl Mask {
    /// Passes `value` on, and notes the field if there is one.
    pub fn note<T>(&mut self, path: &str, value: Option<T>) -> Option<T> {
        self.include_if(value.is_some(), path);
        value
    }

    /// A field that is in the mask but has no value is cleared.
    pub fn include_if(&mut self, wanted: bool, path: &str) {
        if wanted {
            self.paths.push(path.to_owned());
        }
    }

    /// Sends the update, if there is anything to change, and reports it.
    pub fn update<T: Json>(
        self,
        cx: &Context,
        kind: Kind,
        name: &str,
        send: impl FnOnce(Option<FieldMask>) -> model::Result<T>,
    ) -> Result<()> {
        let printer = cx.printer("none")?;
        if self.paths.is_empty() {
            anyhow::ensure!(self.allows_no_change, "Must specify at least one field to update.");
            cx.ui.status("No update to perform.");
            return printer.nothing();
        }
        let updated = send(Some(FieldMask { paths: self.paths }))?;
        Change::Update.announce(cx, kind.noun(), name);
        printer.message(&updated)
    }
}
