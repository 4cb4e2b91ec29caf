use std::ffi::OsString;

use crate::cli::message::Content;
use crate::cli::prelude::*;

/// Publish a message, and print its ID
///
/// A message needs data, attributes or both. It is on disk by the time its ID is printed.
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
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics publish orders --message='{\"id\": 1}' --attribute=region=eu,urgent=yes";

    fn run(mut self, cx: &Context) -> Result<()> {
        let printer = cx.printer("default")?;
        if let Some(body) = self.message_body.filter(|body| !body.is_empty())
            && self.content.message.replace(body).is_some_and(|flag| !flag.is_empty())
        {
            bail!("arguments not allowed simultaneously: MESSAGE_BODY, --message");
        }
        let ordering_key = self.ordering_key.unwrap_or_default();
        let messages = vec![pb::PubsubMessage { ordering_key, ..self.content.into_message()? }];
        printer.message(&cx.api.call(pb::PublishRequest { topic: cx.name(Kind::Topic, &self.topic)?, messages })?)
    }
}
