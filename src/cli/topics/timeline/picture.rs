//! Draws a timeline in the fullest style that fits the screen. It needs no colour.

use chrono::{DateTime, Utc};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::cli::grid::{self, Column};
use crate::model::local::Timeline;
use crate::model::local::timeline::{self, Cell, Mark, Row};
use crate::model::time::{describe_duration, from_api_duration};
use crate::model::{Kind, MessageId, Time, count_of, short_id, thousands};
use crate::output::escape_controls;

/// A way in which a cell shows messages.
struct Symbol {
    sign: char,
    word: &'static str,
    meaning: &'static str,
    is_in: fn(&Cell) -> bool,
}

const LEGEND: [Symbol; 7] = [
    Symbol { sign: '●', word: "ready", meaning: "ready", is_in: |cell| cell.ready.is_some() },
    Symbol { sign: '◆', word: "leased", meaning: "leased", is_in: |cell| cell.leased.is_some() },
    Symbol { sign: '◇', word: "waiting", meaning: "waiting", is_in: |cell| cell.waiting.is_some() },
    Symbol {
        sign: '○',
        word: "replayable",
        meaning: "replayable by time",
        is_in: |cell| cell.replayable > cell.snapshot_only,
    },
    Symbol {
        sign: '◌', word: "by snapshot", meaning: "only by snapshot", is_in: |cell| cell.snapshot_only.is_some()
    },
    Symbol { sign: '×', word: "filtered", meaning: "filtered out", is_in: |cell| cell.filtered.is_some() },
    Symbol { sign: '·', word: "gone", meaning: "gone", is_in: |cell| cell.gone.is_some() },
];
const HEADING_LINES: usize = 2;
const DATE_AND_TIME: &str = "%F %T";

#[derive(Clone, Copy)]
struct Style {
    time: &'static str,
    data_width: usize,
    /// A word beside each symbol.
    words: bool,
    /// Columns are headed by a number, and named below the picture.
    numbered: bool,
}

const FULL: Style = Style { time: DATE_AND_TIME, data_width: 32, words: true, numbered: false };
const NARROW: Style = Style { time: "%T", data_width: 16, ..FULL };
const NARROWEST: Style = Style { words: false, numbered: true, ..NARROW };
const STYLES: [Style; 4] = [FULL, Style { data_width: 20, ..FULL }, NARROW, Style { words: false, ..NARROW }];

/// As much of a message as any style shows, and enough to tell that there is more.
pub const DATA_BYTES: usize = char::MAX_LEN_UTF8 * (FULL.data_width + 1);

/// How many columns the narrowest style has room for.
pub fn max_columns(width: usize) -> usize {
    (width.saturating_sub("00:00:00    ".len() + MessageId::DIGITS + NARROWEST.data_width) / "○●  ".width()).max(1)
}

pub fn draw(timeline: &Timeline, width: usize) -> Vec<String> {
    let style = STYLES.into_iter().find(|style| grid::width(&columns(timeline, *style)) <= width).unwrap_or(NARROWEST);
    let columns = columns(timeline, style);
    let rule = |text: String| rule(&text, grid::width(&columns), width);

    let mut lines = grid::draw(&columns);
    for mark in timeline.marks.iter().rev() {
        let row = timeline.rows.len().min(mark.above_row as usize);
        lines.insert(HEADING_LINES + row, rule(describe_mark(timeline, mark, style)));
    }
    lines.push(rule(format!("now, {}", format_time(timeline.read_time, DATE_AND_TIME))));

    lines.extend(grid::wrap(LEGEND.map(|symbol| format!("{} {}", symbol.sign, symbol.meaning)), "  ", width));
    if style.numbered {
        let name = |(index, column): (usize, &timeline::Column)| {
            format!("{}={} ({})", index + 1, short_id(&column.name), column.kind)
        };
        lines.extend(grid::wrap(timeline.columns.iter().enumerate().map(name), "  ", width));
    }
    if timeline.omitted_columns > 0 {
        lines.push(format!("{}: choose with --only.", count_of(timeline.omitted_columns, "more column")));
    }
    lines
}

