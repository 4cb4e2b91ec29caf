//! A BigQuery table as a SQLite table. Its columns are read anew for each batch, so people may alter it at any time.

use std::collections::HashMap;
use std::path::Path;

use rusqlite::types::Value as Cell;
use serde_json::Value as Json;

use super::batch::{self, Failure};
use super::columns::{Column, Kind};
use super::database::{Database, Insert, Layout, Rows, quoted};
use super::metadata;
use crate::broker::schemas::{FieldType, TopicSchema};
use crate::delivery::feed::{Feed, Lease};
use crate::model::destination::Table;
use crate::model::{Cause, Fault, Result, pb};

const DATA: &str = "data";
const METADATA_TYPES: [&str; 4] = ["TEXT", "TEXT", "TIMESTAMP", "TEXT"];

pub struct BigQuery {
    table: String,
    config: pb::BigQueryConfig,
}

pub fn exporter(root: &Path, config: &pb::BigQueryConfig) -> Result<Rows<BigQuery>> {
    let table = Table::of_bigquery(&config.table)?;
    Ok(Rows::new(root, "bigquery", table, BigQuery { table: table.name.to_owned(), config: config.clone() }))
}

/// Where the columns other than the metadata get their values.
enum Source {
    Data,
    JsonFields,
    SchemaFields(TopicSchema, Vec<(String, FieldType)>),
}

impl Layout for BigQuery {
    fn prepare<'a>(&'a self, database: &'a Database, feed: &'a Feed) -> Result<Insert<'a>, Fault> {
        let source = self.source(feed)?;
        let mut columns = self.columns(database)?;
        if columns.is_empty() {
            self.create(database, &source)?;
            columns = self.columns(database)?;
        }
        let metadata_names = metadata::NAMES.iter().filter(|_| self.config.write_metadata);
        let metadata = metadata_names.map(|name| self.take(&mut columns, name)).collect::<Result<Vec<_>, _>>()?;
        if matches!(source, Source::Data) {
            columns = vec![self.take(&mut columns, DATA)?];
        }

        let names: Vec<_> = columns.iter().chain(&metadata).map(|column| quoted(&column.name)).collect();
        let marks = vec!["?"; names.len()].join(", ");
        let sql = format!("INSERT INTO {} ({}) VALUES ({marks})", quoted(&self.table), names.join(", "));
        let mut statement = database.checked(database.connection.prepare(&sql))?;
        let positions = columns.iter().map(|column| column.name.to_ascii_lowercase()).zip(0..).collect();
        let content = Content { source, columns, positions, drops_unknown: self.config.drop_unknown_fields };
        Ok(Box::new(move |lease| {
            let mut row = content.cells(lease)?;
            if !metadata.is_empty() {
                let texts = metadata::texts(&feed.settings.name, lease);
                row.extend(metadata.iter().zip(texts).map(|(column, text)| column.text(text)));
            }
            database.insert(&mut statement, rusqlite::params_from_iter(row))
        }))
    }
}

impl BigQuery {
    fn source(&self, feed: &Feed) -> Result<Source, Fault> {
        if self.config.use_table_schema {
            return Ok(Source::JsonFields);
        }
        let schema = if self.config.use_topic_schema { batch::topic_schema(feed)? } else { None };
        let Some(schema) = schema else { return Ok(Source::Data) };
        let fields = schema.fields().map_err(|error| Fault::new(Cause::SchemaMismatch, error.message))?;
        if self.config.write_metadata {
            metadata::check_free(fields.iter().map(|(name, _)| name.as_str()))?;
        }
        Ok(Source::SchemaFields(schema, fields))
    }

    /// Empty if there is no such table.
    fn columns(&self, database: &Database) -> Result<Vec<Column>, Fault> {
        let read = |row: &rusqlite::Row| Ok(Column::new(row.get(0)?, &row.get::<_, String>(1)?));
        let mut query = database.checked(database.connection.prepare("SELECT name, type FROM pragma_table_info(?)"))?;
        database.checked(query.query_map([&self.table], read).and_then(Iterator::collect))
    }

