"""Tries the limits on input that the docs state: at the limit, just past it, and absurdly far past it.

usage: python tests/limits/limits.py PATH_TO_BINARY [PART_OF_A_NAME]

Every attempt runs under the caps of capped.py. Past a limit, it must be refused with a short error that names the cause.
"""

from __future__ import annotations

import base64
import gzip
import itertools
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import grpc

from capped import Capped, Outcome

MIB = 1 << 20
MILLION = 1_000_000
HUGE = 10**30
MAX_ERROR_CHARS = 20_000

serial = itertools.count().__next__


class Case(NamedTuple):
    name: str
    attempt: Callable[[], Outcome]
    error: str | None
    """A part of the refusal, or None if the attempt must succeed."""


def limit(name: str, most: int, far: int, error: str, attempt: Callable[[int], Outcome], step: int = 1) -> list[Case]:
    """A `step` of -1 makes it a lower limit. An `error` of "a|b" allows either."""
    sizes = [(most, None), (most + step, error), (far, error)]
    return [Case(f"{name}: {size:,}", partial(attempt, size), expected) for size, expected in sizes]


def numbered(count: int, value: str = "") -> dict[str, str]:
    return {f"k{n}": value for n in range(count)}


def varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def delimited(field: int, contents: bytes) -> bytes:
    return varint(field << 3 | 2) + varint(len(contents)) + contents


def messages(it: Capped) -> Iterator[Case]:
    def publish(message: dict[str, object], count: int = 1) -> Outcome:
        return it.rest("POST topics/orders:publish", {"messages": [{"data": "eA==", **message}] * count})

    def from_file(flag: str, size: int) -> Outcome:
        return it.run(f"head -c {size} /dev/zero | pubsub topics publish orders {flag} -")

    def padded_json(spaces: int) -> Outcome:
        line = f"""printf '{{"data": "x"}}'; head -c {spaces} /dev/zero | tr '\\0' ' '"""
        return it.run(f"{{ {line}; }} | pubsub topics publish orders --jsonl -")

    def acknowledge(count: int) -> Outcome:
        return it.rest("POST subscriptions/billing:acknowledge", {"ackIds": ["x" * 20] * count})

    yield from limit("messages", 1000, 200_000, "message_count", lambda n: publish({}, n))
    yield from limit("attributes", 100, 200_000, "too many attributes", lambda n: publish({"attributes": numbered(n)}))
    yield from limit("attribute key", 256, 9 * MIB, "too large", lambda n: publish({"attributes": {"k" * n: ""}}))
    yield from limit("attribute value", 1024, 9 * MIB, "too large", lambda n: publish({"attributes": {"k": "v" * n}}))
    yield from limit("ordering key", 1024, 9 * MIB, "too long", lambda n: publish({"orderingKey": "k" * n}))
    for flag in ("--message-file", "--lines"):
        too_large = "too large|larger than|longer than"
        yield from limit(flag, 9_999_900, 10**15, too_large, partial(from_file, flag), step=101)
    yield from limit("--jsonl", 21 * MILLION - 100, 10**15, "longer than", padded_json, step=101)
    for count in (24_000, 240_000):
        yield Case(f"ack IDs: {count:,}", partial(acknowledge, count), "524288")


