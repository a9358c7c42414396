import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';

const undercroft = await load();
const { toLink, readLink, openLink, preset } = undercroft;

function share(config, options, linkOptions) {
  const dungeon = undercroft.compile(config).generate(options);
  return { dungeon, link: toLink(dungeon, config, linkOptions) };
}

function assertOpens(link, dungeon, why) {
  const opened = readLink(link);
  assert.deepEqual(opened.dungeon, dungeon, why);
  assert.equal(opened.fresh, false);
  return opened;
}

const crypt = share(preset('crypt'), { seed: 42 });

for (const name of undercroft.presets) {
  test(`a link to ${name} opens the same dungeon, and is under 1,000 characters up to 40 rooms`, () => {
    for (let seed = 0; seed < 12; seed++) {
      const { dungeon, link } = share(preset(name), { seed, hq: seed % 3 === 0 });
      assert.match(link, new RegExp(`^v=2&preset=${name}&seed=${seed}&d=[\\w-]+[A-Za-z]$`));
      assert.ok(link.length < 25 * Math.max(40, dungeon.rooms.length), `${link.length} characters`);
      const opened = assertOpens(link, dungeon);
      assert.deepEqual([opened.preset, opened.changed, opened.config], [name, false, preset(name)]);
    }
  });
}

test('a change to a preset costs little', () => {
  const config = { ...preset('crypt'), name: 'Мой склеп', data: { nothing: null } };
  const { dungeon, link } = share(config, { seed: 42 });
  const opened = assertOpens(link, dungeon);
  assert.deepEqual([opened.preset, opened.changed, opened.config], ['crypt', true, config]);
  assert.ok(link.length < crypt.link.length + 100, `${link.length} characters`);
});

test("a user's own config travels whole", () => {
  const config = { generator: 'cyclic', cyclic: { targetRooms: 12 }, locks: { count: [1, 1] }, data: [0.1, '🗝'] };
  const { dungeon, link } = share(config, { seed: 1 });
  const opened = assertOpens(link, dungeon);
  assert.deepEqual([opened.preset, opened.changed, opened.config], [null, true, config]);
  assert.match(link, /^v=2&seed=1&d=/);
});

test('a recipe, config text, reordered keys, dungeon text and steps all give one link', () => {
  const reordered = Object.fromEntries(Object.entries(preset('crypt')).reverse());
  const recipe = undercroft.compile(reordered);
  assert.equal(toLink(crypt.dungeon, recipe), crypt.link);
  assert.equal(toLink(JSON.stringify(crypt.dungeon, null, 1), JSON.stringify(reordered, null, '\t')), crypt.link);
  assert.equal(toLink(recipe.generate({ seed: 42, steps: true }), recipe), crypt.link);
});

test("options travel with a link, and generate the link's dungeon again", () => {
  const { node, template, rotation, mirrored, origin } = crypt.dungeon.rooms[crypt.dungeon.start];
  const pinned = { seed: '42', pins: [{ node, template, rotation, mirrored, origin }], reroll: 3, budget: 9000 };
  const named = preset('crypt').topology.standard.map(({ name }) => ({ seed: '7', topology: name }));
  for (const options of [pinned, { seed: '', hq: true, remnantChance: 0.25 }, ...named]) {
    const { dungeon, link } = share(preset('crypt'), options);
    const opened = assertOpens(link, dungeon);
    assert.deepEqual(undercroft.compile(opened.config).generate(opened.options), dungeon);
  }
});

test('opening a link runs no search', () => {
  // No search gives this dungeon for its seed and options: it was placed under another reroll.
  const rerolled = undercroft.compile(preset('crypt')).generate({ seed: 42, reroll: 5 });
  const dungeon = { ...rerolled, reroll: 0 };
  assert.notEqual(dungeon.hash, crypt.dungeon.hash);
  assertOpens(toLink(dungeon, preset('crypt')), dungeon);
});

test('any text is a seed, and stays one even where a program has decoded the link', () => {
  for (const seed of ['a b', 'a+b', 'a&b=c', '50%', '%41', '#1', '地下室 🗝', '<img src=x>', 'end.', '\n']) {
    const { dungeon, link } = share(preset('crypt'), { seed });
    assert.match(link, /^[\w.%&=-]+$/);
    for (const form of [link, `#${decodeURIComponent(link)}`, new URLSearchParams(link).toString()]) {
      assertOpens(form, dungeon, form);
    }
  }
});

