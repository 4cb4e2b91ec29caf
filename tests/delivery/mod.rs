//! Push and exports: against real endpoints on loopback, and real files.

mod bigquery;
mod bigquery_changes;
mod bigquery_json;
mod bigquery_schemas;
mod bigtable;
mod cloud_storage;
mod commands;
pub mod endpoint;
pub mod fixture;
mod push;
mod settings;
mod topic_schema;
