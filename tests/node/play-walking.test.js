// The playground's hero, without a browser: whatever the run allows can be walked cell by cell.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { Adventure } from '../../web/play/adventure.js';

const undercroft = await load();
const SEEDS = Number(process.env.WALK_SEEDS ?? 4);
const MOST_TURNS = 5000;
const voice = { say() {}, pop() {} };

/** Follows `plan` a step at a time in a fight, and otherwise all the way, until `done`. */
function pursue(adventure, plan, done, goal) {
  for (let turn = 0; !done(); turn++) {
    assert.ok(turn < MOST_TURNS, `seed ${adventure.dungeon.seed}: stuck at ${adventure.hero.at}, making for ${goal}`);
    const route = adventure.hero.foes.length ? adventure.routeToBusiness().slice(0, 1) : plan();
    if (!route.length) adventure.wait();
    route.every((side) => adventure.move(side) && !adventure.hero.foes.length);
  }
}

function goTo(adventure, room) {
  const there = () => adventure.room === room && !adventure.hero.foes.length;
  pursue(adventure, () => adventure.routeToRoom(room), there, `room ${room}`);
}

function useFeature(adventure) {
  const { at } = adventure.feature(adventure.room);
  pursue(
    adventure,
    () => adventure.routeToBusiness(),
    () => String(adventure.hero.at) === String(at),
    'the feature',
  );
  assert.ok(adventure.use());
}

/** Visits unseen rooms, searching each, until none that the hero can get to is left. */
function exploreAll(adventure) {
  const { run, dungeon, hero } = adventure;
  for (;;) {
    adventure.search();
    const open = dungeon.rooms
      .map((_, room) => room)
      .filter((room) => run.state(room) === 'available' && !hero.seen.includes(room));
    const next = open.find((room) => adventure.routeToRoom(room).length);
    if (next === undefined) return;
    goTo(adventure, next);
  }
}

for (const preset of undercroft.presets) {
  test(`${preset}: the hero can walk to the exit, and then into every room that the run opens`, () => {
    const recipe = undercroft.compile(undercroft.preset(preset));
    for (let seed = 0; seed < SEEDS; seed++) {
      const dungeon = recipe.generate({ seed });
      const adventure = new Adventure(undercroft, undercroft.play(dungeon), voice);
      for (const room of dungeon.mainPath) goTo(adventure, room);
      useFeature(adventure);
      assert.ok(adventure.run.isCleared());
      exploreAll(adventure);
      if (dungeon.links.some(({ kind }) => kind === 'oneWay' || kind === 'hidden')) continue;
      assert.equal(adventure.hero.seen.length, dungeon.rooms.length, `seed ${seed}`);
    }
  });
}

test("forest: the main path yields the landmark's key item, and the hero descends with it", () => {
  const dungeon = undercroft.compile(undercroft.preset('forest')).generate({ seed: 1 });
  const adventure = new Adventure(undercroft, undercroft.play(dungeon), voice);
  exploreAll(adventure);
  goTo(
    adventure,
    dungeon.rooms.findIndex(({ landmark }) => landmark),
  );
  useFeature(adventure);
  assert.notEqual(adventure.run.dungeon.hash, dungeon.hash);
});
