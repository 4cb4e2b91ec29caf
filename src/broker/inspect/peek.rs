//! What the next delivery would hold, whether it is a pull, a push or an export.

use crate::broker::backlog::{BlockedKeys, Scan};
use crate::broker::leases::Outcomes;
use crate::broker::pull::{Demand, MAX_BYTES, MAX_MESSAGES};
use crate::broker::{Received, transforms};
use crate::model::{AckId, Result, pb};
use crate::store::Tx;

/// A peek alternates between [`Self::read`], which is short, and [`Self::show`], which needs no transaction.
pub struct Peek {
    scan: Scan,
    room: Demand,
    /// The keys on which a transform has failed.
    blocked_keys: BlockedKeys,
    /// A pull leases more in place of what a transform drops, so a peek looks further too, but not for ever.
    reads_left: usize,
    pub shown: Vec<pb::ReceivedMessage>,
}

impl Peek {
    pub fn start(tx: &Tx, name: &str, max_messages: usize) -> Result<Self> {
        let room = Demand::up_to(max_messages.min(MAX_MESSAGES));
        let scan = Scan::start(tx, name)?;
        Ok(Self {
            blocked_keys: BlockedKeys::of(scan.settings()),
            scan,
            room,
            reads_left: MAX_MESSAGES,
            shown: Vec::new(),
        })
    }

    pub fn has_transforms(&self) -> bool {
        transforms::are_in_effect(&self.scan.settings().message_transforms)
    }

    pub fn is_done(&self) -> bool {
        self.scan.is_done() || self.room.max_messages == 0 || self.reads_left == 0
    }

    pub fn read(&mut self, tx: &Tx) -> Result<Vec<Received>> {
        let found = self.scan.step(tx, self.room.max_messages.min(self.reads_left), MAX_BYTES)?;
        self.reads_left -= found.len();
        let unleased = found.into_iter().map(|(message, deliveries)| {
            let attempt = Received::attempt_shown(self.scan.settings(), deliveries.saturating_add(1));
            Received::new(AckId { subscription: 0, seq: message.seq(), serial: 0 }, attempt, message)
        });
        Ok(unleased.collect())
    }

    /// The messages are shown without ack IDs.
    pub fn show(&mut self, found: Vec<Received>) {
        let Self { scan, room, blocked_keys, .. } = self;
        let (kept, is_whole) =
            transforms::before_delivery(scan.settings(), found, room, blocked_keys, &mut Outcomes::default());
        self.shown.extend(kept.into_iter().map(|kept| pb::ReceivedMessage { ack_id: String::new(), ..kept.into() }));
        if !is_whole {
            self.reads_left = 0;
        }
    }
}
