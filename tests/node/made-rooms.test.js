import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';

const undercroft = await load();
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const generate = (config, options) => undercroft.compile(config).generate({ seed: 1, ...options });

const cellsOf = (boxes) =>
  boxes.flatMap(([x, y, , w, h]) => Array.from({ length: w * h }, (_, i) => [x + (i % w), y + Math.floor(i / w)]));
const sizeOf = ({ boxes, origin }) =>
  [0, 1].map((axis) => Math.max(...boxes.map((b) => b[axis] + b[axis + 3])) - origin[axis]);
const shapeOf = ({ boxes, origin }) =>
  String(
    cellsOf(boxes)
      .map(([x, y]) => [x - origin[0], y - origin[1]])
      .sort(),
  );
const has = (room, [x, y]) => cellsOf(room.boxes).some((cell) => cell[0] === x && cell[1] === y);

function flood(first, isOpen) {
  const reached = new Map([[String(first), first]]);
  for (const [x, y] of reached.values()) {
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ])
      if (isOpen(next)) reached.set(String(next), next);
  }
  return reached;
}

const SLOTS = ['Start', 'Any', 'Combat', 'Connector', 'Exit', 'Key', 'Treasure', 'Vault', 'Boss'];
const GENERATORS = ['topology', 'cyclic', 'sections', 'growth'];

function configOf(generator, template, rest, rooms = 8) {
  const role = (i) => (i === 0 ? 'start' : i === rooms - 1 ? 'terminal' : 'normal');
  const nodes = Array.from({ length: rooms }, (_, i) => ({ id: `n${i}`, role: role(i), slot: 'Room.Any' }));
  const settings = {
    topology: { standard: [{ name: 'chain', nodes, edges: nodes.slice(1).map(({ id }, i) => [`n${i}`, id]) }] },
    cyclic: { rooms: 'templates' },
    sections: {},
    growth: { rooms },
  };
  const pools = Object.fromEntries(SLOTS.map((slot) => [`Room.${slot}`, ['room']]));
  return { generator, templates: { room: template }, pools, [generator]: settings[generator], ...rest };
}

const CAVE = {
  size: [
    [9, 14],
    [8, 11],
  ],
  form: 'cave',
};

for (const generator of GENERATORS) {
  test(`${generator} uses every size of a range, and no other`, () => {
    const recipe = undercroft.compile(
      configOf(generator, {
        size: [
          [4, 11],
          [3, 7],
        ],
        rotate: false,
      }),
    );
    const sizes = new Set(
      seeds(60).flatMap((seed) => recipe.generate({ seed }).rooms.map((room) => String(sizeOf(room)))),
    );
    assert.deepEqual(
      [...sizes].sort(),
      cellsOf([[4, 3, 0, 8, 5]])
        .map(String)
        .sort(),
    );
  });

  test(`${generator} grows caves that hang together, differ, and run into each other`, () => {
    for (const seed of seeds(6)) {
      const dungeon = generate(configOf(generator, CAVE), { seed });
      assert.equal(new Set(dungeon.rooms.map(shapeOf)).size, dungeon.rooms.length);
      for (const room of dungeon.rooms) {
        const cells = new Set(cellsOf(room.boxes).map(String));
        assert.equal(flood(room.boxes[0].slice(0, 2), (cell) => cells.has(String(cell))).size, cells.size);
        assert.ok(room.cave && cells.size < sizeOf(room)[0] * sizeOf(room)[1]);
      }
      const { origin, width, data, palette } = undercroft.tiles(dungeon, { scale: 2 });
      for (const {
        doors: [{ at, side }],
      } of dungeon.links.filter((link) => link.kind === 'open')) {
        const [east, south] = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }[side];
        const [x, y] = [2 * (at[0] - origin[0]) + 1 + east, 2 * (at[1] - origin[1]) + 1 + south];
        const across = [-2, 0, 2].map((step) => palette[data[(y + step * east) * width + x + step * south]].kind);
        assert.deepEqual(across, ['floor', 'floor', 'floor']);
      }
    }
  });

  test(`${generator} keeps a pinned start's cells, and a cell that it must cover`, () => {
    const recipe = undercroft.compile(configOf(generator, CAVE));
    const first = recipe.generate({ seed: 1 });
    const { template, boxes } = first.rooms[first.start];
    for (const pin of [{ template, boxes }, { boxes }]) {
      const second = recipe.generate({ seed: 2, pins: [{ role: 'start', ...pin }] });
      assert.deepEqual(second.rooms[second.start].boxes, boxes);
    }
    for (const seed of seeds(10)) {
      const dungeon = recipe.generate({ seed, pins: [{ role: 'start', covers: [5, 5, 0] }] });
      assert.ok(has(dungeon.rooms[dungeon.start], [5, 5]));
    }
  });

  test(`${generator} shares made rooms by their sizes`, () => {
    for (const form of ['box', 'round', 'cave']) {
      const config = configOf(
        generator,
        { ...CAVE, form, markers: [{ name: 'key', at: [3, 3] }] },
        { layout: { corridors: { max: 4, bends: 1 } } },
      );
      const dungeon = generate(config);
      const link = undercroft.toLink(dungeon, config);
      assert.deepEqual(undercroft.openLink(link).dungeon, dungeon);
      assert.ok(link.length < 400 + 10 * dungeon.rooms.length, `${link.length} characters`);
    }
  });
}

test('a tight frame gets small rooms, and one that is too tight is proved so', () => {
  for (const generator of ['topology', 'growth']) {
    const within = (w, h) =>
      configOf(
        generator,
        {
          size: [
            [3, 20],
            [3, 20],
          ],
        },
        { layout: { frame: [0, 0, 0, w, h, 1] } },
        12,
      );
    for (const seed of seeds(10)) assert.equal(generate(within(14, 11), { seed }).rooms.length, 12);
    assert.throws(() => generate(within(11, 9)), { code: 'impossible' });
  }
});

