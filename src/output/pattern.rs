//! Regular expressions written for Python, run in linear time. Look-around and back-references are refused.

use regex::{Regex, RegexBuilder};

use super::error::{Error, Result};

/// How large one pattern may be when it is compiled, and all those of one format or filter.
const MAX_BYTES: usize = 10 << 20;
const MAX_TOTAL_BYTES: usize = 40 << 20;

/// The memory that each pattern of one format or filter may take.
#[derive(Debug, Clone, Copy)]
pub struct Share(usize);

impl Share {
    /// It counts every place where a pattern could begin.
    pub fn in_expression(text: &str) -> Self {
        let patterns: usize = ["~", "regex", "sub"].iter().map(|start| text.matches(start).count()).sum();
        Self(MAX_BYTES.min(MAX_TOTAL_BYTES / patterns.max(1)))
    }
}

/// `flags` are inline flags such as `ms`, or empty.
pub fn compile(pattern: &str, flags: &str, Share(bytes): Share) -> Result<Regex> {
    let mut translated = if flags.is_empty() { String::new() } else { format!("(?{flags})") };
    let mut chars = pattern.chars();
    // Where the open character class has its first member.
    let mut class_start = None;
    while let Some(c) = chars.next() {
        match (c, class_start) {
            ('\\', _) => match chars.next() {
                Some('Z') => translated.push_str("\\z"),
                Some(literal) if matches!(literal, '<' | '>') || !literal.is_ascii() => translated.push(literal),
                escaped => translated.extend(std::iter::once('\\').chain(escaped)),
            },
            ('[', None) => {
                translated.push(c);
                class_start = Some(translated.len() + usize::from(chars.as_str().starts_with('^')));
            }
            (']', Some(start)) if translated.len() > start => {
                translated.push(c);
                class_start = None;
            }
            ('[' | '&' | '~', Some(_)) => translated.extend(['\\', c]),
            ('{', None) => match repetition(chars.as_str()) {
                Some("") => translated.push_str("{0"),
                Some(_) => translated.push(c),
                None => translated.push_str("\\{"),
            },
            _ => translated.push(c),
        }
    }
    RegexBuilder::new(&translated).size_limit(bytes).dfa_size_limit(bytes / 5).build().map_err(|error| {
        let report = error.to_string();
        let cause = report.lines().last().unwrap_or_default().trim_start_matches("error: ").trim_end_matches('.');
        Error(format!("Invalid regular expression [{pattern}]: {cause}."))
    })
}

/// The lower bound, if `after_brace` goes on as a counted repetition. To Python any other brace is itself.
fn repetition(after_brace: &str) -> Option<&str> {
    let (bounds, rest) = after_brace.split_at(after_brace.find(|c: char| !c.is_ascii_digit() && c != ',')?);
    bounds.split(',').next().filter(|_| rest.starts_with('}') && !bounds.is_empty())
}

/// The replacement text of `sub()`, with `\1` and `\g<name>`, in the form that [`regex::Captures::expand`] takes.
pub fn replacement(mut text: &str) -> String {
    let mut template = String::new();
    while let Some((literal, escape)) = text.split_once('\\') {
        template.push_str(&literal.replace('$', "$$"));
        let digits = escape.bytes().take(2).take_while(u8::is_ascii_digit).count();
        let named = escape.strip_prefix("g<").and_then(|rest| rest.split_once('>'));
        if let Some((group, rest)) = named.or((digits > 0).then(|| escape.split_at(digits))) {
            template.push_str(&format!("${{{group}}}"));
            text = rest;
        } else {
            let known = [('n', '\n'), ('t', '\t'), ('r', '\r'), ('\\', '\\')]
                .into_iter()
                .find_map(|(letter, meaning)| Some((meaning, escape.strip_prefix(letter)?)));
            let (meaning, rest) = known.unwrap_or(('\\', escape));
            template.push(meaning);
            text = rest;
        }
    }
    template + &text.replace('$', "$$")
}
