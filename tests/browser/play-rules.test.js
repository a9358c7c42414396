// Spent keys, switches, shortcuts and ways back in the Play tab.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { waterTemple } from '../support/play.js';
import { DESKTOP, PHONE, openFile, openTab, usePlayground } from '../support/playground.js';

const undercroft = await load();
const visit = usePlayground();
const temple = undercroft.compile(waterTemple()).generate({ seed: 1 });
const [HALL, PIT, CELL, LAIR] = [0, 1, 2, 4];

const INPUTS = {
  keyboard: [DESKTOP, async (button) => button.page().keyboard.press(await button.locator('kbd').textContent())],
  mouse: [DESKTOP, (button) => button.click()],
  touch: [PHONE, (button) => button.tap()],
};

for (const [input, [device, use]] of Object.entries(INPUTS)) {
  test(`the water temple is played by ${input}, across a reload`, async () => {
    const page = await visit('', device);
    const door = (room) => page.locator(`.play-door[data-room="${room}"]`);
    const [unlock, flip, status] = ['[data-key=unlock]', '[data-key=flip]', '.play-status'].map((s) => page.locator(s));
    const shows = (text) => status.getByText(text).waitFor();
    async function arriveIn(room) {
      await page.locator(`.play-status[data-room="${room}"]`).waitFor();
      while ((await status.getAttribute('data-foes')) !== '0') await page.keyboard.press('Space');
    }
    async function goTo(room) {
      await use(door(room));
      await arriveIn(room);
    }
    await openFile(page, 'temple.json', temple);
    await openTab(page, 'Play');
    await shows('small key × 1');
    assert.match(await door(LAIR).textContent(), /Shut until tide is on/);
    assert.match(await door(PIT).textContent(), /One way, unless you have: hookshot/);

    await use(door(CELL));
    await page.locator('.play-log').getByText('Unlocking it uses up: small key').waitFor();
    assert.equal(await status.getAttribute('data-room'), String(HALL));
    await shows('small key × 1');
    await use(unlock);
    await arriveIn(CELL);
    assert.doesNotMatch(await status.textContent(), /small key/);
    assert.match(await door(PIT).textContent(), /A shortcut/);
    await goTo(PIT);
    await goTo(HALL);
    await use(flip);
    await shows('tide: on');

    await page.reload();
    await shows('tide: on');
    await shows('small key × 1');
    await goTo(CELL);
    await goTo(HALL);
    await use(door(LAIR));
    await use(unlock);
    await arriveIn(LAIR);
    await page.locator('[data-key=act]').click();
    await page.locator('.play-victory').waitFor();
  });
}