test('a room with many links gets a size that has the doors for them', () => {
  const leaves = seeds(10).map((i) => ({ id: `n${i}`, slot: 'Leaf', role: i === 1 ? 'terminal' : 'normal' }));
  const star = (most) => ({
    generator: 'topology',
    templates: {
      hub: {
        size: [
          [1, most],
          [1, most],
        ],
      },
      leaf: { size: [1, 1] },
    },
    pools: { Hub: ['hub'], Leaf: ['leaf'] },
    topology: {
      standard: [
        {
          name: 'star',
          nodes: [{ id: 'hub', slot: 'Hub', role: 'start' }, ...leaves],
          edges: leaves.map(({ id }) => ['hub', id]),
        },
      ],
    },
  });
  assert.equal(generate(star(3)).links.length, 10);
  assert.throws(() => generate(star(2)), { code: 'impossible', message: /"hub" has the most, 8/ });
});

test('a round room is the ellipse in its size, with its markers inside', () => {
  const markers = [
    { name: 'middle', at: [3, 3] },
    { name: 'corner', at: [0, 0] },
  ];
  const dungeon = generate(configOf('growth', { size: [7, 7], form: 'round', markers }));
  const [room] = dungeon.rooms;
  assert.deepEqual(
    room.boxes.map(([, , , w, h]) => [w, h]),
    [
      [3, 1],
      [5, 1],
      [7, 3],
      [5, 1],
      [3, 1],
    ],
  );
  assert.deepEqual(dungeon.markers[0].at, [room.origin[0] + 3, room.origin[1] + 3, 0]);
  assert.ok(dungeon.markers.every(({ room, at }) => has(dungeon.rooms[room], at)));
});

test('whole rooms can be pinned in any number, and shared', () => {
  const config = configOf('topology', CAVE, {}, 40);
  const { rooms } = generate(config);
  const again = generate(config, { seed: 2, pins: rooms.slice(0, 36) });
  assert.deepEqual(
    again.rooms.slice(0, 36).map((room) => room.boxes),
    rooms.slice(0, 36).map((room) => room.boxes),
  );
  assert.deepEqual(undercroft.openLink(undercroft.toLink(again, config)).dungeon, again);
  const apart = [
    [0, 0, 0, 9, 2, 1],
    [0, 6, 0, 9, 2, 1],
  ];
  assert.throws(() => generate(config, { pins: [{ node: 'n1', template: 'room', boxes: apart }] }), {
    code: 'invalid',
    message: /can't give/,
  });
});

test('what a made room cannot have is refused', () => {
  for (const [template, code, message] of [
    [{ ...CAVE, doors: [{ at: [0, 0], side: 'north' }] }, 'invalid', /no fixed doors/],
    [{ shape: ['##'], form: 'round' }, 'invalid', /has no "shape"/],
    [{ size: [[5, 3], 4] }, 'invalid', /./],
    [{ size: [[3, 5]] }, 'invalid', /\[w, h\]/],
    [{ size: [129, 9], form: 'cave' }, 'limit', /128/],
  ]) {
    assert.throws(() => undercroft.compile(configOf('growth', template)), { code, message });
  }
});

test('at scale 1 each tile is a cell, and walls close every room', () => {
  const recipe = undercroft.compile(undercroft.preset('roguelike'));
  for (const seed of seeds(20)) {
    const dungeon = recipe.generate({ seed, hq: seed % 2 === 0 });
    const { width, height, data, palette } = undercroft.tiles(dungeon, { area: [0, 0, 0, 80, 25, 1] });
    assert.deepEqual([width, height], [80, 25]);
    const tileAt = ([x, y]) => palette[data[y * 80 + x]];
    const kindAt = (cell) => tileAt(cell).kind;
    const cells = cellsOf([
      ...dungeon.rooms.flatMap((room) => room.boxes),
      ...dungeon.links.flatMap((link) => link.corridor),
    ]);
    const inside = flood(cells[0], (cell) => kindAt(cell) !== 'wall' && tileAt(cell).name !== 'entrance');
    assert.deepEqual([...inside.keys()].sort(), cells.map(String).sort());
    for (const [x, y] of cells) assert.ok(cellsOf([[x - 1, y - 1, 0, 3, 3]]).every((cell) => kindAt(cell) !== 'empty'));
    for (const link of dungeon.links.filter(({ kind }) => kind === 'locked')) {
      assert.equal(cellsOf(link.corridor).filter(([x, y]) => palette[data[y * 80 + x]].door === 'locked').length, 2);
    }
  }
});

test('scale 1 is refused where a wall has no cell, with the reason', () => {
  const config = (rest) => configOf('growth', { size: [3, 3] }, rest);
  assert.throws(() => undercroft.compile(config({ tiles: { scale: 1 } })), {
    code: 'invalid',
    message: /layout.clearance" and "layout.corridors.min/,
  });
  assert.throws(() => undercroft.tiles(generate(config()), { scale: 1 }), {
    code: 'invalid',
    message: /room \d+ touches room \d+/,
  });
});

test('the drops of the metroidvania go down', () => {
  const recipe = undercroft.compile(undercroft.preset('metroidvania'));
  for (const seed of seeds(20)) {
    const drops = recipe.generate({ seed }).links.filter((link) => link.kind === 'oneWay');
    assert.deepEqual(
      drops.map((link) => link.doors[0].side),
      ['south', 'south', 'south'],
    );
  }
});
