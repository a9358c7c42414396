// Making a link judges a dungeon again, apart from the edit that made it: geometry, doors and the proof. So a link that
// opens the same dungeon shows that the dungeon is sound.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, UndercroftError } from 'undercroft';
import { paintedConfig } from '../support/painted-kit.js';
import { dice, GENERATORS, randomCase } from '../support/random-config.js';
import { assertRestIsKept, OPS, randomEdits } from '../support/random-edits.js';

const SEQUENCES = Number(process.env.UNDERCROFT_CASES ?? 150);
const STEPS = 3;
const SEQUENCES_PER_DUNGEON = 10;
const undercroft = await load();
const tally = Object.fromEntries(OPS.map((op) => [op, { tried: 0, made: 0 }]));

function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof UndercroftError)) throw error;
    assert.ok(['invalid', 'impossible', 'exhausted', 'limit'].includes(error.code), error.code);
    assert.ok(error.faults.length > 0 && error.faults.every(({ message }) => message.length > 10));
    return null;
  }
}

/** Gives the last dungeon as its link opens it, so that later edits are of such a one. */
function editSeveralTimes(recipe, config, first, seed) {
  const roll = dice(seed);
  let dungeon = first;
  for (let step = 0; step < STEPS; step++) {
    const op = roll.pick(OPS);
    const more = roll.maybe(0.2, () => randomEdits(roll, roll.pick(OPS), dungeon, config));
    const edits = [...randomEdits(roll, op, dungeon, config), ...(more ?? [])];
    const edited = attempt(() => recipe.edit(dungeon, edits, { seed }));
    if (op === 'reroll' && !more) assert.ok(edited, 'a reroll never fails');
    tally[op].tried++;
    if (!edited) continue;
    tally[op].made++;
    assert.equal(edited.edited, true);
    assertRestIsKept(dungeon, edits, edited);
    if (seed % SEQUENCES_PER_DUNGEON === 0)
      assert.deepEqual(recipe.edit(JSON.stringify(dungeon), edits, { seed }), edited);
    dungeon = edited;
  }
  const opened = undercroft.readLink(undercroft.toLink(dungeon, recipe)).dungeon;
  assert.equal(JSON.stringify(opened), JSON.stringify(dungeon));
  return opened;
}

function atSeed(seed, action) {
  try {
    action();
  } catch (cause) {
    throw new Error(`sequence ${seed} fails`, { cause });
  }
}

const configs = Object.fromEntries([...undercroft.presets, 'keep@1'].map((name) => [name, undercroft.preset(name)]));
for (const [name, config] of Object.entries({ ...configs, 'painted rooms': paintedConfig() })) {
  test(`random edits of ${name} give a sound dungeon or a typed error, and leave the rest alone`, () => {
    const recipe = undercroft.compile(config);
    let dungeon;
    for (let seed = 0; seed < SEQUENCES; seed++) {
      if (seed % SEQUENCES_PER_DUNGEON === 0) dungeon = recipe.generate({ seed });
      atSeed(seed, () => (dungeon = editSeveralTimes(recipe, config, dungeon, seed)));
    }
  });
}

for (const generator of GENERATORS) {
  test(`so do random edits of random ${generator} configs`, () => {
    for (let seed = 0; seed < SEQUENCES / 2; seed++) {
      const { config, options } = randomCase(generator, seed);
      const recipe = attempt(() => undercroft.compile(config));
      const dungeon = recipe && attempt(() => recipe.generate({ ...options, steps: false }));
      if (dungeon) atSeed(seed, () => editSeveralTimes(recipe, config, dungeon, seed));
    }
  });
}

test('a good share of each kind of edit was made', () => {
  // Most links are the only way to some room.
  for (const [op, { tried, made }] of Object.entries(tally)) {
    assert.ok(made >= tried * (op === 'unlink' ? 0.1 : 0.35), `${made} of ${tried} for ${op}`);
  }
});
