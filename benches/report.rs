//! Figures, and the table that shows each beside what it is compared with.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;

#[derive(Debug, Clone, Copy)]
pub enum Figure {
    Time(Duration),
    PerSecond(f64),
    Bytes(u64),
    Count(u64),
    Percent(f64),
}

impl Figure {
    pub fn rate(count: usize, took: Duration) -> Self {
        Self::PerSecond(count as f64 / took.as_secs_f64())
    }

    pub fn better(self, other: Self) -> Self {
        if other.merit() > self.merit() { other } else { self }
    }

    /// Higher is better.
    fn merit(self) -> f64 {
        match self {
            Self::PerSecond(rate) => rate,
            Self::Time(time) => time.as_secs_f64().recip(),
            Self::Bytes(amount) | Self::Count(amount) => (amount as f64).recip(),
            Self::Percent(share) => share.recip(),
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Time(time) if time.as_secs() > 0 => write!(f, "{:.2} s", time.as_secs_f64()),
            Self::Time(time) => write!(f, "{:.2} ms", time.as_secs_f64() * 1e3),
            Self::PerSecond(rate) if rate >= 1e6 => write!(f, "{:.2} M/s", rate / 1e6),
            Self::PerSecond(rate) if rate >= 1e3 => write!(f, "{:.1} k/s", rate / 1e3),
            Self::PerSecond(rate) => write!(f, "{rate:.0} /s"),
            Self::Bytes(bytes) => write!(f, "{:.1} MB", bytes as f64 / 1e6),
            Self::Count(count) => write!(f, "{count}"),
            Self::Percent(share) => write!(f, "{share:.1} %"),
        }
    }
}

/// Prints each row as soon as it is measured.
pub struct Report(());

impl Report {
    pub fn start() -> Self {
        println!("| Case | pubsub | Compared with | Its figure | pubsub is better by |\n|---|--:|---|--:|--:|");
        Self(())
    }

    pub fn heading(&mut self, title: &str) {
        println!("| **{title}** | | | | |");
    }

    pub fn alone(&mut self, case: &str, ours: Figure) {
        println!("| {case} | {ours} | | | |");
    }

    /// `theirs` is missing where the peer is not installed, or cannot do the job.
    pub fn beside(&mut self, case: &str, ours: Figure, peer: &str, theirs: impl Into<Option<Figure>>) {
        let Some(theirs) = theirs.into() else { return self.alone(case, ours) };
        let ratio = ours.merit() / theirs.merit();
        let decimals = if ratio < 10.0 { 2 } else { 0 };
        println!("| {case} | {ours} | {peer} | {theirs} | {ratio:.decimals$}x |");
    }
}

pub fn time(action: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let started = Instant::now();
    action().map(|()| started.elapsed())
}

pub fn median(runs: usize, measure: impl FnMut() -> Result<Duration>) -> Result<Duration> {
    Ok(middle(std::iter::repeat_with(measure).take(runs).collect::<Result<_>>()?))
}

pub fn middle(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
