//! What surrounds every page.

use hyper::StatusCode;
use maud::{DOCTYPE, Markup, html};

use super::context::Context;
use super::http::status_of;
use super::widgets::{self, icon};
use super::{Reply, command};
use crate::model::time::{MINUTE, Zone};
use crate::model::{Error, Result, Time};

/// Each section's page and label.
const OF_A_PROJECT: [(&str, &str); 6] = [
    ("", "Overview"),
    ("topics", "Topics"),
    ("subscriptions", "Subscriptions"),
    ("snapshots", "Snapshots"),
    ("schemas", "Schemas"),
    ("replay", "Replay"),
];
const OF_THE_STORE: [(&str, &str); 2] = [("clock", "Clock"), ("chaos", "Chaos")];
const OF_A_SERVER: [(&str, &str); 1] = [("calls", "Calls")];

pub struct Page {
    title: String,
    /// The page of the section that it belongs to.
    section: &'static str,
    body: Markup,
    pub status: StatusCode,
}

impl Page {
    pub fn new(section: &'static str, title: &str, body: Markup) -> Self {
        Self { title: title.to_owned(), section, body, status: StatusCode::OK }
    }

    /// For a page that shows `error`.
    pub fn refusing(self, error: Option<&Error>) -> Self {
        Self { status: error.map_or(self.status, status_of), ..self }
    }

    pub fn reply(self) -> Result<Reply> {
        Ok(Reply::Page(self))
    }
}

pub fn failure(cx: &Context, error: &Error) -> Page {
    let title = if status_of(error) == StatusCode::NOT_FOUND { "Not found" } else { "That did not work" };
    let body = html! {
        header.page-head { h1 { (title) } }
        (widgets::error(error))
        p { a.button href=(cx.url("")) { "Go to the overview" } }
    };
    Page::new("none", title, body).refusing(Some(error))
}

pub fn document(cx: &Context, page: &Page) -> Markup {
    let links = |sections: &[(&str, &str)]| {
        html! {
            @for &(target, label) in sections {
                a href=(cx.url(target)) aria-current=[(target == page.section).then_some("page")] { (icon(target)) (label) }
            }
        }
    };
    let program = if cx.prefers_pubsub { "pubsub" } else { "gcloud" };
    html! {
        (DOCTYPE)
        html lang="en" data-theme=(cx.theme) data-shown-program=(program) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (page.title) " · pubsub" }
                link rel="icon" href="icon.svg";
                link rel="stylesheet" href="console.css";
                script type="module" src="console.js" {}
            }
            body {
                a.skip href="#main" { "Skip to the content" }
                header.side {
                    a.brand href=(cx.url("")) { img src="icon.svg" alt="" width="26" height="26"; "pubsub" }
                    a.project href=(cx.url("projects")) title="Choose another project" {
                        small { "Project" } strong { (cx.project()) } (icon("switch"))
                    }
                    nav aria-label="Sections" {
                        (links(&OF_A_PROJECT))
                        @if cx.is_ours() {
                            span.nav-heading { "Store" }
                            (links(&OF_THE_STORE))
                            @if cx.console.options.is_served { (links(&OF_A_SERVER)) }
                        }
                    }
                    div.preferences {
                        button type="button" data-switch-zone=(if cx.zone == Zone::UTC { "local" } else { "utc" })
                            title="Switch between UTC and local time" {
                            (icon("zone")) @if cx.zone == Zone::UTC { "UTC" } @else { "Local" }
                        }
                        button type="button" data-switch-theme title="Switch between light and dark" {
                            (icon("theme")) "Theme"
                        }
                    }
                    small.source title=(cx.console.options.source) { (cx.console.options.source) }
                }
                main #main {
                    div #offline .banner.bad role="alert" hidden {
                        "This page could not be refreshed, so it may be out of date."
                    }
                    @if page.section != "clock" { (moved_clock(cx)) }
                    (notice(cx))
                    (page.body)
                }
            }
        }
    }
}

fn moved_clock(cx: &Context) -> Markup {
    let (is_frozen, system) = (cx.clock.is_some_and(|clock| clock.frozen), Time::system());
    html! {
        @if is_frozen || cx.now.since(system).max(system.since(cx.now)) > MINUTE {
            p.clock-note {
                (icon("clock"))
                span {
                    "The store's " a href=(cx.url("clock")) { "clock" }
                    @if is_frozen { " is frozen at " } @else { " has been moved, and reads " } (widgets::time(cx, cx.now))
                }
            }
        }
    }
}

fn notice(cx: &Context) -> Markup {
    html! {
        @if let Some(notice) = cx.console.memory.notice(cx.get("done")) {
            div.banner.good role="status" {
                p { (icon("done")) strong { (notice.text) } }
                @for warning in &notice.warnings { p.warning { (icon("warning")) (warning) } }
                (command::panel(cx, &notice.commands))
            }
        }
    }
}
