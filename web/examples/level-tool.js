// A small level tool: edit a dungeon by hand, with its graph beside it, and save the result.
import 'undercroft/element';

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

/** @type {import('undercroft/element').UndercroftMap[]} */
const [map, graph] = [byId('map'), byId('graph')];

function follow() {
  graph.dungeon = map.dungeon;
  byId('status').textContent = `${map.dungeon?.rooms.length} rooms${map.dungeon?.edited ? ', edited' : ''}`;
}

map.addEventListener('generated', follow);
map.addEventListener('change', follow);
map.addEventListener('selected', () => graph.view?.set({ selected: map.view?.selected }));
graph.addEventListener('selected', () => map.editor?.select(graph.view?.selected ?? null));

byId('save').addEventListener('click', () => {
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(map.dungeon))}`;
  Object.assign(document.createElement('a'), { href, download: 'level.json' }).click();
});
