//! Writes a dumped set-up as the YAML that `apply` reads.

use serde_json::{Value, json};

use super::{KINDS, entries};
use crate::model::Kind;
use crate::output::to_yaml;

/// YAML sorts its keys, but a person looks for an entry's name first.
pub fn write(document: &Value) -> String {
    let mut text = String::new();
    for kind in KINDS.into_iter().filter(|&kind| kind == Kind::Topic || !entries(document, kind).is_empty()) {
        let entries = entries(document, kind);
        text += &format!("{}:{}\n", kind.collection(), if entries.is_empty() { " []" } else { "" });
        for entry in entries {
            let mut fields: Vec<_> = entry.as_object().into_iter().flatten().collect();
            fields.sort_by_key(|(key, _)| {
                ["name", "topic", "type"].iter().position(|it| it == key).unwrap_or(usize::MAX)
            });
            let body: String = fields.into_iter().map(|(key, value)| to_yaml(&json!({ key: value }))).collect();
            for (index, line) in body.split_terminator('\n').enumerate() {
                let indent = if index == 0 {
                    "- "
                } else if line.is_empty() {
                    ""
                } else {
                    "  "
                };
                text.extend([indent, line, "\n"]);
            }
        }
    }
    text
}
