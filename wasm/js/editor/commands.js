// What the user can do to the selection, each as a list of edits.
import { counted, DOOR_KINDS, nameOfRooms, roomName } from './words.js';

/** @import { Dungeon, Link } from '../types.js' */
/** @import { Desk, Edits } from './desk.js' */

/** @typedef {{ side?: any, at?: any, door?: number, slot?: string }} Site Where and what to add. */
/** @typedef {{ a: number, b: number, kind: Link['kind'], keys: string[], backKeys: string[] }} DoorFields */

/** @param {Desk} desk */
const selection = ({ dungeon, rooms }) => nameOfRooms(dungeon, rooms);

/**
 * @param {Desk} desk
 * @param {number[]} by
 * @returns {Edits}
 */
export const moves = ({ rooms }, [x, y, z]) => rooms.map((room) => ({ op: 'move', room, by: [x, y, z] }));

/**
 * @param {Desk} desk
 * @param {number[]} by
 * @param {import('./desk.js').Outcome} outcome Where it is known already.
 */
export function move(desk, by, outcome = desk.attempt(moves(desk, by))) {
  const { level } = desk.view;
  const steps = [
    by[0] && `${Math.abs(by[0])} ${by[0] > 0 ? 'east' : 'west'}`,
    by[1] && `${Math.abs(by[1])} ${by[1] > 0 ? 'south' : 'north'}`,
    by[2] && `${counted(Math.abs(by[2]), 'level')} ${by[2] > 0 ? 'up' : 'down'}`,
  ];
  if (!desk.conclude(`Moved ${selection(desk)} ${steps.filter(Boolean).join(' and ')}.`, outcome)) return;
  const [{ origin }] = desk.rooms.map((room) => desk.dungeon.rooms[room]);
  if (by[2] && origin[2] !== level) goToLevel(desk, origin[2]);
}

/**
 * Goes there as if the user had, so that the page's own controls follow.
 * @param {Desk} desk
 * @param {number} level
 */
export function goToLevel({ view }, level) {
  view.set({ level });
  view.dispatchEvent(new CustomEvent('level', { detail: level }));
}

/**
 * Brings a room or a link into sight.
 * @param {Desk} desk
 * @param {import('../view.js').Target} target
 */
export function reveal(desk, target) {
  const { level } = desk.view;
  desk.view.reveal(target);
  if (desk.view.level !== level) goToLevel(desk, desk.view.level);
}

/**
 * @param {Desk} desk
 * @param {number} room
 */
function isInSight({ view, dungeon }, room) {
  const at = view.locate({ room });
  const { clientWidth, clientHeight } = view.canvas;
  const isOnLevel = dungeon.rooms[room].boxes.some(([, , z, , , levels]) => view.level >= z && view.level < z + levels);
  return isOnLevel && at !== null && at.x > 0 && at.y > 0 && at.x < clientWidth && at.y < clientHeight;
}

/**
 * Goes on to the next turn that fits.
 * @param {Desk} desk
 */
export function turn(desk) {
  /** @type {Edits[]} */
  const choices = [90, 180, 270].map((by) => desk.rooms.map((room) => ({ op: 'turn', room, by })));
  desk.apply(`Turned ${selection(desk)}.`, ...choices);
}

/** @param {Desk} desk */
export function mirror(desk) {
  desk.apply(
    `Mirrored ${selection(desk)}.`,
    desk.rooms.map((room) => ({ op: 'turn', room, by: 0, mirror: true })),
  );
}

/** @param {Desk} desk */
export function wallUp(desk) {
  const { a, b } = doorFields(desk);
  desk.apply('Walled the door up.', [{ op: 'unlink', a, b }]);
}

/**
 * If other rooms would be cut off, it offers to delete those too.
 * @param {Desk} desk
 */
export function remove(desk, rooms = desk.rooms) {
  /** @type {(list: number[]) => Edits} */
  const removals = (list) => list.map((room) => ({ op: 'remove', room }));
  if (desk.apply(`Deleted ${nameOfRooms(desk.dungeon, rooms)}.`, removals(rooms))) return;
  const all = [...new Set([...rooms, ...(desk.refusal?.rooms ?? [])])];
  if (all.length === rooms.length || desk.attempt(removals(all)).error) return;
  desk.say(desk.message.text, 'refusal', { label: `Delete all ${all.length}`, act: () => remove(desk, all) });
}

/**
 * @param {Desk} desk
 * @param {number[]} rooms
 */
export function reroll(desk, rooms = desk.rooms) {
  desk.apply(`Re-rolled ${nameOfRooms(desk.dungeon, rooms)}.`, [{ op: 'reroll', rooms }]);
}

/** @param {Desk} desk */
export const unselected = ({ dungeon, rooms }) => [...dungeon.rooms.keys()].filter((room) => !rooms.includes(room));

/**
 * @param {Desk} desk
 * @param {Site} site
 * @returns {Edits[number]}
 */
export const addition = ({ rooms: [room] }, site, count = 1) =>
  count > 1 ? { op: 'grow', from: room, count, ...site } : { op: 'add', beside: room, ...site };

/**
 * Adds a room or a wing to the selected room, and selects what is new.
 * @param {Desk} desk
 * @param {Site} site
 */
export function add(desk, site, count = 1) {
  const known = new Set(desk.dungeon.rooms.map(({ uid }) => uid));
  if (!desk.apply(count > 1 ? `Grew a wing of ${count} rooms.` : 'Added a room.', [addition(desk, site, count)]))
    return;
  const { text } = desk.message;
  desk.select(desk.dungeon.rooms.flatMap(({ uid }, index) => (known.has(uid) ? [] : index)));
  if (!isInSight(desk, desk.rooms[0])) reveal(desk, { room: desk.rooms[0] });
  desk.say(text);
}

