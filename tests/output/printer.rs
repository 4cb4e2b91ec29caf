//! What a recording cannot show: terminals, bytes, the clock, warnings, and where we part from gcloud.

use pubsub::output::{Options, Printer, Screen, escape_controls};
use serde_json::{Value, json};

use super::{piped, print_on, with_filter, with_format};

const DATA: &str = "table(data.decode(base64).decode(utf-8))";

fn on_terminal(format: &str, value: Value) -> String {
    let screen = Screen { is_terminal: true, width: Some(20) };
    String::from_utf8(print_on(screen, "yaml", &with_format(format), value).unwrap().0).unwrap()
}

#[test]
fn no_format_lets_a_value_or_key_drive_a_terminal() {
    let hostile = "a\x1b[2J\r\x07\x7f\u{9b}\u{202e}\u{2066}\nb";
    let formats = "yaml json text list config config[export] value(m) csv(m) get(t) table(t,m) table[box](t) \
        table(t,m:format=yaml) multi(m:format=list) value(format('{0}',t))";
    for format in formats.split(' ') {
        let shown = on_terminal(format, json!({"t": hostile, "m": {hostile: hostile}}));
        assert!(shown.contains("[2J"), "{format}: {shown:?}");
        assert!(
            !shown.contains(['\x1b', '\r', '\x07', '\x7f', '\u{9b}', '\u{202e}', '\u{2066}']),
            "{format}: {shown:?}"
        );
    }
}

#[test]
fn escaped_json_is_the_same_json() {
    let value = json!({"t": "\x1b\x7f\u{85}\u{202e}"});
    assert_eq!(serde_json::from_str::<Value>(&on_terminal("json", value.clone())).unwrap(), value);
}

#[test]
fn a_terminal_gets_the_formats_own_separators() {
    assert_eq!(on_terminal("value[terminator='\r'](a,b)", json!({"a": "\r", "b": 1})), "\\r\t1\r");
    assert_eq!(escape_controls("é\tok\n\x1b"), "é\tok\n\\x1b");
}

#[test]
fn a_table_on_a_terminal_measures_escapes_and_wraps_to_its_width() {
    let shown = on_terminal("table[box,no-heading](t:wrap)", json!({"t": "\x1b\tone two three four"}));
    let lines = ["┌──────────────────┐", "│ \\x1b\\tone two    │", "│ three four       │", "└──────────────────┘"];
    assert_eq!(shown.lines().collect::<Vec<_>>(), lines);
}

#[test]
fn a_pipe_gets_data_that_is_not_text_unchanged() {
    for format in ["value(data)", "value(data.decode(base64))", "csv[no-heading](DATA)"] {
        let (out, _) = print_on(Screen::default(), DATA, &with_format(format), json!({"data": "_wAbgA=="})).unwrap();
        assert_eq!(out, b"\xff\x00\x1b\x80\n", "{format}");
    }
}

#[test]
fn missing_data_is_blank_and_bytes_have_no_python_quotes() {
    assert_eq!(piped(DATA, &with_format("value(data)"), json!({"id": 1})).unwrap(), "\n");
    assert_eq!(piped(DATA, &with_format("table(data.decode(base64))"), json!({"data": "aGk="})).unwrap(), "DATA\nhi\n");
}

#[test]
fn relative_times_count_from_the_given_clock() {
    let resources = json!([{"name": "old", "t": "2029-12-31T22:00:00Z"}, {"name": "new", "t": "2029-12-31T23:30:00Z"}]);
    assert_eq!(piped("yaml", &with_filter("t>-PT1H"), resources.clone()).unwrap(), "new\n");
    assert_eq!(piped("yaml", &with_format("value(t.duration())"), resources).unwrap(), "PT2H\nPT30M\n");
}

#[test]
fn the_clock_is_wanted_only_for_times() {
    let needs_now = |options| Printer::new(DATA, &options).unwrap().needs_now();
    assert!(needs_now(with_filter("a:b OR NOT t>-P1D")));
    assert!(needs_now(with_format("table(a:format='value(t.duration())')")));
    assert!(needs_now(with_format("value(format('{0}',a.filter(t>-P1D)))")));
    assert!(!needs_now(with_filter("name:orders")));
    assert!(!needs_now(Options::default()));
}

#[test]
fn the_caller_learns_what_the_filter_did() {
    let options = Options { filter: Some("name=a OR nmae=b".to_owned()), ..Options::default() };
    let (out, printed) = print_on(Screen::default(), "yaml", &options, json!([{"name": "b"}, {"name": "c"}])).unwrap();
    assert_eq!((out.len(), printed.hidden_by_filter, printed.wants_empty_notice), (0, 2, true));
    assert_eq!(printed.warnings, ["The following filter keys were not present in any resource : nmae"]);
    assert!(!print_on(Screen::default(), "yaml", &with_format("json"), json!([])).unwrap().1.wants_empty_notice);
}

