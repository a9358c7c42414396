// The playground's hero, without a browser: whatever the run allows can be walked cell by cell.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { Adventure } from '../../web/play/adventure.js';
import { Journey } from '../../web/play/journey.js';
import { graphConfig } from '../support/play.js';
import { isSound, randomRules } from '../support/rules.js';

const undercroft = await load();
const SEEDS = Number(process.env.WALK_SEEDS ?? 4);
const MOST_TURNS = 5000;
const narrator = { say() {}, pop() {} };
const forest = undercroft.compile(undercroft.preset('forest'));
const begin = (dungeon) => new Journey(undercroft, undercroft.play(dungeon), narrator);

/** Follows `plan` until `done`, and fights on the way as Space does. The rules may refuse no step of a route. */
function pursue(adventure, plan, done, goal) {
  const { hero, dungeon } = adventure;
  for (let turn = 0; !done(); turn++) {
    const where = `seed ${dungeon.seed}: at ${hero.at}, making for ${goal}`;
    assert.ok(turn < MOST_TURNS, `${where}, stuck`);
    const route = hero.foes.length ? adventure.routeToTarget().slice(0, 1) : plan();
    assert.ok(route.length || adventure.foesAtHand.length, `${where}, with no route`);
    if (!route.length) adventure.wait();
    for (const side of route) {
      assert.equal(adventure.ways.refusal(adventure.terrain.step(hero.at, side), adventure.room), null, where);
      if (!adventure.move(side) || hero.foes.length) break;
    }
  }
}

function goTo(adventure, room) {
  const there = () => adventure.room === room && !adventure.hero.foes.length;
  pursue(adventure, () => adventure.routeToRoom(room), there, `room ${room}`);
}

function goToFeature(adventure) {
  pursue(
    adventure,
    () => adventure.routeToTarget(),
    () => adventure.featureUnderfoot(),
    'the feature',
  );
}

function walkToExit(adventure) {
  const { run, dungeon } = adventure;
  for (const [step, room] of dungeon.mainPath.entries()) {
    const { code, link } = run.checkEnter(room);
    if (code === 'needsUnlock') {
      for (const side of adventure.routeToUnlock(link)) adventure.move(side);
      assert.equal(adventure.doorToUnlock().link, link);
      adventure.unlock();
      assert.equal(run.roomAt(adventure.hero.at), room);
    }
    goTo(adventure, room);
    if (!dungeon.walkthrough.some((event) => event.step === step && 'flipped' in event)) continue;
    for (const side of adventure.routeToSwitch()) adventure.move(side);
    assert.deepEqual(adventure.hero.at, adventure.switchCell());
    run.flip();
  }
  goToFeature(adventure);
  adventure.run.clear(adventure.room); // as Space does, should the hero have fought on the exit itself
  assert.ok(adventure.run.isCleared());
}

/** Visits unseen rooms, searching each, until none that the hero can get to is left. */
function exploreAll(adventure) {
  const { run, dungeon, hero } = adventure;
  for (;;) {
    adventure.search();
    const next = [...dungeon.rooms.keys()].find((room) => !hero.seen.includes(room) && run.route(room).length);
    if (next === undefined) return;
    goTo(adventure, next);
    if (next === dungeon.goal) goToFeature(adventure);
  }
}

for (const preset of undercroft.presets) {
  test(`${preset}: with and without HQ, the hero can walk to the exit, and then into every room that the run opens`, () => {
    const recipe = undercroft.compile(undercroft.preset(preset));
    for (let seed = 0; seed < 2 * SEEDS; seed++) {
      const dungeon = recipe.generate({ seed, hq: seed >= SEEDS });
      const { adventure } = begin(dungeon);
      walkToExit(adventure);
      exploreAll(adventure);
      if (dungeon.format > 1 || dungeon.links.some(({ kind }) => kind === 'oneWay' || kind === 'hidden')) continue;
      assert.equal(adventure.hero.seen.length, dungeon.rooms.length, `seed ${seed}`);
    }
  });
}

test('the hero can walk the walkthrough of graphs that mix all the rules', () => {
  for (let seed = 0; seed < 25 * SEEDS; seed++) {
    const config = randomRules(seed);
    if (isSound(config)) walkToExit(begin(undercroft.compile(config).generate({ seed })).adventure);
  }
});

