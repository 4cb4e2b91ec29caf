//! What `ack` and `modify-message-ack-deadline` share: naming deliveries, and the result for each under exactly-once.

use std::collections::BTreeMap;

use crate::cli::prelude::*;
use crate::cli::printing::Printer;
use crate::model;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct AckIds {
    /// The ack IDs that a pull printed
    #[arg(long, value_name = "ACK_ID,...")]
    ack_ids: Option<List>,

    /// An older spelling of --ack-ids
    #[arg(beta())]
    ack_id: Vec<String>,
}

impl AckIds {
    pub fn into_vec(self) -> Vec<String> {
        self.ack_ids.map_or(self.ack_id, |list| list.0)
    }
}

/// Which ack IDs a request was refused for. As in gcloud, such refusals are a result, and the command exits 0.
pub struct Outcome<'a> {
    ack_ids: &'a [String],
    reasons: BTreeMap<String, String>,
}

impl<'a> Outcome<'a> {
    pub fn new(ack_ids: &'a [String], response: model::Result<()>) -> Result<Self> {
        let reasons = match response {
            Ok(()) => BTreeMap::new(),
            Err(error) => error.refused_ack_ids().cloned().ok_or(error)?,
        };
        Ok(Self { ack_ids, reasons })
    }

    pub fn accepted(&self) -> String {
        self.joined(false)
    }

    pub fn refused(&self) -> Option<String> {
        (!self.reasons.is_empty()).then(|| self.joined(true))
    }

    fn joined(&self, refused: bool) -> String {
        let chosen = self.ack_ids.iter().filter(|id| self.reasons.contains_key(*id) == refused);
        chosen.map(String::as_str).collect::<Vec<_>>().join(",")
    }

    pub fn print(&self, printer: &Printer) -> Result<()> {
        if self.reasons.is_empty() {
            return printer.message(&());
        }
        printer.many(self.reasons.iter().map(|(id, reason)| json!({ "AckId": id, "FailureReason": reason }))).map(drop)
    }
}
