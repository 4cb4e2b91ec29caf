Flags with empty or unusual values, and names that a URL encodes.

$ pubsub topics create orders 'a+b~c' projects/x.com:p/topics/ttt
! Created topic [projects/demo/topics/orders].
! Created topic [projects/demo/topics/a+b~c].
! Created topic [projects/x.com:p/topics/ttt].
$ pubsub subscriptions create billing --topic=orders
! Created subscription [projects/demo/subscriptions/billing].
$ pubsub topics list --uri --project=x.com:p
| https://pubsub.googleapis.com/v1/projects/x.com%3Ap/topics/ttt
$ pubsub topics describe 'https://pubsub.googleapis.com/v1/projects/demo/topics/a%2Bb~c'
| name: projects/demo/topics/a+b~c
$ pubsub topics describe '//pubsub.googleapis.com/projects/demo/topics/orders'
! ERROR: (pubsub.topics.describe) <...>
! ...
? 1
$ pubsub topics create '' good
! ERROR: (pubsub.topics.create) <...>
! ...
? 1
$ pubsub snapshots create '' --subscription=billing
! ERROR: (pubsub.snapshots.create) <...>
! ...
? 1
$ pubsub topics create sch --schema= --message-encoding=json
! Created topic [projects/demo/topics/sch].
$ pubsub topics update orders --message-storage-policy-allowed-regions=
! No update to perform.
$ pubsub topics update orders --update-labels=
! No update to perform.
$ pubsub topics update orders --no-recompute-message-storage-policy
! No update to perform.
$ pubsub topics describe projects/demo/topics/orders --project=
! ERROR: (pubsub.topics.describe) <...>
! ...
? 1
$ pubsub topics publish orders --message=a --ordering-key= --attribute='a=' --format='value(messageIds.len())'
| 1
$ pubsub subscriptions pull billing --limit=2000 --format='value(message.attributes)'
| a=
$ pubsub subscriptions pull billing --limit=-1
! ERROR: (pubsub.subscriptions.pull) <...>
! ...
? 2
$ pubsub subscriptions pull billing --format='json' --page-size=unlimited
| []
$ pubsub subscriptions create s-a --topic=orders --dead-letter-topic=projects/other/topics/x
! ERROR: Failed to create subscription [projects/demo/subscriptions/s-a]: Invalid resource name given (dead_letter_topic=projects/other/topics/x). Refer to https://cloud.google.com/pubsub/docs/pubsub-basics#resource_names for more information.
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [s-a].
? 1
$ pubsub subscriptions create s-b --topic=orders --expiration-period=0
! ERROR: Failed to create subscription [projects/demo/subscriptions/s-b]: The value for expiration duration is too small. You passed 0 in the request, but the minimum value is 24h.
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [s-b].
? 1
$ pubsub subscriptions create s-c --topic=orders --push-endpoint=https://e.com --bigquery-table=p:d.t
! ERROR: Failed to create subscription [projects/demo/subscriptions/s-c]: Cannot create a subscription with multiple configurations. Only at most one of PushConfig, BigQueryConfig can be specified.
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [s-c].
? 1
$ pubsub subscriptions create s-d --topic=orders --bigquery-table=p:d.t --no-write-metadata --no-use-topic-schema --format='json(bigqueryConfig)'
| [
|   {
|     "bigqueryConfig": {
|       "state": "ACTIVE",
|       "table": "p:d.t"
|     }
|   }
| ]
! Created subscription [projects/demo/subscriptions/s-d].
$ pubsub subscriptions create s-e --topic=orders --push-endpoint=https://e.com --no-push-no-wrapper --format='json(pushConfig)'
| [
|   {
|     "pushConfig": {
|       "attributes": {
|         "x-goog-version": "v1"
|       },
|       "pushEndpoint": "https://e.com"
|     }
|   }
| ]
! Created subscription [projects/demo/subscriptions/s-e].
$ pubsub subscriptions create s-f --topic=orders --min-retry-delay=0 --max-retry-delay=0 --format='json(retryPolicy)'
| [
|   {
|     "retryPolicy": {
|       "maximumBackoff": "0s",
|       "minimumBackoff": "0s"
|     }
|   }
| ]
! Created subscription [projects/demo/subscriptions/s-f].
$ pubsub subscriptions create s-g --topic=orders --cloud-storage-bucket=gs://b --format='json(cloudStorageConfig)'
| []
! ERROR: Failed to create subscription [projects/demo/subscriptions/s-g]: Invalid Cloud Storage bucket name given (value=gs://b).
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [s-g].
? 1
$ pubsub subscriptions create s-h --topic=orders --min-retry-delay=500ms --max-retry-delay=2.7s --expiration-period=1.5d --message-retention-duration=600.9s --format='json(retryPolicy,expirationPolicy,messageRetentionDuration)'
| [
|   {
|     "expirationPolicy": {
|       "ttl": "129600s"
|     },
|     "messageRetentionDuration": "600.900s",
|     "retryPolicy": {
|       "maximumBackoff": "2.700s",
|       "minimumBackoff": "0.500s"
|     }
|   }
| ]
! Created subscription [projects/demo/subscriptions/s-h].
