// Tiled's maps, as its own rasterizer draws them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { decode } from 'fast-png';
import { loadExporter } from 'undercroft/export';
import { cellsOf, generate, HOSTILE, propertiesOf, undercroft, vaultConfig } from '../support/export-samples.js';
import { output, scratchFolder } from '../support/scratch.js';

const exporter = await loadExporter();
const vault = generate(vaultConfig());
const parsed = (dungeon, format, options) => JSON.parse(exporter.files(dungeon, format, options)[0].data);
const objectsOf = (map, layer) => map.layers.find(({ name }) => name === layer).objects;

function pixel({ data, width, channels }, x, y) {
  const at = (y * width + x) * channels;
  return [...data.subarray(at, at + 3), channels === 4 ? data[at + 3] : 255];
}

describe('Tiled', () => {
  const TILE = 4;

  function rasterize(files, name) {
    const cwd = scratchFolder(Object.fromEntries(files.map((file) => [file.name, file.data])));
    output(
      [
        'tmxrasterizer',
        '--no-smoothing',
        '--hide-layer=rooms',
        '--hide-layer=doors',
        '--hide-layer=keys',
        '--hide-layer=entities',
        name,
        'drawn.png',
      ],
      {
        cwd,
        env: { QT_QPA_PLATFORM: 'offscreen' },
      },
    );
    return decode(readFileSync(join(cwd, 'drawn.png')));
  }

  const samples = {
    'hostile names': () => generate(vaultConfig(HOSTILE), { seed: HOSTILE }),
    keep: () => generate('keep'),
    forest: () => generate('forest'),
    tower: () => generate('tower'),
  };
  for (const [name, make] of Object.entries(samples)) {
    test(`tmxrasterizer draws every tile of the top level: ${name}`, () => {
      const dungeon = make();
      const files = exporter.files(dungeon, 'tiled', { cellSize: TILE * undercroft.tiles(dungeon).scale });
      const map = JSON.parse(files.at(-2).data);
      const tileset = decode(files.at(-1).data);
      const drawn = rasterize(files, files.at(-2).name);

      const { originX, originY, level, cellSize } = propertiesOf(map);
      const scale = cellSize / TILE;
      const tiles = undercroft.tiles(dungeon, {
        area: [originX, originY, level, map.width / scale, map.height / scale, 1],
      });
      const idOf = tiles.palette.map((tile) => {
        const same = ({ name, walkable, up, down }) =>
          name === tile.name && walkable === tile.walkable && up === tile.up && down === tile.down;
        return map.tilesets[0].tiles.find((entry) => entry.type === tile.kind && same(propertiesOf(entry)))?.id;
      });
      let painted = 0;
      for (const [x, y] of cellsOf([[0, 0, 0, map.width, map.height, 1]])) {
        const index = tiles.data[y * tiles.width + x];
        const { columns } = map.tilesets[0];
        const art = index
          ? pixel(tileset, (idOf[index] % columns) * TILE + 1, Math.floor(idOf[index] / columns) * TILE + 1)
          : [0, 0, 0, 0];
        // The rasterizer's picture starts at the layers' offset, so there a tile's corner is at x, y times its size.
        assert.deepEqual(pixel(drawn, x * TILE + 1, y * TILE + 1), art, `tile ${x}, ${y}`);
        painted += art[3] > 0;
      }
      assert.ok(painted > 100);
    });
  }

  function isInside({ x, y, width, height, polygon }, [px, py]) {
    if (!polygon) return px > x && px < x + width && py > y && py < y + height;
    const crossings = polygon.filter((from, i) => from.x + x > px && from.y + y > py !== polygon.at(i - 1).y + y > py);
    return crossings.length % 2 === 1;
  }

  test("each room's outline holds its own cells and no other room's", () => {
    for (const dungeon of [vault, generate('crypt'), generate('cave'), generate('tower')]) {
      for (const file of exporter.files(dungeon, 'tiled').slice(0, -1)) {
        const map = JSON.parse(file.data);
        const { originX, originY, level, cellSize } = propertiesOf(map);
        for (const [index, room] of dungeon.rooms.entries()) {
          for (const [x, y] of [...cellsOf(room.boxes)].filter((cell) => cell[2] === level)) {
            const middle = [(x + 0.5 - originX) * cellSize, (y + 0.5 - originY) * cellSize];
            const around = objectsOf(map, 'rooms').filter((object) => isInside(object, middle));
            assert.deepEqual(
              around.map((object) => propertiesOf(object).room),
              [index],
            );
          }
        }
      }
    }
  });

  test('objects stand for the doors, keys and entities', () => {
    const map = parsed(vault, 'tiled');
    const { originX, originY, cellSize } = propertiesOf(map);
    const cellOf = ({ x, y }) => [x / cellSize + originX - 0.5, y / cellSize + originY - 0.5, 0];
    assert.deepEqual(
      objectsOf(map, 'keys').map((key) => [key.name, cellOf(key)]),
      vault.keys.map((key) => [key.name, key.at]),
    );
    const doors = new Map(
      objectsOf(map, 'doors')
        .map(propertiesOf)
        .map((door) => [door.link, [door.kind, door.keys ?? '']]),
    );
    assert.deepEqual(
      [...doors.values()],
      vault.links.map((link) => [link.kind, link.keys.join()]),
    );

    const forest = generate('forest');
    assert.ok(forest.entities.length > 0);
    assert.deepEqual(
      objectsOf(parsed(forest, 'tiled'), 'entities').map(({ name }) => name),
      forest.entities.map(({ name }) => name),
    );
  });

  test('a large seed stays as it is', () => {
    assert.equal(
      propertiesOf(parsed(generate('crypt', { seed: '98765432109876543210' }), 'tiled')).seed,
      '98765432109876543210',
    );
  });
});
