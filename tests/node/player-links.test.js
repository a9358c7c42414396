import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';

const undercroft = await load();
const exporter = await loadExporter();
const { toLink, openLink, preset } = undercroft;

const generate = (config, options) => undercroft.compile(config).generate({ seed: 1, ...options });
const playersLink = (dungeon) => toLink(dungeon, null, { player: true });
const mapOf = (dungeon) => openLink(playersLink(dungeon)).dungeon;

/** A row of three pinned rooms. `secrets` changes all that a player can't see. */
function row(secrets, outdoors) {
  const [first, last] = secrets ? ['west', 'east'] : ['a', 'c'];
  const nodes = [
    { id: first, slot: 'Room.Start', role: 'start', at: [0, 0, 0] },
    { id: 'b', slot: 'Room.Any', at: [6, 0, 0], ...(secrets && { role: 'terminal' }) },
    { id: last, slot: 'Room.Any', at: [12, 0, 0], ...(!secrets && { role: 'terminal' }) },
    ...(secrets ? [{ id: 'vault', slot: 'Room.Any', at: [6, 6, 0] }] : []),
  ];
  const edges = [[first, 'b'], ['b', last], ...(secrets ? [{ from: 'b', to: 'vault', kind: 'hidden' }] : [])];
  const doors = ['north', 'east', 'south', 'west'].map((side, i) => ({
    side,
    at: [
      [2, 0],
      [4, 2],
      [2, 4],
      [0, 2],
    ][i],
  }));
  if (secrets) nodes.reverse();
  const config = {
    generator: 'topology',
    templates: { box: { size: [5, 5], doors } },
    pools: { 'Room.Start': ['box'], 'Room.Any': ['box'] },
    layout: { corridors: { max: 1 } },
    topology: {
      standard: [
        {
          name: 'row',
          nodes: nodes.map((node) => ({ ...node, at: undefined })),
          edges: secrets ? edges.reverse() : edges,
        },
      ],
    },
    passes: [
      { type: 'replace', from: ['floor'], to: 'moss', chance: 1 },
      ...(secrets ? [{ type: 'scatter', table: ['lich'], count: [1, 2] }] : []),
    ],
    ...(secrets && { tag: 'ambush', data: { plot: 1 }, style: { names: { lich: 'monster' } } }),
    ...outdoors,
  };
  const pins = nodes.map(({ id, at }) => ({ node: id, template: 'box', origin: at }));
  return generate(config, { seed: secrets && !outdoors ? 2 : 1, pins });
}

test('dungeons that differ only in their seeds and secrets have one link', () => {
  const [plain, secret] = [row(false), row(true)];
  assert.deepEqual([plain.rooms.length, secret.rooms.length], [3, 4]);
  assert.ok(secret.entities.length);
  assert.deepEqual(mapOf(secret), mapOf(plain));
  assert.equal(playersLink(secret), playersLink(plain));
});

test('the field over a secret room is furnished like the rest', () => {
  const fill = { radius: 8, filler: ['grass'] };
  const fern = { type: 'scatter', in: 'field', table: ['fern'], chance: 1 };
  const pond = { type: 'replace', from: ['grass'], to: 'water', chance: 0.25, blocks: true };
  const overVault = (cells, rim) => cells.filter((at) => at.slice(0, 2).every((n) => n >= 6 - rim && n <= 10 + rim));
  const props = (secrets, pass) => mapOf(row(secrets, { fill, passes: [pass] })).entities.map(({ at }) => at);
  for (const pass of [fern, { ...fern, place: 'wall' }]) {
    const wanted = overVault(props(false, pass), 1);
    assert.ok(wanted.length >= 4);
    assert.deepEqual(overVault(props(true, pass), 1), wanted, JSON.stringify(pass));
  }
  // About a quarter of the vault's 25 cells.
  const sparse = overVault(props(true, { ...fern, chance: 0.25 }), 0).length;
  const flooded = overVault(mapOf(row(true, { fill, passes: [pond] })).tiles.replacements[0].cells, 0).length;
  assert.ok(sparse >= 2 && sparse <= 12 && flooded >= 2 && flooded <= 12, `${sparse} props, ${flooded} of water`);
});

