//! What can be wrong with a filter, and the service's words for it.

use std::fmt::Display;

use crate::model::Error;

/// A range of bytes of the filter.
#[derive(Debug, Clone, Copy)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }
}

#[derive(Debug)]
pub enum FilterError {
    UnexpectedToken(Span),
    UnexpectedEnd,
    /// The parenthesis that is never closed.
    Unclosed(Span),
    /// Well formed, but of no meaning to Pub/Sub.
    Meaningless(String, Span),
}

impl FilterError {
    pub fn meaningless(why: impl Into<String>, span: Span) -> Self {
        Self::Meaningless(why.into(), span)
    }

    pub fn into_error(self, text: &str) -> Error {
        let at = |span: Span| {
            let (line, column) = position(&text[..span.start]);
            (line, Some(column), &text[span.start..span.end])
        };
        match self {
            Self::UnexpectedToken(span) => unparsable("syntax error", at(span)),
            Self::Unclosed(span) => unparsable("missing token", at(span)),
            Self::UnexpectedEnd => unparsable("syntax error", (position(text).0, None, "<EOF>")),
            Self::Meaningless(why, span) => {
                let (line, first) = position(&text[..span.start]);
                let last = position(&text[..span.end]).1 - 1;
                refusal(format!("{why} (line {line}, columns {first} to {last})."))
            }
        }
    }
}

pub fn refusal(why: impl Display) -> Error {
    Error::invalid(format!("Invalid filter expression: {why}"))
}

fn unparsable(what: &str, (line, column, token): (usize, Option<usize>, &str)) -> Error {
    let place = column.map(|column| format!(", column {column}")).unwrap_or_default();
    let metadata = [("line", line.to_string()), ("token", token.to_owned()), ("message", what.to_owned())]
        .into_iter()
        .chain(column.map(|column| ("column", column.to_string())))
        .map(|(key, value)| (key.to_owned(), value));
    refusal(format!("failed to parse ({what} at line {line}{place}, token '{token}')."))
        .info("FILTER_EXPRESSION_FAILED_TO_PARSE", metadata)
}

/// The line and column, counted in characters from 1, of whatever follows `before`.
fn position(before: &str) -> (usize, usize) {
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}
