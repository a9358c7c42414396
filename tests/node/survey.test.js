import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { cross, poolsOf } from '../support/grown.js';

const undercroft = await load();
const recipe = undercroft.compile({ ...undercroft.preset('catacombs'), locks: { count: [0, 3] } });
const dungeons = Array.from({ length: 60 }, (_, i) => recipe.generate({ seed: i + 5 }));
const scope = { seed: 5, count: dungeons.length };
const sum = (values) => values.reduce((a, b) => a + b, 0);
const usesOf = ({ rooms }, name) => rooms.filter(({ template }) => template === name).length;

function span({ rooms, links }, axis) {
  const boxes = [...rooms.flatMap(({ boxes }) => boxes), ...links.flatMap(({ corridor }) => corridor)];
  return Math.max(...boxes.map((box) => box[axis] + box[axis + 3])) - Math.min(...boxes.map((box) => box[axis]));
}

const measures = {
  rooms: ({ rooms }) => rooms.length,
  pathLength: ({ mainPath }) => mainPath.length - 1,
  loops: ({ rooms, links }) => links.length - rooms.length + 1,
  deadEnds: ({ rooms }) => rooms.filter(({ deadEnd }) => deadEnd).length,
  depth: ({ rooms }) => Math.max(...rooms.map(({ depth }) => depth)),
  locks: ({ links }) => new Set(links.filter(({ kind }) => kind === 'locked').map(({ keys }) => keys.join())).size,
  secrets: ({ links }) => links.filter(({ kind }) => kind === 'hidden').length,
  levels: (dungeon) => span(dungeon, 2),
  width: (dungeon) => span(dungeon, 0),
  height: (dungeon) => span(dungeon, 1),
  keys: ({ keys }) => keys.filter(({ room }) => room !== null).length,
  spendingDoors: ({ links, keys }) => links.filter((link) => link.keys.some((key) => keys[key].spent)).length,
  shortcuts: ({ links }) => links.filter(({ kind }) => kind === 'shortcut').length,
  switches: ({ rooms }) => new Set(rooms.flatMap((room) => room.switch ?? [])).size,
  optionalRooms: ({ rooms }) => rooms.filter(({ optional }) => optional).length,
};

test('every figure agrees with the dungeons of the same seeds', () => {
  const { count, generated, failed, metrics, templates, matches } = undercroft.survey(recipe, scope);
  assert.deepEqual([count, generated, failed, matches], [60, 60, 0, []]);
  assert.deepEqual(Object.keys(metrics), Object.keys(measures));
  for (const [name, { histogram, ...summary }] of Object.entries(metrics)) {
    const values = dungeons.map(measures[name]).sort((a, b) => a - b);
    const { mean, ...exact } = summary;
    assert.deepEqual(exact, { min: values[0], max: values[59], median: (values[29] + values[30]) / 2 }, name);
    assert.ok(Math.abs(mean - sum(values) / 60) < 1e-9, name);
    assert.ok(histogram.length <= 20);
    assert.equal(sum(histogram.map(({ count }) => count)), 60);
    for (const { from, to, count } of histogram) {
      assert.equal(count, values.filter((value) => value >= from && value <= to).length, name);
    }
  }
  for (const { name, uses, dungeons: holders } of templates) {
    const counts = dungeons.map((dungeon) => usesOf(dungeon, name));
    assert.deepEqual([uses, holders], [sum(counts), counts.filter(Boolean).length], name);
  }
});

