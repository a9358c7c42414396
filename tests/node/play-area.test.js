// The area's encounter and modifiers, as a caller or a world map sets them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { landmarkConfig, walk, win } from '../support/play.js';

const undercroft = await load();
const forest = undercroft.compile(undercroft.preset('forest'));
const fieldSpawners = ({ entities }) => entities.filter(({ kind, room }) => kind === 'spawner' && room === null);

test("the area option acts as the config's default encounter would", () => {
  for (const preset of ['forest', 'crypt', 'keep']) {
    const config = undercroft.preset(preset);
    const edited = { ...config, encounters: { ...config.encounters, default: 'wights' } };
    const { area, ...given } = undercroft.compile(config).generate({ seed: 3, area: { encounter: 'wights' } });
    assert.deepEqual(area, { encounter: 'wights' });
    assert.deepEqual(given, undercroft.compile(edited).generate({ seed: 3 }));
  }
});

test("given modifiers replace the rolled ones, with their own data or else the pool's", () => {
  const config = { generator: 'cyclic', encounters: { modifiers: { pool: [{ name: 'fog', data: { sight: 2 } }] } } };
  const modifiersOf = (modifiers) =>
    undercroft.play(undercroft.compile(config).generate({ seed: 1, area: { modifiers } })).area().modifiers;
  assert.deepEqual(modifiersOf(['fog', 'hail']), [{ name: 'fog', data: { sight: 2 } }, { name: 'hail' }]);
  assert.deepEqual(modifiersOf([{ name: 'fog', data: 1 }]), [{ name: 'fog', data: 1 }]);
  assert.deepEqual(modifiersOf([]), []);
});

test('a link and a file keep the area', () => {
  const area = { encounter: 'wights', modifiers: ['mist', { name: 'frost', data: { b: 1, a: [2] } }] };
  const dungeon = forest.generate({ seed: 2, area });
  const opened = undercroft.openLink(undercroft.toLink(dungeon, forest));
  assert.deepEqual(opened.dungeon, dungeon);
  assert.deepEqual(opened.options.area, area);
  assert.deepEqual(undercroft.readDungeon(dungeon), dungeon);
});

test('a bad area is refused', () => {
  const lists = ['mist', [1], [{}], ['mist', 'mist'], [{ name: 'mist', weight: 2 }]];
  for (const area of ['wights', { level: 1 }, { encounter: '' }, ...lists.map((modifiers) => ({ modifiers }))]) {
    assert.throws(() => forest.generate({ area }), { code: 'invalid' }, JSON.stringify(area));
  }
});

test("a node's or its domain's encounter reaches the spawners", () => {
  for (const [own, wanted] of [
    [{}, 'wights'],
    [{ encounter: 'hags' }, 'hags'],
  ]) {
    const campaign = undercroft.campaign({
      domains: { moor: { config: 'forest', encounter: 'wights', modifiers: ['hail'] } },
      nodes: [{ id: 'wood', domain: 'moor', ...own }],
    });
    campaign.travel('wood');
    const { run } = undercroft.restore(campaign.save(), { kind: 'campaign' });
    assert.deepEqual([...new Set(fieldSpawners(run.dungeon).map(({ encounter }) => encounter))], [wanted]);
    assert.deepEqual(run.area(), { level: 0, encounter: wanted, modifiers: [{ name: 'hail' }] });
  }
});

test("a node's area can be seen before entering it, and is rolled again after a win", () => {
  const campaign = undercroft.campaign();
  assert.equal(campaign.area('camp'), null);
  assert.equal(campaign.area('keep').level, 6);
  assert.throws(() => campaign.area('nowhere'), { code: 'invalid' });
  const rolls = new Set();
  for (let visit = 0; visit < 6; visit++) {
    const area = campaign.area('crypt');
    campaign.travel('crypt');
    assert.deepEqual(campaign.run.area(), area);
    rolls.add(JSON.stringify(area.modifiers));
    win(campaign.run);
  }
  assert.ok(rolls.size > 1);
});

test("a session's area reaches its levels and the dungeons behind their landmarks", () => {
  const opened = undercroft.session('ada', { config: landmarkConfig(), area: { encounter: 'wights' } });
  opened.configure('ada', { seed: 1 });
  const session = undercroft.restore(opened.save(), { kind: 'session' });
  session.start('ada');
  session.give('lantern');
  walk(session.run, [0, 1]);
  assert.ok(session.run.descend().ok);
  assert.equal(session.run.dungeon.name, 'Below');
  assert.equal(session.run.dungeon.rooms[1].encounter, 'wights');
});
