//! `table`: sorts the rows and sizes the columns as gcloud does, and has comfy-table draw them.

use std::borrow::Cow;
use std::cmp::Ordering;

use comfy_table::{Cell, CellAlignment, ColumnConstraint, ContentLineStyle, LineStyle, Table, TableStyle, Width};

use super::{Records, Sheet, layout};
use crate::output::datum::Datum;
use crate::output::escape::escape_controls;
use crate::output::format::{Align, Format, Style};

/// Longer lines are wrapped: comfy-table counts in 16 bits, padding included.
const MAX_COLUMN_WIDTH: usize = 50_000;
/// comfy-table spends about this much on a line, however narrow.
const MIN_LINE_COST: usize = 500;
const DEFAULT_SCREEN_WIDTH: usize = 80;
const SUB_FORMAT_INDENT: &str = "    ";

type Row<'a> = Vec<Cow<'a, Datum>>;

pub fn draw(sheet: &mut Sheet, format: &Format, records: &[Datum], page_size: Option<usize>) {
    let pages = records.chunks(page_size.filter(|&size| size > 0).unwrap_or(usize::MAX));
    // gcloud repeats the title on a second page only if that is the last.
    let titled_pages = if pages.len() == 2 { 2 } else { 1 };
    for (number, page) in pages.enumerate() {
        if number > 0 {
            sheet.literal("\n");
        }
        let mut rows: Vec<Row> = page.iter().map(|record| format.row(record, sheet.context)).collect();
        if format.projection.columns().all(|column| column.style.hidden || column.style.format.is_some()) {
            draw_gathered(sheet, format, &rows);
        } else {
            sort(format, &mut rows);
            draw_page(sheet, format, &rows, format.text("title").filter(|_| number < titled_pages));
        }
    }
}

/// The columns that have a format of their own, by their place in a row.
fn sub_formats(format: &Format) -> impl Iterator<Item = (usize, &Format)> {
    format.projection.columns().enumerate().filter_map(|(at, column)| Some((at, column.style.format.as_deref()?)))
}

/// With no ordinary column, each sub-format is drawn once, with the values of all rows.
fn draw_gathered(sheet: &mut Sheet, format: &Format, rows: &[Row]) {
    for (at, sub_format) in sub_formats(format) {
        let values = rows.iter().flat_map(|row| Records::of(row[at].clone().into_owned()).into_vec());
        sheet.draw(sub_format, Records::Many(values.collect()), None);
    }
}

fn sort(format: &Format, rows: &mut [Row]) {
    let styles = format.projection.columns().map(|column| column.style).enumerate();
    let mut keys: Vec<_> = styles.filter(|(_, style)| style.sort.is_some() || style.reverse == Some(true)).collect();
    keys.sort_by_key(|(_, style)| (style.sort.is_none(), style.sort));
    rows.sort_by(|left, right| {
        let mut orders = keys.iter().map(|&(at, style)| {
            let order = left[at].sort_order(&right[at]);
            if style.reverse == Some(true) { order.reverse() } else { order }
        });
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    });
}

struct Column<'a> {
    style: &'a Style,
    cells: Vec<Cow<'a, str>>,
    width: usize,
}

/// The lines and spaces around the cells.
struct Frame {
    /// The corners and joints of the top, middle and bottom rules, if there is a box.
    rules: Option<[LineStyle; 3]>,
    upright: char,
    gap: usize,
}

fn draw_page(sheet: &mut Sheet, format: &Format, rows: &[Row], title: Option<&str>) {
    let has_heading =
        !format.has("no-heading") && format.projection.columns().any(|column| !column.style.heading().is_empty());
    let mut columns = columns(format, rows, has_heading, sheet.context.is_terminal);
    if columns.is_empty() {
        return;
    }
    let frame = Frame::new(format);
    let screen = format.count("width").or(sheet.context.width).unwrap_or(DEFAULT_SCREEN_WIDTH);
    let taken = frame.overhead(columns.len()) + format.count("margin").unwrap_or(0);
    fit(&mut columns, screen.saturating_sub(taken));
    if !sheet.occupy(area(&columns, &frame)) {
        return;
    }
    if let Some(title) = title {
        frame.draw_title(sheet, title, &mut columns);
    }
    let has_sub_formats = sub_formats(format).next().is_some();
    let mut table = frame.table(title.is_some(), format.has("all-box") && !has_sub_formats);
    let heights = frame.fill(&mut table, &columns, has_heading);
    let has_shims = columns.iter().flat_map(|column| &column.cells).all(|cell| !cell.contains(layout::SHIM));
    let lines: Vec<_> = table.lines().map(|line| if has_shims { without_shims(line) } else { line }).collect();
    if has_sub_formats {
        draw_with_sub_formats(sheet, format, rows, &lines, &heights, frame.rules.is_some());
    } else {
        draw_lines(sheet, &lines);
    }
}

