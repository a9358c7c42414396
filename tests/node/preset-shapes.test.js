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

test('aligned rooms stand in rows and columns: towers at the corners, a hall in the middle, a gate in the south', () => {
  const full = { ...keep, cyclic: { ...keep.cyclic, grid: [5, 5], targetRooms: [24, 25] } };
  for (const { rooms, links, start, entrance } of sample(undercroft, full, 40)) {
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

test('keeps differ in outline, about a great hall that lies in line with the gate and the goal', () => {
  const dungeons = sample(undercroft, keep, 40);
  const outlines = dungeons.map(({ rooms, start, goal }) => {
    const hall = rooms.find((room) => room.template === 'great hall');
    assert.ok(hall && middleOf(hall)[0] === middleOf(rooms[start])[0]);
    assert.equal(middleOf(rooms[goal])[0], middleOf(hall)[0]);
    return `${rooms.map((room) => room.mapPosition).sort()}`;
  });
  assert.ok(new Set(outlines).size >= 30);
  assert.ok(dungeons.some(({ rooms, goal }) => rooms[goal].template === 'throne room'));
});

test('aligned twins are alike by the chance of symmetry', () => {
  const templates = { a: { size: [5, 5] }, b: { size: [5, 5] }, c: { size: [5, 5] } };
  const config = {
    generator: 'cyclic',
    cyclic: { rooms: 'templates', align: true, grid: [5, 5], targetRooms: 18 },
    templates,
    pools: { 'Room.Combat': Object.keys(templates) },
    layout: { symmetry: 1, entrance: 'east', corridors: { min: 1, max: 9 } },
  };
  for (const { rooms, start } of sample(undercroft, config, 10)) {
    for (const room of rooms) {
      const [x, y] = middleOf(room);
      const twin = rooms.find((other) => `${middleOf(other)}` === `${x},${2 * middleOf(rooms[start])[1] - y}`);
      assert.equal((twin ?? room).template, room.template);
    }
  }
});

test('no large furniture stands in a doorway', () => {
  for (const name of ['crypt', 'temple', 'keep', 'tower', 'catacombs', 'gauntlet']) {
    for (const { links, entities, seed } of sample(undercroft, undercroft.preset(name), 20)) {
      const cells = links
        .flatMap((link) => link.doors)
        .flatMap(({ at, side, width }) => {
          const along = side === 'north' || side === 'south' ? 0 : 1;
          return Array.from({ length: width }, (_, i) => `${at.with(along, at[along] + i)}`);
        });
      const large = entities.filter((entity) => /altar|chest|sarcophagus|statue|bookshelf|barrel/.test(entity.name));
      assert.deepEqual(
        large.filter(({ at }) => cells.includes(`${at}`)),
        [],
        `${name} ${seed}`,
      );
    }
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
