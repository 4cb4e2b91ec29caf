//! A topic's messages against everything that holds them, folded into a given number of rows.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use super::census::{Census, Standing};
use super::first_kept;
use crate::broker::selection::Selection;
use crate::broker::{retention, snapshots, topics};
use crate::model::{Error, Kind, Result, Seq, Time, pb, short_id};
use crate::store::topics::Topic;
use crate::store::{self, NameRange, SeqSet, Span, Tx, held, log};

#[derive(Debug)]
pub struct Timeline {
    pub now: Time,
    pub columns: Vec<Column>,
    /// Columns beyond the limit that was asked for.
    pub omitted: usize,
    pub rows: Vec<Row>,
    pub marks: Vec<Mark>,
}

#[derive(Debug)]
pub struct Column {
    pub kind: Kind,
    pub name: String,
    /// What is in none of them is gone. For a topic or snapshot, `Replayable` is what it keeps.
    sets: Vec<(Standing, SeqSet)>,
    retention: Option<Duration>,
}

/// One message, or a fold of several.
#[derive(Debug)]
pub struct Row {
    pub count: u64,
    pub first_id: String,
    /// Unknown once nothing holds it.
    pub first: Option<pb::PubsubMessage>,
    /// For each column, how many of the messages stand where.
    pub cells: Vec<Vec<(Standing, u64)>>,
}

/// Where a retention ends: the rows from `above_row` on are young enough for it.
#[derive(Debug)]
pub struct Mark {
    pub above_row: usize,
    pub retention: Duration,
    pub columns: Vec<usize>,
}

#[derive(Debug, Clone, Copy)]
pub struct Frame<'a> {
    pub max_rows: usize,
    pub max_columns: usize,
    /// The IDs of the subscriptions and snapshots to show; none means all.
    pub only: &'a [String],
}

pub fn timeline(tx: &mut Tx, name: &str, frame: Frame) -> Result<Timeline> {
    let topic = topics::require(tx, name)?;
    let kept = first_kept(tx, &topic)?..log::end(tx, &topic)?;
    let (columns, omitted) = columns(tx, &topic, &kept, frame)?;

    let mut by_retention = BTreeMap::<Duration, Vec<usize>>::new();
    for (index, column) in columns.iter().enumerate() {
        column.retention.inspect(|retention| by_retention.entry(*retention).or_default().push(index));
    }
    let ends = by_retention.keys().map(|retention| log::first_since(tx, &topic, kept.start, tx.now() - *retention));
    let ends = ends.collect::<Result<Vec<Seq>>>()?;

    let spans = lay_out(&kept, &columns, &ends, frame.max_rows);
    let marks = by_retention.into_iter().zip(ends).rev().map(|((retention, columns), end)| Mark {
        above_row: spans.partition_point(|row| row.end <= end),
        retention,
        columns,
    });
    let marks = marks.collect();
    let rows = spans.into_iter().map(|seqs| row(tx, &topic, &kept, &columns, seqs)).collect::<Result<_>>()?;
    Ok(Timeline { now: tx.now(), columns, omitted, rows, marks })
}

