//! A topic's messages against everything that holds them, folded into a given number of rows.

use std::collections::BTreeMap;
use std::time::Duration;

use prost::Message;

use super::bits::Bits;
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
use crate::store::subscriptions::Subscription;
use crate::store::topics::Topic;
use crate::store::{self, Chunk, NameRange, SeqSet, Span, Tx, held, log, marks};

const MIN_ROWS: usize = 5;
const DEFAULT_ROWS: usize = 20;
const MAX_ROWS: usize = 100_000;
const ROWS_PER_PAGE: usize = 5000;

struct Column {
    kind: Kind,
    name: String,
    /// What is in none of them is gone. For a topic or snapshot, `Replayable` is what it keeps.
    sets: Vec<(Standing, SeqSet)>,
    /// Those of a subscription's replayable messages that no seek to a time reaches.
    snapshot_only: SeqSet,
    /// What a subscription's filter rejects, whichever set it is in.
    filtered: Bits,
    retention: Option<Duration>,
    mark: Option<marks::Mark>,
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

    let marks = marks(tx, &topic, &kept, &columns)?;
    let spans = lay_out(&kept, &columns, &Vec::from_iter(marks.iter().map(|(seq, _)| *seq)), max_rows);
    let place = |(seq, mark)| Mark { above_row: spans.partition_point(|row| row.end <= seq) as u64, ..mark };
    let heading = |column: &Column| timeline::Column { kind: column.kind.noun().into(), name: column.name.clone() };
    let mut page = Timeline {
        read_time: Some(tx.now().into()),
        columns: columns.iter().map(heading).collect(),
        omitted_columns: omitted as u64,
        marks: marks.into_iter().map(place).collect(),
        ..Timeline::default()
    };
    let (mut bytes, mut chunk) = (0, None);
    for seqs in spans.into_iter().map(|seqs| seqs.start.max(start)..seqs.end).filter(|seqs| !seqs.is_empty()) {
        let first = match kept.contains(&seqs.start) {
            true => message_at(tx, &topic, &mut chunk, seqs.start, limit(request.max_data_bytes))?,
            false => pb::PubsubMessage { message_id: topic.message_id(seqs.start).into(), ..Default::default() },
        };
        let row = row(first, &columns, seqs.clone());
        bytes += row.encoded_len();
        if bytes > MAX_BYTES && !page.rows.is_empty() || page.rows.len() == ROWS_PER_PAGE {
            page.next_page_token = seqs.start.to_string();
            break;
        }
        page.rows.push(row);
    }
    Ok(page)
}

/// The lines across, in order, each with the message that it lies before.
fn marks(tx: &Tx, topic: &Topic, kept: &Span, columns: &[Column]) -> Result<Vec<(Seq, Mark)>> {
    let (mut found, mut by_retention) = (Vec::new(), BTreeMap::<Duration, Vec<u32>>::new());
    for (index, column) in (0..).zip(columns) {
        column.retention.inspect(|retention| by_retention.entry(*retention).or_default().push(index));
        if let Some(marks::Mark { seq, made_at, snapshot }) = column.mark.clone() {
            let kind = if column.kind == Kind::Snapshot { Mark::SNAPSHOT } else { Mark::SEEK }.to_owned();
            found.push((
                seq,
                Mark { kind, columns: vec![index], time: Some(made_at.into()), snapshot, ..Mark::default() },
            ));
        }
    }
    for (retention, columns) in by_retention.into_iter().rev() {
        let seq = log::first_since(tx, topic, kept.start, tx.now() - retention)?;
        let (kind, retention) = (Mark::RETENTION.to_owned(), Some(to_api_duration(retention)));
        found.push((seq, Mark { kind, retention, columns, ..Mark::default() }));
    }
    found.sort_by_key(|(seq, mark)| (*seq, mark.time.map(|time| (time.seconds, time.nanos, mark.kind == Mark::SEEK))));
    Ok(found)
}

/// Zero stands for no limit.
fn limit(given: u32) -> usize {
    if given == 0 { usize::MAX } else { given as usize }
}

