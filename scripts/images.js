// node scripts/images.js: draws docs/images: a map of every preset, and the steps that docs/solver.md shows. The
// package must have been built.
import { decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { savePicture } from './lib/pictures.js';

const WIDTH = 1200;
// A dungeon of fewer cells across shows three of its levels.
const NARROW = 40;
const SEEDS = 60;
const SHAPE = 1.7;

/**
 * The start's level: how wide and high it is, and how much of that is rooms.
 * @param {import('undercroft').Dungeon} dungeon
 */
function measure({ rooms, start }) {
  const level = rooms[start].boxes[0][2];
  const all = rooms.flatMap(({ boxes }) => boxes);
  /** @type {(axis: number) => number} */
  const span = (axis) =>
    Math.max(...all.map((box) => box[axis] + box[axis + 3])) - Math.min(...all.map((box) => box[axis]));
  const floor = all.reduce((sum, [, , z, w, h, levels]) => sum + (z <= level && level < z + levels ? w * h : 0), 0);
  return { level, width: span(0), height: span(1), density: floor / (span(0) * span(1)) };
}

/**
 * A wide, well-filled picture suits a page best.
 * @param {import('undercroft').Dungeon} dungeon
 */
function appeal(dungeon) {
  const { width, height, density } = measure(dungeon);
  return Math.log(density) - Math.abs(Math.log(width / height / SHAPE)) + (dungeon.keys.length ? 0.2 : 0);
}

/**
 * Pictures of one size, side by side.
 * @param {import('undercroft/export').ExportedFile[]} files
 */
function abreast(files) {
  const panels = files.map(({ data }) => decode(/** @type {Uint8Array} */ (data)));
  const [{ width, height }] = panels;
  const row = 4 * width;
  const data = new Uint8Array(row * height * panels.length);
  for (let y = 0; y < height; y++) {
    panels.forEach((panel, i) => data.set(panel.data.subarray(y * row, (y + 1) * row), (y * panels.length + i) * row));
  }
  return { width: width * panels.length, height, data };
}

const [undercroft, exporter] = await Promise.all([load(), loadExporter()]);

/**
 * @param {string} name
 * @param {import('undercroft').Dungeon} dungeon
 * @param {import('undercroft/export').ExportOptions[]} panels The options of each, from left to right.
 */
function draw(name, dungeon, panels) {
  savePicture(name, abreast(panels.flatMap((options) => exporter.files(dungeon, 'png', options))));
}

/**
 * @param {string} name
 * @param {import('undercroft').Config | string} config
 * @param {import('undercroft/export').ExportOptions} [options]
 */
function drawBest(name, config, options) {
  const recipe = undercroft.compile(config);
  const candidates = Array.from({ length: SEEDS }, (_, index) => recipe.generate({ seed: index + 1 }));
  const dungeon = candidates.reduce((a, b) => (appeal(a) >= appeal(b) ? a : b));
  const { level, width } = measure(dungeon);
  const across = Math.max(width, dungeon.fill?.[0]?.size[0] ?? 0) + 4;
  const count = dungeon.rooms.some(({ origin }) => origin[2] >= level + 2) && across < NARROW ? 3 : 1;
  const cellSize = Math.max(count > 1 ? 14 : 1, Math.min(22, Math.round(WIDTH / across / count)));
  draw(
    name,
    dungeon,
    Array.from({ length: count }, (_, up) => ({ level: level + up, cellSize, ...options })),
  );
}

/** The config and the seed are read from the page, so that its pictures are of its own example. */
function drawSolverSteps() {
  const page = readFileSync(new URL('../docs/solver.md', import.meta.url), 'utf8');
  const [, config, seed] = /file=walk\.json\n(.*?)```.*?--seed (\w+)/s.exec(page) ?? [];
  const dungeon = undercroft.compile(config).generate({ seed, steps: true });
  const [loop, ear] = (dungeon.steps ?? []).flatMap(({ label }, step) =>
    label?.startsWith('Close a loop') ? [step] : [],
  );
  const upTo = (/** @type {number} */ last) => [last - 2, last - 1, last].map((step) => ({ step, cellSize: 14 }));
  draw('solver-graph', dungeon, [{ step: 0, graph: true, cellSize: 24 }]);
  draw('solver-loop', dungeon, upTo(loop));
  draw('solver-ear', dungeon, upTo(ear));
  draw('solver-done', dungeon, [{ cellSize: 18 }]);
}

function drawMadeRooms() {
  const page = readFileSync(new URL('../docs/made-rooms.md', import.meta.url), 'utf8');
  drawBest('made-rooms', /```json\n(.*?)```/s.exec(page)?.[1] ?? '');
}

for (const preset of undercroft.presets) drawBest(preset, undercroft.preset(preset));
drawBest('titled', undercroft.preset('crypt'), { title: true, legend: true });
drawMadeRooms();
drawSolverSteps();
