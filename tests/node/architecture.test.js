// What docs/architecture.md says of the source, checked against it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/shell.js';
import { CONFIG_MEBIBYTES, DUNGEON_MEBIBYTES } from '../../wasm/cli/limits.js';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const sources = readdirSync(join(root, 'core/src'), { recursive: true }).filter((path) => /\.[ch]$/.test(path));
const includesOf = (path) => [...read('core/src', path).matchAll(/^#include "(.+)"/gm)].map((match) => match[1]);

test("each folder includes only from those above it in the manual's table", () => {
  const table = read('docs/architecture.md').split('| In `core/src` |')[1].split('\n\n')[0];
  const folders = [...table.matchAll(/^\| `(\w+)` \|/gm)].map((match) => match[1]);
  for (const path of sources) {
    const folder = path.split(sep)[0];
    assert.ok(folders.includes(folder), `${folder} is not in the table`);
    const upward = includesOf(path)
      .filter((include) => folders.indexOf(include.split('/')[0]) > folders.indexOf(folder))
      .filter((include) => !(folder === 'generate' && include.startsWith('store/file/')));
    assert.deepEqual(upward, [], path);
  }
});

test("nothing outside a generator's folder includes from it", () => {
  for (const path of sources) {
    for (const include of includesOf(path)) {
      const home = /^generate\/generators\/\w+\//.exec(include)?.[0] ?? '';
      assert.ok(path.replaceAll(sep, '/').startsWith(home), `${path} includes ${include}`);
    }
  }
});

test("the command line's limits on files are the core's", () => {
  const mebibytes = (name) => Number(new RegExp(`${name} = (\\d+) << 20`).exec(read('core/src/base/limits.h'))[1]);
  const config = mebibytes('UC_MAX_CONFIG_BYTES');
  const configsInSave = Number(/SAVE_BYTES = (\d+) \* UC_MAX_CONFIG_BYTES/.exec(read('core/src/store/file/read.c'))[1]);
  assert.equal(CONFIG_MEBIBYTES, config);
  assert.equal(DUNGEON_MEBIBYTES, mebibytes('UC_MAX_DUNGEON_BYTES') + configsInSave * config);
});
