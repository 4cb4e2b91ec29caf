//! `Publish`, whose messages go from the request's bytes to the log without being decoded.

use super::format::{Call, Format};
use super::live::Live;
use crate::broker::Broker;
use crate::broker::publish::{self, Published};
use crate::model::{MessageId, PublishRef, Result, pb, wire};

pub async fn answer(live: &Live, call: Call) -> Result<Vec<u8>> {
    let format = call.format();
    if !call.is_small() {
        return live.call(move |broker| in_two_steps(broker, &call.encoded::<pb::PublishRequest>()?, format)).await;
    }
    let request = call.encoded::<pb::PublishRequest>()?;
    let offered = request.clone();
    match live.write(move |tx| publish::offer(tx, &PublishRef::parse(&offered)?)).await? {
        Some(published) => Ok(response(format, &published)),
        None => live.call(move |broker| in_two_steps(broker, &request, format)).await,
    }
}

fn in_two_steps(broker: &Broker, request: &[u8], format: Format) -> Result<Vec<u8>> {
    Ok(response(format, &broker.prepare_and_append(PublishRef::parse(request)?)?))
}

fn response(format: Format, published: &Published) -> Vec<u8> {
    let ids = published.message_ids();
    let length = ids.len() * wire::delimited_len(MessageId::DIGITS);
    format.write::<pb::PublishResponse>(length, |out| ids.into_iter().for_each(|id| id.put(out, 1)))
}
