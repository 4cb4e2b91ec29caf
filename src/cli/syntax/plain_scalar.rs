//! What gcloud makes of a value that has no quotes in a flags file. It reads a number by YAML 1.2 and prints it as
//! Python does, so `007` is `7` and `1.10` is `1.1`.

use std::sync::LazyLock;

use regex::RegexSet;

use crate::output::spell_float;

const INTEGER: &str = r"^[-+]?[0-9](_?[0-9])*$";
const FLOAT: &str = r"^[-+]?([0-9][0-9_]*(\.[0-9_]*([eE][-+]?[0-9]+)?|[eE][-+]?[0-9]+)|\.[0-9_]+([eE][-+][0-9]+)?)$";
/// Numbers and times to YAML, which gcloud then fails to read.
const UNREADABLE: [&str; 4] = [
    r"^([-+][0-9_]+|[0-9][0-9_]*|[-+]?(0b[01_]+|0o[0-7_]+|0x[0-9a-fA-F_]+))$",
    r"^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$",
    r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
    r"^[0-9]{4}(-[0-9]{1,2}){2}([Tt]|[ \t]+)[0-9]{1,2}(:[0-9]{2}){2}(\.[0-9]*)?([ \t]*(Z|[-+][0-9]{1,2}(:[0-9]{2})?))?$",
];

pub enum Plain {
    Text,
    /// As gcloud passes it on.
    Number(String),
    Unreadable,
}

pub fn read(typed: &str) -> Plain {
    static FORMS: LazyLock<RegexSet> =
        LazyLock::new(|| RegexSet::new([INTEGER, FLOAT].iter().chain(&UNREADABLE)).expect("the patterns are valid"));
    // Most values are words, and those need not wait for the patterns to compile.
    if !typed.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) {
        return Plain::Text;
    }
    match FORMS.matches(typed).iter().next() {
        None => Plain::Text,
        Some(0) => Plain::Number(integer(typed)),
        Some(1) => float(typed).map_or(Plain::Unreadable, Plain::Number),
        Some(_) => Plain::Unreadable,
    }
}

/// It may have any number of digits.
fn integer(typed: &str) -> String {
    match typed.replace('_', "").trim_start_matches(['+', '-', '0']) {
        "" => "0".to_owned(),
        digits if typed.starts_with('-') => format!("-{digits}"),
        digits => digits.to_owned(),
    }
}

/// Python takes an underscore only between two digits.
fn float(typed: &str) -> Option<String> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_grouping = |(at, _)| typed[..at].ends_with(is_digit) && typed[at + 1..].starts_with(is_digit);
    typed.match_indices('_').all(is_grouping).then(|| typed.replace('_', "").parse().ok().map(spell_float))?
}
