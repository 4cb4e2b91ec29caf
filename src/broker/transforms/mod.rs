//! Single message transforms: JavaScript functions on topics and subscriptions. None runs under the write lock.
//!
//! AI inference transforms are stored and shown, and pass every message through unchanged.

mod delivery;
mod pipeline;
mod service;

use std::collections::HashSet;

pub use delivery::{TIME_BUDGET, before_delivery, settle};
pub(super) use pipeline::Pipeline;
use prost_types::value::Kind;
use prost_types::{Struct, Value};
pub use service::{find_source, test, validate};

use crate::javascript::Function;
use crate::model::pb::ai_inference::InferenceMode;
use crate::model::pb::message_transform::Transform;
use crate::model::pb::{JavaScriptUdf, MessageTransform};
use crate::model::{Error, Result};
use crate::store::Tx;

const MAX_ENABLED: usize = 5;
/// Our own limit, which bounds the size of a resource's settings.
const MAX_LISTED: usize = 25;
/// Our own limit. It is far enough below prost's that the resource still decodes, also inside a list.
const MAX_PARAMETER_DEPTH: usize = 20;
const MAX_CODE_BYTES: usize = 20_480;

/// Checks a resource's transforms if they are new.
pub(super) fn check_settings(tx: &Tx, new: &[MessageTransform], old: Option<&Vec<MessageTransform>>) -> Result<()> {
    if old.is_some_and(|old| old == new) {
        return Ok(());
    }
    if enabled(new).any(|transform| udf(transform).is_none()) {
        tx.warn("An AI inference transform is stored and shown, but has no effect here.");
    }
    check(new)
}

/// Checks the limits on a resource's transforms, and that each enabled function compiles.
pub(super) fn check(transforms: &[MessageTransform]) -> Result<()> {
    let count = enabled(transforms).count();
    if count > MAX_ENABLED {
        return Err(Error::invalid(format!(
            "The request exceeds the maximum number of enabled message transforms. Maximum enabled transforms: \
             {MAX_ENABLED}. Enabled transforms: {count}."
        )));
    }
    if transforms.len() > MAX_LISTED {
        return Err(Error::invalid(format!(
            "A resource may have up to {MAX_LISTED} message transforms, enabled or not."
        )));
    }
    if transforms.iter().any(|transform| transform.transform.is_none()) {
        return Err(Error::invalid("A message transform must specify its kind, such as a JavaScript UDF."));
    }
    if transforms
        .iter()
        .filter_map(parameters)
        .any(|parameters| depth(parameters.fields.values()) > MAX_PARAMETER_DEPTH)
    {
        return Err(Error::invalid(format!(
            "The parameters of an AI inference transform may be nested up to {MAX_PARAMETER_DEPTH} deep."
        )));
    }
    let mut names = HashSet::new();
    if let Some(repeated) = transforms.iter().filter_map(udf).find(|udf| !names.insert(&udf.function_name)) {
        return Err(Error::invalid(format!(
            "The request contains multiple JavaScript UDFs with the function name: {}. Each JavaScript UDF must have a \
             unique function name.",
            repeated.function_name
        )));
    }
    transforms.iter().filter_map(udf).try_for_each(check_fields)?;
    // As in the service, a disabled function may hold a placeholder for its code.
    enabled(transforms).filter_map(udf).try_for_each(check_compiles)
}

fn check_fields(udf: &JavaScriptUdf) -> Result<()> {
    let (name, size) = (&udf.function_name, udf.code.len());
    if name.is_empty() || size == 0 {
        return Err(Error::invalid("A JavaScript UDF must have both a `function_name` and `code`."));
    }
    if size > MAX_CODE_BYTES {
        return Err(Error::invalid(format!(
            "The `code` field of a JavaScript UDF exceeded the maximum allowed size of {MAX_CODE_BYTES} bytes. Code \
             size: {size}. Function name: {name}."
        )));
    }
    Ok(())
}

fn check_compiles(udf: &JavaScriptUdf) -> Result<()> {
    let name = &udf.function_name;
    Function::of(udf).compile().map_err(|failure| {
        Error::precondition(format!(
            "Provided message transform configuration is invalid: Failed to create JavaScript UDF: `{name}`. {}",
            failure.why
        ))
    })
}

/// Whether any of them would do anything to a message.
pub fn are_in_effect(transforms: &[MessageTransform]) -> bool {
    enabled(transforms).any(|transform| udf(transform).is_some())
}

/// The service ignores the deprecated `enabled` field.
fn enabled(transforms: &[MessageTransform]) -> impl Iterator<Item = &MessageTransform> {
    transforms.iter().filter(|transform| !transform.disabled)
}

fn udf(transform: &MessageTransform) -> Option<&JavaScriptUdf> {
    match &transform.transform {
        Some(Transform::JavascriptUdf(udf)) => Some(udf),
        _ => None,
    }
}

fn parameters(transform: &MessageTransform) -> Option<&Struct> {
    let Some(Transform::AiInference(inference)) = &transform.transform else { return None };
    let InferenceMode::UnstructuredInference(mode) = inference.inference_mode.as_ref()?;
    mode.parameters.as_ref()
}

/// The nesting depth of the object or list that has these `members`.
fn depth<'a>(members: impl Iterator<Item = &'a Value>) -> usize {
    let inner = members.map(|member| match &member.kind {
        Some(Kind::StructValue(object)) => depth(object.fields.values()),
        Some(Kind::ListValue(list)) => depth(list.values.iter()),
        _ => 0,
    });
    1 + inner.max().unwrap_or(0)
}