def settings(it: Capped) -> Iterator[Case]:
    def subscribe(**fields: object) -> Outcome:
        return it.rest(f"PUT subscriptions/new{serial()}", {"topic": "projects/demo/topics/empty", **fields})

    def with_flags(flags: str, number: int) -> Outcome:
        return it.run(f"pubsub subscriptions create new{serial()} --topic=empty {flags.format(number)}")

    def set_members(count: int) -> Outcome:
        binding = {"role": "roles/pubsub.viewer", "members": [f"user:u{n}@example.com" for n in range(count)]}
        return it.rest("POST topics/empty:setIamPolicy", {"policy": {"bindings": [binding]}})

    def test_permissions(count: int) -> Outcome:
        return it.rest("POST topics/empty:testIamPermissions", {"permissions": ["pubsub.topics.get"] * count})

    def prefix(length: int) -> Outcome:
        return subscribe(cloudStorageConfig={"bucket": "bucket", "filenamePrefix": "p" * length})

    yield from limit("ID", 255, 100_000, "Invalid", lambda n: it.run(f"pubsub topics create {'t' * n}"))
    yield from limit("filter", 256, 9 * MIB, "256", lambda n: subscribe(filter="attributes:k".ljust(n)))
    yield Case("filter: nested", lambda: subscribe(filter="(" * MILLION), "256")
    yield from limit("labels", 64, 200_000, "64", lambda n: subscribe(labels=numbered(n)))
    yield from limit("label key", 63, 9 * MIB, "63", lambda n: subscribe(labels={"k" * n: ""}))
    yield from limit("label value", 63, 9 * MIB, "63", lambda n: subscribe(labels={"k": "v" * n}))
    yield from limit("members", 1500, 200_000, "1500|1,500", set_members)
    yield from limit("permissions", 100, 200_000, "At most 100", test_permissions)
    yield from limit("file name prefix", 992, 9 * MIB, "992", prefix)
    yield from limit("page", 1000, 2**31 - 1, "page_size", lambda n: it.rest(f"GET topics?pageSize={n}"))
    for flags, least, most in [
        ("--ack-deadline={}", 10, 600),
        ("--expiration-period=never --message-retention-duration={}s", 600, 31 * 86400),
        ("--max-retry-delay={}s --min-retry-delay=0s", 0, 600),
        ("--dead-letter-topic=orders --max-delivery-attempts={}", 5, 100),
        ("--message-retention-duration=10m --expiration-period={}s", 86400, None),
    ]:
        error = "between|bounds|must be|minimum|too |negative|10,000 years|nvalid"
        yield from limit(flags, least, -HUGE, error, partial(with_flags, flags), step=-1)
        if most:
            yield from limit(flags, most, HUGE, error, partial(with_flags, flags))


def counts(it: Capped) -> Iterator[Case]:
    """`apply` fills a project to its limit in one transaction, and then there is no room for one more."""

    def fill(kind: str, entry: dict[str, str]) -> Outcome:
        entries = [{"name": f"item{n}", **entry} for n in range(10_000)]
        return it.run(f"pubsub apply input --project=full-{kind}", json.dumps({"topics": ["one"]} | {kind: entries}))

    for kind, entry, flags in [
        ("topics", {}, ""),
        ("subscriptions", {"topic": "one"}, "--topic=one"),
        ("schemas", {"type": "avro", "definition": '"int"'}, "--type=avro --definition='\"int\"'"),
    ]:
        yield Case(f"{kind}: 10,000", partial(fill, kind, entry), None)
        one_more = f"pubsub {kind} create extra --project=full-{kind} {flags}"
        yield Case(f"{kind}: 10,001", partial(it.run, one_more), "limit|quota|10000")

    def snapshot() -> Outcome:
        return it.rest(f"PUT snapshots/mark{serial()}", {"subscription": "projects/demo/subscriptions/billing"})

    def revise() -> Outcome:
        return it.rest("POST schemas/revised:commit", {"schema": {"type": "AVRO", "definition": '"int"'}})

    it.run("pubsub schemas create revised --type=avro --definition='\"int\"'")
    for name, add, room in [("snapshots", snapshot, 5000), ("revisions", revise, 19)]:
        yield Case(f"{name}: all", lambda add=add, room=room: [add() for _ in range(room)][-1], None)
        yield Case(f"{name}: one more", add, "limit|quota|revisions")


