// Times Google's Node client against the server at PUBSUB_EMULATOR_HOST. `cargo bench -- clients` runs it.
//
// It prints three rates a second: publishing, receiving on a stream, and round trips of one message.

import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { on } from 'node:events';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setTimeout } from 'node:timers';

import { PubSub } from '@google-cloud/pubsub';
import { PassThroughClient } from 'google-auth-library';

const [COUNT, ROUND_TRIPS, TIME_LIMIT] = [20_000, 300, 120_000];
const data = Buffer.alloc(100, 'x');

async function printRate(count, work) {
  const started = performance.now();
  await work();
  process.stdout.write(`${(1000 * count) / (performance.now() - started)}\n`);
}

assert.ok(process.env.PUBSUB_EMULATOR_HOST, 'PUBSUB_EMULATOR_HOST is not set.');
setTimeout(() => assert.fail('the server stalled'), TIME_LIMIT).unref();
// Even for an emulator, the client would look for credentials and a metadata server unless it is handed an identity.
process.env.METADATA_SERVER_DETECTION = 'none';
const pubsub = new PubSub({ projectId: 'load', authClient: new PassThroughClient() });
const name = `node-${randomUUID()}`;
const [topic] = await pubsub.createTopic(name);
const [subscription] = await topic.createSubscription(name);

await printRate(COUNT, () => Promise.all(Array.from({ length: COUNT }, () => topic.publishMessage({ data }))));

const arrivals = on(subscription, 'message');
const receive = async () => (await arrivals.next()).value[0].ack();
await printRate(COUNT, async () => {
  for (let n = 0; n < COUNT; n++) await receive();
});

// The default would wait 10 ms for more messages.
const eager = pubsub.topic(name, { batching: { maxMessages: 1 } });
await printRate(ROUND_TRIPS, async () => {
  for (let n = 0; n < ROUND_TRIPS; n++) await Promise.all([eager.publishMessage({ data }), receive()]);
});

await subscription.close();
await subscription.delete();
await pubsub.close();
