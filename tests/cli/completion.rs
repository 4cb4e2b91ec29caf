use crate::harness::{Run, Sandbox, words};

/// What bash offers for the last of `words`, which are split at `=` as bash splits them.
fn offered_by_bash(sandbox: &Sandbox, words: &str) -> String {
    let script = format!(
        r#"eval "$(pubsub completions bash)"
           COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); current=${{COMP_WORDS[COMP_CWORD]}}
           _clap_complete_pubsub pubsub "${{current#=}}"
           echo "${{COMPREPLY[*]}}""#
    );
    sandbox.bash(&script).ok().trim_end().to_owned()
}

#[test]
fn bash_completes_commands_flags_and_the_names_in_the_store() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("snapshots create before --subscription=billing").ok();
    sandbox.pubsub("topics create other --project=second").ok();
    for (line, offered) in [
        ("pubsub top", "topics"),
        ("pubsub subscriptions pull billing --auto", "--auto-ack"),
        ("pubsub topics publish o", "orders"),
        ("pubsub topics create o", ""),
        ("pubsub subscriptions pull b", "billing"),
        ("pubsub subscriptions seek billing --snapshot b", "before"),
        ("pubsub subscriptions seek billing --snapshot = b", "before"),
        ("pubsub subscriptions create new --topic =", "orders"),
        ("pubsub --project second topics describe o", "other"),
        ("pubsub --project = second topics describe o", "other"),
        ("pubsub beta topics describe o", "orders"),
    ] {
        assert_eq!(offered_by_bash(&sandbox, line), offered, "{line}");
    }
}

#[test]
fn the_calls_of_zsh_and_fish_are_answered_with_names() {
    let sandbox = Sandbox::with_billing();
    for shell in ["zsh", "fish"] {
        assert!(sandbox.pubsub(&format!("completions {shell}")).ok().contains("PUBSUB_COMPLETE"));
        let mut call = sandbox.command("pubsub");
        call.envs([("PUBSUB_COMPLETE", shell), ("_CLAP_COMPLETE_INDEX", "4")]);
        call.args(words("-- pubsub subscriptions create new --topic=o"));
        assert_eq!(Run::of(&mut call).ok().trim_end(), "--topic=orders");
    }
}

#[test]
fn a_store_that_cannot_be_read_offers_nothing_and_says_nothing() {
    let sandbox = Sandbox::without_a_store();
    sandbox.write("notes.txt", "These are somebody's notes, and not a store.");
    assert_eq!(offered_by_bash(&sandbox, "pubsub --db notes.txt topics describe o"), "");
}
