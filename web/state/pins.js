// Holding rooms of an authored graph in place while the rest are placed anew.
import { isMade } from '../config/fields.js';
import { state } from './store.js';
import { changeWork, currentConfig, optionsOf } from './work.js';

/** The indices of the pinned rooms in the dungeon on the map. */
export function pinnedRooms() {
  const nodes = new Set(state.shown?.work ? optionsOf(state.work).pins?.map((pin) => pin.node) : []);
  return (
    state.shown?.dungeon.rooms.flatMap(({ node }, index) => (node !== null && nodes.has(node) ? [index] : [])) ?? []
  );
}

/** @param {number} index */
export function canPin(index) {
  return Boolean(state.shown?.work) && state.shown?.dungeon.rooms[index].node != null;
}

/**
 * A pin changes nothing on the map until the next search.
 * @param {number} index
 */
export function togglePin(index) {
  if (!state.shown) return;
  const { rooms, topology } = state.shown.dungeon;
  const held = pinnedRooms();
  const pins = (held.includes(index) ? held.filter((room) => room !== index) : [...held, index]).map((room) => {
    const { node, template, rotation, mirrored, origin, boxes } = rooms[room];
    const cells = isMade(currentConfig()?.templates?.[String(template)]) ? { boxes } : {};
    return { node: String(node), template: String(template), rotation, mirrored, origin, ...cells };
  });
  if (pins.length === 0) unpinAll();
  else changeWork({ pins, pinnedGraph: topology ?? undefined }, { quiet: true });
}

export function unpinAll() {
  changeWork({ pins: undefined, pinnedGraph: undefined }, { quiet: true });
}

export function reroll() {
  changeWork({ reroll: (state.work.reroll ?? 0) + 1 });
}
