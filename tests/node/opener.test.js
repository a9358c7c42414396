// undercroft/open, the entry that only opens share links.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'undercroft';
import { load as loadOpener } from 'undercroft/open';

const undercroft = await load();
const opener = await loadOpener({ wasm: new URL(import.meta.resolve('undercroft/opener.wasm')) });
const stored = new URL('../fixtures/dungeons/', import.meta.url);

async function outcome(entry, link) {
  try {
    return await entry.readLink(link);
  } catch ({ code, message }) {
    return { code, message };
  }
}

test('it reads every stored share link as the main entry does', async () => {
  for (const name of readdirSync(stored)) {
    const link = readFileSync(new URL(`${name}/link.txt`, stored), 'utf8');
    assert.deepEqual(await opener.readLink(link), undercroft.readLink(link), name);
  }
});

test('it opens a new share link to each preset, as it comes and changed', async () => {
  for (const name of undercroft.presets) {
    for (const config of [undercroft.preset(name), { ...undercroft.preset(name), name: 'Changed' }]) {
      const dungeon = undercroft.compile(config).generate({ seed: 5 });
      assert.deepEqual((await opener.readLink(undercroft.toLink(dungeon, config))).dungeon, dungeon, name);
    }
  }
});

test('it leaves a search to the caller, and refuses what the main entry refuses', async () => {
  const link = readFileSync(new URL('crypt/link.txt', stored), 'utf8').trim();
  for (const fresh of ['preset=crypt@1&seed=1', link.replace('seed=', 'seed=9')]) {
    assert.equal((await opener.readLink(fresh)).dungeon, null);
    assert.deepEqual(await opener.readLink(fresh), undercroft.readLink(fresh));
  }
  for (const refused of [link.slice(0, -9), 'preset=cript', 'preset=crypt@999', '', 7]) {
    assert.equal((await outcome(opener, refused)).code, 'invalid');
    assert.deepEqual(await outcome(opener, refused), await outcome(undercroft, refused));
  }
});

test('share links to several presets open at once', async () => {
  const { readLink } = await loadOpener();
  const links = ['keep', 'cave', 'keep'].map((name) => readFileSync(new URL(`${name}/link.txt`, stored), 'utf8'));
  assert.deepEqual(
    await Promise.all(links.map((link) => readLink(link))),
    links.map((link) => undercroft.readLink(link)),
  );
});
