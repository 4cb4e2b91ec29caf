//! The RPCs of several steps that search messages, convert their data, or wait for a backlog.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::broker::inspect::peek::Peek;
use crate::broker::inspect::wait;
use crate::broker::schemas::{Decoder, Encoder};
use crate::engine::{Engine, Pool};
use crate::model::time::duration_field;
use crate::model::{Result, local, locked, pb};

const MAX_WAIT: Duration = Duration::from_secs(30);

/// Searches between two pages, by the token of the next. Where ordering keys are blocked, a search that is not here has
/// to go through the earlier messages again to learn which.
static PAUSED: Mutex<VecDeque<(String, Peek)>> = Mutex::new(VecDeque::new());
const MAX_PAUSED: usize = 4;

pub async fn peek(engine: &Engine, request: local::PeekRequest) -> Result<local::PeekResponse> {
    let paused = {
        let mut paused = locked(&PAUSED);
        let place = paused.iter().position(|(token, peek)| *token == request.page_token && peek.answers(&request));
        place.and_then(|place| paused.remove(place))
    };
    let (name, decode) = (request.subscription.clone(), request.decode);
    let mut peek = match paused {
        Some((_, peek)) => peek,
        None => engine.query(move |tx| Peek::start(tx, &request)).await?,
    };
    let has_transforms = peek.has_transforms();
    let look = move |engine: &Engine| {
        while !peek.is_page_done() {
            let found = engine.read(|tx| peek.read(tx))?;
            peek.show(found);
        }
        let mut page = peek.take_page();
        if decode {
            let messages = page.received_messages.iter_mut().filter_map(|received| received.message.as_mut());
            decode_in_place(engine, peek.topic(), messages.collect())?;
        }
        if !page.next_page_token.is_empty() && peek.is_costly_to_resume() {
            let mut paused = locked(&PAUSED);
            paused.truncate(MAX_PAUSED - 1);
            paused.push_front((page.next_page_token.clone(), peek));
        }
        Ok(page)
    };
    match has_transforms {
        true => engine.run_functions(&name, 0, look).await,
        false => engine.offload(Pool::Store, look).await,
    }
}

pub async fn decode(engine: &Engine, request: local::DecodeMessagesRequest) -> Result<local::ConvertedData> {
    let local::DecodeMessagesRequest { subscription, messages } = request;
    let topic = engine.query(move |tx| Decoder::topic_of(tx, &subscription)).await?;
    let messages = decoded(engine, topic, messages).await?;
    Ok(local::ConvertedData { data: messages.into_iter().map(|message| message.data).collect() })
}

/// Messages of the topic with this number, with their data as JSON.
pub async fn decoded(
    engine: &Engine,
    topic: u64,
    mut messages: Vec<pb::PubsubMessage>,
) -> Result<Vec<pb::PubsubMessage>> {
    let decode =
        move |engine: &Engine| decode_in_place(engine, topic, messages.iter_mut().collect()).map(|()| messages);
    engine.offload(Pool::Compute, decode).await
}

fn decode_in_place(engine: &Engine, topic: u64, mut messages: Vec<&mut pb::PubsubMessage>) -> Result<()> {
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

pub async fn wait_for_backlog(
    engine: &Engine,
    request: local::WaitForBacklogRequest,
) -> Result<local::WaitForBacklogResponse> {
    let deadline = Instant::now() + duration_field("wait", request.wait)?.unwrap_or_default().min(MAX_WAIT);
    let left = || deadline.saturating_duration_since(Instant::now());
    let mut changes = engine.changes_of_store();
    loop {
        let (request, started) = (request.clone(), Instant::now());
        let response = engine.offload(Pool::Store, move |engine| engine.read(|tx| wait::check(tx, &request))).await?;
        if response.reached || left().is_zero() {
            return Ok(response);
        }
        // However busy the store is, counting takes a small share of a core.
        engine.pause(left().min(started.elapsed() * 3)).await;
        // At the deadline there is one more count, so that the answer is of that moment.
        if !engine.wait_for(&mut changes, left()).await && !left().is_zero() {
            return Ok(response);
        }
    }
}
