//! A BigQuery table as a SQLite table. Its columns are read anew for each batch, so people may alter it at any time.
//!
//! A value arrives exactly, or its message fails. A field of a message (`from_json`, `from_schema`) becomes a `value`
//! of its column's type (`column_type`), and then a cell that SQLite will not alter (`affinity`).

mod affinity;
mod changes;
mod column_type;
mod decimal;
mod from_json;
mod from_schema;
#[cfg(test)]
#[path = "../../../../tests/fuzz/bigquery.rs"]
pub mod fuzz;
mod record;
mod table;
mod time;
mod value;

use std::path::Path;

use rusqlite::{Statement, params_from_iter};

use super::batch::{self, Failure};
use super::database::{Database, Insert, Layout, Rows};
use super::metadata;
use crate::broker::schemas::{FieldValue, TopicSchema};
use crate::delivery::feed::{Feed, Lease};
use crate::model::{Cause, DeliveryFailure, Result, destination, pb};
use changes::{Change, Changes};
use record::{Record, Source};
use table::{Column, Table};
use value::Value;

const DATA: &str = "data";
const METADATA_TYPES: [&str; 4] = ["TEXT", "TEXT", "TIMESTAMP", "TEXT"];

pub struct BigQuery {
    table: String,
    config: pb::BigQueryConfig,
}

pub fn exporter(root: &Path, config: &pb::BigQueryConfig) -> Result<Rows<BigQuery>> {
    let table = destination::Table::of_bigquery(&config.table)?;
    Ok(Rows::new(root, "bigquery", table, BigQuery { table: table.name.to_owned(), config: config.clone() }))
}

/// How a message's data fills the columns other than those of the metadata.
enum Content {
    WholeData,
    JsonFields,
    SchemaFields(TopicSchema),
}

impl Layout for BigQuery {
    fn prepare<'a>(&'a self, database: &'a Database, feed: &'a Feed) -> Result<Insert<'a>, DeliveryFailure> {
        let content = self.content(feed)?;
        let table = Table { database, name: &self.table };
        if !table.exists()? {
            self.create(table, &content)?;
        }
        let mut columns = table.columns()?;
        let metadata_names = metadata::NAMES.iter().filter(|_| self.config.write_metadata);
        let metadata = metadata_names.map(|name| self.take(&mut columns, name)).collect::<Result<Vec<_>, _>>()?;
        if matches!(content, Content::WholeData) {
            columns = vec![self.take(&mut columns, DATA)?];
        }
        let record = Record::new(columns.iter().map(|column| column.field.clone()).collect());
        columns.extend(metadata);
        affinity::keep_text(table, &mut columns)?;

        let mut writer = Writer {
            database,
            insert: database.prepare(&table.insert_sql(&columns))?,
            changes: Changes::new(table),
            subscription: &feed.settings.name,
            drops_unknown: self.config.drop_unknown_fields,
            content,
            record,
            columns,
        };
        Ok(Box::new(move |lease| writer.write(lease)))
    }
}

impl BigQuery {
    fn content(&self, feed: &Feed) -> Result<Content, DeliveryFailure> {
        if self.config.use_table_schema {
            return Ok(Content::JsonFields);
        }
        let schema = if self.config.use_topic_schema { batch::topic_schema(feed)? } else { None };
        let Some(schema) = schema else { return Ok(Content::WholeData) };
        if self.config.write_metadata {
            metadata::check_free(from_schema::columns(&schema)?.iter().map(|(name, _)| name.as_str()))?;
        }
        Ok(Content::SchemaFields(schema))
    }

    fn create(&self, table: Table, content: &Content) -> Result<(), DeliveryFailure> {
        let missing = |purpose: &str| {
            let (name, path) = (table.name, table.database.path().display());
            DeliveryFailure::new(
                Cause::NotFound,
                format_args!("There is no table {name} {purpose}. Create it in {path}."),
            )
        };
        let mut columns = match content {
            Content::WholeData => vec![(DATA.to_owned(), "BLOB")],
            Content::JsonFields => return Err(missing("whose schema could be used")),
            Content::SchemaFields(schema) => from_schema::columns(schema)?,
        };
        if columns.iter().any(|(name, _)| changes::is_change_field(name)) {
            return Err(missing("with a primary key to apply changes by"));
        }
        if self.config.write_metadata {
            columns.extend(metadata::NAMES.map(str::to_owned).into_iter().zip(METADATA_TYPES));
        }
        if columns.is_empty() {
            return Err(DeliveryFailure::new(
                Cause::SchemaMismatch,
                "The topic's schema has no fields to make columns of.",
            ));
        }
        table.create(&columns)
    }

    fn take(&self, columns: &mut Vec<Column>, name: &str) -> Result<Column, DeliveryFailure> {
        let position = columns.iter().position(|column| column.field.name.eq_ignore_ascii_case(name));
        position.map(|position| columns.remove(position)).ok_or_else(|| {
            DeliveryFailure::new(Cause::SchemaMismatch, format_args!("The table {} has no column {name}.", self.table))
        })
    }
}

/// Writes the messages of one batch.
struct Writer<'a> {
    database: &'a Database,
    insert: Statement<'a>,
    changes: Changes<'a>,
    subscription: &'a str,
    drops_unknown: bool,
    content: Content,
    /// The columns that the data fills.
    record: Record,
    /// The columns of `record`, followed by those of the metadata.
    columns: Vec<Column>,
}

impl Writer<'_> {
    fn write(&mut self, lease: &Lease) -> Result<(), Failure> {
        let message = &lease.message;
        let (mut values, change) = match &self.content {
            Content::WholeData => (vec![Value::of_data(&message.data, &self.columns[0].field)?], None),
            Content::JsonFields => self.values(from_json::fields(&message.data)?)?,
            Content::SchemaFields(schema) => self.values(schema.field_values(message)?)?,
        };
        let metadata_columns = &self.columns[values.len()..];
        if !metadata_columns.is_empty() {
            for (column, text) in metadata_columns.iter().zip(metadata::texts(self.subscription, lease)) {
                values.push(column.field.convert(FieldValue::String(text), false)?);
            }
        }
        let row = self.columns.iter().zip(values).map(|(column, value)| column.affinity.cell(value));
        match change {
            Some(change) => self.changes.apply(&change, &self.columns, row.collect()),
            None => self.database.write_row(&mut self.insert, params_from_iter(row)),
        }
    }

    fn values(&self, mut fields: Vec<(String, impl Source)>) -> Result<(Vec<Value>, Option<Change>), String> {
        let change = Change::take_from(&mut fields)?;
        Ok((self.record.convert(fields, self.drops_unknown)?, change))
    }
}
