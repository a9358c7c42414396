// The graph as buttons on a board: drag a room to move it, and drag from its knob to link it or to grow a new one.
import { listOf } from '../../config/parse.js';
import { currentConfig } from '../../state/work.js';
import { fill, h, svg } from '../../ui/dom.js';
import { follow, pointIn } from '../../ui/drag.js';
import { icon } from '../../ui/icons.js';
import { ARROW_STEPS, DOOR_KINDS, withTimes } from '../../ui/keys.js';
import { COMPACT_WIDTH, MARGIN } from './arrange.js';
import { graphKeyBadge, graphSwitchBadge } from './badge.js';
import { edgesOf, keyKind } from './model.js';

/** @import { Point } from './arrange.js' */
/** @import { Edge, Graph, GraphNode } from './model.js' */
/** @typedef {{ node: string } | { edge: number } | null} Chosen */
/** @typedef {import('./story.js').Story} Story */
/** @typedef {{ graph: Graph, places: Map<string, Point>, chosen: Chosen, faulty: string[], told: Story }} Scene `told` is a losing story so far. */

/**
 * @typedef {object} Actions
 * @property {(chosen: Chosen) => void} choose
 * @property {(at?: Point, from?: string) => void} add
 * @property {(a: string, b: string) => void} link
 * @property {(chosen: Chosen) => void} remove
 */

const DRAG_SLACK = 4;
const NUDGE = 12;
/** @type {Record<string, string | undefined>} */
const ROLE_NAMES = { start: 'Start', terminal: 'Goal' };

/**
 * @param {HTMLElement} element
 * @param {Point} point
 */
