// One game in the page, a single run or the campaign: the player's commands, the log and the save.

import { Adventure, GOLD } from './adventure.js';
import { read, runName, write } from './storage.js';
import { same } from './terrain.js';

/** @import { Campaign, Cell, Dungeon, GameEvent, Run, Undercroft } from './types.js' */
/** @import { Hero, Voice } from './adventure.js' */
/** @import { Side } from './terrain.js' */
/** @import { Stored } from './storage.js' */

/** @typedef {Voice & { changed(): void }} Screen */

const STEP_MS = 60;
const SAVE_MS = 400;
const LOG_LINES = 5;

/** @param {Run | Campaign} played */
const runOf = (played) => (played.kind === 'run' ? played : played.run);

export class Game {
  /** @type {Adventure | null} */
  adventure = null;
  /** @type {Campaign | null} */
  campaign = null;
  /** Newest first. @type {string[]} */
  log = [];
  atWorldMap = false;
  celebrating = false;
  confirming = false;

  #undercroft;
  #dungeon;
  #screen;
  #name;
  /** @type {Run | Campaign} */
  #played;
  #walking = 0;
  #saving = 0;
  #saveFailed = false;

  /** @param {Undercroft} undercroft @param {Dungeon | null} dungeon Null for the campaign. @param {Screen} screen */
  constructor(undercroft, dungeon, screen) {
    this.#undercroft = undercroft;
    this.#dungeon = dungeon;
    this.#screen = screen;
    this.#name = dungeon ? runName(dungeon) : 'campaign';
    this.#played = this.#resume() ?? this.#open(this.#fresh());
  }

