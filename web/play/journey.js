// The hero's way through one run: its dungeon, the one below a landmark, and the realm behind a portal.

import { Adventure } from './adventure.js';
import { playRealm } from './realm.js';
import { addTallies, tallyOf } from './tally.js';

/** @import { Run, Undercroft } from './types.js' */
/** @import { Hero, Narrator } from './adventure.js' */

/**
 * What is saved beside the run.
 * @typedef {object} SavedJourney
 * @property {Hero} [hero]
 * @property {{ save: string, hero: Hero, inside: boolean }} [realm] Once the portal has been entered.
 */

export class Journey {
  inRealm = false;
  #undercroft;
  #narrator;
  #main;
  /** @type {Adventure | null} */
  #realm = null;

  /** @param {Undercroft} undercroft @param {Run} run @param {Narrator} narrator @param {SavedJourney} [saved] */
  constructor(undercroft, run, narrator, { hero, realm } = {}) {
    this.run = run;
    this.#undercroft = undercroft;
    this.#narrator = narrator;
    this.#main = new Adventure(undercroft, run, narrator, { hero });
    if (!realm) return;
    this.#realm = this.#openRealm(undercroft.restore(realm.save, { kind: 'run' }), realm.hero);
    this.inRealm = realm.inside;
  }

  /** @param {Run} run @param {Hero} [hero] */
  #openRealm(run, hero) {
    return new Adventure(this.#undercroft, run, this.#narrator, { hero, outerRun: this.run });
  }

  /** Where the hero is now. */
  get adventure() {
    return (this.inRealm && this.#realm) || this.#main;
  }

  /** Whether leaving would throw away anything that the hero has done. */
  get isHalfPlayed() {
    return !this.run.isCleared() && this.tally().steps > 0;
  }

  tally() {
    return addTallies(tallyOf(this.#main), this.#realm ? tallyOf(this.#realm) : undefined);
  }

  /** @returns {SavedJourney} */
  saved() {
    const realm = this.#realm && { save: this.#realm.run.save(), hero: this.#realm.hero, inside: this.inRealm };
    return { hero: this.#main.hero, realm: realm ?? undefined };
  }

  /** Into the realm, or back out of it. */
  takePortal() {
    const { dungeon, room, hero } = this.adventure;
    if (!this.inRealm) {
      const verdict = this.run.enterPortal();
      if (!verdict.ok) return this.#narrator.say(verdict.reason);
      this.#realm ??= this.#openRealm(playRealm(this.#undercroft, dungeon.rooms[room]));
    }
    this.inRealm = !this.inRealm;
    this.adventure.hero.hearts = hero.hearts;
    this.#narrator.say(this.inRealm ? 'You step into a remnant of another world.' : 'The portal brings you back.');
  }

  descend() {
    const [above, { hearts }] = [this.tally(), this.#main.hero];
    const verdict = this.run.descend();
    if (!verdict.ok) return this.#narrator.say(verdict.reason);
    this.#main = new Adventure(this.#undercroft, this.run, this.#narrator);
    this.#realm = null;
    Object.assign(this.#main.hero, { above, hearts });
  }
}
