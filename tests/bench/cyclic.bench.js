// The cyclic generator from 25 rooms to the largest grid, and the cost of added locks.
// Each time covers the whole call, proof included, from a seed to the dungeon as JavaScript objects.
import { load } from 'undercroft';

const undercroft = await load();
const cyclic = (settings, locks) => ({ format: 1, generator: 'cyclic', cyclic: settings, locks });
const grown = (locks) => ({
  format: 1,
  generator: 'growth',
  templates: { small: { size: [3, 3] }, large: { size: [7, 5] } },
  pools: { 'Room.Start': ['small'], 'Room.Any': ['small', 'large'] },
  growth: { rooms: 1000 },
  locks,
});

/** The median over seeds, after as many again to warm up. */
function report(name, config, seeds) {
  const recipe = undercroft.compile(config);
  const samples = Array.from({ length: 2 * seeds }, (_, seed) => {
    const start = performance.now();
    const rooms = recipe.generate({ seed }).rooms.length;
    return { rooms, ms: performance.now() - start };
  });
  const { rooms, ms } = samples.slice(seeds).sort((a, b) => a.ms - b.ms)[seeds >> 1];
  const each = ((1000 * ms) / rooms).toFixed(1);
  console.log(
    `${name.padEnd(24)} ${String(rooms).padStart(6)} rooms ${ms.toFixed(3).padStart(8)} ms  ${each} µs a room`,
  );
}

report('blocks', cyclic({ targetRooms: 25 }), 5001);
report('keep', undercroft.preset('keep'), 5001);
report('temple', undercroft.preset('temple'), 501);
for (const side of [16, 32, 64, 128]) report(`blocks, ${side} by ${side}`, cyclic({ grid: [side, side] }), 21);
report('blocks, 128 by 128, full', cyclic({ grid: [128, 128], targetRooms: 128 * 128 }), 11);
for (const locks of [undefined, { count: 50 }]) {
  const added = locks ? ', 50 locks' : '';
  report(`blocks${added}`, cyclic({ targetRooms: 1000 }, locks), 101);
  report(`growth${added}`, grown(locks), 101);
}
