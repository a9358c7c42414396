// The members of the loaded object that play dungeons.
import { toJson } from './errors.js';
import { Campaign } from './play-campaign.js';
import { Core, invalid, readText, withJson } from './play-core.js';
import { Run } from './play-run.js';
import { Session } from './play-session.js';
import { seedText } from './recipe.js';
import { ObjectCache } from './object-cache.js';

/** @import { SessionSettings, WorldMap } from './play-types.js' */
/** @import { Dungeon } from './types.js' */

/** @typedef {{ run: Run, campaign: Campaign, session: Session }} Games */

const MOST_LIVE_GAMES = 64;
const MOST_LIVE_TEXT = 32 * 2 ** 20;

/** @param {import('./bridge.js').Bridge} bridge */
export function playApi(bridge) {
  /** @type {import('./play-core.js').Names} */
  const names = JSON.parse(readText(bridge, 'uc_js_play_names'));
  const engine = { bridge, names, cache: new ObjectCache(MOST_LIVE_GAMES, MOST_LIVE_TEXT) };

  /** @param {keyof Games} kind @param {unknown} value @param {string} what @param {unknown} options */
  function create(kind, value, what, options) {
    const text = toJson(options, 'options object');
    return withJson(value, what, (json) => {
      return new Core(engine, json.length, () =>
        bridge.call('uc_js_game_create', names.kinds.indexOf(kind), json, text),
      );
    });
  }

  /** The bundled world map, as a fresh object to change at will. @returns {WorldMap} */
  const worldMap = () => JSON.parse(readText(bridge, 'uc_js_default_campaign'));

  return {
    worldMap,

    /**
     * Checks a dungeon file, and fills in the fields that it may leave out.
     * @param {Dungeon | string | Uint8Array} file
     * @returns {Dungeon}
     */
    readDungeon(file) {
      withJson(file, 'dungeon', (json) => bridge.call('uc_js_read_dungeon', json));
      return bridge.json();
    },

    /**
     * Starts a run, with the start room available and no current room.
     * @param {Dungeon | string | Uint8Array} dungeon
     * @param {{ players?: string[], level?: number }} [options]
     */
    play: (dungeon, options = {}) => new Run({ core: create('run', dungeon, 'dungeon', options) }),

    /**
     * Starts a campaign.
     * @param {WorldMap | string | Uint8Array} [map] The bundled one by default.
     * @param {{ players?: string[], seed?: string | number }} [options] A `seed` varies every dungeon.
     */
    campaign(map = worldMap(), options = {}) {
      const seeded = options?.seed === undefined ? options : { ...options, seed: seedText(options.seed) };
      return new Campaign(create('campaign', map, 'world map', seeded));
    },

    /**
     * Opens a party's session, with its owner as the only player.
     * @param {string} owner
     * @param {Partial<SessionSettings>} [settings]
     */
    session(owner, settings = {}) {
      if (typeof owner !== 'string') throw invalid("session takes its owner's name, and then settings.");
      return new Session(create('session', settings, 'settings object', { players: [owner], seed: seedText(null) }));
    },

    /**
     * The run, campaign or session in a save.
     * @template {keyof Games} [Kind='run']
     * @param {string | Uint8Array} save
     * @param {{ kind?: Kind }} [options] With a `kind`, a save of any other is refused.
     * @returns {Games[Kind]}
     */
    restore(save, { kind } = {}) {
      const core = Core.restore(engine, save, kind);
      const game = core.kind === 'run' ? new Run({ core }) : new (core.kind === 'campaign' ? Campaign : Session)(core);
      return /** @type {Games[Kind]} */ (game);
    },
  };
}
