use super::address_file;
use super::client_variables::{PROJECT_VARIABLE, address_variables};
use super::host_port::HostPort;
use super::serve::Settings;
use super::variables::WithVariables;
use crate::cli::context::ENDPOINT_VARIABLE;
use crate::cli::prelude::*;
use crate::cli::shell;

/// Print the variables that send client libraries and the real gcloud to `pubsub serve`
///
/// The real gcloud ignores PUBSUB_EMULATOR_HOST, so it gets variables of its own, which also keep it from sending your
/// credentials.
#[derive(clap::Args)]
pub struct Args {
    /// The server's address [default: that of the server running on this store, else $PUBSUB_HOST_PORT, else 127.0.0.1:8085]
    #[arg(long, value_name = "HOST:PORT")]
    host_port: Option<HostPort>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub env > clients.sh";

    fn run(self, cx: &Context) -> Result<()> {
        let store = cx.file_to_serve()?;
        let has_endpoint = std::env::var_os(ENDPOINT_VARIABLE).is_some_and(|endpoint| !endpoint.is_empty());
        if has_endpoint && self.host_port.is_none() && cx.globals.db.is_none() {
            cx.ui.warning(format_args!("`env` does not follow {ENDPOINT_VARIABLE}. For that server, add --host-port."));
        }
        let address = match self.host_port.or_else(|| address_file::read(store)) {
            Some(address) => address,
            None => WithVariables::<Settings>::none_typed().read()?.host_port.unwrap_or_default(),
        };
        let cx = cx.on_store(store)?;
        let project = shell::quote(cx.project()?);
        let projects = [PROJECT_VARIABLE, "CLOUDSDK_CORE_PROJECT"].map(|name| (name, project.clone()));
        for (name, value) in address_variables(&address.for_clients().to_string()).into_iter().chain(projects) {
            cx.ui.line(format_args!("export {name}={value}"))?;
        }
        Ok(())
    }
}
