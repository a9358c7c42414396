import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { sample } from '../support/graphs.js';

const undercroft = await load();
const keep = undercroft.preset('keep');

/** Twice the middle of a room, along x and y. */
const middleOf = ({ boxes }) =>
  [0, 1].map(
    (axis) => Math.min(...boxes.map((box) => box[axis])) + Math.max(...boxes.map((box) => box[axis] + box[axis + 3])),
  );

test('a keep stands in rows and columns: towers at the corners, a hall in the middle and a gate in the south', () => {
  for (const { rooms, links, start, entrance } of sample(undercroft, keep, 40)) {
    const [columns, rows] = [0, 1].map((axis) =>
      [...new Set(rooms.map((room) => middleOf(room)[axis]))].sort((a, b) => a - b),
    );
    assert.deepEqual([columns.length, rows.length], [5, 5]);
    const at = (x, y) => rooms.find((room) => `${middleOf(room)}` === `${columns[x]},${rows[y]}`);
    for (const corner of [at(0, 0), at(4, 0), at(0, 4), at(4, 4)]) assert.match(corner.template, /tower|donjon/);
    assert.match(at(2, 2).template, /great hall|throne room/);
    assert.deepEqual([at(2, 4), entrance.side], [rooms[start], 'south']);
    assert.ok(links.every((link) => link.doorway));
  }
});

test('rooms that cannot be aligned are placed freely', () => {
  const config = { ...keep, layout: { ...keep.layout, corridors: { min: 3, max: 9, bends: 1 } } };
  for (const { links } of sample(undercroft, config, 3)) {
    const lengthOf = ({ corridor, doors }) => corridor.reduce((sum, box) => sum + box[3] * box[4], 0) / doors[0].width;
    assert.ok(links.every((link) => lengthOf(link) >= 3 && !link.doorway));
  }
});

test('the cave is one cavern with loops', () => {
  for (const { rooms, links } of sample(undercroft, undercroft.preset('cave'), 40)) {
    assert.ok(rooms.every((room) => room.cave));
    assert.ok(links.every(({ kind, corridor }) => kind === 'open' && corridor.length === 0));
    assert.ok(links.length - rooms.length + 1 >= 2);
  }
});

test('these presets have an entrance', () => {
  for (const name of ['keep', 'cave', 'forest', 'labyrinth', 'roguelike', 'metroidvania']) {
    assert.ok(
      sample(undercroft, undercroft.preset(name), 5).every((dungeon) => dungeon.entrance),
      name,
    );
  }
});
