//! Random histories give the same answers on the broker as on a naive model.
//!
//! `PUBSUB_HISTORIES=N` runs more of them.

mod history;
mod naive;
mod observe;

use history::{Cleanup, History, Keys};

const STEPS: usize = 250;

/// Returns after how many steps some backlog had a run of many keys.
fn run(cleanup: Cleanup, keys: Keys, first_seed: u64) -> usize {
    let histories = std::env::var("PUBSUB_HISTORIES").map_or(24, |count| count.parse().unwrap());
    let (mut dead_letters, mut deliveries, mut unsplit_steps) = (0, 0, 0);
    for seed in first_seed..first_seed + histories {
        let service = super::service::Service::empty();
        let mut history = History::new(&service, seed, cleanup, keys);
        let store = rusqlite::Connection::open(service.engine.path()).unwrap();
        for _ in 0..STEPS {
            history.step();
            unsplit_steps +=
                usize::from(store.prepare("SELECT 1 FROM backlog WHERE key = ''").unwrap().exists([]).unwrap());
        }
        dead_letters += history.model.dead_letters;
        deliveries += history.deliveries;
    }
    assert!(dead_letters > 0 && deliveries > 1000, "too tame: {dead_letters} dead letters, {deliveries} deliveries");
    unsplit_steps
}

#[test]
fn histories_match_the_model_when_cleanup_runs_to_the_end() {
    run(Cleanup::Eager, Keys::Few, 0);
}

#[test]
fn histories_match_the_model_when_nothing_is_cleaned_up() {
    run(Cleanup::Never, Keys::Few, 1_000_000);
}

#[test]
fn histories_match_the_model_when_pulls_take_many_keys() {
    let unsplit_steps = run(Cleanup::Eager, Keys::Many, 2_000_000);
    assert!(unsplit_steps > 2 * STEPS, "too tame: {unsplit_steps} steps with a run of many keys");
}
