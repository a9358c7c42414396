// Stores a half-played save for each preset that has none, and for a campaign and a session. Every later release must
// open them, so one that exists is never written again.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { walk, win } from '../tests/support/play.js';
import { load } from '../wasm/js/index.js';

const undercroft = await load();
const folder = new URL('../tests/fixtures/saves/', import.meta.url);

function campaign() {
  const game = undercroft.campaign();
  game.travel('crypt');
  win(game.run);
  game.travel('catacombs');
  return game;
}

function session() {
  const game = undercroft.session('ada', { config: 'crypt', seed: 'stored', hq: true });
  game.addPlayer('bo');
  game.start('ada');
  win(game.run);
  return game;
}

/** @param {string} preset */
const run = (preset) => undercroft.play(undercroft.compile(undercroft.preset(preset)).generate({ seed: 'stored' }));

mkdirSync(folder, { recursive: true });
for (const name of [...undercroft.presets, 'campaign', 'session']) {
  const file = new URL(`${name}.json`, folder);
  if (existsSync(file)) continue;
  const game = name === 'campaign' ? campaign() : name === 'session' ? session() : run(name);
  const played = game.kind === 'run' ? game : game.run;
  const path = played?.dungeon.mainPath ?? [];
  walk(played, path.slice(0, Math.ceil(path.length / 2)));
  game.give('rope', { count: 2 });
  writeFileSync(file, `${game.save()}\n`);
  console.log(`Stored ${name}.json`);
}
