//! Fetches resources a page at a time.

use super::context::Context;
use crate::model::{Kind, Result, pb, short_id};

pub const PAGE_SIZE: i32 = 20;
/// For going through a whole list.
const LARGEST_PAGE: i32 = 1000;

/// A page of any of the four lists. Three of the vectors are empty.
#[derive(Default)]
pub struct Listed {
    pub topics: Vec<pb::Topic>,
    pub subscriptions: Vec<pb::Subscription>,
    pub snapshots: Vec<pb::Snapshot>,
    pub schemas: Vec<pb::Schema>,
    pub next_token: String,
}

impl Listed {
    pub fn fetch(cx: &Context, kind: Kind, page_size: i32, token: &str) -> Result<Self> {
        let (project, page_token, mut listed) = (cx.parent(), token.to_owned(), Self::default());
        match kind {
            Kind::Topic => {
                let page = cx.api.call(pb::ListTopicsRequest { project, page_size, page_token })?;
                (listed.topics, listed.next_token) = (page.topics, page.next_page_token);
            }
            Kind::Subscription => {
                let page = cx.api.call(pb::ListSubscriptionsRequest { project, page_size, page_token })?;
                (listed.subscriptions, listed.next_token) = (page.subscriptions, page.next_page_token);
            }
            Kind::Snapshot => {
                let page = cx.api.call(pb::ListSnapshotsRequest { project, page_size, page_token })?;
                (listed.snapshots, listed.next_token) = (page.snapshots, page.next_page_token);
            }
            Kind::Schema => {
                let view = pb::SchemaView::Basic.into();
                let page = cx.api.call(pb::ListSchemasRequest { parent: project, page_size, page_token, view })?;
                (listed.schemas, listed.next_token) = (page.schemas, page.next_page_token);
            }
        }
        Ok(listed)
    }

    /// The first page of those whose IDs contain `text`, and whether that is all of them.
    pub fn search(cx: &Context, kind: Kind, text: &str) -> Result<(Self, bool)> {
        let (text, mut found, mut matches) = (text.to_lowercase(), Self::default(), 0);
        loop {
            let page = Self::fetch(cx, kind, LARGEST_PAGE, &found.next_token)?;
            let mut takes = |name: &str| {
                let is_match = short_id(name).to_lowercase().contains(&text);
                matches += i32::from(is_match);
                is_match && matches <= PAGE_SIZE
            };
            found.topics.extend(page.topics.into_iter().filter(|it| takes(&it.name)));
            found.subscriptions.extend(page.subscriptions.into_iter().filter(|it| takes(&it.name)));
            found.snapshots.extend(page.snapshots.into_iter().filter(|it| takes(&it.name)));
            found.schemas.extend(page.schemas.into_iter().filter(|it| takes(&it.name)));
            if page.next_token.is_empty() || matches > PAGE_SIZE {
                return Ok((Self { next_token: String::new(), ..found }, matches <= PAGE_SIZE));
            }
            found.next_token = page.next_token;
        }
    }

    pub fn names(&self) -> Vec<String> {
        let (topics, schemas) = (self.topics.iter().map(|it| &it.name), self.schemas.iter().map(|it| &it.name));
        let others = self.subscriptions.iter().map(|it| &it.name).chain(self.snapshots.iter().map(|it| &it.name));
        topics.chain(schemas).chain(others).cloned().collect()
    }
}

/// One page of full names, and the next page's token.
pub fn names(cx: &Context, kind: Kind, page_size: i32, token: &str) -> Result<(Vec<String>, String)> {
    Listed::fetch(cx, kind, page_size, token).map(|listed| (listed.names(), listed.next_token))
}

pub fn all_names(cx: &Context, kind: Kind) -> Result<Vec<String>> {
    let (mut all, mut token) = names(cx, kind, LARGEST_PAGE, "")?;
    while !token.is_empty() {
        let (more, next_token) = names(cx, kind, LARGEST_PAGE, &token)?;
        all.extend(more);
        token = next_token;
    }
    Ok(all)
}

/// A page of a topic's subscriptions, with their settings. One that is deleted meanwhile, or may not be read, is left out.
pub fn subscriptions_of(
    cx: &Context,
    topic: &str,
    page_size: i32,
    token: &str,
) -> Result<(Vec<pb::Subscription>, String)> {
    let request =
        pb::ListTopicSubscriptionsRequest { topic: topic.to_owned(), page_size, page_token: token.to_owned() };
    let page = cx.api.call(request)?;
    let get = |subscription| cx.api.call(pb::GetSubscriptionRequest { subscription }).ok();
    Ok((page.subscriptions.into_iter().filter_map(get).collect(), page.next_page_token))
}

/// The first of a topic's snapshots, and whether there are more. Some servers cannot list them, and then there are none.
pub fn snapshots_of(cx: &Context, topic: &str, page_size: i32) -> (Vec<String>, bool) {
    let request = pb::ListTopicSnapshotsRequest { topic: topic.to_owned(), page_size, page_token: String::new() };
    cx.api.call(request).map(|page| (page.snapshots, !page.next_page_token.is_empty())).unwrap_or_default()
}
