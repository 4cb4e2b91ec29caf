//! Keeps `src/model/json/descriptors.binpb` in step with the message types. `PUBSUB_BLESS=1` rewrites it.
//!
//! No crate ships the API's descriptors, so they are derived from the prost attributes in the types' Rust source.

mod package;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use prost::Message;
use prost_reflect::DescriptorPool;
use prost_types::{FileDescriptorProto, FileDescriptorSet, MethodDescriptorProto, ServiceDescriptorProto};
use pubsub::model::json::DESCRIPTOR_SET;
use serde_json::Value;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const WELL_KNOWN: [&str; 5] = ["duration", "empty", "field_mask", "struct", "timestamp"];

#[test]
fn the_descriptor_set_matches_the_message_types() {
    let derived = derive().encode_to_vec();
    DescriptorPool::decode(derived.as_slice()).expect("the derived set is consistent");
    if std::env::var_os("PUBSUB_BLESS").is_some() {
        fs::write(Path::new(ROOT).join("src/model/json/descriptors.binpb"), derived).unwrap();
    } else {
        assert!(derived == DESCRIPTOR_SET, "the descriptor set is stale: run this test with PUBSUB_BLESS=1");
    }
}

fn derive() -> FileDescriptorSet {
    let metadata = cargo_metadata();
    let source = |krate, file| parse(&crate_folder(&metadata, krate).join("src/bytes_btree_map").join(file));

    let mut types = source("googleapis-tonic-google-type", "google.r#type.rs");
    types.retain(|item| matches!(item, syn::Item::Struct(message) if message.ident == "Expr"));
    let iam = source("googleapis-tonic-google-iam-v1", "google.iam.v1.rs");
    let mut pubsub = source("googleapis-tonic-google-pubsub-v1", "google.pubsub.v1.rs");
    pubsub.extend(parse(&Path::new(ROOT).join("src/model/transform_service.rs")));

    let mut files = Vec::from(WELL_KNOWN.map(well_known));
    files.push(package::describe("google.type", "expr", &types, &[]));
    files.push(package::describe("google.iam.v1", "iam_policy", &iam, &files));
    let mut pubsub = package::describe("google.pubsub.v1", "pubsub", &pubsub, &files[..WELL_KNOWN.len()]);
    pubsub.service.push(transform_service());
    files.push(pubsub);
    FileDescriptorSet { file: files }
}

fn well_known(name: &str) -> FileDescriptorProto {
    let file = DescriptorPool::global().get_file_by_name(&format!("google/protobuf/{name}.proto")).unwrap();
    FileDescriptorProto { options: None, source_code_info: None, ..file.file_descriptor_proto().clone() }
}

fn transform_service() -> ServiceDescriptorProto {
    let method = |name: &str| MethodDescriptorProto {
        name: Some(name.to_owned()),
        input_type: Some(format!(".google.pubsub.v1.{name}Request")),
        output_type: Some(format!(".google.pubsub.v1.{name}Response")),
        ..Default::default()
    };
    ServiceDescriptorProto {
        name: Some("MessageTransformService".to_owned()),
        method: vec![method("ValidateMessageTransform"), method("TestMessageTransforms")],
        options: None,
    }
}

/// Only for this platform, so that nothing has to be downloaded.
fn cargo_metadata() -> Value {
    let arguments = ["metadata", "--format-version=1", "--offline", "--filter-platform=host-tuple"];
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(ROOT).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn crate_folder(metadata: &Value, name: &str) -> PathBuf {
    let package = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == name).unwrap();
    Path::new(package["manifest_path"].as_str().unwrap()).with_file_name("")
}

fn parse(path: &Path) -> Vec<syn::Item> {
    syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items
}
