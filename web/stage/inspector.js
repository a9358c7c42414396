// A card about the selected room or link.
import { canPin, pinnedRooms, togglePin } from '../state/pins.js';
import { state, update, watch } from '../state/store.js';
import { button, counted, iconButton } from '../ui/controls.js';
import { byId, fill, h } from '../ui/dom.js';
import { DOOR_KINDS, keyBadge } from '../ui/keys.js';
import { visit } from './canvases.js';
import { roomName } from './names.js';

/** @import { Dungeon } from 'undercroft' */
/** @import { Child } from '../ui/dom.js' */

/** @param {Record<string, Child | Child[]>} facts Those with nothing to say are left out. */
function factList(facts) {
  const told = Object.entries(facts).filter(([, value]) =>
    Array.isArray(value) ? value.length : value || value === 0,
  );
  return h(
    'dl',
    {},
    told.flatMap(([term, value]) => [h('dt', {}, term), h('dd', {}, value)]),
  );
}

/** @param {number[][]} boxes */
const cellCount = (boxes) => boxes.reduce((sum, [, , , width, height, levels]) => sum + width * height * levels, 0);
/** @param {unknown} data */
const asCode = (data) => data !== undefined && h('code', {}, JSON.stringify(data));

/**
 * @param {Child | Child[]} label
 * @param {{ room: number } | { link: number }} target
 */
function jump(label, target) {
  const onclick = () => {
    visit(target);
    byId('inspector').focus();
  };
  return h('button', { class: 'jump', onclick }, label);
}

/**
 * @param {Dungeon} dungeon
 * @param {number} index
 */
function keyJump(dungeon, index) {
  const { name, room } = dungeon.keys[index];
  return jump([keyBadge(index, dungeon), name], { room });
}

/** @param {string[]} names */
function tally(names) {
  const times = (/** @type {string} */ name) => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => (times(name) > 1 ? `${name} × ${times(name)}` : name)).join(', ');
}

/**
 * @param {Dungeon} dungeon
 * @param {number} index
 */
function roomCard(dungeon, index) {
  const room = dungeon.rooms[index];
  const traits = [
    index === dungeon.start && 'Start',
    index === dungeon.goal && 'Goal',
    room.critical && 'Main path',
    room.junction && 'Junction',
    room.deadEnd && 'Dead end',
    room.gated && 'Gated',
  ];
  const turn = [room.template, room.mirrored && 'mirrored', room.rotation && `turned ${room.rotation}°`];
  const doors = dungeon.links.flatMap(({ a, b, kind }, link) => {
    if (a !== index && b !== index) return [];
    const way = kind === 'oneWay' ? (a === index ? 'one way out' : 'one way in') : kind;
    return jump([roomName(dungeon, a === index ? b : a), kind !== 'open' && h('small', {}, way)], { link });
  });
  const pinned = pinnedRooms().includes(index);
  const pin = { icon: /** @type {const} */ ('pin'), 'data-key': 'pin', title: 'Hold this room in place' };
  return [
    h('h2', {}, roomName(dungeon, index)),
    h(
      'div',
      { class: 'row' },
      traits.map((trait) => trait && h('span', { class: 'chip' }, trait)),
      canPin(index) && button(pinned ? 'Unpin' : 'Pin', () => togglePin(index), pin),
    ),
    factList({
      Slot: room.slot,
      Tag: room.tag,
      Template: room.template && turn.filter(Boolean).join(', '),
      Place: `${counted(cellCount(room.boxes), 'cell')} at ${room.origin.join(', ')}`,
      Depth: room.depth,
      Encounter: room.encounter,
      Landmark: room.landmark?.config,
      Holds: tally(dungeon.entities.filter((entity) => entity.room === index).map((entity) => entity.name)),
      Keys: dungeon.keys.flatMap((key, at) => (key.room === index ? keyJump(dungeon, at) : [])),
      Links: doors,
      Data: asCode(room.data),
      Id: h('code', {}, room.uid),
    }),
  ];
}

/**
 * @param {Dungeon} dungeon
 * @param {number} index
 */
function linkCard(dungeon, index) {
  const { a, b, kind, keys, doors, corridor, lock, gate, data } = dungeon.links[index];
  const [door] = doors;
  return [
    h('h2', {}, `${DOOR_KINDS[kind]} door`),
    factList({
      From: jump(roomName(dungeon, a), { room: a }),
      To: jump(roomName(dungeon, b), { room: b }),
      Needs: kind === 'locked' && (keys.length ? keys.map((key) => keyJump(dungeon, key)) : 'It never opens'),
      Lock: lock,
      Gate: gate,
      Place: `${door.at.join(', ')}, facing ${door.side}`,
      Width: door.width,
      Type: door.type,
      Corridor: corridor.length ? counted(cellCount(corridor) / door.width, 'cell') : 'None',
      Data: asCode(data),
    }),
  ];
}

export function mountInspector() {
  const holder = byId('inspector');
  const close = () => {
    update({ selected: null });
    byId('layout').focus();
  };
  holder.addEventListener('keydown', (event) => event.key === 'Escape' && close());
  watch(['selected', 'shown', 'work', 'player', 'tab'], () => {
    const { selected, shown } = state;
    holder.hidden = !selected || !shown || state.player || ['play', 'graph'].includes(state.tab);
    if (holder.hidden || !selected || !shown) return fill(holder);
    const card = 'room' in selected ? roomCard(shown.dungeon, selected.room) : linkCard(shown.dungeon, selected.link);
    fill(holder, card, iconButton('close', 'Close the inspector', close));
  });
}
