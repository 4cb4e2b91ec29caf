"""Checks that we accept and reject the same messages as fastavro and Python's protobuf.

Usage: python tests/interop/schemas.py PATH_TO_BINARY

Seeded random messages of varied schemas, and mutations of them, go to ValidateMessage over REST. Where a library is
laxer than the specification or than Cloud Pub/Sub, its verdict is narrowed below, each time with the reason.
"""

# Most of fastavro has no annotations.
# mypy: disable-error-code="no-untyped-call"

from __future__ import annotations

import base64
import http.client
import io
import json
import random
import struct
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import fastavro
from fastavro._read_py import read_data
from fastavro.io.binary_decoder import BinaryDecoder
from google.protobuf import descriptor_pb2, descriptor_pool, json_format, message_factory
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import DecodeError, Message
from grpc_tools import protoc  # type: ignore[import-untyped]

from servers import running

MESSAGES_PER_SCHEMA = 40
MUTATIONS_PER_MESSAGE = 8
MAX_DEPTH = 4
TEXTS = ["", "a", "é😀", 'line\n"two"']
JUNK: list[Any] = [None, True, -1, 7, 2**31, 2**63, 0.5, "", "B", "xyz", "Ā", [], [1], {}, {"int": 1}, {"string": "s"}]
BOUNDS = {"int": 2**31, "long": 2**63}

rng = random.Random(1)
# Python's protobuf still takes a boolean for a float, with a warning that it will stop.
warnings.simplefilter("error", FutureWarning)


def record(name: str, **fields: Any) -> dict[str, Any]:
    return {"type": "record", "name": name, "fields": [{"name": key, "type": of} for key, of in fields.items()]}


SUIT = {"type": "enum", "name": "Suit", "symbols": ["A", "B", "C"]}
HASH = {"type": "fixed", "name": "Hash", "size": 3}
AVRO_SCHEMAS = [
    record("Scalars", n="null", b="boolean", i="int", l="long", f="float", d="double", y="bytes", s="string"),
    record("Named", suit=SUIT, hash=HASH, again="Suit", either=["Hash", "Suit"]),
    record("Unions", a=["null", "string"], b=["int", "null", "bytes"], c=["long", {"type": "array", "items": "int"}]),
    record("shop.Order", lines={"type": "array", "items": record("shop.Line", sku="string", gift=["null", "boolean"])}),
    record("Maps", m={"type": "map", "values": {"type": "map", "values": ["null", "double"]}}),
    record("Link", value="int", next=["null", "Link"]),
    record("Tree", label="string", children={"type": "array", "items": "Tree"}),
]

PROTO_SCHEMAS = [
    """syntax = "proto3"; message Scalars {
         bool b = 1; int32 i = 2; int64 l = 3; uint32 u = 4; sint64 z = 5; fixed32 x = 6; sfixed64 w = 7;
         float f = 8; double d = 9; string some_text = 10; bytes y = 11; }""",
    """syntax = "proto3"; package shop; message Order {
         enum Suit { A = 0; B = 1; } message Line { string sku = 1; repeated int32 counts = 2; }
         Suit suit = 1; repeated Line lines = 2; map<string, Line> by_name = 3; repeated double prices = 4;
         oneof payment { string card = 5; int64 points = 6; } optional bool gift = 7; }""",
    """syntax = "proto3"; message Tree { string label = 1; repeated Tree children = 2; Tree favourite = 3; }""",
    """syntax = "proto2"; message Old {
         message Part { required int32 id = 1; optional bytes blob = 2; }
         required string name = 1; repeated Part parts = 2; repeated fixed64 marks = 3 [packed = true];
         repeated group Extra = 4 { required bool flag = 5; } }""",
]


@dataclass
class Case:
    kind: str
    definition: str
    encoding: str
    data: bytes
    valid: bool


def mutated_bytes(data: bytes) -> bytes:
    at = rng.randint(0, len(data))
    byte = bytes([rng.choice([0, 1, 2, 0x7F, 0x80, 0xFF, rng.randrange(256)])])
    return rng.choice([data[:at], data[:at] + byte + data[at:], data[:at] + byte + data[at + 1 :], data[at:]])


def mutated_value(value: Any) -> Any:
    """Replaces or removes one part, at any depth."""
    if not (value and isinstance(value, (dict, list))) or rng.random() < 0.1:
        return rng.choice(JUNK)
    copy: Any = value.copy()
    key = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
    if rng.random() < 0.15:
        del copy[key]
    else:
        copy[key] = mutated_value(copy[key])
    return copy


def mutated_json(data: bytes) -> bytes:
    if rng.random() < 0.1:
        return data[: rng.randrange(1, len(data))]
    value = mutated_value(json.loads(data))
    return json.dumps(value).encode() if isinstance(value, dict) else data


