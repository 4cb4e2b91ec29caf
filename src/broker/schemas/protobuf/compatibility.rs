//! A revision may add or remove fields that are not required. It may change no field that stays, and no enum.

use prost_reflect::{Cardinality, EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor};

use super::Types;

pub fn check_compatible(old: &Types, new: &Types) -> Result<(), String> {
    check_kept(&old.root, &new.root)?;
    check_kept(&new.root, &old.root)
}

/// Checks that `other` keeps what it must of every type of `one`.
fn check_kept(one: &MessageDescriptor, other: &MessageDescriptor) -> Result<(), String> {
    let counterpart = |name: &str| counterpart(name, one, other);
    for message in one.parent_pool().all_messages() {
        if let Some(kept) = other.parent_pool().get_message_by_name(&counterpart(message.full_name())) {
            message.fields().try_for_each(|field| check_field(&field, &kept, &counterpart))?;
        }
    }
    for values in one.parent_pool().all_enums() {
        if let Some(kept) = other.parent_pool().get_enum_by_name(&counterpart(values.full_name())) {
            check_enum(&values, &kept)?;
        }
    }
    Ok(())
}

/// What the other revision calls a type: the package and the top-level message's name are in no message.
fn counterpart(name: &str, one: &MessageDescriptor, other: &MessageDescriptor) -> String {
    match name.strip_prefix(one.full_name()).filter(|rest| rest.is_empty() || rest.starts_with('.')) {
        Some(nested) => format!("{}{nested}", other.full_name()),
        None => {
            let top_level = name[one.package_name().len()..].trim_start_matches('.');
            format!("{}.{top_level}", other.package_name()).trim_start_matches('.').to_owned()
        }
    }
}

fn check_field(
    field: &FieldDescriptor,
    other: &MessageDescriptor,
    counterpart: &impl Fn(&str) -> String,
) -> Result<(), String> {
    let name = field.full_name();
    let Some(kept) = other.get_field(field.number()).or_else(|| other.get_field_by_name(field.name())) else {
        return match field.cardinality() {
            Cardinality::Required => Err(format!("Required field {name} is in only one revision")),
            _ => Ok(()),
        };
    };
    let same_type = match (field.kind(), kept.kind()) {
        (Kind::Message(one), Kind::Message(other)) => counterpart(one.full_name()) == other.full_name(),
        (Kind::Enum(one), Kind::Enum(other)) => counterpart(one.full_name()) == other.full_name(),
        (one, other) => one == other,
    };
    let aspects = [
        ("number", field.number() == kept.number()),
        ("name", field.name() == kept.name()),
        ("type", same_type && field.is_group() == kept.is_group()),
        ("label", field.cardinality() == kept.cardinality()),
    ];
    match aspects.iter().find(|(_, same)| !same) {
        Some((aspect, _)) => Err(format!("The {aspect} of field {name} cannot change")),
        None => Ok(()),
    }
}

fn check_enum(one: &EnumDescriptor, other: &EnumDescriptor) -> Result<(), String> {
    let number_in_other = |name: &str| other.get_value_by_name(name).map(|kept| kept.number());
    match one.values().find(|value| number_in_other(value.name()) != Some(value.number())) {
        Some(value) => Err(format!("Value {} of enum {} differs between the revisions", value.name(), one.full_name())),
        None => Ok(()),
    }
}
