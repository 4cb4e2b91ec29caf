//! The RPCs that turn messages' data from a schema's encoding into JSON, and back.

use crate::broker::schemas::{Decoder, Encoder};
use crate::engine::{Engine, Pool};
use crate::model::{Result, local, pb};

pub async fn decode(engine: &Engine, request: local::DecodeMessagesRequest) -> Result<local::ConvertedData> {
    let local::DecodeMessagesRequest { subscription, messages } = request;
    let topic = engine.query(move |tx| Decoder::topic_of(tx, &subscription)).await?;
    let messages = decoded(engine, topic, messages).await?;
    Ok(local::ConvertedData { data: messages.into_iter().map(|message| message.data).collect() })
}

/// Messages of the topic with this number, with their data as JSON.
pub(super) async fn decoded(
    engine: &Engine,
    topic: u64,
    mut messages: Vec<pb::PubsubMessage>,
) -> Result<Vec<pb::PubsubMessage>> {
    let decode =
        move |engine: &Engine| decode_in_place(engine, topic, messages.iter_mut().collect()).map(|()| messages);
    engine.offload(Pool::Compute, decode).await
}

pub(super) fn decode_in_place(engine: &Engine, topic: u64, mut messages: Vec<&mut pb::PubsubMessage>) -> Result<()> {
    let decoder = engine.read(|tx| Decoder::of(tx, topic, messages.iter().map(|message| &**message)))?;
    let Some(warning) = decoder.decode(&mut messages) else { return Ok(()) };
    engine.read(|tx| {
        tx.warn(&warning);
        Ok(())
    })
}

pub async fn encode(engine: &Engine, request: local::EncodeMessagesRequest) -> Result<local::ConvertedData> {
    let encode = move |engine: &Engine| {
        let encoder = engine.read(|tx| Encoder::of(tx, &request.topic))?;
        request.messages.iter().map(|message| encoder.encode(&message.data)).collect::<Result<_>>()
    };
    Ok(local::ConvertedData { data: engine.offload(Pool::Compute, encode).await? })
}
