# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_pubsub_global_optspecs
    string join \n db= endpoint= access-token-file= billing-project= account= configuration= impersonate-service-account= project= format= flatten= q/quiet verbosity= user-output-enabled flags-file= trace-token= log-http h/help V/version
end

function __fish_pubsub_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_pubsub_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_pubsub_using_subcommand
    set -l cmd (__fish_pubsub_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c pubsub -n "__fish_pubsub_needs_command" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_needs_command" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_needs_command" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_needs_command" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_needs_command" -l account -r
complete -c pubsub -n "__fish_pubsub_needs_command" -l configuration -r
complete -c pubsub -n "__fish_pubsub_needs_command" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_needs_command" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_needs_command" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_needs_command" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_needs_command" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_needs_command" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_needs_command" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_needs_command" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_needs_command" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_needs_command" -l log-http
complete -c pubsub -n "__fish_pubsub_needs_command" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_needs_command" -s V -l version -d 'Print version'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "topics" -d 'Manage topics, and publish to them'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "subscriptions" -d 'Manage subscriptions, and pull, ack and seek'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "snapshots" -d 'Save a subscription\'s backlog, to seek back to it'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "schemas" -d 'Manage the Avro and Protocol Buffer schemas that topics enforce'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "message-transforms" -d 'Try out the JavaScript functions that change or drop messages'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "stats" -d 'Count what each subscription, topic and snapshot holds'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "projects" -d 'See which projects are in use'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "deliver" -d 'Push and export what is pending, then exit'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "config" -d 'Keep the default project, and other gcloud properties, in the store'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "clock" -d 'Read or move the store\'s clock, to test deadlines and retention without waiting'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "chaos" -d 'Shuffle, repeat, delay and fail as Cloud Pub/Sub may, the same way for each seed'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "serve" -d 'Serve the store to client libraries, over gRPC and REST on one port'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "console" -d 'Open the web console: backlogs, messages, settings, and what a seek would do'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "env" -d 'Print the variables that send client libraries and the real gcloud to `pubsub serve`'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "apply" -d 'Create or update the schemas, topics and subscriptions that a file lists'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "dump" -d 'Print the project\'s schemas, topics, subscriptions and IAM bindings, as a file for `apply`'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "exec" -d 'Run a command with a throw-away store, and with this program as `gcloud`'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "reset" -d 'Put a throw-away store back as it was when its server became ready'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "backup" -d 'Copy the store to a file, even while it is in use'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "restore" -d 'Make the store exactly what a backup is'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "completions" -d 'Print a script that completes commands, flags and the names in your store'
complete -c pubsub -n "__fish_pubsub_needs_command" -f -a "man" -d 'Install a manual page for each command'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "create" -d 'Create topics'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "describe" -d 'Show a topic\'s settings'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "update" -d 'Change a topic\'s settings'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "list" -d 'List the project\'s topics'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "delete" -d 'Delete topics'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "publish" -d 'Publish a message, and print its ID'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "timeline" -d 'Draw a topic\'s messages against its subscriptions and snapshots'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "history" -d 'List what has happened to messages, oldest first, and who did it'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "tail" -d 'Print a topic\'s messages as they are published'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "list-subscriptions" -d 'List the names of a topic\'s subscriptions, in every project'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "list-snapshots" -d 'List the names of a topic\'s snapshots (only after `alpha`)'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "detach-subscription" -d 'Cut subscriptions off from their topics'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "get-iam-policy" -d 'Show the IAM policy'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "set-iam-policy" -d 'Replace the IAM policy'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "add-iam-policy-binding" -d 'Give a role to a principal'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and not __fish_seen_subcommand_from create describe update list delete publish timeline history tail list-subscriptions list-snapshots detach-subscription get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "remove-iam-policy-binding" -d 'Take a role from a principal'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l labels -d 'Labels, in lowercase letters, digits, - and _' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l tags -d 'Resource Manager tags. They have no effect here' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l message-retention-duration -d 'Keep every message this long, acked or not, so that a seek can replay it: 10m to 31d' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l message-transforms-file -d 'A YAML or JSON list of functions to run on each message, each as `javascriptUdf: {functionName, code}`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l schema -d 'Refuse messages that do not fit this schema' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l schema-project -d 'The project of --schema, if not the current one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l message-encoding -d 'How messages are encoded' -r -f -a "json\t''
binary\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l first-revision-id -d 'The oldest revision of the schema that a message may fit' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l last-revision-id -d 'The newest revision of the schema that a message may fit' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l message-storage-policy-allowed-regions -d 'Where messages may be stored' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l topic-encryption-key -d 'The full name of a Cloud KMS key, or its ID with the flags below' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l topic-encryption-key-keyring -d 'The key\'s ring' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l topic-encryption-key-location -d 'The key ring\'s location' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l topic-encryption-key-project -d 'The key ring\'s project, if not the current one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l ingestion-log-severity -d 'The least serious ingestion event to log: DISABLED, DEBUG, INFO, WARNING or ERROR' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l kinesis-ingestion-stream-arn -d 'The Amazon Kinesis stream to read' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l kinesis-ingestion-consumer-arn -d 'The Kinesis consumer to read as' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l kinesis-ingestion-role-arn -d 'The AWS role that may read the stream' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l kinesis-ingestion-service-account -d 'The service account that assumes that role' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l cloud-storage-ingestion-bucket -d 'The Cloud Storage bucket to read' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l cloud-storage-ingestion-input-format -d 'The format of its objects' -r -f -a "text\t''
avro\t''
pubsub_avro\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l cloud-storage-ingestion-text-delimiter -d 'What separates the messages in a text object. \\n, \\r and \\t stand for those characters' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l cloud-storage-ingestion-minimum-object-create-time -d 'Skip objects made before this RFC 3339 time' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l cloud-storage-ingestion-match-glob -d 'Read only the objects whose names match' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l azure-event-hubs-ingestion-resource-group -d 'The Azure resource group of the event hub to read' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l azure-event-hubs-ingestion-namespace -d 'The event hub\'s namespace' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l azure-event-hubs-ingestion-event-hub -d 'The event hub' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l azure-event-hubs-ingestion-client-id -d 'The Azure application to sign in as' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l azure-event-hubs-ingestion-tenant-id -d 'That application\'s tenant' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l azure-event-hubs-ingestion-subscription-id -d 'The Azure subscription that owns the event hub' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l azure-event-hubs-ingestion-service-account -d 'The service account that signs in to Azure' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l aws-msk-ingestion-cluster-arn -d 'The Amazon MSK cluster to read' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l aws-msk-ingestion-topic -d 'The Kafka topic in that cluster' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l aws-msk-ingestion-aws-role-arn -d 'The AWS role that may read the cluster' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l aws-msk-ingestion-service-account -d 'The service account that assumes that role' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l confluent-cloud-ingestion-bootstrap-server -d 'The Confluent Cloud server to connect to' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l confluent-cloud-ingestion-cluster-id -d 'The Confluent cluster to read' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l confluent-cloud-ingestion-topic -d 'The Kafka topic in that cluster' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l confluent-cloud-ingestion-identity-pool-id -d 'The identity pool to sign in with' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l confluent-cloud-ingestion-service-account -d 'The service account that signs in to Confluent' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l message-storage-policy-enforce-in-transit -d 'Refuse requests that are served in any other region'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from describe" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l update-labels -d 'Add these labels, or change their values' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l remove-labels -d 'Remove these labels, after --update-labels is applied' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l message-retention-duration -d 'Keep every message this long, acked or not, so that a seek can replay it: 10m to 31d' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l message-transforms-file -d 'A YAML or JSON list of functions to run on each message, each as `javascriptUdf: {functionName, code}`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l schema -d 'Refuse messages that do not fit this schema' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l schema-project -d 'The project of --schema, if not the current one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l message-encoding -d 'How messages are encoded' -r -f -a "json\t''
binary\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l first-revision-id -d 'The oldest revision of the schema that a message may fit' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l last-revision-id -d 'The newest revision of the schema that a message may fit' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l message-storage-policy-allowed-regions -d 'Where messages may be stored' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l topic-encryption-key -d 'The full name of a Cloud KMS key, or its ID with the flags below' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l topic-encryption-key-keyring -d 'The key\'s ring' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l topic-encryption-key-location -d 'The key ring\'s location' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l topic-encryption-key-project -d 'The key ring\'s project, if not the current one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l ingestion-log-severity -d 'The least serious ingestion event to log: DISABLED, DEBUG, INFO, WARNING or ERROR' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l kinesis-ingestion-stream-arn -d 'The Amazon Kinesis stream to read' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l kinesis-ingestion-consumer-arn -d 'The Kinesis consumer to read as' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l kinesis-ingestion-role-arn -d 'The AWS role that may read the stream' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l kinesis-ingestion-service-account -d 'The service account that assumes that role' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l cloud-storage-ingestion-bucket -d 'The Cloud Storage bucket to read' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l cloud-storage-ingestion-input-format -d 'The format of its objects' -r -f -a "text\t''
avro\t''
pubsub_avro\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l cloud-storage-ingestion-text-delimiter -d 'What separates the messages in a text object. \\n, \\r and \\t stand for those characters' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l cloud-storage-ingestion-minimum-object-create-time -d 'Skip objects made before this RFC 3339 time' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l cloud-storage-ingestion-match-glob -d 'Read only the objects whose names match' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l azure-event-hubs-ingestion-resource-group -d 'The Azure resource group of the event hub to read' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l azure-event-hubs-ingestion-namespace -d 'The event hub\'s namespace' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l azure-event-hubs-ingestion-event-hub -d 'The event hub' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l azure-event-hubs-ingestion-client-id -d 'The Azure application to sign in as' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l azure-event-hubs-ingestion-tenant-id -d 'That application\'s tenant' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l azure-event-hubs-ingestion-subscription-id -d 'The Azure subscription that owns the event hub' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l azure-event-hubs-ingestion-service-account -d 'The service account that signs in to Azure' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l aws-msk-ingestion-cluster-arn -d 'The Amazon MSK cluster to read' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l aws-msk-ingestion-topic -d 'The Kafka topic in that cluster' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l aws-msk-ingestion-aws-role-arn -d 'The AWS role that may read the cluster' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l aws-msk-ingestion-service-account -d 'The service account that assumes that role' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l confluent-cloud-ingestion-bootstrap-server -d 'The Confluent Cloud server to connect to' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l confluent-cloud-ingestion-cluster-id -d 'The Confluent cluster to read' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l confluent-cloud-ingestion-topic -d 'The Kafka topic in that cluster' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l confluent-cloud-ingestion-identity-pool-id -d 'The identity pool to sign in with' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l confluent-cloud-ingestion-service-account -d 'The service account that signs in to Confluent' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l clear-message-retention-duration -d 'Stop retaining messages, and drop those that only the topic held'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l recompute-message-storage-policy -d 'Remove the list of allowed regions'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l clear-schema-settings -d 'Stop checking messages against a schema'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l clear-ingestion-data-source-settings -d 'Remove the ingestion source'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l clear-message-transforms -d 'Remove all message transforms'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l clear-labels -d 'Remove all labels, before --update-labels is applied'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l message-storage-policy-enforce-in-transit -d 'Refuse requests that are served in any other region'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from update" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l uri -d 'Print each resource\'s URL and nothing else'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from delete" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l message -d 'The message\'s data, kept byte for byte' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l attribute -d 'The message\'s attributes. If a value has commas, choose another separator: \'^:^a=1,2:b=3\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l ordering-key -d 'Subscriptions with ordering deliver the messages of one key in the order they were published' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l message-file -d 'Take the message\'s data from a file, byte for byte' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l lines -d 'Publish each line that is not empty as a message' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l jsonl -d 'Publish each line of JSON, with its data, attributes and orderingKey, as `subscriptions consume --jsonl` writes it' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l encode -d 'Take the data as JSON, and publish it in the binary encoding of the topic\'s schema'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from publish" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l only -d 'Show only these subscriptions and snapshots' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l rows -d 'Fold the messages into this many rows [default: what fits the screen]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l filter -d 'Print, as records, only the rows that match, such as \'first.attributes.region=eu\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from timeline" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l since -d 'Start this far back, as in 10m, or at this time' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l follow -d 'Keep listing as things happen, a line each, until Ctrl-C'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from history" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l since -d 'Start this far back, as in 10m, or as far as the topic\'s own retention reaches' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l filter -d 'Print only the messages that match, such as \'message.attributes.region=eu\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l count -d 'Stop after this many messages' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l timeout -d 'Stop this long after starting, as in 30s. That is no failure' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l jsonl -d 'Print each message as JSON, with its attributes and ordering key, as `topics publish --jsonl` reads it'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l decode -d 'Show Avro and Protocol Buffer data as JSON'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l until-empty -d 'Stop as soon as no message is ready, instead of waiting for more'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from tail" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l uri -d 'Print each resource\'s URL and nothing else'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-subscriptions" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l uri -d 'Print each resource\'s URL and nothing else'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from list-snapshots" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from detach-subscription" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from get-iam-policy" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from set-iam-policy" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l member -d 'Who has the role, such as user:ana@example.com or serviceAccount:EMAIL' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l role -d 'The role, such as roles/pubsub.publisher' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from add-iam-policy-binding" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l member -d 'Who has the role, such as user:ana@example.com or serviceAccount:EMAIL' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l role -d 'The role, such as roles/pubsub.publisher' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand topics; and __fish_seen_subcommand_from remove-iam-policy-binding" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "create" -d 'Create subscriptions to a topic'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "describe" -d 'Show a subscription\'s settings'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "update" -d 'Change a subscription\'s settings'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "list" -d 'List the project\'s subscriptions'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "delete" -d 'Delete subscriptions and their backlogs'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "pull" -d 'Pull the oldest messages that are ready'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "consume" -d 'Print each message on a line, or run a command for it, and then ack it'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "ack" -d 'Ack pulled messages, so that they are not delivered again'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "modify-message-ack-deadline" -d 'Give pulled messages more time, or hand them back'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "modify-ack-deadline" -d 'Give pulled messages more time, or hand them back (only after `beta`)'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "seek" -d 'Reset a subscription\'s backlog to a time or a snapshot'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "purge" -d 'Ack the whole backlog'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "wait" -d 'Wait until a backlog is empty, or has reached a size'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "peek" -d 'Show or search messages without leasing them'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "explain" -d 'Say why a message is or is not deliverable, and what would bring it back'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "history" -d 'List what has happened to messages, oldest first, and who did it'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "redrive" -d 'Send dead letters back to the topics that they came from, or any backlog to a topic'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "modify-push-config" -d 'Replace a subscription\'s push settings, or switch between push and pull'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "get-iam-policy" -d 'Show the IAM policy'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "set-iam-policy" -d 'Replace the IAM policy'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "add-iam-policy-binding" -d 'Give a role to a principal'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and not __fish_seen_subcommand_from create describe update list delete pull consume ack modify-message-ack-deadline modify-ack-deadline seek purge wait peek explain history redrive modify-push-config get-iam-policy set-iam-policy add-iam-policy-binding remove-iam-policy-binding" -f -a "remove-iam-policy-binding" -d 'Take a role from a principal'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l topic -d 'ID or full name of the topic' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l topic-project -d 'The project of --topic, if not the current one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l message-filter -d 'Deliver only the messages whose attributes match, as in \'attributes.region = "eu"\'. It cannot be changed later' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l message-retention-duration -d 'How long to keep a message: 10m to 31d [default: 7d]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l labels -d 'Labels, in lowercase letters, digits, - and _' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l tags -d 'Resource Manager tags. They have no effect here' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l ack-deadline -d 'How long a subscriber has to ack a message before it is delivered again: 10 to 600 [default: 10]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l expiration-period -d 'Delete the subscription after this long without use: at least 1d, or `never` [default: 31d]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l message-transforms-file -d 'A YAML or JSON list of functions to run on each message, each as `javascriptUdf: {functionName, code}`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l dead-letter-topic -d 'Move a message to this topic once its deliveries are used up' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l dead-letter-topic-project -d 'The project of --dead-letter-topic, if not the current one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l max-delivery-attempts -d 'How many deliveries a message gets: 5 to 100 [default: 5]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l min-retry-delay -d 'The pause after a first failed delivery, which doubles with each further one: 0s to 10m [default: 10s]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l max-retry-delay -d 'The longest pause: 0s to 10m [default: 10m]. With neither flag there is no pause' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l push-endpoint -d 'POST each message to this URL. An empty value goes back to pull delivery' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l push-auth-service-account -d 'The service account that would sign each request. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l push-auth-token-audience -d 'The audience of that account\'s token' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l bigquery-table -d 'Write a row for each message to this table' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l bigquery-service-account-email -d 'The service account that would write. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-bucket -d 'Write batches of messages as files to this bucket' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-file-prefix -d 'The start of each file\'s name' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-file-suffix -d 'The end of each file\'s name' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-file-datetime-format -d 'How the time is spelled in a file\'s name, such as YYYY-MM-DD/hh_mm_ssZ' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-max-bytes -d 'Start a new file at this size: 1000B to 10GB. A bare number counts KB' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-max-duration -d 'Start a new file after this long: 1m to 10m [default: 5m]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-max-messages -d 'Start a new file after this many messages: at least 1000' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-output-format -d 'A line for each message, or an Avro container file [default: text]' -r -f -a "text\t''
avro\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-service-account-email -d 'The service account that would write. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l bigtable-table -d 'Write a row for each message to the Bigtable table projects/PROJECT/instances/INSTANCE/tables/TABLE' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l bigtable-app-profile-id -d 'The Bigtable app profile. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l bigtable-service-account-email -d 'The service account that would write to Bigtable. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l enable-message-ordering -d 'Deliver the messages of one ordering key in the order they were published. It cannot be changed later'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l retain-acked-messages -d 'Keep acked messages too, so that a seek can replay them. --no-retain-acked-messages drops them'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l enable-exactly-once-delivery -d 'Accept an ack only for a message\'s newest delivery and before its deadline, and report the outcome'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l push-no-wrapper -d 'Send the message\'s data as the whole body, with no JSON around it'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l push-no-wrapper-write-metadata -d 'With --push-no-wrapper, send the message\'s ID, time and attributes as headers'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l use-topic-schema -d 'Fill the columns from the fields of the topic\'s schema'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l use-table-schema -d 'Fill the table\'s columns from the fields of JSON messages'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l write-metadata -d 'Also write the subscription\'s name and the message\'s ID, time and attributes'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l drop-unknown-fields -d 'Leave out fields that have no column, where the write would otherwise fail'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-write-metadata -d 'In Avro files, also write the subscription\'s name and the message\'s ID, time and attributes'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l cloud-storage-use-topic-schema -d 'In Avro files, use the topic\'s schema'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l bigtable-write-metadata -d 'Also write the subscription\'s name and the message\'s ID, time and attributes to Bigtable'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from describe" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l message-retention-duration -d 'How long to keep a message: 10m to 31d, or `default` for 7d' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l update-labels -d 'Add these labels, or change their values' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l remove-labels -d 'Remove these labels, after --update-labels is applied' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l ack-deadline -d 'How long a subscriber has to ack a message before it is delivered again: 10 to 600 [default: 10]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l expiration-period -d 'Delete the subscription after this long without use: at least 1d, or `never` [default: 31d]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l message-transforms-file -d 'A YAML or JSON list of functions to run on each message, each as `javascriptUdf: {functionName, code}`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l dead-letter-topic -d 'Move a message to this topic once its deliveries are used up' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l dead-letter-topic-project -d 'The project of --dead-letter-topic, if not the current one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l max-delivery-attempts -d 'How many deliveries a message gets: 5 to 100 [default: 5]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l min-retry-delay -d 'The pause after a first failed delivery, which doubles with each further one: 0s to 10m [default: 10s]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l max-retry-delay -d 'The longest pause: 0s to 10m [default: 10m]. With neither flag there is no pause' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l push-endpoint -d 'POST each message to this URL. An empty value goes back to pull delivery' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l push-auth-service-account -d 'The service account that would sign each request. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l push-auth-token-audience -d 'The audience of that account\'s token' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l bigquery-table -d 'Write a row for each message to this table' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l bigquery-service-account-email -d 'The service account that would write. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-bucket -d 'Write batches of messages as files to this bucket' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-file-prefix -d 'The start of each file\'s name' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-file-suffix -d 'The end of each file\'s name' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-file-datetime-format -d 'How the time is spelled in a file\'s name, such as YYYY-MM-DD/hh_mm_ssZ' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-max-bytes -d 'Start a new file at this size: 1000B to 10GB. A bare number counts KB' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-max-duration -d 'Start a new file after this long: 1m to 10m [default: 5m]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-max-messages -d 'Start a new file after this many messages: at least 1000' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-output-format -d 'A line for each message, or an Avro container file [default: text]' -r -f -a "text\t''
avro\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-service-account-email -d 'The service account that would write. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l bigtable-table -d 'Write a row for each message to the Bigtable table projects/PROJECT/instances/INSTANCE/tables/TABLE' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l bigtable-app-profile-id -d 'The Bigtable app profile. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l bigtable-service-account-email -d 'The service account that would write to Bigtable. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l clear-dead-letter-policy -d 'Stop forwarding to a dead-letter topic'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l clear-retry-policy -d 'Redeliver at once after a nack or a missed deadline'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l clear-message-transforms -d 'Remove all message transforms'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l clear-push-no-wrapper-config -d 'Push each message in its JSON wrapper again'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l clear-bigquery-config -d 'Stop exporting to BigQuery'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l clear-cloud-storage-config -d 'Stop exporting to Cloud Storage'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l clear-bigtable-config -d 'Stop exporting to Bigtable'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l clear-labels -d 'Remove all labels, before --update-labels is applied'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l retain-acked-messages -d 'Keep acked messages too, so that a seek can replay them. --no-retain-acked-messages drops them'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l enable-exactly-once-delivery -d 'Accept an ack only for a message\'s newest delivery and before its deadline, and report the outcome'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l push-no-wrapper -d 'Send the message\'s data as the whole body, with no JSON around it'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l push-no-wrapper-write-metadata -d 'With --push-no-wrapper, send the message\'s ID, time and attributes as headers'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l use-topic-schema -d 'Fill the columns from the fields of the topic\'s schema'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l use-table-schema -d 'Fill the table\'s columns from the fields of JSON messages'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l write-metadata -d 'Also write the subscription\'s name and the message\'s ID, time and attributes'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l drop-unknown-fields -d 'Leave out fields that have no column, where the write would otherwise fail'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-write-metadata -d 'In Avro files, also write the subscription\'s name and the message\'s ID, time and attributes'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l cloud-storage-use-topic-schema -d 'In Avro files, use the topic\'s schema'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l bigtable-write-metadata -d 'Also write the subscription\'s name and the message\'s ID, time and attributes to Bigtable'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from update" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l uri -d 'Print each resource\'s URL and nothing else'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from delete" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l wait -d 'If no message is ready, wait for one: 20s, or as long as given, or `forever`' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l max-messages -d 'An older spelling of --limit' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l limit -d 'Pull up to this many messages, but no more than 1000 or 10 MB [default: 1]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l auto-ack -d 'Ack the messages once they are printed. If printing fails, they are handed back'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l return-immediately -d 'Do not wait for a message, which is the default here'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l no-wait -d 'An older spelling of --return-immediately'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l uri -d 'Print each resource\'s URL and nothing else'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from pull" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l count -d 'Stop after this many messages' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l timeout -d 'Stop this long after starting, as in 30s. That is no failure' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l jsonl -d 'Print each message as JSON, with its attributes and ordering key, as `topics publish --jsonl` reads it'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l decode -d 'Hand over Avro and Protocol Buffer data as JSON'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l until-empty -d 'Stop as soon as no message is ready, instead of waiting for more'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from consume" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l ack-ids -d 'The ack IDs that a pull printed' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from ack" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l ack-ids -d 'The ack IDs that a pull printed' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l ack-deadline -d 'The new deadline, counted from now: up to 600. With 0 the messages are nacked, and can be pulled again' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-message-ack-deadline" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l ack-ids -d 'The ack IDs that a pull printed' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l ack-deadline -d 'The new deadline, counted from now: up to 600. With 0 the messages are nacked, and can be pulled again' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-ack-deadline" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l time -d 'A time such as 2030-01-01T09:30:00Z, what `date` prints, or one relative to now such as --time=-PT1H' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l snapshot -d 'ID or full name of a snapshot of the same topic' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l snapshot-project -d 'The project of --snapshot, if not the current one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l dry-run -d 'Count what the seek would replay and ack, and change nothing'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from seek" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from purge" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l at-least -d 'Wait until the backlog has this many messages' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l timeout -d 'Give up after this long in real time, as in 30s [default: never]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l empty -d 'Wait until every message is acked'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from wait" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l contains -d 'Show only the messages whose data has this text, byte for byte. It is far faster than --filter' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l state -d 'Show the messages in these states, as they are stored and with their state' -r -f -a "ready\t''
leased\t''
waiting\t''
replayable\t''
filtered\t''
gone\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l start-at -d 'Start at this message' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l limit -d 'Show up to this many matches, or `unlimited` [default: 1]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l decode -d 'Show Avro and Protocol Buffer data as JSON'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l jsonl -d 'Print each message as JSON, with its attributes and ordering key, as `topics publish --jsonl` reads it'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from peek" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from explain" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l since -d 'Start this far back, as in 10m, or at this time' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l follow -d 'Keep listing as things happen, a line each, until Ctrl-C'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from history" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l to-topic -d 'Move the messages, as they are, to this topic. They pass its transforms and schema like any publish' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l filter -d 'Send only the messages that match, as `subscriptions peek` shows them, such as \'message.attributes.region=eu\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l count -d 'Stop after sending this many messages' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l to-all -d 'Go ahead even if the source topic\'s other subscriptions get the messages a second time'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l dry-run -d 'Say what would be sent, and change nothing'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from redrive" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l push-auth-service-account -d 'The service account that would sign each request. It is stored and shown only' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l push-auth-token-audience -d 'The audience of that account\'s token' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l push-endpoint -d 'POST each message to this URL. An empty value goes back to pull delivery' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l push-no-wrapper -d 'Send the message\'s data as the whole body, with no JSON around it'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l push-no-wrapper-write-metadata -d 'With --push-no-wrapper, send the message\'s ID, time and attributes as headers'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from modify-push-config" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from get-iam-policy" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from set-iam-policy" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l member -d 'Who has the role, such as user:ana@example.com or serviceAccount:EMAIL' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l role -d 'The role, such as roles/pubsub.publisher' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from add-iam-policy-binding" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l member -d 'Who has the role, such as user:ana@example.com or serviceAccount:EMAIL' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l role -d 'The role, such as roles/pubsub.publisher' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand subscriptions; and __fish_seen_subcommand_from remove-iam-policy-binding" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -f -a "create" -d 'Create snapshots of a subscription'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -f -a "describe" -d 'Show a snapshot\'s topic, labels and expiry'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -f -a "list" -d 'List the project\'s snapshots'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and not __fish_seen_subcommand_from create describe list delete" -f -a "delete" -d 'Delete snapshots'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l subscription -d 'ID or full name of the subscription' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l subscription-project -d 'The project of --subscription, if not the current one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l labels -d 'Labels, in lowercase letters, digits, - and _' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l tags -d 'Resource Manager tags. They have no effect here' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from describe" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l uri -d 'Print each resource\'s URL and nothing else'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand snapshots; and __fish_seen_subcommand_from delete" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -f -a "create" -d 'Create a schema'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -f -a "describe" -d 'Show a schema and its definition'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -f -a "list" -d 'List the project\'s schemas'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -f -a "delete" -d 'Delete a schema and all its revisions'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -f -a "commit" -d 'Add a revision to a schema'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -f -a "rollback" -d 'Add a revision that repeats an earlier one'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -f -a "list-revisions" -d 'List a schema\'s revisions, newest first'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -f -a "delete-revision" -d 'Delete one revision of a schema'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -f -a "validate-schema" -d 'Check a schema\'s definition without storing it'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and not __fish_seen_subcommand_from create describe list delete commit rollback list-revisions delete-revision validate-schema validate-message" -f -a "validate-message" -d 'Check a message against a stored schema, or against one given here'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l type -d 'The schema\'s language' -r -f -a "avro\t''
protocol-buffer\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l definition -d 'The schema\'s text' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l definition-file -d 'Read the schema\'s text from a file, or with - from standard input' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from describe" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l view -d '`full` includes the definitions' -r -f -a "basic\t''
full\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l uri -d 'Print each resource\'s URL and nothing else'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l type -d 'The schema\'s language' -r -f -a "avro\t''
protocol-buffer\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l definition -d 'The schema\'s text' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l definition-file -d 'Read the schema\'s text from a file, or with - from standard input' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from commit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l revision-id -d 'The revision to go back to' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from rollback" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l view -d '`full` includes the definitions' -r -f -a "basic\t''
full\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l uri -d 'Print each resource\'s URL and nothing else'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from list-revisions" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from delete-revision" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l type -d 'The schema\'s language' -r -f -a "avro\t''
protocol-buffer\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l definition -d 'The schema\'s text' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l definition-file -d 'Read the schema\'s text from a file, or with - from standard input' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-schema" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l message -d 'The message\'s data' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l message-encoding -d 'How the data is encoded' -r -f -a "json\t''
binary\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l definition -d 'The schema\'s text' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l definition-file -d 'Read the schema\'s text from a file, or with - from standard input' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l schema-name -d 'ID or full name of a stored schema' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l type -d 'The schema\'s language' -r -f -a "avro\t''
protocol-buffer\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand schemas; and __fish_seen_subcommand_from validate-message" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -f -a "validate" -d 'Check that a transform compiles and defines its function'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and not __fish_seen_subcommand_from validate test" -f -a "test" -d 'Run transforms on a message, and print the result of each'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l message-transform-file -d 'One transform in YAML or JSON, as `javascriptUdf: {functionName, code}`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from validate" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l message -d 'The message\'s data, kept byte for byte' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l attribute -d 'The message\'s attributes. If a value has commas, choose another separator: \'^:^a=1,2:b=3\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l message-transforms-file -d 'A YAML or JSON list of functions to run on each message, each as `javascriptUdf: {functionName, code}`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l topic -d 'Use this topic\'s transforms' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l topic-project -d 'The project of --topic, if not the current one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l subscription -d 'Use this subscription\'s transforms' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand message-transforms; and __fish_seen_subcommand_from test" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l watch -d 'Count again every second, or as often as given, and show each change until Ctrl-C' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand stats" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and not __fish_seen_subcommand_from list" -f -a "list" -d 'List the projects that have a topic, subscription, snapshot or schema'
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand projects; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l export-dir -d 'The folder that exports are written to [default: NAME-exports, beside the store NAME.db]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l allow-push-to -d 'Also push to this host, where otherwise only this machine is pushed to. May be repeated' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand deliver" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -f -a "set" -d 'Set a property'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -f -a "get" -d 'Print a property\'s value'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -f -a "get-value" -d 'Print a property\'s value'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -f -a "unset" -d 'Remove a property from the store'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and not __fish_seen_subcommand_from set get get-value unset list" -f -a "list" -d 'List the properties that have a value'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from set" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from get-value" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from unset" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l filter -d 'Print only the records that match, such as \'name:orders AND labels.env=prod\'' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l limit -d 'Print at most this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l page-size -d 'Start a new table after this many records' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l sort-by -d 'Sort by these keys. A leading ~ reverses one' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l all -d 'Accepted for gcloud\'s sake: the store has no list of unset properties to add'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand config; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -f -a "now" -d 'Print the store\'s time, in RFC 3339'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -f -a "advance" -d 'Move the clock forward'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -f -a "set" -d 'Set the clock'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -f -a "freeze" -d 'Stop the clock, so that only `advance` and `set` move it'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and not __fish_seen_subcommand_from now advance set freeze resume" -f -a "resume" -d 'Let a frozen clock run on from where it stands'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from now" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from advance" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from set" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from freeze" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand clock; and __fish_seen_subcommand_from resume" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -f -a "on" -d 'Make the store inject the faults that Cloud Pub/Sub is allowed'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -f -a "off" -d 'Stop injecting faults, and remove the aimed ones'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -f -a "status" -d 'Show the seed, how many faults of each kind were injected, and the aimed faults that are left'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and not __fish_seen_subcommand_from on off status fail" -f -a "fail" -d 'Make the next calls of one method fail, or answer late'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l seed -d 'The number that decides the faults [default: a random one, which is printed]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l only -d 'Only these of shuffle, duplicate, short-pull, slow-seek, slow-create, stream-reset, errors, lost-reply and grants [default: all but grants]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from on" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from off" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l code -d 'The status to fail with [default: UNAVAILABLE, or with --delay none]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l count -d 'How many calls' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l after -d 'Let this many calls through first' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l delay -d 'Hold the answer back for this long, up to 10m. Without --code, the call is carried out' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand chaos; and __fish_seen_subcommand_from fail" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l host-port -d 'Where to listen. Port 0 picks a free one. There is no authentication [default: 127.0.0.1:8085] [env: PUBSUB_HOST_PORT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l extra-port -d 'Also listen on this port of the same address. Repeatable [env: PUBSUB_EXTRA_PORT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l apply -d 'Create or update what this set-up file lists, before the port opens. $PUBSUB_PROJECT_ID can name the project [env: PUBSUB_APPLY]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l pull-wait -d 'How long a Pull request waits for a message before it comes back empty [default: 2s] [env: PUBSUB_PULL_WAIT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l cors-origin -d 'Let web pages from this origin call the server, such as http://localhost:3000, or * for all. Repeatable [env: PUBSUB_CORS_ORIGIN]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l allow-host -d 'Also answer requests for this host name, such as pubsub.example.com. Repeatable [env: PUBSUB_ALLOW_HOST]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l chaos -d 'Inject faults, as after `chaos on`. A reset keeps them, and so does a named store. SEED may be `random` [env: PUBSUB_CHAOS]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l export-dir -d 'The folder that exports are written to [default: NAME-exports, beside the store NAME.db] [env: PUBSUB_EXPORT_DIR]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l allow-push-to -d 'Also push to this host, where otherwise only this machine is pushed to. May be repeated [env: PUBSUB_ALLOW_PUSH_TO]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l allow-loss -d 'Apply the set-up file even if that drops messages [env: PUBSUB_ALLOW_LOSS]'
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l ephemeral -d 'Use a throw-away store, which any client may empty with POST /reset or stop with POST /shutdown [env: PUBSUB_EPHEMERAL]'
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l allow-clock -d 'Let callers move the clock or change chaos even if the server is open to other machines. The default store never allows it [env: PUBSUB_ALLOW_CLOCK]'
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l allow-private-push -d 'Also push to private networks, such as other containers. Public and link-local addresses stay closed [env: PUBSUB_ALLOW_PRIVATE_PUSH]'
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand serve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l no-open -d 'Only print the address, and start no browser'
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand console" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l host-port -d 'The server\'s address [default: that of the server running on this store, else $PUBSUB_HOST_PORT, else 127.0.0.1:8085]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand env" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l dry-run -d 'Say what would change, and change nothing'
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l allow-loss -d 'Go ahead even if that drops messages: by a shorter retention, by no longer retaining acked ones, or by detaching'
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand apply" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l gcloud -d 'Print a shell script of gcloud commands that makes the same set-up, on Cloud Pub/Sub too. It can be run twice'
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand dump" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l chaos -d 'Inject faults, as after `chaos on`. Without a SEED, one is chosen and printed' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l serve -d 'Also serve the store on a free port, and point client libraries and the real gcloud at that'
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand exec" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand reset" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l force -d 'Replace FILE if it exists'
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand backup" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand restore" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l static -d 'Print a script to save in a file. It never runs pubsub, and so completes no names'
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand completions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l db -d 'The store\'s file [default: $PUBSUB_DB, else pubsub/pubsub.db in your data directory]' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l endpoint -d 'Call this Pub/Sub server over gRPC, in place of the file: HOST:PORT or a URL [default: $PUBSUB_CLI_ENDPOINT]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l access-token-file -d 'Send the endpoint the OAuth access token in this file' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l billing-project -d 'Ask the endpoint to charge this project\'s quota' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l configuration -r
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l impersonate-service-account -r
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l project -d 'The project of names given as a bare ID [default: $CLOUDSDK_CORE_PROJECT, else `config set project`, else local]' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l format -d 'How to print the result: json, yaml, \'value(name)\', \'table(name,topic)\', csv, none and more' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l flatten -d 'Print a record for each item of these lists' -r
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l verbosity -d 'The least serious kind of diagnostic to show [default: warning]' -r -f -a "debug\t''
info\t''
warning\t''
error\t''
critical\t''
none\t''"
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l flags-file -d 'Read more flags from a YAML or JSON map of `--flag: value`' -r -F
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l trace-token -r
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -s q -l quiet -d 'Ask no questions, and take the default answer'
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l user-output-enabled -d 'Print results and status lines. --no-user-output-enabled leaves only warnings and errors'
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -l log-http
complete -c pubsub -n "__fish_pubsub_using_subcommand man" -s h -l help -d 'Print help (see more with \'--help\')'
