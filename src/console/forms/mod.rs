//! Forms. A refused one comes back as it was typed, with the error at its field.

mod fields;
pub mod question;
pub mod settings;
pub mod values;

use maud::{Markup, html};

use super::command::{self, Command};
use super::context::{Context, Params};
use super::layout::Page;
use super::listing;
use super::widgets::{self, icon};
use crate::model::chaos::Method;
use crate::model::{Code, Error, Kind, Name, short_id};
pub use fields::{LABELS, SUBSCRIPTION, TOPIC};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Line,
    /// The ID of a new resource.
    Id,
    Number,
    Duration,
    /// A duration, or `never`.
    Expiration,
    /// Words between commas.
    List,
    Switch,
    /// A switch that stands for the presence of a message.
    Presence,
    /// Lines of text, kept as they are.
    Code,
    /// Lines of `key=value`.
    Pairs,
    Yaml,
    /// Each value with its label.
    Choice(&'static [(&'static str, &'static str)]),
    /// The ID or full name of an existing resource.
    Resource(Kind),
    /// The name of one of the API's methods.
    Method,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Optional,
    /// It has no default, once the resource exists.
    Defaulted,
    /// It cannot change once the resource exists.
    Fixed,
    /// Leaving it empty switches off the message that it is in.
    Switches,
}

#[derive(Clone, Copy)]
pub struct Field {
    /// For a resource's setting, its JSON pointer.
    pub name: &'static str,
    label: &'static str,
    input: Input,
    help: &'static str,
    example: &'static str,
    /// An error is about this field if it has one of these words, in any case.
    clues: &'static [&'static str],
    role: Role,
    /// The browser does not send the form while this is empty.
    is_required: bool,
}

impl Field {
    pub const fn new(name: &'static str, label: &'static str, input: Input) -> Self {
        Self { name, label, input, help: "", example: "", clues: &[], role: Role::Optional, is_required: false }
    }

    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub const fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    pub const fn clues(self, clues: &'static [&'static str]) -> Self {
        Self { clues, ..self }
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub fn refuse(&self, error: Error) -> Refusal {
        Refusal { field: Some(self.name), error }
    }

    /// The service's errors name no field in a fixed form, so this goes by their words.
    fn is_blamed_by(&self, error: &Error, typed: &str) -> bool {
        let (message, typed) = (error.message.to_lowercase(), typed.trim().to_lowercase());
        let is_quoted =
            |kind: &str| message.contains(&format!("{kind}/{typed})")) || message.contains(&format!("={typed})"));
        let is_named = match self.input {
            Input::Id => error.code == Code::AlreadyExists || (error.code != Code::NotFound && is_quoted("")),
            Input::Resource(kind) if !typed.is_empty() => {
                is_quoted(kind.collection()) || message.contains(&format!("(resource={})", short_id(&typed)))
            }
            _ => false,
        };
        is_named || self.clues.iter().any(|clue| message.contains(clue))
    }
}

pub const ID: Field = Field::new("id", "ID", Input::Id).help("It cannot be changed later.").required();

pub struct Refusal {
    /// The field at fault, if that is known already.
    field: Option<&'static str>,
    pub error: Error,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { field: None, error }
    }
}

pub struct Form<'a> {
    cx: &'a Context<'a>,
    values: &'a Params,
    refusal: Option<Refusal>,
}

impl<'a> Form<'a> {
    /// A refusal that none of `fields` is blamed for is shown above the form.
    pub fn new(cx: &'a Context, values: &'a Params, fields: &[Field], mut refusal: Option<Refusal>) -> Self {
        if let Some(Refusal { field: field @ None, error }) = &mut refusal
            && matches!(
                error.code,
                Code::InvalidArgument | Code::FailedPrecondition | Code::NotFound | Code::AlreadyExists
            )
        {
            let blamed = fields.iter().filter(|it| it.is_blamed_by(error, values.get(it.name)));
            // A message may mention a second setting, which is then often at its default.
            *field = blamed.min_by_key(|it| !values.has(it.name)).map(|it| it.name);
        }
        Self { cx, values, refusal }
    }

    pub fn is_refused_at(&self, field: &Field) -> bool {
        self.refusal.as_ref().is_some_and(|refusal| refusal.field == Some(field.name))
    }

