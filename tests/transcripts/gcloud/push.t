The flags of push delivery. Nothing is published, so nothing is pushed.

$ pubsub topics create orders
! Created topic [projects/demo/topics/orders].
$ pubsub subscriptions create hook --topic=orders --push-endpoint=https://app.invalid/push --format=yaml
| ---
| ackDeadlineSeconds: 10
| expirationPolicy:
|   ttl: 2678400s
| messageRetentionDuration: 604800s
| name: projects/demo/subscriptions/hook
| pushConfig:
|   attributes:
|     x-goog-version: v1
|   pushEndpoint: https://app.invalid/push
| state: ACTIVE
| topic: projects/demo/topics/orders
! Created subscription [projects/demo/subscriptions/hook].
$ pubsub subscriptions create bare --topic=orders --push-endpoint=https://app.invalid/bare --push-no-wrapper --push-no-wrapper-write-metadata --push-auth-service-account=pusher@demo.iam.gserviceaccount.com --push-auth-token-audience=app
! Created subscription [projects/demo/subscriptions/bare].
$ pubsub subscriptions describe bare
| ackDeadlineSeconds: 10
| expirationPolicy:
|   ttl: 2678400s
| messageRetentionDuration: 604800s
| name: projects/demo/subscriptions/bare
| pushConfig:
|   noWrapper:
|     writeMetadata: true
|   oidcToken:
|     audience: app
|     serviceAccountEmail: pusher@demo.iam.gserviceaccount.com
|   pushEndpoint: https://app.invalid/bare
| state: ACTIVE
| topic: projects/demo/topics/orders
$ pubsub subscriptions update bare --clear-push-no-wrapper-config --format='yaml(pushConfig)'
| pushConfig:
|   attributes:
|     x-goog-version: v1
|   oidcToken:
|     audience: app
|     serviceAccountEmail: pusher@demo.iam.gserviceaccount.com
|   pushEndpoint: https://app.invalid/bare
! Updated subscription [projects/demo/subscriptions/bare].
$ pubsub subscriptions modify-push-config hook --push-endpoint=https://app.invalid/other --push-no-wrapper
| {}
! Updated subscription [projects/demo/subscriptions/hook].
$ pubsub subscriptions list --format='table(name.basename(),pushConfig.pushEndpoint,pushConfig.noWrapper,state)'
| NAME  PUSH_ENDPOINT              NO_WRAPPER  STATE
| bare  https://app.invalid/bare               ACTIVE
| hook  https://app.invalid/other  {}          ACTIVE

A push subscription cannot be pulled from, until its endpoint is taken away.

$ pubsub subscriptions pull hook
! ERROR: (pubsub.subscriptions.pull) FAILED_PRECONDITION: This method is not supported for this subscription type.
? 1
$ pubsub subscriptions modify-push-config hook --push-endpoint=
| {}
! Updated subscription [projects/demo/subscriptions/hook].
$ pubsub subscriptions pull hook
! Listed 0 items.

What the service refuses.

$ pubsub subscriptions create refused --topic=orders --push-endpoint=app.invalid/push
! ERROR: Failed to create subscription [projects/demo/subscriptions/refused]: Invalid push endpoint given (endpoint=app.invalid/push). Refer to https://cloud.google.com/pubsub/subscriber#create for more information.
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [refused].
? 1
$ pubsub subscriptions create refused --topic=orders --push-endpoint=https://app.invalid/ --enable-exactly-once-delivery
! ERROR: Failed to create subscription [projects/demo/subscriptions/refused]: A subscription cannot have push config set with exactly once delivery configured.
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [refused].
? 1
$ pubsub subscriptions update bare --bigquery-table=demo:shop.orders
! ERROR: (pubsub.subscriptions.update) INVALID_ARGUMENT: Cannot create a subscription with multiple configurations. Only at most one of PushConfig, BigQueryConfig can be specified.
? 1
