// The script that runs inside a worker. It is told where its module is, and then sent one request at a time.
import { UndercroftError, withoutPlaces } from './errors.js';
import { load } from './index.js';
import { seedText } from './recipe.js';
import { listenToParent } from './worker-parent.js';

/**
 * @typedef {object} Job
 * @property {Awaited<ReturnType<typeof load>>} undercroft
 * @property {import('./recipe.js').Recipe} recipe
 * @property {(type: import('./worker-channel.js').Reply['type'], value?: unknown) => void} reply
 * @property {(error: unknown) => object} describe An UndercroftError as plain data; any other is thrown on.
 */

/**
 * Options that are not an object are passed on unchanged, so that the method refuses them with its own message.
 * @param {any} options
 * @param {object} more
 */
const extended = (options, more) => (options && typeof options === 'object' ? { ...options, ...more } : options);

/** @type {Record<string, (job: Job, ...values: any[]) => unknown>} */
const methods = {
  generate({ recipe, reply }, options) {
    /** @type {import('./recipe.js').GenerateOptions['onProgress']} */
    const onProgress = (done, total) => reply('progress', { done, total });
    return recipe.generate(extended(options, { onProgress }));
  },

  generateEach({ recipe, reply, describe }, /** @type {unknown[]} */ seeds, options) {
    seeds.map(seedText).forEach((seed, index) => {
      try {
        reply('item', { seed, dungeon: recipe.generate(extended(options, { seed })) });
      } catch (error) {
        reply('item', { seed, error: describe(error) });
      }
      reply('progress', { done: index + 1, total: seeds.length });
    });
  },

  survey({ undercroft, recipe, reply }, options) {
    const onProgress = (/** @type {unknown} */ progress) => reply('progress', progress);
    return undercroft.survey(recipe, extended(options, { onProgress }));
  },

  check: ({ recipe }) => recipe.check(),

  edit: ({ recipe }, dungeon, edits, options) => recipe.edit(dungeon, edits, options),

  toConfig: (job, dungeon, hasConfig) => job.undercroft.toConfig(dungeon, hasConfig ? job.recipe : null),

  openLink: ({ undercroft }, link, options) => undercroft.openLink(link, options),
};

/** @type {Job['undercroft'] | undefined} */
let undercroft;
/** @type {{ config: unknown, recipe: Job['recipe'] } | undefined} Most requests bring the same config as the last. */
let compiled;

/** @type {import('./instantiate.js').LoadOptions | undefined} */
let loadOptions;

listenToParent(async (message, post) => {
  if (!loadOptions) return void (loadOptions = message);
  const { method, config, isText, values } = message;
  /** @type {Job['reply']} */
  const reply = (type, value) => post({ type, value });
  /** @type {Job['describe']} */
  const describe = (error) => {
    if (!(error instanceof UndercroftError)) throw error;
    if (!isText) withoutPlaces(error);
    return error.toJSON();
  };
  try {
    undercroft ??= await load(loadOptions);
    reply('started');
    const { compile } = undercroft;
    const job = {
      undercroft,
      reply,
      describe,
      // Compiled on demand, since a share link brings its own config.
      get recipe() {
        if (!compiled || compiled.config !== config) compiled = { config, recipe: compile(config) };
        return compiled.recipe;
      },
    };
    reply('done', methods[method](job, ...values));
  } catch (error) {
    if (error instanceof UndercroftError) reply('failed', describe(error));
    else reply('crashed', error);
  }
});
