//! What a page works with: the API, the request's parameters and the reader's preferences.

use std::cell::OnceCell;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::command::Command;
use super::memory::Notice;
use super::{Console, Reply};
use crate::api::Api;
use crate::model::time::{Zone, parse_time_in};
use crate::model::{Kind, Name, Result, Time, local, short_id};

const DEFAULT_PROJECT: &str = "local";
/// No page has nearly as many, and each look-up goes through them all.
const MAX_PARAMS: usize = 500;

/// A form's fields and then the query's. Of two with one name, the first counts.
#[derive(Clone, Default)]
pub struct Params(pub Vec<(String, String)>);

impl Params {
    /// A browser sends every line break as CRLF, whatever was typed.
    pub fn parse(sources: &[&[u8]]) -> Self {
        let pairs = sources.iter().flat_map(|source| form_urlencoded::parse(source)).take(MAX_PARAMS);
        Self(pairs.map(|(name, value)| (name.into_owned(), value.replace("\r\n", "\n"))).collect())
    }

    /// Empty if there is none.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(its, _)| its == name).map_or("", |(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    pub fn add(&mut self, name: &str, value: impl Into<String>) {
        self.0.push((name.to_owned(), value.into()));
    }
}

pub struct Context<'a> {
    pub console: &'a Console,
    pub api: &'a Api,
    pub params: Params,
    pub is_post: bool,
    pub zone: Zone,
    /// `light`, `dark`, or empty to follow the system.
    pub theme: &'static str,
    /// Whether commands are shown as `pubsub` and not as `gcloud`.
    pub prefers_pubsub: bool,
    /// The store's clock. A server that is not ours has none, and none of our other RPCs.
    pub clock: Option<local::Clock>,
    pub now: Time,
    project: OnceCell<String>,
}

impl<'a> Context<'a> {
    pub fn new(console: &'a Console, api: &'a Api, params: Params, is_post: bool, cookies: &str) -> Self {
        let cookie = |name| cookies.split(';').find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='));
        // A store that fails here fails the page's own first call too, which reports it.
        let clock = (api.is_ours() == Ok(true)).then(|| api.call(local::GetClockRequest {}).unwrap_or_default());
        // A remote keeps the warnings of earlier requests.
        api.take_warnings();
        Self {
            console,
            api,
            params,
            is_post,
            zone: cookie("pubsub-zone").and_then(Zone::iana).unwrap_or(Zone::UTC),
            theme: ["light", "dark"].into_iter().find(|theme| cookie("pubsub-theme") == Some(theme)).unwrap_or(""),
            prefers_pubsub: cookie("pubsub-program") == Some("pubsub"),
            now: clock.and_then(|clock| Time::from_timestamp(clock.time?)).unwrap_or_else(Time::system),
            clock,
            project: OnceCell::new(),
        }
    }

    pub fn is_ours(&self) -> bool {
        self.clock.is_some()
    }

    /// Whether the request may change something. The script also posts forms only to see their commands.
    pub fn is_submitted(&self) -> bool {
        self.is_post && !self.params.has("preview")
    }

    pub fn get(&self, name: &str) -> &str {
        self.params.get(name)
    }

    /// The full name of the resource that the page is about, checked to be of this kind.
    pub fn name(&self, kind: Kind) -> Result<&str> {
        Name::parse(kind, self.get("name")).map(|_| self.get("name"))
    }

    /// The ID of the page's project.
    pub fn project(&self) -> &str {
        self.project.get_or_init(|| {
            let of_resource = Name::parse_any(self.get("name")).ok().map(|name| name.project);
            let named = of_resource.or(Some(self.get("project").trim()).filter(|project| !project.is_empty()));
            named.map_or_else(|| self.first_project(), str::to_owned)
        })
    }

    /// Clients name projects as they like, so unless one was chosen this is one that has something in it.
    fn first_project(&self) -> String {
        self.console.options.project.clone().unwrap_or_else(|| {
            let request = local::ListProjectsRequest { page_size: 20, page_token: String::new() };
            let projects = self.api.call(request).unwrap_or_default().projects;
            let ids = projects.iter().map(|name| short_id(name));
            ids.min_by_key(|id| *id != DEFAULT_PROJECT).unwrap_or(DEFAULT_PROJECT).to_owned()
        })
    }

    /// As in `projects/ID`.
    pub fn parent(&self) -> String {
        format!("projects/{}", self.project())
    }

    /// The full name for what was typed, which may be an ID in the page's project.
    pub fn full_name(&self, kind: Kind, typed: &str) -> String {
        let typed = typed.trim();
        if typed.starts_with("projects/") { typed.to_owned() } else { kind.name(self.project(), typed) }
    }

    /// The opposite of [`Self::full_name`].
    pub fn short_name<'n>(&self, name: &'n str) -> &'n str {
        Name::parse_any(name).ok().filter(|name| name.project == self.project()).map_or(name, |name| name.id)
    }

    /// Reads any of gcloud's spellings. Without a zone, it is in the reader's.
    pub fn parse_time(&self, typed: &str) -> Result<Time> {
        parse_time_in(typed.trim(), self.now, self.zone).map(|(time, _)| time)
    }

    /// What [`Self::parse_time`] reads back exactly, in the reader's zone.
    pub fn spell_time(&self, time: Time) -> String {
        self.zone.at(time).to_rfc3339_opts(chrono::SecondsFormat::AutoSi, true)
    }

    /// The address of a page about the project.
    pub fn url(&self, page: &str) -> String {
        url(page, &[("project", self.project())])
    }

    /// Goes on to `address`, which tells what was done and how a command would have done it.
    pub fn done(&self, address: &str, text: String, commands: Vec<Command>) -> Reply {
        let id = self.console.memory.keep_notice(Notice { text, commands, warnings: self.api.take_warnings() });
        Reply::Redirect(format!("{address}{}done={id}", if address.contains('?') { '&' } else { '?' }))
    }
}

/// A relative address. Empty values are left out.
pub fn url(page: &str, params: &[(&str, &str)]) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b':');
    let mut address = if page.is_empty() { "./" } else { page }.to_owned();
    for (index, (name, value)) in params.iter().filter(|(_, value)| !value.is_empty()).enumerate() {
        address.extend([if index == 0 { "?" } else { "&" }, name, "="]);
        address.extend(utf8_percent_encode(value, ESCAPED));
    }
    address
}

/// The address of a page about a resource.
pub fn url_of(page: &str, name: &str) -> String {
    url(page, &[("name", name)])
}