def schemas(it: Capped) -> Iterator[Case]:
    def define(kind: str, definition: str) -> Outcome:
        return it.run(f"pubsub schemas validate-schema --type={kind} --definition-file=input", definition)

    def check(kind: str, definition: str, encoding: str, message: bytes) -> Outcome:
        schema, data = {"type": kind, "definition": definition}, base64.b64encode(message).decode()
        return it.rest("POST schemas:validateMessage", {"schema": schema, "encoding": encoding, "message": data})

    def nested_protobuf(depth: int) -> bytes:
        size, headers = 0, []
        for _ in range(depth):
            headers.append(b"\n" + varint(size))
            size += len(headers[-1])
        return b"".join(reversed(headers))

    def nested_avro(depth: int) -> bytes:
        return b'{"a":{"A":' * (depth // 2) + b'{"a":null}' + b"}}" * (depth // 2)

    def export(name_length: int, count: int) -> Outcome:
        # A store of its own keeps the server from exporting the message first.
        def run(line: str, file: str | bytes = b"") -> Outcome:
            return it.run(f"pubsub {line} --db=export{name_length}-{count}.db", file)

        item = f"message B {{ bool {'a' * name_length} = 1; }}"
        definition = f'syntax = "proto3"; message A {{ {item} repeated B b = 1; }}'
        run("schemas create items --type=protocol-buffer --definition-file=input", definition)
        run("topics create items --schema=items --message-encoding=binary")
        run("subscriptions create table --topic=items --bigquery-table=demo:shop.items --use-topic-schema")
        run("topics publish items --message-file=input", b"\n\0" * count)
        return run("deliver table")

    avro, protobuf = partial(define, "avro"), partial(define, "protocol-buffer")
    chain = '{"type": "record", "name": "A", "fields": [{"name": "a", "type": ["null", "A"]}]}'
    in_chain, in_nulls = partial(check, "AVRO", chain), partial(check, "AVRO", '{"type": "array", "items": "null"}')
    in_tree = partial(check, "PROTOCOL_BUFFER", 'syntax = "proto3"; message A { A a = 1; }')
    deep = "deep|recursion|nest"
    yield from limit("definition", 307_200, 9 * MIB, "307200", lambda n: avro('"int"'.ljust(n)))
    yield from limit("type name", 1024, 300_000, "1024", lambda n: protobuf(f"message {'A' * n} {{}}"))
    for length, count, error in [(1000, 1000, None), (300_000, 1000, "too large"), (300_000, 100_000, "too large")]:
        yield Case(f"exported field name: {length:,} bytes, {count:,} times", partial(export, length, count), error)
    yield from limit(
        "Avro nesting", 127, 10_000, deep, lambda n: avro('{"type":"array","items":' * n + '"int"' + "}" * n)
    )
    yield from limit("proto nesting", 31, 20_000, deep, lambda n: protobuf("message A {" * n + "}" * n))
    yield from limit("binary proto nesting", 100, MILLION, deep, lambda n: in_tree("BINARY", nested_protobuf(n)))
    yield from limit(
        "JSON proto nesting", 127, MILLION, deep, lambda n: in_tree("JSON", b'{"a":' * n + b"null" + b"}" * n)
    )
    yield from limit(
        "binary Avro nesting", 200, MILLION, deep, lambda n: in_chain("BINARY", b"\2" * (n // 2 - 1) + b"\0"), 2
    )
    yield from limit("JSON Avro nesting", 127, MILLION, deep, lambda n: in_chain("JSON", nested_avro(n)), step=2)
    yield from limit("Avro values", 100_000, 2**61, "values", lambda n: in_nulls("BINARY", varint(2 * n) + b"\0"), 100)


def transforms(it: Capped) -> Iterator[Case]:
    def function(body: str = "return m", length: int = 0, name: str = "f") -> dict[str, object]:
        return {"javascriptUdf": {"functionName": name, "code": f"function {name}(m) {{ {body} }}".ljust(length)}}

    def create(listed: list[dict[str, object]]) -> Outcome:
        return it.rest(f"PUT topics/new{serial()}", {"messageTransforms": listed})

    def several(count: int, disabled: bool) -> Outcome:
        return create([function(name=f"f{n}") | {"disabled": disabled} for n in range(count)])

    def run(body: str) -> Outcome:
        script = f"(pubsub topics create {(topic := f'new{serial()}')} --message-transforms-file=input) || exit 99"
        return it.run(f"{script}; pubsub topics publish {topic} --message=x", json.dumps([function(body)]))

    def infer(depth: int) -> Outcome:
        mode = {"parameters": {"a": json.loads("[" * (depth - 1) + "]" * (depth - 1))}}
        return create([{"aiInference": {"endpoint": "e", "unstructuredInference": mode}}])

    yield from limit("AI parameters", 20, 500, "20 deep|32 deep", infer)
    yield from limit("enabled transforms", 5, 50_000, "transforms", partial(several, disabled=False))
    yield from limit("listed transforms", 25, 50_000, "transforms", partial(several, disabled=True))
    yield from limit("code", 20_480, 9 * MIB, "20480", lambda n: create([function(length=n)]))
    yield Case("code: nested", lambda: create([function("return " + "(" * 20_000)]), "stack|Syntax|compile")
    # Which limit a function meets first depends on the machine's speed.
    for body, error in [
        ("for (;;) {}", "500 ms|time"),
        ("/(a*)*b/.test('a'.repeat(99))", "500 ms|time"),
        ("return f(m)", "stack|time"),
        ("for (const all = []; ; ) all.push(new ArrayBuffer(1e7))", "memory|time"),
        ("return {data: 'x'.repeat(1e7 + 1)}", "large|time"),
        ("return {data: 'x'.repeat(1e9)}", "memory|length|time"),
    ]:
        yield Case(f"function: {body}", partial(run, body), error)


def output(it: Capped) -> Iterator[Case]:
    def listing(flag: str, value: str) -> Outcome:
        return it.flags("snapshots list --project=none", {flag: value})

    def seek(time: str) -> Outcome:
        return it.run(f"pubsub subscriptions seek billing --dry-run --time={time}")

    def table(width: int, lines: int) -> Outcome:
        name = f"tall{serial()}"
        it.run(f"(pubsub topics create {name}); pubsub subscriptions create {name} --topic={name}")
        it.run(f"pubsub topics publish {name} --message-file=input", "x" * width + "\n" * lines)
        return it.run(f"pubsub subscriptions peek {name}")

    def peek(data: str, shape: str) -> Outcome:
        name = f"shown{serial()}"
        it.run(f"(pubsub topics create {name}); pubsub subscriptions create {name} --topic={name}")
        it.run(f"pubsub topics publish {name} --message-file=input", data)
        return it.flags(f"subscriptions peek {name}", {"--format": shape})

    def transformed(data: str, chain: str) -> Outcome:
        return peek(data, f"value(message.data.decode(base64).decode(utf-8){chain}.len())")

    def keyed(shape: str, length: int) -> Outcome:
        data = json.dumps({"k" * length: [{"a": [1]}] * 1000})
        return peek(data, f"multi(message.data.decode(base64).decode(utf-8):format='{shape}[json-decode]')")

    for shape in ("config", "config[export]", "flattened"):
        yield Case(f"{shape}: long keys", partial(keyed, shape, 1000), None)
        yield Case(f"{shape}: huge keys", partial(keyed, shape, 9 * MILLION), "too large")
    yield from limit("doublings", 23, 28, "too large", lambda n: transformed("text", ".format('{0}{0}')" * n))
    long = "y" * 50_000
    for name, chain in {
        "format": f".format('{'{0}' * 20_000}')",
        "sub, many matches": f".sub(x,{long})",
        "sub, one match": ".sub('(.+)','" + "\\1" * 20_000 + "')",
        "join": f".join({long})",
        "list": f".split(x).list(separator={long})",
        "map": f".split(x).map().yesno(no={long})",
        "extract": f".extract({'.,' * 20_000}.)",
        "group": f".extract(.).group({'.,' * 20_000}.)",
        "synthesize": f".synthesize(({','.join(numbered(5000)).replace(',', '=.,')}=.))",
    }.items():
        yield Case(f"growth in one step: {name}", partial(transformed, "x" * 200_000, chain), "too large")
    yield Case("a table of 10 million characters", partial(table, 10_000, 1000), None)
    yield Case("a wide and tall table", partial(table, 50_000, 2600), "too large")
    yield Case("a table of millions of lines", partial(table, 1, 3 * MILLION), "too large")
    shape, where, deep = partial(listing, "--format"), partial(listing, "--filter"), "32"
    yield from limit("format", 128 << 10, 9 * MIB, "long", lambda n: shape(f"value({'k' * (n - 7)})"))
    yield from limit("--filter", 128 << 10, 9 * MIB, "long", lambda n: where("a=" + "k" * (n - 2)))
    yield from limit("--filter nesting", 32, 60_000, deep, lambda n: where("(" * n + "a=b" + ")" * n))
    yield from limit("parts of a key", 32, 60_000, deep, lambda n: listing("--sort-by", ".".join("k" * n)))
    yield from limit("keys", 250, 10_000, "256", lambda n: shape(f"value({','.join(numbered(n))})"), step=7)
    yield from limit("transforms in a chain", 32, 20_000, deep, lambda n: shape(f"value(k{'.len()' * n})"))
    yield from limit("width", 10_000, HUGE, "10000", lambda n: shape(f"table(name:width={n})"))
    yield from limit(
        "rows", 100_000, HUGE, "100000|invalid|Invalid", lambda n: it.run(f"pubsub topics timeline empty --rows={n}")
    )
    yield from limit("year", 9999, HUGE, "time", lambda n: seek(f"{n}-01-01T00:00:00Z"))
    yield Case("a time long ago", partial(seek, f"-P{HUGE}D"), "time")
    yield Case("a duration of ages", partial(it.run, "pubsub clock advance 10001y"), "uration|DURATION")


def files(it: Capped) -> Iterator[Case]:
    def flags_files(count: int) -> Outcome:
        return it.run("pubsub snapshots list --project=none" + " --flags-file=input" * count, "--limit: 1")

    def set_up(size: int) -> Outcome:
        return it.run(f"{{ printf 'topics: [orders] #'; yes | tr -d '\\n'; }} | head -c {size} | pubsub apply -")

    yield from limit("flags files", 64, 5000, "64 flags files", flags_files)
    yield Case("a flags file that names itself", partial(it.flags, "topics list", {"--flags-file": "input"}), "itself")
    yield from limit("set-up file", 16 * MIB, 10**15, "16 MiB", set_up)
    aliases = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    documents = {
        "nested": "[" * MILLION,
        "nested maps": '{"a":' * MILLION,
        "aliases": aliases,
        "many": "- x\n" * 4 * MILLION,
    }
    for line in [
        "apply {}",
        "topics list --flags-file={}",
        "topics set-iam-policy empty {}",
        "topics create never --message-transforms-file={}",
        "topics publish orders --jsonl {}",
        "schemas create never --type=avro --definition-file={}",
    ]:
        yield Case(f"{line}: endless", partial(it.run, f"pubsub {line.format('/dev/zero')}"), "larger than|longer than")
        for name, text in documents.items():
            yield Case(f"{line}: {name}", partial(it.run, f"pubsub {line.format('input')}", text), "input|definition")
    for source in ("cat /dev/zero", "yes maybe"):
        yield Case(f"an answer: {source}", partial(it.run, f"{source} | pubsub schemas delete never"), "answer")


def requests(it: Capped) -> Iterator[Case]:
    def over_rest(size: int, compressed: bool = False) -> Outcome:
        body = b'{"messages": [{"data": "eA=="}]}'.ljust(min(size, 17 * MIB))
        if not compressed:
            return it.rest("POST topics/orders:publish", body)
        return it.rest("POST topics/orders:publish", gzip.compress(body) * max(1, size // len(body)), "gzip")

    def over_grpc(size: int, compression: grpc.Compression | None = None) -> Outcome:
        # Of a field that is given twice, the last counts.
        name = delimited(1, b"projects/demo/topics/orders")
        return it.grpc("Publisher/GetTopic", delimited(1, bytes(size - len(name) - 5)) + name, compression)

    publish = partial(it.rest, "POST topics/orders:publish")
    yield from limit("REST body", 16 * MIB - 1, 17 * MIB, "exceeds", over_rest)
    yield from limit("REST body, gzip", 16 * MIB, 10_000 * MIB, "exceeds", partial(over_rest, compressed=True))
    yield from limit("gRPC request", 10 * MIB, 200 * MIB, "exceeds", over_grpc)
    yield from limit(
        "gRPC request, gzip", 10 * MIB, 200 * MIB, "exceeds", lambda n: over_grpc(n, grpc.Compression.Gzip)
    )
    for count in (250_002, 4 * MILLION):
        yield Case(f"REST values: {count:,}", partial(publish, {"messages": [{}] * count}), "250000 values")
        yield Case(f"gRPC values: {count:,}", partial(it.grpc, "Publisher/Publish", b"\x12\0" * count), "250000 values")
    yield Case("REST nesting", partial(publish, b'{"messages":' + b"[" * 9 * MIB), "32 deep")
    groups = delimited(1, b"projects/demo/topics/orders") + b"\x7b" * 200_000
    yield Case("gRPC nesting", partial(it.grpc, "Publisher/Publish", groups), "no groups")
    yield Case("gRPC nesting, settings", partial(it.grpc, "Publisher/CreateTopic", b"\x7b" * 200_000), "recursion")
    yield Case("the server still answers", partial(it.rest, "GET topics/orders"), None)


def fault_of(case: Case) -> str | None:
    kind, text = case.attempt()
    if kind != ("taken" if case.error is None else "refused"):
        return f"{kind}: {text[:400]}"
    if case.error is None:
        return None
    if len(text) > MAX_ERROR_CHARS:
        return f"an error of {len(text):,} characters: {text[:200]}"
    return None if any(part in text for part in case.error.split("|")) else f"no {case.error!r} in: {text[:400]}"


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    tried, failed = 0, 0
    with tempfile.TemporaryDirectory() as folder, (it := Capped(Path(sys.argv[1]).resolve(), Path(folder))).serving():
        it.run("(pubsub topics create orders empty); pubsub subscriptions create billing --topic=orders")
        for group in (messages, settings, schemas, transforms, output, files, requests, counts):
            for case in group(it):
                if "".join(sys.argv[2:]) in f"{group.__name__}: {case.name}":
                    tried += 1
                    if fault := fault_of(case):
                        failed += 1
                        print(f"FAILED  {group.__name__}: {case.name}: {fault.strip()}", flush=True)
    print(f"{tried - failed} of {tried} passed")
    sys.exit(1 if failed or not tried else 0)


if __name__ == "__main__":
    main()
