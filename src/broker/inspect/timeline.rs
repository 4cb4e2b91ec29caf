//! A topic's messages against everything that holds them, folded into a given number of rows.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use prost::Message;

use super::census::Census;
use super::first_kept;
use crate::broker::pull::MAX_BYTES;
use crate::broker::selection::Selection;
use crate::broker::settings::out_of_bounds;
use crate::broker::{retention, snapshots, topics};
use crate::model::local::timeline::{self, Cell, Mark, Row};
use crate::model::local::{GetTimelineRequest, Standing, Timeline};
use crate::model::time::to_api_duration;
use crate::model::{Error, Kind, Result, Seq, pb, short_id};
use crate::store::topics::Topic;
use crate::store::{self, NameRange, SeqSet, Span, Tx, held, log};

const MIN_ROWS: usize = 5;
const DEFAULT_ROWS: usize = 20;
const MAX_ROWS: usize = 100_000;

struct Column {
    kind: Kind,
    name: String,
    /// What is in none of them is gone. For a topic or snapshot, `Replayable` is what it keeps.
    sets: Vec<(Standing, SeqSet)>,
    retention: Option<Duration>,
}

/// A page's token is the place in the log where its first row begins, so no message is shown twice or left out.
pub fn timeline(tx: &Tx, request: &GetTimelineRequest) -> Result<Timeline> {
    let max_rows = match request.max_rows as usize {
        0 => DEFAULT_ROWS,
        rows @ MIN_ROWS..=MAX_ROWS => rows,
        rows => return Err(out_of_bounds("max_rows", rows, MIN_ROWS, MAX_ROWS)),
    };
    let start: Seq = match request.page_token.as_str() {
        "" => 0,
        token => token.parse().map_err(|_| Error::invalid(format!("Invalid page token given (token={token}).")))?,
    };
    let topic = topics::require(tx, &request.topic)?;
    let kept = first_kept(tx, &topic)?..log::end(tx, &topic)?;
    let (columns, omitted) = columns(tx, &topic, &kept, request)?;

    let mut by_retention = BTreeMap::<Duration, Vec<u32>>::new();
    for (index, column) in (0..).zip(&columns) {
        column.retention.inspect(|retention| by_retention.entry(*retention).or_default().push(index));
    }
    let ends = by_retention.keys().map(|retention| log::first_since(tx, &topic, kept.start, tx.now() - *retention));
    let ends = ends.collect::<Result<Vec<Seq>>>()?;

    let spans = lay_out(&kept, &columns, &ends, max_rows);
    let marks = by_retention.into_iter().zip(ends).rev().map(|((retention, columns), end)| Mark {
        above_row: spans.partition_point(|row| row.end <= end) as u64,
        retention: Some(to_api_duration(retention)),
        columns,
    });
    let heading = |column: &Column| timeline::Column { kind: column.kind.noun().into(), name: column.name.clone() };
    let mut page = Timeline {
        read_time: Some(tx.now().into()),
        columns: columns.iter().map(heading).collect(),
        omitted_columns: omitted as u64,
        marks: marks.collect(),
        ..Timeline::default()
    };
    let mut bytes = 0;
    for seqs in spans.into_iter().map(|seqs| seqs.start.max(start)..seqs.end).filter(|seqs| !seqs.is_empty()) {
        let row = row(tx, &topic, &kept, &columns, seqs.clone(), limit(request.max_data_bytes))?;
        bytes += row.encoded_len();
        if bytes > MAX_BYTES && !page.rows.is_empty() {
            page.next_page_token = seqs.start.to_string();
            break;
        }
        page.rows.push(row);
    }
    Ok(page)
}

/// Zero stands for no limit.
fn limit(given: u32) -> usize {
    if given == 0 { usize::MAX } else { given as usize }
}

fn columns(tx: &Tx, topic: &Topic, kept: &Span, request: &GetTimelineRequest) -> Result<(Vec<Column>, usize)> {
    let (only, max_columns) = (&request.only, limit(request.max_columns));
    let is_wanted = |name: &str| only.is_empty() || only.iter().any(|id| short_id(id) == short_id(name));
    let keeper =
        |kind, name, set: SeqSet, retention| Column { kind, name, sets: vec![(Standing::Replayable, set)], retention };
    let mut subscriptions = store::subscriptions::attached_to(tx, topic.id, NameRange::ALL)?;
    let mut snapshots = store::snapshots::of_topic(tx, topic.id, NameRange::ALL)?;
    if let Some(unknown) = only.iter().find(|id| {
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
    for subscription in subscriptions.into_iter().take(max_columns.saturating_sub(columns.len())) {
        let all: SeqSet = std::iter::once(kept.clone()).collect();
        let filtered_out = all.without(&Selection::of(&subscription.settings)?.narrow(tx, topic, all.clone())?);
        let mut sets = Census::take(tx, &subscription, &in_snapshots)?.into_sets();
        sets.push((Standing::Filtered, filtered_out));
        let retention = Some(retention::of_subscription(&subscription));
        columns.push(Column { kind: Kind::Subscription, name: subscription.settings.name, sets, retention });
    }
    for snapshot in snapshots.into_iter().take(max_columns.saturating_sub(columns.len())) {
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

fn row(tx: &Tx, topic: &Topic, kept: &Span, columns: &[Column], seqs: Span, max_data_bytes: usize) -> Result<Row> {
    let mut first = pb::PubsubMessage { message_id: topic.message_id(seqs.start).into(), ..Default::default() };
    if kept.contains(&seqs.start) {
        log::read(tx, topic, seqs.clone(), |_, message| {
            first = message;
            ControlFlow::Break(())
        })?;
    }
    if first.data.len() > max_data_bytes {
        // A copy, since a slice would keep the whole message in memory.
        first.data = first.data[..max_data_bytes].to_vec().into();
    }
    let count = seqs.end - seqs.start;
    let cell = |column: &Column| {
        let mut rest = count;
        let mut count_of = |standing| {
            let sets = column.sets.iter().filter(|(its, _)| *its == standing);
            let found =
                sets.flat_map(|(_, set)| set.spans_within(seqs.clone())).map(|span| span.end - span.start).sum();
            rest = rest.saturating_sub(found);
            (found > 0).then_some(found)
        };
        let cell = Cell {
            ready: count_of(Standing::Ready),
            leased: count_of(Standing::Leased),
            waiting: count_of(Standing::Waiting),
            replayable: count_of(Standing::Replayable),
            filtered: count_of(Standing::Filtered),
            gone: (rest > 0).then_some(rest),
        };
        (column.name.clone(), cell)
    };
    Ok(Row { count, first: Some(first), states: columns.iter().map(cell).collect() })
}
