//! The RPCs that read, and if there is nothing to tell yet, wait for a change and read again.

use std::time::{Duration, Instant};

use super::convert;
use crate::broker::follow::Follower;
use crate::broker::history;
use crate::broker::inspect::wait;
use crate::engine::{Engine, Pool};
use crate::model::time::duration_field;
use crate::model::{Result, local};

/// Well inside the time for which a tail's cursor holds its messages.
const MAX_WAIT: Duration = Duration::from_secs(30);

/// When a call that asks for this `wait` has to answer.
fn deadline_of(wait: Option<prost_types::Duration>) -> Result<Instant> {
    Ok(Instant::now() + duration_field("wait", wait)?.unwrap_or_default().min(MAX_WAIT))
}

fn time_until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}

pub async fn tail(engine: &Engine, request: local::TailRequest) -> Result<local::TailResponse> {
    let (deadline, since) = (deadline_of(request.wait)?, duration_field("since", request.since)?);
    let decode = request.decode;
    let mut follower = match request.cursor.as_str() {
        "" => engine.submit(move |tx| Follower::start(tx, &request.topic, since)).await?,
        cursor => Follower::at_cursor(&request.topic, cursor)?,
    };
    if follower.is_due_for_renewal() {
        follower = engine.submit_relaxed(move |tx| follower.clone().renewed(tx)).await?;
    }
    let mut changes = engine.changes_of_topic(follower.topic);
    loop {
        let mut messages;
        let read = move |engine: &Engine| Ok((engine.read(|tx| follower.read(tx))?, follower));
        (messages, follower) = engine.offload(Pool::Store, read).await?;
        if !messages.is_empty() || !engine.wait_for(&mut changes, time_until(deadline)).await {
            if decode {
                messages = convert::decoded(engine, follower.topic, messages).await?;
            }
            return Ok(local::TailResponse { messages, cursor: follower.cursor() });
        }
    }
}

pub async fn list_history(
    engine: &Engine,
    mut request: local::ListHistoryRequest,
) -> Result<local::ListHistoryResponse> {
    let deadline = deadline_of(request.wait)?;
    let mut changes = None;
    if !time_until(deadline).is_zero() {
        let name = request.resource.clone();
        changes = Some(engine.changes_of_history(engine.query(move |tx| history::find(tx, &name)).await?.0));
    }
    loop {
        let asked = request.clone();
        let response = engine.offload(Pool::Store, move |engine| engine.read(|tx| history::list(tx, &asked))).await?;
        let waiting = changes.as_mut().filter(|_| response.entries.is_empty() && !response.is_truncated);
        let Some(changes) = waiting else { return Ok(response) };
        if !engine.wait_for(changes, time_until(deadline)).await {
            return Ok(response);
        }
        request.cursor = response.cursor;
    }
}

pub async fn wait_for_backlog(
    engine: &Engine,
    request: local::WaitForBacklogRequest,
) -> Result<local::WaitForBacklogResponse> {
    let deadline = deadline_of(request.wait)?;
    let left = || time_until(deadline);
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
