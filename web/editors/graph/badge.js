// A graph's key as the map will draw it.
import { currentConfig } from '../../state/work.js';
import { keyBadge } from '../../ui/keys.js';
import { keysOf } from './model.js';

/**
 * @param {import('./model.js').Graph} graph
 * @param {string} key
 */
export function graphKeyBadge(graph, key) {
  const names = keysOf(graph);
  const keys = /** @type {import('undercroft').Dungeon['keys']} */ (names.map((name) => ({ name })));
  return keyBadge(names.indexOf(key), { keys, style: currentConfig()?.style });
}