fn columns(timeline: &Timeline, style: Style) -> Vec<Column> {
    let column = |heading: [&str; HEADING_LINES], cell: &dyn Fn(&Row) -> String| {
        Column::left(heading.map(str::to_owned).into_iter().chain(timeline.rows.iter().map(cell)))
    };
    let published = |row: &Row| format_time(row.first.as_ref().and_then(|first| first.publish_time), style.time);
    let id = |row: &Row| row.first.as_ref().filter(|_| row.count == 1).map(|first| first.message_id.clone());
    let mut columns =
        vec![column(["UTC", "TIME"], &published), column(["", "MESSAGE_ID"], &|row| id(row).unwrap_or_default())];
    columns.push(column(["", "DATA"], &|row| shorten(&data(row, style.data_width), style.data_width)));
    for (index, holder) in timeline.columns.iter().enumerate() {
        let number = (index + 1).to_string();
        let kind = if style.words { holder.kind.as_str() } else { "" };
        let heading = [kind, if style.numbered { &number } else { short_id(&holder.name) }];
        columns.push(column(heading, &|row| cell(row, holder, style)));
    }
    columns
}

fn data(row: &Row, width: usize) -> String {
    match row.first.as_ref().filter(|first| first.publish_time.is_some()) {
        None => format!("⋮ {} not kept", thousands(row.count)),
        Some(_) if row.count > 1 => format!("⋮ {} more", thousands(row.count)),
        Some(message) if message.data.is_empty() => "(no data)".to_owned(),
        Some(message) => {
            let start = &message.data[..message.data.len().min(char::MAX_LEN_UTF8 * (width + 1))];
            escape_controls(&String::from_utf8_lossy(start)).replace('\n', "\\n").replace('\t', "\\t")
        }
    }
}

fn cell(row: &Row, column: &timeline::Column, style: Style) -> String {
    let cell = row.states.get(&column.name).copied().unwrap_or_default();
    let only_keeps = column.kind != Kind::Subscription.noun();
    let shown = Vec::from_iter(LEGEND.iter().filter(|symbol| (symbol.is_in)(&cell)));
    let symbols: String = shown.iter().map(|symbol| symbol.sign).collect();
    let word = match shown[..] {
        _ if !style.words => return symbols,
        [_] if only_keeps => cell.replayable.map_or("", |_| "kept"),
        [symbol] => symbol.word,
        _ => "mixed",
    };
    format!("{symbols} {word}")
}

fn describe_mark(timeline: &Timeline, mark: &Mark, style: Style) -> String {
    let name = |&index: &u32| match timeline.columns.get(index as usize)? {
        _ if style.numbered => Some((index + 1).to_string()),
        column => Some(short_id(&column.name).to_owned()),
    };
    let names = Vec::from_iter(mark.columns.iter().filter_map(name)).join(", ");
    let time = format_time(mark.time, style.time);
    match mark.kind.as_str() {
        Mark::SNAPSHOT => format!("snapshot {names} made at {time}"),
        Mark::SEEK if mark.snapshot.is_empty() => format!("seek of {names} to a time, made at {time}"),
        Mark::SEEK => format!("seek of {names} to snapshot {}, made at {time}", short_id(&mark.snapshot)),
        _ => {
            let retention = describe_duration(mark.retention.map(from_api_duration).unwrap_or_default());
            format!("{retention} ago, retention ends: {names}")
        }
    }
}

/// A line across the picture, with a label that may run on to the edge of the screen.
fn rule(label: &str, picture_width: usize, screen_width: usize) -> String {
    let start = shorten(&format!("── {label} ──"), screen_width);
    let rest = picture_width.min(screen_width).saturating_sub(start.width());
    start + &"─".repeat(rest)
}

fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used < width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

fn format_time(time: Option<prost_types::Timestamp>, format: &str) -> String {
    let time = time.and_then(Time::from_timestamp).map(DateTime::<Utc>::from);
    time.map_or_else(|| "unknown".to_owned(), |time| time.format(format).to_string())
}
