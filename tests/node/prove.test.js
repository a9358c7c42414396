import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { authored } from '../support/graphs.js';

const undercroft = await load();
const generate = (...graph) => undercroft.compile(authored(...graph)).generate({ seed: 1 });
const route = ({ mainPath, rooms }) => mainPath.map((room) => rooms[room].node).join(' ');
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

function refusal(...graph) {
  try {
    generate(...graph);
  } catch (error) {
    assert.equal(error.code, 'impossible', error.message);
    return error;
  }
  return assert.fail('The graph was accepted.');
}

test('a key behind its own lock is named, with its room and the lock', () => {
  const error = refusal('start#vault:iron vault-goal', { iron: 'vault' });
  assert.match(error.message, /the key "iron" \(in "vault"\) lies behind its own lock/);
  assert.match(error.message, /between "start" and "vault"/);
  assert.deepEqual(error.nodes.toSorted(), ['goal', 'start', 'vault']);
  assert.match(error.faults[0].path, /^\/topology\/standard\/0\/nodes\/1$/);
});

test('keys that lock each other in are followed round', () => {
  const { message } = refusal('start#a:red start#b:blue a-goal', { red: 'b', blue: 'a' });
  assert.match(message, /whose key "red" \(in "b"\).*whose key "blue" \(in "a"\).*behind its own lock/);
});

test('each other barrier is named for what it is', () => {
  assert.match(refusal('start~goal').message, /hidden door between "start" and "goal"/);
  assert.match(refusal('start#goal:red start~a', { red: 'a' }).message, /key "red".*hidden door/);
  assert.match(refusal('start-goal a>start').message, /reach "a".*one-way door from "a" to "start"/);
  assert.match(refusal('start-goal start#a').message, /has no key and never opens/);
});

test('the moves that strand a player are told in order, with the key left behind', () => {
  const { message, nodes } = refusal('start-guard start>ledge ledge>pit pit#goal:iron', { iron: 'guard' });
  assert.match(
    message,
    /lose: go through the one-way door from "start" to "ledge", go through the one-way door from "ledge" to "pit"/,
  );
  assert.match(message, /the key "iron" \(in "guard"\) is out of reach/);
  assert.ok(nodes.includes('pit') && nodes.includes('guard'));
});

test('a trap counts past the goal, behind a hidden door, and where only a hidden door leads out', () => {
  assert.match(refusal('start-goal goal>pit').message, /no way leads from "pit" to the goal/);
  assert.match(refusal('start-goal start~nook nook>pit').message, /who finds hidden doors can lose/);
  assert.match(refusal('start-goal start>pit pit~goal').message, /who finds no hidden door can lose/);
});

test('a room that needs the keys from both sides of a one-way fork can never be entered', () => {
  const { message } = refusal('start>a start>b a>goal b>goal goal#vault:red+blue', { red: 'a', blue: 'b' });
  assert.match(message, /No player can reach "vault"/);
});

test('a drop is sound if every way to it passes a key that opens the way on', () => {
  assert.equal(route(generate('start-guard guard>pit pit#goal:iron', { iron: 'guard' })), 'start guard pit goal');
  const either = generate('start>a start>b a>pit b>pit pit#x:red pit#y:blue x-goal y-goal', { red: 'a', blue: 'b' });
  assert.match(route(either), /^start (a pit x|b pit y) goal$/);
});

test('the main path fetches the keys that it needs and no others, and tells of each', () => {
  const dungeon = generate('start-hall hall-guard hall-nook hall#goal:iron start#vault:gold', {
    iron: 'guard',
    gold: 'nook',
  });
  assert.equal(route(dungeon), 'start hall guard hall goal');
  const iron = dungeon.keys.findIndex(({ name }) => name === 'iron');
  assert.deepEqual(dungeon.walkthrough, [
    { step: 2, room: 2, found: iron },
    { step: 4, room: 4, opened: 3 },
  ]);
});

test('the main path takes a longer way that needs no key over a detour for one, and no hidden door', () => {
  assert.equal(route(generate('start-a a-b b-goal start~goal')), 'start a b goal');
  assert.equal(route(generate('start-a a-goal start#goal:iron start-guard', { iron: 'guard' })), 'start a goal');
});

test('sixty optional keys and a one-way door need no search of key sets', () => {
  const edges = times(60, (i) => `h${i}-h${i + 1} h${i}-k${i} h${i}#v${i}:key${i}`);
  const keys = Object.fromEntries(times(60, (i) => [`key${i}`, `k${i}`]));
  undercroft.compile(authored(`start>h0 ${edges.join(' ')} h60>goal`, keys)).check();
});

test('a graph that only a search of every choice could settle is past the limit', () => {
  const forks = times(30, (i) => `h${i}>a${i} h${i}>b${i} a${i}>h${i + 1} b${i}>h${i + 1}`);
  const gates = times(30, (i) => `g${i}#x${i}:red${i} g${i}#y${i}:blue${i} x${i}>g${i + 1} y${i}>g${i + 1}`);
  const keys = Object.fromEntries(
    times(30, (i) => [
      [`red${i}`, `a${i}`],
      [`blue${i}`, `b${i}`],
    ]).flat(),
  );
  const edges = `start-h0 ${forks.join(' ')} h30-g0 ${gates.join(' ')} g30-goal`;
  assert.throws(() => generate(edges, keys), { code: 'limit', message: /too tangled/ });
});
