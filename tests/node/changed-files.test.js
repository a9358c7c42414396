// What people do to a dungeon file: what is harmless must keep it whole, and the rest must say what is wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../wasm/js/index.js';

const undercroft = await load();

/** Parts that are copied from the config, so that one more field in them would make it another config's dungeon. */
const USERS_OWN = ['data', 'templateData', 'when', 'configs', 'style', 'edgeKeys', 'art'];

/** A copy with every object's keys in reverse order, and with the extra fields in each. */
function reworked(value, extra) {
  if (Array.isArray(value)) return value.map((item) => reworked(item, extra));
  if (!value || typeof value !== 'object') return value;
  const fields = Object.entries(value).map(([key, item]) => [
    key,
    reworked(item, USERS_OWN.includes(key) ? {} : extra),
  ]);
  return { ...extra, ...Object.fromEntries(fields.reverse()) };
}

test('own fields, another order of keys and reformatting leave a file as good as it was', () => {
  for (const name of undercroft.presets) {
    const recipe = undercroft.compile(undercroft.preset(name));
    const options = { seed: 37, area: { encounter: 'rats', modifiers: ['dark'] } };
    const plain = recipe.generate({ ...options, pins: recipe.generate(options).rooms.slice(0, 1) });
    for (const dungeon of [plain, recipe.edit(plain, [])]) {
      const text = JSON.stringify(reworked(dungeon, { myGame: { visited: [1, 2] }, comment: 'mine' }), null, '\t');
      const file = `\ufeff${text.replaceAll('\n', '\r\n').replace(/("depth": \d+)/g, '$1.0')}\r\n`;
      assert.equal(undercroft.toLink(file, recipe), undercroft.toLink(dungeon, recipe), name);
      assert.deepEqual(recipe.edit(file, []), recipe.edit(dungeon, []), name);
    }
  }
});

test("a game's own field named edited does not mark a file of format 1", () => {
  const recipe = undercroft.compile(undercroft.preset('crypt@1'));
  const dungeon = recipe.generate({ seed: 1 });
  assert.equal(undercroft.toLink({ ...dungeon, edited: true }, recipe), undercroft.toLink(dungeon, recipe));
});

test('a change by hand is named where the file can tell, with the way to make it', () => {
  const recipe = undercroft.compile(undercroft.preset('crypt@1'));
  const original = recipe.generate({ seed: 1 });
  const open = original.links.findIndex(({ kind }) => kind === 'open');
  const changes = [
    [(dungeon) => (dungeon.links[open].kind = 'hidden'), `link ${open} was "open"`],
    [(dungeon) => dungeon.links.pop(), 'was added or removed'],
    [(dungeon) => (dungeon.goal = 1), 'the start or the goal is another room'],
    [(dungeon) => (dungeon.seed = '2'), 'its seed is another'],
    [(dungeon) => dungeon.rooms[2].boxes.push([-9, -9, 0, 1, 1, 1]), 'the boxes of room 2'],
    [(dungeon) => dungeon.rooms[2].boxes.forEach((box) => (box[0] += 50)), 'outside its room'],
    [(dungeon) => (dungeon.keys[0].name = 'mine'), 'do not match its hash. '],
  ];
  for (const [change, told] of changes) {
    const dungeon = structuredClone(original);
    change(dungeon);
    assert.throws(
      () => recipe.edit(dungeon, []),
      ({ code, message }) => code === 'invalid' && message.includes(told) && message.includes('use "edit"'),
      told,
    );
  }
});
