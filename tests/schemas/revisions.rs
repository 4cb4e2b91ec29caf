//! The schema service's resources.

use pubsub::model::pb::SchemaView;
use pubsub::model::pb::schema::Type;
use pubsub::model::{iam, pb};

use super::{NAME, PROJECT, definition, order};
use crate::broker::service::{Service, assert_fails};

fn get(service: &Service, name: &str) -> pubsub::model::Result<pb::Schema> {
    service.call(pb::GetSchemaRequest { name: name.into(), ..Default::default() })
}

#[test]
fn a_definition_is_kept_byte_for_byte_with_its_bom_and_crlf() {
    for (kind, text) in [
        (Type::Avro, "\u{feff}{\r\n\"type\": \"string\"\r\n}\r\n\r\n"),
        (Type::ProtocolBuffer, "\u{feff}syntax = \"proto3\";\r\n// Note\r\nmessage M {\r\n  int32 a = 1;\r\n}\r\n"),
    ] {
        let service = Service::empty();
        let created = service.create_schema(definition(kind, text)).unwrap();
        assert_eq!((&*created.name, &*created.definition, created.revision_id.len()), (NAME, text, 8));
        assert_eq!(created.revision_create_time, Some(service.now().into()));
        assert_eq!(get(&service, NAME), Ok(created));
    }
}

#[test]
fn errors_give_the_full_name() {
    let service = Service::empty();
    assert_fails(get(&service, NAME), &format!("NOT_FOUND: Resource not found (resource={NAME})."));
    service.create_schema(order(false)).unwrap();
    assert_fails(service.create_schema(order(false)), &format!("already exists in the project (resource={NAME})."));
    assert_fails(get(&service, &format!("{NAME}@0")), &format!("(resource={NAME}@0)."));
}

#[test]
fn a_definition_needs_a_type_and_has_a_size_limit() {
    let service = Service::empty();
    assert_fails(
        service.create_schema(definition(Type::Unspecified, "\"int\"")),
        "The schema's type must be specified.",
    );
    let padded = |size: usize| definition(Type::Avro, format!("\"int\"{}", " ".repeat(size - 5)));
    assert_eq!(service.validate_schema(padded(307_200)), Ok(()));
    assert_fails(service.validate_schema(padded(307_201)), "Request contains an invalid argument.");
}

#[test]
fn a_rollback_is_a_new_revision_and_lists_go_newest_first() {
    let service = Service::empty();
    let first = service.create_schema(order(false)).unwrap();
    let second = service.commit(order(true)).unwrap();
    assert_eq!(second.name, format!("{NAME}@{}", second.revision_id));
    let rollback = |id: &str| service.call(pb::RollbackSchemaRequest { name: NAME.into(), revision_id: id.into() });
    assert_fails(rollback(&second.revision_id), "FAILED_PRECONDITION: Cannot rollback to the latest revision");
    let third = rollback(&first.revision_id).unwrap();
    assert_eq!(third.definition, first.definition);

    let page = |page_token| {
        service.call(pb::ListSchemaRevisionsRequest { name: NAME.into(), page_size: 2, page_token, view: 0 }).unwrap()
    };
    let newer = page(String::new());
    assert_eq!(newer.schemas, [&third, &second].map(|each| pb::Schema { definition: String::new(), ..each.clone() }));
    service.delete_revision(&second.revision_id).unwrap();
    let older = page(newer.next_page_token);
    assert_eq!((&older.schemas[0].revision_id, &*older.next_page_token), (&first.revision_id, ""));
}

#[test]
fn deleting_the_newest_revision_uncovers_the_one_before() {
    let service = Service::empty();
    let first = service.create_schema(order(false)).unwrap();
    let second = service.commit(order(true)).unwrap();
    let list = || {
        let view = SchemaView::Full.into();
        service.call(pb::ListSchemasRequest { parent: PROJECT.into(), view, ..Default::default() }).unwrap().schemas
    };
    assert_eq!(list(), [pb::Schema { name: NAME.into(), ..second.clone() }]);
    service.delete_revision(&second.revision_id).unwrap();
    assert_fails(get(&service, &second.name), "NOT_FOUND");
    assert_fails(service.delete_revision(&first.revision_id), "This schema contains only one revision");
    assert_eq!(list(), [first]);
}

#[test]
fn a_schema_has_at_most_twenty_revisions() {
    let service = Service::empty();
    let first = service.create_schema(order(false)).unwrap();
    for _ in 1..20 {
        service.commit(order(true)).unwrap();
    }
    assert_fails(service.commit(order(true)), "RESOURCE_EXHAUSTED: You have exceeded your revisions per schema quota");
    service.delete_revision(&first.revision_id).unwrap();
    service.commit(order(true)).unwrap();
}

#[test]
fn a_revision_cannot_change_the_kind_of_schema() {
    let protobuf = definition(Type::ProtocolBuffer, "message Order { optional int32 id = 1; }");
    assert_fails(Service::empty().compatibility(&order(false), &protobuf), "The schema's type cannot change");
}

#[test]
fn a_policy_ends_with_its_schema() {
    let service = Service::empty();
    let policy = || service.call(iam::GetIamPolicyRequest { resource: NAME.into(), options: None });
    assert_fails(policy(), "NOT_FOUND");
    service.create_schema(order(false)).unwrap();
    let untouched = policy().unwrap();
    let request =
        iam::SetIamPolicyRequest { resource: NAME.into(), policy: Some(untouched.clone()), update_mask: None };
    assert_ne!(service.call(request).unwrap(), untouched);
    service.call(pb::DeleteSchemaRequest { name: NAME.into() }).unwrap();
    service.create_schema(order(false)).unwrap();
    assert_eq!(policy(), Ok(untouched));
}
