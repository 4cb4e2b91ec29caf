//! A topic's timeline as a picture: a lane for each thing that holds its messages, and one for what a seek would do.
//!
//! It runs from the oldest message to the newest, with the same room for each. So a burst is as easy to aim at as a
//! quiet week, and the times under it are not evenly spaced.

use maud::{Markup, html};

use crate::console::context::{Context, url_of};
use crate::console::widgets::{self, icon};
use crate::model::local::SeekChart;
use crate::model::local::seek_chart::{Lane, Slice};
use crate::model::{Kind, Name, Time, thousands};

/// A lane's height. Each slice is one unit wide.
const HEIGHT: f64 = 100.0;
/// One lost message among thousands must still be seen.
const MIN_HEIGHT: f64 = 15.0;

const LEGEND: [(&str, &str); 9] = [
    ("ready", "ready"),
    ("leased", "leased"),
    ("waiting", "waiting"),
    ("replayable", "replayable"),
    ("kept", "kept"),
    ("replayed", "comes back"),
    ("unchanged", "stays"),
    ("acked", "is acked"),
    ("lost", "is lost"),
];

pub fn draw(cx: &Context, chart: &SeekChart, is_to_a_time: bool) -> Markup {
    let slices = &chart.slices[..];
    if slices.is_empty() {
        let advice = html! { p { "The timeline fills as messages are published. Retention and snapshots keep them after they are acked." } };
        return widgets::empty("replay", "Nothing holds a message of this topic", advice);
    }
    let cut = is_to_a_time.then(|| position(slices, chart.before_time));
    let time_of = |slice: &Slice| slice.publish_time.and_then(Time::from_timestamp).unwrap_or(Time::MIN);
    let times = Vec::from_iter(slices.iter().map(|slice| cx.spell_time(time_of(slice)))).join(" ") + " now";
    let count: u64 = slices.iter().map(|slice| slice.count).sum();
    let is_shown = |state: &str| chart.lanes.iter().chain(&chart.effect).any(|lane| super::band(lane, state).is_some());
    let place = cut.map_or(slices.len(), |cut| cut.ceil() as usize);
    let is_one_day = cx.zone.at(time_of(&slices[0])).date_naive() == cx.zone.at(cx.now).date_naive();
    let mut ticks = Vec::from_iter((0..4).map(|quarter| quarter * slices.len() / 4));
    ticks.dedup();
    html! {
        div.timeline {
            div.lane {
                small.muted { (widgets::messages(count)) ", oldest first" }
                input #cursor .unset[cut.is_none()] type="range" min="0" max=(slices.len()) value=(place) data-times=(times)
                    aria-label="Place in the timeline to seek to"
                    aria-valuetext=(slices.get(place).map_or("now".to_owned(), |slice| time_of(slice).to_string()));
            }
            @for (index, lane) in chart.lanes.iter().enumerate() {
                div.lane.own[index == 0] { (label(cx, lane, index == 0)) (track(lane, slices, cut)) }
                @if let Some(effect) = chart.effect.as_ref().filter(|_| index == 0) {
                    div.lane.own.effect { div.lane-label { span { (icon("replay")) "After the seek" } } (track(effect, slices, cut)) }
                }
            }
            div.lane {
                span {}
                svg.axis aria-hidden="true" {
                    @for tick in ticks {
                        @let x = format!("{:.2}%", 100.0 * tick as f64 / slices.len() as f64);
                        line x1=(x) x2=(x) y1="0" y2="16" {}
                        text x=(x) dx="5" y="15" {
                            (cx.zone.at(time_of(&slices[tick])).format(if is_one_day { "%H:%M:%S" } else { "%b %-d, %H:%M" }))
                        }
                    }
                    text x="100%" y="15" text-anchor="end" { "now" }
                }
            }
            ul.legend {
                @for (state, label) in LEGEND.into_iter().filter(|(state, _)| is_shown(state)) { li class={ "state " (state) } { (label) } }
                li.state.gone { "not held" }
                @if chart.lanes.iter().any(|lane| lane.too_old > 0) { li.retention { "retention ends" } }
                @if count > slices.len() as u64 { li.note { "A cell is about " (widgets::messages(count.div_ceil(slices.len() as u64))) "." } }
                @if chart.has_more_lanes { li.note { "The topic has more subscriptions or snapshots." } }
            }
        }
    }
}

