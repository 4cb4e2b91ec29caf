#!/usr/bin/env bash
# Empty one backlog in the two ways that runbooks do; leave its sibling alone.
# shellcheck source=common.bash
. "$(dirname "$0")/common.bash"

gcloud pubsub topics create jobs
gcloud pubsub subscriptions create jobs-worker jobs-audit --topic=jobs
publish jobs stale-1
publish jobs stale-2

sleep 1 # `date` drops the fraction, so "now" could be earlier than the last publish
gcloud pubsub subscriptions seek jobs-worker --time="$(date -u +%Y-%m-%dT%H:%M:%SZ)"
same "after a seek to now" "" "$(drain jobs-worker)"

publish jobs stale-3
gcloud pubsub subscriptions seek "projects/$PROJECT/subscriptions/jobs-worker" --time=2099-01-01T00:00:00Z
same "after a seek to the future" "" "$(drain jobs-worker)"

# Public scripts rely on this (purge with a far date, carry on); the docs do not spell it out.
publish jobs fresh
same "published after the purge" fresh "$(drain jobs-worker)"

# Nothing here retains acked messages, so the purge cannot be undone.
gcloud pubsub subscriptions seek jobs-worker --time=-PT1H
same "after seeking back" "" "$(drain jobs-worker)"
same "sibling" "fresh stale-1 stale-2 stale-3" "$(drain jobs-audit | sorted)"

echo "ok: purge"
