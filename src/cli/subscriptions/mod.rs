//! `pubsub subscriptions`.

mod ack;
mod ack_ids;
mod consume;
mod create;
mod delete;
mod describe;
mod explain;
mod exports;
mod leases;
mod list;
mod modify_message_ack_deadline;
mod modify_push_config;
mod peek;
mod pull;
mod purge;
mod push;
mod redrive;
mod seek;
mod settings;
mod update;
mod wait;

use super::history;
use super::iam::{self, OnSubscription};
use super::syntax::Reach;
use super::tree::Node;

pub const GROUP: Node = Node::group(
    "subscriptions",
    "Manage subscriptions, and pull, ack and seek",
    &[
        Node::verb::<create::Args>("create"),
        Node::verb::<describe::Args>("describe"),
        Node::verb::<update::Args>("update"),
        Node::verb::<list::Args>("list"),
        Node::verb::<delete::Args>("delete"),
        Node::verb::<pull::Args>("pull"),
        Node::verb::<consume::Args>("consume").ours(),
        Node::verb::<ack::Args>("ack"),
        Node::verb::<modify_message_ack_deadline::Args>("modify-message-ack-deadline"),
        Node::verb::<modify_message_ack_deadline::Args>("modify-ack-deadline").only(Reach::Beta),
        Node::verb::<seek::Args>("seek"),
        Node::verb::<purge::Args>("purge").ours(),
        Node::verb::<wait::Args>("wait").ours(),
        Node::verb::<peek::Args>("peek").ours(),
        Node::verb::<explain::Args>("explain").ours(),
        Node::verb::<history::Args<OnSubscription>>("history").ours(),
        Node::verb::<redrive::Args>("redrive").ours(),
        Node::verb::<modify_push_config::Args>("modify-push-config"),
        Node::verb::<iam::get_policy::Args<OnSubscription>>("get-iam-policy"),
        Node::verb::<iam::set_policy::Args<OnSubscription>>("set-iam-policy"),
        Node::verb::<iam::add_binding::Args<OnSubscription>>("add-iam-policy-binding"),
        Node::verb::<iam::remove_binding::Args<OnSubscription>>("remove-iam-policy-binding"),
    ],
);
