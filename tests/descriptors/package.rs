//! Describes one protobuf package from the Rust that prost and tonic generated for it.

use std::collections::BTreeMap;

use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};
use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{
    DescriptorProto, EnumDescriptorProto, EnumValueDescriptorProto, FieldDescriptorProto, FieldOptions,
    FileDescriptorProto, MessageOptions, MethodDescriptorProto, OneofDescriptorProto, ServiceDescriptorProto,
};
use quote::ToTokens;
use regex::Regex;
use syn::{Attribute, Item, ItemEnum, ItemStruct};

/// The names that prost re-cases, as Rust and as protobuf spell them.
const RECASED: [(&str, &str); 2] = [("JavaScriptUdf", "JavaScriptUDF"), ("AiInference", "AIInference")];

pub fn describe(package: &str, stem: &str, items: &[Item], imports: &[FileDescriptorProto]) -> FileDescriptorProto {
    let scope = Scope { path: package.split('.').map(str::to_owned).collect(), items };
    FileDescriptorProto {
        name: Some(format!("{}/{stem}.proto", package.replace('.', "/"))),
        package: Some(package.to_owned()),
        dependency: imports.iter().map(|file| file.name().to_owned()).collect(),
        message_type: scope.messages(),
        enum_type: scope.enums(),
        service: items.iter().filter_map(|item| scope.service(item)).collect(),
        syntax: Some("proto3".to_owned()),
        ..Default::default()
    }
}

/// A package, or the module in which prost puts what is nested in a message.
struct Scope<'a> {
    /// As protobuf spells it.
    path: Vec<String>,
    items: &'a [Item],
}

impl Scope<'_> {
    fn messages(&self) -> Vec<DescriptorProto> {
        let message = |item: &Item| match item {
            Item::Struct(message) => Some(self.message(message)),
            _ => None,
        };
        self.items.iter().filter_map(message).collect()
    }

    fn enums(&self) -> Vec<EnumDescriptorProto> {
        self.rust_enums()
            .filter(|item| code(item).contains("::prost::Enumeration"))
            .map(|item| self.enumeration(item))
            .collect()
    }

    fn rust_enums(&self) -> impl Iterator<Item = &ItemEnum> {
        self.items.iter().filter_map(|item| if let Item::Enum(found) = item { Some(found) } else { None })
    }

    fn nested(&self, message: &str) -> Self {
        let items = self.items.iter().find_map(|item| match item {
            Item::Mod(module) if module.ident == message.to_snake_case() => module.content.as_ref(),
            _ => None,
        });
        let path = self.path.iter().cloned().chain([proto_name(message)]).collect();
        Self { path, items: items.map_or(&[], |(_, items)| items) }
    }

    fn message(&self, item: &ItemStruct) -> DescriptorProto {
        let nested = self.nested(&item.ident.to_string());
        let mut message = DescriptorProto {
            name: nested.path.last().cloned(),
            nested_type: nested.messages(),
            enum_type: nested.enums(),
            ..Default::default()
        };
        for member in &item.fields {
            let name = code(&member.ident).replace("r#", "");
            let options = prost_options(&member.attrs);
            if let Some(oneof) = options.get("oneof") {
                let (scope, oneof) = oneof.split_once("::").map_or((self, oneof.as_str()), |(_, name)| (&nested, name));
                let oneof_index = add_oneof(&mut message, name);
                message.field.extend(scope.members(oneof).map(|field| FieldDescriptorProto { oneof_index, ..field }));
            } else if let Some(types) = options.get("btree_map") {
                assert_eq!(types, "string,string", "the JSON writer knows no other map");
                let entry = map_entry(&name);
                message.field.push(FieldDescriptorProto {
                    label: Some(Label::Repeated.into()),
                    type_name: Some(nested.resolve(entry.name())),
                    ..plain_field(&name, options["tag"].parse().unwrap(), Type::Message)
                });
                message.nested_type.push(entry);
            } else {
                let mut field = self.field(&name, &options, &member.ty);
                if options.contains_key("optional") && field.r#type() != Type::Message {
                    field.proto3_optional = Some(true);
                    field.oneof_index = add_oneof(&mut message, format!("_{name}"));
                }
                message.field.push(field);
            }
        }
        message
    }

    fn members(&self, oneof: &str) -> impl Iterator<Item = FieldDescriptorProto> {
        self.rust_enums().find(|item| item.ident == oneof).unwrap().variants.iter().map(|variant| {
            let rust_type = &variant.fields.iter().next().unwrap().ty;
            self.field(&variant.ident.to_string().to_snake_case(), &prost_options(&variant.attrs), rust_type)
        })
    }

    fn field(&self, name: &str, options: &BTreeMap<String, String>, rust_type: &syn::Type) -> FieldDescriptorProto {
        let scalars = [("bool", Type::Bool), ("int32", Type::Int32), ("int64", Type::Int64)];
        let others = [("string", Type::String), ("bytes", Type::Bytes), ("message", Type::Message)];
        let mut kinds = scalars.into_iter().chain(others).chain([("enumeration", Type::Enum)]);
        let (_, kind) = kinds.find(|(key, _)| options.contains_key(*key)).expect("a type that the JSON writer knows");
        let mut field = plain_field(name, options["tag"].parse().unwrap(), kind);
        field.type_name = match kind {
            Type::Enum => Some(self.resolve(&options["enumeration"])),
            Type::Message => {
                Some(self.resolve(code(rust_type).rsplit('<').next().unwrap().trim_end_matches([',', '>'])))
            }
            _ => None,
        };
        if options.contains_key("repeated") {
            field.set_label(Label::Repeated);
        }
        if options.contains_key("repeated") && !matches!(kind, Type::String | Type::Bytes | Type::Message) {
            assert_eq!(options["packed"], "false", "the JSON writer knows no packed field");
            field.options = Some(FieldOptions { packed: Some(false), ..Default::default() });
        }
        field
    }

    /// The full protobuf name of the type at a Rust path.
    fn resolve(&self, rust_path: &str) -> String {
        if let Some(name) = rust_path.strip_prefix("::prost_types::") {
            return format!(".google.protobuf.{name}");
        }
        let mut path = self.path.clone();
        for step in rust_path.split("::") {
            match step {
                "()" => return ".google.protobuf.Empty".to_owned(),
                "super" => drop(path.pop()),
                "r#type" => path.push("type".to_owned()),
                name => path.push(proto_name(name)),
            }
        }
        format!(".{}", path.join("."))
    }

    /// The numbers are in the enum, and the protobuf names in its `as_str_name`.
    fn enumeration(&self, item: &ItemEnum) -> EnumDescriptorProto {
        let is_its_impl = |other: &&Item| matches!(other, Item::Impl(block) if item.ident == code(&block.self_ty));
        let methods = code(self.items.iter().find(is_its_impl).unwrap());
        let value = |variant: &syn::Variant| {
            let (_, name) = methods.split_once(&format!("Self::{}=>", variant.ident)).unwrap();
            EnumValueDescriptorProto {
                name: name.split('"').nth(1).map(str::to_owned),
                number: Some(code(&variant.discriminant.as_ref().unwrap().1).parse().unwrap()),
                options: None,
            }
        };
        let value = item.variants.iter().map(value).collect();
        EnumDescriptorProto { name: Some(item.ident.to_string()), value, ..Default::default() }
    }

    /// A service is read from the methods of its client.
    fn service(&self, item: &Item) -> Option<ServiceDescriptorProto> {
        let Item::Mod(module) = item else { return None };
        module.ident.to_string().strip_suffix("_client")?;
        let method = Regex::new(concat!(
            r"request:impltonic::Into(?<upload>Streaming)?Request<(?:Message=)?super::(?<input>\w+)",
            r".*?Response<(?<download>tonic::codec::Streaming<)?(?:super::)?(?<output>\w+|\(\))",
            r#".*?GrpcMethod::new\("[\w.]+\.(?<service>\w+)","(?<name>\w+)""#,
        ));
        let (pattern, client) = (method.unwrap(), code(module));
        let method = pattern.captures_iter(&client).map(|found| MethodDescriptorProto {
            name: Some(found["name"].to_owned()),
            input_type: Some(self.resolve(&found["input"])),
            output_type: Some(self.resolve(&found["output"])),
            client_streaming: found.name("upload").map(|_| true),
            server_streaming: found.name("download").map(|_| true),
            options: None,
        });
        let service = pattern.captures(&client).expect("a client has methods");
        Some(ServiceDescriptorProto {
            name: Some(service["service"].to_owned()),
            method: method.collect(),
            options: None,
        })
    }
}

