// One game in the page, a single run or the campaign: the player's commands, the log and the save.

import { GOLD } from './adventure.js';
import { Journey } from './journey.js';
import { STORED_VERSION, forgetRuns, read, readOldRun, runName, surplusRuns, write } from './storage.js';
import { same } from './terrain.js';
import { deedInWords } from './words.js';

/** @import { Campaign, Cell, Dungeon, GameEvent, Run, Undercroft } from './types.js' */
/** @import { Adventure, Narrator } from './adventure.js' */
/** @import { SavedJourney } from './journey.js' */
/** @import { Side } from './terrain.js' */
/** @import { Stored } from './storage.js' */

/** @typedef {Narrator & { changed(): void }} Screen */
/** @typedef {{ text: string, answer: string, action: () => void }} Question Asked before progress is thrown away. */

const STEP_MS = 60;
const SAVE_MS = 400;
const LOG_LINES = 5;

/** @param {Run | Campaign} played */
const runOf = (played) => (played.kind === 'run' ? played : played.run);

export class Game {
  /** @type {Journey | null} */
  journey = null;
  /** @type {Campaign | null} */
  campaign = null;
  /** Newest first. @type {string[]} */
  log = [];
  atWorldMap = false;
  celebrating = false;
  /** @type {Question | null} */
  question = null;

  #undercroft;
  #dungeon;
  #screen;
  #name;
  /** @type {Run | Campaign} */
  #played;
  /** What this tab last read from the storage, or wrote to it. @type {string | null} */
  #stored = null;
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
    if (this.#stored === null) this.#askForRoom();
  }

  get adventure() {
    return this.journey?.adventure ?? null;
  }

