// Playing: the cost of a move, of starting and saving a run, and memory in a loop that never frees a run.
import { load } from 'undercroft';

const undercroft = await load();
const dungeon = undercroft.compile(undercroft.preset('keep@1')).generate({ seed: 1 });

/** Microseconds of processor time for one call. */
function cost(times, action) {
  for (let i = 0; i < times / 4; i++) action(i);
  const before = process.cpuUsage();
  for (let i = 0; i < times; i++) action(i);
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / times).toFixed(1);
}

const run = undercroft.play(dungeon);
for (const room of dungeon.mainPath) {
  run.enter(room);
  run.clear(room);
}
const last = dungeon.mainPath.slice(-2);
const save = run.save();

console.log(`Playing a keep of ${dungeon.rooms.length} rooms, whose save is ${(save.length / 1000).toFixed(0)} kB`);
console.log(`  enter            ${cost(100_000, (i) => run.enter(last[i % 2]))} µs`);
console.log(`  accessibleRooms  ${cost(100_000, () => run.accessibleRooms())} µs`);
console.log(`  play             ${cost(500, () => undercroft.play(dungeon))} µs`);
console.log(`  save             ${cost(500, () => run.save())} µs`);
console.log(`  restore          ${cost(500, () => undercroft.restore(save))} µs`);

const megabytes = [1, 2, 3].map(() => {
  for (let i = 0; i < 2000; i++) undercroft.play(dungeon).enter(dungeon.start);
  globalThis.gc?.();
  return (process.memoryUsage().rss / 2 ** 20).toFixed(0);
});
console.log(`  resident memory after 2,000, 4,000 and 6,000 more runs in one loop: ${megabytes.join(', ')} MB`);
