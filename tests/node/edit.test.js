// What each edit does, and how it is refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { assertRestIsKept, furnishingsOf } from '../support/random-edits.js';

const undercroft = await load();
const TEMPLATES = {
  hall: { size: [5, 5], doors: { margin: 1 } },
  long: { size: [7, 3], mirror: true },
  ell: { shape: ['#####', '#####', '##...', '##...'] },
  cell: { size: [3, 3], rotate: false, doors: ['north', 'south'].map((side, i) => ({ at: [1, 2 * i], side })) },
};

/** Halls that are pinned at these places, the first being the start and the last the goal. */
function layOut(places, edges, { nodes = {}, layout, ...rest } = {}) {
  const ids = Object.keys(places);
  const role = (id) => (id === ids[0] ? 'start' : id === ids.at(-1) ? 'terminal' : 'normal');
  const graph = { name: 'test', nodes: ids.map((id) => ({ id, role: role(id), slot: 'Hall', ...nodes[id] })), edges };
  const recipe = undercroft.compile({
    generator: 'topology',
    templates: TEMPLATES,
    pools: { Hall: ['hall'], Side: ['long', 'ell'], Cell: ['cell'] },
    layout: { corridors: { min: 1, max: 4 }, ...layout },
    topology: { standard: [graph] },
    ...rest,
  });
  const pins = ids.map((node) => ({ node, origin: [...places[node], 0] }));
  const dungeon = recipe.generate({ seed: 1, pins });
  const edit = (edits, from = dungeon, options = {}) => {
    const before = structuredClone(from);
    try {
      const edited = recipe.edit(from, edits, options);
      assertRestIsKept(from, edits, edited);
      assert.deepEqual(undercroft.readLink(undercroft.toLink(edited, recipe)).dungeon, edited);
      return edited;
    } finally {
      assert.deepEqual(from, before);
    }
  };
  return { recipe, dungeon, edit };
}

/** gate(0) - hub(1) - exit(4) in a row, with side(2) south of the hub and nook(3) south of the gate. */
const row = (rest, exit = {}) =>
  layOut(
    { gate: [0, 0], hub: [8, 0], side: [8, 8], nook: [0, 8], exit: [16, 0] },
    [['gate', 'hub'], ['hub', 'side'], ['gate', 'nook'], { from: 'hub', to: 'exit', ...exit }],
    rest,
  );
const locked = (rest) => row({ nodes: { side: { keys: ['brass'] } }, ...rest }, { kind: 'locked', keys: ['brass'] });
const move = (room, x, y, z = 0) => ({ op: 'move', room, by: [x, y, z] });

test('an empty list gives the same dungeon, marked as edited', () => {
  for (const preset of undercroft.presets) {
    const recipe = undercroft.compile(undercroft.preset(preset));
    const dungeon = recipe.generate({ seed: 5 });
    assert.deepEqual(recipe.edit(dungeon, []), { ...dungeon, format: 2, edited: true }, preset);
  }
});

test('a moved room keeps the far door, and its corridor may be longer and more bent than the config asks', () => {
  const { dungeon, edit } = row();
  const pulled = edit([move(4, 20, 0)]);
  assert.deepEqual(pulled.rooms[4].origin, [36, 0, 0]);
  assert.deepEqual(pulled.links[3].doors[0], dungeon.links[3].doors[0]);
  assert.equal(pulled.links[3].corridor.length, 1);
  const aside = edit([move(4, 3, -9)]);
  assert.deepEqual(aside.links[3].doors[0], dungeon.links[3].doors[0]);
  assert.equal(aside.links[3].corridor.length, 2);
  assert.deepEqual(edit([move(4, 0, 0)]).links, dungeon.links);
});

test('moves apply as one, so rooms move together or change places', () => {
  const { dungeon, edit } = row();
  const shifted = edit(dungeon.rooms.map((_, room) => move(room, 8, 1)));
  const corridors = ({ links }, x, y) =>
    links.map(({ corridor: [[left, top, ...rest]] }) => [left + x, top + y, ...rest]);
  assert.deepEqual(corridors(shifted, 0, 0), corridors(dungeon, 8, 1));
  const swapped = edit([move(2, -8, 0), move(3, 8, 0)]);
  assert.deepEqual(
    [swapped.rooms[2].origin, swapped.rooms[3].origin],
    [dungeon.rooms[3].origin, dungeon.rooms[2].origin],
  );
});

