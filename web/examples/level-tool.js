// A small level tool: pin the rooms that you like, re-roll the rest, and save the result.
import { load, UndercroftError } from 'undercroft';
import { createView } from 'undercroft/view';

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

const undercroft = await load();
const recipe = undercroft.compile(undercroft.preset('crypt'));
const views = [await createView(byId('layout')), await createView(byId('graph'), { mode: 'graph' })];

/** @type {Set<number>} */
const pinned = new Set();
let reroll = 0;
let dungeon = recipe.generate({ seed: 42 });

function showPins() {
  for (const view of views) view.set({ pinned: [...pinned] });
  byId('status').textContent = `Click a room to pin it. Pinned: ${pinned.size} of ${dungeon.rooms.length}.`;
}

for (const view of views) {
  view.show(dungeon);
  view.addEventListener('hover', ({ detail }) => views.forEach((each) => each.set({ hovered: detail })));
  view.addEventListener('tap', ({ detail: { room } }) => {
    if (room !== null && dungeon.rooms[room].node && !pinned.delete(room)) pinned.add(room);
    view.set({ selected: null });
    showPins();
  });
}
showPins();

byId('reroll').addEventListener('click', () => {
  const pins = [...pinned].map((index) => {
    const { node, template, rotation, mirrored, origin } = dungeon.rooms[index];
    return { node: String(node), template: String(template), rotation, mirrored, origin };
  });
  try {
    dungeon = recipe.generate({ seed: 42, reroll: ++reroll, pins });
    for (const view of views) view.show(dungeon);
    showPins();
  } catch (error) {
    if (!(error instanceof UndercroftError)) throw error;
    byId('status').textContent = error.message;
  }
});

byId('save').addEventListener('click', () => {
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(dungeon))}`;
  Object.assign(document.createElement('a'), { href, download: 'level.json' }).click();
});
