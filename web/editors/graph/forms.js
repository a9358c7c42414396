// The fields of the room or the door that is chosen on the board.
import { setField } from '../../config/fields.js';
import { listOf } from '../../config/parse.js';
import { button, field, numberInput, select, textInput } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { DOOR_KINDS } from '../../ui/keys.js';
import { graphKeyBadge } from './badge.js';
import { edgeBetween, edgesOf, keysOf, link, nodeOf, placeKey, setEdge, setKind, setRole } from './model.js';

/** @import { Graph } from './model.js' */

/**
 * @typedef {object} Editing
 * @property {Graph} graph
 * @property {string[]} slots
 * @property {(change: (graph: Graph) => void) => void} edit
 * @property {(id: string, newId: string) => void} rename
 * @property {() => void} remove Deletes what is chosen.
 */

/** @type {[string, string][]} */
const ROLES = [
  ['normal', 'Room'],
  ['start', 'Start'],
  ['terminal', 'Goal'],
];

/**
 * A tick for each of the graph's keys, and a field that names a new one.
 * @param {string} legend
 * @param {Graph} graph
 * @param {string[]} ticked
 * @param {(key: string, on: boolean) => void} onchange
 */
function keyTicks(legend, graph, ticked, onchange) {
  const ticks = keysOf(graph).map((key) => {
    const box = h('input', { type: 'checkbox', checked: ticked.includes(key), 'data-key': `key ${key}` });
    box.addEventListener('change', () => onchange(key, box.checked));
    return h('label', { class: 'chip' }, box, graphKeyBadge(graph, key), String(key));
  });
  const named = { placeholder: 'New key…', 'aria-label': 'New key', 'data-key': 'New key', size: 9 };
  const fresh = textInput('', (key) => key.trim() && onchange(key.trim(), true), named);
  return h('fieldset', { class: 'ticks' }, h('legend', {}, legend), ticks, fresh);
}

/**
 * @param {Editing} editing
 * @param {string} id
 */
export function nodeForm({ graph, slots, edit, rename, remove }, id) {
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
  return [
    h(
      'div',
      { class: 'fields' },
      field('Name', name),
      field('Slot', slot),
      field('Role', role),
      field('Level', numberInput(node.level, setter('level'), { placeholder: 'Any' })),
      field('Link to', linkTo),
      button('Delete room', remove, { icon: 'trash' }),
    ),
    keyTicks('Keys found here', graph, listOf(node.keys), (key, on) => {
      edit((draft) => placeKey(draft, key, on ? id : null));
    }),
  ];
}

/**
 * @param {Editing} editing
 * @param {number} index
 */
export function edgeForm({ graph, edit, remove }, index) {
  const { from, to, kind, keys } = edgesOf(graph)[index];
  const ids = graph.nodes.map((node) => node.id);
  const kinds = select(Object.entries(DOOR_KINDS), kind, (value) => edit((draft) => setKind(draft, index, value)));
  const turn = () => edit((draft) => setEdge(draft, index, { from: to, to: from }));
  const homes = keys.map((key) => {
    const home = graph.nodes.find((node) => listOf(node.keys).includes(key))?.id ?? '';
    const move = (/** @type {string} */ id) => edit((draft) => placeKey(draft, key, id || null));
    return field(`Key “${key}” lies in`, select([['', 'No room'], ...ids], home, move));
  });
  /** @type {(key: string, on: boolean) => void} */
  const need = (key, on) =>
    edit((draft) => {
      if (!keysOf(draft).includes(key)) placeKey(draft, key, from);
      setEdge(draft, index, { keys: [...keys.filter((other) => other !== key), ...(on ? [key] : [])] });
    });
  return [
    h('h3', {}, `${from} ${kind === 'oneWay' ? '→' : '–'} ${to}`),
    h(
      'div',
      { class: 'fields' },
      field('Door', kinds),
      homes,
      kind === 'oneWay' && button('Turn round', turn, { icon: 'swap' }),
      button('Delete link', remove, { icon: 'trash' }),
    ),
    kind === 'locked' && keyTicks('Keys needed', graph, keys, need),
  ];
}
