import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { root } from '../../scripts/lib/shell.js';
import { generate, undercroft, vaultConfig } from '../support/export-samples.js';
import { execute, output, scratchFolder } from '../support/scratch.js';

const MAIN = join(root, 'wasm/cli/main.js');
const VAULT = JSON.stringify(vaultConfig(), null, 2);
const CRAMPED = JSON.stringify({ ...vaultConfig(), layout: { bounds: [6, 6, 1] } });

const command = (args) => [process.execPath, MAIN, ...(typeof args === 'string' ? args.split(' ') : args)];
const printed = (args, options) => output(command(args), options);
const line = (dungeon) => `${JSON.stringify(dungeon)}\n`;
const seedsOf = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((json) => JSON.parse(json).seed);
const read = (...path) => readFileSync(join(...path), 'utf8');

function assertFails(args, expectedStatus, message, options) {
  const { status, stdout, stderr } = execute(command(args), options);
  assert.match(stderr, message);
  assert.doesNotMatch(stderr, /^\s+at /m);
  assert.deepEqual({ status, stdout }, { status: expectedStatus, stdout: '' });
}

describe('generate', () => {
  test("prints the API's dungeon, with the options that it is given", () => {
    assert.equal(printed('generate crypt --seed 42'), line(generate('crypt', { seed: 42 })));
    const topology = undercroft.preset('crypt').topology.hq[1].name;
    assert.equal(
      printed([
        'generate',
        'crypt',
        '--seed=a b',
        '--hq',
        '--topology',
        topology,
        '--reroll',
        '2',
        '--remnant-chance',
        '0',
        '--steps',
      ]),
      line(generate('crypt', { seed: 'a b', hq: true, topology, reroll: 2, remnantChance: 0, steps: true })),
    );
  });

  test('counts seeds up exactly, from any whole number or a random one', () => {
    assert.deepEqual(seedsOf(printed('generate crypt --seed -1 --count 3')), ['-1', '0', '1']);
    assert.deepEqual(seedsOf(printed('generate crypt --seed 99999999999999999999 --count 2')), [
      '99999999999999999999',
      '100000000000000000000',
    ]);
    const [first, second] = seedsOf(printed('generate crypt --count 2'));
    assert.equal(Number(second), Number(first) + 1);
  });

  test('reads a config from standard input or a file, as people save it, and a file before a preset', () => {
    const expected = line(generate(vaultConfig()));
    assert.equal(printed('generate - --seed 1', { input: VAULT }), expected);
    const cwd = scratchFolder({ crypt: `\ufeff${VAULT.replaceAll('\n', '\r\n')}` });
    assert.equal(printed('generate crypt --seed 1', { cwd }), expected);
  });

  test('says why an input cannot be read', () => {
    const cwd = scratchFolder({ 'wide.json': Buffer.from(`\ufeff${VAULT}`, 'utf16le'), 'folder/x': '' });
    assertFails('generate wide.json', 1, /wide.json: it is not UTF-8/, { cwd });
    assertFails('generate folder', 1, /it is a folder/, { cwd });
    assertFails('generate cript', 1, /no file or preset named "cript".*crypt/);
    assertFails('generate -', 1, /larger than the limit/, { input: Buffer.alloc(17 << 20, ' ') });
  });

  test('names each seed that fails', () => {
    assertFails('generate - --seed 5 --count 2 --budget 5', 1, /seed 5: [^]*seed 6: /, { input: CRAMPED });
  });

  test('ends quietly when its reader has had enough', () => {
    const { stdout, stderr } = execute([
      'sh',
      '-c',
      '"$@" | head -n 1',
      'sh',
      ...command('generate crypt --seed 1 --count 100000'),
    ]);
    assert.deepEqual([seedsOf(stdout), stderr], [['1'], '']);
  });
});

