// A link opens within a counted allowance of work and memory, or is refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { createWorker } from 'undercroft/worker';
import { growth, HEAVY_CONFIGS, hopeless } from '../support/heavy-configs.js';

const undercroft = await load();
const { readLink, openLink } = undercroft;
const REFUSAL = { code: 'limit', message: /allowance of 1 .* raise the option "allowance"/ };

function share(config) {
  const recipe = undercroft.compile(config);
  const dungeon = recipe.generate({ seed: 1 });
  return { hash: dungeon.hash, link: undercroft.toLink(dungeon, recipe) };
}

for (const [name, config] of Object.entries(HEAVY_CONFIGS)) {
  test(`a link that is heavy in ${name} is made, refused, and opened with a larger allowance`, () => {
    const { hash, link } = share(config);
    assert.throws(() => readLink(link), REFUSAL);
    assert.equal(readLink(link, { allowance: 20 }).dungeon.hash, hash);
  });
}

test('thousands of rooms open by default', () => {
  const { hash, link } = share(growth(8000, { size: [5, 4] }, { locks: { count: 5 } }));
  assert.equal(openLink(link).dungeon.hash, hash);
  assert.equal(openLink(link.replace('v=2&', '')).dungeon.hash, hash);
});

test('the search of an edited link is bounded, whatever its budget and whoever runs it', () => {
  const edited = share(hopeless).link.replace('seed=1', 'seed=3');
  assert.throws(() => openLink(edited), REFUSAL);
  const { config, options } = readLink(edited);
  assert.throws(() => undercroft.compile(config).generate(options), REFUSAL);
});

test('the worker opens links under the same allowance', async (t) => {
  const worker = createWorker();
  t.after(() => worker.close());
  const { hash, link } = share(HEAVY_CONFIGS.fill);
  await assert.rejects(worker.openLink(link), REFUSAL);
  assert.equal((await worker.openLink(link, { allowance: Infinity })).dungeon.hash, hash);
});

test('an allowance is a whole number from 1, and changes no dungeon', () => {
  for (const allowance of [0, -1, 1.5, NaN, '2']) {
    assert.throws(() => openLink('#preset=crypt', { allowance }), { code: 'invalid', message: /"allowance"/ });
  }
  for (const name of undercroft.presets) {
    const recipe = undercroft.compile(undercroft.preset(name));
    assert.deepEqual(recipe.generate({ seed: 1, allowance: 1 }), recipe.generate({ seed: 1 }));
  }
});
