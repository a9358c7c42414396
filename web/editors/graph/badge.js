// A graph's keys and switches as the map will draw them.
import { currentConfig } from '../../state/work.js';
import { keyBadge, switchBadge } from '../../ui/keys.js';
import { keysOf } from './model.js';

/**
 * @param {import('./model.js').Graph} graph
 * @param {string} key
 */
export function graphKeyBadge(graph, key) {
  const names = keysOf(graph, currentConfig());
  const keys = /** @type {import('undercroft').Dungeon['keys']} */ (names.map((name) => ({ name: String(name) })));
  return keyBadge(names.indexOf(key), { keys, style: currentConfig()?.style });
}

/**
 * @param {import('./model.js').Graph} graph
 * @param {string} name
 * @param {boolean} on
 */
export function graphSwitchBadge(graph, name, on) {
  return switchBadge(String(name), { rooms: graph.nodes, style: currentConfig()?.style }, on);
}
