import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';

const undercroft = await load();
const generate = (config, seed = 1) => undercroft.compile(config).generate({ seed });
const named = (dungeon, node) => dungeon.rooms.find((room) => room.node === node);

/** A hall with a switch, a store with two keys of one name and a spare one, and a vault and a lair behind doors. */
const design = (words, more) => ({
  name: 'Test',
  generator: 'topology',
  keyKinds: { iron: {} },
  templates: { hall: { size: [7, 7], tags: ['grand'] }, cell: { size: [4, 4] } },
  pools: { Hall: ['hall'], Cell: ['cell'] },
  topology: {
    standard: [
      {
        name: 'plan',
        nodes: [
          { id: 'hall', role: 'start', slot: 'Hall', switch: 'tide' },
          { id: 'store', slot: 'Cell', keys: ['iron', 'tin', 'iron'] },
          { id: 'vault', slot: 'Cell' },
          { id: 'lair', role: 'terminal', slot: 'Cell' },
        ],
        edges: [
          ['hall', 'store'],
          { from: 'hall', to: 'vault', kind: 'locked', keys: ['iron'], when: { tide: true } },
          { from: 'hall', to: 'lair', kind: 'locked', keys: ['iron', 'iron'] },
        ],
      },
    ],
  },
  words,
  ...more,
});
const rooms = { hall: 'Hall', store: 'Store', vault: 'Vault', lair: 'Lair' };

function refusal(words) {
  try {
    generate(design(words));
  } catch (error) {
    return error;
  }
  assert.fail('it was accepted');
}

test('a config without words gives none, and words change nothing else', () => {
  const plain = generate(design());
  const { title, ...worded } = generate(design({ title: 'Склеп {{1}} of {name}' }));
  assert.equal(title, 'Склеп {1} of Test');
  assert.deepEqual(worded, plain);
});

test('the cast is the same in every text, and tables are drawn anew', () => {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const words = { title: '{lord}', story: '{lord}{x}{x}{x}{x}', rooms: { '*': '{lord}' }, cast: { lord: letters } };
  const all = letters.map((seed) => generate(design({ ...words, tables: { x: letters } }), seed));
  for (const { title, story, rooms } of all) {
    assert.deepEqual([story[0], ...rooms.map((room) => room.title)], Array(5).fill(title));
    assert.ok(new Set(story.slice(1)).size > 1);
  }
  assert.ok(new Set(all.map(({ title }) => title)).size > 10);
});

test('a room takes the most particular table', () => {
  const tables = { store: 'node', hall: 'template', grand: 'tag', Hall: 'slot', '*': 'any' };
  const titles = (...left) =>
    generate(design({ rooms: Object.fromEntries(left.map((name) => [name, tables[name]])) })).rooms.map((r) => r.title);
  assert.deepEqual(titles('store', 'hall', 'grand', '*'), ['template', 'node', 'any', 'any']);
  assert.deepEqual(titles('grand', 'Hall'), ['tag', undefined, undefined, undefined]);
  assert.deepEqual(titles('Hall', '*'), ['slot', 'any', 'any', 'any']);
});

test('titles differ while the table lasts, and bring their own sentence', () => {
  for (let seed = 0; seed < 30; seed++) {
    const dungeon = generate(design({ rooms: { '*': [...'ABCD'].map((title) => [title, `${title}.`]) } }), seed);
    assert.deepEqual(dungeon.rooms.map(({ title, note }) => title + note).sort(), ['AA.', 'BB.', 'CC.', 'DD.']);
  }
});

test('rooms avoid a first sentence that another has', () => {
  const tables = { x: [...'abcdefghijklmnopqrstuvwxyz'] };
  const words = { rooms: { '*': [...'1234'].map((note) => ['{x}{x}', note]) }, tables };
  for (let seed = 0; seed < 30; seed++) {
    assert.deepEqual(
      generate(design(words), seed)
        .rooms.map(({ note }) => note)
        .sort(),
      [...'1234'],
    );
  }
});

