//! Compiles `proto/` without protoc: descriptors for JSON and reflection, and Rust types for our own messages.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use prost::Message;
use prost_types::FileDescriptorSet;

const PACKAGE: &str = "pubsub.local.v1";
const FILES: [&str; 2] = ["google/pubsub/v1/message_transforms.proto", "pubsub/local/v1/local.proto"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=proto");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    let all = protox::compile(FILES, ["proto"])?;

    // Two sets, so that a command that reads only Google's messages does not pay for decoding ours.
    let (ours, mut googles): (Vec<_>, Vec<_>) = all.file.iter().cloned().partition(|file| file.package() == PACKAGE);
    for file in &mut googles {
        (file.options, file.source_code_info) = (None, None);
    }
    let names: Vec<_> = ours.iter().flat_map(|file| &file.message_type).map(|message| message.name()).collect();
    fs::write(out.join("local_json.rs"), format!("json_messages!(local in {PACKAGE:?} {{ {} }});", names.join(" ")))?;
    fs::write(out.join("google.binpb"), FileDescriptorSet { file: googles }.encode_to_vec())?;
    fs::write(out.join("local.binpb"), FileDescriptorSet { file: ours }.encode_to_vec())?;

    let mut config = prost_build::Config::new();
    config.btree_map(["."]).bytes(["."]);
    config.extern_path(".google.pubsub.v1", "crate::model::pb").extern_path(".google.iam.v1", "crate::model::iam");
    Ok(config.compile_fds(all)?)
}
