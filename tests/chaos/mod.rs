//! Chaos: each kind of fault, what still holds under them, and the aimed faults.

mod aimed;
mod commands;
mod kinds;
mod network;
mod own_commands;
mod promises;

use pubsub::model::{local, pb};

use crate::broker::service::{Service, ack_ids, subscription, texts};

fn only(seed: u64, kinds: &[&str]) -> local::EnableChaosRequest {
    let kinds = kinds.iter().map(ToString::to_string).collect();
    local::EnableChaosRequest { seed: Some(seed), kinds, ..Default::default() }
}

impl Service {
    fn injected(&self, kind: &str) -> u64 {
        self.call(local::GetChaosRequest {}).unwrap().injected.get(kind).copied().unwrap_or(0)
    }

    fn backlog_of_billing(&self) -> u64 {
        self.call(local::GetSubscriptionStatsRequest { subscription: subscription("billing") }).unwrap().backlog
    }

    /// Pulls and acks until the backlog is empty, and returns each pull's messages.
    fn pull_to_the_end(&self, max_messages: i32) -> Vec<Vec<pb::ReceivedMessage>> {
        let mut pulls = Vec::new();
        while self.backlog_of_billing() > 0 {
            assert!(pulls.len() < 5000, "the backlog does not drain");
            pulls.push(self.pull("billing", max_messages).unwrap());
            if let Some(pulled) = pulls.last().filter(|pulled| !pulled.is_empty()) {
                self.ack("billing", ack_ids(pulled)).unwrap();
            }
        }
        pulls
    }

    /// The entries of a resource's history with this event.
    fn entries(&self, resource: String, event: &str) -> Vec<local::HistoryEntry> {
        let entries = self.call(local::ListHistoryRequest { resource, ..Default::default() }).unwrap().entries;
        entries.into_iter().filter(|entry| entry.event == event).collect()
    }
}

fn numbers_of(pulled: &[pb::ReceivedMessage]) -> Vec<usize> {
    texts(pulled).iter().map(|text| text.parse().unwrap()).collect()
}

fn distinct(mut numbers: Vec<usize>) -> Vec<usize> {
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

fn up_to(count: usize) -> Vec<usize> {
    (0..count).collect()
}
