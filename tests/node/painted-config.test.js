// Art in a config and in a dungeon. painting.test.js has what is painted with it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../wasm/js/index.js';
import { paintedConfig, paintedRoom } from '../support/painted-kit.js';

const undercroft = await load();

/** The sign in its template's `walls` of a cell of a room. */
function signAt({ art, rooms }, index, [x, y]) {
  const { template, origin, rotation, mirrored } = rooms[index];
  let rows = art.templates[template].art.walls;
  const width = Math.max(...rows.map((row) => row.length));
  rows = rows.map((row) => (mirrored ? [...row.padEnd(width)].reverse() : [...row.padEnd(width)]));
  for (let turned = 0; turned < rotation; turned += 90)
    rows = rows[0].map((_, i) => rows.map((row) => row[i]).reverse());
  return rows[y - origin[1]][x - origin[0]];
}

test('a dungeon holds the art of each template that it uses, once, and a share link keeps it', () => {
  const config = paintedConfig({ rooms: 30 });
  config.templates.spare = paintedRoom(['###', '#.#', '###']);
  const dungeon = undercroft.compile(config).generate({ seed: 1 });
  const { hall, crook, vault } = config.templates;
  assert.deepEqual(dungeon.art, { kit: config.art, templates: { hall, crook, vault } });
  assert.deepEqual(dungeon.markers[0].data, { gold: 5 });
  assert.deepEqual(undercroft.openLink(undercroft.toLink(dungeon, config)).dungeon, dungeon);
});

test('keys and scattered things land on the floor, and free doors have floor behind them', () => {
  const recipe = undercroft.compile(
    paintedConfig({ locks: { count: 2 }, passes: [{ type: 'scatter', table: 'bones', chance: 1 }] }),
  );
  const inward = { north: [0, 1], east: [-1, 0], south: [0, -1], west: [1, 0] };
  for (let seed = 0; seed < 20; seed++) {
    const dungeon = recipe.generate({ seed });
    assert.ok(dungeon.keys.length && dungeon.entities.length);
    for (const { room, at } of [...dungeon.keys, ...dungeon.entities]) assert.equal(signAt(dungeon, room, at), '.');
    for (const { a, b, doors } of dungeon.links) {
      for (const [end, { at, side }] of doors.entries()) {
        const behind = [1, 2].map((steps) => inward[side].map((step, axis) => at[axis] + step * steps));
        assert.ok(behind.some((cell) => signAt(dungeon, end ? b : a, cell) === '.'));
      }
    }
  }
});

const FAULTS = [
  [(c) => delete c.art, /needs the config's "art"/],
  [(c) => (c.templates.crook.art.layers.ground[1] = '3,99'), /No tileset has the tile 99/],
  [(c) => (c.templates.crook.art.layers.ground[1] = '3;1'), /whole numbers with commas/],
  [(c) => (c.templates.crook.art.layers.ground[1] += ',1,1,1,1'), /tiles cover 9 by 6 cells/],
  [(c) => (c.templates.crook.art.layers.grund = ['1']), /Unknown layer "grund"/],
  [(c) => (c.templates.crook.art.layers.things = ['1']), /not of the type "tilelayer"/],
  [(c) => (c.templates.crook.art.walls[0] = '####'), /on just the room's cells/],
  [(c) => (c.templates.vault.doors[0].at = [0, 0]), /door of "vault" doesn't lead straight to the room's floor/],
  [(c) => (c.templates.hall.markers[0].at = [20, 0]), /not on a cell of the room/],
  [(c) => (c.templates.bare = { size: [3, 3] }), /"bare" has no art/],
  [(c) => (c.art.tileSize = [8, 4]), /can't be turned/],
  [(c) => (c.art.tilesets[1].firstgid = 5), /"firstgid" must be 10 or more/],
  [(c) => c.art.layers.push({ name: 'doors' }), /Two layers have the key "doors"/],
  [
    (c) => (c.art.corridor = { terrains: [{ layer: 'ground', tileset: 'earth', set: 'x' }] }),
    /Unknown terrain set "x"/,
  ],
];

test('art that could not be painted is refused when the config is compiled', () => {
  for (const [spoil, message] of FAULTS) {
    const config = paintedConfig();
    spoil(config);
    assert.throws(() => undercroft.compile(config), { code: 'invalid', message });
  }
});
