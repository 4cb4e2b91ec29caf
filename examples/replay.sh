#!/bin/sh
# Acks a message and brings it back. Run it on a throw-away store: pubsub exec -- examples/replay.sh
set -ex

pubsub topics create orders --message-retention-duration=7d
pubsub subscriptions create billing --topic=orders
pubsub topics publish orders --message=hello
pubsub snapshots create before-deploy --subscription=billing
pubsub subscriptions pull billing --auto-ack
pubsub subscriptions seek billing --snapshot=before-deploy
pubsub subscriptions pull billing --auto-ack
