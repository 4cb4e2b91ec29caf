#!/usr/bin/env bash
# Three shell workers share a subscription and ack by id. Needs jq.
# shellcheck source=common.bash
. "$(dirname "$0")/common.bash"

gcloud pubsub topics create tasks
gcloud pubsub subscriptions create tasks-sub --topic=tasks --ack-deadline=60
for n in $(seq -w 1 12); do publish tasks "task-$n"; done
publish tasks '???>>>' # its base64 differs between the standard and URL-safe alphabets

worker() {
  local got id body
  while :; do
    got=$(gcloud --format=json pubsub subscriptions pull tasks-sub --limit=1)
    [ "$got" != "[]" ] || return 0
    id=$(jq -r '.[0].ackId' <<<"$got")
    body=$(jq -r '.[0].message.data' <<<"$got" | tr '_-' '/+' | base64 -d)
    if [ "$body" = task-07 ] && mkdir "$TMP/failed-once" 2>/dev/null; then
      gcloud pubsub subscriptions modify-message-ack-deadline tasks-sub --ack-ids="$id" --ack-deadline=0
      continue
    fi
    gcloud pubsub subscriptions modify-message-ack-deadline tasks-sub --ack-ids="$id" --ack-deadline=120
    echo "$body" >>"$TMP/done.$1"
    gcloud pubsub subscriptions ack tasks-sub --ack-ids="$id"
    gcloud pubsub subscriptions ack tasks-sub --ack-ids="$id" # acking twice is not an error
  done
}
pids=()
for w in a b c; do worker "$w" & pids+=($!); done
for pid in "${pids[@]}"; do wait "$pid" || fail "a worker failed (database locked?)"; done

[ -d "$TMP/failed-once" ] || fail "task-07 was never refused"
same "each task once" "$({ echo '???>>>'; seq -f 'task-%02g' 1 12; } | sorted)" "$(cat "$TMP"/done.* | sorted)"
same "left over" "" "$(drain tasks-sub)"
if gcloud pubsub subscriptions ack tasks-sub --ack-ids=not-an-ack-id; then fail "a malformed ack id was accepted"; fi

echo "ok: worker-loop"
