import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { load } from 'undercroft';
import { STEPS, bare, cellsOf, chain, fillOf, seeds, tileAt } from '../support/domain.js';

const undercroft = await load();
const hall = { size: [7, 7] };
const yard = { size: [100, 100] };
const decorate = (templates, passes, rest = {}, seed = 1) =>
  undercroft.compile(chain(templates, { passes, ...rest })).generate({ seed });
const inRoom = (dungeon, room) => dungeon.entities.filter((entity) => entity.room === room);
const near = (value, wanted, within) => assert.ok(Math.abs(value - wanted) <= within, `${value} is not near ${wanted}`);

test('markers become entities from their tables, with loot and encounters', () => {
  const vault = { shape: ['#####', '#c#m#', '#####', '#o#n#', '#####'] };
  vault.legend = { c: 'chest', m: 'monster', o: 'own', n: 'nothing' };
  const tables = {
    chest: { name: 'chest', kind: 'container', blocks: true, data: { mimic: false } },
    own: { name: 'urn', kind: 'container', loot: 'ashes' },
    monster: { name: 'nest', kind: 'spawner' },
    nothing: [null],
  };
  const encounters = { default: 'rats', loot: 'coins', slots: { n1: null } };
  const dungeon = decorate([vault, vault], [{ type: 'markers', tables }], { encounters });
  const at = (name) => dungeon.markers.find((marker) => marker.room === 0 && marker.name === name).at;
  const expected = (marker, entity) => ({ at: at(marker), room: 0, blocks: false, marker, ...entity });
  assert.deepEqual(inRoom(dungeon, 0), [
    expected('chest', { ...tables.chest, loot: 'coins' }),
    expected('monster', { ...tables.monster, encounter: 'rats' }),
    expected('own', tables.own),
  ]);
  assert.ok(!inRoom(dungeon, 1).some((entity) => entity.kind === 'spawner'), 'a room with no encounter is safe');
});

test('tables follow their weights, and a later pass gets the markers that are left', () => {
  const field = { shape: Array(45).fill('p'.repeat(45)), legend: { p: 'plant' } };
  const { entities } = decorate(
    [field, hall],
    [
      { type: 'markers', chance: 0.5, tables: { plant: [{ name: 'oak', weight: 3 }, 'elm'] } },
      { type: 'markers', tables: { plant: 'weed' } },
    ],
  );
  const share = (name) => entities.filter((entity) => entity.name === name).length / 2025;
  assert.equal(entities.length, 2025);
  near(share('oak'), 0.375, 0.03);
  near(share('elm'), 0.125, 0.03);
});

test('a marker entity that would bar the way stays, but does not block', () => {
  const doors = [
    { at: [0, 0], side: 'west' },
    { at: [2, 0], side: 'east' },
  ];
  const passage = { shape: ['#p#'], legend: { p: 'pillar' }, doors };
  const passes = [{ type: 'markers', tables: { pillar: { name: 'pillar', blocks: true } } }];
  assert.deepEqual(
    decorate([hall, passage, hall], passes).entities.map((entity) => entity.blocks),
    [false],
  );
});

test('props stand by a wall, in a corner or in the open, and never on a door', () => {
  for (const [place, walls, count] of [
    ['corner', [2], 4],
    ['wall', [1, 2], 23],
    ['open', [0], 25],
    ['any', [0, 1, 2], 48],
  ]) {
    const dungeon = decorate(
      [{ ...hall, doors: { margin: 1 } }, hall],
      [{ type: 'scatter', table: 'x', chance: 1, place }],
    );
    const cells = new Set(cellsOf(dungeon.rooms[0].boxes).map(String));
    assert.equal(inRoom(dungeon, 0).length, count, place);
    for (const { at } of inRoom(dungeon, 0)) {
      const outside = Object.values(STEPS).filter(([dx, dy]) => !cells.has(`${[at[0] + dx, at[1] + dy, at[2]]}`));
      assert.ok(walls.includes(outside.length));
      assert.notDeepEqual(at, dungeon.links[0].doors[0].at);
    }
  }
});

test('slots, tags and depth choose the rooms, and count is met in each', () => {
  const rooms = [hall, { ...hall, tags: ['wet'] }, hall, { ...hall, tags: ['wet'] }];
  for (const [filter, expected] of [
    [{ slots: ['n0', 'n2'] }, [0, 0, 2, 2]],
    [{ tags: 'wet' }, [1, 1, 3, 3]],
    [{ depth: [2, 9] }, [2, 2, 3, 3]],
    [{ tags: 'wet', depth: [0, 2] }, [1, 1]],
  ]) {
    const { entities } = decorate(rooms, [
      { type: 'scatter', table: { name: 'x', blocks: true }, count: 2, ...filter },
    ]);
    assert.deepEqual(
      entities.map((entity) => entity.room),
      expected,
    );
  }
});

test("a cyclic room's tag chooses it too", () => {
  const passes = [{ type: 'scatter', table: 'flag', tags: 'goal', count: 1 }];
  const { entities, goal } = undercroft.compile({ generator: 'cyclic', passes }).generate({ seed: 1 });
  assert.deepEqual(
    entities.map((entity) => entity.room),
    [goal],
  );
});

