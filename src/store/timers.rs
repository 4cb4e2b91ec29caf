//! Finds the next thing that time will end, in one query over three indexes.

use super::Tx;
use crate::model::{Result, Time};

#[derive(Debug, Clone, Copy)]
pub enum Timer {
    /// A lease or a backoff of this subscription.
    Backlog(u64),
    Subscription(u64),
    Snapshot(u64),
}

/// The earliest timer that is due by now. Ties go to the oldest owner.
pub fn first_due(tx: &Tx) -> Result<Option<(Time, Timer)>> {
    let known = tx.cache().next_timer;
    if known.is_some_and(|next| tx.now() < next) || tx.now() < find_next(tx)? {
        return Ok(None);
    }
    let sql = "SELECT due, subscription, 0 FROM backlog WHERE due <= ?1
               UNION ALL SELECT expires_at, id, 1 FROM subscriptions WHERE expires_at <= ?1
               UNION ALL SELECT expires_at, id, 2 FROM snapshots WHERE expires_at <= ?1
               ORDER BY 1, 2 LIMIT 1";
    tx.first(sql, [tx.now()], |row| {
        let timer = match row.get(2)? {
            0 => Timer::Backlog,
            1 => Timer::Subscription,
            _ => Timer::Snapshot,
        };
        Ok((row.get(0)?, timer(row.get(1)?)))
    })
}

/// When the earliest timer is due, or the end of time.
fn find_next(tx: &Tx) -> Result<Time> {
    let sql = "SELECT min(coalesce((SELECT min(due) FROM backlog WHERE due NOT NULL), ?1),
               coalesce((SELECT min(expires_at) FROM subscriptions WHERE expires_at NOT NULL), ?1),
               coalesce((SELECT min(expires_at) FROM snapshots), ?1))";
    let next = tx.value(sql, [Time::MAX])?;
    tx.cache().next_timer = Some(next);
    Ok(next)
}
