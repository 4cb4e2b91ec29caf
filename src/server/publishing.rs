//! `Publish`, whose messages go from the request's bytes to the log without being decoded.

use super::format::{Call, Format};
use super::live::Live;
use crate::broker::publish::{self, Published};
use crate::model::{MessageId, PublishRef, Result, pb, wire};

pub async fn answer(live: &Live, call: Call) -> Result<Vec<u8>> {
    let format = call.format();
    if call.is_small() {
        let request = call.encoded::<pb::PublishRequest>()?;
        if let Some(published) = live.write(move |tx| publish::offer(tx, &PublishRef::parse(&request)?)).await? {
            return Ok(response(format, &published));
        }
    }
    live.call(move |broker| {
        let request = call.encoded::<pb::PublishRequest>()?;
        Ok(response(format, &broker.prepare_and_append(PublishRef::parse(&request)?)?))
    })
    .await
}

fn response(format: Format, published: &Published) -> Vec<u8> {
    let ids = published.message_ids();
    let length = ids.len() * wire::delimited_len(MessageId::DIGITS);
    format.write::<pb::PublishResponse>(length, |out| ids.into_iter().for_each(|id| id.put(out, 1)))
}
