//! Change data capture: messages that replace or delete the row with their primary key.

use rusqlite::types::Value as Cell;
use rusqlite::{Statement, params_from_iter};

use super::column_type::ColumnType;
use super::record::Source;
use super::table::{Column, Table};
use super::value::Value;
use crate::delivery::export::batch::Failure;
use crate::delivery::export::database::quoted;
use crate::model::DeliveryFailure;

const TYPE_FIELD: &str = "_CHANGE_TYPE";
const SEQUENCE_FIELD: &str = "_CHANGE_SEQUENCE_NUMBER";

/// Our table of each key's highest sequence number. It keeps those of deleted rows too.
const SEQUENCE_TABLE: &str = "_pubsub_sequence_numbers";
const SEQUENCE_GROUPS: usize = 4;

pub fn is_change_field(name: &str) -> bool {
    [TYPE_FIELD, SEQUENCE_FIELD].iter().any(|field| field.eq_ignore_ascii_case(name))
}

/// What a message asks to be done to its key's row.
pub struct Change {
    is_delete: bool,
    /// Padded to a fixed width, so that the order of the text is that of the numbers.
    sequence_number: Option<String>,
}

impl Change {
    /// Removes the two fields that describe a change. `None` if the message is a plain insert.
    pub fn take_from(fields: &mut Vec<(String, impl Source)>) -> Result<Option<Self>, String> {
        let has_type = fields.iter().any(|(name, _)| name.eq_ignore_ascii_case(TYPE_FIELD));
        let (change_type, sequence_number) = (take_text(fields, TYPE_FIELD)?, take_text(fields, SEQUENCE_FIELD)?);
        let is_delete = match change_type.as_deref() {
            None if !has_type && sequence_number.is_none() => return Ok(None),
            Some("UPSERT") => false,
            Some("DELETE") => true,
            _ => return Err(format!("{TYPE_FIELD} must be UPSERT or DELETE")),
        };
        let malformed = || format!("{SEQUENCE_FIELD} must be 1 to 4 groups of 1 to 16 hexadecimal digits, joined by /");
        let sequence_number = sequence_number.map(|text| padded(&text).ok_or_else(malformed)).transpose()?;
        Ok(Some(Self { is_delete, sequence_number }))
    }
}

fn take_text(fields: &mut Vec<(String, impl Source)>, name: &str) -> Result<Option<String>, String> {
    let mut taken = fields.extract_if(.., |(given, _)| given.eq_ignore_ascii_case(name));
    match (taken.next(), taken.next()) {
        (_, Some(_)) => Err(format!("the field {name} is given twice")),
        (Some((_, source)), _) if !source.is_unset() => match source.convert(&ColumnType::Any, false) {
            Ok(Value::Text(text)) => Ok(Some(text)),
            _ => Err(format!("{name} must be a string")),
        },
        _ => Ok(None),
    }
}

fn padded(sequence_number: &str) -> Option<String> {
    let is_group = |group: &&str| (1..=16).contains(&group.len()) && group.bytes().all(|byte| byte.is_ascii_hexdigit());
    let mut groups: Vec<_> = sequence_number.splitn(SEQUENCE_GROUPS, '/').collect();
    groups.resize(SEQUENCE_GROUPS, "0");
    let pad = |group: &&str| format!("{:0>16}", group.to_ascii_uppercase());
    groups.iter().all(is_group).then(|| groups.iter().map(pad).collect::<Vec<_>>().join("/"))
}

/// Applies the changes of one batch. It touches the database only when the first one comes.
pub struct Changes<'a> {
    table: Table<'a>,
    statements: Option<RowStatements<'a>>,
    sequence_numbers: Option<SequenceNumbers<'a>>,
}

impl<'a> Changes<'a> {
    pub fn new(table: Table<'a>) -> Self {
        Self { table, statements: None, sequence_numbers: None }
    }

