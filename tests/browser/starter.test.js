// The starter kit's game, built as its manual page says and played by keyboard.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'vite';
import { launchChromium, root, serve } from '../support/browser.js';
import { scratchFolder } from '../support/scratch.js';

/** Runs in the page: presses the arrow keys, and steps the game by hand so that the machine's speed doesn't count. */
function installPlayer() {
  const { game } = window;
  const scene = game.scene.scenes[0];
  const CODES = { left: 37, up: 38, right: 39, down: 40 };
  const held = {};
  let time = performance.now();
  game.loop.stop();

  function step(wanted) {
    for (const [name, keyCode] of Object.entries(CODES)) {
      if (!held[name] !== !wanted[name])
        dispatchEvent(new KeyboardEvent(wanted[name] ? 'keydown' : 'keyup', { keyCode }));
      held[name] = wanted[name];
    }
    game.headlessStep((time += 1000 / 60), 1000 / 60);
  }
  const cellOf = ({ x, y }) => Math.floor(y / 16) * scene.map.width + Math.floor(x / 16);
  const pointOf = (cell) => ({ x: (cell % scene.map.width) * 16 + 8, y: Math.floor(cell / scene.map.width) * 16 + 8 });

  /** Tries the shortest way, through locked doors too, and gives up where the hero is stopped. */
  function walkTo(target) {
    const { map, hero } = scene;
    const walls = map.layers.filter(({ name }) => name !== 'doorways');
    const isFree = (cell) => !walls.some(({ data }) => data[Math.floor(cell / map.width)][cell % map.width].collides);
    const next = new Map([[cellOf(target), undefined]]);
    for (const [cell] of next) {
      for (const by of [1, -1, map.width, -map.width])
        if (!next.has(cell + by) && isFree(cell + by)) next.set(cell + by, cell);
    }
    for (let cell = cellOf(hero); cell !== undefined; cell = next.get(cell)) {
      const { x, y } = pointOf(cell);
      for (let frames = 0; Math.abs(hero.x - x) > 2 || Math.abs(hero.y - y) > 2; frames++) {
        if (scene.map !== map || frames > 30) return step({});
        step({ left: hero.x - x > 2, right: x - hero.x > 2, up: hero.y - y > 2, down: y - hero.y > 2 });
      }
    }
    step({});
  }

  window.player = {
    toStairs: () => walkTo(scene.map.findObject('ends', ({ name }) => name === 'goal')),
    toKeys: () => scene.map.getObjectLayer('keys').objects.forEach(walkTo),
    push(name) {
      for (let i = 0; i < 300; i++) step({ [name]: true });
      return scene.map.getTileAtWorldXY(scene.hero.x, scene.hero.y, false, undefined, 'floor') !== null;
    },
    walls: () =>
      scene.map
        .getLayer('walls')
        .data.flat()
        .map(({ index }) => index)
        .join(),
  };
}

test('the hero is stopped by walls and locks, finds the keys, and takes the stairs to a new level', async (t) => {
  const folder = scratchFolder();
  cpSync(join(root, 'starter'), folder, { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/undercroft'));
  symlinkSync(join(root, 'node_modules/phaser'), join(folder, 'node_modules/phaser'));
  await build({ root: folder, logLevel: 'error', build: { minify: false } });
  const [site, browser] = await Promise.all([serve(join(folder, 'dist')), launchChromium()]);
  t.after(() => browser.close().then(site.close));
  const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.stack));
  await page.goto(`${site.url}?seed=1`);
  await Promise.race([page.getByText('Floor 1. Keys: 0.').waitFor(), once(page, 'pageerror')]);
  assert.deepEqual(problems, []);
  await page.evaluate(installPlayer);
  const play = (action, argument) => page.evaluate(([name, value]) => window.player[name](value), [action, argument]);
  const status = () => page.getByRole('status').textContent();

  const first = await play('walls');
  await play('toStairs');
  assert.match(await status(), /^Floor 1/, 'a lock is in the way');
  for (const side of ['left', 'up', 'right', 'down'])
    assert.ok(await play('push', side), `still on the floor, going ${side}`);
  await play('toKeys');
  await play('toKeys');
  assert.equal(await status(), 'Floor 1. Keys: 2.');
  await play('toStairs');
  assert.equal(await status(), 'Floor 2. Keys: 0.');
  assert.notEqual(await play('walls'), first);
  assert.deepEqual(problems, []);
});
