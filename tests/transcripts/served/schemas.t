The `schemas` commands, and a topic that enforces a schema.

$ v1='{"type":"record","name":"Order","fields":[{"name":"id","type":"string"}]}'
$ v2='{"type":"record","name":"Order","fields":[{"name":"id","type":"string"},{"name":"n","type":"int","default":0}]}'
$ printf 'syntax = "proto3";\nmessage Event {\n  string id = 1;\n}\n' > event.proto
$ pubsub schemas list
! Listed 0 items.
$ pubsub schemas create order --type=avro --definition="$v1"
! Created schema [order].
$ pubsub schemas create order --type=AVRO --definition="$v1"
! ERROR: (pubsub.schemas.create) Resource in projects [demo] is the subject of a conflict: Resource already exists in the project (resource=projects/demo/schemas/order).
? 1
$ pubsub schemas create event --type=PROTOCOL_BUFFER --definition-file=event.proto --format=json
| {
|   "definition": "syntax = \"proto3\";\nmessage Event {\n  string id = 1;\n}\n",
|   "name": "projects/demo/schemas/event",
|   "revisionCreateTime": "2030-01-01T00:00:00Z",
|   "revisionId": "<token>",
|   "type": "PROTOCOL_BUFFER"
| }
! Created schema [event].
$ pubsub schemas create broken --type=avro --definition='{'
! ERROR: (pubsub.schemas.create) INVALID_ARGUMENT: AVRO schema definition is not valid: Tried to parse invalid JSON.
? 1
$ pubsub schemas create broken --type=xml --definition=x
! ERROR: (pubsub.schemas.create) <...>
! ...
? 2
$ pubsub schemas create broken --type=avro --definition-file=absent.avsc
! ERROR: (pubsub.schemas.create) <...>
! ...
? 2
$ pubsub schemas create broken --type=avro
! ERROR: (pubsub.schemas.create) <...>
! ...
? 2
$ pubsub schemas describe order
| definition: '{"type":"record","name":"Order","fields":[{"name":"id","type":"string"}]}'
| name: projects/demo/schemas/order
| revisionCreateTime: '2030-01-01T00:00:00Z'
| revisionId: <...>
| type: AVRO
$ pubsub schemas describe event
| definition: |
|   syntax = "proto3";
|   message Event {
|     string id = 1;
|   }
| name: projects/demo/schemas/event
| revisionCreateTime: '2030-01-01T00:00:00Z'
| revisionId: <...>
| type: PROTOCOL_BUFFER
$ pubsub schemas describe missing
! ERROR: (pubsub.schemas.describe) NOT_FOUND: Resource not found (resource=projects/demo/schemas/missing).
? 1
$ pubsub schemas list
| NAME   TYPE             REVISION_ID  CREATE_TIME
| event  PROTOCOL_BUFFER  <token>     2030-01-01T00:00:00Z
| order  AVRO             <token>     2030-01-01T00:00:00Z
$ pubsub schemas list --view=full --format=json
| [
|   {
|     "definition": "syntax = \"proto3\";\nmessage Event {\n  string id = 1;\n}\n",
|     "name": "projects/demo/schemas/event",
|     "revisionCreateTime": "2030-01-01T00:00:00Z",
|     "revisionId": "<token>",
|     "type": "PROTOCOL_BUFFER"
|   },
|   {
|     "definition": "{\"type\":\"record\",\"name\":\"Order\",\"fields\":[{\"name\":\"id\",\"type\":\"string\"}]}",
|     "name": "projects/demo/schemas/order",
|     "revisionCreateTime": "2030-01-01T00:00:00Z",
|     "revisionId": "<token>",
|     "type": "AVRO"
|   }
| ]
$ pubsub schemas list --uri
| https://pubsub.googleapis.com/v1/projects/demo/schemas/event
| https://pubsub.googleapis.com/v1/projects/demo/schemas/order
$ pubsub schemas list --filter=type=AVRO --format='table(name.basename(),type,revisionCreateTime.date())'
| NAME   TYPE  CREATE_TIME
| order  AVRO  2030-01-01T00:00:00
$ first=$(pubsub schemas describe order --format='value(revisionId)')
$ pubsub clock advance 1m
$ pubsub schemas commit order --type=avro --definition="$v2"
| definition: '{"type":"record","name":"Order","fields":[{"name":"id","type":"string"},{"name":"n","type":"int","default":0}]}'
| name: projects/demo/schemas/order@<token>
| revisionCreateTime: '2030-01-01T00:01:00Z'
| revisionId: <...>
| type: AVRO
! Created schema revision [projects/demo/schemas/order@<token>].
$ pubsub schemas commit order --type=avro --definition='{"type":"record","name":"Order","fields":[{"name":"id","type":"int"}]}'
! ERROR: Failed to create schema revision [projects/demo/schemas/order]: Compatibility checking failed to commit a schema revision for (schema="projects/demo/schemas/order"). (reason="Revision is incompatible with previous revision: <token>. Failed with error: Type string cannot be read as int (field id)). Refer to https://cloud.google.com/pubsub/docs/schemas for more information.
$ pubsub schemas commit missing --type=avro --definition="$v2" --format=json
| []
! ERROR: Failed to create schema revision [projects/demo/schemas/missing]: Resource not found (resource=projects/demo/schemas/missing).
$ pubsub schemas list-revisions order
| REVISION_ID  CREATE_TIME           TYPE
| <token>     2030-01-01T00:01:00Z  AVRO
| <token>     2030-01-01T00:00:00Z  AVRO
$ pubsub schemas list-revisions order --uri
| https://pubsub.googleapis.com/v1/projects/demo/schemas/order%40<token>
| https://pubsub.googleapis.com/v1/projects/demo/schemas/order%40<token>
$ pubsub schemas list-revisions order --view=FULL --limit=1 --format='value(definition)'
| {"type":"record","name":"Order","fields":[{"name":"id","type":"string"},{"name":"n","type":"int","default":0}]}
$ pubsub schemas list-revisions missing
! ERROR: (pubsub.schemas.list-revisions) NOT_FOUND: Resource not found (resource=projects/demo/schemas/missing).
? 1
$ pubsub schemas describe "order@$first" --format='value(name,definition)'
| projects/demo/schemas/order@<token>	{"type":"record","name":"Order","fields":[{"name":"id","type":"string"}]}
$ pubsub clock advance 1m
$ pubsub schemas rollback order --revision-id="$first"
| definition: '{"type":"record","name":"Order","fields":[{"name":"id","type":"string"}]}'
| name: projects/demo/schemas/order@<token>
| revisionCreateTime: '2030-01-01T00:02:00Z'
| revisionId: <...>
| type: AVRO
! Created schema revision [projects/demo/schemas/order@<token>].
$ pubsub schemas rollback order --revision-id=00000000
! ERROR: Failed to create schema revision [projects/demo/schemas/order]: Resource not found (resource=projects/demo/schemas/order@00000000).
$ pubsub schemas delete-revision "order@$first"
| definition: '{"type":"record","name":"Order","fields":[{"name":"id","type":"string"}]}'
| name: projects/demo/schemas/order@<token>
| revisionCreateTime: '2030-01-01T00:00:00Z'
| revisionId: <...>
| type: AVRO
! Deleted schema revision [projects/demo/schemas/order@<token>].
$ pubsub schemas delete-revision order
! ERROR: (pubsub.schemas.delete-revision) The schema name must include a revision-id of the format: SCHEMA_NAME@REVISION_ID.
? 1
$ pubsub schemas delete-revision order@00000000 --quiet
! ERROR: Failed to delete schema revision [projects/demo/schemas/order@00000000]: Resource not found (resource=projects/demo/schemas/order@00000000).
$ pubsub schemas validate-schema --type=avro --definition="$v1"
! Schema is valid.
$ pubsub schemas validate-schema --type=protocol-buffer --definition-file=event.proto --format=json
| []
! Schema is valid.
$ pubsub schemas validate-schema --type=protocol-buffer --definition=nonsense
! ERROR: (pubsub.schemas.validate-schema) INVALID_ARGUMENT: Invalid Protocol Buffer schema. 1:1: expected 'enum', 'extend', 'import', 'message', 'option', 'service', 'package' or ';', but found 'nonsense'.
? 1
$ pubsub schemas validate-message --schema-name=order --message-encoding=json --message='{"id":"a"}'
! Message is valid.
$ pubsub schemas validate-message --type=avro --definition="$v1" --message-encoding=JSON --message='{"id":1}'
! ERROR: (pubsub.schemas.validate-message) INVALID_ARGUMENT: Invalid data in message: JSON object with type number does not match schema which expected string.
! - '@type': type.googleapis.com/google.rpc.ErrorInfo
!   domain: pubsub.googleapis.com
!   metadata:
!     message: JSON object with type number does not match schema which expected string
!       (field id)
!   reason: INVALID_JSON_AVRO_MESSAGE
? 1
$ pubsub schemas validate-message --schema-name=projects/demo/schemas/event --message-encoding=binary --message=$'\n\001a' --format=json
| []
! Message is valid.
$ pubsub schemas validate-message --schema-name=order --type=avro --definition="$v1" --message-encoding=json --message='{}'
! ERROR: (pubsub.schemas.validate-message) <...>
! ...
? 2
$ pubsub schemas validate-message --definition="$v1" --message-encoding=json --message='{}'
! ERROR: (pubsub.schemas.validate-message) <...>
! ...
? 2
$ pubsub topics create orders --schema=order --message-encoding=json --format=yaml
| ---
| name: projects/demo/topics/orders
| schemaSettings:
|   encoding: JSON
|   schema: projects/demo/schemas/order
! Created topic [projects/demo/topics/orders].
$ pubsub topics create half --schema=order
! ERROR: (pubsub.topics.create) <...>
! ...
? 2
$ pubsub topics create half --message-encoding=json
! ERROR: (pubsub.topics.create) <...>
! ...
? 2
$ pubsub topics create lost --schema=missing --message-encoding=binary
! ERROR: Failed to create topic [projects/demo/topics/lost]: Resource not found (resource=projects/demo/schemas/missing).
! ERROR: (pubsub.topics.create) Failed to create the following: [lost].
? 1
$ pubsub subscriptions create billing --topic=orders
! Created subscription [projects/demo/subscriptions/billing].
$ pubsub topics publish orders --message='{"id":"a"}'
| messageIds:
| - '################'
$ pubsub topics publish orders --message='{"id":1}'
! ERROR: (pubsub.topics.publish) INVALID_ARGUMENT: Invalid data in message: Message failed schema validation.
! - '@type': type.googleapis.com/google.rpc.ErrorInfo
!   domain: pubsub.googleapis.com
!   metadata:
!     message: Message failed schema validation
!     revisionInfo: 'Could not validate message with any schema revision for schema:
!       projects/demo/schemas/order, newest checked revision: revision_id=<token> failed
!       with status: Invalid data in message: JSON object with type number does not
!       match schema which expected string (field id).'
!   reason: INVALID_JSON_AVRO_MESSAGE
? 1
$ pubsub subscriptions pull billing --auto-ack --format='yaml(message.attributes)'
| ---
| message:
|   attributes:
|     googclient_schemaencoding: JSON
|     googclient_schemaname: projects/demo/schemas/order
|     googclient_schemarevisionid: <...>
$ last=$(pubsub schemas describe order --format='value(revisionId)')
$ pubsub topics update orders --schema=order --schema-project=demo --message-encoding=BINARY --first-revision-id="$last" --last-revision-id="$last" --format=json
| {
|   "name": "projects/demo/topics/orders",
|   "schemaSettings": {
|     "encoding": "BINARY",
|     "firstRevisionId": "<token>",
|     "lastRevisionId": "<token>",
|     "schema": "projects/demo/schemas/order"
|   }
| }
! Updated topic [projects/demo/topics/orders].
$ pubsub topics update orders --clear-schema-settings --format=yaml
| name: projects/demo/topics/orders
! Updated topic [projects/demo/topics/orders].
$ pubsub topics update orders --schema=event --message-encoding=json
! Updated topic [projects/demo/topics/orders].
$ pubsub schemas delete event
! You are about to delete schema [event]
!
! Do you want to continue (Y/n)?  
! ERROR: (pubsub.schemas.delete) This prompt could not be answered because you are not in an interactive session.<...>
? 1
$ echo n | pubsub schemas delete event
! You are about to delete schema [event]
!
! Do you want to continue (Y/n)?  
! ERROR: (pubsub.schemas.delete) Aborted by user.
? 1
$ echo y | pubsub schemas delete event
! You are about to delete schema [event]
!
! Do you want to continue (Y/n)?  
! Deleted schema [event].
$ pubsub topics describe orders
| name: projects/demo/topics/orders
| schemaSettings:
|   encoding: JSON
|   schema: _deleted-schema_
$ pubsub schemas delete order --quiet --format=json
| {}
! Deleted schema [order].
$ pubsub schemas delete order --quiet
! ERROR: (pubsub.schemas.delete) NOT_FOUND: Resource not found (resource=projects/demo/schemas/order).
? 1
