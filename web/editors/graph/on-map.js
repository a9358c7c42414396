// Which parts of a graph and of its dungeon stand for each other. In a graph that varies, some have no counterpart.
import { edgeBetween, edgesOf } from './model.js';

/** @import { Dungeon } from 'undercroft' */
/** @import { Graph } from './model.js' */

/**
 * The id of the node that a room was made from. A chain's rooms share theirs, and an injected room has none.
 * @param {Graph} graph
 * @param {Dungeon['rooms'][number]} room
 */
export function nodeOfRoom({ nodes }, { node }) {
  const stem = node?.replace(/ \d+$/, '');
  return (nodes.find(({ id }) => id === node) ?? nodes.find(({ id, count }) => count && id === stem))?.id;
}

/**
 * The index of the edge between the nodes of a link's rooms, or -1.
 * @param {Graph} graph
 * @param {Dungeon} dungeon
 * @param {number} link
 */
export function edgeOfLink(graph, { rooms, links }, link) {
  const [a, b] = [links[link].a, links[link].b].map((room) => nodeOfRoom(graph, rooms[room]));
  return a === undefined || b === undefined ? -1 : edgeBetween(graph, a, b);
}

/**
 * The index of the link between the rooms of an edge's nodes, or -1.
 * @param {Graph} graph
 * @param {Dungeon} dungeon
 * @param {number} edge
 */
export function linkOfEdge(graph, { rooms, links }, edge) {
  const { from, to } = edgesOf(graph)[edge];
  const ids = rooms.map((room) => nodeOfRoom(graph, room));
  return links.findIndex(({ a, b }) => (ids[a] === from && ids[b] === to) || (ids[a] === to && ids[b] === from));
}
