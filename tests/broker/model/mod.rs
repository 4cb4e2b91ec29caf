//! Random histories give the same answers on the broker as on a naive model.
//!
//! `PUBSUB_HISTORIES=N` runs more of them.

mod history;
mod naive;
mod observe;

use history::{Cleanup, History};

const STEPS: usize = 250;

fn run(cleanup: Cleanup, first_seed: u64) {
    let histories = std::env::var("PUBSUB_HISTORIES").map_or(24, |count| count.parse().unwrap());
    let (mut dead_letters, mut deliveries) = (0, 0);
    for seed in first_seed..first_seed + histories {
        let service = super::service::Service::empty();
        let mut history = History::new(&service, seed, cleanup);
        for _ in 0..STEPS {
            history.step();
        }
        dead_letters += history.model.dead_letters;
        deliveries += history.deliveries;
    }
    assert!(dead_letters > 0 && deliveries > 1000, "too tame: {dead_letters} dead letters, {deliveries} deliveries");
}

#[test]
fn histories_match_the_model_when_cleanup_runs_to_the_end() {
    run(Cleanup::Eager, 0);
}

#[test]
fn histories_match_the_model_when_nothing_is_cleaned_up() {
    run(Cleanup::Never, 1_000_000);
}