test('props go in corridors and on filler when asked', () => {
  const rest = { fill: { radius: 2 }, layout: { corridors: { min: 5, max: 5 } } };
  const passes = ['corridors', 'field'].map((where) => ({ type: 'scatter', table: where, in: where, chance: 1 }));
  const dungeon = decorate([hall, hall], passes, rest);
  const cells = (name) => dungeon.entities.filter((e) => e.name === name && e.room === null).map((e) => `${e.at}`);
  const corridor = cellsOf(dungeon.links[0].corridor).map(String);
  assert.equal(cells('corridors').filter((cell) => corridor.includes(cell)).length, 3);
  const filler = [...fillOf(dungeon)].filter(([, tile]) => tile.kind === 'filler').map(([cell]) => cell);
  assert.deepEqual(cells('field').sort(), filler.sort());
});

function replaced(pass, seed) {
  const dungeon = decorate([yard, hall], [{ type: 'replace', from: 'floor', to: 'moss', ...pass }], {}, seed);
  const tiles = undercroft.tiles(dungeon);
  const moss = cellsOf(dungeon.rooms[0].boxes).map((cell) => tileAt(tiles, cell).name === 'moss');
  const share = (list) => list.filter(Boolean).length / list.length;
  return { cover: share(moss), alike: share(moss.slice(1).map((value, i) => value === moss[i])) };
}

test('chance replaces scattered tiles, and noise the same share in patches', () => {
  for (const chance of [0.1, 0.5, 0.8]) {
    const [scattered, patchy] = [replaced({ chance }), replaced({ chance, noise: 4 })];
    near(scattered.cover, chance, 0.02);
    near(patchy.cover, chance, 0.05);
    assert.ok(1 - patchy.alike < (1 - scattered.alike) / 2);
  }
  assert.equal(replaced({ chance: 0, noise: 4 }).cover, 0);
  assert.equal(replaced({ chance: 1, noise: 4 }).cover, 1);
});

test('passes run in order, and a replaced tile keeps its kind', () => {
  const dungeon = decorate(
    [yard, hall],
    [
      { type: 'replace', from: 'floor', to: 'moss', chance: 0.5 },
      { type: 'scatter', table: 'mushroom', on: 'moss', chance: 1 },
      { type: 'replace', from: 'moss', to: 'slime', slots: 'n1' },
      { type: 'replace', from: 'wall', to: 'ivy', slots: 'n1' },
    ],
  );
  const tiles = undercroft.tiles(dungeon);
  assert.ok(inRoom(dungeon, 0).length > 4000 && inRoom(dungeon, 1).length > 10);
  for (const { at, room } of dungeon.entities) assert.equal(tileAt(tiles, at).name, room ? 'slime' : 'moss');
  const ivy = [...tiles.data].map((index) => tiles.palette[index]).filter((tile) => tile.name === 'ivy');
  assert.equal(ivy.length, 4 * 7 * 3 - 2, "the hall's walls, less its door");
  assert.deepEqual(ivy[0], { name: 'ivy', kind: 'wall', walkable: false });
});

test('what blocks cannot be walked on in the tile buffer', () => {
  const dungeon = undercroft.compile(undercroft.preset('forest')).generate({ seed: 1 });
  const tiles = undercroft.tiles(dungeon);
  const [{ cells: pond }] = dungeon.tiles.replacements;
  assert.ok(pond.length > 0 && dungeon.entities.some((entity) => entity.blocks));
  for (const at of pond) assert.deepEqual(tileAt(tiles, at), { name: 'water', kind: 'filler', walkable: false });
  for (const { at, blocks } of dungeon.entities) assert.equal(tileAt(tiles, at).walkable, !blocks);
});

test('a pass has its own stream: another in front changes only the cells that it takes', () => {
  const bones = { type: 'scatter', table: ['bones', 'skull'], chance: 0.2 };
  const alone = decorate([yard, hall], [bones]).entities;
  const { entities } = decorate([yard, hall], [{ type: 'scatter', table: 'web', chance: 0.1 }, bones]);
  const webs = new Set(entities.filter((e) => e.name === 'web').map((e) => `${e.at}`));
  assert.deepEqual(
    entities.filter((e) => e.name !== 'web'),
    alone.filter((e) => !webs.has(`${e.at}`)),
  );
  near(decorate([yard, hall], [bones, bones]).entities.length / alone.length, 1.8, 0.1);
});

test('passes, fill and encounters move no room', () => {
  const layout = ({ hash, rooms, links, keys }) => [hash, rooms.map((r) => [r.uid, r.seed, r.boxes]), links, keys];
  for (const name of ['forest', 'cave']) {
    const preset = undercroft.preset(name);
    const changed = { ...preset, fill: { radius: 1 }, passes: [{ type: 'scatter', table: 'x' }, ...preset.passes] };
    const [first, ...others] = [preset, bare(preset), changed, { ...preset, fill: undefined }].map((config) =>
      undercroft.compile(config),
    );
    for (const seed of seeds(150)) {
      const expected = layout(first.generate({ seed }));
      for (const other of others) assert.deepEqual(layout(other.generate({ seed })), expected);
    }
  }
});

