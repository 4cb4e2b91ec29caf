//! man/ and completions/ come from the commands' definitions, and proto/generated/ from the `.proto` files.
//! `PUBSUB_BLESS=1 cargo test generated` rewrites them.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use prost::Message;
use prost_types::FileDescriptorSet;

use crate::harness::Sandbox;

const PACKAGE: &str = "pubsub.local.v1";
const PROTO_FILES: [&str; 2] = ["google/pubsub/v1/message_transforms.proto", "pubsub/local/v1/local.proto"];

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

fn assert_is_output_of(folder: &str, script: &str) {
    let sandbox = Sandbox::without_a_store();
    sandbox.bash(&format!("set -e; {script}")).ok();
    assert_current(folder, &sandbox.path(""));
}

fn assert_current(folder: &str, fresh: &Path) {
    let (fresh, committed) = (contents(fresh), Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    if env::var_os("PUBSUB_BLESS").is_some_and(|value| value == "1") {
        fs::create_dir_all(&committed).unwrap();
        contents(&committed).keys().for_each(|name| fs::remove_file(committed.join(name)).unwrap());
        fresh.iter().for_each(|(name, text)| fs::write(committed.join(name), text).unwrap());
    }
    let committed = contents(&committed);
    let stale = fresh.keys().chain(committed.keys()).find(|name| fresh.get(*name) != committed.get(*name));
    assert_eq!(stale, None, "{folder}/ is stale: run `PUBSUB_BLESS=1 cargo test generated`");
}

#[test]
fn the_manual_pages_are_current() {
    assert_is_output_of("man", "pubsub man .");
}

#[test]
fn the_completion_scripts_are_current() {
    assert_is_output_of(
        "completions",
        "pubsub completions --static bash >pubsub.bash
         pubsub completions --static zsh >_pubsub
         pubsub completions --static fish >pubsub.fish",
    );
}

#[test]
fn the_descriptors_and_our_own_message_types_are_current() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path();
    let all = protox::compile(PROTO_FILES, [Path::new(env!("CARGO_MANIFEST_DIR")).join("proto")]).unwrap();

    // Two sets, so that a command that reads only Google's messages does not pay for decoding ours.
    let (ours, mut googles): (Vec<_>, Vec<_>) = all.file.iter().cloned().partition(|file| file.package() == PACKAGE);
    for file in &mut googles {
        (file.options, file.source_code_info) = (None, None);
    }
    let names: Vec<_> = ours.iter().flat_map(|file| &file.message_type).map(|message| message.name()).collect();
    fs::write(out.join("local_json.rs"), format!("json_messages!(local in {PACKAGE:?} {{ {} }});", names.join(" ")))
        .unwrap();
    fs::write(out.join("google.binpb"), FileDescriptorSet { file: googles }.encode_to_vec()).unwrap();
    fs::write(out.join("local.binpb"), FileDescriptorSet { file: ours }.encode_to_vec()).unwrap();

    let mut config = prost_build::Config::new();
    config.btree_map(["."]).bytes(["."]);
    config.extern_path(".google.pubsub.v1", "crate::model::pb").extern_path(".google.iam.v1", "crate::model::iam");
    // Only Google's own messages refer to this package.
    config.extern_path(".google.type", "unused");
    config.out_dir(out).compile_fds(all).unwrap();
    assert_current("proto/generated", out);
}
