//! A redrive, as a transaction for each batch.

use super::Engine;
use crate::broker::redrive::{Redrive, Redriven, Target};
use crate::model::Result;

impl Engine {
    /// `redriven` says what has been moved so far, also after a failure.
    pub fn redrive(&self, subscription: &str, target: &Target, dry_run: bool, redriven: &mut Redriven) -> Result<()> {
        let start = self.read(|tx| Redrive::start(tx, subscription, target.clone()))?;
        // A refusal has to come before the first letter is sent.
        if !dry_run && matches!(target, Target::Source { to_all: false }) {
            self.redrive_from(start.clone(), true, &mut Redriven::default())?;
        }
        self.redrive_from(start, dry_run, redriven)
    }

    fn redrive_from(&self, mut redrive: Redrive, dry_run: bool, redriven: &mut Redriven) -> Result<()> {
        while !redrive.is_done() {
            let ready = self.read(|tx| redrive.read(tx))?.prepare()?;
            if dry_run || ready.is_empty() || self.write(|tx| ready.commit(tx))? {
                redrive = ready.after;
                redriven.clone_from(&redrive.redriven);
            }
        }
        Ok(())
    }
}
