// The Graph tab: edits one authored graph at a time, and keeps the map on that graph.
import { freeName } from '../../config/fields.js';
import { findGraph } from '../../config/graphs.js';
import { visit } from '../../stage/canvases.js';
import { views } from '../../stage/views.js';
import { addFirstGraph } from '../../painted/design.js';
import { openBlank } from '../../state/blank.js';
import { state, update, watchInTab } from '../../state/store.js';
import { changeConfig, changeWork, currentConfig, graphsOf, optionsOf } from '../../state/work.js';
import { button, field, iconButton, select, textInput } from '../../ui/controls.js';
import { fill, h } from '../../ui/dom.js';
import { toast } from '../../ui/toast.js';
import { emptyNotice, mendTextNotice } from '../notices.js';
import { arrange, freePlace } from './arrange.js';
import { Board } from './board.js';
import { faultyNodes } from './faults.js';
import { edgeForm, nodeForm } from './forms.js';
import { keyRules } from './key-forms.js';
import { addGraph, edgeBetween, edgesOf, isDrawable, link, nodeOf, removeNode, renameNode, slotFor } from './model.js';
import { edgeOfLink, linkOfEdge, nodeOfRoom } from './on-map.js';
import { storyIn, storyPanel } from './story.js';

/** @import { Point } from './arrange.js' */
/** @import { Chosen } from './board.js' */
/** @import { Graph } from './model.js' */

const MOST_NODES = 300;
const HINT =
  'Drag from a room’s + to another room to link them, or to empty space for a new room. Click a room or a door to edit it.';

const toolbar = h('div', { class: 'toolbar' });
const form = h('div', { class: 'editor-form' });
const notice = h('div');
const board = new Board({ choose, add, link: linkRooms, remove });
const tale = h('section', { class: 'story', 'aria-label': 'How a player loses', hidden: true });
const editor = h('div', { class: 'editor' }, toolbar, board.element, tale, form);

/** @type {Map<string, Map<string, Point>>} By graph, then by node. */
const arrangements = new Map();
/** @type {Chosen} */
let chosen = null;
/** The losing story on the board, as JSON, and the step that it has reached. */
let telling = { story: '[]', at: 0 };

/** The graph that the options ask for, else the one on the map, else any. */
function current() {
  const all = graphsOf(currentConfig());
  const listed = all.filter((entry) => entry.hq === state.work.hq);
  const named = (/** @type {unknown} */ name) => listed.find((entry) => entry.graph.name === name);
  return named(optionsOf(state.work).topology) ?? named(state.shown?.dungeon.topology) ?? listed[0] ?? all[0];
}

/** @typedef {ReturnType<typeof graphsOf>[number] | null} Entry */

/**
 * A field reports its change after the click that left it, by when another graph may be on the board. So each form
 * remembers which graph it was made for.
 * @returns {() => Entry} Finds the graph that is current now, unless it or what is chosen in it has gone since.
 */
function locator() {
  const [{ id }, { graph, hq }, target] = [state.doc, current(), chosen];
  const nameIn = (/** @type {Graph} */ of) => {
    if (!target || 'node' in target) return target && nodeOf(of, target.node)?.id;
    const edge = edgesOf(of)[target.edge];
    return JSON.stringify([edge?.from, edge?.to]);
  };
  return () => {
    const entry = state.doc.id === id && findGraph(currentConfig(), hq, graph.name);
    return entry && nameIn(entry.graph) === nameIn(graph) ? entry : null;
  };
}

/**
 * Changes a graph. If it is the one on the board, the map then shows that graph for every seed.
 * @param {(graph: Graph, config: any) => void} change
 * @param {Entry} [entry]
 * @param {string} [name] The graph's name afterwards.
 */
function edit(change, entry = current(), name = entry?.graph.name) {
  if (!entry) return;
  const { graph, hq, index } = entry;
  const hold = graph === current().graph ? { topology: name, hq } : {};
  changeConfig((config) => change(config.topology[hq ? 'hq' : 'standard'][index], config), hold);
}

/** @param {string} name */
const arrangementKey = (name) => `${state.work.preset}/${name}`;

/** The current graph's places, with one found for each node that has none. */
function places() {
  const graph = /** @type {Graph} */ (current().graph);
  const { clientWidth, clientHeight } = board.element;
  let known = arrangements.get(arrangementKey(graph.name)) ?? new Map();
  const strays = graph.nodes.filter((node) => !known.has(node.id));
  if (strays.length * 2 > graph.nodes.length) known = arrange(graph, clientWidth, clientHeight);
  for (const { id } of strays.filter((node) => !known.has(node.id))) {
    const placed = graph.nodes.filter((node) => known.has(node.id));
    const near = placed.find((node) => edgeBetween(graph, id, node.id) >= 0) ?? placed[0];
    const taken = placed.map((node) => known.get(node.id));
    known.set(id, freePlace(known.get(near.id), taken, clientWidth));
  }
  arrangements.set(arrangementKey(graph.name), known);
  return known;
}

