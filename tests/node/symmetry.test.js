import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chain, failure, graphConfig, roomOf, soundDungeons, undercroft } from '../support/placing.js';

const doors = { margin: 1 };
const templates = { hall: { size: [7, 9], doors }, room: { size: [5, 5], doors }, aisle: { size: [3, 7], doors } };
const layout = { symmetry: 1, corridors: { min: 1, max: 7 }, clearance: 1, entrance: true };
const LADDER = 'start-nave-choir-goal nave-a-b-choir nave-c-d-choir b-e d-f';
const ladder = (rules, rest) => graphConfig(LADDER, { templates, layout: { ...layout, ...rules }, ...rest });

const cellsOf = ({ boxes }) =>
  boxes.flatMap(([x, y, , w, h]) => Array.from({ length: w * h }, (_, i) => [x + (i % w), y + Math.floor(i / w)]));
const outline = (cells) => cells.map(String).sort().join(' ');
/** The coordinate across a door. */
const across = ({ side }) => (side === 'north' || side === 'south' ? 0 : 1);

/** The room that mirrors one about the line through the entrance, if any does. */
function imageOf({ rooms, entrance }, room) {
  const axis = across(entrance);
  const twice = 2 * entrance.at[axis] + entrance.width - 1;
  const image = outline(cellsOf(room).map((cell) => cell.with(axis, twice - cell[axis])));
  return rooms.find((other) => outline(cellsOf(other)) === image);
}

const twinOf = (dungeon, node) => imageOf(dungeon, roomOf(dungeon, node))?.node;
const share = (list, holds) => list.filter(holds).length / list.length;
const mirroredRooms = (dungeons) =>
  dungeons.flatMap((dungeon) => dungeon.rooms.map((room) => ![undefined, room].includes(imageOf(dungeon, room))));

/** For each door, whether it lies in the middle of its room's side. */
const centredDoors = ({ rooms, links }) =>
  links.flatMap((link) =>
    link.doors.map((door, end) => {
      const along = cellsOf(rooms[end ? link.b : link.a]).map((cell) => cell[across(door)]);
      return 2 * door.at[across(door)] + door.width - 1 === Math.min(...along) + Math.max(...along);
    }),
  );

test('the way to the goal is an axis, and like wings mirror each other about it', () => {
  const dungeons = soundDungeons(ladder(), 20);
  for (const dungeon of dungeons) {
    const nodes = ['start', 'nave', 'choir', 'goal', 'a', 'b', 'e'];
    assert.deepEqual(
      nodes.map((node) => twinOf(dungeon, node)),
      ['start', 'nave', 'choir', 'goal', 'c', 'd', 'f'],
    );
  }
  assert.equal(new Set(dungeons.map(({ entrance }) => entrance.side)).size, 4);
});

test('the two arcs of a loop meet again on the axis, which runs from the side that the entrance asks for', () => {
  const config = graphConfig('start-hall-a-b-well-goal hall-c-d-well', {
    templates,
    layout: { ...layout, entrance: 'south' },
  });
  for (const dungeon of soundDungeons(config, 20)) {
    assert.deepEqual([twinOf(dungeon, 'b'), twinOf(dungeon, 'well'), twinOf(dungeon, 'goal')], ['d', 'well', 'goal']);
    assert.ok(roomOf(dungeon, 'goal').origin[1] < roomOf(dungeon, 'start').origin[1]);
  }
});

test('two twins lie between two rooms of the axis, by bent corridors', () => {
  const config = graphConfig('start-hall-a-well-goal hall-b-well', {
    templates: { room: templates.room },
    layout: { ...layout, corridors: { min: 1, max: 7, bends: 1 } },
  });
  for (const dungeon of soundDungeons(config, 20)) {
    assert.deepEqual([twinOf(dungeon, 'a'), twinOf(dungeon, 'well')], ['b', 'well']);
  }
});

