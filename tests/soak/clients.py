"""The publishers, subscribers and seekers of the soak test. Each method is one round, which a thread repeats."""

from __future__ import annotations

import base64
import itertools
import json
import queue
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import grpc
from google.pubsub_v1 import PublishRequest, StreamingPullRequest
from google.pubsub_v1.services.publisher.transports import PublisherGrpcTransport
from google.pubsub_v1.services.subscriber.transports import SubscriberGrpcTransport

from ledger import Account, Message, Published, Stamp, tick
from processes import DISK_IS_FULL, TIMEOUT, Commands, Server, stop_and_continue

SUBSCRIPTIONS = {
    "once": "--enable-exactly-once-delivery --enable-message-ordering",
    "ordered": "--enable-message-ordering",
    "piped": "--enable-message-ordering",
    "replayed": "",
}
KEYS_PER_PUBLISHER = 20
NACKED_SHARE = 0.02

MAX_LEAD = 600
"""Publishers get only this far ahead of the oldest message that is still needed, so that a sound store has no reason to grow."""


class Clients:
    def __init__(self, commands: Commands, steady: Server, crashing: Server) -> None:
        self.commands, self.steady, self.crashing = commands, steady, crashing
        self.published: Published = {}
        self.accounts = {name: Account() for name in SUBSCRIPTIONS}
        self.numbers: dict[str, Iterator[int]] = defaultdict(lambda: itertools.count(1))
        self.published_at_snapshot = 0
        commands.run("topics create events")
        for name, flags in SUBSCRIPTIONS.items():
            commands.run(f"subscriptions create {name} --topic=events {flags}")

    @contextmanager
    def channel(self, *expected: grpc.StatusCode) -> Iterator[grpc.Channel]:
        """A connection to either server. Only chaos and the server that crashes may fail a call."""
        server = random.choice([self.steady, self.crashing])
        try:
            with server.connect() as channel:
                yield channel
        except grpc.RpcError as error:
            if DISK_IS_FULL in error.details():
                self.commands.counts["publishes refused by a full disk"] += 1
            elif error.details().startswith("Chaos "):
                self.commands.counts["calls failed by chaos"] += 1
            elif error.code() not in expected and (server, error.code()) != (
                self.crashing,
                grpc.StatusCode.UNAVAILABLE,
            ):
                raise

    def next_batch(self, publisher: str) -> list[Message]:
        published = list(self.published)
        due = published[-2 * MAX_LEAD : -MAX_LEAD]
        is_ahead = not all(account.seen.issuperset(due) for account in self.accounts.values())
        if is_ahead or len(published) - self.published_at_snapshot > MAX_LEAD:
            time.sleep(0.02)
            return []
        key = f"{publisher}-{random.randrange(KEYS_PER_PUBLISHER)}"
        return [Message(key, next(self.numbers[key])) for _ in range(random.randint(1, 20))]

    def publish_by_command(self) -> None:
        if batch := self.next_batch("command"):
            began, lines = tick(), b"\n".join(message.data for message in batch)
            if self.commands.risk(f"topics publish events --lines - --ordering-key={batch[0].key}", lines)[0]:
                self.published.update(dict.fromkeys(batch, began))

    def publish_by_grpc(self) -> None:
        if batch := self.next_batch("grpc"):
            began, messages = tick(), [{"data": message.data, "ordering_key": message.key} for message in batch]
            with self.channel() as channel:
                request = PublishRequest(topic="projects/soak/topics/events", messages=messages)
                PublisherGrpcTransport(channel=channel).publish(request, timeout=TIMEOUT)
                self.published.update(dict.fromkeys(batch, began))

    def stream(self, name: str) -> None:
        """Acks most messages and nacks a few, and then hangs up with whatever it has."""
        account, asked_at = self.accounts[name], tick()
        acked: dict[str, Message] = {}
        requests: queue.SimpleQueue[StreamingPullRequest | None] = queue.SimpleQueue()
        subscription = f"projects/soak/subscriptions/{name}"
        requests.put(StreamingPullRequest(subscription=subscription, stream_ack_deadline_seconds=10))
        with self.channel(grpc.StatusCode.DEADLINE_EXCEEDED, grpc.StatusCode.CANCELLED) as channel:
            pull = SubscriberGrpcTransport(channel=channel).streaming_pull
            for response in pull(iter(requests.get, None), timeout=random.uniform(0.5, 3)):
                for ack_id in response.acknowledge_confirmation.ack_ids:
                    account.confirm(acked[ack_id], ack_id)
                leased = {}
                for it in response.received_messages:
                    stamp = Stamp(int(it.message.message_id), it.message.publish_time.astimezone(UTC))
                    leased[it.ack_id] = account.receive(it.message.data, asked_at, stamp)
                nacks = [ack_id for ack_id in leased if random.random() < NACKED_SHARE]
                acks = {ack_id: message for ack_id, message in leased.items() if ack_id not in nacks}
                acked |= acks
                if leased:
                    deadlines = {"modify_deadline_ack_ids": nacks, "modify_deadline_seconds": [0] * len(nacks)}
                    requests.put(StreamingPullRequest(ack_ids=list(acks), **deadlines))
        requests.put(None)

    def pull_and_ack(self, name: str) -> None:
        account, asked_at = self.accounts[name], tick()
        finished, output = self.commands.risk(f"subscriptions pull {name} --limit=100 --wait=100ms --format=json")
        pulled = json.loads(output) if finished else []
        leased = {}
        for ack_id, message in ((it["ackId"], it["message"]) for it in pulled):
            stamp = Stamp(int(message["messageId"]), datetime.fromisoformat(message["publishTime"]))
            leased[ack_id] = account.receive(base64.urlsafe_b64decode(message["data"]), asked_at, stamp)
        if not leased:
            return
        finished, refused = self.commands.risk(f"subscriptions ack {name} --ack-ids={','.join(leased)} --format=json")
        for ack_id, message in leased.items():
            if finished and ack_id.encode() not in refused:
                account.confirm(message, ack_id)

    def consume(self, name: str) -> None:
        """Must be its subscription's only client, since it acks before the ledger hears of the delivery."""
        asked_at = tick()
        _, output = self.commands.risk(f"subscriptions consume {name} --timeout=100ms")
        for line in output.split(b"\n")[:-1]:
            self.accounts[name].receive(line, asked_at)

    def replay(self) -> None:
        # Seeks in quick succession could keep one old message unacked, and so hold the whole log behind it.
        if float(self.commands.run("stats replayed --format=value(oldestAgeSeconds)").strip() or 0) > 120:
            time.sleep(0.1)
            return
        self.commands.run("snapshots create mark --subscription=replayed")
        snapshot_at, self.published_at_snapshot = tick(), len(self.published)
        time.sleep(random.uniform(0, 0.5))
        seek_at = tick()
        if self.commands.risk("subscriptions seek replayed --snapshot=mark")[0]:
            self.accounts["replayed"].replays.append((snapshot_at, seek_at))
        self.commands.run("snapshots delete mark")

    def end_leases(self) -> None:
        """Nothing retains acked messages, so the seek drops leases and must bring none back.

        The clock's pace lets the leases of the dead end soon, and the receipts of exactly-once acks expire.
        """
        time.sleep(0.5)
        self.commands.risk(f"subscriptions seek {random.choice(list(SUBSCRIPTIONS))} --time=2000-01-01T00:00:00Z")
        self.commands.risk("clock advance 1m")

    def chaos(self) -> None:
        self.commands.run("chaos on")
        time.sleep(random.uniform(1, 2))
        injected = json.loads(self.commands.run("chaos status --format=json"))["injected"]
        self.commands.counts["injected faults"] += sum(injected.values())
        self.commands.run("chaos off")

    def crash(self) -> None:
        time.sleep(random.uniform(0.5, 3))
        self.crashing.crash_and_restart()

    def suspend(self) -> None:
        time.sleep(random.uniform(0.5, 2))
        stop_and_continue(random.choice([self.steady, self.crashing]).process)
        self.commands.counts["stopped servers"] += 1

    def history(self, name: str) -> list[dict[str, Any]]:
        return json.loads(self.commands.run(f"subscriptions history {name} --format=json"))

    def drain(self) -> None:
        self.commands.run("clock advance 11m")
        for name, account in self.accounts.items():
            asked_at = tick()
            for line in self.commands.run(f"subscriptions consume {name} --until-empty").splitlines():
                account.receive(line, asked_at)
