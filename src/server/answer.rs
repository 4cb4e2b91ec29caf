//! An encoded response, which may be ready before the commit that it depends on.

use bytes::Bytes;
use tokio::sync::oneshot;

use super::live::interrupted;
use crate::model::Result;

pub struct Answer {
    pub body: Bytes,
    pub commit: Commit,
}

/// The call may succeed only once this has. Dropping it tells the writer that the caller has left.
#[derive(Default)]
pub struct Commit(Option<oneshot::Receiver<Result<()>>>);

impl Answer {
    /// The body, for a protocol that cannot fail a call after sending it.
    pub async fn committed(self) -> Result<Bytes> {
        self.commit.outcome().await.map(|()| self.body)
    }
}

impl From<Vec<u8>> for Answer {
    fn from(body: Vec<u8>) -> Self {
        Self { body: body.into(), commit: Commit::default() }
    }
}

impl Commit {
    pub fn pending() -> (oneshot::Sender<Result<()>>, Self) {
        let (report, outcome) = oneshot::channel();
        (report, Self(Some(outcome)))
    }

    pub async fn outcome(self) -> Result<()> {
        match self.0 {
            Some(outcome) => outcome.await.map_err(|_| interrupted())?,
            None => Ok(()),
        }
    }
}
