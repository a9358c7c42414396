import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { drain, landmarkConfig, record, shortConfig, walk, win } from '../support/play.js';

const undercroft = await load();

const map = () => ({
  configs: { short: shortConfig(), well: landmarkConfig() },
  domains: { moor: { config: 'short', encounter: 'wights' } },
  nodes: [
    { id: 'camp', kind: 'hub' },
    { id: 'barrow', domain: 'moor' },
    { id: 'well', domain: 'moor', config: 'well', encounter: 'eels', depth: 9 },
    { id: 'throne', kind: 'hq', domain: 'moor' },
  ],
  edges: [
    ['camp', 'barrow'],
    ['camp', 'well'],
    ['barrow', 'throne'],
  ],
});
const states = (campaign) => campaign.nodes().map(({ state }) => state);

test('clearing a node unlocks its neighbours, and an HQ liberates its domain', () => {
  const campaign = undercroft.campaign(map());
  assert.deepEqual([campaign.currentNode(), campaign.run], ['camp', null]);
  assert.deepEqual(states(campaign), ['cleared', 'available', 'available', 'locked']);
  assert.equal(campaign.travel('throne').code, 'nodeLocked');
  assert.equal(campaign.travel('nowhere').code, 'unknownNode');
  const events = record(campaign);
  campaign.travel('barrow');
  assert.deepEqual(drain(events), ['nodeEntered barrow', 'generated false', 'ready', 'areaApplied player']);
  assert.deepEqual(campaign.run.area(), { level: 1, encounter: 'wights', modifiers: [] });
  assert.equal(campaign.travel('barrow').code, 'alreadyThere');
  win(campaign.run);
  assert.deepEqual(drain(events).slice(-3), ['dungeonCleared', 'nodeCleared barrow 1', 'nodeUnlocked throne']);
  campaign.travel('throne');
  assert.deepEqual([campaign.run.dungeon.hq, campaign.run.area().level, campaign.liberatedDomains()], [true, 2, []]);
  win(campaign.run);
  assert.deepEqual(drain(events).slice(-2), ['nodeCleared throne 1', 'domainLiberated moor']);
  campaign.travel('throne');
  win(campaign.run);
  assert.deepEqual([drain(events).at(-1), campaign.liberatedDomains()], ['nodeCleared throne 2', ['moor']]);
});

test("the descent seed comes from the node's id and clear count", () => {
  const seeds = (campaign) =>
    [false, true, false].map((wins) => {
      campaign.travel('barrow');
      const { run } = campaign;
      if (wins) win(run);
      campaign.travel('camp');
      return run.dungeon.seed;
    });
  assert.deepEqual(seeds(undercroft.campaign(map())), ['barrow/0', 'barrow/0', 'barrow/1']);
  assert.deepEqual(seeds(undercroft.campaign(map(), { seed: 5 })), ['5/barrow/0', '5/barrow/0', '5/barrow/1']);
});

test('a hub drops the dungeon, and its run stays as it ended', () => {
  const campaign = undercroft.campaign(map());
  campaign.travel('barrow');
  const { run } = campaign;
  const heard = record(run);
  run.give('rope');
  walk(run, [0]);
  drain(heard);
  campaign.travel('camp');
  assert.deepEqual(
    [campaign.run, JSON.parse(campaign.save()).game.run, campaign.items()],
    [null, undefined, { rope: 1 }],
  );
  campaign.travel('well');
  assert.deepEqual(drain(heard), ['areaRemoved player', 'runEnded', 'dungeonDropped']);
  assert.deepEqual([run.states(), run.enter(1).code], [['cleared', 'available'], 'noRun']);
  assert.deepEqual(campaign.run.area(), { level: 9, encounter: 'eels', modifiers: [] });
});

test("finishing a landmark's dungeon clears the parent node, once", () => {
  for (const rooms of [
    [0, 1],
    [0, 2, 0, 1],
  ]) {
    const campaign = undercroft.campaign(map());
    campaign.give('lantern');
    campaign.travel('well');
    const { run } = campaign;
    walk(run, rooms);
    run.descend();
    assert.deepEqual([campaign.currentNode(), run.area().level], ['well', 9]);
    win(run);
    assert.deepEqual([campaign.run, campaign.nodes()[2].clears, campaign.items()], [null, 1, {}]);
  }
});

test('travel that cannot generate changes nothing', () => {
  const broken = map();
  broken.nodes[2].kind = 'hq';
  const campaign = undercroft.campaign(broken);
  campaign.travel('barrow');
  const before = campaign.save();
  assert.throws(() => campaign.travel('well'), { code: 'invalid' });
  assert.equal(campaign.save(), before);
});

test('faults in a world map are named and placed', () => {
  const cases = [
    [(m) => (m.nodes[1].domain = 'mor'), '/nodes/1/domain', /Did you mean "moor"/],
    [(m) => (m.nodes[1].id = 'camp'), '/nodes/1', /Two nodes/],
    [(m) => delete m.nodes[1].domain, '/nodes/1', /needs a "config"/],
    [(m) => (m.domains.moor.config = 'long'), '/domains/moor/config', /no config or preset/],
    [(m) => (m.nodes[1].remnantChance = 2), '/nodes/1/remnantChance', /0 to 1/],
    [(m) => m.edges.pop(), '/nodes/3', /No edges lead/],
    [(m) => m.edges.push(['camp']), '/edges/3', /two ids/],
    [(m) => (m.configs.short.templates.hall.size = 'big'), '/configs/short/templates/hall/size', /must be/],
    [(m) => (m.format = 2), '/format', /newer/],
    [(m) => (m.nodes = []), '/nodes', /at least one/],
  ];
  for (const [spoil, path, message] of cases) {
    const spoiled = map();
    spoil(spoiled);
    assert.throws(
      () => undercroft.campaign(spoiled),
      (error) => error.faults.some((fault) => fault.path === path && message.test(fault.message)),
      path,
    );
  }
  for (const value of [null, 3, [], '{']) assert.throws(() => undercroft.campaign(value), { name: 'UndercroftError' });
});

