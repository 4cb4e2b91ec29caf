"""The pytest fixtures. pytest finds them by the package's entry point."""

from __future__ import annotations

from collections.abc import Iterator

import pytest

from .server import Server


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("pubsub_project", "The project of the pubsub fixture", default="test-project")
    parser.addoption(
        "--pubsub-chaos", metavar="SEED", type=_seed, help="Run each test of the pubsub fixture under chaos. Or: random"
    )


def _seed(text: str) -> int | str:
    return text if text == "random" else int(text)


@pytest.fixture(scope="session")
def pubsub_server(pytestconfig: pytest.Config) -> Iterator[Server]:
    """One server for the whole run. Clients that are made from now on call it."""
    with Server(pytestconfig.getini("pubsub_project")) as server, pytest.MonkeyPatch.context() as patch:
        for name, value in server.variables.items():
            patch.setenv(name, value)
        yield server


@pytest.fixture
def pubsub(pubsub_server: Server, pytestconfig: pytest.Config) -> Server:
    """The server, with no resources and its clock at the system's time. Chaos is as `--pubsub-chaos` says."""
    pubsub_server.reset()
    if (seed := pytestconfig.getoption("pubsub_chaos")) is not None:
        pubsub_server.chaos(None if seed == "random" else seed)
    return pubsub_server
