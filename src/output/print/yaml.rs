//! A YAML writer that makes the choices of gcloud's: sorted keys, lists level with their key, the same quotes, and
//! long text folded at the first space past column 80.

use winnow::ascii::{digit0, space0, space1};
use winnow::combinator::{alt, opt, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use crate::output::datum::Datum;
use crate::output::format::Format;
use crate::output::number;

const FOLD_COLUMN: usize = 80;
/// A longer key is written as `? key`.
const MAX_SIMPLE_KEY: usize = 122;
const LINE_BREAKS: [char; 4] = ['\n', '\u{85}', '\u{2028}', '\u{2029}'];

/// One document, which starts with `---` if it `is_listed` among others.
pub fn as_gcloud(value: &Datum, format: &Format, is_listed: bool) -> String {
    let version = format.text("version");
    let null = format.text("null").filter(|&null| null != "null");
    let mut writer = Writer { null, for_yaml_1_1: version == Some("1.1"), ..Writer::default() };
    if let Some(version) = version {
        writer.out = format!("%YAML {version}\n");
    }
    if is_listed || version.is_some() {
        writer.out.push_str("---");
    }
    writer.document(value)
}

/// As [`as_gcloud`], with none of a format's attributes.
pub fn plain(value: &Datum) -> String {
    Writer::default().document(value)
}

/// A document that any YAML reader turns back into `value`, which gcloud's own is not if text has control characters.
pub fn lossless(value: &Datum) -> String {
    Writer { for_yaml_1_1: true, lossless: true, ..Writer::default() }.document(value)
}

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Plain,
    Single,
    Double,
    Literal,
}

#[derive(Default)]
struct Writer<'a> {
    out: String,
    /// The text to write in place of null.
    null: Option<&'a str>,
    /// Also quote what only the older version would misread, such as `yes`.
    for_yaml_1_1: bool,
    lossless: bool,
    /// The last scalar kept its trailing blank lines, so the document's end must be marked.
    open_ended: bool,
}

