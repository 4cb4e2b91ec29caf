// Drives `pubsub serve` with Google's Node client.
//
// usage: node tests/interop/clients.mjs PATH_TO_BINARY

import assert from 'node:assert/strict';
import { Buffer } from 'node:buffer';
import { execFileSync, spawn } from 'node:child_process';
import { on } from 'node:events';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';

import { PubSub } from '@google-cloud/pubsub';
import { PassThroughClient } from 'google-auth-library';

const TIME_LIMIT = { timeout: 60_000 };

async function serve(binary) {
  const server = spawn(binary, ['serve', '--ephemeral', '--host-port=127.0.0.1:0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  process.on('exit', () => server.kill());
  for await (const line of createInterface({ input: server.stderr })) {
    const ready = line.match(/Server started, listening on (\d+)/);
    if (ready) return { server, port: ready[1] };
  }
  throw new Error('the server ended before it was ready');
}

assert.ok(process.argv[2], 'usage: node tests/interop/clients.mjs PATH_TO_BINARY');
const { server, port } = await serve(process.argv[2]);
process.env.PUBSUB_EMULATOR_HOST = `127.0.0.1:${port}`;
// Even for an emulator, the client would look for credentials and a metadata server unless it is handed an identity.
process.env.METADATA_SERVER_DETECTION = 'none';
const pubsub = new PubSub({ projectId: 'demo', authClient: new PassThroughClient() });

after(async () => {
  await pubsub.close();
  server.kill();
});

/** A topic and a subscription of one name. `next` waits for a message from the subscription's streams. */
async function pair(context, name, settings = {}) {
  await pubsub.createTopic(name);
  const topic = pubsub.topic(name, { messageOrdering: true, batching: { maxMessages: 500 } });
  await topic.createSubscription(name, settings);
  const subscription = pubsub.subscription(name, { flowControl: { maxMessages: 100 } });
  const arrivals = on(subscription, 'message');
  context.after(() => subscription.close());
  const next = async () => (await arrivals.next()).value[0];
  const take = async (count) => {
    const messages = [];
    while (messages.length < count) {
      messages.push(await next());
      messages.at(-1).ack();
    }
    return messages;
  };
  const publish = (texts, more = {}) =>
    Promise.all(texts.map((text) => topic.publishMessage({ data: Buffer.from(text), ...more })));
  return { subscription, publish, next, take };
}

const numbers = (count) => Array.from({ length: count }, (_, number) => String(number));
const texts = (messages) => messages.map((message) => message.data.toString());

test('batches arrive by streaming pull', TIME_LIMIT, async (context) => {
  const { publish, take } = await pair(context, 'batches');
  const ids = await publish(numbers(1200), { attributes: { origin: 'node' } });
  const messages = await take(1200);
  const sent = new Map(ids.map((id, number) => [id, String(number)]));
  assert.deepEqual(new Map(messages.map((message) => [message.id, message.data.toString()])), sent);
  assert.deepEqual(messages[0].attributes, { origin: 'node' });
});

test('each ordering key keeps its order', TIME_LIMIT, async (context) => {
  const { publish, take } = await pair(context, 'ordered', { enableMessageOrdering: true });
  await Promise.all(['a', 'b'].map((orderingKey) => publish(numbers(40), { orderingKey })));
  const messages = await take(80);
  for (const key of ['a', 'b']) {
    assert.deepEqual(texts(messages.filter((message) => message.orderingKey === key)), numbers(40));
  }
});

test('exactly-once confirms an ack and refuses one that a seek has made stale', TIME_LIMIT, async (context) => {
  const { subscription, publish, next } = await pair(context, 'once', { enableExactlyOnceDelivery: true });
  await publish(['once']);
  const first = await next();
  await subscription.seek(new Date(1000));
  const second = await next();
  await assert.rejects(first.ackWithResponse(), { errorCode: 'INVALID' });
  assert.equal(await second.ackWithResponse(), 'SUCCESS');
});

test('a seek to a snapshot replays', TIME_LIMIT, async (context) => {
  const { subscription, publish, next } = await pair(context, 'replayed', { enableExactlyOnceDelivery: true });
  await subscription.createSnapshot('before');
  await publish(['again']);
  await (await next()).ackWithResponse();
  await subscription.seek('before');
  const replayed = await next();
  await replayed.ackWithResponse();
  assert.deepEqual(texts([replayed]), ['again']);
});

test('with its default settings the client delivers every message under chaos', TIME_LIMIT, async (context) => {
  const chaos = (...words) => execFileSync(process.argv[2], [`--endpoint=127.0.0.1:${port}`, 'chaos', ...words]);
  chaos('on', '--seed=1');
  const [topic] = await pubsub.createTopic('chaotic');
  const [subscription] = await topic.createSubscription('chaotic');
  const arrivals = on(subscription, 'message');
  context.after(() => subscription.close().finally(() => chaos('off')));
  const waiting = new Set(numbers(200));
  for (let start = 0; start < 200; start += 25) {
    const batch = numbers(200).slice(start, start + 25);
    await Promise.all(batch.map((text) => topic.publishMessage({ data: Buffer.from(text) })));
  }
  while (waiting.size > 0) {
    const [message] = (await arrivals.next()).value;
    message.ack();
    waiting.delete(message.data.toString());
  }
  const { injected } = JSON.parse(chaos('status', '--format=json'));
  for (const kind of ['shuffle', 'duplicate', 'short-pull', 'stream-reset', 'errors', 'lost-reply']) {
    assert.ok(injected[kind] > 0, kind);
  }
});

test('errors keep their codes', TIME_LIMIT, async () => {
  assert.deepEqual(await pubsub.topic('missing').exists(), [false]);
  await pubsub.createTopic('twice');
  await assert.rejects(pubsub.createTopic('twice'), { code: 6 });
});