  #fresh() {
    return this.#dungeon ? this.#undercroft.play(this.#dungeon) : this.#undercroft.campaign();
  }

  #resume() {
    this.#stored = read(this.#name);
    const text = this.#stored ?? (this.#dungeon && readOldRun(this.#dungeon));
    if (text === null) return null;
    try {
      /** @type {Stored} */
      const { save, ...journey } = JSON.parse(text);
      const played = this.#undercroft.restore(save, { kind: this.#dungeon ? 'run' : 'campaign' });
      return this.#open(/** @type {Run | Campaign} */ (played), journey);
    } catch (error) {
      write(`unread.${this.#dungeon ? 'run' : 'campaign'}`, text);
      this.#say(`The saved game could not be opened, so this is a new one. ${/** @type {Error} */ (error).message}`);
      return null;
    }
  }

  /** @param {Run | Campaign} played @param {SavedJourney} [saved] */
  #open(played, saved) {
    this.campaign = played.kind === 'campaign' ? played : null;
    this.journey = null;
    played.on((event) => this.#hear(event));
    this.#follow(played, saved);
    const run = runOf(played);
    this.atWorldMap = !run;
    this.celebrating = Boolean(run?.isCleared()) && !saved?.realm?.inside;
    return played;
  }

  /** Puts the hero in whichever dungeon is now being played. @param {Run | Campaign} played @param {SavedJourney} [saved] */
  #follow(played, saved) {
    const run = runOf(played);
    if (!run && !this.celebrating) this.journey = null;
    if (!run || run === this.journey?.run) return;
    const narrator = { say: (/** @type {string} */ text) => this.#say(text), pop: this.#screen.pop };
    this.journey = new Journey(this.#undercroft, run, narrator, saved);
  }

  /** @param {string} text */
  #say(text) {
    if (this.log[0] !== text) this.log = [text, ...this.log].slice(0, LOG_LINES);
    this.#screen.say(text);
  }

  /** @param {GameEvent} event */
  #hear(event) {
    const at = this.adventure?.hero.at;
    const deed = this.adventure && deedInWords(event, this.adventure.dungeon);
    if (deed) this.#say(deed);
    if (event.type === 'keyFound') this.#say(`You find a key: ${event.name}.`);
    if (event.type === 'keyFound' && at) this.#screen.pop(at, event.name, 'good');
    if (event.type === 'doorFound') this.#say('A secret door grinds open.');
    if (event.type === 'doorFound' && at) this.#screen.pop(at, 'secret!', 'good');
    if (event.type === 'itemChanged' && event.item !== GOLD)
      this.#say(`You ${event.count ? 'find' : 'use'} ${event.item}.`);
    if (event.type === 'landmarkEntered') this.#say('You climb down. There is no way back up.');
    if (event.type === 'domainLiberated') this.#say(`${this.campaign?.map.domains?.[event.domain].name} is liberated!`);
    if (event.type === 'dungeonCleared') this.#say('Dungeon cleared!');
    if (event.type === 'dungeonCleared') this.celebrating = true;
  }

  // ---- Saving

  #save() {
    clearTimeout(this.#saving);
    this.#saving = 0;
    if (this.catchUp()) return;
    const text = JSON.stringify({ version: STORED_VERSION, save: this.#played.save(), ...this.journey?.saved() });
    const saved = write(this.#name, text);
    if (saved) this.#stored = text;
    if (!saved && !this.#saveFailed)
      this.#say('The browser would not store this game, so a reload will not resume it.');
    this.#saveFailed = !saved;
  }

  #askForRoom() {
    const names = surplusRuns();
    if (names.length === 0) return;
    const oldest = names.length === 1 ? 'the dungeon' : `the ${names.length} dungeons`;
    const text = `Saved games are filling this browser’s storage. Forget ${oldest} that you played longest ago?`;
    this.question = { text, answer: 'Forget', action: () => forgetRuns(names) };
  }

  /** Takes up the game that another tab has stored since, so as never to write over it. @returns {boolean} Whether there was one. */
  catchUp() {
    const text = read(this.#name);
    if (text === null || text === this.#stored) return false;
    clearTimeout(this.#walking);
    clearTimeout(this.#saving);
    this.#saving = 0;
    this.question = null;
    this.#say('This game went on in another tab, and carries on from there.');
    this.#played = this.#resume() ?? this.#played;
    this.#screen.changed();
    return true;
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
    if (this.catchUp()) return;
    this.question = null;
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
      if (this.celebrating || adventure.foesAtHand.length) return;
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

  unlock() {
    this.#inDungeon((adventure) => adventure.unlock());
  }

  /** Walks to the room's switch and flips it. */
  flip() {
    this.#inDungeon((adventure) => {
      if (!adventure.switchCell()) return this.#say('There is no switch here.');
      if (adventure.foesAtHand.length) return this.#say('Beat the foes first.');
      this.#walk(adventure.routeToSwitch(), () => adventure.run.flip());
    });
  }

  /** The default action: fight, use what is underfoot, or walk to what the room holds. */
  act() {
    this.#inDungeon((adventure) => {
      const feature = adventure.featureUnderfoot();
      const stairs = !adventure.foesAtHand.length && adventure.stairs();
      if (feature?.kind === 'portal') return this.journey?.takePortal();
      if (feature?.kind === 'landmark') return this.#askToDescend(adventure);
      if (feature && !adventure.run.isCleared()) return adventure.run.clear(adventure.room);
      if (stairs) return adventure.move(stairs);
      const route = adventure.routeToTarget();
      if (route.length) this.#walk(route);
      else adventure.wait();
    });
  }

  /** @param {Adventure} adventure */
  #askToDescend(adventure) {
    const missing = adventure.missingItem();
    if (missing) return this.#say(`The way down needs ${missing}. It lies on the main road.`);
    const text = 'There is no way back up. Leave this place for good?';
    this.question = { text, answer: 'Descend for good', action: () => this.journey?.descend() };
  }

  /** @param {ReturnType<Adventure['exits']>[number] | undefined} exit */
  takeExit(exit) {
    if (!exit) return;
    const { verdict, link, room } = exit;
    if (verdict.ok) this.goToRoom(room);
    else if (verdict.code === 'needsUnlock') this.#inDungeon((adventure) => this.#walk(adventure.routeToUnlock(link)));
    else this.#inDungeon((adventure) => this.#say(adventure.explain({ ...verdict, link })));
  }

  /** @param {number} room */
  goToRoom(room) {
    this.#inDungeon((adventure) => {
      const { code, link = -1 } = adventure.run.checkEnter(room);
      const route = adventure.routeToRoom(room);
      this.#walk(!route.length && code === 'needsUnlock' ? adventure.routeToUnlock(link) : route);
    });
  }

  /** A tap on the hero acts; one on stairs takes them, and one on a switch flips it. @param {Cell} cell */
  goToCell(cell) {
    this.#inDungeon((adventure) => {
      const lever = !adventure.foesAtHand.length && adventure.switchCell();
      if (lever && same(cell, lever)) return this.flip();
      if (same(cell, adventure.hero.at)) return this.act();
      this.#walk(adventure.routeToCell(cell), () => {
        const stairs = same(cell, adventure.hero.at) && adventure.stairs();
        if (stairs) adventure.move(stairs);
      });
    });
  }

  /** @param {string} id */
  travel(id) {
    const action = () => {
      const verdict = this.campaign?.travel(id);
      if (!verdict?.ok && verdict?.code !== 'alreadyThere') return this.#say(verdict?.reason ?? '');
      this.celebrating = false;
      this.atWorldMap = !this.campaign?.run;
    };
    this.#do(() => {
      const here = this.campaign?.map.nodes.find((node) => node.id === this.campaign?.currentNode());
      if (!this.journey?.isHalfPlayed || here?.id === id) return action();
      const text = `${here?.name} is not cleared yet. If you travel on, it starts again from its entrance.`;
      this.question = { text, answer: 'Travel on', action };
    });
  }

  /** @param {boolean} shown */
  showWorld(shown) {
    this.#do(() => Object.assign(this, { atWorldMap: shown, celebrating: false }));
  }

  dismissVictory() {
    this.#do(() => (this.celebrating = false));
  }

  askToRestart() {
    const text = `This throws away your progress in ${this.campaign ? 'the whole campaign' : 'this dungeon'}.`;
    const action = () => {
      this.log = [];
      this.#played = this.#open(this.#fresh());
    };
    this.#do(() => (this.question = { text, answer: 'Throw it away', action }));
  }

  /** @param {boolean} agreed */
  answer(agreed) {
    const { question } = this;
    this.#do(() => agreed && question?.action());
  }
}
