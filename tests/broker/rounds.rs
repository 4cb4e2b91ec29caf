//! A deliverer's pass over a backlog.

use pubsub::broker::outbound;
use pubsub::broker::pull::{Demand, Round};
use pubsub::model::pb;

use super::service::{Service, ack_ids, message, snapshot, subscription, texts};

fn with_four_messages() -> Service {
    let service = Service::with(pb::Subscription::default());
    service.publish(["0", "1", "2", "3"].map(message)).unwrap();
    service
}

fn new_round(service: &Service) -> Round {
    service.engine.read(|tx| outbound::next_round(tx, &subscription("billing"))).unwrap().round
}

fn pull(service: &Service, round: Round, max_messages: usize) -> Vec<pb::ReceivedMessage> {
    let demand = Demand { round: Some(round), ..Demand::up_to(max_messages) };
    service.lease(demand).into_iter().map(Into::into).collect()
}

#[test]
fn a_round_yields_nothing_twice_and_nothing_newer_than_itself() {
    let service = with_four_messages();
    let round = new_round(&service);
    service.publish([message("late")]).unwrap();
    service.modack("billing", ack_ids(&pull(&service, round, 2)), 0).unwrap();
    assert_eq!(texts(&pull(&service, Round { resume_at: 2, ..round }, 1)), ["2"]);
    assert_eq!(texts(&pull(&service, round, 9)), ["3"]);
    assert_eq!(texts(&pull(&service, new_round(&service), 9)), ["0", "1", "late"]);
}

#[test]
fn a_round_does_not_resume_past_what_a_seek_has_brought_back() {
    let service = with_four_messages();
    service.ack("billing", ack_ids(&service.pull("billing", 2).unwrap()[1..])).unwrap();
    let (name, subscription) = (snapshot("gaps"), subscription("billing"));
    service.call(pb::CreateSnapshotRequest { name, subscription: subscription.clone(), ..Default::default() }).unwrap();
    let target = Some(pb::seek_request::Target::Snapshot(snapshot("gaps")));
    service.call(pb::SeekRequest { subscription, target }).unwrap();
    assert_eq!(texts(&pull(&service, Round { resume_at: 3, ..new_round(&service) }, 9)), ["0", "2", "3"]);
}
