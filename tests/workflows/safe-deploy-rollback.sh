#!/usr/bin/env bash
# Snapshot, deploy a consumer that loses messages, roll back.
# shellcheck source=common.bash
. "$(dirname "$0")/common.bash"

gcloud pubsub topics create orders
gcloud pubsub subscriptions create billing --topic orders --ack-deadline 60
for n in 1 2 3; do publish orders "order-$n"; done

# Finish only the middle order: a snapshot is a set of messages, not a point in time.
gcloud pubsub subscriptions pull billing --limit 3 --format='value(ackId,message.data)' >"$TMP/held"
same "messages held" 3 "$(grep -c . "$TMP/held")"
gcloud pubsub subscriptions ack billing --ack-ids="$(awk '$2=="order-2"{print $1}' "$TMP/held")"
gcloud pubsub subscriptions modify-message-ack-deadline billing --ack-deadline=0 \
  --ack-ids="$(awk '$2!="order-2"{print $1}' "$TMP/held" | paste -sd, -)"

gcloud pubsub snapshots create before-deploy --subscription=billing
same "snapshot topic" "projects/$PROJECT/topics/orders" \
  "$(gcloud pubsub snapshots describe before-deploy --format='value(topic)')"
publish orders order-4
same "what the bad release swallowed" "order-1 order-3 order-4" "$(drain billing | sorted)"

for attempt in first second; do # a snapshot can be used more than once
  gcloud pubsub subscriptions seek billing --snapshot=before-deploy
  same "$attempt rollback" "order-1 order-3 order-4" "$(drain billing | sorted)"
done

gcloud pubsub snapshots delete before-deploy
if gcloud pubsub subscriptions seek billing --snapshot=before-deploy; then fail "seek to a deleted snapshot"; fi

echo "ok: safe-deploy-rollback"
