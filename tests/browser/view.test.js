import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, test } from 'node:test';
import { startBlankPages } from '../support/blank-page.js';

const [PAPER, DARK_PAPER] = ['#ece2cb', '#171513'];
const SECRETS = {
  generator: 'topology',
  templates: { room: { size: [7, 7], doors: { margin: 2 } } },
  pools: { Room: ['room'] },
  topology: {
    standard: [
      {
        name: 'secrets',
        nodes: [
          { id: 'gate', role: 'start', slot: 'Room' },
          { id: 'vault', slot: 'Room' },
          { id: 'guard', slot: 'Room', keys: ['iron'] },
          { id: 'exit', role: 'terminal', slot: 'Room' },
        ],
        edges: [
          { from: 'gate', to: 'vault', kind: 'hidden' },
          ['gate', 'guard'],
          { from: 'gate', to: 'exit', kind: 'locked', keys: ['iron'] },
        ],
      },
    ],
  },
};

/** Runs in the page: two linked views of one dungeon, and the means to look at them. */
async function setUp(config) {
  const [{ load }, { createView, keyMark }] = await Promise.all([import('undercroft'), import('undercroft/view')]);
  const undercroft = await load();
  const generate = (name, options) =>
    undercroft.compile(name ? undercroft.preset(name) : config).generate({ seed: 1, ...options });
  const addCanvas = () => {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    canvas.style.cssText = 'width: 480px; height: 400px; float: left';
    return canvas;
  };
  const [canvas, graphCanvas] = [addCanvas(), addCanvas()];
  const [view, graph] = [await createView(canvas), await createView(graphCanvas, { mode: 'graph' })];
  const dungeon = generate();
  const events = [];
  for (const [each, other] of [
    [view, graph],
    [graph, view],
  ]) {
    each.show(dungeon);
    each.addEventListener('select', ({ detail }) => other.set({ selected: detail }));
    for (const type of ['hover', 'select', 'tap', 'level'])
      each.addEventListener(type, ({ detail }) => events.push([type, detail]));
  }
  const read = () => {
    view.draw();
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  const hex = (data, at) => `#${((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]).toString(16).padStart(6, '0')}`;
  Object.assign(globalThis, {
    view,
    graph,
    canvas,
    graphCanvas,
    dungeon,
    events,
    generate,
    createView,
    keyMark,
    addCanvas,
    read,
  });
  globalThis.colourAt = ({ x, y }) =>
    hex(read(), 4 * (Math.floor(y * devicePixelRatio) * canvas.width + Math.floor(x * devicePixelRatio)));
  globalThis.pixelsOf = (colour) => read().filter((_, at, data) => at % 4 === 0 && hex(data, at) === colour).length;
  globalThis.inside = (room) => view.locate({ cell: dungeon.rooms[room].origin.map((n) => n + 1) });
  globalThis.settle = async (frames = 3) => {
    while (frames--) await new Promise(requestAnimationFrame);
  };
}

/* global view, graph, canvas, graphCanvas, dungeon, events, generate, createView, keyMark, addCanvas, read, colourAt, pixelsOf, inside, settle */

describe('the canvas view', () => {
  let pages, page, problems;
  before(async () => (pages = await startBlankPages()));
  after(() => pages.close());
  beforeEach(async () => {
    ({ page, problems } = await pages.open({ hasTouch: true, deviceScaleFactor: 2 }));
    await page.evaluate(setUp, SECRETS);
  });
  afterEach(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  const inPage = (work, argument) => page.evaluate(work, argument);
  const heard = (type) =>
    inPage((wanted) => events.filter(([each]) => each === wanted).map(([, detail]) => detail), type);

  test("draws rooms on paper at the screen's pixel ratio, and follows its size and theme", async () => {
    assert.deepEqual(await inPage(() => [canvas.width, canvas.height, colourAt({ x: 0, y: 0 })]), [960, 800, PAPER]);
    assert.ok((await inPage(() => pixelsOf('#fbf6e8'))) > 50000, 'floors');
    assert.ok((await inPage(() => pixelsOf('#2a2420'))) > 5000, 'walls');
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.waitForFunction((paper) => colourAt({ x: 0, y: 0 }) === paper, DARK_PAPER);
    const [before, after] = await inPage(async () => {
      const { scale } = view.camera;
      canvas.style.cssText += 'width: 240px; height: 200px; --undercroft-paper: rebeccapurple';
      view.set({ theme: 'light' });
      await settle();
      return [scale, [canvas.width, view.camera.scale, colourAt({ x: 0, y: 0 })]];
    });
    assert.deepEqual(after, [480, before / 2, '#663399']);
  });

  test('links hover and selection between canvases', async () => {
    const room = await inPage(() => inside(2));
    const plain = await inPage(() => graphCanvas.toDataURL());
    await page.mouse.click(room.x, room.y);
    assert.deepEqual(await heard('hover'), [{ room: 2 }]);
    assert.deepEqual(await inPage(() => graph.selected), { room: 2 });
    const cell = await inPage(() => dungeon.rooms[2].origin.map((n, axis) => n + (axis < 2)));
    assert.deepEqual(await heard('tap'), [{ cell, room: 2, link: null }]);
    assert.notEqual(await inPage(() => settle().then(() => graphCanvas.toDataURL())), plain);

    const lock = await inPage(() => graph.locate({ link: 2 }));
    await page.mouse.click(480 + lock.x, lock.y);
    assert.deepEqual(await inPage(() => view.selected), { link: 2 });
    await page.keyboard.press('Escape');
    assert.deepEqual(await heard('select'), [{ room: 2 }, { link: 2 }, null]);
  });

  test('pans and zooms by mouse, wheel and keys, one canvas at a time', async () => {
    const where = () => inPage(() => ({ ...view.locate({ room: 0 }), scale: view.camera.scale, other: graph.camera }));
    const near = (a, b) => assert.ok(Math.abs(a - b) < 1.5, `${a} is not ${b}`);
    const first = await where();
    await page.mouse.move(400, 100);
    await page.mouse.down();
    await page.mouse.move(520, 130, { steps: 3 });
    await page.mouse.up();
    const dragged = await where();
    near(dragged.x, first.x + 120);
    near(dragged.y, first.y + 30);
    assert.deepEqual([dragged.other, await heard('tap')], [first.other, []]);

    await page.keyboard.press('ArrowRight');
    near((await where()).x, dragged.x - 64);
    await page.keyboard.press('0');
    assert.deepEqual(await where(), first);
    await page.mouse.move(first.x, first.y);
    await page.mouse.wheel(0, -100);
    await page.waitForFunction((scale) => view.camera.scale > scale, first.scale);
    near((await where()).x, first.x);
    await page.keyboard.press('n');
    assert.deepEqual(await heard('select'), [{ room: 0 }]);
  });

  test('takes taps, drags and pinches', async () => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    const room = await inPage(() => inside(3));
    await page.touchscreen.tap(room.x, room.y);
    assert.deepEqual(await heard('select'), [{ room: 3 }]);
    const first = await inPage(() => view.camera);
    await touch('touchStart', [200, 200], [280, 200]);
    await touch('touchMove', [160, 200], [320, 200]);
    await touch('touchEnd');
    await page.waitForFunction((scale) => Math.abs(view.camera.scale / scale - 2) < 0.01, first.scale);
    const { y, scale } = await inPage(() => view.camera);
    await touch('touchStart', [200, 200]);
    await touch('touchMove', [200, 260]);
    await touch('touchEnd');
    await page.waitForFunction((wanted) => Math.abs(view.camera.y - wanted) < 0.01, y - 60 / scale);
    assert.equal((await heard('tap')).length, 1);
  });

  test('takes clicks and taps where they land, after a CSS transform and under one', async () => {
    await inPage(async () => {
      view.destroy();
      document.body.style.cssText += 'transform-origin: 0 0; transform: scale(0.3)';
      globalThis.view = await createView(canvas);
      view.show(dungeon);
    });
    const styles = {
      'transform: none': ({ x, y }) => [x, y],
      'transform: translate(30px, 20px) scale(1.5, 0.75)': ({ x, y }) => [30 + 1.5 * x, 20 + 0.75 * y],
      'transform: translateX(400px) rotate(90deg)': ({ x, y }) => [400 - y, x],
      'transform: none; zoom: 1.5': ({ x, y }) => [1.5 * x, 1.5 * y],
    };
    for (const [style, inWindow] of Object.entries(styles)) {
      await inPage((css) => ((document.body.style.cssText += css), settle()), style);
      assert.equal(await inPage(() => canvas.width), 960, style);
      for (const room of [0, 1, 2, 3]) {
        const point = inWindow(await inPage((index) => view.locate({ room: index }), room));
        await (room % 2 ? page.touchscreen.tap(...point) : page.mouse.click(...point));
        assert.deepEqual(await inPage(() => view.selected), { room }, style);
      }
    }
  });

  test('looks the same after panning as when painted whole', async () => {
    const differing = await inPage(() => {
      view.show(generate('forest'));
      view.zoomBy(3);
      for (const [x, y] of [
        [3, 1],
        [-1.3, 2.7],
        [-4, -5],
      ]) {
        view.draw();
        view.camera = { ...view.camera, x: view.camera.x + x, y: view.camera.y + y };
      }
      const panned = read();
      view.set({ labels: true });
      return read().filter((value, at) => Math.abs(value - panned[at]) > 64).length;
    });
    assert.ok(differing < 100, `${differing} channels differ`);
  });

  test('draws no frame while nothing changes', async () => {
    const counts = await inPage(async () => {
      await settle();
      let frames = 0;
      const context = canvas.getContext('2d');
      context.drawImage = () => frames++;
      await settle(10);
      const idle = frames;
      view.set({ selected: { room: 1 } });
      view.set({ overlay: 'depth' });
      await settle(10);
      return [idle, frames];
    });
    assert.deepEqual(counts, [0, 1]);
  });

  test("marks a key in the style's colour for its name, else for its kind", async () => {
    const marks = await inPage(() => {
      const style = { names: { rune: { colour: '#000102' }, 'rune 2': { colour: '#abcdef' } } };
      const keys = [{ name: 'rune 2', kind: 'rune' }, { name: 'rune 3', kind: 'rune' }, { name: 'iron' }];
      return [...keys.map((_, key) => keyMark(key, { keys, style })), keyMark(26)];
    });
    assert.deepEqual(marks, [
      { letters: 'A', colour: '#abcdef' },
      { letters: 'B', colour: '#000102' },
      { letters: 'C', colour: '#a8700a' },
      { letters: 'AA', colour: '#a8700a' },
    ]);
  });

  test("hides secrets and keys from a player, and keeps the dungeon's numbers", async () => {
    const look = () =>
      inPage(() => [colourAt(inside(1)), pixelsOf(keyMark(0).colour) > 0, view.locate({ room: 1 }) !== null]);
    assert.deepEqual((await look()).slice(1), [true, true]);
    await inPage(() => {
      const { camera } = view;
      view.set({ player: true });
      view.camera = camera;
    });
    assert.deepEqual((await look()).slice(1), [false, false]);
    assert.notEqual((await look())[0], '#fbf6e8');
    const [vault, exit] = await inPage(() => [inside(1), inside(3)]);
    await page.mouse.click(exit.x, exit.y);
    await page.mouse.click(vault.x, vault.y);
    assert.deepEqual(await heard('select'), [{ room: 3 }, null]);
  });

  test('shows a run: fog, hidden doors once found, and a token that the camera follows', async () => {
    const shown = await inPage(() => {
      const showing = (play) => {
        for (const each of [view, graph]) each.set({ play });
        return [view, graph].flatMap((each) => [each.locate({ room: 2 }) !== null, each.locate({ link: 0 }) !== null]);
      };
      return [showing({ seen: [0] }), showing({ seen: [0, 2], found: [0] })];
    });
    assert.deepEqual(shown, [Array(4).fill(false), Array(4).fill(true)]);
    await inPage(() => {
      view.centre([0, 0, 0], 40);
      view.set({ token: [0, 0, 0] });
      view.set({ token: [10, 0, 0] });
    });
    await page.waitForFunction(() => view.locate({ cell: [10, 0, 0] }).x < 330);
    assert.ok((await inPage(() => pixelsOf('#b4451f'))) > 500);
  });

  test("draws a step in the dungeon's style", async () => {
    const [plain, styled] = await inPage(() =>
      [undefined, { names: { iron: { colour: '#123456' } } }].map((style) => {
        const replayed = { ...generate(null, { steps: true }), style };
        view.show(replayed);
        view.set({ step: replayed.steps.length - 1 });
        return pixelsOf('#123456');
      }),
    );
    assert.ok(plain === 0 && styled > 0, `${plain} and ${styled} pixels`);
  });

  test('gives each overlay and mark a picture of its own', async () => {
    const distinct = await inPage(() => {
      const overlays = [null, 'mainPath', 'depth', 'lockZones', 'walkthrough'].map((overlay) => ({ overlay }));
      const looks = [...overlays, { walked: 1 }, { pinned: [1] }, { faults: [2] }, { labels: false }];
      return [
        [view, canvas],
        [graph, graphCanvas],
      ].map(([each, surface]) => {
        const pictures = looks.map((look) => (each.set(look), each.draw(), surface.toDataURL()));
        return new Set(pictures).size;
      });
    });
    assert.deepEqual(distinct, [9, 9]);
  });

  test('replays the steps of every generator under a steady camera', async () => {
    for (const preset of ['crypt', 'keep', 'gauntlet', 'catacombs']) {
      const [cameras, pictures] = await inPage((name) => {
        const made = generate(name, { steps: true });
        view.show(made);
        graph.show(made);
        const steps = [1, made.steps.length >> 1, made.steps.length - 1];
        const seen = steps.map((step) => {
          for (const each of [view, graph]) (each.set({ step }), each.draw());
          return [JSON.stringify(view.camera), canvas.toDataURL()];
        });
        return [0, 1].map((part) => new Set(seen.map((each) => each[part])).size);
      }, preset);
      assert.deepEqual([cameras, pictures > 1], [1, true], preset);
    }
  });

  test('goes between levels', async () => {
    const { levels, level } = await inPage(
      () => (view.show(generate('tower')), canvas.focus(), { levels: view.levels, level: view.level }),
    );
    assert.ok(levels.length > 2);
    const ground = await inPage(() => (view.draw(), canvas.toDataURL()));
    await page.keyboard.press('PageUp');
    assert.deepEqual(await heard('level'), [level + 1]);
    assert.notEqual(await inPage(() => (view.draw(), canvas.toDataURL())), ground);
  });

  test('refuses bad input by its cause, and keeps its picture', async () => {
    const { messages, kept } = await inPage(() => {
      view.draw();
      const before = canvas.toDataURL();
      const mistakes = [
        () => view.set({ player: true, overlay: 'mainpath' }),
        () => view.set({ overly: 'depth' }),
        () => view.set({ step: 3 }),
        () => view.show({ ...dungeon, start: 99 }),
      ];
      const messages = mistakes.map((mistake) => {
        try {
          return mistake();
        } catch (error) {
          return `${error.code}: ${error.message}`;
        }
      });
      view.draw();
      return { messages, kept: canvas.toDataURL() === before };
    });
    [/mainPath/, /Did you mean "overlay"/, /no step 3/, /\/start/].forEach((cause, i) =>
      assert.match(messages[i], cause),
    );
    assert.ok(kept && messages.every((message) => message.startsWith('invalid')));
  });

  test('frees its memory and listeners when destroyed, even from its own event', async () => {
    await inPage(() => view.addEventListener('select', () => view.destroy()));
    const room = await inPage(() => inside(2));
    await page.mouse.click(room.x, room.y);
    const session = await page.context().newCDPSession(page);
    const { result } = await session.send('Runtime.evaluate', { expression: 'canvas' });
    assert.deepEqual(
      (await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners,
      [],
    );

    const heaps = await inPage(async () => {
      // Every path that is drawn is a window on the module's memory.
      let heap;
      const { CanvasHost } = await import('/wasm/js/view-canvas.js');
      CanvasHost.prototype.drawPath = (numbers) => (heap = numbers.buffer.byteLength);
      const made = generate('keep', { steps: true });
      const surface = addCanvas();
      const sizes = new Set();
      for (let i = 0; i < 300; i++) {
        const each = await createView(surface, { player: i % 2 === 0 });
        each.show(made);
        each.set({ step: 2, mode: 'graph' });
        each.draw();
        each.destroy();
        sizes.add(heap);
      }
      return sizes.size;
    });
    assert.equal(heaps, 1);
  });
});
