// A hero who walks a run cell by cell. The run decides every door, key and room; this adds walking, foes and loot.

import { moveFoes, spawnFoes } from './foes.js';
import { Terrain, beside, distance, doorCells, same } from './terrain.js';
import { Ways } from './ways.js';
import { needsInWords } from './words.js';

/** @import { Cell, Run, Undercroft } from './types.js' */
/** @import { Foe } from './foes.js' */
/** @import { Side, Step } from './terrain.js' */
/** @import { Tally } from './tally.js' */
/** @import { Refusal } from './ways.js' */

/**
 * What is saved beside the run.
 * @typedef {object} Hero
 * @property {string} hash Of the dungeon that the rest is about.
 * @property {Cell} at
 * @property {number} hearts
 * @property {number} steps
 * @property {number} falls
 * @property {number[]} seen Rooms entered.
 * @property {Cell[]} trail Cells walked outdoors, thinned out.
 * @property {number[]} looted Entities opened.
 * @property {Foe[]} foes In the current room.
 * @property {Record<number, Foe[]>} [foesLeft] In the rooms that the hero left before they were cleared.
 * @property {Tally} [above] What the hero did before descending to this dungeon.
 */

/** @typedef {{ kind: 'exit' | 'landmark' | 'portal', at: Cell, room: number }} Feature */
/** @typedef {{ say(text: string): void, pop(at: Cell, text: string, tone: 'good' | 'bad' | 'plain'): void }} Narrator */

export const FULL_HEARTS = 5;
export const GOLD = 'gold';
const GLINT_REACH = 3;

export class Adventure {
  /** @type {Map<number, Feature | null>} */
  #features = new Map();
  #narrator;
  /** The way that the hero last stepped or pushed. @type {Side | null} */
  #facing = null;

  /**
   * @param {Undercroft} undercroft
   * @param {Run} run
   * @param {Narrator} narrator
   * @param {{ hero?: Hero, outerRun?: Run }} [options] A saved hero; and for a realm, the run that its portal is in.
   */
  constructor(undercroft, run, narrator, { hero, outerRun } = {}) {
    this.run = run;
    /** The run that holds the hero's gold and items. */
    this.purse = outerRun ?? run;
    this.isRealm = Boolean(outerRun);
    this.dungeon = run.dungeon;
    this.terrain = new Terrain(undercroft, run, this.dungeon);
    this.ways = new Ways(run, this.terrain);
    this.#narrator = narrator;
    const resumed = hero?.hash === this.dungeon.hash && run.currentRoom() !== null;
    const { room } = this;
    /** @type {Hero} */
    this.hero = resumed ? hero : this.#newHero(room);
    if (resumed) return;
    run.enter(room);
    this.#arrive();
  }

