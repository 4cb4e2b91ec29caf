//! `pubsub topics`.

mod create;
mod delete;
mod describe;
mod detach_subscription;
mod ingestion;
mod list;
mod list_snapshots;
mod list_subscriptions;
mod publish;
mod publish_lines;
mod settings;
mod tail;
mod timeline;
mod update;

use super::history;
use super::iam::{self, OnTopic};
use super::syntax::Reach;
use super::tree::Node;

pub const GROUP: Node = Node::group(
    "topics",
    "Manage topics, and publish to them",
    &[
        Node::verb::<create::Args>("create"),
        Node::verb::<describe::Args>("describe"),
        Node::verb::<update::Args>("update"),
        Node::verb::<list::Args>("list"),
        Node::verb::<delete::Args>("delete"),
        Node::verb::<publish::Args>("publish"),
        Node::verb::<timeline::Args>("timeline").ours(),
        Node::verb::<history::Args<OnTopic>>("history").ours(),
        Node::verb::<tail::Args>("tail").ours(),
        Node::verb::<list_subscriptions::Args>("list-subscriptions"),
        Node::verb::<list_snapshots::Args>("list-snapshots").only(Reach::Alpha),
        Node::verb::<detach_subscription::Args>("detach-subscription"),
        Node::verb::<iam::get_policy::Args<OnTopic>>("get-iam-policy"),
        Node::verb::<iam::set_policy::Args<OnTopic>>("set-iam-policy"),
        Node::verb::<iam::add_binding::Args<OnTopic>>("add-iam-policy-binding"),
        Node::verb::<iam::remove_binding::Args<OnTopic>>("remove-iam-policy-binding"),
    ],
);
