"""Runs commands, two servers, streams, seeks and `kill -9` together on one file, and then audits what was seen.

usage: python tests/soak/soak.py PATH_TO_BINARY SECONDS

One server is killed again and again. The other lives throughout, so that its memory can be watched. On a slow machine
the run goes on past SECONDS, for up to five minutes, until it has done enough for every check to mean something.
"""

from __future__ import annotations

import argparse
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import ledger
from clients import Clients
from processes import Commands, Server

MAX_SECONDS = 1800
"""The store's clock runs up to 120 times too fast, and must stay well within the seven days of retention."""
OVERTIME = 300

MIN_MESSAGES = 4000
MESSAGES_PER_SAMPLE = 100
FILE_SLACK = 3 << 20
WAL_SLACK = 16 << 20
MEMORY_SLACK = 16 << 20


@dataclass
class Sizes:
    file: list[int] = field(default_factory=list)
    wal: list[int] = field(default_factory=list)
    memory: list[int] = field(default_factory=list)

    def sample(self, clients: Clients) -> None:
        if len(clients.published) >= MESSAGES_PER_SAMPLE * (len(self.file) + 1):
            self.file.append(clients.commands.store.stat().st_size)
            self.wal.append(Path(f"{clients.commands.store}-wal").stat().st_size)
            self.memory.append(clients.steady.resident_bytes())


def work_done(clients: Clients) -> dict[str, tuple[int, int]]:
    """How much was done of each thing, and how much is enough."""
    return {
        "messages": (len(clients.published), MIN_MESSAGES),
        "confirmed exactly-once acks": (len(clients.accounts["once"].confirmed_acks), MIN_MESSAGES // 4),
        "replays": (len(clients.accounts["replayed"].replays), 5),
        "killed commands": (clients.commands.kills["commands"], 10),
        "killed servers": (clients.commands.kills["servers"], 3),
    }


def soak(clients: Clients, seconds: float) -> Sizes:
    rounds: list[Callable[[], None]] = [
        clients.publish_by_command,
        clients.publish_by_grpc,
        *(partial(clients.stream, name) for name in ("once", "once", "ordered", "ordered", "replayed")),
        *(partial(clients.pull_and_ack, name) for name in ("once", "ordered")),
        partial(clients.consume, "piped"),
        clients.replay,
        clients.end_leases,
        clients.crash,
    ]
    stop, sizes, end = threading.Event(), Sizes(), time.monotonic() + seconds

    def repeat(one_round: Callable[[], None]) -> None:
        try:
            while not stop.is_set():
                one_round()
        finally:
            stop.set()

    def watch() -> None:
        time.sleep(0.02)
        sizes.sample(clients)
        is_enough = all(done >= enough for done, enough in work_done(clients).values())
        if time.monotonic() > end + (0 if is_enough else OVERTIME):
            stop.set()

    with ThreadPoolExecutor(len(rounds)) as pool:
        threads = pool.map(repeat, rounds)
        repeat(watch)
        list(threads)
    return sizes


def audit(clients: Clients, sizes: Sizes) -> bool:
    published, accounts = clients.published, clients.accounts
    checks: dict[str, Iterator[str]] = {
        "enough was done": (name for name, (done, enough) in work_done(clients).items() if done < enough),
        **{f"{name}: none lost": ledger.lost(published, account) for name, account in accounts.items()},
        **{f"{name}: keys in order": ledger.out_of_order(accounts[name]) for name in ("once", "ordered", "piped")},
        "once: none after its ack": ledger.delivered_after_ack(accounts["once"]),
        "replayed: all back after each seek": ledger.not_replayed(published, accounts["replayed"]),
        "the file stops growing": ledger.still_growing(sizes.file, FILE_SLACK),
        "the WAL stops growing": ledger.still_growing(sizes.wal, WAL_SLACK),
        "memory stops growing": ledger.still_growing(sizes.memory, MEMORY_SLACK),
        "the file is intact": ledger.damage(clients.commands.store),
    }
    print(", ".join(f"{done:,} {name}" for name, (done, _) in work_done(clients).items()))
    for name, samples in vars(sizes).items():
        print(f"{name}, MB:", *(f"{size / 1e6:.1f}" for size in samples[:: len(samples) // 12 + 1]))
    outcomes = {name: list(check) for name, check in checks.items()}
    for name, faults in outcomes.items():
        print(f"FAILED  {name}: {len(faults)}, such as: {faults[0][:200]}" if faults else f"ok      {name}")
    return not any(outcomes.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("seconds", type=float)
    args = parser.parse_args()
    if not 0 < args.seconds <= MAX_SECONDS:
        parser.error(f"SECONDS must be above 0 and at most {MAX_SECONDS}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    with tempfile.TemporaryDirectory() as folder:
        commands = Commands(args.binary.resolve(), Path(folder, "soak.db"))
        with ExitStack() as servers:
            steady = Server(commands)
            servers.callback(steady.end, signal.SIGTERM)
            crashing = Server(commands)
            servers.callback(crashing.end, signal.SIGKILL)
            clients = Clients(commands, steady, crashing)
            sizes = soak(clients, args.seconds)
        clients.drain()
        sys.exit(0 if audit(clients, sizes) else 1)


if __name__ == "__main__":
    main()
