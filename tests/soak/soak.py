"""Runs commands, two servers, streams, seeks, chaos, `kill -9` and other accidents on one file, and audits what was seen.

usage: python tests/soak/soak.py PATH_TO_BINARY SECONDS [SMALL_DISK]

One server is killed again and again. The other lives throughout, so that its memory can be watched. On a slow machine
the run goes on past SECONDS, for up to five minutes, until it has done enough for every check to mean something.
SMALL_DISK is an empty file system of 128 MiB, which gets the store and is filled now and then.
"""

from __future__ import annotations

import argparse
import random
import shutil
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
from accidents import SMALL_DISK_BYTES, Accidents
from clients import Clients
from processes import Commands, Server

MAX_SECONDS = 1800
"""The store's clock runs up to 120 times too fast, and must stay well within the seven days of retention."""
OVERTIME = 300

MIN_MESSAGES = 4000
MIN_COUNTS = {"killed commands": 10, "killed servers": 3, "stopped servers": 3, "restores": 4}
MIN_COUNTS |= {"injected faults": 300, "calls failed by chaos": 5}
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
        **{name: (clients.commands.counts[name], enough) for name, enough in clients.commands.wanted.items()},
    }


def soak(clients: Clients, accidents: Accidents, has_small_disk: bool, seconds: float) -> Sizes:
    rounds: list[Callable[[], None]] = [
        clients.publish_by_command,
        clients.publish_by_grpc,
        *(partial(clients.stream, name) for name in ("once", "once", "ordered", "ordered", "replayed")),
        *(partial(clients.pull_and_ack, name) for name in ("once", "ordered")),
        partial(clients.consume, "piped"),
        clients.replay,
        clients.end_leases,
        clients.crash,
        clients.suspend,
    ]
    rounds = [accidents.gate.shared()(one_round) for one_round in rounds]

    def chaos_half_of_the_time() -> None:
        time.sleep(random.uniform(1, 2))
        with accidents.gate.shared():
            clients.chaos()

    rounds += [
        chaos_half_of_the_time,
        accidents.lose_and_restore,
        *([accidents.fill_the_disk] if has_small_disk else []),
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
        with accidents.gate.shared():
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
        **{
            f"{name}: all in the history": ledger.not_in_history(accounts[name], clients.history(name))
            for name in ("once", "replayed")
        },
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
    parser.add_argument("small_disk", type=Path, nargs="?")
    args = parser.parse_args()
    if args.small_disk and shutil.disk_usage(args.small_disk).total != SMALL_DISK_BYTES:
        parser.error("SMALL_DISK must be a file system of 128 MiB")
    if not 0 < args.seconds <= MAX_SECONDS:
        parser.error(f"SECONDS must be above 0 and at most {MAX_SECONDS}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    with tempfile.TemporaryDirectory() as folder:
        commands = Commands(args.binary.resolve(), Path(args.small_disk or folder, "soak.db"))
        commands.wanted |= MIN_COUNTS | ({"publishes refused by a full disk": 3} if args.small_disk else {})
        with ExitStack() as servers:
            steady = Server(commands)
            servers.callback(steady.end, signal.SIGTERM)
            crashing = Server(commands)
            servers.callback(crashing.end, signal.SIGKILL)
            clients = Clients(commands, steady, crashing)
            sizes = soak(clients, Accidents(clients, Path(folder)), bool(args.small_disk), args.seconds)
        clients.drain()
        sys.exit(0 if audit(clients, sizes) else 1)


if __name__ == "__main__":
    main()
