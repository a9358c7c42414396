// The package's entry.
import factory from '../dist/generator.js';
import { Bridge } from './bridge.js';
import { designApi } from './design.js';
import { editing } from './edit.js';
import { instantiate } from './instantiate.js';
import { linkApi } from './link.js';
import { lookupApi } from './lookup.js';
import { playApi } from './play.js';
import { recipeApi } from './recipe.js';
import { surveyApi } from './survey.js';
import { tilesApi } from './tiles.js';

export { UndercroftError } from './errors.js';

/**
 * @typedef {ReturnType<typeof recipeApi<import('./edit.js').Editing>>['api'] & ReturnType<typeof linkApi> & ReturnType<typeof surveyApi>
 *   & ReturnType<typeof tilesApi> & ReturnType<typeof lookupApi> & ReturnType<typeof playApi>
 *   & ReturnType<typeof designApi>} Undercroft
 * @typedef {import('./instantiate.js').LoadOptions} LoadOptions
 * @typedef {import('./recipe.js').Recipe} Recipe
 * @typedef {import('./recipe.js').GenerateOptions} GenerateOptions
 * @typedef {import('./edit.js').Edit} Edit
 * @typedef {import('./grower.js').Grower} Grower
 * @typedef {import('./grower.js').Wing} Wing
 * @typedef {import('./errors.js').Fault} Fault
 * @typedef {import('./errors.js').StoryEvent} StoryEvent
 * @typedef {import('./types.js').Config} Config
 * @typedef {import('./types.js').Dungeon} Dungeon
 * @typedef {import('./types.js').Room} Room
 * @typedef {import('./types.js').Link} Link
 * @typedef {import('./types.js').Key} Key
 * @typedef {import('./types.js').Sketch} Sketch
 * @typedef {import('./types.js').Pin} Pin
 * @typedef {import('./lookup.js').Lookup} Lookup
 * @typedef {import('./lookup.js').LockZones} LockZones
 * @typedef {import('./play-run.js').Run} Run
 * @typedef {import('./play-campaign.js').Campaign} Campaign
 * @typedef {import('./play-session.js').Session} Session
 * @typedef {import('./play-types.js').GameEvent} GameEvent
 * @typedef {import('./play-types.js').MoveResult} MoveResult
 * @typedef {import('./play-types.js').RoomState} RoomState
 * @typedef {import('./play-types.js').Area} Area
 * @typedef {import('./play-types.js').WorldMap} WorldMap
 * @typedef {import('./play-types.js').NodeStatus} NodeStatus
 * @typedef {import('./play-types.js').SessionSettings} SessionSettings
 */

/**
 * Starts the generator. All that it returns is synchronous, and nothing needs freeing.
 * @param {LoadOptions} [options]
 * @returns {Promise<Undercroft>}
 */
export async function load({ wasm } = {}) {
  const bridge = new Bridge(await instantiate(factory, wasm, () => new URL('../dist/generator.wasm', import.meta.url)));
  const { api, withRecipe } = recipeApi(bridge, editing);
  return {
    ...api,
    ...linkApi(bridge, withRecipe),
    ...designApi(bridge, withRecipe),
    ...surveyApi(bridge, withRecipe),
    ...tilesApi(bridge),
    ...lookupApi(bridge),
    ...playApi(bridge),
  };
}