test('a search lists the seeds that meet every condition', () => {
  const comparisons = {
    '<': (n) => n < 2,
    '<=': (n) => n <= 2,
    '=': (n) => n === 2,
    '==': (n) => n === 2,
    '!=': (n) => n !== 2,
    '>=': (n) => n >= 2,
    '>': (n) => n > 2,
  };
  for (const [sign, holds] of Object.entries(comparisons)) {
    const wanted = dungeons.filter((dungeon) => holds(measures.loops(dungeon)) && usesOf(dungeon, 'crypt') > 1);
    assert.ok(wanted.length > 0);
    for (const where of [` loops ${sign} 2 , template:crypt>1, `, [`loops${sign}2`, 'template:crypt > 1']]) {
      const { matched, matches } = undercroft.survey(recipe, { ...scope, where });
      assert.deepEqual([matched, matches], [wanted.length, wanted.map(({ seed }) => seed)]);
    }
  }
});

test('a search stops once it has found enough, and progress ends on the last seed', () => {
  const reports = [];
  const onProgress = (progress) => reports.push(progress);
  const { count, matches } = undercroft.survey(recipe, { count: 1e6, where: 'loops > 2', find: 3, onProgress });
  assert.equal(matches.length, 3);
  assert.equal(String(count), matches[2]);
  assert.equal(reports[0].done, 1);
  assert.deepEqual(reports.at(-1), { done: count, total: 1e6, matched: 3 });
});

test('failures are counted by cause, with seeds that show each', () => {
  const name = 'odd, <name>';
  const config = {
    format: 1,
    generator: 'growth',
    templates: { [name]: cross(3), hall: { size: [5, 4] } },
    pools: poolsOf({ Start: [name], Any: [name, 'hall'] }),
    growth: { rooms: 26 },
    layout: { bounds: [22, 22, 1], budget: 2 },
  };
  const { generated, failed, failures, matched } = undercroft.survey(config, { where: 'template:hall >= 0' });
  assert.ok(generated > 0 && failed > 0, `${generated} generated`);
  assert.equal(matched, generated);
  assert.equal(sum(failures.map(({ count }) => count)), failed);
  assert.ok(failures.length <= 2);
  for (const { code, seeds } of failures) {
    for (const seed of seeds) assert.throws(() => undercroft.compile(config).generate({ seed }), { code });
  }

  const hopeless = undercroft.survey({ ...config, growth: { rooms: 99 } }, { count: 3 });
  assert.deepEqual([hopeless.metrics, hopeless.failures[0].seeds], [{}, ['1', '2', '3']]);
});

test('a template’s name may hold commas and signs', () => {
  const name = 'a, <b>';
  const config = { format: 1, generator: 'growth', templates: { [name]: cross(3) } };
  config.pools = poolsOf({ Start: [name], Any: [name] });
  assert.equal(undercroft.survey(config, { count: 2, where: `template:${name} = 30, rooms = 30` }).matched, 2);
});

test('generate’s options apply to every seed', () => {
  const { templates } = undercroft.survey(recipe, { count: 5, hq: true });
  assert.equal(templates.find(({ name }) => name === 'sepulchre').dungeons, 5);
});

test('wrong options are refused, and say what is wrong', () => {
  const cases = [
    [{ where: 'romos > 1' }, /Did you mean "rooms"/],
    [{ where: 'template:crpt > 1' }, /Did you mean "crypt"/],
    [{ where: 'rooms => 1' }, /"rooms => 1"/],
    [{ where: 'rooms > 1.5' }, /whole number/],
    [{ where: 'rooms' }, /comparison/],
    [{ find: 2 }, /"where"/],
    [{ count: 0 }, /"count"/],
    [{ seed: 'cave' }, /whole number/],
    [{ topology: 'ring' }, /topology generator/],
    [{ cuont: 3 }, /"cuont"/],
  ];
  for (const [options, message] of cases) {
    assert.throws(() => undercroft.survey(recipe, options), { code: 'invalid', message });
  }
  assert.throws(() => undercroft.survey(recipe, { count: 1e9 }), { code: 'limit' });
});

test('an error thrown by onProgress ends the survey', () => {
  const stop = new Error('enough');
  const onProgress = () => {
    throw stop;
  };
  assert.throws(() => undercroft.survey(recipe, { count: 1e7, onProgress }), stop);
});