test('a misfit names what is in the way', () => {
  const { edit } = row();
  const refused = (edits, expected) => assert.throws(() => edit(edits), { code: 'impossible', ...expected });
  refused([move(2, -6, 0)], { message: /"side".*overlap "nook".*at \/0/, rooms: [2, 3], nodes: ['side', 'nook'] });
  refused([move(2, 0, 0, 1)], { message: /no doors on one level/, rooms: [1, 2], links: [1] });
  refused([move(2, 0, 400)], { message: /more than 256 cells apart/ });
  const far = edit([move(4, 20, 0)]);
  assert.throws(() => edit([move(2, 12, -8)], far), {
    message: /corridor between "hub" and "exit"/,
    rooms: [2],
    links: [3],
  });
});

test("the layout's frame, mask, bounds, clearance and entrance hold", () => {
  const refused = (layout, edits, message) => assert.throws(() => row({ layout }).edit(edits), { message });
  const frame = [0, 0, 0, 24, 16, 1];
  refused({ frame }, [move(2, 0, 4)], /"frame"/);
  refused({ frame, mask: Array(14).fill('#'.repeat(24)) }, [move(2, 0, 2)], /"mask"/);
  refused({ bounds: [24, 16, 1] }, [move(4, 4, 0)], /"bounds"/);
  refused({ clearance: 1 }, [move(2, -3, 0)], /too near "nook"/);
  refused({ entrance: 'west' }, [move(3, -9, -8)], /block the entrance/);

  const { dungeon, edit } = row({ layout: { entrance: 'west' } });
  const [x, y] = dungeon.entrance.at;
  assert.deepEqual(edit([move(0, -2, -1)]).entrance, { ...dungeon.entrance, at: [x - 2, y - 1, 0] });
  assert.equal(edit([{ op: 'replace', room: 0, template: 'long' }]).entrance.side, 'west');
});

test('a room turns about its middle, and takes another template where it stands', () => {
  const { edit } = row();
  const long = edit([{ op: 'replace', room: 2, template: 'long' }]);
  const pose = ({ rooms: { 2: room } }) => [room.template, room.rotation, room.mirrored, room.boxes[0].slice(3, 5)];
  const middle = ({ rooms }) => [0, 1].map((axis) => rooms[2].boxes[0][axis] + rooms[2].boxes[0][axis + 3] / 2);
  assert.deepEqual(middle(long), [10.5, 10.5]);
  const [, rotation, mirrored, [w, h]] = pose(long);
  const turned = edit([{ op: 'turn', room: 2 }], long);
  assert.deepEqual(pose(turned), ['long', (rotation + 90) % 360, mirrored, [h, w]]);
  assert.deepEqual(middle(turned), [10.5, 10.5]);
  const flipped = edit([{ op: 'turn', room: 2, mirror: true }], long);
  assert.deepEqual(pose(flipped), ['long', (360 - rotation) % 360, !mirrored, [w, h]]);
  assert.throws(() => edit([{ op: 'turn', room: 2, mirror: true }]), {
    message: /"hall" of "side" may not be mirrored/,
  });
});

test('a room is added on the side, at the cell or at the sealed door that is named', () => {
  const { dungeon, edit } = row();
  const north = edit([{ op: 'add', beside: 1, side: 'north', slot: 'Side' }]);
  assert.deepEqual([north.rooms[5].slot, north.links[4].a, north.links[4].doors[0].side], ['Side', 1, 'north']);
  assert.equal(edit([{ op: 'add', beside: 1 }]).rooms[5].slot, 'Hall');

  const cell = edit([{ op: 'add', beside: 1, side: 'north', at: [9, 0], template: 'cell' }]);
  assert.deepEqual([cell.rooms[5].slot, cell.links[4].doors[0].at], ['Cell', [9, 0, 0]]);
  assert.deepEqual([dungeon.sealed.length, cell.sealed.length], [0, 1]);
  const further = edit([{ op: 'grow', door: 0, count: 3 }], cell);
  assert.deepEqual([further.rooms.length, further.links[5].doors[0].at, further.sealed], [9, cell.sealed[0].at, []]);
  assert.throws(() => edit([{ op: 'add', beside: 5 }], further), { code: 'impossible', message: /No door is free/ });
  assert.deepEqual(edit([{ op: 'remove', room: 5 }], cell).sealed, []);
});

