"""The pytest fixtures. pytest finds them by the package's entry point."""

from __future__ import annotations

from collections.abc import Iterator

import pytest

from .server import Server


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("pubsub_project", "The project of the pubsub fixture", default="test-project")


@pytest.fixture(scope="session")
def pubsub_server(pytestconfig: pytest.Config) -> Iterator[Server]:
    """One server for the whole run. Clients that are made from now on call it."""
    with Server(pytestconfig.getini("pubsub_project")) as server, pytest.MonkeyPatch.context() as patch:
        for name, value in server.variables.items():
            patch.setenv(name, value)
        yield server


@pytest.fixture
def pubsub(pubsub_server: Server) -> Server:
    """The server, with no resources and its clock at the system's time."""
    pubsub_server.reset()
    return pubsub_server
