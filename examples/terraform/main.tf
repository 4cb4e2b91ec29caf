# Pub/Sub resources on a local `pubsub serve`. The script `run` in this folder applies, plans and destroys them.

terraform {
  required_providers {
    google = {
      source = "hashicorp/google"
    }
  }
}

variable "server" {
  description = "The HOST:PORT of the server."
  type        = string
  default     = "127.0.0.1:8085"
}

provider "google" {
  project                = "local"
  pubsub_custom_endpoint = "http://${var.server}/v1/"

  # With a token, the provider looks for no credentials and exchanges none. The server ignores it.
  access_token = "unused"
}

resource "google_pubsub_schema" "order" {
  name = "order"
  type = "AVRO"
  definition = jsonencode({
    type   = "record"
    name   = "Order"
    fields = [{ name = "id", type = "long" }]
  })
}

resource "google_pubsub_topic" "orders" {
  name                       = "orders"
  labels                     = { team = "shop" }
  message_retention_duration = "86400s"

  schema_settings {
    schema   = google_pubsub_schema.order.id
    encoding = "JSON"
  }
}

resource "google_pubsub_topic" "dead_letters" {
  name = "dead-letters"
}

resource "google_pubsub_subscription" "billing" {
  name                    = "billing"
  topic                   = google_pubsub_topic.orders.id
  ack_deadline_seconds    = 30
  enable_message_ordering = true
  filter                  = "NOT attributes:test"

  dead_letter_policy {
    dead_letter_topic     = google_pubsub_topic.dead_letters.id
    max_delivery_attempts = 5
  }

  retry_policy {
    minimum_backoff = "1s"
  }

  message_transforms {
    disabled = true
    javascript_udf {
      function_name = "later"
      code          = "..."
    }
  }
}

resource "google_pubsub_subscription" "warehouse" {
  name  = "warehouse"
  topic = google_pubsub_topic.orders.id

  bigquery_config {
    table            = "local.shop.orders"
    use_topic_schema = true
  }
}

resource "google_pubsub_topic_iam_member" "publisher" {
  topic  = google_pubsub_topic.orders.id
  role   = "roles/pubsub.publisher"
  member = "serviceAccount:shop@local.iam.gserviceaccount.com"
}
