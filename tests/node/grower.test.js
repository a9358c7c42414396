// Growing at run time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { win } from '../support/play.js';
import { dice } from '../support/random-config.js';

const undercroft = await load();
const ENDLESS = {
  generator: 'growth',
  templates: { small: { size: [4, 4] }, large: { size: [7, 5] } },
  pools: { 'Room.Start': ['small'], 'Room.Any': ['small', 'large'] },
  growth: { rooms: 6 },
  layout: { corridors: { min: 1, max: 3 } },
};

/** Grows at random open doors, and gives the wings that found space with the edits that they stand for. */
function growWings(grower, seed, tries) {
  const roll = dice(seed);
  const grown = [];
  for (let i = 0; i < tries; i++) {
    const doors = grower.openDoors();
    if (!doors.length) break;
    const edit = { op: 'grow', ...roll.pick(doors), count: roll.int(1, 4) };
    try {
      grown.push({ edit, wing: grower.grow(edit) });
    } catch (error) {
      assert.equal(error.code, 'exhausted', error.message);
    }
  }
  return grown;
}

const indoors = ({ entities }) => entities.filter(({ room }) => room !== null);
const lasting = ({ uid, seed, slot, template, boxes, depth, encounter, title }) => ({
  ...{ uid, seed, slot, template, boxes, depth, encounter, title },
});

for (const preset of [...undercroft.presets, 'keep@1']) {
  test(`the wings of ${preset} add up to the dungeon that the same edits give`, () => {
    const recipe = undercroft.compile(undercroft.preset(preset));
    let wings = 0;
    for (let seed = 0; seed < 3; seed++) {
      const first = recipe.generate({ seed });
      const grower = recipe.grower(first, { seed });
      const grown = growWings(grower, seed, 12);
      const edits = grown.map(({ edit }) => edit);
      const whole = grower.dungeon();
      wings += grown.length;
      assert.deepEqual(whole, recipe.edit(first, edits, { seed }));
      assert.deepEqual(undercroft.readLink(undercroft.toLink(whole, recipe)).dungeon, whole);
      const oneByOne = edits.reduce((dungeon, edit) => recipe.edit(dungeon, [edit], { seed }), recipe.edit(first, []));
      assert.equal(oneByOne.hash, whole.hash);
      assert.deepEqual(indoors(oneByOne), indoors(whole));

      const known = structuredClone(first);
      for (const { wing } of grown) {
        assert.deepEqual([wing.firstRoom, wing.firstLink], [known.rooms.length, known.links.length]);
        const among = (cells, { at }) => cells.some((cell) => String(cell) === String(at));
        known.entities = known.entities.filter((entity) => !among(wing.cleared, entity));
        for (const entity of known.entities) entity.blocks &&= !among(wing.unblocked, entity);
        for (const list of ['rooms', 'links', 'markers', 'entities']) known[list].push(...wing[list]);
      }
      assert.deepEqual(known.rooms.map(lasting), whole.rooms.map(lasting));
      assert.deepEqual(known.links, whole.links);
      assert.deepEqual(known.markers, whole.markers);
      assert.deepEqual(indoors(known), indoors(whole));
    }
    assert.ok(wings > 0);
  });
}

test('a dungeon grows without end from the doors of its newest wings', () => {
  const recipe = undercroft.compile(ENDLESS);
  const grower = recipe.grower(recipe.generate({ seed: 1 }));
  const doors = grower.openDoors();
  let rooms = 6;
  while (rooms < 1500) {
    try {
      const wing = grower.grow({ ...doors.pop(), count: 10 });
      assert.deepEqual(
        wing.doors,
        wing.rooms.flatMap((_, i) => grower.openDoors(wing.firstRoom + i)),
      );
      doors.push(...wing.doors);
      rooms += 10;
    } catch (error) {
      assert.match(String(error.code), /exhausted|impossible/, error.message);
    }
  }
  const whole = grower.dungeon();
  assert.equal(new Set(whole.rooms.map(({ uid }) => uid)).size, rooms);
  assert.equal(undercroft.readLink(undercroft.toLink(whole, recipe)).dungeon.hash, whole.hash);
});

test('a wing that is refused changes nothing', () => {
  const recipe = undercroft.compile({ ...ENDLESS, layout: { ...ENDLESS.layout, bounds: [30, 30, 1] } });
  const grower = recipe.grower(recipe.generate({ seed: 1 }));
  const [before, doors] = [grower.dungeon(), grower.openDoors()];
  assert.throws(() => grower.grow({ from: 0, count: 500 }), { code: 'exhausted' });
  assert.throws(() => grower.grow({ from: 0, count: 1e9 }), { code: 'limit' });
  assert.throws(() => grower.grow({ from: 6, count: 1 }), { code: 'invalid', message: /no room 6/ });
  assert.throws(() => grower.grow({ op: 'move', from: 0, count: 1 }), { code: 'invalid' });
  assert.throws(() => grower.grow(null), { code: 'invalid' });
  for (const room of [6, -1, 0.5, 'hall']) assert.throws(() => grower.openDoors(room), { code: 'invalid' });
  assert.deepEqual([grower.dungeon(), grower.openDoors()], [before, doors]);
});

test('a grower outlives the many growers and recipes that come after it', () => {
  const recipe = undercroft.compile(ENDLESS);
  const first = recipe.generate({ seed: 2 });
  const grower = recipe.grower(first);
  growWings(grower, 0, 5);
  const whole = grower.dungeon();
  for (let i = 0; i < 40; i++) undercroft.compile(ENDLESS).grower(first);
  assert.deepEqual(grower.dungeon(), whole);
});

test('a run, its save and its followers carry on into the grown dungeon', () => {
  const recipe = undercroft.compile({ ...ENDLESS, locks: { count: 1 } });
  const first = recipe.generate({ seed: 3 });
  const run = undercroft.play(first);
  const follower = undercroft.restore(run.save());
  run.on((event) => follower.apply(event));
  run.enter(first.start);
  run.clear(first.start);
  const before = run.states();

  const grower = recipe.grower(first);
  const wing = grower.grow({ from: first.start, count: 2 });
  assert.ok(run.carryOn(grower.dungeon()).ok);
  assert.deepEqual(run.states(), [...before, 'available', 'locked']);
  assert.equal(run.dungeon.rooms.length, first.rooms.length + 2);
  assert.ok(run.enter(wing.firstRoom).ok);
  assert.equal(follower.save(), run.save());
  assert.equal(undercroft.restore(run.save()).currentRoom(), wing.firstRoom);

  const saved = run.save();
  for (const other of [first, recipe.generate({ seed: 4 })])
    assert.throws(() => run.carryOn(other), { code: 'invalid' });
  assert.equal(run.save(), saved);
  run.clear(wing.firstRoom);
  win(run);
  assert.ok(run.isCleared());
});