test('a new room that has no space across from its door is reached round a bend', () => {
  const { edit } = row({ layout: { frame: [0, 0, 0, 21, 26, 1] } });
  const far = edit([{ op: 'remove', room: 3 }, move(2, 0, 1)]);
  // Its west wall faces a strip that is too narrow for a hall.
  const near = edit([move(2, -4, 0)], far);
  const added = edit([{ op: 'add', beside: 2, side: 'west', slot: 'Hall', at: [4, 12, 0] }], near);
  assert.deepEqual(added.links.at(-1).doors[0].at, [4, 12, 0]);
  assert.equal(added.links.at(-1).doors[0].side, 'west');
  assert.ok(added.links.at(-1).corridor.length > 1);
});

test('corridors that are for edits only change no generated dungeon, and let any preset be dragged about', () => {
  for (const preset of undercroft.presets) {
    const config = undercroft.preset(preset);
    const recipe = undercroft.compile(config);
    const dungeon = recipe.generate({ seed: 1 });
    const drags = [...dungeon.rooms.keys()].flatMap((room) => [move(room, 5, 0), move(room, -5, 0), move(room, 0, 5)]);
    const fits = (drag) => {
      try {
        return recipe.edit(dungeon, [drag]);
      } catch (error) {
        assert.equal(error.code, 'impossible');
      }
    };
    assert.ok(drags.filter(fits).length >= 4, preset);
    if (!config.layout.corridors?.editsOnly) continue;
    const without = undercroft.compile({ ...config, layout: { ...config.layout, corridors: undefined } });
    assert.deepEqual(without.generate({ seed: 1 }), dungeon);
    assert.equal(undercroft.toConfig(dungeon, config).layout.corridors.editsOnly, true);
    assert.equal(undercroft.toConfig(fits(drags.find(fits)), config).layout.corridors.editsOnly, undefined);
  }
  assert.throws(() => row({ layout: { corridors: { min: 1, max: 4, editsOnly: true } } }), /"min" must be 0/);
});

test('a later edit names a new room by the next number, and a new room never has the uid of an old one', () => {
  const { dungeon, edit } = row();
  const edited = edit([
    { op: 'remove', room: 3 },
    { op: 'add', beside: 2, side: 'south' },
    { op: 'add', beside: 5 },
    { op: 'link', a: 1, b: 4, kind: 'locked', keys: ['iron'] },
    { op: 'key', name: 'iron', room: 6 },
  ]);
  assert.deepEqual(
    edited.links.slice(-2).map(({ a, b }) => [a, b]),
    [
      [2, 4],
      [4, 5],
    ],
  );
  assert.deepEqual([edited.keys[0].room, edited.links[2].keys, edited.goal], [5, [0], 3]);
  const again = edit([{ op: 'add', beside: 0, side: 'south' }], edit([{ op: 'remove', room: 3 }]));
  assert.ok(!dungeon.rooms.some(({ uid }) => uid === again.rooms[4].uid));
});

test('links are made, changed in place, turned round and walled up', () => {
  const { dungeon, edit } = row();
  const looped = edit([{ op: 'link', a: 3, b: 2, kind: 'hidden', data: { lever: 1 } }]);
  assert.deepEqual(
    [looped.links[4].kind, looped.links[4].data, looped.links[4].corridor.length],
    ['hidden', { lever: 1 }, 1],
  );
  const open = edit([{ op: 'link', a: 2, b: 3 }], looped);
  assert.deepEqual(open.links[4], { ...looped.links[4], kind: 'open' });
  const dropped = edit([{ op: 'link', a: 2, b: 1, kind: 'oneWay' }], open).links[1];
  assert.deepEqual([dropped.a, dropped.b, dropped.doors], [2, 1, dungeon.links[1].doors.toReversed()]);
  assert.equal(edit([{ op: 'link', a: 2, b: 3, side: 'south' }], open).links[4].doors[0].side, 'south');
  assert.equal(edit([{ op: 'unlink', a: 2, b: 1 }], open).links.length, 4);
});

