import { parseArgs } from 'node:util';
import { UsageError } from './failure.js';

/**
 * @typedef {object} Option
 * @property {string} help
 * @property {string} [value] What its value is called in the help. An option without one is a switch.
 * @property {(text: string, flag: string) => unknown} [parse]
 * @property {boolean} [repeats] Its values come as a list.
 */

/**
 * @typedef {object} Command
 * @property {string} operand As the help shows it: in brackets if it may be left out, and with dots if it repeats.
 * @property {string} help
 * @property {Record<string, Option>} options By flag, without the dashes.
 * @property {(operand: string, options: Options, operands: string[]) => Promise<number>} run Gives the exit status.
 */

/** @typedef {Record<string, any>} Options The options that were given, by their camelCase names. */

/** A parser of whole numbers. @param {number} [least] */
export function integer(least = -Infinity) {
  return (/** @type {string} */ text, /** @type {string} */ flag) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && Number.isSafeInteger(value) && value >= least) return value;
    throw new UsageError(`${flag} takes a whole number${least > -Infinity ? ` from ${least} up` : ''}, not "${text}"`);
  };
}

/** @param {string} text @param {string} flag */
export function chance(text, flag) {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= 1) return Number(text);
  throw new UsageError(`${flag} takes a number from 0 to 1, not "${text}"`);
}

/** A parser of one of a few words. @param {readonly string[]} words */
export function oneOf(words) {
  return (/** @type {string} */ text, /** @type {string} */ flag) => {
    if (words.includes(text)) return text;
    throw new UsageError(`${flag} takes one of ${words.join(', ')}, not "${text}"`);
  };
}

/**
 * @param {Option} option
 * @param {{ rawName: string, value?: string, inlineValue?: boolean }} token
 */
function valueOf(option, { rawName, value, inlineValue }) {
  if (!option.value) {
    if (value !== undefined) throw new UsageError(`${rawName} takes no value`);
    return true;
  }
  if (!value || (!inlineValue && value.startsWith('--'))) {
    throw new UsageError(`${rawName} needs a value: ${rawName} ${option.value}`);
  }
  return option.parse ? option.parse(value, rawName) : value;
}

/**
 * @param {string} name
 * @param {Command} command
 * @param {string[]} args What follows the command's name.
 */
export function parseArguments(name, command, args) {
  const known = Object.entries(command.options);
  // Not strict, since that would refuse a negative value such as `--level -1`.
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(known.map(([flag, { value }]) => [flag, { type: value ? 'string' : 'boolean' }])),
    strict: false,
    tokens: true,
  });

  /** @type {Options} */
  const options = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(command.options, token.name)) throw new UsageError(`${name} has no option ${token.rawName}`);
    const option = command.options[token.name];
    const key = token.name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const value = valueOf(option, token);
    if (key in options && !option.repeats) throw new UsageError(`${token.rawName} is given twice`);
    options[key] = option.repeats ? [...(options[key] ?? []), value] : value;
  }

  const [operand = '', extra] = positionals;
  if (extra !== undefined && !command.operand.endsWith('...'))
    throw new UsageError(`${name} takes one ${command.operand}, so "${extra}" is one too many`);
  if (!operand && !command.operand.startsWith('[')) throw new UsageError(`${name} needs a ${command.operand}`);
  return { operand, options, operands: positionals };
}
