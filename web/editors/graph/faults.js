// Which rooms of a graph an error is about.
import { edgesOf } from './model.js';

const PLACE = /^\/topology\/(standard|hq)\/(\d+)(?:\/(nodes|edges)\/(\d+))?/;

/**
 * The rooms that the error names, and those of each node or edge that a fault points at.
 * @param {Partial<import('undercroft').UndercroftError> | undefined} error
 * @param {{ graph: import('./model.js').Graph, hq: boolean, index: number }} entry
 * @returns {string[]}
 */
export function faultyNodes(error, { graph, hq, index }) {
  const places = (error?.faults ?? []).map(({ path }) => PLACE.exec(path)).filter((place) => place !== null);
  const here = places.filter(([, list, at]) => (list === 'hq') === hq && Number(at) === index);
  if (places.length > 0 && here.length === 0) return [];
  const pointedAt = here.flatMap(([, , , part, at]) => {
    const edge = part === 'edges' && edgesOf(graph)[Number(at)];
    return edge ? [edge.from, edge.to] : part === 'nodes' ? (graph.nodes[Number(at)]?.id ?? []) : [];
  });
  return [...new Set([...(error?.nodes ?? []), ...pointedAt])];
}
