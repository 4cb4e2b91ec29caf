// The server renders every page. This script fetches parts of them again, and keeps the reader's preferences.

const LIVE_INTERVAL_MS = 2000;
const TAIL_INTERVAL_MS = 500;
const TYPING_PAUSE_MS = 200;
// A page waits this many times as long as its last fetch took, so an open console stays a small share of a server's work.
const IDLE_FACTOR = 50;
const MAX_INTERVAL_MS = 60_000;
const MAX_TAIL_ROWS = 500;
const MAX_PREVIEW_CHARACTERS = 1_000_000;

const root = document.documentElement;

/** @param {number} ms @returns {Promise<void>} */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} html @returns {Document} */
const parse = (html) => new DOMParser().parseFromString(html, 'text/html');

/**
 * Fetches a page, and reports on this one whether the server answered.
 * @param {string} address
 * @param {URLSearchParams} [body] A form to post.
 * @returns {Promise<{ok: boolean, page: Document, pause: number} | null>} `pause` is how long to wait before the next.
 */
async function load(address, body) {
  const started = performance.now();
  const answer = await fetch(address, body && { method: 'POST', body })
    .then(async (response) => ({ ok: response.ok, html: await response.text() }))
    .catch(() => null);
  const pause = Math.min((performance.now() - started) * IDLE_FACTOR, MAX_INTERVAL_MS);
  document.getElementById('offline').hidden = answer !== null;
  return answer && { ok: answer.ok, page: parse(answer.html), pause };
}

/**
 * Makes `old` like `fresh` in place, so that focus, selection and what was typed stay.
 * @param {Node} old
 * @param {Node} fresh
 */
function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(fresh);
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element)) return void (old.nodeValue = fresh.nodeValue);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, index) => (olds[index] ? morph(olds[index], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
}

/**
 * Runs `work` one call at a time. Calls that come meanwhile become one more.
 * @param {() => Promise<void>} work
 * @returns {() => Promise<void>}
 */
function coalesced(work) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    for (isRunning = true; isWanted; ) {
      isWanted = false;
      await work();
    }
    isRunning = false;
  };
}

/** @param {() => void} action @returns {() => void} */
function afterTyping(action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, TYPING_PAUSE_MS);
  };
}

/** @param {string} name @param {string} value */
function remember(name, value) {
  document.cookie = `pubsub-${name}=${value}; max-age=31536000; samesite=lax`;
}

/** @param {HTMLElement} button */
async function copy(button) {
  const shown = [...button.closest('.command').querySelectorAll('pre')].find((text) => text.offsetParent);
  // The clipboard needs https or loopback. Elsewhere the text is left selected.
  getSelection().selectAllChildren(shown);
  const written = navigator.clipboard?.writeText(shown.textContent) ?? Promise.reject();
  button.textContent = await written.then(() => 'Copied', () => 'Selected');
  await sleep(1500);
  button.textContent = 'Copy';
}

document.addEventListener('click', ({ target }) => {
  const button = target.closest('button');
  if (!button) return;
  const { copy: copies, program, switchTheme, switchZone } = button.dataset;
  if (copies !== undefined) copy(button);
  if (program) {
    remember('program', (root.dataset.shownProgram = program));
    for (const each of document.querySelectorAll('[data-program]')) each.ariaPressed = each.dataset.program === program;
  }
  if (switchTheme !== undefined) {
    const isDark = root.dataset.theme ? root.dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    remember('theme', (root.dataset.theme = isDark ? 'light' : 'dark'));
  }
  if (switchZone !== undefined) {
    remember('zone', switchZone === 'local' ? Intl.DateTimeFormat().resolvedOptions().timeZone : '');
    // A reload would post a form again.
    location.replace(location.pathname + location.search);
  }
});

/** @param {HTMLElement} live */
async function keepFresh(live) {
  for (let pause = 0; ; ) {
    await sleep(Math.max(pause, LIVE_INTERVAL_MS));
    if (document.hidden) continue;
    const answer = await load(location.href);
    const fresh = answer?.page.getElementById('live');
    // A page that names no project moves to the first one that a client creates.
    const [shown, current] = [document, answer?.page].map((page) => page?.querySelector('.project strong')?.textContent);
    if (fresh && shown !== current) return location.replace(location.href);
    if (fresh) morph(live, fresh);
    else document.getElementById('offline').hidden = false;
    pause = answer?.pause ?? 0;
  }
}

/** @param {HTMLFormElement} form */
function showCommands(form) {
  const update = coalesced(async () => {
    const body = new URLSearchParams([['preview', '1'], ...new FormData(form)]);
    if (body.toString().length > MAX_PREVIEW_CHARACTERS) return document.getElementById('commands').replaceChildren();
    const fresh = (await load(location.href, body))?.page.getElementById('commands');
    if (fresh) morph(document.getElementById('commands'), fresh);
  });
  form.addEventListener('input', afterTyping(update));
  // Consent was given to what the form said when it was counted.
  form.addEventListener('input', ({ target }) => target.name === 'confirmed' || form.querySelector('.loss')?.remove());
}

