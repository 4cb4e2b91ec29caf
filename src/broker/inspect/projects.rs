//! Which projects are in use. A project is no more than a part of its resources' names.

use crate::broker::paging::Page;
use crate::model::Result;
use crate::model::local::{ListProjectsRequest, ListProjectsResponse};
use crate::store::{Tx, projects};

pub fn list(tx: &Tx, request: &ListProjectsRequest) -> Result<ListProjectsResponse> {
    let page = Page::new(request.page_size, &request.page_token)?;
    let (projects, next_page_token) = page.finish(projects::list(tx, page.names())?, |name| name);
    Ok(ListProjectsResponse { projects, next_page_token })
}
