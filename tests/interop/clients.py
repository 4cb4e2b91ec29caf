"""Drives `pubsub serve` with Google's Python client.

usage: python tests/interop/clients.py PATH_TO_BINARY
"""

from __future__ import annotations

import json
import os
import queue
import subprocess
import sys
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any
from unittest import mock

import grpc  # type: ignore[import-untyped]
from google.api_core import exceptions
from google.auth.credentials import AnonymousCredentials
from google.cloud import pubsub_v1  # type: ignore[import-untyped]
from google.pubsub_v1 import PublisherClient, SubscriberClient
from google.pubsub_v1.services.publisher.transports import PublisherGrpcTransport, PublisherRestTransport
from google.pubsub_v1.services.subscriber.transports import SubscriberGrpcTransport, SubscriberRestTransport

from servers import running

TIMEOUT = 30


class Clients(unittest.TestCase):
    """With PUBSUB_EMULATOR_HOST set, these clients look for no credentials."""

    def setUp(self) -> None:
        self.host = os.environ["PUBSUB_EMULATOR_HOST"]
        self.project = f"projects/{self._testMethodName.replace('_', '-')}"
        self.topic = f"{self.project}/topics/orders"
        self.subscription = f"{self.project}/subscriptions/billing"
        self.publisher = pubsub_v1.PublisherClient(
            batch_settings=pubsub_v1.types.BatchSettings(max_messages=500),
            publisher_options=pubsub_v1.types.PublisherOptions(enable_message_ordering=True),
        )
        self.subscriber = pubsub_v1.SubscriberClient()
        self.addCleanup(self.subscriber.close)
        self.publisher.create_topic(name=self.topic)

    def subscribe(self, **settings: object) -> None:
        self.subscriber.create_subscription(request={"name": self.subscription, "topic": self.topic, **settings})

    def publish(self, *payloads: bytes, key: str = "") -> list[str]:
        futures = [self.publisher.publish(self.topic, data, ordering_key=key, origin="python") for data in payloads]
        return [future.result(TIMEOUT) for future in futures]

    def drain(self) -> list[bytes]:
        request = {"subscription": self.subscription, "max_messages": 100}
        received = self.subscriber.pull(request=request).received_messages
        if received:
            self.subscriber.acknowledge(subscription=self.subscription, ack_ids=[each.ack_id for each in received])
        return [each.message.data for each in received]

    @contextmanager
    def stream(self, max_messages: int = 1000) -> Iterator[queue.Queue[Any]]:
        arrived: queue.Queue[Any] = queue.Queue()
        flow = pubsub_v1.types.FlowControl(max_messages=max_messages)
        pulling = self.subscriber.subscribe(self.subscription, arrived.put, flow_control=flow)
        try:
            yield arrived
        finally:
            pulling.cancel()
            pulling.result(TIMEOUT)

    def take(self, arrived: queue.Queue[Any], count: int) -> list[Any]:
        messages = []
        for _ in range(count):
            messages.append(arrived.get(timeout=TIMEOUT))
            messages[-1].ack()
        return messages

    def test_batches_arrive_by_streaming_pull(self) -> None:
        self.subscribe()
        payloads = [b"\xff%d" % number for number in range(1200)]
        with self.stream(max_messages=100) as arrived:
            sent = dict(zip(self.publish(*payloads), payloads, strict=True))
            messages = self.take(arrived, len(payloads))
        self.assertEqual({message.message_id: message.data for message in messages}, sent)
        self.assertEqual(dict(messages[0].attributes), {"origin": "python"})

    def test_each_ordering_key_keeps_its_order(self) -> None:
        self.subscribe(enable_message_ordering=True)
        payloads = [b"%d" % number for number in range(40)]
        with self.stream() as arrived:
            for key in "ab":
                self.publish(*payloads, key=key)
            messages = self.take(arrived, 2 * len(payloads))
        for key in "ab":
            self.assertEqual([message.data for message in messages if message.ordering_key == key], payloads)

    def test_exactly_once_confirms_an_ack_and_refuses_a_stale_one(self) -> None:
        self.subscribe(enable_exactly_once_delivery=True)
        self.publish(b"once")
        with self.stream() as arrived:
            first = arrived.get(timeout=TIMEOUT)
            first.nack_with_response().result(TIMEOUT)
            second = arrived.get(timeout=TIMEOUT)
            refusal = first.ack_with_response().exception(TIMEOUT)
            self.assertEqual(refusal.error_code.name, "INVALID_ACK_ID")
            self.assertEqual(second.ack_with_response().result(TIMEOUT).name, "SUCCESS")

    def test_a_seek_to_a_snapshot_replays(self) -> None:
        self.subscribe()
        self.publish(b"before")
        snapshot = self.subscriber.create_snapshot(name=f"{self.project}/snapshots/now", subscription=self.subscription)
        self.publish(b"after")
        self.assertEqual(self.drain(), [b"before", b"after"])
        self.subscriber.seek(request={"subscription": self.subscription, "snapshot": snapshot.name})
        self.assertEqual(self.drain(), [b"before", b"after"])

    def test_a_seek_to_a_time_replays_what_came_later(self) -> None:
        self.subscribe(retain_acked_messages=True)
        self.publish(b"before")
        between = datetime.now(UTC)
        self.publish(b"after")
        self.drain()
        self.subscriber.seek(request={"subscription": self.subscription, "time": between})
        self.assertEqual(self.drain(), [b"after"])

    def chaos(self, *words: str) -> bytes:
        return subprocess.check_output([os.environ["BINARY"], f"--endpoint={self.host}", "chaos", *words])

    def test_with_its_default_settings_the_client_delivers_every_message_under_chaos(self) -> None:
        self.chaos("on", "--seed=1")
        self.addCleanup(self.chaos, "off")
        self.subscribe()
        self.publisher, waiting = pubsub_v1.PublisherClient(), {b"%d" % number for number in range(200)}
        payloads = sorted(waiting)
        with self.stream() as arrived:
            for start in range(0, len(payloads), 25):
                self.publish(*payloads[start : start + 25])
            while waiting:
                waiting.discard(self.take(arrived, 1)[0].data)
        injected = json.loads(self.chaos("status", "--format=json"))["injected"]
        for kind in ["shuffle", "duplicate", "short-pull", "stream-reset", "errors", "lost-reply"]:
            self.assertGreater(injected[kind], 0, kind)

    def test_errors_become_the_clients_exceptions(self) -> None:
        with self.assertRaises(exceptions.AlreadyExists):
            self.publisher.create_topic(name=self.topic)
        with self.assertRaises(exceptions.NotFound):
            self.subscriber.subscribe(self.subscription, print).result(TIMEOUT)

    def test_a_pull_returns_empty_before_its_deadline(self) -> None:
        self.subscribe()
        response = self.subscriber.pull(subscription=self.subscription, max_messages=1, timeout=1.9, retry=None)
        self.assertEqual(list(response.received_messages), [])

    def test_a_gzipped_publish_arrives(self) -> None:
        self.subscribe()
        with grpc.insecure_channel(self.host, compression=grpc.Compression.Gzip) as channel:
            publisher = PublisherClient(transport=PublisherGrpcTransport(channel=channel))
            publisher.publish(request={"topic": self.topic, "messages": [{"data": b"x" * 100_000}]})
        self.assertEqual(self.drain(), [b"x" * 100_000])

    def test_a_pull_fits_the_clients_default_limit(self) -> None:
        self.subscribe()
        payloads = [bytes([n]) * 900_000 for n in range(6)]
        self.publish(*payloads, key="in-order")
        self.assertEqual([self.drain(), self.drain()], [payloads[:4], payloads[4:]])

    def test_a_message_over_that_limit_arrives_through_a_channel_without_it(self) -> None:
        self.subscribe()
        self.publish(b"x" * 9_000_000)
        with mock.patch.dict(os.environ):
            address = os.environ.pop("PUBSUB_EMULATOR_HOST")
            channel = grpc.insecure_channel(address, options=[("grpc.max_receive_message_length", -1)])
            self.subscriber = pubsub_v1.SubscriberClient(transport=SubscriberGrpcTransport(channel=channel))
        self.addCleanup(self.subscriber.close)
        self.assertEqual(self.drain(), [b"x" * 9_000_000])

    def test_the_rest_transport_agrees_with_grpc(self) -> None:
        self.subscribe(labels={"team": "billing"})
        nobody = AnonymousCredentials()  # type: ignore[no-untyped-call]
        options: dict[str, Any] = {"host": self.host, "url_scheme": "http", "credentials": nobody}
        publisher = PublisherClient(transport=PublisherRestTransport(**options))
        subscriber = SubscriberClient(transport=SubscriberRestTransport(**options))
        change = {"name": self.subscription, "topic": self.topic, "ack_deadline_seconds": 42}
        subscriber.update_subscription({"subscription": change, "update_mask": {"paths": ["ack_deadline_seconds"]}})
        over_grpc = self.subscriber.get_subscription(subscription=self.subscription)
        self.assertEqual(over_grpc.ack_deadline_seconds, 42)
        self.assertEqual(list(subscriber.list_subscriptions({"project": self.project, "page_size": 1})), [over_grpc])
        publisher.publish(request={"topic": self.topic, "messages": [{"data": b"\xfb\xff"}]})
        self.assertEqual(self.drain(), [b"\xfb\xff"])


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    os.environ["BINARY"] = sys.argv.pop(1)
    with running([os.environ["BINARY"], "serve", "--ephemeral", "--host-port=127.0.0.1:0"]) as port:
        os.environ["PUBSUB_EMULATOR_HOST"] = f"127.0.0.1:{port}"
        unittest.main(verbosity=2)


if __name__ == "__main__":
    main()
