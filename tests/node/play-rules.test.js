// Spent and counted keys, ways back, shortcuts and switches at run time, held to the judge in tests/support/rules.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { drain, picker, randomMove, record, walk, waterTemple, win } from '../support/play.js';
import { Player, isSound, randomRules } from '../support/rules.js';

const undercroft = await load();
const GRAPHS = Number(process.env.RULE_GRAPHS ?? 150);
const temple = undercroft.compile(waterTemple()).generate({ seed: 1 });
const [HALL, PIT, CELL, CACHE, LAIR] = [0, 1, 2, 3, 4];
const [DROP, CELL_DOOR, LAIR_DOOR, SHORTCUT, CRACK] = [0, 1, 2, 3, 4];

function inHall() {
  const run = undercroft.play(temple);
  walk(run, [HALL]);
  return run;
}

function* soundGraphs() {
  for (let seed = 0, count = 0; count < GRAPHS; seed++) {
    const config = randomRules(seed);
    if (!isSound(config)) continue;
    count++;
    yield { seed, config, dungeon: undercroft.compile(config).generate({ seed }) };
  }
}

/** Walks the run and the judge side by side, and compares every move that each offers. */
function compareWithJudge({ seed, config, dungeon }, findsHidden, heard) {
  const [judge, pick, run] = [new Player(config, { findsHidden }), picker(seed), undercroft.play(dungeon)];
  const client = undercroft.restore(run.save());
  run.on((event) => (heard.add(event.type), client.apply(event)));
  run.enter(dungeon.start);
  for (let turn = 0, state = judge.first; turn < 30; turn++) {
    const [here, where] = [run.currentRoom(), `seed ${seed}, turn ${turn}`];
    run.clear(here);
    if (findsHidden) run.search();
    assert.equal(dungeon.rooms[here].node, state.room, where);
    const counts = Object.keys(config.keyKinds).map((name) => [name, judge.inHand(state, name)]);
    assert.deepEqual(run.keyCounts(), Object.fromEntries(counts.filter(([, count]) => count)), where);
    const moves = judge.flip(state) ? [[judge.flip(state), () => run.flip()]] : [];
    if (!moves.length) assert.equal(run.flip().code, 'noSwitch', where);
    for (const [room, { node }] of dungeon.rooms.entries()) {
      const [next, { ok, code, link }] = [judge.go(state, node), run.checkEnter(room)];
      const door = dungeon.links.findIndex(({ a, b }) => (a === here && b === room) || (b === here && a === room));
      assert.equal(ok || code === 'needsUnlock', Boolean(next), `${where}, to ${node}`);
      assert.equal(run.accessibleRooms().includes(room), ok, where);
      assert.equal(run.route(room).length === 1, ok, where);
      assert.equal(run.unlockableDoors().includes(door), code === 'needsUnlock', where);
      if (door >= 0) assert.deepEqual(run.checkLink(door), run.checkEnter(room), where);
      if (!ok) assert.equal(run.enter(room).code, code, where);
      if (next) moves.push([next, () => (ok ? run.enter(room) : run.unlock(link))]);
      else assert.equal(run.unlock(door).ok, false, where);
    }
    if (!moves.length) break;
    const [next, move] = pick(moves);
    assert.ok(move().ok, where);
    state = next;
    if (turn % 10 === 5) run.load(run.save());
  }
  assert.equal(client.save(), run.save());
}

test(`on ${GRAPHS} random graphs the runtime allows just the judge's moves, and the walkthrough and a random player win`, () => {
  const heard = new Set();
  for (const graph of soundGraphs()) {
    compareWithJudge(graph, graph.seed % 3 > 0, heard);
    const guided = undercroft.play(graph.dungeon);
    win(guided);
    assert.ok(guided.isCleared());
    const [run, pick] = [undercroft.play(graph.dungeon), picker(graph.seed)];
    for (let moves = 0; !run.isCleared(); moves++) {
      assert.ok(moves < 100_000, `seed ${graph.seed} does not finish`);
      randomMove(run, pick);
    }
  }
  for (const type of ['keySpent', 'doorOpened', 'switchFlipped']) assert.ok(heard.has(type), type);
});

