//! Publishing: a new message, an edited copy of one, or many from JSON lines.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;
use maud::html;

use super::{message, messages};
use crate::console::command::Command;
use crate::console::context::{Context, Params, url_of};
use crate::console::forms::values::{read_pairs, write_pairs};
use crate::console::forms::{Field, Form, Input, Refusal};
use crate::console::{Reply, data, widgets};
use crate::model::json::line;
use crate::model::{Error, Kind, Result, local, pb, short_id};
use crate::shell::flags::spell;

const MAX_COPIES: usize = 1000;
/// Longer data is not spelled out in a command.
const MAX_COMMAND_BYTES: usize = 8 << 10;
/// Longer data is not put in the form, which it would slow down.
const MAX_EDITED_BYTES: usize = 128 << 10;
/// The copies of a message may add up to this.
const MAX_TOTAL_BYTES: usize = 32 << 20;

const DATA: Field = Field::new("data", "Data", Input::Code).example(r#"{"id": 1}"#).clues(&["data", "payload"]);
/// The first needs a binary schema, and the last an original.
static FORMATS: [(&str, &str); 5] = [
    ("encode", "JSON, to encode by the schema"),
    ("", "Text"),
    ("base64", "Base64"),
    ("jsonl", "JSON lines, as exported"),
    ("original", "The original's data, unchanged"),
];
const FORMAT: &str = "format";
const ATTRIBUTES: Field = Field::new("attributes", "Attributes", Input::Pairs)
    .help("One key=value on each line, or a JSON object.")
    .example("region=eu")
    .clues(&["attribute key", "the attribute", "many attributes"]);
const KEY: Field = Field::new("key", "Ordering key", Input::Line).clues(&["ordering key"]);
const COPIES: Field = Field::new("copies", "Copies", Input::Number).example("1");

pub fn show(cx: &Context) -> Result<Reply> {
    let name = cx.name(Kind::Topic)?;
    let topic = cx.api.call(pb::GetTopicRequest { topic: name.to_owned() })?;
    let is_binary = topic.schema_settings.as_ref().is_some_and(|settings| settings.encoding() == pb::Encoding::Binary);
    let encodes = is_binary && cx.is_ours();
    let original = cx.params.has("from").then(|| message::fetch(cx, cx.get("from"), cx.get("id"))).transpose();
    // The original may have gone while its copy was being edited.
    let original =
        if cx.is_post { original.unwrap_or_default() } else { original? }.filter(|it| it.publish_time.is_some());
    let typed = &if cx.is_post { cx.params.clone() } else { first_values(cx, original.as_ref(), encodes) };
    let messages = read(typed, original.as_ref());
    let commands = Vec::from_iter(messages.as_ref().ok().map(|messages| command(typed, name, messages)));
    let submit = || -> Result<String, Refusal> {
        let mut messages = messages?;
        if typed.get(FORMAT) == "encode" {
            let request = local::EncodeMessagesRequest { topic: name.to_owned(), messages: messages[..1].to_vec() };
            let encoded = cx.api.call(request).map_err(|error| DATA.refuse(error))?.data.pop().unwrap_or_default();
            messages.iter_mut().for_each(|message| message.data = encoded.clone());
        }
        if messages.len() == 1 {
            let ids = cx.api.call(pb::PublishRequest { topic: name.to_owned(), messages })?.message_ids;
            return Ok(format!("Published message {}.", ids.join(", ")));
        }
        let mut published = 0;
        match cx.api.publish_all(name, messages, &mut published) {
            Ok(()) => Ok(format!("Published {}.", widgets::messages(published as u64))),
            Err(error) if published == 0 => Err(error.into()),
            Err(error) => Err(error.hint(format!("The first {published} were published.")).into()),
        }
    };
    let refusal = match cx.is_submitted().then(submit) {
        Some(Ok(done)) => return Ok(cx.done(&url_of("publish", name), done, commands)),
        outcome => outcome.and_then(Result::err),
    };

    let form = Form::new(cx, typed, &[ATTRIBUTES, KEY, DATA], refusal);
    let formats = &FORMATS[usize::from(!encodes)..FORMATS.len() - usize::from(original.is_none())];
    let format = Field::new(FORMAT, "Format of the data", Input::Choice(formats));
    let contents = html! {
        div.card {
            @if let Some(original) = &original {
                p.muted {
                    "A copy of message " a href=(messages::address(cx.get("from"), original)) { (original.message_id) } "."
                    @if original.data.len() > MAX_EDITED_BYTES { " Its " (widgets::size(original.data.len())) " of data are too much to edit here." }
                }
            }
            @if let Some(settings) = &topic.schema_settings {
                p.muted { "The data must fit " (widgets::link(cx, &settings.schema)) ", encoded as " (settings.encoding().as_str_name()) "." }
            }
            div.fields { (form.fields(&[DATA, ATTRIBUTES, format, KEY, COPIES])) }
        }
    };
    let body = html! {
        (widgets::resource_head(cx, Kind::Topic, name, "publish"))
        (form.around(contents, html! { button.primary { "Publish" } }, &commands))
    };
    form.page("topics", &format!("Publish to {}", short_id(name)), body).reply()
}

/// What the form begins with. A browser rewrites line breaks, so data with a carriage return is put in base64.
fn first_values(cx: &Context, original: Option<&pb::PubsubMessage>, encodes: bool) -> Params {
    let mut values = Params::default();
    let Some(original) = original else {
        values.add(FORMAT, if encodes { "encode" } else { "" });
        return values;
    };
    let decoded = encodes.then(|| message::decoded(cx, cx.get("from"), original)).flatten();
    let (format, data) = match (decoded, data::as_text(&original.data).filter(|text| !text.contains('\r'))) {
        _ if original.data.len() > MAX_EDITED_BYTES => ("original", String::new()),
        (Some(json), _) => ("encode", String::from_utf8_lossy(&json).into_owned()),
        (_, Some(text)) => ("", text.to_owned()),
        _ => ("base64", STANDARD.encode(&original.data)),
    };
    let mut attributes = original.attributes.clone();
    attributes.retain(|key, _| !data::is_added(key));
    values.add(FORMAT, format);
    values.add(DATA.name, data);
    values.add(ATTRIBUTES.name, write_pairs(&attributes));
    values.add(KEY.name, &original.ordering_key);
    values
}

fn read(typed: &Params, original: Option<&pb::PubsubMessage>) -> Result<Vec<pb::PubsubMessage>, Refusal> {
    let attributes = read_pairs(typed.get(ATTRIBUTES.name)).map_err(|error| ATTRIBUTES.refuse(error))?;
    let common = pb::PubsubMessage { attributes, ordering_key: typed.get(KEY.name).to_owned(), ..Default::default() };
    let text = typed.get(DATA.name);
    let with = |data: Vec<u8>| vec![pb::PubsubMessage { data: Bytes::from(data), ..common.clone() }];
    let messages = match typed.get(FORMAT) {
        "jsonl" => read_lines(text, &common).map_err(|error| DATA.refuse(error))?,
        "base64" => {
            let decoded = STANDARD.decode(text.replace(char::is_whitespace, ""));
            with(decoded.map_err(|error| DATA.refuse(Error::invalid(format!("This is not base64: {error}"))))?)
        }
        "original" => match original {
            Some(original) if text.is_empty() => with(original.data.to_vec()),
            Some(_) => {
                return Err(DATA.refuse(Error::invalid("To send this in place of the original's data, choose Text.")));
            }
            None => return Err(DATA.refuse(Error::precondition("Nothing keeps the original any more."))),
        },
        _ => with(text.into()),
    };
    let copies = match typed.get(COPIES.name).trim() {
        "" => Some(1),
        copies => copies.parse().ok().filter(|copies| (1..=MAX_COPIES).contains(copies)),
    };
    let copies =
        copies.ok_or_else(|| COPIES.refuse(Error::invalid(format!("Write a number from 1 to {MAX_COPIES}."))))?;
    if messages.iter().map(size).sum::<usize>() * copies > MAX_TOTAL_BYTES {
        return Err(COPIES.refuse(too_large()));
    }
    Ok(std::iter::repeat_n(messages, copies).flatten().collect())
}

/// `common` has what each message begins with.
fn read_lines(text: &str, common: &pb::PubsubMessage) -> Result<Vec<pb::PubsubMessage>> {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines()).filter(|(_, text)| !text.trim().is_empty());
    let parse = |(number, text): (usize, &str)| {
        line::parse(text.as_bytes(), common)
            .map_err(|error| Error::invalid(format!("Line {number}: {}", error.message)))
    };
    match lines.clone().count() {
        0 => Err(Error::invalid("Paste the lines of an export here, one for each message.")),
        // Each line gets its own copy of the attributes.
        count if count * size(common) > MAX_TOTAL_BYTES => Err(too_large()),
        _ => lines.map(parse).collect(),
    }
}

