// usage: node tests/browser/cost.mjs PUBSUB [MESSAGES [SUBSCRIPTIONS [ROUNDS]]]
//
// Times each page on a small store and on a large one, by default of ten million messages and 2,000 subscriptions, all
// on one topic. Then it measures how much a page that is open in Chromium slows a publisher to the large store.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { launch, Shop } from './shop.mjs';

const [binary, messages = 10_000_000, subscriptions = 2000, rounds = 5] = process.argv.slice(2);
const LOADS_PER_ROUND = 3;
/** Long enough for two refreshes of a live page. */
const PUBLISHING_MS = 4000;
/** The browser goes on working for a moment after a page has loaded. */
const SETTLING_MS = 400;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

async function grow(shop, subscriptions, messages) {
  await shop.fill();
  const workers = Array.from({ length: subscriptions - 5 }, (_, n) => `worker-${n}`);
  while (workers.length) await Promise.all(workers.splice(0, 20).map((id) => shop.subscribe(id, 'orders')));
  const script = 'seq -f %0100.0f "$1" | "$2" --endpoint="$3" topics publish orders --project=shop --lines - --attribute=region=eu';
  execFileSync('sh', ['-c', script, 'sh', messages, binary, shop.host], { env: shop.env, stdio: ['ignore', 'ignore', 'pipe'] });
  assert.equal(Number((await shop.stats('worker-0')).backlog), Number(messages));
}

/** Adds the pages that would be costly if they read a backlog. */
function pagesOf(shop) {
  const filtered = 'subscriptions/shipping-eu';
  return {
    ...shop.pages(),
    'subscription with a filter': shop.page('subscription', filtered),
    'messages with a filter': shop.page('messages', filtered),
    'leased messages': shop.page('messages', 'subscriptions/billing', { state: 'leased' }),
    'replayable messages': shop.page('messages', 'subscriptions/billing', { state: 'replayable' }),
    'unacked message': shop.page('message', 'subscriptions/billing', { id: '1001000000000099' }),
    'seek to a snapshot': shop.page('replay', 'subscriptions/billing', { snapshot: 'before-release' }),
    purge: shop.page('replay', filtered, { time: 'now' }),
  };
}

async function timeLoad(name, address) {
  const started = performance.now();
  const response = await fetch(address);
  await response.text();
  assert.equal(response.status, name === 'missing' ? 404 : 200, name);
  return performance.now() - started;
}

async function comparePages(shops) {
  console.log('| Page | Small store, ms | Large store, ms | Ratio |\n|---|--:|--:|--:|');
  const addresses = shops.map(pagesOf);
  for (const name of Object.keys(addresses[0])) {
    const times = [[], []];
    for (let load = 0; load < rounds * LOADS_PER_ROUND; load++) {
      for (const size of [0, 1]) times[size].push(await timeLoad(name, addresses[size][name]));
    }
    const [small, large] = times.map(median);
    printRow(name, small.toFixed(2), large.toFixed(2), (large / small).toFixed(2));
  }
}

/** Messages a second, from one caller with batches of 100. */
async function publishingRate(shop) {
  const body = { messages: Array(100).fill({ data: btoa('x'.repeat(100)) }) };
  const started = performance.now();
  let published = 0;
  while (performance.now() - started < PUBLISHING_MS) published += (await shop.call('POST', 'topics/orders:publish', body)).messageIds.length;
  return (published * 1000) / (performance.now() - started);
}

/** The share of the time since `since` in which the page waited for the server. It is all but free of noise. */
function fetchingShare(since) {
  const fetches = performance.getEntriesByType('resource').filter((entry) => entry.startTime >= since);
  return fetches.reduce((sum, entry) => sum + entry.duration, 0) / (performance.now() - since);
}

/** The cases take turns, in a rotating order. The second has no console either, and so shows the noise. */
async function comparePublishers(shop, page) {
  const { overview, tail } = shop.pages();
  const idle = `http://${shop.host}/`;
  const cases = Object.entries({ none: idle, 'none, again': idle, overview, tail })
    .map(([name, address]) => ({ name, address, rates: [], shares: [] }));
  await publishingRate(shop);
  for (let round = 0; round < rounds; round++) {
    for (const index of cases.keys()) {
      const { address, rates, shares } = cases[(index + round) % cases.length];
      await page.goto(address);
      await page.waitForTimeout(SETTLING_MS);
      const since = await page.evaluate(() => performance.now());
      rates.push(await publishingRate(shop));
      shares.push(await page.evaluate(fetchingShare, since));
    }
  }
  console.log('\n| Open page | Published a second | Slower by | Time with a request in flight |\n|---|--:|--:|--:|');
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  for (const { name, rates, shares } of cases) {
    printRow(name, Math.round(median(rates)), percent(1 - median(rates) / median(cases[0].rates)), percent(median(shares)));
  }
}

const [small, large] = [await Shop.start(binary), await Shop.start(binary)];
let browser;
try {
  // The small store too fills a page of each list.
  await grow(small, 25, 100);
  await grow(large, subscriptions, messages);
  await comparePages([small, large]);
  browser = await launch();
  await comparePublishers(large, await browser.newPage());
} finally {
  await Promise.all([browser?.close(), small.stop(), large.stop()]);
}
