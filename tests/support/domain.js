// Small configs and slow, plain models of fill and tiles, for the domain's tests.

export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export function cellsOf(boxes) {
  const cells = [];
  for (const [x, y, z, w, h, levels] of boxes) {
    for (let i = 0; i < w * h * levels; i++) {
      cells.push([x + (i % w), y + (Math.floor(i / w) % h), z + Math.floor(i / (w * h))]);
    }
  }
  return cells;
}

/** Each filled cell's palette entry, by "x,y,z". */
export function fillOf(dungeon) {
  const tiles = new Map();
  for (const { origin, size, palette, cells } of dungeon.fill) {
    cellsOf([[...origin, ...size, 1]]).forEach((cell, i) => cells[i] && tiles.set(`${cell}`, palette[cells[i] - 1]));
  }
  return tiles;
}

/** A line of rooms, each with the template of the same place in `templates`. `edges` may give links other kinds. */
export function chain(templates, rest = {}, edges = []) {
  const ids = templates.map((_, i) => `n${i}`);
  const role = (i) => (i === 0 ? 'start' : i === ids.length - 1 ? 'terminal' : 'normal');
  return {
    generator: 'topology',
    templates: Object.fromEntries(ids.map((id, i) => [id, templates[i]])),
    pools: Object.fromEntries(ids.map((id) => [id, [id]])),
    topology: {
      standard: [
        {
          name: 'chain',
          nodes: ids.map((id, i) => ({ id, slot: id, role: role(i) })),
          edges: ids.slice(1).map((to, i) => ({ from: ids[i], to, ...edges[i] })),
        },
      ],
    },
    ...rest,
  };
}

/** The preset with nothing around or in its rooms. */
export function bare(preset) {
  const config = structuredClone(preset);
  for (const field of ['fill', 'passes', 'encounters', 'tiles']) delete config[field];
  return config;
}

/** The index of the tile in the middle of a cell. */
export function tileIndex({ origin, scale, width, height }, [x, y, z]) {
  const middle = Math.floor(scale / 2);
  return ((z - origin[2]) * height + (y - origin[1]) * scale + middle) * width + (x - origin[0]) * scale + middle;
}

export const tileAt = (tiles, cell) => tiles.palette[tiles.data[tileIndex(tiles, cell)]];

/** Numbers the regions that a walk from tile to tile joins, through doors and stairs of the given kinds only. */
export function floodTiles({ width, height, data, palette }, kinds = ['open']) {
  const passable = palette.map((tile) => (tile.door ? kinds.includes(tile.door) : tile.walkable));
  const regions = new Int32Array(data.length);
  for (let first = 0; first < data.length; first++) {
    if (regions[first] || !passable[data[first]]) continue;
    regions[first] = first + 1;
    for (const stack = [first]; stack.length;) {
      const i = stack.pop();
      const x = i % width;
      const y = Math.floor(i / width) % height;
      const { up, down } = palette[data[i]];
      const ways = [
        x > 0 && -1,
        x < width - 1 && 1,
        y > 0 && -width,
        y < height - 1 && width,
        kinds.includes(up) && width * height,
        kinds.includes(down) && -width * height,
      ];
      for (const way of ways) {
        if (!way || regions[i + way] || !passable[data[i + way]]) continue;
        regions[i + way] = first + 1;
        stack.push(i + way);
      }
    }
  }
  return regions;
}

/** For each room, the lowest room that open links join it to. */
export function zonesOf({ rooms, links }) {
  const zones = rooms.map((_, i) => i);
  for (let changed = true; changed;) {
    changed = false;
    for (const { a, b, kind } of links) {
      if (kind !== 'open' || zones[a] === zones[b]) continue;
      zones[a] = zones[b] = Math.min(zones[a], zones[b]);
      changed = true;
    }
  }
  return zones;
}
