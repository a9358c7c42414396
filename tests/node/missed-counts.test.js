// Release 0.1.0 made dungeons that miss a count of their config. Such configs are refused, but their links open.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'undercroft';

const undercroft = await load();
const stored = JSON.parse(readFileSync(new URL('../data/missed-counts.json', import.meta.url), 'utf8'));

for (const { name, link, rooms, hash } of stored) {
  test(`a link with ${name} opens, and can be shared again`, () => {
    const { dungeon, config, options } = undercroft.openLink(link);
    assert.deepEqual([dungeon.rooms.length, dungeon.hash], [rooms, hash]);
    assert.equal(undercroft.openLink(undercroft.toLink(dungeon, config)).dungeon.hash, hash);
    assert.throws(() => undercroft.compile(config).generate(options), { code: 'impossible' });
  });
}