  #fresh() {
    return this.#dungeon ? this.#undercroft.play(this.#dungeon) : this.#undercroft.campaign();
  }

  #resume() {
    const text = read(this.#name);
    if (text === null) return null;
    try {
      /** @type {Stored} */
      const { save, hero } = JSON.parse(text);
      const played = this.#undercroft.restore(save, { kind: this.#dungeon ? 'run' : 'campaign' });
      return this.#open(/** @type {Run | Campaign} */ (played), hero);
    } catch (error) {
      write(`unread.${this.#dungeon ? 'run' : 'campaign'}`, text);
      this.#say(`The saved game could not be opened, so this is a new one. ${/** @type {Error} */ (error).message}`);
      return null;
    }
  }

  /** @param {Run | Campaign} played @param {Hero} [hero] */
  #open(played, hero) {
    this.campaign = played.kind === 'campaign' ? played : null;
    this.adventure = null;
    played.on((event) => this.#hear(event));
    this.#follow(played, hero);
    const run = runOf(played);
    this.atWorldMap = !run;
    this.celebrating = Boolean(run?.isCleared());
    return played;
  }

  /** Puts the hero in whichever dungeon is now being played. @param {Run | Campaign} played @param {Hero} [hero] */
  #follow(played, hero) {
    const run = runOf(played);
    if (!run) this.adventure = this.celebrating ? this.adventure : null;
    if (!run || run.dungeon === this.adventure?.dungeon) return;
    const voice = { say: (/** @type {string} */ text) => this.#say(text), pop: this.#screen.pop };
    this.adventure = new Adventure(this.#undercroft, run, voice, hero);
  }

  /** @param {string} text */
  #say(text) {
    if (this.log[0] !== text) this.log = [text, ...this.log].slice(0, LOG_LINES);
    this.#screen.say(text);
  }

  /** @param {GameEvent} event */
  #hear(event) {
    const at = this.adventure?.hero.at;
    if (event.type === 'keyFound') this.#say(`You find a key: ${event.name}.`);
    if (event.type === 'keyFound' && at) this.#screen.pop(at, event.name, 'good');
    if (event.type === 'doorFound') this.#say('A secret door grinds open.');
    if (event.type === 'doorFound' && at) this.#screen.pop(at, 'secret!', 'good');
    if (event.type === 'itemChanged' && event.item !== GOLD)
      this.#say(`You ${event.count ? 'find' : 'use'} ${event.item}.`);
    if (event.type === 'landmarkEntered') this.#say('You climb down. There is no way back up.');
    if (event.type === 'remnantEntered') this.#say(`The portal shows a realm far away, at ${event.offset.join(', ')}.`);
    if (event.type === 'domainLiberated') this.#say(`${this.campaign?.map.domains?.[event.domain].name} is liberated!`);
    if (event.type === 'dungeonCleared') this.#say('Dungeon cleared!');
    if (event.type === 'dungeonCleared') this.celebrating = true;
  }

  // ---- Saving

  #save() {
    clearTimeout(this.#saving);
    this.#saving = 0;
    const saved = write(this.#name, JSON.stringify({ save: this.#played.save(), hero: this.adventure?.hero }));
    if (!saved && !this.#saveFailed)
      this.#say('The browser would not store this game, so a reload will not resume it.');
    this.#saveFailed = !saved;
  }

  /** Writes a save that is still waiting. */
  flush() {
    if (this.#saving) this.#save();
  }

  destroy() {
    clearTimeout(this.#walking);
    this.flush();
  }

  // ---- Commands

  /** Every command goes through here, and stops the walk in progress. @param {() => unknown} command */
  #do(command) {
    clearTimeout(this.#walking);
    this.confirming = false;
    try {
      command();
      this.#follow(this.#played);
    } catch (error) {
      this.#say(/** @type {Error} */ (error).message);
    }
    this.#saving ||= window.setTimeout(() => this.#save(), SAVE_MS);
    this.#screen.changed();
  }

  /** @param {(adventure: Adventure) => unknown} command */
  #inDungeon(command) {
    const { adventure } = this;
    if (!adventure || this.atWorldMap || adventure.run.isOver()) return;
    this.celebrating = false;
    this.#do(() => command(adventure));
  }

  /** Walks until the route ends, a step is refused or there are foes to mind. @param {Side[]} route @param {() => void} [then] */
  #walk([side, ...rest], then) {
    this.#inDungeon((adventure) => {
      if (side && !adventure.move(side)) return;
      if (this.celebrating || adventure.hero.foes.length) return;
      if (rest.length) this.#walking = window.setTimeout(() => this.#walk(rest, then), STEP_MS);
      else then?.();
    });
  }

  /** @param {Side} side */
  move(side) {
    this.#walk([side]);
  }

  search() {
    this.#inDungeon((adventure) => adventure.search());
  }

  /** The obvious thing: fight, use what is underfoot, or walk to what the room holds. */
  act() {
    this.#inDungeon((adventure) => {
      if (!adventure.hero.foes.length && adventure.use()) return;
      const route = adventure.routeToBusiness();
      if (route.length) this.#walk(route);
      else adventure.wait();
    });
  }

  /** @param {number} place Among the current room's doors. */
  takeExit(place) {
    const exit = this.adventure?.exits()[place];
    if (exit?.verdict.ok) this.goToRoom(exit.room);
    else if (exit) this.#inDungeon(() => this.#say(exit.verdict.reason ?? ''));
  }

  /** @param {number} room */
  goToRoom(room) {
    this.#inDungeon((adventure) => this.#walk(adventure.routeToRoom(room)));
  }

  /** A tap on the hero acts; one on stairs takes them. @param {Cell} cell */
  goToCell(cell) {
    this.#inDungeon((adventure) => {
      if (same(cell, adventure.hero.at)) return this.act();
      this.#walk(adventure.routeToCell(cell), () => {
        const stairs = same(cell, adventure.hero.at) && adventure.stairs();
        if (stairs) adventure.move(stairs);
      });
    });
  }

  /** @param {string} id */
  travel(id) {
    this.#do(() => {
      const verdict = this.campaign?.travel(id);
      if (!verdict?.ok && verdict?.code !== 'alreadyThere') return this.#say(verdict?.reason ?? '');
      this.celebrating = false;
      this.atWorldMap = !this.campaign?.run;
    });
  }

  /** @param {boolean} shown */
  showWorld(shown) {
    this.#do(() => Object.assign(this, { atWorldMap: shown, celebrating: false }));
  }

  dismissVictory() {
    this.#do(() => (this.celebrating = false));
  }

  restart() {
    this.#do(() => {
      this.log = [];
      this.#played = this.#open(this.#fresh());
    });
  }

  /** Takes two presses, since it throws progress away. */
  askToRestart() {
    if (this.confirming) return this.restart();
    this.confirming = true;
    this.#screen.changed();
  }
}