fn plain_field(name: &str, number: i32, kind: Type) -> FieldDescriptorProto {
    FieldDescriptorProto {
        name: Some(name.to_owned()),
        json_name: Some(name.to_lower_camel_case()),
        number: Some(number),
        label: Some(Label::Optional.into()),
        r#type: Some(kind.into()),
        ..Default::default()
    }
}

fn map_entry(field: &str) -> DescriptorProto {
    DescriptorProto {
        name: Some(format!("{}Entry", field.to_upper_camel_case())),
        field: vec![plain_field("key", 1, Type::String), plain_field("value", 2, Type::String)],
        options: Some(MessageOptions { map_entry: Some(true), ..Default::default() }),
        ..Default::default()
    }
}

/// Returns the new oneof's index.
fn add_oneof(message: &mut DescriptorProto, name: String) -> Option<i32> {
    message.oneof_decl.push(OneofDescriptorProto { name: Some(name), options: None });
    Some(message.oneof_decl.len() as i32 - 1)
}

fn proto_name(rust_name: &str) -> String {
    let name =
        if rust_name.starts_with(char::is_lowercase) { rust_name.to_upper_camel_case() } else { rust_name.into() };
    RECASED.iter().find(|(rust, _)| *rust == name).map_or(name, |(_, proto)| (*proto).to_owned())
}

/// The keys of `#[prost(key, key = "value")]`, with their values.
fn prost_options(attributes: &[Attribute]) -> BTreeMap<String, String> {
    let mut options = BTreeMap::new();
    let attribute = attributes.iter().find(|attribute| attribute.path().is_ident("prost")).unwrap();
    let read = attribute.parse_nested_meta(|option| {
        let value = option.value().and_then(|value| value.parse::<syn::LitStr>()).map(|text| text.value());
        options.insert(code(&option.path), value.unwrap_or_default().replace(' ', ""));
        Ok(())
    });
    read.map(|()| options).unwrap()
}

/// Rust source with no spaces.
fn code(syntax: &impl ToTokens) -> String {
    syntax.to_token_stream().to_string().replace(' ', "")
}
