//! Stores values so that SQLite does not alter them.
//!
//! SQLite knows few of BigQuery's type names. It gives the others, `STRING` and `JSON` among them, numeric affinity:
//! in such a column the text `007` becomes the number 7.

use rusqlite::Connection;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER;
use rusqlite::types::Value as Cell;

use super::column_type::ColumnType;
use super::decimal::Decimal;
use super::table::{Column, Table};
use super::value::Value;
use crate::delivery::export::database::quoted;
use crate::model::Fault;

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

/// Gives text affinity to the columns that hold text and lack it, by putting `TEXT` before their declared types.
///
/// SQLite has no statement for that, so this edits the table's definition in the way that
/// <https://sqlite.org/lang_altertable.html#otheralter> describes. A view or a virtual table stays as it is.
pub fn keep_text(table: Table, columns: &mut [Column]) -> Result<(), Fault> {
    const ROW: &str = "type = 'table' AND rootpage > 0 AND name = ?1 COLLATE NOCASE";
    let mut lacking: Vec<_> = columns.iter_mut().filter(|column| lacks_text_affinity(column)).collect();
    if lacking.is_empty() {
        return Ok(());
    }
    let database = table.database;
    let found = database.query(&format!("SELECT sql FROM sqlite_schema WHERE {ROW}"), [table.name])?.pop();
    let Some(definition) = found.and_then(|(sql,)| with_text_types(sql, table.name, &lacking)) else { return Ok(()) };

    let version: i32 = database.query_one("PRAGMA schema_version", [])?;
    database.run("PRAGMA writable_schema = ON")?;
    let update = format!("UPDATE sqlite_schema SET sql = ?2 WHERE {ROW}");
    database.checked(database.connection.execute(&update, [table.name, &definition]))?;
    database.run(&format!("PRAGMA schema_version = {}; PRAGMA writable_schema = RESET", version.wrapping_add(1)))?;

    // The value of an indexed expression may depend on a column's affinity.
    database.run(&format!("REINDEX main.{}", quoted(table.name)))?;

    // Text that the table has already turned into numbers must match new text again. To a trigger nothing has changed.
    let set_triggers = |on| database.checked(database.connection.set_db_config(SQLITE_DBCONFIG_ENABLE_TRIGGER, on));
    set_triggers(false)?;
    for column in &mut lacking {
        let (table, name) = (quoted(table.name), quoted(&column.field.name));
        database.run(&format!(
            "UPDATE OR ABORT {table} SET {name} = CAST({name} AS TEXT) WHERE typeof({name}) IN ('integer', 'real')"
        ))?;
        column.affinity = Affinity::Text;
    }
    set_triggers(true).map(drop)
}

fn lacks_text_affinity(column: &Column) -> bool {
    column.affinity == Affinity::Numeric && matches!(column.field.of, ColumnType::String { .. } | ColumnType::Json)
}

/// A type's name may also occur in a name, a default or a comment. SQLite's own parser tells which occurrence is the
/// column's type: each is tried on an empty database, starting after the previous column's.
fn with_text_types(mut definition: String, table: &str, columns: &[&mut Column]) -> Option<String> {
    let mut scratch = Connection::open_in_memory().ok()?;
    let mut declared_type = |definition: &str, column: &str| -> rusqlite::Result<String> {
        let rolled_back = scratch.transaction()?;
        rolled_back.execute(definition, [])?;
        rolled_back.query_row("SELECT type FROM pragma_table_info(?) WHERE name = ?", [table, column], |row| row.get(0))
    };
    let mut previous = 0;
    for Column { field, .. } in columns.iter().map(|column| &**column) {
        let wanted = format!("TEXT {}", field.declared);
        let mut places: Vec<_> = definition.match_indices(&field.declared).map(|(at, _)| at).collect();
        places.sort_by_key(|&at| at <= previous);
        let mut edits = places.into_iter().map(|at| (at, format!("{}TEXT {}", &definition[..at], &definition[at..])));
        let (at, edited) =
            edits.find(|(_, edited)| declared_type(edited, &field.name).is_ok_and(|new| new == wanted))?;
        (previous, definition) = (at + "TEXT ".len(), edited);
    }
    Some(definition)
}