test('a note says which keys lie there, and which doors they and a switch work', () => {
  const notes = {
    key: '{count} of {name} open {doors}.',
    spareKey: '{name} opens nothing.',
    switch: '{name} works {doors}.',
    door: '{from}-{to}',
    goal: 'The end.',
  };
  const dungeon = generate(design({ rooms, notes, and: ' & ', space: '/' }));
  assert.deepEqual(
    dungeon.rooms.map((room) => room.note),
    ['tide works Hall-Vault.', '2 of iron open Hall-Vault & Hall-Lair./tin opens nothing.', undefined, 'The end.'],
  );
});

test('a note tells of the foes, loot and traps that are there, and of no others', () => {
  const scatter = (table) => ({ type: 'scatter', table, count: [0, 2] });
  const more = {
    encounters: { default: ['rats', 'bats'], loot: 'gold' },
    passes: [scatter({ name: 'box', kind: 'container' }), scatter({ name: 'nest', kind: 'spawner' }), scatter('trap')],
  };
  const notes = { trap: 'Trap.', rats: 'Rats.', spawner: '{foe}!', container: '{loot} in a {name}.' };
  for (let seed = 0; seed < 20; seed++) {
    const dungeon = generate(design({ notes, tables: { gold: 'Coins' } }, more), seed);
    dungeon.rooms.forEach((room, index) => {
      const has = (name) => dungeon.entities.some((entity) => entity.room === index && entity.name === name);
      const foe = room.encounter === 'rats' ? 'Rats.' : 'bats!';
      const told = [has('trap') && 'Trap.', has('nest') && foe, has('box') && 'Coins in a box.'].filter(Boolean);
      assert.equal(room.note ?? '', told.join(' '));
    });
  }
});

test('containers of one name are told of apart if their loot differs', () => {
  const passes = ['gold', 'gold', 'wine'].map((loot) => ({
    type: 'scatter',
    table: { name: 'box', kind: 'container', loot },
    count: 1,
  }));
  const dungeon = generate(design({ notes: { box: '{loot}.' } }, { passes }));
  assert.equal(named(dungeon, 'hall').note, 'gold. wine.');
});

test('a line is not drawn if a table in it would be left blank', () => {
  const words = { notes: { spareKey: ['{many} keys.', 'A key.'] }, tables: { many: 'All {few}', few: '{count}' } };
  for (let seed = 0; seed < 10; seed++) assert.equal(named(generate(design(words), seed), 'store').note, 'A key.');
});

test('with no spawners the encounter is the foe, and the story has the goal and the modifiers', () => {
  const encounters = { default: 'ogre', slots: { Hall: null }, modifiers: { pool: ['fog'], count: 1 } };
  const words = { rooms, story: '{foe} holds {goal}.', notes: { spawner: '{foe}.', modifier: 'Much {name}.' } };
  const dungeon = generate(design(words, { encounters }));
  assert.equal(dungeon.story, 'ogre holds Lair. Much fog.');
  assert.deepEqual([named(dungeon, 'hall').note, named(dungeon, 'vault').note], [undefined, 'ogre.']);
  assert.equal(generate(design({ ...words, story: ['{foe}.', 'Quiet.'] })).story, 'Quiet.');
});

test("words come back from a link and a file, and a player's link has the title alone", () => {
  const config = design({ language: 'ja', title: '墓', story: 'secret', rooms: { '*': [['secret', 'secret']] } });
  const dungeon = generate(config);
  const link = undercroft.toLink(JSON.stringify(dungeon), config);
  assert.deepEqual(undercroft.openLink(link).dungeon, dungeon);
  const map = undercroft.openLink(undercroft.toLink(dungeon, null, { player: true })).dungeon;
  assert.deepEqual([map.title, map.language], ['墓', 'ja']);
  assert.doesNotMatch(JSON.stringify(map), /secret/);
});

