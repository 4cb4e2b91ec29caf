The flags of the Cloud Storage and BigQuery exports. Bigtable's need gcloud's beta component.

$ pubsub topics create orders
! Created topic [projects/demo/topics/orders].
$ pubsub subscriptions create archive --topic=orders --cloud-storage-bucket=archive
! Created subscription [projects/demo/subscriptions/archive].
$ pubsub subscriptions describe archive
| ackDeadlineSeconds: 300
| cloudStorageConfig:
|   bucket: archive
|   maxDuration: 300s
|   state: ACTIVE
|   textConfig: {}
| expirationPolicy:
|   ttl: 2678400s
| messageRetentionDuration: 604800s
| name: projects/demo/subscriptions/archive
| pushConfig: {}
| state: ACTIVE
| topic: projects/demo/topics/orders
$ pubsub subscriptions update archive --cloud-storage-bucket=archive --cloud-storage-file-prefix=logs/ --cloud-storage-file-suffix=.avro --cloud-storage-file-datetime-format=YYYY-MM-DD/hh_mm_ssZ --cloud-storage-max-bytes=2MB --cloud-storage-max-duration=10m --cloud-storage-max-messages=5000 --cloud-storage-output-format=avro --cloud-storage-write-metadata --cloud-storage-use-topic-schema --cloud-storage-service-account-email=writer@demo.iam.gserviceaccount.com --format=json
| {
|   "ackDeadlineSeconds": 600,
|   "cloudStorageConfig": {
|     "avroConfig": {
|       "useTopicSchema": true,
|       "writeMetadata": true
|     },
|     "bucket": "archive",
|     "filenameDatetimeFormat": "YYYY-MM-DD/hh_mm_ssZ",
|     "filenamePrefix": "logs/",
|     "filenameSuffix": ".avro",
|     "maxBytes": "2097152",
|     "maxDuration": "600s",
|     "maxMessages": "5000",
|     "serviceAccountEmail": "writer@demo.iam.gserviceaccount.com",
|     "state": "ACTIVE"
|   },
|   "expirationPolicy": {
|     "ttl": "2678400s"
|   },
|   "messageRetentionDuration": "604800s",
|   "name": "projects/demo/subscriptions/archive",
|   "pushConfig": {
|     "attributes": {
|       "x-goog-version": "v1"
|     }
|   },
|   "state": "ACTIVE",
|   "topic": "projects/demo/topics/orders"
| }
! Updated subscription [projects/demo/subscriptions/archive].
$ pubsub subscriptions create table --topic=orders --bigquery-table=demo:shop.orders --use-table-schema --write-metadata --drop-unknown-fields --bigquery-service-account-email=writer@demo.iam.gserviceaccount.com --format='yaml(bigqueryConfig,pushConfig)'
| ---
| bigqueryConfig:
|   dropUnknownFields: true
|   serviceAccountEmail: writer@demo.iam.gserviceaccount.com
|   state: ACTIVE
|   table: demo:shop.orders
|   useTableSchema: true
|   writeMetadata: true
| pushConfig: {}
! Created subscription [projects/demo/subscriptions/table].
$ pubsub subscriptions update table --bigquery-table=demo.shop.events --use-topic-schema --format='yaml(bigqueryConfig)'
| bigqueryConfig:
|   state: ACTIVE
|   table: demo.shop.events
|   useTopicSchema: true
! Updated subscription [projects/demo/subscriptions/table].
$ pubsub subscriptions pull table
! ERROR: (pubsub.subscriptions.pull) FAILED_PRECONDITION: This method is not supported for this subscription type.
? 1

A subscription changes kind, or goes back to pull delivery.

$ pubsub subscriptions update archive --clear-cloud-storage-config --push-endpoint=https://app.invalid/push
! Updated subscription [projects/demo/subscriptions/archive].
$ pubsub subscriptions update table --clear-bigquery-config
! Updated subscription [projects/demo/subscriptions/table].
$ pubsub subscriptions list --format=yaml
| ---
| ackDeadlineSeconds: 600
| expirationPolicy:
|   ttl: 2678400s
| messageRetentionDuration: 604800s
| name: projects/demo/subscriptions/archive
| pushConfig:
|   pushEndpoint: https://app.invalid/push
| state: ACTIVE
| topic: projects/demo/topics/orders
| ---
| ackDeadlineSeconds: 10
| expirationPolicy:
|   ttl: 2678400s
| messageRetentionDuration: 604800s
| name: projects/demo/subscriptions/table
| pushConfig: {}
| state: ACTIVE
| topic: projects/demo/topics/orders

What the service refuses.

$ pubsub subscriptions create refused --topic=orders --cloud-storage-bucket=archive --cloud-storage-file-suffix=a/
! ERROR: Failed to create subscription [projects/demo/subscriptions/refused]: Invalid Cloud Storage filename suffix given (value=a/): Ends with invalid character '/'. Refer to https://cloud.google.com/storage/docs/objects#naming for more information.
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [refused].
? 1
$ pubsub subscriptions create refused --topic=orders --cloud-storage-bucket=archive --cloud-storage-file-datetime-format=YYYY-MM-DD
! ERROR: Failed to create subscription [projects/demo/subscriptions/refused]: Invalid Cloud Storage filename datetime format given (value=YYYY-MM-DD): Required hh matcher not present.
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [refused].
? 1
$ pubsub subscriptions create refused --topic=orders --cloud-storage-bucket=gs://archive
! ERROR: Failed to create subscription [projects/demo/subscriptions/refused]: Invalid Cloud Storage bucket name given (value=gs://archive).
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [refused].
? 1
$ pubsub subscriptions create refused --topic=orders --bigquery-table=orders
! ERROR: Failed to create subscription [projects/demo/subscriptions/refused]: Invalid BigQuery table given (table=orders).
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [refused].
? 1
$ pubsub subscriptions create refused --topic=orders --bigquery-table=demo:shop.orders --enable-exactly-once-delivery
! ERROR: Failed to create subscription [projects/demo/subscriptions/refused]: A subscription cannot have bigquery config set with exactly once delivery configured.
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [refused].
? 1
