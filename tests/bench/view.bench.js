// Frames a second while panning 10,000 rooms and while dragging one, in headless Chromium with no GPU, and the view's size.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { startBlankPages } from '../support/blank-page.js';

const ROOMS = 10000;
const FRAMES = 126;
const DRAGGED_ROOMS = [40, 1000];
const DRAG_FRAMES = 300;
const SHOWN_EDITS = 20;
const [WIDTH, HEIGHT] = [1280, 800];

async function setUp(rooms) {
  globalThis.editor?.close();
  globalThis.view?.destroy();
  document.body.replaceChildren();
  const [{ load }, { createView }] = await Promise.all([import('undercroft'), import('undercroft/view')]);
  const undercroft = await load();
  const config = undercroft.preset('catacombs@1');
  // All on one level, so that every room is drawn.
  const isFlat = (name) => !Array.isArray(config.templates[name].shape?.[0]) && !(config.templates[name].size?.[2] > 1);
  config.pools['Room.Any'] = config.pools['Room.Any'].filter((entry) => isFlat(entry.template ?? entry));
  config.layout = { ...config.layout, bounds: [100000, 100000, 1] };
  config.growth.rooms = rooms;
  const recipe = undercroft.compile(config);
  const dungeon = recipe.generate({ seed: 1 });
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; width: 100vw; height: 100vh';
  Object.assign(globalThis, { view: await createView(canvas), dungeon, recipe });
}

/** Looks at the start, or with no scale at the whole, and paints it all. */
function aim({ mode, scale }) {
  const { view, dungeon } = globalThis;
  view.set({ mode });
  view.fit();
  const start = view.locate({ room: dungeon.start });
  const { x, y, scale: fitted } = view.camera;
  if (scale)
    view.camera = { x: x + (start.x - innerWidth / 2) / fitted, y: y + (start.y - innerHeight / 2) / fitted, scale };
  view.draw();
  return view.camera.scale;
}

function repaint() {
  globalThis.view.set({ labels: true });
  return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

/** Round a circle of 300 pixels, at 15 pixels a frame. Returns the frames a second. */
async function pan(frames) {
  const { view } = globalThis;
  const { x, y, scale } = view.camera;
  const radius = 300 / scale;
  const began = await new Promise(requestAnimationFrame);
  let now = began;
  for (let frame = 1; frame <= frames; frame++) {
    view.camera = { x: x + radius * Math.sin(frame / 20), y: y + radius * (1 - Math.cos(frame / 20)), scale };
    now = await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (now - began);
}

/** Opens the editor on the dead end that is furthest east, which has space to move in. */
async function startEditing() {
  const { view, dungeon, recipe } = globalThis;
  const [room] = dungeon.rooms.filter(({ deadEnd }) => deadEnd).sort((a, b) => b.origin[0] - a.origin[0]);
  const counted = (globalThis.counted = { tried: 0, made: 0 });
  const edit = (...values) => {
    counted.tried++;
    const result = recipe.edit(...values);
    counted.made++;
    return result;
  };
  globalThis.editor = (await import('/wasm/js/editor.js')).createEditor(view);
  globalThis.editor.open(dungeon, { ...recipe, edit });
  view.centre(room.boxes[0], 16);
  view.draw();
}

/** Drags the room in the middle to and fro, at a cell every third frame. Returns the frames a second. */
async function dragRoom(frames) {
  const { view } = globalThis;
  const send = (type, cells) => {
    const at = { clientX: innerWidth / 2 + cells * view.camera.scale, clientY: innerHeight / 2 };
    view.canvas.dispatchEvent(new PointerEvent(type, { ...at, isPrimary: true, view: window }));
  };
  send('pointerdown', 0);
  const began = await new Promise(requestAnimationFrame);
  let now = began;
  for (let frame = 1; frame <= frames; frame++) {
    send('pointermove', 4 - Math.abs(((frame / 3) % 8) - 4));
    now = await new Promise(requestAnimationFrame);
  }
  send('pointercancel', 0);
  return (1000 * frames) / (now - began);
}

/** What a drag costs where the pointer rests. */
async function editAndDraw(times) {
  const { editor, view } = globalThis;
  for (let i = 0; i < times; i++) {
    editor.apply([{ op: 'move', room: editor.rooms[0], by: [i % 2 ? -1 : 1, 0, 0] }]);
    view.draw();
    await new Promise(requestAnimationFrame);
  }
}

const pages = await startBlankPages();
try {
  const { page } = await pages.open({ viewport: { width: WIDTH, height: HEIGHT } });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  /** Runs a function in the page, and gives the milliseconds of CPU time that the page's thread spent, with its result. */
  const timed = async (work, argument) => {
    const before = await busy();
    const result = await page.evaluate(work, argument);
    return [1000 * ((await busy()) - before), result];
  };

  await page.evaluate(setUp, ROOMS);
  const [shown] = await timed(() => globalThis.view.show(globalThis.dungeon));
  console.log(`${ROOMS} furnished rooms on ${WIDTH} × ${HEIGHT} pixels; show() takes ${shown.toFixed(0)} ms of CPU`);
  const rows = [];
  for (const [mode, scales] of Object.entries({ layout: [null, 4, 8, 16, 32], graph: [null, 4, 12] })) {
    for (const wanted of scales) {
      const scale = await page.evaluate(aim, { mode, scale: wanted });
      const [panning, rate] = await timed(pan, FRAMES);
      const [whole] = await timed(repaint);
      rows.push({
        mode,
        'pixels a cell': Number(scale.toFixed(1)),
        'frames a second': Number(rate.toFixed(1)),
        'CPU ms a frame': Number((panning / FRAMES).toFixed(1)),
        'CPU ms to repaint all': Math.round(whole),
      });
    }
  }
  console.table(rows);

  const drags = [];
  for (const rooms of DRAGGED_ROOMS) {
    await page.evaluate(setUp, rooms);
    await page.evaluate(startEditing);
    const [dragging, rate] = await timed(dragRoom, DRAG_FRAMES);
    const { tried, made } = await page.evaluate(() => globalThis.counted);
    const [editing] = await timed(editAndDraw, SHOWN_EDITS);
    drags.push({
      'dragging among': rooms,
      'frames a second': Number(rate.toFixed(1)),
      'CPU ms a frame': Number((dragging / DRAG_FRAMES).toFixed(1)),
      'edits tried': tried,
      'edits made': made,
      'CPU ms to make and draw one': Number((editing / SHOWN_EDITS).toFixed(1)),
    });
  }
  console.table(drags);
} finally {
  await pages.close();
}
const size = gzipSync(readFileSync(new URL('../../wasm/dist/view.wasm', import.meta.url)), { level: 9 }).length;
console.log(`view.wasm: ${(size / 1000).toFixed(1)} kB gzipped`);
