//! Holds what `stats`, `explain`, `timeline`, `peek` and `history` say to the model.

use fastrand::Rng;
use pubsub::model::local::{self, Standing};
use pubsub::model::{MessageId, pb};

use super::history::instant;
use super::naive::{Message, Model, State, Subscription};
use crate::broker::service::{Service, snapshot, subscription, topic};

const IDS_PER_TOPIC: usize = 1_000_000_000_000;

pub fn to_api(message: &Message) -> pb::PubsubMessage {
    pb::PubsubMessage {
        data: message.data.clone().into(),
        attributes: message.attributes.clone(),
        ordering_key: message.key.clone(),
        publish_time: Some(instant(message.published_at).into()),
        message_id: String::new(),
    }
}

/// The next delivery of message `n`, with its attempt.
pub fn delivery(model: &Model, s: usize, n: usize) -> (pb::PubsubMessage, i32) {
    let subscription = &model.subscriptions[s];
    let attempt = subscription.settings.dead_letter_topic.map_or(0, |_| subscription.entries[&n].deliveries + 1);
    (to_api(&model.topics[subscription.topic].log[n]), attempt as i32)
}

pub fn without_ids(received: &pb::ReceivedMessage) -> (pb::PubsubMessage, i32) {
    (pb::PubsubMessage { message_id: String::new(), ..received.message.clone().unwrap() }, received.delivery_attempt)
}

/// Where each of the topic's messages stands. Filtered-out ones count as gone, which they may also be shown as.
fn standings(model: &Model, s: usize) -> Vec<Standing> {
    let (deliverable, replayable) = (model.deliverable(s), model.replayable(s));
    let subscription = &model.subscriptions[s];
    let standing = |n| match subscription.entries.get(&n).map(|entry| entry.state) {
        _ if deliverable.contains(&n) => Standing::Ready,
        _ if replayable.contains(&n) => Standing::Replayable,
        Some(State::Leased(_)) => Standing::Leased,
        Some(_) => Standing::Waiting,
        None => Standing::Gone,
    };
    (0..model.topics[subscription.topic].log.len()).map(standing).collect()
}

pub fn check(service: &Service, model: &Model, rng: &mut Rng) {
    let stats = service.call(local::ListStatsRequest { project: "projects/p".into(), ..Default::default() }).unwrap();
    assert_eq!(stats.subscriptions.len(), model.subscriptions.len());
    for (s, expected) in model.subscriptions.iter().enumerate() {
        let standings = standings(model, s);
        let count = |wanted| standings.iter().filter(|standing| **standing == wanted).count() as u64;
        let shown = stats.subscriptions.iter().find(|each| each.name == subscription(expected.name)).unwrap();
        let counts = [Standing::Ready, Standing::Leased, Standing::Waiting, Standing::Replayable].map(count);
        assert_eq!([shown.ready, shown.leased, shown.waiting, shown.replayable], counts, "{}", expected.name);
        let oldest = expected.unacked().first().map(|n| instant(model.topics[expected.topic].log[*n].published_at));
        assert_eq!(shown.oldest_publish_time, oldest.map(Into::into));

        check_explanation(service, model, s, &standings, rng);
        check_timeline(service, model, s, &standings, rng);
        check_search(service, model, s, &standings, rng);
        check_history(service, expected);
    }

    let mut expected: Vec<_> =
        model.snapshots.iter().map(|each| (snapshot(each.name), each.messages.len() as u64)).collect();
    expected.sort();
    assert_eq!(stats.snapshots.into_iter().map(|each| (each.name, each.retained)).collect::<Vec<_>>(), expected);
    let mut expected: Vec<_> =
        model.topics.iter().filter_map(|each| Some((topic(each.name?), each.window.len() as u64))).collect();
    expected.sort();
    assert_eq!(stats.topics.into_iter().map(|each| (each.name, each.retained)).collect::<Vec<_>>(), expected);
}

