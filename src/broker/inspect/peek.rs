//! A search of a subscription's messages, a page at a time. By default it finds what the next delivery would hold,
//! whether that is a pull, a push or an export.

use std::mem::take;

use bytes::Bytes;
use memchr::memmem;

use super::first_kept;
use crate::broker::backlog::{BlockedKeys, Found, Scan};
use crate::broker::leases::Outcomes;
use crate::broker::pull::{Demand, MAX_MESSAGES};
use crate::broker::{Received, history, transforms};
use crate::model::local::{PeekRequest, PeekResponse, Standing};
use crate::model::{AckId, Error, Result, pb};
use crate::store::topics::Topic;
use crate::store::{OPEN, Span, Tx};

/// A page ends once it has this much.
const PAGE_BYTES: usize = 2_000_000;
/// It also ends after this many reads, whatever they found.
const READS_PER_PAGE: usize = 64;

/// A peek alternates between [`Self::read`], which is short, and [`Self::show`], which needs no transaction.
pub struct Peek {
    /// Without its page token.
    request: PeekRequest,
    topic: Topic,
    /// Tells the subscription from another of its name, and from itself before a restore.
    source: String,
    scan: Scan,
    /// The keys on which a transform has failed.
    blocked_keys: BlockedKeys,
    page: PeekResponse,
    page_bytes: usize,
    page_reads: usize,
}

impl Peek {
    pub fn start(tx: &Tx, request: &PeekRequest) -> Result<Self> {
        let mut standings = Vec::from_iter(request.states().filter(|state| *state != Standing::Unspecified));
        if standings.len() < request.states.len() {
            return Err(Error::invalid("A state must be ready, leased, waiting, replayable, filtered or gone."));
        }
        standings.extend(request.states.is_empty().then_some(Standing::Ready));
        standings.sort();
        standings.dedup();

        let scan = Scan::start(tx, &request.subscription)?;
        let subscription = scan.subscription(tx)?;
        let source = format!("{}.{}", subscription.id, tx.header().first_serial);
        let seqs = match (request.page_token.as_str(), request.start_message_id.as_str()) {
            ("", "") => 0..OPEN,
            ("", id) => history::require_seq(tx, &subscription.topic, id.parse()?)?..OPEN,
            (token, _) => rest_of(token, &source)?,
        };
        let text = if is_transformed(request, scan.settings()) { &[] } else { &request.contains[..] };
        let mut scan = scan.searching(standings, text);
        scan.go_to(seqs);
        Ok(Self {
            request: PeekRequest { page_token: String::new(), ..request.clone() },
            topic: subscription.topic,
            source,
            blocked_keys: BlockedKeys::of(scan.settings()),
            scan,
            page: PeekResponse::default(),
            page_bytes: 0,
            page_reads: 0,
        })
    }

    /// Whether `request` asks for a page of this search.
    pub fn answers(&self, request: &PeekRequest) -> bool {
        self.request == PeekRequest { page_token: String::new(), ..request.clone() }
    }

    /// The number of the subscription's topic.
    pub fn topic(&self) -> u64 {
        self.topic.id
    }

    pub fn has_transforms(&self) -> bool {
        is_transformed(&self.request, self.scan.settings())
    }

    /// Whether it knows of blocked ordering keys, which its page token does not carry.
    pub fn is_costly_to_resume(&self) -> bool {
        self.scan.depends_on_keys() || !self.blocked_keys.is_empty()
    }

    pub fn is_page_done(&self) -> bool {
        self.scan.is_done() || self.room() == 0 || self.page_bytes >= PAGE_BYTES || self.page_reads == READS_PER_PAGE
    }

    fn room(&self) -> usize {
        (self.request.max_messages as usize).clamp(1, MAX_MESSAGES) - self.page.received_messages.len()
    }

    pub fn read(&mut self, tx: &Tx) -> Result<Vec<Found>> {
        // A page that ended while it was catching up would be followed by one that starts over.
        self.page_reads += usize::from(!self.scan.is_catching_up());
        if self.scan.looks_outside_backlog() {
            let (rest, first_kept) = (self.scan.rest(), first_kept(tx, &self.topic)?);
            if !tx.effects().overdue_subscriptions.is_empty() {
                // This read will be made again.
                self.page_reads = self.page_reads.saturating_sub(1);
                return Ok(Vec::new());
            }
            if rest.start < first_kept {
                self.pass_forgotten(rest.start..first_kept.min(rest.end));
                return Ok(Vec::new());
            }
        }
        self.scan.step(tx, self.room(), PAGE_BYTES - self.page_bytes)
    }

