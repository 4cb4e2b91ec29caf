"""What the soak test's clients saw, and the checks on it.

Times are ticks of one counter. A client records a delivery before it acks, and a success only after it is reported, so
no check can fail through a slow thread or a late response.
"""

from __future__ import annotations

import hashlib
import itertools
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

MESSAGE_BYTES = 4096

tick = itertools.count().__next__


class Message(NamedTuple):
    key: str
    number: int

    @property
    def data(self) -> bytes:
        label = f"{self.key} {self.number} ".encode()
        # Half of the keys get data that the store cannot compress, so that a leak would show in the file's size.
        is_noise = ord(self.key[-1]) % 2
        filler = hashlib.shake_128(label).hexdigest(MESSAGE_BYTES // 2).encode() if is_noise else label * MESSAGE_BYTES
        return (label + filler)[:MESSAGE_BYTES]


class Stamp(NamedTuple):
    """What the store gave a message."""

    id: int
    published: datetime


class Delivery(NamedTuple):
    message: Message
    asked_at: int
    """When the pull began or the stream was opened, which is before the lease."""
    seen_at: int


@dataclass
class Account:
    """What one subscription's clients saw."""

    deliveries: list[Delivery] = field(default_factory=list)
    seen: set[Message] = field(default_factory=set)
    altered: list[bytes] = field(default_factory=list)
    confirmed_acks: list[tuple[Message, str, int]] = field(default_factory=list)
    replays: list[tuple[int, int]] = field(default_factory=list)
    """When a snapshot was known to exist, and when a seek to it began."""
    stamps: dict[Message, Stamp] = field(default_factory=dict)

    def receive(self, data: bytes, asked_at: int, stamp: Stamp | None = None) -> Message:
        key, number, _ = data.split(b" ", 2)
        message = Message(key.decode(), int(number))
        if stamp:
            self.stamps[message] = stamp
        if data != message.data:
            self.altered.append(data)
        self.deliveries.append(Delivery(message, asked_at, tick()))
        self.seen.add(message)
        return message

    def confirm(self, message: Message, ack_id: str) -> None:
        self.confirmed_acks.append((message, ack_id, tick()))


Published = dict[Message, int]
"""The messages whose publish succeeded, and when it began."""


def lost(published: Published, account: Account) -> Iterator[str]:
    yield from (f"{message} never came" for message in published if message not in account.seen)
    yield from (f"{data[:30]!r} came altered" for data in account.altered)


def not_replayed(published: Published, account: Account) -> Iterator[str]:
    last_seen = {delivery.message: delivery.seen_at for delivery in account.deliveries}
    for snapshot_at, seek_at in account.replays:
        for message, published_at in published.items():
            if published_at > snapshot_at and last_seen.get(message, seek_at) < seek_at:
                yield f"{message} did not come back after a seek"


def delivered_after_ack(account: Account) -> Iterator[str]:
    acks: dict[Message, tuple[str, int]] = {}
    for message, ack_id, confirmed_at in account.confirmed_acks:
        if acks.setdefault(message, (ack_id, confirmed_at))[0] != ack_id:
            yield f"{message} was acked in two deliveries"
    for message, asked_at, _ in account.deliveries:
        if message in acks and acks[message][1] < asked_at:
            yield f"{message} came after its ack was confirmed"


def out_of_order(account: Account) -> Iterator[str]:
    """A redelivery may go back, but a message's first delivery follows those of all earlier ones of its key."""
    newest: dict[str, int] = defaultdict(int)
    for message in dict.fromkeys(delivery.message for delivery in account.deliveries):
        if message.number < newest[message.key]:
            yield f"{message} first came after number {newest[message.key]}"
        newest[message.key] = max(newest[message.key], message.number)


def not_in_history(account: Account, entries: Sequence[dict[str, Any]]) -> Iterator[str]:
    """The history may have more, as a killed client tells of nothing. It covers what is newer than its first entry."""
    recorded: Counter[tuple[str, int]] = Counter()
    for entry in entries:
        first = int(entry["firstMessageId"] or 0)
        recorded.update((entry["event"], first + offset) for offset in range(entry["count"]))
    start = datetime.fromisoformat(entries[0]["time"])
    ids = {message: stamp.id for message, stamp in account.stamps.items() if stamp.published > start}
    if not ids:
        yield "the history covers no message"
    seen = Counter(("delivered", ids[it.message]) for it in account.deliveries if it.message in ids)
    seen.update({("acked", ids[message]) for message, _, _ in account.confirmed_acks if message in ids})
    yield from (f"{message_id} was {event} without an entry" for event, message_id in seen - recorded)


def still_growing(sizes: Sequence[int], slack: int) -> Iterator[str]:
    """`sizes` are taken at equal steps of work. A leak raises even the lowest of the last ones."""
    third = len(sizes) // 3
    if not third:
        yield "too little was published to tell"
        return
    early, late = max(sizes[:third]), min(sizes[-third:])
    if late > early + slack:
        yield f"at most {early:,} bytes in the first third of the run, and at least {late:,} in the last"


def damage(store: Path) -> Iterator[str]:
    with closing(sqlite3.connect(store)) as connection:
        try:
            yield from (row for (row,) in connection.execute("PRAGMA integrity_check") if row != "ok")
        except sqlite3.DatabaseError as error:
            yield str(error)
