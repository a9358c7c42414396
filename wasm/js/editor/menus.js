// What the toolbar's menus hold.
import * as commands from './commands.js';
import { h, icon } from './dom.js';
import { STEPS } from './geometry.js';
import { keyBadge } from './marks.js';
import { DOOR_KINDS, roomName } from './words.js';

/** @import { Desk, Edits } from './desk.js' */
/** @import { Attributes, Child } from './dom.js' */

const WING_ROOMS = { min: 2, max: 100, value: 4 };

/**
 * @param {Child[]} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
const item = (label, onclick, attributes = {}) => h('button', { onclick, ...attributes }, ...label, icon('tick'));

/** @param {string} text */
const heading = (text) => h('h2', {}, text);

/** @param {string} key */
const shortcut = (key) => h('kbd', { 'aria-hidden': true }, key);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function field(label, control) {
  control.ariaLabel = label;
  return h('label', {}, h('span', {}, label), control);
}

/**
 * @param {string} unchosen
 * @param {string[]} names
 */
const choice = (unchosen, names) =>
  h('select', {}, new Option(unchosen, ''), ...names.map((name) => new Option(name, name)));

/**
 * The templates of the room's own pool, and then the others. The map shows each as the user comes to it.
 * @param {Desk} desk
 */
export function templateMenu(desk) {
  const [room] = desk.rooms;
  const { template: current } = desk.dungeon.rooms[room];
  const slot = desk.dungeon.rooms[room].slot ?? '';
  const pools = desk.recipe.pools();
  const own = Object.hasOwn(pools, slot) ? pools[slot] : [];
  const others = [...new Set(Object.values(pools).flat())].filter((name) => !own.includes(name));
  const itemOf = (/** @type {string} */ template) => {
    /** @type {Edits} */
    const edits = [{ op: 'replace', room, template }];
    const look = () => desk.preview(template === current ? null : desk.attempt(edits));
    const swap = () => template === current || desk.apply(`Swapped the template for ${template}.`, edits);
    return item([template], swap, { 'aria-pressed': template === current, onmouseenter: look, onfocus: look });
  };
  return [
    own.length > 0 && heading(slot),
    ...own.map(itemOf),
    others.length > 0 && heading('Other pools'),
    ...others.map(itemOf),
  ];
}

/** @param {Desk} desk */
export function addMenu(desk) {
  const slots = Object.keys(desk.recipe.pools());
  const slot = choice('The usual', slots);
  const side = choice('Any', [...Object.keys(STEPS), 'up', 'down']);
  const count = h('input', { type: 'number', required: '', ...WING_ROOMS });
  const site = () => ({ slot: slot.value || undefined, side: side.value || undefined });
  const grow = (/** @type {Event} */ event) =>
    count.reportValidity() ? commands.add(desk, site(), count.valueAsNumber) : event.stopPropagation();
  return [
    slots.length > 0 && field('Pool', slot),
    field('Side', side),
    h('button', { class: 'text', onclick: () => commands.add(desk, site()) }, 'Add a room'),
    h('hr'),
    field('Rooms in the wing', count),
    h('button', { class: 'text', onclick: grow }, 'Grow a wing'),
  ];
}

/**
 * The first key of each name.
 * @param {Desk} desk
 */
const distinctKeys = ({ dungeon: { keys } }) =>
  [...new Set(keys.map(({ name }) => name))].map((name) => ({ name, key: keys.findIndex((key) => key.name === name) }));

/** @param {Desk} desk */
export function keysMenu(desk) {
  const { dungeon } = desk;
  const [room] = desk.rooms;
  const here = dungeon.keys.flatMap(({ name, room: home }, key) => {
    const take = (/** @type {number} */ to) => commands.moveKey(desk, key, to);
    if (home !== room) return [];
    return [
      item([keyBadge(dungeon, key), `Move “${name}”…`], () =>
        desk.ask({ prompt: `Choose a room for “${name}”.`, take }),
      ),
      item([keyBadge(dungeon, key), `Remove “${name}”`], () => commands.moveKey(desk, key, null)),
    ];
  });
  const put = (/** @type {string} */ name) => () => desk.apply(`Added “${name}”.`, [{ op: 'key', name, room }]);
  return [
    here.length > 0 && heading('In this room'),
    ...here,
    heading('Put here'),
    ...distinctKeys(desk).map(({ name, key }) => item([keyBadge(dungeon, key), `Another “${name}”`], put(name))),
    item([icon('plus'), 'A new key'], put(commands.newKeyName(dungeon))),
  ];
}

/** @param {Desk} desk */
export function doorKeysMenu(desk) {
  const door = commands.doorFields(desk);
  const ticks = (/** @type {'keys' | 'backKeys'} */ list) =>
    distinctKeys(desk).map(({ name, key }) => {
      const needed = door[list].includes(name);
      const names = needed ? door[list].filter((other) => other !== name) : [...door[list], name];
      const isPlain = door.kind === 'open' || door.kind === 'locked';
      const kind = isPlain ? (names.length ? 'locked' : 'open') : door.kind;
      const done = `The ${list === 'keys' ? 'door' : 'way back'} ${needed ? 'no longer ' : ''}needs “${name}”.`;
      const flip = () => commands.changeDoor(desk, done, { kind, [list]: names });
      const named = { 'aria-pressed': needed, 'aria-label': list === 'keys' ? name : `${name}, to go back` };
      return item([keyBadge(desk.dungeon, key), name], flip, named);
    });
  const back = door.kind === 'oneWay' ? ticks('backKeys') : [];
  return [
    heading('The door needs'),
    ...ticks('keys'),
    item([icon('plus'), 'A new key'], () => commands.addKeyToDoor(desk)),
    back.length > 0 && heading('The way back needs'),
    ...back,
  ];
}

/** @param {Desk} desk */
export function moreMenu(desk) {
  const { dungeon, rooms } = desk;
  const rest = commands.unselected(desk);
  const doors = dungeon.links.flatMap(({ a, b, kind }, link) => {
    if (rooms.length > 1 || (a !== rooms[0] && b !== rooms[0])) return [];
    const label = `To ${roomName(dungeon, a === rooms[0] ? b : a)}`;
    return item([icon(kind), label], () => desk.select([], link), { title: DOOR_KINDS[kind] });
  });
  return [
    item(['Select several', shortcut('M')], () => commands.selectSeveral(desk)),
    rest.length > 0 && item(['Re-roll all other rooms'], () => commands.reroll(desk, rest)),
    item(['Mirror', shortcut('F')], () => commands.mirror(desk)),
    item(['Move up a level', shortcut('⇧ PgUp')], () => commands.move(desk, [0, 0, 1])),
    item(['Move down a level', shortcut('⇧ PgDn')], () => commands.move(desk, [0, 0, -1])),
    doors.length > 0 && heading('Doors'),
    ...doors,
  ];
}
