//! Backing a store up, and restoring it.

use std::ops::ControlFlow;
use std::path::Path;

use super::{Backup, Engine};
use crate::broker::backup::kept_messages;
use crate::model::{Code, Result};
use crate::store::backup;

impl Engine {
    /// Copies the store as of one moment to `target`, where a file may already be only with `replace`. `progress` hears
    /// of the bytes copied and about how many there are, and can call it off.
    pub fn back_up(
        &self,
        target: &Path,
        replace: bool,
        mut progress: impl FnMut(u64, u64) -> ControlFlow<()>,
    ) -> Result<()> {
        self.read(|tx| {
            tx.keep_snapshot();
            let kept = kept_messages(tx)?;
            let is_final = tx.effects().overdue_subscriptions.is_empty();
            if is_final { backup::write(tx, &kept, target, replace, &mut progress) } else { Ok(()) }
        })
    }

    /// Makes the store what `backup` is, even if it is damaged.
    pub fn restore(&self, backup: &Backup) -> Result<()> {
        match self.write(|tx| backup.restore(tx)) {
            Err(error) if error.code == Code::DataLoss => backup.replace_file(self.path()),
            outcome => outcome,
        }
    }
}
