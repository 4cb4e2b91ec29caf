Odd names and arguments, and the IAM commands.

$ pubsub topics create orders audit --labels=env=prod,n=5
! Created topic [projects/demo/topics/orders].
! Created topic [projects/demo/topics/audit].
$ pubsub subscriptions create billing mailer --topic=orders --ack-deadline=20
! Created subscription [projects/demo/subscriptions/billing].
! Created subscription [projects/demo/subscriptions/mailer].
$ pubsub topics describe orders --form=json
! ERROR: (pubsub.topics.describe) <...>
! ...
? 2
$ pubsub topics list --lim=1
! ERROR: (pubsub.topics.list) <...>
! ...
? 2
$ pubsub topic list
! ERROR: (pubsub) <...>
! ...
? 2
$ pubsub topics
! ERROR: (pubsub.topics) <...>
! ...
? 2
$ pubsub topics describe
! ERROR: (pubsub.topics.describe) <...>
! ...
? 2
$ pubsub topics describe orders audit
! ERROR: (pubsub.topics.describe) <...>
! ...
? 2
$ pubsub topics describe ''
! ERROR: (pubsub.topics.describe) <...>
! ...
? 1
$ pubsub topics describe /projects/demo/topics/orders
! ERROR: (pubsub.topics.describe) <...>
! ...
? 1
$ pubsub topics describe -- orders
| labels:
|   env: prod
|   n: '5'
| name: projects/demo/topics/orders
$ pubsub topics create 'has space' 'pct%41x' 'a+b~c.d'
! ERROR: Failed to create topic [projects/demo/topics/has space]: Invalid resource name given (name=projects/demo/topics/has space). Refer to https://cloud.google.com/pubsub/docs/pubsub-basics#resource_names for more information.
! Created topic [projects/demo/topics/pct%41x].
! Created topic [projects/demo/topics/a+b~c.d].
! ERROR: (pubsub.topics.create) Failed to create the following: [has space].
? 1
$ pubsub topics list --uri
| https://pubsub.googleapis.com/v1/projects/demo/topics/a%2Bb~c.d
| https://pubsub.googleapis.com/v1/projects/demo/topics/audit
| https://pubsub.googleapis.com/v1/projects/demo/topics/orders
| https://pubsub.googleapis.com/v1/projects/demo/topics/pct%2541x
$ pubsub subscriptions create s-a --topic=projects/demo/subscriptions/billing
! ERROR: Failed to create subscription [projects/demo/subscriptions/s-a]: Invalid resource name given (name=projects/demo/topics/projects/demo/subscriptions/billing). Refer to https://cloud.google.com/pubsub/docs/pubsub-basics#resource_names for more information.
! ERROR: (pubsub.subscriptions.create) Failed to create the following: [s-a].
? 1
$ pubsub subscriptions create s-b --topic=
! ERROR: (pubsub.subscriptions.create) <...>
! ...
? 1
$ pubsub subscriptions create s-c --topic=projects/demo/topics/orders --topic-project=other --format='value(topic)'
| projects/demo/topics/orders
! Created subscription [projects/demo/subscriptions/s-c].
$ pubsub subscriptions create s-d --topic orders s-e
! ERROR: (pubsub.subscriptions.create) <...>
! ...
? 2
$ pubsub subscriptions create s-f --topic=orders --ack_deadline=20
! ERROR: (pubsub.subscriptions.create) <...>
! ...
? 2
$ pubsub subscriptions create s-g --topic=orders --message-retention-duration=600 --expiration-period=1w --format=yaml
| ---
| ackDeadlineSeconds: 10
| expirationPolicy:
|   ttl: 604800s
| messageRetentionDuration: 600s
| name: projects/demo/subscriptions/s-g
| pushConfig: {}
| state: ACTIVE
| topic: projects/demo/topics/orders
! Created subscription [projects/demo/subscriptions/s-g].
$ pubsub subscriptions create s-h --topic=orders --expiration-period=86400s --message-retention-duration=P1D --labels= --format=yaml
| ---
| ackDeadlineSeconds: 10
| expirationPolicy:
|   ttl: 86400s
| messageRetentionDuration: 86400s
| name: projects/demo/subscriptions/s-h
| pushConfig: {}
| state: ACTIVE
| topic: projects/demo/topics/orders
! Created subscription [projects/demo/subscriptions/s-h].
$ pubsub subscriptions create s-i --topic=orders --max-delivery-attempts=5
! ERROR: (pubsub.subscriptions.create) Missing required argument [DEAD_LETTER_TOPIC]: --dead-letter-topic
? 1
$ pubsub subscriptions create s-j --topic=orders --message-filter= --push-endpoint= --ack-deadline=' 20' --format=yaml
! ERROR: (pubsub.subscriptions.create) <...>
! ...
? 1
$ pubsub subscriptions create s-k --topic=orders --enable-message-ordering=true
! ERROR: (pubsub.subscriptions.create) <...>
! ...
? 2
$ pubsub subscriptions create s-l --topic=orders --retain-acked-messages --no-retain-acked-messages --no-enable-message-ordering --format=json
| [
|   {
|     "ackDeadlineSeconds": 10,
|     "expirationPolicy": {
|       "ttl": "2678400s"
|     },
|     "messageRetentionDuration": "604800s",
|     "name": "projects/demo/subscriptions/s-l",
|     "pushConfig": {},
|     "state": "ACTIVE",
|     "topic": "projects/demo/topics/orders"
|   }
| ]
! Created subscription [projects/demo/subscriptions/s-l].
$ pubsub subscriptions create s-m --topic=orders --dead-letter-topic-project=x
! ERROR: (pubsub.subscriptions.create) <...>
! ...
? 2
$ pubsub subscriptions create s-n --topic=orders --push-auth-service-account=a@b.com --format='yaml(pushConfig)' 2>/dev/null
| ---
| pushConfig: {}
$ pubsub subscriptions create s-o --topic=orders --expiration-period=NEVER
! ERROR: (pubsub.subscriptions.create) <...>
! ...
? 2
$ pubsub subscriptions create s-p --topic=orders --message-retention-duration=default
! ERROR: (pubsub.subscriptions.create) <...>
! ...
? 2
$ pubsub topics create t-a --labels=a
! ERROR: (pubsub.topics.create) <...>
! ...
? 2
$ pubsub topics create t-b --labels=a=
! Created topic [projects/demo/topics/t-b].
$ pubsub topics create t-c --labels a=1 b=2
! ERROR: (pubsub.topics.create) <...>
! ...
? 2
$ pubsub topics create t-d --message-retention-duration=0
! ERROR: (pubsub.topics.create) <...>
! ...
? 2
$ pubsub topics list --format=
| ---
| name: projects/demo/topics/a+b~c.d
| ---
| labels:
|   env: prod
|   n: '5'
| name: projects/demo/topics/audit
| ---
| labels:
|   env: prod
|   n: '5'
| name: projects/demo/topics/orders
| ---
| name: projects/demo/topics/pct%41x
| ---
| labels:
|   a: ''
| name: projects/demo/topics/t-b
$ pubsub topics list --format=JSON --limit=1
! ERROR: (pubsub.topics.list) <...>
! ...
? 1
$ pubsub topics list --filter= --sort-by= --limit=1 --flatten=
| ---
| name: projects/demo/topics/a+b~c.d
$ pubsub topics list --uri --format=json --limit=1
| [
|   "https://pubsub.googleapis.com/v1/projects/demo/topics/a%2Bb~c.d"
| ]
$ pubsub topics list --uri --format='value(name)' --limit=1
|
$ pubsub topics list --project=
! ERROR: (pubsub.topics.list) <...>
! ...
? 1
$ pubsub topics list --verbosity=none --project=empty
! Listed 0 items.
$ pubsub topics describe missing --verbosity=none
! ERROR: (pubsub.topics.describe) NOT_FOUND: Resource not found (resource=missing).
? 1
$ pubsub topics delete missing --no-user-output-enabled
! ERROR: Failed to delete topic [projects/demo/topics/missing]: Resource not found (resource=missing).
! ERROR: (pubsub.topics.delete) Failed to delete the following: [missing].
? 1
$ pubsub topics list --user-output-enabled=false
! ERROR: (pubsub.topics.list) <...>
! ...
? 2
$ pubsub topics list --limit=1 --quiet=true
! ERROR: (pubsub.topics.list) <...>
! ...
? 2
$ pubsub topics describe orders --filter=x
! ERROR: (pubsub.topics.describe) <...>
! ...
? 2
$ pubsub topics describe orders --flatten=labels --format=json
| [
|   {
|     "env": "prod",
|     "n": "5"
|   }
| ]
$ pubsub topics describe orders --format='value(name.segment(3),labels.n)' --project other
! ERROR: (pubsub.topics.describe) NOT_FOUND: Resource not found (resource=orders).
? 1
$ pubsub topics list-subscriptions orders --format='value(name)' --limit=2
|
|
$ pubsub topics list-subscriptions orders --format='table(.)' --limit=2
| projects/demo/subscriptions/billing
| projects/demo/subscriptions/mailer
$ pubsub topics list-subscriptions orders --sort-by=~. --limit=2
| ---
|   projects/demo/subscriptions/s-n
| ---
|   projects/demo/subscriptions/s-l
$ pubsub topics list-subscriptions orders --format='csv(.basename())' --limit=2
! ERROR: (pubsub.topics.list-subscriptions) <...>
! ...
? 1
$ pubsub topics list-subscriptions audit
! Listed 0 items.
$ pubsub topics list-subscriptions missing
! ERROR: (pubsub.topics.list-subscriptions) NOT_FOUND: Resource not found (resource=missing).
? 1
$ pubsub subscriptions list --limit=1 --format='value(subscriptionId,topicId,projectId,type)'
| 			
$ pubsub topics list --filter='topicId:orders' --format='value(name,topicId)'
$ pubsub subscriptions list --filter="topic ~ orders\$ AND name ~ 'bill'" --format='json(name, ack_deadline_seconds)'
| [
|   {
|     "name": "projects/demo/subscriptions/billing"
|   }
| ]
$ pubsub topics get-iam-policy orders --format=json
| {
|   "etag": "<token>"
| }
$ pubsub topics add-iam-policy-binding orders --member=allUsers --role=roles/pubsub.viewer --format='value(bindings)'
| {'members': ['allUsers'], 'role': 'roles/pubsub.viewer'}
! Updated IAM policy for topic [orders].
$ pubsub topics add-iam-policy-binding orders --member=allUsers --role=roles/pubsub.viewer --quiet
| bindings:
| - members:
|   - allUsers
|   role: roles/pubsub.viewer
| etag: <token>
| version: 1
! Updated IAM policy for topic [orders].
$ pubsub topics add-iam-policy-binding orders --member=bob --role=viewer
! ERROR: Policy modification failed. For a binding with condition, run "gcloud alpha iam policies lint-condition" to identify issues in condition.
! ERROR: (pubsub.topics.add-iam-policy-binding) INVALID_ARGUMENT: Role viewer is not supported for this resource.
? 1
$ pubsub topics add-iam-policy-binding missing --member=user:a@b.com --role=roles/pubsub.viewer
! ERROR: (pubsub.topics.add-iam-policy-binding) NOT_FOUND: Resource not found (resource=missing).
? 1
$ pubsub topics add-iam-policy-binding orders --member=user:a@b.com --role=roles/pubsub.viewer --condition=None
! ERROR: (pubsub.topics.add-iam-policy-binding) <...>
! ...
? 2
$ pubsub subscriptions add-iam-policy-binding billing --member=user:z@b.com --role=roles/pubsub.viewer
| bindings:
| - members:
|   - user:z@b.com
|   role: roles/pubsub.viewer
| etag: <token>
| version: 1
! Updated IAM policy for subscription [billing].
$ pubsub subscriptions add-iam-policy-binding billing --member=user:a@b.com --role=roles/pubsub.editor --format=none
! Updated IAM policy for subscription [billing].
$ pubsub subscriptions get-iam-policy billing --flatten=bindings --filter='bindings.role:editor' --format='value(bindings.members)'
| user:a@b.com
$ pubsub subscriptions get-iam-policy billing --filter=nothing
! Listed 0 items.
$ pubsub subscriptions get-iam-policy billing --limit=1 --format=json
| [
|   {
|     "bindings": [
|       {
|         "members": [
|           "user:a@b.com"
|         ],
|         "role": "roles/pubsub.editor"
|       },
|       {
|         "members": [
|           "user:z@b.com"
|         ],
|         "role": "roles/pubsub.viewer"
|       }
|     ],
|     "etag": "<token>",
|     "version": 1
|   }
| ]
$ pubsub subscriptions get-iam-policy billing --flatten='bindings[].members' --sort-by=bindings.members --format=json
| [
|   {
|     "bindings": {
|       "members": "user:a@b.com",
|       "role": "roles/pubsub.editor"
|     },
|     "etag": "<token>",
|     "version": 1
|   },
|   {
|     "bindings": {
|       "members": "user:z@b.com",
|       "role": "roles/pubsub.viewer"
|     },
|     "etag": "<token>",
|     "version": 1
|   }
| ]
$ pubsub subscriptions remove-iam-policy-binding billing --member=user:z@b.com --role=roles/pubsub.viewer --format=json
| {
|   "bindings": [
|     {
|       "members": [
|         "user:a@b.com"
|       ],
|       "role": "roles/pubsub.editor"
|     }
|   ],
|   "etag": "<token>",
|   "version": 1
| }
! Updated IAM policy for subscription [billing].
$ printf 'bindings:\n- role: roles/pubsub.viewer\n  members: [user:q@b.com]\n' > p.yaml; echo '{"bogus":1}' > bad.json
$ pubsub topics set-iam-policy orders p.yaml
| bindings:
| - members:
|   - user:q@b.com
|   role: roles/pubsub.viewer
| etag: <token>
| version: 1
! The specified policy does not contain an "etag" field identifying a specific 
! version to replace. Changing a policy without an "etag" can overwrite concurrent
!  policy changes.
!
! Replace existing policy (Y/n)?  
! Updated IAM policy for topic [orders].
$ pubsub subscriptions set-iam-policy billing p.yaml -q --format=json
| {
|   "bindings": [
|     {
|       "members": [
|         "user:q@b.com"
|       ],
|       "role": "roles/pubsub.viewer"
|     }
|   ],
|   "etag": "<token>",
|   "version": 1
| }
! Updated IAM policy for subscription [billing].
$ pubsub topics set-iam-policy orders bad.json -q
! ERROR: (pubsub.topics.set-iam-policy) <...>
! ...
? 1
$ pubsub topics set-iam-policy orders absent.json
! ERROR: (pubsub.topics.set-iam-policy) <...>
! ...
? 1
