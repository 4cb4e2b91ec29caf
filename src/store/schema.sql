-- Times are microseconds since 1970. A run of messages is the half-open range of sequences start..stop.
-- `settings` holds the API's own protobuf message; other columns exist only where a query needs them.

-- One row. It is the first table, so that it always lies on the same page.
CREATE TABLE store (
    clock_offset INTEGER NOT NULL,
    frozen_at INTEGER,
    latest INTEGER NOT NULL,
    version INTEGER NOT NULL,
    topics_made INTEGER NOT NULL,
    holders_made INTEGER NOT NULL,
    -- The system's time when the store's was `latest`.
    system_at_latest INTEGER,
    -- The file held at least this version, synced, when the row was written to the WAL.
    base_version INTEGER NOT NULL DEFAULT 0,
    -- No ack ID with a lower serial works.
    first_serial INTEGER NOT NULL DEFAULT 0,
    -- No topic that has left the store used more message IDs than this.
    ids_used INTEGER NOT NULL DEFAULT 0,
    -- The store is a throw-away one while it lies at this path.
    throw_away_at TEXT,
    -- The WAL's salt just before this row was committed, or 0 if the WAL was empty.
    wal_salt INTEGER,
    -- Two random marks, which tell apart copies that have been written to separately.
    lineage INTEGER NOT NULL DEFAULT 0,
    -- Chaos is off while no bit of its kinds is set.
    chaos_seed INTEGER NOT NULL DEFAULT 0,
    chaos_kinds INTEGER NOT NULL DEFAULT 0,
    chaos_after_reset BLOB
) STRICT;

CREATE TABLE config (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE policies (resource TEXT PRIMARY KEY, policy BLOB NOT NULL) STRICT, WITHOUT ROWID;

-- What chaos has counted, and when its delays end on the system's clock.
CREATE TABLE chaos_numbers (
    resource TEXT NOT NULL,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (resource, name)
) STRICT, WITHOUT ROWID;

-- The messages that chaos has duplicated, and copies of those that a slow seek has purged and may still deliver.
CREATE TABLE chaos_messages (
    subscription TEXT NOT NULL,
    seq INTEGER NOT NULL,
    purged BLOB,
    PRIMARY KEY (subscription, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE chaos_aimed (id INTEGER PRIMARY KEY, fault BLOB NOT NULL) STRICT;

-- The settings that a reset brings back.
CREATE TABLE baseline (kind TEXT NOT NULL, place INTEGER NOT NULL, name TEXT NOT NULL, settings BLOB NOT NULL) STRICT;

-- A row for each revision. A deleted one stays: it can still bound a topic's range, and decode a backlog.
CREATE TABLE schemas (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    revision TEXT NOT NULL,
    deleted INTEGER NOT NULL,
    settings BLOB NOT NULL
) STRICT;
CREATE INDEX schemas_by_name ON schemas (name);

-- A deleted topic loses its name, and keeps its row while a subscription or snapshot refers to it.
CREATE TABLE topics (
    id INTEGER PRIMARY KEY,
    name TEXT UNIQUE,
    window_start INTEGER,
    freed_below INTEGER NOT NULL,
    sweep_at INTEGER,
    settings BLOB NOT NULL,
    -- Where a restore made message IDs skip ahead.
    id_gaps BLOB NOT NULL DEFAULT x''
) STRICT;
CREATE INDEX topics_by_sweep ON topics (sweep_at) WHERE sweep_at NOT NULL;

-- id = topic << 40 | stop. Data comes last, so that reading the other columns leaves its pages alone.
CREATE TABLE chunks (
    id INTEGER PRIMARY KEY,
    count INTEGER NOT NULL,
    published_at INTEGER NOT NULL,
    ordering_key TEXT NOT NULL,
    attributes BLOB NOT NULL,
    data BLOB NOT NULL
) STRICT;

-- Subscriptions, snapshots and followers hold messages: none below their `floor`.
CREATE TABLE subscriptions (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    topic INTEGER NOT NULL,
    floor INTEGER NOT NULL,
    expires_at INTEGER,
    serial INTEGER NOT NULL,
    replayed_below INTEGER NOT NULL,
    joined_at INTEGER NOT NULL,
    -- Whether it pushes or exports, and why that last failed.
    outbound INTEGER NOT NULL,
    fault_cause INTEGER,
    fault_reason TEXT,
    settings BLOB NOT NULL
) STRICT;
CREATE INDEX subscriptions_by_floor ON subscriptions (topic, floor);
CREATE INDEX subscriptions_by_topic ON subscriptions (topic, name);
CREATE INDEX subscriptions_outbound ON subscriptions (id) WHERE outbound;
CREATE INDEX subscriptions_by_expiry ON subscriptions (expires_at) WHERE expires_at NOT NULL;

CREATE TABLE snapshots (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    topic INTEGER NOT NULL,
    floor INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    settings BLOB NOT NULL
) STRICT;
CREATE INDEX snapshots_by_floor ON snapshots (topic, floor);
CREATE INDEX snapshots_by_expiry ON snapshots (expires_at);

-- Where a snapshot was made, or a subscription's last seek landed.
CREATE TABLE marks (holder INTEGER PRIMARY KEY, seq INTEGER NOT NULL, made_at INTEGER NOT NULL, snapshot TEXT NOT NULL) STRICT;

-- `until` is on the system's clock, so that a killed follower lets go under a frozen clock too.
CREATE TABLE followers (
    topic INTEGER NOT NULL,
    id INTEGER NOT NULL,
    floor INTEGER NOT NULL,
    until INTEGER NOT NULL,
    PRIMARY KEY (topic, id)
) STRICT, WITHOUT ROWID;

-- A subscription's unacked messages. States 0 and 1 are those that a pull may take.
CREATE TABLE backlog (
    subscription INTEGER NOT NULL,
    stop INTEGER NOT NULL,
    start INTEGER NOT NULL,
    state INTEGER NOT NULL,
    due INTEGER,
    deliveries INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    key TEXT,
    first_serial INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (subscription, stop)
) STRICT, WITHOUT ROWID;
CREATE INDEX backlog_available ON backlog (subscription, stop) WHERE state < 2;
CREATE INDEX backlog_by_due ON backlog (due) WHERE due NOT NULL;
CREATE INDEX backlog_by_key ON backlog (subscription, key) WHERE key NOT NULL;

-- What a snapshot holds, or a subscription that retains acked messages.
CREATE TABLE held (
    holder INTEGER NOT NULL,
    stop INTEGER NOT NULL,
    start INTEGER NOT NULL,
    PRIMARY KEY (holder, stop)
) STRICT, WITHOUT ROWID;

-- `resource` is a subscription's number, or a topic's with a minus.
CREATE TABLE history (
    resource INTEGER NOT NULL,
    number INTEGER NOT NULL,
    time INTEGER NOT NULL,
    event INTEGER NOT NULL,
    start INTEGER NOT NULL,
    stop INTEGER NOT NULL,
    value INTEGER NOT NULL,
    client TEXT NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (resource, number)
) STRICT, WITHOUT ROWID;

-- Recent exactly-once acks, which may be repeated.
CREATE TABLE receipts (
    subscription INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    stop INTEGER NOT NULL,
    start INTEGER NOT NULL,
    until INTEGER NOT NULL,
    PRIMARY KEY (subscription, serial, stop)
) STRICT, WITHOUT ROWID;