def variants(kind: str, definition: str, encoding: str, data: bytes, judge: Callable[[bytes], bool]) -> Iterator[Case]:
    assert judge(data), (definition, data)
    mutate = mutated_json if encoding == "JSON" else mutated_bytes
    for each in [data, *(mutate(data) for _ in range(MUTATIONS_PER_MESSAGE))]:
        yield Case(kind, definition, encoding, each, judge(each))


def signed(bound: int) -> int:
    return rng.choice([0, -bound, bound - 1, rng.randrange(-99, 99), rng.randrange(-bound, bound)])


def avro_value(of: Any, named: dict[str, Any], depth: int) -> Any:
    def inner(inner_type: Any) -> Any:
        return avro_value(inner_type, named, depth + 1)

    if isinstance(of, list):
        return inner(rng.choice(of if depth < MAX_DEPTH else of[:1]))
    of = named.get(of, {"type": of}) if isinstance(of, str) else of
    size = range(rng.randrange(3) if depth < MAX_DEPTH else 0)
    makers: dict[str, Callable[[], Any]] = {
        "null": lambda: None,
        "boolean": lambda: rng.random() < 0.5,
        "int": lambda: signed(BOUNDS["int"]),
        "long": lambda: signed(BOUNDS["long"]),
        "float": lambda: rng.randrange(-99, 99) / 4,
        "double": rng.random,
        "bytes": lambda: rng.randbytes(len(size)),
        "string": lambda: rng.choice(TEXTS),
        "fixed": lambda: rng.randbytes(of["size"]),
        "enum": lambda: rng.choice(of["symbols"]),
        "array": lambda: [inner(of["items"]) for _ in size],
        "map": lambda: {f"k{key}": inner(of["values"]) for key in size},
        "record": lambda: {field["name"]: inner(field["type"]) for field in of["fields"]},
    }
    return makers[of["type"]]()


class StrictDecoder(BinaryDecoder):
    """Refuses the values that the specification rules out and fastavro lets by."""

    def read_boolean(self) -> bool:
        return bool(within(self.read_fixed(1)[0], 0, 2))

    def read_long(self) -> int:
        start = self.fo.tell()
        value = super().read_long()
        within(self.fo.tell() - start, 1, 11)
        return int(value)

    def read_index(self) -> int:
        """Python would count a negative index from the end."""
        return within(self.read_long(), 0, BOUNDS["long"])

    read_int = read_long
    read_enum = read_index


def within(value: int, start: int, stop: int) -> int:
    if not start <= value < stop:
        raise ValueError(value)
    return value


def fastavro_reads(schema: Any, named: dict[str, Any], data: bytes) -> bool:
    stream = io.BytesIO(data)
    try:
        value = read_data(StrictDecoder(stream), schema, {"writer": named, "reader": {}})
    except (ArithmeticError, EOFError, IndexError, TypeError, ValueError, struct.error):
        return False
    # The reader leaves the range of an int to `validate`, and trailing bytes to its caller.
    return stream.tell() == len(data) and fastavro.validate(value, schema, raise_errors=False)


def avro_json(schema: Any, value: Any) -> bytes:
    text = io.StringIO()
    fastavro.json_writer(text, schema, [value], validator=True)
    return text.getvalue().encode()


def fastavro_reads_json(schema: Any, data: bytes) -> bool:
    """The reader takes anything empty for an empty array or map, so a message must also be what it writes back."""
    try:
        (value,) = fastavro.json_reader(io.StringIO(data.decode()), schema)
        return bool(json.loads(avro_json(schema, value)) == json.loads(data))
    except Exception:  # noqa: BLE001 - it has no error of its own, and fails wherever the input stops fitting
        return False


def avro_cases(source: Any) -> Iterator[Case]:
    named: dict[str, Any] = {}
    schema, definition = fastavro.parse_schema(source, named_schemas=named), json.dumps(source)
    for _ in range(MESSAGES_PER_SCHEMA):
        value, binary = avro_value(schema, named, 0), io.BytesIO()
        fastavro.schemaless_writer(binary, schema, value)
        yield from variants("AVRO", definition, "BINARY", binary.getvalue(), partial(fastavro_reads, schema, named))
        yield from variants("AVRO", definition, "JSON", avro_json(schema, value), partial(fastavro_reads_json, schema))


def proto_class(definition: str, folder: Path) -> type[Message]:
    (folder / "schema.proto").write_text(definition)
    assert protoc.main(["protoc", f"-I{folder}", f"-o{folder}/set", "schema.proto"]) == 0
    (file,) = descriptor_pb2.FileDescriptorSet.FromString((folder / "set").read_bytes()).file
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    (root,) = pool.FindFileByName(file.name).message_types_by_name.values()
    return message_factory.GetMessageClass(root)


