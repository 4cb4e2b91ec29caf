//! Stores values so that SQLite does not alter them.
//!
//! SQLite knows few of BigQuery's type names. It gives the others, `STRING` and `JSON` among them, numeric affinity:
//! in such a column the text `007` becomes the number 7.

use rusqlite::Connection;
use rusqlite::config::DbConfig::{SQLITE_DBCONFIG_ENABLE_FKEY, SQLITE_DBCONFIG_ENABLE_TRIGGER};
use rusqlite::types::Value as Cell;

use super::column_type::ColumnType;
use super::decimal::Decimal;
use super::record::Field;
use super::table::{Column, Table};
use super::value::Value;
use crate::delivery::export::database::quoted;
use crate::model::DeliveryFailure;

/// Selects from `sqlite_schema` the ordinary table whose name is the first parameter.
const SCHEMA_ROW: &str = "type = 'table' AND rootpage > 0 AND name = ?1 COLLATE NOCASE";

/// What SQLite does to a value on its way into a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Affinity {
    /// It stores every value as it is.
    None,
    /// It turns a number into text.
    Text,
    /// It turns text that looks like a number into one, and would still do so with `TEXT` in the declared type.
    Integer,
    /// It turns text that looks like a number into one.
    Numeric,
}

impl Affinity {
    /// Follows <https://sqlite.org/datatype3.html#determination_of_column_affinity>.
    pub fn of(declared: &str, is_strict_table: bool) -> Self {
        let declared = declared.to_ascii_uppercase();
        if declared.contains("INT") {
            Self::Integer
        } else if ["CHAR", "CLOB", "TEXT"].iter().any(|word| declared.contains(word)) {
            Self::Text
        } else if declared.is_empty() || declared.contains("BLOB") || is_strict_table && declared == "ANY" {
            Self::None
        } else {
            Self::Numeric
        }
    }

    pub fn cell(self, value: Value) -> Cell {
        match value {
            Value::Null => Cell::Null,
            Value::Boolean(flag) => Cell::Integer(flag.into()),
            Value::Integer(number) => Cell::Integer(number),
            // SQLite would store a NaN as NULL, and may shorten a float that it turns into text.
            Value::Float(number) if number.is_nan() || self == Self::Text => Cell::Text(format!("{number:?}")),
            Value::Float(number) => Cell::Real(number),
            Value::Numeric(number) => self.decimal(&number),
            Value::Bytes(bytes) => Cell::Blob(bytes),
            Value::Text(text) | Value::Json(text) => self.text(text),
            Value::Array(_) | Value::Struct(_) => Cell::Text(value.to_json()),
        }
    }

    /// A decimal is stored as a number only if SQLite prints that number with the same digits.
    fn decimal(self, number: &Decimal) -> Cell {
        let text = number.to_string();
        let fits_a_float = number.digit_count() <= f64::DIGITS as usize && (-3..=15).contains(&number.whole_digits());
        match (text.parse(), text.parse()) {
            _ if self == Self::Text => Cell::Text(text),
            (Ok(whole), _) => Cell::Integer(whole),
            (_, Ok(float)) if fits_a_float => Cell::Real(float),
            _ => self.text(text),
        }
    }

    /// No affinity converts a blob, so that is how text which would become a number keeps its characters.
    fn text(self, text: String) -> Cell {
        let is_converted = matches!(self, Self::Integer | Self::Numeric) && Decimal::parse(&text).is_some();
        if is_converted { Cell::Blob(text.into_bytes()) } else { Cell::Text(text) }
    }
}

