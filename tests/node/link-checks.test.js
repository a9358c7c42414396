// Making a share link runs the checks that opening one does, so another config stands in for a forged link.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';

const undercroft = await load();

const box = (x, y) => ({ node: `at ${x},${y}`, template: 'box', origin: [x, y, 0] });
const pins = [box(0, 0), box(4, 0), box(4, 4), box(0, 4)];
const ids = pins.map(({ node }) => node);
const slots = ['Room.Start', 'Room.Combat', 'Room.Combat', 'Room.Landmark'];
const roles = ['start', 'normal', 'normal', 'terminal'];
const rooms = {
  templates: { box: { size: [3, 3] }, other: { size: [3, 3] } },
  pools: Object.fromEntries([...slots, 'Room.Any', 'Room.Connector'].map((slot) => [slot, ['box']])),
};

/** Four rooms in a horseshoe, one cell apart. */
const horseshoe = {
  ...rooms,
  generator: 'topology',
  layout: { corridors: { max: 1 } },
  topology: {
    standard: [
      {
        name: 'horseshoe',
        nodes: ids.map((id, index) => ({ id, slot: slots[index], role: roles[index] })),
        edges: ids.slice(1).map((id, index) => [ids[index], id]),
      },
    ],
  },
};
const growth = { ...rooms, generator: 'growth', growth: { rooms: 8 }, locks: { count: [1, 1] } };
const sections = { ...rooms, generator: 'sections', sections: { maxDepth: 4, closedExits: 0 } };
const cyclic = { generator: 'cyclic', cyclic: { grid: [4, 4], targetRooms: [10, 12] } };

/** The rules of the search, which a dungeon that exists need not keep. */
const STRICTER_RULES = [
  [horseshoe, (config) => (config.layout.bounds = [6, 7])],
  [horseshoe, (config) => (config.layout.spacing = 2)],
  [horseshoe, (config) => (config.layout.distinctNeighbours = true)],
  [horseshoe, (config) => (config.layout.corridors = { min: 2, max: 3 })],
  [horseshoe, (config) => (config.layout.corridors.max = 0)],
  [horseshoe, (config) => (config.pools['Room.Combat'] = ['other'])],
  [horseshoe, (config) => (config.pools['Room.Combat'] = [{ template: 'box', max: 1 }, 'other'])],
  [horseshoe, (config) => (config.topology.landmarkMinCells = 3)],
  [horseshoe, (config) => (config.topology.standard[0].nodes[1].level = 1)],
  [growth, (config) => (config.growth.rooms = [2, 7])],
  [growth, (config) => (config.growth.joins = [{ room: 'box', only: 'other' }])],
  [growth, (config) => delete config.locks],
  [cyclic, (config) => (config.cyclic.targetRooms = [13, 16])],
  [cyclic, (config) => (config.cyclic.blocks = { roomSize: 9, corridorWidth: 3 })],
  [sections, (config) => (config.sections.maxDepth = 1)],
];

/** Graphs that differ from the one that the dungeon was made from. */
const OTHER_GRAPHS = [
  (graph) => (graph.nodes[1].slot = 'Room.Any'),
  (graph) => (graph.nodes[1].data = { loot: 3 }),
  (graph) => (graph.nodes[2].critical = false),
  (graph) => graph.nodes.reverse(),
  (graph) => graph.edges.push([ids[0], ids[3]]),
  (graph) => (graph.edges[1] = { from: ids[1], to: ids[2], kind: 'hidden', data: 'draught' }),
  (graph) => (graph.nodes[0].keys = ['iron']),
  (graph) => {
    graph.nodes[1].id = 'renamed';
    graph.edges = [[ids[0], 'renamed'], ['renamed', ids[2]], graph.edges[2]];
  },
];

function generated(base) {
  return undercroft.compile(base).generate({ seed: 1, pins: base.topology && pins });
}

function changed(base, change) {
  const config = structuredClone(base);
  change(config);
  return config;
}

for (const [base, tighten] of STRICTER_RULES) {
  test(`a share link describes its dungeon, whatever ${tighten}`, () => {
    const dungeon = generated(base);
    assert.deepEqual(undercroft.readLink(undercroft.toLink(dungeon, changed(base, tighten))).dungeon, dungeon);
  });
}

for (const change of OTHER_GRAPHS) {
  test(`a share link holds its own graph, whatever ${change}`, () => {
    const other = changed(horseshoe, (config) => change(config.topology.standard[0]));
    const dungeon = generated(horseshoe);
    assert.deepEqual(undercroft.readLink(undercroft.toLink(dungeon, other)).dungeon, dungeon);
  });
}

test('a share link holds data and identities that its config does not have', () => {
  const rich = changed(horseshoe, ({ topology }) => {
    Object.assign(topology.standard[0].nodes[1], { data: { note: 'Küche "1"' }, critical: false, keys: ['iron'] });
    topology.standard[0].edges[2] = { from: ids[2], to: ids[3], kind: 'locked', keys: ['iron'], data: [1, 2] };
  });
  const dungeon = generated(rich);
  assert.deepEqual(undercroft.readLink(undercroft.toLink(dungeon, horseshoe)).dungeon, dungeon);
});

const MISFITS = [
  [(config) => (config.templates.box.doors = { margin: 2 }), /a room, door, link or key that there cannot be/],
  [(config) => (config.templates.box.size = [3, 4]), /no such shape for the template "box"/],
  [(config) => (config.topology.standard[0].name = 'other'), /no graph "horseshoe"/],
  [(config) => (config.generator = 'growth'), /another generator/],
];

for (const [change, message] of MISFITS) {
  test(`no share link is made after ${change}`, () => {
    assert.throws(() => undercroft.toLink(generated(horseshoe), changed(horseshoe, change)), {
      code: 'invalid',
      message,
    });
  });
}
