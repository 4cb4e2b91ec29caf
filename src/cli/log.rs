//! Shows what the library logs, on standard error and in the form of the command's own warnings.

use std::fmt::Debug;
use std::sync::OnceLock;
use std::sync::mpsc::{self, SyncSender};

use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use super::ui::Ui;

/// While standard error is not drained, further lines are dropped.
const QUEUED_LINES: usize = 4096;

/// Once it is set, lines go through it.
static QUEUE: OnceLock<SyncSender<(Ui, Level, String)>> = OnceLock::new();

struct ToStandardError(Ui);

pub fn start(ui: Ui) {
    _ = tracing::subscriber::set_global_default(tracing_subscriber::registry().with(ToStandardError(ui)));
}

/// From now on a thread of its own writes the lines, so that a standard error which nobody drains holds up no request.
pub fn never_block() {
    QUEUE.get_or_init(|| {
        let (queue, lines) = mpsc::sync_channel(QUEUED_LINES);
        _ = std::thread::Builder::new().name("log".to_owned()).spawn(|| lines.into_iter().for_each(show));
        queue
    });
}

fn show((ui, level, line): (Ui, Level, String)) {
    match level {
        Level::ERROR => ui.error(line),
        Level::WARN => ui.warning(line),
        _ => ui.info(line),
    }
}

impl<S: Subscriber> Layer<S> for ToStandardError {
    fn enabled(&self, metadata: &Metadata, _: Context<S>) -> bool {
        metadata.target().starts_with("pubsub")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(if self.0.is_verbose() { LevelFilter::INFO } else { LevelFilter::WARN })
    }

    fn on_event(&self, event: &Event, _: Context<S>) {
        event.record(&mut |_: &Field, message: &dyn Debug| {
            let line = (self.0, *event.metadata().level(), format!("{message:?}"));
            match QUEUE.get() {
                Some(queue) => _ = queue.try_send(line),
                None => show(line),
            }
        });
    }
}
