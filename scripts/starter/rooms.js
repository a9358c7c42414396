// The starter kit's rooms. `#` is wall, `D` wall with a door, `.` floor and `_` outside. The legends have the rest.

/** @type {Record<string, string>} Surfaces, in rectangles. */
export const SURFACES = { '=': 'carpet', '~': 'water' };
/** @type {Record<string, string>} */
export const PROPS = {
  O: 'pillar',
  b: 'barrel',
  '*': 'brazier',
  x: 'crate',
  t: 'table',
  s: 'shelf',
  T: 'tomb',
  '%': 'bones',
  g: 'grate',
  '>': 'stairs',
};
/** @type {Record<string, { type: string, properties: Record<string, number> }>} */
export const OBJECTS = {
  C: { type: 'chest', properties: { gold: 25 } },
  m: { type: 'slime', properties: { health: 3 } },
};

const TURNS = { rotate: true, mirror: true };
const FREE = { ...TURNS, doorWidth: 2 };

/** @type {Record<string, { properties: Record<string, string | number | boolean>, plan: string }>} */
export const ROOMS = {
  entrance: {
    properties: { ...TURNS, slot: 'Room.Start' },
    plan: `
      ####DD####
      #*......*#
      #..====..#
      #..====..#
      D..====..D
      D..====..D
      #........#
      #b.......#
      #bx.....%#
      ##########`,
  },
  hall: {
    properties: { ...FREE, weight: 2 },
    plan: `
      ##############
      #............#
      #.O..O..O..O.#
      #.==========.#
      #.==========.#
      #.O..O..O..O.#
      #.....m......#
      ##############`,
  },
  cell: {
    properties: FREE,
    plan: `
      #######
      #....%#
      #.....#
      #..g..#
      #.....#
      #######`,
  },
  store: {
    properties: FREE,
    plan: `
      #########
      #xx...bb#
      #x.....b#
      #.......#
      #...x...#
      #b....C.#
      #########`,
  },
  cistern: {
    properties: FREE,
    plan: `
      _##########_
      ##........##
      #..........#
      #..~~~~~~..#
      #..~~~~~~..#
      #..~~~~~~..#
      #..~~~~~~..#
      #.m........#
      ##........##
      _##########_`,
  },
  crossing: {
    properties: { ...TURNS, weight: 2 },
    plan: `
      ___##DD##___
      ___#....#___
      ___#....#___
      ####....####
      #..........#
      D....*.....D
      D.....g....D
      #..........#
      ####....####
      ___#....#___
      ___#....#___
      ___##DD##___`,
  },
  bend: {
    properties: FREE,
    plan: `
      ######_____
      #....#_____
      #....#_____
      #.m..#_____
      #....######
      #.........#
      #.........#
      #b....%...#
      #xb.......#
      ###########`,
  },
  library: {
    properties: FREE,
    plan: `
      ###########
      #sss...sss#
      #.........#
      #.ss...ss.#
      #....t....#
      #.ss...ss.#
      #.........#
      ###########`,
  },
  crypt: {
    properties: FREE,
    plan: `
      ###########
      #.........#
      #.T.T.T.T.#
      #....%....#
      #..m......#
      #.T.T.T.T.#
      #.........#
      ###########`,
  },
  mess: {
    properties: FREE,
    plan: `
      ##########
      #bb.....*#
      #........#
      #..tttt..#
      #........#
      #..tttt..#
      #.......m#
      ##########`,
  },
  treasury: {
    properties: { ...TURNS, max: 2 },
    plan: `
      _######_
      ##.CC.##
      #*....*#
      #.====.#
      #.====.#
      #......#
      ###DD###`,
  },
  throne: {
    properties: { ...TURNS, slot: 'Room.Any, Room.Boss', max: 1 },
    plan: `
      ___########___
      ___#*.C..*#___
      ####.====.####
      #....====....#
      #.O..====..O.#
      D....====....D
      D.m..====..m.D
      #.O..====..O.#
      #....====....#
      #%...........#
      ######DD######`,
  },
  corridor: {
    properties: { ...TURNS, sample: 'corridor' },
    plan: `
      ____####____
      ____#..#____
      ____#..#____
      ____#..#____
      #####..#####
      #..........#
      #..........#
      #####..#####
      ____#..#____
      ____#..#____
      ____#..#____
      ____####____`,
  },
  doors: {
    properties: { sample: 'doors' },
    plan: `
      ##DD##
      #....#
      #....#
      ######`,
  },
};