fn size(message: &pb::PubsubMessage) -> usize {
    prost::Message::encoded_len(message) + size_of_val(message)
}

fn too_large() -> Error {
    Error::invalid(format!("Together these messages are over {} MiB.", MAX_TOTAL_BYTES >> 20))
}

fn command(typed: &Params, topic: &str, messages: &[pb::PubsubMessage]) -> Command {
    let (ours, is_lines) = (Command::ours(Kind::Topic, "publish", topic), typed.get(FORMAT) == "jsonl");
    let data = messages.first().map_or(&[][..], |message| &message.data);
    let attributes = spell(&read_pairs(typed.get(ATTRIBUTES.name)).unwrap_or_default().into_iter().collect());
    let command = match str::from_utf8(data).ok().filter(|text| !text.contains('\0')) {
        _ if is_lines => ours.flag("jsonl", "FILE"),
        _ if data.len() > MAX_COMMAND_BYTES => ours.flag("message-file", "FILE"),
        Some(text) if typed.get(FORMAT) == "encode" => ours.flag("message", text).flags(["--encode".to_owned()]),
        None => ours.reading_base64(&STANDARD.encode(data)).flag("message-file", "-"),
        Some("") if attributes.is_empty() => Command::gcloud(Kind::Topic, "publish", topic).flag("message", "DATA"),
        Some(text) => Command::gcloud(Kind::Topic, "publish", topic).flag("message", text),
    };
    let copies = typed.get(COPIES.name).trim().parse().unwrap_or(1);
    command.flag("attribute", &attributes).flag("ordering-key", typed.get(KEY.name)).repeated(copies)
}
