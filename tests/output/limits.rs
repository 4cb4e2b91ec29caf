//! No text makes a parser or a printer panic, and what is absurdly large is refused.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use pubsub::model::time::{parse_duration, parse_time};
use pubsub::output::{Options, Printer, Screen, to_yaml};
use serde_json::{Value, json};

use super::{now, piped, print_on, with_filter, with_format};

const SYNTAX: &str =
    "( ) ( ) [ ] [] , . . : = != < >= ~ * - \" ' \\ é 日 \n a b l m 0 -1 99999999999999999999 AND OR NOT";
const FORMATS: &str =
    "table table[box] table[all-box,title=日,width=3] table[pad=0,no-heading] csv json yaml text list config multi";
const KEYS: &str = "a b l m . l[] l[0] l[-9] m.k l.k a[1] nope";
const STYLES: &str =
    ":wrap=1 :align=center :optional :sort=1 :reverse :width=3 :label='' :format=yaml :format='table[box](.)'";
const TRANSFORMS: &str = "basename count date decode duration encode extract filter firstof flatten float format group \
    iso join len list map regex scope segment size slice sort split sub synthesize trailoff yesno";
const ARGUMENTS: &str = "a l 0 1 -1 4 ::-1 9223372036854775807 -9223372036854775808: '' é base64 '%é%9f%-%' '{0:^9,.0}' \
    unit=0 unit=1e-300 (a:b) '.*' '\\9\\'";
const TIMES: &str = "2029 06 1 99 0000 20290601 123045 12:30 : - + / . , T Z P PT Y M D ms Jun Fri pm EST UTC Europe/Paris é 99999999999";

fn word(words: &'static str) -> impl Strategy<Value = &'static str> {
    select(words.split(' ').collect::<Vec<_>>())
}

/// Arbitrary text seldom gets past the first word, so most of it is made of the language's own.
fn soup(words: &'static str) -> impl Strategy<Value = String> {
    let part = prop_oneof![8 => word(words).prop_map(str::to_owned), 2 => Just(" ".to_owned()), 1 => ".{0,3}"];
    prop::collection::vec(part, 0..12).prop_map(|parts| parts.concat())
}

fn column() -> impl Strategy<Value = String> {
    let call = (word(TRANSFORMS), prop::collection::vec(word(ARGUMENTS), 0..3))
        .prop_map(|(name, arguments)| format!(".{name}({})", arguments.join(",")));
    (word(KEYS), prop::collection::vec(call, 0..2), prop::collection::vec(word(STYLES), 0..3))
        .prop_map(|(key, calls, styles)| format!("{key}{}{}", calls.concat(), styles.concat()))
}

fn awkward_text() -> impl Strategy<Value = String> {
    soup("\n \n \r \t \0 \u{85} \u{2028} \u{feff} \u{301} 👨‍👩‍👧 لا 日 - : # ' \" \\ --- 1 0x . e _ yes ~ a")
}

fn any_value() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        6 => awkward_text().prop_map(Value::from),
        1 => any::<i64>().prop_map(Value::from),
        1 => any::<f64>().prop_map(Value::from),
        1 => any::<Option<bool>>().prop_map(Value::from),
    ];
    scalar.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::vec((awkward_text(), inner), 0..3).prop_map(Value::from_iter),
        ]
    })
}