/** @param {HTMLElement} replay */
function previewSeeks(replay) {
  const form = document.getElementById('target');
  const field = (/** @type {string} */ name) => form.elements.namedItem(name);
  const update = coalesced(async () => {
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    const fresh = (await load(`replay?${query}`))?.page.getElementById('replay');
    if (!fresh) return;
    const place = fresh.querySelector('#cursor')?.value;
    morph(replay, fresh);
    const cursor = document.getElementById('cursor');
    if (cursor && cursor !== document.activeElement) cursor.value = place;
    replay.querySelectorAll('[name=confirmed]').forEach((box) => (box.checked = false));
    // The page's address gets the time in full, so that it means the same later and in another zone.
    const time = replay.querySelector('[method=post] [name=time]')?.value;
    if (time) query.set('time', time);
    history.replaceState(null, '', `replay?${query}`);
  });
  /** Until the next preview is in, the button would do the last one. */
  const invalidate = () => replay.querySelectorAll('[method=post] button').forEach((button) => (button.disabled = true));
  /** @param {string} name @param {string} value */
  const choose = (name, value) => {
    for (const each of ['time', 'snapshot']) field(each).value = each === name ? value : '';
    invalidate();
    update();
  };
  /** @param {HTMLInputElement} cursor */
  const follow = (cursor) => choose('time', cursor.dataset.times.split(' ')[cursor.value]);

  const updateSoon = afterTyping(update);
  replay.addEventListener('input', ({ target }) => {
    if (target.id === 'cursor') return follow(target);
    if (target.form !== form) return;
    field(target.name === 'time' ? 'snapshot' : 'time').value = '';
    invalidate();
    updateSoon();
  });
  replay.addEventListener('click', (event) => {
    const pill = event.target.closest('.pill');
    if (!pill) return;
    event.preventDefault();
    choose(pill.dataset.field, pill.dataset.value);
  });
  replay.addEventListener('pointerdown', (event) => {
    const track = event.target.closest('.track');
    if (!track) return;
    if (track.dataset.snapshot) return choose('snapshot', track.dataset.snapshot);
    const [cursor, { left, width }] = [document.getElementById('cursor'), track.getBoundingClientRect()];
    let last;
    const move = (/** @type {PointerEvent} */ { clientX }) => {
      cursor.value = Math.floor(((clientX - left) / width) * cursor.max);
      if (cursor.value !== last) follow(cursor);
      last = cursor.value;
    };
    const dragging = new AbortController();
    addEventListener('pointermove', move, { signal: dragging.signal });
    for (const end of ['pointerup', 'pointercancel']) addEventListener(end, () => dragging.abort(), { signal: dragging.signal });
    move(event);
  });
}

/** @param {HTMLElement} tail */
async function followTail(tail) {
  const [rows, button, status] = ['tbody', '#pause', '#tail-status'].map((part) => tail.querySelector(part));
  // While it is paused, rows gather here, newest first.
  const held = document.createElement('tbody');
  let [cursor, isPaused, heldCount] = ['', false, 0];
  const trim = (/** @type {HTMLElement} */ body) => [...body.children].slice(MAX_TAIL_ROWS).forEach((row) => row.remove());
  const show = () => {
    if (!isPaused) {
      rows.prepend(...held.children);
      heldCount = 0;
    }
    [rows, held].forEach(trim);
    button.textContent = isPaused ? 'Resume' : 'Pause';
    const text = isPaused ? `Paused, ${heldCount} new` : 'Live';
    if (status.textContent !== text) status.textContent = text;
  };
  button.addEventListener('click', () => {
    isPaused = !isPaused;
    show();
  });
  addEventListener('pagehide', () => {
    if (cursor) fetch(location.href, { method: 'POST', body: new URLSearchParams({ cursor, stop: '1' }), keepalive: true });
    cursor = '';
  });
  for (;;) {
    const answer = await load(location.href, new URLSearchParams({ cursor }));
    const table = answer?.page.querySelector('table[data-cursor]');
    // Rows that come faster than the page takes them cannot be read either, so it looks less often.
    const interval = table && !table.querySelector('.gap') ? TAIL_INTERVAL_MS : LIVE_INTERVAL_MS;
    if (table) {
      cursor = table.dataset.cursor;
      heldCount += table.querySelectorAll('tr:not(.gap)').length;
      held.prepend(...table.tBodies[0].children);
      show();
    } else if (answer) {
      // The cursor is of no more use, as after a reset. The next call starts a new one.
      cursor = '';
      status.textContent = answer.page.querySelector('main [role=alert]:not([hidden])')?.textContent ?? 'Stopped';
    }
    await sleep(Math.max(answer?.pause ?? 0, interval));
  }
}

// What was done is told once, and not again after a reload or to whoever gets the address.
const address = new URL(location.href);
if (address.searchParams.has('done')) history.replaceState(null, '', location.href.replace(/[?&]done=\d+/, ''));

document.querySelectorAll('#live[data-live]').forEach(keepFresh);
document.querySelectorAll('form[data-preview]').forEach(showCommands);
document.querySelectorAll('#replay').forEach(previewSeeks);
document.querySelectorAll('#tail').forEach(followTail);
