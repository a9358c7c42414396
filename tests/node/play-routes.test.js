// The questions that let a game find its way without a copy of the rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { graphConfig, picker, randomMove, walk } from '../support/play.js';

const undercroft = await load();

test('checkLink tells of each kind of door, from either end', () => {
  const edges = [
    ['in', 'cell'],
    { from: 'in', to: 'out', kind: 'locked', keys: ['iron'] },
    { from: 'in', to: 'cache', kind: 'hidden' },
  ];
  const nodes = ['in', { id: 'cell', slot: 'Room.Cell', keys: ['iron'] }, 'cache', 'out'];
  const more = { pools: { 'Room.Cell': ['hall'] }, encounters: { gated: ['Room.Cell'] } };
  const run = undercroft.play(undercroft.compile(graphConfig(nodes, edges, more)).generate({ seed: 1 }));
  const codes = (from) => [0, 1, 2].map((link) => run.checkLink(link, from).code ?? 'ok');
  run.enter(0);
  assert.deepEqual(codes(), ['stillLocked', 'needsKey', 'noWay']);
  run.clear(0);
  run.enter(1);
  assert.deepEqual(codes(), ['gated', 'noWay', 'noWay']);
  assert.ok(run.isHeld());
  assert.deepEqual(run.route(3), []);
  assert.deepEqual(codes(0), ['ok', 'ok', 'noWay']);
  run.clear(1);
  assert.ok(!run.isHeld());
  assert.deepEqual(run.route(3), [0, 3]);
  assert.deepEqual(run.route(2), []);
  assert.equal(run.checkLink(99).code, 'noWay');
  assert.deepEqual(run.route(99), []);
});

test('every route can be entered room by room, and is one step just where canEnter says so', () => {
  for (const preset of undercroft.presets) {
    const run = undercroft.play(undercroft.compile(undercroft.preset(preset)).generate({ seed: 5 }));
    const pick = picker(5);
    const rooms = [...run.dungeon.rooms.keys()];
    walk(run, [run.dungeon.start]);
    for (let move = 0; move < 150; move++) {
      randomMove(run, pick);
      assert.deepEqual(
        rooms.filter((room) => run.route(room).length === 1),
        run.accessibleRooms(),
      );
      for (const room of run.route(pick(rooms))) assert.ok(run.enter(room).ok, preset);
    }
  }
});
