//! The language of `--filter`: its syntax tree, and whether a resource satisfies one.

mod compare;
mod parse;

use std::borrow::Cow;
use std::collections::BTreeSet;

use compare::Test;

use super::Context;
use super::datum::Datum;
use super::key::{Key, Step, camel_case, snake_case};
use super::transform::Transform;

pub enum Filter {
    All(Vec<Filter>),
    Any(Vec<Filter>),
    Not(Box<Filter>),
    /// A bare word, in lower case, which any value of the resource may contain.
    Word(String),
    /// A transform of the whole resource, true if it gives anything.
    Call(Transform),
    Term {
        key: Key,
        transform: Option<Transform>,
        test: Test,
    },
}

impl Filter {
    pub fn matches(&self, resource: &Datum, context: &Context) -> bool {
        self.evaluate(&|leaf| match leaf {
            Self::Word(word) => mentions(resource, word),
            Self::Call(transform) => transform.apply(Cow::Borrowed(resource), None, context).is_truthy(),
            Self::Term { key, transform: Some(transform), test } => {
                test.passes(&transform.apply(key.get(resource), None, context), None)
            }
            Self::Term { key, transform: None, test } => test.passes(&key.get(resource), Some(context.now)),
            _ => false,
        })
    }

    /// The condition of an `if()`, in which a bare word asks whether that flag was given.
    pub fn holds_for_flags(&self, flags_set: &[&str]) -> bool {
        self.evaluate(&|leaf| matches!(leaf, Self::Word(word) if flags_set.contains(&word.as_str())))
    }

    fn evaluate(&self, is_true: &impl Fn(&Self) -> bool) -> bool {
        match self {
            Self::All(parts) => parts.iter().all(|part| part.evaluate(is_true)),
            Self::Any(parts) => parts.iter().any(|part| part.evaluate(is_true)),
            Self::Not(part) => !part.evaluate(is_true),
            leaf => is_true(leaf),
        }
    }

    fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::leaves).collect(),
            Self::Not(part) => part.leaves(),
            leaf => vec![leaf],
        }
    }

    pub fn needs_now(&self) -> bool {
        self.leaves().into_iter().any(|leaf| match leaf {
            Self::Call(transform) | Self::Term { transform: Some(transform), .. } => transform.needs_now,
            Self::Term { test, .. } => test.has_time_operand(),
            _ => false,
        })
    }

    /// The fields that it reads, in any spelling, if every key names one that lies two deep, as `message.data` does.
    pub fn fields_read(&self) -> Option<Vec<String>> {
        let names = self.leaves().into_iter().map(|leaf| match leaf {
            Self::Term { key: Key(steps), .. } => match &steps[..] {
                [Step::Name(outer), Step::Name(inner), ..] => Some([outer, inner]),
                _ => None,
            },
            _ => None,
        });
        let names = names.collect::<Option<Vec<_>>>()?;
        Some(names.into_iter().flatten().flat_map(|name| [name.clone(), camel_case(name), snake_case(name)]).collect())
    }

    /// The keys that none of `resources` has, which are likely misspelt.
    pub fn unknown_keys(&self, resources: &[Datum]) -> BTreeSet<&Key> {
        let keys = self.leaves().into_iter().filter_map(|leaf| match leaf {
            Self::Term { key, .. } => Some(key),
            _ => None,
        });
        keys.filter(|key| resources.iter().all(|resource| key.get(resource).is_null())).collect()
    }
}

fn mentions(value: &Datum, word: &str) -> bool {
    match value {
        Datum::Map(entries) => entries.iter().any(|(key, value)| !key.starts_with('_') && mentions(value, word)),
        Datum::List(items) => items.iter().any(|item| mentions(item, word)),
        _ => value.is_truthy() && value.text().to_lowercase().contains(word),
    }
}
