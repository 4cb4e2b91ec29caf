//! Creating, changing, listing and deleting topics.

use super::paging::Page;
pub use super::settings::topic::fill_in;
use super::{retention, settings};
use crate::model::{Code, DELETED_TOPIC, Error, Kind, MessageId, Name, Numbering, Result, pb};
use crate::store::topics::{self, Topic};
use crate::store::{self, NameRange, Tx, header, history, log, policies};

const MAX_PER_PROJECT: usize = 10_000;

pub fn create(tx: &mut Tx, mut settings: pb::Topic) -> Result<pb::Topic> {
    let siblings = Kind::Topic.name(Name::parse(Kind::Topic, &settings.name)?.project, "");
    settings::topic::complete(tx, &mut settings, None)?;
    if topics::find(tx, &settings.name)?.is_some() {
        return Err(Error::already_exists(&settings.name));
    }
    let id = header::new_topic_id(tx)?;
    if id > log::MAX_TOPICS {
        return Err(Error::new(Code::ResourceExhausted, "This store has run out of topic numbers."));
    }
    settings::check_quota("topics per project", MAX_PER_PROJECT, id, || {
        topics::count(tx, NameRange::under(&siblings))
    })?;

    let window_start = settings.message_retention_duration.map(|_| 0);
    let mut numbering = Numbering::default();
    if id > MessageId::BASES {
        // An earlier topic had the same base.
        numbering.skip_to(0, tx.header().ids_used);
    }
    let topic = Topic { id, deleted: false, window_start, freed_below: 0, sweep_at: None, numbering, settings };
    topics::save(tx, &topic)?;
    Ok(topic.settings)
}

pub fn get(tx: &mut Tx, request: &pb::GetTopicRequest) -> Result<pb::Topic> {
    Ok(require(tx, &request.topic)?.settings)
}

pub fn update(tx: &mut Tx, request: pb::UpdateTopicRequest) -> Result<pb::Topic> {
    let wanted = request.topic.unwrap_or_default();
    let mut topic = require(tx, &wanted.name)?;
    let mut settings = topic.settings.clone();
    settings::apply_mask("Topic", request.update_mask, |path| settings::topic::copy(path, &wanted, &mut settings))?;
    settings::topic::complete(tx, &mut settings, Some(&topic.settings))?;

    if settings.message_retention_duration != topic.settings.message_retention_duration {
        retention::pin_topic(tx, &mut topic)?;
        let start = topic.window_start.unwrap_or(log::end(tx, &topic)?);
        topic.window_start = settings.message_retention_duration.map(|_| start);
        tx.note_release(topic.id);
    }
    topic.settings = settings;
    topics::save(tx, &topic)?;
    Ok(topic.settings)
}

pub fn delete(tx: &mut Tx, request: pb::DeleteTopicRequest) -> Result<()> {
    let topic = require(tx, &request.topic)?;
    tx.note_release(topic.id);
    history::clear(tx, history::Resource::Topic(topic.id))?;
    topics::save(tx, &Topic { deleted: true, sweep_at: Some(tx.now()), ..topic })?;
    policies::delete(tx, &request.topic)
}

pub fn list(tx: &mut Tx, request: &pb::ListTopicsRequest) -> Result<pb::ListTopicsResponse> {
    let page = Page::in_project(Kind::Topic, &request.project, request.page_size, &request.page_token)?;
    let found = topics::list(tx, page.names())?.into_iter().map(|topic| topic.settings);
    let (topics, next_page_token) = page.finish(found, |topic| &topic.name);
    Ok(pb::ListTopicsResponse { topics, next_page_token })
}

pub fn list_subscriptions(
    tx: &mut Tx,
    request: &pb::ListTopicSubscriptionsRequest,
) -> Result<pb::ListTopicSubscriptionsResponse> {
    let page = Page::new(request.page_size, &request.page_token)?;
    let found = store::subscriptions::attached_to(tx, require(tx, &request.topic)?.id, page.names())?;
    let (subscriptions, next_page_token) = page.finish(found.into_iter().map(|each| each.settings.name), |name| name);
    Ok(pb::ListTopicSubscriptionsResponse { subscriptions, next_page_token })
}

pub fn list_snapshots(tx: &mut Tx, request: &pb::ListTopicSnapshotsRequest) -> Result<pb::ListTopicSnapshotsResponse> {
    let page = Page::new(request.page_size, &request.page_token)?;
    let found = store::snapshots::of_topic(tx, require(tx, &request.topic)?.id, page.names())?;
    let (snapshots, next_page_token) = page.finish(found.into_iter().map(|each| each.settings.name), |name| name);
    Ok(pb::ListTopicSnapshotsResponse { snapshots, next_page_token })
}

pub(super) fn require(tx: &Tx, name: &str) -> Result<Topic> {
    Name::parse(Kind::Topic, name)?;
    topics::find(tx, name)?.ok_or_else(|| Error::not_found(name))
}

/// The name under which a subscription or snapshot shows its topic.
pub(super) fn shown_name(topic: &Topic) -> String {
    if topic.deleted { DELETED_TOPIC.to_owned() } else { topic.settings.name.clone() }
}
