import assert from 'node:assert/strict';
import { test } from 'node:test';
import { failure, graphConfig, roomOf, soundDungeons, undercroft } from '../support/placing.js';

const layout = { corridors: { max: 6, bends: 2 } };
const room = (id, more) => ({ id, slot: 'Any', ...more });
const locked = (from, to, ...keys) => ({ from, to, kind: 'locked', keys });
const nodesOf = ({ rooms }) => rooms.map(({ node }) => node);
const linksOf = ({ rooms, links }) => links.map(({ a, b, kind }) => `${rooms[a].node} ${kind} ${rooms[b].node}`).sort();
const shapesOf = (dungeons) => [...new Set(dungeons.map((dungeon) => linksOf(dungeon).join(', ')))].sort();
const pinOf = ({ node, template, rotation, mirrored, origin }) => ({ node, template, rotation, mirrored, origin });

/** `edges` take the place of those with the same ends. */
function varied(ways, nodes, { edges = [], inject, remnant, ...rest } = {}) {
  const config = graphConfig(ways, { nodes, topology: { inject, remnant }, layout, ...rest });
  const [graph] = config.topology.standard;
  graph.edges = graph.edges.map(([a, b]) => edges.find(({ from, to }) => from === a && to === b) ?? [a, b]);
  return config;
}

test('a dead end is there as often as its chance says, and its keys go with it', () => {
  const dungeons = soundDungeons(varied('start-goal start-nook', { nook: { chance: 0.25, keys: ['gem'] } }), 200);
  const count = dungeons.filter((dungeon) => roomOf(dungeon, 'nook')).length;
  assert.ok(count > 30 && count < 70, String(count));
  for (const { rooms, keys } of dungeons) assert.equal(keys.length, rooms.length - 2);
});

test('neighbours are joined by the edge that is not open, in its direction', () => {
  const nodes = { a: { chance: 0 }, b: { chance: 0 } };
  for (const way of ['start-a', 'a-b', 'b-goal']) {
    const [from, to] = way.split('-');
    const edges = [{ from, to, kind: 'oneWay', data: 7 }];
    const [dungeon] = soundDungeons(varied('start-a-b-goal', nodes, { edges }), 1);
    assert.deepEqual([linksOf(dungeon), dungeon.links[0].data], [['start oneWay goal'], 7]);
  }
});

test('a join never doubles a link, nor merges two doors', () => {
  const detour = varied('start-goal start-a-goal', { a: { chance: 0 } });
  assert.deepEqual(shapesOf(soundDungeons(detour, 1)), ['start open goal']);
  const nodes = { start: { keys: ['x', 'y'] }, a: { chance: 0 }, b: { chance: 0 } };
  const config = varied('start-a-b-goal', nodes, { edges: [locked('start', 'a', 'x'), locked('b', 'goal', 'y')] });
  assert.deepEqual(shapesOf(soundDungeons(config, 1)), ['b locked goal, start locked b']);
});

test('a chain has each length, and its first room has the keys and the switch', () => {
  const nodes = { a: { count: [1, 3], keys: ['x'], switch: 's', data: 1 } };
  const dungeons = soundDungeons(varied('start-a-goal', nodes, { edges: [locked('a', 'goal', 'x')] }), 30);
  assert.deepEqual(shapesOf(dungeons), [
    'a 2 locked goal, a open a 2, start open a',
    'a 2 open a 3, a 3 locked goal, a open a 2, start open a',
    'a locked goal, start open a',
  ]);
  for (const { rooms, keys } of dungeons) {
    assert.deepEqual([keys.map((key) => key.room), rooms.filter((each) => each.switch).length], [[1], 1]);
    assert.ok(rooms.slice(1, -1).every(({ data }) => data === 1));
  }
});

