// Where the editor draws a graph's nodes. These places are the editor's alone: they are no part of the config.
import { edgesOf } from './model.js';

/** @import { Graph } from './model.js' */
/** @typedef {{ x: number, y: number }} Point */

const ROUNDS = 60;
export const MARGIN = { x: 64, y: 40 };
/** The least and the most pixels that a link is drawn across. */
const STRIDE = { x: [104, 170], y: [64, 110] };

/**
 * Links between every two nodes. Parts that are not linked count as a few links apart.
 * @param {Graph} graph
 */
function distances(graph) {
  const index = new Map(graph.nodes.map((node, at) => [node.id, at]));
  const neighbours = graph.nodes.map(() => /** @type {number[]} */ ([]));
  for (const { from, to } of edgesOf(graph)) {
    const [a, b] = [index.get(from), index.get(to)];
    if (a === undefined || b === undefined) continue;
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  return graph.nodes.map((_, source) => {
    const found = new Map([[source, 0]]);
    for (const [at, far] of found) for (const next of neighbours[at]) if (!found.has(next)) found.set(next, far + 1);
    return graph.nodes.map((_, at) => found.get(at) ?? 3);
  });
}

/**
 * Moves every two nodes toward their distance in links, by less each round.
 * @param {Point[]} points
 * @param {number[][]} far
 */
function relax(points, far) {
  for (let round = 0; round < ROUNDS; round++) {
    const heat = 40 * 0.88 ** round;
    points.forEach((a, i) => {
      for (let j = 0; j < i; j++) {
        const b = points[j];
        const length = Math.hypot(a.x - b.x, a.y - b.y) || 1;
        const pull = (Math.min(1, heat / far[i][j] ** 2) * (length - far[i][j])) / length / 2;
        const [dx, dy] = [(a.x - b.x) * pull, (a.y - b.y) * pull];
        [a.x, a.y, b.x, b.y] = [a.x - dx, a.y - dy, b.x + dx, b.y + dy];
      }
    });
  }
}

/**
 * Turns the points so that their long axis lies along x, with the start toward the low end.
 * @param {Point[]} points
 * @param {number} start
 */
function levelled(points, start) {
  const mean = (/** @type {(point: Point) => number} */ of) => points.reduce((sum, p) => sum + of(p), 0) / points.length;
  const centre = { x: mean((p) => p.x), y: mean((p) => p.y) };
  const twist = mean((p) => (p.x - centre.x) * (p.y - centre.y));
  const angle = Math.atan2(2 * twist, mean((p) => (p.x - centre.x) ** 2 - (p.y - centre.y) ** 2)) / 2;
  const turned = points.map(({ x, y }) => ({
    x: (x - centre.x) * Math.cos(angle) + (y - centre.y) * Math.sin(angle),
    y: (y - centre.y) * Math.cos(angle) - (x - centre.x) * Math.sin(angle),
  }));
  return turned[start].x > 0 ? turned.map(({ x, y }) => ({ x: -x, y })) : turned;
}

/**
 * @param {number[]} values
 * @param {'x' | 'y'} axis
 * @param {number} room Pixels to fill.
 */
function spread(values, axis, room) {
  const low = Math.min(...values);
  const extent = Math.max(...values) - low;
  const stride = Math.max(STRIDE[axis][0], Math.min(STRIDE[axis][1], (room - 2 * MARGIN[axis]) / extent));
  const offset = Math.max(MARGIN[axis], (room - extent * stride) / 2);
  return values.map((value) => Math.round(offset + (value - low) * stride));
}

/**
 * Lays out a whole graph to fill a board, or to overflow it if it must.
 * @param {Graph} graph
 * @param {number} width
 * @param {number} height
 * @returns {Map<string, Point>}
 */
export function arrange(graph, width, height) {
  if (graph.nodes.length === 0) return new Map();
  const far = distances(graph);
  const start = Math.max(
    0,
    graph.nodes.findIndex((node) => node.role === 'start'),
  );
  const points = far[start].map((depth, at) => ({ x: depth, y: Math.sin(at * 2.4) }));
  relax(points, far);
  const turned = levelled(points, start);
  const [along, across] = [turned.map((p) => p.x), turned.map((p) => p.y)];
  // Nodes are wider than tall, so a long graph fits better downward unless the board is very wide.
  const upright = width / STRIDE.x[0] < height / STRIDE.y[0];
  const xs = spread(upright ? across : along, 'x', width);
  const ys = spread(upright ? along : across, 'y', height);
  return new Map(graph.nodes.map((node, at) => [node.id, { x: xs[at], y: ys[at] }]));
}

/**
 * The roomiest place beside a point.
 * @param {Point} near
 * @param {Point[]} taken
 * @param {number} width Of the board.
 */
export function freePlace(near, taken, width) {
  const places = Array.from({ length: 12 }, (_, turn) => ({
    x: Math.max(MARGIN.x, Math.min(width - MARGIN.x, near.x + 125 * Math.sin((turn * Math.PI) / 6))),
    y: Math.max(MARGIN.y, near.y + 85 * Math.cos((turn * Math.PI) / 6)),
  }));
  const elbowRoom = (/** @type {Point} */ place) =>
    Math.min(...taken.map(({ x, y }) => Math.hypot((x - place.x) / 1.6, y - place.y)));
  return places.reduce((best, place) => (elbowRoom(place) > elbowRoom(best) ? place : best));
}
