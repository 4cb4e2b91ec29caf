"""Cloud Pub/Sub in one SQLite file: the `pubsub` command, and a server for tests."""

from .server import PubSubError, Server, find_binary

__all__ = ["PubSubError", "Server", "find_binary"]
