use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::model::Code;

const MESSAGE: [(&str, &str); 6] = [
    ("region", "eu-west"),
    ("empty", ""),
    ("iana.org/tag", "a\"b\\c\n\t"),
    ("größe", "é😀"),
    ("a-1_", "x"),
    ("OR", "y"),
];

fn passes(text: &str) -> bool {
    let filter = Filter::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    filter.matches(&|key| MESSAGE.iter().find(|(name, _)| *name == key).map(|(_, value)| value.as_bytes()))
}

fn refusal(text: &str) -> String {
    let error = Filter::parse(text).expect_err(text);
    assert_eq!(error.code, Code::InvalidArgument);
    error.message.strip_prefix("Invalid filter expression: ").expect("the shared opening").to_owned()
}

#[test]
fn matching_is_exact_and_a_missing_attribute_passes_only_not_equal() {
    for (text, expected) in [
        (r#"attributes.region = "eu-west""#, true),
        (r#"attributes.region = "EU-west""#, false),
        (r#"attributes.region != "eu-west""#, false),
        (r#"hasPrefix(attributes.region, "eu")"#, true),
        (r#"hasPrefix(attributes.region, "west")"#, false),
        (r#"attributes.empty = """#, true),
        ("attributes:empty", true),
        ("attributes:Region", false),
        (r#"attributes.missing = """#, false),
        (r#"hasPrefix(attributes.missing, "")"#, false),
        (r#"attributes.missing != """#, true),
    ] {
        assert_eq!(passes(text), expected, "{text}");
    }
}

#[test]
fn negation_binds_tightest_and_parentheses_group() {
    assert!(!passes("NOT attributes:region AND attributes:missing"));
    assert!(passes("NOT (attributes:region AND attributes:missing)"));
    assert!(passes("-attributes:region OR attributes:missing OR attributes:empty"));
    assert!(!passes("-(attributes:missing OR (attributes:region AND -attributes:other))"));
}

#[test]
fn every_spelling_of_keys_strings_and_spaces_is_read() {
    for text in [
        r#"attributes."iana.org/tag"="a\"b\\c\n\t""#,
        r#"attributes.größe = "\u00e9\ud83d\uDE00""#,
        r#"hasPrefix( attributes.region ,"\x65\165" )"#,
        r#"attributes.OR = "y""#,
        " attributes : a-1_\r\n\tAND(attributes:\"region\") ",
    ] {
        assert!(passes(text), "{text}");
    }
}

#[test]
fn a_syntax_error_names_its_token_and_column() {
    for (text, place) in [
        ("attributes:a AND attributes:b OR attributes:c", "line 1, column 31, token 'OR'"),
        (r#"attributes.é == "x""#, "line 1, column 15, token '='"),
        ("attributes:a\n  )", "line 2, column 3, token ')'"),
        (r#"attributes.a = "x"#, "line 1, column 16, token '\"'"),
        (r#"attributes.a = "\ud83d""#, "line 1, column 16, token '\"'"),
        (r#"attributes.a = "x"AND attributes:b"#, "line 1, column 19, token 'AND'"),
        ("NOT NOT attributes:a", "line 1, column 8, token ' '"),
        ("attributes:a OR", "line 1, column 14, token 'OR'"),
        (r#"attributes. a = "x""#, "line 1, column 12, token ' '"),
        ("- attributes:a", "line 1, column 2, token ' '"),
        (r#"hasPrefix (attributes.a, "x")"#, "line 1, column 24, token ','"),
        ("attributes.a =", "line 1, token '<EOF>'"),
    ] {
        assert_eq!(refusal(text), format!("failed to parse (syntax error at {place})."));
    }
    assert_eq!(refusal("NOT (attributes:a"), "failed to parse (missing token at line 1, column 5, token '(').");
}

#[test]
fn a_syntax_error_carries_its_place_as_error_info() {
    let info = Filter::parse("attributes:a)").unwrap_err().info.unwrap();
    assert_eq!(info.reason, "FILTER_EXPRESSION_FAILED_TO_PARSE");
    let metadata: Vec<_> = info.metadata.iter().map(|(key, value)| format!("{key}={value}")).collect();
    assert_eq!(metadata, ["column=13", "line=1", "message=syntax error", "token=)"]);
}

#[test]
fn a_meaningless_filter_is_explained_with_its_span() {
    for (text, why, first, last) in [
        ("attributes:a and attributes:b", "Implicit conjunctions are not permitted.", 1, 29),
        ("attributes.a", "Expected either a function call or an expression with an operator", 1, 12),
        (r#"NOT attributes.a <= "1""#, "Invalid operator", 5, 23),
        (r#"data = "x""#, "Invalid left-hand side operand, should be an attribute lookup", 1, 4),
        ("attributes.a = 'x'", "Invalid right-hand side operand, expected string literal", 16, 18),
        ("attributes.a != -1", "Invalid right-hand side operand, expected string literal", 17, 18),
        (r#"attribute.k = "v""#, "Undefined object 'attribute'. Did you mean attributes?", 1, 9),
        ("x:k", "Undefined object 'x'. Did you mean attributes?", 1, 1),
        (r#"attributes.a.b = "v""#, "Attempted to access member of a string value", 14, 14),
        ("attributes.a:b", "Invalid identifier. Did you mean attributes?", 1, 12),
        (r#"attributes.a ! "x""#, "Implicit conjunctions are not permitted.", 1, 18),
        ("attributes:a.b", "Invalid attribute key", 12, 14),
        ("hasSuffix()", "Undefined function 'hasSuffix'. Did you mean hasPrefix?", 1, 9),
        ("hasPrefix(attributes.a)", "hasPrefix function expects 2 arguments, but was called with 1 arg ", 1, 23),
        ("hasPrefix(a, b, c)", "hasPrefix function expects 2 arguments, but was called with 3 args", 1, 18),
        (r#"hasPrefix("a", "b")"#, "Invalid 1st argument passed to hasPrefix function", 11, 13),
        ("hasPrefix(attributes.a, b)", "Invalid 2nd argument passed to hasPrefix function", 25, 25),
    ] {
        let found = refusal(text);
        assert!(found.starts_with(why), "{found}");
        assert!(found.ends_with(&format!(" (line 1, columns {first} to {last}).")), "{found}");
    }
}

#[test]
fn length_is_limited_in_bytes_and_blanks_are_no_filter() {
    assert!(Filter::parse(&format!("attributes:{}", "k".repeat(245))).is_ok());
    assert_eq!(
        refusal(&format!("attributes:{}", "é".repeat(123))),
        "length 257 exceeds maximum allowed length of 256."
    );
    assert_eq!(refusal(" \t\n"), "contains only whitespace characters.");
    assert!(refusal(&"(".repeat(256)).contains("<EOF>"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_either_a_filter_or_a_refusal(
        text in r#"(attributes|hasPrefix\(| AND | OR |NOT |"a"|\\u|\\x|d83d|[-.:=!<(),"'\\ \n0é]|\PC){1,20}"#
    ) {
        match Filter::parse(&text) {
            Ok(filter) => {
                let negated = Filter::parse(&format!("NOT ({text})")).unwrap();
                prop_assert_ne!(filter.matches(&|_| None), negated.matches(&|_| None));
            }
            Err(error) => prop_assert!(error.message.starts_with("Invalid filter expression: ")),
        }
    }
}
