import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { cross } from '../support/grown.js';
import { failure, soundDungeons, undercroft } from '../support/placing.js';

const range = (count, first = 0) => Array.from({ length: count }, (_, i) => first + i);
const cellsOf = (boxes) =>
  boxes.flatMap(([x, y, z, w, h, levels]) =>
    range(levels, z).flatMap((k) => range(h, y).flatMap((j) => range(w, x).map((i) => [i, j, k]))),
  );
const levelsOf = ({ boxes }) => [...new Set(boxes.flatMap((box) => range(box[5], box[2])))];
const levelOf = (dungeon, end) => dungeon.rooms[dungeon[end]].origin[2];

/** The rooms that reach each level, lowest first. */
function census({ rooms }) {
  const levels = rooms.flatMap(levelsOf).sort((a, b) => a - b);
  return [...new Set(levels)].map((z) => levels.filter((other) => other === z).length);
}

function overhang({ rooms, links }) {
  const cells = cellsOf([...rooms.flatMap(({ boxes }) => boxes), ...links.flatMap(({ corridor }) => corridor)]);
  const floor = new Set(cells.map(String));
  const upper = cells.filter(([, , z]) => z > 0);
  return upper.filter(([x, y, z]) => !floor.has(`${[x, y, z - 1]}`)).length / upper.length;
}

const ids = range(18).map((i) => `n${i}`);
const road = {
  name: 'road',
  nodes: ids.map((id, i) => ({ id, slot: 'Room.Combat', role: { 0: 'start', 17: 'terminal' }[i] })),
  edges: ids.slice(1).map((id, i) => [ids[i], id]),
};
const any = ['hall', 'cell'];
const KIT = {
  templates: { hall: { size: [7, 5] }, cell: { size: [3, 3] }, passage: { size: [3, 1] } },
  pools: { 'Room.Start': ['hall'], 'Room.Any': any, 'Room.Combat': any, 'Room.Connector': ['passage'] },
};
const KINDS = {
  growth: { generator: 'growth', ...KIT, growth: { rooms: 31 } },
  sections: { generator: 'sections', ...KIT, sections: { maxDepth: 11, minRooms: 18, connectorDepth: 1 } },
  topology: { generator: 'topology', ...KIT, topology: { standard: [road] } },
  templates: { generator: 'cyclic', ...KIT, cyclic: { rooms: 'templates', targetRooms: 24 } },
  blocks: { generator: 'cyclic', cyclic: { targetRooms: 24 } },
};
const levelled = (kind, levels, layout) => ({ ...KINDS[kind], layout: { levels, corridors: { max: 4 }, ...layout } });

for (const kind of Object.keys(KINDS)) {
  describe(kind, () => {
    test('has the levels asked for, from the start down to the goal, and none nearly empty', () => {
      for (const dungeon of soundDungeons(levelled(kind, 3), 12)) {
        assert.equal(census(dungeon).length, 3);
        assert.ok(Math.min(...census(dungeon)) >= 3, `${census(dungeon)}`);
        assert.deepEqual([levelOf(dungeon, 'start'), levelOf(dungeon, 'goal')], [0, -2]);
      }
    });

    test('goes up by its shares, and draws from a range', () => {
      const dungeons = soundDungeons(levelled(kind, { count: [2, 3], shares: [4, 1], direction: 'up' }), 12);
      assert.deepEqual(new Set(dungeons.map((dungeon) => levelOf(dungeon, 'goal'))), new Set([1, 2]));
      for (const counts of dungeons.map(census)) assert.ok(counts[0] > counts.at(-1), `${counts}`);
    });

    test('keeps to a frame that lies above level 0', () => {
      for (const dungeon of soundDungeons(levelled(kind, 2, { frame: [0, 0, 5, 120, 120, 2] }), 4))
        assert.deepEqual([levelOf(dungeon, 'start'), levelOf(dungeon, 'goal')], [6, 5]);
    });

    test('hangs from a pin on either end', () => {
      for (const [role, ends] of Object.entries({ start: [7, 5], terminal: [9, 7] })) {
        for (const dungeon of soundDungeons(levelled(kind, 3), 3, { pins: [{ role, covers: [40, 9, 7] }] })) {
          assert.deepEqual([levelOf(dungeon, 'start'), levelOf(dungeon, 'goal')], ends);
          const { boxes } = dungeon.rooms.find((room) => room.role === role);
          assert.ok(cellsOf(boxes).map(String).includes('40,9,7'));
        }
      }
    });

    test('refuses pins on ends that the levels cannot part so', () => {
      const pins = ['start', 'terminal'].map((role, i) => ({ role, covers: [20 * i, 20 * i, 0] }));
      assert.match(failure(levelled(kind, 3, { budget: 200 }), { pins }).code, /impossible|exhausted/);
    });

    test('says when it has too few rooms', () => {
      const error = failure(levelled(kind, 40));
      assert.equal(error.code, 'impossible');
      assert.match(error.message, /"levels" asks for 40, but .* for only \d+/);
    });
  });
}

test('growth meets its shares exactly, with stairs among its rooms', () => {
  for (const dungeon of soundDungeons(levelled('growth', { count: 3, shares: [3, 2, 1] }), 5))
    assert.deepEqual([dungeon.rooms.length, census(dungeon)], [31, [6, 11, 16]]);
});

