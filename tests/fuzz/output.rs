//! `--format`, `--filter` and the list flags, and the YAML that `dump` writes.

use serde_json::{Value, json};

use super::{Target, text, text_and_rest};
use crate::model::Time;
use crate::output::{Listing, Options, Printer, Screen, escape_controls, to_yaml};

pub const TARGETS: &[Target] = &[
    Target {
        name: "format",
        check: format,
        examples: &[b"table[box](name.basename():sort=1:wrap, labels.list():label=L, expireTime.date(tz=EST))"],
    },
    Target { name: "filter", check: filter, examples: &[b"labels.env:(prod* x) OR -expireTime>-P1D\0~id\0regions[]"] },
    Target { name: "render", check: render, examples: &[b"it's: 1", br#"{"a": [1.5, "2030-01-01", null], "b": {}}"#] },
];

/// Between them, these reach every printer and the transforms that parse the value.
const FORMATS: [&str; 9] = [
    "yaml",
    "json",
    "text",
    "csv(a, b)",
    "table[box](a:wrap, b)",
    "value(a.date(), a.duration(), a.size(), a.decode(base64), a.decode(utf-8))",
    "config",
    "list",
    "get(a, b)",
];

fn resources() -> Vec<Value> {
    let subscription = json!({
        "name": "p/subs/billing", "topic": "p/topics/orders", "id": "9007199254740993", "ackDeadlineSeconds": 120,
        "expireTime": "2030-01-08T00:00:00.123456Z", "ttl": "90.5s", "detached": false, "pushConfig": {},
        "labels": {"env": "Café 日本\n\u{1b}[0m", "": null}, "regions": ["us-east1", "eu-west1"], "n": -59.9996,
    });
    vec![subscription, json!({"n": u64::MAX, "bindings": [{"members": ["a", 1e300]}, []], "message": {"data": "/w=="}})]
}

fn print(options: &Options, resources: &[Value]) -> Option<String> {
    let printer = Printer::new("yaml", options).ok()?;
    let [on_terminal, piped] = [Screen { is_terminal: true, width: Some(30) }, Screen::default()].map(|screen| {
        let mut out = Vec::new();
        printer.print(Listing::Many(resources.to_vec()), Time::from_micros(0), &screen, &mut out).unwrap();
        String::from_utf8_lossy(&out).into_owned()
    });
    // The marks that the user chooses are printed as they are.
    let has_own_marks = |format: &String| ["delimiter", "separator", "terminator"].iter().any(|it| format.contains(it));
    if !options.format.iter().any(has_own_marks) {
        assert_eq!(escape_controls(&on_terminal), on_terminal);
    }
    Some(piped)
}

fn with_format(format: &str) -> Options {
    Options { format: Some(format.to_owned()), ..Options::default() }
}

fn format(input: &[u8]) -> Option<()> {
    print(&with_format(text(input)?), &resources()).map(drop)
}

/// The input is `--filter`, and then perhaps `--sort-by` and `--flatten`.
fn filter(input: &[u8]) -> Option<()> {
    let (filter, keys) = text_and_rest(input)?;
    let mut keys = text(keys)?.split_terminator('\0').map(str::to_owned);
    let (sort_by, flatten) = (keys.next().into_iter().collect(), keys.take(3).collect());
    let options = Options { filter: Some(filter.to_owned()), sort_by, flatten, ..with_format("value(name)") };
    print(&options, &resources()).map(drop)
}

/// The input is the resource: JSON, or else text that serves as a key and a value.
fn render(input: &[u8]) -> Option<()> {
    let text = text(input)?;
    let value = serde_json::from_str(text).unwrap_or_else(|_| json!({"a": text, "b": [{text: text}]}));
    let resources = [value];
    let [_, json, ..] = FORMATS.map(|format| print(&with_format(format), &resources).unwrap());
    serde_json::from_str::<serde::de::IgnoredAny>(&json).unwrap();

    let texts = json!({"a": text, "b": [{text: text}]});
    assert_eq!(serde_saphyr::from_str::<Value>(&to_yaml(&texts)).unwrap(), texts);
    Some(())
}