fn columns(tx: &Tx, topic: &Topic, kept: &Span, frame: Frame) -> Result<(Vec<Column>, usize)> {
    let is_wanted = |name: &str| frame.only.is_empty() || frame.only.iter().any(|id| short_id(id) == short_id(name));
    let keeper =
        |kind, name, set: SeqSet, retention| Column { kind, name, sets: vec![(Standing::Replayable, set)], retention };
    let mut subscriptions = store::subscriptions::attached_to(tx, topic.id, NameRange::ALL)?;
    let mut snapshots = store::snapshots::of_topic(tx, topic.id, NameRange::ALL)?;
    if let Some(unknown) = frame.only.iter().find(|id| {
        let names = subscriptions.iter().map(|each| &each.settings.name);
        !names.chain(snapshots.iter().map(|each| &each.settings.name)).any(|name| short_id(name) == short_id(id))
    }) {
        return Err(Error::not_found(unknown));
    }
    subscriptions.retain(|subscription| is_wanted(&subscription.settings.name));
    snapshots.retain(|snapshot| is_wanted(&snapshot.settings.name));

    let mut columns = Vec::new();
    if let Some(start) = retention::window_start(tx, topic)? {
        columns.push(keeper(Kind::Topic, topic.settings.name.clone(), SeqSet::from(start), retention::of_topic(topic)));
    }
    let total = columns.len() + subscriptions.len() + snapshots.len();
    let in_snapshots = snapshots::held_by_any(tx, topic)?;
    for subscription in subscriptions.into_iter().take(frame.max_columns.saturating_sub(columns.len())) {
        let all: SeqSet = std::iter::once(kept.clone()).collect();
        let filtered_out = all.without(&Selection::of(&subscription.settings)?.narrow(tx, topic, all.clone())?);
        let mut sets = Census::take(tx, &subscription, &in_snapshots)?.into_sets();
        sets.push((Standing::FilteredOut, filtered_out));
        let retention = Some(retention::of_subscription(&subscription));
        columns.push(Column { kind: Kind::Subscription, name: subscription.settings.name, sets, retention });
    }
    for snapshot in snapshots.into_iter().take(frame.max_columns.saturating_sub(columns.len())) {
        columns.push(keeper(Kind::Snapshot, snapshot.settings.name, held::load(tx, snapshot.id)?, None));
    }
    let omitted = total - columns.len();
    Ok((columns, omitted))
}

/// Splits the log into rows: where anything changes if there is room, and always where a retention ends.
fn lay_out(kept: &Span, columns: &[Column], retention_ends: &[Seq], max_rows: usize) -> Vec<Span> {
    let fixed: Vec<Seq> = [0, kept.start, kept.end].into_iter().chain(retention_ends.iter().copied()).collect();
    let sets = columns.iter().flat_map(|column| &column.sets);
    let changes = sets.flat_map(|(_, set)| set.spans_within(kept.clone())).flat_map(|span| [span.start, span.end]);
    let mut rows = between(changes.chain(fixed.iter().copied()).collect());
    if rows.len() > max_rows {
        let stride = rows.len().div_ceil(max_rows.saturating_sub(between(fixed.clone()).len()).max(1));
        return between(rows.iter().step_by(stride).map(|row| row.start).chain(fixed).collect());
    }

    // Spare rows unfold the shortest runs, and then show the two ends of the longer ones.
    let mut spare = (max_rows - rows.len()) as u64;
    let mut cuts: Vec<Seq> = rows.iter().map(|row| row.start).chain(fixed).collect();
    rows.retain(|row| row.start >= kept.start);
    rows.sort_by_key(|row| row.end - row.start);
    for (index, row) in rows.iter().enumerate() {
        let longer = (rows.len() - index - 1) as u64;
        let inside = row.start + 1..row.end;
        if inside.end - inside.start <= spare.saturating_sub(2 * longer).max(spare.min(2)) {
            spare -= inside.end - inside.start;
            cuts.extend(inside);
        } else if spare >= 2 {
            spare -= 2;
            cuts.extend([row.start + 1, row.end - 1]);
        }
    }
    between(cuts)
}

fn between(mut cuts: Vec<Seq>) -> Vec<Span> {
    cuts.sort();
    cuts.dedup();
    cuts.array_windows().map(|&[start, end]| start..end).collect()
}

fn row(tx: &Tx, topic: &Topic, kept: &Span, columns: &[Column], seqs: Span) -> Result<Row> {
    let mut first = None;
    if kept.contains(&seqs.start) {
        log::read(tx, topic, seqs.clone(), |_, message| {
            first = Some(message);
            ControlFlow::Break(())
        })?;
    }
    let count = seqs.end - seqs.start;
    let cell = |column: &Column| {
        let count_in = |set: &SeqSet| set.spans_within(seqs.clone()).map(|span| span.end - span.start).sum();
        let mut counts: Vec<(Standing, u64)> =
            column.sets.iter().map(|(standing, set)| (*standing, count_in(set))).collect();
        counts.push((Standing::Gone, count.saturating_sub(counts.iter().map(|(_, count)| count).sum())));
        counts.retain(|(_, count)| *count > 0);
        counts
    };
    Ok(Row { count, first_id: topic.message_id(seqs.start).into(), first, cells: columns.iter().map(cell).collect() })
}
