"""Six bugs that pass against a tidy emulator and fail in production, each beside its corrected twin.

usage: pubsub exec --serve [--chaos[=SEED]] -- python examples/chaos/bugs.py

Every function sends twenty orders and checks what became of them. It needs the package google-cloud-pubsub.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from queue import SimpleQueue

import grpc  # type: ignore[import-untyped]
from google.api_core.exceptions import InternalServerError, ServiceUnavailable
from google.pubsub_v1 import PublisherClient, ReceivedMessage, StreamingPullRequest, SubscriberClient
from google.pubsub_v1.services.publisher.transports import PublisherGrpcTransport
from google.pubsub_v1.services.subscriber.transports import SubscriberGrpcTransport

ORDERS = list(range(20))
TIMEOUT_SECONDS = 60


def assumes_order(shop: Shop) -> None:
    shop.open()
    shop.publish(ORDERS)
    assert list(dict.fromkeys(shop.receive_until(ORDERS))) == ORDERS, "the orders came out of order"


def uses_an_ordering_key(shop: Shop) -> None:
    shop.open(enable_message_ordering=True)
    shop.publish(ORDERS, ordering_key="customer-1")
    assert list(dict.fromkeys(shop.receive_until(ORDERS))) == ORDERS, "the orders came out of order"


def is_not_idempotent(shop: Shop) -> None:
    shop.open()
    shop.publish(ORDERS)
    charges = list(shop.receive_until(ORDERS))
    assert sorted(charges) == ORDERS, "an order was charged twice"


def skips_what_it_has_done(shop: Shop) -> None:
    shop.open()
    shop.publish(ORDERS)
    charges: list[int] = []
    for order in shop.receive_until(ORDERS):
        # A message ID would not do, as a publish that was retried has two.
        if order not in charges:
            charges.append(order)
    assert sorted(charges) == ORDERS, "an order was charged twice"


def stops_at_an_empty_pull(shop: Shop) -> None:
    shop.open()
    shop.publish(ORDERS)
    shipped: set[int] = set()
    while orders := shop.pull():
        shipped.update(orders)
    assert shipped == set(ORDERS), "orders were left in the backlog"


def pulls_until_it_has_all(shop: Shop) -> None:
    shop.open()
    shop.publish(ORDERS)
    assert set(shop.receive_until(ORDERS)) == set(ORDERS), "orders were left in the backlog"


def checks_right_after_a_seek(shop: Shop) -> None:
    shop.ack_all_and_seek_back()
    assert shop.pull(), "the seek brought nothing back"


def waits_for_the_seek(shop: Shop) -> None:
    shop.ack_all_and_seek_back()
    assert set(shop.receive_until(ORDERS)) == set(ORDERS), "the seek brought nothing back"


def does_not_reopen_its_stream(shop: Shop) -> None:
    shop.open()
    shop.publish(ORDERS)
    waiting = set(ORDERS)
    with suppress(ServiceUnavailable):
        shop.stream_until_done(waiting)
    assert not waiting, "the worker went idle"


def reopens_its_stream(shop: Shop) -> None:
    shop.open()
    shop.publish(ORDERS)
    waiting, deadline = set(ORDERS), time.monotonic() + TIMEOUT_SECONDS
    while waiting and time.monotonic() < deadline:
        with suppress(ServiceUnavailable):
            shop.stream_until_done(waiting)
    assert not waiting, "the worker went idle"


def trusts_a_failed_publish(shop: Shop) -> None:
    shop.open()
    # The other customers are told that their order failed.
    confirmed = [order for order in ORDERS if shop.try_to_publish(order)]
    assert set(shop.receive_until(confirmed)) == set(confirmed), "an order that failed was shipped"


def publishes_until_confirmed(shop: Shop) -> None:
    shop.open()
    confirmed = [order for order in ORDERS if any(shop.try_to_publish(order) for _ in range(10))]
    assert set(shop.receive_until(confirmed)) == set(confirmed), "an order that failed was shipped"


TWINS = {
    assumes_order: uses_an_ordering_key,
    is_not_idempotent: skips_what_it_has_done,
    stops_at_an_empty_pull: pulls_until_it_has_all,
    checks_right_after_a_seek: waits_for_the_seek,
    does_not_reopen_its_stream: reopens_its_stream,
    trusts_a_failed_publish: publishes_until_confirmed,
}


class Shop:
    """A topic and its subscription. Calls are retried as Google's client does by default."""

    def __init__(self, publisher: PublisherClient, subscriber: SubscriberClient, name: str) -> None:
        self.publisher, self.subscriber = publisher, subscriber
        self.topic, self.subscription = f"projects/shop/topics/{name}", f"projects/shop/subscriptions/{name}"

    def open(self, **settings: object) -> None:
        self.publisher.create_topic(name=self.topic)
        self.subscriber.create_subscription(request={"name": self.subscription, "topic": self.topic, **settings})

    def publish(self, orders: Iterable[int], ordering_key: str = "") -> None:
        messages = [{"data": b"%d" % order, "ordering_key": ordering_key} for order in orders]
        self.publisher.publish(request={"topic": self.topic, "messages": messages})

    def try_to_publish(self, order: int) -> bool:
        with suppress(ServiceUnavailable, InternalServerError):
            self.publisher.publish(request={"topic": self.topic, "messages": [{"data": b"%d" % order}]}, retry=None)
            return True
        return False

    def ack(self, received: Iterable[ReceivedMessage]) -> list[int]:
        if ack_ids := [each.ack_id for each in received]:
            self.subscriber.acknowledge(subscription=self.subscription, ack_ids=ack_ids)
        return [int(each.message.data) for each in received]

    def pull(self) -> list[int]:
        return self.ack(self.subscriber.pull(subscription=self.subscription, max_messages=100).received_messages)

    def receive_until(self, expected: Iterable[int]) -> Iterator[int]:
        waiting, deadline = set(expected), time.monotonic() + TIMEOUT_SECONDS
        while waiting and time.monotonic() < deadline:
            for order in self.pull():
                waiting.discard(order)
                yield order

    def ack_all_and_seek_back(self) -> None:
        self.open(retain_acked_messages=True)
        self.publish(ORDERS)
        list(self.receive_until(ORDERS))
        self.subscriber.seek(request={"subscription": self.subscription, "time": {"seconds": 1}})

    def stream_until_done(self, waiting: set[int]) -> None:
        """Takes each order that one stream brings out of `waiting`."""
        requests: SimpleQueue[StreamingPullRequest | None] = SimpleQueue()
        requests.put(StreamingPullRequest(subscription=self.subscription, stream_ack_deadline_seconds=10))
        try:
            for response in self.subscriber.streaming_pull(iter(requests.get, None), timeout=TIMEOUT_SECONDS):
                waiting.difference_update(self.ack(response.received_messages))
                if not waiting:
                    return
        finally:
            requests.put(None)


def run_all(address: str) -> dict[str, str | None]:
    """Why each function failed, by its name, or None if it passed."""
    with closing(grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)])) as channel:
        publisher = PublisherClient(transport=PublisherGrpcTransport(channel=channel))
        subscriber = SubscriberClient(transport=SubscriberGrpcTransport(channel=channel))

        def failure_of(example: Callable[[Shop], None]) -> str | None:
            try:
                example(Shop(publisher, subscriber, example.__name__))
            except AssertionError as failure:
                return str(failure)
            return None

        return {example.__name__: failure_of(example) for pair in TWINS.items() for example in pair}


if __name__ == "__main__":
    failures = run_all(os.environ["PUBSUB_EMULATOR_HOST"])
    for name, failure in failures.items():
        print(f"FAILED  {name}: {failure}" if failure else f"ok      {name}")
    raise SystemExit(any(failures.values()))
