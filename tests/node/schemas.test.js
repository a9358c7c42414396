// The schemas against the reader and the output, so that a field missing on either side fails.
import Ajv from 'ajv';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'undercroft';
import { paintedConfig } from '../support/painted-kit.js';
import { GENERATORS, randomCase } from '../support/random-config.js';
import { randomRules } from '../support/rules.js';

const undercroft = await load();
const read = (path) => readFileSync(new URL(`../../core/${path}`, import.meta.url), 'utf8');
const schemas = {
  config: JSON.parse(read('schemas/config.schema.json')),
  dungeon: JSON.parse(read('schemas/dungeon.schema.json')),
};
const ajv = new Ajv({ allowUnionTypes: true, schemas });
const resolve = (root, node) => (node.$ref ? (root.definitions[node.$ref.split('/')[2]] ?? {}) : node);

/** Every node of the config schema, with its JSON Pointer and a function that makes a config with a value there. */
function* places(reference = schemas.config, path = '', wrap = (value) => value) {
  const node = resolve(schemas.config, reference);
  if (path.includes('/layers/0/layers/0/')) return; // groups of layers nest without end
  yield { node, path, wrap };
  for (const choice of node.anyOf ?? []) yield* places(choice, path, wrap);
  if (node.items) yield* places(node.items, `${path}/0`, (value) => wrap([value]));
  const fields = { ...node.properties, ...(node.additionalProperties && { x: node.additionalProperties }) };
  for (const [name, field] of Object.entries(fields)) {
    yield* places(field, `${path}/${name}`, (value) => wrap({ ...kindOf(node), [name]: value }));
  }
}

/** The fields without which the reader skips the rest of an object: a pass's type, and a node's id. */
const kindOf = ({ properties }) => ({
  ...(properties?.type?.enum && { type: properties.type.enum[0] }),
  ...(properties?.id && { id: 'x' }),
});

function faultsAt(config, path) {
  try {
    undercroft.compile(config);
    return [];
  } catch (error) {
    return error.faults.filter((fault) => fault.path === path || error.code === 'limit');
  }
}

test('the reader knows exactly the fields that the config schema has', () => {
  // The reader names its fields in string literals, so these words include them all.
  const sources = readdirSync(new URL('../../core/src', import.meta.url), { recursive: true })
    .filter((name) => /^(config|generate).*\.c$/.test(name))
    .map((name) => read(`src/${name}`));
  const literals = sources.join('').match(/"[a-z$][\w ]*"/g);
  const words = new Set(literals.join(' ').match(/[\w$]+/g));
  for (const { node, path, wrap } of places()) {
    if (!node.properties || node.additionalProperties === true) continue;
    const isKnown = (word) =>
      !faultsAt(wrap({ [word]: null, ...kindOf(node) }), `${path}/${word}`).some(({ message }) =>
        /^Unknown field/.test(message),
      );
    const known = [...new Set([...words, ...Object.keys(node.properties)])].filter(isKnown);
    assert.deepEqual(known.sort(), Object.keys(node.properties).sort(), path);
  }
});

test("the reader takes the config schema's choices, and refuses numbers outside its bounds", () => {
  for (const { node, path, wrap } of places()) {
    if (/\/\d+$/.test(path) && !node.enum) continue; // one number alone is no range or size
    for (const choice of node.enum ?? []) assert.deepEqual(faultsAt(wrap(choice), path), [], path);
    for (const value of [node.minimum - 1, node.maximum + 1].filter(Number.isFinite)) {
      assert.notDeepEqual(faultsAt(wrap(value), path), [], `${path} = ${value}`);
    }
    for (const value of [node.minimum, node.maximum].filter(Number.isFinite)) {
      const outOfRange = faultsAt(wrap(value), path).filter(({ message }) => /must be|limit/.test(message));
      // Its greatest value depends on the grid.
      if (path !== '/cyclic/minGoalDistance') assert.deepEqual(outOfRange, [], `${path} = ${value}`);
    }
  }
});

test('every field of both schemas has a description', () => {
  for (const root of Object.values(schemas)) {
    JSON.stringify(root, (key, value) => {
      // Tiled has a field that is named "properties" too.
      for (const [name, field] of Object.entries(key === 'properties' && value.type !== 'array' ? value : {})) {
        assert.ok(field.description ?? resolve(root, field).description, name);
      }
      return value;
    });
  }
});

