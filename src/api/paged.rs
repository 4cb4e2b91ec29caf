//! The RPCs that answer a page at a time.

use super::Rpc;
use crate::model::{Result, local, pb};

const LARGEST_PAGE: i32 = 1000;

pub trait Paged: Rpc {
    type Item;

    /// The request for the largest page that starts at `token`.
    #[must_use]
    fn page(self, token: String) -> Self;

    /// A page's items, and the next page's token.
    fn split(response: Self::Response) -> (Vec<Self::Item>, String);
}

/// Every item of a list, from as many pages as it takes.
pub(super) fn collect<R: Paged>(request: &R, mut call: impl FnMut(R) -> Result<R::Response>) -> Result<Vec<R::Item>> {
    let mut items = Vec::new();
    let mut token = String::new();
    loop {
        let (page, next_token) = R::split(call(request.clone().page(token))?);
        items.extend(page);
        if next_token.is_empty() {
            return Ok(items);
        }
        token = next_token;
    }
}

macro_rules! paged {
    ($($request:ty => $field:ident: $item:ty;)+) => {$(
        impl Paged for $request {
            type Item = $item;

            fn page(self, page_token: String) -> Self {
                Self { page_token, page_size: LARGEST_PAGE, ..self }
            }

            fn split(response: Self::Response) -> (Vec<$item>, String) {
                (response.$field, response.next_page_token)
            }
        }
    )+};
}

paged! {
    pb::ListTopicsRequest => topics: pb::Topic;
    pb::ListTopicSubscriptionsRequest => subscriptions: String;
    pb::ListTopicSnapshotsRequest => snapshots: String;
    pb::ListSubscriptionsRequest => subscriptions: pb::Subscription;
    pb::ListSnapshotsRequest => snapshots: pb::Snapshot;
    pb::ListSchemasRequest => schemas: pb::Schema;
    pb::ListSchemaRevisionsRequest => schemas: pb::Schema;
}

/// These pages hold more than one list, so each is an item.
impl Paged for local::ListStatsRequest {
    type Item = local::ListStatsResponse;

    fn page(self, page_token: String) -> Self {
        Self { page_token, page_size: LARGEST_PAGE, ..self }
    }

    fn split(mut page: Self::Response) -> (Vec<Self::Item>, String) {
        let token = std::mem::take(&mut page.next_page_token);
        (vec![page], token)
    }
}

impl Paged for local::GetTimelineRequest {
    type Item = local::Timeline;

    fn page(self, page_token: String) -> Self {
        Self { page_token, ..self }
    }

    fn split(mut page: Self::Response) -> (Vec<Self::Item>, String) {
        let token = std::mem::take(&mut page.next_page_token);
        (vec![page], token)
    }
}
