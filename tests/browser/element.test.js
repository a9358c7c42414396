import assert from 'node:assert/strict';
import { after, afterEach, before, describe, test } from 'node:test';
import { startBlankPages } from '../support/blank-page.js';

const HOSTILE = '<img src=x onerror="globalThis.attacked=1">';

/* global maps, events */

describe('<undercroft-map>', () => {
  let pages, page, problems;
  before(async () => (pages = await startBlankPages()));
  after(() => pages.close());
  afterEach(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });

  /** `prepare` runs before the element is defined. */
  async function embed(html, prepare = () => {}, argument = undefined) {
    ({ page, problems } = await pages.open());
    await page.evaluate((markup) => {
      document.body.innerHTML = `<style>undercroft-map { width: 320px; float: left }</style>${markup}`;
      Object.assign(globalThis, { maps: [...document.querySelectorAll('undercroft-map')], events: [] });
      maps.forEach((map, index) => {
        for (const type of ['generated', 'selected', 'error'])
          map.addEventListener(type, ({ detail }) => events.push({ index, type, detail }));
      });
    }, html);
    await page.evaluate(prepare, argument);
    await page.evaluate(() => import('undercroft/element').then(() => {}));
  }
  const hear = (count) => page.waitForFunction((wanted) => events.length >= wanted, count);
  const pictures = () =>
    page.evaluate(() => maps.map((map) => (map.view?.draw(), map.shadowRoot.querySelector('canvas').toDataURL())));

  test('three on a page work independently', async () => {
    await embed(`<undercroft-map preset="crypt" seed="42"></undercroft-map>
      <undercroft-map preset="keep" seed="7" mode="graph" theme="dark"></undercroft-map>
      <undercroft-map preset="tower" seed="1" style="--undercroft-paper: #123456"></undercroft-map>`);
    await hear(3);
    const expected = await page.evaluate(async () => {
      const undercroft = await (await import('undercroft')).load();
      return maps.map((map) => undercroft.compile(undercroft.preset(map.preset)).generate({ seed: map.seed }).hash);
    });
    assert.deepEqual(await page.evaluate(() => maps.map((map) => map.dungeon.hash)), expected);
    const corners = await page.evaluate(() =>
      maps.map((map) =>
        [...map.shadowRoot.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data].join(),
      ),
    );
    assert.deepEqual(corners, ['236,226,203,255', '23,21,19,255', '18,52,86,255']);

    const first = await pictures();
    const node = await page.evaluate(() => maps[1].view.locate({ room: 3 }));
    await page.mouse.click(320 + node.x, node.y);
    assert.deepEqual(await page.evaluate(() => events.slice(3)), [{ index: 1, type: 'selected', detail: { room: 3 } }]);
    const changes = async (from) => (await pictures()).map((picture, index) => picture !== from[index]);
    assert.deepEqual(await changes(first), [false, true, false]);

    const second = await pictures();
    await page.evaluate(() => ((maps[0].seed = 1), (maps[0].seed = 43)));
    await hear(5);
    await page.locator('undercroft-map:last-of-type select').selectOption('1');
    assert.deepEqual(await changes(second), [true, false, true]);
    assert.deepEqual(await page.evaluate(() => events.slice(4).map(({ detail }) => detail.seed)), ['43']);
  });

  test('removing one frees it, and putting it back shows the same dungeon', async () => {
    await embed('<undercroft-map preset="crypt"></undercroft-map>');
    await hear(1);
    const before = await pictures();
    const freed = await page.evaluate(() => {
      const { view } = maps[0];
      maps[0].remove();
      try {
        view.fit();
      } catch (error) {
        return [maps[0].view, error.message];
      }
    });
    assert.deepEqual(freed, [null, 'This view has been destroyed.']);
    await page.evaluate(() => document.body.append(maps[0]));
    await page.waitForFunction(() => maps[0].view?.levels.length);
    assert.deepEqual(await pictures(), before);
  });

  test('names stay text, and an error leaves the last good dungeon', async () => {
    const nodes = [
      { id: HOSTILE, role: 'start', slot: 'R' },
      { id: '終点', role: 'terminal', slot: 'R' },
    ];
    const config = {
      generator: 'topology',
      templates: { room: { size: [30, 4] } },
      pools: { R: ['room'] },
      topology: { standard: [{ name: HOSTILE, nodes, edges: [[HOSTILE, '終点']] }] },
    };
    await embed(
      '<undercroft-map mode="graph" seed="1"></undercroft-map>',
      (early) => void (maps[0].config = early),
      config,
    );
    await hear(1);
    const good = await pictures();
    await page.evaluate((bad) => (maps[0].config = bad), JSON.stringify({ ...config, pools: { R: [HOSTILE] } }));
    await hear(2);
    assert.deepEqual(await page.evaluate(() => [events[1].type, events[1].detail.code]), ['error', 'invalid']);
    assert.ok((await page.getByRole('alert').textContent()).includes(HOSTILE));
    assert.deepEqual(
      [await page.locator('img').count(), await page.evaluate(() => globalThis.attacked)],
      [0, undefined],
    );
    assert.deepEqual(await pictures(), good);
  });

  test("shows a given dungeon without fetching the generator, and a player's version of it", async () => {
    const { load } = await import('undercroft');
    const undercroft = await load();
    const dungeon = undercroft.compile(undercroft.preset('keep')).generate({ seed: 1 });
    const markup = '<undercroft-map></undercroft-map><undercroft-map player></undercroft-map>';
    await embed(markup, (given) => maps.forEach((map) => (map.dungeon = given)), dungeon);
    await page.waitForFunction(() => maps.every((map) => map.view?.levels.length));
    const link = dungeon.links.findIndex(({ kind }) => kind === 'hidden');
    assert.deepEqual(await page.evaluate((target) => maps.map((map) => map.view.locate(target) !== null), { link }), [
      true,
      false,
    ]);
    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    assert.deepEqual(
      fetched.filter((name) => name.endsWith('.wasm')).map((name) => name.split('/').at(-1)),
      ['view.wasm'],
    );
  });

  test('every attribute has a property, which may be set before the element is defined', async () => {
    const given = {
      preset: 'tower',
      seed: '3',
      hq: true,
      mode: 'graph',
      player: true,
      overlay: 'depth',
      theme: 'dark',
      level: 1,
      editable: true,
    };
    await embed('<undercroft-map></undercroft-map>', (early) => void Object.assign(maps[0], early), given);
    await hear(1);
    const read = () =>
      page.evaluate(() => {
        const [map] = maps;
        const properties = Object.fromEntries(map.constructor.observedAttributes.map((name) => [name, map[name]]));
        return { properties, attributes: map.getAttributeNames(), hq: map.dungeon.hq, level: map.view.level };
      });
    assert.deepEqual(await read(), { properties: given, attributes: Object.keys(given), hq: true, level: 1 });
    const cleared = { hq: false, player: false, mode: null, overlay: null, theme: null, level: null, editable: false };
    await page.evaluate((later) => void Object.assign(maps[0], later), cleared);
    await hear(2);
    const { properties, attributes, hq } = await read();
    assert.deepEqual([properties, attributes, hq], [{ ...given, ...cleared }, ['preset', 'seed'], false]);
  });

  test('flags are read as frameworks write them, and `player` hides secrets', async () => {
    await embed('<undercroft-map preset="keep" seed="1" hq="false" player="false"></undercroft-map>');
    await hear(1);
    const outcome = await page.evaluate(async () => {
      const [map] = maps;
      const link = map.dungeon.links.findIndex(({ kind }) => kind === 'hidden');
      const hidden = [];
      for (const player of [map.player, true, 'false', '', undefined]) {
        map.player = player;
        await new Promise(requestAnimationFrame);
        hidden.push(map.view.locate({ link }) === null);
      }
      return [map.dungeon.hq, hidden];
    });
    assert.deepEqual(outcome, [false, [false, true, false, true, false]]);
  });

  test('a map whose modules were not found recovers once they are named', async () => {
    await embed('<undercroft-map preset="crypt"></undercroft-map>', () => {
      const { fetch } = globalThis;
      globalThis.fetch = async (url) => (url.endsWith('?named') ? fetch(url) : new Response('', { status: 404 }));
    });
    await hear(1);
    await page.evaluate(async () => {
      const { load } = await import('undercroft/element');
      await load({ wasm: 'wasm/dist/generator.wasm?named', viewWasm: 'wasm/dist/view.wasm?named' });
    });
    await hear(2);
    assert.deepEqual(await page.evaluate(() => events.map(({ type }) => type)), ['error', 'generated']);
    assert.ok(await page.getByRole('alert').isHidden());
  });
});
