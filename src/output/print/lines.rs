//! The formats that give each value a line: `list`, `flattened` and `config`.

use std::borrow::Cow;

use super::Sheet;
use crate::output::datum::{Datum, join};
use crate::output::escape::is_plain_in_shell;
use crate::output::format::Format;

pub fn list(sheet: &mut Sheet, format: &Format, records: Vec<Datum>) {
    if let Some(title) = format.text("title").filter(|_| !records.is_empty() || format.has("always-display-title")) {
        sheet.line(title);
    }
    let has_keys = format.projection.columns().next().is_some();
    let separator = if format.has("compact") { " " } else { "\n   " };
    for record in records {
        let record = match record {
            Datum::Map(_) | Datum::List(_) if has_keys => {
                format.visible_row(&record, sheet.context).map(Cow::into_owned).collect()
            }
            Datum::Map(_) | Datum::List(_) => format.pruned(record, sheet.context),
            scalar => scalar,
        };
        let text = match record {
            Datum::Map(entries) => {
                join(entries.iter().map(|(key, value)| format!("{key}: {}", value.text())), separator)
            }
            Datum::List(items) => join(items.iter().filter(|item| !item.is_null()).map(Datum::text), separator),
            scalar => scalar.or("").text().into_owned(),
        };
        sheet.literal(" - ");
        sheet.line(&text);
    }
}

pub fn flattened(sheet: &mut Sheet, format: &Format, record: &Datum, is_list: bool) {
    if is_list {
        sheet.literal("---\n");
    }
    let mut leaves = Vec::new();
    collect_leaves(sheet, String::new(), record, &mut leaves);
    let labels: Vec<_> = format.projection.columns().map(|column| (column.key.to_string(), column.style)).collect();
    for (name, _) in &mut leaves {
        if let Some((_, style)) = labels.iter().rfind(|(key, _)| key == name) {
            *name = style.heading().to_lowercase();
        }
    }
    let widths = leaves.iter().map(|(name, _)| name.chars().count());
    let width = widths.max().filter(|_| !format.has("no-pad")).unwrap_or(0);
    if !sheet.occupy(width.saturating_mul(leaves.len())) {
        return;
    }
    for (name, value) in leaves {
        sheet.value(&name);
        sheet.literal(format.text("separator").unwrap_or(": "));
        sheet.literal(&" ".repeat(width.saturating_sub(name.chars().count())));
        sheet.line(&on_one_line(if value.is_null() { value.text() } else { value.cell() }));
    }
}

/// `None` once the sheet is full.
fn collect_leaves<'a>(
    sheet: &mut Sheet,
    name: String,
    value: &'a Datum,
    leaves: &mut Vec<(String, &'a Datum)>,
) -> Option<()> {
    sheet.occupy(name.len()).then_some(())?;
    match value {
        Datum::List(items) if !items.is_empty() => {
            let mut items = items.iter().enumerate();
            items.try_for_each(|(index, item)| collect_leaves(sheet, format!("{name}[{index}]"), item, leaves))?;
        }
        Datum::Map(entries) if !entries.is_empty() => {
            entries.iter().try_for_each(|(key, value)| collect_leaves(sheet, dotted(&name, key), value, leaves))?;
        }
        _ => leaves.push((name, value)),
    }
    Some(())
}

fn dotted(path: &str, name: &str) -> String {
    if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") }
}

/// Quotes text that has a line break, or blanks that could not be seen.
fn on_one_line(text: Cow<str>) -> Cow<str> {
    if !text.contains('\n') && text.trim().len() == text.len() {
        return text;
    }
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '\\' | '"' | '\n' | '\r' | '\t' => quoted.extend(c.escape_default()),
            '\x0c' => quoted.push_str("\\f"),
            _ => quoted.push(c),
        }
    }
    (quoted + "\"").into()
}

pub fn config(sheet: &mut Sheet, format: &Format, records: impl Iterator<Item = Datum>) {
    if let Some(title) = format.text("title") {
        sheet.line(title);
    }
    for record in records.filter(|record| matches!(record, Datum::Map(_))) {
        if format.has("export") || format.has("unset") {
            variables(sheet, "", &record, format.has("export"));
        } else {
            section(sheet, "", &record);
        }
    }
}

/// The plain values of a map or list under its heading, then a section for each map or list in it.
fn section(sheet: &mut Sheet, path: &str, value: &Datum) {
    if !sheet.occupy(path.len()) {
        return;
    }
    let members: Vec<(String, &Datum)> = match value {
        Datum::Map(entries) => entries.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Datum::List(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        _ => Vec::new(),
    };
    let (nested, plain): (Vec<_>, Vec<_>) =
        members.into_iter().partition(|(_, value)| matches!(value, Datum::Map(_) | Datum::List(_)));
    if !path.is_empty() && !plain.is_empty() {
        sheet.line(&format!("[{path}]"));
    }
    for (name, value) in plain {
        sheet.line(&if value.is_null() { format!("{name} (unset)") } else { format!("{name} = {}", value.text()) });
    }
    for (name, value) in nested {
        if sheet.room.is_some() {
            section(sheet, &dotted(path, &name), value);
        }
    }
}

/// Shell commands that set, or else unset, a variable for each value. `None` once the sheet is full.
fn variables(sheet: &mut Sheet, name: &str, value: &Datum, export: bool) -> Option<()> {
    sheet.occupy(name.len()).then_some(())?;
    let member = |key: &str| if name.is_empty() { key.to_owned() } else { format!("{name}_{key}") };
    match value {
        Datum::Map(entries) => {
            entries.iter().try_for_each(|(key, value)| variables(sheet, &member(key), value, export))?
        }
        Datum::List(items) => items.iter().enumerate().try_for_each(|(index, item)| {
            let name = if matches!(item, Datum::Map(_)) { name.to_owned() } else { member(&format!("I{index}")) };
            variables(sheet, &name, item, export)
        })?,
        _ if !export => sheet.line(&format!("unset {}", shell_name(name))),
        Datum::Null => sheet.line(&format!("{} (unset)", shell_name(name))),
        _ => sheet.line(&format!("export {}={}", shell_name(name), shell_word(&value.text()))),
    }
    Some(())
}

/// An attribute's key is the publisher's text, and quotes would not stop bash from evaluating a subscript in it.
fn shell_name(name: &str) -> String {
    name.replace(|c| !is_plain_in_shell(c), "_")
}

fn shell_word(text: &str) -> Cow<'_, str> {
    let is_bare = !text.is_empty() && text.chars().all(is_plain_in_shell);
    if is_bare { text.into() } else { format!("'{}'", text.replace('\'', "'\"'\"'")).into() }
}