/// Either outcome is fine, as long as a terminal would be safe from it.
fn survives(options: &Options, value: &Value) {
    let resources =
        json!([{"a": value, "b": -1.5, "l": [{"k": value}, 1], "m": {"k": "2030-01-01T00:00:00Z"}}, {}, value]);
    for is_terminal in [false, true] {
        match print_on(Screen { is_terminal, width: Some(10) }, "yaml", options, resources.clone()) {
            Ok((out, _)) => assert!(!is_terminal || !out.contains(&0)),
            Err(error) => assert!(error.to_string().ends_with('.'), "{error}"),
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_a_format_a_filter_or_an_error(name in word(FORMATS), text in soup(SYNTAX)) {
        let keys = Options { sort_by: vec![text.clone()], flatten: vec![text.clone()], ..Options::default() };
        for options in [with_format(&text), with_format(&format!("{name}({text})")), with_filter(&text), keys] {
            survives(&options, &json!("\0"));
        }
    }

    #[test]
    fn any_value_can_be_printed(name in word(FORMATS), columns in prop::collection::vec(column(), 1..3), value in any_value()) {
        survives(&with_format(&format!("{name}({})", columns.join(","))), &value);
    }

    #[test]
    fn any_text_is_a_time_a_duration_or_an_error_that_quotes_it(text in soup(TIMES)) {
        for error in [parse_time(&text, now()).err(), parse_duration(&text).err()].into_iter().flatten() {
            prop_assert!(error.message.contains(&text));
        }
    }

    #[test]
    fn dumped_yaml_reads_back_the_same(value in any_value()) {
        let yaml = to_yaml(&value);
        prop_assert_eq!(serde_saphyr::from_str::<Value>(&yaml).map_err(|error| error.to_string()), Ok(value), "{}", yaml);
    }
}

#[test]
fn absurd_expressions_are_refused() {
    let nested = |open: &str, depth| format!("{}a{}", open.repeat(depth), ")".repeat(depth));
    for (options, limit) in [
        (with_filter(&nested("(", 50_000)), "32 deep"),
        (with_filter(&nested("filter(", 1_000)), "32 deep"),
        (with_format(&format!("value({})", nested("format({},", 1_000))), "32 deep"),
        (with_format(&format!("json({}a)", "a.".repeat(10_000))), "32 parts"),
        (with_format(&format!("value({}a)", "a,".repeat(10_000))), "256 keys"),
        (with_format("table(a:width=4000000000)"), "10000"),
        (with_filter(&"a ".repeat(100_000)), "131072 bytes"),
    ] {
        let error = Printer::new("yaml", &options).err().expect(limit).to_string();
        assert!(error.contains(limit) && error.len() < 400, "{error}");
    }
}

#[test]
fn long_chains_are_not_nesting() {
    let filter = vec!["name=x"; 5_000].join(" OR ") + " OR name=a";
    assert_eq!(piped("yaml", &with_filter(&filter), json!([{"name": "a"}, {"name": "b"}])).unwrap(), "a\n");
}

#[test]
fn a_cell_wider_than_a_table_can_be_is_wrapped_whole() {
    let table = piped("table[box](a)", &Options::default(), json!({"a": "x".repeat(120_000)})).unwrap();
    let counts: Vec<_> = table.lines().map(|line| line.matches('x').count()).filter(|&count| count > 0).collect();
    assert_eq!(counts, [50_000, 50_000, 20_000]);
}

#[test]
fn a_value_that_grows_without_bound_prints_nothing() {
    let doubling = ".format('{0}{0}')".repeat(31);
    let long_key = json!({"a": {"k".repeat(1 << 20): vec![json!({"b": [1]}); 200]}});
    for (options, value) in [
        (with_format(&format!("value(a{doubling})")), json!({"a": "text"})),
        (with_format(&format!("json(a{doubling}.len())")), json!({"a": "text"})),
        (with_filter(&format!("a{doubling}:x")), json!({"a": "text"})),
        (with_format(&format!("value(a{})", ".extract(.,.)".repeat(31))), json!({"a": "x".repeat(1 << 20)})),
        (with_format("config"), long_key.clone()),
        (with_format("config[unset]"), long_key),
    ] {
        let (out, printed) = print_on(Screen::default(), "yaml", &options, value).unwrap();
        assert!(printed.is_too_large && out.is_empty(), "{options:?}");
    }
    let within = with_format(&format!("value(a{}.len())", ".format('{0}{0}')".repeat(23)));
    assert_eq!(piped("yaml", &within, json!({"a": "text"})).unwrap(), format!("{}\n", 32 << 20));
}