test('plain stairs have the doors of the config, and give way to its own', () => {
  const doors = { width: 4, type: 'iron "gate"' };
  const config = {
    ...levelled('growth', 2),
    templates: { hall: { size: [7, 5], doors }, cell: { size: [5, 5], doors } },
  };
  config.pools = { 'Room.Start': any, 'Room.Any': any };
  const stairsOf = (from) => soundDungeons(from, 1)[0].rooms.find(({ slot }) => slot === 'Room.Stairs').template;
  assert.equal(stairsOf(config), 'plain stairs');
  config.pools['Room.Stairs'] = ['cell'];
  assert.match(failure(config).message, /two levels high/);
  config.templates.steps = { size: [4, 4, 2], doors };
  config.pools['Room.Stairs'] = ['steps'];
  assert.equal(stairsOf(config), 'steps');
});

test('a link that skips levels gets a flight for each, and keeps its lock', () => {
  const back = { from: 'n0', to: 'n17', kind: 'locked', keys: ['iron'] };
  const nodes = road.nodes.map((node) => (node.id === 'n16' ? { ...node, keys: ['iron'] } : node));
  const config = levelled('topology', 4, { distinctNeighbours: true, corridors: { max: 9, bends: 2 } });
  config.topology = { standard: [{ ...road, nodes, edges: [...road.edges, back] }] };
  for (const { rooms, links } of soundDungeons(config, 3)) {
    assert.equal(rooms.filter(({ slot }) => slot === 'Room.Stairs').length, 6);
    assert.deepEqual(
      links.filter(({ kind }) => kind === 'locked').map(({ a, b }) => [rooms[a].node, rooms[b].slot]),
      [['n0', 'Room.Stairs']],
    );
  }
});

test('floors that stack have no overhang, and only grown dungeons take the setting', () => {
  const levels = { count: 3, shares: [4, 1], stack: 1 };
  for (const kind of ['growth', 'sections'])
    for (const dungeon of soundDungeons(levelled(kind, levels), 6)) assert.equal(overhang(dungeon), 0);
  assert.match(failure(levelled('topology', levels)).message, /growth and sections/);
});

test('faults in the setting name their cause', () => {
  assert.match(failure(levelled('growth', 3, { bounds: [40, 40, 2] })).message, /"layout.bounds" allows only 2/);
  assert.match(failure(levelled('growth', { count: 2, stack: 1, direction: 'down' })).message, /must be "up"/);
  assert.match(failure(levelled('growth', { shares: [1] })).message, /count/);
});

describe('grown dungeons', () => {
  test('hide the links asked for, and never the way to the goal', () => {
    for (const kind of ['growth', 'sections']) {
      const config = { ...KINDS[kind], [kind]: { ...KINDS[kind][kind], secrets: 2 } };
      for (const { links } of soundDungeons(config, 8))
        assert.equal(links.filter((link) => link.kind === 'hidden').length, 2);
    }
  });

  test('mirror their branches about the start', () => {
    const templates = { hall: cross(5), cell: cross(3) };
    const config = { ...KINDS.growth, templates, pools: { 'Room.Start': any, 'Room.Any': any } };
    config.growth = { rooms: 21, branching: 1 };
    const mirrored = ({ rooms }) => {
      const middles = new Set(rooms.map(({ boxes: [[x, y, , w]] }) => `${[2 * x + w, y]}`));
      const [[left, , , width]] = rooms[0].boxes;
      return rooms.filter(({ boxes: [[x, y, , w]] }) => middles.has(`${[4 * left + 2 * width - 2 * x - w, y]}`)).length;
    };
    const total = (layout) => soundDungeons({ ...config, layout }, 10).reduce((sum, one) => sum + mirrored(one), 0);
    assert.ok(total({ symmetry: 1 }) > 0.85 * 210 && total({}) < 0.6 * 210);
  });

  test('reach every room of the main width by main ways alone', () => {
    const templates = { hall: { size: [7, 5], doors: { width: [1, 3] } }, cell: { size: [3, 3] } };
    const config = { ...KINDS.growth, templates, pools: { 'Room.Start': ['hall'], 'Room.Any': any } };
    for (const { rooms, links } of soundDungeons({ ...config, layout: { doorWidths: { main: 3 } } }, 8))
      for (const { b, doors } of links) assert.equal(doors[0].width, rooms[b].template === 'hall' ? 3 : 1);
  });
});

describe('presets', () => {
  test('the tower stands on its floors, narrows, and ends in the observatory', () => {
    for (const dungeon of soundDungeons(undercroft.preset('tower'), 30)) {
      const counts = census(dungeon);
      assert.ok(dungeon.entrance && overhang(dungeon) < 0.1 && counts[0] > counts.at(-1));
      assert.deepEqual(
        [dungeon.rooms[dungeon.goal].template, levelOf(dungeon, 'goal')],
        ['observatory', counts.length - 1],
      );
    }
  });

  test('a tower of three rooms a floor is still found', () => {
    const config = undercroft.preset('tower');
    config.growth.rooms = 19;
    config.layout.levels.count = 6;
    for (const dungeon of soundDungeons(config, 3)) assert.equal(census(dungeon).length, 6);
  });

  test('the catacombs fill each level, and the gauntlet takes three shortcuts', () => {
    for (const dungeon of soundDungeons(undercroft.preset('catacombs'), 20))
      assert.ok(dungeon.entrance && Math.min(...census(dungeon)) > 10);
    const config = { ...undercroft.preset('gauntlet'), locks: { count: 0, shortcuts: 3 } };
    for (const { entrance, links } of soundDungeons(config, 20))
      assert.ok(entrance && links.filter(({ kind }) => kind === 'shortcut').length === 3);
  });
});
