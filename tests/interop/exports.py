"""Reads what `pubsub deliver` exports with fastavro and sqlite3.

Usage: python tests/interop/exports.py PATH_TO_BINARY
"""

import io
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

import fastavro

START = datetime(2030, 1, 1, tzinfo=UTC)
SUBSCRIPTION = "projects/demo/subscriptions/export"
PAYLOADS = [b"plain", "Zürich\n".encode(), bytes(range(1, 256)), b"x" * 100_000]

ORDER: dict[str, Any] = {
    "type": "record",
    "name": "Order",
    "namespace": "shop",
    "fields": [
        {"name": "id", "type": "long"},
        {"name": "paid", "type": "boolean"},
        {"name": "weight", "type": "float"},
        {"name": "note", "type": ["null", "string"], "default": None},
        {"name": "size", "type": {"type": "enum", "name": "Size", "symbols": ["S", "L"]}},
        {"name": "seal", "type": {"type": "fixed", "name": "Seal", "size": 2}},
        {"name": "price", "type": {"type": "bytes", "logicalType": "decimal", "precision": 6, "scale": 2}},
        {"name": "day", "type": {"type": "int", "logicalType": "date"}},
        {"name": "at", "type": {"type": "long", "logicalType": "timestamp-millis"}},
        {"name": "counts", "type": {"type": "map", "values": {"type": "array", "items": "double"}}},
        {"name": "previous", "type": ["null", "Order"]},
    ],
}
FIRST_ORDER: dict[str, Any] = {
    "id": -(2**63),
    "paid": True,
    "weight": 1.5,
    "note": None,
    "size": "L",
    "seal": b"\x01\xff",
    "price": Decimal("-12.34"),
    "day": date(1969, 12, 31),
    "at": START,
    "counts": {"a": [0.25, -1.0], "b": []},
    "previous": None,
}
ORDERS = [FIRST_ORDER, {**FIRST_ORDER, "id": 2, "note": "größer", "previous": FIRST_ORDER}]


