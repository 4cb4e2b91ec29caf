//! Ways to deliver for the subscription `billing` of a test's store, and to read what came of it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pubsub::delivery::{Options, Report, deliver_once};
use pubsub::engine::Engine;
use pubsub::model::{Result, pb};
use pubsub::server::{self, Server};
use rusqlite::Connection;
use rusqlite::types::Value;

pub use crate::broker::service::{Service, mask, message, seconds, subscription, topic};

impl Service {
    pub fn options(&self) -> Options {
        Options::for_store(self.engine.path())
    }

    pub fn exported(&self, path: &str) -> PathBuf {
        self.options().export_dir.join(path)
    }

    /// One round, by a broker of its own as another process would have.
    pub fn deliver(&self) -> Report {
        let engine = Engine::open(self.engine.path());
        deliver_once(&engine, self.options(), &[subscription("billing")]).unwrap().remove(0)
    }

    /// How many messages one round delivers, and how many fail.
    pub fn deliver_counts(&self) -> (u64, u64) {
        let report = self.deliver();
        (report.delivered, report.failed)
    }

    pub fn keep_delivering(&self) -> Server {
        let options = server::Options { delivery: Some(self.options()), ..Default::default() };
        Server::start(Engine::open(self.engine.path()), options).unwrap()
    }

    pub fn publish_texts<T: ToString>(&self, texts: impl IntoIterator<Item = T>) -> Vec<String> {
        let messages: Vec<_> = texts.into_iter().map(|text| message(text.to_string())).collect();
        messages.chunks(1000).flat_map(|chunk| self.publish(chunk.to_vec()).unwrap()).collect()
    }

    pub fn billing(&self) -> pb::Subscription {
        self.call(pb::GetSubscriptionRequest { subscription: subscription("billing") }).unwrap()
    }

    pub fn update_billing(&self, paths: &[&str], settings: pb::Subscription) -> Result<pb::Subscription> {
        let subscription = Some(pb::Subscription { name: subscription("billing"), ..settings });
        self.call(pb::UpdateSubscriptionRequest { subscription, update_mask: mask(paths) })
    }

    /// Turns `billing` into a pull subscription, and takes what is left in it.
    pub fn leftovers(&self) -> Vec<pb::ReceivedMessage> {
        let configs = ["push_config", "bigquery_config", "cloud_storage_config", "bigtable_config"];
        self.update_billing(&configs, pb::Subscription::default()).unwrap();
        self.advance(Duration::from_hours(1));
        self.pull("billing", 1000).unwrap()
    }

    /// A pull subscription to the dead letters.
    pub fn watch_dead_letters(&self) -> impl Fn() -> Vec<pb::PubsubMessage> {
        self.subscribe("morgue", "dead", pb::Subscription::default()).unwrap();
        || self.pull("morgue", 1000).unwrap().into_iter().filter_map(|received| received.message).collect()
    }

    /// The files of the bucket `archive`, by their names in it.
    pub fn objects(&self) -> Vec<(String, Vec<u8>)> {
        files_under(&self.exported("storage/archive"))
    }

    pub fn database(&self, path: &str) -> Connection {
        let path = self.exported(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        Connection::open(path).unwrap()
    }
}

pub fn pushing_to(url: impl Into<String>) -> pb::Subscription {
    let push_config = Some(pb::PushConfig { push_endpoint: url.into(), ..Default::default() });
    pb::Subscription { push_config, ..Default::default() }
}

/// Exports to the bucket `archive`, unless `config` names another.
pub fn to_bucket(config: pb::CloudStorageConfig) -> pb::Subscription {
    let bucket = if config.bucket.is_empty() { "archive".to_owned() } else { config.bucket };
    pb::Subscription { cloud_storage_config: Some(pb::CloudStorageConfig { bucket, ..config }), ..Default::default() }
}

pub fn to_avro(write_metadata: bool, use_topic_schema: bool) -> pb::Subscription {
    use pb::cloud_storage_config::{AvroConfig, OutputFormat};
    let output_format = Some(OutputFormat::AvroConfig(AvroConfig { write_metadata, use_topic_schema }));
    to_bucket(pb::CloudStorageConfig { output_format, ..Default::default() })
}

pub const DATASET: &str = "bigquery/p/shop.db";

/// Exports to the table `events` of [`DATASET`], unless `config` names another.
pub fn to_bigquery(config: pb::BigQueryConfig) -> pb::Subscription {
    let table = if config.table.is_empty() { "p:shop.events".to_owned() } else { config.table };
    pb::Subscription { bigquery_config: Some(pb::BigQueryConfig { table, ..config }), ..Default::default() }
}

pub fn to_bigtable(table: &str, write_metadata: bool) -> pb::Subscription {
    let config = pb::BigtableConfig { table: table.to_owned(), write_metadata, ..Default::default() };
    pb::Subscription { bigtable_config: Some(config), ..Default::default() }
}

pub fn with_dead_letters(settings: pb::Subscription) -> pb::Subscription {
    let policy = pb::DeadLetterPolicy { dead_letter_topic: topic("dead"), max_delivery_attempts: 5 };
    pb::Subscription { dead_letter_policy: Some(policy), ..settings }
}

pub fn ordered(settings: pb::Subscription) -> pb::Subscription {
    pb::Subscription { enable_message_ordering: true, ..settings }
}

pub fn keyed(key: &str, data: impl Into<Vec<u8>>) -> pb::PubsubMessage {
    pb::PubsubMessage { ordering_key: key.to_owned(), ..message(data) }
}

pub fn with_attributes(attributes: &[(&str, &str)], message: pb::PubsubMessage) -> pb::PubsubMessage {
    let attributes = attributes.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
    pb::PubsubMessage { attributes, ..message }
}

/// Each row as its cells joined by `|`, with text in quotes and blobs in `b"…"`.
pub fn rows(database: &Connection, query: &str) -> Vec<String> {
    let mut statement = database.prepare(query).unwrap();
    let columns = statement.column_count();
    let show = |cell| match cell {
        Value::Null => "NULL".to_owned(),
        Value::Integer(number) => number.to_string(),
        Value::Real(number) => format!("{number:?}"),
        Value::Text(text) => format!("'{text}'"),
        Value::Blob(bytes) => format!("b\"{}\"", bytes.escape_ascii()),
    };
    let read = |row: &rusqlite::Row| (0..columns).map(|at| row.get(at).map(show)).collect::<Result<Vec<_>, _>>();
    statement.query_map([], read).unwrap().map(|cells| cells.unwrap().join("|")).collect()
}

pub fn files_under(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            found.extend(files_under(&entry.path()).into_iter().map(|(inner, data)| (format!("{name}/{inner}"), data)));
        } else if let Ok(data) = fs::read(entry.path()) {
            found.push((name, data));
        }
    }
    found.sort();
    found
}

/// The lines of all the files, as numbers in order.
pub fn numbers_in(files: &[(String, Vec<u8>)]) -> Vec<usize> {
    sorted_numbers(files.iter().flat_map(|(_, data)| str::from_utf8(data).unwrap().lines()))
}

pub fn sorted_numbers(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<usize> {
    let mut numbers: Vec<_> = texts.into_iter().map(|text| text.as_ref().parse().unwrap()).collect();
    numbers.sort_unstable();
    numbers
}
