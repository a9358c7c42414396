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
report('keep@1', undercroft.preset('keep@1'), 5001);
report('temple@1', undercroft.preset('temple@1'), 501);
for (const side of [16, 32, 64, 128]) report(`blocks, ${side} by ${side}`, cyclic({ grid: [side, side] }), 21);
report('blocks, 128 by 128, full', cyclic({ grid: [128, 128], targetRooms: 128 * 128 }), 11);
for (const locks of [undefined, { count: 50 }]) {
  const added = locks ? ', 50 locks' : '';
  report(`blocks${added}`, cyclic({ targetRooms: 1000 }, locks), 101);
  report(`growth${added}`, grown(locks), 101);
}

const keyKinds = { key: { spent: true } };
const smallKeys = { count: 50, kinds: ['key'] };
const mixed = { count: 52, kinds: [...Array(25).fill('key'), 'dash'], doorsPerKey: [2, 6], shortcuts: 5 };
const { templates } = grown();
const sections = {
  generator: 'sections',
  templates,
  pools: { 'Room.Start': ['small'], 'Room.Combat': ['small', 'large'], 'Room.Connector': ['small'] },
  sections: { maxDepth: 21 },
};

/** A tree in which room i hangs from `parentOf(i)`. With `doorEvery`, each such room is locked and its parent has a key. */
function tree(rooms, parentOf, doorEvery = Infinity) {
  const nodes = Array.from({ length: rooms }, (_, i) => ({ id: `r${i}`, slot: 'Room', keys: [] }));
  nodes[0].role = 'start';
  nodes[rooms - 1].role = 'terminal';
  const edges = nodes.slice(1).map(({ id }, i) => ({ from: `r${parentOf(i + 1)}`, to: id }));
  for (let i = doorEvery; i < rooms; i += doorEvery) {
    Object.assign(edges[i - 1], { kind: 'locked', keys: ['key'] });
    nodes[parentOf(i)].keys.push('key');
  }
  const layout = { corridors: { max: 6, bends: 1 } };
  const topology = { standard: [{ name: 'tree', nodes, edges }] };
  return { generator: 'topology', templates, pools: { Room: ['small', 'large'] }, layout, keyKinds, topology };
}

const comb = tree(1000, (i) => (i % 4 ? i - 1 : i - 4));
for (const [name, config] of Object.entries({
  blocks: cyclic({ targetRooms: 1000 }),
  growth: grown(),
  sections,
  comb,
})) {
  report(`${name}, 50 small keys`, { ...config, keyKinds, locks: smallKeys }, 21);
  report(`${name}, all mixed`, { ...config, keyKinds, locks: mixed }, 21);
}

// The proof alone, through `check`. A drop with no way back makes it search the orders of play.
for (const [rooms, doorEvery] of [
  [25, 4],
  [65, 4],
]) {
  const config = tree(rooms, (i) => Math.max(0, i - 3), doorEvery);
  const { edges } = config.topology.standard[0];
  const doors = edges.filter(({ kind }) => kind).length;
  for (const drop of [false, true]) {
    if (drop) edges[rooms - 5].kind = 'oneWay';
    const recipe = undercroft.compile(config);
    const times = Array.from({ length: 41 }, () => {
      const start = performance.now();
      recipe.check();
      return performance.now() - start;
    });
    const ms = times.sort((a, b) => a - b)[20].toFixed(3);
    console.log(`proof of ${rooms} rooms, ${doors} small-key doors${drop ? ' and a drop' : ''}: ${ms} ms`);
  }
}
