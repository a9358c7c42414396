import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';

const undercroft = await load();
const generate = (preset) => undercroft.compile(undercroft.preset(preset)).generate({ seed: 3 });
const keep = generate('keep');

function* cellsOf([x, y, z, w, h, levels]) {
  for (let i = 0; i < w * h * levels; i++) yield [x + (i % w), y + (Math.floor(i / w) % h), z + Math.floor(i / w / h)];
}

test('every cell of every preset is found, and the cells around are empty', () => {
  for (const preset of undercroft.presets) {
    const dungeon = generate(preset);
    const expected = new Map();
    const claim = (boxes, content) =>
      boxes.forEach((box) => [...cellsOf(box)].forEach((cell) => expected.set(`${cell}`, content)));
    dungeon.rooms.forEach(({ boxes }, room) => claim(boxes, { kind: 'room', room, link: null }));
    dungeon.links.forEach(({ corridor, doors, doorway }, link) => {
      claim(corridor, { kind: 'corridor', room: null, link });
      const span = ['east', 'west'].includes(doorway?.side) ? [1, doors[0].width] : [doors[0].width, 1];
      if (doorway) claim([[...doorway.at, ...span, 1]], { kind: 'doorway', room: null, link });
    });
    const lookup = undercroft.lookup(dungeon);
    const boxes = [...dungeon.rooms.flatMap((room) => room.boxes), ...dungeon.links.flatMap((link) => link.corridor)];
    for (const [x, y, z, w, h, levels] of boxes) {
      for (const cell of cellsOf([x - 1, y - 1, z, w + 2, h + 2, levels + 1])) {
        assert.deepEqual(lookup.cell(cell), expected.get(`${cell}`) ?? { kind: 'empty', room: null, link: null });
      }
    }
  }
});

test('a cell goes to the middle of its floor and back, whatever the scale', () => {
  const lookup = undercroft.lookup(keep, { cellSize: [2, 4, 3], origin: [10, 20, 30] });
  assert.deepEqual(lookup.cellToWorld([1, -1, 2]), [13, 18, 36]);
  assert.deepEqual(lookup.worldToCell([9.99, 20, 32.9]), [-1, 0, 0]);
  for (const cellSize of [0.1, 100, [0.3, -0.7, 1.1]]) {
    const { cellToWorld, worldToCell } = undercroft.lookup(keep, { cellSize, origin: [0.7, -12.3, 0.1] });
    for (let i = -200; i < 200; i++) assert.deepEqual(worldToCell(cellToWorld([i, 7 * i + 1, i])), [i, 7 * i + 1, i]);
  }
});

test('a position finds its room, also after many other lookups were made', () => {
  const lookup = undercroft.lookup(keep, { cellSize: 32 });
  for (let i = 0; i < 100; i++) undercroft.lookup(keep);
  const [x, y] = keep.rooms[keep.goal].boxes[0];
  assert.equal(lookup.at([32 * x + 1, 32 * y + 31]).room, keep.goal);
  assert.equal(lookup.cell([2 ** 31 - 1, -(2 ** 31)]).kind, 'empty');
});

test('a run reads a world as a lookup does', () => {
  const run = undercroft.play(keep);
  for (const cellSize of [3, [2, 2], [2, -4, 3], new Float32Array([0.5, 2])]) {
    const world = { cellSize, origin: [7, -9] };
    const { cellToWorld } = undercroft.lookup(keep, world);
    keep.rooms.forEach(({ boxes: [box] }, room) => {
      assert.equal(run.roomAtPosition(cellToWorld(box.slice(0, 3)), world), room);
    });
  }
  for (const world of [{ cellSize: [2, 0] }, { cellSize: [2] }, { cellsize: 2 }, null]) {
    assert.throws(() => run.roomAtPosition([0, 0], world), { code: 'invalid' });
  }
});

test('wrong dungeons, scales, cells and positions are refused', () => {
  const lookup = undercroft.lookup(keep);
  const wrong = [
    () => undercroft.lookup({ rooms: [] }),
    () => undercroft.lookup(keep, { cellSize: 0 }),
    () => undercroft.lookup(keep, { cellsize: 2 }),
    () => lookup.cell([1.5, 2]),
    () => lookup.cell(1, 2),
    () => lookup.worldToCell([NaN, 0]),
  ];
  for (const call of wrong) assert.throws(call, { code: 'invalid' }, `${call}`);
  assert.throws(() => lookup.worldToCell([1e300, 0]), { code: 'limit' });
});
