import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { STEPS, bare, cellsOf, chain, fillOf, seeds } from '../support/domain.js';

const undercroft = await load();
const generate = (config, seed = 1) => undercroft.compile(config).generate({ seed });
const room = { size: [4, 3] };
const glade = { size: [4, 4], open: true };

function grown(cells, radius) {
  const result = new Map();
  for (const [x, y, z] of cells) {
    for (const cell of cellsOf([[x - radius, y - radius, z, 2 * radius + 1, 2 * radius + 1, 1]])) {
      result.set(`${cell}`, cell);
    }
  }
  return [...result.values()];
}

function withGaps(field) {
  const [xs, ys] = [0, 1].map((axis) => field.map((cell) => cell[axis]));
  const corner = [Math.min(...xs) - 1, Math.min(...ys) - 1, field[0][2]];
  const around = cellsOf([[...corner, Math.max(...xs) - corner[0] + 2, Math.max(...ys) - corner[1] + 2, 1]]);
  const unreached = new Map(around.map((cell) => [`${cell}`, cell]));
  const solid = new Set(field.map(String));
  for (const stack = [corner]; stack.length;) {
    const cell = stack.pop();
    if (solid.has(`${cell}`) || !unreached.delete(`${cell}`)) continue;
    for (const [dx, dy] of Object.values(STEPS)) stack.push([cell[0] + dx, cell[1] + dy, cell[2]]);
  }
  return [...unreached.values()];
}

/** The kind of each cell that the policy fills, straight from its definition. */
function expectedFill(dungeon, { radius = 0, border = 1, enclosedGaps = true }, level = 0) {
  const boxes = [...dungeon.rooms.flatMap((r) => r.boxes), ...dungeon.links.flatMap((l) => l.corridor)];
  const content = cellsOf(boxes).filter((cell) => cell[2] === level);
  const field = enclosedGaps ? withGaps(grown(content, radius)) : grown(content, radius);
  const kinds = new Map(grown(field, border).map((cell) => [`${cell}`, 'edge']));
  for (const cell of field) kinds.set(`${cell}`, 'filler');
  for (const cell of content) kinds.delete(`${cell}`);
  return kinds;
}

const kindsOf = (dungeon) => new Map([...fillOf(dungeon)].map(([cell, tile]) => [cell, tile.kind]));

const small = {
  topology: () => bare(undercroft.preset('forest')),
  cyclic: () => ({ generator: 'cyclic', cyclic: { grid: [4, 4], targetRooms: 10 } }),
  sections: () => ({ ...bare(undercroft.preset('gauntlet')), sections: { maxDepth: 4 } }),
  growth: () => bare(undercroft.preset('cave')),
};

for (const [generator, make] of Object.entries(small)) {
  test(`fill is exact for every radius, border and gap rule: ${generator}`, () => {
    for (const n of seeds(40)) {
      const fill = { radius: n % 5, border: Math.floor(n / 5) % 4, enclosedGaps: n < 20 };
      const dungeon = generate({ ...make(), fill }, n);
      assert.deepEqual(kindsOf(dungeon), expectedFill(dungeon, fill), JSON.stringify(fill));
    }
  });
}

test('a courtyard is filler with enclosed gaps, and edge without', () => {
  const ring = { shape: ['###', '#.#', '###'] };
  for (const [enclosedGaps, kind] of [
    [true, 'filler'],
    [false, 'edge'],
  ]) {
    const dungeon = generate(chain([ring, room], { fill: { enclosedGaps } }));
    const [x, y, z] = dungeon.rooms[0].origin;
    assert.equal(fillOf(dungeon).get(`${[x + 1, y + 1, z]}`).kind, kind);
  }
});

test('without fill there are no tiles, and an empty fill has plain ones', () => {
  assert.deepEqual(generate(chain([room, room])).fill, []);
  assert.deepEqual(generate(chain([room, room], { fill: {} })).fill[0].palette, [
    { kind: 'filler', tile: 'ground' },
    { kind: 'edge', tile: 'treeline', style: 'treeline' },
  ]);
});

test('each listed level that has content is filled once, by itself', () => {
  const fill = { radius: 1, levels: [1, 7, 0, 1] };
  const dungeon = generate(chain([{ size: [3, 3, 2] }, room], { fill }));
  assert.deepEqual(
    dungeon.fill.map((layer) => layer.origin[2]),
    [0, 1],
  );
  assert.deepEqual(kindsOf(dungeon), new Map([0, 1].flatMap((z) => [...expectedFill(dungeon, fill, z)])));
});