    pub fn fields(&self, fields: &[Field]) -> Markup {
        html! { @for field in fields { (self.field(field)) } }
    }

    pub fn field(&self, field: &Field) -> Markup {
        let Field { name, label, input, help, example, is_required, .. } = *field;
        let error = self.refusal.as_ref().filter(|_| self.is_refused_at(field)).map(|refusal| &refusal.error);
        let (value, id) = (self.values.get(name), format!("field{}", name.replace('/', "-")));
        let (notes, invalid) = (format!("{id}-notes"), error.map(|_| "true"));
        let is_switch = matches!(input, Input::Switch | Input::Presence);
        let is_long = matches!(input, Input::Code | Input::Pairs | Input::Yaml);
        html! {
            div.field.switch[is_switch].wide[is_long] {
                label for=(id) { (label) }
                @match input {
                    _ if is_switch => input type="checkbox" id=(id) name=(name) checked[!value.is_empty()]
                        aria-describedby=(notes) aria-invalid=[invalid];,
                    // A browser drops a line break at the start, so the value's own must not be the first.
                    _ if is_long => textarea id=(id) name=(name) rows=(if input == Input::Code { 9 } else { 3 })
                        placeholder=(example) spellcheck="false" aria-describedby=(notes) aria-invalid=[invalid]
                        required[is_required] autofocus[error.is_some()] { "\n" (value) },
                    Input::Choice(choices) => select id=(id) name=(name) aria-describedby=(notes) aria-invalid=[invalid] {
                        @for &(choice, label) in choices { option value=(choice) selected[choice == value] { (label) } }
                    },
                    _ => {
                        @let suggestions = self.suggestions(input);
                        @let list = (!suggestions.is_empty()).then(|| format!("{id}-list"));
                        input id=(id) name=(name) value=(value) placeholder=(example) autocomplete="off" spellcheck="false"
                            list=[&list] aria-describedby=(notes) aria-invalid=[invalid] required[is_required]
                            autofocus[error.is_some() || (input == Input::Id && !self.cx.is_post)];
                        @if let Some(list) = list { datalist id=(list) { @for each in suggestions { option value=(each) {} } } }
                    }
                }
                div.notes id=(notes) {
                    @if let Some(error) = error {
                        p.error role="alert" { (icon("warning")) span { (error.message) " " (error.hint.as_deref().unwrap_or("")) } }
                    }
                    @if !help.is_empty() { p { (help) } }
                }
            }
        }
    }

    fn suggestions(&self, input: Input) -> Vec<String> {
        match input {
            Input::Resource(kind) => {
                let (names, _) = listing::names(self.cx, kind, listing::PAGE_SIZE, "").unwrap_or_default();
                names.iter().map(|name| short_id(name).to_owned()).collect()
            }
            Input::Method => Method::all().map(|method| method.name.to_owned()).collect(),
            _ => Vec::new(),
        }
    }

    /// The refusal, if it belongs to no field.
    pub fn general_error(&self) -> Markup {
        html! { div { @if let Some(Refusal { field: None, error }) = &self.refusal { (widgets::error(error)) } } }
    }

    /// The whole form, which posts to its own address. The script keeps its commands up to date.
    pub fn around(&self, contents: Markup, buttons: Markup, commands: &[Command]) -> Markup {
        html! {
            form.form method="post" data-preview {
                div.form-fields {
                    (self.general_error())
                    (contents)
                    div.actions { (buttons) }
                }
                aside #commands aria-label="Command" {
                    @if !commands.is_empty() { h2 { "As a command" } (command::panel(self.cx, commands)) }
                }
            }
        }
    }

    pub fn page(&self, section: &'static str, title: &str, body: Markup) -> Page {
        Page::new(section, title, body).refusing(self.refusal.as_ref().map(|refusal| &refusal.error))
    }
}

/// The full name for the [`ID`] that was typed, or for a stand-in while that is not valid.
pub fn name_so_far(cx: &Context, kind: Kind) -> String {
    let name = kind.name(cx.project(), cx.get(ID.name).trim());
    if Name::parse(kind, &name).is_ok() { name } else { kind.name(cx.project(), &kind.noun().to_uppercase()) }
}
