//! Measures and wraps the text of table cells, by gcloud's count of terminal columns.

use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::output::format::Align;

/// A noncharacter, one column wide, that stands in a cell only while comfy-table draws it.
pub const SHIM: char = '\u{fdd0}';

fn char_width(c: char) -> usize {
    match c.width() {
        _ if c.is_ascii() => 1,
        _ if canonical_combining_class(c) != 0 => 0,
        Some(0) => usize::from(is_combining_mark(c)),
        width => width.unwrap_or(1).min(2),
    }
}

/// Never less than comfy-table's measure, so that it has nothing to wrap.
fn line_width(line: &str) -> usize {
    if line.is_ascii() { line.len() } else { line.chars().map(char_width).sum::<usize>().max(line.width()) }
}

/// That of the longest line.
pub fn width(text: &str) -> usize {
    text.split('\n').map(line_width).max().unwrap_or(0)
}

/// About how many lines `text` takes in a column of `width`.
pub fn height(text: &str, width: usize) -> usize {
    text.split('\n').map(|line| line_width(line).div_ceil(width.max(1)).max(1)).sum()
}

/// How many spaces go before `text` to centre it in `width`. An odd space goes where Python puts it.
pub fn centring_margin(text: &str, width: usize) -> usize {
    let spare = width.saturating_sub(line_width(text));
    spare / 2 + (spare & (spare + text.chars().count()) & 1)
}

/// The lines of `text` in a column of `width`.
pub fn wrap(mut text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    loop {
        let Some(end) = line_end(text, width) else {
            lines.push(text);
            return lines;
        };
        lines.push(text[..end].trim_end());
        text = &text[end..];
        if text.is_empty() {
            return lines;
        }
    }
}

/// Where the second line starts: after a line feed, else after the last blanks that fit, else at the edge.
/// `None` if `text` is one line that fits.
fn line_end(text: &str, width: usize) -> Option<usize> {
    let (mut used, mut word_start, mut after_blank) = (0, None, false);
    for (at, c) in text.char_indices() {
        if c == '\n' {
            return Some(at + 1);
        }
        used += char_width(c);
        if after_blank && !c.is_whitespace() {
            word_start = Some(at);
        }
        after_blank = c.is_whitespace();
        if used > width && !after_blank {
            return Some(word_start.unwrap_or(at).max(text.ceil_char_boundary(1)));
        }
    }
    (used > width).then_some(text.len())
}

/// One line of a cell, made such that comfy-table, aligning it left or right, puts it where gcloud does. The two
/// centre differently, and comfy-table counts a joined emoji as one picture.
pub fn adjusted(line: &str, width: usize, align: Align, into: &mut String) {
    if align == Align::Center {
        into.extend(std::iter::repeat_n(' ', centring_margin(line, width)));
    }
    if !line.is_ascii() {
        into.extend(std::iter::repeat_n(SHIM, line_width(line) - line.width()));
    }
    into.push_str(line);
}
