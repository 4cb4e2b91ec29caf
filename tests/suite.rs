//! Every integration test, in one binary so that it links once.

mod accidents;
mod api;
mod broker;
mod chaos;
mod cli;
mod console;
mod delivery;
mod descriptors;
mod docs;
mod durability;
mod fixtures;
mod generated;
mod harness;
mod inspect;
mod output;
mod proto_json;
mod remote;
mod schemas;
mod scripting;
mod server;
mod through_an_endpoint;
mod transcripts;
mod transforms;
