// usage: node tests/browser/picture.mjs PUBSUB docs/console.png
// Takes the README's picture.

import { launch, Shop } from './shop.mjs';

const [binary, path] = process.argv.slice(2);
const [shop, browser] = [await Shop.start(binary), await launch()];
try {
  await shop.fill();
  const page = await browser.newPage({ viewport: { width: 1280, height: 1060 }, colorScheme: 'light' });
  await page.goto(shop.page('replay', 'subscriptions/billing', { time: '2030-03-04 09:00' }));
  await page.screenshot({ path });
} finally {
  await browser.close();
  await shop.stop();
}