impl Writer<'_> {
    fn document(mut self, value: &Datum) -> String {
        let is_literal = value.as_str().is_some_and(|text| self.quoting(&text) == Quoting::Literal);
        if is_block(value) {
            self.new_line(0);
        } else if !is_literal && !matches!(value, Datum::Map(_) | Datum::List(_)) {
            self.out.push_str("\n  ");
        } else if !self.out.is_empty() {
            self.out.push(' ');
        }
        self.node(value, if is_block(value) { 0 } else { 2 });
        self.new_line(0);
        if self.open_ended && !self.lossless {
            self.out.push_str("...\n");
        }
        self.out
    }

    fn new_line(&mut self, indent: usize) {
        if !self.out.is_empty() && !self.out.ends_with(LINE_BREAKS) {
            self.out.push('\n');
        }
        self.out.extend(std::iter::repeat_n(' ', indent));
    }

    fn column(&self) -> usize {
        self.out.chars().rev().take_while(|c| !LINE_BREAKS.contains(c)).count()
    }

    /// Writes from where the line has got to. Any further lines start at `indent`.
    fn node(&mut self, value: &Datum, indent: usize) {
        self.open_ended = false;
        match value {
            Datum::Map(entries) if is_block(value) => {
                for (index, (key, value)) in entries.iter().enumerate() {
                    if index > 0 {
                        self.new_line(indent);
                    }
                    self.entry(key, value, indent);
                }
            }
            Datum::List(items) if is_block(value) => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        self.new_line(indent);
                    }
                    self.out.push_str("- ");
                    self.node(item, indent + 2);
                }
            }
            Datum::Null => match self.null {
                Some(text) => self.scalar(text, self.quoting(text), Some(indent)),
                None => self.out.push_str("null"),
            },
            Datum::Bool(truth) => self.out.push_str(if *truth { "true" } else { "false" }),
            Datum::Float(float) if !self.lossless => self.out.push_str(&number::short(*float, 6)),
            Datum::Text(_) | Datum::Bytes(_) => {
                let text = value.text();
                self.scalar(&text, self.quoting(&text), Some(indent));
            }
            _ => self.out.push_str(&value.literal()),
        }
    }

    fn entry(&mut self, key: &str, value: &Datum, indent: usize) {
        let quoting = Some(self.quoting(key)).filter(|&quoting| quoting != Quoting::Literal).unwrap_or(Quoting::Double);
        if key.is_empty() || key.chars().count() > MAX_SIMPLE_KEY || key.contains(LINE_BREAKS) {
            self.out.push_str("? ");
            self.scalar(key, quoting, Some(indent + 2));
            self.new_line(indent);
            self.out.push_str(": ");
            return self.node(value, indent + 2);
        }
        self.scalar(key, quoting, None);
        self.out.push(':');
        let indent = if is_block(value) && matches!(value, Datum::List(_)) { indent } else { indent + 2 };
        if is_block(value) {
            self.new_line(indent);
        } else {
            self.out.push(' ');
        }
        self.node(value, indent);
    }

    fn quoting(&self, text: &str) -> Quoting {
        let is_printable = text.chars().all(is_printable);
        let has_breaks = text.contains(LINE_BREAKS);
        if text.contains('\n') {
            let reads_back = || {
                is_printable
                    && !text.contains(&LINE_BREAKS[1..])
                    && !text.starts_with([' ', '\n'])
                    && !text.ends_with("\n\n")
            };
            return if !self.lossless || reads_back() { Quoting::Literal } else { Quoting::Double };
        }
        let pads_a_break = || text.split(LINE_BREAKS).any(|line| line.starts_with(' ') || line.ends_with(' '));
        if is_printable && !has_breaks && !has_syntax(text) && !self.reads_as_other_type(text) {
            Quoting::Plain
        } else if !is_printable || text.contains('\'') || has_breaks && (self.lossless || pads_a_break()) {
            Quoting::Double
        } else {
            Quoting::Single
        }
    }

    fn reads_as_other_type(&self, text: &str) -> bool {
        let is_one_of = |words: &str| text.len() <= 5 && words.split(' ').any(|word| word == text);
        let is_numeric = text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
        let lenient_readers_would = || {
            text.parse::<f64>().is_ok()
                || is_numeric && !text.contains(|c| matches!(c, 'g'..='w' | 'G'..='W'))
                || ["true", "false", "null", "yes", "no", "on", "off"]
                    .iter()
                    .any(|word| text.eq_ignore_ascii_case(word))
        };
        is_one_of("~ = << null Null NULL true True TRUE false False FALSE")
            || is_numeric && (number.parse(text).is_ok() || timestamp.parse(text).is_ok())
            || self.for_yaml_1_1 && is_one_of("y Y yes Yes YES n N no No NO on On ON off Off OFF")
            || self.for_yaml_1_1 && sexagesimal.parse(text).is_ok()
            || self.lossless && lenient_readers_would()
    }

    /// A key has no `indent`, and is never folded.
    fn scalar(&mut self, text: &str, quoting: Quoting, indent: Option<usize>) {
        let fold_to = indent.filter(|_| !self.lossless);
        match quoting {
            Quoting::Plain => self.folded(text, fold_to),
            Quoting::Single => {
                self.out.push('\'');
                self.folded(text, fold_to);
                self.out.push('\'');
            }
            Quoting::Double => self.double_quoted(text, fold_to),
            Quoting::Literal => self.literal(text, indent.unwrap_or(0)),
        }
    }

    /// A lone space past the fold column becomes a line break.
    fn folded(&mut self, text: &str, indent: Option<usize>) {
        let Some(indent) = indent.filter(|_| text.contains(' ') || !text.is_ascii()) else {
            return self.out.push_str(text);
        };
        let mut column = self.column();
        let mut previous = None;
        let mut chars = text.chars().peekable();
        while let Some(c) = chars.next() {
            let next = chars.peek().copied();
            let is_word = |neighbour: Option<char>| neighbour.is_some_and(|c| c != ' ');
            let folds = c == ' ' && column > FOLD_COLUMN && is_word(previous) && is_word(next);
            if !folds {
                self.out.push(c);
                column += 1;
            }
            if folds || LINE_BREAKS.contains(&c) && !next.is_some_and(|next| LINE_BREAKS.contains(&next)) {
                self.new_line(indent);
                column = indent;
            }
            previous = Some(c);
        }
    }

    /// Past the fold column, a backslash ends the line before a space, after an escape, or one character after that.
    fn double_quoted(&mut self, text: &str, indent: Option<usize>) {
        self.out.push('"');
        let (mut column, length) = (self.column(), text.chars().count());
        let mut after_escape = false;
        let mut chars = text.chars().enumerate().peekable();
        while let Some((at, c)) = chars.next() {
            let fold_to = indent.filter(|_| at > 0 && at + 1 < length);
            if let Some(escape) = escape(c) {
                self.out.push_str(&escape);
                column += escape.len();
                if let Some(indent) = fold_to.filter(|_| column > FOLD_COLUMN + 1) {
                    column = self.fold_in_quotes(indent, chars.peek().map(|&(_, next)| next));
                }
                after_escape = true;
                continue;
            }
            if let Some(indent) = fold_to.filter(|_| (c == ' ' || after_escape) && column > FOLD_COLUMN) {
                column = self.fold_in_quotes(indent, Some(c));
            }
            self.out.push(c);
            (column, after_escape) = (column + 1, false);
        }
        self.out.push('"');
    }

    /// Returns the new column.
    fn fold_in_quotes(&mut self, indent: usize, next: Option<char>) -> usize {
        self.out.push('\\');
        self.new_line(indent);
        if next == Some(' ') {
            self.out.push('\\');
        }
        self.column()
    }

    fn literal(&mut self, text: &str, indent: usize) {
        self.out.push('|');
        if text.starts_with(' ') || text.starts_with(LINE_BREAKS) {
            self.out.push('2');
        }
        match text.strip_suffix(LINE_BREAKS) {
            None => self.out.push('-'),
            Some(rest) if rest.is_empty() || rest.ends_with(LINE_BREAKS) => {
                self.out.push('+');
                self.open_ended = true;
            }
            Some(_) => {}
        }
        self.out.push('\n');
        for line in text.split_inclusive(LINE_BREAKS) {
            if !line.starts_with(LINE_BREAKS) {
                self.new_line(indent);
            }
            self.out.push_str(line);
        }
    }
}

