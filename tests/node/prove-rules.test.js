// The proof, for spent and counted keys, keys in hand, ways back, shortcuts, switches and optional rooms.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { isSound, Player, randomRules, ROOMY } from '../support/rules.js';

const undercroft = await load();
const CASES = Number(process.env.UNDERCROFT_CASES ?? 1500);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The first node is the start and the last the goal. */
function graph(nodes, edges, more) {
  const list = Object.entries(nodes).map(([id, node]) => ({ id, slot: 'Room', ...node }));
  list[0].role = 'start';
  list.at(-1).role = 'terminal';
  return { ...ROOMY, topology: { standard: [{ name: 'g', nodes: list, edges }] }, ...more };
}
const lock = (from, to, ...keys) => ({ from, to, kind: 'locked', keys });
const generate = (config, options) => undercroft.compile(config).generate({ seed: 1, ...options });

function refusal(config) {
  try {
    undercroft.compile(config).check();
  } catch (error) {
    return error;
  }
  return null;
}

/** Some real play makes just the story's drops and payments, and can then no longer win. */
function assertLoses(config, { story, message }) {
  const player = new Player(config, { findsHidden: !message.includes('finds no hidden door') });
  const paid = (state) => state.done.filter((deed) => /^opened/.test(deed)).map((deed) => player.edges[deed.slice(7)]);
  const isTold = (edge) =>
    story.some(({ node, toNode }) => [node, toNode].sort().join() === [edge.from, edge.to].sort().join());
  const costs = ({ keys = [] }) => keys.some((name) => config.keyKinds[name].spent);
  const opens = story.filter(({ event }) => event === 'open').length;
  const fits = (state) => paid(state).filter(costs).every(isTold) && paid(state).filter(isTold).length >= opens;
  assert.ok(
    player.states().some((state) => !state.wins && state.room === story.at(-1).node && fits(state)),
    message,
  );
}

function assertWalks(config, { mainPath, walkthrough, rooms, goal }) {
  const player = new Player(config, { findsHidden: false });
  let state = player.first;
  mainPath.forEach((room, step) => {
    if (step) state = player.go(state, rooms[room].node);
    assert.ok(state, `step ${step}`);
    if (walkthrough.some((event) => event.step === step && event.flipped)) state = player.flip(state);
  });
  assert.equal(state.room, rooms[goal].node);
}

test('the proof agrees with a judge that tries every state, and its stories and walks are true', () => {
  const tally = { sound: 0, stories: 0, laidOut: 0 };
  for (let seed = 0; seed < CASES; seed++) {
    const config = randomRules(seed, 8);
    const error = refusal(config);
    assert.equal(error?.code, isSound(config) ? undefined : 'impossible', `seed ${seed}: ${error?.message}`);
    if (error?.story) assertLoses(config, error);
    tally.stories += Boolean(error?.story);
    if (error || tally.sound++ % 4) continue;
    const dungeon = generate(config);
    assertWalks(config, dungeon);
    if (tally.laidOut++ % 3 === 0)
      assert.deepEqual(undercroft.readLink(undercroft.toLink(dungeon, config)).dungeon, dungeon);
  }
  assert.ok(tally.sound > CASES / 5 && tally.stories > CASES / 20, JSON.stringify(tally));
});

const wasted = graph({ hall: { keys: ['small'] }, pantry: { keys: ['small'] }, cellar: {}, lair: {} }, [
  lock('hall', 'pantry', 'small'),
  lock('hall', 'cellar', 'small'),
  lock('hall', 'lair', 'small'),
]);

test('a wasted key is told as the shortest story, with a mend', () => {
  const { code, message, story } = refusal(wasted);
  assert.equal(code, 'impossible');
  assert.match(
    message,
    /take the "small" in "hall", open the lock between "hall" and "cellar", and no "small" is left for the lock between "hall" and "lair"\. To mend it, put another "small" in "hall"/,
  );
  assert.deepEqual(story, [
    { event: 'take', room: 0, node: 'hall', key: 'small', count: 1 },
    { event: 'open', room: 0, node: 'hall', to: 2, toNode: 'cellar' },
    { event: 'stuck', room: 2, node: 'cellar' },
  ]);
});

test('keys in hand count, and the option replaces those of the config', () => {
  const config = { ...wasted, holding: ['small'] };
  const dungeon = generate(config);
  assert.deepEqual(dungeon.keys.at(-1), { name: 'small', room: null, at: null, spent: true, held: true });
  assert.equal(dungeon.format, 2);
  assert.throws(() => generate(config, { holding: [] }), { code: 'impossible' });
  const armed = generate(wasted, { holding: ['small', 'small', 'sword'] });
  assert.deepEqual(
    armed.keys.filter((key) => key.held).map((key) => key.name),
    ['small', 'small', 'sword'],
  );
  assert.deepEqual(undercroft.readLink(undercroft.toLink(armed, wasted)).options.holding, armed.holding);
});

