// A hero who walks a run cell by cell. The run decides every door, key and room; this adds feet, foes and loot.

import { moveFoes, spawnFoes } from './foes.js';
import { Terrain, beside, distance, doorCells, same } from './terrain.js';

/** @import { Cell, Dungeon, Run, Undercroft } from './types.js' */
/** @import { Foe } from './foes.js' */
/** @import { Side, Step } from './terrain.js' */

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
 */

/** @typedef {{ kind: 'exit' | 'landmark' | 'portal', at: Cell, room: number }} Feature */
/** @typedef {{ say(text: string): void, pop(at: Cell, text: string, tone: 'good' | 'bad' | 'plain'): void }} Voice */

export const FULL_HEARTS = 5;
export const GOLD = 'gold';
const DRAUGHT_REACH = 3;

export class Adventure {
  /** @type {Map<number, Feature | null>} */
  #features = new Map();
  #voice;

  /** @param {Undercroft} undercroft @param {Run} run @param {Voice} voice @param {Hero} [saved] */
  constructor(undercroft, run, voice, saved) {
    this.run = run;
    this.dungeon = run.dungeon;
    this.terrain = new Terrain(undercroft, run, this.dungeon);
    this.#voice = voice;
    const resumed = saved?.hash === this.dungeon.hash && run.currentRoom() !== null;
    const room = run.currentRoom() ?? this.dungeon.start;
    /** @type {Hero} */
    this.hero = resumed ? saved : this.#newHero(room);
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

  /** @param {number} room */
  #doorsOf(room) {
    return this.dungeon.links.flatMap((link, index) =>
      [link.a, link.b].flatMap((end, i) => (end === room ? [{ index, link, door: link.doors[i] }] : [])),
    );
  }

  /** The cell nearest to a room's middle that can be walked to from its doors. @param {number} room @returns {Cell} */
  #middle(room) {
    const { boxes } = this.dungeon.rooms[room];
    const [x, y, z, w, h] = boxes.reduce((a, b) => (b[3] * b[4] > a[3] * a[4] ? b : a));
    /** @type {Cell} */
    const centre = [x + (w >> 1), y + (h >> 1), z];
    const floor = this.terrain.floor(room, this.#doorsOf(room)[0]?.door.at ?? centre);
    return floor.reduce((a, b) => (distance(b, centre) < distance(a, centre) ? b : a));
  }

  /** The way out, down or through that a room holds. @param {number} room */
  feature(room) {
    if (!this.#features.has(room)) {
      const { goal, rooms, remnant } = this.dungeon;
      /** @type {Feature['kind'] | undefined} */
      const kind =
        room === goal ? 'exit' : rooms[room].landmark ? 'landmark' : remnant?.room === room ? 'portal' : undefined;
      this.#features.set(room, kind ? { kind, room, at: this.#middle(room) } : null);
    }
    return this.#features.get(room) ?? null;
  }

