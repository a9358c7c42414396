import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chain, failure, fixedDoors, graphConfig, soundDungeons, undercroft } from '../support/placing.js';

const cell = { size: [1, 1] };
const hall = { size: [5, 5] };
const two = (first, second, more) =>
  graphConfig('start-goal', {
    templates: { first, second },
    pools: { Any: ['first'], Second: ['second'] },
    nodes: { goal: { slot: 'Second' } },
    ...more,
  });
const facing = (side) => ({ size: [1, 1], doors: fixedDoors([side]), rotate: false });
const limited = (...pool) =>
  graphConfig(chain(4), { templates: { hall, cell, nook: facing('north') }, pools: { Any: pool } });
const K33 = 'start-x-a-y-goal-z-start start-y a-z goal-via-x a-leaf-twig';

for (const [name, config, message, nodes] of [
  [
    'too many links',
    graphConfig('start-hub-goal hub-a hub-b hub-c', { templates: { cell } }),
    /"hub" has 5 links.*"cell" has the most, 4/,
    ['hub'],
  ],
  [
    'no matching width',
    two(hall, { ...hall, doors: { width: 2 } }),
    /"first", with doors 1 wide.*"second", with doors 2 wide/,
    ['goal', 'start'],
  ],
  ['no matching type', two(hall, { ...hall, doors: { type: 'iron' } }), /1 wide of type "iron"/, ['goal', 'start']],
  [
    'no matching side',
    two(facing('north'), facing('east')),
    /facing north.*facing east.*let it rotate/,
    ['goal', 'start'],
  ],
  [
    'too few doors of a type',
    graphConfig('start-hub-goal', {
      templates: {
        hall,
        hub: { ...cell, doors: [...fixedDoors(['north']), { at: [0, 0], side: 'south', type: 'iron' }] },
      },
      pools: { Any: ['hall'], Hub: ['hub'] },
      nodes: { hub: { slot: 'Hub' } },
    }),
    /a matching door for each of "start" and "goal"/,
    ['goal', 'hub', 'start'],
  ],
  ['a crossing', graphConfig(K33), /not planar.*pass through "via"/, ['a', 'goal', 'start', 'via', 'x', 'y', 'z']],
  [
    'a crossing in bounds of one level',
    graphConfig(K33, { templates: { hall, tall: { size: [3, 3, 2] } }, layout: { bounds: [99, 99, 1] } }),
    /not planar/,
  ],
  [
    'an odd loop',
    graphConfig('start-a-b-c-d-e-a c-goal', { templates: { cell } }),
    /odd loop, of 5 rooms/,
    ['a', 'b', 'c', 'd', 'e'],
  ],
  [
    'a room larger than the bounds',
    two(cell, hall, { layout: { bounds: [9, 4, 1] } }),
    /"goal" can't fit the bounds.*"second"/,
    ['goal'],
  ],
  ['too little area', graphConfig(chain(5), { layout: { bounds: [10, 10, 1] } }), /at least 125 cells, of 100/],
  ['too few places', graphConfig(chain(5), { layout: { bounds: [14, 14, 1] } }), /only 4 of even the smallest fit/],
  [
    'maximums too low',
    limited({ template: 'hall', max: 2 }, { template: 'cell', max: 1 }),
    /"max" of "hall" 2, "cell" 1/,
  ],
  [
    'minimums too high',
    limited({ template: 'hall', min: 3 }, { template: 'cell', min: 2 }),
    /"min" of "hall" 3, "cell" 2.*has 4 rooms/,
  ],
  ['a minimum that only dead ends can meet', limited('hall', { template: 'nook', min: 3 }), /"nook" suit 2/],
  [
    'one template for neighbours that must differ',
    graphConfig('start-goal', { layout: { distinctNeighbours: true } }),
    /can each only be "hall"/,
  ],
  [
    'a level out of reach',
    graphConfig(chain(4), { nodes: { goal: { level: 1 } } }),
    /levels 0 and 1.*can't climb/,
    ['goal', 'start'],
  ],
]) {
  test(`impossible: ${name}`, () => {
    const error = failure(config);
    assert.equal(error.code, 'impossible', error.message);
    assert.match(error.message, message);
    assert.ok(error.nodes.length);
    if (nodes) assert.deepEqual(error.nodes.toSorted(), nodes);
    assert.throws(() => undercroft.compile(config).check(), { code: 'impossible', message: error.message });
  });
}

test('what each explanation suggests does fix it', () => {
  for (const config of [
    two(facing('north'), { ...facing('east'), rotate: true }),
    two(facing('north'), facing('east'), { layout: { corridors: { max: 3, bends: 1 } } }),
    graphConfig('start-a-b-c-d-e-a c-goal', { templates: { cell, domino: { size: [2, 1] } } }),
    graphConfig('start-a-b-c-d-e-a c-goal', { templates: { cell }, layout: { corridors: { max: 1 } } }),
    graphConfig(chain(4), { layout: { bounds: [10, 10, 1] } }),
    limited('hall', { template: 'nook', min: 1 }),
  ]) {
    undercroft.compile(config).check();
    assert.equal(soundDungeons(config, 3).length, 3);
  }
});

test('with no proof the search gives up within its budget, names the rooms, and keeps its best layout', () => {
  // Two cells have at most two neighbours in common.
  const config = graphConfig('start-way-a-x-b-goal a-y-b a-z-b', { templates: { cell } });
  undercroft.compile(config).check();
  const reports = [];
  const error = failure(config, { budget: 5000, onProgress: (done, total) => reports.push([done, total]) });
  assert.equal(error.code, 'exhausted');
  assert.match(error.message, /budget of 5000 thousand steps/);
  assert.ok(
    error.nodes.every((node) => 'abxyz'.includes(node)),
    error.message,
  );
  const standing = error.partial.rooms.filter((room) => room.boxes.length);
  assert.ok(standing.length >= 4 && standing.length < 8);
  assert.equal(new Set(standing.map((room) => room.origin.join())).size, standing.length);
  assert.ok(reports.length && reports.every(([done, total]) => done < total && total === 8));
  assert.match(failure({ ...config, layout: { budget: 40 } }).message, /budget of 40 thousand/);
});
