import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { UndercroftError, load } from 'undercroft';
import { createWorker } from 'undercroft/worker';

const undercroft = await load();
const config = undercroft.preset('catacombs');
const recipe = undercroft.compile(config);
const worker = createWorker();
after(() => worker.close());

const aborted = { name: 'AbortError' };
const endless = { count: 1e7 };

/** Starts a survey that would take an hour, and waits until the thread is at work on it. */
function startEndless(control) {
  return new Promise((resolve) => {
    const result = worker.survey(config, endless, { ...control, onProgress: () => resolve({ result }) });
  });
}

test('it gives what the main thread gives', async () => {
  assert.deepEqual(await worker.generate(config, { seed: 4, steps: true }), recipe.generate({ seed: 4, steps: true }));
  assert.deepEqual(await worker.survey(JSON.stringify(config), { count: 5 }), undercroft.survey(recipe, { count: 5 }));
  assert.equal(await worker.check(config), undefined);
});

test('it edits in turn, and makes a config of a dungeon', async () => {
  const dungeon = recipe.generate({ seed: 4 });
  const edits = [{ op: 'grow', from: dungeon.rooms.length - 1, count: 1 }];
  const outcome = (promise) => promise.catch(({ message }) => message);
  const lists = [[], edits, [{ op: 'remove', room: dungeon.start }]];
  assert.deepEqual(
    await Promise.all(lists.map((list) => outcome(worker.edit(config, dungeon, list, { seed: 2 })))),
    await Promise.all(lists.map((list) => outcome((async () => recipe.edit(dungeon, list, { seed: 2 }))()))),
  );
  assert.deepEqual(await worker.toConfig(dungeon, config), undercroft.toConfig(dungeon, config));
  assert.deepEqual(await worker.toConfig(dungeon), undercroft.toConfig(dungeon));
});

test('errors arrive whole', async () => {
  await assert.rejects(worker.check('{\n  "generator": ]'), (error) => {
    assert.ok(error instanceof UndercroftError);
    return error.code === 'syntax' && error.faults[0].line === 2;
  });
  await assert.rejects(worker.generate({ ...config, nme: 1 }), ({ faults }) => !('line' in faults[0]));
  const crowded = { ...config, growth: { rooms: 400 } };
  await assert.rejects(worker.generate(crowded, { budget: 5 }), ({ partial }) => partial.rooms.length > 1);
});

test('long work reports its progress', async () => {
  const reports = [];
  const large = { format: 1, generator: 'growth', templates: { a: { size: [3, 3] } }, growth: { rooms: 9000 } };
  large.pools = { 'Room.Start': ['a'], 'Room.Any': ['a'] };
  await worker.generate(large, { seed: 1 }, { onProgress: (progress) => reports.push(progress) });
  assert.ok(reports.length > 1);
  assert.ok(reports.every(({ done, total }, i) => total === 9000 && done >= (reports[i - 1]?.done ?? 1)));
});

test('generateEach hands over each result as it comes, failures too', async () => {
  const seen = [];
  const results = await worker.generateEach(config, [7, 'x'], {}, { onResult: (result) => seen.push(result) });
  assert.deepEqual(seen, results);
  assert.deepEqual(
    results,
    ['7', 'x'].map((seed) => ({ seed, dungeon: recipe.generate({ seed }) })),
  );
  const [{ error }] = await worker.generateEach({ ...config, growth: { rooms: 1 } }, [1], { hq: true });
  assert.equal(error.code, 'impossible');
});

test('only the newest call on a channel gives a result', async () => {
  const results = await Promise.allSettled([1, 2, 3].map((seed) => worker.generate(config, { seed })));
  assert.deepEqual(
    results.map(({ value, reason }) => value?.seed ?? reason.name),
    ['AbortError', 'AbortError', '3'],
  );
});

test('a newer call does not wait for an endless one', async () => {
  const { result } = await startEndless();
  const newer = worker.survey(config, { count: 2 });
  await assert.rejects(result, aborted);
  assert.equal((await newer).count, 2);
});

test('a signal cancels, and other channels go on meanwhile', async () => {
  const controller = new AbortController();
  const { result } = await startEndless({ signal: controller.signal });
  assert.equal((await worker.generate(config, { seed: 1 })).seed, '1');
  controller.abort();
  await assert.rejects(result, aborted);
  await assert.rejects(worker.check(config, { signal: controller.signal }), aborted);
});

test('a cancelled call reports nothing more', async () => {
  let calls = 0;
  const onResult = () => {
    calls++;
    worker.cancel('generateEach');
  };
  await assert.rejects(worker.generateEach(config, [1, 2, 3, 4], {}, { onResult }), aborted);
  await worker.generateEach(config, [5]);
  assert.equal(calls, 1);
});

test('calls with no channel wait their turn, with their arguments as they were', async () => {
  const options = { seed: 0 };
  const calls = [1, 2, 3].map((seed) => worker.generate(config, Object.assign(options, { seed }), { channel: null }));
  assert.deepEqual(
    (await Promise.all(calls)).map(({ seed }) => seed),
    ['1', '2', '3'],
  );
});

test('closing rejects what is running and what comes later', async () => {
  const own = createWorker();
  const result = own.survey(config, endless);
  own.close();
  await assert.rejects(result, aborted);
  await assert.rejects(own.check(config), /closed/);
});

test('a script that cannot be loaded rejects the call', async () => {
  const broken = createWorker({ url: new URL('./no-such-script.js', import.meta.url) });
  await assert.rejects(broken.check(config), /no-such-script/);
  await assert.rejects(broken.check(config), /no-such-script/);
});

test('an idle worker does not keep Node running', () => {
  const script = `import { createWorker } from 'undercroft/worker';
    console.log((await createWorker().generate(${JSON.stringify(config)}, { seed: 9 })).hash);`;
  const options = { cwd: new URL('.', import.meta.url), encoding: 'utf8', timeout: 60_000 };
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], options);
  assert.equal(output.trim(), recipe.generate({ seed: 9 }).hash);
});