    /// `row` has a cell for each of `columns`, which are the same throughout the batch.
    pub fn apply(&mut self, change: &Change, columns: &[Column], row: Vec<Cell>) -> Result<(), Failure> {
        let Table { database, name } = self.table;
        let statements = match &mut self.statements {
            Some(statements) => statements,
            none => none.insert(RowStatements::prepare(self.table, columns)?),
        };
        if let Some(&at) = statements.key.iter().find(|&&at| row[at] == Cell::Null) {
            return Err(format!("a change needs a value for the key column {}", columns[at].field.name).into());
        }
        let key: Vec<_> = statements.key.iter().map(|&at| &row[at]).collect();
        let mut write = || match change.is_delete {
            true => database.write_row(&mut statements.delete, params_from_iter(&key)),
            false => database.write_row(&mut statements.upsert, params_from_iter(&row)),
        };
        let Some(number) = &change.sequence_number else { return write() };
        let numbers = match &mut self.sequence_numbers {
            Some(numbers) => numbers,
            none => none.insert(SequenceNumbers::prepare(self.table, &columns[statements.key[0]], key.len())?),
        };
        let named = [Cell::Text(name.to_owned()), Cell::Text(number.clone())];
        let parameters = || params_from_iter(named.iter().chain(key.iter().copied()));
        if !database.checked(numbers.find_higher.exists(parameters()))? {
            write()?;
            database.checked(numbers.save.execute(parameters()))?;
        }
        Ok(())
    }
}

struct RowStatements<'a> {
    /// The positions of the primary key's columns in a row.
    key: Vec<usize>,
    upsert: Statement<'a>,
    delete: Statement<'a>,
}

impl<'a> RowStatements<'a> {
    fn prepare(table: Table<'a>, columns: &[Column]) -> Result<Self, Failure> {
        let key_names = table.primary_key()?;
        let key = key_names.iter().map(|name| columns.iter().position(|column| column.field.name == *name));
        let key = key.collect::<Option<Vec<_>>>().filter(|key| !key.is_empty());
        let key = key.ok_or_else(|| format!("{TYPE_FIELD} needs a table with a primary key"))?;

        let key_names: Vec<_> = key_names.iter().map(|name| quoted(name)).collect();
        let assignments: Vec<_> =
            columns.iter().map(|column| format!("{0} = excluded.{0}", quoted(&column.field.name))).collect();
        let (insert, key_list, assignments) = (table.insert_sql(columns), key_names.join(", "), assignments.join(", "));
        let upsert = format!("{insert} ON CONFLICT ({key_list}) DO UPDATE SET {assignments}");
        let delete = format!("DELETE FROM {} WHERE {} = ?", quoted(table.name), key_names.join(" = ? AND "));
        Ok(Self { key, upsert: table.database.prepare(&upsert)?, delete: table.database.prepare(&delete)? })
    }
}

/// Both statements take the table's name, a sequence number and the cells of a key.
struct SequenceNumbers<'a> {
    find_higher: Statement<'a>,
    save: Statement<'a>,
}

impl<'a> SequenceNumbers<'a> {
    fn prepare(table: Table<'a>, any_column: &Column, key_length: usize) -> Result<Self, DeliveryFailure> {
        let Table { database, name } = table;
        database.run(&format!(
            "CREATE TABLE IF NOT EXISTS {SEQUENCE_TABLE} (table_name TEXT COLLATE NOCASE, key TEXT, highest TEXT NOT NULL, \
             PRIMARY KEY (table_name, key)) WITHOUT ROWID"
        ))?;
        // A table that is made again must not inherit the old one's numbers. SQLite drops an index with its table, so an
        // empty index marks the table that the numbers belong to.
        let marker = format!("{SEQUENCE_TABLE}_of_{name}");
        let find_marker = "SELECT count(*) FROM pragma_index_list(?) WHERE name = ? COLLATE NOCASE";
        if !database.query_one::<bool>(find_marker, [name, &marker])? {
            let forget = format!("DELETE FROM {SEQUENCE_TABLE} WHERE table_name = ?");
            database.checked(database.connection.execute(&forget, [name]))?;
            let (marker, name, column) = (quoted(&marker), quoted(name), quoted(&any_column.field.name));
            database
                .run(&format!("DROP INDEX IF EXISTS {marker}; CREATE INDEX {marker} ON {name} ({column}) WHERE 0"))?;
        }
        // `quote` would end a text at its first NUL.
        let part = |at| format!("iif(typeof(?{at}) = 'text', json_quote(?{at}), quote(?{at}))");
        let key = (3..3 + key_length).map(part).collect::<Vec<_>>().join(" || ',' || ");
        let find_higher =
            format!("SELECT 1 FROM {SEQUENCE_TABLE} WHERE table_name = ?1 AND highest > ?2 AND key = {key}");
        let save = format!("REPLACE INTO {SEQUENCE_TABLE} (table_name, highest, key) VALUES (?1, ?2, {key})");
        Ok(Self { find_higher: database.prepare(&find_higher)?, save: database.prepare(&save)? })
    }
}