test("a lock's name is given by its edge or by an edit, and stays while its key does", () => {
  const door = { kind: 'locked', keys: ['brass'] };
  const { dungeon, edit } = row({ nodes: { side: { keys: ['brass'] } } }, { ...door, lock: 'grate' });
  const lockAfter = (fields) => edit([{ op: 'link', a: 1, b: 4, ...fields }]).links[3].lock;
  assert.equal(dungeon.links[3].lock, 'grate');
  assert.deepEqual([door, { ...door, lock: 'bars' }, {}].map(lockAfter), ['grate', 'bars', undefined]);
  assert.throws(() => lockAfter({ lock: 'bars' }), /An open edge has no "lock"/);
});

test('an edit that cuts rooms off says which', () => {
  const { edit } = row();
  const cutOff = { code: 'impossible', message: /cut "side" and "exit" off/, rooms: [2, 4] };
  assert.throws(() => edit([{ op: 'remove', room: 1 }]), cutOff);
  assert.throws(() => edit([{ op: 'unlink', a: 0, b: 3 }]), { rooms: [3] });
  assert.throws(() => edit([{ op: 'remove', room: 0 }]), { code: 'impossible', message: /needs its start/ });
  assert.throws(() => edit([{ op: 'remove', room: 4 }]), { code: 'impossible', message: /needs its goal/ });
});

test('a trap is refused with its story, in the numbers of the dungeon passed in', () => {
  const { edit } = row();
  const edits = [
    { op: 'remove', room: 2 },
    { op: 'link', a: 0, b: 3, kind: 'oneWay' },
  ];
  const story = [
    { event: 'drop', room: 0, node: 'gate', to: 3, toNode: 'nook' },
    { event: 'stuck', room: 3, node: 'nook' },
  ];
  assert.throws(
    () => edit(edits),
    (error) => {
      assert.deepEqual([error.code, error.story, error.faults[0].path], ['impossible', story, '']);
      return error.rooms.includes(3);
    },
  );
});

test('keys move, go with their room, and lie nowhere while a lock still asks for them', () => {
  const { edit } = locked();
  assert.equal(edit([{ op: 'key', key: 0, room: 3 }]).keys[0].room, 3);
  assert.throws(() => edit([{ op: 'key', key: 0, room: 4 }]), { code: 'impossible', message: /behind its own lock/ });
  assert.throws(() => edit([{ op: 'remove', room: 2 }]), { code: 'impossible', message: /brass/ });
  assert.deepEqual(
    edit([
      { op: 'remove', room: 2 },
      { op: 'link', a: 1, b: 4 },
    ]).keys,
    [],
  );

  const spare = edit([
    { op: 'remove', room: 2 },
    { op: 'key', name: 'brass', room: 3 },
  ]);
  assert.deepEqual([spare.keys.map(({ room }) => room), spare.links[2].keys], [[2], [0]]);
  const around = edit([
    { op: 'link', a: 2, b: 4 },
    { op: 'key', key: 0, room: null },
  ]);
  assert.deepEqual(around.keys, [{ name: 'brass', room: null, at: null }]);
  assert.deepEqual(
    edit([{ op: 'key', name: 'brass', room: 0 }], around).keys.map(({ room }) => room),
    [0],
  );
});

test('a switch goes with its room, unless the way needs it', () => {
  const { edit } = row({ nodes: { side: { switch: 'tide' } } }, { when: { tide: true } });
  assert.throws(() => edit([{ op: 'remove', room: 2 }]), { code: 'impossible', message: /tide/ });
  assert.equal(
    edit([
      { op: 'remove', room: 2 },
      { op: 'link', a: 1, b: 4 },
    ]).links[2].when,
    undefined,
  );
  assert.deepEqual(edit([{ op: 'link', a: 0, b: 3, when: { tide: true } }]).links[2].when, { tide: true });
});

