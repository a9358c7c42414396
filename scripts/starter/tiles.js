// The starter kit's tiles. All is seen from straight above and lit from above, so any tile may be turned or mirrored.
// A tile is a function from a pixel to its colour. One that has a direction is drawn for the north side.

export const SIZE = 16;

/** @typedef {number[] | undefined} Colour Red, green, blue and alpha. Undefined is clear. */
/** @typedef {(x: number, y: number) => Colour} Shader */

const rgb = (/** @type {number} */ hex, alpha = 255) => [hex >> 16, (hex >> 8) & 255, hex & 255, alpha];
const [INK, FLAG, STONE, MOSS] = [0x171420, 0x4a4350, 0x8d94a8, 0x5f8a4a].map((hex) => rgb(hex));
const [WOOD, IRON, GOLD, BONE] = [0x96623a, 0x555b6e, 0xf2c14e, 0xd9d2bd].map((hex) => rgb(hex));
const [RED, WATER] = [0x8c2f3d, 0x2c6486].map((hex) => rgb(hex));
const shadow = (/** @type {number} */ alpha) => (alpha > 0 ? rgb(0x0c0a14, alpha) : undefined);

/** @param {number[]} colour @param {number} factor */
const lit = (colour, factor) => colour.map((part, i) => (i < 3 ? Math.min(255, Math.round(part * factor)) : part));

/** From 0 to 1, and the same for the same numbers. @param {number[]} numbers */
export function noise(...numbers) {
  const mix = (/** @type {number} */ hash) => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return (mix(numbers.reduce((hash, number) => mix(hash + number + 0x9e3779b9), 1)) >>> 0) / 2 ** 32;
}

/** How many pixels lie between one and the edge of a box, negative outside. @param {number} x @param {number} y @param {number[]} box */
const inset = (x, y, [left, top, w, h]) => Math.min(x - left, y - top, left + w - 1 - x, top + h - 1 - y);
const radius = (/** @type {number} */ x, /** @type {number} */ y) => Math.hypot(x - 7.5, y - 7.5);

/** Each of these fills a tile with boxes. */
const BONDS = [
  '0 0 16 16',
  '0 0 9 8, 9 0 7 8, 0 8 16 8',
  '0 0 8 16, 8 0 8 9, 8 9 8 7',
  '0 0 10 7, 10 0 6 10, 6 10 10 6, 0 7 6 9, 6 7 4 3',
  '0 0 8 8, 8 0 8 8, 0 8 8 8, 8 8 8 8',
].map((bond) => bond.split(', ').map((box) => box.split(' ').map(Number)));

/** @param {number} bond @param {number[]} colour @param {number[]} rim Light on the joint, and on the pixel inside it. @returns {Shader} */
const stones = (bond, colour, rim) => (x, y) => {
  const index = BONDS[bond].findIndex((box) => inset(x, y, box) >= 0);
  const [left, top, w, h] = BONDS[bond][index];
  const [across, down] = [Math.min(x - left, left + w - 1 - x), Math.min(y - top, top + h - 1 - y)];
  const depth = Math.min(across, down, across + down - 1);
  const grain = noise(x, y, bond) < 0.1 ? 0.92 : 1;
  return lit(colour, (depth < 0 ? rim[0] * 0.8 : (rim[depth] ?? grain)) * (0.93 + 0.14 * noise(bond, index)));
};
const floor = (/** @type {number} */ bond) => stones(bond, FLAG, [0.86, 1.05]);
const wall = (/** @type {number} */ bond) => stones(bond, STONE, [0.56, 1.12]);

/** @param {Shader[]} shaders Topmost first. @returns {Shader} */
const stack =
  (...shaders) =>
  (x, y) =>
    shaders.map((shader) => shader(x, y)).find(Boolean);

/** @param {number} share @returns {Shader} */
const moss = (share) => (x, y) =>
  noise(x >> 2, y >> 2, 5) + noise(x, y, 6) < share ? lit(MOSS, 0.65 + 0.4 * noise(x, y)) : undefined;

