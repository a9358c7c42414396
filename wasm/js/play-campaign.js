// A campaign over a world map.
import { Game } from './play-game.js';
import { currentRun } from './play-run.js';

/** @import { Core } from './play-core.js' */
/** @import { Area, NodeStatus, WorldMap } from './play-types.js' */

export class Campaign extends Game {
  #core;

  /** @param {Core} core */
  constructor(core) {
    super({ core });
    this.#core = core;
  }

  get kind() {
    return /** @type {const} */ ('campaign');
  }

  /** A copy of the world map. @returns {WorldMap} */
  get map() {
    return JSON.parse(this.#core.text('map'));
  }

  /** Null in a hub, and once a run has ended. */
  get run() {
    return currentRun(this.#core);
  }

  /** Leaves the present run, and goes to any node that is not locked. @param {string} node */
  travel(node) {
    return this.#core.act('travel', { text: typeof node === 'string' ? node : '' });
  }

  /** In the map's order. @returns {NodeStatus[]} */
  nodes() {
    return structuredClone(this.#core.status.campaign.nodes);
  }

  /** The area that travelling to a node would give; null for a hub. @param {string} node @returns {Area | null} */
  area(node) {
    return JSON.parse(this.#core.text('node_area', typeof node === 'string' ? node : ''));
  }

  /** @returns {string | null} */
  currentNode() {
    return this.#core.status.campaign.node;
  }

  /** @returns {string[]} */
  liberatedDomains() {
    return [...this.#core.status.campaign.liberated];
  }
}
