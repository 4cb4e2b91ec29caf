//! man/ and completions/ come from the commands' definitions. `PUBSUB_BLESS=1 cargo test generated` rewrites them.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use crate::harness::Sandbox;

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

fn assert_current(folder: &str, script: &str) {
    let sandbox = Sandbox::without_a_store();
    sandbox.bash(&format!("set -e; {script}")).ok();
    let (fresh, committed) = (contents(&sandbox.path("")), Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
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
    assert_current("man", "pubsub man .");
}

#[test]
fn the_completion_scripts_are_current() {
    assert_current(
        "completions",
        "pubsub completions --static bash >pubsub.bash
         pubsub completions --static zsh >_pubsub
         pubsub completions --static fish >pubsub.fish",
    );
}