    fn create(&self, database: &Database, source: &Source) -> Result<(), Fault> {
        let mut columns = match source {
            Source::Data => vec![(DATA, "BLOB")],
            Source::SchemaFields(_, fields) => fields.iter().map(|(name, of)| (name.as_str(), declared(*of))).collect(),
            Source::JsonFields => {
                let (table, path) = (&self.table, database.path().display());
                let reason = format_args!("There is no table {table} whose schema could be used. Create it in {path}.");
                return Err(Fault::new(Cause::NotFound, reason));
            }
        };
        if self.config.write_metadata {
            columns.extend(metadata::NAMES.into_iter().zip(METADATA_TYPES));
        }
        if columns.is_empty() {
            return Err(Fault::new(Cause::SchemaMismatch, "The topic's schema has no fields to make columns of."));
        }
        let columns: Vec<_> = columns.iter().map(|(name, declared)| format!("{} {declared}", quoted(name))).collect();
        database.run(&format!("CREATE TABLE {} ({})", quoted(&self.table), columns.join(", ")))
    }

    fn take(&self, columns: &mut Vec<Column>, name: &str) -> Result<Column, Fault> {
        let position = columns.iter().position(|column| column.name.eq_ignore_ascii_case(name));
        position.map(|position| columns.remove(position)).ok_or_else(|| {
            Fault::new(Cause::SchemaMismatch, format_args!("The table {} has no column {name}.", self.table))
        })
    }
}

fn declared(of: FieldType) -> &'static str {
    match of {
        FieldType::Boolean => "BOOLEAN",
        FieldType::Integer => "INTEGER",
        FieldType::Float => "REAL",
        FieldType::Text => "TEXT",
        FieldType::Bytes => "BLOB",
        FieldType::Date => "DATE",
        FieldType::Time { .. } => "TIME",
        FieldType::Timestamp { .. } => "TIMESTAMP",
        FieldType::Other => "",
    }
}

/// Turns a message's data into cells.
struct Content {
    source: Source,
    columns: Vec<Column>,
    /// By lower-case name, as BigQuery ignores the case of a column's.
    positions: HashMap<String, usize>,
    drops_unknown: bool,
}

impl Content {
    fn cells(&self, lease: &Lease) -> Result<Vec<Cell>, Failure> {
        let message = &lease.message;
        let fields = match &self.source {
            Source::Data => return self.columns.iter().map(|column| column.data(&message.data)).collect(),
            Source::JsonFields => serde_json::from_slice(&message.data)
                .map_err(|error| Failure::Message(format!("the data is not JSON: {error}")))?,
            Source::SchemaFields(schema, types) => self.in_microseconds(schema.plain_fields(message)?, types),
        };
        let Json::Object(fields) = fields else { return Err(Failure::Message("the data is not an object".to_owned())) };
        let mut cells = vec![Cell::Null; self.columns.len()];
        for (name, value) in fields {
            match self.position(&name) {
                Some(position) => cells[position] = self.columns[position].field(value)?,
                None if self.drops_unknown => {}
                None => return Err(Failure::Message(format!("the table has no column for the field {name}"))),
            }
        }
        Ok(cells)
    }

    fn position(&self, field: &str) -> Option<usize> {
        self.positions.get(field).or_else(|| self.positions.get(&field.to_ascii_lowercase())).copied()
    }

    /// Columns of times count microseconds, where Avro may count milliseconds.
    fn in_microseconds(&self, mut fields: Json, types: &[(String, FieldType)]) -> Json {
        let is_time =
            |position: usize| matches!(self.columns[position].kind, Kind::Timestamp | Kind::DateTime | Kind::Time);
        for (name, of) in types {
            if matches!(of, FieldType::Time { in_millis: true } | FieldType::Timestamp { in_millis: true })
                && self.position(name).is_some_and(is_time)
                && let Some(value) = fields.get_mut(name)
                && let Some(millis) = value.as_i64()
            {
                *value = millis.saturating_mul(1000).into();
            }
        }
        fields
    }
}