test('injected rooms hang from hosts of the right slot and depth, with distinct ids', () => {
  const inject = [{ name: 'shop', count: [0, 2], hosts: [{ slots: ['Hub'], depth: [2, 4] }], nodes: [room('shop')] }];
  const hubs = { a: { slot: 'Hub' }, b: { slot: 'Hub' }, d: { slot: 'Hub' } };
  const config = varied('start-a-b-c-d-goal', hubs, { inject, pools: { Any: ['hall'], Hub: ['hall'] } });
  const added = new Set(soundDungeons(config, 60).flatMap((d) => linksOf(d).filter((link) => /shop/.test(link))));
  assert.deepEqual([...added].sort(), ['b open shop', 'b open shop #2', 'd open shop', 'd open shop #2']);
});

test('an injection bridges hosts that are as far apart as it asks, and never doubles a link', () => {
  const bridged = (apart) => {
    const inject = [
      { name: 'way', hosts: [{ id: 'x' }, { id: 'y', apart }], edges: [{ from: 'x', to: 'y', kind: 'hidden' }] },
    ];
    const dungeons = soundDungeons(varied('start-a-b-c-d-goal', {}, { inject }), 30);
    return new Set(dungeons.map(({ links }) => Math.abs(links.at(-1).a - links.at(-1).b)));
  };
  assert.deepEqual(bridged(3), new Set([3]));
  assert.deepEqual(bridged([1, 2]), new Set([2]));
});

test('an injected key is never put behind the door that it opens', () => {
  const inject = [{ name: 'key', nodes: [room('niche', { keys: ['x'] })] }];
  const config = varied('start-a-b-c-goal', {}, { inject, edges: [locked('a', 'b', 'x')], keyKinds: { x: {} } });
  for (const dungeon of soundDungeons(config, 20)) {
    assert.ok(linksOf(dungeon).includes('a open niche'));
    assert.equal(dungeon.keys.length, 1);
  }
});

test('a door whose key or switch was left out stays shut', () => {
  const nodes = { nook: { chance: 0, keys: ['x'], switch: 's' }, a: { optional: true }, b: { optional: true } };
  const edges = [locked('start', 'a', 'x'), { from: 'start', to: 'b', when: { s: true } }];
  const [dungeon] = soundDungeons(varied('start-goal start-nook start-a start-b', nodes, { edges }), 1);
  assert.deepEqual(
    dungeon.keys.map(({ name, room }) => [name, room]),
    [['x', null]],
  );
  assert.ok(!undercroft.play(JSON.stringify(dungeon)).isCleared());
});

test('a sound variant is found however rare it is', () => {
  const ids = [...'abcdefghijklmnopqrst'];
  const nodes = Object.fromEntries(ids.map((id) => [id, { chance: 0.001, keys: [id] }]));
  const config = varied(`start-${ids.join('-')}-door-goal`, nodes, { edges: [locked('door', 'goal', ...ids)] });
  undercroft.compile(config).check();
  assert.equal(soundDungeons(config, 2)[1].keys.length, ids.length);
});

test('a graph with no sound variant is reported with a story', () => {
  const nodes = { start: { keys: ['small'] }, a: { count: [1, 3] }, b: { chance: 0.5 } };
  const edges = [locked('start', 'cell', 'small'), locked('b', 'goal', 'small')];
  const config = varied('start-a-b-goal start-cell', nodes, { edges, keyKinds: { small: { spent: true } } });
  const error = failure(config);
  assert.deepEqual([error.code, error.story.at(-1).event], ['impossible', 'stuck']);
  assert.match(error.message, /No variant of the graph "test" is sound/);
  assert.throws(() => undercroft.compile(config).check(), { code: 'impossible', message: /A player can lose/ });
});

test('a variant with no layout is drawn again', () => {
  const config = varied('start-a-goal', { a: { count: [1, 12] } }, { layout: { bounds: [20, 5, 1] } });
  assert.deepEqual(new Set(soundDungeons(config, 20).map(({ rooms }) => rooms.length)), new Set([3, 4]));
});

