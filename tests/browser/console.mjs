// usage: node console.mjs PUBSUB
// Uses the console as a person would, in headless Chromium.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { launch, RECEIPT, Shop } from './shop.mjs';

const browser = await launch();
after(() => browser.close());

/** Each test gets a shop and a browser profile of its own, and fails on any error of the script or the page's policy. */
function visit(name, options, body) {
  test(name, async (t) => {
    const shop = await Shop.start(process.argv[2]);
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    t.after(() => context.close().then(() => shop.stop()));
    await shop.fill();
    const [page, errors] = [await context.newPage(), []];
    page.on('pageerror', (error) => errors.push(error.message));
    // The browser also logs each refused form, by its status.
    page.on('console', (line) => line.type() === 'error' && !/status of 40[04]/.test(line.text()) && errors.push(line.text()));
    page.on('request', (sent) => new URL(sent.url()).hostname === '127.0.0.1' || errors.push(`fetched ${sent.url()}`));
    await body(page, shop);
    assert.deepEqual(errors, []);
  });
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true }).first().click();
const fill = (page, label, text) => page.getByLabel(label, { exact: true }).fill(text);
const see = (page, text, within = 'main') => page.locator(within).filter({ hasText: text }).first().waitFor();

async function assertAccessible(page, name, rules) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((runOnly) => globalThis.axe.run({ runOnly, resultTypes: ['violations'] }), rules);
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  assert.deepEqual(serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}: ${nodes[0].failureSummary}`), []);
}

for (const [look, options, rules] of [
  ['light and wide', { colorScheme: 'light' }, undefined],
  ['dark and narrow', { colorScheme: 'dark', viewport: { width: 360, height: 700 } }, ['color-contrast', 'link-name', 'link-in-text-block', 'scrollable-region-focusable']],
]) {
  visit(`every page is accessible and fits the window, ${look}`, options, async (page, shop) => {
    for (const [name, address] of Object.entries(shop.pages())) {
      assert.equal((await page.goto(address)).status(), name === 'missing' ? 404 : 200, name);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
      await assertAccessible(page, name, rules);
    }
  });
}

visit('a new user gets from nothing to a message', { permissions: ['clipboard-read', 'clipboard-write'] }, async (page, shop) => {
  await page.goto(shop.page('projects'));
  await fill(page, 'Project ID', 'trial');
  await press(page, 'Open or start a project');
  await follow(page, 'Create your first topic');
  await fill(page, 'ID', 'events');
  await fill(page, 'Topic retention', '1m');
  await press(page, 'Create');
  await see(page, 'out of bounds', '.field:has(:focus)');
  await assertAccessible(page, 'a refused form');
  await fill(page, 'Topic retention', '2d');
  await see(page, '--message-retention-duration=2d', '#commands');
  await press(page, 'Copy');
  await see(page, 'Copied');
  const command = 'gcloud pubsub topics create events --message-retention-duration=2d --project=trial';
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), command);
  await press(page, 'Create');
  await see(page, 'Created topic events.');
  await assertAccessible(page, 'a notice');

  await follow(page, 'Create subscription');
  await fill(page, 'ID', 'reader');
  assert.equal(await page.getByLabel('Endpoint URL').isVisible(), false);
  await page.getByLabel('Delivery type').selectOption('Push');
  assert.equal(await page.getByLabel('Endpoint URL').isVisible(), true);
  await page.getByLabel('Delivery type').selectOption('Pull');
  await press(page, 'Create');
  await follow(page, 'Messages');
  await follow(page, 'Publish a message');
  await fill(page, 'Data', '{"id":\n12345678901234567890123,"note":"<img src=x onerror=alert(1)>"}');
  await press(page, 'Publish');
  await see(page, 'Published message');
  await page.getByRole('link', { name: 'Overview' }).click();
  await follow(page, '1 unacked');
  await page.locator('tbody a').click();
  await see(page, '"id": 12345678901234567890123, "note": "<img src=x onerror=alert(1)>"', '.data');
});

visit('the overview follows backlogs, and keeps the focus', {}, async (page, shop) => {
  await page.goto(shop.console);
  await page.getByRole('link', { name: '7 unacked' }).focus();
  await shop.publish('orders', ['a', 'b', 'c']);
  await shop.call('POST', 'subscriptions/mailer:detach');
  await see(page, '10 unacked', ':focus');
  await see(page, 'mailer: It is detached.');
  await page.getByRole('img', { name: /^From 7 to 10/ }).waitFor();
});

visit('a click, a key or a snapshot shows what a seek would do, and then it is done', {}, async (page, shop) => {
  await page.goto(shop.page('replay', 'subscriptions/billing'));
  const track = page.locator('.own .track').first();
  await track.click({ position: { x: ((await track.boundingBox()).width * 20.5) / 40, y: 10 } });
  await see(page, '{"order":1060', '.tile.replayed');
  await see(page, 'from 7 to 20');
  await page.getByRole('slider').press('ArrowLeft');
  await see(page, 'from 7 to 21');
  await page.locator('.pill', { hasText: 'before-release' }).click();
  await see(page, 'from 7 to 23');
  assert.equal((await shop.stats('billing')).backlog, 7);
  await press(page, 'Seek');
  await see(page, 'brought back 16 messages');
  assert.equal((await shop.stats('billing')).backlog, 23);
});

visit('a seek that loses messages waits for consent to that seek', {}, async (page, shop) => {
  await page.goto(shop.page('subscription', 'subscriptions/shipping-eu'));
  await follow(page, 'Purge');
  await see(page, 'from 12 to 0');
  await page.getByRole('checkbox').check();
  await fill(page, 'Seek to a time', '2030-03-04 08:30');
  await see(page, 'from 12 to 11');
  await press(page, 'Seek');
  assert.equal(await page.locator('[name=confirmed]:invalid').count(), 1);
  await page.getByRole('checkbox').check();
  await press(page, 'Seek');
  await see(page, 'acked 1 message.');
});

visit('lowering a retention asks, and so does deleting', {}, async (page, shop) => {
  await page.goto(shop.page('edit', 'subscriptions/analytics'));
  await page.getByLabel('Retain acked messages').uncheck();
  await press(page, 'Save');
  await see(page, 'This drops 10 messages');
  await assertAccessible(page, 'a question');
  await page.getByLabel('Drop them').check();
  await press(page, 'Save and drop');
  await see(page, 'Updated subscription analytics.');
  await follow(page, 'Delete');
  await see(page, 'backlog of 15 messages');
  await press(page, 'Delete');
  await see(page, 'Deleted subscription analytics.');
});

visit('a tail keeps its rows while it is paused, and catches up', {}, async (page, shop) => {
  await page.goto(shop.page('tail', 'topics/orders'));
  await see(page, 'Live', '#tail-status');
  await shop.publish('orders', '<b>first</b>');
  await see(page, '<b>first</b>', 'tbody');
  await press(page, 'Pause');
  await shop.publish('orders', ['second', 'third']);
  await see(page, 'Paused, 2 new');
  assert.equal(await page.locator('tbody tr').count(), 1);
  await press(page, 'Resume');
  assert.deepEqual(await page.locator('.excerpt').allTextContents(), ['third', 'second', '<b>first</b>']);
});

visit('dead letters are found, exported, mended and redriven', {}, async (page, shop) => {
  await page.goto(shop.page('messages', 'subscriptions/triage'));
  await fill(page, 'Text in the data', '1043');
  await press(page, 'Search');
  await page.waitForURL(/text=1043/);
  const [download] = await Promise.all([page.waitForEvent('download'), follow(page, 'Export JSON lines')]);
  assert.equal(JSON.parse(JSON.parse(readFileSync(await download.path(), 'utf8')).data).order, 1043);
  await page.locator('tbody a').click();
  await follow(page, 'Edit and send back to orders');
  assert.equal(await page.getByLabel('Attributes').inputValue(), 'region=eu');
  await fill(page, 'Data', 'mended');
  await press(page, 'Publish');
  await see(page, 'Published message');

  await page.goto(shop.page('redrive', 'subscriptions/triage'));
  await press(page, 'Count what would be sent');
  await see(page, 'Tick this to send them anyway', '.field');
  await page.getByLabel('a second time').check();
  await press(page, 'Count what would be sent');
  await press(page, 'Send 2 messages');
  await see(page, 'Sent 2 messages.');
  assert.equal((await shop.stats('shipping-eu')).backlog, 15);
});

visit('schemas, snapshots, the clock and chaos', {}, async (page, shop) => {
  await page.goto(shop.page('new-schema'));
  await fill(page, 'ID', 'refund');
  await fill(page, 'Definition', RECEIPT);
  await press(page, 'Create');
  await see(page, '"name": "Receipt"', '.data');
  await page.goto(shop.page('subscription', 'subscriptions/mailer'));
  await follow(page, 'Create snapshot');
  await fill(page, 'ID', 'unsent');
  await press(page, 'Create');
  await see(page, 'Created snapshot unsent.');
  await page.getByRole('link', { name: 'Chaos' }).click();
  await fill(page, 'Seed', '7');
  await press(page, 'Switch chaos on');
  await see(page, 'seed 7');
  await press(page, 'Switch chaos off');
  await page.getByRole('link', { name: 'Clock', exact: true }).click();
  await fill(page, 'Advance by', '8d');
  await press(page, 'Move the clock');
  await see(page, 'This drops 43 messages');
  await page.getByLabel('Drop them').check();
  await press(page, 'Move it and drop');
  await see(page, '2030-03-12 10:40:00 UTC');
});

visit('the theme, the zone and the program are remembered', { timezoneId: 'Asia/Tokyo' }, async (page, shop) => {
  await page.goto(shop.page('replay', 'subscriptions/billing', { time: '2030-03-04T09:00:00Z' }));
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await press(page, 'Theme');
  await press(page, 'pubsub');
  await press(page, 'UTC');
  await see(page, '2030-03-04 18:00:00 JST');
  assert.notEqual(await background(), light);
  assert.match(await page.locator('.command pre:visible').textContent(), /^pubsub subscriptions seek/);
  await fill(page, 'Seek to a time', '2030-03-04 19:00');
  await see(page, '--time=2030-03-04T10:00:00Z');
  await press(page, 'Local');
  await see(page, '2030-03-04 10:00:00 UTC');
});

visit('it works below the path of a proxy, and not in a frame', {}, async (page, shop) => {
  const proxy = createServer((asked, answer) => {
    if (asked.url === '/framing') return answer.setHeader('content-type', 'text/html').end('<iframe src="/tools/queue/console/">');
    if (!asked.url.startsWith('/tools/queue/')) return answer.writeHead(404).end();
    const address = `http://${shop.host}${asked.url.slice('/tools/queue'.length)}`;
    const relay = (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
    asked.pipe(request(address, { method: asked.method, headers: asked.headers }, relay).on('error', () => answer.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${proxy.address().port}`;
  await page.goto(`${origin}/tools/queue/console`);
  await follow(page, 'Create topic');
  await fill(page, 'ID', 'proxied');
  await see(page, 'create proxied', '#commands');
  await press(page, 'Create');
  await see(page, 'Created topic proxied.');

  const framing = await page.context().newPage();
  await framing.goto(`${origin}/framing`);
  assert.equal(await framing.frameLocator('iframe').locator('.brand').count(), 0);
});
