//! The latest calls that a server has answered, and what its log adds to those that failed.

use super::{Engine, Pool};
use crate::broker::hints;
use crate::model::{Error, Result, local, locked};

const MAX_CALLS: usize = 200;

impl Engine {
    pub fn remember_call(&self, call: local::Call) {
        let mut calls = locked(&self.recent_calls);
        if calls.len() == MAX_CALLS {
            calls.pop_front();
        }
        calls.push_back(call);
    }

    pub async fn list_calls(&self, _: local::ListCallsRequest) -> Result<local::ListCallsResponse> {
        Ok(local::ListCallsResponse { calls: locked(&self.recent_calls).iter().cloned().collect() })
    }

    /// See [`hints::elsewhere`].
    pub async fn look_elsewhere(&self, resource: String, error: Error) -> Option<String> {
        error.missing_id()?;
        self.offload(Pool::Store, move |engine| engine.read(|tx| hints::elsewhere(tx, &resource, &error))).await.ok()?
    }
}
