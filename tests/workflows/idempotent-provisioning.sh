#!/usr/bin/env bash
# A deploy script with the usual preamble, run twice.
# shellcheck source=common.bash
. "$(dirname "$0")/common.bash"

provision() {
  gcloud auth list --filter=status:ACTIVE --format='value(account)' | grep @ >/dev/null || fail "not logged in"
  gcloud projects describe "$(gcloud config get-value project 2>/dev/null)" >/dev/null
  gcloud config set compute/region europe-west1
  gcloud services enable pubsub.googleapis.com --quiet

  gcloud pubsub topics describe events >/dev/null 2>&1 || gcloud pubsub topics create events --labels=team=data
  gcloud pubsub topics list | grep '/topics/events-dead$' >/dev/null || gcloud beta pubsub topics create events-dead
  if gcloud --project "$PROJECT" pubsub subscriptions describe events-sub &>/dev/null; then
    gcloud pubsub subscriptions update events-sub --ack-deadline=30
  else
    gcloud pubsub subscriptions create events-sub --topic events --topic-project "$PROJECT" \
      --ack-deadline=30 --message-retention-duration=2d --expiration-period=never
  fi
}
state() { gcloud pubsub topics list --sort-by=name --format=json; gcloud pubsub subscriptions list --format=json; }

provision
first=$(state)
publish events survivor
provision
same "state after the second run" "$first" "$(state)"
same "settings" $'30\t172800s' \
  "$(gcloud pubsub subscriptions describe events-sub --format='value(ackDeadlineSeconds,messageRetentionDuration)')"
same "backlog" survivor "$(drain events-sub)"

rc=0; gcloud pubsub topics create events >"$TMP/out" 2>"$TMP/err" || rc=$?
same "exit code for a duplicate" 1 "$rc"
same "stdout for a duplicate" "" "$(cat "$TMP/out")"
grep -qi 'already exists' "$TMP/err" || fail "duplicate: no reason on stderr"
rc=0; gcloud pubsub topics describe missing 2>"$TMP/err" || rc=$?
same "exit code for a missing topic" 1 "$rc"
grep -q NOT_FOUND "$TMP/err" || fail "missing topic: no NOT_FOUND on stderr"

echo "ok: idempotent-provisioning"
