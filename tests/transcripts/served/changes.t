Create, update, delete and seek: their output in each format, and several names of which some fail.

$ pubsub topics create orders ab audit goog1 --labels=env=prod --format='table(name,labels)'
| NAME                         LABELS
| projects/demo/topics/orders  {'env': 'prod'}
| projects/demo/topics/audit   {'env': 'prod'}
! Created topic [projects/demo/topics/orders].
! ERROR: Failed to create topic [projects/demo/topics/ab]: Invalid resource name given (name=projects/demo/topics/ab). Refer to https://cloud.google.com/pubsub/docs/pubsub-basics#resource_names for more information.
! Created topic [projects/demo/topics/audit].
! ERROR: Failed to create topic [projects/demo/topics/goog1]: Invalid resource name given (name=projects/demo/topics/goog1). Refer to https://cloud.google.com/pubsub/docs/pubsub-basics#resource_names for more information.
! ERROR: (pubsub.topics.create) Failed to create the following: [ab,goog1].
? 1
$ pubsub topics create orders extra --format=json
| [
|   {
|     "name": "projects/demo/topics/extra"
|   }
| ]
! ERROR: Failed to create topic [projects/demo/topics/orders]: Resource already exists in the project (resource=orders).
! Created topic [projects/demo/topics/extra].
! ERROR: (pubsub.topics.create) Failed to create the following: [orders].
? 1
$ pubsub topics create t-one t-two --format='value(name)'
| projects/demo/topics/t-one
| projects/demo/topics/t-two
! Created topic [projects/demo/topics/t-one].
! Created topic [projects/demo/topics/t-two].
$ pubsub topics create t-three t-four --format='csv(name,topicId)'
| name,topic_id
| projects/demo/topics/t-three,
| projects/demo/topics/t-four,
! Created topic [projects/demo/topics/t-three].
! Created topic [projects/demo/topics/t-four].
$ pubsub topics delete t-one missing t-two --format=yaml
| --- {}
| --- {}
! Deleted topic [projects/demo/topics/t-one].
! ERROR: Failed to delete topic [projects/demo/topics/missing]: Resource not found (resource=missing).
! Deleted topic [projects/demo/topics/t-two].
! ERROR: (pubsub.topics.delete) Failed to delete the following: [missing].
? 1
$ pubsub topics delete missing --format=json
| []
! ERROR: Failed to delete topic [projects/demo/topics/missing]: Resource not found (resource=missing).
! ERROR: (pubsub.topics.delete) Failed to delete the following: [missing].
? 1
$ pubsub topics delete t-three t-four --format='table(name,topicId)'
| NAME  TOPIC_ID
|
|
! Deleted topic [projects/demo/topics/t-three].
! Deleted topic [projects/demo/topics/t-four].
$ pubsub subscriptions create billing mailer x --topic=orders --format=json
| [
|   {
|     "ackDeadlineSeconds": 10,
|     "expirationPolicy": {
|       "ttl": "2678400s"
|     },
|     "messageRetentionDuration": "604800s",
|     "name": "projects/demo/subscriptions/billing",
|     "pushConfig": {},
|     "state": "ACTIVE",
|     "topic": "projects/demo/topics/orders"
|   },
|   {
|     "ackDeadlineSeconds": 10,
|     "expirationPolicy": {
|       "ttl": "2678400s"
|     },
|     "messageRetentionDuration": "604800s",
|     "name": "projects/demo/subscriptions/mailer",
|     "pushConfig": {},
|     "state": "ACTIVE",
|     "topic": "projects/demo/topics/orders"
|   }
| ]
! Created subscription [projects/demo/subscriptions/billing].
! Created subscription [projects/demo/subscriptions/mailer].
! ERROR: Failed to create subscription [projects/demo/subscriptions/x]: Invalid resource name given (name=projects/demo/subscriptions/x). Refer to https://cloud.google.com/pubsub/docs/pubsub-basics#resource_names for more information.
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [x].
? 1
$ pubsub subscriptions create lost --topic=missing --format=yaml
! ERROR: Failed to create subscription [projects/demo/subscriptions/lost]: Resource not found (resource=missing).
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [lost].
? 1
$ pubsub subscriptions create s-one s-two --topic=orders --dead-letter-topic=audit --min-retry-delay=1.5s --format='value(name,deadLetterPolicy,retryPolicy)'
| projects/demo/subscriptions/s-one	deadLetterTopic=projects/demo/topics/audit;maxDeliveryAttempts=5	maximumBackoff=600s;minimumBackoff=1.500s
| projects/demo/subscriptions/s-two	deadLetterTopic=projects/demo/topics/audit;maxDeliveryAttempts=5	maximumBackoff=600s;minimumBackoff=1.500s
! Created subscription [projects/demo/subscriptions/s-one].
! Created subscription [projects/demo/subscriptions/s-two].
$ pubsub subscriptions delete s-one missing --format=json
| [
|   {}
| ]
! Deleted subscription [projects/demo/subscriptions/s-one].
! ERROR: Failed to delete subscription [projects/demo/subscriptions/missing]: Resource not found (resource=missing).
! ERROR: (pubsub.subscriptions.delete) Failed to delete the following: [missing].
? 1
$ pubsub topics detach-subscription s-two missing --format=json
| [
|   {}
| ]
! Detached subscription [projects/demo/subscriptions/s-two].
! ERROR: Failed to detach subscription [projects/demo/subscriptions/missing]: Resource not found (resource=missing).
! ERROR: (pubsub.topics.detach-subscription) Failed to detach the following: [missing].
? 1
$ pubsub topics detach-subscription s-two --format=yaml
! ERROR: Failed to detach subscription [projects/demo/subscriptions/s-two]: This method is not supported on detached subscriptions.
! ERROR: (pubsub.topics.detach-subscription) Failed to detach the following: [s-two].
? 1
$ pubsub snapshots create snap-a snap-b s --subscription=billing --labels=a=b --format=json
| [
|   {
|     "expireTime": "2030-01-08T00:00:00Z",
|     "snapshotId": "projects/demo/snapshots/snap-a",
|     "topic": "projects/demo/topics/orders"
|   },
|   {
|     "expireTime": "2030-01-08T00:00:00Z",
|     "snapshotId": "projects/demo/snapshots/snap-b",
|     "topic": "projects/demo/topics/orders"
|   }
| ]
! Created snapshot [projects/demo/snapshots/snap-a].
! Created snapshot [projects/demo/snapshots/snap-b].
! ERROR: Failed to create snapshot [projects/demo/snapshots/s]: Invalid resource name given (name=projects/demo/snapshots/s). Refer to https://cloud.google.com/pubsub/docs/pubsub-basics#resource_names for more information.
! ERROR: (pubsub.snapshots.create) Failed to create the following: [s].
? 1
$ pubsub snapshots create snap-a projects/demo/snapshots/snap-b --subscription=billing
! ERROR: Failed to create snapshot [projects/demo/snapshots/snap-a]: Resource already exists in the project (resource=snap-a).
! ERROR: Failed to create snapshot [projects/demo/snapshots/snap-b]: Resource already exists in the project (resource=snap-b).
! ERROR: (pubsub.snapshots.create) Failed to create the following: [snap-a,projects/demo/snapshots/snap-b].
? 1
$ pubsub snapshots create snap-c --subscription=billing --format='table(name,topic,expireTime,snapshotId)'
| NAME  TOPIC                        EXPIRE_TIME           SNAPSHOT_ID
|       projects/demo/topics/orders  2030-01-08T00:00:00Z  projects/demo/snapshots/snap-c
! Created snapshot [projects/demo/snapshots/snap-c].
$ pubsub snapshots delete snap-c missing --format=json
| [
|   {
|     "expireTime": null,
|     "snapshotId": "projects/demo/snapshots/snap-c",
|     "topic": null
|   }
| ]
! Deleted snapshot [projects/demo/snapshots/snap-c].
! ERROR: Failed to delete snapshot [projects/demo/snapshots/missing]: Resource not found (resource=missing).
! ERROR: (pubsub.snapshots.delete) Failed to delete the following: [missing].
? 1
$ pubsub snapshots describe snap-a --format='value(expireTime.date("%Y-%m-%d"),labels)'
| 2030-01-08	a=b
$ pubsub snapshots list --uri --sort-by=~name --limit=1
| https://pubsub.googleapis.com/v1/projects/demo/snapshots/snap-b
$ pubsub subscriptions seek billing --snapshot=snap-a --format=json
| {
|   "snapshotId": "projects/demo/snapshots/snap-a",
|   "subscriptionId": "projects/demo/subscriptions/billing"
| }
$ pubsub subscriptions seek billing --time=2030-01-01T01:00:00+01:00 --format='value(time,subscriptionId)'
| 2030-01-01T00:00:00.000000Z	projects/demo/subscriptions/billing
$ pubsub subscriptions seek billing --time=2030-01-01 --format='table(time,snapshotId)'
| TIME                         SNAPSHOT_ID
| 2030-01-01T00:00:00.000000Z
$ pubsub subscriptions seek billing --snapshot=snap-a --snapshot-project=other
! ERROR: (pubsub.subscriptions.seek) NOT_FOUND: Resource not found (resource=snap-a).
? 1
$ pubsub subscriptions seek billing --time=2030-01-01 --snapshot-project=other
| subscriptionId: projects/demo/subscriptions/billing
| time: '2030-01-01T00:00:00.000000Z'
$ pubsub subscriptions seek billing --time=now
! ERROR: (pubsub.subscriptions.seek) <...>
! ...
? 2
$ pubsub subscriptions seek billing --time=1893456000
! ERROR: (pubsub.subscriptions.seek) <...>
! ...
? 2
$ pubsub topics update orders --update-labels=a=1 --remove-labels=env --message-retention-duration=36h --format=json
| {
|   "labels": {
|     "a": "1"
|   },
|   "messageRetentionDuration": "129600s",
|   "name": "projects/demo/topics/orders"
| }
! Updated topic [projects/demo/topics/orders].
$ pubsub topics update orders --clear-labels --clear-message-retention-duration --format=yaml
| name: projects/demo/topics/orders
! Updated topic [projects/demo/topics/orders].
$ pubsub topics update orders --clear-labels --format=json
| []
! No update to perform.
$ pubsub topics update orders --no-clear-labels
! No update to perform.
$ pubsub topics update orders --recompute-message-storage-policy --format=yaml
| name: projects/demo/topics/orders
! Updated topic [projects/demo/topics/orders].
$ pubsub topics update orders --message-storage-policy-allowed-regions=us-east1 --format=yaml
| messageStoragePolicy:
|   allowedPersistenceRegions:
|   - us-east1
| name: projects/demo/topics/orders
! Updated topic [projects/demo/topics/orders].
$ pubsub topics update orders --message-storage-policy-enforce-in-transit --format=yaml
! ERROR: (pubsub.topics.update) <...>
! ...
? 2
$ pubsub topics update orders --topic-encryption-key=k --topic-encryption-key-keyring=r --topic-encryption-key-location=eu --format=yaml
| kmsKeyName: projects/demo/locations/eu/keyRings/r/cryptoKeys/k
| messageStoragePolicy:
|   allowedPersistenceRegions:
|   - us-east1
| name: projects/demo/topics/orders
! Updated topic [projects/demo/topics/orders].
$ pubsub topics update orders --topic-encryption-key=k
! ERROR: (pubsub.topics.update) --topic-encryption-key was not fully specified.
? 1
$ pubsub topics update missing --update-labels=a=b
! ERROR: (pubsub.topics.update) NOT_FOUND: Resource not found (resource=missing).
? 1
$ pubsub topics update missing --message-retention-duration=1d
! ERROR: (pubsub.topics.update) NOT_FOUND: Resource not found (resource=missing).
? 1
$ pubsub topics update orders --message-retention-duration=1m
! ERROR: (pubsub.topics.update) <...>
! ...
? 2
$ pubsub topics update orders --message-retention-duration=1d --clear-message-retention-duration
! ERROR: (pubsub.topics.update) <...>
! ...
? 2
$ pubsub subscriptions update billing --ack-deadline=0 --format='value(ackDeadlineSeconds)'
| 10
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update billing --ack-deadline=1m
! ERROR: (pubsub.subscriptions.update) <...>
! ...
? 2
$ pubsub subscriptions update billing --ack-deadline=-5
! ERROR: (pubsub.subscriptions.update) INVALID_ARGUMENT: Invalid ack deadline given (ack_deadline=-5). The ack deadline must be between 10 and 600 seconds.
? 1
$ pubsub subscriptions update billing --message-retention-duration=1d --expiration-period=2d --retain-acked-messages --format=json
| {
|   "ackDeadlineSeconds": 10,
|   "expirationPolicy": {
|     "ttl": "172800s"
|   },
|   "messageRetentionDuration": "86400s",
|   "name": "projects/demo/subscriptions/billing",
|   "pushConfig": {
|     "attributes": {
|       "x-goog-version": "v1"
|     }
|   },
|   "retainAckedMessages": true,
|   "state": "ACTIVE",
|   "topic": "projects/demo/topics/orders"
| }
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update billing --message-retention-duration=default --expiration-period=never --no-retain-acked-messages --format=yaml
| ackDeadlineSeconds: 10
| expirationPolicy: {}
| messageRetentionDuration: 604800s
| name: projects/demo/subscriptions/billing
| pushConfig:
|   attributes:
|     x-goog-version: v1
| state: ACTIVE
| topic: projects/demo/topics/orders
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update billing --expiration-period=default --format=yaml
! ERROR: (pubsub.subscriptions.update) <...>
! ...
? 2
$ pubsub subscriptions update billing --max-delivery-attempts=7 --format=yaml
! ERROR: (pubsub.subscriptions.update) Missing required argument [DEAD_LETTER_TOPIC]: --dead-letter-topic
? 1
$ pubsub subscriptions update billing --dead-letter-topic=audit --dead-letter-topic-project=demo --max-delivery-attempts=7 --max-retry-delay=2m --format=yaml
| ackDeadlineSeconds: 10
| deadLetterPolicy:
|   deadLetterTopic: projects/demo/topics/audit
|   maxDeliveryAttempts: 7
| expirationPolicy: {}
| messageRetentionDuration: 604800s
| name: projects/demo/subscriptions/billing
| pushConfig:
|   attributes:
|     x-goog-version: v1
| retryPolicy:
|   maximumBackoff: 120s
|   minimumBackoff: 10s
| state: ACTIVE
| topic: projects/demo/topics/orders
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update billing --dead-letter-topic=audit --max-delivery-attempts=4
! ERROR: (pubsub.subscriptions.update) <...>
! ...
? 2
$ pubsub subscriptions update billing --min-retry-delay=11m
! ERROR: (pubsub.subscriptions.update) <...>
! ...
? 2
$ pubsub subscriptions update billing --min-retry-delay=0 --format='yaml(retryPolicy)'
| retryPolicy:
|   maximumBackoff: 600s
|   minimumBackoff: 0s
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update billing --clear-dead-letter-policy --clear-retry-policy --update-labels=a=b --format=yaml
| ackDeadlineSeconds: 10
| expirationPolicy: {}
| labels:
|   a: b
| messageRetentionDuration: 604800s
| name: projects/demo/subscriptions/billing
| pushConfig:
|   attributes:
|     x-goog-version: v1
| state: ACTIVE
| topic: projects/demo/topics/orders
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update billing --no-clear-retry-policy
! ERROR: (pubsub.subscriptions.update) Must specify at least one field to update.
? 1
$ pubsub subscriptions update billing --clear-retry-policy --min-retry-delay=1s
! ERROR: (pubsub.subscriptions.update) <...>
! ...
? 2
$ pubsub subscriptions update billing --push-endpoint=https://example.com/a --push-no-wrapper --format='yaml(pushConfig)'
| pushConfig:
|   attributes:
|     x-goog-version: v1
|   noWrapper: {}
|   pushEndpoint: https://example.com/a
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update billing --push-endpoint= --format='yaml(pushConfig)'
| pushConfig:
|   attributes:
|     x-goog-version: v1
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update billing --clear-push-no-wrapper-config --format='yaml(pushConfig)'
| pushConfig:
|   attributes:
|     x-goog-version: v1
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update billing --clear-bigquery-config --format=yaml
| ackDeadlineSeconds: 10
| expirationPolicy: {}
| labels:
|   a: b
| messageRetentionDuration: 604800s
| name: projects/demo/subscriptions/billing
| pushConfig:
|   attributes:
|     x-goog-version: v1
| state: ACTIVE
| topic: projects/demo/topics/orders
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update billing --clear-cloud-storage-config --format=yaml
| ackDeadlineSeconds: 10
| expirationPolicy: {}
| labels:
|   a: b
| messageRetentionDuration: 604800s
| name: projects/demo/subscriptions/billing
| pushConfig:
|   attributes:
|     x-goog-version: v1
| state: ACTIVE
| topic: projects/demo/topics/orders
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions update missing --ack-deadline=20
! ERROR: (pubsub.subscriptions.update) NOT_FOUND: Resource not found (resource=missing).
? 1
$ pubsub subscriptions update missing --clear-labels
! ERROR: (pubsub.subscriptions.update) NOT_FOUND: Resource not found (resource=missing).
? 1
$ pubsub subscriptions modify-push-config billing --push-endpoint=https://example.com/a --format=json
| {}
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions modify-push-config billing --push-endpoint= --format=yaml
| {}
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub subscriptions modify-push-config missing --push-endpoint=
! ERROR: (pubsub.subscriptions.modify-push-config) NOT_FOUND: Resource not found (resource=missing).
? 1
$ pubsub topics create gcs --cloud-storage-ingestion-bucket=b --cloud-storage-ingestion-input-format=text --cloud-storage-ingestion-minimum-object-create-time=2030-01-01T00:00:00Z --cloud-storage-ingestion-match-glob='**.txt' --format=json
| [
|   {
|     "ingestionDataSourceSettings": {
|       "cloudStorage": {
|         "bucket": "b",
|         "matchGlob": "**.txt",
|         "minimumObjectCreateTime": "2030-01-01T00:00:00Z",
|         "textFormat": {}
|       }
|     },
|     "name": "projects/demo/topics/gcs",
|     "state": "ACTIVE"
|   }
| ]
! Created topic [projects/demo/topics/gcs].
$ pubsub topics update gcs --cloud-storage-ingestion-bucket=gs://b --cloud-storage-ingestion-input-format=pubsub_avro --format=yaml
| ingestionDataSourceSettings:
|   cloudStorage:
|     bucket: gs://b
|     pubsubAvroFormat: {}
| name: projects/demo/topics/gcs
| state: ACTIVE
! Updated topic [projects/demo/topics/gcs].
$ pubsub topics update gcs --clear-ingestion-data-source-settings --format=yaml
| name: projects/demo/topics/gcs
! Updated topic [projects/demo/topics/gcs].
$ pubsub topics create tagged --tags=123/env=prod --format=yaml
| ---
| name: projects/demo/topics/tagged
! Created topic [projects/demo/topics/tagged].
$ pubsub topics delete orders --quiet
! Deleted topic [projects/demo/topics/orders].
$ pubsub subscriptions describe billing --format='value(topic)'
| _deleted-topic_
$ pubsub snapshots list --format='table(name,topic)'
| NAME                            TOPIC
| projects/demo/snapshots/snap-a  _deleted-topic_
| projects/demo/snapshots/snap-b  _deleted-topic_
