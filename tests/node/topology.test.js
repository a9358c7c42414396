import assert from 'node:assert/strict';
import { test } from 'node:test';
import { failure, fixedDoors, graphConfig, roomOf, soundDungeons, undercroft } from '../support/placing.js';

const crypt = undercroft.compile(undercroft.preset('crypt'));
const identities = ({ rooms }) => rooms.map(({ node, uid, seed }) => [node, uid, seed]);

test('the seed picks among the standard graphs, or the HQ ones, and an option names one', () => {
  const { topology } = undercroft.preset('crypt');
  for (const hq of [false, true]) {
    const dungeons = soundDungeons(undercroft.preset('crypt'), 40, { hq });
    const names = topology[hq ? 'hq' : 'standard'].map(({ name }) => name);
    assert.deepEqual(new Set(dungeons.map((dungeon) => dungeon.topology)), new Set(names));
    for (const { rooms, goal } of dungeons) assert.equal(rooms[goal].slot, hq ? 'Room.Boss' : 'Room.Exit');
    for (const name of names) assert.equal(crypt.generate({ seed: 1, hq, topology: name }).topology, name);
  }
  assert.throws(() => crypt.generate({ topology: 'procesion' }), { code: 'invalid', message: /"procession"/ });
  assert.match(failure(graphConfig('start-goal'), { hq: true }).message, /topology\.hq/);
});

test('42 and "42" are one seed, any text is a seed, and a drawn seed is reported', () => {
  assert.deepEqual(crypt.generate({ seed: 42 }), crypt.generate({ seed: '42' }));
  assert.equal(crypt.generate({ seed: 'дракон "🐉"\n' }).seed, 'дракон "🐉"\n');
  const drawn = crypt.generate();
  assert.deepEqual(crypt.generate({ seed: drawn.seed }), drawn);
  assert.notEqual(crypt.generate().seed, drawn.seed);
});

test('depths, floors, junctions, the critical path and map positions are derived', () => {
  const nodes = { side: { critical: true }, b: { critical: false } };
  const [dungeon] = soundDungeons(graphConfig('start-a-b-goal a-side a-nook', { nodes }), 1);
  const each = (field) => dungeon.rooms.map((room) => room[field]);
  assert.deepEqual(each('node'), ['start', 'a', 'b', 'goal', 'side', 'nook']);
  assert.deepEqual(each('depth'), [0, 1, 2, 3, 2, 2]);
  assert.deepEqual(dungeon.floors, [[0], [1], [2, 4, 5], [3]]);
  assert.deepEqual(each('junction'), [false, true, false, false, false, false]);
  assert.deepEqual(each('deadEnd'), [false, false, false, false, true, true]);
  assert.deepEqual(dungeon.mainPath, [0, 1, 2, 3]);
  assert.deepEqual(each('critical'), [true, true, false, true, true, false]);
  assert.equal(each('mapPosition').join(' '), '0,0 0,2 -2,4 0,6 0,4 2,4');
});

test('a node keeps its uid and seed when the graph grows, and reroll changes only placement', () => {
  const [before, after] = ['start-a-goal', 'start-a-goal a-extra'].map(
    (ways) => soundDungeons(graphConfig(ways), 1)[0],
  );
  assert.deepEqual(identities(after).slice(0, 3), identities(before));
  const [plain, rerolled] = [{}, { reroll: 1 }].map((options) => crypt.generate({ seed: 5, ...options }));
  assert.deepEqual(identities(rerolled), identities(plain));
  assert.notEqual(rerolled.hash, plain.hash);
  assert.equal(rerolled.reroll, 1);
});

test("users' data, kinds, keys and unused doors reach the dungeon", () => {
  const doors = fixedDoors(['north'], ['south'], ['east']).map((door, i) => ({ ...door, type: 'oak', data: { i } }));
  const config = graphConfig('start-goal', {
    templates: { cell: { size: [1, 1], doors, data: ['asset', 0.1] } },
    nodes: { start: { keys: ['iron'], data: { '<b>': null } } },
    data: 'theme',
  });
  config.topology.standard[0].edges = [{ from: 'start', to: 'goal', kind: 'locked', keys: ['iron'], data: 0 }];
  const [{ data, rooms, links, keys, sealed }] = soundDungeons(config, 1);
  assert.deepEqual([data, rooms[0].data, rooms[1].templateData], ['theme', { '<b>': null }, ['asset', 0.1]]);
  assert.deepEqual([links[0].kind, links[0].keys, links[0].data], ['locked', [0], 0]);
  assert.deepEqual(keys, [{ name: 'iron', room: 0, at: rooms[0].origin }]);
  assert.equal(sealed.length, 4);
  for (const door of [...sealed, ...links[0].doors])
    assert.deepEqual([door.type, door.data], ['oak', { i: door.socket }]);
});

