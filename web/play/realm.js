// The small realm behind a remnant portal. The runtime leaves realms to the game, so this one is a dungeon of its own.

/** @import { Config } from 'undercroft' */
/** @import { Room, Undercroft } from './types.js' */

/** @type {Config} */
const REALM = {
  generator: 'topology',
  name: 'The Remnant Realm',
  layout: { corridors: { min: 1, max: 3, bends: 0 } },
  templates: { threshold: { size: [3, 3] }, court: { size: [7, 5] }, hoard: { size: [5, 5] } },
  pools: { 'Room.Start': ['threshold'], 'Room.Combat': ['court'], 'Room.Exit': ['hoard'] },
  topology: {
    standard: [
      {
        name: 'realm',
        nodes: [
          { id: 'threshold', role: 'start', slot: 'Room.Start' },
          { id: 'court', slot: 'Room.Combat' },
          { id: 'hoard', role: 'terminal', slot: 'Room.Exit' },
        ],
        edges: [
          ['threshold', 'court'],
          ['court', 'hoard'],
        ],
      },
    ],
  },
  encounters: { slots: { 'Room.Combat': 'echoes' }, gated: ['Room.Combat'] },
  passes: [
    {
      type: 'scatter',
      slots: ['Room.Exit'],
      count: 2,
      place: 'corner',
      table: { name: 'chest', kind: 'container', blocks: true },
    },
  ],
};

/** @param {Undercroft} undercroft @param {Room} room The one with the portal. */
export function playRealm(undercroft, room) {
  return undercroft.play(undercroft.compile(REALM).generate({ seed: room.seed }));
}