/// Where the first `count` messages end, in slices.
fn position(slices: &[Slice], mut count: u64) -> f64 {
    for (index, slice) in slices.iter().enumerate() {
        if count < slice.count {
            return index as f64 + count as f64 / slice.count as f64;
        }
        count -= slice.count;
    }
    slices.len() as f64
}

fn label(cx: &Context, lane: &Lane, is_own: bool) -> Markup {
    let kind = Name::parse_any(&lane.name).map_or(Kind::Topic, |name| name.kind);
    let backlog = ["ready", "leased", "waiting"].map(|state| super::total(lane, state)).iter().sum();
    let page = if kind == Kind::Subscription { "replay" } else { kind.noun() };
    html! {
        div.lane-label {
            span {
                (icon(kind.collection()))
                @if is_own { (cx.short_name(&lane.name)) } @else { a href=(url_of(page, &lane.name)) { (cx.short_name(&lane.name)) } }
            }
            small {
                @match kind {
                    Kind::Subscription => { @if lane.approximate { "≤ " } (thousands(backlog)) " unacked · keeps " (widgets::duration(lane.retention)) },
                    Kind::Topic => { "topic · keeps " (widgets::duration(lane.retention)) },
                    _ => { "snapshot of " (thousands(super::total(lane, "kept"))) },
                }
            }
        }
    }
}

fn track(lane: &Lane, slices: &[Slice], cut: Option<f64>) -> Markup {
    // The state, first slice, width, top and height of each rectangle. Neighbours that are alike share one.
    let mut boxes: Vec<(&str, usize, usize, f64, f64)> = Vec::new();
    let mut tops = vec![HEIGHT; slices.len()];
    for band in &lane.bands {
        for (index, ((&count, slice), top)) in band.counts.iter().zip(slices).zip(&mut tops).enumerate() {
            if count == 0 {
                continue;
            }
            let height = (HEIGHT * count as f64 / slice.count as f64).round().max(MIN_HEIGHT);
            *top = (*top - height).max(0.0);
            match boxes.last_mut() {
                Some(last) if (last.0, last.1 + last.2, last.3, last.4) == (&band.state, index, *top, height) => {
                    last.2 += 1
                }
                _ => boxes.push((&band.state, index, 1, *top, height)),
            }
        }
    }
    let totals = lane.bands.iter().map(|band| format!("{} {}", thousands(band.counts.iter().sum()), band.state));
    let description = Some(Vec::from_iter(totals).join(", ")).filter(|text| !text.is_empty());
    let description = description.unwrap_or_else(|| "No messages".to_owned());
    let upright = |x: f64| format!("M{x:.3} 0v{HEIGHT}");
    let gaps = String::from_iter((1..slices.len()).map(|x| format!("M{x} 0v100")));
    let snapshot = Name::parse(Kind::Snapshot, &lane.name).is_ok().then_some(&lane.name);
    html! {
        svg.track viewBox={ "0 0 " (slices.len()) " 100" } preserveAspectRatio="none" role="img" aria-label=(description)
            data-snapshot=[snapshot] {
            title { (description) }
            @for (state, x, width, y, height) in boxes { rect class={ "state " (state) } x=(x) y=(y) width=(width) height=(height) {} }
            path.gaps d=(gaps) {}
            @if lane.too_old > 0 { path.retention d=(upright(position(slices, lane.too_old))) {} }
            @if let Some(cut) = cut { path.cut d=(upright(cut)) {} }
        }
    }
}
