import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { linksOfKind, sample } from '../support/graphs.js';

const undercroft = await load();
const tuned = (name, tuning, count = 6) => sample(undercroft, { ...undercroft.preset(name), ...tuning }, count);
const mean = (dungeons, count) => dungeons.reduce((sum, dungeon) => sum + count(dungeon), 0) / dungeons.length;

test('size changes the rooms of every preset', () => {
  for (const name of undercroft.presets) {
    const [small, usual, large] = [0.5, 1, 2].map((size) => mean(tuned(name, { size }), ({ rooms }) => rooms.length));
    assert.ok(small < 0.8 * usual && large > 1.4 * usual, `${name}: ${small}, ${usual}, ${large}`);
  }
});

test('a size of 1 changes nothing', () => {
  for (const name of undercroft.presets) assert.deepEqual(tuned(name, { size: 1 }, 1), tuned(name, {}, 1));
});

test('each lock difficulty has its number of keys, on every preset', () => {
  for (const name of undercroft.presets) {
    const [none, easy, medium, hard] = ['none', 'easy', 'medium', 'hard'].map((lockDifficulty) =>
      tuned(name, { lockDifficulty }, 4),
    );
    for (const dungeon of none) {
      assert.deepEqual([dungeon.keys, linksOfKind(dungeon, 'locked')], [[], []], name);
      assert.ok(!dungeon.links.some((link) => link.when) && !dungeon.rooms.some((room) => room.switch), name);
    }
    const keys = [easy, medium, hard].map((dungeons) => mean(dungeons, (dungeon) => dungeon.keys.length));
    assert.ok(keys[0] === 1 && keys[1] >= 3 && keys[2] > keys[1] + 1, `${name}: ${keys}`);
  }
});

test('a tuned dungeon comes back from its share link', () => {
  for (const name of undercroft.presets) {
    for (const tuning of [
      { size: 0.5, lockDifficulty: 'hard' },
      { size: 2, lockDifficulty: 'easy' },
    ]) {
      const config = { ...undercroft.preset(name), ...tuning };
      const dungeon = undercroft.compile(config).generate({ seed: 1 });
      assert.deepEqual(undercroft.openLink(undercroft.toLink(dungeon, config)).dungeon, dungeon, name);
    }
  }
});

test('wrong values are refused with what is allowed', () => {
  for (const size of [0, 11, '2']) {
    assert.throws(() => undercroft.compile({ generator: 'cyclic', size }), { message: /from 0.25 to 10/ });
  }
  assert.throws(() => undercroft.compile({ generator: 'cyclic', lockDifficulty: 'hrad' }), { message: /hard/ });
});
