use crate::cli::prelude::*;

const DELIMITER: &str = "/ingestionDataSourceSettings/cloudStorage/textFormat/delimiter";

/// Show a topic's settings
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the topic
    topic: String,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics describe orders --format=json";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("default")?;
        let topic = cx.api.call(pb::GetTopicRequest { topic: cx.name(Kind::Topic, &self.topic)? })?;
        let format = cx.globals.format.as_deref().unwrap_or("default");
        let is_yaml = format.starts_with("yaml") || format.starts_with("default");
        printer.one(|| {
            let mut record = to_gcloud_value(&topic);
            // gcloud spells out this one newline, which YAML would show as an empty block.
            if let Some(delimiter) = record.pointer_mut(DELIMITER).filter(|delimiter| is_yaml && **delimiter == "\n") {
                *delimiter = r"\n".into();
            }
            record
        })
    }
}