/**
 * @param {Desk} desk
 * @param {number} a
 * @param {number} b
 */
export function join(desk, a, b) {
  const between = () =>
    desk.dungeon.links.findIndex((link) => (link.a === a && link.b === b) || (link.a === b && link.b === a));
  const names = `${roomName(desk.dungeon, a)} and ${roomName(desk.dungeon, b)}`;
  if (a === b) return desk.cancel();
  const done = between() < 0 ? `Joined ${names}.` : `${names} are joined already.`;
  if (between() < 0 && !desk.apply(done, [{ op: 'link', a, b }])) return;
  desk.select([], between());
  desk.say(done);
}

/**
 * Joins two selected rooms, or asks for the other one.
 * @param {Desk} desk
 */
export function startJoining(desk) {
  const [a, b] = desk.rooms;
  if (b !== undefined) join(desk, a, b);
  else desk.ask({ prompt: 'Choose the room to join.', take: (room) => join(desk, a, room) });
}

/** @param {Desk} desk */
export function selectSeveral(desk) {
  if (desk.question?.repeats) desk.cancel();
  else desk.ask({ prompt: 'Choose rooms to add or take out.', take: (room) => desk.toggle(room), repeats: true });
}

/**
 * @param {Desk} desk
 * @param {number} key
 * @param {number | null} room Null removes it.
 */
export function moveKey(desk, key, room) {
  const { name, room: from } = desk.dungeon.keys[key];
  if (room === from) return desk.cancel();
  const done = room === null ? `Removed “${name}”.` : `Moved “${name}” to ${roomName(desk.dungeon, room)}.`;
  desk.apply(done, [{ op: 'key', key, room }]);
}

/** @param {Dungeon} dungeon */
export function newKeyName({ keys }) {
  let number = 1;
  while (keys.some(({ name }) => name === `key ${number}`)) number++;
  return `key ${number}`;
}

/**
 * The selected link, with its keys by name.
 * @param {Desk} desk
 * @returns {DoorFields}
 */
export function doorFields({ dungeon, link }) {
  const { a, b, kind, keys, backKeys = [] } = dungeon.links[Number(link)];
  const nameOf = (/** @type {number} */ key) => dungeon.keys[key].name;
  return { a, b, kind, keys: keys.map(nameOf), backKeys: backKeys.map(nameOf) };
}

/**
 * @param {Desk} desk
 * @param {Partial<DoorFields>} changes
 * @returns {Edits[number]}
 */
function doorEdit(desk, changes) {
  const { when } = desk.dungeon.links[Number(desk.link)];
  return { op: 'link', ...doorFields(desk), when, ...changes };
}

/**
 * @param {Desk} desk
 * @param {string} done
 * @param {Partial<DoorFields>} changes
 */
export function changeDoor(desk, done, changes) {
  desk.apply(done, [doorEdit(desk, changes)]);
}

/**
 * The ways to give the selected door a new key: in the room on either side, or else at the start.
 * @param {Desk} desk
 * @param {string} name
 * @param {Partial<DoorFields>} changes
 * @returns {Edits[]}
 */
function withNewKey(desk, name, changes) {
  const { rooms, start } = desk.dungeon;
  const { a, b } = doorFields(desk);
  const homes = new Set([...[a, b].sort((x, y) => rooms[x].depth - rooms[y].depth), start]);
  return [...homes].map((room) => [{ op: 'key', name, room }, doorEdit(desk, changes)]);
}

/** @param {Desk} desk */
export function addKeyToDoor(desk) {
  const { kind, keys } = doorFields(desk);
  const name = newKeyName(desk.dungeon);
  const changes = { kind: kind === 'open' ? 'locked' : kind, keys: [...keys, name] };
  desk.apply(`The door needs “${name}”. Drag the key to any room.`, ...withNewKey(desk, name, changes));
}

/**
 * A lock takes a key that no door needs, or else brings its own. A door with a direction takes the one that works.
 * @param {Desk} desk
 * @param {Link['kind']} kind
 */
export function setDoorKind(desk, kind) {
  const { dungeon } = desk;
  const { a, b, kind: before, keys } = doorFields(desk);
  if (kind === before) return;
  if (kind !== 'locked' || keys.length) {
    const changes = { kind, keys: kind === 'locked' ? keys : [], backKeys: [] };
    const choices = [changes, { ...changes, a: b, b: a }].map((fields) => [doorEdit(desk, fields)]);
    return void desk.apply(`The door is now: ${DOOR_KINDS[kind].toLowerCase()}.`, ...choices);
  }
  const needed = dungeon.links.flatMap((link) => [...link.keys, ...(link.backKeys ?? [])]);
  const names = new Set(needed.map((key) => dungeon.keys[key].name));
  const spare = dungeon.keys.find(({ name, room }) => room !== null && !names.has(name));
  const lock = (/** @type {string} */ name) => ({ kind, keys: [name], backKeys: [] });
  const name = newKeyName(dungeon);
  const choices = [...(spare ? [[doorEdit(desk, lock(spare.name))]] : []), ...withNewKey(desk, name, lock(name))];
  desk.apply('Locked the door. Drag its key to any room.', ...choices);
}

/** @param {Desk} desk */
export function turnDoorRound(desk) {
  const { a, b } = doorFields(desk);
  changeDoor(desk, `The door now leads from ${roomName(desk.dungeon, b)}.`, { a: b, b: a });
}