  /** @param {number} room @returns {Hero} */
  #newHero(room) {
    const { hash } = this.dungeon;
    const at = this.#middle(room);
    return { hash, at, hearts: FULL_HEARTS, steps: 0, falls: 0, seen: [], trail: [at], looted: [], foes: [] };
  }

  get room() {
    return this.run.currentRoom() ?? this.dungeon.start;
  }

  /** The foes that the hero is in a room with. */
  get foesAtHand() {
    return this.run.roomAt(this.hero.at) === this.room ? this.hero.foes : [];
  }

  /** The cell nearest to a room's middle that can be walked to from its doors. @param {number} room @returns {Cell} */
  #middle(room) {
    const { boxes } = this.dungeon.rooms[room];
    const [x, y, z, w, h] = boxes.reduce((a, b) => (b[3] * b[4] > a[3] * a[4] ? b : a));
    /** @type {Cell} */
    const centre = [x + (w >> 1), y + (h >> 1), z];
    const floor = this.terrain.floor(room, this.ways.doorsOf(room)[0]?.door.at ?? centre);
    return floor.reduce((a, b) => (distance(b, centre) < distance(a, centre) ? b : a));
  }

  /** The way out, down or through that a room holds. @param {number} room */
  feature(room) {
    if (!this.#features.has(room)) {
      const kind = this.#featureKind(room);
      this.#features.set(room, kind ? { kind, room, at: this.#middle(room) } : null);
    }
    return this.#features.get(room) ?? null;
  }

  /** @param {number} room @returns {Feature['kind'] | null} */
  #featureKind(room) {
    const { start, goal, rooms, remnant } = this.dungeon;
    if (this.isRealm) return room === start || room === goal ? 'portal' : null;
    if (room === goal) return 'exit';
    if (rooms[room].landmark) return 'landmark';
    return remnant?.room === room ? 'portal' : null;
  }

  /** The feature under the hero, once no foe is left. */
  featureUnderfoot() {
    const feature = this.feature(this.room);
    return feature && same(feature.at, this.hero.at) && !this.hero.foes.length ? feature : null;
  }

  /** The key item that the hero lacks for this room's landmark, if any. */
  missingItem() {
    const item = this.dungeon.rooms[this.room].landmark?.keyItem;
    return item && !this.run.items()[item] ? item : null;
  }

  #hiddenDoors() {
    return this.ways.doorsOf(this.room).filter(({ link }) => this.run.checkLink(link).code === 'noWay');
  }

  /** The hidden doors that the hero is near enough to sense. */
  glints() {
    return this.#hiddenDoors()
      .flatMap(({ door }) => doorCells(door).map((at) => ({ at, side: door.side })))
      .filter(({ at }) => distance(at, this.hero.at) <= GLINT_REACH);
  }

  /** The known links out of the current room. */
  exits() {
    return this.ways
      .doorsOf(this.room)
      .map(({ link, door }) => {
        const { a, b } = this.dungeon.links[link];
        return { link, side: door.side, room: a + b - this.room, verdict: this.run.checkLink(link) };
      })
      .filter(({ verdict }) => verdict.code !== 'noWay');
  }

  /** The door beside the hero that keys can be spent on. In a corner with two, it is the one faced. */
  doorToUnlock() {
    const doors = this.ways.unlockableAt(this.hero.at, this.room);
    return doors.find(({ side }) => side === this.#facing) ?? doors.at(0) ?? null;
  }

  /** The cell of this room's switch, if it has one. */
  switchCell() {
    const room = this.dungeon.rooms[this.room];
    return room.switch === undefined ? null : (room.switchAt ?? this.#middle(this.room));
  }

  // ---- Turns

  /** One step, blow or try at a door. @param {Side} side @returns {boolean} Whether the hero moved. */
  move(side) {
    if (this.run.isOver()) return false;
    const { hero } = this;
    this.#facing = side;
    const step = this.terrain.step(hero.at, side);
    const foe = step && hero.foes.find(({ at }) => same(at, step.to));
    const guarded = hero.foes;
    const moved = !foe && step !== null && this.#pass(step);
    if (foe) this.#strike(foe);
    else if (moved || !step) this.#loot(beside(hero.at, side), moved);
    if (moved) this.#walk(step);
    // Foes that have only just been met wait a turn.
    if ((foe || moved) && hero.foes === guarded) this.wait();
    return moved;
  }

  /** Asks the run, and says why if it refuses. Pushing at a secret door finds it. @param {Step} step */
  #pass(step) {
    const { run, room } = this;
    const refusal = this.ways.refusal(step, room);
    if (refusal?.code === 'noWay') run.find(refusal.link ?? -1);
    else if (refusal) this.#narrator.say(this.explain(refusal));
    // Outdoors the hero can go round the rooms between. To the run, that is a way through them.
    else if (step.room !== null) for (const next of run.route(step.room)) run.enter(next);
    return !refusal;
  }

  /** Spends keys on the door beside the hero. To the run that is entering the room beyond, so the hero goes right in. */
  unlock() {
    const door = this.doorToUnlock();
    if (!door) return this.#narrator.say('There is no door here that you can unlock.');
    this.run.unlock(door.link);
    const { room, hero } = this;
    const { a, doors } = this.dungeon.links[door.link];
    const cells = doorCells(doors[room === a ? 0 : 1]).filter((cell) => this.terrain.canStand(cell));
    const [to = this.#middle(room)] = cells.sort((one, other) => distance(one, hero.at) - distance(other, hero.at));
    this.#walk({ to, room });
  }

  /** A refusal in the game's words. @param {Refusal} refusal */
  explain(refusal) {
    const { run, room } = this;
    const { code, reason } = refusal;
    if (code === 'wrongWay') return 'It opens only from the other side.';
    if (refusal.lacking) return needsInWords(refusal);
    if ((code !== 'gated' && code !== 'stillLocked') || run.state(room) === 'cleared') return reason;
    return this.hero.foes.length ? 'Shut until the foes are beaten.' : 'Reach the exit first.';
  }

  /** @param {Pick<Step, 'to' | 'room'>} step */
  #walk({ to, room }) {
    const { hero } = this;
    const before = this.#lastRoom;
    hero.at = to;
    hero.steps++;
    if (this.dungeon.fill?.length && !hero.trail.some((cell) => distance(cell, to) < 2)) hero.trail.push(to);
    if (room !== null && room !== before) this.#arrive();
    if (this.featureUnderfoot()?.kind === 'exit') this.run.clear(this.room);
  }

  get #lastRoom() {
    return this.hero.seen.at(-1);
  }

  #arrive() {
    const { hero, room, dungeon } = this;
    const left = this.#lastRoom;
    if (left !== undefined && this.run.state(left) !== 'cleared')
      hero.foesLeft = { ...hero.foesLeft, [left]: hero.foes };
    hero.seen = [...hero.seen.filter((other) => other !== room), room];
    hero.foes = [];
    if (this.run.state(room) === 'cleared') return;
    const floor = this.terrain.floor(room, hero.at);
    hero.foes = hero.foesLeft?.[room] ?? spawnFoes(dungeon, dungeon.rooms[room], floor);
    delete hero.foesLeft?.[room];
    if (!hero.foes.length) return this.#finishRoom();
    // A foe that was left in the doorway makes way.
    const inTheWay = hero.foes.find(({ at }) => same(at, hero.at));
    if (inTheWay) inTheWay.at = floor.find((cell) => !hero.foes.some(({ at }) => same(at, cell))) ?? inTheWay.at;
    const { encounter, gated } = dungeon.rooms[room];
    this.#narrator.say(`${gated ? 'The gate slams shut! ' : ''}Foes${encounter ? `: ${encounter}` : ' ahead'}.`);
  }

  /** The goal is cleared only on the exit itself, so that the hero can look round first. */
  #finishRoom() {
    const { run, room, dungeon } = this;
    if (this.feature(room)?.kind === 'exit') return this.#narrator.say('The way out is open.');
    run.clear(room);
    const halfway = dungeon.mainPath[(dungeon.mainPath.length - 1) >> 1];
    for (const { landmark } of room === halfway ? dungeon.rooms : []) {
      if (landmark?.keyItem) run.give(landmark.keyItem);
    }
  }

  /** @param {Foe} foe */
  #strike(foe) {
    const { hero } = this;
    if (--foe.health > 0) return this.#narrator.pop(foe.at, 'hit', 'plain');
    hero.foes.splice(hero.foes.indexOf(foe), 1);
    this.#earn(foe.at, foe.fullHealth * (foe.boss ? 10 : 2));
    if (hero.foes.length) return;
    hero.hearts = Math.min(FULL_HEARTS, hero.hearts + 1);
    this.#narrator.say('The room is clear.');
    this.#finishRoom();
  }

  /** @param {Cell} at @param {number} count */
  #earn(at, count) {
    this.purse.give(GOLD, { count });
    this.#narrator.pop(at, `+${count}`, 'good');
  }

  /** Opens a container that the hero steps on or bumps. @param {Cell} cell @param {boolean} reachable */
  #loot(cell, reachable) {
    if (!reachable && this.run.roomAt(cell) !== this.run.roomAt(this.hero.at)) return;
    const index = this.dungeon.entities.findIndex(({ kind, at }) => kind === 'container' && same(at, cell));
    if (index < 0 || this.hero.looted.includes(index)) return;
    this.hero.looted.push(index);
    this.#earn(cell, 5 + (index % 4) * 5);
  }

  /** The foes' turn. */
  wait() {
    const { hero } = this;
    const blows = moveFoes(this.foesAtHand, hero.at, this.room, this.terrain);
    if (!blows) return;
    hero.hearts -= blows;
    this.#narrator.pop(hero.at, `−${blows} ♥`, 'bad');
    if (hero.hearts > 0) return;
    hero.hearts = FULL_HEARTS;
    hero.falls++;
    const lost = Math.ceil((this.purse.items()[GOLD] ?? 0) / 2);
    this.purse.give(GOLD, { count: -lost });
    this.#narrator.say(`You fall, and get up ${lost} gold poorer. Step away from a foe that rears up.`);
  }

  search() {
    if (!this.run.search().ok) this.#narrator.say('You search the walls and find nothing.');
    this.wait();
  }

  /** The way that stairs under the hero lead. */
  stairs() {
    return /** @type {Side[]} */ (['down', 'up']).find((side) => {
      const step = this.terrain.step(this.hero.at, side);
      return step && !(step.link !== null && this.#hiddenDoors().some(({ link }) => link === step.link));
    });
  }

  // ---- Routes

  /** @param {(cell: Cell) => number} cost */
  #route(cost) {
    return this.ways.route(this.hero.at, this.hero.seen, cost);
  }

  /** As near as the hero can get, and then a push at whatever is in the way. @param {Cell} target */
  routeToCell(target) {
    const sides = this.#route((cell) => distance(cell, target) + 8 * Math.abs(cell[2] - target[2]));
    const end = sides.reduce(beside, this.hero.at);
    const [east, south] = [target[0] - end[0], target[1] - end[1]];
    if (Math.abs(east) > Math.abs(south)) sides.push(east > 0 ? 'east' : 'west');
    else if (south) sides.push(south > 0 ? 'south' : 'north');
    return sides;
  }

  /** @param {number} room */
  routeToRoom(room) {
    return this.#route((cell) => Number(this.run.roomAt(cell) !== room));
  }

  /** Up to a door of this room that keys can be spent on, and then a push at it. @param {number} link */
  routeToUnlock(link) {
    const doorAt = (/** @type {Cell} */ cell) =>
      this.ways.unlockableAt(cell, this.room).find((door) => door.link === link);
    const sides = this.#route((cell) => Number(!doorAt(cell)));
    const door = doorAt(sides.reduce(beside, this.hero.at));
    return door ? [...sides, door.side] : sides;
  }

  routeToSwitch() {
    const target = this.switchCell();
    return target ? this.#route((cell) => Number(!same(cell, target))) : [];
  }

  /** To the nearest foe, or else to the room's feature. */
  routeToTarget() {
    const { foes } = this.hero;
    const feature = this.feature(this.room);
    const targets = foes.length ? foes.map(({ at }) => at) : feature ? [feature.at] : [];
    return targets.length ? this.#route((cell) => Number(!targets.some((at) => same(at, cell)))) : [];
  }
}