class Store:
    """A new store with a frozen clock, and the folder that it exports to."""

    def __init__(self, binary: Path, folder: Path) -> None:
        self.binary = binary
        self.folder = folder
        self.exports = folder / "store-exports"
        self.run("clock", "freeze")
        self.run("clock", "set", START.isoformat())

    def run(self, *words: str | bytes) -> str:
        variables = {"PUBSUB_DB": str(self.folder / "store.db"), "CLOUDSDK_CORE_PROJECT": "demo"}
        done = subprocess.run([os.fsencode(self.binary), *words], env=variables, capture_output=True, check=False)
        if done.returncode != 0:
            sys.exit(f"pubsub {words[:3]} failed:\n{done.stderr.decode(errors='replace')}")
        return done.stdout.decode()

    def subscribe(self, *flags: str) -> None:
        self.run("beta", "subscriptions", "create", "export", "--topic=orders", *flags)

    def publish(self, data: bytes, *flags: str) -> str:
        return self.run(
            "topics", "publish", "orders", b"--message=" + data, "--format=value(messageIds)", *flags
        ).strip()

    def export_payloads(self, *flags: str) -> list[str]:
        """Returns the messages' IDs."""
        self.run("topics", "create", "orders")
        self.subscribe(*flags)
        ids = [self.publish(data, "--attribute=city=Zürich", "--ordering-key=k") for data in PAYLOADS]
        self.run("deliver")
        return ids

    def create_topic_with(self, schema: dict[str, Any], encoding: str) -> None:
        self.run("schemas", "create", "order", "--type=avro", f"--definition={json.dumps(schema)}")
        self.run("topics", "create", "orders", "--schema=order", f"--message-encoding={encoding}")

    def export_orders(self, *flags: str) -> None:
        self.create_topic_with(ORDER, "json")
        self.subscribe(*flags)
        for order in ORDERS:
            self.publish(as_avro_json(order))
        self.run("deliver")

    def only_object(self) -> bytes:
        [path] = (self.exports / "storage/archive").iterdir()
        return path.read_bytes()

    def query(self, database: str, sql: str) -> list[Any]:
        with closing(sqlite3.connect(self.exports / database)) as connection:
            expect(connection.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
            return connection.execute(sql).fetchall()


def as_avro_json(order: dict[str, Any]) -> bytes:
    """An order in Avro's JSON encoding."""

    def plain(record: dict[str, Any]) -> dict[str, Any]:
        return {
            **record,
            "note": record["note"] and {"string": record["note"]},
            "seal": record["seal"].decode("latin-1"),
            "price": int(record["price"] * 100).to_bytes(2, "big", signed=True).decode("latin-1"),
            "day": (record["day"] - date(1970, 1, 1)).days,
            "at": int(record["at"].timestamp() * 1000),
            "previous": record["previous"] and {"shop.Order": plain(record["previous"])},
        }

    return json.dumps(plain(order)).encode()


def expect(actual: object, expected: object) -> None:
    if actual != expected:
        sys.exit(f"expected {expected!r:.2000}\n     got {actual!r:.2000}")


def read_avro(store: Store) -> tuple[Any, list[Any]]:
    reader = fastavro.reader(io.BytesIO(store.only_object()))
    schema: Any = reader.writer_schema
    return schema["name"], list(reader)


AVRO = ["--cloud-storage-bucket=archive", "--cloud-storage-output-format=avro"]
ATTRIBUTES = {"city": "Zürich", "ordering_key": "k"}


def text_file(store: Store) -> None:
    store.export_payloads("--cloud-storage-bucket=archive")
    expect(store.only_object(), b"".join(data + b"\n" for data in PAYLOADS))


def avro_file(store: Store) -> None:
    store.export_payloads(*AVRO)
    expect(read_avro(store), ("com.google.pubsub.PubsubMessage", [{"data": data} for data in PAYLOADS]))


def avro_file_with_metadata(store: Store) -> None:
    ids = store.export_payloads(*AVRO, "--cloud-storage-write-metadata")
    common = {"subscription_name": SUBSCRIPTION, "publish_time": START, "attributes": ATTRIBUTES}
    records = [{**common, "message_id": id_, "data": data} for id_, data in zip(ids, PAYLOADS, strict=True)]
    expect(read_avro(store), ("com.google.pubsub.PubsubMessageWithMetadata", records))


def avro_file_by_topic_schema(store: Store) -> None:
    store.export_orders(*AVRO, "--cloud-storage-use-topic-schema")
    expect(read_avro(store), ("shop.Order", ORDERS))


def avro_file_by_topic_schema_with_metadata(store: Store) -> None:
    schema: dict[str, Any] = {"type": "record", "name": "Tick", "fields": [{"name": "n", "type": "int"}]}
    store.create_topic_with(schema, "binary")
    store.subscribe(*AVRO, "--cloud-storage-use-topic-schema", "--cloud-storage-write-metadata")
    data = io.BytesIO()
    fastavro.schemaless_writer(data, schema, {"n": -300})
    id_ = store.publish(data.getvalue())
    store.run("deliver")
    _, [record] = read_avro(store)
    expect((record["n"], record["message_id"], record["publish_time"]), (-300, id_, START))


def bigquery_table(store: Store) -> None:
    ids = store.export_payloads("--bigquery-table=demo:shop.events", "--write-metadata")
    sql = "SELECT data, message_id, datetime(publish_time), json_extract(attributes, '$.city') FROM events"
    rows = [(data, id_, "2030-01-01 00:00:00", "Zürich") for id_, data in zip(ids, PAYLOADS, strict=True)]
    expect(store.query("bigquery/demo/shop.db", sql), rows)


def bigquery_table_by_topic_schema(store: Store) -> None:
    store.export_orders("--bigquery-table=demo:shop.events", "--use-topic-schema")
    sql = "SELECT id, paid, weight, note, size, seal, day, datetime(at), json_extract(previous, '$.size') FROM events"
    same = (1, b"\x01\xff", "1969-12-31", "2030-01-01 00:00:00")
    expect(
        store.query("bigquery/demo/shop.db", sql),
        [(-(2**63), 1, 1.5, None, *same, None), (2, 1, 1.5, "größer", *same, 1)],
    )
    sql = "SELECT price, counts FROM events LIMIT 1"
    counts = '[{"key":"a","value":[0.25,-1.0]},{"key":"b","value":[]}]'
    expect(store.query("bigquery/demo/shop.db", sql), [(-12.34, counts)])


def bigtable_cells(store: Store) -> None:
    store.export_payloads("--bigtable-table=projects/demo/instances/main/tables/events")
    sql = "SELECT family, qualifier, timestamp, value FROM events ORDER BY row_key"
    cells = [("data", "", int(START.timestamp()) * 1_000_000, data) for data in PAYLOADS]
    expect(store.query("bigtable/demo/main.db", sql), cells)


CHECKS: list[Callable[[Store], None]] = [
    text_file,
    avro_file,
    avro_file_with_metadata,
    avro_file_by_topic_schema,
    avro_file_by_topic_schema_with_metadata,
    bigquery_table,
    bigquery_table_by_topic_schema,
    bigtable_cells,
]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for check in CHECKS:
        with tempfile.TemporaryDirectory() as folder:
            check(Store(Path(sys.argv[1]).absolute(), Path(folder)))
        print(f"ok {check.__name__}")


if __name__ == "__main__":
    main()