/// About how many characters the rows take once they are wrapped and padded.
fn area(columns: &[Column], frame: &Frame) -> usize {
    let height = |row: usize| columns.iter().map(|column| layout::height(&column.cells[row], column.width)).max();
    let lines: usize = (0..columns[0].cells.len()).filter_map(height).sum();
    let width = columns.iter().map(|column| column.width).sum::<usize>() + frame.overhead(columns.len());
    lines.saturating_mul(width.max(MIN_LINE_COST))
}

fn without_shims(line: String) -> String {
    if line.contains(layout::SHIM) { line.replace(layout::SHIM, "") } else { line }
}

fn draw_lines(sheet: &mut Sheet, lines: &[String]) {
    lines.iter().for_each(|line| sheet.line(line.trim_end()));
}

/// Puts each row's sub-formats below it. A box is closed before them and opened again after.
fn draw_with_sub_formats(
    sheet: &mut Sheet,
    format: &Format,
    rows: &[Row],
    lines: &[String],
    heights: &[usize],
    boxed: bool,
) {
    let (lines, bottom) = lines.split_at(lines.len() - usize::from(boxed));
    let (head, mut body) = lines.split_at(lines.len().saturating_sub(heights.iter().sum()));
    for (number, (row, &height)) in rows.iter().zip(heights).enumerate() {
        let own;
        (own, body) = body.split_at(height.min(body.len()));
        draw_lines(sheet, if number == 0 { head } else { &head[..usize::from(boxed)] });
        draw_lines(sheet, own);
        draw_lines(sheet, bottom);
        for (at, sub_format) in sub_formats(format) {
            let mut nested = Sheet { room: sheet.room, ..Sheet::new(sheet.context) };
            nested.draw(sub_format, Records::of(row[at].clone().into_owned()), None);
            sheet.room = nested.room;
            for line in nested.bytes.split_inclusive(|&byte| byte == b'\n') {
                sheet.literal(SUB_FORMAT_INDENT);
                sheet.bytes.extend_from_slice(line);
            }
        }
    }
}

/// The columns to draw, each as wide as its text.
fn columns<'a>(format: &'a Format, rows: &'a [Row], has_heading: bool, is_terminal: bool) -> Vec<Column<'a>> {
    let text = |value: &'a Datum| {
        if is_terminal { escape_controls(&value.cell()).replace('\t', "\\t").into() } else { value.cell() }
    };
    let styles = format.projection.columns().map(|column| column.style).enumerate();
    let columns = styles.filter(|(_, style)| !style.hidden && style.format.is_none()).filter_map(|(at, style)| {
        let cells: Vec<_> = rows.iter().map(|row| text(&row[at])).collect();
        let filled = cells.iter().map(|cell| layout::width(cell)).max().unwrap_or(0);
        let heading = if has_heading { layout::width(style.heading()) } else { 0 };
        let width = filled.max(heading).max(style.width.unwrap_or(0)).min(MAX_COLUMN_WIDTH);
        (filled > 0 || style.optional != Some(true)).then_some(Column { style, cells, width })
    });
    columns.collect()
}

impl Column<'_> {
    /// The least width of a column that may be wrapped.
    fn wraps_to(&self) -> Option<usize> {
        self.style.wrap.filter(|&least| least > 0)
    }

    fn align(&self) -> Align {
        self.style.align.unwrap_or_default()
    }

    /// With its height.
    fn cell(&self, text: &str, align: Align) -> (Cell, usize) {
        let lines = layout::wrap(text, self.width);
        let mut content = String::with_capacity(text.len());
        for (number, line) in lines.iter().enumerate() {
            if number > 0 {
                content.push('\n');
            }
            layout::adjusted(line, self.width, align, &mut content);
        }
        let side = if align == Align::Right { CellAlignment::Right } else { CellAlignment::Left };
        (Cell::new_owned(content).set_alignment(side), lines.len())
    }
}

