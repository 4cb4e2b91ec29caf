//! Why a subscription's last push or export failed, or why its messages are held.
//!
//! A failure is kept beside the settings, which always say `ACTIVE`, and is laid over them when they are shown. It lasts
//! until a delivery succeeds or the destination changes.

use super::subscriptions;
use crate::model::{Cause, Delivery, DeliveryFailure, Result, pb};
use crate::store::{self, Tx};

/// Sets or clears the failure, unless the subscription has turned to another destination than that of `settings`.
pub fn record(tx: &Tx, settings: &pb::Subscription, failure: Option<&DeliveryFailure>) -> Result<()> {
    let subscription = subscriptions::require_attached(tx, &settings.name)?;
    if subscription.failure.as_ref() == failure || !same_destination(&subscription.settings, settings) {
        return Ok(());
    }
    store::subscriptions::set_failure(tx, subscription.id, failure)
}

pub(super) fn same_destination(a: &pb::Subscription, b: &pb::Subscription) -> bool {
    a.push_config == b.push_config
        && a.bigquery_config == b.bigquery_config
        && a.cloud_storage_config == b.cloud_storage_config
        && a.bigtable_config == b.bigtable_config
}

/// As in the service, only an export shows its failure: a push config has no state, and its subscription stays active.
pub(super) fn show(shown: &mut pb::Subscription, failure: Option<&DeliveryFailure>) {
    let Some(failure) = failure.filter(|_| Delivery::of(shown) == Delivery::Export) else { return };
    macro_rules! set_state {
        ($config:ident, $module:ident) => {
            if let Some(config) = &mut shown.$config {
                config.set_state(match failure.cause {
                    Cause::PermissionDenied => pb::$module::State::PermissionDenied,
                    Cause::NotFound => pb::$module::State::NotFound,
                    Cause::SchemaMismatch => pb::$module::State::SchemaMismatch,
                });
            }
        };
    }
    set_state!(bigquery_config, big_query_config);
    set_state!(cloud_storage_config, cloud_storage_config);
    set_state!(bigtable_config, bigtable_config);
    shown.set_state(pb::subscription::State::ResourceError);
}
