// Where the hero may step, as the run rules it. Walking and finding a route both ask `refusal`, so they always agree.

import { SIDES, doorCells } from './terrain.js';

/** @import { Cell, Door, MoveResult, Run } from './types.js' */
/** @import { Side, Step, Terrain } from './terrain.js' */

/** @typedef {{ code: string, reason: string } & Pick<MoveResult, 'link' | 'cost' | 'lacking'>} Refusal `link` is set where a door is what refuses. */

const HELD = { code: 'gated', reason: 'The gate has slammed shut.' };
const NO_ROUTE = { code: 'stillLocked', reason: 'Follow the road to get in there.' };
/** A secret door must stay secret, and the map draws a sign on one that lacks a key or a switch. */
const UNMARKED = ['noWay', 'needsKey', 'needsUnlock', 'needsSwitch', 'sealed'];

export class Ways {
  #run;
  #terrain;
  /** @type {{ link: number, door: Door }[][]} By room. */
  #doors;
  /** The run's answers, until its next event. @type {Map<string, any>} */
  #answers = new Map();

  /** @param {Run} run @param {Terrain} terrain */
  constructor(run, terrain) {
    this.#run = run;
    this.#terrain = terrain;
    this.#doors = run.dungeon.rooms.map(() => []);
    run.dungeon.links.forEach(({ a, b, doors }, link) => {
      [a, b].forEach((room, end) => this.#doors[room].push({ link, door: doors[end] }));
    });
    run.on(() => this.#answers.clear());
  }

  /** @template T @param {string} question @param {() => T} ask @returns {T} */
  #remember(question, ask) {
    if (!this.#answers.has(question)) this.#answers.set(question, ask());
    return this.#answers.get(question);
  }

  /** @param {number} room */
  doorsOf(room) {
    return this.#doors[room];
  }

  /** @param {Step} step @param {number} room The last room that the hero was in. @returns {Refusal | null} */
  refusal(step, room) {
    const run = this.#run;
    const { link, room: target } = step;
    if (target === room) return null;
    if (link !== null && step.doorway && this.#doors[room].some((door) => door.link === link)) {
      const verdict = this.#remember(`link ${link} ${room}`, () => run.checkLink(link, room));
      if (!verdict.ok) return { ...verdict, link };
    }
    if (step.leaves === room && this.#remember('held', () => (run.isHeld() ? run.currentRoom() : null)) === room)
      return HELD;
    if (target === null) return null;
    return this.#remember(`route ${target} ${room}`, () => run.route(target, room)).length ? null : NO_ROUTE;
  }

  /** The doors beside a cell that only wait for keys to be spent. @param {Cell} cell @param {number} room */
  unlockableAt(cell, room) {
    if (!this.#remember('unlockable', () => this.#run.unlockableDoors()).length) return [];
    return SIDES.flatMap((side) => {
      const step = this.#terrain.step(cell, side);
      const refusal = step && this.refusal(step, room);
      return refusal?.code === 'needsUnlock' ? [{ side, link: refusal.link ?? -1, cost: refusal.cost }] : [];
    });
  }

  /**
   * The steps to the cell of least `cost`. They may end in any room, but go on only from cleared ones.
   * @param {Cell} from
   * @param {number[]} seen
   * @param {(cell: Cell) => number} cost
   */
  route(from, seen, cost) {
    const [known, states, current] = [new Set(seen), this.#run.states(), this.#run.currentRoom()];
    /** @param {Step} step @param {number} room */
    const allows = (step, room) =>
      known.has(room) &&
      (step.room === room || room === current || states[room] === 'cleared') &&
      !this.refusal(step, room);
    return this.#terrain.route(from, allows, cost).map(({ side }) => side);
  }

  /** The ways out of seen rooms to mark as shut. @param {number[]} seen @param {Cell} hero */
  shutEdges(seen, hero) {
    const run = this.#run;
    return this.#remember(`shut ${seen.length}`, () => {
      const held = run.isHeld() ? run.currentRoom() : null;
      return (run.isOver() ? [] : seen).flatMap((room) => {
        const edges = room === held ? this.#terrain.edgesOf(room, hero) : this.#doorEdges(room);
        return edges.filter(({ at, side }) => this.#isShut(at, side, room));
      });
    });
  }

  /** A link's door stands in the room's wall, or at a `doorway` in its corridor. @param {number} room */
  #doorEdges(room) {
    return this.#doors[room]
      .flatMap(({ link, door }) => {
        const { doorway } = this.#run.dungeon.links[link];
        return doorway ? [door, { ...door, ...doorway }] : [door];
      })
      .flatMap((door) => doorCells(door).map((at) => ({ at, side: door.side })));
  }

  /** @param {Cell} at @param {Side} side @param {number} room */
  #isShut(at, side, room) {
    const step = this.#terrain.step(at, side);
    const refusal = step && this.refusal(step, room);
    if (!refusal || refusal === NO_ROUTE) return false;
    if (refusal.code === 'wrongWay') return room === this.#run.currentRoom(); // from its other side it is open
    return !UNMARKED.includes(refusal.code);
  }
}
