//! The command that a page shows does what the page did.

use super::*;

/// Submits each form at one site, runs the command that it shows on a second store, and compares the two.
fn check(preparation: &str, steps: &[(&str, &[(&str, &str)])], listing: &str) {
    let (site, twin) = (Site::new(), Site::new());
    site.run(preparation);
    twin.run(preparation);
    for (page, changes) in steps {
        let before = site.run(listing);
        let command = command_in(&site.act(page, &borrowed(&site.form(page, changes))), "gcloud");
        assert!(!command.contains(|c: char| c.is_control() && c != '\n'), "{command:?}");
        twin.run(&command);
        assert_eq!(twin.run(listing), site.run(listing), "{command}");
        assert_ne!(site.run(listing), before, "{command}");
    }
}

const TRANSFORM: &str =
    "- javascriptUdf: {functionName: f, code: \"function f(m) {\\n\\treturn m; // it's $HOME\\n}\"}";

#[test]
fn for_topics() {
    let edit = "edit?name=projects/demo/topics/fresh";
    let created = [
        ("id", "fresh"),
        ("/messageRetentionDuration", "1d 12h"),
        ("/labels", "a=1\r\nb=2"),
        ("/schemaSettings/schema", "shape"),
        ("/schemaSettings/encoding", "BINARY"),
        ("/messageStoragePolicy/allowedPersistenceRegions", "us-east1, us-west1"),
        ("/messageTransforms", TRANSFORM),
    ];
    let cleared = created.map(|(name, _)| (name, ""));
    check(
        r#"pubsub schemas create shape --type=avro --definition='{"type":"record","name":"R","fields":[]}'"#,
        &[
            ("new-topic", &created),
            (edit, &[("/labels", "b=3"), ("/schemaSettings/encoding", "JSON")]),
            (edit, &cleared),
        ],
        "pubsub topics list",
    );
}

#[test]
fn for_subscriptions() {
    let edit = "edit?name=projects/demo/subscriptions/fresh";
    let switched = [
        ("/retainAckedMessages", "on"),
        ("/enableExactlyOnceDelivery", "on"),
        ("/deadLetterPolicy/deadLetterTopic", "projects/other/topics/dead"),
        ("/retryPolicy/minimumBackoff", "1s"),
        ("/retryPolicy/maximumBackoff", "2m"),
    ];
    let fixed = [
        ("id", "fresh"),
        ("/topic", "orders"),
        ("/filter", r#"attributes.a = "it's $(x), ok""#),
        ("/enableMessageOrdering", "on"),
    ];
    let push = [
        ("delivery", "pushConfig"),
        ("/pushConfig/pushEndpoint", "http://localhost:1/a?b=c&d"),
        ("/pushConfig/noWrapper", "on"),
        ("/pushConfig/noWrapper/writeMetadata", "on"),
    ];
    check(
        "pubsub topics create dead --project=other",
        &[
            ("new-subscription", &[&fixed[..], &switched, &[("/expirationPolicy", "never")]].concat()),
            (
                edit,
                &[
                    ("/deadLetterPolicy/maxDeliveryAttempts", "9"),
                    ("/expirationPolicy", "8d"),
                    ("/ackDeadlineSeconds", "20"),
                ],
            ),
            (edit, &switched.map(|(name, _)| (name, ""))),
            (edit, &push),
            (edit, &[("/pushConfig/noWrapper", "")]),
            (
                edit,
                &[
                    ("delivery", "bigqueryConfig"),
                    ("/bigqueryConfig/table", "demo.set.rows"),
                    ("/bigqueryConfig/writeMetadata", "on"),
                ],
            ),
            (
                edit,
                &[
                    ("delivery", "cloudStorageConfig"),
                    ("/cloudStorageConfig/bucket", "files"),
                    ("/cloudStorageConfig/maxBytes", "5000"),
                ],
            ),
            (edit, &[("/cloudStorageConfig/avroConfig", "on")]),
            (
                edit,
                &[
                    ("delivery", "bigtableConfig"),
                    ("/bigtableConfig/table", "projects/demo/instances/main/tables/rows"),
                ],
            ),
            (edit, &[("delivery", "")]),
            ("detach?name=projects/demo/subscriptions/fresh", &[]),
            ("delete?name=projects/demo/subscriptions/fresh", &[]),
        ],
        "pubsub subscriptions list | grep -v state:",
    );
}

#[test]
fn for_messages_and_seeks() {
    let (publish, replay) = (format!("publish?{ORDERS}"), format!("replay?{BILLING}"));
    let attributes = r#"{"a,b": "1;2:3|4", "c": " ^x^\n"}"#;
    check(
        "",
        &[
            (&publish, &[("data", "--it's `a` $(b) \\ !c\r\n\"d\"\n"), ("attributes", attributes), ("key", "k y")]),
            ("new-snapshot", &[("id", "before"), ("subscription", "billing"), ("/labels", "a=b")]),
            (&publish, &[("data", "\u{1b}[2J\t'!\\é\u{85}"), ("copies", "3")]),
            (&replay, &[("time", "now")]),
            (&replay, &[("snapshot", "before")]),
        ],
        "pubsub subscriptions peek billing --limit=9 --jsonl; pubsub snapshots list",
    );
}
