//! Cuts a filter into tokens and resolves the escapes in its strings.

use std::str::Chars;

use super::error::{FilterError, Span};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind<'a> {
    Atom(Atom<'a>),
    Operator(Operator),
    And,
    Or,
    Not,
    Minus,
    Dot,
    Comma,
    Open,
    Close,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Atom<'a> {
    Word(&'a str),
    String(Vec<u8>),
    /// Parses, but is good for nothing.
    SingleQuoted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Has,
    Equal,
    NotEqual,
    /// `<`, `<=`, `>` or `>=`.
    Ordering,
}

#[derive(Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub span: Span,
    pub after_space: bool,
}

const SYMBOLS: [(&str, Kind<'static>); 12] = [
    ("!=", Kind::Operator(Operator::NotEqual)),
    ("<=", Kind::Operator(Operator::Ordering)),
    (">=", Kind::Operator(Operator::Ordering)),
    ("<", Kind::Operator(Operator::Ordering)),
    (">", Kind::Operator(Operator::Ordering)),
    ("=", Kind::Operator(Operator::Equal)),
    (":", Kind::Operator(Operator::Has)),
    ("-", Kind::Minus),
    (".", Kind::Dot),
    (",", Kind::Comma),
    ("(", Kind::Open),
    (")", Kind::Close),
];

pub fn scan(text: &str) -> Result<Vec<Token<'_>>, FilterError> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut end = 0;
    loop {
        let rest = text[end..].trim_ascii_start();
        let Some(first) = rest.chars().next() else { return Ok(tokens) };
        let start = text.len() - rest.len();
        let (kind, length) = token(rest, first, tokens.last().map(|token| &token.kind))
            .ok_or(FilterError::UnexpectedToken(Span { start, end: start + first.len_utf8() }))?;
        tokens.push(Token { kind, span: Span { start, end: start + length }, after_space: start > end });
        end = start + length;
    }
}

/// The token that `rest` starts with, and its length.
fn token<'a>(rest: &'a str, first: char, previous: Option<&Kind>) -> Option<(Kind<'a>, usize)> {
    if first == '"' || first == '\'' {
        let mut chars = rest[1..].chars();
        let content = quoted(&mut chars, first)?;
        let atom = if first == '"' { Atom::String(content) } else { Atom::SingleQuoted };
        return Some((Kind::Atom(atom), rest.len() - chars.as_str().len()));
    }
    if first == '!' && !rest.starts_with("!=") {
        return Some((Kind::Atom(Atom::Word("!")), 1));
    }
    let negates = first == '-' && !matches!(previous, Some(Kind::Dot | Kind::Comma | Kind::Operator(_)));
    if negates || !is_word_character(first) {
        let (symbol, kind) = SYMBOLS.into_iter().find(|(symbol, _)| rest.starts_with(symbol))?;
        return Some((kind, symbol.len()));
    }
    let word = rest.split(|character| !is_word_character(character)).next()?;
    let kind = match word {
        _ if previous == Some(&Kind::Dot) => Kind::Atom(Atom::Word(word)),
        "AND" => Kind::And,
        "OR" => Kind::Or,
        "NOT" => Kind::Not,
        _ => Kind::Atom(Atom::Word(word)),
    };
    Some((kind, word.len()))
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '-'
}

/// Reads through the closing quote. `None` if there is none, or if an escape is malformed.
fn quoted(chars: &mut Chars, quote: char) -> Option<Vec<u8>> {
    let mut content = Vec::new();
    loop {
        match chars.next()? {
            '\\' => escape(chars, &mut content)?,
            closing if closing == quote => return Some(content),
            plain => push_character(&mut content, plain),
        }
    }
}

/// As in C, hex and octal escapes stand for one byte.
fn escape(chars: &mut Chars, content: &mut Vec<u8>) -> Option<()> {
    match chars.next()? {
        'n' => content.push(b'\n'),
        'r' => content.push(b'\r'),
        't' => content.push(b'\t'),
        itself @ ('"' | '\'' | '\\') => push_character(content, itself),
        'x' => content.push(number(chars, 2, 16)? as u8),
        first @ '0'..='3' => content.push((first as u8 - b'0') << 6 | number(chars, 2, 8)? as u8),
        'u' => push_character(content, unicode_escape(chars)?),
        _ => return None,
    }
    Some(())
}

/// Four hex digits, with a second escape if they are the first half of a surrogate pair.
fn unicode_escape(chars: &mut Chars) -> Option<char> {
    let first = number(chars, 4, 16)?;
    char::from_u32(first).or_else(|| {
        *chars = chars.as_str().strip_prefix("\\u")?.chars();
        char::decode_utf16([first as u16, number(chars, 4, 16)? as u16]).next()?.ok()
    })
}

fn number(chars: &mut Chars, digits: usize, radix: u32) -> Option<u32> {
    (0..digits).try_fold(0, |value, _| Some(value * radix + chars.next()?.to_digit(radix)?))
}

fn push_character(content: &mut Vec<u8>, character: char) {
    content.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
}