test("the remnant follows its rooms, and keeps the config's distance from the start", () => {
  const recipe = undercroft.compile(undercroft.preset('forest@1'));
  const dungeon = recipe.generate({ seed: 37, remnantChance: 1 });
  const { room, host } = dungeon.remnant;
  assert.equal(recipe.edit(dungeon, [{ op: 'remove', room }]).remnant, undefined);
  const wing = [
    { op: 'add', beside: room },
    { op: 'link', a: dungeon.rooms.length, b: host },
  ];
  const rehung = recipe.edit(dungeon, [...wing, { op: 'unlink', a: host, b: room }]);
  assert.deepEqual(rehung.remnant, { ...dungeon.remnant, host: dungeon.rooms.length });
  assert.throws(() => recipe.edit(dungeon, [move(room, 0, 0, 200)]), { message: /distance from the start/ });
});

test('a reroll places any part anew, by its seed, and leaves the graph as it is', () => {
  for (const preset of ['crypt@1', 'keep@1', 'cave@1', 'tower@1', 'gauntlet@1']) {
    const recipe = undercroft.compile(undercroft.preset(preset));
    const dungeon = recipe.generate({ seed: 1 });
    const edits = [{ op: 'reroll', rooms: [...dungeon.rooms.keys()] }];
    const [first, again, other] = [1, 1, 2].map((seed) => recipe.edit(dungeon, edits, { seed }));
    const graph = ({ links }) => links.map(({ a, b, kind, keys }) => [a, b, kind, keys]);
    assert.deepEqual([again, graph(first)], [first, graph(dungeon)]);
    assert.notEqual(other.hash, first.hash);
    const same = first.rooms.filter(({ boxes }, i) => String(boxes) === String(dungeon.rooms[i].boxes));
    assert.ok(same.length < dungeon.rooms.length / 2, `${preset} keeps ${same.length} rooms`);
  }
});

test("a reroll keeps to the sides that the graph's edges ask for", () => {
  const { edit } = row({}, { side: 'east' });
  for (let seed = 0; seed < 10; seed++) {
    const { links } = edit([{ op: 'reroll', rooms: [0, 1, 2, 3, 4] }], undefined, { seed });
    assert.equal(links[3].doors[0].side, 'east');
  }
});

test('a moved room takes its furniture along', () => {
  const passes = [{ type: 'scatter', count: 3, place: 'open', table: ['crate'] }];
  const { dungeon, edit } = row({ passes });
  const places = (from, x) =>
    furnishingsOf(from)
      .get(dungeon.rooms[4].uid)
      .map(({ at }) => [at[0] + x, at[1]]);
  assert.equal(places(dungeon, 0).length, 3);
  assert.deepEqual(places(edit([move(4, 5, 0)]), 0), places(dungeon, 5));
});

test('a new door spares the furniture of the room that stays', () => {
  const { dungeon, edit } = row({ passes: [{ type: 'scatter', chance: 0.4, place: 'wall', table: ['urn'] }] });
  const inRoom = (from, room) => furnishingsOf(from).get(dungeon.rooms[room].uid);
  for (let seed = 0; seed < 10; seed++) {
    assert.deepEqual(inRoom(edit([{ op: 'add', beside: 4 }], dungeon, { seed }), 4), inRoom(dungeon, 4));
    assert.deepEqual(inRoom(edit([{ op: 'grow', from: 4, count: 2 }], dungeon, { seed }), 4), inRoom(dungeon, 4));
    assert.deepEqual(inRoom(edit([{ op: 'reroll', rooms: [4] }], dungeon, { seed }), 1), inRoom(dungeon, 1));
  }
});

