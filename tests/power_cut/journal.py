"""Reads what record.c has noted, and rebuilds the files that a power cut would leave."""

from __future__ import annotations

import random
import struct
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

HEAD = struct.Struct("qqq64s")


class Kind(IntEnum):
    WRITE = 0
    TRUNCATE = 1
    UNLINK = 2
    SYNC = 3


class Record(NamedTuple):
    end: int
    """The journal's length with this record. Such lengths serve as the time."""
    kind: Kind
    name: str
    offset: int
    data: bytes

    def apply_to(self, file: bytearray) -> None:
        file.extend(bytes(max(0, self.offset - len(file))))
        end = self.offset + len(self.data) if self.kind == Kind.WRITE else len(file)
        file[self.offset : end] = self.data


def read(journal: Path, start: int = 0) -> Iterator[Record]:
    with journal.open("rb") as file:
        file.seek(start)
        while len(head := file.read(HEAD.size)) == HEAD.size:
            kind, offset, length, name = HEAD.unpack(head)
            data = file.read(length)
            yield Record(file.tell(), Kind(kind), name.rstrip(b"\0").decode(), offset, data)


class Disk:
    """What is safely on it, and what is only on its way. A file's name appears and goes at once."""

    def __init__(self) -> None:
        self.synced: dict[str, bytearray] = defaultdict(bytearray)
        self.pending: dict[str, list[Record]] = defaultdict(list)

    def take(self, record: Record) -> None:
        pending = self.pending[record.name]
        if record.kind == Kind.SYNC:
            for covered in (change for change in pending if change.end <= record.offset):
                covered.apply_to(self.synced[record.name])
            pending[:] = [change for change in pending if change.end > record.offset]
        elif record.kind == Kind.UNLINK:
            pending.clear()
            self.synced.pop(record.name, None)
        else:
            pending.append(record)

    def cut_power(self, store: Path, surviving_share: float, chance: random.Random) -> None:
        """Writes the store's files, with a random share of the changes that were not synced."""
        for name in (store.name, f"{store.name}-wal"):
            file = self.synced[name].copy()
            for change in self.pending[name]:
                if chance.random() < surviving_share:
                    change.apply_to(file)
            store.with_name(name).write_bytes(file)
