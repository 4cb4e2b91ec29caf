Publish, pull and ack with formats and list flags, and exactly-once with good and stale ack IDs.

$ q() { pubsub "$@" --no-user-output-enabled; }
$ q topics create orders; q subscriptions create billing --topic=orders --retain-acked-messages --enable-message-ordering --dead-letter-topic=orders --max-delivery-attempts=100; q subscriptions create ledger --topic=orders --enable-exactly-once-delivery --retain-acked-messages
$ pubsub topics publish orders --message='héllo 世界' --attribute=b=2,a=1 --format=json
| {
|   "messageIds": [
|     "################"
|   ]
| }
$ pubsub topics publish orders --message='{"id": 7, "x": 1e-07, "y":[1.0,1e22]}' --ordering-key=k --format='value(messageIds[0])'
| ################
$ pubsub topics publish orders --message=$'two\nlines,"q"' --format='table(messageIds)'
| MESSAGE_IDS
| ['################']
$ pubsub topics publish orders --message= --format=json
! ERROR: (pubsub.topics.publish) You cannot send an empty message. You must specify either a MESSAGE, one or more ATTRIBUTE, or both.
? 1
$ pubsub topics publish missing --message=a --format=json
! ERROR: (pubsub.topics.publish) NOT_FOUND: Resource not found (resource=missing).
? 1
$ pubsub topics publish orders --message=a --attribute=
| messageIds:
| - '################'
$ pubsub topics publish orders --message=b --attribute=goog_x=1
! ERROR: (pubsub.topics.publish) INVALID_ARGUMENT: The request contains an attribute key that is not valid (key=goog_x). Attribute keys must be non-empty and must not begin with 'goog' (case-insensitive).
? 1
$ pull() { q subscriptions seek billing --time=2030-01-01 2>/dev/null; pubsub subscriptions pull billing "$@"; }
$ pull --limit=3
| ┌───────────────────────────────────────┬──────────────────┬──────────────┬────────────┬──────────────────┬──────────────────────────┐
| │                  DATA                 │    MESSAGE_ID    │ ORDERING_KEY │ ATTRIBUTES │ DELIVERY_ATTEMPT │          ACK_ID          │
| ├───────────────────────────────────────┼──────────────────┼──────────────┼────────────┼──────────────────┼──────────────────────────┤
| │ héllo 世界                            │ ################ │              │ a=1        │ 1                │ <token> │
| │                                       │                  │              │ b=2        │                  │                          │
| │ {"id": 7, "x": 1e-07, "y":[1.0,1e22]} │ ################ │ k            │            │ 1                │ <token> │
| │ two                                   │ ################ │              │            │ 1                │ <token> │
| │ lines,"q"                             │                  │              │            │                  │                          │
| └───────────────────────────────────────┴──────────────────┴──────────────┴────────────┴──────────────────┴──────────────────────────┘
$ pull --limit=3 --auto-ack --format=json
| [
|   {
|     "ackId": "<token>",
|     "ackStatus": "SUCCESS",
|     "deliveryAttempt": 1,
|     "message": {
|       "attributes": {
|         "a": "1",
|         "b": "2"
|       },
|       "data": "aMOpbGxvIOS4lueVjA==",
|       "messageId": "################",
|       "publishTime": "2030-01-01T00:00:00Z"
|     }
|   },
|   {
|     "ackId": "<token>",
|     "ackStatus": "SUCCESS",
|     "deliveryAttempt": 1,
|     "message": {
|       "data": "eyJpZCI6IDcsICJ4IjogMWUtMDcsICJ5IjpbMS4wLDFlMjJdfQ==",
|       "messageId": "################",
|       "orderingKey": "k",
|       "publishTime": "2030-01-01T00:00:00Z"
|     }
|   },
|   {
|     "ackId": "<token>",
|     "ackStatus": "SUCCESS",
|     "deliveryAttempt": 1,
|     "message": {
|       "data": "dHdvCmxpbmVzLCJxIg==",
|       "messageId": "################",
|       "publishTime": "2030-01-01T00:00:00Z"
|     }
|   }
| ]
$ pull --limit=3 --auto-ack --format=yaml
| ---
| ackId: <token>
| ackStatus: SUCCESS
| deliveryAttempt: 1
| message:
|   attributes:
|     a: '1'
|     b: '2'
|   data: aMOpbGxvIOS4lueVjA==
|   messageId: '################'
|   publishTime: '2030-01-01T00:00:00Z'
| ---
| ackId: <token>
| ackStatus: SUCCESS
| deliveryAttempt: 1
| message:
|   data: eyJpZCI6IDcsICJ4IjogMWUtMDcsICJ5IjpbMS4wLDFlMjJdfQ==
|   messageId: '################'
|   orderingKey: k
|   publishTime: '2030-01-01T00:00:00Z'
| ---
| ackId: <token>
| ackStatus: SUCCESS
| deliveryAttempt: 1
| message:
|   data: dHdvCmxpbmVzLCJxIg==
|   messageId: '################'
|   publishTime: '2030-01-01T00:00:00Z'
$ pull --limit=3 --format='csv(message.data,message.attributes,message.publishTime,deliveryAttempt,ackStatus)'
| data,attributes,publish_time,delivery_attempt,ack_status
| héllo 世界,"a=1
| b=2",2030-01-01T00:00:00Z,1,
| "{""id"": 7, ""x"": 1e-07, ""y"":[1.0,1e22]}",,2030-01-01T00:00:00Z,1,
| "two
| lines,""q""",,2030-01-01T00:00:00Z,1,
$ pull --limit=3 --auto-ack --format='table(DATA,MESSAGE_ID,ACK_STATUS)'
| DATA                                   MESSAGE_ID        ACK_STATUS
| héllo 世界                             ################  SUCCESS
| {"id": 7, "x": 1e-07, "y":[1.0,1e22]}  ################  SUCCESS
| two                                    ################  SUCCESS
| lines,"q"
$ pull --limit=3 --auto-ack --sort-by=~message.messageId --format='value(message.messageId)'
| ################
| ################
| ################
$ pull --limit=3 --auto-ack --page-size=2
| ┌───────────────────────────────────────┬──────────────────┬──────────────┬────────────┬──────────────────┬────────────┐
| │                  DATA                 │    MESSAGE_ID    │ ORDERING_KEY │ ATTRIBUTES │ DELIVERY_ATTEMPT │ ACK_STATUS │
| ├───────────────────────────────────────┼──────────────────┼──────────────┼────────────┼──────────────────┼────────────┤
| │ héllo 世界                            │ ################ │              │ a=1        │ 1                │ SUCCESS    │
| │                                       │                  │              │ b=2        │                  │            │
| │ {"id": 7, "x": 1e-07, "y":[1.0,1e22]} │ ################ │ k            │            │ 1                │ SUCCESS    │
| └───────────────────────────────────────┴──────────────────┴──────────────┴────────────┴──────────────────┴────────────┘
|
| ┌───────────┬──────────────────┬──────────────┬────────────┬──────────────────┬────────────┐
| │    DATA   │    MESSAGE_ID    │ ORDERING_KEY │ ATTRIBUTES │ DELIVERY_ATTEMPT │ ACK_STATUS │
| ├───────────┼──────────────────┼──────────────┼────────────┼──────────────────┼────────────┤
| │ two       │ ################ │              │            │ 1                │ SUCCESS    │
| │ lines,"q" │                  │              │            │                  │            │
| └───────────┴──────────────────┴──────────────┴────────────┴──────────────────┴────────────┘
$ pull --uri
! Listed 0 items.
$ pull --limit=2 --flatten=message --format=yaml
| ---
| attributes:
|   a: '1'
|   b: '2'
| data: aMOpbGxvIOS4lueVjA==
| messageId: '################'
| publishTime: '2030-01-01T00:00:00Z'
| ---
| data: eyJpZCI6IDcsICJ4IjogMWUtMDcsICJ5IjpbMS4wLDFlMjJdfQ==
| messageId: '################'
| orderingKey: k
| publishTime: '2030-01-01T00:00:00Z'
$ pull --limit=2 --flatten=message.attributes --format=json
| [
|   {
|     "a": "1",
|     "b": "2"
|   },
|   null
| ]
$ pull --limit=3 --filter='message.data:lines' --format='value(message.messageId)'
$ pull --limit=3 --filter='DATA:lines' --auto-ack
! Listed 0 items.
$ pull --limit=3 --filter='message.data.decode(base64):lines' --format='value(message.messageId)'
| ################
$ pull --limit=3 --filter='message.attributes.a=9'
! Listed 0 items.
$ pull --limit=3 --format='value(message.data.decode(base64))'
| héllo 世界
| {"id": 7, "x": 1e-07, "y":[1.0,1e22]}
| two
| lines,"q"
$ pull --limit=3 --format='json(message.data.decode("base64").decode("utf-8"),ack_id)'
| [
|   {
|     "message": {
|       "attributes": {
|         "a": "1",
|         "b": "2"
|       },
|       "data": "héllo 世界"
|     }
|   },
|   {
|     "message": {
|       "data": "{\"id\": 7, \"x\": 1e-07, \"y\":[1.0,1e22]}"
|     }
|   },
|   {
|     "message": {
|       "data": "two\nlines,\"q\""
|     }
|   }
| ]
$ pull --format='table[box](message.data,message.publish_time.date(),message.attributes.list())'
| ┌────────────┬─────────────────────┬────────────┐
| │    DATA    │     PUBLISH_TIME    │ ATTRIBUTES │
| ├────────────┼─────────────────────┼────────────┤
| │ héllo 世界 │ 2030-01-01T00:00:00 │ a=1,b=2    │
| └────────────┴─────────────────────┴────────────┘
$ pull --format=flattened --auto-ack
| ---
| ackId:                <token>
| ackStatus:            SUCCESS
| deliveryAttempt:      1
| message.attributes.a: 1
| message.attributes.b: 2
| message.data:         aMOpbGxvIOS4lueVjA==
| message.messageId:    ################
| message.publishTime:  2030-01-01T00:00:00Z
$ pull --format='get(message.data)' --no-auto-ack
| aMOpbGxvIOS4lueVjA==
$ pull --limit=unlimited --format='value(message.messageId)'
! ERROR: (pubsub.subscriptions.pull) INVALID_ARGUMENT: You have passed an invalid argument to the service (argument=max_messages).
? 1
$ pull --auto-ack --no-user-output-enabled
$ pubsub subscriptions pull missing --format=json
! ERROR: (pubsub.subscriptions.pull) NOT_FOUND: Resource not found (resource=missing).
? 1
$ ids=($(pubsub subscriptions pull ledger --limit=3 --format='value(ackId)'))
$ pubsub subscriptions modify-message-ack-deadline ledger --ack-ids="${ids[0]}" --ack-deadline=0 --format=json
| {}
! Set ackDeadlineSeconds to [0] for messages with ackId [<token>]] for subscription [projects/demo/subscriptions/ledger]
$ pubsub subscriptions modify-message-ack-deadline ledger --ack-ids="${ids[0]},${ids[1]}" --ack-deadline=30
| ---
| AckId: <token>
| FailureReason: PERMANENT_FAILURE_INVALID_ACK_ID
! Set ackDeadlineSeconds to [30] for messages with ackId [<token>]] for subscription [projects/demo/subscriptions/ledger]
! Set ackDeadlineSeconds to [30] for messages with ackId [<token>]] failed for subscription [projects/demo/subscriptions/ledger]
$ pubsub subscriptions modify-message-ack-deadline ledger --ack-ids="${ids[0]},${ids[1]}" --ack-deadline=30 --format=json
| [
|   {
|     "AckId": "<token>",
|     "FailureReason": "PERMANENT_FAILURE_INVALID_ACK_ID"
|   }
| ]
! Set ackDeadlineSeconds to [30] for messages with ackId [<token>]] for subscription [projects/demo/subscriptions/ledger]
! Set ackDeadlineSeconds to [30] for messages with ackId [<token>]] failed for subscription [projects/demo/subscriptions/ledger]
$ pubsub subscriptions ack ledger --ack-ids="${ids[0]},${ids[1]}"
| ---
| AckId: <token>
| FailureReason: PERMANENT_FAILURE_INVALID_ACK_ID
! Acked the messages with the following ackIds: [<token>]
! Failed to ack the messages with the following ackIds: [<token>]
$ pubsub subscriptions ack ledger --ack-ids="${ids[0]},${ids[2]}" --format=yaml
| ---
| AckId: <token>
| FailureReason: PERMANENT_FAILURE_INVALID_ACK_ID
! Acked the messages with the following ackIds: [<token>]
! Failed to ack the messages with the following ackIds: [<token>]
$ pubsub subscriptions ack ledger --ack-ids="${ids[2]}" --format=json
| {}
! Acked the messages with the following ackIds: [<token>]
$ pubsub subscriptions ack ledger --ack-ids="junk,${ids[2]}"
! ERROR: (pubsub.subscriptions.ack) INVALID_ARGUMENT: You have passed an invalid ack ID to the service (ack_id=junk).
? 1
$ pubsub subscriptions ack billing --ack-ids=junk
! ERROR: (pubsub.subscriptions.ack) INVALID_ARGUMENT: You have passed an invalid ack ID to the service (ack_id=junk).
? 1
$ pubsub subscriptions ack billing --ack-ids=
! ERROR: (pubsub.subscriptions.ack) INVALID_ARGUMENT: You have not specified an ack ID in the request.
? 1
$ pubsub subscriptions ack missing --ack-ids="${ids[2]}"
! ERROR: (pubsub.subscriptions.ack) NOT_FOUND: Resource not found (resource=missing).
? 1
$ pubsub subscriptions ack billing --ack-ids="${ids[2]}"
! ERROR: (pubsub.subscriptions.ack) INVALID_ARGUMENT: You have passed a subscription that does not belong to the given ack ID (resource=projects/demo/subscriptions/billing).
? 1
$ id=$(pull --format='value(ackId)')
$ pubsub subscriptions modify-message-ack-deadline billing --ack-ids="$id" --ack-deadline=601
! ERROR: (pubsub.subscriptions.modify-message-ack-deadline) INVALID_ARGUMENT: Invalid ack deadline given (ack_deadline=601). The ack deadline must be between 0 and 600 seconds.
? 1
$ pubsub subscriptions modify-message-ack-deadline billing --ack-ids="$id" --ack-deadline=20 --format='value(ackId,ackDeadlineSeconds)'
| 	
! Set ackDeadlineSeconds to [20] for messages with ackId [<token>]] for subscription [projects/demo/subscriptions/billing]
$ pubsub subscriptions ack billing --ack-ids "$id,$id" --format='table(ackIds,subscriptionId)'
| ACK_IDS  SUBSCRIPTION_ID
|
! Acked the messages with the following ackIds: [<token>,<token>]
$ pubsub subscriptions ack billing --ack-ids="$id" --ack-ids="$id,"
| {}
! Acked the messages with the following ackIds: [<token>]
$ pubsub subscriptions pull ledger --auto-ack --limit=2 --format=json
| [
|   {
|     "ackId": "<token>",
|     "ackStatus": "SUCCESS",
|     "message": {
|       "attributes": {
|         "a": "1",
|         "b": "2"
|       },
|       "data": "aMOpbGxvIOS4lueVjA==",
|       "messageId": "################",
|       "publishTime": "2030-01-01T00:00:00Z"
|     }
|   },
|   {
|     "ackId": "<token>",
|     "ackStatus": "SUCCESS",
|     "message": {
|       "data": "YQ==",
|       "messageId": "################",
|       "publishTime": "2030-01-01T00:00:00Z"
|     }
|   }
| ]
$ pubsub subscriptions pull ledger --auto-ack --format=json
| []
$ pubsub subscriptions pull ledger --format=yaml
$ pubsub subscriptions pull ledger --format='csv(ackId)'