/** @param {Record<string, number[]>} colours @param {string} text Rows parted by spaces, centred on the tile. @returns {Shader} */
function sprite(colours, text) {
  const rows = text.trim().split(/\s+/);
  const at = (/** @type {number} */ x, /** @type {number} */ y) =>
    colours[rows[y - ((SIZE - rows.length) >> 1)]?.[x - ((SIZE - rows[0].length) >> 1)]];
  return (x, y) => at(x, y) ?? (at(x - 1, y) || at(x + 1, y) || at(x, y - 1) || at(x, y + 1) ? INK : undefined);
}

/** @param {number[][]} rings A colour for each pixel of radius, from the middle out. @returns {Shader} */
const disc = (rings) => (x, y) => rings[Math.floor(radius(x, y))] ?? shadow(radius(x, y) < rings.length + 1 ? 80 : 0);

/** @param {number[]} box @param {number[][]} rims From the outside in. @param {Shader} face @returns {Shader} */
const slab = (box, rims, face) => (x, y) => {
  const depth = inset(x, y, box);
  return depth < 0 ? shadow(depth === -1 ? 80 : 0) : (rims[depth] ?? face(x, y));
};

/** @type {Shader} */
const planks = (x, y) => lit(WOOD, x % 4 === 3 ? 0.7 : 0.92 + 0.16 * noise(x, y >> 2));
const crack = sprite({ k: lit(INK, 1.6) }, '..k.... ..k.... ...k..k ...kkk. ..k.... .k..... .k.....');

/** A surface's middle, north edge and north-west corner. @param {string} name @param {number[][]} rims @param {Shader} face
 * @returns {Record<string, Shader>} */
const bordered = (name, rims, face) => ({
  [name]: face,
  [`${name}Edge`]: (x, y) => rims[y] ?? face(x, y),
  [`${name}Corner`]: (x, y) => rims[Math.min(x, y)] ?? face(x, y),
});
const fade = (/** @type {number} */ distance) => shadow([150, 105, 65, 35, 15][Math.floor(distance)] ?? 0);

/** The west half of a doorway. @type {Shader} */
const threshold = (x, y) => {
  if (x < 3) return inset(x, y, [-1, 0, 4, 16]) ? lit(STONE, 1.15) : lit(STONE, 0.45);
  return lit(STONE, (y % 5 === 0 ? 0.45 : 0.66) * (x < 5 ? 0.75 : 1) * (0.96 + 0.08 * noise(x, y)));
};

/** @type {Shader} */
const leaf = (x, y) => {
  if (x < 3 || y < 3 || y > 12) return undefined;
  if (x > 11 && y > 4 && y < 11) return x === 15 && y > 6 && y < 9 ? INK : lit(GOLD, x === 12 ? 0.7 : 1);
  return y === 3 || y === 12 ? INK : y === 5 || y === 10 ? IRON : planks(x, y);
};