describe('--out', () => {
  test('names the files of each format, level and seed', () => {
    const filesOf = (args) => {
      const cwd = scratchFolder();
      printed(`generate ${args}`, { cwd });
      return readdirSync(cwd, { recursive: true }).sort();
    };
    assert.deepEqual(filesOf('crypt --out map.tmj'), ['map-tileset.png', 'map.tmj']);
    assert.deepEqual(filesOf('crypt --seed 8 --count 2 --out map.svg'), ['map-8.svg', 'map-9.svg']);
    assert.match(filesOf('crypt --seed ../x --format dot --out maps/').join(), /^maps,maps\/crypt-___x~\w{12}\.dot$/);
    assert.deepEqual(filesOf('tower --level 0 --out map.svg'), ['map.svg']);
    assert.ok(filesOf('tower --out map.svg').filter((name) => /^map-level-?\d+\.svg$/.test(name)).length > 1);
  });

  test('takes the format from the extension, and puts JSON lines in one file', () => {
    const cwd = scratchFolder();
    printed('generate crypt --cell-size 4 --out map.PNG', { cwd });
    assert.equal(read(cwd, 'map.PNG').slice(1, 4), 'PNG');
    printed('generate crypt --seed 1 --count 3 --out all.jsonl', { cwd });
    assert.deepEqual(seedsOf(read(cwd, 'all.jsonl')), ['1', '2', '3']);
  });

  test('loses nothing when it fails', () => {
    const cwd = scratchFolder({
      'old.json': 'precious',
      'vault.json': VAULT,
      'map.tmj': 'precious',
      'map-tileset.png/x': '',
    });
    assertFails('generate - --budget 5 --out old.json', 1, /nothing was written/, { cwd, input: CRAMPED });
    assertFails('generate vault.json --out ./vault.json', 1, /it is the input file/, { cwd });
    assertFails('generate vault.json --out map.tmj', 1, /map-tileset.png: it is a folder/, { cwd });
    assertFails('generate vault.json --out nowhere/map.json', 1, /no such file or folder/, { cwd });
    assert.deepEqual(readdirSync(cwd).sort(), ['map-tileset.png', 'map.tmj', 'old.json', 'vault.json']);
    assert.deepEqual(
      ['old.json', 'map.tmj', 'vault.json'].map((name) => read(cwd, name)),
      ['precious', 'precious', VAULT],
    );
  });

  test('loses nothing when it is interrupted', async () => {
    const cwd = scratchFolder({ 'old.json': 'precious' });
    const [program, ...args] = command('generate crypt --count 1000000 --out old.json');
    const child = spawn(program, args, { cwd });
    const exit = once(child, 'exit');
    await setTimeout(1500); // Nothing shows in the folder until all is made.
    child.kill('SIGINT');
    assert.deepEqual(await exit, [null, 'SIGINT']);
    assert.deepEqual([readdirSync(cwd), read(cwd, 'old.json')], [['old.json'], 'precious']);
  });

  test('adds to standard output when it names that', () => {
    const cwd = scratchFolder({ log: 'precious\n' });
    output(['sh', '-c', '"$@" >> log', 'sh', ...command('generate crypt --seed 1 --out /dev/stdout')], { cwd });
    assert.equal(read(cwd, 'log'), `precious\n${line(generate('crypt'))}`);
  });

  test('replaces a file through its symbolic link, and keeps it private', () => {
    const cwd = scratchFolder({ 'real.json': 'old' });
    chmodSync(join(cwd, 'real.json'), 0o600);
    symlinkSync('real.json', join(cwd, 'link.json'));
    printed('generate crypt --seed 1 --out link.json', { cwd });
    assert.equal(read(cwd, 'real.json'), line(generate('crypt')));
    assert.ok(lstatSync(join(cwd, 'link.json')).isSymbolicLink());
    assert.equal(statSync(join(cwd, 'real.json')).mode & 0o777, 0o600);
  });
});

