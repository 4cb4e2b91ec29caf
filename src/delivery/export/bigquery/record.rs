//! Matches the fields of a message to those of a table or a `STRUCT`.

use std::collections::HashMap;

use super::column_type::ColumnType;
use super::value::Value;

/// A value as a message holds it.
pub trait Source {
    /// The error says why the type does not take this value.
    fn convert(self, to: &ColumnType, drops_unknown: bool) -> Result<Value, String>;

    /// Says why no column of any type could take this value, if that is so.
    fn check_mappable(&self) -> Result<(), String> {
        Ok(())
    }

    /// Whether this is what a writer leaves in a field that it does not set.
    fn is_unset(&self) -> bool;
}

/// A column of a table, or a field of a `STRUCT`.
#[derive(Debug, Clone)]
pub struct Field {
    pub name: String,
    pub declared: String,
    pub of: ColumnType,
    /// Set only inside a `STRUCT`, as SQLite enforces a column's `NOT NULL`.
    pub is_required: bool,
}

impl Field {
    pub fn new(name: &str, declared: &str) -> Result<Self, String> {
        let of = ColumnType::parse(declared, 0)?;
        Ok(Self { name: name.to_owned(), declared: declared.to_owned(), of, is_required: false })
    }

    pub fn convert(&self, source: impl Source, drops_unknown: bool) -> Result<Value, String> {
        source.convert(&self.of, drops_unknown).map_err(|why| self.refusal(&why))
    }

    pub fn refusal(&self, why: &str) -> String {
        let declared = if self.declared.is_empty() { "untyped" } else { &self.declared };
        format!("for the {declared} column {}, {why}", self.name)
    }
}

#[derive(Debug, Clone)]
pub struct Record {
    fields: Vec<Field>,
    /// By lower-case name, as BigQuery ignores the case of a column's.
    positions: HashMap<String, usize>,
}

impl Record {
    pub fn new(fields: Vec<Field>) -> Self {
        Self { positions: fields.iter().map(|field| field.name.to_ascii_lowercase()).zip(0..).collect(), fields }
    }

    /// Gives a value for each field, in order. A field that the message lacks is null.
    pub fn convert(&self, given: Vec<(String, impl Source)>, drops_unknown: bool) -> Result<Vec<Value>, String> {
        let mut values: Vec<_> = self.fields.iter().map(|_| None).collect();
        for (name, source) in given {
            match self.positions.get(&name).or_else(|| self.positions.get(&name.to_ascii_lowercase())) {
                Some(&at) if values[at].is_some() => return Err(format!("the field {name} is given twice")),
                Some(&at) => values[at] = Some(self.fields[at].convert(source, drops_unknown)?),
                None if drops_unknown => {}
                None => {
                    source.check_mappable().map_err(|why| format!("for the field {name}, {why}"))?;
                    return Err(format!("the table has no column for the field {name}"));
                }
            }
        }
        let finished = self.fields.iter().zip(values).map(|(field, value)| match value {
            None | Some(Value::Null) if field.is_required => Err(field.refusal("a value is required")),
            value => Ok(value.unwrap_or(Value::Null)),
        });
        finished.collect()
    }

    pub fn convert_to_struct(&self, given: Vec<(String, impl Source)>, drops_unknown: bool) -> Result<Value, String> {
        let names = self.fields.iter().map(|field| field.name.clone());
        Ok(Value::Struct(names.zip(self.convert(given, drops_unknown)?).collect()))
    }
}

pub fn convert_to_array(items: Vec<impl Source>, of: &ColumnType, drops_unknown: bool) -> Result<Value, String> {
    let items = items.into_iter().map(|item| match item.convert(of, drops_unknown)? {
        Value::Null => Err("an array cannot hold null".to_owned()),
        value => Ok(value),
    });
    items.collect::<Result<_, _>>().map(Value::Array)
}
