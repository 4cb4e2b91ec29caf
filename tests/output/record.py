"""Fills in what gcloud prints for each case of recorded.jsonl, by calling its display code as a library.

usage: TZ=UTC python3 record.py GOOGLE_CLOUD_SDK_FOLDER

To add a case, add a line with `on` (a name in resources.json) and any of `format`, `filter`, `sort_by`, `flatten`,
`limit` and `page_size`. `out` becomes gcloud's output, or null if it fails. Nothing is sent anywhere.
"""

import copy
import importlib
import io
import json
import os
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any

HERE = Path(__file__).parent
FLAGS = ("format", "filter", "sort_by", "flatten", "limit", "page_size")


def output_of(case: dict[str, Any], subject: dict[str, Any]) -> str | None:
    display = importlib.import_module("googlecloudsdk.calliope.display")
    info = importlib.import_module("googlecloudsdk.calliope.display_info").DisplayInfo()
    info.AddFormat(subject["default_format"])
    args = SimpleNamespace(IsSpecified=lambda _: True, **{flag: case.get(flag) for flag in FLAGS})
    importlib.import_module("googlecloudsdk.core.console.console_attr").ResetConsoleAttr("utf-8")
    out = io.StringIO()
    display.log.Reset(stdout=out, stderr=io.StringIO())
    try:
        display.Displayer(object(), args, copy.deepcopy(subject["value"]), info).Display()
    except Exception:  # noqa: BLE001 - a refusal of any kind is the result
        return None
    return out.getvalue()


def main() -> None:
    library = Path(sys.argv[1], "lib")
    sys.path[:0] = [str(library), str(library / "third_party")]
    subjects = json.loads((HERE / "resources.json").read_text())
    recorded = HERE / "recorded.jsonl"
    cases = [json.loads(line) for line in recorded.read_bytes().splitlines()]
    with tempfile.TemporaryDirectory() as config:
        os.environ.update(CLOUDSDK_CONFIG=config, TERM="dumb", COLUMNS="80", LINES="24")
        lines = [
            json.dumps(case | {"out": output_of(case, subjects[case["on"]])}, ensure_ascii=False) for case in cases
        ]
    recorded.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
