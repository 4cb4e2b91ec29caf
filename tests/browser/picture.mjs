// usage: node tests/browser/picture.mjs PUBSUB docs/console.png
// Takes the README's picture.

import { launch, Shop } from './shop.mjs';

const [binary, path] = process.argv.slice(2);
const [shop, browser] = [await Shop.start(binary), await launch()];
try {
  await shop.fill();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme: 'light' });
  await page.goto(shop.pages().seek);
  await page.screenshot({ path, fullPage: true });
} finally {
  await browser.close();
  await shop.stop();
}
