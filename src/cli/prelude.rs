//! What nearly every command's file needs.

pub use anyhow::{Result, bail};
pub use serde_json::json;

pub use super::context::Context;
pub use super::failure::Failure;
pub use super::printing::{ListFlags, ResourceListFlags};
pub use super::syntax::Marks;
pub use super::syntax::values::{self, Dict, List};
pub use super::tree::{Node, Verb};
pub use crate::model::json::to_gcloud_value;
pub use crate::model::{Kind, local, pb};
