import assert from 'node:assert/strict';
import { test } from 'node:test';
import { UndercroftError, load } from 'undercroft';
import { picker, randomMove, record } from '../support/play.js';

const [undercroft, elsewhere] = [await load(), await load()];
const generate = (preset, seed) => undercroft.compile(undercroft.preset(preset)).generate({ seed });

/** One random thing that a host or a player might do, legal or not. */
function randomAction(game, pick) {
  const run = game.kind === 'run' ? game : game.run;
  const player = pick(['player', 'bo', 'cy']);
  const roll = pick([...Array(60).keys()]);
  if (roll === 0) return game.addPlayer(player);
  if (roll === 1) return game.players().length > 1 && game.removePlayer(player);
  if (roll === 2) return game.give(pick(['rope', 'coin']), { player, count: pick([-1, 1, 2]) });
  if (game.kind === 'campaign' && (!run || run.isCleared())) return game.travel(pick(game.nodes()).id);
  if (!run) return roll < 30 ? game.configure(player, { linger: roll < 15 }) : game.start(player);
  if (run.isOver()) return;
  if (run.isCleared() && roll < 10) return run.leave();
  const landmark = run.dungeon.rooms[run.currentRoom()]?.landmark;
  if (landmark?.keyItem && roll < 40) return roll < 20 ? run.give(landmark.keyItem) : run.descend();
  if (roll < 6) return run.enterPortal();
  return randomMove(run, pick);
}

const GAMES = [
  ...undercroft.presets.map((preset) => [preset, 250, (seed) => undercroft.play(generate(preset, seed))]),
  ['the campaign', 1500, (seed) => undercroft.campaign(undefined, { seed })],
  ['a session', 1000, (seed) => undercroft.session('player', { config: 'crypt', seed })],
];

for (const [name, length, start] of GAMES) {
  test(`${name}: restoring at random points changes no event, and a client keeps in step`, () => {
    for (let seed = 0; seed < 3; seed++) {
      const straight = start(seed);
      let interrupted = start(seed);
      let client = elsewhere.restore(straight.save());
      const [expected, actual] = [record(straight), []];
      const picks = [picker(seed), picker(seed), picker(seed + 100)];
      const sometimes = () => picks[2]([...Array(length / 10).keys()]) === 0;
      for (let turn = 0, sent = 0; turn < length; turn++) {
        if (sometimes()) interrupted = undercroft.restore(interrupted.save());
        const heard = record(interrupted);
        randomAction(straight, picks[0]);
        randomAction(interrupted, picks[1]);
        actual.push(...heard);
        heard.stop();
        for (; sent < expected.length; sent++) {
          client.apply(JSON.stringify(expected[sent]));
          if (sometimes()) client = elsewhere.restore(client.save());
        }
      }
      assert.ok(expected.length > 20);
      assert.deepEqual(actual, expected);
      assert.equal(interrupted.save(), straight.save());
      assert.equal(client.save(), straight.save());
    }
  });
}

function halfPlayed() {
  const run = undercroft.play({ ...generate('crypt', 1), mine: { note: 'kept' } });
  const pick = picker(1);
  for (let turn = 0; turn < 6; turn++) randomMove(run, pick);
  return run;
}

test('a client ignores repeats, and refuses gaps, strays and following after its own moves', () => {
  const server = halfPlayed();
  const client = elsewhere.restore(server.save());
  const [sent, heard] = [record(server), record(client)];
  server.give('rope');
  server.give('rope');
  const before = client.save();
  const { sequence } = sent[0];
  assert.throws(() => client.apply(sent[1]), /the next must be/);
  for (const stray of [
    { type: 'keyFound', key: 99 },
    { type: 'nodeEntered', node: 'a' },
    { type: 'playerLeft', player: 'x' },
    { type: 'generated' },
    {},
  ]) {
    assert.throws(() => client.apply({ ...stray, sequence }), { code: 'invalid' });
  }
  assert.equal(client.save(), before);
  for (const event of [sent[0], sent[0], sent[1]]) client.apply(event);
  assert.deepEqual(heard, sent);
  client.give('coin');
  assert.throws(() => client.apply(sent[1]), /moves of its own/);
  client.load(server.save());
  server.leave();
  for (const event of sent) client.apply(event);
  assert.equal(client.save(), server.save());
});

test('a save survives indenting, a byte order mark and reordered keys, with the fields that a game added', () => {
  const save = halfPlayed().save();
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const text = `\uFEFF${JSON.stringify(JSON.parse(save), reversed, 2).replaceAll('\n', '\r\n')}`;
  for (const form of [text, new TextEncoder().encode(text), JSON.parse(save)])
    assert.equal(undercroft.restore(form).save(), save);
  assert.deepEqual(undercroft.restore(save).dungeon.mine, { note: 'kept' });
});

test('a damaged or newer save is refused, and the game is left alone', () => {
  const run = halfPlayed();
  const save = run.save();
  assert.throws(() => run.load(save.replace(/"format":\d+/, '"format":3')), /newer format/);
  assert.throws(
    () => run.load(save.replace('"locked"]', '"cleared"]').replace('"won":false', '"won":true')),
    /damaged/,
  );
  assert.throws(() => run.load(save.slice(0, -20)), { code: 'syntax' });
  assert.throws(() => run.load(JSON.stringify(run.dungeon)), /not a save/);
  assert.throws(() => run.load(undercroft.session('ada').save()), /save of a session, not of a run/);
  const pick = picker(3);
  const places = [...Array(save.length).keys()];
  for (let i = 0; i < 200; i++) {
    const at = pick(places);
    const damaged = save.slice(0, at) + (save[at] === '7' ? '8' : '7') + save.slice(at + 1);
    assert.throws(() => run.load(damaged), UndercroftError, `at ${at}`);
  }
  assert.equal(run.save(), save);
});

test('a run keeps its state however many others are made', () => {
  const dungeon = JSON.stringify(generate('crypt', 2));
  const runs = Array.from({ length: 150 }, () => undercroft.play(dungeon));
  const { mainPath } = runs[0].dungeon;
  for (const room of mainPath.slice(0, 3)) {
    for (const run of runs) assert.ok(run.enter(room).ok && run.clear(room).ok);
  }
  assert.equal(new Set(runs.map((run) => run.save())).size, 1);
});