fn check_explanation(service: &Service, model: &Model, s: usize, standings: &[Standing], rng: &mut Rng) {
    let Some(n) = rng.choice(0..standings.len()) else { return };
    let expected = &model.subscriptions[s];
    let message_id = MessageId::new(expected.topic as u64 + 1, n as u64).into();
    let found = service.call(local::ExplainMessageRequest { subscription: subscription(expected.name), message_id });
    let found = found.unwrap();
    let is_kept = found.explanation.contains("published at");
    let is_filtered_out = !expected.sees(&model.topics[expected.topic].log[n]) && is_kept;
    assert_eq!(found.state(), if is_filtered_out { Standing::Filtered } else { standings[n] });
    assert_eq!(found.seek.is_some(), found.state() == Standing::Replayable);
}

/// A search for some states, from some message on, in small pages.
fn check_search(service: &Service, model: &Model, s: usize, standings: &[Standing], rng: &mut Rng) {
    let Some(start) = rng.choice(0..standings.len()) else { return };
    let expected = &model.subscriptions[s];
    let id = |n: usize| String::from(MessageId::new(expected.topic as u64 + 1, n as u64));
    let all = [Standing::Ready, Standing::Leased, Standing::Waiting, Standing::Replayable, Standing::Gone];
    let count = rng.usize(1..4);
    let wanted = rng.choose_multiple(all, count);
    let asked = wanted.iter().copied().chain(wanted.contains(&Standing::Gone).then_some(Standing::Filtered));
    let mut request = local::PeekRequest {
        subscription: subscription(expected.name),
        max_messages: rng.u32(3..40),
        states: asked.map(Into::into).collect(),
        start_message_id: id(start),
        ..Default::default()
    };
    let mut found = Vec::new();
    loop {
        let page = service.call(request.clone()).unwrap();
        for (received, state) in page.received_messages.iter().zip(page.states()) {
            let state = if state == Standing::Filtered { Standing::Gone } else { state };
            found.push((received.message.as_ref().unwrap().message_id.clone(), state));
        }
        if page.next_page_token.is_empty() {
            break;
        }
        // With another ending, the token is one that the server no longer remembers.
        request.page_token = page.next_page_token + if rng.bool() { "" } else { "0" };
    }
    let matches = (start..standings.len()).filter(|&n| wanted.contains(&standings[n]));
    assert_eq!(found, Vec::from_iter(matches.map(|n| (id(n), standings[n]))), "{wanted:?} in {}", expected.name);
}

fn check_timeline(service: &Service, model: &Model, s: usize, standings: &[Standing], rng: &mut Rng) {
    let expected = &model.subscriptions[s];
    let Some(name) = model.topics[expected.topic].name else { return };
    let (max_rows, only) = (rng.u32(5..30), vec![expected.name.to_owned()]);
    let request =
        local::GetTimelineRequest { topic: topic(name), max_rows, max_columns: 2, only, ..Default::default() };
    let timeline = service.call(request).unwrap();
    assert!(timeline.rows.len() <= max_rows as usize);
    let mut rest = standings;
    for row in timeline.rows {
        let mut folded = rest.split_off(..row.count as usize).unwrap().to_vec();
        folded.sort();
        let shown = row.states[&subscription(expected.name)].counts().into_iter().flat_map(|(standing, count)| {
            std::iter::repeat_n(if standing == Standing::Filtered { Standing::Gone } else { standing }, count as usize)
        });
        assert_eq!(shown.collect::<Vec<_>>(), folded);
    }
    assert!(rest.is_empty());
}

fn check_history(service: &Service, expected: &Subscription) {
    let request = local::ListHistoryRequest { resource: subscription(expected.name), ..Default::default() };
    let history = service.call(request).unwrap();
    assert!(!history.has_more && !history.is_truncated);
    let sorted = |mut messages: Vec<usize>| {
        messages.sort_unstable();
        messages
    };
    let recorded = |event: &str| {
        let entries = history.entries.iter().filter(|entry| entry.event == event);
        let runs = entries.map(|entry| (entry.first_message_id.parse::<usize>().unwrap() % IDS_PER_TOPIC, entry.count));
        sorted(runs.flat_map(|(first, count)| first..first + count as usize).collect())
    };
    assert_eq!(recorded("delivered"), sorted(expected.ack_ids.iter().map(|(_, n)| *n).collect()));
    assert_eq!(recorded("acked"), sorted(expected.acks.clone()));
}
