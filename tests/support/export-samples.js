// Dungeons that between them have all that an export can show.
import { load } from 'undercroft';

export const undercroft = await load();

export const HOSTILE = '<img src=x onerror="a(\'&amp;\')">]]> \\N "; x -> y [地下\n\u0001\u001b[2J\\';

/** A loop with every kind of link, and a secret room off it. Whatever is named "secret" is for the game master alone. */
export function vaultConfig(text = 'plain') {
  return {
    format: 1,
    name: text,
    generator: 'topology',
    templates: {
      [`hall ${text}`]: { size: [5, 4], doors: { width: 2, margin: 0 } },
      crook: { shape: ['#####', '#.###', '#####', '###..', '###..'], doors: { width: 2, margin: 0 } },
      secretCell: { size: [3, 3], doors: { width: 2, margin: 0 } },
    },
    pools: { [`Hall ${text}`]: [`hall ${text}`], Crook: ['crook'], secretSlot: ['secretCell'] },
    topology: {
      standard: [
        {
          name: text,
          nodes: [
            { id: `gate ${text}`, role: 'start', slot: `Hall ${text}` },
            { id: 'guard', slot: 'Crook', keys: [`secret iron ${text}`] },
            { id: 'store', slot: `Hall ${text}`, keys: ['secret brass'] },
            { id: 'secretRoom', slot: 'secretSlot' },
            { id: 'armoury', slot: 'Crook' },
            { id: 'stairs', role: 'terminal', slot: `Hall ${text}` },
          ],
          edges: [
            [`gate ${text}`, 'guard'],
            { from: 'guard', to: 'store', kind: 'locked', keys: [`secret iron ${text}`] },
            ['store', 'armoury'],
            { from: 'armoury', to: `gate ${text}`, kind: 'oneWay' },
            { from: 'store', to: 'secretRoom', kind: 'hidden' },
            { from: 'armoury', to: 'stairs', kind: 'locked', keys: [`secret iron ${text}`, 'secret brass'] },
          ],
        },
      ],
    },
    layout: { corridors: { min: 0, max: 4, bends: 0 } },
  };
}

/** @param {object | string} config A config, or a preset's name. */
export function generate(config, options = {}) {
  return undercroft
    .compile(typeof config === 'string' ? undercroft.preset(config) : config)
    .generate({ seed: 1, ...options });
}

/** Each cell of some boxes, as [x, y, z]. */
export function* cellsOf(boxes) {
  for (const [left, top, bottom, width, height, levels] of boxes) {
    for (let z = bottom; z < bottom + levels; z++) {
      for (let y = top; y < top + height; y++) {
        for (let x = left; x < left + width; x++) yield [x, y, z];
      }
    }
  }
}

/** The `properties` of a Tiled map, tile or object, by name. */
export function propertiesOf({ properties }) {
  return Object.fromEntries(properties.map(({ name, value }) => [name, value]));
}

/** Two rooms, of which one has the name. */
export function twoRooms(name, size = [7, 7]) {
  const nodes = [
    { id: 'in', role: 'start', slot: 'R' },
    { id: name, role: 'terminal', slot: 'R' },
  ];
  const topology = { standard: [{ name: 'two', nodes, edges: [['in', name]] }] };
  return generate({ generator: 'topology', templates: { r: { size } }, pools: { R: ['r'] }, topology });
}
