// How long each preset's links are, and the time to make and to open one.
import { load } from 'undercroft';

const SEEDS = 200;
const undercroft = await load();
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

function timed(action, times) {
  const start = performance.now();
  const result = action();
  times.push(performance.now() - start);
  return result;
}

const rows = {};
for (const name of undercroft.presets) {
  const recipe = undercroft.compile(undercroft.preset(name));
  const [rooms, lengths, making, opening, players] = [[], [], [], [], []];
  for (let seed = 0; seed < SEEDS; seed++) {
    // As long as a seed drawn at random.
    const dungeon = recipe.generate({ seed: 4e9 + seed, hq: seed % 2 === 1 });
    const link = timed(() => undercroft.toLink(dungeon, recipe), making);
    timed(() => undercroft.openLink(link), opening);
    rooms.push(dungeon.rooms.length);
    lengths.push(link.length);
    players.push(undercroft.toLink(dungeon, null, { player: true }).length);
  }
  rows[name] = {
    'most rooms': Math.max(...rooms),
    'median characters': median(lengths),
    'most characters': Math.max(...lengths),
    "player's, median": median(players),
    "player's, most": Math.max(...players),
    'make, ms': Number(median(making).toFixed(2)),
    'open, ms': Number(median(opening).toFixed(2)),
  };
}
console.table(rows);
