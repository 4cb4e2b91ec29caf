use super::host_port::HostPort;
use super::note;
use crate::cli::prelude::*;

/// Print the variables that send client libraries and the real gcloud to `pubsub serve`
///
/// The real gcloud ignores PUBSUB_EMULATOR_HOST, so it gets variables of its own, which also keep it from sending your
/// credentials.
#[derive(clap::Args)]
pub struct Args {
    /// The server's address [default: that of the server running on this store, else 127.0.0.1:8085]
    #[arg(long, value_name = "HOST:PORT")]
    host_port: Option<HostPort>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub env > clients.sh";

    fn run(self, cx: &Context) -> Result<()> {
        let store = cx.file_to_serve()?;
        let address = self.host_port.or_else(|| note::read(store)).unwrap_or_default();
        for (name, value) in client_variables(address, &shlex::try_quote(cx.project()?)?) {
            cx.ui.line(format_args!("export {name}={value}"))?;
        }
        Ok(())
    }
}

pub(super) fn client_variables(server: HostPort, project: &str) -> [(&'static str, String); 5] {
    let address = server.for_clients();
    [
        ("PUBSUB_EMULATOR_HOST", address.to_string()),
        ("PUBSUB_PROJECT_ID", project.to_owned()),
        ("CLOUDSDK_API_ENDPOINT_OVERRIDES_PUBSUB", format!("http://{address}/")),
        ("CLOUDSDK_AUTH_DISABLE_CREDENTIALS", "true".to_owned()),
        ("CLOUDSDK_CORE_PROJECT", project.to_owned()),
    ]
}
