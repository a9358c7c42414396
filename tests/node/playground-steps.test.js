// The seed's arrows, and the steps of generation as they are followed and exported.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from 'fast-png';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { seedAfter } from '../../web/stage/seed-steps.js';
import { stepFocus } from '../../web/stage/step-focus.js';

const [undercroft, exporter] = await Promise.all([load(), loadExporter()]);
const generate = (preset, seed) => undercroft.compile(undercroft.preset(preset)).generate({ seed, steps: true });

test('the seed’s arrows count on the number at its end, and undo each other', () => {
  const neighbours = [
    ['level3', 'level4'],
    ['level9', 'level10'],
    ['map 007', 'map 008'],
    ['well', 'well-1'],
    ['well-1', 'well-2'],
    ['3rd', '3rd-1'],
    ['-1', '0'],
    ['-2', '-1'],
    ['99999999999999999999', '100000000000000000000'],
  ];
  for (const [seed, next] of neighbours) assert.deepEqual([seedAfter(seed, 1), seedAfter(next, -1)], [next, seed]);
  for (const first of ['level0', 'well']) assert.equal(seedAfter(first, -1), first);
});

test('a step that places one room is followed to that room', () => {
  for (const preset of ['catacombs', 'tower', 'gauntlet', 'temple']) {
    const { steps } = generate(preset, 87);
    const placed = (at) => steps[at].rooms.filter(({ boxes }) => boxes.length).map(({ boxes }) => String(boxes));
    let followed = 0;
    for (let at = 1; at < steps.length; at++) {
      const fresh = placed(at).filter((room) => !placed(at - 1).includes(room));
      if (fresh.length !== 1) continue;
      assert.equal(String(steps[at].rooms[stepFocus(steps, at).room].boxes), fresh[0], `${preset}, step ${at}`);
      followed++;
    }
    assert.ok(followed > 10, preset);
  }
});

test('a step that takes a room away is followed to where it hung', () => {
  const { steps } = generate('catacombs', 87);
  const [fewer, more] = steps.slice(20, 22);
  assert.deepEqual(stepFocus([more, fewer], 1), { room: more.links.at(-1).a });
});

test('a cyclic dungeon’s steps have its grid, in a file too', () => {
  const dungeon = undercroft.readDungeon(JSON.stringify(generate('keep', 1)));
  assert.deepEqual(dungeon.steps[0].grid, undercroft.preset('keep').cyclic.grid);
  assert.equal(generate('crypt', 1).steps[0].grid, undefined);
});

test('a step with no room placed is exported as its graph, in the frame of the others', () => {
  for (const preset of ['keep', 'temple', 'crypt', 'tower@1']) {
    const dungeon = generate(preset, 1);
    const pictures = (options) =>
      exporter.files(dungeon, 'png', { cellSize: 8, ...options }).map(({ data }) => decode(data));
    for (const player of [false, true]) {
      const [whole] = pictures({ player });
      const [{ width, height, data, channels }, ...others] = pictures({ step: 0, player });
      assert.deepEqual([width, height, others.length], [whole.width, whole.height, 0], preset);
      const inked = data.filter((red, at) => at % channels === 0 && red !== data[0]).length;
      assert.ok(inked > (width * height) / 100, preset);
    }
  }
  assert.match(exporter.files(generate('tower@1', 1), 'svg', { step: 0 })[0].data, />chapel</);
});
