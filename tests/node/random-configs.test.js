// Making a link judges a dungeon again, apart from the search that found it: geometry, doors, the config's limits and
// the proof. So a link that opens the same dungeon shows that the dungeon is sound.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, UndercroftError } from 'undercroft';
import { win } from '../support/play.js';
import { GENERATORS, randomCase } from '../support/random-config.js';

const CASES = Number(process.env.UNDERCROFT_CASES ?? 150);
const undercroft = await load();

function attempt({ config, options }) {
  try {
    return undercroft.compile(config).generate(options);
  } catch (error) {
    if (!(error instanceof UndercroftError)) throw error;
    assert.ok(['invalid', 'impossible', 'exhausted', 'limit'].includes(error.code), error.code);
    assert.ok(error.faults.length > 0 && error.faults.every(({ message }) => message.length > 10));
    return null;
  }
}

function checkCase({ config, options }) {
  const dungeon = attempt({ config, options });
  if (!dungeon) return false;
  assert.deepEqual(attempt({ config, options }), dungeon);
  delete dungeon.steps;
  const link = undercroft.readLink(undercroft.toLink(dungeon, config));
  assert.deepEqual(link.dungeon, dungeon);
  assert.deepEqual(link.config, config);
  const run = undercroft.play(dungeon);
  win(run);
  assert.ok(run.isCleared());
  return true;
}

for (const generator of GENERATORS) {
  test(`random ${generator} configs give a sound dungeon or a typed error`, () => {
    let made = 0;
    for (let seed = 0; seed < CASES; seed++) {
      try {
        made += checkCase(randomCase(generator, seed));
      } catch (cause) {
        throw new Error(`randomCase('${generator}', ${seed}) fails`, { cause });
      }
    }
    assert.ok(made > CASES / 3 && made < CASES, `${made} of ${CASES} gave a dungeon`);
  });
}