describe('open', () => {
  test('gives back the dungeons of links and files', () => {
    const two = printed('generate keep --seed 1 --count 2');
    const links = printed('generate keep --seed 1 --count 2 --format link --base http://localhost:8080/#old');
    assert.match(links, /^http:\/\/localhost:8080\/#v=2&/);
    assert.equal(printed(['open', links.split('\n')[0]]), line(generate('keep')));
    assert.equal(printed('open -', { input: links }), two);
    const cwd = scratchFolder({ 'two.jsonl': two, 'pretty.json': JSON.stringify(generate('keep'), null, 2) });
    assert.equal(printed('open two.jsonl', { cwd }), two);
    assert.equal(printed('open pretty.json --format text', { cwd }), printed('generate keep --seed 1 --format text'));
  });

  test("keeps a player's link a player's", () => {
    const link = printed('generate - --seed 1 --format link --player', { input: VAULT }).trim();
    assert.doesNotMatch(printed(['open', link, '--format', 'text']), /secret/);
    assert.match(printed(['open', link, '--format', 'link']), /view=player/);
  });

  test('refuses what is damaged', () => {
    assertFails(['open', printed('generate keep --seed 1 --format link').slice(0, -9)], 1, /^link: /);
    assertFails('open -', 1, /^<stdin>:1:\d+: /, { input: line(generate('keep')).slice(0, -9) });
    assertFails('open -', 1, /is empty/, { input: '' });
    const cutShort = printed('generate keep --seed 1 --count 3').slice(0, -9);
    assertFails('open - --out all.json', 1, /^<stdin>:3:\d+: /, { cwd: scratchFolder(), input: cutShort });
    assertFails('open missing.json', 1, /no such file/);
  });
});

describe('check', () => {
  test('reports every fault with its place', () => {
    const cwd = scratchFolder({
      'bad.json': VAULT.replace('"size"', '"sise"').replace('"bends": 0', '"bends": "none"'),
    });
    const placeOf = (text) => VAULT.slice(0, VAULT.indexOf(text)).split('\n').length;
    const { status, stderr } = execute(command('check bad.json'), { cwd });
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`^bad.json:${placeOf('"size"')}:\\d+: .*Did you mean "size"`, 'm'));
    assert.match(stderr, new RegExp(`^bad.json:${placeOf('"bends"')}:\\d+: `, 'm'));
  });

  test('finds a graph that cannot be won, and passes one that can', () => {
    const config = vaultConfig();
    config.topology.standard[0].edges[5].keys = [];
    assertFails('check -', 1, /^<stdin>:.*stairs/, { input: JSON.stringify(config) });
    assert.equal(printed('check -', { input: VAULT }), '');
  });
});

test("survey prints the API's figures, or a report of them", () => {
  const expected = undercroft.survey(undercroft.preset('gauntlet'), {
    count: 30,
    seed: 5,
    where: ['rooms > 30', 'depth > 3'],
  });
  const args = 'survey gauntlet --count 30 --seed 5 --where rooms>30 --where depth>3';
  assert.deepEqual(JSON.parse(printed(`${args} --format json`)), expected);
  const report = printed(args);
  assert.match(report, new RegExp(`rooms +${expected.metrics.rooms.min} .* ${expected.metrics.rooms.max} `));
  assert.deepEqual(report.split(`: ${expected.matched}\n`).at(-1).trim().split(/\s+/), expected.matches);
});

test('presets lists them, and prints one', () => {
  assert.deepEqual(printed('presets').trimEnd().split('\n'), undercroft.presets);
  assert.deepEqual(JSON.parse(printed('presets crypt')), undercroft.preset('crypt'));
  assertFails('presets constructor', 1, /no preset named/);
});

test('--version and --help, whose every option is in the manual', () => {
  assert.equal(printed('--version'), `${JSON.parse(read(root, 'package.json')).version}\n`);
  const manual = read(root, 'docs/cli.md');
  for (const name of ['generate', 'open', 'check', 'survey', 'presets']) {
    assert.match(printed('--help'), new RegExp(`^  ${name} `, 'm'));
    for (const [flag] of printed(`${name} --help`).matchAll(/--[a-z-]+/g))
      assert.ok(manual.includes(`\`${flag}`), flag);
  }
});

test('wrong usage has status 2 and says what is wrong', () => {
  const wrong = [
    [[], /a command is needed/],
    ['make crypt', /no command "make"/],
    ['generate', /needs a CONFIG/],
    ['generate crypt keep', /"keep" is one too many/],
    ['generate crypt --sed 1', /no option --sed/],
    ['generate crypt --seed --hq', /--seed needs a value/],
    ['generate crypt --seed 1 --seed 2', /given twice/],
    ['generate crypt --out x.pdf', /\.pdf file, which is not a format/],
    ['generate crypt --format png --out x.JPG', /\.jpg file, which is not a format/],
    ['open preset=crypt --out x.yaml', /\.yaml file, which is not a format/],
    ['generate crypt --hq=false', /takes no value/],
    ['generate crypt --count 1.5', /whole number from 1 up/],
    ['generate crypt --remnant-chance 50', /from 0 to 1/],
    ['generate crypt --seed 007 --count 2', /plain whole number/],
    ['generate crypt --format gif', /one of json, /],
    ['generate crypt --player', /not with json/],
    ['generate crypt --format link --base example.org', /whole URL/],
    ['generate crypt --format tiled', /needs --out/],
    ['generate crypt --format svg --count 2', /need --out/],
    ['generate tower --format svg', /levels.*--level/],
  ];
  for (const [args, message] of wrong) assertFails(args, 2, message);
});
