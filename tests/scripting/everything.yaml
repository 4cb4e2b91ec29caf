# A set-up with one of everything, written as a person would: in any order, and with any spelling.
subscriptions:
- name: billing
  topic: orders
  filter: attributes.note = "it's $HOME, `x` \"y\" $(z)" AND NOT attributes:test
  labels: {version: 010, live: no, équipe: 東京, empty: ""}
  ack_deadline_seconds: 1m
  retainAckedMessages: true
  messageRetentionDuration: 36h
  enableMessageOrdering: true
  expirationPolicy: {ttl: never}
  retryPolicy: {minimumBackoff: 0s}
  deadLetterPolicy: {deadLetterTopic: dead}
  messageTransforms:
  - javascriptUdf:
      functionName: tag
      code: |
        function tag(message) {

          message.attributes['price'] = `$${1 + 1}, 'each'`;
          return message;
        }
  bindings:
  - {role: roles/pubsub.subscriber, members: [user:Ann@example.com, allUsers]}
- {name: once, topic: orders, enableExactlyOnceDelivery: true, ackDeadlineSeconds: 10, expirationPolicy: {ttl: 8d}}
- {name: gone, topic: orders, detached: true}
- {name: abroad, topic: projects/elsewhere/topics/news}
- name: pushed
  topic: dead
  pushConfig:
    pushEndpoint: http://127.0.0.1:1/in?a=1,2&b=$x
    oidcToken: {serviceAccountEmail: push@example.com, audience: the "shop"}
    noWrapper: {writeMetadata: true}
- name: to-table
  topic: orders
  bigqueryConfig: {table: demo.shop.orders, useTopicSchema: true, writeMetadata: true, dropUnknownFields: true}
- {name: to-text, topic: dead, cloudStorageConfig: {bucket: letters}}
- name: to-avro
  topic: dead
  cloudStorageConfig:
    bucket: letters
    filenamePrefix: -a b/
    filenameSuffix: .avro
    filenameDatetimeFormat: YYYY/MM/DD/hh_mm_ssZ
    maxDuration: 90s
    maxBytes: 5000
    maxMessages: 2000
    avroConfig: {writeMetadata: true}
- {name: to-cells, topic: dead, bigtableConfig: {table: projects/demo/instances/shop/tables/letters, writeMetadata: true}}

topics:
- dead
- projects/elsewhere/topics/news
- name: orders
  messageRetentionDuration: 7d
  kmsKeyName: projects/demo/locations/global/keyRings/ring/cryptoKeys/key
  messageStoragePolicy: {allowedPersistenceRegions: [europe-west1, europe-west4], enforceInTransit: true}
  schemaSettings: {schema: order, encoding: json, firstRevisionId: one, lastRevisionId: two}
  bindings:
  - {role: roles/pubsub.publisher, members: [serviceAccount:shop@example.com]}
- name: imported
  labels: {state: new}
  ingestionDataSourceSettings:
    cloudStorage: {bucket: drop, matchGlob: "**/*.{a,b}", textFormat: {delimiter: ","}}
    platformLogsSettings: {severity: warning}

schemas:
- name: order
  type: avro
  revisions:
  - id: one
    definition: '{"type": "record", "name": "Order", "fields": [{"name": "id", "type": "long"}]}'
  - id: two
    definition: |
      {"type": "record", "name": "Order", "doc": "it's $5",
       "fields": [{"name": "id", "type": "long"}, {"name": "note", "type": "string", "default": ""}]}
  - definition: '{"type": "record", "name": "Order", "fields": [{"name": "id", "type": "long"}]}'
- {name: refund, type: protocol-buffer, definition: 'syntax = "proto3"; message Refund { int64 id = 1; }'}