test('chance breaks side branches, and never a loop', () => {
  const dungeons = soundDungeons(ladder({ symmetry: 0.3 }), 40);
  assert.ok(dungeons.every((dungeon) => twinOf(dungeon, 'b') === 'd'));
  const kept = share(dungeons, (dungeon) => twinOf(dungeon, 'e') === 'f');
  assert.ok(kept > 0.1 && kept < 0.7, `${kept}`);
});

test('a lopsided template is mirrored if it may be, and still placed if it may not', () => {
  const crook = { shape: ['###..', '###..', '###..', '###..', '#####', '#####', '#####'] };
  const config = (mirror) =>
    graphConfig('start-nave-goal nave-a nave-b', {
      templates: { ...templates, crook: { ...crook, mirror } },
      pools: { Any: ['room'], Side: ['crook'] },
      nodes: { a: { slot: 'Side' }, b: { slot: 'Side' } },
      layout,
    });
  assert.ok(soundDungeons(config(true), 10).every((dungeon) => twinOf(dungeon, 'a') === 'b'));
  assert.ok(soundDungeons(config(false), 10).every(({ rooms }) => rooms.every(({ mirrored }) => !mirrored)));
});

test('symmetry gives way to limits, bounds and loops that it does not suit', () => {
  const pools = { Any: [{ template: 'hall', max: 1 }, { template: 'room', min: 3, max: 3 }, 'aisle'] };
  for (const { rooms } of soundDungeons(ladder({}, { pools }), 10)) {
    assert.equal(rooms.filter(({ template }) => template === 'room').length, 3);
    assert.ok(rooms.filter(({ template }) => template === 'hall').length <= 1);
  }
  soundDungeons(graphConfig(chain(12), { templates, layout: { ...layout, bounds: [32, 32] } }), 5);
  soundDungeons(graphConfig('start-a-b-start b-c-d-e-a c-goal', { templates, layout: { symmetry: 1 } }), 5);
});

test('a pinned room is mirrored', () => {
  const recipe = undercroft.compile(ladder());
  const first = recipe.generate({ seed: 1 });
  const pins = ['start', 'nave', 'a'].map((node) => roomOf(first, node));
  for (let reroll = 1; reroll <= 10; reroll++) {
    const dungeon = recipe.generate({ seed: 1, pins, reroll });
    assert.deepEqual(roomOf(dungeon, 'a').boxes, pins[2].boxes);
    assert.deepEqual([twinOf(dungeon, 'a'), twinOf(dungeon, 'b'), twinOf(dungeon, 'goal')], ['c', 'd', 'goal']);
  }
});

test('doors are centred without symmetry too', () => {
  const config = graphConfig('start-a-b-c-d-goal a-e-f-g-c b-h', {
    templates,
    layout: { centredDoors: true, corridors: layout.corridors },
  });
  assert.ok(share(soundDungeons(config, 20).flatMap(centredDoors), Boolean) > 0.85);
});

test('the main way and the entrance are wide, and side ways narrow', () => {
  const hall = { size: [7, 7], doors: { width: [1, 2, 3] } };
  const config = graphConfig('start-nave-goal nave-a-b nave-c', {
    templates: { hall },
    layout: { ...layout, doorWidths: { main: 3 } },
  });
  for (const { links, entrance } of soundDungeons(config, 10)) {
    assert.deepEqual([entrance.width, ...links.map((link) => link.doors[0].width)], [3, 3, 3, 1, 1, 1]);
  }
});

test('doors keep their widths without symmetry too', () => {
  const hall = { size: [7, 9], doors: { width: [1, 3], margin: 1 } };
  const config = graphConfig('start-nave-choir-goal nave-a-b-choir', {
    templates: { hall },
    layout: { corridors: { min: 1, max: 6, bends: 1 }, doorWidths: { main: 3 } },
  });
  for (const { links } of soundDungeons(config, 20)) {
    assert.deepEqual(
      links.map((link) => link.doors[0].width),
      [3, 3, 3, 1, 1, 1],
    );
  }
});

