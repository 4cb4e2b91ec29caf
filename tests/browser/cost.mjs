// usage: node tests/browser/cost.mjs PUBSUB
// Times each page on a small store, and on one with ten million messages and 2,000 subscriptions, all on one topic.

import { execFileSync } from 'node:child_process';
import { Shop } from './shop.mjs';

const ROUNDS = 15;

/** The small store too has enough to fill a page of each list. */
async function grown(subscriptions, messages) {
  const shop = await (await Shop.start(process.argv[2])).fill();
  await Promise.all(Array.from({ length: 5 }, async (_, lane) => {
    for (let n = 5 + lane; n < subscriptions; n += 5) await shop.subscribe(`worker-${n}`, 'orders');
  }));
  const store = shop.printed.match(/Store: (.*)/)[1];
  execFileSync('sh', ['-c', 'seq "$1" | "$2" --db="$3" topics publish orders --lines -', 'sh', messages, shop.binary, store], { env: shop.env, stdio: 'ignore' });
  return shop;
}

async function time(address) {
  const started = performance.now();
  await (await fetch(address)).text();
  return performance.now() - started;
}

const shops = [await grown(25, 100), await grown(2000, 10_000_000)];
try {
  console.log('| Page | Small, ms | Large, ms | Ratio |\n|---|--:|--:|--:|');
  // Deleting a project counts all that is in it.
  for (const name of Object.keys(shops[0].pages()).filter((name) => name !== 'delete-project')) {
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, shop] of shops.entries()) times[index].push(await time(shop.pages()[name]));
    }
    const [small, large] = times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]);
    console.log(`| ${name} | ${small.toFixed(1)} | ${large.toFixed(1)} | ${(large / small).toFixed(2)} |`);
  }
} finally {
  await Promise.all(shops.map((shop) => shop.stop()));
}
