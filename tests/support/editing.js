// Editing on a map in Chromium, with a mouse or with fingers.
import assert from 'node:assert/strict';

/** Five rooms in a row of links, with space around them, and a key that no door needs. */
export const ROOMY = {
  format: 1,
  generator: 'topology',
  templates: { hall: { size: [7, 5], doors: { margin: 1 } }, chamber: { size: [4, 4], doors: { margin: 1 } } },
  pools: { 'Room.Start': ['hall'], 'Room.Combat': ['hall', 'chamber'], 'Room.Exit': ['hall'] },
  name: 'Roomy',
  topology: {
    standard: [
      {
        name: 'row',
        nodes: [
          { id: 'porch', role: 'start', slot: 'Room.Start', keys: ['brass'] },
          { id: 'nave', slot: 'Room.Combat' },
          { id: 'aisle', slot: 'Room.Combat' },
          { id: 'altar', role: 'terminal', slot: 'Room.Exit' },
          { id: '<b>vestry</b>', slot: 'Room.Combat' },
        ],
        edges: [
          ['porch', 'nave'],
          ['nave', 'aisle'],
          ['aisle', 'altar'],
          ['nave', '<b>vestry</b>'],
        ],
      },
    ],
  },
  layout: { corridors: { min: 3, max: 12, bends: 2 }, spacing: 3 },
};

/** The first of some short moves that the core accepts for these rooms. */
export function possibleMove(recipe, dungeon, rooms) {
  const steps = [2, -2, 3, -3, 1, -1].flatMap((cells) => [
    [cells, 0, 0],
    [0, cells, 0],
  ]);
  for (const by of steps) {
    try {
      const edits = rooms.map((room) => ({ op: 'move', room, by }));
      recipe.edit(dungeon, edits, { seed: 1 });
      return by;
    } catch (error) {
      if (error.name !== 'UndercroftError') throw error;
    }
  }
  assert.fail(`Rooms ${rooms} can't move.`);
}

export const shifted = (boxes, by) => boxes.map((box) => box.map((number, i) => number + (by[i] ?? 0)));

export const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** Presses and moves the mouse, and leaves the button down. */
export async function carry(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await frames(page);
}

export async function drag(page, from, to) {
  await carry(page, from, to);
  await page.mouse.up();
}

/** Puts fingers down at the first list of points, moves them through the others, and lifts them. */
export async function touch(page, ...path) {
  const session = await page.context().newCDPSession(page);
  for (const [i, points] of path.entries()) {
    const type = i && points.length === path[i - 1].length ? 'touchMove' : 'touchStart';
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
    await frames(page);
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await frames(page);
}
