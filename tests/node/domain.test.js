import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { bare, chain, fillOf, seeds } from '../support/domain.js';

const undercroft = await load();
const generate = (config, options = {}) => undercroft.compile(config).generate({ seed: 1, ...options });
const room = { size: [4, 4] };
const forest = undercroft.preset('forest');

test('a config with no domain adds only two empty lists', () => {
  const dungeon = generate(chain([room, room]));
  assert.deepEqual([dungeon.fill, dungeon.entities], [[], []]);
  for (const field of ['tag', 'encounter', 'loot', 'modifiers', 'configs', 'fields', 'tiles']) {
    assert.ok(!(field in dungeon), field);
  }
});

test("a room's encounter is the boss's, its slot's or the default", () => {
  const encounters = { default: 'rats', boss: 'king', slots: { 'Room.Start': null, 'Room.Junction': 'thieves' } };
  const dungeon = generate({ ...bare(forest), encounters: { ...encounters, loot: 'coins' } }, { hq: true });
  const bySlot = { ...encounters.slots, 'Room.Boss': 'king' };
  for (const { slot, encounter } of dungeon.rooms)
    assert.equal(encounter ?? null, slot in bySlot ? bySlot[slot] : 'rats');
  assert.deepEqual([dungeon.tag, dungeon.encounter, dungeon.loot], ['Domain.Forest', 'rats', 'coins']);
  const blocks = generate({ generator: 'cyclic', encounters: { default: 'rats', boss: 'king' } }, { hq: true });
  assert.equal(blocks.rooms[blocks.goal].encounter, 'king');
});

test('rooms are gated by template or by slot', () => {
  const { rooms } = generate(chain([room, { ...room, gated: true }, room], { encounters: { gated: ['n2'] } }));
  assert.deepEqual(
    rooms.map((r) => Boolean(r.gated)),
    [false, true, true],
  );
});

test('modifiers are rolled by weight and without repeats', () => {
  const pool = [{ name: 'fog', weight: 8, data: { sight: 2 } }, 'rain', 'snow', { name: 'never', weight: 0 }];
  const recipe = undercroft.compile(chain([room, room], { encounters: { modifiers: { pool, count: [1, 5] } } }));
  const rolls = seeds(1000).map((seed) => recipe.generate({ seed }).modifiers);
  assert.deepEqual(new Set(rolls.map((roll) => roll.length)), new Set([1, 2, 3]));
  for (const roll of rolls) assert.equal(new Set(roll.map((m) => m.name)).size, roll.length);
  assert.ok(rolls.flat().every(({ name, data }) => name !== 'never' && (name === 'fog') === (data?.sight === 2)));
  assert.ok(Math.abs(rolls.filter(([first]) => first.name === 'fog').length - 800) < 50);
});

test('spawners on filler follow the chance and the cap, from which rooms are exempt', () => {
  const fill = { radius: 40, filler: ['grass', { tile: 'path', spawns: false }] };
  const passes = [{ type: 'scatter', table: { name: 'nest', kind: 'spawner' }, count: 3 }];
  const withDensity = (density) =>
    generate(chain([room, room], { fill, passes, encounters: { default: 'rats', density } }));
  const outdoors = (dungeon) => dungeon.entities.filter((entity) => entity.room === null);

  const free = withDensity({ chance: 0.1, encounter: 'wolves' });
  const tiles = fillOf(free);
  const grass = [...tiles.values()].filter(({ tile }) => tile === 'grass').length;
  assert.ok(Math.abs(outdoors(free).length / grass - 0.1) < 0.02);
  assert.ok(outdoors(free).every(({ at, encounter }) => tiles.get(`${at}`).tile === 'grass' && encounter === 'wolves'));

  const capped = withDensity({ chance: 1, max: 40 });
  assert.deepEqual([outdoors(capped).length, capped.entities.length], [40, 46]);
  const south = outdoors(capped).filter(({ at }) => at[1] > capped.rooms[0].origin[1]).length;
  assert.ok(south > 8 && south < 32, 'the cap leaves them spread over the field');
  assert.equal(withDensity({ chance: 1, max: 0 }).entities.length, 6);
});

test('wrong encounters are refused', () => {
  for (const [encounters, message] of [
    [{ slots: { n9: 'rats' } }, /Unknown slot "n9"/],
    [{ modifiers: { pool: ['fog', 'fog'] } }, /twice/],
    [{ modifiers: { pool: ['fog'], count: 2 } }, /never repeat/],
    [{ density: { max: 3 } }, /"chance" is missing/],
  ]) {
    assert.throws(() => undercroft.compile(chain([room, room], { encounters })), { code: 'invalid', message });
  }
});

