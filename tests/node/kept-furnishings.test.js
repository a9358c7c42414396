// What an edit must leave as it was, though indices and depths change: entities, gates and ground.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadExporter } from '../../wasm/js/export.js';
import { FORMATS } from '../../wasm/js/export-formats.js';
import { load } from '../../wasm/js/index.js';
import { dice } from '../support/random-config.js';
import { OPS, randomEdits } from '../support/random-edits.js';

const undercroft = await load();
const SEEDS = Number(process.env.FURNISHING_SEEDS ?? 2);

/** Passes that draw by everything that an edit changes. */
const TOUCHY_PASSES = [
  { type: 'replace', from: 'floor', to: 'moss', noise: 3, chance: 0.5, depth: [2, 4] },
  { type: 'replace', from: 'floor', to: 'pit', noise: 3, chance: 0.3, blocks: true, depth: [1, 5] },
  { type: 'scatter', table: [{ name: 'crate', blocks: true, data: { hp: 3 } }, 'bones'], count: [2, 9] },
  { type: 'scatter', table: [{ name: 'hoard', kind: 'container' }], count: 1, depth: [3, 3] },
  { type: 'scatter', table: ['web', 'rat'], count: [0, 2], in: 'corridors' },
];

function touchy(name) {
  const config = undercroft.preset(name);
  const outdoors = config.fill ? [{ type: 'scatter', table: ['shrine'], count: 3, in: 'field' }] : [];
  return { ...config, passes: [...config.passes, ...TOUCHY_PASSES, ...outdoors] };
}

const holds = (boxes, [x, y, z]) =>
  boxes.some(
    ([bx, by, bz, w, h, levels]) => x >= bx && x < bx + w && y >= by && y < by + h && z >= bz && z < bz + levels,
  );
const texts = (list) => list.map((item) => JSON.stringify(item));

/** Each room and link by its identity: what it `is`, the `ways` that must be clear in it, and what it `has`. */
function partsOf(dungeon) {
  const { rooms, links, keys, entities, markers, sealed, closedExits, tiles } = dungeon;
  const parts = new Map();
  rooms.forEach(({ uid, template, rotation, mirrored, boxes, origin, encounter, title }, index) => {
    const local = ({ room: _, at, ...rest }) => ({ ...rest, at: at.map((value, axis) => value - origin[axis]) });
    const own = (list) => list.filter(({ room }) => room === index).map(local);
    const doors = links.flatMap(({ a, b, doors: both }) => both.filter((_, end) => [a, b][end] === index));
    const ground = (tiles?.replacements ?? []).flatMap(({ to, cells, rooms: only }) => {
      if (cells) return cells.filter((at) => holds(boxes, at)).map((at) => local({ to, at }));
      return only?.includes(index) ? [to] : [];
    });
    parts.set(uid, {
      is: texts([
        template,
        rotation,
        mirrored,
        ...boxes.map((box) => local({ at: box.slice(0, 3), size: box.slice(3) })),
      ]),
      ways: texts([...doors.map(local), ...own(keys).map(({ at }) => at)]),
      has: texts([encounter, title, ...own(entities), ...own(markers), ...ground]),
      gates: texts([...own(sealed), ...own(closedExits)]),
    });
  });
  for (const { a, b, corridor, doors, gate } of links) {
    const inside = entities.filter(({ room, at }) => room === null && holds(corridor, at));
    const is = texts([corridor, doors.map(({ at }) => at)]);
    parts.set(rooms[a].uid + rooms[b].uid, { is, ways: [], has: texts([gate, ...inside]), gates: [] });
  }
  return parts;
}

/** Gives how many things made way for a door or a key, and in how many rooms. */
function assertKept(before, after, tally) {
  const now = partsOf(after);
  for (const [id, old] of partsOf(before)) {
    const part = now.get(id);
    if (String(part?.is) !== String(old.is)) continue;
    if (part.ways.every((way) => old.ways.includes(way))) {
      assert.deepEqual(part.has, old.has);
      assert.deepEqual(part.gates.filter((gate) => old.gates.includes(gate)).length, old.gates.length);
    } else {
      const unblocked = (thing) => thing?.replace('"blocks":true', '"blocks":false');
      for (const thing of part.has) assert.ok(old.has.map(unblocked).includes(unblocked(thing)), thing);
      tally.opened++;
      tally.lost += old.has.length - part.has.length;
    }
  }
}

/** On each level of a plain room, one can walk between all the cells that are not blocked, its doors among them. */
function assertWalkable({ rooms, links, entities, tiles }) {
  const pits = (tiles?.replacements ?? []).flatMap(({ cells }) => cells ?? []);
  const blocked = new Set([...entities.filter(({ blocks }) => blocks).map(({ at }) => at), ...pits].map(String));
  for (const { at } of links.flatMap(({ doors }) => doors)) assert.ok(!blocked.has(String(at)), `a door at ${at}`);
  for (const { boxes } of rooms.filter((room) =>
    room.boxes.every((box) => box[5] === 1 && box[2] === room.origin[2]),
  )) {
    const cells = boxes.flatMap(([x, y, z, w, h]) =>
      Array.from({ length: w * h }, (_, i) => [x + (i % w), y + Math.floor(i / w), z]),
    );
    const free = cells.filter((cell) => !blocked.has(String(cell)));
    const left = new Set(free.slice(1).map(String));
    for (const queue = free.slice(0, 1); queue.length;) {
      const [x, y, z] = queue.pop();
      const around = [
        [x + 1, y, z],
        [x - 1, y, z],
        [x, y + 1, z],
        [x, y - 1, z],
      ];
      queue.push(...around.filter((cell) => left.delete(String(cell))));
    }
    assert.deepEqual([...left], []);
  }
}

