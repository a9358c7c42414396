import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { settingsFor } from '../../web/panels/common-settings.js';

const undercroft = await load();
const slider = (config, label) => settingsFor(config).find((setting) => setting.label === label);

/** The config after a slider's thumbs are all moved to one value. */
function moved(original, label, value) {
  const config = structuredClone(original);
  const { kind, path, then } = slider(config, label);
  const steps = path.split('.');
  const key = steps.pop();
  steps.reduce((at, step) => (at[step] ??= {}), config)[key] = kind === 'number' ? value : [value, value];
  then(config);
  return config;
}

const ranged = { generator: 'cyclic', cyclic: { grid: [7, 7], targetRooms: [20, 40] } };

test('the Rooms slider has two thumbs for a range', () => {
  const configs = [undercroft.preset('keep'), ranged, { generator: 'growth', growth: { rooms: [5, 9] } }];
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
        const recipe = undercroft.compile(moved(config, label, value));
        assert.doesNotThrow(() => recipe.generate({ seed: value }), `${label} at ${value}`);
      }
    }
  }
});
