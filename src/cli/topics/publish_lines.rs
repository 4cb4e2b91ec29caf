//! `topics publish --lines` and `--jsonl`.
//!
//! A regular file is read twice: once to check it, and once to publish what was checked. A pipe is read once, and all
//! that precedes a bad line goes in.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::path::Path;

use anyhow::Context as _;
use prost::Message;

use crate::cli::files;
use crate::cli::lines::{Format, Line, Reader};
use crate::cli::prelude::*;
use crate::cli::progress::Progress;
use crate::cli::signals::Interrupts;
use crate::model::{self, Code, count_of};

/// Publishes each line of `path` to `topic`, with the attributes and ordering key of `common`.
pub fn run(
    cx: &Context,
    topic: &str,
    path: &Path,
    format: Format,
    common: &pb::PubsubMessage,
    encode: bool,
) -> Result<()> {
    let printer = cx.printer("none")?;
    let file = files::open(path)?;
    cx.api.check_publish(topic, Vec::new())?;

    let interrupts = Interrupts::catch(cx)?;
    let mut job = Job { cx, topic, format, common, encode, interrupts, published: 0, warned: BTreeSet::new() };
    let outcome = job.publish_file(file);
    if outcome.is_ok() || job.published > 0 {
        cx.ui.status(format_args!("Published {} to topic [{topic}].", count_of(job.published, "message")));
    }
    job.interrupts.check()?;
    outcome.with_context(|| match job.published {
        0 => format!("Nothing was published from [{}]", path.display()),
        count => format!("Stopped after {} from [{}]", count_of(count, "message"), path.display()),
    })?;
    printer.one(|| json!({ "topic": topic, "messageCount": job.published }))
}

struct Job<'a> {
    cx: &'a Context,
    topic: &'a str,
    format: Format,
    common: &'a pb::PubsubMessage,
    encode: bool,
    interrupts: Interrupts,
    published: usize,
    warned: BTreeSet<String>,
}

#[derive(Clone, Copy)]
enum Pass {
    Check,
    Publish,
}

impl Job<'_> {
    fn publish_file(&mut self, mut file: File) -> Result<()> {
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return self.read_through(Pass::Publish, file, None).map(drop);
        }
        let start = file.stream_position()?;
        let checked = self.read_through(Pass::Check, file.try_clone()?, Some(metadata.len().saturating_sub(start)))?;
        file.seek(SeekFrom::Start(start))?;
        let published = self.read_through(Pass::Publish, file, Some(checked))?;
        anyhow::ensure!(published == checked, "it was cut short while it was being published.");
        Ok(())
    }

    /// Returns how many bytes it read. What is added to a file after its check is left out.
    fn read_through(&mut self, pass: Pass, file: File, length: Option<u64>) -> Result<u64> {
        let limit = length.filter(|_| matches!(pass, Pass::Publish)).unwrap_or(u64::MAX);
        let mut reader = Reader::start(file, limit, self.format, self.common.encoded_len())?;
        let mut progress = Progress::new(self.cx.ui);
        while let Some(lines) = reader.next_batch()? {
            // Ctrl-C also ends the pipe's writer, whose last line may be cut short.
            self.interrupts.check()?;
            let before = self.published;
            if let Err(error) = self.send(pass, &lines) {
                return Err(self.explain(pass, &lines[self.published - before..], error));
            }
            self.report_new_warnings();
            progress.show(reader.bytes_read(), length, || match pass {
                Pass::Check => "Checking".to_owned(),
                Pass::Publish => format!("Published {}", self.published),
            });
        }
        Ok(reader.bytes_read())
    }

    fn send(&mut self, pass: Pass, lines: &[Line]) -> model::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let mut messages = Vec::with_capacity(lines.len());
        for line in lines {
            messages.push(self.format.parse(&line.text, self.common)?);
        }
        if self.encode {
            messages = self.cx.api.encode(self.topic, messages)?;
        }
        match pass {
            Pass::Check => self.cx.api.check_publish(self.topic, messages),
            Pass::Publish => self.cx.api.publish_all(self.topic, messages, &mut self.published),
        }
    }

    /// The first line that fails its check, found by halving, since each check may be a call to a server.
    fn first_refusal(&mut self, lines: &[Line]) -> Option<(usize, model::Error)> {
        let refusal = self.send(Pass::Check, lines).err().filter(|refusal| refusal.code == Code::InvalidArgument)?;
        if lines.len() == 1 {
            return Some((0, refusal));
        }
        let (front, back) = lines.split_at(lines.len() / 2);
        self.first_refusal(front).or_else(|| self.first_refusal(back).map(|(at, refusal)| (front.len() + at, refusal)))
    }

    /// Finds the line that made a batch fail, and sends those before it. None of `lines` has been published.
    fn explain(&mut self, pass: Pass, lines: &[Line], error: model::Error) -> anyhow::Error {
        let found = (error.code == Code::InvalidArgument).then(|| self.first_refusal(lines));
        let Some((at, refusal)) = found.flatten() else { return error.into() };
        if let Err(error) = self.send(pass, &lines[..at]) {
            return error.into();
        }
        let failure = Failure::new(format!("line {}: {}", lines[at].number, refusal.message));
        refusal.hint.into_iter().fold(failure, Failure::hint).into()
    }

    /// Every request repeats the warnings of the first.
    fn report_new_warnings(&mut self) {
        for warning in self.cx.api.take_warnings() {
            if self.warned.insert(warning.clone()) {
                self.cx.ui.warning(warning);
            }
        }
    }
}