test('faulty words are refused with their cause and place', () => {
  const cases = [
    [{ title: '{lrod}', cast: { lord: 'Ada' } }, '/words/title', /Unknown table "lrod". Did you mean "lord"/],
    [{ title: ['a', 'b {c'] }, '/words/title/1', /"{" has no partner/],
    [{ title: 'a } b' }, '/words/title', /"}" has no partner/],
    [{ rooms: { '*': '{foe}' } }, '/words/rooms/*', /{foe} is not known where/],
    [{ rooms: { '*': '{a}' }, tables: { a: '{b}', b: '{foe}' } }, '/words/rooms/*', /{a} needs a fact that is not/],
    [{ rooms: { '*': [['a', 'b', 'c']] } }, '/words/rooms/*/0', /a title and its note/],
    [{ tables: { a: '{b}', b: ['x', '{a}'] } }, '/words/tables/a', /leads back to itself/],
    [{ tables: { foe: 'x' } }, '/words/tables/foe', /taken by a fact/],
    [{ cast: { a: 'x' }, tables: { a: 'x' } }, '/words/tables/a', /taken by the cast/],
    [{ story: [] }, '/words/story', /may not be empty/],
  ];
  for (const [words, path, message] of cases) {
    const { code, faults } = refusal(words);
    assert.deepEqual([code, faults[0].path], ['invalid', path]);
    assert.match(faults[0].message, message);
  }
});

test('tables that multiply are refused, even if they write nothing', () => {
  for (const last of ['x', '']) {
    const tables = Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((i) => [`t${i}`, `{t${i + 1}}`.repeat(100)]));
    assert.equal(refusal({ title: '{t0}', tables: { ...tables, t7: last } }).code, 'limit');
  }
});

test('an edit leaves the titles of the other rooms, and moves the words about a key with it', () => {
  const config = design({ rooms: { '*': [...'ABCD'] }, notes: { spareKey: 'Tin.' } });
  const recipe = undercroft.compile(config);
  for (let seed = 0; seed < 20; seed++) {
    const before = recipe.generate({ seed });
    const key = before.keys.findIndex(({ name }) => name === 'tin');
    const after = recipe.edit(before, [
      { op: 'remove', room: 2 },
      { op: 'key', key, room: 0 },
    ]);
    assert.deepEqual(
      after.rooms.map(({ title }) => title),
      [0, 1, 3].map((room) => before.rooms[room].title),
    );
    assert.deepEqual(
      after.rooms.map(({ note }) => note),
      ['Tin.', undefined, undefined],
    );
    assert.deepEqual(undercroft.openLink(undercroft.toLink(after, config)).dungeon, after);
  }
});

test('every preset has a title of its own for nearly every seed, a story, and words for each room', () => {
  for (const name of undercroft.presets) {
    const recipe = undercroft.compile(undercroft.preset(name));
    const all = Array.from({ length: 100 }, (_, seed) => recipe.generate({ seed, hq: seed % 4 === 0 }));
    assert.ok(new Set(all.map(({ title }) => title)).size >= 90, name);
    for (const { story, rooms, keys, links, entities } of all) {
      assert.ok(story && rooms.every(({ title, note }) => title && note), name);
      for (const { room } of entities.filter((entity) => /trap/.test(entity.name) && entity.room !== null)) {
        assert.match(rooms[room].note, /Trap:/, name);
      }
      for (const key of keys.filter(({ room }) => room !== null)) {
        const doors = links.filter((link) =>
          [...link.keys, ...(link.backKeys ?? [])].some((index) => keys[index].name === key.name),
        );
        for (const { a, b } of doors.length <= 3 ? doors : []) {
          assert.ok(rooms[key.room].note.includes(`from ${rooms[a].title} to ${rooms[b].title}`), name);
        }
      }
    }
  }
});
