// Paints a plan of the starter kit as a Tiled map.
import { OBJECTS, PROPS, SURFACES } from './rooms.js';
import { noise, SIZE, TILES } from './tiles.js';

const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
/** The flips that turn a tile clockwise, and where its north side and north-west corner then point. */
const TURNS = [
  { flips: 0, side: [0, -1], corner: [-1, -1] },
  { flips: FLIP_DIAGONAL + FLIP_X, side: [1, 0], corner: [1, -1] },
  { flips: FLIP_X + FLIP_Y, side: [0, 1], corner: [1, 1] },
  { flips: FLIP_DIAGONAL + FLIP_Y, side: [-1, 0], corner: [-1, 1] },
];
const DOOR_TILES = { open: 'doorway', locked: 'lockedDoor', hidden: 'crackedWall' };

const tile = (/** @type {string} */ name) => Object.keys(TILES).indexOf(name) + 1;
const isWall = (/** @type {string} */ sign) => sign === '#' || sign === 'D';

/** The corner or edge tile for a cell, or 0. @param {string} name @param {(step: number[]) => boolean} isBorder */
function bordering(name, isBorder) {
  const corner = TURNS.find(({ side }, i) => isBorder(side) && isBorder(TURNS[(i + 3) % 4].side));
  const edge = TURNS.find(({ side }) => isBorder(side));
  return corner ? tile(`${name}Corner`) + corner.flips : edge ? tile(`${name}Edge`) + edge.flips : 0;
}

/** @param {Record<string, unknown>} properties @param {string} indent */
function propertiesXml(properties, indent) {
  const lines = Object.entries(properties).map(([name, value]) => {
    const type = { number: ' type="int"', boolean: ' type="bool"' }[/** @type {string} */ (typeof value)] ?? '';
    return ` <property name="${name}"${type} value="${value}"/>`;
  });
  return ['<properties>', ...lines, '</properties>'].map((line) => indent + line).join('\n');
}

/** @param {string[]} rows @returns {string[]} */
function objectsXml(rows) {
  const cells = rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, x, y })));
  const box = (/** @type {number[]} */ ...sides) =>
    ['x', 'y', 'width', 'height'].map((key, i) => `${key}="${sides[i] * SIZE}"`).join(' ');
  const objects = cells.flatMap(({ sign, x, y }) => {
    if (sign === 'D' && rows[y][x + 1] === 'D') return `type="door" ${box(x, y, 2, 1)}/>`;
    if (sign === 'D' && rows[y + 1]?.[x] === 'D') return `type="door" ${box(x, y, 1, 2)}/>`;
    if (sign === '*') return `type="light" gid="${tile('glow')}" ${box(x - 1, y + 2, 3, 3)}/>`;
    if (!OBJECTS[sign]) return [];
    const { type, properties } = OBJECTS[sign];
    return `type="${type}" gid="${tile(type)}" ${box(x, y + 1, 1, 1)}>\n${propertiesXml(properties, '   ')}\n  </object>`;
  });
  return objects.map((rest, index) => `  <object id="${index + 1}" ${rest}`);
}

/** @param {(typeof import('./rooms.js').ROOMS)[string]} room */
export function mapXml({ properties, plan }) {
  const rows = plan.trim().split(/\s+/);
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const sign = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number[]} */ [dx, dy] = [0, 0]) =>
    rows[y + dy]?.[x + dx] ?? '_';
  /** @param {string} name @param {string} rare @param {number} x @param {number} y */
  const varied = (name, rare, x, y) => {
    const [draw, turn] = [1, 2].map((salt) => noise(x, y, plan.length, salt));
    return tile(draw > 0.92 ? rare : `${name}${Math.floor((draw / 0.92) * 4)}`) + TURNS[Math.floor(turn * 4)].flips;
  };
  /** @type {Record<string, (x: number, y: number) => number | false>} */
  const painters = {
    floor(x, y) {
      const surface = SURFACES[sign(x, y)];
      if (surface) return bordering(surface, (step) => sign(x, y, step) !== sign(x, y)) || tile(surface);
      return !isWall(sign(x, y)) && varied('floor', 'mossyFloor', x, y);
    },
    shade(x, y) {
      if (isWall(sign(x, y))) return false;
      const tip = TURNS.find(({ corner }) => isWall(sign(x, y, corner)));
      return bordering('shade', (step) => isWall(sign(x, y, step))) || (tip ? tile('shadeTip') + tip.flips : 0);
    },
    walls: (x, y) => isWall(sign(x, y)) && varied('wall', 'mossyWall', x, y),
    props: (x, y) => tile(PROPS[sign(x, y)]),
  };
  for (const [state, name] of properties.sample === 'doors' ? Object.entries(DOOR_TILES) : []) {
    painters[`door:${state}`] = (x, y) => sign(x, y) === 'D' && tile(name) + (sign(x - 1, y) === 'D' ? FLIP_X : 0);
  }
  const layers = Object.entries(painters).map(([name, paint], index) => {
    const data = rows.map((row, y) => [...row].map((each, x) => (each !== '_' && paint(x, y)) || 0)).join(',\n');
    const hidden = /open|hidden/.test(name) ? ' visible="0"' : '';
    return ` <layer id="${index + 1}" name="${name}" ${size}${hidden}>\n  <data encoding="csv">\n${data}\n</data>\n </layer>`;
  });
  const objects = objectsXml(rows);
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" ${size} tilewidth="${SIZE}" tileheight="${SIZE}" infinite="0" backgroundcolor="#171420" nextlayerid="${layers.length + 2}" nextobjectid="${objects.length + 1}">
${propertiesXml(properties, ' ')}
 <tileset firstgid="1" source="../tiles.tsj"/>
${[...layers, ` <objectgroup id="${layers.length + 1}" name="things">`, ...objects].join('\n')}
 </objectgroup>
</map>
`;
}
