//! Resource names: `projects/PROJECT/COLLECTION/ID`.

use std::fmt;

use super::{Error, Result};

/// What a subscription or snapshot shows as its topic once that is deleted.
pub const DELETED_TOPIC: &str = "_deleted-topic_";

const MAX_ID_BYTES: usize = 255;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Topic,
    Subscription,
    Snapshot,
    Schema,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Topic, Self::Subscription, Self::Snapshot, Self::Schema];

    pub fn noun(self) -> &'static str {
        self.collection().trim_end_matches('s')
    }

    pub fn collection(self) -> &'static str {
        match self {
            Self::Topic => "topics",
            Self::Subscription => "subscriptions",
            Self::Snapshot => "snapshots",
            Self::Schema => "schemas",
        }
    }

    /// Spells a full name without checking it: that is the service's part.
    pub fn name(self, project: &str, id: &str) -> String {
        format!("projects/{project}/{}/{id}", self.collection())
    }
}

/// A full name that obeys the service's rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Name<'a> {
    pub kind: Kind,
    pub project: &'a str,
    pub id: &'a str,
}

impl<'a> Name<'a> {
    pub fn parse(kind: Kind, text: &'a str) -> Result<Self> {
        Self::parse_field("name", kind, text)
    }

    /// For a name that the service's error calls by its `field`.
    pub fn parse_field(field: &str, kind: Kind, text: &'a str) -> Result<Self> {
        Self::parse_any(text).ok().filter(|name| name.kind == kind).ok_or_else(|| invalid_name(field, text))
    }

    pub fn parse_any(text: &'a str) -> Result<Self> {
        let split = || {
            let (project, rest) = text.strip_prefix("projects/")?.split_once('/')?;
            let (collection, id) = rest.split_once('/')?;
            let kind = Kind::ALL.into_iter().find(|kind| kind.collection() == collection)?;
            (is_project(project) && is_id(id)).then_some(Self { kind, project, id })
        };
        split().ok_or_else(|| invalid_name("name", text))
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind.name(self.project, self.id))
    }
}

/// The ID in `projects/ID`.
pub fn project_id(parent: &str) -> Result<&str> {
    parent.strip_prefix("projects/").filter(|id| is_project(id)).ok_or_else(|| invalid_name("name", parent))
}

/// The last segment of a name.
pub fn short_id(name: &str) -> &str {
    name.rsplit_once('/').map_or(name, |(_, id)| id)
}

/// Looser than Google's rule for new projects, since people name local ones freely.
pub(super) fn is_project(id: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:~+%".contains(&byte))
}

fn is_id(id: &str) -> bool {
    (3..=MAX_ID_BYTES).contains(&id.len())
        && id.starts_with(|first: char| first.is_ascii_alphabetic())
        && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.~+%".contains(&byte))
        && !id.get(..4).is_some_and(|prefix| prefix.eq_ignore_ascii_case("goog"))
}

fn invalid_name(field: &str, text: &str) -> Error {
    Error::invalid(format!(
        "Invalid resource name given ({field}={text}). Refer to \
         https://cloud.google.com/pubsub/docs/pubsub-basics#resource_names for more information."
    ))
    .hint("An ID has 3 to 255 letters, digits or -_.~+%, starts with a letter, and does not start with \"goog\".")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_follow_the_service_rules() {
        let accepts = |id: &str| Name::parse(Kind::Topic, &Kind::Topic.name("p", id)).is_ok();
        for good in ["abc", "a-_.~+%9", "goo", &"a".repeat(255)] {
            assert!(accepts(good), "{good}");
        }
        for bad in ["ab", "1st", "GooGle", "a b c", "abc/def", "café", &"a".repeat(256)] {
            assert!(!accepts(bad), "{bad}");
        }
    }

    #[test]
    fn a_name_of_another_kind_is_refused() {
        assert!(Name::parse(Kind::Snapshot, "projects/p/topics/abc").is_err());
    }
}