function edited(ways, edit, more) {
  const config = graphConfig(ways, more);
  edit(config.topology.standard[0], config);
  return config;
}

const boss = { pools: { Any: ['hall'], 'Room.Boss': ['hall'], Empty: [] } };
for (const [config, message, nodes] of [
  [graphConfig('start-a-goal', { nodes: { a: { role: 'start' } } }), /one start node/, ['start', 'a']],
  [graphConfig('start-a'), /has no terminal/],
  [graphConfig('a-goal'), /has no start/],
  [graphConfig('start-goal lost'), /"lost" is an orphan/, ['lost']],
  [graphConfig('start-goal goal-start'), /joined twice/, ['goal', 'start']],
  [graphConfig('start-goal-goal'), /to itself/, ['goal']],
  [edited('start-goal', (graph) => graph.edges.push(['start', 'gaol'])), /Unknown node "gaol"\. Did you mean "goal"/],
  [edited('start-goal', (graph) => graph.nodes.push({ id: 'goal', slot: 'Any' })), /Two nodes/, ['goal']],
  [edited('start-goal', (graph, { topology }) => topology.standard.push(graph)), /Two graphs/],
  [edited('start-goal', (graph, { topology }) => (topology.hq = [graph])), /must be "Room.Boss"/, ['goal']],
  [graphConfig('start-goal', { ...boss, nodes: { goal: { slot: 'Room.Boss' } } }), /Only HQ graphs/, ['goal']],
  [graphConfig('start-goal', { ...boss, nodes: { goal: { slot: 'Empty' } } }), /"Empty" is empty/, ['goal']],
  [graphConfig('start-goal', { nodes: { goal: { slot: 'any' } } }), /Did you mean "Any"/, ['goal']],
  [
    edited('start-goal', (g) => (g.edges = [{ from: 'start', to: 'goal', kind: 'locked', keys: ['k'] }])),
    /No node holds/,
  ],
]) {
  test(`invalid graph: ${message.source}`, () => {
    const error = failure(config);
    assert.deepEqual([error.code, error.faults.length, error.nodes], ['invalid', 1, nodes], error.message);
    assert.match(error.message, message);
  });
}

test('steps replay the placement room by room, and change nothing', () => {
  // It adds no locks, which would be a step more.
  const recipe = undercroft.compile({ ...undercroft.preset('crypt'), locks: undefined });
  const { steps, ...dungeon } = recipe.generate({ seed: 3, steps: true });
  assert.deepEqual(dungeon, recipe.generate({ seed: 3 }));
  const standing = steps.map(({ rooms }) => rooms.filter((room) => room.boxes.length).length);
  assert.deepEqual(standing, [...Array(dungeon.rooms.length + 1).keys()]);
  assert.deepEqual(steps.at(-1).links, dungeon.links);
});

const pinOf = ({ node, template, rotation, mirrored, origin }) => ({ node, template, rotation, mirrored, origin });

for (const preset of ['crypt', 'tower@1', 'forest']) {
  test(`${preset}: pinned rooms stay where they are while the rest is rerolled`, () => {
    const recipe = undercroft.compile(undercroft.preset(preset));
    for (let seed = 0; seed < 20; seed++) {
      const first = recipe.generate({ seed });
      const pins = first.rooms.filter((room, i) => room.node && i % (2 + (seed % 5)) === seed % 2).map(pinOf);
      const second = recipe.generate({ seed, pins, reroll: 1 });
      assert.deepEqual(
        pins.map(({ node }) => pinOf(roomOf(second, node))),
        pins,
      );
      assert.deepEqual(second.pins, pins);
      assert.equal(undercroft.openLink(undercroft.toLink(second, recipe)).dungeon.hash, second.hash);
    }
  });
}

test('wrong pins are explained', () => {
  const config = graphConfig('start-a-goal', {
    templates: { hall: { size: [5, 5] }, other: { size: [2, 2] } },
    pools: { Any: ['hall'] },
    layout: { spacing: 2 },
  });
  const pin = (node, x, more) => ({ node, template: 'hall', origin: [x, 0, 0], ...more });
  for (const [pins, code, message] of [
    [[pin('strat', 0)], 'invalid', /Did you mean "start"/],
    [[pin('a', 0), pin('a', 9)], 'invalid', /pinned twice/],
    [[pin('a', 0, { rotation: 45 })], 'invalid', /0, 90, 180 or 270/],
    [[pin('a', 0, { mirrored: true })], 'invalid', /forbids/],
    [[pin('a', 0, { template: 'other' })], 'invalid', /not in its pool/],
    [[pin('start', 0), pin('goal', 3)], 'impossible', /overlap/],
    [[pin('start', 0), pin('goal', 6)], 'impossible', /spacing/],
    [[pin('start', 0), pin('goal', 50)], 'impossible', /too far apart/],
  ]) {
    const error = failure(config, { pins });
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
  }
});
