// What the hero has done, added up over a dungeon, the one below its landmark and the realm behind its portal.

/** @import { Adventure } from './adventure.js' */
/** @typedef {Record<'steps' | 'falls' | 'rooms' | 'allRooms' | 'secrets' | 'allSecrets', number>} Tally */

/** @param {Tally} a @param {Tally} [b] @returns {Tally} */
export function addTallies(a, b) {
  const sum = { ...a };
  for (const key of /** @type {(keyof Tally)[]} */ (Object.keys(a))) sum[key] += b?.[key] ?? 0;
  return sum;
}

/** This dungeon and all above it. @param {Adventure} adventure */
export function tallyOf({ hero, run, dungeon }) {
  const here = {
    steps: hero.steps,
    falls: hero.falls,
    rooms: hero.seen.length,
    allRooms: dungeon.rooms.length,
    secrets: run.foundDoors().length,
    allSecrets: dungeon.links.filter(({ kind }) => kind === 'hidden').length,
  };
  return addTallies(here, hero.above);
}
