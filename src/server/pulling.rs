//! `Pull`, and the responses that carry messages. These go from their chunks to the wire without being decoded.

use bytes::Bytes;

use super::format::Format;
use super::{Caller, Service};
use crate::api::steps;
use crate::broker::Received;
use crate::broker::pull::Demand;
use crate::engine::{Batch, Pull};
use crate::model::json::Json;
use crate::model::{Result, pb, wire};

/// Answers with nothing if need be, a little before the caller's deadline.
pub async fn answer(service: &Service, request: pb::PullRequest, format: Format, caller: &Caller) -> Result<Bytes> {
    let demand = Demand::of_request(request.max_messages)?;
    let wait = caller.deadline.map_or(service.pull_wait, |deadline| service.pull_wait.min(deadline / 10 * 9));
    #[expect(deprecated, reason = "gcloud and the client libraries still send it")]
    let pull = Pull {
        subscription: request.subscription.into(),
        demand: Demand { max_bytes: caller.max_bytes.unwrap_or(demand.max_bytes), ..demand },
        wait: if request.return_immediately { std::time::Duration::ZERO } else { wait },
        budget: Some(service.budget.clone()),
    };
    match steps::pull_batch(&caller.engine, &pull).await? {
        Some(batch) => respond(service, caller, batch, format, pb::PullResponse::default(), ()).await,
        None => Ok(format.encode(&pb::PullResponse::default()).into()),
    }
}

/// Both kinds of response have their messages in field 1, ahead of the `rest`. `held` is kept until it has been sent.
pub async fn respond<M: Json + Send + 'static>(
    service: &Service,
    caller: &Caller,
    batch: Batch,
    format: Format,
    rest: M,
    held: impl Send + 'static,
) -> Result<Bytes> {
    let length: usize = batch.messages.iter().map(|message| wire::delimited_len(message.encoded_len())).sum();
    let encode = move || Ok((encode(format, &batch.messages, length, &rest), batch));
    let (response, mut batch) = service.engine.compute(format.cost_of(length), encode).await?;
    // From here on the messages count as delivered.
    batch.messages.clear();
    Ok(caller.outbox.send(response, (batch.take_reservations(), held)))
}

fn encode<M: Json>(format: Format, messages: &[Received], length: usize, rest: &M) -> Vec<u8> {
    format.write(M::FULL_NAME, length + rest.encoded_len(), &|out| {
        for message in messages {
            wire::put_header(out, 1, message.encoded_len());
            message.encode(out);
        }
        rest.encode(out).expect("a vector grows as needed");
    })
}
