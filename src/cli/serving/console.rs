use std::io::Write;
use std::sync::Arc;

use anyhow::Context as _;
use tempfile::NamedTempFile;

use crate::api::Api;
use crate::cli::prelude::*;
use crate::cli::properties::PROJECT_PROPERTY;
use crate::console::{self, Console};
use crate::server::ConsoleServer;

/// Open the web console: backlogs, messages, settings, and what a seek would do
///
/// It serves the store on a free port of loopback until Ctrl-C, and does not push or export. With --endpoint it shows
/// that server. If there is a token as well, the address has a random key, and no other address works.
#[derive(clap::Args)]
pub struct Args {
    /// Only print the address, and start no browser
    #[arg(long)]
    no_open: bool,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub console\n\
                           pubsub console --endpoint=localhost:8085 --project=demo --no-open";

    fn run(self, cx: &Context) -> Result<()> {
        let options = options(cx)?;
        let api_for_request: Arc<dyn Fn() -> Arc<Api> + Send + Sync> = match cx.api.engine().cloned() {
            Some(engine) => Arc::new(move || Arc::new(Api::Local(engine.collecting_warnings()))),
            None => {
                let api = Arc::new(Context::new(cx.invocation.clone(), cx.globals.clone())?.api);
                Arc::new(move || Arc::clone(&api))
            }
        };
        // A store or server that cannot be used is reported here, and not in the browser.
        api_for_request().now()?;

        let server = ConsoleServer::bind()?;
        let address = format!("http://{}{}", server.address(), options.root());
        cx.ui.status(format_args!("Console: {address}"));
        let _redirect = match self.no_open {
            true => None,
            false => open_browser(&address, options.key.is_some()).unwrap_or_else(|error| {
                cx.ui.warning(format_args!("Cannot start a browser: {error}. Open the address yourself."));
                None
            }),
        };
        server.run(&Console::new(options), &api_for_request);
        Ok(())
    }
}

fn options(cx: &Context) -> Result<console::Options> {
    let absolute = |path| std::path::absolute(path).map(|path| path.display().to_string());
    let mut options = console::Options { project: cx.property(PROJECT_PROPERTY)?, ..Default::default() };
    match &cx.api {
        Api::Local(engine) => {
            options.source = absolute(engine.path())?;
            options.flags.extend(cx.named_store.as_ref().map(|_| format!("--db={}", options.source)));
        }
        Api::Remote(remote) => {
            (options.source, options.is_served) = (remote.endpoint().to_string(), true);
            options.flags.push(format!("--endpoint={}", remote.endpoint()));
            if !remote.is_ours()? {
                // Such a server cannot list its projects.
                cx.project()?;
            }
            if let Some(file) = &cx.globals.access_token_file {
                options.flags.push(format!("--access-token-file={}", absolute(file)?));
                options.key = Some(random_key()?);
            }
        }
    }
    Ok(options)
}

fn random_key() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().context("The system has no random numbers for the console's key")?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// Other users can read a command's arguments, so a secret address goes by way of a private file, which is returned.
fn open_browser(address: &str, is_secret: bool) -> std::io::Result<Option<NamedTempFile>> {
    if !is_secret {
        return open::that_detached(address).map(|()| None);
    }
    let mut file = tempfile::Builder::new().prefix("pubsub-console-").suffix(".html").tempfile()?;
    writeln!(file, r#"<!doctype html><meta http-equiv="refresh" content="0; url={address}">"#)?;
    open::that_detached(file.path()).map(|()| Some(file))
}
