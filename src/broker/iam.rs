//! IAM policies. They are checked, stored and shown as the service does, and grant or deny nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::{schemas, snapshots, subscriptions, topics};
use crate::model::iam::{self, Binding, Policy};
use crate::model::{Code, Error, Kind, Name, Result};
use crate::store::{Tx, policies};

/// `ACAB` in base64, the etag of a policy that nobody has set.
const UNTOUCHED_ETAG: &[u8] = &[0x00, 0x20, 0x01];
/// Makes an etag start with `Bw`, as Google's do.
const ETAG_MARKER: u64 = 0x07 << 56;
const MAX_PERMISSIONS: usize = 100;
const MAX_MEMBERS: usize = 1500;

pub fn get_policy(tx: &mut Tx, request: &iam::GetIamPolicyRequest) -> Result<Policy> {
    require(tx, &request.resource)?;
    current(tx, &request.resource)
}

pub fn set_policy(tx: &mut Tx, request: iam::SetIamPolicyRequest) -> Result<Policy> {
    let kind = require(tx, &request.resource)?;
    let wanted = request.policy.ok_or_else(|| Error::invalid("The request must contain a policy."))?;
    let current = current(tx, &request.resource)?;
    if ![0, UNTOUCHED_ETAG.len(), size_of_val(&ETAG_MARKER)].contains(&wanted.etag.len()) {
        return Err(Error::invalid("Invalid etag"));
    }
    if !wanted.etag.is_empty() && wanted.etag != current.etag {
        return Err(Error::new(
            Code::Aborted,
            "There were concurrent policy changes. Please retry the whole read-modify-write with exponential backoff.",
        ));
    }
    // With the store's version in it, a resource that is deleted and made again repeats no earlier etag.
    let previous = current.etag.first_chunk().map_or(0, |etag| u64::from_be_bytes(*etag));
    let etag = (ETAG_MARKER | tx.header().version).max(previous.saturating_add(1)).to_be_bytes().to_vec().into();
    let policy = Policy { version: 1, bindings: tidy(kind, wanted.bindings)?, audit_configs: Vec::new(), etag };
    policies::save(tx, &request.resource, &policy)?;
    Ok(policy)
}

/// Every caller may do everything.
pub fn test_permissions(
    tx: &mut Tx,
    request: &iam::TestIamPermissionsRequest,
) -> Result<iam::TestIamPermissionsResponse> {
    require(tx, &request.resource)?;
    if request.permissions.len() > MAX_PERMISSIONS {
        return Err(Error::invalid(format!("At most {MAX_PERMISSIONS} permissions can be tested at once.")));
    }
    if let Some(foreign) = request.permissions.iter().find(|name| !name.starts_with("pubsub.") || name.contains('*')) {
        return Err(Error::invalid(format!("Permission {foreign} is not valid for this resource.")));
    }
    Ok(iam::TestIamPermissionsResponse { permissions: request.permissions.clone() })
}

fn require(tx: &Tx, resource: &str) -> Result<Kind> {
    let kind = Name::parse_any(resource)?.kind;
    match kind {
        Kind::Topic => drop(topics::require(tx, resource)?),
        Kind::Subscription => drop(subscriptions::require(tx, resource)?),
        Kind::Snapshot => drop(snapshots::require(tx, resource)?),
        Kind::Schema => drop(schemas::require(tx, resource)?),
    }
    Ok(kind)
}

fn current(tx: &Tx, resource: &str) -> Result<Policy> {
    Ok(policies::find(tx, resource)?.unwrap_or(Policy { etag: UNTOUCHED_ETAG.into(), ..Default::default() }))
}

/// One binding for each role that has members, with roles and members in order.
fn tidy(kind: Kind, bindings: Vec<Binding>) -> Result<Vec<Binding>> {
    if bindings.iter().map(|binding| binding.members.len()).sum::<usize>() > MAX_MEMBERS {
        return Err(Error::invalid(format!("A policy can name at most {MAX_MEMBERS} members.")));
    }
    let mut by_role = BTreeMap::<String, BTreeSet<String>>::new();
    for Binding { role, members, condition } in bindings {
        if condition.is_some() {
            return Err(Error::invalid("Can't set conditional policy on this resource"));
        }
        let is_role = role.starts_with("roles/") || role.contains("/roles/");
        if !is_role || (kind == Kind::Subscription && role == "roles/pubsub.publisher") {
            return Err(Error::invalid(format!("Role {role} is not supported for this resource.")));
        }
        for member in members {
            by_role.entry(role.clone()).or_default().insert(tidy_member(member)?);
        }
    }
    let binding =
        |(role, members): (_, BTreeSet<_>)| Binding { role, members: Vec::from_iter(members), condition: None };
    Ok(by_role.into_iter().map(binding).collect())
}

/// The member as the service stores it.
pub fn tidy_member(member: String) -> Result<String> {
    match member.split_once(':') {
        Some((kind @ ("user" | "serviceAccount" | "group" | "domain"), address)) if !address.is_empty() => {
            Ok(format!("{kind}:{}", address.to_lowercase()))
        }
        Some(("principal" | "principalSet" | "deleted" | "projectOwner" | "projectEditor" | "projectViewer", _)) => {
            Ok(member)
        }
        None if ["allUsers", "allAuthenticatedUsers"].contains(&&*member) => Ok(member),
        _ => Err(Error::invalid(format!(
            "The member {member} is of an unknown type. Please set a valid type prefix for the member."
        ))),
    }
}
