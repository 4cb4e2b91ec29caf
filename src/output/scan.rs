//! The words, quotes and argument lists that formats, filters and keys share.
//!
//! What ends a word depends on where it stands, so there is no token stream: parsers ask for the next word and say
//! what may end it.

use super::error::{Error, Result};
use super::pattern::Share;

/// How deep parentheses, sub-formats and transforms may nest, and how many parts a key may have.
pub const MAX_DEPTH: usize = 32;
/// The longest format, filter or key, in bytes.
const MAX_LENGTH: usize = 128 * 1024;
/// The most that a width, padding or precision may be.
pub const MAX_COUNT: usize = 10_000;
/// How much text an error shows on each side of its place.
const CONTEXT_BYTES: usize = 120;

#[derive(Debug, Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    depth: usize,
    pub pattern_share: Share,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        if text.len() > MAX_LENGTH {
            return Err(Error(format!("An expression may be at most {MAX_LENGTH} bytes long.")));
        }
        Ok(Self { text, rest: text, depth: 0, pattern_share: Share::in_expression(text) })
    }

    /// A scanner for an expression that was quoted inside this one.
    pub fn inner<'b>(&self, text: &'b str) -> Result<Scanner<'b>> {
        Ok(Scanner { text, rest: text, depth: self.deeper()?, pattern_share: self.pattern_share })
    }

    /// Runs `parse` one level down.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth = self.deeper()?;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn deeper(&self) -> Result<usize> {
        let too_deep = || self.error(&format!("Expression nested more than {MAX_DEPTH} deep"));
        Some(self.depth + 1).filter(|&depth| depth <= MAX_DEPTH).ok_or_else(too_deep)
    }

    /// An error in gcloud's shape: `Term expected [a AND *HERE*].`
    pub fn error(&self, what: &str) -> Error {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let before = &before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT_BYTES))..];
        let after = &self.rest[..self.rest.floor_char_boundary(CONTEXT_BYTES)];
        let marked = format!("{} *HERE* {}", before.trim_end(), after.trim_start());
        Error(format!("{what} [{}].", marked.trim()))
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn eat(&mut self, expected: char) -> bool {
        self.eat_any(expected.encode_utf8(&mut [0; 4])).is_some()
    }

    pub fn eat_any(&mut self, expected: &str) -> Option<char> {
        let next = self.peek().filter(|&next| expected.contains(next))?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    pub fn expect(&mut self, expected: char, place: &str) -> Result<()> {
        if self.eat(expected) { Ok(()) } else { Err(self.error(&format!("Expected {expected} in {place}"))) }
    }

    pub fn skip_space(&mut self) {
        self.rest = self.rest.trim_start();
    }

    /// Takes `keyword` if it comes next and stands alone.
    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.skip_space();
        let stands_alone = |rest: &&str| rest.chars().next().is_none_or(|c| c.is_whitespace() || c == '(');
        self.rest.strip_prefix(keyword).filter(stands_alone).map(|rest| self.rest = rest).is_some()
    }

    /// The next word, without its quotes. It ends at a space or one of `ends`. `None` if there is none; `""` is one.
    pub fn word(&mut self, ends: &str) -> Result<Option<String>> {
        self.read_until(|c| c.is_whitespace() || ends.contains(c))
    }

    /// What follows an opening parenthesis, up to its partner. An argument may hold parentheses of its own.
    pub fn arguments(&mut self, separators: &str) -> Result<Vec<String>> {
        let mut arguments = Vec::new();
        let mut required = false;
        loop {
            let mut open = 0_usize;
            let argument = self.read_until(|c| {
                let ends = open == 0 && (c == ')' || separators.contains(c));
                open = (open + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
                ends
            })?;
            let closed = self.eat(')');
            if argument.is_none() && !self.is_done() && !closed || argument.is_none() && required {
                return Err(self.error("Argument expected"));
            }
            arguments.extend(argument);
            if closed {
                return Ok(arguments);
            }
            let separator =
                self.eat_any(separators).ok_or_else(|| self.error("Closing ) expected in argument list"))?;
            required = !separator.is_whitespace();
        }
    }

    /// `ends` is asked about each character that is neither quoted nor escaped.
    fn read_until(&mut self, mut ends: impl FnMut(char) -> bool) -> Result<Option<String>> {
        self.skip_space();
        let mut chars = self.rest.chars();
        let mut rest = self.rest;
        let mut word = String::new();
        let mut quote = None;
        while let Some(c) = chars.next() {
            let is_quote = |c: char| quote.map_or(c == '"' || c == '\'', |open| c == open);
            if c == '\\'
                && let Some(escaped) = chars.next()
            {
                // Other escapes are kept whole, for the sake of regular expressions.
                if escaped != '\\' && !is_quote(escaped) {
                    word.push('\\');
                }
                word.push(escaped);
            } else if is_quote(c) {
                quote = quote.xor(Some(c));
            } else if quote.is_none() && ends(c) {
                break;
            } else {
                word.push(c);
            }
            rest = chars.as_str();
        }
        if let Some(quote) = quote {
            return Err(self.error(&format!("Unterminated [{quote}] quote")));
        }
        let found = rest.len() < self.rest.len();
        self.rest = rest;
        Ok(found.then_some(word))
    }
}

/// A width, padding or precision. `name` is for the error.
pub fn count(name: &str, text: &str) -> Result<usize> {
    let count = text.trim().parse().ok().filter(|&count| count <= MAX_COUNT);
    count.ok_or_else(|| Error(format!("[{name}] must be a whole number up to {MAX_COUNT}; received [{text}].")))
}
