//! The flags that `subscriptions create` and `subscriptions update` share.

use std::time::Duration;

use super::exports::{BigQuery, Bigtable, CloudStorage};
use super::push::Push;
use crate::cli::changes::Mask;
use crate::cli::message_transforms::TransformsFile;
use crate::cli::prelude::*;
use crate::model::time::{MINUTE, to_api_duration};

#[derive(clap::Args)]
pub struct Settings {
    /// How long a subscriber has to ack a message before it is delivered again: 10 to 600 [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = values::any_integer)]
    ack_deadline: Option<i32>,

    /// Keep acked messages too, so that a seek can replay them. --no-retain-acked-messages drops them
    #[arg(long, on_or_off())]
    retain_acked_messages: Option<bool>,

    /// Accept an ack only for a message's newest delivery and before its deadline, and report the outcome
    #[arg(long, on_or_off())]
    enable_exactly_once_delivery: Option<bool>,

    /// Delete the subscription after this long without use: at least 1d, or `never` [default: 31d]
    #[arg(long, value_name = "DURATION", value_parser = expiration)]
    expiration_period: Option<pb::ExpirationPolicy>,

    #[command(flatten)]
    transforms: TransformsFile,

    #[command(flatten)]
    dead_letters: DeadLetters,

    #[command(flatten)]
    retries: Option<Retries>,

    #[command(flatten)]
    push: Push,

    #[command(flatten)]
    bigquery: Option<BigQuery>,

    #[command(flatten)]
    cloud_storage: Option<CloudStorage>,

    #[command(flatten)]
    bigtable: Option<Bigtable>,
}

impl Settings {
    /// A subscription with no name or topic yet. `mask` notes the fields that were given.
    pub fn into_subscription(self, cx: &Context, mask: &mut Mask) -> Result<pb::Subscription> {
        let exactly_once = mask.note("enable_exactly_once_delivery", self.enable_exactly_once_delivery);
        let cloud_storage = self.cloud_storage.and_then(CloudStorage::into_config);
        Ok(pb::Subscription {
            ack_deadline_seconds: mask.note("ack_deadline_seconds", self.ack_deadline).unwrap_or_default(),
            retain_acked_messages: mask.note("retain_acked_messages", self.retain_acked_messages).unwrap_or_default(),
            enable_exactly_once_delivery: exactly_once.unwrap_or_default(),
            expiration_policy: mask.note("expiration_policy", self.expiration_period),
            message_transforms: mask.note("message_transforms", self.transforms.read()?).unwrap_or_default(),
            dead_letter_policy: mask.note("dead_letter_policy", self.dead_letters.into_policy(cx)?),
            retry_policy: mask.note("retry_policy", self.retries.map(Retries::into_policy)),
            push_config: mask.note("push_config", self.push.into_config(cx)?),
            bigquery_config: mask.note("bigquery_config", self.bigquery.and_then(BigQuery::into_config)),
            cloud_storage_config: mask.note("cloud_storage_config", cloud_storage),
            bigtable_config: mask.note("bigtable_config", self.bigtable.and_then(Bigtable::into_config)),
            ..Default::default()
        })
    }
}

fn expiration(text: &str) -> Result<pb::ExpirationPolicy, String> {
    let ttl = (text != "never").then(|| values::duration(text)).transpose()?;
    Ok(pb::ExpirationPolicy { ttl: ttl.map(to_api_duration) })
}

#[derive(clap::Args)]
#[command(next_help_heading = "Dead letters and retries")]
struct DeadLetters {
    /// Move a message to this topic once its deliveries are used up
    #[arg(long, value_name = "TOPIC")]
    dead_letter_topic: Option<String>,

    /// The project of --dead-letter-topic, if not the current one
    #[arg(long, value_name = "PROJECT_ID", requires = "dead_letter_topic")]
    dead_letter_topic_project: Option<String>,

    /// How many deliveries a message gets: 5 to 100 [default: 5]
    #[arg(long, value_name = "COUNT", value_parser = |text: &str| values::integer(text, 5..=100))]
    max_delivery_attempts: Option<i32>,
}

impl DeadLetters {
    fn into_policy(self, cx: &Context) -> Result<Option<pb::DeadLetterPolicy>> {
        match (self.dead_letter_topic.filter(|topic| !topic.is_empty()), self.max_delivery_attempts) {
            (None, None) => Ok(None),
            (None, Some(_)) => bail!("Missing required argument [DEAD_LETTER_TOPIC]: --dead-letter-topic"),
            (Some(topic), attempts) => Ok(Some(pb::DeadLetterPolicy {
                dead_letter_topic: cx.name_in(Kind::Topic, &topic, self.dead_letter_topic_project.as_deref())?,
                max_delivery_attempts: attempts.unwrap_or_default(),
            })),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Dead letters and retries")]
struct Retries {
    /// The pause after a first failed delivery, which doubles with each further one: 0s to 10m [default: 10s]
    #[arg(long, value_name = "DURATION", value_parser = retry_delay)]
    min_retry_delay: Option<prost_types::Duration>,

    /// The longest pause: 0s to 10m [default: 10m]. With neither flag there is no pause
    #[arg(long, value_name = "DURATION", value_parser = retry_delay)]
    max_retry_delay: Option<prost_types::Duration>,
}

impl Retries {
    fn into_policy(self) -> pb::RetryPolicy {
        pb::RetryPolicy { minimum_backoff: self.min_retry_delay, maximum_backoff: self.max_retry_delay }
    }
}

fn retry_delay(text: &str) -> Result<prost_types::Duration, String> {
    values::duration_within(text, Duration::ZERO..=10 * MINUTE)
}
