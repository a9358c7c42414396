import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { bare, cellsOf, chain, floodTiles, seeds, tileAt, tileIndex, zonesOf } from '../support/domain.js';

const undercroft = await load();
const generate = (config, seed = 1) => undercroft.compile(config).generate({ seed });

const fixed = (size, ...doors) => ({ size, rotate: false, doors: doors.map(([at, side]) => ({ at, side })) });
const pair = (rest, edges, extra) =>
  chain([{ ...fixed([2, 1], [[1, 0], 'east']), ...extra }, fixed([1, 2], [[0, 0], 'west'])], rest, edges);

function picture({ width, data, palette }) {
  const marks = { empty: ' ', filler: ',', corridor: '=', floor: '.', edge: 'T', fence: '|', wall: '#', door: '+' };
  const text = [...data].map((index) => marks[palette[index].kind] ?? '>').join('');
  return text.match(new RegExp(`.{${width}}`, 'g'));
}

test('walls and doors take a tile on the lines between cells', () => {
  const dungeon = generate(pair({ tiles: { scale: 2 } }));
  assert.deepEqual(picture(undercroft.tiles(dungeon)), ['#######', '#...+.#', '#####.#', '    #.#', '    ###']);
  const tiles = undercroft.tiles(JSON.stringify(dungeon), { scale: 3 });
  assert.ok(tiles.data instanceof Uint16Array);
  assert.deepEqual(picture(tiles).slice(0, 4), ['##########', '#.....+..#', '#.....+..#', '#######..#']);
});

test('an open room has no wall toward filler, and keeps the one toward a room', () => {
  const dungeon = generate(pair({ fill: { radius: 1, border: 0 } }, [], { open: true }));
  assert.deepEqual(picture(undercroft.tiles(dungeon, { scale: 2 })).slice(1, 6), [
    ' ,,,,,,,,, ',
    ' ,....###, ',
    ' ,....+.#, ',
    ' ,....#.#, ',
    ' ,,,,,#.#, ',
  ]);
});

test('doors and stairs carry the kind of their link', () => {
  const doors = undercroft.tiles(generate(pair({}, [{ kind: 'oneWay' }]))).palette.filter((tile) => tile.door);
  assert.deepEqual(doors, [{ name: 'oneWayDoor', kind: 'door', walkable: false, door: 'oneWay' }]);
  const rooms = [fixed([1, 1, 2], [[0, 0, 1], 'up']), fixed([1, 1], [[0, 0], 'down'])];
  const tiles = undercroft.tiles(generate(chain(rooms, {}, [{ kind: 'oneWay' }])));
  const [x, y, z] = tiles.origin;
  assert.deepEqual(
    [0, 1, 2].map((level) => tileAt(tiles, [x, y, z + level])).map(({ name, up, down }) => [name, up, down]),
    [
      ['stairsUp', 'open', undefined],
      ['stairs', 'oneWay', 'open'],
      ['stairsDown', undefined, 'oneWay'],
    ],
  );
});

function assertFloodJoinsZones(dungeon, scale) {
  const tiles = undercroft.tiles(dungeon, { scale });
  const regions = floodTiles(tiles);
  const byRoom = dungeon.rooms.map(({ boxes }, i) => {
    const found = new Set(cellsOf(boxes).map((cell) => regions[tileIndex(tiles, cell)]));
    found.delete(0);
    assert.equal(found.size, 1, `seed ${dungeon.seed}: room ${i} is in one piece`);
    return [...found][0];
  });
  assert.deepEqual(
    byRoom.map((region) => byRoom.indexOf(region)),
    zonesOf(dungeon),
    `seed ${dungeon.seed}`,
  );
  for (const { room, at } of dungeon.keys) assert.equal(regions[tileIndex(tiles, at)], byRoom[room]);
  const opened = floodTiles(tiles, ['open', 'locked', 'oneWay', 'hidden']);
  const doors = dungeon.links.flatMap((link) => link.doors.map((door) => opened[tileIndex(tiles, door.at)]));
  assert.equal(new Set(doors).size, 1, `seed ${dungeon.seed}: with every door open, all are joined`);
  assert.notEqual(doors[0], 0);
}

