// A config's authored graphs, and the names in it that options refer to.
import { isObject, listOf } from './parse.js';

/** @import { Work } from '../state/store.js' */

/**
 * The config's authored graphs, standard and HQ.
 * @param {any} config
 * @returns {{ graph: any, hq: boolean, index: number }[]}
 */
export function graphsOf(config) {
  if (config?.generator !== 'topology') return [];
  return ['standard', 'hq'].flatMap((list) =>
    listOf(config.topology?.[list]).flatMap((graph, index) =>
      typeof graph?.name === 'string' ? [{ graph, hq: list === 'hq', index }] : [],
    ),
  );
}

/**
 * @param {any} config
 * @param {boolean} hq
 * @param {string | null | undefined} name
 */
export function findGraph(config, hq, name) {
  return graphsOf(config).find((entry) => entry.hq === hq && entry.graph.name === name);
}

/**
 * @param {any} graph
 * @returns {string[]}
 */
export const nodeIds = (graph) => listOf(graph?.nodes).map((node) => node?.id);

/**
 * Whether `generate({ hq: true })` has a boss room to end in. It is asked of text that may not compile yet, so it can't
 * ask the core; a test holds it to the core's answer.
 * @param {any} config
 */
export function offersHq(config) {
  if (config?.generator === 'topology') return graphsOf(config).some(({ hq }) => hq);
  const usesBlocks = config?.generator === 'cyclic' && config.cyclic?.rooms !== 'templates';
  return usesBlocks || Boolean(config?.pools?.['Room.Boss']);
}

/**
 * What a name has become. It was renamed if it is gone and a new name stands in its place.
 * @template {string | null | undefined} Name
 * @param {Name} name
 * @param {string[]} before
 * @param {string[]} after
 * @returns {Name}
 */
export function renamed(name, before, after) {
  if (name == null || before.length !== after.length || after.includes(name)) return name;
  const heir = after[before.indexOf(name)];
  return typeof heir === 'string' && !before.includes(heir) ? /** @type {Name} */ (heir) : name;
}

/**
 * Has the injections of `after` follow the graphs that an edit renamed or deleted.
 * @param {any} before The config.
 * @param {any} after Changed in place.
 */
export function redirectInjections(before, after) {
  const lists = [false, true].map((hq) =>
    [before, after].map((config) => graphsOf(config).flatMap((entry) => (entry.hq === hq ? entry.graph.name : []))),
  );
  // A standard graph and an HQ graph may share a name. One that never was a graph's is for the core to report.
  const heirsOf = (/** @type {string} */ name) => {
    const owners = lists.filter(([old]) => old.includes(name));
    const heirs = owners.flatMap(([old, now]) => now.filter((heir) => heir === renamed(name, old, now)));
    return owners.length && after.generator === before.generator ? [...new Set(heirs)] : [name];
  };
  for (const entry of listOf(after.topology?.inject)) {
    if (Array.isArray(entry?.graphs)) entry.graphs = entry.graphs.flatMap(heirsOf);
  }
}

/**
 * The chosen graph and the pins, under the names that an edit gave to graphs, nodes and templates.
 * @param {Work} work
 * @param {any} before The config.
 * @param {any} after
 * @returns {Partial<Work>}
 */
export function followRenames({ hq, topology, pinnedGraph, pins }, before, after) {
  /** @type {<Name extends string | null | undefined>(name: Name, names: (config: any) => string[]) => Name} */
  const follow = (name, names) => renamed(name, names(before), names(after));
  const graphs = (/** @type {any} */ config) =>
    graphsOf(config).flatMap((entry) => (entry.hq === hq ? entry.graph.name : []));
  const templates = (/** @type {any} */ config) => Object.keys(isObject(config.templates) ? config.templates : {});
  const graph = follow(pinnedGraph, graphs);
  const nodes = (/** @type {any} */ config) =>
    nodeIds(findGraph(config, hq, config === before ? pinnedGraph : graph)?.graph);
  return {
    topology: follow(topology, graphs),
    pinnedGraph: graph,
    pins: pins?.map((pin) => ({ ...pin, node: follow(pin.node, nodes), template: follow(pin.template, templates) })),
  };
}
