// What a sheet says. tests/browser/sheet.test.js prints it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { loadExporter } from 'undercroft/export';
import { cellsOf, generate, twoRooms, undercroft, vaultConfig } from '../support/export-samples.js';

const exporter = await loadExporter();
const sheet = (dungeon, options) => exporter.files(dungeon, 'sheet', options)[0].data;
const textOf = (html) => html.replace(/<[^>]*>/g, '').replaceAll('&nbsp;', ' ');
const partsOf = (html) => [...html.matchAll(/<section id="(\w+)"/g)].map(([, id]) => id);
const entriesOf = (html) => [...html.matchAll(/<li id="room-.*/g)].map(([entry]) => textOf(entry));
const tilesOf = (html) => html.split('<div class="tile">').slice(1);

/** Every rule that a door can have. */
const rulesConfig = {
  generator: 'topology',
  templates: { room: { size: [5, 5] } },
  pools: { Room: ['room'] },
  keyKinds: { small: { spent: true }, dash: {} },
  holding: ['bombs'],
  topology: {
    standard: [
      {
        name: 'rules',
        nodes: [
          { id: 'hall', role: 'start', slot: 'Room', keys: ['small'], switch: 'tide' },
          { id: 'pit', slot: 'Room', keys: ['small', 'hook'] },
          { id: 'cell', slot: 'Room' },
          { id: 'cache', slot: 'Room', optional: true },
          { id: 'lair', role: 'terminal', slot: 'Room' },
        ],
        edges: [
          { from: 'hall', to: 'pit', kind: 'oneWay', backKeys: ['hook'] },
          { from: 'hall', to: 'cell', kind: 'locked', keys: ['small'] },
          { from: 'hall', to: 'lair', kind: 'locked', keys: ['small'], when: { tide: true } },
          { from: 'cell', to: 'pit', kind: 'shortcut' },
          { from: 'cell', to: 'cache', kind: 'hidden', keys: ['bombs', 'dash'] },
        ],
      },
    ],
  },
};

test('an entry tells what each door takes, and where that lies', () => {
  const entries = entriesOf(sheet(generate(rulesConfig)));
  const entry = (name) => entries.find((text) => text.split(' ')[1] === name);
  const [hall, pit, cell, cache, lair] = ['Hall', 'Pit', 'Cell', 'Cache', 'Lair'].map((name) => parseInt(entry(name)));
  const [small, hook, bombs] = ['small', 'hook', 'bombs'].map((name) => new RegExp(`([A-Z]) ${name}`).exec(entries)[1]);
  const said = {
    Hall: [
      'The start.',
      `In hand: ${bombs} bombs for door ${cell}–${cache}.`,
      `Here: ${small} small for doors ${hall}–${cell}, ${hall}–${lair}.`,
      `Switch 1 tide for door ${hall}–${lair}, off`,
      `${pit} (one way)`,
      `${cell} (locked: ${small} in ${hall}/${pit})`,
      `${lair} (locked: ${small} in ${hall}/${pit}, if 1 in ${hall} is on)`,
    ],
    Pit: [`${hook} hook for door ${hall}–${pit}`, `${hall} (needs ${hook} in ${pit})`, `${cell} (opens from there)`],
    Cell: [`${pit} (opens from here)`, `${cache} (secret, needs `, `${bombs} in hand`, 'from elsewhere'],
    Cache: ['May be out of reach.'],
    Lair: ['The goal.'],
  };
  for (const [name, phrases] of Object.entries(said)) {
    for (const phrase of phrases) assert.ok(entry(name).includes(phrase), `${entry(name)}: ${phrase}`);
  }
});

test('in every preset, each room that matters has one entry, with an exit for each of its doors', () => {
  for (const preset of undercroft.presets
    .flatMap((name) => [name, `${name}@1`])
    .filter((name) => !/^(labyrinth|metroidvania|roguelike)@/.test(name))) {
    const made = generate(preset);
    const dungeon = { ...made, rooms: made.rooms.map((room, index) => ({ ...room, title: `r${index}` })) };
    const html = sheet(dungeon, { parts: ['master'] });
    const entries = new Map(
      [...html.matchAll(/<li id="room-(\d+)".*?<h2>r(\d+)<.*"exits".*?>(.*)/g)].map(([, number, index, exits]) => [
        Number(index),
        { number, exits: textOf(exits).split(' · ') },
      ]),
    );
    assert.deepEqual(
      [...entries.values()].map(({ number }) => number - 1).sort((a, b) => a - b),
      [...Array(entries.size).keys()],
      preset,
    );
    for (const [index, { boxes, encounter }] of dungeon.rooms.entries()) {
      if (encounter || boxes.some(([, , , w, h]) => w > 1 && h > 1))
        assert.ok(entries.has(index), `${preset} ${index}`);
    }
    for (const { a, b, doors } of dungeon.links) {
      for (const [from, to, { side }] of [
        [a, b, doors[0]],
        [b, a, doors[1]],
      ]) {
        const way = { up: 'Up', down: 'Down' }[side] ?? side[0].toUpperCase();
        const exit = new RegExp(`^${way} ${entries.has(to) ? `${entries.get(to).number}\\b` : ''}`);
        if (entries.has(from))
          assert.ok(
            entries.get(from).exits.some((text) => exit.test(text)),
            `${preset} ${from} ${exit}`,
          );
      }
    }
  }
});

test('without words, an entry lists the foes and loot that the map has in that room, and no others', () => {
  const made = generate('crypt@1');
  const rooms = made.rooms.map((room, index) => ({ ...room, title: `r${index}` }));
  const entries = entriesOf(sheet({ ...made, rooms }));
  let empty = 0;
  for (const [index, room] of rooms.entries()) {
    const text = entries.find((entry) => entry.split(' ')[1] === room.title);
    const [foe, box] = ['spawner', 'container'].map((kind) =>
      made.entities.find((one) => one.room === index && one.kind === kind),
    );
    assert.equal(/Foes: ([a-z ]*[a-z])/.exec(text)?.[1], foe?.encounter, text);
    assert.equal(/Loot: (.*?\))/.exec(text)?.[1], box && `${box.name} (${box.loot})`, text);
    if (room.encounter && !foe) empty++;
  }
  assert.ok(empty, 'some room has an encounter but no spawner');
  assert.match(sheet({ ...made, entities: [] }), /Foes:/);
  assert.match(entries.join(), /Features:/);
  assert.doesNotMatch(sheet({ ...made, rooms: [{ ...rooms[0], note: '空。' }, ...rooms.slice(1)] }), /Features:/);
});

test('foes in the open have an entry', () => {
  const dungeon = generate('forest');
  const wolves = dungeon.entities.filter(({ room, kind }) => room === null && kind === 'spawner');
  assert.match(textOf(sheet(dungeon)), new RegExp(`Between the rooms Foes: wolves ×${wolves.length}\\.`));
  assert.doesNotMatch(sheet(dungeon, { player: true }), /wolves/);
});

test('a key names the numbered rooms at the ends of each passage that it opens', () => {
  const config = structuredClone(rulesConfig);
  config.templates.passage = { size: [1, 4], rotate: true };
  config.pools.Passage = ['passage'];
  config.topology.standard[0].nodes.push({ id: 'way', slot: 'Passage' }, { id: 'end', slot: 'Room' });
  config.topology.standard[0].edges.push(['lair', 'way'], { from: 'way', to: 'end', kind: 'locked', keys: ['hook'] });
  const entries = entriesOf(sheet(generate(config)));
  const [lair, end, way] = ['Lair', 'End', 'Way'].map((name) => entries.find((text) => text.split(' ')[1] === name));
  assert.equal(way, undefined);
  assert.match(entries.join('\n'), new RegExp(`hook for doors \\d+–\\d+, ${parseInt(lair)}–${parseInt(end)}`));
});

test('a player’s file is the same as that of a dungeon which never had the secret', () => {
  const dungeon = generate(vaultConfig());
  const html = sheet(dungeon, { player: true });
  assert.deepEqual(partsOf(html), ['handout', 'battle']);
  assert.doesNotMatch(html.slice(html.indexOf('<main>')), /secret|hidden door|seed|room-|Keep back|guard|armoury/i);
  const { dungeon: map } = undercroft.readLink(undercroft.toLink(dungeon, null, { player: true }));
  assert.equal(map.rooms.length, dungeon.rooms.length - 1);
  assert.equal(sheet(map), html);
  const noted = {
    ...dungeon,
    story: 'told',
    rooms: dungeon.rooms.map((room) => ({ ...room, title: 'told', note: 'told' })),
  };
  assert.equal(sheet(noted, { player: true }), html);
});

test('a game master’s battle map is the player’s, and then the secret places to keep back', () => {
  const dungeon = generate(vaultConfig());
  const [all, open] = [false, true].map((player) =>
    tilesOf(sheet(dungeon, { player, parts: ['battle'] })).map((tile) => tile.split('</p>')[0]),
  );
  assert.deepEqual(all.slice(0, open.length), open);
  assert.ok(all.length > open.length);
  for (const tile of all.slice(open.length)) assert.match(tile, /Keep back until found: 6\b/);
});

test('the battle map has each cell on a page, no page without one, and no whole drawing on each', () => {
  for (const preset of ['crypt', 'gauntlet@1']) {
    const { dungeon } = undercroft.readLink(undercroft.toLink(generate(preset), null, { player: true }));
    const html = sheet(dungeon, { parts: ['battle'] });
    const pages = [...html.matchAll(/<rect x="(-?\d+)" y="(-?\d+)" width="(\d+)" height="(\d+)"/g)].map((match) =>
      match.slice(1).map(Number),
    );
    const cells = [
      ...cellsOf([
        ...dungeon.rooms.flatMap(({ boxes }) => boxes),
        ...dungeon.links.flatMap(({ corridor }) => corridor),
      ]),
    ];
    const holds = ([left, top, w, h], [x, y], reach = 0) =>
      x >= left - reach && x < left + w + reach && y >= top - reach && y < top + h + reach;
    assert.equal(tilesOf(html).length, pages.length);
    assert.ok(cells.every((cell) => pages.some((page) => holds(page, cell))));
    assert.ok(pages.every((page) => cells.some((cell) => holds(page, cell, dungeon.entrance ? 1 : 0))));
    assert.ok(html.length < 20_000 * pages.length, `${html.length} bytes`);
  }
});

test('pages are turned where that saves some', () => {
  for (const size of [
    [3, 10],
    [10, 3],
  ]) {
    const dungeon = generate(
      {
        generator: 'topology',
        templates: { r: { size } },
        pools: { R: ['r'] },
        layout: { corridors: { min: 0 } },
        topology: {
          standard: [
            {
              name: 'two',
              nodes: [
                { id: 'in', role: 'start', slot: 'R' },
                { id: 'out', role: 'terminal', slot: 'R' },
              ],
              edges: [['in', 'out']],
            },
          ],
        },
      },
      {
        pins: [
          { node: 'in', origin: [0, 0, 0], rotation: 0 },
          { node: 'out', origin: size[0] === 3 ? [3, 0, 0] : [0, 3, 0], rotation: 0 },
        ],
      },
    );
    assert.equal(tilesOf(sheet(dungeon)).length, 1);
  }
});

test('a battle map past the limit is refused if it is asked for, and else left out', () => {
  const dungeon = twoRooms('hall', [110, 110]);
  assert.throws(() => sheet(dungeon, { parts: ['battle'] }), { code: 'limit', message: /300 pages/ });
  assert.deepEqual(partsOf(sheet(dungeon)), ['master', 'handout']);
  assert.match(sheet(dungeon), /too large for a battle map/);
});

test('options choose the parts and the level, and wrong ones are refused', () => {
  const tower = generate('tower@1');
  assert.deepEqual(partsOf(sheet(tower, { parts: ['battle', 'master'] })), ['master', 'battle']);
  const [all, one] = [{}, { level: 1 }].map((options) => entriesOf(sheet(tower, options)));
  assert.ok(one.length > 0 && one.length < all.length && one.every((entry) => all.includes(entry)));
  assert.match(textOf(sheet(tower, { square: '2 m' })), /1 square = 2 m/);
  const refused = [
    [{ parts: [] }, /at least one part/],
    [{ parts: ['handuot'] }, /Did you mean "handout"/],
    [{ parts: ['master'], player: true }, /no game master's page/],
    [{ paper: 'a3' }, /a4/],
    [{ square: 5 }, /text|string/],
  ];
  for (const [options, message] of refused) assert.throws(() => sheet(tower, options), { code: 'invalid', message });
});

test('the manual lists every phrase, and a style replaces them', () => {
  const manual = readFileSync(new URL('../../docs/sheet.md', import.meta.url), 'utf8');
  const listed = [.../\| Where \| Phrases \|.*?\n\n/s.exec(manual)[0].matchAll(/`(.*?)`/g)].map(([, phrase]) => phrase);
  const phrases = Object.fromEntries(
    listed.map((phrase) => [phrase, ['語', ...(phrase.match(/\{\w+\}/g) ?? []).reverse()].join(' ')]),
  );
  for (const config of [rulesConfig, vaultConfig(), undercroft.preset('tower@1')]) {
    const html = sheet(generate({ ...config, style: { phrases } }));
    // What is left is the config's own names, which may stand inside a translated phrase.
    const fixed = html
      .slice(html.indexOf('<main>'))
      .replace(/<svg.*?<\/svg>|<(bdi|h1|h2|kbd)\b[^>]*>[^<]*<\/\1>/gs, '');
    assert.deepEqual(textOf(fixed).match(/[a-z]{2,}/gi), null);
  }
  assert.throws(() => generate({ ...rulesConfig, style: { phrases: { N: 1 } } }), { code: 'invalid' });
});

test('a name’s phrase is used in the key and the legend alike', () => {
  const phrases = { small: 'Dietrich', ', one use': ', einmalig' };
  const text = textOf(sheet(generate({ ...rulesConfig, style: { phrases } })));
  assert.match(text, /Dietrich ×2, einmalig/);
  assert.doesNotMatch(text, /small/i);
});

test('a player’s link has the phrases of its sheet, and none that names a secret', () => {
  const manual = readFileSync(new URL('../../docs/sheet.md', import.meta.url), 'utf8');
  const listed = [...manual.matchAll(/`([^`\n]+)`/g)].map(([, phrase]) => phrase);
  for (const name of undercroft.presets) {
    const plain = generate(name);
    const labels = [...sheet(plain, { parts: ['master', 'handout'] }).matchAll(/<\/svg><bdi>([^<]*)/g)];
    const secrets = [
      ...plain.keys.map((key) => key.name),
      ...plain.rooms.flatMap((room) => room.encounter ?? []),
      'Trap',
    ];
    const english = [...listed, ...labels.map(([, label]) => label), ...secrets];
    const phrases = Object.fromEntries(english.map((phrase) => [phrase, `語${phrase}`]));
    const dungeon = { ...plain, style: { ...plain.style, phrases } };
    const { dungeon: map } = undercroft.readLink(undercroft.toLink(dungeon, null, { player: true }));
    const translated = (html) => html.match(/語[^<]*/g).sort();
    assert.deepEqual(translated(sheet(map)), translated(sheet(dungeon, { player: true })), name);
    assert.deepEqual(
      secrets.filter((secret) => secret in map.style.phrases),
      [],
      name,
    );
  }
});

test('the command line passes the sheet’s options on, and refuses them for other formats', () => {
  const main = fileURLToPath(new URL('../../wasm/cli/main.js', import.meta.url));
  const run = (flags) =>
    spawnSync(process.execPath, [main, ...`generate crypt --seed 1 ${flags}`.split(' ')], {
      encoding: 'utf8',
      maxBuffer: 1 << 24,
    });
  const options = { parts: ['master', 'battle'], paper: 'a4', square: '2m' };
  assert.ok(
    run('--format sheet --parts master,battle --paper a4 --square 2m').stdout === sheet(generate('crypt'), options),
  );
  for (const flags of ['--format sheet --parts all', '--format svg --paper a4', '--format sheet --count 2'])
    assert.equal(run(flags).status, 2, flags);
});

test('an exit tells where it leads to stairs', () => {
  const text = entriesOf(sheet(generate('tower'))).join('\n');
  assert.match(text, /[NESW] \d+ \([^)]*stairs up\)/);
  assert.match(text, /[NESW] \d+ \([^)]*stairs down\)/);
  assert.doesNotMatch(entriesOf(sheet(generate('crypt@1'))).join('\n'), /stairs (up|down)/);
});
