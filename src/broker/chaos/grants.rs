//! Dead-lettering that waits for the two roles which Google's service agent needs.

use super::{has, record};
use crate::broker::history::{Entry, Kind, Resource};
use crate::model::chaos::Fault;
use crate::model::{Result, Time};
use crate::store::subscriptions::Subscription;
use crate::store::{Span, Tx, policies};

/// Each of these includes both roles.
const WIDER_ROLES: [&str; 4] = ["roles/pubsub.editor", "roles/pubsub.admin", "roles/editor", "roles/owner"];

pub fn lacks_grants(tx: &Tx, subscription: &Subscription) -> Result<bool> {
    let settings = &subscription.settings;
    let Some(policy) = settings.dead_letter_policy.as_ref().filter(|_| has(tx, Fault::Grants)) else {
        return Ok(false);
    };
    Ok(!agent_has(tx, "roles/pubsub.publisher", &policy.dead_letter_topic)?
        || !agent_has(tx, "roles/pubsub.subscriber", &settings.name)?)
}

/// Whether `seqs`, which are due to be dead letters at `time`, have to stay.
pub fn blocks_dead_letters(tx: &Tx, subscription: &Subscription, seqs: &Span, time: Time) -> Result<bool> {
    let is_blocked = lacks_grants(tx, subscription)?;
    if is_blocked {
        let entry = Entry::at(time, Kind::Fault, 0..0).because("not dead-lettered, as the service agent lacks a role");
        record(tx, Fault::Grants, Some(Resource::Subscription(subscription.id)), std::slice::from_ref(seqs), entry)?;
    }
    Ok(is_blocked)
}

fn agent_has(tx: &Tx, role: &str, resource: &str) -> Result<bool> {
    let bindings = policies::find(tx, resource)?.unwrap_or_default().bindings;
    let mut enough = bindings.iter().filter(|binding| binding.role == role || WIDER_ROLES.contains(&&*binding.role));
    Ok(enough.any(|binding| binding.members.iter().any(|member| is_agent(member))))
}

/// A project has no number here, so any will do.
fn is_agent(member: &str) -> bool {
    let rest = member.strip_prefix("serviceAccount:service-");
    let number = rest.and_then(|rest| rest.strip_suffix("@gcp-sa-pubsub.iam.gserviceaccount.com"));
    number.is_some_and(|number| number.parse::<u64>().is_ok())
}
