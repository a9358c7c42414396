// Edits to one authored graph. Each alters a parsed config in place.
import { freeName, setField } from '../../config/fields.js';
import { isObject, listOf } from '../../config/parse.js';
import { OPPOSITE } from '../../ui/sides.js';

/** @typedef {{ id: string, role?: string, slot?: string, keys?: string[], level?: number, switch?: string, optional?: boolean, chance?: number, count?: number | number[] }} GraphNode */
/** @typedef {{ from: string, to: string, kind: string, keys: string[], backKeys: string[], when: Record<string, boolean>, sides: string[], doorType?: string }} Edge */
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
  return listOf(graph.edges).map((edge) => {
    const { from, to, kind, keys, backKeys, when, side, doorType } = Array.isArray(edge)
      ? /** @type {any} */ ({ from: edge[0], to: edge[1] })
      : edge;
    return {
      from,
      to,
      kind: kind ?? 'open',
      keys: listOf(keys),
      backKeys: listOf(backKeys),
      when: isObject(when) ? when : {},
      sides: [side ?? []].flat(),
      doorType,
    };
  });
}

/**
 * Every key's name, in the order that gives them their letters on the map.
 * @param {Graph} graph
 * @param {any} [config] For the keys that it holds or declares.
 * @returns {string[]}
 */
export function keysOf(graph, config) {
  const lying = graph.nodes.flatMap((node) => listOf(node.keys));
  const asked = edgesOf(graph).flatMap((edge) => [...edge.keys, ...edge.backKeys]);
  const declared = isObject(config?.keyKinds) ? Object.keys(config.keyKinds) : [];
  return [...new Set([...lying, ...asked, ...listOf(config?.holding), ...declared])];
}

/**
 * @param {any} config
 * @param {string} key
 * @returns {{ spent?: boolean } | undefined} Undefined unless the key is declared.
 */
export function keyKind({ keyKinds }, key) {
  return isObject(keyKinds) && Object.hasOwn(keyKinds, key) ? keyKinds[key] : undefined;
}

/**
 * The list with a key in it so many times. It keeps its place, and so its letter.
 * @param {string[]} keys
 * @param {string} key
 * @param {number} count
 */
export function withCount(keys, key, count) {
  const others = keys.filter((other) => other !== key);
  return others.toSpliced(keys.includes(key) ? keys.indexOf(key) : others.length, 0, ...Array(count).fill(key));
}

/** @param {Graph} graph */
export function switchesOf(graph) {
  return [...new Set(graph.nodes.flatMap((node) => node.switch ?? []))];
}

/**
 * Gives a room a switch, or none. If no other room has the old one, its doors follow the new name or go free.
 * @param {Graph} graph
 * @param {string} id
 * @param {string | undefined} name
 */
export function setSwitch(graph, id, name) {
  const old = nodeOf(graph, id).switch;
  setField(nodeOf(graph, id), 'switch', name);
  if (old === undefined || switchesOf(graph).includes(old)) return;
  edgesOf(graph).forEach(({ when }, index) => {
    if (!Object.hasOwn(when, old)) return;
    setCondition(graph, index, old, undefined);
    if (name !== undefined && !Object.hasOwn(when, name)) setCondition(graph, index, name, when[old]);
  });
}

/**
 * @param {Graph} graph
 * @param {number} index
 * @param {string} name
 * @param {boolean | undefined} on Undefined if the door doesn't mind.
 */
export function setCondition(graph, index, name, on) {
  const settings = Object.entries({ ...edgesOf(graph)[index].when, [name]: on });
  const when = /** @type {Edge['when']} */ (Object.fromEntries(settings.filter(([, value]) => value !== undefined)));
  setEdge(graph, index, { when });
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
  const { from, to, kind, keys, backKeys, when } = { ...edgesOf(graph)[index], ...patch };
  const wasPair = Array.isArray(graph.edges[index]);
  const edge = Object.assign(wasPair ? {} : graph.edges[index], { from, to });
  if (patch.kind) setField(edge, 'kind', kind, 'open');
  setField(edge, 'keys', kind === 'open' ? [] : keys);
  setField(edge, 'backKeys', kind === 'oneWay' ? backKeys : []);
  if (patch.when) setField(edge, 'when', Object.keys(when).length ? when : undefined);
  if (patch.sides) setField(edge, 'side', patch.sides.length === 1 ? patch.sides[0] : patch.sides);
  if ('doorType' in patch) setField(edge, 'doorType', patch.doorType, '');
  const mayEmpty = ['kind', 'when', 'sides', 'doorType'].some((key) => key in patch);
  graph.edges[index] = Object.keys(edge).length === 2 && (wasPair || mayEmpty) ? [from, to] : edge;
}

/**
 * Swaps an edge's ends. Its sides are then those of the other room, so the two still lie as they did.
 * @param {Graph} graph
 * @param {number} index
 */
export function turnEdge(graph, index) {
  const { from, to, sides } = edgesOf(graph)[index];
  setEdge(graph, index, { from: to, to: from, sides: sides.map((side) => OPPOSITE[side] ?? side) });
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
  if (kind !== 'locked') return setEdge(graph, index, { kind, keys: [] });
  if (edgesOf(graph)[index].keys.length > 0) return setEdge(graph, index, { kind });
  const known = keysOf(graph);
  const spare = known.find((key) => !edgesOf(graph).some((edge) => [...edge.keys, ...edge.backKeys].includes(key)));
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
  // There is always one start and one goal.
  for (const key of role === 'normal' ? [] : ['chance', 'count']) setField(nodeOf(graph, id), key, undefined);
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
  setSwitch(graph, id, undefined);
  const edges = edgesOf(graph);
  graph.nodes = graph.nodes.filter((node) => node.id !== id);
  graph.edges = listOf(graph.edges).filter((_, index) => edges[index].from !== id && edges[index].to !== id);
}
