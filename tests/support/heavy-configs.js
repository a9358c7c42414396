// Configs whose links are short but ask for more than the standard allowance, each in another stage.
const list = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const growth = (rooms, template, more) => ({
  generator: 'growth',
  growth: { rooms },
  templates: { a: template },
  pools: { 'Room.Start': ['a'], 'Room.Any': ['a'] },
  ...more,
});

const graph = (name, count, edges) => ({
  name,
  nodes: list(count, (i) => ({ id: `n${i}`, slot: 'A', role: i ? (i < count - 1 ? 'normal' : 'terminal') : 'start' })),
  edges: edges.map((ends) => ends.map((end) => `n${end}`)),
});

/** Its graph "wheel" has no layout, which the search can't prove. */
export const hopeless = {
  generator: 'topology',
  layout: { budget: 1e7 },
  templates: { a: { size: [5, 5], doors: { margin: 1 } } },
  pools: { A: ['a'] },
  topology: {
    standard: [
      graph('wheel', 9, [...list(8, (i) => [0, i + 1]), ...list(8, (i) => [i + 1, ((i + 1) % 8) + 1])]),
      graph('easy', 2, [[0, 1]]),
    ],
  },
};

const rock = { type: 'scatter', chance: 1, table: { name: 'rock', blocks: true } };
const swamp = { type: 'replace', from: 'floor', to: 'swamp', chance: 0.001, noise: 4 };
const small = { size: [4, 4] };
const comb = ['#'.repeat(63), ...list(180, () => `${'#.'.repeat(31)}#`)];

export const HEAVY_CONFIGS = {
  rooms: growth(30000, small),
  fill: growth(2, small, { fill: { radius: 1000 } }),
  entities: growth(3, { size: [400, 400] }, { passes: [rock] }),
  passes: growth(2, { size: [400, 400] }, { passes: [...list(40, () => swamp), { ...rock, on: 'swamp' }] }),
  markers: growth(300, { shape: list(45, () => 'm'.repeat(45)), legend: { m: 'mark' } }),
  data: growth(300, { ...small, data: list(10000, () => ({})) }),
  numbers: growth(2, small, { data: Array(9000).fill(1.2345678901234567e300) }),
  templates: growth(2, small, {
    configs: {
      unused: growth(2, small, { templates: Object.fromEntries(list(100, (i) => [i || 'a', { shape: comb }])) }),
    },
  }),
};
