// A small shop's Pub/Sub, served with its console, and a browser to look at it with.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';

export const PROJECT = 'shop';
export const RECEIPT = '{"type":"record","name":"Receipt","fields":[{"name":"order","type":"long"},{"name":"paid","type":"boolean"}]}';

/** `CHROMIUM` names the browser, if it is not the `chromium` on the PATH. */
export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
  return chromium.launch({ executablePath, args: ['--disable-background-networking', '--disable-component-update'] });
}

export class Shop {
  /** Starts `pubsub serve` on a throw-away store, whose clock is frozen. */
  static async start(binary) {
    const shop = Object.assign(new Shop(), { binary, home: mkdtempSync(join(tmpdir(), 'pubsub-browser-')) });
    shop.env = { PATH: process.env.PATH, HOME: shop.home };
    shop.server = spawn(binary, ['serve', '--ephemeral', '--host-port=127.0.0.1:0'], { env: shop.env });
    shop.printed = '';
    shop.console = await new Promise((resolve, reject) => {
      shop.server.on('exit', () => reject(new Error(shop.printed)));
      shop.server.stderr.on('data', (text) => {
        const found = (shop.printed += text).match(/Console: (\S+)\n/);
        if (found) resolve(found[1]);
      });
    });
    shop.host = new URL(shop.console).host;
    await shop.call('POST', '/local/v1/clock:freeze');
    await shop.call('POST', '/local/v1/clock:set', { time: '2030-03-04T08:00:00Z' });
    return shop;
  }

  async stop() {
    this.server.kill();
    if (this.server.exitCode === null) await once(this.server, 'exit');
    rmSync(this.home, { recursive: true });
  }

  /** A path without a leading slash is below the project. */
  async call(method, path, body) {
    const address = `http://${this.host}${path.startsWith('/') ? '' : `/v1/projects/${PROJECT}/`}${path}`;
    const response = await fetch(address, { method, body: body && JSON.stringify(body) });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${path}: ${answer.error.message}`);
    return answer;
  }

  name(path) {
    return `projects/${PROJECT}/${path}`;
  }

  /** The address of a page about a resource, as in `page('messages', 'subscriptions/billing')`. */
  page(page, path, params = {}) {
    return `${this.console}${page}?${new URLSearchParams({ ...(path && { name: this.name(path) }), ...params })}`;
  }

  subscribe(id, topic, settings = {}) {
    return this.call('PUT', `subscriptions/${id}`, { topic: this.name(`topics/${topic}`), ...settings });
  }

  async publish(topic, data, attributes = {}) {
    const messages = [data].flat().map((each) => ({ data: Buffer.from(each).toString('base64'), attributes }));
    return (await this.call('POST', `topics/${topic}:publish`, { messages })).messageIds;
  }

  /** Leases messages, and then does `acknowledge` or `modifyAckDeadline` to them, which is a nack. */
  async pull(id, maxMessages, then) {
    const { receivedMessages = [] } = await this.call('POST', `subscriptions/${id}:pull`, { maxMessages, returnImmediately: true });
    if (then) await this.call('POST', `subscriptions/${id}:${then}`, { ackIds: receivedMessages.map((it) => it.ackId) });
  }

  stats(id) {
    return this.call('GET', `/local/v1/${this.name(`subscriptions/${id}`)}:stats`);
  }

  advance(seconds) {
    return this.call('POST', '/local/v1/clock:advance', { duration: `${seconds}s` });
  }

  /** A morning of orders, during which a bad release of billing acked what it should not have. */
  async fill() {
    await this.call('POST', 'schemas?schemaId=receipt', { type: 'AVRO', definition: RECEIPT });
    await this.call('PUT', 'topics/orders', { messageRetentionDuration: '7200s', labels: { team: 'checkout' } });
    await this.call('PUT', 'topics/failed-orders', {});
    await this.call('PUT', 'topics/receipts', { schemaSettings: { schema: this.name('schemas/receipt'), encoding: 'BINARY' } });
    await this.subscribe('billing', 'orders');
    await this.subscribe('analytics', 'orders', { retainAckedMessages: true });
    await this.subscribe('triage', 'failed-orders');
    await this.subscribe('mailer', 'receipts');
    const deadLetterPolicy = { deadLetterTopic: this.name('topics/failed-orders'), maxDeliveryAttempts: 5 };
    await this.subscribe('shipping-eu', 'orders', { filter: 'attributes.region = "eu"', deadLetterPolicy });
    for (let order = 0; order < 40; order++) {
      const region = order % 3 ? 'us' : 'eu';
      await this.publish('orders', JSON.stringify({ order: 1040 + order, total: 12.5 + 7 * (order % 9), region }), { region });
      await this.advance(240);
      if (order === 21) {
        await this.pull('billing', 17, 'acknowledge');
        await this.call('PUT', 'snapshots/before-release', { subscription: this.name('subscriptions/billing') });
      }
    }
    await this.pull('billing', 16, 'acknowledge');
    await this.pull('billing', 2);
    await this.pull('analytics', 25, 'acknowledge');
    for (let attempt = 0; attempt < 5; attempt++) await this.pull('shipping-eu', 2, 'modifyAckDeadline');
    await this.publish('receipts', [Buffer.from([0xa0, 0x10, 1])]);
    return this;
  }

  /** Every page, by a name for it. */
  pages() {
    const [topic, subscription] = ['topics/orders', 'subscriptions/billing'];
    const plain = ['topics', 'subscriptions', 'snapshots', 'schemas', 'projects', 'delete-project', 'replay', 'clock', 'chaos', 'calls'];
    const created = ['new-topic', 'new-subscription', 'new-snapshot', 'new-schema'];
    return {
      overview: this.console,
      'empty-overview': this.page('', '', { project: 'empty' }),
      'empty-list': this.page('subscriptions', '', { project: 'empty' }),
      ...Object.fromEntries([...plain, ...created].map((page) => [page, this.page(page)])),
      ...Object.fromEntries(['topic', 'publish', 'tail'].map((page) => [page, this.page(page, topic)])),
      ...Object.fromEntries(['subscription', 'messages', 'history', 'delete', 'detach'].map((page) => [page, this.page(page, subscription)])),
      'edit-topic': this.page('edit', topic),
      'edit-subscription': this.page('edit', 'subscriptions/shipping-eu'),
      'edit-snapshot': this.page('edit', 'snapshots/before-release'),
      'edit-schema': this.page('edit', 'schemas/receipt'),
      snapshot: this.page('snapshot', 'snapshots/before-release'),
      schema: this.page('schema', 'schemas/receipt'),
      rollback: this.page('rollback', 'schemas/receipt', { id: '2f4155e2' }),
      redrive: this.page('redrive', 'subscriptions/triage'),
      message: this.page('message', subscription, { id: '1001000000000003' }),
      timeline: this.page('replay', subscription),
      seek: this.page('replay', subscription, { time: '-PT100M' }),
      loss: this.page('replay', 'subscriptions/shipping-eu', { time: '-PT100M' }),
      aim: this.page('chaos', '', { tab: 'aim' }),
      missing: this.page('topic', 'topics/missing'),
    };
  }
}
