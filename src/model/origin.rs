//! How a request came to the store, which is what the broker's guards go by.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Origin {
    /// Nobody named the store, so it is the user's everyday one.
    pub is_default_store: bool,
    pub via: Via,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Via {
    #[default]
    File,
    /// A server on loopback, or one that was started with `--allow-clock`.
    TrustingServer,
    /// Any other server.
    SharedServer,
}
