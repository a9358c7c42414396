// What users stored under an earlier release. If one of these fails, mend the code, never the file.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'undercroft';

const undercroft = await load();
const stored = new URL('../fixtures/dungeons/', import.meta.url);
const names = readdirSync(stored);

/** A later release may add fields, so only those that `old` has are kept. */
function fieldsLike(value, old) {
  if (!value || !old || typeof value !== 'object' || typeof old !== 'object') return value;
  if (Array.isArray(value)) return value.map((item, index) => fieldsLike(item, old[index]));
  return Object.fromEntries(Object.keys(old).map((key) => [key, fieldsLike(value[key], old[key])]));
}

function assertPlaysToTheEnd(run, path) {
  for (const room of path) {
    assert.ok(run.enter(room).ok);
    run.clear(room);
  }
  assert.ok(run.isCleared());
}

test('every preset has stored files', () => {
  const missing = undercroft.presets.filter((name) => !names.includes(name));
  assert.deepEqual(missing, [], 'run `npm run fixtures`');
});

for (const name of names) {
  const read = (file) => readFileSync(new URL(`${name}/${file}`, stored), 'utf8');
  const dungeon = JSON.parse(read('dungeon.json'));

  test(`the stored link to ${name} opens the stored dungeon, in every field`, () => {
    assert.deepEqual(fieldsLike(undercroft.readLink(read('link.txt')).dungeon, dungeon), dungeon);
  });

  test(`the stored dungeon file of ${name} can be played`, () => {
    assertPlaysToTheEnd(undercroft.play(dungeon), dungeon.mainPath);
  });

  test(`the stored save of ${name} goes on from halfway`, () => {
    const run = undercroft.restore(read('save.json'));
    assert.ok(!run.isCleared());
    assertPlaysToTheEnd(run, dungeon.mainPath.slice(dungeon.mainPath.length / 2));
  });
}

test('a stored campaign and a stored session go on', () => {
  const restore = (file) => undercroft.restore(readFileSync(new URL(`../games/${file}`, stored), 'utf8'));
  const [campaign, session] = [restore('campaign.json'), restore('session.json')];
  assert.deepEqual(campaign.items(), { lamp: 1 });
  assert.deepEqual([session.state(), session.owner(), session.players().length], ['active', 'ada', 2]);
  for (const { run } of [campaign, session]) assertPlaysToTheEnd(run, run.dungeon.mainPath);
});
