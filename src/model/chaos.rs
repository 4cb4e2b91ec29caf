//! The vocabulary of chaos: its kinds of fault, and the methods at which a fault can be aimed.

use std::fmt;
use std::str::FromStr;

use super::{Error, Kind, Result, wire};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Shuffle,
    Duplicate,
    ShortPull,
    SlowSeek,
    SlowCreate,
    StreamReset,
    Errors,
    LostReply,
    Grants,
    /// One that was asked for by method. It is no random kind.
    Aimed,
}

impl Fault {
    pub const RANDOM: [Self; 9] = [
        Self::Shuffle,
        Self::Duplicate,
        Self::ShortPull,
        Self::SlowSeek,
        Self::SlowCreate,
        Self::StreamReset,
        Self::Errors,
        Self::LostReply,
        Self::Grants,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Shuffle => "shuffle",
            Self::Duplicate => "duplicate",
            Self::ShortPull => "short-pull",
            Self::SlowSeek => "slow-seek",
            Self::SlowCreate => "slow-create",
            Self::StreamReset => "stream-reset",
            Self::Errors => "errors",
            Self::LostReply => "lost-reply",
            Self::Grants => "grants",
            Self::Aimed => "aimed",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads the name of a random kind.
impl FromStr for Fault {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::RANDOM.into_iter().find(|kind| kind.name() == name).ok_or_else(|| {
            let kinds = Self::RANDOM.map(Self::name).join(", ");
            Error::invalid(format!("[{name}] is no kind of fault. The kinds are {kinds}."))
        })
    }
}

/// A set of kinds. The store keeps its bits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Faults(pub u16);

impl Faults {
    pub fn contains(self, kind: Fault) -> bool {
        self.0 >> kind as u16 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub fn with(self, kind: Fault, is_on: bool) -> Self {
        Self(self.0 & !(1 << kind as u16) | u16::from(is_on) << kind as u16)
    }
}

/// What the requests of a method are about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Resource(Kind),
    AnyResource,
    Project,
}

/// One of Google's methods, leaving out those that only check what they are sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Method {
    pub name: &'static str,
    pub target: Target,
}

const TOPIC: Target = Target::Resource(Kind::Topic);
const SUBSCRIPTION: Target = Target::Resource(Kind::Subscription);

const METHODS: [(Target, &[&str]); 8] = [
    (TOPIC, &["Publish"]),
    (SUBSCRIPTION, &["Pull", "Acknowledge", "ModifyAckDeadline", "StreamingPull", "Seek", "ModifyPushConfig"]),
    (TOPIC, &["CreateTopic", "GetTopic", "UpdateTopic", "DeleteTopic", "ListTopicSubscriptions", "ListTopicSnapshots"]),
    (
        SUBSCRIPTION,
        &["CreateSubscription", "GetSubscription", "UpdateSubscription", "DeleteSubscription", "DetachSubscription"],
    ),
    (Target::Resource(Kind::Snapshot), &["CreateSnapshot", "GetSnapshot", "UpdateSnapshot", "DeleteSnapshot"]),
    (
        Target::Resource(Kind::Schema),
        &["GetSchema", "CommitSchema", "RollbackSchema", "DeleteSchema", "ListSchemaRevisions", "DeleteSchemaRevision"],
    ),
    (Target::Project, &["ListTopics", "ListSubscriptions", "ListSnapshots", "ListSchemas", "CreateSchema"]),
    (Target::AnyResource, &["GetIamPolicy", "SetIamPolicy", "TestIamPermissions"]),
];

impl Method {
    pub const PUBLISH: Self = Self { name: "Publish", target: TOPIC };
    pub const PULL: Self = Self { name: "Pull", target: SUBSCRIPTION };
    pub const STREAMING_PULL: Self = Self { name: "StreamingPull", target: SUBSCRIPTION };
    pub const ACKNOWLEDGE: Self = Self { name: "Acknowledge", target: SUBSCRIPTION };
    pub const MODIFY_ACK_DEADLINE: Self = Self { name: "ModifyAckDeadline", target: SUBSCRIPTION };

    pub fn all() -> impl Iterator<Item = Self> {
        METHODS.into_iter().flat_map(|(target, names)| names.iter().map(move |&name| Self { name, target }))
    }

    pub fn at_path(grpc_path: &str) -> Option<Self> {
        let (_, name) = grpc_path.strip_prefix("/google.")?.rsplit_once('/')?;
        Self::all().find(|method| method.name == name)
    }

    /// The name in one of its encoded requests. That is the first field, or the first of the resource in an update.
    pub fn resource_in(self, request: &[u8]) -> &str {
        let first = |message| wire::delimited(message, 1).last().unwrap_or_default();
        let name = if self.name.starts_with("Update") { first(first(request)) } else { first(request) };
        str::from_utf8(name).unwrap_or_default()
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::all().find(|method| method.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names = Vec::from_iter(Self::all().map(|method| method.name)).join(", ");
            Error::invalid(format!("No fault can be aimed at a method [{name}]. The methods are {names}."))
        })
    }
}
