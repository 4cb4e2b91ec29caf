//! The projects. One exists for as long as it has a resource, so there is nothing to create.

use maud::html;

use super::delete::{self, Question};
use super::lists;
use crate::console::command::Command;
use crate::console::context::{Context, url};
use crate::console::layout::Page;
use crate::console::{Reply, widgets};
use crate::model::{Kind, Result, count_of, local, short_id, thousands};

/// The most commands that are shown for the deletion of a project.
const MAX_COMMANDS: usize = 20;

pub fn list(cx: &Context) -> Result<Reply> {
    let request = local::ListProjectsRequest { page_size: lists::PAGE_SIZE, page_token: cx.get("page").to_owned() };
    let page = if cx.is_ours() { cx.api.call(request)? } else { Default::default() };
    let rows = html! {
        @for id in page.projects.iter().map(|name| short_id(name)) { tr {
            td { a.name href=(url("", &[("project", id)])) { (id) } " " @if id == cx.project() { span.badge { "open" } } }
            td.number { a.quiet-danger href=(url("delete-project", &[("project", id)])) aria-label={ "Delete " (id) } { "Delete" } }
        } }
    };
    let body = html! {
        (widgets::title("Projects", "A project is there as soon as something is created in it.", html! {}))
        form.toolbar action="./" {
            input name="project" placeholder="Project ID" aria-label="Project ID" required;
            button.primary { "Open or start a project" }
        }
        @if !page.projects.is_empty() { (widgets::table("Projects", &["Project", "#Action"], rows)) }
        (widgets::pager(cx, "projects", &[("project", cx.project())], &page.next_page_token))
    };
    Page::new("projects", "Projects", body).reply()
}

/// Deletes all that is in the project. Only our own server is offered this, as only it can count what is lost.
pub fn delete(cx: &Context) -> Result<Reply> {
    let pages = cx.api.list(local::ListStatsRequest { project: cx.parent(), ..Default::default() })?;
    let unacked = pages.iter().flat_map(|page| &page.subscriptions).map(|stats| stats.backlog).sum();
    let retained = pages.iter().flat_map(|page| &page.topics).map(|stats| stats.retained).sum();
    let mut all = Vec::new();
    for kind in [Kind::Snapshot, Kind::Subscription, Kind::Topic, Kind::Schema] {
        let (mut names, mut token) = lists::names(cx, kind, 0, "")?;
        while !token.is_empty() {
            let more;
            (more, token) = lists::names(cx, kind, 0, &token)?;
            names.extend(more);
        }
        all.push((kind, names));
    }
    let each = || all.iter().flat_map(|(kind, names)| names.iter().map(|name| (*kind, name)));
    let shown = each().filter(|_| each().nth(MAX_COMMANDS).is_none());
    let commands = Vec::from_iter(shown.map(|(kind, name)| Command::gcloud(kind, "delete", name)));
    let (what, back) = (format!("everything in {}", cx.project()), "projects".to_owned());
    let error = match cx.is_submitted().then(|| each().try_for_each(|(kind, name)| delete::delete(cx, kind, name))) {
        Some(Ok(())) => return Ok(cx.done(&back, format!("Deleted {what}."), commands)),
        outcome => outcome.and_then(Result::err),
    };
    let consequences = html! {
        p.error { (widgets::icon("warning")) strong {
            "This drops " (widgets::messages(unacked)) " from backlogs, and " (thousands(retained)) " that topics retain."
        } }
        ul { @for (kind, names) in &all { li { (count_of(thousands(names.len() as u64), kind.noun())) } } }
    };
    Question { section: "projects", verb: "Delete", what: &what, back }.ask(cx, consequences, &commands, error)
}