test('the field over a secret room has the tiles that it would have had without it', () => {
  const fill = { radius: 8, filler: ['grass', 'mud', 'clover', { tile: 'gold', weight: 0 }] };
  const [plain, secret] = [false, true].map((secrets) => undercroft.tiles(mapOf(row(secrets, { fill, passes: [] }))));
  const names = ({ palette, data }) => Array.from(data, (tile) => palette[tile].name);
  const wanted = names(plain);
  const differing = names(secret).filter((name, i) => name !== wanted[i]);
  // The weights are estimated from the map, so a few of the vault's 25 cells may differ. Each has 9 tiles.
  assert.ok(differing.length <= 3 * 9 && !differing.includes('gold'), differing.join());
});

test("both ways to ask give a player's link, which no edit opens further", () => {
  const dungeon = generate(preset('keep'));
  const link = toLink(dungeon, preset('keep'), { player: true });
  assert.match(link, /^v=2&view=player&d=[\w-]+$/);
  assert.equal(toLink(dungeon, preset('keep'), { params: { view: 'player' } }), link);
  for (const edited of [link, link.replace('&view=player', ''), link.replace('v=2&', '')]) {
    const { player, config, fresh, options, dungeon: map } = openLink(edited);
    assert.deepEqual([player, config, fresh, options], [true, null, false, { hq: false }]);
    assert.deepEqual([map.player, map.seed, map.goal, map.keys, map.mainPath], [true, '', -1, [], []]);
  }
  assert.throws(() => openLink(`${link}&seed=1`), { code: 'invalid', message: /player's link/ });
  assert.equal(openLink(`${toLink(dungeon, preset('keep'))}&view=player`).player, false);
});

test("a player's map can't be played, or shared as a whole dungeon", () => {
  const map = mapOf(generate(preset('crypt')));
  const refusal = { code: 'invalid', message: /player's map/ };
  assert.throws(() => undercroft.play(map), refusal);
  assert.throws(() => toLink(map, preset('crypt')), refusal);
  assert.throws(() => toLink(map, null), refusal);
});

for (const name of undercroft.presets) {
  test(`${name}: the map holds no seed or monster, and survives a file`, () => {
    for (const seed of [1, 2, 3]) {
      const dungeon = generate(preset(name), { seed, hq: seed === 3 });
      const link = playersLink(dungeon);
      const map = openLink(link).dungeon;
      assert.ok(map.tiles.replacements.every((rule) => !rule.seed));
      assert.ok(map.rooms.every((room) => !room.seed && !room.node && !room.template));
      assert.ok(map.entities.every((entity) => entity.kind !== 'spawner' && !entity.loot));
      assert.deepEqual(undercroft.readDungeon(JSON.stringify(map)), map);
      assert.equal(playersLink(map), link);
    }
  });
}

test("the map is drawn as the player's picture is", () => {
  const picture = (dungeon, options) =>
    exporter.files(dungeon, 'png', { cellSize: 8, ...options }).map(({ data }) => Buffer.from(data));
  for (const name of undercroft.presets) {
    const dungeon = generate(preset(name));
    const wanted = picture(dungeon, { player: true });
    assert.ok(
      picture(mapOf(dungeon)).every((data, level) => data.equals(wanted[level])),
      name,
    );
  }
});

test('every export takes a map', () => {
  const map = mapOf(generate(preset('tower')));
  for (const format of ['json', 'text', 'svg', 'dot', 'tiled', 'uvtt']) {
    const options = format === 'uvtt' ? { cellSize: 20, level: 0 } : {};
    assert.deepEqual(exporter.files(map, format, { ...options, player: true }), exporter.files(map, format, options));
  }
});

test('a player’s map gives its own link again, although none of the config’s phrases travel', () => {
  const dungeon = generate({ ...preset('keep'), style: { phrases: { 'No map shows this': 'Nor this' } } });
  assert.equal(playersLink(mapOf(dungeon)), playersLink(dungeon));
});
