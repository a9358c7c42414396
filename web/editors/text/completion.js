// Completes field names and values from the config's schema, and the config's own names where they are referred to.
import { snippetCompletion } from '@codemirror/autocomplete';
import { isComment, tokensOf } from '../../config/members.js';
import { describe, schemasAt } from '../../config/schema.js';
import { isObject, listOf } from '../../config/parse.js';

/** @import { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete' */
/** @typedef {(string | number)[]} Path */

/** @type {Record<string, string | undefined>} */
const BLANKS = { object: '{${}}', array: '[${}]', string: '"${}"' };

/**
 * Where the end of some unfinished JSON stands. It goes by brackets alone, since text being typed is seldom valid.
 * @param {string} text
 */
export function placeOfEnd(text) {
  /** @type {{ step: string | number, wantsKey: boolean, keys: string[] }[]} */
  const open = [];
  let from = text.length;
  let inComment = false;
  for (const { token, from: index, to } of tokensOf(text)) {
    const top = open.at(-1);
    inComment = isComment(token) && to >= text.length && !/^\/\*.*\*\/$/s.test(token);
    if (isComment(token)) continue;
    if (token === '{' || token === '[') open.push({ step: token === '{' ? '' : 0, wantsKey: token === '{', keys: [] });
    else if (token === '}' || token === ']') open.pop();
    else if (!top) continue;
    else if (token === ':') top.wantsKey = false;
    else if (token === ',' && typeof top.step === 'number') top.step++;
    else if (token === ',') top.wantsKey = true;
    else if (to === text.length) from = index;
    else if (top.wantsKey) top.keys.push((top.step = token.slice(1, -1)));
  }
  const { wantsKey = false, keys = [] } = open.at(-1) ?? {};
  return { path: open.slice(0, wantsKey ? -1 : undefined).map(({ step }) => step), wantsKey, keys, from, inComment };
}

/**
 * @param {Path} path
 * @param {string[]} present
 * @param {boolean} hasValue A colon follows already.
 * @returns {Completion[]}
 */
function fieldOptions(path, present, hasValue) {
  const names = new Set(schemasAt(path).flatMap((schema) => Object.keys(schema.properties ?? {})));
  return [...names]
    .filter((name) => !present.includes(name))
    .map((name) => {
      const schema = describe([...path, name]);
      const option = { label: `"${name}"`, displayLabel: name, info: schema.description };
      const usual = typeof schema.default === 'object' ? '' : (schema.default ?? '');
      const blank = BLANKS[schema.enum ? 'string' : schema.type] ?? `\${${usual}}`;
      return hasValue ? option : snippetCompletion(`"${name}": ${blank}`, option);
    });
}

/**
 * The config's own names that may stand at a path.
 * @param {any} config
 * @param {Path} path
 * @returns {unknown[]}
 */
function ownNames(config, path) {
  const pointer = path.join('/');
  const keys = (/** @type {unknown} */ object) => (isObject(object) ? Object.keys(object) : []);
  const nodes = listOf(config?.topology?.[path[1]]?.[path[2]]?.nodes);
  if (/^pools\/.*\/\d+(\/template)?$/.test(pointer)) return keys(config?.templates);
  if (/\/nodes\/\d+\/slot$/.test(pointer)) return keys(config?.pools);
  if (/\/edges\/\d+\/(from|to|0|1)$/.test(pointer)) return nodes.map((node) => node?.id);
  if (/\/edges\/\d+\/keys\/\d+$/.test(pointer)) return nodes.flatMap((node) => listOf(node?.keys));
  return [];
}

/**
 * @param {any} config
 * @param {Path} path
 * @returns {Completion[]}
 */
function valueOptions(config, path) {
  const fixed = schemasAt(path).flatMap((schema) => {
    if (schema.type === 'boolean') return [true, false];
    return schema.enum ?? schema.const ?? [];
  });
  const values = new Set([...fixed, ...ownNames(config, path)].filter((value) => value !== undefined));
  return [...values].map((value) => ({ label: JSON.stringify(value), displayLabel: String(value) }));
}

/**
 * @param {() => any} lastConfig The config as it last parsed.
 * @returns {(context: CompletionContext) => CompletionResult | null}
 */
export function completeConfig(lastConfig) {
  return ({ state, pos, explicit }) => {
    const { path, wantsKey, keys, from, inComment } = placeOfEnd(state.sliceDoc(0, pos));
    const typed = state.sliceDoc(from, pos);
    if (inComment || (!typed && !explicit) || /^".*"$/.test(typed)) return null;
    const rest = state.sliceDoc(pos, state.doc.lineAt(pos).to);
    const tail = typed.startsWith('"') ? (/^[^"\s,:\]}]*"/.exec(rest)?.[0] ?? '') : '';
    const hasValue = rest.slice(tail.length).trimStart().startsWith(':');
    const siblings = hasValue ? {} : path.reduce((at, step) => at?.[step], lastConfig());
    const present = [...keys, ...Object.keys(siblings ?? {})];
    const options = wantsKey ? fieldOptions(path, present, hasValue) : valueOptions(lastConfig(), path);
    const wanted = typed.replace(/^"/, '').toLowerCase();
    const matching = options.filter((option) => option.displayLabel?.toLowerCase().includes(wanted));
    const begins = (/** @type {Completion} */ option) => Number(option.displayLabel?.toLowerCase().startsWith(wanted));
    return { from, to: pos + tail.length, filter: false, options: matching.sort((a, b) => begins(b) - begins(a)) };
  };
}