const leadingTo = (config, rest, extra) => chain([room, { ...room, landmark: { config, ...extra } }], rest);
const landmarkOf = (dungeon) => dungeon.rooms.find((r) => r.landmark).landmark;

test("the forest's landmark leads into the cave, by a seed that follows the room's", () => {
  const recipe = undercroft.compile(forest);
  const landmarks = seeds(20).map((seed) => landmarkOf(recipe.generate({ seed })));
  assert.equal(new Set(landmarks.map((landmark) => landmark.seed)).size, 20);
  assert.deepEqual(landmarkOf(recipe.generate({ seed: 0, reroll: 3, remnantChance: 1 })), landmarks[0]);
  const { config, seed, hq } = landmarks[0];
  assert.equal(generate(undercroft.preset(config), { seed, hq }).tag, 'Domain.Cave');
});

test('a dungeon carries the configs behind its landmarks, each complete in itself', () => {
  const configs = {
    cave: leadingTo('pit', { name: 'my cave' }),
    pit: { generator: 'cyclic' },
    unused: { generator: 'cyclic' },
  };
  const dungeon = generate(leadingTo('cave', { configs }, { keyItem: 'lantern' }));
  assert.equal(landmarkOf(dungeon).keyItem, 'lantern');
  assert.deepEqual(Object.keys(dungeon.configs), ['cave']);
  const cave = generate(dungeon.configs.cave);
  assert.equal(cave.name, 'my cave', 'a config of its own comes before the preset');
  assert.deepEqual(cave.configs, { pit: configs.pit });
});

test('a name may not mean a preset in one place and a config in another', () => {
  const mine = leadingTo('cave', { configs: { cave: leadingTo('shaft') } });
  const config = leadingTo('mine', { configs: { mine, shaft: leadingTo('cave') } });
  assert.throws(() => undercroft.compile(config), { code: 'invalid', message: /"cave" is a preset here/ });
});

test('landmarks nest four deep and no further', () => {
  const nested = (depth) => {
    const configs = Object.fromEntries(seeds(depth).map((i) => [`d${i}`, leadingTo(`d${i + 1}`)]));
    return leadingTo('d0', { configs: { ...configs, [`d${depth - 1}`]: chain([room, room]) } });
  };
  let dungeon = generate(nested(4));
  for (const i of seeds(4)) dungeon = generate(dungeon.configs[`d${i}`]);
  assert.equal(dungeon.configs, undefined);
  assert.throws(() => undercroft.compile(nested(5)), { code: 'limit', message: /more than 4/ });
  assert.throws(() => undercroft.compile(leadingTo('a', { configs: { a: leadingTo('a') } })), { code: 'limit' });
});

test('a landmark that leads nowhere is refused', () => {
  assert.throws(() => undercroft.compile(leadingTo('caev')), { code: 'invalid', message: /Did you mean "cave"/ });
  const config = leadingTo('plain', { configs: { plain: chain([room, room]) } }, { hq: true });
  assert.throws(() => undercroft.compile(config), { code: 'invalid', message: /no HQ graph/ });
});

test('every preset can stand behind a landmark, HQ or not', () => {
  for (const name of undercroft.presets) {
    for (const hq of [false, true]) {
      const { config, seed } = landmarkOf(generate(leadingTo(name, {}, { hq })));
      assert.equal(generate(undercroft.preset(config), { seed, hq }).hq, hq);
    }
  }
});

test("over 10,000 seeds the forest's remnant rate matches its chance", () => {
  const recipe = undercroft.compile(bare(forest));
  const hits = seeds(10000).filter((seed) => recipe.generate({ seed }).rooms.at(-1).node === null).length;
  const { chance } = forest.topology.remnant;
  assert.ok(Math.abs(hits - 10000 * chance) < 3 * Math.sqrt(10000 * chance * (1 - chance)), `${hits}`);
});

test("the remnant's host takes the junction's encounter", () => {
  const [without, { rooms }] = [0, 1].map((remnantChance) => generate(forest, { remnantChance }));
  const changed = without.rooms.flatMap((before, i) =>
    before.encounter === rooms[i].encounter ? [] : [[before, rooms[i]]],
  );
  assert.deepEqual(
    changed.map(([before, after]) => [before.slot, after.slot, after.encounter]),
    [['Room.Combat', 'Room.Junction', 'bandits']],
  );
});
