//! A publish: its messages are checked and packed outside the lock, and then appended in a shared commit.

use std::sync::Arc;

use bytes::Bytes;
use prost::Message;

use super::{Engine, Pool};
use crate::broker::publish::{self, Admission, Prepared, Published};
use crate::broker::{Tx, chaos};
use crate::model::{PublishRef, Result, pb, wire};

/// Up to this size it is quicker to pack for a plain topic, and find out in the commit, than to look the topic up first.
const OPTIMISTIC_BYTES: usize = 16 << 10;

/// Publish requests for one topic, which go in together or not at all.
pub trait Publication: Send + Sync + 'static {
    fn topic(&self) -> &str;
    fn bytes(&self) -> usize;
    fn prepare(&self, admission: &Admission, topic: &str) -> Result<Prepared>;
}

/// An encoded `PublishRequest`, whose messages go to the log without being decoded.
impl Publication for Bytes {
    fn topic(&self) -> &str {
        wire::delimited(self, 1).last().and_then(|topic| str::from_utf8(topic).ok()).unwrap_or_default()
    }

    fn bytes(&self) -> usize {
        self.len()
    }

    fn prepare(&self, admission: &Admission, topic: &str) -> Result<Prepared> {
        admission.prepare(topic, vec![PublishRef::parse(self)?], self)
    }
}

impl Publication for Vec<pb::PublishRequest> {
    fn topic(&self) -> &str {
        self.first().map_or("", |first| &first.topic)
    }

    fn bytes(&self) -> usize {
        self.iter().map(Message::encoded_len).sum()
    }

    fn prepare(&self, admission: &Admission, topic: &str) -> Result<Prepared> {
        admission.prepare(topic, self.iter().map(PublishRef::from).collect(), &Bytes::new())
    }
}

impl Engine {
    pub async fn publish(&self, publication: impl Publication) -> Result<Published> {
        let (topic, bytes) = (Arc::<str>::from(publication.topic()), publication.bytes());
        if bytes <= OPTIMISTIC_BYTES
            && let Ok(prepared) = publication.prepare(&Admission::default(), &topic)
            && let Some(published) = self.append(prepared).await?
        {
            return Ok(published);
        }
        let publication = Arc::new(publication);
        loop {
            let (name, publication) = (Arc::clone(&topic), Arc::clone(&publication));
            let admission = self.query(move |tx| Admission::of(tx, &name)).await?;
            let (has_transforms, has_schema) = (admission.has_transforms(), admission.has_schema());
            let name = Arc::clone(&topic);
            let prepare = move || publication.prepare(&admission, &name);
            let prepared = if has_transforms {
                self.run_functions(&topic, bytes, move |_| prepare()).await?
            } else if has_schema {
                self.offload(Pool::Compute, move |_| prepare()).await?
            } else {
                self.compute(bytes, prepare).await?
            };
            if let Some(published) = self.append(prepared).await? {
                return Ok(published);
            }
        }
    }

    async fn append(&self, prepared: Prepared) -> Result<Option<Published>> {
        let call = Arc::clone(&self.call);
        let append = move |tx: &mut Tx| {
            let published = publish::append(tx, &prepared)?;
            let lost_reply = match (&published, &call.exposure) {
                (Some(published), Some(exposure)) => {
                    chaos::after_publish(tx, &exposure.request, published.seqs.clone())?
                }
                _ => None,
            };
            // The operation succeeds even if its call is to fail, or it would be undone.
            Ok(lost_reply.map_or(Ok(published), Err))
        };
        self.submit(append).await?
    }
}
