// A card about the selected room or link.
import { gripOn, lastsThroughSeeds, setPin } from '../state/pins.js';
import { state, update, watch } from '../state/store.js';
import { button, counted, field, iconButton, select } from '../ui/controls.js';
import { byId, fill, h } from '../ui/dom.js';
import { DOOR_KINDS, keyBadge, switchBadge, withTimes } from '../ui/keys.js';
import { visit } from './canvases.js';
import { roomName, titleOf } from './names.js';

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

/** @param {{ name: string, times: number }} count */
const timesText = ({ name, times }) => (times > 1 ? `${name} × ${times}` : name);
/** @param {string[]} names */
const tally = (names) => withTimes(names).map(timesText).join(', ');

/**
 * Each name among the keys once. It leads to its room, if it has one.
 * @param {Dungeon} dungeon
 * @param {number[]} indices
 */
function keyJumps(dungeon, indices) {
  const { keys } = dungeon;
  return withTimes(indices.map((index) => keys[index].name)).map((count) => {
    const index = /** @type {number} */ (indices.find((each) => keys[each].name === count.name));
    const { room, held, spent } = keys[index];
    const notes = [spent && 'one use', held ? 'held' : room === null && 'from elsewhere'].filter(Boolean);
    const label = [keyBadge(index, dungeon), timesText(count), notes.length > 0 && h('small', {}, notes.join(', '))];
    return room === null ? h('span', { class: 'chip' }, label) : jump(label, { room });
  });
}

/**
 * @param {Dungeon} dungeon
 * @param {(key: Dungeon['keys'][number]) => unknown} test
 */
const keysWhere = (dungeon, test) =>
  keyJumps(
    dungeon,
    dungeon.keys.flatMap((key, at) => (test(key) ? at : [])),
  );

/**
 * The switch of a room, and the doors that depend on it.
 * @param {Dungeon} dungeon
 * @param {string} name
 */
function switchFacts(dungeon, name) {
  const doors = dungeon.links.flatMap(({ a, b, when = {} }, link) => {
    if (!Object.hasOwn(when, name)) return [];
    return jump([`${titleOf(dungeon, a)} – ${titleOf(dungeon, b)}`, h('small', {}, when[name] ? 'on' : 'off')], {
      link,
    });
  });
  return { Switch: h('span', { class: 'chip' }, switchBadge(name, dungeon, true), name), Opens: doors };
}

/**
 * @param {Dungeon['rooms'][number]} room
 * @param {number} index
 * @param {import('../state/pins.js').Grip} grip
 */
function gripPicker({ template }, index, grip) {
  /** @type {[typeof grip, string][]} */
  const choices = [
    ['all', 'The room as it is'],
    ['place', 'Its middle cell only'],
  ];
  if (template !== null) choices.push(['template', 'Its template only']);
  return field(
    'The pin holds',
    select(choices, grip, (value) => setPin(index, value)),
  );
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
    room.optional && 'Optional',
  ];
  const turn = [room.template, room.mirrored && 'mirrored', room.rotation && `turned ${room.rotation}°`];
  const doors = dungeon.links.flatMap(({ a, b, kind }, link) => {
    if (a !== index && b !== index) return [];
    const way = kind === 'oneWay' ? (a === index ? 'one way out' : 'one way in') : kind;
    return jump([titleOf(dungeon, a === index ? b : a), kind !== 'open' && h('small', {}, way)], { link });
  });
  const grip = gripOn(index);
  const pin = { icon: /** @type {const} */ ('pin'), 'data-key': 'pin', title: 'Hold this room in place' };
  return [
    h('h2', {}, titleOf(dungeon, index)),
    room.note && h('p', { class: 'room-note', lang: dungeon.language }, room.note),
    h(
      'div',
      { class: 'row' },
      traits.map((trait) => trait && h('span', { class: 'chip' }, trait)),
      Boolean(state.shown?.work) && button(grip ? 'Unpin' : 'Pin', () => setPin(index, grip ? null : 'all'), pin),
    ),
    grip && lastsThroughSeeds(index) && gripPicker(room, index, grip),
    factList({
      Room: room.title && roomName(dungeon, index),
      Slot: room.slot,
      Tag: room.tag,
      Template: room.template && turn.filter(Boolean).join(', '),
      Place: `${counted(cellCount(room.boxes), 'cell')} at ${room.origin.join(', ')}`,
      Depth: room.depth,
      Encounter: room.encounter,
      Landmark: room.landmark?.config,
      Holds: tally(dungeon.entities.filter((entity) => entity.room === index).map((entity) => entity.name)),
      Keys: keysWhere(dungeon, (key) => key.room === index || (key.held && index === dungeon.start)),
      ...(room.switch !== undefined && switchFacts(dungeon, room.switch)),
      Entrance: index === dungeon.start && dungeon.entrance && `From the ${dungeon.entrance.side}`,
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
  const { a, b, kind, keys, backKeys = [], when = {}, doors, corridor, lock, gate, data } = dungeon.links[index];
  const [door] = doors;
  const settings = Object.entries(when).map(([name, on]) => {
    const label = [switchBadge(name, dungeon, on), `${name} is ${on ? 'on' : 'off'}`];
    return jump(label, { room: dungeon.rooms.findIndex((room) => room.switch === name) });
  });
  return [
    h('h2', {}, `${DOOR_KINDS[kind]} door`),
    factList({
      From: jump(titleOf(dungeon, a), { room: a }),
      To: jump(titleOf(dungeon, b), { room: b }),
      Opens: kind === 'shortcut' && `From ${titleOf(dungeon, a)}, and then both ways`,
      Needs: kind === 'locked' && keys.length === 0 ? 'It never opens' : keyJumps(dungeon, keys),
      'Back with': keyJumps(dungeon, backKeys),
      While: settings,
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
