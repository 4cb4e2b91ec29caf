//! A subscription's unacked messages, as runs of consecutive sequences that share one delivery state.
//!
//! Runs never overlap. The unscanned ones come after all others, and the last of them is open-ended, which is how a
//! publish reaches every subscription without touching one.

use std::ops::ControlFlow;

use rusqlite::Row;
use rusqlite::types::FromSqlError;

use super::tx::damage;
use super::{SeqSet, Span, Tx};
use crate::model::{Result, Seq, Time};

/// How far a long read goes between its chances to renew its snapshot.
const RUNS_PER_STEP: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// No pull has looked at it since it was published or replayed, so its key and attributes are unknown.
    Unscanned,
    Ready,
    /// Behind an earlier message of its ordering key.
    Parked,
    Leased {
        until: Time,
    },
    Backoff {
        until: Time,
    },
    /// Acked ahead of an earlier message of its ordering key.
    AckWaiting,
}

impl State {
    /// Whether it waits for nothing but a pull, or for its turn within its ordering key.
    pub fn is_idle(self) -> bool {
        matches!(self, Self::Unscanned | Self::Ready | Self::Parked)
    }

    fn to_columns(self) -> (u8, Option<Time>) {
        match self {
            Self::Unscanned => (0, None),
            Self::Ready => (1, None),
            Self::Parked => (2, None),
            Self::Leased { until } => (3, Some(until)),
            Self::Backoff { until } => (4, Some(until)),
            Self::AckWaiting => (5, None),
        }
    }

