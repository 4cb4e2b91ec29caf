//! A Bigtable table as a SQLite table of cells, in the service's default layout.

use std::path::Path;

use super::database::{Database, Insert, Layout, Rows, quoted};
use super::metadata;
use crate::delivery::feed::Feed;
use crate::model::destination::Table;
use crate::model::{Cause, DeliveryFailure, Result, pb};

const DATA_FAMILY: &str = "data";
const METADATA_FAMILY: &str = "pubsub_metadata";

pub struct Cells {
    table: String,
    with_metadata: bool,
}

pub fn exporter(root: &Path, config: &pb::BigtableConfig) -> Result<Rows<Cells>> {
    let table = Table::of_bigtable(&config.table)?;
    Ok(Rows::new(root, "bigtable", table, Cells { table: quoted(table.name), with_metadata: config.write_metadata }))
}

impl Layout for Cells {
    fn prepare<'a>(&'a self, database: &'a Database, feed: &'a Feed) -> Result<Insert<'a>, DeliveryFailure> {
        let table = &self.table;
        database.run(&format!(
            "CREATE TABLE IF NOT EXISTS {table} (row_key TEXT NOT NULL, family TEXT NOT NULL, qualifier TEXT NOT NULL, \
             timestamp INTEGER NOT NULL, value BLOB NOT NULL, PRIMARY KEY (row_key, family, qualifier, timestamp)) \
             WITHOUT ROWID"
        ))?;
        // As in Bigtable, writing a cell again replaces it.
        let sql = format!("REPLACE INTO {table} (row_key, family, qualifier, timestamp, value) VALUES (?, ?, ?, ?, ?)");
        let mut statement = database.connection.prepare(&sql).map_err(|error| {
            DeliveryFailure::new(Cause::SchemaMismatch, format_args!("{table} is not a table of cells: {error}."))
        })?;
        let subscription = &feed.settings.name;
        Ok(Box::new(move |lease| {
            let (key, time) = (row_key(subscription, &lease.message.message_id), lease.published_at().micros());
            let mut put = |family: &str, qualifier: &str, value: &[u8]| {
                database.write_row(&mut statement, (&key, family, qualifier, time, value))
            };
            put(DATA_FAMILY, "", &lease.message.data)?;
            if self.with_metadata {
                for (name, text) in metadata::NAMES.into_iter().zip(metadata::texts(subscription, lease)) {
                    put(METADATA_FAMILY, name, text.as_bytes())?;
                }
            }
            Ok(())
        }))
    }
}

/// The service does not say what its hash is. Ours ignores the last four digits, so that messages which are written
/// together lie together in the file.
fn row_key(subscription: &str, message_id: &str) -> String {
    let block = message_id.parse::<u64>().unwrap_or_default() / 10_000;
    let hash = block.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    format!("{subscription}#{hash:08x}#{message_id}")
}
