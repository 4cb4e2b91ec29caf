//! Splits a file or a pipe into batches of lines, in flat memory.
//!
//! A thread reads ahead, so that a batch is all that arrived during the last commit: large from a fast writer, and
//! prompt from a slow one. Lines are slices of what it read, and are copied only where they span two reads.

use std::fs::File;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use bytes::{Buf, Bytes};

use super::Format;
use crate::cli::files::refuse_utf_16;
use crate::cli::signals::CHECK_INTERVAL;

const BLOCK_BYTES: usize = 64 << 10;
const BUFFERED_BLOCKS: usize = 32;
const BATCH_BYTES: usize = 1 << 20;
/// What a line counts for in a batch besides its text, which bounds how many short ones there are.
const LINE_COST: usize = 64;
/// How long a batch that has a line waits for more.
const LINGER: Duration = Duration::from_millis(2);

const UTF_8_MARK: &[u8] = "\u{feff}".as_bytes();

/// A line that is not blank, without its end.
pub struct Line {
    pub number: u64,
    pub text: Bytes,
}

pub struct Reader {
    format: Format,
    line_cost: usize,
    blocks: Receiver<io::Result<Bytes>>,
    block: Bytes,
    /// The start of a line whose end has not been read.
    partial: Vec<u8>,
    lines_read: u64,
    bytes_read: u64,
    ended: bool,
    /// What went wrong after the lines of the last batch.
    failure: Option<anyhow::Error>,
}

impl Reader {
    /// Reads up to `limit` bytes of `file`, each line of which will gain `added_bytes` on its way.
    pub fn start(file: File, limit: u64, format: Format, added_bytes: usize) -> io::Result<Self> {
        let (sender, blocks) = mpsc::sync_channel(BUFFERED_BLOCKS);
        std::thread::Builder::new().spawn(move || {
            let (mut input, mut buffer) = (file.take(limit), vec![0; BLOCK_BYTES]);
            loop {
                let block = input.read(&mut buffer).map(|length| Bytes::copy_from_slice(&buffer[..length]));
                let is_last = block.as_ref().map_or(true, Bytes::is_empty);
                if sender.send(block).is_err() || is_last {
                    break;
                }
            }
        })?;
        Ok(Self {
            format,
            line_cost: LINE_COST + added_bytes,
            blocks,
            block: Bytes::new(),
            partial: Vec::new(),
            lines_read: 0,
            bytes_read: 0,
            ended: false,
            failure: None,
        })
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// The next lines, or `None` after the last. A pipe that is silent for a while gives an empty batch.
    pub fn next_batch(&mut self) -> Result<Option<Vec<Line>>> {
        if let Some(failure) = self.failure.take() {
            return Err(failure);
        }
        if self.ended {
            return Ok(None);
        }
        let mut lines = Vec::new();
        self.failure = self.fill(&mut lines).err();
        Ok(Some(lines))
    }

    fn fill(&mut self, lines: &mut Vec<Line>) -> Result<()> {
        let mut deadline = Instant::now() + CHECK_INTERVAL;
        let mut cost = 0;
        while cost < BATCH_BYTES && !self.ended {
            let Some(text) = self.next_line(deadline)? else { break };
            cost += text.len() + self.line_cost;
            let line = self.trim(text)?;
            if !self.format.is_blank(&line.text) {
                if lines.is_empty() {
                    deadline = Instant::now() + LINGER;
                }
                lines.push(line);
            }
        }
        Ok(())
    }

    /// `None` if no whole line has come by `deadline`.
    fn next_line(&mut self, deadline: Instant) -> Result<Option<Bytes>> {
        loop {
            let end = memchr::memchr(b'\n', &self.block);
            let text = self.block.split_to(end.map_or(self.block.len(), |end| end + 1));
            if end.is_some() && self.partial.is_empty() {
                return Ok(Some(text));
            }
            let limit = self.format.max_line_bytes();
            if self.partial.len() + text.len() > limit {
                if self.lines_read == 0 && end.is_none() {
                    refuse_lone_returns(&self.partial)?;
                }
                bail!("line {} is longer than the limit of {limit} bytes.", self.lines_read + 1);
            }
            self.partial.extend_from_slice(&text);
            if end.is_none() {
                self.block = match self.blocks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                    Ok(block) => block?,
                    Err(RecvTimeoutError::Timeout) => return Ok(None),
                    Err(stopped) => bail!(stopped),
                };
                self.bytes_read += self.block.len() as u64;
                self.ended = self.block.is_empty();
            }
            if end.is_some() || self.ended {
                return Ok(Some(std::mem::take(&mut self.partial).into()));
            }
        }
    }

    fn trim(&mut self, mut text: Bytes) -> Result<Line> {
        self.lines_read += 1;
        if self.lines_read == 1 {
            refuse_utf_16(&text)?;
            if !text.ends_with(b"\n") {
                refuse_lone_returns(&text)?;
            }
            if text.starts_with(UTF_8_MARK) {
                text.advance(UTF_8_MARK.len());
            }
        }
        for end in [b'\n', b'\r'] {
            if text.last() == Some(&end) {
                text.truncate(text.len() - 1);
            }
        }
        Ok(Line { number: self.lines_read, text })
    }
}

/// For input that has no line feed. Elsewhere a carriage return inside a line is part of its data.
fn refuse_lone_returns(input: &[u8]) -> Result<()> {
    let has_several_lines = input.strip_suffix(b"\r").unwrap_or(input).contains(&b'\r');
    ensure!(
        !has_several_lines,
        "its lines end in CR alone. Save it with LF or CRLF, or use --message-file for one message."
    );
    Ok(())
}
