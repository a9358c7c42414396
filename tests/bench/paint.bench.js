// The CPU time to generate a dungeon of painted rooms and to stamp it into tile layers, from JavaScript.
import { load } from 'undercroft';
import { loadPainter } from 'undercroft/paint';
import { paintedConfig } from '../support/painted-kit.js';

const ROOMS_IN_ALL = 15000;
const [undercroft, painter] = await Promise.all([load(), loadPainter()]);

function timed(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}
const median = (values) => Number(values.sort((a, b) => a - b)[values.length >> 1].toFixed(2));

const rows = {};
for (const rooms of [30, 300, 3000]) {
  const recipe = undercroft.compile(paintedConfig({ corridor: 'terrain', rooms }));
  const runs = Array.from({ length: ROOMS_IN_ALL / rooms }, (_, seed) => {
    const [dungeon, generating] = timed(() => recipe.generate({ seed }));
    return { generating, stamping: timed(() => painter.paint(dungeon))[1] };
  });
  const both = median(runs.map(({ generating, stamping }) => generating + stamping));
  rows[rooms] = {
    'generate, ms': median(runs.map(({ generating }) => generating)),
    'stamp, ms': median(runs.map(({ stamping }) => stamping)),
    'both, ms': both,
    'µs a room': Math.round((both * 1000) / rooms),
  };
}
console.table(rows);