/** Calls `visit` with each object in a value and its schema. Of several choices it takes the first that could fit. */
function walk(root, reference, value, visit) {
  const node = resolve(root, reference);
  if (typeof value !== 'object' || value === null) return;
  const fits = (choice) =>
    choice.type === (Array.isArray(value) ? 'array' : 'object') && (kindOf(choice).type ?? value.type) === value.type;
  if (node.anyOf) return walk(root, node.anyOf.map((choice) => resolve(root, choice)).find(fits), value, visit);
  for (const [key, item] of Object.entries(value)) {
    const part = node.items ?? node.properties?.[key] ?? node.additionalProperties;
    if (part) walk(root, part, item, visit);
  }
  if (node.properties) visit(node, value);
}

const forest = undercroft.preset('forest');
const crypt = undercroft.compile(undercroft.preset('crypt')).generate({ seed: 1 });
const { node, template, rotation, mirrored, origin } = crypt.rooms[crypt.start];
const cases = [
  { config: paintedConfig(), options: { seed: 1 } },
  ...undercroft.presets.map((name) => ({ config: undercroft.preset(name), options: { seed: 1, steps: true } })),
  ...GENERATORS.flatMap((generator) => Array.from({ length: 60 }, (_, seed) => randomCase(generator, seed))),
  {
    config: undercroft.preset('crypt'),
    options: { seed: 1, budget: 5000, pins: [{ node, template, rotation, mirrored, origin }] },
  },
  {
    config: { ...forest, pools: { ...forest.pools, 'Room.RemnantRealm': [] } },
    options: { seed: 1, remnantChance: 1 },
  },
  { config: forest, options: { seed: 1, area: { encounter: 'wights', modifiers: ['mist'] } } },
];

function outcome(config, options) {
  try {
    return undercroft.compile(config).generate(options);
  } catch (error) {
    if (!error.code) throw error;
    return null;
  }
}

const ruled = Array.from({ length: 80 }, (_, seed) => ({
  config: randomRules(seed),
  options: { seed, holding: ['dash'] },
}));
const pinnedCells = {
  config: undercroft.preset('roguelike'),
  options: { seed: 1, pins: [{ role: 'start', boxes: [[10, 10, 0, 5, 4, 1]] }] },
};
const made = [...cases, ...ruled, pinnedCells]
  .map((item) => ({ ...item, dungeon: outcome(item.config, item.options) }))
  .filter(({ dungeon }) => dungeon);

test('the config schema accepts what the reader does', () => {
  for (const { config } of made) assert.ok(ajv.validate('config', config), ajv.errorsText());
});

test("the config schema's defaults are the reader's", () => {
  const dependsOnOthers = (name, object, properties) =>
    name === 'targetRooms' || // it gives way only where it is left out
    (name === 'chance' && object.count) ||
    (name === 'minRooms' && object.maxDepth === 0) ||
    (name === 'legend' && object.size) ||
    'keyRoom' in properties;
  for (const { config, options, dungeon } of made) {
    const explicit = structuredClone(config);
    walk(schemas.config, schemas.config, explicit, ({ properties }, object) => {
      for (const [name, field] of Object.entries(properties)) {
        if ('default' in field && !(name in object) && !dependsOnOthers(name, object, properties))
          object[name] = field.default;
      }
    });
    // Art is copied as it is written.
    assert.deepEqual({ ...undercroft.compile(explicit).generate(options), art: null }, { ...dungeon, art: null });
  }
});

test('the output has exactly the fields that the dungeon schema has', () => {
  const unseen = new Map();
  JSON.stringify(
    schemas.dungeon,
    (_, value) => (value?.properties && unseen.set(value, new Set(Object.keys(value.properties))), value),
  );
  const playersMaps = made.map(({ dungeon }) =>
    undercroft.openLink(undercroft.toLink(dungeon, null, { player: true })),
  );
  const edited = { dungeon: undercroft.compile(made[0].config).edit(made[0].dungeon, []) };
  for (const { dungeon } of [...made, ...playersMaps, edited]) {
    assert.ok(ajv.validate('dungeon', dungeon), JSON.stringify(ajv.errors));
    walk(schemas.dungeon, schemas.dungeon, dungeon, (schema, object) => {
      for (const name of Object.keys(object)) unseen.get(schema).delete(name);
    });
  }
  assert.deepEqual(
    [...unseen.values()].flatMap((names) => [...names]),
    [],
  );
});
