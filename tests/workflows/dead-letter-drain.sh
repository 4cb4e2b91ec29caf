#!/usr/bin/env bash
# Fail a message five times, find it in the dead-letter queue, send it back. Needs jq.
# shellcheck source=common.bash
. "$(dirname "$0")/common.bash"

gcloud pubsub topics create payments payments-dead
gcloud pubsub subscriptions create payments-dead-sub --topic=payments-dead
gcloud pubsub subscriptions create payments-sub --topic=payments \
  --dead-letter-topic=payments-dead --max-delivery-attempts=5

number=$(gcloud projects describe "$PROJECT" --format='value(projectNumber)')
[[ $number =~ ^[0-9]+$ ]] || fail "project number [$number]"
agent="serviceAccount:service-$number@gcp-sa-pubsub.iam.gserviceaccount.com"
gcloud pubsub topics add-iam-policy-binding payments-dead --member="$agent" --role=roles/pubsub.publisher
gcloud pubsub subscriptions add-iam-policy-binding payments-sub --member="$agent" --role=roles/pubsub.subscriber
gcloud pubsub topics get-iam-policy payments-dead | grep -F "$agent" >/dev/null || fail "binding not stored"

publish payments poison --attribute=customer=c42
for attempt in 1 2 3 4 5; do
  got=$(gcloud pubsub subscriptions pull payments-sub --format=json)
  same "delivery attempt" "$attempt" "$(jq -r '.[0].deliveryAttempt' <<<"$got")"
  gcloud pubsub subscriptions modify-message-ack-deadline payments-sub \
    --ack-ids="$(jq -r '.[0].ackId' <<<"$got")" --ack-deadline=0
done

# No further pull on payments-sub: forwarding must not wait for one.
dead=$(gcloud pubsub subscriptions pull payments-dead-sub --format=json)
attr() { jq -r --arg k "$1" '.[0].message.attributes[$k]' <<<"$dead"; }
same "delivery count" 5 "$(attr CloudPubSubDeadLetterSourceDeliveryCount)"
same "source" payments-sub "$(attr CloudPubSubDeadLetterSourceSubscription)"
same "own attribute" c42 "$(attr customer)"
same "source subscription" "" "$(drain payments-sub)"

publish payments "$(jq -r '.[0].message.data' <<<"$dead" | tr '_-' '/+' | base64 -d)" \
  --attribute="customer=$(attr customer)"
gcloud pubsub subscriptions ack payments-dead-sub --ack-ids="$(jq -r '.[0].ackId' <<<"$dead")"
same "sent back" poison "$(drain payments-sub)"
same "dead-letter queue" "" "$(drain payments-dead-sub)"

echo "ok: dead-letter-drain"
