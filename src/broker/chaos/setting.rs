//! Switching chaos on and off, aiming a fault, and saying what has been injected.

use std::time::Duration;

use super::TOTALS;
use crate::broker::guards;
use crate::model::chaos::{Fault, Faults, Method, Target};
use crate::model::local::{
    AimFaultRequest, AimedFault, Chaos, DisableChaosRequest, EnableChaosRequest, GetChaosRequest,
};
use crate::model::time::duration_field;
use crate::model::{Code, Error, Name, Result, Via, code_named, project_id, status_name};
use crate::store::Tx;
use crate::store::chaos::{self as rows, Setting};

/// A seed that is chosen here is short enough to type.
const CHOSEN_SEEDS: u64 = 1_000_000;
const MAX_AIMED: usize = 100;
const MAX_DELAY: Duration = Duration::from_mins(10);

/// Every count starts afresh, so the same calls meet the same faults again. Aimed faults stay.
pub fn enable(tx: &mut Tx, request: EnableChaosRequest) -> Result<Chaos> {
    guards::require_chaos_allowed(tx)?;
    let request = EnableChaosRequest { seed: request.seed.or_else(|| Some(fastrand::u64(..CHOSEN_SEEDS))), ..request };
    if request.outlasts_reset {
        rows::set_after_reset(tx, Some(&request))?;
    }
    switch_on(tx, &request)?;
    describe(tx)
}

fn switch_on(tx: &Tx, request: &EnableChaosRequest) -> Result<()> {
    let mut kinds: Vec<Fault> = request.kinds.iter().map(|name| name.parse()).collect::<Result<_>>()?;
    if kinds.is_empty() {
        kinds.extend(Fault::RANDOM.into_iter().filter(|&kind| kind != Fault::Grants));
    }
    let aimed = Faults::default().with(Fault::Aimed, tx.header().chaos.kinds.contains(Fault::Aimed));
    let kinds = kinds.into_iter().fold(aimed, |kinds, kind| kinds.with(kind, true));
    rows::forget_all(tx)?;
    rows::set(tx, Setting { seed: request.seed(), kinds })
}

pub fn disable(tx: &mut Tx, _: DisableChaosRequest) -> Result<Chaos> {
    // Whoever has the file may always mend a store in which chaos was left on.
    if tx.origin.via != Via::File {
        guards::require_chaos_allowed(tx)?;
    }
    // A throw-away store ends with the server that asked for chaos. Any other outlives that wish.
    if !tx.is_throw_away() {
        rows::set_after_reset(tx, None)?;
    }
    switch_off(tx)?;
    describe(tx)
}

fn switch_off(tx: &Tx) -> Result<()> {
    rows::forget_all(tx)?;
    rows::clear_aimed(tx)?;
    rows::set(tx, Setting::default())
}

/// Leaves only the chaos that was asked to outlast a reset, as it was at its start.
pub fn reset(tx: &Tx) -> Result<()> {
    switch_off(tx)?;
    rows::after_reset(tx)?.map_or(Ok(()), |request| switch_on(tx, &request))
}

pub fn aim(tx: &mut Tx, request: AimFaultRequest) -> Result<Chaos> {
    guards::require_chaos_allowed(tx)?;
    let fault = checked(request.fault.unwrap_or_default())?;
    if rows::aimed(tx)?.len() >= MAX_AIMED {
        let message = format!("At most {MAX_AIMED} aimed faults can be waiting.");
        return Err(Error::new(Code::ResourceExhausted, message).hint("Remove them with: pubsub chaos off"));
    }
    rows::save_aimed(tx, None, &fault)?;
    set_aimed(tx, true)?;
    describe(tx)
}

pub(super) fn set_aimed(tx: &Tx, is_any_left: bool) -> Result<()> {
    let setting = tx.header().chaos;
    rows::set(tx, Setting { kinds: setting.kinds.with(Fault::Aimed, is_any_left), ..setting })
}

/// With its defaults filled in, and its names as Google spells them.
fn checked(fault: AimedFault) -> Result<AimedFault> {
    let method: Method = fault.method.parse()?;
    match method.target {
        _ if fault.resource.is_empty() => {}
        Target::Resource(kind) => _ = Name::parse_field("resource", kind, &fault.resource)?,
        Target::AnyResource => _ = Name::parse_any(&fault.resource)?,
        Target::Project => _ = project_id(&fault.resource)?,
    }
    let delay = duration_field("delay", fault.delay)?;
    if delay > Some(MAX_DELAY) {
        return Err(Error::invalid("The delay must be at most 10 minutes."));
    }
    let code = match fault.code.as_str() {
        "" if delay.is_some() => "",
        "" => status_name(Code::Unavailable),
        name => status_name(code_named(name)?),
    };
    Ok(AimedFault { method: method.name.to_owned(), code: code.to_owned(), count: fault.count.max(1), ..fault })
}

pub fn status(tx: &Tx, _: &GetChaosRequest) -> Result<Chaos> {
    describe(tx)
}

fn describe(tx: &Tx) -> Result<Chaos> {
    let Setting { seed, kinds } = tx.header().chaos;
    let mut chaos = Chaos { aimed: rows::aimed(tx)?.into_iter().map(|(_, fault)| fault).collect(), ..Chaos::default() };
    for kind in Fault::RANDOM.into_iter().chain([Fault::Aimed]) {
        let count = rows::number(tx, TOTALS, kind.name())?;
        if kinds.contains(kind) || count > 0 {
            chaos.injected.insert(kind.to_string(), count);
        }
        if kinds.contains(kind) && kind != Fault::Aimed {
            chaos.kinds.push(kind.to_string());
            (chaos.enabled, chaos.seed) = (true, Some(seed));
        }
    }
    Ok(chaos)
}
