//! Looking at messages, and sending them.

use super::*;

const FIRST: &str = "id=1001000000000000";

fn ids_in(text: &str) -> Vec<u32> {
    Regex::new(r"\b10010000000000(\d\d)\b")
        .unwrap()
        .captures_iter(text)
        .map(|found| found[1].parse().unwrap())
        .collect()
}

#[test]
fn messages_are_found_by_state_text_and_attribute_and_none_is_leased() {
    let site = Site::new();
    site.run(
        "pubsub subscriptions update billing --retain-acked-messages
         seq -f 'order-%g' 0 29 | pubsub topics publish orders --lines -
         pubsub topics publish orders --message=order-30 --attribute=region=eu
         pubsub subscriptions pull billing --limit=2 --auto-ack; pubsub subscriptions pull billing",
    );
    let found = |query: &str| ids_in(&site.read(&format!("messages?{BILLING}&{query}")));
    assert_eq!(found(""), Vec::from_iter(2..22));
    assert_has(&site.get(&format!("messages?{BILLING}")).body, "from=1001000000000022");
    assert_eq!(found("from=1001000000000022"), Vec::from_iter(22..31));
    assert_eq!([found("state=replayable"), found("state=leased")], [vec![0, 1], vec![2]]);
    assert_eq!(
        [found("text=order-3"), found("attribute=region"), found("attribute=region%3Dus")],
        [vec![3, 30], vec![30], vec![]]
    );
    for query in ["attribute=region", "attribute=region%3Deu", "text=-30"] {
        let command = command_in(&site.get(&format!("messages?{BILLING}&{query}")).body, "pubsub");
        assert_eq!(ids_in(&site.sandbox.bash(&format!("unset PUBSUB_DB; {command}")).ok()), [30], "{command}");
    }
    assert_has(&site.read(&format!("subscription?{BILLING}")), "Ready 28 a pull gets these Leased 1");

    let message = site.read(&format!("message?{ORDERS}&{FIRST}"));
    for part in ["order-0", "billing replayable Bring it back", "delivered attempt 1", "acked"] {
        assert_has(&message, part);
    }
    assert_eq!(ids_in(&site.read(&format!("history?{BILLING}"))), [2, 0, 0]);
}

#[test]
fn an_export_has_every_match_and_can_be_published_again() {
    let site = Site::new();
    site.run("seq 2500 | pubsub topics publish orders --lines -; printf '\\377\\0' | pubsub topics publish orders --message-file - --attribute=a=b");
    let lines = site.get(&format!("export?{BILLING}")).body;
    assert_eq!(lines, site.run("pubsub subscriptions peek billing --limit=unlimited --jsonl"));
    assert_eq!(site.get(&format!("export?{BILLING}&attribute=a")).body.lines().count(), 1);
    site.act(&format!("publish?{ORDERS}"), &[("format", "jsonl"), ("data", &lines)]);
    assert_eq!(site.backlog("billing"), 5002);
}

#[test]
fn a_copy_has_the_same_bytes_whatever_they_are_and_a_large_one_makes_a_small_page() {
    let large = format!("[{}1]", "1234567890123456789012,".repeat(200_000));
    for data in [&b"\nfirst\n  second \n"[..], b"a\r\nb", b"\xff\0", large.as_bytes()] {
        let site = Site::new();
        site.sandbox.write("data", data);
        site.run("pubsub topics publish orders --message-file=data --attribute='k= v' --ordering-key=key");
        let copy = format!("publish?{ORDERS}&from=projects/demo/subscriptions/billing&{FIRST}");
        for page in [&copy, &format!("message?{BILLING}&{FIRST}"), &format!("messages?{BILLING}")] {
            assert!(site.get(page).body.len() < 300_000, "{page}");
        }
        let form = site.form(&copy, &[]).into_iter().map(|(name, value)| (name, value.replace('\n', "\r\n")));
        site.act(&copy, &borrowed(&Vec::from_iter(form)));
        let read = |id| {
            let path =
                format!("GET /local/v1/projects/demo/subscriptions/billing:peek?startMessageId=100100000000000{id}");
            let message = site.send(&path, &[], "").json()["receivedMessages"][0]["message"].take();
            ["data", "attributes", "orderingKey"].map(|field| message[field].clone())
        };
        assert!(read(0) == read(1));
    }
}

#[test]
fn json_is_encoded_and_decoded_by_the_schema_with_all_its_digits() {
    let site = Site::new();
    site.run(
        r#"pubsub schemas create shape --type=avro --definition='{"type":"record","name":"R","fields":[{"name":"n","type":"long"}]}'
           pubsub topics update orders --schema=shape --message-encoding=binary"#,
    );
    let page = format!("publish?{ORDERS}");
    assert_eq!(site.post(&page, &borrowed(&site.form(&page, &[("data", r#"{"n": "x"}"#)]))).status, 400);
    site.act(&page, &borrowed(&site.form(&page, &[("data", r#"{"n": 9007199254740993}"#)])));
    assert_has(&site.read(&format!("message?{BILLING}&{FIRST}")), r#""n" : 9007199254740993"#);
    assert_has(&site.read(&format!("message?{BILLING}&{FIRST}&view=hex")), "82 80 80 80 80 80 80 20");
}

#[test]
fn a_tail_shows_what_is_new_and_says_when_it_skips() {
    let (site, page) = (Site::new(), format!("tail?{ORDERS}"));
    let cursor = Regex::new(r#"data-cursor="([^"]+)""#).unwrap();
    let mut html = site.post(&page, &[]).body;
    let mut after = |count: u32| {
        site.run(&format!("seq {count} | pubsub topics publish orders --lines -"));
        html = site.post(&page, &[("cursor", &cursor.captures(&html).unwrap()[1])]).body;
        (html.matches("<tr>").count(), html.contains("left out"))
    };
    assert_eq!([after(2), after(3000), after(1)], [(2, false), (200, true), (1, false)]);
}

#[test]
fn a_redrive_counts_first_and_sends_only_what_was_counted() {
    let (site, page) = (Site::new(), format!("redrive?{BILLING}"));
    site.run("pubsub topics create other; pubsub subscriptions create reader --topic=other; seq 3 | pubsub topics publish orders --lines -");
    let counted = site.post(&page, &[("topic", "other")]).body;
    assert_has(&words_of(&counted), "3 messages would go to other");
    let choice = Regex::new(r#"name="counted" value="([^"]+)""#).unwrap().captures(&counted).unwrap()[1].to_owned();
    assert_eq!(site.post(&page, &[("topic", "other"), ("filter", "message.data:2"), ("counted", &choice)]).status, 200);
    assert_eq!(site.backlog("billing"), 3);
    site.act(&page, &[("topic", "other"), ("counted", &choice)]);
    assert_eq!([site.backlog("billing"), site.backlog("reader")], [0, 3]);
}