test('tiles follow their weights, and keep their places when the field grows', () => {
  const filler = [{ tile: 'grass', weight: 3 }, 'clover', { tile: 'never', weight: 0 }];
  const [narrow, wide] = [10, 50].map((radius) => fillOf(generate(chain([room, room], { fill: { radius, filler } }))));
  const tiles = [...wide.values()].filter((tile) => tile.kind === 'filler');
  const share = (name) => tiles.filter((tile) => tile.tile === name).length / tiles.length;
  assert.ok(Math.abs(share('grass') - 0.75) < 0.02, `${share('grass')}`);
  assert.equal(share('never'), 0);
  for (const [cell, tile] of narrow) if (tile.kind === 'filler') assert.deepEqual(wide.get(cell), tile);
});

test('a palette of more than a hundred tiles is written whole', () => {
  const filler = seeds(150).map((i) => `tile${i}`);
  const [{ cells }] = generate(chain([room, room], { fill: { radius: 30, filler } })).fill;
  assert.equal(new Set(cells.filter(Boolean)).size, 151);
});

test('the edge style picks from the pool, and edge keys and data are carried through', () => {
  const edgeKeys = { north: 'river', south: 'bank' };
  const edge = [
    { tile: 'oak', style: 'treeline' },
    { tile: 'river', style: 'water', edgeKeys, data: { depth: 2 } },
  ];
  const edgesOf = (edgeStyle) => generate(chain([room, room], { fill: { edgeStyle, edge } })).fill[0].palette.slice(1);
  assert.deepEqual(edgesOf('water'), [{ kind: 'edge', tile: 'river', style: 'water', edgeKeys, data: { depth: 2 } }]);
  assert.deepEqual(edgesOf('treeline'), [{ kind: 'edge', tile: 'oak', style: 'treeline' }]);
  assert.equal(edgesOf('cliff').length, 2, 'with no tile of the style, all are used');
});

const meadow = { fill: { radius: 6 }, layout: { corridors: { min: 3, max: 3 } } };

test('a field over open links alone has no fence, and joins its open rooms', () => {
  const dungeon = generate(chain([glade, room, glade], meadow));
  assert.deepEqual(dungeon.fill[0].fences, []);
  assert.deepEqual(dungeon.fields, [[0, 2]]);
  assert.equal(generate(chain([room, room], meadow)).fields, undefined);
});

test('a one-way link splits the field with a fence', () => {
  const dungeon = generate(chain([glade, glade, glade, glade], meadow, [{}, { kind: 'oneWay' }]));
  assert.ok(dungeon.fill[0].fences.length > 0);
  assert.deepEqual([...new Set(dungeon.fields.map(String))].sort(), ['0,1', '2,3']);
});

test('fill past the limit is refused, and the module works on', () => {
  const wide = { size: [512, 512] };
  const past = (fill) => () => generate(chain([{ size: [3, 3, 2] }, wide], { fill }));
  assert.throws(past({ radius: 1025 }), { code: 'limit' });
  assert.throws(past({ radius: 1024, border: 1024 }), { code: 'limit', message: /limit of 8388608 cells/ });
  assert.throws(past({ filler: seeds(255).map(String) }), { code: 'limit' });
  assert.equal(past({})().fill.length, 1);
});

test('a wrong fill is refused with its place', () => {
  for (const [fill, path, message] of [
    [{ radius: -1 }, '/fill/radius', /whole number/],
    [{ edgeStyle: 'clif' }, '/fill/edgeStyle', /Did you mean "cliff"/],
    [{ filler: [] }, '/fill/filler', /may not be empty/],
    [{ filler: [{ tile: 'a', weight: 0 }] }, '/fill/filler', /weight above 0/],
    [{ edge: [{ tile: 'a', edgeKeys: { up: 'x' } }] }, '/fill/edge/0/edgeKeys/up', /Unknown field/],
  ]) {
    assert.throws(
      () => undercroft.compile(chain([room, room], { fill })),
      (error) => error.code === 'invalid' && error.faults[0].path === path && message.test(error.faults[0].message),
    );
  }
});
