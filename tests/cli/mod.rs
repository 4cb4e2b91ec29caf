//! The command line, through the real binary. What gcloud prints is in the transcripts; this is the rest.

mod completion;
mod gcloud_name;
mod generated;
mod pull;
mod settings;
mod store;
mod syntax;
