//! Every integration test, in one binary so that it links once.

mod broker;
mod descriptors;
mod output;
mod proto_json;