test('the bundled campaign can be won', () => {
  const campaign = undercroft.campaign();
  for (let next; (next = campaign.nodes().find(({ state }) => state === 'available'));) {
    assert.ok(campaign.travel(next.id).ok);
    if (next.id === 'glades') assert.equal(campaign.run.dungeon.remnantChance, 1);
    if (campaign.run) win(campaign.run);
  }
  assert.ok(states(campaign).every((state) => state === 'cleared'));
  assert.deepEqual(campaign.liberatedDomains(), Object.keys(undercroft.worldMap().domains).sort());
});

// ---- Sessions

const open = (settings) => undercroft.session('ada', { config: shortConfig(), seed: 's', hq: true, ...settings });

test('only the owner changes settings, and only at the beginning', () => {
  const session = open({ maxPlayers: 2 });
  assert.ok(session.addPlayer('bo').ok);
  assert.equal(session.addPlayer('cy').code, 'partyFull');
  for (const player of ['bo', 'cy', undefined, null, 'ada\0']) {
    const codes = [session.configure(player, { hq: false }), session.start(player), session.close(player)];
    assert.deepEqual(
      codes.map(({ code }) => code),
      ['notOwner', 'notOwner', 'notOwner'],
    );
  }
  assert.throws(() => session.configure('ada', { maxPlayers: 1 }), /from 2 to/);
  assert.throws(() => session.configure('ada', { config: 'krypt' }), /no config or preset/);
  assert.ok(session.configure('ada', { maxPlayers: 3, seed: 42 }).ok);
  assert.deepEqual(session.settings(), { config: shortConfig(), seed: '42', hq: true, maxPlayers: 3, linger: false });
  session.start('ada');
  assert.deepEqual([session.configure('ada', {}).code, session.start('ada').code], ['wrongState', 'wrongState']);
});

test('a session goes through its states, and beating the boss advances a level', () => {
  const session = open();
  const [seen, events] = [[session.state()], record(session)];
  session.on('sessionStateChanged', () => seen.push(session.state()));
  assert.ok(session.start('ada').ok);
  const first = session.run;
  drain(events);
  win(first);
  assert.deepEqual(drain(events).slice(-10), [
    'dungeonCleared',
    'levelAdvanced 2',
    'areaRemoved ada',
    'runEnded',
    'sessionStateChanged generating',
    'dungeonDropped',
    'generated false',
    'ready',
    'areaApplied ada',
    'sessionStateChanged active',
  ]);
  assert.deepEqual([first.isCleared(), first.dungeon.seed, session.run.isCleared()], [true, 's/1', false]);
  assert.deepEqual([session.level(), session.run.area().level, session.run.dungeon.seed], [2, 2, 's/2']);
  session.run.leave();
  session.close('ada');
  assert.deepEqual(seen, ['beginning', 'generating', 'active', 'generating', 'active', 'beginning', 'inactive']);
  assert.deepEqual(
    [session.run, session.addPlayer('bo').code, session.start('ada').code],
    [null, 'wrongState', 'wrongState'],
  );
});

test('with linger, a beaten dungeon stays until it is left', () => {
  const session = open({ linger: true });
  session.start('ada');
  const { run } = session;
  win(run);
  walk(run, [0]);
  assert.deepEqual([session.level(), session.run === run], [2, true]);
  run.leave();
  assert.equal(session.run.dungeon.seed, 's/2');
});

test('a failed generation returns to the beginning with its error', () => {
  const session = open({ config: { ...shortConfig(), layout: { bounds: [2, 2, 1] } } });
  const events = record(session);
  const result = session.start('ada');
  assert.deepEqual([result.code, result.reason, session.state()], ['failed', session.error().message, 'beginning']);
  assert.deepEqual(
    events.map(({ state, error }) => [state, error?.code]),
    [
      ['generating', undefined],
      ['beginning', session.error().code],
    ],
  );
  assert.equal(undercroft.restore(session.save()).error().message, result.reason);
  session.configure('ada', { config: 'crypt' });
  assert.deepEqual([session.start('ada').ok, session.error()], [true, null]);
});

test('ownership passes on, and the last to leave ends the session', () => {
  const session = open();
  session.addPlayer('bo');
  session.start('ada');
  const events = record(session);
  session.removePlayer('ada');
  assert.deepEqual([drain(events), session.owner()], [['areaRemoved ada', 'playerLeft ada', 'ownerChanged bo'], 'bo']);
  session.removePlayer('bo');
  assert.deepEqual([session.state(), session.owner()], ['inactive', null]);
});

test('a session that was saved while generating carries on', () => {
  const session = open();
  let save;
  session.on('sessionStateChanged', () => (save ??= session.save()));
  session.start('ada');
  const restored = undercroft.restore(save);
  assert.deepEqual([restored.state(), restored.generate().ok, restored.save()], ['generating', true, session.save()]);
});
