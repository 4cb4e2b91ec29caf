"""Each check of the ledger passes a sound history, and fails the same history with one fault in it.

usage: python tests/soak/test_ledger.py
"""

import sqlite3
import tempfile
import unittest
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import ledger
from ledger import Account, Message, Stamp, tick

FIRST, SECOND = Message("key", 1), Message("key", 2)


def having_received(*messages: Message) -> Account:
    account = Account()
    for message in messages:
        account.receive(message.data, tick())
    return account


class Checks(unittest.TestCase):
    def expect(self, faults: Iterator[str], count: int) -> None:
        self.assertEqual(len(list(faults)), count)

    def test_the_history_must_have_each_delivery_and_confirmed_ack(self) -> None:
        account = Account()
        account.receive(FIRST.data, tick(), Stamp(7, datetime(2030, 1, 2, tzinfo=UTC)))
        account.confirm(FIRST, "ack")
        delivered = {"time": "2030-01-01T00:00:00Z", "event": "delivered", "firstMessageId": "6", "count": 2}
        history = [delivered, delivered | {"event": "acked"}]
        self.expect(ledger.not_in_history(account, history), 0)
        self.expect(ledger.not_in_history(account, history[:1]), 1)
        account.receive(FIRST.data, tick())
        self.expect(ledger.not_in_history(account, history), 1)

    def test_a_missing_or_altered_message_is_lost(self) -> None:
        published, account = {FIRST: tick(), SECOND: tick()}, having_received(FIRST)
        self.expect(ledger.lost(published, having_received(FIRST, SECOND)), 0)
        self.expect(ledger.lost(published, account), 1)
        account.receive(SECOND.data[:-1], tick())
        self.expect(ledger.lost(published, account), 1)

    def test_a_seek_owes_what_was_published_after_its_snapshot(self) -> None:
        before, snapshot_at, after = tick(), tick(), tick()
        published, account = {FIRST: before, SECOND: after}, having_received(FIRST, SECOND)
        account.replays.append((snapshot_at, tick()))
        self.expect(ledger.not_replayed(published, account), 1)
        account.receive(SECOND.data, tick())
        self.expect(ledger.not_replayed(published, account), 0)

    def test_only_a_response_that_was_on_its_way_may_follow_an_ack(self) -> None:
        asked_at, account = tick(), having_received(FIRST)
        account.confirm(FIRST, "one")
        account.receive(FIRST.data, asked_at)
        self.expect(ledger.delivered_after_ack(account), 0)
        account.confirm(FIRST, "another")
        self.expect(ledger.delivered_after_ack(account), 1)
        account.receive(FIRST.data, tick())
        self.expect(ledger.delivered_after_ack(account), 2)

    def test_a_key_may_go_back_but_not_skip_ahead(self) -> None:
        self.expect(ledger.out_of_order(having_received(FIRST, SECOND, FIRST, SECOND)), 0)
        self.expect(ledger.out_of_order(having_received(SECOND, FIRST, SECOND)), 1)

    def test_a_size_may_swing_but_not_climb(self) -> None:
        self.expect(ledger.still_growing([1, 5, 9, 4, 20, 5], slack=1), 0)
        self.expect(ledger.still_growing([1, 2, 3, 4, 5, 6], slack=1), 1)

    def test_a_torn_file_is_damaged(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            store = Path(folder, "store.db")
            with closing(sqlite3.connect(store)) as connection:
                connection.execute("CREATE TABLE t AS SELECT randomblob(100000)")
            self.expect(ledger.damage(store), 0)
            store.write_bytes(store.read_bytes()[:50_000])
            self.assertTrue(list(ledger.damage(store)))


if __name__ == "__main__":
    unittest.main()
