// Keys, doors and switches in the game's words.

/** @import { Dungeon, GameEvent, MoveResult } from './types.js' */

/** @param {Record<string, number>} counts */
export const keysInWords = (counts = {}) =>
  Object.entries(counts)
    .map(([name, count]) => (count > 1 ? `${count} × ${name}` : name))
    .join(' and ');

/** @param {Record<string, boolean>} settings */
const switchesInWords = (settings = {}) =>
  Object.entries(settings)
    .map(([name, on]) => `${name} is ${on ? 'on' : 'off'}`)
    .join(' and ');

/** What a door that refused the hero wants, or '' if it wants no key or switch. @param {Pick<MoveResult, 'cost' | 'lacking'>} refusal */
export function needsInWords({ cost, lacking }) {
  const [keys, switches, price] = [keysInWords(lacking?.keys), switchesInWords(lacking?.switches), keysInWords(cost)];
  const wants = [keys && `Locked. You need: ${keys}.`, switches && `Shut until ${switches}.`].filter(Boolean);
  return wants.join(' ') || (price && `Locked. Unlocking it uses up: ${price}.`);
}

/** What to know before taking a link that is open, or ''. @param {string} kind @param {MoveResult} wayBack */
export function wayInWords(kind, { code, lacking }) {
  if (code === 'needsKey') return `One way, unless you have: ${keysInWords(lacking?.keys)}.`;
  if (code !== 'wrongWay') return '';
  return kind === 'shortcut' ? 'A shortcut. It opens from this side.' : 'One way.';
}

/** The log's line for an event of a door or a switch, or ''. @param {GameEvent} event @param {Dungeon} dungeon */
export function deedInWords(event, { links }) {
  if (event.type === 'keySpent') return `You use up a key: ${event.name}.`;
  if (event.type === 'switchFlipped') return `You turn ${event.switch} ${event.on ? 'on' : 'off'}.`;
  return event.type === 'doorOpened' && links[event.link].kind === 'shortcut'
    ? 'The shortcut is now open both ways.'
    : '';
}