/** @param {Chosen} next */
function choose(next) {
  chosen = next;
  draw();
  const dungeon = dungeonOfGraph();
  const room = next && 'node' in next ? dungeon?.rooms.findIndex(({ node }) => node === next.node) : undefined;
  const settled = dungeon && state.work === state.lastGood;
  const door = settled && next && 'edge' in next ? linkOfEdge(current().graph, dungeon, next.edge) : -1;
  if (room !== undefined && room >= 0) visit({ room });
  else if (door >= 0) visit({ link: door });
  else update({ selected: null });
}

/** The dungeon on the map, if it is of the graph on the board. */
function dungeonOfGraph() {
  const dungeon = state.shown?.dungeon;
  return !editor.hidden && !state.partial && dungeon?.topology === current().graph.name ? dungeon : undefined;
}

/** Selecting a room or a link on the map selects it on the board too. */
function followMap() {
  const { selected } = state;
  const dungeon = dungeonOfGraph();
  if (!selected || !dungeon) return;
  const { graph } = current();
  const node = 'room' in selected ? nodeOfRoom(graph, dungeon.rooms[selected.room]) : undefined;
  const edge = 'link' in selected ? edgeOfLink(graph, dungeon, selected.link) : -1;
  const next = node !== undefined ? { node } : edge >= 0 ? { edge } : null;
  if (JSON.stringify(next) === JSON.stringify(chosen)) return;
  chosen = next;
  draw();
}

/**
 * @param {Point} [at]
 * @param {string} [from] The room to link it to.
 */
function add(at, from) {
  const id = freeName(
    'room',
    current().graph.nodes.map((/** @type {{ id: string }} */ node) => node.id),
  );
  if (at) places().set(id, at);
  else places().delete(id);
  chosen = { node: id };
  update({ selected: null });
  edit((graph, config) => {
    graph.nodes.push({ id, slot: slotFor(config, 'Room.Combat', 'Room.Any') });
    if (from !== undefined) link(graph, from, id);
  });
}

/**
 * @param {string} a
 * @param {string} b
 */
function linkRooms(a, b) {
  edit((graph) => link(graph, a, b));
  choose({ edge: edgeBetween(current().graph, a, b) });
}

/** @param {Chosen} target */
function remove(target) {
  if (!target) return;
  chosen = null;
  edit((graph) => ('node' in target ? removeNode(graph, target.node) : graph.edges.splice(target.edge, 1)));
  toolbar.querySelector('select')?.focus();
}

/**
 * @param {Entry} entry
 * @param {string} id
 * @param {string} newId
 */
function rename(entry, id, newId) {
  if (!entry || !newId || newId === id) return;
  if (nodeOf(entry.graph, newId)) return toast(`Another room is called “${newId}”.`);
  const known = arrangements.get(arrangementKey(entry.graph.name));
  known?.set(newId, /** @type {Point} */ (known.get(id)));
  if (entry.graph === current().graph && chosen && 'node' in chosen && chosen.node === id) chosen = { node: newId };
  edit((draft) => renameNode(draft, id, newId), entry);
}

const graphNames = () => graphsOf(currentConfig()).map((entry) => entry.graph.name);

/**
 * @param {Entry} entry
 * @param {string} name
 */
function renameGraph(entry, name) {
  if (!entry || !name || name === entry.graph.name) return;
  if (graphNames().includes(name)) return toast(`Another graph is called “${name}”.`);
  arrangements.set(arrangementKey(name), arrangements.get(arrangementKey(entry.graph.name)) ?? new Map());
  edit((graph) => (graph.name = name), entry, name);
}

function newGraph() {
  const name = freeName('new graph', graphNames());
  chosen = null;
  arrangements.delete(arrangementKey(name));
  changeConfig((config) => addGraph(config, name, state.work.hq), { topology: name });
}

function deleteGraph() {
  const { hq, index } = current();
  changeConfig((config) => config.topology[hq ? 'hq' : 'standard'].splice(index, 1), { topology: undefined });
}

