//! `Peek`: a page of a search, made of as many short reads as it takes.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::convert::decode_in_place;
use crate::broker::inspect::peek::Peek;
use crate::engine::{Engine, Pool};
use crate::model::{Result, local, locked};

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
