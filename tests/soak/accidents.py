"""What befalls the soak test's store: it is removed or replaced and then restored, and its disk fills up."""

from __future__ import annotations

import itertools
import os
import random
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from google.pubsub_v1 import PublishRequest
from google.pubsub_v1.services.publisher.transports import PublisherGrpcTransport

from clients import Clients
from processes import TIMEOUT

SMALL_DISK_BYTES = 128 << 20
LEFT_BYTES = 6 << 20
"""Less than the 8 MiB that a store keeps in reserve on such a disk."""


class Gate:
    """Lets any number of rounds run at once, or one accident alone."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.rounds = 0
        self.is_closed = False

    @contextmanager
    def shared(self) -> Iterator[None]:
        with self.changed:
            self.changed.wait_for(lambda: not self.is_closed)
            self.rounds += 1
        try:
            yield
        finally:
            with self.changed:
                self.rounds -= 1
                self.changed.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self.changed:
            self.is_closed = True
            self.changed.wait_for(lambda: not self.rounds)
            try:
                yield
            finally:
                self.is_closed = False
                self.changed.notify_all()


class Accidents:
    def __init__(self, clients: Clients, folder: Path) -> None:
        """`folder` is for backups, and is not on the store's disk."""
        self.clients, self.commands, self.folder = clients, clients.commands, folder
        self.gate = Gate()
        self.mishaps = itertools.cycle([self.remove, self.move_over, self.copy_over, self.empty])

    def remove(self, _other: Path) -> None:
        self.commands.store.unlink()

    def move_over(self, other: Path) -> None:
        os.replace(shutil.copy(other, self.commands.store.with_name("moved.db")), self.commands.store)

    def copy_over(self, other: Path) -> None:
        shutil.copyfile(other, self.commands.store)

    def empty(self, other: Path) -> None:
        self.commands.run(f"restore {other} --quiet")

    def lose_and_restore(self) -> None:
        """The servers run on, but the clients pause, so that the backup has all that the ledger has."""
        time.sleep(random.uniform(2, 5))
        backup, other = self.folder / "backup.db", self.folder / "other.db"
        with self.gate.alone():
            self.commands.run(f"backup {backup} --force")
            self.commands.run(f"--db={other} config set project soak")
            next(self.mishaps)(other)
            self.check_that_all_use_the_new_store()
            self.commands.run(f"restore {backup} --quiet")
        self.commands.counts["restores"] += 1

    def check_that_all_use_the_new_store(self) -> None:
        self.commands.run("topics create events")
        self.commands.run("subscriptions create piped --topic=events")
        for server in (self.clients.steady, self.clients.crashing):
            with server.connect() as channel:
                request = PublishRequest(topic="projects/soak/topics/events", messages=[{"data": b"undone"}])
                PublisherGrpcTransport(channel=channel).publish(request, timeout=TIMEOUT)
        assert self.commands.run("subscriptions consume piped --until-empty") == b"undone\n" * 2

    def fill_the_disk(self) -> None:
        """Publishes may be refused meanwhile. All else has to go on working."""
        time.sleep(random.uniform(2, 5))
        filler = self.commands.store.with_name("filler")
        with self.gate.shared(), filler.open("wb", buffering=0) as file:
            for _ in range(20):
                while shutil.disk_usage(filler).free > LEFT_BYTES:
                    file.write(bytes(256 << 10))
                time.sleep(0.05)
            filler.unlink()
