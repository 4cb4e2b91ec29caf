"""Times Google's Python client against the server at PUBSUB_EMULATOR_HOST. `cargo bench -- clients` runs it.

It prints three rates a second: publishing, receiving on a stream, and round trips of one message.
"""

import os
import queue
import time
import uuid
from collections.abc import Callable

from google.cloud import pubsub_v1  # type: ignore[import-untyped]
from google.cloud.pubsub_v1.subscriber.message import Message  # type: ignore[import-untyped]

COUNT, ROUND_TRIPS, TIMEOUT = 10_000, 300, 60
DATA = b"x" * 100


def print_rate(count: int, work: Callable[[], object]) -> None:
    started = time.perf_counter()
    work()
    print(count / (time.perf_counter() - started))


def main() -> None:
    if not os.environ.get("PUBSUB_EMULATOR_HOST"):
        raise SystemExit("PUBSUB_EMULATOR_HOST is not set.")
    name = f"python-{uuid.uuid4()}"
    topic, subscription = f"projects/load/topics/{name}", f"projects/load/subscriptions/{name}"
    publisher, subscriber = pubsub_v1.PublisherClient(), pubsub_v1.SubscriberClient()
    publisher.create_topic(name=topic)
    subscriber.create_subscription(name=subscription, topic=topic)
    arrivals: queue.SimpleQueue[None] = queue.SimpleQueue()

    def take(message: Message) -> None:
        message.ack()
        arrivals.put(None)

    def publish() -> None:
        for future in [publisher.publish(topic, DATA) for _ in range(COUNT)]:
            future.result(TIMEOUT)

    def round_trips() -> None:
        # The default would wait 10 ms for more messages.
        eager = pubsub_v1.PublisherClient(pubsub_v1.types.BatchSettings(max_latency=0))
        for _ in range(ROUND_TRIPS):
            eager.publish(topic, DATA).result(TIMEOUT)
            arrivals.get(timeout=TIMEOUT)

    print_rate(COUNT, publish)
    stream = subscriber.subscribe(subscription, take)
    print_rate(COUNT, lambda: [arrivals.get(timeout=TIMEOUT) for _ in range(COUNT)])
    print_rate(ROUND_TRIPS, round_trips)
    stream.cancel()
    stream.result(TIMEOUT)
    subscriber.delete_subscription(subscription=subscription)


if __name__ == "__main__":
    main()
