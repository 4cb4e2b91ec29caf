The `message-transforms` commands, and transforms on topics and subscriptions.

$ cat > shout.yaml <<'END'
> javascriptUdf:
>   functionName: shout
>   code: |
>     function shout(message, metadata) {
>       if (message.data === 'drop') return null;
>       if (message.data === 'fail') throw new Error('no');
>       message.data = message.data.toUpperCase();
>       return message;
>     }
> END
$ { echo -; sed 's/^/  /' shout.yaml; } > chain.yaml
$ echo '[{"javascriptUdf":{"functionName":"f","code":"function f(m) { m.attributes.seen = \"yes\"; return m; }"}},{"disabled":true,"javascriptUdf":{"functionName":"g","code":"function g(m) { return null; }"}}]' > chain.json
$ echo '{"javascriptUdf":{"functionName":"f","code":"function f( {"}}' > broken.json
$ echo '[{"javascriptUdf":{"function":"f"}}]' > unknown.json; : > empty.yaml
$ pubsub message-transforms validate --message-transform-file=shout.yaml
! Message transform is valid.
$ pubsub message-transforms validate --message-transform-file=shout.yaml --format=json
| []
! Message transform is valid.
$ pubsub message-transforms validate --message-transform-file=broken.json
! ERROR: (pubsub.message-transforms.validate) FAILED_PRECONDITION: Provided message transform configuration is invalid: Failed to create JavaScript UDF: `f`. SyntaxError: invalid property name (line 1)
? 1
$ pubsub message-transforms validate --message-transform-file=chain.yaml
! Message transform is valid.
$ pubsub message-transforms validate --message-transform-file=absent.yaml
! ERROR: (pubsub.message-transforms.validate) <...>
! ...
? 1
$ pubsub message-transforms validate
! ERROR: (pubsub.message-transforms.validate) <...>
! ...
? 2
$ pubsub message-transforms test --message-transforms-file=chain.yaml --message=hello
| ---
| data: HELLO
$ pubsub message-transforms test --message-transforms-file=chain.json --message=hello --attribute=a=1 --format=json
| [
|   {
|     "attributes": {
|       "a": "1",
|       "seen": "yes"
|     },
|     "data": "hello"
|   }
| ]
$ pubsub message-transforms test --message-transforms-file=chain.yaml --message=drop
| ---
| filteredMessage: {}
$ pubsub message-transforms test --message-transforms-file=chain.yaml --message=fail
| ---
| failedMessage:
|   error:
|     code: 3
|     message: 'Failed to execute JavaScript UDF: `shout`. Error: no (line 3)'
$ pubsub message-transforms test --message-transforms-file=chain.yaml --message=hello --format='value(message.data)'
|
$ pubsub message-transforms test --message-transforms-file=chain.yaml
! ERROR: (pubsub.message-transforms.test) <...>
! ...
? 2
$ pubsub message-transforms test --message=hello
! ERROR: (pubsub.message-transforms.test) <...>
! ...
? 2
$ pubsub topics create orders --message-transforms-file=chain.yaml --format=yaml
| ---
| messageTransforms:
| - javascriptUdf:
|     code: |
|       function shout(message, metadata) {
|         if (message.data === 'drop') return null;
|         if (message.data === 'fail') throw new Error('no');
|         message.data = message.data.toUpperCase();
|         return message;
|       }
|     functionName: shout
| name: projects/demo/topics/orders
! Created topic [projects/demo/topics/orders].
$ pubsub topics create bad --message-transforms-file=shout.yaml
! ERROR: (pubsub.topics.create) Message transforms file [shout.yaml] not properly formatted as a list
? 1
$ pubsub topics create bad --message-transforms-file=unknown.json
! ERROR: (pubsub.topics.create) <...>
! ...
? 1
$ pubsub topics create bad --message-transforms-file=empty.yaml
! ERROR: (pubsub.topics.create) <...>
! ...
? 1
$ pubsub subscriptions create billing --topic=orders --message-transforms-file=chain.json --format='json(messageTransforms)'
| [
|   {
|     "messageTransforms": [
|       {
|         "javascriptUdf": {
|           "code": "function f(m) { m.attributes.seen = \"yes\"; return m; }",
|           "functionName": "f"
|         }
|       },
|       {
|         "disabled": true,
|         "javascriptUdf": {
|           "code": "function g(m) { return null; }",
|           "functionName": "g"
|         }
|       }
|     ]
|   }
| ]
! Created subscription [projects/demo/subscriptions/billing].
$ pubsub message-transforms test --topic=orders --message=hello
| ---
| data: HELLO
$ pubsub message-transforms test --subscription=billing --attribute=a=1
| ---
| attributes:
|   a: '1'
|   seen: yes
$ pubsub message-transforms test --topic=missing --message=hello
! ERROR: (pubsub.message-transforms.test) <...>
! ...
? 1
$ pubsub message-transforms test --topic=orders --subscription=billing --message=hello
! ERROR: (pubsub.message-transforms.test) <...>
! ...
? 2
$ pubsub topics publish orders --message=hello
| messageIds:
| - '################'
$ pubsub topics publish orders --message=drop
| messageIds:
| - '################'
$ pubsub topics publish orders --message=fail
! ERROR: (pubsub.topics.publish) INVALID_ARGUMENT: Pub/Sub failed to apply a message transformation to one or more messages in the publish request. Error: Failed to execute JavaScript UDF: `shout`. Error: no (line 3)
! - '@type': type.googleapis.com/google.rpc.ErrorInfo
!   domain: pubsub.googleapis.com
!   metadata:
!     message: 'Failed to execute JavaScript UDF: `shout`. Error: no (line 3)'
!   reason: SMT_FAILURE
? 1
$ pubsub subscriptions pull billing --auto-ack --limit=5
| ┌───────┬──────────────────┬──────────────┬────────────┬──────────────────┬────────────┐
| │  DATA │    MESSAGE_ID    │ ORDERING_KEY │ ATTRIBUTES │ DELIVERY_ATTEMPT │ ACK_STATUS │
| ├───────┼──────────────────┼──────────────┼────────────┼──────────────────┼────────────┤
| │ HELLO │ ################ │              │ seen=yes   │                  │ SUCCESS    │
| └───────┴──────────────────┴──────────────┴────────────┴──────────────────┴────────────┘
$ pubsub message-transforms test --topic=orders --message=hello --format=flattened
| ---
| data: HELLO
$ pubsub subscriptions update billing --clear-message-transforms --format='value(messageTransforms)'
|
! Updated subscription [projects/demo/subscriptions/billing].
$ pubsub topics update orders --message-transforms-file=chain.json --format='value(messageTransforms)'
| {'javascriptUdf': {'code': 'function f(m) { m.attributes.seen = "yes"; return m; }', 'functionName': 'f'}};{'disabled': True, 'javascriptUdf': {'code': 'function g(m) { return null; }', 'functionName': 'g'}}
! Updated topic [projects/demo/topics/orders].
$ pubsub topics update orders --clear-message-transforms --format=json
| {
|   "name": "projects/demo/topics/orders"
| }
! Updated topic [projects/demo/topics/orders].
$ pubsub message-transforms test --topic=orders --message=hello
