//! Asking before something that cannot be undone.

use maud::{Markup, html};

use super::Form;
use crate::console::Reply;
use crate::console::command::Command;
use crate::console::context::Context;
use crate::console::widgets::{self, icon, link, messages};
use crate::model::{Result, local};

/// How many of the resources that lose messages are named.
const LISTED: usize = 5;

/// A page with one question.
pub struct Question {
    pub section: &'static str,
    /// The button's label. With `what`, it makes the title.
    pub verb: &'static str,
    pub what: String,
    pub consequences: Markup,
    pub commands: Vec<Command>,
    /// Where a no leads.
    pub back: String,
    /// Where a yes leads, and what is said there.
    pub next: String,
    pub done: String,
}

impl Question {
    /// Shows the question, or runs `action` if the answer is yes.
    pub fn ask<T>(self, cx: &Context, action: impl FnOnce() -> Result<T>) -> Result<Reply> {
        let error = match cx.is_submitted().then(action) {
            Some(Ok(_)) => return Ok(cx.done(&self.next, self.done, self.commands)),
            outcome => outcome.and_then(Result::err),
        };
        let form = Form::new(cx, &cx.params, &[], error.map(Into::into));
        let title = format!("{} {}?", self.verb, self.what);
        let buttons = html! { button.danger { (self.verb) } a.button href=(self.back) { "Cancel" } };
        let body = html! {
            (widgets::title(&title, "", html! {}))
            (form.around(html! { div.card.prose { (self.consequences) } }, buttons, &self.commands))
        };
        form.page(self.section, &title, body).reply()
    }
}

/// Ticking it sends the parameter `confirmed`.
pub fn consent(label: &str) -> Markup {
    html! { label.consent { input type="checkbox" name="confirmed" required; (label) } }
}

/// Goes at the top of a form that has been held back. The script removes it once a field changes.
pub fn banner(warning: &Markup, button: &str) -> Markup {
    html! {
        div.banner.bad.loss {
            div role="alert" { (warning) }
            (consent("Drop them. This cannot be undone."))
            button.danger { (button) }
        }
    }
}

/// Says how many messages would be dropped, and from where. `cause` is a clause.
pub fn describe_loss(cx: &Context, loss: &local::Loss, cause: &str) -> Markup {
    html! {
        p { (icon("warning")) strong { "This drops " (messages(loss.messages)) ", as " (cause) "." } }
        ul {
            @for (name, &count) in loss.by_resource.iter().take(LISTED) { li { (messages(count)) " from " (link(cx, name)) } }
            @if loss.resources > LISTED as u64 { li { "and some from " (loss.resources - LISTED as u64) " more" } }
        }
    }
}
