//! The limits and defaults of resources' settings, and how an update mask changes them.

mod bounds;
mod exports;
mod ingestion;
mod labels;
pub mod subscription;
pub mod topic;

pub use bounds::{check_deadline, check_duration, check_retention, out_of_bounds, too_large, too_small};
pub use labels::check_labels;
use prost_types::FieldMask;

use crate::model::pb::message_transform::Transform;
use crate::model::{Code, Error, Kind, Name, Result, pb};
use crate::store::Tx;

/// What became of one path of an update mask.
pub enum Field {
    Copied,
    Immutable,
    Unknown,
}

impl Field {
    pub fn copy<T: Clone>(from: &T, to: &mut T) -> Self {
        to.clone_from(from);
        Self::Copied
    }

    /// Copies one field of an optional message, as for the path `retry_policy.minimum_backoff`.
    pub fn copy_inside<M: Clone + Default, T>(
        from: Option<&M>,
        to: &mut Option<M>,
        field: fn(&mut M) -> &mut T,
    ) -> Self {
        std::mem::swap(field(&mut from.cloned().unwrap_or_default()), field(to.get_or_insert_default()));
        Self::Copied
    }
}

/// Calls `copy` for each path. `kind` is the resource as the service's messages spell it.
pub fn apply_mask(kind: &str, mask: Option<FieldMask>, mut copy: impl FnMut(&str) -> Field) -> Result<()> {
    let paths = mask.map(|mask| mask.paths).filter(|paths| !paths.is_empty()).ok_or_else(|| {
        Error::invalid(format!(
            "The update_mask in the Update{kind}Request must be set, and must contain a non-empty paths list."
        ))
    })?;
    for path in paths {
        let why = match copy(&path) {
            Field::Copied => continue,
            Field::Immutable => format!("the '{path}' field in the {kind} is not mutable."),
            Field::Unknown => format!(
                "'{path}' is not a known {kind} field. Note that field paths must be of the form 'push_config' rather \
                 than 'pushConfig'."
            ),
        };
        return Err(Error::invalid(format!("Invalid update_mask provided in the Update{kind}Request: {why}")));
    }
    Ok(())
}

/// Refuses one more resource where `count` finds `limit` already. Counting is skipped while `made`, an upper bound on
/// all that the store has ever made, is within the limit.
pub fn check_quota(what: &str, limit: usize, made: u64, count: impl FnOnce() -> Result<usize>) -> Result<()> {
    if made > limit as u64 && count()? >= limit {
        return Err(Error::new(Code::ResourceExhausted, format!("You have exceeded your quota of {limit} {what}.")));
    }
    Ok(())
}

/// The name of a resource that was asked for without one, in the project of its `source`.
pub fn invented_name(kind: Kind, source: Name, id: u64) -> String {
    kind.name(source.project, &format!("{}-{id:016}", kind.noun()))
}

/// The service's words for a required field that is empty, such as `PushConfig::push_endpoint`.
fn missing(argument: &str) -> Error {
    Error::invalid(format!("You have passed an invalid argument to the service (argument={argument})."))
        .hint("That field is required.")
}

/// Removes an empty message. In an update that is how clients ask for a setting to be switched off.
fn clear_if_empty<M: Default + PartialEq>(setting: &mut Option<M>) {
    setting.take_if(|setting| *setting == M::default());
}

/// The `new` setting, unless it is the `old` one. An earlier version may have stored what is refused now, and that must
/// not stand in the way of other updates.
fn if_changed<'a, T: PartialEq>(new: Option<&'a T>, old: Option<&T>) -> Option<&'a T> {
    new.filter(|&new| Some(new) != old)
}

/// Refuses a new AI inference transform that names no model.
fn check_inference_endpoints(new: &[pb::MessageTransform], old: &[pb::MessageTransform]) -> Result<()> {
    for transform in new.iter().filter(|transform| !old.contains(transform)) {
        if matches!(&transform.transform, Some(Transform::AiInference(inference)) if inference.endpoint.is_empty()) {
            return Err(missing("AIInference::endpoint"));
        }
    }
    Ok(())
}

/// Warns when `new` switches on something that has no effect here.
fn warn_if_stored_only<T: PartialEq>(tx: &Tx, what: &str, new: Option<T>, old: Option<T>) {
    if new.is_some() && new != old {
        tx.warn(format!("{what} is stored and shown, but has no effect here."));
    }
}