fn is_block(value: &Datum) -> bool {
    matches!(value, Datum::Map(_) | Datum::List(_)) && value.is_truthy()
}

fn is_printable(c: char) -> bool {
    matches!(c, '\n' | ' '..='~' | '\u{85}' | '\u{a0}'..='\u{fffd}' | '\u{10000}'..) && c != '\u{feff}'
}

/// Whether `text`, written bare, would be taken for YAML's own punctuation or lose a blank.
fn has_syntax(text: &str) -> bool {
    matches!(text, "" | "-" | "?")
        || text.starts_with(|c| " #,[]{}&*!|>'\"%@`".contains(c))
        || ["---", "...", "- ", "? "].iter().any(|start| text.starts_with(start))
        || text.ends_with([' ', ':'])
        || text.contains(' ') && (text.contains(": ") || text.contains(" #"))
}

/// How `c` is written between double quotes, unless it stands for itself.
fn escape(c: char) -> Option<String> {
    const NAMED: &str = "\0\x07\x08\t\n\x0b\x0c\r\x1b\"\\\u{85}\u{2028}\u{2029}";
    if let Some((_, letter)) = NAMED.chars().zip("0abtnvfre\"\\NLP".chars()).find(|&(named, _)| named == c) {
        return Some(format!("\\{letter}"));
    }
    match u32::from(c) {
        code @ 0x10000.. => Some(format!("\\U{code:08X}")),
        _ if is_printable(c) => None,
        code @ ..=0xff => Some(format!("\\x{code:02X}")),
        code => Some(format!("\\u{code:04X}")),
    }
}

type Recognized = Result<(), EmptyError>;

fn number(input: &mut &str) -> Recognized {
    let digits = |least: usize, radix| take_while(least.., move |c: char| c == '_' || c.is_digit(radix));
    let sign = || one_of(['+', '-']);
    let exponent = || (one_of(['e', 'E']), opt(sign()), take_while(1.., '0'..='9'));
    let magnitude = alt((
        alt((("0b", digits(1, 2)), ("0o", digits(1, 8)), ("0x", digits(1, 16)))).void(),
        (digits(1, 10), opt(('.', digits(0, 10))), opt(exponent())).void(),
        ('.', digits(1, 10), opt((one_of(['e', 'E']), sign(), take_while(1.., '0'..='9')))).void(),
        alt((".inf", ".Inf", ".INF")).void(),
    ));
    alt((alt((".nan", ".NaN", ".NAN")).void(), (opt(sign()), magnitude).void())).parse_next(input)
}

/// `12:30`, a number in base 60 to YAML 1.1.
fn sexagesimal(input: &mut &str) -> Recognized {
    let places = repeat::<_, _, (), _, _>(1.., (':', take_while(1..=2, '0'..='9')));
    (opt(one_of(['+', '-'])), one_of('1'..='9'), digit0, places, opt(('.', digit0))).void().parse_next(input)
}

fn timestamp(input: &mut &str) -> Recognized {
    let digits = |least: usize, most: usize| take_while(least..=most, '0'..='9');
    let date = |least| (digits(4, 4), '-', digits(least, 2), '-', digits(least, 2));
    let clock = (digits(1, 2), ':', digits(2, 2), ':', digits(2, 2), opt(('.', digit0)));
    let offset = (one_of(['+', '-']), digits(1, 2), opt((':', digits(2, 2))));
    let zone = opt((space0, alt(('Z'.void(), offset.void()))));
    alt(((date(1), alt(("T", "t", space1)), clock, zone).void(), date(2).void())).parse_next(input)
}
