//! Creating, listing, changing and deleting.

use super::*;

#[test]
fn a_refusal_is_shown_at_its_field_and_what_was_typed_stays() {
    let site = Site::new();
    let invalid = Regex::new(r#"name="([^"]+)"[^>]*aria-invalid="true""#).unwrap();
    for (page, field, typed, rest) in [
        ("new-topic", "id", "x", &[][..]),
        ("new-topic", "id", "", &[]),
        ("new-topic", "id", "orders", &[]),
        ("new-topic", "/messageRetentionDuration", "1m", &[]),
        ("new-topic", "/messageRetentionDuration", "soon", &[]),
        ("new-topic", "/labels", "Upper=case", &[]),
        ("new-topic", "/schemaSettings/schema", "missing", &[("/schemaSettings/encoding", "JSON")]),
        ("new-topic", "/messageTransforms", "- javascriptUdf: {functionName: f, code: 'function ('}", &[]),
        ("new-subscription", "id", "billing", &[]),
        ("new-subscription", "/topic", "missing", &[]),
        ("new-subscription", "/topic", "", &[]),
        ("new-subscription", "/filter", "attributes.", &[]),
        ("new-subscription", "/ackDeadlineSeconds", "5", &[]),
        ("new-subscription", "/expirationPolicy", "2d", &[]),
        ("new-subscription", "/retryPolicy/maximumBackoff", "1h", &[]),
        ("new-subscription", "/deadLetterPolicy/deadLetterTopic", "missing", &[]),
        (
            "new-subscription",
            "/deadLetterPolicy/maxDeliveryAttempts",
            "2",
            &[("/deadLetterPolicy/deadLetterTopic", "orders")],
        ),
        (
            "new-subscription",
            "/deadLetterPolicy/deadLetterTopic",
            "",
            &[("/deadLetterPolicy/maxDeliveryAttempts", "7")],
        ),
        ("new-subscription", "/pushConfig/pushEndpoint", "nowhere", &[("delivery", "pushConfig")]),
        ("new-subscription", "/pushConfig/pushEndpoint", "", &[("delivery", "pushConfig")]),
        ("new-subscription", "/bigqueryConfig/table", "table", &[("delivery", "bigqueryConfig")]),
        (
            "new-subscription",
            "/cloudStorageConfig/maxDuration",
            "1s",
            &[("delivery", "cloudStorageConfig"), ("/cloudStorageConfig/bucket", "files")],
        ),
        ("projects", "open", "My Project", &[]),
        ("publish?name=projects/demo/topics/orders", "data", "", &[("format", "jsonl")]),
        ("clock", "by", "", &[]),
        ("clock", "to", "2020-01-01", &[]),
        ("new-snapshot", "subscription", "missing", &[]),
        ("new-schema", "definition", "{", &[]),
        ("new-schema", "id", "x", &[("definition", r#"{"type":"record","name":"R","fields":[]}"#)]),
    ] {
        let reply = site.post(page, &[&[(field, typed)], rest, &[("id", "fresh"), ("/topic", "orders")]].concat());
        let blamed = invalid.captures(&reply.body).map(|found| found[1].to_owned());
        assert_eq!(blamed.as_deref(), Some(field), "{typed}: {}", words_of(&reply.body));
        assert!(reply.status >= 400 && unescaped(&reply.body).contains(typed));
    }
    assert_eq!(site.run("pubsub topics list --uri; pubsub subscriptions list --uri").lines().count(), 2);
}

#[test]
fn a_change_that_drops_messages_says_how_many_and_asks() {
    let site = Site::new();
    site.run(
        "pubsub subscriptions create some --topic=orders --message-filter=attributes:k
         pubsub topics publish orders --message=old --attribute=k=v; pubsub topics publish orders --message=old
         pubsub clock advance 2h; pubsub topics publish orders --message=new --attribute=k=v",
    );
    for (id, dropped, before) in [("billing", "2 messages", 3), ("some", "1 message", 2)] {
        let page = format!("edit?name=projects/demo/subscriptions/{id}");
        let harmless = site.form(&page, &[("/messageRetentionDuration", "3h")]);
        site.act(&page, &borrowed(&harmless));

        let mut form = site.form(&page, &[("/messageRetentionDuration", "1h")]);
        assert_has(&words_of(&site.post(&page, &borrowed(&form)).body), &format!("This drops {dropped},"));
        assert_eq!(site.backlog(id), before);
        form.push(("confirmed".into(), "on".into()));
        site.act(&page, &borrowed(&form));
        assert_eq!(site.backlog(id), 1);
    }
}

#[test]
fn moving_the_clock_past_an_expiry_says_what_goes_and_asks() {
    let site = Site::new();
    site.run(
        "pubsub subscriptions update billing --message-retention-duration=1h
         seq 3 | pubsub topics publish orders --lines -",
    );
    site.act("clock", &[("by", "59m")]);
    for field in [("by", "2m"), ("to", "2030-01-01 01:01")] {
        let asked = words_of(&site.post("clock", &[field]).body);
        assert_has(&asked, "This drops 3 messages,");
        assert_has(&asked, "3 messages from billing");
    }
    assert_has(&site.read("clock"), "2030-01-01 00:59:00 UTC");
    assert_eq!(site.backlog("billing"), 3);
    site.act("clock", &[("by", "2m"), ("confirmed", "on")]);
    assert_eq!(site.backlog("billing"), 0);
    assert_has(&site.post("clock", &[("by", "40d")]).body, "Expired for good: projects/demo/subscriptions/billing");
    site.run("pubsub subscriptions describe billing");
}

#[test]
fn the_overview_marks_a_dead_letter_topic_that_is_gone() {
    let site = Site::new();
    site.run("pubsub topics create failed; pubsub subscriptions update billing --dead-letter-topic=failed");
    assert_has(&site.read(""), "failed dead letters, after 5 attempts");
    site.run("pubsub topics delete failed");
    assert_has(&site.read(""), "failed does not exist");
}

#[test]
fn projects_are_listed_in_order_and_a_large_one_is_counted_on_request() {
    let site = Site::new();
    site.run(
        "pubsub topics create projects/{demo-2,demo2,alpha}/topics/one $(seq -f 'topic-%02g' 25)
         pubsub subscriptions create projects/zeta/subscriptions/far --topic=projects/demo/topics/orders
         pubsub topics publish orders --message=hello",
    );
    assert_has(
        &site.read("projects?project=demo"),
        "alpha Delete demo open Delete demo-2 Delete demo2 Delete zeta Delete",
    );
    assert_has(&site.read("delete-project?project=demo"), "a large project. Count exactly");
    let counted = site.read("delete-project?project=demo&exact=1");
    assert_has(&counted, "drops 1 message from backlogs");
    assert_has(&counted, "26 topics");
    site.act("delete-project?project=demo", &[]);
    assert_eq!(site.run("pubsub topics list --uri"), "");
}

#[test]
fn an_edit_keeps_what_somebody_else_changed_meanwhile() {
    let (site, page) = (Site::new(), format!("edit?{BILLING}"));
    let form = site.form(&page, &[("/ackDeadlineSeconds", "30")]);
    site.run("pubsub subscriptions update billing --retain-acked-messages --dead-letter-topic=orders");
    site.act(&page, &borrowed(&form));
    let now = site.json("subscriptions describe billing");
    assert_eq!((&now["ackDeadlineSeconds"], &now["retainAckedMessages"]), (&30.into(), &true.into()));
    assert_eq!(now["deadLetterPolicy"]["deadLetterTopic"], "projects/demo/topics/orders");
}

#[test]
fn a_setting_cannot_be_emptied_but_may_stay_empty_if_the_server_left_it_out() {
    let (site, page) = (Site::new(), format!("edit?{BILLING}"));
    let emptied = site.form(&page, &[("/expirationPolicy", "")]);
    assert_has(&site.post(&page, &borrowed(&emptied)).body, "This cannot be empty.");
    site.act(&page, &[("was", "/ackDeadlineSeconds=10"), ("/ackDeadlineSeconds", "30")]);
    assert_eq!(site.json("subscriptions describe billing")["ackDeadlineSeconds"], 30);
}

#[test]
fn deleting_says_what_goes_and_the_overview_names_what_is_left_in_trouble() {
    let site = Site::new();
    site.run(
        "pubsub topics update orders --message-retention-duration=1d
         pubsub subscriptions create audit --topic=orders; pubsub subscriptions create spare --topic=orders
         seq 1200 | pubsub topics publish orders --lines -; pubsub snapshots create before --subscription=billing",
    );
    assert!(!site.read("").contains("detached"));
    for (page, warning) in [
        ("delete?name=projects/demo/snapshots/before", "keeps 1,200 messages"),
        ("delete?name=projects/demo/subscriptions/spare", "backlog of 1,200 messages"),
        ("detach?name=projects/demo/subscriptions/audit", "backlog of 1,200 messages"),
        ("delete?name=projects/demo/topics/orders", "keeps 1,200 messages"),
    ] {
        assert_has(&site.read(page), warning);
        site.act(page, &[]);
    }
    assert_has(&site.read(""), "audit : It is detached. billing : Its topic was deleted");
    assert!(!site.read("?project=other").contains("detached"));

    site.run("pubsub topics create kept --project=other");
    assert_has(&site.read("delete-project?project=demo"), "drops 1,200 messages");
    site.act("delete-project?project=demo", &[]);
    assert_eq!(site.run("pubsub projects list --format='value(projectId)'"), "other\n");
}

#[test]
fn a_long_list_comes_in_pages_and_can_be_searched() {
    let site = Site::new();
    site.run("pubsub topics create $(seq -f 'topic-%02g' 45)");
    let (next, id) = (Regex::new(r#"rel="next" href="([^"]+)""#).unwrap(), Regex::new(r"\btopic-\d+").unwrap());
    let (mut page, mut sizes) = (Some("topics".to_owned()), Vec::new());
    while let Some(html) = page.map(|page| site.get(&page).body) {
        sizes.push(id.find_iter(&words_of(&html)).count());
        page = next.captures(&html).map(|found| unescaped(&found[1]));
    }
    assert_eq!(sizes, [19, 20, 6]);
    assert_eq!(id.find_iter(&site.read("topics?find=IC-4")).count(), 6);
}

#[test]
fn a_schema_gets_revisions_and_goes_back_to_one() {
    let (site, name) = (Site::new(), "name=projects/demo/schemas/shape");
    let definition = |fields: &str| format!(r#"{{"type":"record","name":"R","fields":[{fields}]}}"#);
    site.act("new-schema", &[("id", "shape"), ("type", "avro"), ("definition", &definition(""))]);
    let first = site.json("schemas describe shape")["revisionId"].as_str().unwrap().to_owned();
    site.act(&format!("edit?{name}"), &[("definition", &definition(r#"{"name":"n","type":"int","default":0}"#))]);
    site.act(&format!("rollback?{name}&id={first}"), &[]);
    site.act(&format!("delete-revision?{name}&id={first}"), &[]);
    let revisions = site.json("schemas list-revisions shape");
    assert_eq!(revisions.as_array().unwrap().len(), 2);
    assert_eq!(site.json("schemas describe shape")["definition"], definition(""));
}

#[test]
fn the_clock_and_chaos_can_be_changed_and_calls_are_listed() {
    let site = Site::new();
    site.act("clock", &[("by", "90m")]);
    assert_has(&site.read("clock"), "2030-01-01 01:30:00 UTC Frozen");
    let in_tokyo = site.send("GET /console/clock", &["Cookie: other=1; pubsub-zone=Asia/Tokyo"], "");
    assert_has(&in_tokyo.body, "2030-01-01 10:30:00 JST");

    site.act("chaos", &[("seed", "7"), ("shuffle", "on")]);
    site.act("chaos?tab=aim", &[("method", "Publish"), ("resource", "orders"), ("count", "2")]);
    let chaos = site.json("chaos status");
    assert_eq!((&chaos["seed"], &chaos["kinds"]), (&7.into(), &["shuffle"].into()));
    assert_eq!(chaos["aimed"][0]["resource"], "projects/demo/topics/orders");
    assert_has(&words_of(&site.act("chaos", &[("off", "1")])), "Random faults Off");

    site.send("GET /v1/projects/demo/topics/nothing", &[], "");
    assert_has(&site.read("calls?failed=1"), "GetTopic projects/demo/topics/nothing NOT_FOUND");
}
