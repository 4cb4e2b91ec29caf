use super::apply::{EVERYTHING, apply};
use crate::harness::{Run, Sandbox};

fn with_everything() -> Sandbox {
    let sandbox = Sandbox::new();
    apply(&sandbox, EVERYTHING, "").ok();
    sandbox
}

/// The resources as gcloud's own commands show them, with each revision's ID replaced by its age.
fn resources(sandbox: &Sandbox) -> String {
    let shown = [
        "topics list",
        "topics list --project=elsewhere",
        "subscriptions list",
        "schemas list-revisions order --view=full --format='yaml(type,definition,revisionId)'",
        "schemas describe refund --format='yaml(type,definition)'",
        "topics get-iam-policy orders --format='yaml(bindings)'",
        "subscriptions get-iam-policy billing --format='yaml(bindings)'",
    ];
    // An ID that looks like a number is quoted.
    let shown = shown.map(|line| sandbox.pubsub(line).ok()).concat();
    let ids = sandbox.pubsub("schemas list-revisions order --format='value(revisionId)'").ok();
    ids.lines()
        .enumerate()
        .fold(shown, |shown, (age, id)| shown.replace(&format!("'{id}'"), id).replace(id, &age.to_string()))
}

#[test]
fn a_dump_applied_to_an_empty_store_gives_the_same_resources() {
    let original = with_everything();
    for format in ["", "--format=json"] {
        let (dump, copy) = (original.pubsub(&format!("dump {format}")), Sandbox::new());
        assert_eq!(dump.stderr, "");
        apply(&copy, &dump.stdout, "").ok();
        assert_eq!(resources(&copy), resources(&original));
        assert_eq!(copy.pubsub(&format!("dump {format}")), dump);
        assert!(apply(&original, &dump.stdout, "").stderr.starts_with("Nothing to change"));
    }
}

#[test]
fn the_gcloud_script_run_under_exec_gives_the_same_resources() {
    let (original, copy) = (with_everything(), Sandbox::new());
    let script = original.pubsub("dump --gcloud");
    assert_eq!(script.stderr, "");
    copy.write("setup.sh", script.ok());
    let member = format!("--member={}", service_agent(&original, "demo"));
    original
        .pubsub(&format!("subscriptions add-iam-policy-binding billing --role=roles/pubsub.subscriber {member}"))
        .ok();
    for _ in 0..2 {
        run_script(&copy, "PUSH_ENDPOINT_PUSHED='http://127.0.0.1:1/in?a=1,2&b=$x'").ok();
        assert_eq!(resources(&copy), resources(&original));
    }
}

