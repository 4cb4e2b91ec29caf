mod picture;

use crate::cli::prelude::*;
use crate::output::Options;

/// What the headings, the lines across and the legend take of the screen.
const OTHER_LINES: usize = 10;
const MIN_ROWS: usize = 5;
const MAX_ROWS: usize = 100_000;
/// The size of the picture when it goes into a pipe.
const PAGE: (usize, usize) = (160, 30);

/// Draw a topic's messages against its subscriptions and snapshots
///
/// Messages run down the page, oldest first. Each column shows where they stand with one subscription or snapshot, or
/// with the topic's own retention, and lines across mark where each retention ends, where each snapshot was made and
/// where each subscription's last seek landed. Long runs are folded.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the topic
    topic: String,

    /// Show only these subscriptions and snapshots
    #[arg(long, value_name = "ID,...")]
    only: Option<List>,

    /// Fold the messages into this many rows [default: what fits the screen]
    #[arg(long, value_name = "COUNT", value_parser = |text: &str| values::integer(text, MIN_ROWS as u32..=MAX_ROWS as u32))]
    rows: Option<u32>,

    /// Print, as records, only the rows that match, such as 'first.attributes.region=eu'
    #[arg(long, value_name = "EXPRESSION")]
    filter: Option<String>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics timeline orders";

    fn run(self, cx: &Context) -> Result<()> {
        let wants_records = cx.globals.format.is_some() || self.filter.is_some();
        let printer = cx.list_printer("default", Options { filter: self.filter, ..Options::default() })?;
        let topic = cx.name(Kind::Topic, &self.topic)?;
        let (width, height) = cx.ui.screen_size();
        let (width, height) = (width.unwrap_or(PAGE.0), height.unwrap_or(PAGE.1));
        let max_rows = self.rows.map_or(height.saturating_sub(OTHER_LINES).max(MIN_ROWS), |rows| rows as usize);
        let request = local::GetTimelineRequest {
            topic,
            max_rows: max_rows as u32,
            only: self.only.unwrap_or_default().0,
            max_columns: if wants_records { 0 } else { picture::max_columns(width) as u32 },
            max_data_bytes: if wants_records { 0 } else { picture::DATA_BYTES as u32 },
            page_token: String::new(),
        };
        if wants_records {
            let mut stream = printer.stream()?;
            for page in cx.api.pages(request) {
                page?.iter().flat_map(|page| &page.rows).try_for_each(|row| stream.push(record(row)))?;
            }
            return stream.finish();
        }
        let mut pages = cx.api.list(request)?.into_iter();
        let mut timeline = pages.next().unwrap_or_default();
        timeline.rows.extend(pages.flat_map(|page| page.rows));
        cx.ui.line(picture::draw(&timeline, width).join("\n"))
    }
}

/// It has `states` even if the topic has no column.
fn record(row: &local::timeline::Row) -> serde_json::Value {
    let mut record = to_gcloud_value(row);
    if row.states.is_empty() {
        record["states"] = json!({});
    }
    record
}
