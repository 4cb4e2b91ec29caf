//! The system's clock steps back, which to the store looks as if its newest change lay in the future.

use std::time::Duration;

use pubsub::broker::clock;
use pubsub::broker::pull::Demand;
use pubsub::model::pb;
use rusqlite::Connection;

use crate::broker::service::{Service, message};
use crate::harness::eventually;

fn on_a_running_clock() -> Service {
    let service = Service::with(pb::Subscription::default());
    service.engine.write(clock::resume).unwrap();
    service
}

fn step_back_an_hour(service: &Service) {
    let sql = "UPDATE store SET clock_offset = clock_offset - ?1, system_at_latest = system_at_latest + ?1";
    Connection::open(service.engine.path()).unwrap().execute(sql, [3_600_000_000_i64]).unwrap();
}

#[test]
fn the_stores_time_runs_on_even_if_it_is_only_read() {
    let service = on_a_running_clock();
    service.publish([message("a")]).unwrap();
    let published_at = service.engine.read(|tx| Ok(tx.header().clock.latest)).unwrap();
    step_back_an_hour(&service);
    let after = service.now();
    assert!(after >= published_at);
    eventually(|| service.now() > after + Duration::from_millis(5));
}

#[test]
fn a_lease_still_ends() {
    let service = on_a_running_clock();
    service.publish([message("a")]).unwrap();
    assert_eq!(service.lease(Demand { deadline: Some(Duration::from_millis(50)), ..Demand::up_to(1) }).len(), 1);
    step_back_an_hour(&service);
    eventually(|| !service.pull("billing", 1).unwrap().is_empty());
}
