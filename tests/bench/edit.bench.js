// What an edit costs, as a whole call from one dungeon object to the next, and what a wing costs as a dungeon grows.
import { load } from 'undercroft';
import { dice } from '../support/random-config.js';
import { OPS, randomEdits } from '../support/random-edits.js';
import { quantile } from '../support/timing.js';

const undercroft = await load();
const bare = (rooms) => ({
  generator: 'growth',
  templates: { small: { size: [3, 3] }, large: { size: [7, 5] } },
  pools: { 'Room.Start': ['small'], 'Room.Any': ['small', 'large'] },
  growth: { rooms },
  layout: { corridors: { min: 1, max: 4 } },
});

/** With markers, encounters and about five entities a room. */
function furnished(rooms) {
  const config = undercroft.preset('catacombs@1');
  return { ...config, growth: { ...config.growth, rooms } };
}

function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The least of a few runs, which leaves out compiling and collecting garbage. */
function time(action) {
  let [least, made] = [Infinity, true];
  for (let run = 0; run < 3; run++) {
    const start = cpuTime();
    try {
      action();
    } catch (error) {
      if (!error.code) throw error;
      made = false;
    }
    least = Math.min(least, cpuTime() - start);
  }
  return { ms: least, made };
}

const median = (samples) => (samples.length ? Number(quantile(samples, 0.5).toFixed(2)) : '');

function timeEdits(config, count) {
  const recipe = undercroft.compile(config);
  const dungeon = recipe.generate({ seed: 1 });
  const roll = dice(1);
  const row = {};
  const refusals = [];
  for (const op of ['move', ...OPS]) {
    const samples = [];
    while (samples.length < count) {
      const edits = randomEdits(roll, op, dungeon, config);
      if (Math.max(edits.length, edits[0].rooms?.length ?? 0) <= 8)
        samples.push(time(() => recipe.edit(dungeon, edits)));
    }
    row[op] = median(samples.filter(({ made }) => made).map(({ ms }) => ms));
    refusals.push(...samples.filter(({ made }) => !made).map(({ ms }) => ms));
  }
  const all = [{ op: 'reroll', rooms: [...dungeon.rooms.keys()] }];
  return { ...row, refused: median(refusals), 'reroll all': median([time(() => recipe.edit(dungeon, all)).ms]) };
}

console.log('An edit, median ms');
console.table({
  'bare, 40': timeEdits(bare(40), 30),
  'furnished, 40': timeEdits(furnished(40), 30),
  'bare, 1,000': timeEdits(bare(1000), 7),
  'furnished, 1,000': timeEdits(furnished(1000), 7),
});

const recipe = undercroft.compile(furnished(40));
const grower = recipe.grower(recipe.generate({ seed: 1 }));
const doors = grower.openDoors();
const roll = dice(1);
const rows = {};
let rooms = 40;
for (const size of [100, 1000, 10000, 30000]) {
  const samples = [];
  while (rooms < size + 500) {
    const [door] = doors.splice(Math.max(0, doors.length - roll.int(1, 20)), 1);
    const start = cpuTime();
    try {
      const wing = grower.grow({ ...door, count: 5 });
      if (rooms >= size) samples.push(cpuTime() - start);
      doors.push(...wing.doors);
      rooms += 5;
    } catch (error) {
      if (!error.code) throw error;
    }
  }
  rows[`from ${size} rooms`] = { 'a wing of 5': median(samples), 'the whole': median([time(grower.dungeon).ms]) };
}
console.log('Growing at run time, median ms');
console.table(rows);
