//! The pages, by the last segment of their paths. A page that acts does so only if [`Context::is_submitted`].

mod chaos;
mod clock;
mod delete;
mod details;
mod edit;
mod history;
mod lists;
mod message;
mod messages;
mod overview;
mod projects;
mod publish;
mod redrive;
mod replay;
mod schemas;
mod snapshots;
mod tail;

use super::Reply;
use super::context::Context;
use crate::model::{Code, Error, Kind, Name, Result};

pub fn answer(cx: &Context, page: &str) -> Result<Reply> {
    match page {
        "" => overview::show(cx),
        "projects" => projects::list(cx),
        "topics" => lists::show(cx, Kind::Topic),
        "subscriptions" => lists::show(cx, Kind::Subscription),
        "snapshots" => lists::show(cx, Kind::Snapshot),
        "schemas" => lists::show(cx, Kind::Schema),
        "topic" => details::topic(cx),
        "subscription" => details::subscription(cx),
        "snapshot" => snapshots::show(cx),
        "schema" => schemas::show(cx),
        "new-topic" => edit::create(cx, Kind::Topic),
        "new-subscription" => edit::create(cx, Kind::Subscription),
        "new-snapshot" => snapshots::create(cx),
        "new-schema" => schemas::create(cx),
        "edit" => match Name::parse_any(cx.get("name"))?.kind {
            Kind::Snapshot => snapshots::edit(cx),
            Kind::Schema => schemas::commit(cx),
            kind => edit::update(cx, kind),
        },
        "rollback" => schemas::roll_back(cx),
        "delete-revision" => schemas::delete_revision(cx),
        "delete" => delete::resource(cx),
        "detach" => delete::detach(cx),
        "delete-project" => projects::delete(cx),
        "publish" => publish::show(cx),
        "tail" => tail::show(cx),
        "messages" => messages::list(cx),
        "export" => messages::export(cx),
        "message" => message::show(cx),
        "data" => message::download(cx),
        "history" => history::of_subscription(cx),
        "redrive" => redrive::show(cx),
        "replay" => replay::show(cx),
        "clock" => clock::show(cx),
        "chaos" => chaos::show(cx),
        "calls" => history::of_calls(cx),
        _ => Err(Error::new(Code::NotFound, "The console has no such page.")),
    }
}