test('rerolls, pins, steps and the remnant room keep the variant', () => {
  const config = undercroft.preset('labyrinth');
  config.pools['Room.RemnantRealm'] = ['shop'];
  const recipe = undercroft.compile(config);
  for (let seed = 0; seed < 20; seed++) {
    const first = recipe.generate({ seed });
    const pins = first.rooms.slice(0, 2).map(pinOf);
    for (const options of [{ reroll: 1 }, { reroll: 2, pins }]) {
      assert.deepEqual(linksOf(recipe.generate({ seed, ...options })), linksOf(first));
    }
    assert.equal(recipe.generate({ seed, steps: true }).hash, first.hash);
    assert.deepEqual(nodesOf(recipe.generate({ seed, remnantChance: 1 })).filter(Boolean), nodesOf(first));
  }
});

test('a pin brings its room, and a node has one uid in every variant', () => {
  const inject = [{ name: 'shop', chance: 0.01, count: [1, 2], nodes: [room('shop')] }];
  const recipe = undercroft.compile(varied('start-a-b-goal', { a: { chance: 0.01, count: [1, 4] } }, { inject }));
  const plain = recipe.generate({ seed: 1 });
  for (const node of ['a 4', 'shop #2']) {
    const pinned = recipe.generate({ seed: 1, pins: [{ node, template: 'hall', origin: [40, 40, 0] }] });
    assert.deepEqual(roomOf(pinned, node).origin, [40, 40, 0]);
    assert.equal(roomOf(pinned, 'b').uid, roomOf(plain, 'b').uid);
  }
  const pins = [{ node: 'a 5', template: 'hall', origin: [0, 0, 0] }];
  assert.throws(() => recipe.generate({ seed: 1, pins }), { code: 'invalid', message: /"a 5"/ });
});

test('faults name the node and its place', () => {
  const shop = (more) => ({ inject: [{ name: 'shop', nodes: [room('shop')], ...more }] });
  const doors = { edges: [locked('start', 'a'), locked('a', 'goal')] };
  for (const [config, code, message] of [
    [varied('start-goal', { start: { chance: 0.5 } }), 'invalid', /"start" is the start.*nodes\/0\/chance/],
    [varied('start-a-goal a-b', { a: { chance: 0.5 } }), 'invalid', /"a" has 3.*nodes\/1\/chance/],
    [varied('start-goal start-a', { a: { count: 2 } }), 'invalid', /"a" has 1.*nodes\/2\/count/],
    [varied('start-a-goal', { a: { chance: 0.5 } }, doors), 'invalid', /Without "a"/],
    [varied('start-a-goal', { a: { count: 50000 } }), 'limit', /largest variant/],
    [varied('start-a-goal', { a: { count: 2 } }, shop({ nodes: [room('a 2')] })), 'invalid', /"a 2" is taken/],
    [varied('start-shop-goal', {}, shop()), 'invalid', /two rooms with the id "shop".*inject\/0\/nodes\/0\/id/],
    [varied('start-a-goal', {}, shop({ edges: [] })), 'invalid', /"shop" is an orphan/],
    [varied('start-a-goal', {}, shop({ graphs: ['tset'] })), 'invalid', /Did you mean "test"/],
    [varied('start-a-goal', {}, shop({ hosts: [{ depth: 9 }] })), 'impossible', /be the host.*inject\/0\/hosts\/0/],
  ]) {
    const error = failure(config);
    assert.match(error.message, message);
    assert.equal(error.code, code);
  }
});

test('the labyrinth has many graphs on a grid of screens, and short share links', () => {
  const recipe = undercroft.compile(undercroft.preset('labyrinth'));
  for (const hq of [false, true]) {
    const dungeons = Array.from({ length: 120 }, (_, seed) => recipe.generate({ seed, hq }));
    assert.ok(shapesOf(dungeons).length > 100);
    for (const dungeon of dungeons.slice(0, 20)) {
      assert.ok(dungeon.rooms.every(({ origin: [x, y] }) => x % 11 === 0 && y % 7 === 0));
      assert.ok(dungeon.links.every(({ corridor }) => !corridor.length));
      assert.ok(undercroft.toLink(dungeon, recipe).length < 500);
    }
  }
});
