//! The environment variables that point other programs at a server.

/// Where client libraries look for a project when they call an emulator.
pub const PROJECT_VARIABLE: &str = "PUBSUB_PROJECT_ID";

/// The variables from which Google's client libraries and the real gcloud take their endpoint.
pub fn address_variables(host_port: &str) -> [(&'static str, String); 3] {
    [
        ("PUBSUB_EMULATOR_HOST", host_port.to_owned()),
        ("CLOUDSDK_API_ENDPOINT_OVERRIDES_PUBSUB", format!("http://{host_port}/")),
        ("CLOUDSDK_AUTH_DISABLE_CREDENTIALS", "true".to_owned()),
    ]
}
