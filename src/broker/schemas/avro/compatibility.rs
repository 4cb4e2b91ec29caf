//! Two revisions are compatible if each can read whatever the other writes.
//!
//! This is the specification's schema resolution without its promotions: the service lets no field change its type.

use std::collections::HashSet;
use std::mem::discriminant;

use super::{Field, Listed, Name, Type, TypeId, Types};

/// Aliases can pair every type of one revision with every type of the other.
const MAX_COMPARISONS: usize = 2_000_000;

pub fn check_compatible(old: &Types, new: &Types) -> Result<(), String> {
    Resolution::check(old, new)?;
    Resolution::check(new, old)
}

/// Keeps a list of pairs instead of recursing, since references can chain thousands of types.
struct Resolution<'a> {
    writer: &'a [Type],
    reader: &'a [Type],
    /// A type of the writer, a type of the reader, and the field that has them.
    pending: Vec<(TypeId, TypeId, &'a str)>,
    comparisons: usize,
}

impl<'a> Resolution<'a> {
    fn check(writer: &'a Types, reader: &'a Types) -> Result<(), String> {
        let pending = vec![(writer.root, reader.root, "")];
        let mut resolution = Self { writer: &writer.all, reader: &reader.all, pending, comparisons: 0 };
        let mut seen = HashSet::new();
        while let Some((written, read, field)) = resolution.pending.pop() {
            if seen.insert((written, read)) {
                let place = |why| if field.is_empty() { why } else { format!("{why} (field {field})") };
                resolution.compare(written, read, field).map_err(place)?;
            }
            if resolution.comparisons > MAX_COMPARISONS {
                return Err("The revisions are too intricate to compare".to_owned());
            }
        }
        Ok(())
    }

    fn compare(&mut self, written_id: TypeId, read_id: TypeId, field: &'a str) -> Result<(), String> {
        let (written, read) = (&self.writer[written_id], &self.reader[read_id]);
        self.comparisons += weight(written) + weight(read);
        let unreadable = || format!("Type {} cannot be read as {}", written.label(), read.label());
        match (written, read) {
            (Type::Union(branches), _) => {
                self.pending.extend(branches.items.iter().map(|(_, branch)| (*branch, read_id, field)));
            }
            (_, Type::Union(branches)) => {
                let branch = branches.get(written.label()).or_else(|| {
                    self.comparisons += branches.items.iter().map(|(_, id)| weight(&self.reader[*id])).sum::<usize>();
                    branches.items.iter().map(|(_, id)| id).find(|id| same_type(written, &self.reader[**id]))
                });
                let missing = || format!("Type {} is in only one revision of a union", written.label());
                self.pending.push((written_id, *branch.ok_or_else(missing)?, field));
            }
            _ if !same_type(written, read) => return Err(unreadable()),
            (Type::Array(written), Type::Array(read)) | (Type::Map(written), Type::Map(read)) => {
                self.pending.push((*written, *read, field));
            }
            (Type::Record(_, written), Type::Record(_, read)) => self.compare_fields(written, read)?,
            (Type::Enum { symbols: written, .. }, Type::Enum { symbols: read, has_default: false, .. })
                if let Some((symbol, ())) = written.items.iter().find(|(symbol, ())| read.get(symbol).is_none()) =>
            {
                return Err(format!("Symbol {symbol} is in only one revision of an enum with no default"));
            }
            (Type::Fixed(_, written), Type::Fixed(_, read)) if written != read => {
                return Err("The size of a fixed type cannot change".to_owned());
            }
            _ => {}
        }
        Ok(())
    }

    fn compare_fields(&mut self, written: &Listed<Field>, read: &'a Listed<Field>) -> Result<(), String> {
        for (name, field) in &read.items {
            self.comparisons += field.aliases.len();
            match std::iter::once(name).chain(&field.aliases).find_map(|name| written.get(name)) {
                Some(source) => self.pending.push((source.of, field.of, name)),
                None if field.has_default => {}
                None => return Err(format!("Field {name} is in only one revision and has no default")),
            }
        }
        Ok(())
    }
}

/// Of the same kind, and if named, of the same name but for the namespace, or known by the reader's aliases.
fn same_type(written: &Type, read: &Type) -> bool {
    let same_name = |(written, read): (&Name, &Name)| {
        std::iter::once(&read.full).chain(&read.aliases).any(|name| unqualified(name) == unqualified(&written.full))
    };
    discriminant(written) == discriminant(read) && name(written).zip(name(read)).is_none_or(same_name)
}

fn name(of: &Type) -> Option<&Name> {
    match of {
        Type::Record(name, _) | Type::Enum { name, .. } | Type::Fixed(name, _) => Some(name),
        _ => None,
    }
}

fn unqualified(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(_, last)| last)
}

/// About how much work it is to compare a type.
fn weight(of: &Type) -> usize {
    let members = match of {
        Type::Record(_, fields) => fields.items.len(),
        Type::Enum { symbols, .. } => symbols.items.len(),
        _ => 0,
    };
    1 + members + name(of).map_or(0, |name| name.aliases.len())
}
