//! `config`: gcloud's properties, kept in the store. gcloud's own configuration is never read or written.

mod get;
mod list;
mod set;
mod unset;

use super::names::DEFAULT_PROJECT;
use super::prelude::*;
use super::properties::PROJECT_PROPERTY;

pub const GROUP: Node = Node::group(
    "config",
    "Keep the default project, and other gcloud properties, in the store",
    &[
        Node::verb::<set::Args>("set"),
        Node::verb::<get::Args>("get"),
        Node::verb::<get::Args>("get-value"),
        Node::verb::<unset::Args>("unset"),
        Node::verb::<list::Args>("list"),
    ],
);

pub const ACCOUNT_PROPERTY: &str = "core/account";

/// The properties that scripts expect to have a value.
const DEFAULTS: [(&str, &str); 2] = [(ACCOUNT_PROPERTY, "local@example.com"), (PROJECT_PROPERTY, DEFAULT_PROJECT)];

/// The value that commands would use.
pub fn effective(cx: &Context, key: &str) -> Result<Option<String>> {
    let default = || DEFAULTS.iter().find(|(known, _)| *known == key).map(|(_, value)| (*value).to_owned());
    Ok(cx.property(key)?.filter(|value| !value.is_empty()).or_else(default))
}

#[derive(clap::Args)]
struct Property {
    /// A property such as `project` or `compute/region`. The section `core/` may be left out
    property: String,
}

impl Property {
    /// The name as `SECTION/PROPERTY`.
    fn key(&self) -> Result<String> {
        let (section, name) = self.property.split_once('/').unwrap_or(("core", &self.property));
        let is_word =
            |text: &str| !text.is_empty() && text.chars().all(|char| char.is_ascii_alphanumeric() || char == '_');
        if !is_word(section) || !is_word(name) {
            bail!("Invalid value for [property]: Must be in the form: [SECTION/]PROPERTY");
        }
        Ok(format!("{section}/{name}"))
    }
}
