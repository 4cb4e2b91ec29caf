use std::path::Path;

use rustix::process::Signal;

use super::Running;
use crate::harness::{Run, Sandbox, words};

/// Runs `script` under `exec`, but only if the `gcloud` that it would find is the one that `exec` made.
fn exec(sandbox: &Sandbox, flags: &str, script: &str) -> Run {
    let guard = r#"[ "$(command -v gcloud)" = "${CLOUDSDK_CONFIG%/gcloud}/bin/gcloud" ] || exit 99"#;
    let mut command = sandbox.command("pubsub");
    command.arg("exec").args(words(flags)).args(["--", "sh", "-c", &format!("{guard}\n{script}")]);
    Run::of(command.env("PUBSUB_CLI_ENDPOINT", "127.0.0.1:1").env("PUBSUB_EMULATOR_HOST", "127.0.0.1:2"))
}

#[test]
fn the_store_is_new_and_is_gone_afterwards() {
    let sandbox = Sandbox::with_billing();
    let script =
        r#"gcloud pubsub topics create inner && pubsub topics list --format='value(name)' && echo "$PUBSUB_DB""#;
    let printed = exec(&sandbox, "--project=other", script).ok();
    let (topics, store) = printed.trim_end().rsplit_once('\n').unwrap();
    assert_eq!(topics, "projects/other/topics/inner");
    assert!(!Path::new(store).parent().unwrap().exists());
}

#[test]
fn a_typed_db_is_used_from_any_folder_and_kept() {
    let sandbox = Sandbox::without_a_store();
    exec(&sandbox, "--db kept.db", "cd / && gcloud pubsub topics create inner").ok();
    sandbox.pubsub("--db kept.db topics describe inner").ok();
}

#[test]
fn nothing_points_at_a_real_service() {
    let script = r#"ls -A "$CLOUDSDK_CONFIG" && echo "$PUBSUB_EMULATOR_HOST $CLOUDSDK_API_ENDPOINT_OVERRIDES_PUBSUB ${PUBSUB_CLI_ENDPOINT-unset}""#;
    assert_eq!(exec(&Sandbox::without_a_store(), "", script).ok(), "127.0.0.1:1 http://127.0.0.1:1/ unset\n");
}

#[test]
fn the_status_is_the_one_a_shell_would_give() {
    let sandbox = Sandbox::without_a_store();
    assert_eq!(exec(&sandbox, "", "exit 42"), Run { status: 42, stdout: String::new(), stderr: String::new() });
    assert_eq!(exec(&sandbox, "", "kill -KILL $$").status, 137);
    sandbox.pubsub("exec -- ./absent").fails(127, "Cannot run [./absent]");
    sandbox.write("plain", "");
    sandbox.pubsub("exec -- ./plain").fails(126, "Cannot run [./plain]");
    sandbox.pubsub("exec").fails(2, "COMMAND");
}

#[test]
fn a_script_that_cannot_start_is_told_why() {
    let sandbox = Sandbox::without_a_store();
    let start = |text: &str| {
        sandbox.write("script", text);
        sandbox.bash("chmod +x script && pubsub exec -- ./script")
    };
    start("#!/bin/sh\r\ntrue\r\n").fails(127, "Its lines end in CRLF");
    start("#!/absent/shell\n").fails(127, "Its interpreter [/absent/shell] is not found");
}

#[test]
fn arguments_reach_the_command_as_they_are() {
    let printed =
        Sandbox::without_a_store().pubsub("exec -- printf '%s|' --help --db --flags-file=x '$x y' -- ''").ok();
    assert_eq!(printed, "--help|--db|--flags-file=x|$x y|--||");
}

#[test]
fn signals_go_to_the_command_and_the_folder_is_still_removed() {
    let sandbox = Sandbox::without_a_store();
    for (signal, status) in
        [(Signal::TERM, 143), (Signal::HUP, 129), (Signal::INT, 130), (Signal::USR1, 128 + Signal::USR1.as_raw())]
    {
        let mut running = Running::start(
            &sandbox,
            r#"exec -- sh -c 'pubsub topics create orders; echo "$CLOUDSDK_CONFIG"; exec sleep 60'"#,
        );
        let folder = running.line();
        assert!(Path::new(&folder).exists());
        running.signal(signal);
        assert_eq!(running.finish().status, status);
        assert!(!Path::new(&folder).exists());
    }
}

#[test]
fn a_client_that_ignores_the_address_finds_no_credentials() {
    let sandbox = Sandbox::without_a_store();
    sandbox.write("key.json", "{}");
    let check = r#"[ -n "$GOOGLE_APPLICATION_CREDENTIALS" ] && [ ! -e "$GOOGLE_APPLICATION_CREDENTIALS" ] && ! env | grep key.json"#;
    let inherited = "GOOGLE_APPLICATION_CREDENTIALS=key.json GOOGLE_CREDENTIALS=key.json PUBSUB_KEYFILE=key.json";
    for (variables, flags) in [("", ""), (inherited, ""), (inherited, "--serve")] {
        sandbox.write("check.sh", check);
        sandbox.bash(&format!("{variables} pubsub exec {flags} -- sh check.sh")).ok();
    }
}