  #hiddenDoors() {
    const found = this.run.foundDoors();
    return this.#doorsOf(this.room).filter(({ index, link }) => link.kind === 'hidden' && !found.includes(index));
  }

  /** The hidden doors that the hero is near enough to sense. */
  draughts() {
    return this.#hiddenDoors()
      .flatMap(({ door }) => doorCells(door).map((at) => ({ at, side: door.side })))
      .filter(({ at }) => distance(at, this.hero.at) <= DRAUGHT_REACH);
  }

  /** The known links out of the current room. */
  exits() {
    const hidden = this.#hiddenDoors().map(({ index }) => index);
    return this.#doorsOf(this.room)
      .filter(({ index }) => !hidden.includes(index))
      .map(({ index, link, door }) => {
        const room = link.a + link.b - this.room;
        return { index, link, side: door.side, room, verdict: this.run.checkEnter(room) };
      });
  }

  /** Whether a door would open for a hero who comes from `room`, as far as the hero knows. @param {number} index @param {number | null} room */
  #opens(index, room) {
    const { kind, keys, a } = this.dungeon.links[index];
    if (kind === 'hidden') return this.run.foundDoors().includes(index);
    if (kind === 'locked') return keys.length > 0 && keys.every((key) => this.run.keys().includes(key));
    return kind !== 'oneWay' || a === room;
  }

  /** @param {Step} step @param {number | null} room */
  #isBarred({ link, shut }, room) {
    return link !== null && (shut || this.dungeon.links[link].kind === 'hidden') && !this.#opens(link, room);
  }

  // ---- Turns

  /** One step, blow or try at a door. @param {Side} side @returns {boolean} Whether the hero moved. */
  move(side) {
    if (this.run.isOver()) return false;
    const { hero } = this;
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

  /** Asks the run, and says why if it refuses. @param {Step} step */
  #pass(step) {
    const { run, room } = this;
    const link = step.link === null ? null : this.dungeon.links[step.link];
    if (link && step.link !== null && this.#isBarred(step, room)) {
      if (link.kind === 'hidden') run.find(step.link);
      else if (link.kind === 'oneWay') this.#voice.say('That door opens only from the other side.');
      else this.#voice.say(`Locked. ${this.missingKeys(step.link)}`);
      return false;
    }
    if (step.room === room) return true;
    if (this.hero.foes.length && this.dungeon.rooms[room].gated)
      return this.#refuse('The gate has slammed shut. Fight!');
    if (step.room !== null && !this.hero.foes.length) this.#passBy(step.room, link);
    const beyond = step.room ?? (link && (link.a === room || link.b === room) ? link.a + link.b - room : room);
    const verdict = step.room === null ? run.checkEnter(beyond) : run.enter(beyond);
    if (verdict.ok || (step.room === null && verdict.code !== 'stillLocked')) return true;
    if (verdict.code !== 'stillLocked') return this.#refuse(verdict.reason);
    if (this.hero.foes.length) return this.#refuse('Not with foes at your back.');
    const atGoal = room === this.dungeon.goal && !run.isCleared();
    return this.#refuse(atGoal ? 'Reach the exit first.' : 'Follow the road to get in there.');
  }

  /**
   * Outdoors, the hero can join or leave a road without going through the glade at its end. To the run, that is a way
   * through the glade.
   * @param {number} target
   * @param {Dungeon['links'][number] | null} link Whose door leads into `target`.
   */
  #passBy(target, link) {
    const { run, dungeon } = this;
    const isCleared = (/** @type {number} */ room) => run.state(room) === 'cleared';
    const isOutdoors = (/** @type {number} */ room) => dungeon.fields?.some((field) => field.includes(room));
    const hasNoWay = () => run.checkEnter(target).code === 'noWay' && run.state(target) !== 'locked';
    if (hasNoWay() && !isOutdoors(this.room)) {
      const glade = run.accessibleRooms().find((room) => isCleared(room) && isOutdoors(room));
      if (glade !== undefined) run.enter(glade);
    }
    if (hasNoWay() && link && isCleared(link.a + link.b - target)) run.enter(link.a + link.b - target);
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.#voice.say(reason);
    return false;
  }

  /** @param {number} link */
  missingKeys(link) {
    const held = this.run.keys();
    const missing = this.dungeon.links[link].keys.filter((key) => !held.includes(key));
    const names = missing.map((key) => this.dungeon.keys[key].name).join(' and ');
    return missing.length ? `You need: ${names}.` : 'No key opens it.';
  }

  /** @param {Step} step */
  #walk({ to, room }) {
    const { hero } = this;
    const before = this.#lastRoom;
    hero.at = to;
    hero.steps++;
    if (this.dungeon.fill?.length && !hero.trail.some((cell) => distance(cell, to) < 2)) hero.trail.push(to);
    if (room !== null && room !== before) this.#arrive();
    const feature = this.feature(this.room);
    if (feature?.kind === 'exit' && same(feature.at, to) && !hero.foes.length) this.run.clear(this.room);
  }

  get #lastRoom() {
    return this.hero.seen.at(-1);
  }

  #arrive() {
    const { hero, room, dungeon } = this;
    hero.seen = [...hero.seen.filter((other) => other !== room), room];
    hero.foes = [];
    if (this.run.state(room) === 'cleared') return;
    hero.foes = spawnFoes(dungeon, dungeon.rooms[room], this.terrain.floor(room, hero.at));
    if (!hero.foes.length) return this.#finishRoom();
    const { encounter, gated } = dungeon.rooms[room];
    this.#voice.say(`${gated ? 'The gate slams shut! ' : ''}Foes${encounter ? `: ${encounter}` : ' ahead'}.`);
  }

  /** The goal is cleared only on the exit itself, so that the hero can look round first. */
  #finishRoom() {
    const { run, room, dungeon } = this;
    if (room === dungeon.goal) return this.#voice.say('The way out is open.');
    run.clear(room);
    const halfway = dungeon.mainPath[(dungeon.mainPath.length - 1) >> 1];
    for (const { landmark } of room === halfway ? dungeon.rooms : []) {
      if (landmark?.keyItem) run.give(landmark.keyItem);
    }
  }

  /** @param {Foe} foe */
  #strike(foe) {
    const { hero } = this;
    if (--foe.health > 0) return this.#voice.pop(foe.at, 'hit', 'plain');
    hero.foes.splice(hero.foes.indexOf(foe), 1);
    this.#earn(foe.at, foe.fullHealth * (foe.boss ? 10 : 2));
    if (hero.foes.length) return;
    hero.hearts = Math.min(FULL_HEARTS, hero.hearts + 1);
    this.#voice.say('The room is clear.');
    this.#finishRoom();
  }

  /** @param {Cell} at @param {number} count */
  #earn(at, count) {
    this.run.give(GOLD, { count });
    this.#voice.pop(at, `+${count}`, 'good');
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
    const blows = moveFoes(hero.foes, hero.at, this.room, this.terrain);
    if (!blows) return;
    hero.hearts -= blows;
    this.#voice.pop(hero.at, `−${blows} ♥`, 'bad');
    if (hero.hearts > 0) return;
    hero.hearts = FULL_HEARTS;
    hero.falls++;
    const lost = Math.ceil((this.run.items()[GOLD] ?? 0) / 2);
    this.run.give(GOLD, { count: -lost });
    this.#voice.say(`You fall, and get up ${lost} gold poorer. Step away from a foe that rears up.`);
  }

  search() {
    if (!this.run.search().ok) this.#voice.say('You search the walls and find nothing.');
    this.wait();
  }

  /** Uses what the hero stands on. @returns {boolean} Whether there was anything. */
  use() {
    const { run, hero } = this;
    const feature = this.feature(this.room);
    if (!feature || !same(feature.at, hero.at) || hero.foes.length) {
      const stairs = this.stairs();
      if (stairs) this.move(stairs);
      return Boolean(stairs);
    }
    const landmark = this.dungeon.rooms[this.room].landmark;
    const verdict =
      feature.kind === 'portal' ? run.enterPortal() : feature.kind === 'exit' ? run.clear(this.room) : run.descend();
    if (verdict.code === 'needsItem')
      this.#voice.say(`The way down needs ${landmark?.keyItem}. It lies on the main road.`);
    else if (!verdict.ok) this.#voice.say(verdict.reason);
    return true;
  }

  /** The way that stairs under the hero lead. */
  stairs() {
    return /** @type {Side[]} */ (['down', 'up']).find((side) => {
      const step = this.terrain.step(this.hero.at, side);
      return step && !(step.link !== null && this.#hiddenDoors().some(({ index }) => index === step.link));
    });
  }

  // ---- Routes, which go through no room that the hero has not seen, though they may end in one.

  /** @param {(cell: Cell) => number} cost @returns {Side[]} */
  #route(cost) {
    const seen = new Set(this.hero.seen);
    /** @param {Step} step @param {number | null} room */
    const allows = (step, room) => (room === null || seen.has(room)) && !this.#isBarred(step, room);
    return this.terrain.route(this.hero.at, allows, cost).map(({ side }) => side);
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

  /** To the nearest foe, or else to the room's feature. */
  routeToBusiness() {
    const { foes } = this.hero;
    const feature = this.feature(this.room);
    const targets = foes.length ? foes.map(({ at }) => at) : feature ? [feature.at] : [];
    return targets.length ? this.#route((cell) => Number(!targets.some((at) => same(at, cell)))) : [];
  }
}
