//! Holds the files in `proto/google` to the Rust types of Google's API, which come from a crate.

use std::collections::HashSet;

use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, MessageDescriptor, Value};
use pubsub::api::rpc::{self, Rpc, Visitor};
use pubsub::model::json::{self, Json};
use pubsub::model::{pb, wire};

/// Well past the highest number that a field of the API has.
const HIGHEST_NUMBER: u32 = 200;

/// What the Rust type makes of an encoded message: `None` if it refuses it, and else its own encoding.
type Recode<'a> = &'a dyn Fn(&[u8]) -> Option<Vec<u8>>;

#[derive(Default)]
struct Checked(HashSet<String>);

impl Visitor for Checked {
    fn visit<R: Rpc>(&mut self) {
        self.root::<R>();
        self.root::<R::Response>();
    }
}

impl Checked {
    fn root<M: Json>(&mut self) {
        self.message(&json::descriptor(M::FULL_NAME), &|encoded| Some(M::decode(encoded).ok()?.encode_to_vec()));
    }

    fn message(&mut self, descriptor: &MessageDescriptor, recode: Recode) {
        let name = descriptor.full_name();
        if name.starts_with("google.protobuf.") || descriptor.is_map_entry() || !self.0.insert(name.to_owned()) {
            return;
        }
        for number in (1..=HIGHEST_NUMBER).filter(|&number| descriptor.get_field(number).is_none()) {
            // prost skips an unknown field. It keeps a known one, or refuses it for its type.
            let mut probe = Vec::new();
            wire::put_number(&mut probe, number, 1);
            assert_eq!(recode(&probe), Some(Vec::new()), "{name} lacks field {number}");
        }
        for field in descriptor.fields() {
            let mut message = DynamicMessage::new(descriptor.clone());
            message.set_field(&field, sample(&field));
            let encoded = prost::Message::encode_to_vec(&message);
            assert_eq!(recode(&encoded), Some(encoded), "{}", field.full_name());

            if let Kind::Message(inner) = field.kind() {
                self.message(&inner, &|encoded| {
                    let mut outer = Vec::new();
                    wire::put_delimited(&mut outer, field.number(), encoded);
                    wire::delimited(&recode(&outer)?, field.number()).next().map(<[u8]>::to_vec)
                });
            }
        }
    }
}

fn sample(field: &FieldDescriptor) -> Value {
    let one = |kind| match kind {
        Kind::Bool => Value::Bool(true),
        Kind::Int32 => Value::I32(i32::MIN),
        Kind::Int64 => Value::I64(i64::MIN),
        Kind::Uint32 => Value::U32(u32::MAX),
        Kind::Uint64 => Value::U64(u64::MAX),
        Kind::Double => Value::F64(0.5),
        Kind::String => Value::String("a".into()),
        Kind::Bytes => Value::Bytes(vec![0xff].into()),
        Kind::Enum(_) => Value::EnumNumber(2),
        other => other.default_value(),
    };
    match field.kind() {
        Kind::Message(entry) if field.is_map() => {
            let key = one(entry.map_entry_key_field().kind()).into_map_key().unwrap();
            let mut value = one(entry.map_entry_value_field().kind());
            // prost and prost-reflect differ on whether an empty value is written.
            if let Value::Message(inner) = &mut value {
                let first = entry.map_entry_value_field().kind().as_message().unwrap().fields().next().unwrap();
                inner.set_field(&first, sample(&first));
            }
            Value::Map([(key, value)].into())
        }
        kind if field.is_list() => Value::List(vec![one(kind)]),
        kind => one(kind),
    }
}

#[test]
fn the_descriptors_have_the_fields_of_the_rust_types_and_no_others() {
    let mut checked = Checked::default();
    rpc::each(&mut checked);
    checked.root::<pb::StreamingPullRequest>();
    checked.root::<pb::StreamingPullResponse>();
    assert!(checked.0.contains("google.pubsub.v1.PushConfig.OidcToken"));
}