/// If the columns need more than `room`, those that may be wrapped share what the others leave.
fn fit(columns: &mut [Column], room: usize) {
    if columns.iter().map(|column| column.width).sum::<usize>() <= room {
        return;
    }
    let (flexible, fixed): (Vec<_>, Vec<_>) = columns.iter_mut().partition(|column| column.wraps_to().is_some());
    let share = room.saturating_sub(fixed.iter().map(|column| column.width).sum()) / flexible.len().max(1);
    for column in flexible {
        column.width = share.max(column.width.min(column.wraps_to().unwrap_or(0)));
    }
}

impl Frame {
    fn new(format: &Format) -> Self {
        let (rules, upright) = if format.has("ascii") {
            ([LineStyle::new('+', '-', '+', '+'); 3], '|')
        } else {
            let rule = |left, joint, right| LineStyle::new(left, '─', joint, right);
            ([rule('┌', '┬', '┐'), rule('├', '┼', '┤'), rule('└', '┴', '┘')], '│')
        };
        let rules = (format.has("box") || format.has("all-box")).then_some(rules);
        Self { rules, upright, gap: format.count("pad").unwrap_or(2) }
    }

    /// How much of a line is not the cells' text.
    fn overhead(&self, columns: usize) -> usize {
        if self.rules.is_some() { 3 * columns + 1 } else { self.gap * (columns - 1) }
    }

    /// Widens the columns if the title is longer than they are.
    fn draw_title(&self, sheet: &mut Sheet, title: &str, columns: &mut [Column]) {
        let total = |columns: &[Column]| columns.iter().map(|column| column.width).sum::<usize>();
        let length = layout::width(title);
        if total(columns) < length && columns.iter().all(|column| column.wraps_to().is_none()) {
            let extra = length.div_ceil(columns.len());
            columns.iter_mut().for_each(|column| column.width = (column.width + extra).min(MAX_COLUMN_WIDTH));
        }
        let width = total(columns) + self.overhead(columns.len()) - if self.rules.is_some() { 2 } else { 0 };
        let before = layout::centring_margin(title, width);
        let title = " ".repeat(before) + title;
        let Some([top, ..]) = self.rules else { return sheet.line(title.trim_end()) };
        let rule = top.left.into_iter().chain(top.fill.into_iter().cycle().take(width)).chain(top.right);
        sheet.line(&rule.collect::<String>());
        sheet.line(&format!("{0}{title}{1}{0}", self.upright, " ".repeat(width.saturating_sub(before + length))));
    }

    fn table(&self, under_title: bool, rules_between_rows: bool) -> Table {
        let mut style = TableStyle::new();
        if let Some([top, middle, bottom]) = self.rules {
            let uprights = ContentLineStyle::new(self.upright, self.upright, self.upright);
            let top = if under_title { LineStyle { junction: top.junction, ..middle } } else { top };
            style = style.top_border(top).header_lines(uprights).header_separator(middle).content_lines(uprights);
            style =
                style.row_separator(if rules_between_rows { middle } else { LineStyle::none() }).bottom_border(bottom);
        }
        let mut table = Table::new();
        table.load_style(style);
        table
    }

    /// Returns the number of lines of each row.
    fn fill(&self, table: &mut Table, columns: &[Column], has_heading: bool) -> Vec<usize> {
        if has_heading {
            let align = |column: &Column| if self.rules.is_some() { Align::Center } else { column.align() };
            table.set_header(columns.iter().map(|column| column.cell(column.style.heading(), align(column)).0));
        }
        let add_row = |row: usize| {
            let (cells, heights): (Vec<_>, Vec<_>) =
                columns.iter().map(|column| column.cell(&column.cells[row], column.align())).unzip();
            table.add_row(cells);
            heights.into_iter().max().unwrap_or(1)
        };
        let heights = (0..columns[0].cells.len()).map(add_row).collect();
        let (before, after) = if self.rules.is_some() { (1, 1) } else { (0, self.gap as u16) };
        for (drawn, column) in table.column_iter_mut().zip(columns) {
            // comfy-table gives even an empty column one space, which comes out of its padding.
            drawn.set_padding((before, after.saturating_sub((column.width == 0).into())));
            drawn.set_constraint(ColumnConstraint::Absolute(Width::Fixed(column.width as u16 + before + after)));
        }
        heights
    }
}
