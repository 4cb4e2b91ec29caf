//! Every integration test, in one binary so that it links once.

mod accidents;
mod broker;
mod cli;
mod delivery;
mod descriptors;
mod docs;
mod durability;
mod fixtures;
mod harness;
mod inspect;
mod output;
mod proto_json;
mod remote;
mod schemas;
mod scripting;
mod server;
mod transcripts;
mod transforms;
