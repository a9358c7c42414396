import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { HEAVY_CONFIGS, hopeless } from '../support/heavy-configs.js';
import { press, settled, shows, usePlayground } from '../support/playground.js';

const undercroft = await load();
const visit = usePlayground();
const config = HEAVY_CONFIGS.passes;
const recipe = undercroft.compile(config);
const link = undercroft.toLink(recipe.generate({ seed: 1 }), config);

test('a link past the allowance opens only when the user says so, and then after a reload too', async () => {
  const page = await visit(`#${link}`);
  assert.equal(await settled(page), '');
  await press(page, 'Open anyway');
  await shows(page, recipe.generate({ seed: 1 }));
  await page.reload();
  await shows(page, recipe.generate({ seed: 1 }));
});

test('a search past the allowance goes on when the user says so, and can be cancelled', async () => {
  const easy = undercroft.toLink(undercroft.compile(hopeless).generate({ seed: 1 }), hopeless);
  const page = await visit(`#${easy.replace('seed=1', 'seed=3')}`);
  await press(page, 'Open anyway');
  await press(page, 'Cancel');
  await page.getByLabel('Seed', { exact: true }).fill('1');
  await page.keyboard.press('Enter');
  await shows(page, undercroft.compile(hopeless).generate({ seed: 1 }));
});
