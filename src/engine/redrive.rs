//! A redrive, as a transaction for each batch. It stops after the present batch if its caller leaves.

use super::{Engine, Pool};
use crate::broker::redrive::{Redrive, Target};
use crate::model::local::{RedriveRequest, RedriveResponse};
use crate::model::{Code, Error, Result};

impl Engine {
    /// A failure after the first messages have moved comes inside the response, beside their count.
    pub async fn redrive(&self, request: RedriveRequest) -> Result<RedriveResponse> {
        let (target, dry_run) = (Target::of(&request)?, request.validate_only);
        // A refusal has to come before the first letter is sent.
        let is_tried_first = !dry_run && matches!(target, Target::Source { to_all: false });
        // Messages for a named topic go through its transforms.
        let pool = if matches!(target, Target::Topic(_)) { Pool::Functions } else { Pool::Store };
        let mut redrive = self.query(move |tx| Redrive::start(tx, &request, target.clone())).await?;
        if is_tried_first {
            self.run_redrive(&mut redrive.clone(), pool, true).await?;
        }
        match self.run_redrive(&mut redrive, pool, dry_run).await {
            Err(error) if dry_run || redrive.redriven.sent.is_empty() => Err(error),
            outcome => Ok(RedriveResponse { failure: outcome.err().map(Into::into), ..redrive.redriven }),
        }
    }

    async fn run_redrive(&self, redrive: &mut Redrive, pool: Pool, dry_run: bool) -> Result<()> {
        while !redrive.is_done() {
            if self.is_stopping() {
                return Err(Error::new(Code::Unavailable, "The server is stopping."));
            }
            let before = redrive.clone();
            let step = move |engine: &Self| {
                let ready = engine.read(|tx| before.read(tx))?.prepare()?;
                let is_past = dry_run || ready.is_empty() || engine.write(|tx| ready.commit(tx))?;
                Ok(if is_past { ready.after } else { before })
            };
            *redrive = self.offload(pool, step).await?;
        }
        Ok(())
    }
}
