use clap::ArgGroup;
use serde_json::Value;

use super::TransformsFile;
use crate::cli::message::Content;
use crate::cli::prelude::*;
use crate::model::transform_service::{
    MessageTransforms, TestMessageTransformsRequest, TransformResult, TransformSource, TransformedMessage,
};

/// Run transforms on a message, and print the result of each
///
/// Nothing is published. The transforms come from a file, a topic or a subscription.
#[derive(clap::Args)]
#[command(group = ArgGroup::new("source").args(["message_transforms_file", "topic", "subscription"]).required(true))]
#[command(mut_group("Content", |content| content.required(true)))]
pub struct Args {
    #[command(flatten)]
    content: Content,

    #[command(flatten)]
    file: TransformsFile,

    /// Use this topic's transforms
    #[arg(long)]
    topic: Option<String>,

    /// The project of --topic, if not the current one
    #[arg(long, value_name = "PROJECT_ID", conflicts_with_all = ["message_transforms_file", "subscription"])]
    topic_project: Option<String>,

    /// Use this subscription's transforms
    #[arg(long)]
    subscription: Option<String>,
}

impl Verb for Args {
    const EXAMPLE: &str = "echo '- javascriptUdf: {functionName: up, code: \"function up(m) { return {data: m.data.toUpperCase()} }\"}' > up.yaml\n\
                           pubsub message-transforms test --message-transforms-file=up.yaml --message=hello";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("default")?;
        let message = Some(self.content.into_message()?);
        let source = Some(match (self.topic, self.subscription) {
            (Some(topic), _) => {
                TransformSource::Topic(cx.name_in(Kind::Topic, &topic, self.topic_project.as_deref())?)
            }
            (_, Some(subscription)) => TransformSource::Subscription(cx.name(Kind::Subscription, &subscription)?),
            (None, None) => {
                let message_transforms = self.file.read()?.unwrap_or_default();
                TransformSource::MessageTransforms(MessageTransforms { message_transforms })
            }
        });
        let response = cx.api.call(TestMessageTransformsRequest { project: cx.parent()?, message, source })?;
        printer.many(response.transformed_messages.iter().map(record)).map(drop)
    }
}

/// gcloud shows a message that came through by itself, with its data as text.
fn record(step: &TransformedMessage) -> Value {
    let Some(TransformResult::TransformedMessage(message)) = &step.result else { return to_gcloud_value(step) };
    let mut record = to_gcloud_value(message);
    if let Some(data) = record.get_mut("data") {
        *data = String::from_utf8_lossy(&message.data).into();
    }
    record
}