#[test]
fn uris_come_from_the_flag_or_the_transform() {
    let flag = Options { uri_prefix: Some("https://x/"), ..Options::default() };
    assert_eq!(piped("yaml", &flag, json!([{"name": "a"}, "b"])).unwrap(), "https://x/a\nhttps://x/b\n");
    let transform = Options { uri_transform_prefix: Some("https://x/"), ..with_format("value(id.uri())") };
    assert_eq!(piped("yaml", &transform, json!([{"name": "a"}])).unwrap(), "https://x/a\n");
}

#[test]
fn if_asks_about_the_commands_flags() {
    let options = Options { flags_set: vec!["auto_ack"], ..Options::default() };
    assert_eq!(piped("value(a.if(NOT auto_ack),b.if(auto_ack))", &options, json!({"a": 1, "b": 2})).unwrap(), "2\n");
    let labelled = Options { format: Some("value(A.if(NOT auto_ack),b)".into()), ..options.clone() };
    assert_eq!(piped("table(a.len():label=A)", &labelled, json!({"a": "x", "b": 2})).unwrap(), "2\n");
    assert_eq!(piped("multi(m:format='value(a.if(auto_ack))')", &options, json!({"m": {"a": 1}})).unwrap(), "1\n");
}

#[test]
fn what_padding_or_repeated_names_would_make_huge_is_not_drawn() {
    let tall = json!({"a": "\n".repeat(20_000), "b": "b"});
    let repeated = json!({"k".repeat(20_000): vec![0; 10_000]});
    let paged = Options { page_size: Some(1), ..with_format("table(a)") };
    let wide_and_tall = json!({"a": "y".repeat(2000) + &"\nx".repeat(2000)});
    for (options, value) in [
        (with_format("table[pad=10000](a,b)"), tall),
        (with_format("flattened"), repeated),
        (paged, json!(vec![wide_and_tall; 40])),
    ] {
        let (out, printed) = print_on(Screen::default(), "yaml", &options, value).unwrap();
        assert!(out.is_empty() && printed.is_too_large, "{:?}", options.format);
    }
}

#[test]
fn exported_names_stay_text_in_a_shell() {
    let out = piped("yaml", &with_format("config[export]"), json!({"$(id)": "it's"})).unwrap();
    assert_eq!(out, "export __id_='it'\"'\"'s'\n");
    assert_eq!(piped("yaml", &with_format("config[unset]"), json!({"a[$(id)]": 1})).unwrap(), "unset a___id__\n");
}

#[test]
fn the_patterns_of_one_expression_share_their_memory() {
    let parses = |term: &str, count| Printer::new("yaml", &with_filter(&vec![term; count].join(" OR "))).map(drop);
    assert!(parses(r"a~'\w{20}'", 1).is_ok());
    assert!(parses("a~^order-[0-9]+$", 1000).is_ok());
    for large in [r"a~'\w{20}'", r"a.regex('\w{20}')=b"] {
        assert!(parses(large, 1000).unwrap_err().to_string().contains("exceeds size limit"));
    }
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    for (format, named) in [
        ("diff(a,b)", "[diff]"),
        ("table[boxx](a)", "attribute boxx"),
        ("table[pad=x](a)", "[pad]"),
        ("value(a.fatal())", "function fatal"),
        ("value(a.decode(utf-16))", "not utf-16"),
        ("value(a.date(tz=Mars))", "zone Mars"),
        ("value(a.sub('(?!a)',b))", "look-around"),
        ("value(format('{0'))", "malformed template"),
        ("table(a:format=nope)", "[nope]"),
        (&format!("value(a{})", ".len()".repeat(33)), "more than 32 transforms"),
        (&format!("value(a{0}:alias=b,b{0})", ".len()".repeat(20)), "more than 32 transforms"),
        (&format!("value(a{0}:alias=b,b{0})", ".x".repeat(20)), "more than 32 parts"),
    ] {
        let error = Printer::new("yaml", &with_format(format)).err().expect(format).to_string();
        assert!(error.contains(named), "{format}: {error}");
    }
}

#[test]
fn an_argument_that_is_no_number_is_forgiven_where_gcloud_forgives_it() {
    let value = json!({"time": "2030-01-08T00:00:00Z", "count": 120, "ttl": "604800s", "name": "subs"});
    for (key, expected) in [
        ("time.date('%F',Z)", "2030-01-08"),
        ("count.date('%F',Z,none)", "none"),
        ("ttl.duration(unit=x)", "PT168H"),
        ("count.duration(unit=x,undefined=none)", "none"),
        ("ttl.duration(parts=x,undefined=none)", "none"),
        ("ttl.duration(precision=1.5,undefined=none)", "none"),
        ("count.duration(parts=-1)", "PT2M"),
        ("name.sub(s,S,x)", "subs"),
        ("name.sub(s,S,-1)", "subs"),
        ("name.sub(s,S,1)", "Subs"),
    ] {
        let printed = piped("yaml", &with_format(&format!("value({key})")), value.clone()).unwrap();
        assert_eq!(printed.trim_end(), expected, "{key}");
    }
}
