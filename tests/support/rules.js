// Random graphs that mix all the rules of play, and a judge that tries every state of one. It shares nothing with the proof.

/** A seeded stream of whole numbers below a bound. */
export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (bound) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    state = Math.imul(state ^ (state >>> 12), 0x85ebca6b);
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
}

/** Rooms in which any graph has a layout, so that only the proof can refuse it. */
export const ROOMY = {
  generator: 'topology',
  templates: { hall: { size: [9, 9] }, well: { size: [9, 9, 3] } },
  pools: { Room: ['hall', 'well'] },
  layout: { corridors: { max: 12, bends: 3 } },
  keyKinds: { small: { spent: true }, coin: { spent: true }, dash: {}, gem: {} },
};

/** A config with one graph. Each seed has its own liking for each rule, so that many graphs are sound. */
export function randomRules(seed, mostRooms = 9) {
  const roll = dice(seed);
  const pick = (list) => list[roll(list.length)];
  const liking = () => pick([0, 0, 10, 25, 50]);
  const likes = { small: pick([0, 20, 40, 60]), lasting: liking(), drop: liking(), hidden: liking() / 2 };
  Object.assign(likes, { shortcut: liking() / 2, when: liking(), optional: liking(), key: pick([30, 50, 80]) });
  const often = (name) => roll(100) < likes[name];
  const spent = () => (roll(6) ? ['small'] : pick([['coin'], ['small', 'small'], ['small', 'dash']]));
  const lasting = () => pick([['dash'], ['dash'], ['gem'], ['gem', 'gem'], ['dash', 'gem']]);

  const count = 3 + roll(mostRooms - 2);
  const goal = 1 + roll(count - 1);
  const nodes = Array.from({ length: count }, (_, index) => {
    const node = { id: `r${index}`, slot: 'Room', keys: [] };
    if (index === 0 || index === goal) node.role = index ? 'terminal' : 'start';
    else if (often('optional')) node.optional = true;
    for (let i = 0; i < 2 && often('key'); i++)
      node.keys.push(pick(['small', 'small', 'small', 'coin', 'dash', 'gem']));
    if (often('when')) node.switch = pick(['tide', 'tide', 'gear']);
    return node;
  });
  const switches = nodes.flatMap((node) => node.switch ?? []);
  const pairs = nodes.slice(1).map((_, index) => [Math.max(0, index - roll(4)), index + 1]);
  for (let extra = roll(count); extra > 0; extra--) {
    const pair = [roll(count), roll(count)];
    if (pair[0] !== pair[1] && !pairs.some((other) => other.every((end) => pair.includes(end)))) pairs.push(pair);
  }
  const edges = pairs.map(([from, to]) => {
    const edge = { from: `r${from}`, to: `r${to}` };
    const anyKeys = () => (roll(3) ? [] : roll(2) ? spent() : lasting());
    if (often('drop'))
      Object.assign(edge, { kind: 'oneWay', keys: roll(5) ? [] : lasting(), backKeys: roll(2) ? [] : lasting() });
    else if (often('hidden')) Object.assign(edge, { kind: 'hidden', keys: anyKeys() });
    else if (often('shortcut')) Object.assign(edge, { kind: 'shortcut', keys: anyKeys() });
    else if (often('small')) Object.assign(edge, { kind: 'locked', keys: spent() });
    else if (often('lasting')) Object.assign(edge, { kind: 'locked', keys: roll(20) ? lasting() : [] });
    if (switches.length && often('when')) edge.when = { [pick(switches)]: roll(2) > 0, [pick(switches)]: roll(3) > 0 };
    return edge;
  });
  const holding = Array.from({ length: pick([0, 0, 1, 2, 4]) }, () => pick(['small', 'small', 'small', 'dash', 'gem']));
  return { ...ROOMY, holding, topology: { standard: [{ name: 'random', nodes, edges }] } };
}

/** One player in a config's first graph. A state is a room, and a sorted list of all that has been done. */
export class Player {
  constructor(config, { findsHidden }) {
    const { nodes, edges } = config.topology.standard[0];
    Object.assign(this, { config, nodes, findsHidden });
    this.edges = edges.map((edge) => (Array.isArray(edge) ? { from: edge[0], to: edge[1] } : edge));
    this.goal = nodes.find(({ role }) => role === 'terminal').id;
    this.first = this.enter([], nodes.find(({ role }) => role === 'start').id);
  }

  enter(done, room, ...more) {
    const emptied = this.nodes.find(({ id }) => id === room).keys?.length ? [`emptied ${room}`] : [];
    return { room, done: [...new Set([...done, ...emptied, ...more])].sort() };
  }

  inHand({ done }, name) {
    const times = (list = []) => list.filter((key) => key === name).length;
    const found = this.nodes.reduce((sum, { id, keys }) => sum + (done.includes(`emptied ${id}`) ? times(keys) : 0), 0);
    const paid = this.edges.reduce(
      (sum, { keys }, index) => sum + (done.includes(`opened ${index}`) ? times(keys) : 0),
      0,
    );
    return times(this.config.holding) + found - (this.config.keyKinds?.[name]?.spent ? paid : 0);
  }

  /** The state after going to a neighbour, or null. */
  go(state, room) {
    const index = this.edges.findIndex(({ from, to }) => [from, to].includes(room) && [from, to].includes(state.room));
    if (index < 0 || room === state.room) return null;
    const { from, kind = 'open', keys = [], backKeys = [], when = {} } = this.edges[index];
    if (kind === 'hidden' && !this.findsHidden) return null;
    if (Object.keys(when).some((name) => when[name] !== state.done.includes(`on ${name}`))) return null;
    if (state.done.includes(`opened ${index}`)) return this.enter(state.done, room);
    const backwards = from === room && (kind === 'oneWay' || kind === 'shortcut');
    const needs = backwards ? backKeys : keys;
    if (!needs.length && (backwards || kind === 'locked')) return null;
    if (needs.some((name) => this.inHand(state, name) < needs.filter((key) => key === name).length)) return null;
    const stays = kind === 'shortcut' || needs.some((name) => this.config.keyKinds?.[name]?.spent);
    return this.enter(state.done, room, ...(stays ? [`opened ${index}`] : []));
  }

  /** The state after flipping the room's switch, or null. */
  flip({ room, done }) {
    const name = this.nodes.find(({ id }) => id === room).switch;
    const others = done.filter((deed) => deed !== `on ${name}`);
    return name ? this.enter(others, room, ...(others.length === done.length ? [`on ${name}`] : [])) : null;
  }

  /** Every state that the player can get into, each with whether it `wins`. */
  states() {
    const known = new Map([[JSON.stringify(this.first), { ...this.first, before: [] }]]);
    for (const state of known.values()) {
      for (const next of [...this.nodes.map(({ id }) => this.go(state, id)), this.flip(state)]) {
        if (!next) continue;
        const id = JSON.stringify(next);
        if (!known.has(id)) known.set(id, { ...next, before: [] });
        known.get(id).before.push(state);
      }
    }
    const winning = new Set([...known.values()].filter(({ room }) => room === this.goal));
    for (const state of winning) state.before.forEach((before) => winning.add(before));
    return [...known.values()].map((state) => Object.assign(state, { wins: winning.has(state) }));
  }
}

export function isSound(config) {
  const [plain, whole] = [false, true].map((findsHidden) => new Player(config, { findsHidden }).states());
  const entered = ({ id, optional }) => optional || whole.some(({ room }) => room === id);
  return [...plain, ...whole].every(({ wins }) => wins) && config.topology.standard[0].nodes.every(entered);
}
