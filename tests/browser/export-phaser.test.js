import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { loadExporter } from 'undercroft/export';
import { launchChromium, root, serve } from '../support/browser.js';
import { generate, propertiesOf, vaultConfig } from '../support/export-samples.js';
import { scratchFolder } from '../support/scratch.js';

/** Runs in the page: loads the map as a game would, and looks at some points of its world. */
function lookInPhaser(points) {
  return new Promise((resolve) => {
    function preload() {
      this.load.tilemapTiledJSON('map', 'dungeon.tmj');
      this.load.image('tiles', 'dungeon-tileset.png');
    }
    function create() {
      const map = this.make.tilemap({ key: 'map' });
      const tileset = map.addTilesetImage('undercroft', 'tiles');
      const layers = ['ground', 'walls', 'passages'].map((name) => map.createLayer(name, tileset));
      layers.forEach((layer) => layer.setCollisionByProperty({ walkable: false }));
      this.game.events.once('postrender', () => {
        const found = points.map(([x, y]) => {
          const tile = layers.map((layer) => layer.getTileAtWorldXY(x, y)).find(Boolean);
          const drawn = this.game.context.getImageData(x, y, 1, 1).data[0] > 0;
          return { name: tile?.properties.name ?? null, collides: Boolean(tile?.collides), drawn };
        });
        resolve({ found, keys: map.getObjectLayer('keys').objects.map(({ name }) => name) });
      });
    }
    const { Phaser } = window;
    new Phaser.Game({
      type: Phaser.CANVAS,
      width: 1024,
      height: 1024,
      audio: { noAudio: true },
      scene: { preload, create },
    });
  });
}

test('Phaser loads a Tiled map, with each tile where the dungeon has it', async (t) => {
  const dungeon = generate(vaultConfig());
  const files = (await loadExporter()).files(dungeon, 'tiled', { cellSize: 18 });
  const site = await serve(
    scratchFolder({ 'index.html': '', ...Object.fromEntries(files.map(({ name, data }) => [name, data])) }),
  );
  t.after(site.close);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.addScriptTag({ path: join(root, 'node_modules/phaser/dist/phaser.min.js') });

  const { originX, originY, cellSize } = propertiesOf(JSON.parse(files[0].data));
  const point = ([x, y], dx, dy) => [(x + dx - originX) * cellSize, (y + dy - originY) * cellSize];
  const { at, side } = dungeon.links[1].doors[0];
  const edge = { north: [0.5, 0], east: [1, 0.5], south: [0.5, 1], west: [0, 0.5] }[side];
  const corner = dungeon.rooms[dungeon.start].origin;
  // A wall straddles the room's corner, so it lies just outside it as well.
  const points = [point(corner, 0.5, 0.5), point(corner, -1 / 9, -1 / 9), point(at, ...edge), [5, 5]];

  assert.deepEqual(await page.evaluate(lookInPhaser, points), {
    found: [
      { name: 'floor', collides: false, drawn: true },
      { name: 'wall', collides: true, drawn: true },
      { name: 'lockedDoor', collides: true, drawn: true },
      { name: null, collides: false, drawn: false },
    ],
    keys: dungeon.keys.map(({ name }) => name),
  });
});