def proto_scalar(field: Any) -> Any:
    makers: dict[int, Callable[[], Any]] = {
        FieldDescriptor.CPPTYPE_BOOL: lambda: rng.random() < 0.5,
        FieldDescriptor.CPPTYPE_INT32: lambda: signed(BOUNDS["int"]),
        FieldDescriptor.CPPTYPE_INT64: lambda: signed(BOUNDS["long"]),
        FieldDescriptor.CPPTYPE_UINT32: lambda: rng.getrandbits(32),
        FieldDescriptor.CPPTYPE_UINT64: lambda: rng.getrandbits(64),
        FieldDescriptor.CPPTYPE_FLOAT: lambda: rng.choice([0.25, float("inf"), float("nan")]),
        FieldDescriptor.CPPTYPE_DOUBLE: rng.random,
        FieldDescriptor.CPPTYPE_ENUM: lambda: rng.randrange(2),
        FieldDescriptor.CPPTYPE_STRING: lambda: rng.choice(TEXTS),
    }
    return rng.randbytes(4) if field.type == FieldDescriptor.TYPE_BYTES else makers[field.cpp_type]()


def fill(message: Any, depth: int) -> None:
    for field in message.DESCRIPTOR.fields:
        if not field.is_required and (depth == MAX_DEPTH or rng.random() < 0.3):
            continue
        member = getattr(message, field.name)
        if field.message_type is None and field.is_repeated:
            member.extend(proto_scalar(field) for _ in range(2))
        elif field.message_type is None:
            setattr(message, field.name, proto_scalar(field))
        elif field.message_type.GetOptions().map_entry:
            fill(member[rng.choice(TEXTS)], depth + 1)
        else:
            fill(member.add() if field.is_repeated else member, depth + 1)


def is_coerced(value: Any, descriptor: Any) -> bool:
    """Python, unlike the JSON mapping, takes anything empty for a message, and any number or boolean for an enum."""
    if not isinstance(value, dict):
        return True
    for key, member in value.items():
        field = descriptor.fields_by_name.get(key) or descriptor.fields_by_camelcase_name[key]
        of, items = field.message_type, member if field.is_repeated else [member]
        if member is None:
            continue
        if of and of.GetOptions().map_entry:
            of, items = of.fields_by_name["value"].message_type, member.values()
        if any(is_coerced(item, of) if of else field.enum_type and isinstance(item, (bool, float)) for item in items):
            return True
    return False


def protobuf_reads(kind: type[Message], encoding: str, data: bytes) -> bool:
    try:
        message = json_format.Parse(data, kind()) if encoding == "JSON" else kind.FromString(data)
    except (DecodeError, FutureWarning, json_format.ParseError):
        return False
    return message.IsInitialized() and not (encoding == "JSON" and is_coerced(json.loads(data), kind.DESCRIPTOR))


def proto_cases(definition: str, folder: Path) -> Iterator[Case]:
    kind = proto_class(definition, folder)
    for _ in range(MESSAGES_PER_SCHEMA):
        message = kind()
        fill(message, 0)
        text = json_format.MessageToJson(message, preserving_proto_field_name=rng.random() < 0.5, indent=None)
        for encoding, data in [("BINARY", message.SerializeToString(deterministic=True)), ("JSON", text.encode())]:
            yield from variants("PROTOCOL_BUFFER", definition, encoding, data, partial(protobuf_reads, kind, encoding))


def our_refusal(connection: http.client.HTTPConnection, case: Case) -> str | None:
    schema = {"type": case.kind, "definition": case.definition}
    body = {"schema": schema, "encoding": case.encoding, "message": base64.b64encode(case.data).decode()}
    headers = {"Content-Type": "application/json"}
    connection.request("POST", "/v1/projects/p/schemas:validateMessage", json.dumps(body).encode(), headers)
    error = json.load(connection.getresponse()).get("error")
    if error is None:
        return None
    assert error["message"].startswith("Invalid data in message: "), error
    return str(error["message"])


def main(binary: str) -> int:
    tally: Counter[tuple[str, str, bool]] = Counter()
    differences = 0
    with tempfile.TemporaryDirectory() as folder:
        cases = [case for source in AVRO_SCHEMAS for case in avro_cases(source)]
        cases += [case for definition in PROTO_SCHEMAS for case in proto_cases(definition, Path(folder))]
        with running([binary, "serve", "--ephemeral", "--host-port=127.0.0.1:0"]) as port:
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
            for case in cases:
                refusal = our_refusal(connection, case)
                tally[case.kind, case.encoding, case.valid] += 1
                if case.valid != (refusal is None):
                    differences += 1
                    print(f"{case.encoding} {case.definition[:60]!r} {case.data!r}: {refusal or 'only we accept it'}")
    for (kind, encoding, valid), count in sorted(tally.items()):
        print(f"{kind} {encoding}: {count} {'valid' if valid else 'invalid'}")
    print(f"{differences} differences")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
