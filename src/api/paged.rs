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

/// The items of each page in turn. It ends after a failure.
pub(super) fn each<R: Paged>(
    request: R,
    mut call: impl FnMut(R) -> Result<R::Response>,
) -> impl Iterator<Item = Result<Vec<R::Item>>> {
    let mut token = Some(String::new());
    std::iter::from_fn(move || {
        let page = call(request.clone().page(token.take()?)).map(R::split);
        Some(page.map(|(items, next_token)| {
            token = Some(next_token).filter(|token| !token.is_empty());
            items
        }))
    })
}

/// Every item of a list, from as many pages as it takes.
pub(super) fn collect<R: Paged>(request: &R, call: impl FnMut(R) -> Result<R::Response>) -> Result<Vec<R::Item>> {
    let pages = each(request.clone(), call).collect::<Result<Vec<_>>>()?;
    Ok(pages.into_iter().flatten().collect())
}

macro_rules! paged {
    ($($request:ty => $field:ident: $item:ty;)+) => {$(
        impl Paged for $request {
            type Item = $item;

            fn page(mut self, page_token: String) -> Self {
                (self.page_token, self.page_size) = (page_token, LARGEST_PAGE);
                self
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
    local::ListProjectsRequest => projects: String;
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

/// The caller chooses the size of these pages, since a larger one may take a longer search.
impl Paged for local::PeekRequest {
    type Item = (pb::ReceivedMessage, local::Standing);

    fn page(self, page_token: String) -> Self {
        Self { page_token, ..self }
    }

    fn split(mut page: Self::Response) -> (Vec<Self::Item>, String) {
        let messages = std::mem::take(&mut page.received_messages);
        (messages.into_iter().zip(page.states()).collect(), page.next_page_token)
    }
}
