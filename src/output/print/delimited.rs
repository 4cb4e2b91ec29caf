//! `csv`, `value` and `get`: a line of separated fields for each record.

use super::Sheet;
use crate::output::datum::Datum;
use crate::output::format::{Format, Kind};

struct Dialect<'a> {
    /// Between the items of a list or map.
    delimiter: &'a str,
    separator: &'a str,
    terminator: &'a str,
    quotes: bool,
}

pub fn draw(sheet: &mut Sheet, format: &Format, records: &[Datum], starts_list: bool) {
    let is_csv = format.kind == Kind::Csv;
    let is_on = |attribute| format.text(attribute).is_some_and(|value| !matches!(value, "" | "0"));
    let dialect = Dialect {
        delimiter: format.text("delimiter").unwrap_or(";"),
        separator: format.text("separator").unwrap_or(if is_csv { "," } else { "\t" }),
        terminator: format.text("terminator").unwrap_or("\n"),
        quotes: if is_csv { !is_on("no-quote") } else { is_on("quote") },
    };
    let shown =
        || format.projection.columns().filter(|column| !column.style.hidden).map(|column| column.style.heading());
    if is_csv
        && starts_list
        && !format.has("no-heading")
        && !records.is_empty()
        && shown().any(|label| !label.is_empty())
    {
        separated(sheet, shown(), dialect.separator, |sheet, label| dialect.field(sheet, label.to_lowercase()));
        sheet.literal(dialect.terminator);
    }
    for record in records {
        let row = format.visible_row(record, sheet.context);
        separated(sheet, row, dialect.separator, |sheet, value| dialect.column(sheet, &value));
        sheet.literal(dialect.terminator);
    }
}

fn separated<T>(sheet: &mut Sheet, items: impl IntoIterator<Item = T>, separator: &str, draw: impl Fn(&mut Sheet, T)) {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            sheet.literal(separator);
        }
        draw(sheet, item);
    }
}

impl Dialect<'_> {
    fn column(&self, sheet: &mut Sheet, value: &Datum) {
        match value {
            Datum::Map(entries) => separated(sheet, entries, self.delimiter, |sheet, (key, value)| {
                self.field(sheet, format!("{key}={}", value.text()));
            }),
            Datum::List(items) => separated(sheet, items, self.delimiter, |sheet, item| {
                if item.is_truthy() {
                    self.field(sheet, &*item.text());
                }
            }),
            Datum::Bytes(bytes) => self.field(sheet, bytes),
            _ => self.field(sheet, &*value.cell()),
        }
    }

    fn field(&self, sheet: &mut Sheet, bytes: impl AsRef<[u8]>) {
        let bytes = bytes.as_ref();
        if !self.quotes || !self.needs_quotes(&String::from_utf8_lossy(bytes)) {
            return sheet.value(bytes);
        }
        sheet.literal("\"");
        separated(sheet, bytes.split(|&byte| byte == b'"'), "\"\"", |sheet, part| sheet.value(part));
        sheet.literal("\"");
    }

    fn needs_quotes(&self, text: &str) -> bool {
        let has_mark = [self.delimiter, self.separator, self.terminator, "\""].iter().any(|mark| text.contains(mark));
        !text.is_empty() && (has_mark || text.trim().len() < text.len())
    }
}