test('a bad edit is refused with its path and a suggestion', () => {
  const { recipe, dungeon } = locked();
  const cases = [
    [{ op: 'mvoe' }, '/1/op', /Did you mean "move"/],
    [{ op: 'move', room: 0, bye: [1, 0] }, '/1', /"by" is missing[^]*Did you mean "by"/],
    [{ op: 'move', room: 5, by: [1, 0] }, '/1/room', /no room 5.*0 to 4/],
    [{ op: 'move', room: '1', by: [1, 0] }, '/1/room', /whole number/],
    [{ op: 'move', room: 1, by: [0.5, 1e12] }, '/1/by/0', /whole number/],
    [{ op: 'turn', room: 1, by: 45 }, '/1/by', /90, 180 or 270/],
    [{ op: 'replace', room: 1, template: 'hal' }, '/1/template', /Did you mean "hall"/],
    [{ op: 'add', beside: 1, slot: 'Sdie' }, '/1/slot', /Did you mean "Side"/],
    [{ op: 'add', beside: 1, at: [9, 0] }, '/1/at', /needs a "side"/],
    [{ op: 'add', beside: 1, side: 'north', at: [90, 0] }, '/1', /not a cell of "hub"/],
    [{ op: 'add', door: 0 }, '/1/door', /has none/],
    [{ op: 'link', a: 1, b: 1 }, '/1', /two rooms/],
    [{ op: 'link', a: 0, b: 1, kind: 'locked', keys: ['bras'] }, '/1/keys/0', /Did you mean "brass"/],
    [{ op: 'unlink', a: 0, b: 4 }, '/1', /No link joins/],
    [{ op: 'key', room: 0 }, '/1', /either "key"/],
    [{ op: 'reroll', rooms: [1, 3] }, '/1', /has removed "nook"/],
    [7, '/1', /object/],
  ];
  for (const [bad, path, message] of cases) {
    assert.throws(
      () => recipe.edit(dungeon, [{ op: 'remove', room: 3 }, bad]),
      (error) => {
        assert.deepEqual([error.code, error.faults[0].path], ['invalid', path]);
        assert.match(error.message, message);
        return true;
      },
    );
  }
  assert.throws(() => recipe.edit(dungeon, { op: 'remove', room: 3 }), { code: 'invalid', message: /must be a list/ });
  assert.throws(() => recipe.edit(dungeon, [], { sead: 1 }), { code: 'invalid' });
  assert.throws(() => recipe.edit(dungeon, [{ op: 'grow', from: 0, count: 1e9 }]), { code: 'limit' });
  assert.throws(() => recipe.edit(dungeon, Array(21).fill({ op: 'grow', from: 0, count: 10000 })), { code: 'limit' });
});

test('a change by hand that the hash does not cover is kept or refused', () => {
  const recipe = undercroft.compile(undercroft.preset('crypt'));
  const dungeon = recipe.generate({ seed: 1 });
  const changed = (fields) => ({ ...dungeon, rooms: dungeon.rooms.with(2, { ...dungeon.rooms[2], ...fields }) });
  for (const form of [(value) => value, JSON.stringify]) {
    const edit = (fields) => recipe.edit(form(changed(fields)), []);
    assert.throws(() => edit({ title: 'Mine' }), { code: 'invalid', message: /Room 2 has a title/ });
    assert.throws(() => edit({ uid: dungeon.rooms[1].uid }), { code: 'invalid', message: /rooms 1 and 2/ });
    assert.equal(typeof edit({ title: undefined }).rooms[2].title, 'string');
    assert.deepEqual(edit({ data: { mine: 1 } }).rooms[2].data, { mine: 1 });
  }
});

test('a dungeon that is damaged, or of another config, is refused', () => {
  const { recipe, dungeon } = row();
  const changed = (change) => {
    const copy = structuredClone(dungeon);
    change(copy);
    return copy;
  };
  const refused = (given, message) => assert.throws(() => recipe.edit(given, []), { code: 'invalid', message });
  refused(
    changed(({ rooms }) => rooms[1].boxes[0][3]++),
    /hash/,
  );
  refused(
    changed(({ links }) => (links[0].a = 99)),
    /at \/links\/0\/a/,
  );
  refused(
    changed(({ rooms }) => (rooms[0].origin = 'here')),
    /at \/rooms\/0\/origin/,
  );
  refused(null, /dungeon/);
  refused(undercroft.compile(undercroft.preset('keep@1')).generate(), /another generator/);
  refused(undercroft.readLink(undercroft.toLink(dungeon, null, { player: true })).dungeon, /player's map/);
  const bare = changed((copy) => delete copy.entities && delete copy.markers);
  assert.deepEqual(recipe.edit(bare, []), recipe.edit(dungeon, []));
});
