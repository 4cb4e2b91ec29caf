//! The projects. One exists for as long as it has a resource, so there is nothing to create.

use maud::{Markup, html};

use super::delete;
use crate::console::command::Command;
use crate::console::context::{Context, url};
use crate::console::forms::question::Question;
use crate::console::forms::{Field, Form, Input};
use crate::console::listing::{self, PAGE_SIZE};
use crate::console::stats::{Stats, at_most};
use crate::console::{Reply, widgets};
use crate::model::{Kind, Result, count_of, local, pb, short_id, thousands};

const OPEN: Field = Field::new("open", "Project ID", Input::Line).required();
/// In the order in which they are deleted.
const KINDS: [Kind; 4] = [Kind::Snapshot, Kind::Subscription, Kind::Topic, Kind::Schema];

pub fn list(cx: &Context) -> Result<Reply> {
    let typed = cx.get(OPEN.name).trim();
    // The server judges the ID.
    let probe = pb::ListTopicsRequest { project: format!("projects/{typed}"), page_size: 1, ..Default::default() };
    let refusal = match cx.params.has(OPEN.name).then(|| cx.api.call(probe)) {
        Some(Ok(_)) => return Ok(Reply::Redirect(url("", &[("project", typed)]))),
        outcome => outcome.and_then(Result::err).map(|error| OPEN.refuse(error)),
    };
    let form = Form::new(cx, &cx.params, &[OPEN], refusal);
    let request = local::ListProjectsRequest { page_size: PAGE_SIZE, page_token: cx.get("page").to_owned() };
    let page = if cx.is_ours() { cx.api.call(request)? } else { Default::default() };
    let rows = html! {
        @for id in page.projects.iter().map(|name| short_id(name)) { tr {
            td { a.name href=(url("", &[("project", id)])) { (id) } " " @if id == cx.project() { span.badge { "open" } } }
            td.number { a.quiet-danger href=(url("delete-project", &[("project", id)])) aria-label={ "Delete " (id) } { "Delete" } }
        } }
    };
    let body = html! {
        (widgets::title("Projects", "A project is there as soon as something is created in it.", html! {}))
        form.one-field action="projects" {
            input type="hidden" name="project" value=(cx.project());
            (form.field(&OPEN))
            button.primary { "Open or start a project" }
        }
        @if !page.projects.is_empty() { (widgets::table("Projects", &["Project", "#Action"], rows)) }
        (widgets::pager(cx, "projects", &[("project", cx.project())], &page.next_page_token))
    };
    form.page("projects", "Projects", body).reply()
}

/// Deletes all that is in the project. Only our own server is offered this, as only it can count what is lost.
pub fn delete(cx: &Context) -> Result<Reply> {
    let contents = contents(cx)?;
    let commands = contents
        .iter()
        .flatten()
        .flat_map(|(kind, names)| names.iter().map(|name| Command::gcloud(*kind, "delete", name)));
    let what = format!("everything in {}", cx.project());
    let question = Question {
        section: "projects",
        verb: "Delete",
        consequences: match &contents {
            Some(contents) => loss(cx, contents)?,
            None => html! {
                p.error { (widgets::icon("warning")) strong { "This drops every message and resource of a large project." } }
                p { (count_exactly(cx)) }
            },
        },
        commands: commands.collect(),
        back: cx.url("projects"),
        next: "projects".to_owned(),
        done: format!("Deleted {what}."),
        what,
    };
    question.ask(cx, || {
        KINDS.into_iter().try_for_each(|kind| {
            listing::all_names(cx, kind)?.iter().try_for_each(|name| delete::delete(cx, kind, name))
        })
    })
}

/// Each kind with its full names.
type Contents = Vec<(Kind, Vec<String>)>;

/// `None` if a kind has more than a page, unless the reader asked for exact counts.
fn contents(cx: &Context) -> Result<Option<Contents>> {
    let of_kind = |kind| {
        if cx.params.has("exact") {
            return Ok(Some((kind, listing::all_names(cx, kind)?)));
        }
        let (names, next_token) = listing::names(cx, kind, PAGE_SIZE, "")?;
        Ok(next_token.is_empty().then_some((kind, names)))
    };
    KINDS.into_iter().map(of_kind).collect()
}

fn loss(cx: &Context, contents: &Contents) -> Result<Markup> {
    let (mut unacked, mut retained, mut is_upper_bound) = (0, 0, false);
    let holders = contents.iter().filter(|(kind, _)| matches!(kind, Kind::Subscription | Kind::Topic));
    for names in holders.flat_map(|(_, names)| names.chunks(PAGE_SIZE as usize)) {
        let stats = Stats::of(cx, names.to_vec())?;
        for subscription in names.iter().filter_map(|name| stats.subscription(name)) {
            unacked += subscription.backlog;
            is_upper_bound |= subscription.approximate;
        }
        retained += names.iter().filter_map(|name| stats.topic(name)).map(|topic| topic.retained).sum::<u64>();
    }
    Ok(html! {
        p.error { (widgets::icon("warning")) strong {
            "This drops " (count_of(at_most(is_upper_bound, unacked), "message")) " from backlogs, and "
            (thousands(retained)) " that topics retain."
        } }
        ul { @for (kind, names) in contents { li { (count_of(thousands(names.len() as u64), kind.noun())) } } }
        @if is_upper_bound { p { (count_exactly(cx)) } }
    })
}

fn count_exactly(cx: &Context) -> Markup {
    html! { a href=(url("delete-project", &[("project", cx.project()), ("exact", "1")])) { "Count exactly" } }
}