function drawToolbar() {
  const all = graphsOf(currentConfig());
  const { graph } = current();
  /** @type {[string, string][]} */
  const choices = all.map((entry, at) => [String(at), entry.graph.name + (entry.hq ? ' (HQ)' : '')]);
  const switchTo = (/** @type {string} */ at) => {
    chosen = null;
    changeWork({ topology: all[Number(at)].graph.name, hq: all[Number(at)].hq, pins: undefined });
  };
  const tidy = () => {
    arrangements.delete(arrangementKey(graph.name));
    draw();
  };
  const addLinked = () => add(undefined, chosen && 'node' in chosen ? chosen.node : graph.nodes[0]?.id);
  const position = String(all.findIndex((entry) => entry.graph === graph));
  fill(
    toolbar,
    select(choices, position, switchTo, { 'aria-label': 'Graph to edit', 'data-key': 'graph' }),
    button('New graph', newGraph),
    h('span', { class: 'spacer' }),
    iconButton('wand', 'Tidy the drawing', tidy),
    button('Add room', addLinked, { icon: 'plus' }),
  );
}

function drawForm() {
  const { graph, hq } = current();
  const slots = Object.keys(currentConfig().pools ?? {});
  const locate = locator();
  /** @type {import('./forms.js').Editing} */
  const editing = {
    graph,
    config: currentConfig(),
    slots,
    edit: (change) => edit(change, locate()),
    rename: (id, newId) => rename(locate(), id, newId),
    remove: () => remove(chosen),
  };
  if (chosen) return fill(form, 'node' in chosen ? nodeForm(editing, chosen.node) : edgeForm(editing, chosen.edge));
  const alone = graphsOf(currentConfig()).filter((entry) => entry.hq === hq).length === 1;
  const name = textInput(graph.name, (text) => renameGraph(locate(), text.trim()), { required: true });
  const bin = button('Delete graph', deleteGraph, { icon: 'trash', disabled: alone && !hq });
  fill(
    form,
    h('p', { class: 'note' }, HINT),
    h('div', { class: 'fields' }, field('Graph’s name', name), bin),
    keyRules(editing),
  );
}

function useOwnGraph() {
  changeConfig(addFirstGraph, { hq: false, pins: undefined });
}

/** Why there is no board, if there is none. */
function obstacle() {
  const config = currentConfig();
  if (!config) return mendTextNotice();
  if (config.generator !== 'topology') {
    const text = 'Only the topology generator takes a graph that you draw. This one plans its own from its settings.';
    const ofPainted = config.art && button('Draw a graph of these rooms', useOwnGraph, { kind: 'primary' });
    return emptyNotice(
      'No graph to draw',
      text,
      ofPainted || button('Start a blank design', openBlank, { kind: 'primary' }),
    );
  }
  const graph = current()?.graph;
  if (!graph) return emptyNotice('No graph yet', 'Begin with a start and a goal.', button('New graph', newGraph));
  if (!isDrawable(graph)) return mendTextNotice('The graph needs a list of nodes, each with an id, and of edges.');
  if (graph.nodes.length <= MOST_NODES) return null;
  return emptyNotice('Too large to draw by hand', `The editor takes ${MOST_NODES} rooms. Edit this graph as text.`);
}

function draw() {
  const reason = obstacle();
  fill(notice, reason);
  editor.hidden = Boolean(reason);
  if (reason) return;
  const { graph } = current();
  if (chosen && !('node' in chosen ? nodeOf(graph, chosen.node) : edgesOf(graph)[chosen.edge])) chosen = null;
  drawToolbar();
  drawForm();
  drawBoard();
}

const faulty = () => faultyNodes(state.problem?.error, current());

const losingStory = () => storyIn(state.problem?.error, current().graph, faulty());

function drawBoard() {
  const story = losingStory();
  if (JSON.stringify(story) !== telling.story) telling = { story: JSON.stringify(story), at: story.length - 1 };
  tale.hidden = story.length === 0;
  fill(tale, !tale.hidden && storyPanel(story, telling.at, tell));
  board.show({
    graph: current().graph,
    places: places(),
    chosen,
    faulty: faulty(),
    told: story.slice(0, telling.at + 1),
  });
}

/** @param {number} at */
function tell(at) {
  telling.at = at;
  drawBoard();
  for (const step of editor.querySelectorAll('[data-latest], [aria-current]'))
    step.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  fill(panel, notice, editor);
  watchInTab('graph', ['work'], draw);
  for (const view of views) view.addEventListener('select', () => state.tab === 'graph' && followMap());
  // A result arrives at any time, so it leaves the form alone unless it is of another graph.
  watchInTab('graph', ['shown', 'problem'], () => {
    if (editor.hidden) return;
    if (current().graph !== board.scene.graph) draw();
    else if (String(board.scene.faulty) !== String(faulty()) || JSON.stringify(losingStory()) !== telling.story)
      drawBoard();
  });
}
