//! Users' text stays text, looking changes nothing, and other sites stay out.

use std::collections::BTreeSet;

use pubsub::engine::Engine;

use super::*;

const MARKUP: &str = r#""'><x-evil onload=alert(1)></textarea></title>"#;

/// Every page that links lead to, with its HTML.
pub(super) fn crawl(visitor: &Visitor, start: &[&str]) -> Vec<(String, Reply)> {
    let link = Regex::new(r##"href="([^"#]+)""##).unwrap();
    let mut waiting = Vec::from_iter(start.iter().map(ToString::to_string));
    let (mut seen, mut pages) = (BTreeSet::new(), Vec::new());
    while let Some(page) = waiting.pop() {
        let page = page.trim_start_matches("./").to_owned();
        assert!(!page.starts_with('/') && !page.contains("://"), "{page} is not relative");
        if seen.insert(page.clone()) {
            let reply = visitor.get(&page);
            waiting.extend(link.captures_iter(&reply.body).map(|found| unescaped(&found[1])));
            waiting.extend(reply.head.lines().filter_map(|line| Some(line.strip_prefix("location: ")?.to_owned())));
            pages.push((page, reply));
        }
    }
    pages
}

fn site_full_of_markup() -> Site {
    let site = Site::new();
    let word = shlex::try_quote(MARKUP).unwrap();
    let filter = format!("attributes.k != {}", Value::from(MARKUP));
    let schema = serde_json::json!({ "type": "record", "name": "R", "doc": MARKUP, "fields": [] }).to_string();
    site.run(&format!(
        "pubsub subscriptions create odd%3cb%3e --topic=orders --message-filter={}
         pubsub schemas create shape --type=avro --definition={}
         pubsub topics publish orders --message={word} --attribute=^@^k={word}@{}=v --ordering-key={word}
         pubsub snapshots create before --subscription=billing",
        shlex::try_quote(&filter).unwrap(),
        shlex::try_quote(&schema).unwrap(),
        shlex::try_quote("<x-evil>").unwrap(),
    ));
    site.send("GET /v1/projects/demo/topics/nothing", &[&format!("User-Agent: {MARKUP}")], "");
    site
}

#[test]
fn every_link_works_keeps_markup_as_text_and_changes_nothing() {
    let site = site_full_of_markup();
    let store = Engine::open(site.sandbox.store());
    let version = store.version().unwrap();
    let pages = crawl(&site, &[""]);
    assert_eq!(store.version().unwrap(), version);

    let kinds = BTreeSet::from_iter(pages.iter().map(|(page, _)| page.split('?').next().unwrap()));
    assert!(kinds.len() >= 30, "{kinds:?}");
    for (page, reply) in &pages {
        assert!([200, 303].contains(&reply.status), "{page}: {}", words_of(&reply.body));
        for header in ["default-src 'none'; script-src 'self';", "frame-ancestors 'none'", "nosniff"] {
            assert_has(&reply.head, header);
        }
        assert!(reply.head.contains("attachment") || !reply.body.contains("<x-evil"), "{page}");
        assert!(!reply.body.contains(" style=") && !reply.body.contains("<script>"), "{page}");
    }
    for shown_on in ["messages?", "message?", "publish?", "calls?"] {
        assert!(
            pages.iter().any(|(page, reply)| page.starts_with(shown_on) && words_of(&reply.body).contains(MARKUP)),
            "{shown_on}"
        );
    }
}

#[test]
fn markup_in_an_address_or_a_form_stays_text_and_a_get_never_submits() {
    let site = site_full_of_markup();
    let store = Engine::open(site.sandbox.store());
    let version = store.version().unwrap();
    let names = ["id", "page", "text", "find", "time", "from", "/labels", "done", "method", "filter", "project"];
    let pages = BTreeSet::from_iter(
        crawl(&site, &[""]).into_iter().map(|(page, _)| page.split('&').next().unwrap().to_owned()),
    );
    let acting = "confirmed=1&id=fresh&data=x&time=now&by=1h&switch=resume&counted=false++&project=demo";
    for page in pages.iter().filter(|page| page.contains('?') && !page.contains("odd")) {
        let (path, query) = page.split_once('?').unwrap();
        site.get(&format!("{page}&{acting}"));
        for some in [&names[..1], &names[2..5], &names[5..10], &names] {
            let fields = Vec::from_iter(some.iter().map(|name| (*name, MARKUP)).chain([("preview", "1")]));
            let marked = form_urlencoded::Serializer::new(String::new()).extend_pairs(&fields).finish();
            for reply in [site.get(&format!("{path}?{marked}&{query}")), site.post(page, &fields)] {
                assert!(
                    reply.status < 500 && (reply.head.contains("attachment") || !reply.body.contains("<x-evil")),
                    "{page}"
                );
            }
        }
    }
    assert_eq!(store.version().unwrap(), version);
}

#[test]
fn another_origin_or_host_is_refused() {
    let site = Site::new();
    let delete = format!("POST /console/delete?{BILLING}");
    for header in ["Origin: https://pages.example", "Origin: null", "Origin: http://127.0.0.1:1", "Host: pages.example"]
    {
        assert_eq!(
            [&*delete, "GET /console/"].map(|request| site.send(request, &[header], "").status),
            [403, 403],
            "{header}"
        );
    }
    site.run("pubsub subscriptions describe billing");
    assert_eq!(site.send(&delete, &["Host: localhost:8443", "Origin: https://localhost:8443"], "").status, 303);
}

#[test]
fn the_server_names_the_console_and_keeps_its_root() {
    let site = Site::new();
    assert_has(&site.server.log, &format!("Console: http://{}/console/\n", site.address));
    assert_eq!(site.send("GET /", &[], "").body, "Ok\n");
    assert_has(&site.send("GET /console", &[], "").head, "location: console/");
    assert_eq!([site.get("nothing").status, site.send("PUT /console/", &[], "").status], [404, 405]);
}