/** @type {Record<string, Shader>} */
export const TILES = {
  floor0: floor(0),
  floor1: floor(1),
  floor2: floor(2),
  floor3: floor(4),
  mossyFloor: stack(moss(0.6), floor(3)),
  shadeEdge: (_, y) => fade(y),
  shadeCorner: (x, y) => fade(Math.min(x, y)),
  shadeTip: (x, y) => fade(Math.hypot(x, y)),

  wall0: wall(1),
  wall1: wall(2),
  wall2: wall(3),
  wall3: wall(4),
  mossyWall: stack(moss(0.65), wall(3)),
  crackedWall: stack((x, y) => (crack(x, y) === INK ? undefined : crack(x, y)), wall(0)),
  doorway: threshold,
  lockedDoor: stack(leaf, threshold),

  ...bordered('carpet', [lit(RED, 0.5), RED, lit(GOLD, 0.8), lit(RED, 0.7)], (x, y) =>
    lit(RED, Math.abs(x - 7.5) + Math.abs(y - 7.5) === 4 ? 1.3 : (x + y) % 2 ? 1 : 0.93),
  ),
  ...bordered('water', [lit(STONE, 0.5), STONE, lit(STONE, 0.85), lit(WATER, 0.5), lit(WATER, 0.75)], (x, y) =>
    lit(
      WATER,
      Math.round(Math.hypot(x - 9, y - 9)) === 3 && noise(x, y) < 0.6 ? 1.4 : 0.96 + 0.08 * noise(x >> 1, y >> 1),
    ),
  ),
  grate: slab([2, 2, 12, 12], [INK, IRON], (x, y) => (x % 3 && y % 3 ? INK : IRON)),
  stairs: (x, y) => {
    const step = Math.floor(((Math.atan2(y - 7.5, x - 7.5) / Math.PI + 1) * 4) % 8);
    return radius(x, y) > 8
      ? undefined
      : lit(STONE, radius(x, y) > 6.8 || radius(x, y) < 1.5 ? 1.2 : 0.12 + step * 0.13);
  },

  pillar: disc([...[1.3, 1.3, 1.3, 1.2, 0.8, 1.05].map((factor) => lit(STONE, factor)), INK]),
  barrel: disc([...[0.6, 1.1, 1.1, 1].map((factor) => lit(WOOD, factor)), IRON, lit(WOOD, 0.8), INK]),
  brazier: disc([rgb(0xfff6c8), rgb(0xffd95a), rgb(0xf79b36), rgb(0xc8452c), INK, lit(IRON, 1.3), INK]),
  crate: slab([1, 1, 14, 14], [INK, lit(WOOD, 1.2), lit(WOOD, 0.6)], (x, y) =>
    Math.abs(x - y) < 1 || x + y === 15 ? lit(WOOD, 1.2) : lit(WOOD, 0.85),
  ),
  table: slab([1, 1, 14, 14], [INK, lit(WOOD, 1.15)], (x, y) => (radius(x, y) < 2.5 ? BONE : planks(x, y))),
  shelf: slab([0, 2, 16, 12], [INK, WOOD], (x, y) =>
    y > 10 - 2 * noise(x >> 1) ? INK : lit([RED, WATER, MOSS, GOLD][(x >> 1) % 4], x % 2 ? 0.8 : 1.1),
  ),
  tomb: slab([3, 1, 10, 14], [INK, lit(STONE, 0.8)], (x, y) =>
    lit(STONE, inset(x, y, [7, 4, 2, 8]) >= 0 || inset(x, y, [6, 6, 4, 1]) >= 0 ? 0.6 : 1.1),
  ),
  bones: sprite({ b: BONE }, '.bbb...... bbbbb..... b.b.b..... .bbb....b. .......bbb ......b... ....bb.... .....b....'),

  chest: slab([1, 3, 14, 10], [INK, lit(GOLD, 0.8)], (x, y) =>
    x === 4 || x === 11 || radius(x, y) < 1.6 ? GOLD : lit(WOOD, y % 3 ? 0.9 : 0.7),
  ),
  key: sprite({ g: GOLD, d: lit(GOLD, 0.7) }, '.ggg....... g...g...... g...ggggggg d...d...d.d .ddd....d.d'),
  slime: sprite(
    { s: rgb(0x6cc551), d: rgb(0x3f8f45), w: rgb(0xe8ffd8), k: INK },
    '...dddd... .ddssssdd. .dssssssd. dssswwsssd dsswkkwssd dsswkkwssd dssswwsssd .dssssssd. .ddssssdd. ...dddd...',
  ),
  hero: sprite(
    { c: rgb(0x3f7fd9), d: rgb(0x2a55a0), f: rgb(0xf2c9a0), k: INK, g: GOLD, w: WOOD },
    '..cccc.. .cccccc. .cffffc. .fkffkf. .dffffd. ccddddcc fccccccf .wwggww. .dddddd. .ww..ww.',
  ),
  glow: (x, y) => rgb(0xffb347, Math.max(0, Math.round(8 - radius(x, y)) * 12)),
};

export const COLLIDING = /^(wall|mossyWall|lockedDoor|water|pillar|barrel|brazier|crate|table|shelf|tomb)/;