test('a link opens as people paste it', () => {
  const url = `https://example.org/play/?from=chat&seed=9#${crypt.link}`;
  const forms = [
    `#${crypt.link}`,
    url,
    new URL(url),
    `\uFEFF  ${url}\r\n`,
    `<${url}>`,
    `Look at this (${url}). It's good!`,
    `[${url}](${url})`,
    url.replaceAll('&', '&amp;'),
    url.replace(/.{11}/g, '$&\r\n'),
    url.replace(/.{7}/g, '$& '),
    url.replace(/.{76}/g, '$&\n> '),
    url.replace(/[-_]/g, '\\$&'),
    `${url}&utm_source=mail`,
    encodeURIComponent(crypt.link),
    `https://filter.example.org/?url=${encodeURIComponent(url)}&data=05`,
  ];
  for (const form of forms) assertOpens(form, crypt.dungeon, String(form));
});

test('a link that is cut short anywhere, or has a wrong character, gets a message', () => {
  const { link } = crypt;
  for (let at = 1; at < link.length; at++) {
    assert.throws(() => openLink(link.slice(0, at)), { code: 'invalid', message: /cut short/ });
    if (at < link.indexOf('&d=') + 3) continue;
    const damaged = link.slice(0, at) + (link[at] === 'x' ? 'y' : 'x') + link.slice(at + 1);
    assert.throws(() => openLink(damaged), { code: 'invalid', message: /damaged/ });
  }
});

test('a link with no v, or with an edited seed, generates afresh', () => {
  const config = { ...preset('crypt'), name: 'Changed' };
  const { link } = share(config, { seed: 42, hq: true });
  const cases = [
    ['#preset=crypt&seed=42', preset('crypt'), { seed: '42', hq: false }],
    ['preset=crypt&seed=old+well&hq=1\n', preset('crypt'), { seed: 'old well', hq: true }],
    [link.replace('seed=42', 'seed=4'), config, { seed: '4', hq: true }],
    [`${link}&hq=0`, config, { seed: '42', hq: false }],
    [link.replace('v=2&', ''), config, { seed: '42', hq: true }],
  ];
  for (const [text, expectedConfig, options] of cases) {
    assert.equal(readLink(text).dungeon, null);
    const opened = openLink(text);
    assert.deepEqual([opened.fresh, opened.config, opened.options], [true, expectedConfig, options]);
    assert.deepEqual(opened.dungeon, undercroft.compile(expectedConfig).generate(options));
  }
  assert.deepEqual(readLink('#preset=crypt').options, { hq: false });
  assert.match(openLink('#preset=crypt').options.seed, /^\d+$/);
});

test('other wrong links get a message that names the cause', () => {
  const cases = [
    ['', 'invalid', /not a link/],
    ['https://example.org/#top', 'invalid', /not a link/],
    [undefined, 'invalid', /must be text/],
    ['#preset=cript&seed=1', 'invalid', /Did you mean "crypt"/],
    ['#preset=crypt&seed=1&seed=2', 'invalid', /two different values/],
    ['#preset=crypt&seed=%E5%9C', 'invalid', /not UTF-8/],
    ['#preset=crypt&seed=1%002', 'invalid', /NUL/],
    ['#preset=crypt&hq=maybe', 'invalid', /1 or 0/],
    [crypt.link.replace('v=2', 'v=3'), 'invalid', /newer/],
    [crypt.link.replace('crypt', 'keep'), 'invalid', /not for the preset/],
    [`#preset=crypt${'&a=b'.repeat(100)}`, 'limit', /fields/],
    [crypt.link + 'A'.repeat(2 ** 21), 'limit', /2097152 bytes/],
  ];
  for (const [text, code, message] of cases) assert.throws(() => openLink(text), { code, message });
});

test("a program's own params travel as text", () => {
  const params = { view: 'graph', 'a&b': '"=é#' };
  const { dungeon, link } = share(preset('crypt'), { seed: 1 }, { params });
  assert.deepEqual(assertOpens(link, dungeon).params, params);
  assert.match(link, /^v=2&.*&d=[\w-]+$/);
  assert.throws(() => toLink(dungeon, preset('crypt'), { params: { seed: '2' } }), { code: 'invalid' });
});

test('no link is made for a dungeon that the config would not give', () => {
  const edited = structuredClone(crypt.dungeon);
  edited.rooms[1].encounter = 'dragon';
  const cases = [
    [crypt.dungeon, preset('keep')],
    [crypt.dungeon, { ...preset('crypt'), name: 'Another' }],
    [crypt.dungeon, { ...preset('crypt'), fill: { radius: 9 } }],
    [edited, preset('crypt')],
  ];
  for (const [dungeon, config] of cases) {
    assert.throws(() => toLink(dungeon, config), { code: 'invalid', message: /not made from this config/ });
  }
});
