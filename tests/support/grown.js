// Small templates and helpers for the tests of the sections and growth generators.

/** One row of cells with a door at each of the given ends. It may not be turned. */
export const line = (length, sides = ['west', 'east']) => ({
  size: [length, 1],
  rotate: false,
  doors: sides.map((side) => ({ at: [side === 'west' ? 0 : length - 1, 0], side })),
});

/** A square of odd side, with a door in the middle of each of the given walls. */
export function cross(side, sides = ['north', 'east', 'south', 'west']) {
  const [middle, last] = [(side - 1) / 2, side - 1];
  const places = { north: [middle, 0], east: [last, middle], south: [middle, last], west: [0, middle] };
  return { size: [side, side], doors: sides.map((name) => ({ at: places[name], side: name })) };
}

/** `{ Start: … }` as `{ 'Room.Start': … }`. */
export const poolsOf = (pools) =>
  Object.fromEntries(Object.entries(pools).map(([name, pool]) => [`Room.${name}`, pool]));

export const childrenOf = ({ links }, room) => links.filter(({ a }) => a === room).map(({ b }) => b);

export function eachSeed(undercroft, config, count, visit, options) {
  const recipe = undercroft.compile(config);
  for (let seed = 0; seed < count; seed++) visit(recipe.generate({ seed, ...options }));
}
