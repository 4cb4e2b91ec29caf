//! The store's clock: the system's plus an offset, or frozen. It never goes back past the newest event.

use std::time::Duration;

use super::{guards, retention, timers};
use crate::model::time::duration_field;
use crate::model::{Error, Result, Time, Via, local, short_id};
use crate::store::{self, NameRange, Tx, header};

/// How many names a warning lists before it only counts.
const NAMES_SHOWN: usize = 5;

pub fn get(tx: &mut Tx, _: &local::GetClockRequest) -> Result<local::Clock> {
    Ok(shown(tx))
}

pub fn on_advance(tx: &mut Tx, request: local::AdvanceClockRequest) -> Result<local::Clock> {
    let span =
        duration_field("duration", request.duration)?.ok_or_else(|| Error::invalid("The duration is missing."))?;
    advance(tx, span).map(|()| shown(tx))
}

pub fn on_set(tx: &mut Tx, request: local::SetClockRequest) -> Result<local::Clock> {
    let time = request.time.and_then(Time::from_timestamp);
    set(tx, time.ok_or_else(|| Error::invalid("The clock needs a time between the years 1 and 9999."))?)?;
    Ok(shown(tx))
}

pub fn on_freeze(tx: &mut Tx, _: local::FreezeClockRequest) -> Result<local::Clock> {
    freeze(tx).map(|()| shown(tx))
}

pub fn on_resume(tx: &mut Tx, _: local::ResumeClockRequest) -> Result<local::Clock> {
    resume(tx).map(|()| shown(tx))
}

fn shown(tx: &Tx) -> local::Clock {
    let (frozen, locked) = (tx.header().clock.frozen_at.is_some(), guards::require_movable_clock(tx).is_err());
    local::Clock { time: Some(tx.now().into()), frozen, locked }
}

pub fn advance(tx: &mut Tx, span: Duration) -> Result<()> {
    if span > Time::MAX.since(tx.now()) {
        return Err(Error::invalid("The clock cannot go past the year 9999."));
    }
    set(tx, tx.now() + span)
}

pub fn set(tx: &mut Tx, time: Time) -> Result<()> {
    guards::require_movable_clock(tx)?;
    let clock = tx.header().clock;
    let latest = clock.latest;
    if time < latest && !store::topics::none_exist(tx)? {
        let message = format!("The clock cannot go back past the store's newest event, at {latest}.");
        return Err(
            Error::precondition(message).hint("A store with no topic, subscription or snapshot takes any time.")
        );
    }
    if time < tx.now() {
        // What has aged out by now must stay out afterwards.
        retention::pin_all(tx)?;
    } else {
        age_out_all(tx, |_| {})?;
    }
    header::set_clock(tx, time, clock.frozen_at.is_some())?;
    warn_of_expiry(tx)
}

pub fn freeze(tx: &mut Tx) -> Result<()> {
    guards::require_movable_clock(tx)?;
    header::set_clock(tx, tx.now(), true)
}

/// Lets the clock run on from the time at which it stands.
pub fn resume(tx: &mut Tx) -> Result<()> {
    // Whoever has the file may always mend a clock that was left frozen.
    if tx.origin.via != Via::File {
        guards::require_movable_clock(tx)?;
    }
    tx.header().clock.frozen_at.map_or(Ok(()), |_| header::set_clock(tx, tx.now(), false))
}

/// For an answer that the system's clock would have made different.
pub fn warn_of_reading(tx: &Tx) {
    let state = if tx.header().clock.frozen_at.is_some() { "is frozen at" } else { "reads" };
    tx.warn(format!("The store's clock is not the system's: it {state} {}.", tx.now()));
}

/// If `time` looks as if it was read off the system's clock and not off the store's: what it would be on the store's.
pub fn if_taken_from_system(tx: &Tx, time: Time) -> Option<Time> {
    let [time, store, system] = [time, tx.now(), tx.system_time()].map(Time::micros);
    let is_nearer = time.abs_diff(system) < time.abs_diff(store);
    (is_nearer && !tx.header().clock.is_the_systems()).then(|| Time::from_micros(time + store - system))
}

/// The clock at one moment, from which it can be told later whether somebody has moved it.
#[derive(Debug, Clone, Copy)]
pub struct Reading {
    time: Time,
    setting: (i64, Option<Time>),
}

impl Reading {
    pub fn of(tx: &Tx) -> Self {
        let clock = tx.header().clock;
        Self { time: tx.now(), setting: (clock.offset, clock.frozen_at) }
    }

    /// Whether the clock has been set since `earlier`, and now reads at least `span` more.
    pub fn is_moved_past(self, earlier: Self, span: Duration) -> bool {
        self.setting != earlier.setting && self.time >= earlier.time + span
    }
}

fn warn_of_expiry(tx: &Tx) -> Result<()> {
    let mut expired = Vec::new();
    timers::catch_up_reporting(tx, |name| expired.push(name.to_owned()))?;
    if !expired.is_empty() {
        tx.warn(format!("Expired for good: {}.", summarize(&expired)));
    }
    let mut trimmed = Vec::new();
    age_out_all(tx, |name| trimmed.push(short_id(name).to_owned()))?;
    if !trimmed.is_empty() {
        tx.warn(format!("Unacked messages outlived their retention and are gone from: {}.", summarize(&trimmed)));
    }
    Ok(())
}

/// Tells `lost` the name of each subscription whose backlog loses messages.
fn age_out_all(tx: &Tx, mut lost: impl FnMut(&str)) -> Result<()> {
    for subscription in store::subscriptions::list(tx, NameRange::ALL)? {
        if retention::age_out(tx, &subscription, tx.now())? {
            lost(&subscription.settings.name);
        }
    }
    Ok(())
}

fn summarize(names: &[String]) -> String {
    match names.split_at_checked(NAMES_SHOWN) {
        Some((shown, rest)) if !rest.is_empty() => format!("{} and {} more", shown.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
