//! The flags of push delivery.

use crate::cli::prelude::*;
use crate::model::pb::push_config::{AuthenticationMethod, NoWrapper, OidcToken, Wrapper};

#[derive(clap::Args)]
#[command(next_help_heading = "Push")]
pub struct Push {
    /// POST each message to this URL. An empty value goes back to pull delivery
    #[arg(long, value_name = "URL")]
    push_endpoint: Option<String>,

    /// Send the message's data as the whole body, with no JSON around it
    #[arg(long)]
    push_no_wrapper: bool,

    /// With --push-no-wrapper, send the message's ID, time and attributes as headers
    #[arg(long, requires = "push_no_wrapper")]
    push_no_wrapper_write_metadata: bool,

    /// The service account that would sign each request. It is stored and shown only
    #[arg(long, value_name = "EMAIL")]
    push_auth_service_account: Option<String>,

    /// The audience of that account's token
    #[arg(long, value_name = "AUDIENCE")]
    push_auth_token_audience: Option<String>,
}

impl Push {
    pub fn into_config(self, cx: &Context) -> Result<Option<pb::PushConfig>> {
        let (account, audience) = (self.push_auth_service_account, self.push_auth_token_audience);
        if audience.is_some() && (account.is_none() || self.push_endpoint.is_none()) {
            cx.ui.warning(
                "--push-auth-token-audience is ignored without --push-endpoint and --push-auth-service-account.",
            );
        } else if account.is_some() && self.push_endpoint.is_none() {
            cx.ui.warning("--push-auth-service-account is ignored without --push-endpoint.");
        }
        if self.push_no_wrapper && self.push_endpoint.is_none() {
            bail!("argument --push-no-wrapper: --push-endpoint must be specified.");
        }
        let token = |service_account_email| OidcToken { service_account_email, audience: audience.unwrap_or_default() };
        let no_wrapper = NoWrapper { write_metadata: self.push_no_wrapper_write_metadata };
        Ok(self.push_endpoint.map(|push_endpoint| pb::PushConfig {
            push_endpoint,
            authentication_method: account.map(token).map(AuthenticationMethod::OidcToken),
            wrapper: self.push_no_wrapper.then_some(Wrapper::NoWrapper(no_wrapper)),
            ..Default::default()
        }))
    }
}
