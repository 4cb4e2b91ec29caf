//! The flags that spell a schema.

use std::path::PathBuf;

use crate::cli::files;
use crate::cli::prelude::*;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub struct Definition {
    /// The schema's language
    #[arg(long = "type", value_name = "TYPE", ignore_case = true)]
    language: Language,

    /// The schema's text
    #[arg(long, value_name = "TEXT", group = "source")]
    definition: Option<String>,

    /// Read the schema's text from a file, or with - from standard input
    #[arg(long, value_name = "FILE", group = "source")]
    definition_file: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Avro = pb::schema::Type::Avro as isize,
    #[value(alias = "protocol_buffer")]
    ProtocolBuffer = pb::schema::Type::ProtocolBuffer as isize,
}

impl Definition {
    pub fn into_schema(self) -> Result<pb::Schema> {
        let definition = match self.definition_file {
            // gcloud reads the file while it parses the line, so a missing one is a usage error.
            Some(path) => files::read_text(&path)
                .map_err(|error| Failure::usage(format!("argument --definition-file: {error:#}")))?,
            None => self.definition.unwrap_or_default(),
        };
        Ok(pb::Schema { r#type: self.language as i32, definition, ..Default::default() })
    }
}
