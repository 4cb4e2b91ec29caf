//! Checks an Avro definition and turns it into [`Types`]. Its depth is bounded by the JSON parser's.

use std::collections::HashMap;

use serde_json::Value;

use super::{Field, Listed, Logical, Name, Type, TypeId, Types};
use crate::broker::schemas::definition::MAX_NAME_BYTES;

const PRIMITIVES: [Type; 8] =
    [Type::Null, Type::Boolean, Type::Int, Type::Long, Type::Float, Type::Double, Type::Bytes, Type::String];

impl Types {
    pub fn compile(source: &Value) -> Result<Self, String> {
        let mut parser = Parser { all: PRIMITIVES.into(), named: HashMap::new(), logical: HashMap::new() };
        let root = parser.any_type(source, "")?;
        Ok(Self { all: parser.all, root, logical: parser.logical })
    }
}

struct Parser {
    all: Vec<Type>,
    named: HashMap<String, TypeId>,
    logical: HashMap<TypeId, Logical>,
}

impl Parser {
    fn any_type(&mut self, source: &Value, namespace: &str) -> Result<TypeId, String> {
        let unnamed = match source {
            Value::String(name) => return self.reference(name, namespace),
            Value::Array(branches) => self.union(branches, namespace)?,
            Value::Object(_) => match text(source, "type")? {
                "array" => Type::Array(self.any_type(member(source, "items")?, namespace)?),
                "map" => Type::Map(self.any_type(member(source, "values")?, namespace)?),
                kind @ ("record" | "error" | "enum" | "fixed") => return self.named_type(kind, source, namespace),
                // A primitive gets a position of its own here, as it may have a logical type.
                name => match PRIMITIVES.into_iter().find(|primitive| primitive.label() == name) {
                    Some(primitive) => primitive,
                    None => return self.reference(name, namespace),
                },
            },
            other => return Err(format!("A type is a string, an object or an array, not {other}")),
        };
        let id = self.add(unnamed);
        self.note_logical_type(id, source);
        Ok(id)
    }

    fn note_logical_type(&mut self, id: TypeId, source: &Value) {
        self.logical.extend(logical_type(&self.all[id], source).map(|logical| (id, logical)));
    }

    fn add(&mut self, new: Type) -> TypeId {
        self.all.push(new);
        self.all.len() - 1
    }

    fn reference(&self, name: &str, namespace: &str) -> Result<TypeId, String> {
        primitive(name)
            .or_else(|| self.named.get(&qualified(name, namespace)).or_else(|| self.named.get(name)).copied())
            .ok_or_else(|| format!("Undefined type: {name}"))
    }

    fn union(&mut self, sources: &[Value], namespace: &str) -> Result<Type, String> {
        let mut branches = Vec::new();
        for source in sources {
            if source.is_array() {
                return Err("A union may not directly contain another union".to_owned());
            }
            let branch = self.any_type(source, namespace)?;
            branches.push((self.all[branch].label().to_owned(), branch));
        }
        Listed::new("type in a union", branches).map(Type::Union)
    }

    fn named_type(&mut self, kind: &str, source: &Value, namespace: &str) -> Result<TypeId, String> {
        let name = declared_name(source, namespace)?;
        // A stand-in, so that a record's fields can refer to the record.
        let id = self.add(Type::Fixed(name.clone(), 0));
        if self.named.insert(name.full.clone(), id).is_some() {
            return Err(format!("Type defined twice: {}", name.full));
        }
        self.all[id] = match kind {
            "enum" => enumeration(name, source)?,
            "fixed" => {
                let size = member(source, "size")?.as_u64().and_then(|size| size.try_into().ok());
                Type::Fixed(name, size.ok_or("The size of a fixed type must be a whole number")?)
            }
            _ => {
                let namespace = name.full.rsplit_once('.').map_or("", |(namespace, _)| namespace);
                let fields = list(source, "fields")?.iter().map(|field| self.field(field, namespace));
                let fields = Listed::new("field", fields.collect::<Result<_, _>>()?)?;
                Type::Record(name, fields)
            }
        };
        self.note_logical_type(id, source);
        Ok(id)
    }

