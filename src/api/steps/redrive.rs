//! `Redrive`, as a transaction for each batch. It stops after the present batch if its caller leaves.

use std::sync::Arc;

use crate::broker::redrive::{Predicate, Redrive, Target};
use crate::engine::{Engine, Pool};
use crate::model::json::to_gcloud_value;
use crate::model::local::{MESSAGE_COLUMNS, RedriveRequest, RedriveResponse};
use crate::model::{Code, Error, Result, Time};
use crate::output::{Options, Printer};

/// A failure after the first messages have moved comes inside the response, beside their count.
pub async fn redrive(engine: &Engine, request: RedriveRequest) -> Result<RedriveResponse> {
    let (target, dry_run) = (Target::of(&request)?, request.validate_only);
    // A refusal has to come before the first letter is sent.
    let needs_dry_run = !dry_run && matches!(target, Target::Source { to_all: false });
    // Messages for a named topic go through its transforms.
    let pool = if matches!(target, Target::Topic(_)) { Pool::Functions } else { Pool::Store };
    // A filter's regular expressions can take seconds to compile.
    let start = move |engine: &Engine| {
        let filter = parse_filter(&request.filter, engine.read(|tx| Ok(tx.now()))?)?;
        engine.read(|tx| Redrive::start(tx, &request, target.clone(), filter.clone()))
    };
    let mut redrive = engine.offload(pool, start).await?;
    if needs_dry_run {
        run(engine, &mut redrive.clone(), pool, true).await?;
    }
    match run(engine, &mut redrive, pool, dry_run).await {
        Err(error) if dry_run || redrive.redriven.sent.is_empty() => Err(error),
        outcome => Ok(RedriveResponse { failure: outcome.err().map(Into::into), ..redrive.redriven }),
    }
}

/// The filter is in the language of `--filter`, and sees a message as `peek` shows it.
fn parse_filter(text: &str, now: Time) -> Result<Option<Predicate>> {
    if text.is_empty() {
        return Ok(None);
    }
    let options = Options { filter: Some(text.to_owned()), ..Options::default() };
    let printer = Printer::new(&format!("table({MESSAGE_COLUMNS})"), &options);
    let printer = printer.map_err(|error| Error::invalid(error.to_string()))?;
    Ok(Some(Arc::new(move |message| printer.surely_admits(to_gcloud_value(message), now))))
}

async fn run(engine: &Engine, redrive: &mut Redrive, pool: Pool, dry_run: bool) -> Result<()> {
    while !redrive.is_done() {
        if engine.is_stopping() {
            return Err(Error::new(Code::Unavailable, "The server is stopping."));
        }
        let before = redrive.clone();
        let step = move |engine: &Engine| {
            let ready = engine.read(|tx| before.read(tx))?.prepare()?;
            let is_batch_done = dry_run || ready.is_empty() || engine.write(|tx| ready.commit(tx))?;
            Ok(if is_batch_done { ready.after } else { before })
        };
        *redrive = engine.offload(pool, step).await?;
    }
    Ok(())
}
