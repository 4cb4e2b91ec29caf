use crate::harness::{Run, Sandbox, words};

#[test]
fn our_additions_are_refused_with_their_own_spelling() {
    let sandbox = Sandbox::with_billing();
    for (line, spelling) in [
        ("pubsub topics list --db=other.db", "Use: pubsub topics list --db"),
        ("pubsub subscriptions pull billing --wait", "Use: pubsub subscriptions pull --wait"),
        ("beta pubsub subscriptions pull billing --wait=1s", "Use: pubsub subscriptions pull --wait=DURATION"),
        ("clock now", "Use: pubsub clock"),
        ("topics list", "Use: gcloud pubsub topics"),
    ] {
        sandbox.gcloud(line).fails(2, spelling);
    }
    sandbox.gcloud("pubsub topics publish orders --message=x").ok();
    sandbox.gcloud("beta pubsub subscriptions pull billing --wait").ok();
    sandbox.gcloud("beta pubsub subscriptions pull billing --no-wait").ok();
    let help = sandbox.gcloud("pubsub --help").ok();
    assert!(help.contains("topics") && !help.contains("clock") && !help.contains("--db"), "{help}");
}

#[test]
fn other_services_fail_unless_they_may_be_skipped() {
    let sandbox = Sandbox::without_a_store();
    let skipping =
        |line: &str| Run::of(sandbox.command("gcloud").env("PUBSUB_SKIP_OTHER_GCLOUD", "1").args(words(line)));
    for (line, named) in [
        ("-q beta run deploy app --image=x", "`gcloud beta run`"),
        ("projects delete demo", "`gcloud projects delete`"),
    ] {
        sandbox.gcloud(line).fails(2, named);
        skipping(line).fails(0, &format!("WARNING: Skipped {named}"));
    }
    skipping("pubsub topics craete orders").fails(2, "Did you mean 'create'?");
    skipping("clock advance 1d").fails(2, "Use: pubsub clock");
}

#[test]
fn the_usual_preamble_is_answered() {
    let sandbox = Sandbox::without_a_store();
    let number =
        |project: &str| sandbox.gcloud(&format!("projects describe {project} --format='value(projectNumber)'")).ok();
    assert_eq!(number("demo").trim_end().len(), 12);
    assert_ne!(number("demo"), number("other"));
    assert_eq!(sandbox.gcloud("services enable pubsub.googleapis.com run.googleapis.com --async").ok(), "");
    assert!(sandbox.gcloud("version").ok().starts_with("Google Cloud SDK "));
    assert_eq!(sandbox.gcloud("--version").ok(), sandbox.gcloud("version").ok());
    assert_eq!(sandbox.gcloud("auth list --format='value(account)'").ok(), sandbox.gcloud("config get account").ok());
    assert!(!sandbox.store().exists());
}

#[test]
fn properties_live_in_the_store_and_not_in_gclouds_configuration() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.gcloud("config set compute/region eu-1").stderr, "Updated property [compute/region].\n");
    assert_eq!(sandbox.pubsub("config get compute/region").ok(), "eu-1\n");
    assert_eq!(sandbox.gcloud("config list compute/").ok(), "[compute]\nregion = eu-1\n");
    assert_eq!(sandbox.gcloud("config list project --format='value(core.project)'").ok(), "demo\n");
    sandbox.gcloud("config unset compute/region").ok();
    sandbox.gcloud("config get-value compute/region").fails(0, "(unset)");
    sandbox.gcloud("config set a/b/c x").fails(1, "[SECTION/]PROPERTY");
    assert!(!sandbox.in_home(".config").exists());
}

#[test]
fn a_project_id_that_gcloud_refuses_is_refused_only_under_its_name() {
    let sandbox = Sandbox::new();
    sandbox.pubsub("topics create orders --project=My_Shop").ok();
    sandbox.bash("gcloud pubsub topics list --project=example.com:shop-1").ok();
    for line in ["pubsub topics list --project=My_Shop", "config set project shop-"] {
        sandbox.bash(&format!("gcloud {line}")).fails(1, "is not a valid project ID");
    }
    sandbox.bash("gcloud config set project ''").fails(1, "empty string");
}
