// The campaign's map: buttons for the nodes, over a drawing of the roads.

import { h, svg } from '../ui/dom.js';

/** @import { Campaign } from './types.js' */

const MARKS = { hub: '⌂', dungeon: '▼', hq: '♛' };

/** @param {Campaign} campaign @param {(id: string) => void} travel */
export function worldMap(campaign, travel) {
  const { map } = campaign;
  const nodes = campaign.nodes();
  const places = new Map(map.nodes.map(({ id, at }, index) => [id, at ?? [nodes[index].depth, index]]));
  // Each node has a row and two columns of a grid to itself, so that no two overlap at any size.
  const columns = Math.max(...[...places.values()].map(([x]) => x)) + 2;
  const rows = [...new Set([...places.values()].map(([, y]) => y))].sort((a, b) => a - b);
  const cellOf = (/** @type {string} */ id) => {
    const [x, y] = places.get(id) ?? [0, 0];
    return { column: x + 1, row: rows.indexOf(y) };
  };
  /** From 0 to 100 across the map. @param {string} id @param {number} axis */
  const percent = (id, axis) => 100 * (axis ? cellOf(id).row / rows.length : cellOf(id).column / columns);
  const isOpen = (/** @type {string} */ id) => nodes.some((node) => node.id === id && node.state !== 'locked');
  const roads = (map.edges ?? []).map(([from, to]) =>
    svg('line', {
      x1: `${percent(from, 0)}%`,
      y1: `${percent(from, 1)}%`,
      x2: `${percent(to, 0)}%`,
      y2: `${percent(to, 1)}%`,
      class: isOpen(from) && isOpen(to) ? 'open' : null,
    }),
  );
  const domains = Object.keys(map.domains ?? {});
  const lands = nodes.map(({ id, domain }) =>
    domain === null
      ? null
      : svg('circle', {
          cx: `${percent(id, 0)}%`,
          cy: `${percent(id, 1)}%`,
          r: '17%',
          class: `land-${domains.indexOf(domain) % 3}`,
        }),
  );
  const buttons = nodes.map(({ id, kind, state, depth, clears }, index) => {
    const name = map.nodes[index].name ?? id;
    const note = kind === 'hub' ? 'camp' : `level ${depth}${clears ? ` · won ${clears}×` : ''}`;
    const modifiers = state === 'locked' ? [] : (campaign.area(id)?.modifiers ?? []);
    const button = h(
      'button',
      {
        class: `play-node ${state} ${kind}`,
        'data-key': `node-${id}`,
        'aria-current': campaign.currentNode() === id && 'location',
        disabled: state === 'locked',
        onclick: () => travel(id),
      },
      h(
        'span',
        { class: 'play-node-mark', 'aria-hidden': true },
        state === 'cleared' && kind !== 'hub' ? '✓' : MARKS[kind],
      ),
      h('b', {}, name),
      h('small', {}, state === 'locked' ? 'locked' : note),
      modifiers.length > 0 && h('i', {}, modifiers.map((modifier) => modifier.name).join(', ')),
    );
    Object.assign(button.style, { gridColumn: `${cellOf(id).column} / span 2`, gridRow: cellOf(id).row + 1 });
    return button;
  });
  return h(
    'div',
    { class: 'play-world', role: 'group', 'aria-label': 'World map' },
    h('h2', {}, map.name ?? 'World map'),
    h('div', { class: 'play-world-land' }, svg('svg', { 'aria-hidden': true }, svg('g', {}, lands), roads), buttons),
  );
}
