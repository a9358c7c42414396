// Making a link runs the checks that opening one does, so a stricter config stands in for a forged link.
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

const CASES = [
  [horseshoe, (config) => (config.layout.bounds = [6, 7]), /past the bounds/],
  [horseshoe, (config) => (config.layout.spacing = 2), /too close/],
  [horseshoe, (config) => (config.layout.distinctNeighbours = true), /keeps apart/],
  [horseshoe, (config) => (config.layout.corridors = { min: 2, max: 3 }), /too short/],
  [horseshoe, (config) => (config.layout.corridors.max = 0), /does not allow/],
  [horseshoe, (config) => (config.templates.box.doors = { margin: 2 }), /does not allow/],
  [horseshoe, (config) => (config.pools['Room.Combat'] = ['other']), /does not allow/],
  [horseshoe, (config) => (config.pools['Room.Combat'] = [{ template: 'box', max: 1 }, 'other']), /"max"/],
  [horseshoe, (config) => config.pools['Room.Combat'].push({ template: 'other', min: 1 }), /"min"/],
  [horseshoe, (config) => (config.topology.landmarkMinCells = 3), /too near/],
  [horseshoe, (config) => (config.topology.standard[0].nodes[1].level = 1), /not on its level/],
  [horseshoe, (config, dungeon) => dungeon.pins[1].origin[0]++, /pinned room/],
  [growth, (config) => config.growth.rooms++, /number of rooms/],
  [growth, (config) => (config.growth.rooms = [2, 7]), /number of rooms/],
  [cyclic, (config) => (config.cyclic.targetRooms = [13, 16]), /number of rooms/],
  [sections, (config) => (config.sections.joins = [{ room: 'box', never: 'box' }]), /keeps apart/],
  [growth, (config) => (config.growth.joins = [{ room: 'box', only: 'other' }]), /keeps apart/],
  [growth, (config) => (config.locks.count = [2, 2]), /number of locks/],
  [growth, (config) => delete config.locks, /does not allow/],
  [sections, (config) => (config.sections.maxDepth = 1), /maxDepth/],
  [sections, (config) => (config.sections.minRooms = 999), /number of rooms/],
];

for (const [base, tighten, message] of CASES) {
  test(`a link is checked against ${tighten}`, () => {
    const dungeon = undercroft.compile(base).generate({ seed: 1, pins: base.topology && pins });
    assert.deepEqual(undercroft.readLink(undercroft.toLink(dungeon, base)).dungeon, dungeon);
    const config = structuredClone(base);
    tighten(config, dungeon);
    assert.throws(() => undercroft.toLink(dungeon, config), { code: 'invalid', message });
  });
}
