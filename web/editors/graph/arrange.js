// Where the editor draws a graph's nodes. These places are the editor's alone: they are no part of the config.
import { edgesOf } from './model.js';

/** @import { Graph } from './model.js' */
/** @typedef {{ x: number, y: number }} Point */

const ROUNDS = 60;
const TURNS = 24;
export const MARGIN = { x: 52, y: 34 };
/** On a board narrower than this, nodes are drawn small. */
export const COMPACT_WIDTH = 480;
/** The length at which a link is drawn, in pixels. */
const STRIDES = { compact: { x: 78, y: 48 }, least: { x: 104, y: 62 }, most: { x: 170, y: 110 } };

/** @param {Point} board Its size. */
const leastStride = (board) => (board.x < COMPACT_WIDTH ? STRIDES.compact : STRIDES.least);

/**
 * The distance in links between every two nodes. Parts that are not linked count as a few links apart.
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

/** @param {number[]} values */
const extentOf = (values) => Math.max(...values) - Math.min(...values);

/**
 * Turns the points to where they best fit the board, and flips them to have the start toward the top left.
 * @param {Point[]} points
 * @param {number} start
 * @param {Point} board Its size.
 */
function turnedToFit(points, start, board) {
  const turns = Array.from({ length: TURNS }, (_, turn) => {
    const [cos, sin] = [Math.cos((turn * Math.PI) / TURNS), Math.sin((turn * Math.PI) / TURNS)];
    const [xs, ys] = [points.map(({ x, y }) => x * cos + y * sin), points.map(({ x, y }) => y * cos - x * sin)];
    const across = (extentOf(xs) * leastStride(board).x + 2 * MARGIN.x) / board.x;
    const down = (extentOf(ys) * leastStride(board).y + 2 * MARGIN.y) / board.y;
    // Scrolling down is easier than scrolling sideways.
    return { xs, ys, crowding: Math.max(across > 1 ? across ** 3 : across, down) };
  });
  const { xs, ys } = turns.reduce((best, turn) => (turn.crowding < best.crowding ? turn : best));
  const fromStart = (/** @type {number[]} */ values) =>
    values[start] - Math.min(...values) > extentOf(values) / 2 ? values.map((value) => -value) : values;
  return { xs: fromStart(xs), ys: fromStart(ys) };
}

/**
 * @param {number[]} values
 * @param {'x' | 'y'} axis
 * @param {Point} board Its size.
 */
function spread(values, axis, board) {
  const room = board[axis];
  const low = Math.min(...values);
  const extent = extentOf(values) || 1e-6;
  const stride = Math.max(leastStride(board)[axis], Math.min(STRIDES.most[axis], (room - 2 * MARGIN[axis]) / extent));
  const offset = Math.max(MARGIN[axis], (room - extent * stride) / 2);
  return values.map((value) => Math.floor(offset + (value - low) * stride));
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
  const board = { x: width, y: height };
  const turned = turnedToFit(points, start, board);
  const [xs, ys] = [spread(turned.xs, 'x', board), spread(turned.ys, 'y', board)];
  return new Map(graph.nodes.map((node, at) => [node.id, { x: xs[at], y: ys[at] }]));
}

/**
 * The place beside a point that is furthest from other nodes.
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
