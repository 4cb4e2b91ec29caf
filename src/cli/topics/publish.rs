use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use super::publish_lines;
use crate::cli::files;
use crate::cli::lines::Format;
use crate::cli::message::Content;
use crate::cli::prelude::*;

/// Publish a message, and print its ID
///
/// A message needs data, attributes or both. It is on disk by the time its ID is printed.
///
/// With --lines or --jsonl it publishes many, and says how many. A regular file is checked whole first, so that a bad
/// line lets nothing in, and a pipe is published as it arrives. For any FILE, - is standard input.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the topic
    topic: String,

    /// An older spelling of --message
    #[arg(beta())]
    message_body: Option<OsString>,

    #[command(flatten)]
    content: Content,

    /// Subscriptions with ordering deliver the messages of one key in the order they were published
    #[arg(long, value_name = "KEY")]
    ordering_key: Option<String>,

    /// Take the data as JSON, and publish it in the binary encoding of the topic's schema
    #[arg(long, ours())]
    encode: bool,

    #[command(flatten)]
    source: Source,
}

#[derive(clap::Args)]
#[group(multiple = false, conflicts_with_all = ["message", "message_body"])]
struct Source {
    /// Take the message's data from a file, byte for byte
    #[arg(long, value_name = "FILE", ours())]
    message_file: Option<PathBuf>,

    /// Publish each line that is not empty as a message
    #[arg(long, value_name = "FILE", ours())]
    lines: Option<PathBuf>,

    /// Publish each line of JSON, with its data, attributes and orderingKey, as `subscriptions consume --jsonl` writes it
    #[arg(long, value_name = "FILE", ours())]
    jsonl: Option<PathBuf>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics publish orders --message='{\"id\": 1}' --attribute=region=eu,urgent=yes\n\
                           seq 1000 | pubsub topics publish orders --lines -";

    fn run(mut self, cx: &Context) -> Result<()> {
        let ordering_key = self.ordering_key.unwrap_or_default();
        let format = Format::json_if(self.source.jsonl.is_some());
        if let Some(path) = self.source.lines.or(self.source.jsonl) {
            let attributes = self.content.attribute.unwrap_or_default().0;
            let common = pb::PubsubMessage { attributes, ordering_key, ..Default::default() };
            return publish_lines::run(cx, &cx.name(Kind::Topic, &self.topic)?, &path, format, &common, self.encode);
        }

        let printer = cx.printer("default")?;
        if let Some(path) = self.source.message_file {
            self.content.message = Some(OsString::from_vec(files::read_bytes(&path)?));
        }
        if let Some(body) = self.message_body.filter(|body| !body.is_empty())
            && self.content.message.replace(body).is_some_and(|flag| !flag.is_empty())
        {
            bail!("arguments not allowed simultaneously: MESSAGE_BODY, --message");
        }
        let mut messages = vec![pb::PubsubMessage { ordering_key, ..self.content.into_message()? }];
        let topic = cx.name(Kind::Topic, &self.topic)?;
        if self.encode {
            messages = cx.api.encode(&topic, messages)?;
        }
        printer.message(&cx.api.call(pb::PublishRequest { topic, messages })?)
    }
}
