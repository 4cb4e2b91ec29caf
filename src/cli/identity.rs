//! Who calls an endpoint, and who pays. Each of gcloud's ways to choose those takes effect or is refused, since a
//! command that ignored one would run with other rights than were asked for.

use anyhow::Result;

use super::files;
use super::globals::Globals;
use super::properties::{PROJECT_PROPERTY, lookup, variable_of};
use crate::api::{Endpoint, Remote};
use crate::engine::Engine;
use crate::model::Error;

/// gcloud's flags for an identity. The local store has none, so there they do nothing.
#[derive(clap::Args, Clone, Default)]
pub struct Identity {
    /// Ask the endpoint to charge this project's quota
    #[arg(long, value_name = "PROJECT_ID")]
    billing_project: Option<String>,

    #[arg(long, hide = true)]
    account: Option<String>,

    #[arg(long, hide = true)]
    configuration: Option<String>,

    #[arg(long, hide = true)]
    impersonate_service_account: Option<String>,
}

/// A refusal comes with the first call, so that commands which make none, such as `config unset`, still work.
pub fn remote(endpoint: Endpoint, globals: &Globals, store: &Engine) -> Result<Remote> {
    let token = globals.access_token_file.as_deref().map(files::read_text).transpose()?;
    let remote = Remote::new(endpoint, token.as_deref().map(str::trim))?;
    let setting = |flag: &Option<String>, key| -> Result<_> {
        Ok(lookup(store, key, flag.clone())?.filter(|value| !value.is_empty()))
    };

    let flags = &globals.identity;
    let unsupported = [
        ("--impersonate-service-account", &flags.impersonate_service_account, "auth/impersonate_service_account"),
        ("--account", &flags.account, "core/account"),
        // gcloud's variable for this flag is spelled like a property's.
        ("--configuration", &flags.configuration, "active_config_name"),
    ];
    // A token goes only to a server for which it was named on the line.
    let unnamed_token = token.is_none().then_some(("", &None, "auth/access_token_file"));
    for (name, flag, key) in unsupported.into_iter().chain(unnamed_token) {
        if setting(flag, key)?.is_some() {
            return Ok(remote.refusing(refusal(flag.as_ref().map(|_| name), key)));
        }
    }

    let payer = match setting(&flags.billing_project, "billing/quota_project")? {
        Some(word) if word == "LEGACY" => None,
        Some(word) if word.starts_with("CURRENT_PROJECT") => setting(&globals.project, PROJECT_PROPERTY)?,
        project => project,
    };
    Ok(remote.billed_to(payer.as_deref())?)
}

fn refusal(flag: Option<&str>, key: &str) -> Error {
    let variable = variable_of(key);
    let source = match flag {
        Some(flag) => flag.to_owned(),
        None if std::env::var_os(&variable).is_some_and(|value| !value.is_empty()) => variable,
        None => format!("The property {key}"),
    };
    Error::precondition(format!("{source} cannot take effect through an endpoint, so nothing was sent."))
        .hint("Remove it. To call as some account, give that account's token with --access-token-file.")
}