    fn field(&mut self, source: &Value, namespace: &str) -> Result<(String, Field), String> {
        let name = identifier(text(source, "name")?)?;
        let of = self.any_type(member(source, "type")?, namespace)?;
        // The service never checks a default against the field's type, and real schemas rely on that.
        let has_default = source.get("default").is_some();
        Ok((name.to_owned(), Field { of, aliases: aliases(source)?, has_default }))
    }
}

fn primitive(name: &str) -> Option<TypeId> {
    PRIMITIVES.iter().position(|primitive| primitive.label() == name)
}

/// As the specification says, a logical type that is unknown or not valid is ignored.
fn logical_type(of: &Type, source: &Value) -> Option<Logical> {
    Some(match (of, source["logicalType"].as_str()?) {
        (Type::Int, "date") => Logical::Date,
        (Type::Int, "time-millis") => Logical::Time { unit_micros: 1000 },
        (Type::Long, "time-micros") => Logical::Time { unit_micros: 1 },
        (Type::Long, "timestamp-millis") => Logical::Timestamp { unit_micros: 1000 },
        (Type::Long, "timestamp-micros") => Logical::Timestamp { unit_micros: 1 },
        (Type::Fixed(_, 12), "duration") => Logical::Duration,
        (Type::Bytes | Type::Fixed(..), "decimal") => {
            let precision = source["precision"].as_u64().filter(|&precision| precision > 0)?;
            let scale = source.get("scale").map_or(Some(0), Value::as_u64).filter(|&scale| scale <= precision)?;
            Logical::Decimal { scale: scale.try_into().ok()? }
        }
        _ => return None,
    })
}

fn enumeration(name: Name, source: &Value) -> Result<Type, String> {
    let symbols = texts(source, "symbols")?.into_iter().map(|symbol| Ok((identifier(symbol)?.to_owned(), ())));
    let symbols = Listed::new("symbol", symbols.collect::<Result<_, String>>()?)?;
    let has_default = source.get("default").is_some();
    if has_default && symbols.position(text(source, "default")?).is_none() {
        return Err(format!("The default of enum {} is not one of its symbols", name.full));
    }
    Ok(Type::Enum { name, symbols, has_default })
}

fn declared_name(source: &Value, enclosing: &str) -> Result<Name, String> {
    let namespace = if source["namespace"].is_null() { enclosing } else { text(source, "namespace")? };
    let full = qualified(text(source, "name")?, namespace);
    if full.len() > MAX_NAME_BYTES {
        return Err(format!("A type's full name may have up to {MAX_NAME_BYTES} bytes"));
    }
    full.split('.').try_for_each(|part| identifier(part).map(drop))?;
    if primitive(&full).is_some() {
        return Err(format!("A primitive type cannot be redefined: {full}"));
    }
    Ok(Name { full, aliases: aliases(source)? })
}

fn qualified(name: &str, namespace: &str) -> String {
    if name.contains('.') || namespace.is_empty() {
        name.strip_prefix('.').unwrap_or(name).to_owned()
    } else {
        format!("{namespace}.{name}")
    }
}

fn identifier(name: &str) -> Result<&str, String> {
    let valid = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if valid { Ok(name) } else { Err(format!("Invalid name: \"{name}\"")) }
}

fn aliases(source: &Value) -> Result<Vec<String>, String> {
    let aliases = if source["aliases"].is_null() { Vec::new() } else { texts(source, "aliases")? };
    Ok(aliases.into_iter().map(str::to_owned).collect())
}

fn member<'a>(source: &'a Value, key: &str) -> Result<&'a Value, String> {
    source.get(key).ok_or_else(|| format!("Missing \"{key}\" in {source}"))
}

fn text<'a>(source: &'a Value, key: &str) -> Result<&'a str, String> {
    member(source, key)?.as_str().ok_or_else(|| format!("\"{key}\" must be a string in {source}"))
}

fn list<'a>(source: &'a Value, key: &str) -> Result<&'a Vec<Value>, String> {
    member(source, key)?.as_array().ok_or_else(|| format!("\"{key}\" must be an array in {source}"))
}

fn texts<'a>(source: &'a Value, key: &str) -> Result<Vec<&'a str>, String> {
    let texts: Option<_> = list(source, key)?.iter().map(Value::as_str).collect();
    texts.ok_or_else(|| format!("\"{key}\" must hold only strings in {source}"))
}
