//! Seeing what a seek will do, and doing it.

use serde_json::json;

use super::*;

/// Six messages, one an hour from midnight. The topic keeps the last three, of which billing has acked the middle one.
fn site_with_a_past() -> Site {
    let site = Site::new();
    site.run(
        "for n in 0 1 2 3 4 5; do
           [ $n = 3 ] && pubsub topics update orders --message-retention-duration=1d
           pubsub topics publish orders --message=m$n; pubsub clock advance 1h
         done
         pubsub subscriptions ack billing --ack-ids=$(pubsub subscriptions pull billing --limit=5 --format='value(ackId)' | tail -1)
         pubsub clock advance 1m",
    );
    site
}

fn chart(site: &Site, id: &str, request: &Value) -> Value {
    site.send(&format!("POST /local/v1/projects/demo/subscriptions/{id}:chartSeek"), &[], &request.to_string()).json()
}

fn bands(lane: &Value) -> Value {
    let bands = lane["bands"].as_array().unwrap().iter();
    bands.map(|band| (band["state"].as_str().unwrap(), band["counts"].clone())).collect()
}

#[test]
fn the_chart_puts_each_message_where_it_stands_and_where_the_seek_would_leave_it() {
    let site = site_with_a_past();
    let seek = json!({ "time": "2030-01-01T03:30:00Z" });
    let whole = chart(&site, "billing", &json!({ "seek": seek, "maxSamples": 2 }));
    assert_eq!(bands(&whole["lanes"][0]), json!({ "ready": [1, 1, 1, 1, 0, 1], "replayable": [0, 0, 0, 0, 1, 0] }));
    assert_eq!(bands(&whole["lanes"][1]), json!({ "kept": [0, 0, 0, 1, 1, 1] }));
    assert_eq!((&whole["beforeTime"], &whole["slices"][5]["publishTime"]), (&json!(4), &json!("2030-01-01T05:00:00Z")));
    assert_eq!(whole["effect"]["bands"][3]["samples"].as_array().unwrap().len(), 2);

    let halves = chart(&site, "billing", &json!({ "seek": seek, "maxSlices": 2 }));
    assert_eq!(
        bands(&halves["effect"]),
        json!({ "lost": [3, 0], "acked": [0, 1], "replayed": [0, 1], "unchanged": [0, 1] })
    );
    assert_eq!(chart(&site, "billing", &json!({ "maxSlices": 1001 }))["error"]["status"], "INVALID_ARGUMENT");
}

#[test]
fn a_seek_that_loses_messages_names_them_and_needs_consent() {
    let (site, page) = (site_with_a_past(), format!("replay?{BILLING}"));
    let preview = site.get(&format!("{page}&time=-PT2H31M")).body;
    for part in ["Come back 1", "m4 Are acked 1", "m3 Are lost for good 3", "m0 m1 m2", "goes from 5 to 2"] {
        assert_has(&words_of(&preview), part);
    }
    let time = ("time", "2030-01-01T03:30:00Z");
    assert_has(&preview, &format!(r#"type="hidden" name="time" value="{}""#, time.1));
    assert_eq!((site.post(&page, &[time]).status, site.backlog("billing")), (200, 5));
    assert_has(&site.act(&page, &[time, ("confirmed", "on")]), "brought back 1 message and acked 4 messages");
    assert_eq!(site.backlog("billing"), 2);
    assert_has(&site.act(&page, &[("time", "-P1D")]), "brought back 1 message and acked 0 messages");
}

#[test]
fn a_message_that_is_too_old_is_not_blamed_on_a_topic_without_retention() {
    let site = site_with_a_past();
    site.run("pubsub subscriptions purge billing --quiet");
    assert_has(&site.read(&format!("message?{BILLING}&id=1001000000000000")), "No retention covers it");
}

#[test]
fn a_long_backlog_under_a_filter_gets_an_upper_bound_until_it_is_counted() {
    let (site, name) = (Site::new(), "name=projects/demo/subscriptions/some");
    site.run("pubsub subscriptions create some --topic=orders --message-filter=attributes:k; pubsub topics publish orders --message=x --attribute=k=v");
    site.run("seq 99 | pubsub topics publish orders --lines -");
    assert_has(&site.read(&format!("subscription?{name}")), "Backlog 1 ");
    site.run("seq 2900 | pubsub topics publish orders --lines -");
    assert_has(&site.read(&format!("subscription?{name}")), "Backlog ≤ 3,000");
    assert_has(&site.read(&format!("subscription?{name}&exact=1")), "Backlog 1 ");
    assert_has(&site.read(&format!("subscription?{BILLING}")), "Backlog 3,000");
    assert_has(
        &site.read(&format!("replay?{name}&time=now")),
        "lost for good ≤ 3,000 They leave the backlog, and nothing keeps them. x Browse from the first Seek",
    );
    assert_has(&site.read(&format!("replay?{name}&time=now&exact=1")), "lost for good 1 ");
}