    fn from_columns(code: u8, due: Option<Time>) -> Result<Self, FromSqlError> {
        Ok(match (code, due) {
            (0, None) => Self::Unscanned,
            (1, None) => Self::Ready,
            (2, None) => Self::Parked,
            (3, Some(until)) => Self::Leased { until },
            (4, Some(until)) => Self::Backoff { until },
            (5, None) => Self::AckWaiting,
            _ => return Err(FromSqlError::OutOfRange(code.into())),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    pub seqs: Span,
    pub state: State,
    /// How often these messages have been delivered since the last seek.
    pub deliveries: u32,
    /// The pull that last delivered them.
    pub serial: u64,
    /// No earlier pull has delivered them. It is zero if none has.
    pub first_serial: u64,
    /// Their ordering key, if the subscription orders them, or [`Self::MANY_KEYS`].
    pub key: Option<String>,
}

impl Run {
    /// Stands for the keys of a run whose messages have several, which only the log knows. No real key is empty.
    pub const MANY_KEYS: &str = "";

    pub fn new(seqs: Span, state: State, key: Option<String>) -> Self {
        Self { seqs, state, deliveries: 0, serial: 0, first_serial: 0, key }
    }

    pub fn is_leased(&self) -> bool {
        matches!(self.state, State::Leased { .. })
    }

    pub fn has_many_keys(&self) -> bool {
        self.key.as_deref() == Some(Self::MANY_KEYS)
    }

    /// Some of these messages, in another state.
    #[must_use]
    pub fn part(&self, seqs: Span, state: State) -> Self {
        Self { seqs, state, ..self.clone() }
    }

    /// Takes in `next` if it follows directly and differs in nothing else.
    pub fn absorb(&mut self, next: &Self) -> bool {
        let joins = self.seqs.end == next.seqs.start
            && (self.state, self.deliveries, self.serial, self.first_serial, &self.key)
                == (next.state, next.deliveries, next.serial, next.first_serial, &next.key);
        if joins {
            self.seqs.end = next.seqs.end;
        }
        joins
    }

    fn read(row: &Row) -> rusqlite::Result<Self> {
        let seqs: Span = row.get(0)?..row.get(1)?;
        if seqs.is_empty() {
            return Err(damage("an empty run of messages"));
        }
        let state = State::from_columns(row.get(2)?, row.get(3)?)?;
        Ok(Self {
            seqs,
            state,
            deliveries: row.get(4)?,
            serial: row.get(5)?,
            key: row.get(6)?,
            first_serial: row.get(7)?,
        })
    }
}

macro_rules! select {
    ($index:literal, $rest:literal) => {
        concat!(
            "SELECT start, stop, state, due, deliveries, serial, key, first_serial FROM backlog ",
            $index,
            " WHERE subscription = ? AND ",
            $rest
        )
    };
}

/// The run that contains `seq`, or else the first one after it.
pub fn next(tx: &Tx, subscription: u64, seq: Seq) -> Result<Option<Run>> {
    tx.first(select!("", "stop > ? ORDER BY stop"), (subscription, seq), Run::read)
}

/// The last run that ends at or before `seq`.
pub fn previous(tx: &Tx, subscription: u64, seq: Seq) -> Result<Option<Run>> {
    tx.first(select!("", "stop <= ? ORDER BY stop DESC"), (subscription, seq), Run::read)
}

/// The first ready or unscanned run that ends after `seq`.
pub fn next_available(tx: &Tx, subscription: u64, seq: Seq) -> Result<Option<Run>> {
    let sql = select!("INDEXED BY backlog_available", "state < 2 AND stop > ? ORDER BY stop");
    tx.first(sql, (subscription, seq), Run::read)
}

/// The first run of an ordering key that ends after `seq`.
pub fn next_of_key(tx: &Tx, subscription: u64, key: &str, seq: Seq) -> Result<Option<Run>> {
    let sql = select!("INDEXED BY backlog_by_key", "key = ? AND stop > ? ORDER BY stop");
    tx.first(sql, (subscription, key, seq), Run::read)
}

/// Whether any run has an ordering key of its own.
pub fn has_keyed_runs(tx: &Tx, subscription: u64) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM backlog INDEXED BY backlog_by_key WHERE subscription = ? AND key > '')";
    tx.value(sql, [subscription])
}

/// The first run whose lease or backoff ends at exactly `time`.
pub fn next_due_at(tx: &Tx, subscription: u64, time: Time) -> Result<Option<Run>> {
    tx.first(select!("INDEXED BY backlog_by_due", "due = ? ORDER BY stop"), (subscription, time), Run::read)
}

/// The messages whose lease ends at exactly `time`.
pub fn leased_until(tx: &Tx, subscription: u64, time: Time) -> Result<SeqSet> {
    let sql =
        "SELECT start, stop FROM backlog INDEXED BY backlog_by_due WHERE subscription = ? AND due = ? AND state = 3";
    Ok(tx.all(sql, (subscription, time), |row| Ok(row.get(0)?..row.get(1)?))?.into_iter().collect())
}

/// Visits in order the runs that end after `seq`. `visit` must not change the backlog.
pub fn each_from(
    tx: &Tx,
    subscription: u64,
    seq: Seq,
    visit: impl FnMut(Run) -> Result<ControlFlow<()>>,
) -> Result<()> {
    tx.each(select!("", "stop > ? ORDER BY stop"), (subscription, seq), Run::read, visit)
}

/// Visits every run in order. A read may renew its snapshot on the way, and still meets each message once at most.
pub fn each(tx: &Tx, subscription: u64, mut visit: impl FnMut(Run) -> Result<()>) -> Result<()> {
    let mut reached = 0;
    loop {
        let mut left = RUNS_PER_STEP;
        each_from(tx, subscription, reached, |mut run| {
            run.seqs.start = run.seqs.start.max(std::mem::replace(&mut reached, run.seqs.end));
            visit(run)?;
            left -= 1;
            Ok(if left > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        if left > 0 {
            return Ok(());
        }
        tx.renew_snapshot()?;
    }
}

pub fn unacked(tx: &Tx, subscription: u64) -> Result<SeqSet> {
    let mut set = SeqSet::default();
    each(tx, subscription, |run| {
        set.push(run.seqs);
        Ok(())
    })?;
    Ok(set)
}

/// Adds a run, in place of any that ends where it does.
pub fn put(tx: &Tx, subscription: u64, run: &Run) -> Result<()> {
    let Run { seqs, deliveries, serial, first_serial, key, .. } = run;
    let (state, due) = run.state.to_columns();
    let row = (subscription, seqs.end, seqs.start, state, due, deliveries, serial, key, first_serial);
    tx.cache().add_timer(due);
    tx.execute_relaxed("INSERT OR REPLACE INTO backlog VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row).map(drop)
}

/// Takes parts of `run`, which are in order, out of the backlog. The rest of the run stays as it was.
pub fn cut(tx: &Tx, subscription: u64, run: &Run, parts: &[Span]) -> Result<()> {
    let mut rest = run.seqs.start;
    for part in parts {
        if rest < part.start {
            put(tx, subscription, &run.part(rest..part.start, run.state))?;
        }
        rest = part.end;
    }
    if rest == run.seqs.end {
        tx.execute_relaxed("DELETE FROM backlog WHERE subscription = ? AND stop = ?", (subscription, run.seqs.end))?;
    } else if rest != run.seqs.start {
        let sql = "UPDATE backlog SET start = ? WHERE subscription = ? AND stop = ?";
        tx.execute_relaxed(sql, (rest, subscription, run.seqs.end))?;
    }
    Ok(())
}

pub fn clear(tx: &Tx, subscription: u64) -> Result<()> {
    tx.execute("DELETE FROM backlog WHERE subscription = ?", [subscription]).map(drop)
}
