//! A message as one line of JSON. What is written reads back as the same data, attributes and ordering key.

use std::io;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::model::{Attributes, Error, Result, Time, pb};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Written<'a> {
    #[serde(flatten)]
    data: Data<'a>,
    #[serde(skip_serializing_if = "Attributes::is_empty")]
    attributes: &'a Attributes,
    #[serde(skip_serializing_if = "str::is_empty")]
    ordering_key: &'a str,
    message_id: &'a str,
    publish_time: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    delivery_attempt: Option<i32>,
}

#[derive(Serialize)]
enum Data<'a> {
    #[serde(rename = "data")]
    Text(&'a str),
    #[serde(rename = "dataBase64")]
    Binary(String),
}

/// An unknown field is refused, since it is a typo or a line that was meant as data.
#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
struct Read {
    data: Option<String>,
    #[serde(alias = "data_base64")]
    data_base64: Option<String>,
    attributes: Option<Attributes>,
    #[serde(alias = "ordering_key")]
    ordering_key: Option<String>,
    #[serde(rename = "messageId", alias = "message_id")]
    _message_id: IgnoredAny,
    #[serde(rename = "publishTime", alias = "publish_time")]
    _publish_time: IgnoredAny,
    #[serde(rename = "deliveryAttempt", alias = "delivery_attempt")]
    _delivery_attempt: IgnoredAny,
}

pub fn write(out: &mut Vec<u8>, message: &pb::PubsubMessage, delivery_attempt: i32) -> io::Result<()> {
    // Other control characters would take six bytes each.
    let is_text = |text: &&str| text.bytes().all(|byte| byte >= b' ' || byte.is_ascii_whitespace());
    let text = str::from_utf8(&message.data).ok().filter(is_text);
    let line = Written {
        data: text.map_or_else(|| Data::Binary(STANDARD.encode(&message.data)), Data::Text),
        attributes: &message.attributes,
        ordering_key: &message.ordering_key,
        message_id: &message.message_id,
        publish_time: message.publish_time.and_then(Time::from_timestamp).map(|time| time.to_string()),
        delivery_attempt: (delivery_attempt > 0).then_some(delivery_attempt),
    };
    Ok(serde_json::to_writer(out, &line)?)
}

pub fn parse(line: &[u8], common: &pb::PubsubMessage) -> Result<pb::PubsubMessage> {
    // serde would also fill the fields from an array.
    if !line.trim_ascii_start().starts_with(b"{") {
        return Err(misshapen("It is not a JSON object."));
    }
    let read: Read = serde_json::from_slice(line).map_err(|error| misshapen(&describe(&error)))?;
    let data = match (read.data, read.data_base64) {
        (Some(_), Some(_)) => return Err(misshapen("It has both data and dataBase64.")),
        (_, Some(encoded)) => STANDARD
            .decode(encoded)
            .map_err(|error| Error::invalid(format!("dataBase64 is not standard base64: {error}")))?,
        (text, None) => text.unwrap_or_default().into_bytes(),
    };
    let mut attributes = read.attributes.unwrap_or_default();
    for (key, value) in &common.attributes {
        attributes.entry(key.clone()).or_insert_with(|| value.clone());
    }
    let ordering_key = read.ordering_key.unwrap_or_else(|| common.ordering_key.clone());
    Ok(pb::PubsubMessage { data: data.into(), attributes, ordering_key, ..Default::default() })
}

/// serde's text, without its line number, which is always 1, and without its list of every field's spellings.
fn describe(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let cause = text.rsplit_once(", expected one of ").or_else(|| text.rsplit_once(" at line "));
    format!("At column {}: {}.", error.column(), cause.map_or(text.as_str(), |(cause, _)| cause))
}

fn misshapen(why: &str) -> Error {
    Error::invalid(why).hint(
        r#"A line looks like {"data": "text", "attributes": {"key": "text"}, "orderingKey": "text"}. To publish each line as it is, use --lines."#,
    )
}
