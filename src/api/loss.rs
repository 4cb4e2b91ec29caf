//! What an update of a topic, a subscription or the clock would drop, for a front end that asks before it goes ahead.

use super::steps::precompile;
pub use crate::broker::loss::{subscription_risk, topic_risk};
use crate::broker::{Tx, clock, loss, subscriptions, topics};
use crate::engine::{Engine, Pool};
use crate::model::local::preview_update_request::Update;
use crate::model::{Error, Result, local};

pub(super) async fn preview_update(engine: &Engine, request: local::PreviewUpdateRequest) -> Result<local::Loss> {
    let update = match request.update.ok_or_else(|| Error::invalid("The request has no update to preview."))? {
        Update::Topic(update) => Update::Topic(precompile(engine, update).await?),
        Update::Subscription(update) => Update::Subscription(precompile(engine, update).await?),
        clock @ Update::Clock(_) => clock,
    };
    let try_out = move |tx: &mut Tx| match update.clone() {
        Update::Topic(update) => {
            let name = update.topic.as_ref().map(|topic| topic.name.clone()).unwrap_or_default();
            loss::dropped_by(tx, &[&name], &[], |tx| topics::update(tx, update).map(drop))
        }
        Update::Subscription(update) => {
            let name = update.subscription.as_ref().map(|subscription| subscription.name.clone()).unwrap_or_default();
            loss::dropped_by(tx, &[], &[&name], |tx| subscriptions::update(tx, update).map(drop))
        }
        Update::Clock(update) => loss::dropped_anywhere_by(tx, |tx| clock::on_set(tx, update).map(drop)),
    };
    let count = move |engine: &Engine| {
        let dropped = engine.dry_run(try_out)?;
        engine.read(|tx| dropped.count(tx)).map(Into::into)
    };
    engine.offload(Pool::Store, count).await
}