test('a room behind a key that lies nowhere must be optional', () => {
  const cache = (node) => graph({ hall: {}, cache: node, lair: {} }, [['hall', 'lair'], lock('hall', 'cache', 'dash')]);
  assert.match(refusal(cache({})).message, /reach "cache".*needs the key "dash". None can be found.*"optional"/);
  const { keys, rooms } = generate(cache({ optional: true }));
  assert.deepEqual([keys, rooms[1].optional], [[{ name: 'dash', room: null, at: null }], true]);
});

test('a drop is sound only if no one can make it without the way back', () => {
  const edges = [['hall', 'nook'], { from: 'hall', to: 'pit', kind: 'oneWay', backKeys: ['dash'] }, ['hall', 'lair']];
  assert.equal(refusal(graph({ hall: {}, nook: {}, pit: { keys: ['dash'] }, lair: {} }, edges)), null);
  assert.match(
    refusal(graph({ hall: {}, nook: { keys: ['dash'] }, pit: {}, lair: {} }, edges)).message,
    /lose: go through the one-way door from "hall" to "pit", and the key "dash" \(in "nook"\) is out of reach/,
  );
});

test('the walk flips a switch, and fetches only the keys that it needs', () => {
  const { walkthrough, rooms, links } = generate(
    graph(
      { hall: {}, shed: { keys: ['gem'] }, pump: { switch: 'tide' }, far: { keys: ['small'] }, box: {}, lair: {} },
      [
        ['hall', 'shed'],
        ['hall', 'pump'],
        ['pump', 'far'],
        lock('shed', 'box', 'gem'),
        { ...lock('hall', 'lair', 'small'), when: { tide: true } },
      ],
    ),
  );
  const told = walkthrough.map((event) => `${Object.keys(event).at(-1)} ${rooms[event.room].node}`);
  assert.deepEqual(told, ['found far', 'flipped pump', 'opened lair']);
  assert.deepEqual(links.at(-1).when, { tide: true });
});

test('rules that make no sense are refused by name', () => {
  const withEdge = (edge) =>
    refusal(graph({ hall: { switch: 'tide' }, lair: {} }, [{ from: 'hall', to: 'lair', ...edge }]));
  assert.match(withEdge({ kind: 'oneWay', backKeys: ['small'] }).message, /can't take the spent key "small"/);
  assert.match(withEdge({ backKeys: ['dash'] }).message, /Only a one-way edge/);
  assert.match(withEdge({ when: { tides: true } }).message, /Unknown switch "tides". Did you mean "tide"/);
  assert.match(
    withEdge({ kind: 'locked', keys: ['smal'] }).message,
    /No node holds the key "smal". Did you mean "small"/,
  );
});

test('a config from before keys were counted may still name its one key twice', () => {
  const counted = graph({ hall: { keys: ['gem'] }, lair: {} }, [lock('hall', 'lair', 'gem', 'gem')]);
  assert.match(refusal(counted).message, /needs 2 of the key "gem". Only 1 can be found/);
  assert.deepEqual(generate({ ...counted, keyKinds: undefined }).links[0].keys, [0]);
});

/** A row of halls, each with doors to `cells` rooms, of which all but one give their key back. */
function wings(halls, cells, join) {
  const nodes = {};
  const edges = [];
  for (let hall = 0; hall < halls; hall++) {
    nodes[`hall ${hall}`] = { keys: times(2, () => 'small') };
    for (let cell = 0; cell < cells; cell++) {
      nodes[`cell ${hall} ${cell}`] = { keys: cell ? ['small'] : [] };
      edges.push(lock(`hall ${hall}`, `cell ${hall} ${cell}`, 'small'));
    }
    edges.push(...join(`hall ${hall}`, hall + 1 < halls ? `hall ${hall + 1}` : 'lair', nodes));
  }
  return graph({ ...nodes, lair: {} }, edges);
}

test('hundreds of small keys are proved without trying every order', () => {
  assert.equal(refusal(wings(100, 3, (from, to) => [lock(from, to, 'small')])), null);
});

test('floors that are left for good are proved one after another', () => {
  const drop = (from, to, nodes) => {
    nodes[`ledge ${from}`] = {};
    return [lock(from, `ledge ${from}`, 'small'), { from: `ledge ${from}`, to, kind: 'oneWay' }];
  };
  assert.equal(refusal(wings(12, 3, drop)), null);
});

test('a graph too tangled to prove is a limit', () => {
  const rooms = times(24, (index) => [`r${index}`, { switch: `s${index}` }]);
  const edges = times(23, (index) => ({ from: `r${index}`, to: `r${index + 1}`, when: { [`s${index}`]: true } }));
  assert.equal(refusal(graph(Object.fromEntries(rooms), edges)).code, 'limit');
});
