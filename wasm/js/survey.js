// Statistics over many seeds, and the search for seeds that match. The core does both, one seed for each call.
import { UndercroftError, toJson, withoutPlaces } from './errors.js';

/** @import { ConfigInput, GenerateOptions, Recipe, WithRecipe } from './recipe.js' */

/**
 * @typedef {{ done: number, total: number, matched: number }} SurveyProgress
 *
 * @typedef {object} SurveyScope
 * @property {number} [count] How many seeds to try; 100 by default.
 * @property {number | string | bigint} [seed] The first of them, a whole number; 1 by default.
 * @property {string | string[]} [where] Conditions, such as `'rooms >= 20, template:vault = 1'`.
 * @property {number} [find] Stop after this many matches.
 * @property {(progress: SurveyProgress) => void} [onProgress] Called a few times a second, and at the end.
 *
 * @typedef {SurveyScope & Omit<GenerateOptions, 'seed' | 'steps' | 'onProgress'>} SurveyOptions
 *
 * @typedef {'rooms' | 'pathLength' | 'loops' | 'deadEnds' | 'depth' | 'locks' | 'secrets' | 'levels' | 'width' | 'height' | 'keys' | 'spendingDoors' | 'shortcuts' | 'switches' | 'optionalRooms'} Metric
 *
 * @typedef {object} Distribution
 * @property {number} min
 * @property {number} max
 * @property {number} mean
 * @property {number} median
 * @property {{ from: number, to: number, count: number }[]} histogram Up to 20 even bins, both ends included.
 *
 * @typedef {object} FailureCause
 * @property {import('./errors.js').ErrorCode} code
 * @property {string} message The first such failure's.
 * @property {string} path
 * @property {number} count
 * @property {string[]} seeds The first ten.
 *
 * @typedef {object} Survey
 * @property {number} count The seeds tried.
 * @property {number} generated
 * @property {number} failed
 * @property {Partial<Record<Metric, Distribution>>} metrics Empty if no seed gave a dungeon.
 * @property {{ name: string, uses: number, dungeons: number }[]} templates
 * @property {FailureCause[]} failures The commonest first.
 * @property {number} matched
 * @property {string[]} matches The first thousand seeds that meet `where`.
 */

const FINISHED = 2;
const PROGRESS_MS = 100;

/**
 * As the core reads them: the survey's own options, then those for each dungeon.
 * @param {SurveyOptions} options
 */
function optionsText(options) {
  if (typeof options !== 'object' || options === null) {
    throw new UndercroftError({ code: 'invalid', message: 'survey takes an object, such as { count: 100 }.' });
  }
  const { count, seed, where, find, onProgress, ...generate } = options;
  const own = {
    count: count ?? undefined,
    // "007" is a seed of its own, not 7.
    seed: /^(0|-?[1-9]\d*)$/.test(String(seed)) ? Number(seed) : (seed ?? undefined),
    where: Array.isArray(where) ? where.join(',') : (where ?? undefined),
    find: find ?? undefined,
  };
  return [toJson(own, 'options object'), toJson(generate, 'options object')];
}

/**
 * @param {import('./bridge.js').Bridge} bridge
 * @param {WithRecipe} withRecipe
 */
export function surveyApi(bridge, withRecipe) {
  const { module } = bridge;

  /**
   * @param {number} survey
   * @param {SurveyOptions['onProgress']} onProgress
   * @returns {Survey}
   */
  function run(survey, onProgress) {
    const total = module._uc_js_survey_total(survey);
    let reported = -Infinity;
    for (let done = 1, finished = false; !finished; done++) {
      finished = bridge.call('uc_js_survey_step', survey) === FINISHED;
      if (onProgress && (finished || performance.now() - reported >= PROGRESS_MS)) {
        onProgress({ done, total, matched: module._uc_js_survey_matched(survey) });
        reported = performance.now();
      }
    }
    bridge.call('uc_js_survey_results', survey);
    return bridge.json();
  }

  return {
    /**
     * Generates a run of seeds, and reports on their dungeons and failures.
     * @param {Recipe | ConfigInput} recipe
     * @param {SurveyOptions} [options]
     * @returns {Survey}
     */
    survey: (recipe, options = {}) =>
      withRecipe(recipe, (pointer) => {
        let survey;
        try {
          survey = bridge.call('uc_js_survey_create', pointer, ...optionsText(options));
        } catch (error) {
          throw withoutPlaces(error);
        }
        try {
          return run(survey, options.onProgress);
        } finally {
          module._uc_js_survey_destroy(survey);
        }
      }),
  };
}
