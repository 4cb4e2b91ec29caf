//! A topic's messages in equal slices, with what holds each and what a seek would do to it.
//!
//! Its cost follows the numbers of slices and lanes, and not those of messages and subscriptions.

use std::ops::ControlFlow;
use std::time::Duration;

use super::census::Census;
use crate::broker::seek::{self, Effect};
use crate::broker::selection::Selection;
use crate::broker::settings::out_of_bounds;
use crate::broker::{retention, snapshots, subscriptions};
use crate::model::local::preview_seek_request::Target;
use crate::model::local::seek_chart::{Band, Lane, Slice};
use crate::model::local::{ChartSeekRequest, SeekChart};
use crate::model::time::to_api_duration;
use crate::model::{Result, Time, pb};
use crate::store::subscriptions::Subscription;
use crate::store::{self, NameRange, OPEN, SeqSet, Span, Tx, held, log};

const DEFAULT_SLICES: u32 = 50;
const MAX_SLICES: u32 = 1000;
const MAX_OTHERS: u32 = 100;
const MAX_SAMPLES: u32 = 100;
const SAMPLE_BYTES: usize = 1024;

/// A lane before it is cut into slices.
struct Holder {
    name: String,
    retention: Option<Duration>,
    sets: Vec<(&'static str, SeqSet)>,
    approximate: bool,
}

pub fn chart(tx: &Tx, request: &ChartSeekRequest) -> Result<SeekChart> {
    for (field, given, most) in [
        ("max_slices", request.max_slices, MAX_SLICES),
        ("max_others", request.max_others, MAX_OTHERS),
        ("max_samples", request.max_samples, MAX_SAMPLES),
    ] {
        if given > most {
            return Err(out_of_bounds(field, given, 0, most));
        }
    }
    let seek = request.seek.clone().unwrap_or_default();
    let subscription = subscriptions::require_attached(tx, &seek.subscription)?;
    let topic = &subscription.topic;
    let effect = seek.target.as_ref().map(|_| seek::effect(tx, &seek, request.max_examined)).transpose()?;
    let (holders, has_more_lanes) = holders(tx, &subscription, seek.target.as_ref(), request)?;

    let end = log::end(tx, topic)?;
    let start = holders.iter().flat_map(|holder| &holder.sets).filter_map(|(_, set)| set.first()).fold(end, u64::min);
    let wanted = if request.max_slices == 0 { DEFAULT_SLICES } else { request.max_slices };
    let count = (end - start).min(wanted.into());
    let cut = |index: u64| start + (end - start) * index / count;
    let slices: Vec<Span> = (0..count).map(|index| cut(index)..cut(index + 1)).collect();
    let published_before = |time| log::first_since(tx, topic, start, time).map(|first| first - start);

    let mut chart = SeekChart { has_more_lanes, ..SeekChart::default() };
    for seqs in &slices {
        let publish_time = log::published_at(tx, topic.id, seqs.start)?.map(Into::into);
        let message_id = topic.message_id(seqs.start).into();
        chart.slices.push(Slice { count: seqs.end - seqs.start, message_id, publish_time });
    }
    for Holder { name, retention, sets, approximate } in holders {
        let too_old = retention.map(|retention| published_before(tx.now() - retention)).transpose()?.unwrap_or(0);
        let bands = sets.iter().filter_map(|(state, set)| band(state, set, &slices)).collect();
        chart.lanes.push(Lane { name, retention: retention.map(to_api_duration), too_old, bands, approximate });
    }
    if let Some(Effect { replayed, unchanged, acked, lost, is_unfiltered }) = effect {
        let mut bands = Vec::from_iter(band("unchanged", &unchanged, &slices));
        for (state, set) in [("replayed", replayed), ("acked", acked), ("lost", lost)] {
            let Some(band) = band(state, &set, &slices) else { continue };
            bands.push(Band { samples: samples(tx, &subscription, set, is_unfiltered, request)?, ..band });
        }
        chart.effect = Some(Lane { name: seek.subscription, bands, approximate: is_unfiltered, ..Lane::default() });
    }
    if let Some(Target::Time(time)) = seek.target {
        chart.before_time = Time::from_timestamp(time).map(published_before).transpose()?.unwrap_or(0);
    }
    Ok(chart)
}

/// The subscription, its topic's retention, some other subscriptions and some snapshots, and whether there are more.
fn holders(
    tx: &Tx,
    own: &Subscription,
    target: Option<&Target>,
    request: &ChartSeekRequest,
) -> Result<(Vec<Holder>, bool)> {
    let (topic, most) = (&own.topic, request.max_others as usize);
    let some = || NameRange { limit: most + 2, ..NameRange::ALL };
    let mut others = store::subscriptions::attached_to(tx, topic.id, some())?;
    others.retain(|other| other.id != own.id);
    let mut shown = store::snapshots::of_topic(tx, topic.id, some())?;
    let has_more = others.len() > most || shown.len() > most;
    shown.truncate(most);
    if let Some(Target::Snapshot(name)) = target
        && shown.iter().all(|snapshot| snapshot.settings.name != *name)
    {
        shown.push(snapshots::require(tx, name)?);
    }

    let in_snapshots = snapshots::held_by_any(tx, topic)?;
    let keeper = |name, retention, set| Holder { name, retention, sets: vec![("kept", set)], approximate: false };
    let mut holders = Vec::new();
    for subscription in [own].into_iter().chain(others.iter().take(most)) {
        let (census, approximate) = Census::take_within(tx, subscription, &in_snapshots, request.max_examined)?;
        holders.push(Holder {
            name: subscription.settings.name.clone(),
            retention: Some(retention::of_subscription(subscription)),
            sets: census.into_sets().into_iter().map(|(standing, set)| (standing.as_str_name(), set)).collect(),
            approximate,
        });
    }
    if let Some(start) = retention::window_start(tx, topic)? {
        holders.insert(1, keeper(topic.settings.name.clone(), retention::of_topic(topic), SeqSet::starting_at(start)));
    }
    for snapshot in shown {
        holders.push(keeper(snapshot.settings.name, None, held::load(tx, snapshot.id)?));
    }
    Ok((holders, has_more))
}

fn band(state: &str, set: &SeqSet, slices: &[Span]) -> Option<Band> {
    let count = |slice: &Span| set.spans_within(slice.clone()).map(|span| span.end - span.start).sum();
    let counts: Vec<u64> = slices.iter().map(count).collect();
    counts.iter().any(|&count| count > 0).then(|| Band { state: state.to_owned(), counts, samples: Vec::new() })
}

fn samples(
    tx: &Tx,
    subscription: &Subscription,
    mut set: SeqSet,
    is_unfiltered: bool,
    request: &ChartSeekRequest,
) -> Result<Vec<pb::PubsubMessage>> {
    if is_unfiltered {
        let first = set.first().unwrap_or(OPEN);
        let oldest = set.within(first..first + u64::from(request.max_examined));
        set = Selection::of(&subscription.settings)?.narrow(tx, &subscription.topic, oldest)?;
    }
    let mut samples = Vec::new();
    for span in set.spans() {
        let room = u64::from(request.max_samples) - samples.len() as u64;
        if room == 0 {
            break;
        }
        log::read(tx, &subscription.topic, span.start..span.end.min(span.start + room), |_, mut message| {
            // A copy, since a slice would keep the whole message in memory.
            message.data = message.data[..message.data.len().min(SAMPLE_BYTES)].to_vec().into();
            samples.push(message);
            ControlFlow::Continue(())
        })?;
    }
    Ok(samples)
}
