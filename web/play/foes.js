// A small turn-based fight, which stands in for whatever a real game does to clear a room.

import { distance, same } from './terrain.js';

/** @import { Cell, Dungeon, Room } from './types.js' */
/** @import { Terrain } from './terrain.js' */

/**
 * @typedef {object} Foe
 * @property {Cell} at
 * @property {number} health
 * @property {number} fullHealth
 * @property {boolean} boss
 * @property {boolean} poised It strikes next turn if the hero is still beside it.
 */

const CELLS_PER_FOE = 14;
const MOST_FOES = 3;
/** Foes are met near the hero, however large the room. */
const MOST_SPOTS = 40;
const BOSS_HEALTH = 7;

/** Dungeons with no encounters get foes by slot, so that there is something to do. @param {Dungeon} dungeon @param {Room} room */
function isGuarded(dungeon, room) {
  if (room.gated || room.slot === 'Room.Boss') return true;
  if (room.role === 'start') return false;
  if (dungeon.rooms.some((other) => other.encounter)) return Boolean(room.encounter);
  return room.slot === 'Room.Combat' || Number(room.seed) % 2 === 0;
}

/**
 * The same foes for the same room and door.
 * @param {Dungeon} dungeon
 * @param {Room} room
 * @param {Cell[]} floor The room's cells, from the hero's outward.
 * @returns {Foe[]}
 */
export function spawnFoes(dungeon, room, floor) {
  if (!isGuarded(dungeon, room)) return [];
  const near = floor.filter((cell) => cell[2] === floor[0][2]).slice(0, MOST_SPOTS);
  const spots = near.slice(Math.ceil(near.length / 2));
  const boss = room.slot === 'Room.Boss';
  const count = Math.min(spots.length, MOST_FOES, Math.ceil(floor.length / CELLS_PER_FOE));
  let random = Number(room.seed) >>> 0;
  return Array.from({ length: count }, (_, index) => {
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
    const [at] = spots.splice((random >>> 16) % spots.length, 1);
    const isBoss = boss && index === 0;
    // Deeper foes are tougher. A foe with three hit points lives long enough to strike, unless the hero steps aside.
    const health = isBoss ? BOSS_HEALTH : 1 + ((random >>> 8) % Math.min(3, 1 + (room.depth >> 1)));
    return { at, health, fullHealth: health, boss: isBoss, poised: false };
  });
}

/**
 * Each foe closes in, or rears up beside the hero, or strikes if it reared up last turn.
 * @param {Foe[]} foes
 * @param {Cell} hero
 * @param {number} room
 * @param {Terrain} terrain
 * @returns {number} The blows that landed.
 */
export function moveFoes(foes, hero, room, terrain) {
  let blows = 0;
  for (const foe of foes) {
    const route = terrain.route(
      foe.at,
      (step) => step.room === room && !foes.some((other) => same(other.at, step.to)),
      (cell) => distance(cell, hero),
    );
    const inReach = route.length === 1 && same(route[0].to, hero);
    if (inReach && foe.poised) blows++;
    if (!inReach && !foe.poised && route.length) foe.at = route[0].to;
    foe.poised = inReach && !foe.poised;
  }
  return blows;
}