    /// Goes past messages that nothing holds, of which only the IDs are known.
    fn pass_forgotten(&mut self, mut seqs: Span) {
        if self.scan.wants(Standing::Gone) && self.request.contains.is_empty() {
            seqs.end = seqs.end.min(seqs.start + self.room() as u64);
            for seq in seqs.clone() {
                let message = pb::PubsubMessage { message_id: self.topic.message_id(seq).into(), ..Default::default() };
                self.add(message, 0, Standing::Gone);
            }
        }
        self.scan.go_to(seqs.end..OPEN);
    }

    pub fn show(&mut self, found: Vec<Found>) {
        if self.has_transforms() {
            return self.show_transformed(found);
        }
        for found in found {
            self.add(found.message.decode(), self.attempt(&found), found.standing);
        }
    }

    fn show_transformed(&mut self, found: Vec<Found>) {
        let Some(first) = found.first().map(|first| first.message.seq()) else { return };
        let unleased = found.into_iter().map(|found| {
            let ack_id = AckId { subscription: 0, seq: found.message.seq(), serial: 0 };
            Received::new(ack_id, self.attempt(&found), found.message)
        });
        let unleased = unleased.collect();
        let (mut room, mut outcomes) =
            (Demand { max_bytes: usize::MAX, ..Demand::up_to(usize::MAX) }, Outcomes::default());
        let (kept, is_whole) = transforms::before_delivery(
            self.scan.settings(),
            unleased,
            &mut room,
            &mut self.blocked_keys,
            &mut outcomes,
        );
        if !is_whole {
            // The functions ran out of time or room, so the next page takes up where they stopped.
            let failed = outcomes.failed.iter().flat_map(|(_, ack_ids)| ack_ids);
            let done = kept.iter().map(|kept| &kept.ack_id).chain(&outcomes.delivered).chain(failed);
            self.scan.go_to(done.map(|ack_id| ack_id.seq).fold(first, u64::max) + 1..OPEN);
            self.page_reads = READS_PER_PAGE;
        }
        for received in kept {
            let (attempt, message) = (received.delivery_attempt, received.into_message());
            if memmem::find(&message.data, &self.request.contains).is_some() {
                self.add(message, attempt, Standing::Ready);
            }
        }
    }

    /// The number of the delivery that is under way, or else of the next.
    fn attempt(&self, found: &Found) -> i32 {
        let deliveries = match found.standing {
            Standing::Leased => found.deliveries,
            Standing::Ready | Standing::Waiting => found.deliveries.saturating_add(1),
            _ => 0,
        };
        Received::attempt_shown(self.scan.settings(), deliveries)
    }

    fn add(&mut self, mut message: pb::PubsubMessage, delivery_attempt: i32, standing: Standing) {
        // A copy, since a slice would keep the message's whole chunk in memory.
        message.data = Bytes::copy_from_slice(&message.data);
        self.page_bytes += prost::Message::encoded_len(&message);
        self.page.push_states(standing);
        self.page.received_messages.push(pb::ReceivedMessage {
            ack_id: String::new(),
            message: Some(message),
            delivery_attempt,
        });
    }

    /// Ends the page, and begins the next.
    pub fn take_page(&mut self) -> PeekResponse {
        (self.page_bytes, self.page_reads) = (0, 0);
        if let Some(Span { start, end }) = Some(self.scan.rest()).filter(|rest| !rest.is_empty()) {
            // The random part keeps two searches at the same place from being taken for one.
            self.page.next_page_token = format!("{start}-{end}-{}-{:x}", self.source, fastrand::u64(..));
        }
        take(&mut self.page)
    }
}

fn is_transformed(request: &PeekRequest, settings: &pb::Subscription) -> bool {
    request.states.is_empty() && transforms::are_in_effect(&settings.message_transforms)
}

/// The messages that the search which gave `token` has yet to go through.
fn rest_of(token: &str, source: &str) -> Result<Span> {
    let invalid = || Error::invalid(format!("Invalid page token given (token={token})."));
    let seq = |text: &str| text.parse().ok().filter(|&seq| seq <= OPEN).ok_or_else(invalid);
    let [start, end, its_source, _] = Vec::from_iter(token.splitn(4, '-'))[..] else { return Err(invalid()) };
    let seqs = seq(start)?..seq(end)?;
    if its_source != source {
        return Err(Error::precondition("The subscription was replaced or restored, so the search cannot go on."));
    }
    Ok(seqs)
}
