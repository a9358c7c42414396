// What users stored under an earlier release. If one of these fails, mend the code, never the file.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { follow, win } from '../support/play.js';
import { releasedPresets } from '../support/unreleased.js';

const [undercroft, exporter] = await Promise.all([load(), loadExporter()]);
const stored = new URL('../fixtures/dungeons/', import.meta.url);
const names = readdirSync(stored);

/** A later release may add fields, so only those that `old` has are kept. */
function fieldsLike(value, old) {
  if (!value || !old || typeof value !== 'object' || typeof old !== 'object') return value;
  if (Array.isArray(value)) return value.map((item, index) => fieldsLike(item, old[index]));
  return Object.fromEntries(Object.keys(old).map((key) => [key, fieldsLike(value[key], old[key])]));
}

/** It shows what it showed when it was saved, and goes on from halfway to the goal. */
function assertRestores(text) {
  const { save: kind, game: old } = JSON.parse(text);
  const game = undercroft.restore(text, { kind });
  const run = kind === 'run' ? game : game.run;
  assert.deepEqual(
    [run.states(), run.currentRoom(), run.keys(), run.dungeon, run.area(), game.players(), game.items()],
    [
      old.run.states,
      old.run.current,
      old.run.keys,
      old.run.stage.dungeon,
      old.run.stage.area,
      old.players,
      { rope: 2 },
    ],
  );
  assert.ok(!run.isCleared());
  follow(run, run.dungeon.mainPath.length / 2, Infinity);
  assert.ok(run.isCleared());
}

test('every preset that a release has shipped has stored files', () => {
  const missing = [...releasedPresets().keys()].filter((name) => !names.includes(name));
  assert.deepEqual(missing, [], 'run `npm run fixtures`');
});

for (const name of names) {
  const read = (file) => readFileSync(new URL(`${name}/${file}`, stored), 'utf8');
  const dungeon = JSON.parse(read('dungeon.json'));

  test(`the stored link to ${name} opens the stored dungeon, in every field`, () => {
    assert.deepEqual(fieldsLike(undercroft.readLink(read('link.txt')).dungeon, dungeon), dungeon);
  });

  test(`the stored dungeon file of ${name} can be played`, () => {
    const run = undercroft.play(dungeon);
    win(run);
    assert.ok(run.isCleared());
  });

  test(`the stored save of ${name} restores`, () => assertRestores(read('save.json')));
}

for (const name of readdirSync(new URL('../players/', stored))) {
  test(`the stored player's link to ${name} opens the stored map, which can be exported`, () => {
    const read = (file) => readFileSync(new URL(`../players/${name}/${file}`, stored), 'utf8');
    const map = JSON.parse(read('dungeon.json'));
    assert.deepEqual(fieldsLike(undercroft.readLink(read('link.txt')).dungeon, map), map);
    assert.match(exporter.files(map, 'svg')[0].data, /<svg/);
  });
}

for (const file of ['games/campaign', 'games/session', 'games-2/campaign', 'games-2/session']) {
  test(`the stored ${file} restores`, () => assertRestores(readFileSync(new URL(`../${file}.json`, stored), 'utf8')));
}
