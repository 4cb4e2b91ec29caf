# docker compose up --build
#
# Each order is pulled by `worker` and pushed to `mailer`. The console is at http://localhost:8085/console/. To publish:
#
#   docker compose exec pubsub pubsub topics publish orders --project=shop --message=hello

services:
  pubsub:
    image: pubsub-local
    build:
      context: ../..
      dockerfile: packaging/image/Dockerfile
    ports:
      - 127.0.0.1:8085:8085
    environment:
      PUBSUB_PROJECT1: shop,orders:billing:receipts+mailer|8080/push
      PUBSUB_ALLOW_PRIVATE_PUSH: "true"
      # Without this line the store is a throw-away one.
      PUBSUB_DB: /data/pubsub.db
    volumes:
      - store:/data

  worker:
    image: pubsub-local
    pull_policy: never
    command: [pubsub, subscriptions, consume, billing]
    environment:
      PUBSUB_CLI_ENDPOINT: pubsub:8085
      CLOUDSDK_CORE_PROJECT: shop
    healthcheck:
      disable: true
    depends_on:
      pubsub:
        condition: service_healthy

  mailer:
    image: python:3.13-slim
    init: true
    command: [python, /app/mailer.py]
    volumes:
      - ./mailer.py:/app/mailer.py:ro

volumes:
  store:
