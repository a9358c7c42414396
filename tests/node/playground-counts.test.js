import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { settingsFor } from '../../web/panels/common-settings.js';
import { moved } from '../support/sliders.js';

const undercroft = await load();
const slider = (config, label) => settingsFor(config).find((setting) => setting.label === label);

const ranged = { generator: 'cyclic', cyclic: { grid: [7, 7], targetRooms: [20, 40] } };

test('the Rooms slider has two thumbs for a range', () => {
  const configs = [undercroft.preset('keep@1'), ranged, { generator: 'growth', growth: { rooms: [5, 9] } }];
  assert.deepEqual(
    configs.map((config) => slider(config, 'Rooms').kind),
    ['number', 'range', 'range'],
  );
});

test('every place of the cyclic sliders for counts gives a dungeon', () => {
  for (const config of [undercroft.preset('keep'), ranged, { generator: 'cyclic' }]) {
    for (const label of ['Grid', 'Rooms', 'Minor cycles']) {
      const { least = 0, most } = slider(config, label);
      for (let value = least; value <= most; value++) {
        const recipe = undercroft.compile(moved(config, [label, value]));
        assert.doesNotThrow(() => recipe.generate({ seed: value }), `${label} at ${value}`);
      }
    }
  }
});

test('few rooms and many locks give a dungeon, whichever slider moves last', () => {
  for (const config of ['catacombs', 'cave', 'keep'].map((name) => undercroft.preset(name))) {
    const few = (from) => moved(from, ['Rooms', slider(from, 'Rooms').least]);
    const many = (from) => moved(from, ['Added locks', slider(from, 'Added locks').most]);
    for (const both of [few(many(config)), many(few(config))])
      for (const seed of [1, 2, 3]) assert.doesNotThrow(() => undercroft.compile(both).generate({ seed }), config.name);
  }
});

test('the Rooms slider widens the bounds only when the rooms need it', () => {
  const cave = undercroft.preset('cave@1');
  assert.deepEqual(moved(cave, ['Rooms', 14]).layout, cave.layout);
  assert.equal(undercroft.compile(moved(cave, ['Rooms', 300])).generate({ seed: 1 }).rooms.length, 300);
});
