// Drives a server with Google's Go client, as Debian packages it in golang-google-cloud-dev.
//
// usage: GO111MODULE=off GOPATH=/usr/share/gocode pubsub exec --serve -- go run tests/interop/go/main.go
package main

import (
	"context"
	"fmt"
	"log"
	"net/netip"
	"os"
	"reflect"
	"sort"
	"sync"
	"time"

	"cloud.google.com/go/pubsub"
	"google.golang.org/api/option"
)

func main() {
	log.SetFlags(log.Lshortfile)
	// The client reads this variable too, and then connects in clear.
	address := must(netip.ParseAddrPort(os.Getenv("PUBSUB_EMULATOR_HOST")))
	if !address.Addr().IsLoopback() {
		log.Fatalf("%s is not on this machine", address)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	client := must(pubsub.NewClient(ctx, "demo", option.WithEndpoint(address.String()), option.WithoutAuthentication()))
	topic := must(client.CreateTopic(ctx, "orders"))
	subscription := must(client.CreateSubscription(ctx, "billing", pubsub.SubscriptionConfig{Topic: topic}))

	sent := []string{"a", "b", "c"}
	publish(ctx, topic, sent...)
	before := must(subscription.CreateSnapshot(ctx, "before"))
	expect(ctx, subscription, sent...)

	// A seek ends all leases, so a message whose ack was lost would come with the new one.
	after := must(subscription.CreateSnapshot(ctx, "after"))
	check(subscription.SeekToSnapshot(ctx, after.Snapshot))
	publish(ctx, topic, "new")
	expect(ctx, subscription, "new")

	check(subscription.SeekToSnapshot(ctx, before.Snapshot))
	expect(ctx, subscription, append(sent, "new")...)
	fmt.Println("ok: Go")
}

func publish(ctx context.Context, topic *pubsub.Topic, texts ...string) {
	for _, text := range texts {
		must(topic.Publish(ctx, &pubsub.Message{Data: []byte(text)}).Get(ctx))
	}
}

// expect streams and acks messages until it has as many as wanted, which is sorted, and fails if they are others.
func expect(ctx context.Context, subscription *pubsub.Subscription, wanted ...string) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var lock sync.Mutex
	var received []string
	check(subscription.Receive(ctx, func(_ context.Context, message *pubsub.Message) {
		message.Ack()
		lock.Lock()
		defer lock.Unlock()
		if received = append(received, string(message.Data)); len(received) == len(wanted) {
			stop()
		}
	}))
	sort.Strings(received)
	if !reflect.DeepEqual(received, wanted) {
		log.Fatalf("received %q, and not %q", received, wanted)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}
