// Universal VTT, as a token would walk it and as players would see it.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { decode } from 'fast-png';
import { loadExporter } from 'undercroft/export';
import { generate, propertiesOf, undercroft, vaultConfig } from '../support/export-samples.js';

const exporter = await loadExporter();
const vault = generate(vaultConfig());
const parsed = (dungeon, format, options) => JSON.parse(exporter.files(dungeon, format, options)[0].data);
const tabletop = (dungeon, options) => parsed(dungeon, 'uvtt', { cellSize: 20, ...options });

/** The middle of a cell, or a place near it, as the file counts. */
function placer(dungeon) {
  const { originX, originY } = propertiesOf(parsed(dungeon, 'tiled'));
  return ([x, y], [dx, dy] = [0, 0]) => ({ x: x - originX + 0.5 + dx, y: y - originY + 0.5 + dy });
}

describe('Universal VTT', () => {
  const segmentsOf = (lines) => lines.flatMap((line) => line.slice(1).map((to, i) => [line[i], to]));

  /** The steps from one cell's middle to the next that some lines cross, each by its own middle. */
  function edgesOf(lines) {
    return segmentsOf(lines).flatMap(([from, to]) =>
      ['xy', 'yx'].flatMap(([along, across]) => {
        const [low, high] = [from[along], to[along]].sort((a, b) => a - b);
        const edges = [];
        for (let at = Math.ceil(low - 0.5) + 0.5; at < high; at++) {
          const part = (at - from[along]) / (to[along] - from[along]);
          const edge = { [along]: at, [across]: Math.round(from[across] + part * (to[across] - from[across]) + 1e-6) };
          edges.push(`${edge.x},${edge.y}`);
        }
        return edges;
      }),
    );
  }

  /** The rooms that a token reaches from the start. It fails if it can leave the map but by the entrance. */
  function walk(dungeon, { player = false, openDoors }) {
    const { line_of_sight: walls, portals, resolution } = tabletop(dungeon, { player, wholeFrame: true });
    const { originX, originY } = propertiesOf(parsed(dungeon, 'tiled'));
    const blocked = new Set(edgesOf([...walls, ...(openDoors ? [] : portals.map(({ bounds }) => bounds))]));
    if (dungeon.entrance) {
      const { at, side, width } = dungeon.entrance;
      const [x, y] = [at[0] - originX + Number(side === 'east'), at[1] - originY + Number(side === 'south')];
      const end = ['east', 'west'].includes(side) ? { x, y: y + width } : { x: x + width, y };
      for (const edge of edgesOf([[{ x, y }, end]])) blocked.add(edge);
    }
    // An arc may cut off a room's outermost cells.
    const placeOf = ({ boxes }) => {
      const [x, y, , w, h] = boxes.toSorted((a, b) => b[3] * b[4] - a[3] * a[4])[0];
      return [x + (w >> 1) - originX + 0.5, y + (h >> 1) - originY + 0.5];
    };
    const queue = [placeOf(dungeon.rooms[dungeon.start])];
    const seen = new Set([String(queue[0])]);
    for (const [x, y] of queue) {
      assert.ok(x > 1 && y > 1 && x < resolution.map_size.x - 1 && y < resolution.map_size.y - 1, 'a wall has a gap');
      for (const [dx, dy] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const next = [x + dx, y + dy];
        if (blocked.has(`${x + dx / 2},${y + dy / 2}`) || seen.has(String(next))) continue;
        seen.add(String(next));
        queue.push(next);
      }
    }
    return dungeon.rooms.flatMap((room, index) => (seen.has(String(placeOf(room))) ? [index] : []));
  }

  function reached({ start, links }, kinds) {
    const rooms = new Set([start]);
    for (const room of rooms) {
      for (const { a, b, kind } of links) if (kinds.includes(kind) && (a === room || b === room)) rooms.add(a).add(b);
    }
    return [...rooms].sort((a, b) => a - b);
  }

  for (const [name, config] of Object.entries({
    vault: vaultConfig(),
    crypt: 'crypt',
    'crypt@1': 'crypt@1',
    temple: 'temple',
    'temple@1': 'temple@1',
    keep: 'keep',
    forest: 'forest',
  })) {
    test(`walls and doors let a token go just where the links do: ${name}`, () => {
      for (let seed = 1; seed <= 3; seed++) {
        const dungeon = generate(config, { seed });
        const unhindered = reached(dungeon, ['open']);
        assert.ok(walk(dungeon, { openDoors: false }).every((room) => unhindered.includes(room)));
        assert.deepEqual(walk(dungeon, { openDoors: true }), reached(dungeon, ['open', 'locked', 'oneWay', 'hidden']));
        assert.deepEqual(
          walk(dungeon, { openDoors: true, player: true }),
          reached(dungeon, ['open', 'locked', 'oneWay']),
        );
      }
    });
  }

  test('has every field that an importer reads', () => {
    const map = tabletop(vault);
    const image = decode(Buffer.from(map.image, 'base64'));
    assert.equal(map.format, 0.3);
    assert.deepEqual(map.resolution, {
      map_origin: { x: 0, y: 0 },
      map_size: { x: image.width / 20, y: image.height / 20 },
      pixels_per_grid: 20,
    });
    assert.deepEqual(map.lights, []);
    assert.ok(map.portals.length >= 4);
    for (const {
      position,
      bounds: [from, to],
      rotation,
      closed,
      freestanding,
    } of map.portals) {
      assert.deepEqual(position, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      assert.equal(Math.hypot(to.x - from.x, to.y - from.y), 2);
      assert.ok(Math.abs(rotation - Math.atan2(to.y - from.y, to.x - from.x)) < 1e-5);
      assert.deepEqual([closed, freestanding], [true, false]);
    }
  });

  test('chains its walls, so that no two lines end together and no wall is there twice', () => {
    for (const preset of undercroft.presets) {
      const { line_of_sight: lines } = tabletop(generate(preset));
      const ends = lines.flatMap((line) => [...new Set([line[0], line.at(-1)].map(({ x, y }) => `${x},${y}`))]);
      assert.equal(new Set(ends).size, ends.length, preset);
      const walls = segmentsOf(lines).map((wall) => String(wall.map(({ x, y }) => `${x},${y}`).sort()));
      assert.equal(new Set(walls).size, walls.length, preset);
    }
  });

  test('has a portal for each door that the map draws, and none for an arch', () => {
    const plain = vaultConfig();
    plain.layout.corridors.max = 0;
    assert.equal(tabletop(generate(plain)).portals.length, 6);
    for (const template of Object.values(plain.templates)) template.doors.type = 'arch';
    assert.equal(tabletop(generate(plain)).portals.length, 4);
  });

  test('has round walls where its picture has', () => {
    const { line_of_sight: lines, image } = tabletop(generate('temple@1'));
    const { data, width } = decode(Buffer.from(image, 'base64'));
    const curved = lines.flat().filter(({ x, y }) => x % 0.5 && y % 0.5);
    assert.ok(curved.length > 100);
    for (const { x, y } of curved)
      assert.ok(data[4 * (Math.floor(20 * y) * width + Math.floor(20 * x))] < 80, `${x}, ${y}`);
  });

  test('paints a hidden door as wall', () => {
    const image = decode(Buffer.from(tabletop(vault).image, 'base64'));
    const HALF_OUT = { north: [0, -0.5], east: [0.5, 0], south: [0, 0.5], west: [-0.5, 0] };
    for (const { kind, doors } of vault.links) {
      const { x, y } = placer(vault)(doors[0].at, HALF_OUT[doors[0].side]);
      assert.equal(image.data[4 * (20 * y * image.width + 20 * x)] < 80, kind === 'hidden', kind);
    }
  });

  test('paints no monsters', () => {
    const dungeon = generate('keep');
    const entities = dungeon.entities.filter(({ kind }) => kind !== 'spawner');
    assert.ok(entities.length < dungeon.entities.length);
    assert.ok(tabletop(dungeon).image === tabletop({ ...dungeon, entities }).image);
  });

  test('lights torches and braziers, and lets pillars block sight', () => {
    const dungeon = generate('temple');
    const { lights, objects_line_of_sight: obstacles } = tabletop(dungeon);
    const place = placer(dungeon);
    const inReadingOrder = (a, b) => a.y - b.y || a.x - b.x;
    const placesOf = (pattern) =>
      dungeon.entities
        .filter(({ name }) => pattern.test(name))
        .map(({ at }) => place(at))
        .sort(inReadingOrder);
    const middle = (ring, axis) => ring.slice(1).reduce((sum, point) => sum + point[axis], 0) / (ring.length - 1);
    assert.ok(lights.length > 0 && obstacles.length > 0);
    const fires = dungeon.entities.filter(({ name }) => /torch|brazier/.test(name));
    assert.equal(lights.length, fires.length);
    for (const { at, room } of fires) {
      // Beside a curved wall a fire is drawn further in, though still in its cell, and its light goes with it.
      const [slack, wanted] = [dungeon.rooms[room].boxes.length > 1 ? 0.49 : 0, place(at)];
      const light = lights.find(({ position: { x, y } }) => Math.hypot(x - wanted.x, y - wanted.y) <= slack);
      assert.deepEqual(light, { position: light?.position, range: 4, intensity: 1, color: 'ffeccd8b', shadows: true });
    }
    assert.deepEqual(
      obstacles.map((ring) => ({ x: middle(ring, 'x'), y: middle(ring, 'y') })).sort(inReadingOrder),
      placesOf(/pillar/),
    );
    for (const ring of obstacles) assert.deepEqual(ring[0], ring.at(-1));
  });

  test('has 100 pixels to a square, or as many as tabletops take', () => {
    const hall = (width) =>
      generate({
        generator: 'topology',
        templates: {
          hall: {
            size: [width, 1],
            rotate: false,
            doors: [
              { at: [0, 0], side: 'west' },
              { at: [width - 1, 0], side: 'east' },
            ],
          },
        },
        pools: { Hall: ['hall'] },
        topology: {
          standard: [
            {
              name: 'halls',
              nodes: [
                { id: 'a', role: 'start', slot: 'Hall' },
                { id: 'b', role: 'terminal', slot: 'Hall' },
              ],
              edges: [['a', 'b']],
            },
          ],
        },
      });
    assert.equal(parsed(hall(5), 'uvtt').resolution.pixels_per_grid, 100);
    assert.equal(parsed(hall(300), 'uvtt').resolution.pixels_per_grid, Math.floor(16384 / 604));
    assert.throws(() => parsed(hall(300), 'uvtt', { cellSize: 28 }), { code: 'limit', message: /that fits is 27/ });
    assert.throws(() => parsed(hall(500), 'uvtt'), { code: 'limit', message: /even at the least/ });
    assert.throws(() => parsed(vault, 'uvtt', { cellSize: 19 }), { code: 'invalid', message: /at least 20/ });
  });
});
