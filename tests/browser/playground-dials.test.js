// Size, Levels and Locks in Explore.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { DESKTOP, PHONE, savedConfig, settled, shows, usePlayground } from '../support/playground.js';

const visit = usePlayground();
const undercroft = await load();
const LABELS = ['Size', 'Levels', 'Locks'];
const dial = (page, name) => page.getByRole('slider', { name, exact: true });
const places = (page) => Promise.all(LABELS.map((name) => dial(page, name).getAttribute('aria-valuetext')));

for (const [device, settings] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`the dials outlast another preset, Undo, a reload and a link, on a ${device}`, async () => {
    const page = await visit('#preset=keep&seed=1', settings);
    assert.deepEqual(await places(page), ['Medium', '1', 'Medium']);
    assert.equal(await page.getByRole('tabpanel').getByRole('slider').count(), LABELS.length);

    for (const [index, stop] of [3, 1, 3].entries()) await dial(page, LABELS[index]).fill(String(stop));
    const keep = undercroft.preset('keep');
    const config = { ...keep, size: 1.5, lockDifficulty: 'hard', layout: { ...keep.layout, levels: 2 } };
    const dungeon = undercroft.compile(config).generate({ seed: 1 });
    await shows(page, dungeon);

    await page.locator('.gallery').getByText('cave').click();
    await settled(page);
    assert.deepEqual(await places(page), ['Medium', '1', 'None']);
    await page.keyboard.press('Control+z');
    await shows(page, dungeon);
    await page.reload();
    await shows(page, dungeon);
    assert.deepEqual(await places(page), ['Large', '2', 'Hard']);

    const visitor = await visit(page.url());
    await shows(visitor, dungeon);
    assert.deepEqual(await places(visitor), ['Large', '2', 'Hard']);

    for (const [index, stop] of [2, 0, 2].entries()) await dial(page, LABELS[index]).fill(String(stop));
    assert.equal(await savedConfig(page), undercroft.presetText('keep'));
  });
}
