// The fields of the room or the door that is chosen on the board.
import { setField } from '../../config/fields.js';
import { listOf } from '../../config/parse.js';
import { button, field, numberInput, select, textInput, toggle } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { DOOR_KINDS, timesIn } from '../../ui/keys.js';
import { doorTypeField, sideTicks } from './door-forms.js';
import { keyTicks } from './key-forms.js';
import { edgeBetween, edgesOf, keysOf, link, nodeOf, placeKey, setEdge, setKind, setRole } from './model.js';
import { setCondition, setSwitch, switchesOf, turnEdge, withCount } from './model.js';

/** @import { Graph } from './model.js' */

/**
 * @typedef {object} Editing
 * @property {Graph} graph
 * @property {any} config
 * @property {string[]} slots
 * @property {(change: (graph: Graph, config: any) => void) => void} edit
 * @property {(id: string, newId: string) => void} rename
 * @property {() => void} remove Deletes what is chosen.
 */

/** @type {[string, string][]} */
const ROLES = [
  ['normal', 'Room'],
  ['start', 'Start'],
  ['terminal', 'Goal'],
];
/** @type {[string, string][]} */
const SETTINGS = [
  ['', 'On or off'],
  ['true', 'On'],
  ['false', 'Off'],
];

/**
 * How often a room is there, and how many of it stand in a row. Moving one end of that range past the other moves both.
 * @param {{ chance?: number, count?: number | number[] }} node
 * @param {(key: string) => (value: unknown) => void} setter
 */
function variationFields({ chance, count = 1 }, setter) {
  const [fewest, most] = Array.isArray(count) ? count : [count, count];
  /** @type {(min: number, max: number) => void} */
  const setCount = (min, max) => setter('count')(min < max ? [min, max] : max === 1 ? undefined : max);
  const setChance = (value = 1) => setter('chance')(value === 1 ? undefined : value);
  const often = { min: 0, max: 1, step: 'any', placeholder: 'Always', title: 'How often it is there, from 0 to 1' };
  const many = { min: 1, title: 'A room with two links can become a chain of rooms' };
  return [
    field('Chance', numberInput(chance, setChance, often)),
    field(
      'Fewest in a row',
      numberInput(fewest, (min = 1) => setCount(min, Math.max(min, most)), many),
    ),
    field(
      'Most in a row',
      numberInput(most, (max = fewest) => setCount(Math.min(fewest, max), max), many),
    ),
  ];
}

/**
 * @param {Editing} editing
 * @param {string} id
 */
export function nodeForm(editing, id) {
  const { graph, slots, edit, rename, remove } = editing;
  const node = nodeOf(graph, id);
  const strangers = graph.nodes
    .map((other) => other.id)
    .filter((other) => other !== id && edgeBetween(graph, id, other) < 0);
  /** @type {(key: string) => (value: unknown) => void} */
  const setter = (key) => (value) => edit((draft) => setField(nodeOf(draft, id), key, value));
  const name = textInput(id, (newId) => rename(id, newId.trim()), { required: true });
  const role = select(ROLES, node.role ?? 'normal', (value) => edit((draft) => setRole(draft, id, value)));
  const slot = select([...new Set([...slots, String(node.slot ?? '')])], node.slot ?? '', setter('slot'));
  const linkTo = select([['', 'Choose…'], ...strangers], '', (other) => edit((draft) => link(draft, id, other)));
  const nameSwitch = (/** @type {string} */ text) => edit((draft) => setSwitch(draft, id, text.trim() || undefined));
  return [
    h(
      'div',
      { class: 'fields' },
      field('Name', name),
      field('Slot', slot),
      field('Role', role),
      field('Level', numberInput(node.level, setter('level'), { placeholder: 'Any' })),
      (node.role ?? 'normal') === 'normal' && variationFields(node, setter),
      field('Link to', linkTo),
      field('Switch', textInput(String(node.switch ?? ''), nameSwitch, { placeholder: 'None' })),
      toggle('Optional', Boolean(node.optional), (on) => setter('optional')(on || undefined), {
        title: 'It may be out of reach',
      }),
      button('Delete room', remove, { icon: 'trash' }),
    ),
    keyTicks(editing, { legend: 'Keys found here', ticked: listOf(node.keys) }, (key, count) => {
      edit((draft) => setField(nodeOf(draft, id), 'keys', withCount(listOf(nodeOf(draft, id).keys), key, count)));
    }),
  ];
}

/**
 * @param {Editing} editing
 * @param {number} index
 */
export function edgeForm(editing, index) {
  const { graph, config, edit, remove } = editing;
  const { from, to, kind, keys, backKeys, when } = edgesOf(graph)[index];
  const ids = graph.nodes.map((node) => node.id);
  const kinds = select(Object.entries(DOOR_KINDS), kind, (value) => edit((draft) => setKind(draft, index, value)));
  const turn = () => edit((draft) => turnEdge(draft, index));
  const lying = graph.nodes.flatMap((node) => listOf(node.keys));
  const isSingle = (/** @type {string} */ key) => timesIn(lying, key) < 2 && !listOf(config.holding).includes(key);
  const homes = [...new Set([...keys, ...backKeys])].filter(isSingle).map((key) => {
    const home = graph.nodes.find((node) => listOf(node.keys).includes(key))?.id ?? '';
    const move = (/** @type {string} */ id) => edit((draft) => placeKey(draft, key, id || null));
    return field(`Key “${key}” lies in`, select([['', 'No room'], ...ids], home, move));
  });
  /** @type {(list: 'keys' | 'backKeys') => (key: string, count: number) => void} */
  const need = (list) => (key, count) =>
    edit((draft) => {
      if (!keysOf(draft, config).includes(key)) placeKey(draft, key, list === 'keys' ? from : to);
      setEdge(draft, index, { [list]: withCount(edgesOf(draft)[index][list], key, count) });
    });
  const conditions = [...new Set([...switchesOf(graph), ...Object.keys(when)])].map((name) => {
    const set = (/** @type {string} */ value) =>
      edit((draft) => setCondition(draft, index, name, value ? value === 'true' : undefined));
    return field(`Open while “${name}” is`, select(SETTINGS, Object.hasOwn(when, name) ? String(when[name]) : '', set));
  });
  const oneWay = kind === 'oneWay';
  const directed = oneWay || kind === 'shortcut';
  return [
    h('h3', {}, `${from} ${directed ? '→' : '–'} ${to}`),
    h(
      'div',
      { class: 'fields' },
      field('Door', kinds),
      doorTypeField(editing, index),
      homes,
      conditions,
      button('Turn round', turn, { icon: 'swap' }),
      button('Delete link', remove, { icon: 'trash' }),
    ),
    kind !== 'open' && keyTicks(editing, { legend: 'Keys needed', ticked: keys, keptOnly: oneWay }, need('keys')),
    oneWay &&
      keyTicks(editing, { legend: 'Keys to go back', ticked: backKeys, back: true, keptOnly: true }, need('backKeys')),
    sideTicks(editing, index),
  ];
}