function putAt(element, { x, y }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  return element;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
const ends = (a, b) => ({ x1: a.x, y1: a.y, x2: b.x, y2: b.y });

/**
 * The sides and the type that an edge asks of its doors, written under its mark.
 * @param {Edge} edge
 */
function doorTag({ from, sides, doorType }) {
  const named = sides.length > 1 ? sides.map((side) => String(side).charAt(0).toUpperCase()) : sides;
  const words = [named.join('/'), doorType].filter(Boolean).join(' · ');
  const title = sides.length > 0 && `Leaves “${from}” by: ${sides.join(', ')}`;
  return words !== '' && h('span', { class: 'board-tag', title }, words);
}

export class Board {
  sheet = h('div', { class: 'board-sheet' });
  element = h('div', { class: 'board', role: 'group', 'aria-label': 'Room graph editor' }, this.sheet);
  lines = svg('svg', { class: 'board-lines', 'aria-hidden': true });
  doors = h('div');
  /** @type {Scene} */
  scene = { graph: { name: '', nodes: [], edges: [] }, places: new Map(), chosen: null, faulty: [], told: [] };

  /** @param {Actions} actions */
  constructor(actions) {
    this.actions = actions;
    this.sheet.addEventListener('click', (event) => event.target === this.sheet && actions.choose(null));
    this.sheet.addEventListener('dblclick', (event) => {
      if (event.target === this.sheet) actions.add(pointIn(this.sheet, event));
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const moved = JSON.stringify(scene.chosen) !== JSON.stringify(this.scene.chosen);
    this.scene = scene;
    this.element.classList.toggle('compact', this.element.clientWidth < COMPACT_WIDTH);
    const focused = this.doors.contains(document.activeElement) && document.activeElement?.getAttribute('data-key');
    const nodes = scene.graph.nodes.map((node) => this.node(node));
    fill(this.sheet, this.lines, nodes, this.doors);
    this.drawEdges();
    if (focused) /** @type {HTMLElement | null} */ (this.doors.querySelector(`[data-key="${focused}"]`))?.focus();
    if (moved)
      this.sheet.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  drawEdges() {
    const { graph, places, chosen } = this.scene;
    const drawn = edgesOf(graph).flatMap((edge, index) => {
      const [a, b] = [places.get(edge.from), places.get(edge.to)];
      return a && b ? [{ edge, index, a, b, on: Boolean(chosen && 'edge' in chosen && chosen.edge === index) }] : [];
    });
    const lines = drawn.map(({ edge, a, b, on }) =>
      svg('line', { ...ends(a, b), 'data-kind': edge.kind, 'data-on': on, 'data-told': this.stepsOn(edge).length > 0 }),
    );
    fill(this.lines, lines);
    fill(
      this.doors,
      drawn.map((door) => this.door(door)),
    );
    const points = graph.nodes.flatMap((node) => places.get(node.id) ?? []);
    this.sheet.style.width = `${Math.max(0, ...points.map(({ x }) => x)) + MARGIN.x}px`;
    this.sheet.style.height = `${Math.max(0, ...points.map(({ y }) => y)) + MARGIN.y}px`;
  }

  /** @param {string[]} names */
  badges(names) {
    return withTimes(names).flatMap(({ name, times }) => {
      const badge = graphKeyBadge(this.scene.graph, name);
      badge.toggleAttribute('data-spent', Boolean(keyKind(currentConfig() ?? {}, name)?.spent));
      if (times > 1) badge.append(`×${times}`);
      return badge;
    });
  }

  /**
   * The numbers of the story's steps that pass a test, with the latest standing out.
   * @param {(step: Story[number]) => boolean} happensHere
   */
  steps(happensHere) {
    const { told } = this.scene;
    return told.flatMap((step, index) => {
      const marks = { class: 'story-number', 'data-latest': index === told.length - 1 };
      return happensHere(step) ? h('span', marks, index + 1, step.event === 'stuck' && ' stuck') : [];
    });
  }

  /** @param {Edge} edge */
  stepsOn({ from, to }) {
    return this.steps(({ node, toNode }) => (node === from && toNode === to) || (node === to && toNode === from));
  }

  /**
   * @param {Edge} edge
   * @param {number} angle From its `from` to its `to`.
   */
  doorFace({ kind, keys, backKeys, when }, angle) {
    const arrow = (/** @type {number} */ turn) => {
      const element = icon('forward');
      element.style.rotate = `${angle + turn}rad`;
      return element;
    };
    return [
      kind === 'hidden' && 'S',
      kind === 'locked' && keys.length === 0 && icon('close'),
      (kind === 'oneWay' || kind === 'shortcut') && arrow(0),
      ...this.badges(keys),
      ...Object.entries(when).map(([name, on]) => graphSwitchBadge(this.scene.graph, name, on)),
      backKeys.length > 0 && h('span', { class: 'board-back' }, arrow(Math.PI), this.badges(backKeys)),
    ];
  }

  /** @param {{ edge: Edge, index: number, a: Point, b: Point, on: boolean }} door */
  door({ edge, index, a, b, on }) {
    const label = `${DOOR_KINDS[edge.kind] ?? edge.kind} door from ${edge.from} to ${edge.to}`;
    const button = h(
      'button',
      {
        class: 'board-door',
        'data-kind': edge.kind,
        'data-key': `edge ${index}`,
        'aria-label': label,
        'aria-pressed': on,
        title: label,
        onclick: () => this.actions.choose({ edge: index }),
        onkeydown: (event) => ['Delete', 'Backspace'].includes(event.key) && this.actions.remove({ edge: index }),
      },
      this.doorFace(edge, Math.atan2(b.y - a.y, b.x - a.x)),
      doorTag(edge),
      h('span', { class: 'board-steps' }, this.stepsOn(edge)),
    );
    return putAt(button, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  }

  /** @param {GraphNode} node */
  node({ id, role = 'normal', slot, keys, switch: lever, optional }) {
    const { graph, places, chosen, faulty } = this.scene;
    const body = h(
      'button',
      {
        class: 'board-room',
        'data-key': `node ${id}`,
        'aria-pressed': Boolean(chosen && 'node' in chosen && chosen.node === id),
        title: id,
        onclick: () => this.actions.choose({ node: id }),
        onpointerdown: (event) => this.dragNode(event, id, holder),
        onkeydown: (event) => this.keyOnNode(event, id, holder),
      },
      h('b', {}, faulty.includes(id) && icon('warning'), id),
      h('small', {}, ROLE_NAMES[role] ?? String(slot ?? '').replace(/^Room\./, '')),
    );
    const knob = h(
      'span',
      { class: 'board-knob', title: 'Drag to link', onpointerdown: (event) => this.dragLink(event, id) },
      icon('plus'),
    );
    const held = h(
      'span',
      { class: 'board-keys' },
      this.badges(listOf(keys)),
      lever !== undefined && graphSwitchBadge(graph, lever, true),
    );
    const brought =
      role === 'start' && h('span', { class: 'board-held' }, this.badges(listOf(currentConfig()?.holding)));
    const steps = h(
      'span',
      { class: 'board-steps' },
      this.steps(({ node, to }) => node === id && to === undefined),
    );
    const marks = {
      'data-node': id,
      'data-role': role,
      'data-faulty': faulty.includes(id),
      'data-optional': optional === true,
    };
    /** @type {HTMLElement} */
    const holder = h('div', { class: 'board-node', ...marks }, body, knob, held, brought, steps);
    return putAt(holder, /** @type {Point} */ (places.get(id)));
  }

  /**
   * @param {string} id
   * @param {HTMLElement} holder
   * @param {Point} point
   */
  move(id, holder, { x, y }) {
    const place = { x: Math.max(MARGIN.x, x), y: Math.max(MARGIN.y, y) };
    this.scene.places.set(id, place);
    putAt(holder, place);
    this.drawEdges();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} id
   * @param {HTMLElement} holder
   */
  keyOnNode(event, id, holder) {
    if (['Delete', 'Backspace'].includes(event.key)) this.actions.remove({ node: id });
    const step = ARROW_STEPS[event.key];
    const at = this.scene.places.get(id);
    if (!step || !at) return;
    event.preventDefault();
    this.move(id, holder, { x: at.x + step[0] * NUDGE, y: at.y + step[1] * NUDGE });
  }

  /**
   * @param {PointerEvent} press
   * @param {string} id
   * @param {HTMLElement} holder
   */
  dragNode(press, id, holder) {
    if (press.button !== 0) return;
    const home = /** @type {Point} */ (this.scene.places.get(id));
    let dragging = false;
    follow(press, {
      move: (event) => {
        const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
        dragging ||= Math.hypot(dx, dy) > DRAG_SLACK;
        if (dragging) this.move(id, holder, { x: home.x + dx, y: home.y + dy });
      },
      drop: () => {},
      cancel: () => this.move(id, holder, home),
    });
  }

  /**
   * @param {PointerEvent} press
   * @param {string} id
   */
  dragLink(press, id) {
    if (press.button !== 0) return;
    press.preventDefault();
    const home = /** @type {Point} */ (this.scene.places.get(id));
    const band = svg('g');
    this.lines.append(band);
    follow(press, {
      move: (event) => fill(band, svg('line', { ...ends(home, pointIn(this.sheet, event)), 'data-on': true })),
      drop: (event) => {
        band.remove();
        const under = document.elementFromPoint(event.clientX, event.clientY);
        const target = under?.closest('[data-node]')?.getAttribute('data-node');
        if (target === id) this.actions.add(undefined, id);
        else if (typeof target === 'string') this.actions.link(id, target);
        else if (this.sheet.contains(under)) this.actions.add(pointIn(this.sheet, event), id);
      },
      cancel: () => band.remove(),
    });
  }
}
