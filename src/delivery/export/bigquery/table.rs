//! The SQLite table that stands for a BigQuery table: its columns, and the SQL that makes and fills it.

use super::affinity::Affinity;
use super::record::Field;
use crate::delivery::export::database::{Database, quoted};
use crate::model::{Cause, DeliveryFailure};

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub database: &'a Database,
    pub name: &'a str,
}

pub struct Column {
    pub field: Field,
    pub affinity: Affinity,
}

impl Table<'_> {
    pub fn exists(self) -> Result<bool, DeliveryFailure> {
        self.database.query_one("SELECT count(*) > 0 FROM pragma_table_info(?)", [self.name])
    }

    /// Takes the name and the declared type of each column.
    pub fn create(self, columns: &[(String, &str)]) -> Result<(), DeliveryFailure> {
        let columns: Vec<_> = columns.iter().map(|(name, declared)| format!("{} {declared}", quoted(name))).collect();
        self.database.run(&format!("CREATE TABLE {} ({})", quoted(self.name), columns.join(", ")))
    }

    pub fn columns(self) -> Result<Vec<Column>, DeliveryFailure> {
        let is_strict: Option<bool> =
            self.database.query_one("SELECT max(strict) FROM pragma_table_list(?)", [self.name])?;
        let column = |(name, declared): (String, String)| {
            let field = Field::new(&name, &declared).map_err(|why| {
                DeliveryFailure::new(
                    Cause::SchemaMismatch,
                    format_args!("The type of the column {name} is not valid: {why}."),
                )
            })?;
            Ok(Column { field, affinity: Affinity::of(&declared, is_strict == Some(true)) })
        };
        let listed = self.database.query("SELECT name, type FROM pragma_table_info(?)", [self.name])?;
        listed.into_iter().map(column).collect()
    }

    /// The names of the primary key's columns, in the key's order.
    pub fn primary_key(self) -> Result<Vec<String>, DeliveryFailure> {
        let names = self.database.query("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", [self.name])?;
        Ok(names.into_iter().map(|(name,)| name).collect())
    }

    pub fn insert_sql(self, columns: &[Column]) -> String {
        let names: Vec<_> = columns.iter().map(|column| quoted(&column.field.name)).collect();
        format!(
            "INSERT INTO {} ({}) VALUES ({})",
            quoted(self.name),
            names.join(", "),
            vec!["?"; names.len()].join(", ")
        )
    }
}