// A link stores only the rooms' places, so all that is derived from them must stay as it is.
test('what a domain derives from a layout is frozen', () => {
  const shape = ['m########', '#########', '####c####', '#########', '#########'];
  const doors = [
    { at: [0, 2], side: 'west' },
    { at: [8, 2], side: 'east' },
  ];
  const glade = { shape, legend: { m: 'monster', c: 'chest' }, doors, rotate: false, open: true };
  const tables = { monster: { name: 'den', kind: 'spawner' }, chest: ['chest', 'urn', null] };
  const passes = [
    { type: 'markers', tables },
    { type: 'replace', from: 'filler', to: 'water', chance: 0.2, noise: 4, blocks: true },
    { type: 'replace', from: ['floor', 'filler'], to: 'moss', chance: 0.4, noise: 3 },
    { type: 'replace', from: 'moss', to: 'slime', chance: 0.1 },
    { type: 'scatter', in: 'field', on: 'moss', chance: 0.6, table: [{ name: 'tree', blocks: true }, 'fern'] },
    { type: 'scatter', count: [1, 3], table: 'bones' },
  ];
  const encounters = {
    default: ['rats', 'bats'],
    modifiers: { pool: ['fog', 'rain'] },
    density: { chance: 0.1, max: 4 },
  };
  const fill = { radius: 5, filler: ['grass', 'clover'], edge: ['oak', 'elm'] };
  const rooms = [glade, { ...glade, landmark: { config: 'cave' } }, glade];
  const config = chain(rooms, { passes, encounters, fill }, [{}, { kind: 'oneWay' }]);
  const pins = [
    { node: 'n0', template: 'n0', origin: [0, 0, 0] },
    { node: 'n1', template: 'n1', origin: [9, 0, 0] },
  ];
  const dungeon = undercroft.compile(config).generate({ seed: 'frozen', pins });
  const { data, palette } = undercroft.tiles(dungeon);
  const derived = [
    dungeon.rooms.map((room) => [room.origin, room.encounter, room.landmark?.seed]),
    dungeon.modifiers.map((modifier) => modifier.name),
    dungeon.fill.map((layer) => [layer.cells, layer.fences.map(({ at, side, width }) => [at, side, width])]),
    dungeon.entities.map(({ name, at, blocks, encounter }) => [name, at, blocks, encounter]),
    Array.from(data, (index) => [palette[index].name, palette[index].walkable]),
  ];
  assert.equal(createHash('sha256').update(JSON.stringify(derived)).digest('hex').slice(0, 16), '8e0d52f2b4bd67bf');
});

test('a wrong pass is refused with its place', () => {
  const scatter = { type: 'scatter', table: 'x' };
  for (const [pass, path, message] of [
    [{ type: 'scater' }, 'type', /Did you mean "scatter"/],
    [{ type: 'markers', tables: { chest: 'x' } }, 'tables/chest', /Unknown marker/],
    [{ ...scatter, slots: ['n7'] }, 'slots/0', /Unknown slot/],
    [{ ...scatter, tags: 'wet' }, 'tags', /Unknown tag/],
    [{ ...scatter, on: 'moss' }, 'on', /Unknown tile/],
    [{ ...scatter, to: 'moss' }, 'to', /Unknown field/],

    [{ ...scatter, in: 'corridors', depth: 1 }, 'in', /choose rooms/],
    [{ ...scatter, in: 'corridors', table: [{ name: 'x', blocks: true }] }, 'table/0', /Nothing that blocks/],
    [{ ...scatter, table: { name: 'x', loot: 'gold' } }, 'table/loot', /"container"/],
    [{ type: 'replace', from: 'door', to: 'x' }, 'from', /Unknown tile/],
    [{ type: 'replace', from: 'corridor', to: 'x', blocks: true }, 'from', /can't be blocked/],
  ]) {
    assert.throws(
      () => decorate([hall, hall], [pass]),
      ({ code, faults }) =>
        code === 'invalid' && faults[0].path === `/passes/0/${path}` && message.test(faults[0].message),
      JSON.stringify(pass),
    );
  }
});

test('too many passes, entities or bytes of data give a limit error', () => {
  const everywhere = { type: 'scatter', table: 'x', chance: 1, in: 'field' };
  assert.throws(() => decorate([hall, hall], Array(65).fill(everywhere), { fill: {} }), { code: 'limit' });
  assert.throws(() => decorate([hall, hall], [everywhere], { fill: { radius: 520 } }), {
    code: 'limit',
    message: /entities/,
  });
  const heavy = { type: 'scatter', table: { name: 'x', data: 'x'.repeat(10000) }, chance: 1 };
  assert.throws(() => decorate([yard, hall], [heavy]), { code: 'limit', message: /data/ });
});