/** Every other template is opened to a wide field, and most of what is left is choked with obstacles. */
function overgrown(preset) {
  const config = bare(preset);
  Object.values(config.templates ?? {}).forEach((template, i) => (template.open = i % 3 > 0));
  const boulders = { type: 'scatter', chance: 0.7, table: { name: 'boulder', blocks: true } };
  const pools = { type: 'replace', from: ['floor', 'ground'], to: 'water', chance: 0.3, noise: 3, blocks: true };
  const passes = [pools, boulders, { ...boulders, in: 'field' }];
  return { ...config, passes, fill: { radius: 3, levels: [-1, 0, 1] } };
}

for (const name of undercroft.presets) {
  test(`a flood with doors shut joins just the rooms that open links join: ${name}`, () => {
    const preset = undercroft.preset(name);
    for (const config of [preset, overgrown(preset)]) {
      const recipe = undercroft.compile(config);
      for (const seed of seeds(12)) assertFloodJoinsZones(recipe.generate({ seed }), 2 + (seed % 3));
    }
  });
}

test('fences hold wherever added locks fall in the forest', () => {
  const recipe = undercroft.compile({ ...undercroft.preset('forest'), locks: { count: [1, 2] } });
  for (const seed of seeds(60)) assertFloodJoinsZones(recipe.generate({ seed }), 2);
});

test('an area is the same tiles as that part of the whole', () => {
  const dungeon = generate(undercroft.preset('forest'));
  const whole = undercroft.tiles(dungeon);
  const [x, y, z] = whole.origin;
  const part = undercroft.tiles(dungeon, { area: [x + 7, y + 9, z, 20, 15, 1] });
  assert.deepEqual([part.width, part.height, part.levels], [61, 46, 1]);
  part.data.forEach((index, i) => {
    const inWhole = (27 + Math.floor(i / part.width)) * whole.width + 21 + (i % part.width);
    assert.deepEqual(part.palette[index], whole.palette[whole.data[inWhole]]);
  });
});

test('wrong options and buffers past the limit are refused', () => {
  const dungeon = generate(pair());
  for (const [options, code] of [
    [{ scale: 1 }, 'invalid'],
    [{ scale: 65 }, 'limit'],
    [{ size: 2 }, 'invalid'],
    [{ area: [0, 0, 0, 0, 0, 0] }, 'invalid'],
    [{ area: [0, 0, 0, 2 ** 28, 2 ** 28, 2 ** 28] }, 'limit'],
  ]) {
    assert.throws(() => undercroft.tiles(dungeon, options), { code }, JSON.stringify(options));
  }
  assert.throws(() => undercroft.compile(pair({ tiles: { scale: 1 } })), { code: 'invalid' });
});

test('a damaged domain in a dungeon file is refused', () => {
  const text = JSON.stringify(generate(undercroft.preset('forest')));
  for (const [damage, message] of [
    [(d) => d.fill[0].cells.pop(), /which is not \d+ by \d+/],
    [(d) => (d.fill[0].cells[0] = 99), /whole number from 0 to/],
    [(d) => d.fill[0].cells.fill(1), /covers a room/],
    [(d) => d.fill.push(d.fill[0]), /levels must rise/],
    [(d) => (d.entities[0].room = d.rooms.length), /"room" must be/],
    [(d) => (d.tiles.replacements[1].seed = -1), /32 bits/],
    [(d) => (d.tiles.replacements[1].rooms = [2, 1]), /whole number from 3/],
  ]) {
    const dungeon = JSON.parse(text);
    damage(dungeon);
    assert.throws(() => undercroft.tiles(dungeon), { code: 'invalid', message });
  }
});