test('walking into a door spends nothing, and unlocking pays once and goes through', () => {
  const run = inHall();
  const [before, events] = [run.save(), record(run)];
  const { code, link, cost } = run.enter(CELL);
  assert.deepEqual([code, link, cost, run.save()], ['needsUnlock', CELL_DOOR, { 'small key': 1 }, before]);
  assert.ok(run.unlock(link).ok);
  assert.deepEqual(drain(events), [
    'keySpent 0 small key',
    `doorOpened ${CELL_DOOR}`,
    `roomStateChanged ${CELL} current`,
    `currentRoomChanged ${CELL} ${HALL}`,
  ]);
  assert.deepEqual([run.keyCounts(), run.spentKeys(), run.openedDoors()], [{ bombs: 1 }, [0], [CELL_DOOR]]);
  walk(run, [HALL, CELL]);
});

test('a room must be cleared before a key is spent on the way out of it', () => {
  const run = undercroft.play(temple);
  assert.deepEqual([run.unlock(CELL_DOOR).code, run.flip().code], ['noWay', 'noSwitch']);
  run.enter(HALL);
  assert.deepEqual([run.unlock(CELL_DOOR).code, run.unlock(99).code, run.spentKeys()], ['stillLocked', 'noWay', []]);
});

test('a refusal says what is lacking, and keeps a secret door secret', () => {
  const run = inHall();
  assert.equal(run.unlock(LAIR_DOOR).code, 'needsSwitch');
  assert.deepEqual(run.checkLink(DROP, PIT).lacking, { keys: { hookshot: 1 }, switches: {} });
  run.unlock(CELL_DOOR);
  run.clear(CELL);
  assert.deepEqual(run.checkLink(LAIR_DOOR, HALL).lacking, { keys: { 'small key': 1 }, switches: { tide: true } });
  assert.deepEqual(Object.keys(run.enter(CACHE)), ['ok', 'reason', 'code']);
  run.find(CRACK);
  assert.deepEqual(run.enter(CACHE).lacking.keys, { dash: 1 });
});

test('a shortcut opens from one side, and a switch shuts even a door that is paid for', () => {
  const run = inHall();
  walk(run, [PIT]);
  assert.equal(run.enter(CELL).code, 'wrongWay');
  walk(run, [HALL]);
  run.unlock(CELL_DOOR);
  run.clear(CELL);
  walk(run, [PIT, CELL, HALL]);
  run.flip();
  assert.deepEqual(run.route(LAIR), []);
  run.unlock(LAIR_DOOR);
  walk(run, [HALL]);
  assert.deepEqual([run.route(LAIR), run.switchesOn()], [[LAIR], ['tide']]);
  assert.deepEqual(run.openedDoors(), [CELL_DOOR, LAIR_DOOR, SHORTCUT]);
  run.flip();
  assert.deepEqual([run.route(LAIR), run.enter(LAIR).code], [[], 'needsSwitch']);
});

test('a save has format 2 only if format 1 would lose something', () => {
  const formatOf = (game) => JSON.parse(game.save()).format;
  assert.equal(formatOf(inHall()), 2);
  assert.equal(formatOf(undercroft.play(undercroft.compile(undercroft.preset('keep@1')).generate({ seed: 1 }))), 1);
  assert.equal(formatOf(undercroft.session('ada', { holding: [] })), 2);
});

test("a session gives its holding to each level, and a client follows the setting's removal", () => {
  const server = undercroft.session('ada', { config: waterTemple(), seed: 1, holding: ['dash', 'bombs'] });
  const client = undercroft.restore(server.save(), { kind: 'session' });
  server.on((event) => client.apply(event));
  server.configure('ada', { maxPlayers: 2 });
  server.start('ada');
  win(server.run);
  assert.deepEqual([server.level(), client.run.keyCounts()], [2, { dash: 1, bombs: 1 }]);
  server.run.leave();
  server.configure('ada', { holding: null });
  server.start('ada');
  assert.deepEqual(server.run.keyCounts(), { bombs: 1 });
  assert.equal(client.save(), server.save());
  assert.throws(() => undercroft.session('ada', { holding: 'dash' }), /holding/);
});

test("a campaign's node has its own holding, or its domain's", () => {
  const campaign = undercroft.campaign({
    configs: { temple: waterTemple() },
    domains: { sea: { config: 'temple', holding: ['dash'] } },
    nodes: [
      { id: 'first', domain: 'sea' },
      { id: 'second', domain: 'sea', holding: ['small key', 'small key'] },
    ],
    edges: [['first', 'second']],
  });
  campaign.travel('first');
  assert.deepEqual(campaign.run.keyCounts(), { dash: 1 });
  win(campaign.run);
  campaign.load(campaign.save());
  campaign.travel('second');
  assert.deepEqual(campaign.run.keyCounts(), { 'small key': 2 });
});