test("an injection's twin hangs from the twins of its hosts, with the same rooms and no keys", () => {
  const side = (id, more) => ({ id, slot: 'Side', ...more });
  const inject = [
    {
      name: 'wing',
      twin: 1,
      nodes: [side('aisle', { count: [1, 3] }), side('bay', { slot: 'End' })],
      edges: [
        ['host', 'aisle'],
        ['aisle', 'bay'],
      ],
    },
    { name: 'key', twin: 1, hosts: [{ slots: ['End'], injected: true }], nodes: [side('niche', { keys: ['iron'] })] },
  ];
  const pools = { Any: ['hall'], Side: ['room', 'aisle'], End: ['room'] };
  const config = graphConfig('start-nave-goal', { templates, pools, layout, topology: { inject } });
  for (const dungeon of soundDungeons(config, 20)) {
    assert.deepEqual([twinOf(dungeon, 'bay'), twinOf(dungeon, 'niche')], ['bay #2', 'niche #2']);
    assert.deepEqual(
      dungeon.keys.map(({ room }) => dungeon.rooms[room].node),
      ['niche'],
    );
  }
  inject[1].twin = 0.001;
  const pins = [{ node: 'niche #2', template: 'room' }];
  assert.equal(roomOf(undercroft.compile(config).generate({ seed: 1, pins }), 'niche #2').template, 'room');
});

test('a cyclic graph is drawn about an axis, for blocks and templates, and keeps its counts', () => {
  const cyclic = { targetRooms: 24, cycles: { twoKeys: 1 }, hiddenShortcutChance: 0, secrets: 1 };
  const pools = { 'Room.Combat': Object.keys(templates) };
  for (const rooms of ['blocks', 'templates']) {
    const dungeons = soundDungeons({ generator: 'cyclic', cyclic: { ...cyclic, rooms }, templates, pools, layout }, 20);
    for (const dungeon of dungeons) {
      assert.equal(dungeon.rooms.length, 24);
      assert.equal(dungeon.links.filter(({ kind }) => kind === 'hidden').length, 1);
      assert.equal(imageOf(dungeon, dungeon.rooms[dungeon.goal]), dungeon.rooms[dungeon.goal]);
    }
    assert.ok(share(mirroredRooms(dungeons), Boolean) > 0.55, rooms);
  }
});

test('no shortcut takes the door that the start needs for its entrance', () => {
  const config = undercroft.preset('temple');
  config.cyclic.hiddenShortcutChance = 1;
  for (const { links, start } of soundDungeons(config, 12)) {
    assert.equal(links.filter(({ a, b }) => a === start || b === start).length, 1);
  }
});

test('wrong settings are explained', () => {
  assert.match(failure(ladder({ centredDoors: false })).message, /"symmetry" needs centred doors/);
  assert.match(failure(ladder({ doorWidths: { side: 1 } })).message, /"main"/);
  assert.equal(failure(ladder({ symmetry: 2 })).code, 'invalid');
  const error = failure({ generator: 'cyclic', cyclic: { targetRooms: 6, secrets: 4 } });
  assert.match(error.message, /dead ends as "secrets" asks for/);
});

for (const preset of ['crypt', 'temple']) {
  for (const hq of [false, true]) {
    test(`${preset}${hq ? ' with a boss' : ''} is mirrored, with centred doors, loops and secrets`, () => {
      const dungeons = soundDungeons(undercroft.preset(preset), 40, { hq });
      assert.ok(share(mirroredRooms(dungeons), Boolean) > 0.5);
      assert.ok(share(dungeons.flatMap(centredDoors), Boolean) > 0.85);
      assert.ok(share(dungeons, ({ rooms, links }) => links.length > rooms.length) > 0.9);
      assert.ok(share(dungeons, ({ links }) => links.some(({ kind }) => kind === 'hidden')) > 0.8);
    });
  }
}
