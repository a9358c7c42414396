import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chain, distance, failure, fixedDoors, graphConfig, roomOf, soundDungeons } from '../support/placing.js';

const templates = { hall: { size: [5, 5] }, road: { size: [1, 1], doors: fixedDoors(['north'], ['south']) } };
const pools = Object.fromEntries(
  ['Any', 'Room.Combat', 'Room.Junction', 'Room.RemnantRealm', 'Room.Landmark'].map((slot) => [slot, ['hall']]),
);

/** Rooms whose ids begin with `r` are combat rooms. */
function road(ways, remnant, more) {
  const nodes = Object.fromEntries(ways.match(/\br\w*/g).map((id) => [id, { slot: 'Room.Combat' }]));
  return graphConfig(ways, { templates, pools, nodes, topology: { remnant: { chance: 1, ...remnant } }, ...more });
}
const hostOf = ({ rooms, remnant }) => rooms[remnant.host].node;

test('a hit adds a room with no node to a retagged host, and leaves the other rooms their ids and seeds', () => {
  const config = road(chain(6));
  const [plain] = soundDungeons(config, 1, { remnantChance: 0 });
  const [{ rooms, links, remnant }] = soundDungeons(config, 1);
  const identities = (list) => list.map(({ node, uid, seed }) => [node, uid, seed]);
  assert.deepEqual(identities(rooms.slice(0, -1)), identities(plain.rooms));
  assert.deepEqual([rooms[remnant.room].node, rooms[remnant.room].slot], [null, 'Room.RemnantRealm']);
  assert.deepEqual([rooms[remnant.host].slot, rooms[remnant.host].junction], ['Room.Junction', true]);
  assert.deepEqual([links.at(-1).a, links.at(-1).b], [remnant.host, remnant.room]);
  assert.deepEqual(remnant.offset, [0, 500000, 0]);
});

test('a hit leaves every room but the host the template that it has on a miss', () => {
  const shapes = { ...templates, long: { size: [8, 3] }, cell: { size: [3, 3] } };
  const varied = ['hall', 'long', { template: 'cell', min: 1, max: 3 }];
  const config = road(
    'start-r1-r2-r3-r4-r5-goal r2-a-b-r4',
    { minCells: 6 },
    {
      templates: shapes,
      pools: { ...pools, Any: varied, 'Room.Combat': varied },
    },
  );
  const misses = soundDungeons(config, 40, { remnantChance: 0 });
  for (const { rooms, remnant, seed } of soundDungeons(config, 40)) {
    const others = (list) =>
      list.filter(({ node }, room) => node && room !== remnant.host).map(({ template }) => template);
    assert.deepEqual(others(rooms), others(misses[seed].rooms));
  }
});

test('a miss leaves the dungeon exactly as with no chance', () => {
  const [never, sometimes] = [0, 0.5].map((chance) => soundDungeons(road(chain(6), { chance }), 30));
  const misses = sometimes.filter((dungeon) => !dungeon.remnant);
  assert.ok(misses.length > 5 && misses.length < 25);
  for (const dungeon of misses) assert.deepEqual(dungeon, never[dungeon.seed]);
});

test('the host is a combat room with two links, on the critical path if there is one', () => {
  const hosts = (ways) => new Set(soundDungeons(road(ways), 30).map(hostOf));
  assert.deepEqual(hosts('start-r1-a-rfork-r2-goal rfork-rside-rend'), new Set(['r1', 'r2']));
  assert.deepEqual(hosts('start-rfork-goal rfork-rside-rend'), new Set(['rside']));
});

for (const [reason, skipped, config] of [
  ['no junction pool', 'noPool', road(chain(4), {}, { pools: { ...pools, 'Room.Junction': [] } })],
  ['no room with two links', 'noHost', road('start-goal start-r1')],
  [
    'no junction with three doors',
    'noHost',
    road(chain(4), { minCells: 2 }, { pools: { ...pools, 'Room.Junction': ['road'] } }),
  ],
  [
    'a pool that needs all its rooms',
    'noHost',
    road(chain(4), {}, { pools: { ...pools, 'Room.Combat': [{ template: 'hall', min: 2 }] } }),
  ],
]) {
  test(`with ${reason} it is skipped, and the dungeon says so`, () => {
    const [dungeon] = soundDungeons(config, 1);
    assert.deepEqual(dungeon.remnant, { skipped });
    assert.ok(dungeon.rooms.every((room) => room.node));
  });
}

for (const [minCells, maxCells] of [
  [45, 0],
  [1, 2],
  [20, 20],
]) {
  test(`the band ${minCells} to ${maxCells} is met, by whichever host can`, () => {
    for (const { rooms, remnant, start } of soundDungeons(road(chain(9), { minCells, maxCells }), 30)) {
      const cells = distance(rooms[start], rooms[remnant.room]);
      assert.ok(cells >= minCells && cells <= (maxCells || Infinity), `${cells} cells`);
    }
  });
}

test('a band that no host can reach is an error that says so', () => {
  const error = failure(road(chain(4), { minCells: 100 }));
  assert.deepEqual([error.code, error.faults[0].path], ['impossible', '/topology/remnant']);
  assert.match(error.message, /No host can reach the remnant room's band, at least 100 cells/);
  assert.deepEqual(error.nodes.toSorted(), ['r1', 'r2']);
});

test('landmarks keep their distance, in a loop too, or the error says how far they can get', () => {
  const far = (ways, landmarkMinCells) =>
    graphConfig(ways, { templates, pools, nodes: { mark: { slot: 'Room.Landmark' } }, topology: { landmarkMinCells } });
  for (const ways of ['start-a-b-c-d-mark a-goal', 'start-a-b-c-d-mark-e-f-g-h-start a-goal']) {
    for (const dungeon of soundDungeons(far(ways, 27), 20)) {
      assert.ok(distance(roomOf(dungeon, 'start'), roomOf(dungeon, 'mark')) >= 27);
    }
  }
  const error = failure(far('start-a-mark a-goal', 27));
  assert.deepEqual([error.code, error.nodes], ['impossible', ['mark']]);
  assert.match(error.message, /can reach only 10\b/);
});

test('any node can be held to a band of distances from the start', () => {
  const config = graphConfig(chain(8), { templates, pools, nodes: {} });
  const { nodes } = config.topology.standard[0];
  nodes[3].distance = [9, 11];
  nodes[7].distance = [1, 4];
  for (const dungeon of soundDungeons(config, 20)) {
    for (const index of [3, 7]) {
      const cells = distance(dungeon.rooms[index], dungeon.rooms[dungeon.start]);
      assert.ok(cells >= nodes[index].distance[0] && cells <= nodes[index].distance[1], `${cells} cells`);
    }
  }
  nodes[3].distance = [90, 99];
  const error = failure(config);
  assert.equal(error.code, 'impossible');
  assert.match(error.message, /at least 90 cells from the start.*Lower "distance"/);
  assert.deepEqual(error.nodes, [nodes[3].id]);
});
