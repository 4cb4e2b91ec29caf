//! Messages as lines of a file or a pipe, both ways: their data alone, or everything about them as JSON.

mod reader;

use std::io::{self, Write};

use anyhow::Result;
use bytes::Bytes;

use super::ui::Ui;
use crate::api::MAX_PUBLISH_BYTES;
use crate::model::json::line as json;
use crate::model::pb;
use crate::output::escape_controls;
pub use reader::{Line, Reader};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Data,
    Json,
}

impl Format {
    pub fn json_if(jsonl: bool) -> Self {
        if jsonl { Self::Json } else { Self::Data }
    }

    /// No line that is longer can be published. In the JSON that we write, data at most doubles.
    pub fn max_line_bytes(self) -> usize {
        match self {
            Self::Data => MAX_PUBLISH_BYTES,
            Self::Json => 2 * MAX_PUBLISH_BYTES + 1_000_000,
        }
    }

    pub fn is_blank(self, line: &[u8]) -> bool {
        line.is_empty() || (self == Self::Json && line.trim_ascii_start().is_empty())
    }

    /// The message on a line, with the attributes and ordering key of `common` where it has none of its own.
    pub fn parse(self, line: &Bytes, common: &pb::PubsubMessage) -> crate::model::Result<pb::PubsubMessage> {
        match self {
            Self::Data => Ok(pb::PubsubMessage { data: line.clone(), ..common.clone() }),
            Self::Json => json::parse(line, common),
        }
    }

    /// Prints a line for each message. A terminal gets control characters escaped; anything else gets the bytes.
    pub fn print(self, ui: Ui, messages: &[pb::ReceivedMessage]) -> Result<()> {
        let is_terminal = ui.screen().is_terminal;
        let mut line = Vec::new();
        ui.write(|out| {
            for received in messages {
                line.clear();
                self.write(&mut line, received)?;
                if is_terminal {
                    line = escape_controls(&String::from_utf8_lossy(&line)).as_bytes().to_vec();
                }
                line.push(b'\n');
                out.write_all(&line)?;
            }
            Ok(())
        })
    }

    fn write(self, out: &mut Vec<u8>, received: &pb::ReceivedMessage) -> io::Result<()> {
        match (self, &received.message) {
            (_, None) => Ok(()),
            (Self::Data, Some(message)) => out.write_all(&message.data),
            (Self::Json, Some(message)) => json::write(out, message, received.delivery_attempt),
        }
    }
}
