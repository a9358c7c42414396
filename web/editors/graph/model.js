// Edits to one authored graph. Each alters a parsed config in place.
import { freeName, setField } from '../../config/fields.js';
import { isObject, listOf } from '../../config/parse.js';

/** @typedef {{ id: string, role?: string, slot?: string, keys?: string[], level?: number }} GraphNode */
/** @typedef {{ from: string, to: string, kind: string, keys: string[] }} Edge */
/** @typedef {{ name: string, nodes: GraphNode[], edges: any[] }} Graph */

const KEY_NAMES = ['iron', 'brass', 'silver', 'bone', 'jade', 'amber'];

/**
 * Whether the editor can show it. The config's own faults are for the core to name.
 * @param {any} graph
 */
export function isDrawable({ nodes, edges = [] }) {
  const isEdge = (/** @type {unknown} */ edge) => Array.isArray(edge) || isObject(edge);
  const nodesFit = Array.isArray(nodes) && nodes.every((node) => typeof node?.id === 'string');
  return nodesFit && Array.isArray(edges) && edges.every(isEdge);
}

/**
 * The edges, whichever way they were written.
 * @param {Graph} graph
 * @returns {Edge[]}
 */
export function edgesOf(graph) {
  return listOf(graph.edges).map((edge) =>
    Array.isArray(edge)
      ? { from: edge[0], to: edge[1], kind: 'open', keys: [] }
      : { from: edge.from, to: edge.to, kind: edge.kind ?? 'open', keys: listOf(edge.keys) },
  );
}

/**
 * Every key's name, in the order that gives them their letters on the map.
 * @param {Graph} graph
 * @returns {string[]}
 */
export function keysOf(graph) {
  const held = graph.nodes.flatMap((node) => listOf(node.keys));
  return [...new Set([...held, ...edgesOf(graph).flatMap((edge) => edge.keys)])];
}

/**
 * @param {Graph} graph
 * @param {string} id
 */
export function nodeOf(graph, id) {
  return /** @type {GraphNode} */ (graph.nodes.find((node) => node.id === id));
}

/**
 * @param {Graph} graph
 * @param {string} a
 * @param {string} b
 * @returns {number} The edge's index, or -1.
 */
export function edgeBetween(graph, a, b) {
  return edgesOf(graph).findIndex(({ from, to }) => (from === a && to === b) || (from === b && to === a));
}

/**
 * The slot that fits best: the first of the wanted ones that has a pool, else any.
 * @param {any} config
 * @param {string[]} wanted
 */
export function slotFor(config, ...wanted) {
  const slots = Object.keys(config.pools ?? {});
  return wanted.find((slot) => slots.includes(slot)) ?? slots.find((slot) => slot !== 'Room.Boss') ?? wanted[0];
}

/**
 * @param {any} config
 * @param {string} name
 * @param {boolean} hq
 */
export function addGraph(config, name, hq) {
  const last = hq ? { id: 'boss', slot: 'Room.Boss' } : { id: 'exit', slot: slotFor(config, 'Room.Exit') };
  const nodes = [
    { id: 'start', role: 'start', slot: slotFor(config, 'Room.Start') },
    { id: last.id, role: 'terminal', slot: last.slot },
  ];
  if (!isObject(config.topology)) config.topology = {};
  const list = hq ? 'hq' : 'standard';
  config.topology[list] = [...listOf(config.topology[list]), { name, nodes, edges: [['start', last.id]] }];
}

/**
 * @param {Graph} graph
 * @param {string} a
 * @param {string} b
 */
export function link(graph, a, b) {
  if (a !== b && edgeBetween(graph, a, b) < 0) (graph.edges ??= []).push([a, b]);
}

/**
 * @param {Graph} graph
 * @param {number} index
 * @param {Partial<Edge>} patch
 */
export function setEdge(graph, index, patch) {
  const { from, to, kind, keys } = { ...edgesOf(graph)[index], ...patch };
  const wasPair = Array.isArray(graph.edges[index]);
  const edge = Object.assign(wasPair ? {} : graph.edges[index], { from, to });
  if (patch.kind) setField(edge, 'kind', kind, 'open');
  setField(edge, 'keys', kind === 'locked' ? keys : []);
  graph.edges[index] = Object.keys(edge).length === 2 && (wasPair || patch.kind) ? [from, to] : edge;
}

/**
 * Moves a key into a room, or out of all.
 * @param {Graph} graph
 * @param {string} key
 * @param {string | null} id
 */
export function placeKey(graph, key, id) {
  for (const node of graph.nodes) {
    const others = listOf(node.keys).filter((name) => name !== key);
    if (node.id === id) node.keys = [...others, key];
    else if (others.length < listOf(node.keys).length) setField(node, 'keys', others);
  }
}

/**
 * A new lock gets a key that no other lock uses, or else a new one in the start, since without one it never opens.
 * @param {Graph} graph
 * @param {number} index
 * @param {string} kind
 */
export function setKind(graph, index, kind) {
  if (kind !== 'locked') return setEdge(graph, index, { kind });
  const known = keysOf(graph);
  const spare = known.find((key) => !edgesOf(graph).some((edge) => edge.keys.includes(key)));
  const key = spare ?? KEY_NAMES.find((name) => !known.includes(name)) ?? freeName('key', known);
  if (!spare) placeKey(graph, key, (graph.nodes.find((node) => node.role === 'start') ?? graph.nodes[0]).id);
  setEdge(graph, index, { kind, keys: [key] });
}

/**
 * A graph has one start and one terminal, so the role moves.
 * @param {Graph} graph
 * @param {string} id
 * @param {string} role
 */
export function setRole(graph, id, role) {
  for (const node of graph.nodes) if (role !== 'normal' && node.role === role) delete node.role;
  setField(nodeOf(graph, id), 'role', role, 'normal');
}

/**
 * @param {Graph} graph
 * @param {string} id
 * @param {string} newId
 */
export function renameNode(graph, id, newId) {
  nodeOf(graph, id).id = newId;
  edgesOf(graph).forEach(({ from, to }, index) => {
    if (from === id) setEdge(graph, index, { from: newId });
    if (to === id) setEdge(graph, index, { to: newId });
  });
}

/**
 * @param {Graph} graph
 * @param {string} id
 */
export function removeNode(graph, id) {
  const edges = edgesOf(graph);
  graph.nodes = graph.nodes.filter((node) => node.id !== id);
  graph.edges = listOf(graph.edges).filter((_, index) => edges[index].from !== id && edges[index].to !== id);
}
