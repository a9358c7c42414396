// Writes the inputs that the fuzzers start from, into a folder for each: node corpus.js FOLDER
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load, UndercroftError } from 'undercroft';
import { dice, GENERATORS, randomCase } from '../support/random-config.js';
import { OPS, randomEdits } from '../support/random-edits.js';
import { randomRules } from '../support/rules.js';

const MOST_BYTES = 60_000;
const undercroft = await load();
let written = 0;

function add(target, text) {
  if (text.length > MOST_BYTES) return;
  mkdirSync(join(process.argv[2], target), { recursive: true });
  writeFileSync(join(process.argv[2], target, `start-${written++}`), text);
}

function addCase({ config, options }) {
  add('config', typeof config === 'string' ? config : JSON.stringify(config));
  try {
    const dungeon = undercroft.compile(config).generate(options);
    add('dungeon', JSON.stringify(dungeon));
    // The target adds the checksum.
    add('link', undercroft.toLink(dungeon, config).slice(0, -8));
    const run = undercroft.play(dungeon);
    // A door that costs a key may end the walk sooner.
    for (const room of dungeon.mainPath.slice(0, 3)) if (run.enter(room).ok) run.clear(room);
    add('save', run.save());
  } catch (error) {
    if (!(error instanceof UndercroftError)) throw error;
  }
}

for (const name of undercroft.presets) addCase({ config: undercroft.preset(name), options: { seed: 1 } });
for (const generator of GENERATORS) {
  for (let seed = 0; seed < 40; seed++) addCase(randomCase(generator, seed));
}
for (let seed = 0; seed < 40; seed++) addCase({ config: randomRules(seed), options: { seed } });
const locks = { count: 4, kinds: ['small key', 'dash'], doorsPerKey: [1, 3], shortcuts: [1, 2] };
addCase({ config: { generator: 'cyclic', keyKinds: { 'small key': { spent: true } }, locks }, options: { seed: 1 } });
addCase({ config: readFileSync(new URL('../../starter/dungeon.json', import.meta.url), 'utf8'), options: { seed: 1 } });
add('link', '<https://example.org/?a=b#preset=crypt&amp;seed=old+well%21&hq=1&view=player>');

const crypt = undercroft.preset('crypt');
const edited = undercroft.compile(crypt).generate({ seed: 0 });
for (let seed = 0; seed < 60; seed++) {
  add('edits', JSON.stringify(randomEdits(dice(seed), OPS[seed % OPS.length], edited, crypt)));
}

const small = { generator: 'cyclic', cyclic: { targetRooms: 6 } };
const campaign = undercroft.campaign();
add('save', campaign.save());
campaign.travel('crypt');
add('save', campaign.save());
const session = undercroft.session('player', { config: small });
add('save', session.save());
session.start('player');
add('save', session.save());
