//! A topic's settings.

use super::{
    Field, check_inference_endpoints, check_labels, check_retention, clear_if_empty, if_changed, ingestion,
    warn_if_stored_only,
};
use crate::broker::{schemas, transforms};
use crate::model::{Error, Result, pb};
use crate::store::Tx;

/// Checks the settings and fills in what the service would. `old` is what they replace.
pub fn complete(tx: &Tx, new: &mut pb::Topic, old: Option<&pb::Topic>) -> Result<()> {
    if old.is_some() {
        clear_if_empty(&mut new.schema_settings);
        clear_if_empty(&mut new.ingestion_data_source_settings);
    }
    check(new, old.unwrap_or(&pb::Topic::default()))?;
    schemas::check_settings(tx, new, old)?;
    transforms::check_settings(tx, &new.message_transforms, old.map(|old| &old.message_transforms))?;

    let ingestion = new.ingestion_data_source_settings.as_ref();
    let old_ingestion = old.and_then(|old| old.ingestion_data_source_settings.as_ref());
    warn_if_stored_only(tx, "The ingestion source", ingestion, old_ingestion);
    // The service shows a state only for topics that ingest.
    let state = if ingestion.is_some() { pb::topic::State::Active } else { pb::topic::State::Unspecified };
    new.set_state(state);
    new.satisfies_pzs = false;
    // The API takes tags at creation and never shows them.
    new.tags.clear();
    Ok(())
}

/// The part of [`complete`] that needs no store, for a new topic.
pub fn fill_in(new: &mut pb::Topic) -> Result<()> {
    check(new, &pb::Topic::default())
}

fn check(new: &pb::Topic, old: &pb::Topic) -> Result<()> {
    check_labels(&new.labels)?;
    new.message_retention_duration.map(check_retention).transpose()?;
    if let Some(policy) = if_changed(new.message_storage_policy.as_ref(), old.message_storage_policy.as_ref()) {
        let regions = &policy.allowed_persistence_regions;
        if regions.is_empty() || regions.iter().any(String::is_empty) {
            return Err(Error::invalid("A message storage policy must allow some region, and each must have a name.")
                .hint("To allow every region, leave the policy out."));
        }
    }
    if new.schema_settings == Some(pb::SchemaSettings::default()) {
        return Err(schemas::incomplete_settings(new));
    }
    let source = if_changed(new.ingestion_data_source_settings.as_ref(), old.ingestion_data_source_settings.as_ref());
    source.map(ingestion::check).transpose()?;
    check_inference_endpoints(&new.message_transforms, &old.message_transforms)
}

pub fn copy(path: &str, from: &pb::Topic, to: &mut pb::Topic) -> Field {
    let (schema, storage) = (from.schema_settings.as_ref(), from.message_storage_policy.as_ref());
    match path {
        "labels" => Field::copy(&from.labels, &mut to.labels),
        "message_retention_duration" => {
            Field::copy(&from.message_retention_duration, &mut to.message_retention_duration)
        }
        "message_storage_policy" => Field::copy(&from.message_storage_policy, &mut to.message_storage_policy),
        "message_storage_policy.allowed_persistence_regions" => {
            Field::copy_inside(storage, &mut to.message_storage_policy, |it| &mut it.allowed_persistence_regions)
        }
        "message_storage_policy.enforce_in_transit" => {
            Field::copy_inside(storage, &mut to.message_storage_policy, |it| &mut it.enforce_in_transit)
        }
        "kms_key_name" => Field::copy(&from.kms_key_name, &mut to.kms_key_name),
        "message_transforms" => Field::copy(&from.message_transforms, &mut to.message_transforms),
        "ingestion_data_source_settings" => {
            Field::copy(&from.ingestion_data_source_settings, &mut to.ingestion_data_source_settings)
        }
        "schema_settings" => Field::copy(&from.schema_settings, &mut to.schema_settings),
        "schema_settings.schema" => Field::copy_inside(schema, &mut to.schema_settings, |it| &mut it.schema),
        "schema_settings.encoding" => Field::copy_inside(schema, &mut to.schema_settings, |it| &mut it.encoding),
        "schema_settings.first_revision_id" => {
            Field::copy_inside(schema, &mut to.schema_settings, |it| &mut it.first_revision_id)
        }
        "schema_settings.last_revision_id" => {
            Field::copy_inside(schema, &mut to.schema_settings, |it| &mut it.last_revision_id)
        }
        "name" | "state" | "satisfies_pzs" | "tags" => Field::Immutable,
        _ => Field::Unknown,
    }
}