for (const name of ['crypt@1', 'gauntlet@1', 'forest@1', 'keep@1', 'tower@1', 'cave']) {
  test(`edit after edit of ${name}, through links and files, leaves the other furnishings`, () => {
    const config = touchy(name);
    const recipe = undercroft.compile(config);
    const tally = { made: 0, opened: 0, lost: 0 };
    for (let seed = 0; seed < SEEDS; seed++) {
      const roll = dice(seed);
      let dungeon = recipe.generate({ seed });
      assert.deepEqual(recipe.edit(dungeon, []), { ...dungeon, edited: true, format: 2 });
      for (const op of [...OPS].reverse()) {
        let next;
        try {
          next = recipe.edit(JSON.stringify(dungeon), randomEdits(roll, op, dungeon, config));
        } catch (error) {
          assert.equal(error.name, 'UndercroftError');
          continue;
        }
        assertKept(dungeon, next, tally);
        assertWalkable(next);
        assert.deepEqual(recipe.edit(next, []), next);
        dungeon = undercroft.readLink(undercroft.toLink(next, recipe)).dungeon;
        assert.deepEqual(dungeon, next);
        tally.made++;
      }
    }
    assert.ok(tally.made >= 3 * SEEDS && tally.opened && tally.lost <= 3 * tally.opened, JSON.stringify(tally));
  });
}

test('the field keeps what stands on it, and a count or a cap there is not passed', () => {
  const config = touchy('forest@1');
  config.encounters.density = { chance: 0.2, max: 12 };
  const recipe = undercroft.compile(config);
  const before = recipe.generate({ seed: 2 });
  const after = recipe.edit(before, [{ op: 'grow', from: before.start, count: 3 }]);
  const fresh = after.rooms.slice(before.rooms.length).flatMap(({ boxes }) => boxes);
  const roads = after.links.slice(before.links.length).flatMap(({ corridor }) => corridor);
  const near = [...fresh, ...roads].map(([x, y, z, w, h, levels]) => [x - 8, y - 8, z, w + 16, h + 16, levels]);
  const outdoors = ({ entities }) => entities.filter(({ room }) => room === null);
  const far = outdoors(before).filter(({ at }) => !holds(near, at));
  const kept = new Set(texts(outdoors(after)));
  assert.ok(far.length > 50 && texts(far).every((entity) => kept.has(entity)));
  assert.ok(outdoors(after).some((entity) => !texts(outdoors(before)).includes(JSON.stringify(entity))));
  const count = (wanted) => outdoors(after).filter(({ name }) => name === wanted).length;
  assert.ok(count('spawner') <= 12 && count('shrine') <= 3);
});

test("an edited dungeon has a short link, exports, plays and saves, and its player's map does not tell", async () => {
  const recipe = undercroft.compile(undercroft.preset('gauntlet@1'));
  const first = recipe.generate({ seed: 1 });
  const room = first.rooms.findIndex(({ deadEnd }) => deadEnd);
  const dungeon = recipe.edit(first, [{ op: 'remove', room }]);
  assert.ok(undercroft.toLink(dungeon, recipe).length < 2.5 * undercroft.toLink(first, recipe).length);
  const exporter = await loadExporter();
  for (const format of FORMATS) assert.ok(exporter.files(dungeon, format).length, format);
  assert.deepEqual(JSON.parse(exporter.files(dungeon, 'json')[0].data), dungeon);
  assert.equal(undercroft.readLink(undercroft.toLink(dungeon, null, { player: true })).dungeon.edited, undefined);
  const run = undercroft.play(dungeon);
  run.enter(dungeon.mainPath[0]);
  assert.deepEqual(undercroft.restore(run.save()).dungeon, dungeon);
});

test('a link holds no furnishing that blocks a door, cuts a room in two or stands nowhere', () => {
  const recipe = undercroft.compile(undercroft.preset('crypt@1'));
  const dungeon = recipe.edit(recipe.generate({ seed: 1 }), []);
  const { a, doors } = dungeon.links[0];
  const boulder = (at, room) => ({ ...dungeon.entities[0], name: 'boulder', marker: null, blocks: true, at, room });
  const { corridor } = dungeon.links.find((link) => link.corridor.length && link.doors[0].width === 1);
  const forgeries = [boulder(doors[0].at, a), boulder(corridor[0].slice(0, 3), null), boulder([-50, -50, 0], null)];
  for (const forged of forgeries) {
    // The writer of a link is its reader, run the other way.
    assert.throws(
      () => undercroft.toLink({ ...dungeon, entities: [...dungeon.entities, forged] }, recipe),
      /in the way/,
    );
  }
});
