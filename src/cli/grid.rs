//! Plain aligned columns, for the views that are ours and not gcloud's.

use comfy_table::{CellAlignment, Table, presets};
use unicode_width::UnicodeWidthStr;

pub struct Column {
    cells: Vec<String>,
    alignment: CellAlignment,
}

impl Column {
    /// `cells` are single lines that are safe to print, the heading's first.
    pub fn left(cells: impl IntoIterator<Item = String>) -> Self {
        Self { cells: cells.into_iter().collect(), alignment: CellAlignment::Left }
    }

    pub fn right(cells: impl IntoIterator<Item = String>) -> Self {
        Self { alignment: CellAlignment::Right, ..Self::left(cells) }
    }
}

const GAP: u16 = 2;

pub fn width<'a>(columns: impl IntoIterator<Item = &'a Column>) -> usize {
    let widest = |column: &Column| column.cells.iter().map(|cell| cell.width()).max().unwrap_or(0).max(1);
    columns.into_iter().map(|column| widest(column) + usize::from(GAP)).sum::<usize>().saturating_sub(GAP.into())
}

/// A line for each row.
pub fn draw(columns: &[Column]) -> Vec<String> {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    for row in 0..columns.first().map_or(0, |column| column.cells.len()) {
        table.add_row(columns.iter().map(|column| &column.cells[row]));
    }
    for (drawn, column) in table.column_iter_mut().zip(columns) {
        drawn.set_padding((0, GAP)).set_cell_alignment(column.alignment);
    }
    table.lines().map(|line| line.trim_end().to_owned()).collect()
}

/// Breaks between items, so that lines stay within `width` where they can.
pub fn wrap<S: AsRef<str>>(items: impl IntoIterator<Item = S>, separator: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        let item = item.as_ref();
        match lines.last_mut() {
            Some(line) if line.width() + separator.len() + item.width() <= width => line.extend([separator, item]),
            _ => lines.push(item.to_owned()),
        }
    }
    lines
}