fn run_script(sandbox: &Sandbox, variables: &str) -> Run {
    sandbox.bash(&format!(r#"{variables} pubsub exec --db "$HOME/store.db" -- sh setup.sh >/dev/null"#))
}

fn service_agent(sandbox: &Sandbox, project: &str) -> String {
    let number = sandbox.gcloud(&format!("projects describe {project} --format='value(projectNumber)'")).ok();
    format!("serviceAccount:service-{}@gcp-sa-pubsub.iam.gserviceaccount.com", number.trim())
}

#[test]
fn the_script_takes_the_number_and_id_of_the_project_that_it_runs_in() {
    let file = |project: &str, dead_letter_roles: [&str; 2]| {
        let agent = service_agent(&Sandbox::without_a_store(), project);
        let [publisher, subscriber] = dead_letter_roles.map(|role| format!("{{role: {role}, members: ['{agent}']}}"));
        format!(
            "topics:
- {{name: dead, bindings: [{publisher}]}}
- name: orders
  labels: {{made-in: demo}}
  kmsKeyName: projects/{project}/locations/global/keyRings/demo/cryptoKeys/key
  bindings: [{{role: roles/viewer, members: ['{agent}', 'serviceAccount:demo@{project}.iam.gserviceaccount.com']}}]
subscriptions:
- name: billing
  topic: orders
  deadLetterPolicy: {{deadLetterTopic: dead}}
  bigqueryConfig: {{table: {project}.demo.orders}}
  bindings: [{subscriber}]"
        )
    };
    let (original, copy, expected) = (Sandbox::new(), Sandbox::new(), Sandbox::new());
    apply(&original, &file("demo", ["roles/viewer"; 2]), "").ok();
    copy.write("setup.sh", original.pubsub("dump --gcloud").ok());
    run_script(&copy, "CLOUDSDK_CORE_PROJECT=shop").ok();
    for roles in [["roles/viewer"; 2], ["roles/pubsub.publisher", "roles/pubsub.subscriber"]] {
        apply(&expected, &file("shop", roles), "--project=shop").ok();
    }
    assert_eq!(copy.pubsub("dump --project=shop"), expected.pubsub("dump --project=shop"));
}

#[test]
fn each_local_push_url_needs_its_variable_before_anything_is_made() {
    let (original, copy) = (Sandbox::with_billing(), Sandbox::new());
    for (id, url) in [
        ("a-hook", "https://localhost/in"),
        ("a.hook", "https://10.0.0.1/in"),
        ("docker", "https://host.docker.internal/in"),
        ("public", "https://shop.example/in"),
    ] {
        let token = format!("--push-auth-service-account=a@example.com --push-auth-token-audience={url}");
        original.pubsub(&format!("subscriptions create {id} --topic=orders --push-endpoint={url} {token}")).ok();
    }
    copy.write("setup.sh", original.pubsub("dump --gcloud").ok());
    let two = "PUSH_ENDPOINT_A_HOOK=https://a.example PUSH_ENDPOINT_A_HOOK_2=https://b.example";
    let run = run_script(&copy, two);
    assert!(run.status != 0 && run.stderr.contains("PUSH_ENDPOINT_DOCKER"), "{run:?}");
    assert_eq!(copy.pubsub("dump").ok(), "topics: []\n");
    run_script(&copy, &format!("{two} PUSH_ENDPOINT_DOCKER=https://c.example")).ok();
    for key in ["pushEndpoint", "oidcToken.audience"] {
        let urls =
            copy.pubsub(&format!("subscriptions list --filter=pushConfig:* --format=value(pushConfig.{key})")).ok();
        let urls: Vec<_> = urls.split_whitespace().collect();
        assert_eq!(urls, ["https://a.example", "https://b.example", "https://c.example", "https://shop.example/in"]);
    }
}

#[test]
fn the_script_leaves_what_exists_alone_and_stops_at_another_schema() {
    let (original, copy) = (Sandbox::with_billing(), Sandbox::with_billing());
    original.pubsub("topics detach-subscription billing").ok();
    original.pubsub(&format!("schemas create {}", order_with(""))).ok();
    copy.write("setup.sh", original.pubsub("dump --gcloud").ok());
    super::publish_lines(&copy, "kept\n");
    assert!(run_script(&copy, "").stderr.contains("[billing] exists"));
    assert_eq!(super::drain(&copy), "kept\n");

    copy.pubsub("schemas delete order --quiet").ok();
    copy.pubsub(&format!("schemas create {}", order_with(r#"{"name": "a", "type": "int"}"#))).ok();
    run_script(&copy, "").fails(1, "Revision 1 of schema [order] exists, with another definition.");
}

#[test]
fn a_dump_is_short_and_starts_each_entry_with_its_name() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("subscriptions update billing --message-retention-duration=2d --update-labels=state=on").ok();
    let expected = "topics:\n- name: orders\nsubscriptions:\n- name: billing\n  topic: orders\n  labels:\n    state: 'on'\n  \
                    messageRetentionDuration: '2d'\n";
    assert_eq!(sandbox.pubsub("dump").ok(), expected);
}

#[test]
fn an_empty_store_dumps_a_file_that_applies() {
    let sandbox = Sandbox::without_a_store();
    sandbox.bash("pubsub dump | pubsub apply -").ok();
    assert!(!sandbox.store().exists());
}

#[test]
fn what_points_at_something_deleted_is_left_out_with_a_warning() {
    let sandbox = with_everything();
    sandbox.pubsub("topics delete dead").ok();
    sandbox.pubsub("subscriptions delete to-table").ok();
    sandbox.pubsub("schemas delete order --quiet").ok();
    let dump = sandbox.pubsub("dump");
    for warning in [
        "Left out subscription [projects/demo/subscriptions/pushed]",
        "Left out the dead-letter policy of [projects/demo/subscriptions/billing]",
        "Left out the schema settings of [projects/demo/topics/orders]",
    ] {
        assert!(dump.stderr.contains(warning), "{dump:?}");
    }
    apply(&Sandbox::new(), &dump.ok(), "").ok();
}

#[test]
fn the_script_warns_of_what_gcloud_cannot_set() {
    let sandbox = Sandbox::with_billing();
    let push = "pushConfig: {pushEndpoint: 'http://127.0.0.1:1/', attributes: {x-goog-version: v1beta1}}";
    apply(&sandbox, &format!("subscriptions: [{{name: billing, topic: orders, {push}}}]"), "").ok();
    assert!(
        sandbox
            .pubsub("dump --gcloud")
            .stderr
            .contains("no way to set pushConfig.attributes.x-goog-version of [billing]")
    );
}

fn order_with(fields: &str) -> String {
    format!(r#"order --type=avro --definition='{{"type": "record", "name": "Order", "fields": [{fields}]}}'"#)
}

#[test]
fn revisions_that_no_commits_could_repeat_are_left_out_and_the_newest_stays() {
    let sandbox = Sandbox::new();
    let first = order_with(r#"{"name": "a", "type": "int", "default": 0}"#);
    sandbox.pubsub(&format!("schemas create {first}")).ok();
    let id = sandbox.pubsub("schemas describe order --format=value(revisionId)").ok();
    for fields in ["", r#"{"name": "a", "type": "string", "default": ""}"#] {
        sandbox.pubsub(&format!("schemas commit {}", order_with(fields))).ok();
    }
    sandbox.pubsub(&format!("schemas rollback order --revision-id={id}")).ok();

    let (dump, copy) = (sandbox.pubsub("dump"), Sandbox::new());
    assert!(dump.stderr.contains("Left out 3 old revisions of [projects/demo/schemas/order]"), "{dump:?}");
    apply(&copy, &dump.ok(), "").ok();
    let newest = |sandbox: &Sandbox| sandbox.pubsub("schemas describe order --format=value(definition)").ok();
    assert_eq!(newest(&copy), newest(&sandbox));
}

#[test]
fn the_script_stops_at_a_refused_commit() {
    let sandbox = Sandbox::new();
    sandbox.pubsub(&format!("schemas create {}", order_with(""))).ok();
    sandbox.pubsub(&format!("schemas commit {}", order_with(r#"{"name": "a", "type": "int", "default": 0}"#))).ok();
    sandbox.write("setup.sh", sandbox.pubsub("dump --gcloud").ok().replace(r#", "default": 0"#, ""));
    sandbox.bash("pubsub exec -- sh setup.sh").fails(1, "incompatible");
}

#[test]
fn a_backslash_in_a_delimiter_survives_the_script() {
    let (original, copy) = (Sandbox::new(), Sandbox::new());
    let source = r"{cloudStorage: {bucket: files, textFormat: {delimiter: '\t'}}}";
    apply(&original, &format!("topics: [{{name: orders, ingestionDataSourceSettings: {source}}}]"), "").ok();
    copy.write("setup.sh", original.pubsub("dump --gcloud").ok());
    run_script(&copy, "").ok();
    assert_eq!(copy.pubsub("topics list").ok(), original.pubsub("topics list").ok());
}
