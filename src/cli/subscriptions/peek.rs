use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::lines::Format;
use crate::cli::prelude::*;
use crate::cli::printing::Printer;
use crate::model::json::to_gcloud_part;
use crate::model::local::{MESSAGE_COLUMNS, Standing};
use crate::output::{Options, Shows};

const STATES: [&str; 6] = ["ready", "leased", "waiting", "replayable", "filtered", "gone"];

/// Show or search messages without leasing them
///
/// It shows what a pull would get, or with --state other messages too. It goes through the whole backlog, and --limit
/// counts the matches. It counts as no delivery attempt and no activity, and works on push and export subscriptions too.
#[derive(clap::Args)]
#[command(mut_arg("limit", |flag| flag.help("Show up to this many matches, or `unlimited` [default: 1]")))]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    /// Show only the messages whose data has this text, byte for byte. It is far faster than --filter
    #[arg(long, value_name = "TEXT")]
    contains: Option<OsString>,

    /// Show the messages in these states, as they are stored and with their state
    #[arg(long, value_name = "STATE,...", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(STATES).map(|name| Standing::from_str_name(&name).unwrap_or_default()))]
    state: Vec<Standing>,

    /// Start at this message
    #[arg(long, value_name = "MESSAGE_ID")]
    start_at: Option<String>,

    /// Show Avro and Protocol Buffer data as JSON
    #[arg(long)]
    decode: bool,

    /// Print each message as JSON, with its attributes and ordering key, as `topics publish --jsonl` reads it
    #[arg(long, conflicts_with_all = ["format", "flatten", "sort_by"])]
    jsonl: bool,

    #[command(flatten)]
    list: ListFlags,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions peek billing --limit=10\n\
                           pubsub subscriptions peek billing --contains=order-42 --state=ready,leased,replayable";

    fn run(self, cx: &Context) -> Result<()> {
        let limit = self.list.limit.map_or(1, |limit| limit.0.unwrap_or(usize::MAX));
        let (is_filtered, has_states) = (self.list.filter.is_some(), !self.state.is_empty());
        let page_size = if is_filtered || self.list.sort_by.is_some() { usize::MAX } else { limit };
        let format = format!("table[box]({MESSAGE_COLUMNS}{})", if has_states { ", state" } else { "" });
        let printer = cx.list_printer(&format, Options { limit: Some(limit), ..self.list.into() })?;
        let request = local::PeekRequest {
            subscription: cx.name(Kind::Subscription, &self.subscription)?,
            max_messages: page_size.try_into().unwrap_or(u32::MAX),
            states: self.state.into_iter().map(Into::into).collect(),
            contains: self.contains.unwrap_or_default().into_vec().into(),
            start_message_id: self.start_at.unwrap_or_default(),
            decode: self.decode,
            page_token: String::new(),
        };
        if self.jsonl {
            return print_lines(cx, &printer, request, limit);
        }
        let mut stream = printer.stream()?;
        for page in cx.api.pages(request) {
            stream.push_matches(page?, |found, shows| record(found, has_states, shows))?;
            if stream.is_done() {
                break;
            }
        }
        stream.finish()
    }
}

fn print_lines(cx: &Context, printer: &Printer, request: local::PeekRequest, mut room: usize) -> Result<()> {
    let (has_states, sieve) = (!request.states.is_empty(), printer.sieve()?);
    for page in cx.api.pages(request) {
        let mut page = page?;
        sieve.retain(&mut page, |found, shows| record(found, has_states, shows));
        let matches = Vec::from_iter(page.into_iter().take(room).map(|(message, _)| message));
        Format::Json.print(cx.ui, &matches)?;
        room -= matches.len();
        if room == 0 {
            break;
        }
    }
    Ok(())
}

fn record((message, state): &(pb::ReceivedMessage, Standing), with_state: bool, shows: Shows) -> serde_json::Value {
    let mut record = to_gcloud_part(message, shows);
    if with_state {
        record["state"] = state.as_str_name().into();
    }
    record
}