fn columns(tx: &Tx, topic: &Topic, kept: &Span, request: &GetTimelineRequest) -> Result<(Vec<Column>, usize)> {
    let (only, max_columns) = (&request.only, limit(request.max_columns));
    let is_wanted = |name: &str| only.is_empty() || only.iter().any(|id| short_id(id) == short_id(name));
    let keeper = |kind, name, set: SeqSet, retention| {
        let (sets, snapshot_only) = (vec![(Standing::Replayable, set)], SeqSet::default());
        Column { kind, name, sets, snapshot_only, filtered: Bits::default(), retention, mark: None }
    };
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
        columns.push(keeper(
            Kind::Topic,
            topic.settings.name.clone(),
            SeqSet::starting_at(start),
            retention::of_topic(topic),
        ));
    }
    let total = columns.len() + subscriptions.len() + snapshots.len();
    let in_snapshots = snapshots::held_by_any(tx, topic)?;
    for subscription in subscriptions.into_iter().take(max_columns.saturating_sub(columns.len())) {
        let census = Census::take_unfiltered(tx, &subscription, &in_snapshots)?;
        let snapshot_only = census.replayable.without(&retention::acked_within_reach(tx, &subscription, kept.clone())?);
        let (sets, filtered) = (census.into_sets(), filtered_out(tx, &subscription, kept)?);
        let retention = Some(retention::of_subscription(&subscription));
        let (name, mark) = (subscription.settings.name, marks::find(tx, subscription.id)?);
        columns.push(Column { kind: Kind::Subscription, name, sets, snapshot_only, filtered, retention, mark });
    }
    for snapshot in snapshots.into_iter().take(max_columns.saturating_sub(columns.len())) {
        let column = keeper(Kind::Snapshot, snapshot.settings.name, held::load(tx, snapshot.id)?, None);
        columns.push(Column { mark: marks::find(tx, snapshot.id)?, ..column });
    }
    let omitted = total - columns.len();
    Ok((columns, omitted))
}

fn filtered_out(tx: &Tx, subscription: &Subscription, kept: &Span) -> Result<Bits> {
    let (selection, mut filtered) = (Selection::of(&subscription.settings)?, Bits::default());
    if !selection.is_everything() {
        log::each_chunk_of(tx, &subscription.topic, &std::iter::once(kept.clone()).collect(), |chunk| {
            let rejected = chunk.attributes(kept.clone()).filter(|(_, attributes)| !selection.admits(*attributes));
            rejected.for_each(|(seq, _)| filtered.insert(seq));
        })?;
    }
    Ok(filtered)
}

/// Splits the log into rows: where anything changes if there is room, and always at a mark.
fn lay_out(kept: &Span, columns: &[Column], marked: &[Seq], max_rows: usize) -> Vec<Span> {
    let fixed: Vec<Seq> = [0, kept.start, kept.end].into_iter().chain(marked.iter().copied()).collect();
    let sets = columns.iter().flat_map(|column| column.sets.iter().map(|(_, set)| set).chain([&column.snapshot_only]));
    let changes = sets.flat_map(|set| set.spans_within(kept.clone())).flat_map(|span| [span.start, span.end]);
    let changes = changes.chain(columns.iter().flat_map(|column| column.filtered.edges()));
    let changes: Bits = changes.chain(fixed.iter().copied()).collect();
    let row_count = changes.count_within(0..kept.end) as usize;
    if row_count > max_rows {
        let stride = row_count.div_ceil(max_rows.saturating_sub(between(fixed.clone()).len()).max(1));
        return between(changes.iter().step_by(stride).chain(fixed).collect());
    }
    let mut rows = between(changes.iter().collect());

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

/// `last` is the chunk of the row before, which many rows may share.
fn message_at(
    tx: &Tx,
    topic: &Topic,
    last: &mut Option<Chunk>,
    seq: Seq,
    max_data_bytes: usize,
) -> Result<pb::PubsubMessage> {
    let chunk =
        last.take().filter(|chunk| chunk.seqs.contains(&seq)).map_or_else(|| log::chunk_at(tx, topic, seq), Ok)?;
    let message = log::messages(tx, last.insert(chunk), seq..seq + 1)?.next().map(|stored| stored.decode());
    let message = message.unwrap_or_default();
    // A copy, since a slice would keep the whole chunk in memory.
    Ok(pb::PubsubMessage { data: message.data[..message.data.len().min(max_data_bytes)].to_vec().into(), ..message })
}

fn row(first: pb::PubsubMessage, columns: &[Column], seqs: Span) -> Row {
    let count = seqs.end - seqs.start;
    let cell = |column: &Column| {
        let selected_in = |set: &SeqSet| -> u64 {
            set.spans_within(seqs.clone()).map(|span| span.end - span.start - column.filtered.count_within(span)).sum()
        };
        let filtered = column.filtered.count_within(seqs.clone());
        let mut rest = count - filtered;
        let mut count_of = |standing| {
            let found = column.sets.iter().filter(|(its, _)| *its == standing).map(|(_, set)| selected_in(set)).sum();
            rest = rest.saturating_sub(found);
            (found > 0).then_some(found)
        };
        let cell = Cell {
            ready: count_of(Standing::Ready),
            leased: count_of(Standing::Leased),
            waiting: count_of(Standing::Waiting),
            replayable: count_of(Standing::Replayable),
            filtered: (filtered > 0).then_some(filtered),
            gone: (rest > 0).then_some(rest),
            snapshot_only: Some(selected_in(&column.snapshot_only)).filter(|&count| count > 0),
        };
        (column.name.clone(), cell)
    };
    Row { count, first: Some(first), states: columns.iter().map(cell).collect() }
}
