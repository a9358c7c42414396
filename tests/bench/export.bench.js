// The CPU time and size of each preset's pictures, at their default scales.
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';

const RUNS = 5;
const [undercroft, exporter] = await Promise.all([load(), loadExporter()]);

function measure(dungeon, format) {
  const runs = Array.from({ length: RUNS }, () => {
    const before = process.cpuUsage();
    const [{ data }] = exporter.files(dungeon, format, { level: 0 });
    const { user, system } = process.cpuUsage(before);
    return { ms: (user + system) / 1000, bytes: data.length };
  });
  const { ms, bytes } = runs.sort((a, b) => a.ms - b.ms)[RUNS >> 1];
  return { [`${format}, ms`]: Math.round(ms), [`${format}, MB`]: Number((bytes / 1e6).toFixed(1)) };
}

const rows = {};
for (const name of undercroft.presets) {
  const dungeon = undercroft.compile(undercroft.preset(name)).generate({ seed: 1 });
  rows[name] = { ...measure(dungeon, 'png'), ...measure(dungeon, 'uvtt') };
}
console.table(rows);