/// Gives text affinity to the columns that hold text and lack it, by putting `TEXT` before their declared types. A view
/// or a virtual table stays as it is.
pub fn keep_text(table: Table, columns: &mut [Column]) -> Result<(), DeliveryFailure> {
    let fields: Vec<_> =
        columns.iter().filter(|column| lacks_text_affinity(column)).map(|column| &column.field).collect();
    if fields.is_empty() {
        return Ok(());
    }
    let found = table.database.query(&format!("SELECT sql FROM sqlite_schema WHERE {SCHEMA_ROW}"), [table.name])?.pop();
    let with = |word| found.clone().and_then(|(definition,)| prefix_types(definition, table.name, &fields, word));
    let (Some(without_affinity), Some(with_text_affinity)) = (with("BLOB "), with("TEXT ")) else { return Ok(()) };

    // Under text affinity SQLite could not find a row whose key is still a number, so the columns have none meanwhile.
    redefine(table, &without_affinity)?;
    turn_numbers_into_text(table, &fields)?;
    redefine(table, &with_text_affinity)?;
    columns.iter_mut().filter(|column| lacks_text_affinity(column)).for_each(|column| column.affinity = Affinity::Text);
    Ok(())
}

fn lacks_text_affinity(column: &Column) -> bool {
    column.affinity == Affinity::Numeric && matches!(column.field.of, ColumnType::String { .. } | ColumnType::Json)
}

/// Puts `word` before the declared type of each of `fields` in a `CREATE TABLE` statement.
///
/// A type's name may also occur in a name, a default or a comment. SQLite's own parser tells which occurrence is the
/// column's type: each is tried on an empty database, starting after the previous column's.
fn prefix_types(mut definition: String, table: &str, fields: &[&Field], word: &str) -> Option<String> {
    let mut scratch = Connection::open_in_memory().ok()?;
    let mut declared_type = |definition: &str, column: &str| -> rusqlite::Result<String> {
        let rolled_back = scratch.transaction()?;
        rolled_back.execute(definition, [])?;
        rolled_back.query_row("SELECT type FROM pragma_table_info(?) WHERE name = ?", [table, column], |row| row.get(0))
    };
    let mut previous = 0;
    for Field { name, declared, .. } in fields {
        let wanted = format!("{word}{declared}");
        let mut places: Vec<_> = definition.match_indices(declared).map(|(at, _)| at).collect();
        places.sort_by_key(|&at| at <= previous);
        let mut edits = places.into_iter().map(|at| (at, [&definition[..at], word, &definition[at..]].concat()));
        let (at, edited) = edits.find(|(_, edited)| declared_type(edited, name).is_ok_and(|new| new == wanted))?;
        (previous, definition) = (at + word.len(), edited);
    }
    Some(definition)
}

/// No statement changes a column's type, so this follows <https://sqlite.org/lang_altertable.html#otheralter>.
fn redefine(Table { database, name }: Table, definition: &str) -> Result<(), DeliveryFailure> {
    let version: i32 = database.query_one("PRAGMA schema_version", [])?;
    database.run("PRAGMA writable_schema = ON")?;
    let update = format!("UPDATE sqlite_schema SET sql = ?2 WHERE {SCHEMA_ROW}");
    database.checked(database.connection.execute(&update, [name, definition]))?;
    database.run(&format!("PRAGMA schema_version = {}; PRAGMA writable_schema = RESET", version.wrapping_add(1)))?;
    // The value of an indexed expression may depend on a column's affinity.
    database.run(&format!("REINDEX main.{}", quoted(name)))
}

/// Restores the text that the table has already turned into numbers, so that it matches new text. The rows mean what they
/// meant before, so no trigger and no action of a foreign key runs.
fn turn_numbers_into_text(Table { database, name }: Table, fields: &[&Field]) -> Result<(), DeliveryFailure> {
    let enable_actions = |on| {
        let set = |option| database.checked(database.connection.set_db_config(option, on)).map(drop);
        [SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_FKEY].into_iter().try_for_each(set)
    };
    enable_actions(false)?;
    for field in fields {
        let (table, column) = (quoted(name), quoted(&field.name));
        let is_number = format!("typeof({column}) IN ('integer', 'real')");
        database.run(&format!("UPDATE OR ABORT {table} SET {column} = CAST({column} AS TEXT) WHERE {is_number}"))?;
    }
    enable_actions(true)
}
