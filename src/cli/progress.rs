//! A line of progress on standard error, for work that turns out to be long and only on a terminal.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::ui::Ui;

/// Work that ends sooner shows nothing.
const QUIET_START: Duration = Duration::from_millis(300);

/// Dropping it clears the line.
pub struct Progress {
    shown_from: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(ui: Ui) -> Self {
        Self { shown_from: ui.shows_progress().then(|| Instant::now() + QUIET_START), bar: None }
    }

    /// Shows `label`, and a bar if the work's `total` is known.
    pub fn show(&mut self, done: u64, total: Option<u64>, label: impl FnOnce() -> String) {
        if self.shown_from.is_none_or(|start| Instant::now() < start) {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let template = if total.is_some() { "{msg} [{wide_bar}] {percent}%" } else { "{msg}" };
            let style = ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ");
            ProgressBar::new(total.unwrap_or(u64::MAX)).with_style(style).with_finish(ProgressFinish::AndClear)
        });
        bar.set_position(done);
        bar.set_message(label());
    }
}
