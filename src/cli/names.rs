//! The current project, and how what was typed becomes a resource's full name.

use percent_encoding::percent_decode_str;

use super::prelude::*;
use super::properties::PROJECT_PROPERTY;
use crate::api::Api;

/// What precedes a resource's name in its URL.
pub const API_URL: &str = "https://pubsub.googleapis.com/v1/";

pub const DEFAULT_PROJECT: &str = "local";

impl Context {
    /// The current project's ID.
    pub fn project(&self) -> Result<&str> {
        if let Some(project) = self.project.get() {
            return Ok(project);
        }
        let project = self.property(PROJECT_PROPERTY)?;
        if let (None, Api::Remote(remote)) = (&project, &self.api) {
            let unset = Failure::new(format!("A project must be set to call {}.", remote.endpoint()));
            bail!(unset.hint("Use --project, CLOUDSDK_CORE_PROJECT or `config set project`."));
        }
        let project = project.unwrap_or_else(|| DEFAULT_PROJECT.to_owned());
        self.check_project(&project)?;
        if project.bytes().all(|byte| byte.is_ascii_digit()) {
            bail!("The project is set to the number {project}, but Pub/Sub commands need a project's ID.");
        }
        Ok(self.project.get_or_init(|| project))
    }

    /// Client libraries name local projects freely, so gcloud's narrower rule holds only under its name.
    pub fn check_project(&self, project: &str) -> Result<()> {
        if project.is_empty() {
            bail!("The project property is set to the empty string, which is invalid.");
        }
        if self.invocation.is_gcloud() && !is_google_project(project) {
            let refusal = Failure::new(format!("[{project}] is not a valid project ID."));
            bail!(refusal.hint("An ID has lowercase letters, digits and hyphens, with no hyphen at either end."));
        }
        Ok(())
    }

    /// The current project as `projects/ID`.
    pub fn parent(&self) -> Result<String> {
        Ok(format!("projects/{}", self.project()?))
    }

    /// The full name of a resource given as an ID, a full name or a URL. The service checks it.
    pub fn name(&self, kind: Kind, text: &str) -> Result<String> {
        self.name_in(kind, text, None)
    }

    /// Like [`Self::name`], for flags that have a companion such as `--topic-project`.
    pub fn name_in(&self, kind: Kind, text: &str, project: Option<&str>) -> Result<String> {
        let path = path_of_url(text).map_or(text.into(), |path| percent_decode_str(path).decode_utf8_lossy());
        if path.is_empty() || path.starts_with('/') {
            bail!("Error parsing [{}]. Expected an ID or a full name; received [{text}].", kind.noun());
        }
        // To gcloud, the full name of another kind of resource is just an odd ID.
        if path.starts_with("projects/") && path.split('/').nth(2) == Some(kind.collection()) {
            return Ok(path.into_owned());
        }
        let project = project.filter(|project| !project.is_empty()).map_or_else(|| self.project(), Ok)?;
        Ok(kind.name(project, &path))
    }
}

/// All that follows the collection in a full name, even if it has slashes.
pub fn id_as_given(name: &str) -> &str {
    name.splitn(4, '/').last().unwrap_or(name)
}

fn path_of_url(text: &str) -> Option<&str> {
    let url = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"))?;
    Some(url.split_once("/v1/")?.1)
}

/// `shop-dev`, or with a domain `example.com:shop-dev`.
fn is_google_project(project: &str) -> bool {
    let is_label = |label: &str| {
        (1..64).contains(&label.len())
            && label.trim_matches('-') == label
            && label.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    project.split_once(':').map_or(is_label(project), |(domain, id)| domain.split('.').all(is_label) && is_label(id))
}
