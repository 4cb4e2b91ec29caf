//! What in a set-up holds only on this machine or in this project, and the shell variables that stand for it in a
//! script: project numbers, the project's ID inside other services' names, and local push URLs.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use serde_json::Value;
use url::Url;

use super::{KINDS, entries};
use crate::cli::projects::project_number;
use crate::model::is_public_host;
use crate::shell::quote;

const AGENT_DOMAIN: &str = "@gcp-sa-pubsub.iam.gserviceaccount.com";

/// How the flags end whose value is an account or another service's resource. Any other value is the user's own text.
const NAMING_FLAGS: [&str; 5] = ["--member", "-service-account", "-service-account-email", "-table", "-encryption-key"];

pub struct Variables {
    project: String,
    /// For each number that our `gcloud projects describe` makes up: its variable, and its project as a shell word.
    numbers: BTreeMap<String, (String, String)>,
    /// Finds the project's ID, as group 1 or 2, or a project's number, as group 3.
    pattern: Regex,
    used_numbers: BTreeSet<String>,
    uses_project: bool,
    push_endpoints: BTreeSet<String>,
}

impl Variables {
    pub fn new(document: &Value, project: &str) -> Result<Self, regex::Error> {
        let names = KINDS.into_iter().flat_map(|kind| entries(document, kind)).filter_map(|it| it["name"].as_str());
        let others: BTreeSet<_> = names.filter_map(|name| name.strip_prefix("projects/")?.split('/').next()).collect();
        let others = (2..).zip(others).map(|(at, id)| (project_number(id), (format!("number{at}"), quote(id))));
        let own = (project_number(project), ("number".to_owned(), r#""$project""#.to_owned()));
        let id = regex::escape(project);
        let pattern = format!(
            r"(?:^--bigquery-table=|[=/]projects/)({id})[:./]|[=:@]({id})(?:\.iam|@appspot)\.gserviceaccount\.com|\b([0-9]{{12}})\b"
        );
        Ok(Self {
            project: project.to_owned(),
            numbers: others.chain([own]).collect(),
            pattern: Regex::new(&pattern)?,
            used_numbers: BTreeSet::new(),
            uses_project: false,
            push_endpoints: BTreeSet::new(),
        })
    }

    /// The member that forwards the project's dead letters, as a script that was tried here would have spelled it.
    pub fn service_agent(&self) -> String {
        format!("serviceAccount:service-{}{AGENT_DOMAIN}", project_number(&self.project))
    }

    /// Whether `member` is the service agent of a project that the script cannot look up.
    pub fn is_unknown_agent(&self, member: &str) -> bool {
        let number = member.strip_suffix(AGENT_DOMAIN).and_then(|rest| rest.rsplit('-').next());
        number.is_some_and(|number| !self.numbers.contains_key(number))
    }

    /// `--flag=VALUE` as one word of the shell.
    pub fn word(&mut self, flag: &str) -> String {
        let name = flag.split('=').next().unwrap_or(flag);
        if !NAMING_FLAGS.iter().any(|end| name.ends_with(end)) {
            return quote(flag);
        }
        let literal = |text: &str| if text.is_empty() { String::new() } else { quote(text) };
        let (mut word, mut copied) = (String::new(), 0);
        for found in self.pattern.captures_iter(flag).filter_map(|groups| groups.iter().skip(1).flatten().next()) {
            let variable = if found.as_str() == self.project {
                self.uses_project = true;
                "project"
            } else if let Some((variable, _)) = self.numbers.get(found.as_str()) {
                self.uses_project |= variable == "number";
                self.used_numbers.insert(found.as_str().to_owned());
                variable
            } else {
                continue;
            };
            word += &format!("{}\"${variable}\"", literal(&flag[copied..found.start()]));
            copied = found.end();
        }
        word + &literal(&flag[copied..])
    }

    /// A new variable that the user must set, for the push URL of this subscription.
    pub fn push_endpoint(&mut self, subscription: &str) -> String {
        let id = subscription.replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_uppercase();
        let first = format!("PUSH_ENDPOINT_{id}");
        let mut candidates = std::iter::once(first.clone()).chain((2..).map(|count| format!("{first}_{count}")));
        candidates.find(|name| self.push_endpoints.insert(name.clone())).expect("the candidates never end")
    }

    /// The lines that check and set the variables. They come before any change.
    pub fn definitions(&self) -> String {
        let mut lines = Vec::new();
        for variable in &self.push_endpoints {
            lines.push(format!(r#": "${{{variable}:?Set it to the https URL that this subscription pushes to.}}""#));
        }
        if self.uses_project {
            lines.push("project=$(gcloud config get-value project)".to_owned());
            lines.push(r#": "${project:?Set CLOUDSDK_CORE_PROJECT.}""#.to_owned());
        }
        for (variable, project) in self.used_numbers.iter().map(|number| &self.numbers[number]) {
            lines.push(format!("{variable}=$(gcloud projects describe {project} --format='value(projectNumber)')"));
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }
}

/// Whether Cloud Pub/Sub could not push to this URL: it takes only `https`, and reaches only public hosts.
pub fn is_local_url(text: &str) -> bool {
    let Ok(url) = Url::parse(text) else { return false };
    url.scheme() == "http" || url.scheme() == "https" && !url.host_str().is_some_and(is_public_host)
}
