//! A resource's JSON without the fields that the service fills in, which is what two sets of settings are compared by.

use serde_json::Value;

use super::layout::{Definition, Kind};
use super::{Json, to_value};

/// Fields that the service fills in, at any depth.
pub const OUTPUT_ONLY: [&str; 6] = [
    "state",
    "satisfiesPzs",
    "topicMessageRetentionDuration",
    "analyticsHubSubscriptionInfo",
    "revisionId",
    "revisionCreateTime",
];

pub fn settable_fields<M: Json>(message: &M) -> Value {
    let mut value = to_value(message);
    drop_output_only(Definition::named(M::FULL_NAME), &mut value);
    value
}

/// Each field's name in JSON and in an update mask, in the order of their numbers.
pub fn field_names<M: Json>() -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut fields = Vec::from_iter(Definition::named(M::FULL_NAME).fields());
    fields.sort_by_key(|field| field.number);
    fields.into_iter().map(|field| (field.json_name.as_str(), field.name.as_str()))
}

fn drop_output_only(of: &Definition, value: &mut Value) {
    match value {
        // The keys of a struct are the user's own.
        _ if of.full_name.starts_with("google.protobuf.") => {}
        Value::Array(items) => items.iter_mut().for_each(|item| drop_output_only(of, item)),
        Value::Object(members) => {
            members.retain(|key, _| !OUTPUT_ONLY.contains(&key.as_str()));
            for field in of.fields() {
                if let (Kind::Message(inner), Some(member)) = (field.kind, members.get_mut(&field.json_name)) {
                    drop_output_only(inner, member);
                }
            }
        }
        _ => {}
    }
}
