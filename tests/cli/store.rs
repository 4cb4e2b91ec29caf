//! Which store and project a command uses.

use crate::harness::{Run, Sandbox, noise, words};

#[test]
fn the_flag_wins_over_the_variable_and_that_over_the_data_directory() {
    let sandbox = Sandbox::without_a_store();
    let unnamed = |line: &str| Run::of(sandbox.command("pubsub").env_remove("PUBSUB_DB").args(words(line)));
    unnamed("topics create by-default").ok();
    sandbox.pubsub("topics create by-variable").ok();
    sandbox.pubsub("topics create by-flag --db=flag.db").ok();
    for (store, topic) in [
        (sandbox.in_home(".local/share/pubsub/pubsub.db"), "by-default\n"),
        (sandbox.store(), "by-variable\n"),
        (sandbox.path("flag.db"), "by-flag\n"),
    ] {
        assert!(!store.with_extension("db-wal").exists(), "{} was left open", store.display());
        assert_eq!(
            sandbox.pubsub(&format!("topics list --format='value(name.basename())' --db '{}'", store.display())).ok(),
            topic
        );
    }
    unnamed("clock now").ok();
    for line in ["clock advance 1d", "clock set 2031-01-01", "clock freeze"] {
        unnamed(line).fails(1, "Hint: Name a store with --db");
    }
}

#[test]
fn the_project_comes_from_the_flag_the_variable_the_store_or_the_default() {
    let sandbox = Sandbox::new();
    let script = "show() { pubsub topics create orders --format='value(name.segment(1))' \"$@\"; }
                  show --project=flag; show
                  unset CLOUDSDK_CORE_PROJECT; show
                  pubsub config set project stored; show";
    assert_eq!(sandbox.bash(script).ok(), "flag\ndemo\nlocal\nstored\n");
    sandbox.pubsub("topics list --project=123456").fails(1, "need a project's ID");
}

#[test]
fn a_limit_on_file_size_is_an_error_and_not_a_signal() {
    let sandbox = Sandbox::with_billing();
    sandbox.write("message", noise(100_000));
    sandbox.bash("ulimit -f 40; pubsub topics publish orders --message-file=message").fails(1, "Cannot use the store");
    assert_eq!(sandbox.pubsub("subscriptions pull billing").stderr, "Listed 0 items.\n");
}

#[test]
fn settings_too_deep_to_be_read_back_are_not_stored() {
    let sandbox = Sandbox::new();
    let create = |id: &str, lists: usize| {
        let parameters = format!("{{a: {}1{}}}", "[".repeat(lists), "]".repeat(lists));
        sandbox.write(
            "ai.yaml",
            format!("[{{aiInference: {{endpoint: e, unstructuredInference: {{parameters: {parameters}}}}}}}]"),
        );
        sandbox.pubsub(&format!("topics create {id} --message-transforms-file=ai.yaml"))
    };
    create("deep", 19).ok();
    create("deeper", 20).fails(1, "nested up to 20 deep");
    assert_eq!(sandbox.pubsub("topics list --format=value(name.basename())").ok(), "deep\n");
}