test('the whole campaign can be walked', () => {
  const campaign = undercroft.campaign();
  for (let node; (node = campaign.nodes().find(({ state }) => state === 'available'));) {
    assert.ok(campaign.travel(node.id).ok);
    if (campaign.run) walkToExit(new Adventure(undercroft, campaign.run, narrator));
  }
  assert.deepEqual(campaign.liberatedDomains(), Object.keys(campaign.map.domains));
});

test("the main path yields the landmark's key item, and the tally below includes the forest", () => {
  const dungeon = forest.generate({ seed: 1 });
  const journey = begin(dungeon);
  const above = journey.adventure;
  exploreAll(above);
  goTo(
    above,
    dungeon.rooms.findIndex(({ landmark }) => landmark),
  );
  journey.descend();
  const below = journey.adventure;
  assert.notEqual(below.dungeon.hash, dungeon.hash);
  walkToExit(below);
  const { steps, rooms, allRooms } = journey.tally();
  assert.equal(steps, above.hero.steps + below.hero.steps);
  assert.equal(rooms, above.hero.seen.length + below.hero.seen.length);
  assert.equal(allRooms, dungeon.rooms.length + below.dungeon.rooms.length);
});

test('the portal leads to a realm and back, and the realm stays as it was left', () => {
  const dungeon = forest.generate({ seed: 1, remnantChance: 1 });
  const journey = begin(dungeon);
  const { run } = journey;
  exploreAll(journey.adventure);
  goTo(journey.adventure, dungeon.remnant.room);
  goToFeature(journey.adventure);
  const [{ at }, { gold }] = [journey.adventure.hero, run.items()];
  journey.takePortal();
  assert.equal(journey.adventure.dungeon.name, 'The Remnant Realm');
  walkToExit(journey.adventure);
  assert.ok(run.items().gold > gold);

  const resumed = new Journey(undercroft, undercroft.restore(run.save()), narrator, structuredClone(journey.saved()));
  resumed.takePortal();
  assert.deepEqual([resumed.adventure.dungeon.hash, resumed.adventure.hero.at], [dungeon.hash, at]);
  resumed.takePortal();
  assert.ok(resumed.adventure.run.isCleared());
});

test('foes stay as they were left, so none pays twice', () => {
  const edges = [
    ['in', 'den'],
    ['den', 'out'],
  ];
  const more = { templates: { hall: { size: [7, 7] } }, encounters: { default: 'rats' } };
  const { adventure, run } = begin(
    undercroft.compile(graphConfig(['in', 'den', 'out'], edges, more)).generate({ seed: 1 }),
  );
  const { hero } = adventure;
  const dashTo = (room) => {
    while (adventure.room !== room) adventure.move(adventure.routeToRoom(room)[0]);
  };
  dashTo(1);
  assert.equal(hero.foes.length, 3);
  assert.equal(adventure.ways.shutEdges(hero.seen, hero.at).length, 1);
  while (hero.foes.length === 3) adventure.move(adventure.routeToTarget()[0]);
  dashTo(0);
  const left = hero.foesLeft[1].length;
  dashTo(1);
  assert.ok(left > 0 && left < 3);
  assert.equal(hero.foes.length, left);

  goTo(adventure, 1);
  goTo(adventure, 2);
  const { gold } = run.items();
  dashTo(1);
  dashTo(2);
  assert.deepEqual([hero.foes, run.items().gold], [[], gold]);
});

test('a door that the rules refuse is marked as shut, unless it has a padlock', () => {
  const keep = undercroft.compile(undercroft.preset('keep'));
  let shut = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { adventure } = begin(keep.generate({ seed }));
    const { ways, hero, terrain } = adventure;
    for (const room of adventure.dungeon.mainPath) {
      pursue(
        adventure,
        () => adventure.routeToRoom(room),
        () => adventure.room === room,
        `room ${room}`,
      );
      const marked = ways.shutEdges(hero.seen, hero.at).map(({ at, side }) => terrain.step(at, side).link);
      for (const { link, verdict } of adventure.exits()) {
        assert.equal(marked.includes(link), !verdict.ok && verdict.code !== 'needsKey', `seed ${seed}, link ${link}`);
        shut += marked.includes(link);
      }
    }
  }
  assert.ok(shut > 0);
});
