Formats, filters and labels of the list commands.

$ pubsub topics create orders audit --labels=env=prod,n=5
! Created topic [projects/demo/topics/orders].
! Created topic [projects/demo/topics/audit].
$ pubsub subscriptions create billing mailer --topic=orders --ack-deadline=20
! Created subscription [projects/demo/subscriptions/billing].
! Created subscription [projects/demo/subscriptions/mailer].
$ pubsub snapshots create snap-a snap-b --subscription=billing --labels=k=v
! Created snapshot [projects/demo/snapshots/snap-a].
! Created snapshot [projects/demo/snapshots/snap-b].
$ pubsub topics publish orders --message=x --attribute='é=ü,yes=no,t=a:b #c,n=0123,e=' --ordering-key=k
| messageIds:
| - '################'
$ pubsub topics publish orders --message='a very long line that goes on and on and on and on and on and on and on and on and on and on and on and on'
| messageIds:
| - '################'
$ pubsub subscriptions pull billing --limit=2 --format='json(message.attributes,message.orderingKey)'
| [
|   {
|     "message": {
|       "attributes": {
|         "e": "",
|         "n": "0123",
|         "t": "a:b #c",
|         "yes": "no",
|         "é": "ü"
|       },
|       "orderingKey": "k"
|     }
|   },
|   null
| ]
$ pubsub subscriptions pull mailer --limit=2 --auto-ack --format='yaml(message.attributes,message.data.decode(base64).decode(utf-8),ackStatus)'
| ---
| ackStatus: SUCCESS
| message:
|   attributes:
|     e: ''
|     n: '0123'
|     t: 'a:b #c'
|     yes: no
|     é: ü
|   data: x
| ---
| ackStatus: SUCCESS
| message:
|   data: a very long line that goes on and on and on and on and on and on and on and
|     on and on and on and on and on
$ pubsub snapshots list --format=json --filter='labels.k=v' --limit=1
| [
|   {
|     "expireTime": "2030-01-08T00:00:00Z",
|     "labels": {
|       "k": "v"
|     },
|     "name": "projects/demo/snapshots/snap-a",
|     "projectId": "demo",
|     "snapshotId": "snap-a",
|     "topic": "projects/demo/topics/orders",
|     "topicId": "orders"
|   }
| ]
$ pubsub snapshots list --filter='SNAPSHOT:snap-b'
| ┌─────────┬──────────┬────────┬──────────────────────┐
| │ PROJECT │ SNAPSHOT │ TOPIC  │     EXPIRE_TIME      │
| ├─────────┼──────────┼────────┼──────────────────────┤
| │ demo    │ snap-b   │ orders │ 2030-01-08T00:00:00Z │
| └─────────┴──────────┴────────┴──────────────────────┘
$ pubsub snapshots list --sort-by=~SNAPSHOT
| ┌─────────┬──────────┬────────┬──────────────────────┐
| │ PROJECT │ SNAPSHOT │ TOPIC  │     EXPIRE_TIME      │
| ├─────────┼──────────┼────────┼──────────────────────┤
| │ demo    │ snap-b   │ orders │ 2030-01-08T00:00:00Z │
| │ demo    │ snap-a   │ orders │ 2030-01-08T00:00:00Z │
| └─────────┴──────────┴────────┴──────────────────────┘
$ pubsub snapshots list --format='csv(SNAPSHOT,TOPIC)'
| snapshot,topic
| snap-a,orders
| snap-b,orders
$ pubsub snapshots list --format=table
! ERROR: (pubsub.snapshots.list) <...>
! ...
? 1
$ pubsub snapshots list --format=value
! ERROR: (pubsub.snapshots.list) <...>
! ...
? 1
$ pubsub snapshots list --format=csv
! ERROR: (pubsub.snapshots.list) <...>
! ...
? 1
$ pubsub snapshots list --format='[no-box]'
| PROJECT  SNAPSHOT  TOPIC   EXPIRE_TIME
| demo     snap-a    orders  2030-01-08T00:00:00Z
| demo     snap-b    orders  2030-01-08T00:00:00Z
$ pubsub snapshots list --format=list
|  - expireTime: 2030-01-08T00:00:00Z
|    labels: {'k': 'v'}
|    name: projects/demo/snapshots/snap-a
|    projectId: demo
|    snapshotId: snap-a
|    topic: projects/demo/topics/orders
|    topicId: orders
|  - expireTime: 2030-01-08T00:00:00Z
|    labels: {'k': 'v'}
|    name: projects/demo/snapshots/snap-b
|    projectId: demo
|    snapshotId: snap-b
|    topic: projects/demo/topics/orders
|    topicId: orders
$ pubsub snapshots list --format='value(uri())' --limit=1
| https://pubsub.googleapis.com/v1/projects/demo/snapshots/snap-a
$ pubsub snapshots list --flatten=labels --format=yaml
| ---
| k: v
| ---
| k: v
$ pubsub subscriptions describe billing --format=value
! ERROR: (pubsub.subscriptions.describe) <...>
! ...
? 1
$ pubsub subscriptions describe billing --format='value(pushConfig,expirationPolicy.ttl.duration(),labels)'
| 	PT744H	
$ pubsub subscriptions describe billing --format=config
| ackDeadlineSeconds = 20
| messageRetentionDuration = 604800s
| name = projects/demo/subscriptions/billing
| state = ACTIVE
| topic = projects/demo/topics/orders
| [expirationPolicy]
| ttl = 2678400s
$ pubsub subscriptions describe billing --format=list
|  - ackDeadlineSeconds: 20
|    expirationPolicy: {'ttl': '2678400s'}
|    messageRetentionDuration: 604800s
|    name: projects/demo/subscriptions/billing
|    pushConfig: {}
|    state: ACTIVE
|    topic: projects/demo/topics/orders
$ pubsub subscriptions describe billing --format='json(nope)'
| null
$ pubsub subscriptions describe billing --format='yaml(nope)'
|
|   null
$ pubsub subscriptions list --sort-by=nope --format='value(name)'
| projects/demo/subscriptions/billing
| projects/demo/subscriptions/mailer
$ pubsub subscriptions list --filter='topic:projects/demo/topics/orders' --format='value(name)'
| projects/demo/subscriptions/billing
| projects/demo/subscriptions/mailer
$ pubsub subscriptions list --filter='name.basename()=(billing,x) OR -state:ACTIVE' --format='value(name)'
| projects/demo/subscriptions/billing
$ pubsub subscriptions list --filter=zzz --format=json
| []
$ pubsub subscriptions list --filter=zzz --format=yaml
$ pubsub subscriptions list --filter=zzz --uri
! Listed 0 items.
$ pubsub subscriptions list --filter=zzz --flatten=x
! Listed 0 items.
$ pubsub topics list-subscriptions orders --format='value(name.basename())'
|
|
$ pubsub topics list-subscriptions orders --format='value(basename())'
| billing
| mailer
$ pubsub topics list-subscriptions orders --format=flattened
| ---
| : projects/demo/subscriptions/billing
| ---
| : projects/demo/subscriptions/mailer
$ pubsub topics list-subscriptions orders --format=text --filter='name:bill'
$ pubsub topics publish orders --message=x --format='value(messageIds)' --flatten=messageIds
| ################
$ pubsub topics get-iam-policy orders --format='table(bindings.role)' --flatten=bindings
| ROLE
|
$ pubsub topics create orders --format='value(nope' 
! ERROR: (pubsub.topics.create) <...>
! ...
? 1
$ pubsub topics delete audit --format=value
! ERROR: (pubsub.topics.delete) <...>
! ...
? 1
$ pubsub topics list --format='value(name)'
| projects/demo/topics/audit
| projects/demo/topics/orders
