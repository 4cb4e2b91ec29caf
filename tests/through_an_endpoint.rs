//! Runs the tests of our own commands a second time, with each sandbox's store behind a server.

use std::env;
use std::process::Command;

use crate::harness::{Run, THROUGH_AN_ENDPOINT};

/// These are about the file itself, or start a server of their own on it.
const FILE_ONLY: [&str; 4] = [
    "the_file_is_small_again_after_a_drain",
    "a_signal_leaves_the_store_as_one_file",
    "a_dry_run_finds_the_same_and_does_not_even_create_the_store",
    "serve_applies_a_file",
];

fn again(module: &str) {
    let mut suite = Command::new(env::current_exe().unwrap());
    suite.env(THROUGH_AN_ENDPOINT, "1").args([module, "--skip=through_an_endpoint"]);
    let run = Run::of(suite.args(FILE_ONLY.map(|name| format!("--skip={name}"))));
    assert!(run.status == 0 && !run.stdout.contains("ok. 0 passed"), "{}{}", run.stdout, run.stderr);
}

macro_rules! again {
    ($($test:ident: $module:literal),+) => {$(
        #[test]
        fn $test() {
            again($module);
        }
    )+};
}

again!(
    inspect: "inspect::",
    apply: "scripting::apply::",
    chaos: "chaos::own_commands::",
    consume: "scripting::consume::",
    dump: "scripting::dump::",
    history: "scripting::history::",
    publish: "scripting::publish::",
    redrive: "scripting::redrive::",
    encode: "scripting::encode::",
    search: "scripting::search::",
    wait: "scripting::wait::",
    tail: "scripting::tail::",
    harness: "harness::"
);
