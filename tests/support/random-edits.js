// Seeded random edits, of the kinds that a designer makes, and a check that they changed nothing else.
import assert from 'node:assert/strict';

export const OPS = ['move', 'turn', 'replace', 'add', 'grow', 'remove', 'link', 'unlink', 'key', 'reroll'];
const SIDES = ['north', 'east', 'south', 'west'];

const apart = (a, b) => a.origin.reduce((sum, value, axis) => sum + Math.abs(value - b.origin[axis]), 0);

/** One edit of that `op`, or with it those that belong to it. Many of them can't be made. */
export function randomEdits(roll, op, dungeon, config) {
  const { rooms, links, keys, sealed } = dungeon;
  const anyRoom = () => roll.int(0, rooms.length - 1);
  const room = anyRoom();
  const { a, b } = roll.pick(links) ?? { a: 0, b: 0 };
  const pool = config.pools?.[rooms[room].slot] ?? Object.keys(config.templates ?? { none: 0 });
  const byDistance = [...rooms.keys()].sort((i, k) => apart(rooms[i], rooms[room]) - apart(rooms[k], rooms[room]));
  const near = (count) => byDistance.slice(0, count);
  const by = [roll.int(-2, 2), roll.int(-2, 2), 0];
  const place = () =>
    roll.pick([{}, {}, { side: roll.pick(SIDES) }, { slot: roll.pick(Object.keys(config.pools ?? {})) }]);
  const name = `key ${keys.length}`;
  const choices = {
    move: () => near(roll.pick([1, 1, 1, 3, rooms.length])).map((index) => ({ op, room: index, by })),
    turn: () => [
      roll.pick([
        { op, room },
        { op, room, by: roll.pick([180, 270]) },
        { op, room, mirror: true },
      ]),
    ],
    replace: () => [{ op, room, template: ((entry) => entry.template ?? entry)(roll.pick(pool)) }],
    add: () => [
      sealed.length && roll.int(0, 1) ? { op, door: roll.int(0, sealed.length - 1) } : { op, beside: room, ...place() },
    ],
    grow: () => [{ op, from: room, count: roll.int(2, 5), ...place() }],
    remove: () => [{ op, room: roll.pick([room, ...[...rooms.keys()].filter((index) => rooms[index].deadEnd)]) }],
    link: () =>
      roll.pick([
        [{ op, a: room, b: roll.pick(near(5)) }],
        [{ op, a: room, b: roll.pick(near(5)), kind: roll.pick(['hidden', 'shortcut', 'oneWay']) }],
        [{ op, a: b, b: a, kind: roll.pick(['open', 'hidden', 'shortcut', 'oneWay']) }],
        [
          { op, a, b, kind: 'locked', keys: [name] },
          { op: 'key', name, room },
        ],
      ]),
    unlink: () => [{ op, a, b }],
    key: () => [
      keys.length ? { op, key: roll.int(0, keys.length - 1), room: roll.pick([room, room, null]) } : { op, name, room },
    ],
    reroll: () => [{ op, rooms: near(roll.pick([1, 2, 4, 8, rooms.length])) }],
  };
  return choices[op]();
}

const pairOf = ({ rooms }, { a, b }) => [rooms[a].uid, rooms[b].uid].sort().join();
const doorsOf = ({ rooms, links }, uid) =>
  links.flatMap(({ a, b, doors }) => doors.filter((_, end) => rooms[end ? b : a].uid === uid));

/** What stands in each room, by its uid. */
export function furnishingsOf({ rooms, entities }) {
  const found = new Map(rooms.map(({ uid }) => [uid, []]));
  for (const { room, ...entity } of entities) if (room !== null) found.get(rooms[room].uid).push(entity);
  return found;
}

/** Whatever the edits do not name is as it was, and in the same order. */
export function assertRestIsKept(before, edits, after) {
  const named = (...ops) =>
    new Set(
      edits
        .filter(({ op }) => ops.includes(op))
        .flatMap((edit) => edit.rooms ?? [edit.room])
        .map((index) => before.rooms[index]?.uid),
    );
  const changed = named('move', 'turn', 'replace', 'reroll');
  const removed = named('remove');
  const kept = before.rooms.filter(({ uid }) => !removed.has(uid));
  const fixed = ({ uid, seed, node, slot, role, template, origin, rotation, mirrored, boxes, encounter }) => ({
    ...{ uid, seed, node, slot, role },
    ...(changed.has(uid) ? {} : { template, origin, rotation, mirrored, boxes, encounter }),
  });
  assert.deepEqual(after.rooms.slice(0, kept.length).map(fixed), kept.map(fixed));

  const relinked = new Set(
    edits.filter(({ a, b }) => before.rooms[a] && before.rooms[b]).map((edit) => pairOf(before, edit)),
  );
  const untouched = (dungeon) =>
    dungeon.links
      .filter(({ a, b }) => [a, b].every((end) => kept.some(({ uid }) => uid === dungeon.rooms[end].uid)))
      .filter(({ a, b }) => !changed.has(dungeon.rooms[a].uid) && !changed.has(dungeon.rooms[b].uid))
      .filter((link) => !relinked.has(pairOf(dungeon, link)))
      .map(({ a, kind, keys, doors, corridor, gate }) => ({
        ...{ from: dungeon.rooms[a].uid, kind, doors, corridor, gate },
        keys: keys.map((key) => dungeon.keys[key].name),
      }));
  assert.deepEqual(untouched(after), untouched(before));

  // Furniture makes way for a new door or key, so only rooms that have none must keep it all.
  const [had, has] = [before, after].map(furnishingsOf);
  const fittings = (dungeon, uid) =>
    JSON.stringify([doorsOf(dungeon, uid), dungeon.keys.filter(({ room }) => dungeon.rooms[room]?.uid === uid).length]);
  for (const { uid } of kept) {
    if (!changed.has(uid) && fittings(before, uid) === fittings(after, uid))
      assert.deepEqual(has.get(uid), had.get(uid));
  }
}
