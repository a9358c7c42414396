// The rail of tabs. Each panel's code is fetched when it is first opened.
import { state, update, watch } from '../state/store.js';
import { byId, fill, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { ARROW_STEPS } from '../ui/keys.js';

/**
 * @typedef {object} Tab
 * @property {string} label
 * @property {import('../ui/icons.js').IconName} icon
 * @property {() => Promise<{ mount: (panel: HTMLElement) => void }>} load
 */

/** @type {Record<string, Tab>} */
const TABS = {
  explore: { label: 'Explore', icon: 'compass', load: () => import('./explore.js') },
  graph: { label: 'Graph', icon: 'graph', load: () => import('../editors/graph/index.js') },
  rooms: { label: 'Rooms', icon: 'room', load: () => import('../editors/template/index.js') },
  config: { label: 'Config', icon: 'braces', load: () => import('../editors/text/index.js') },
  seeds: { label: 'Seeds', icon: 'sheet', load: () => import('./seeds/index.js') },
  play: { label: 'Play', icon: 'play', load: () => import('./play.js') },
};
const NAMES = Object.keys(TABS);

/**
 * Pressing the open tab folds its panel away, which leaves the whole screen to the map.
 * @param {string} tab
 */
function press(tab) {
  if (tab === state.tab) document.body.classList.toggle('no-panel');
  else update({ tab });
}

/** @param {KeyboardEvent} event */
function stepTab(event) {
  const step = ARROW_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  const from = NAMES.indexOf(/** @type {HTMLElement} */ (event.target).id.replace('tab-', ''));
  byId(`tab-${NAMES.at((from + step[0] + step[1]) % NAMES.length)}`).focus();
}

/** @param {string} name */
function addTab(name) {
  const { label, icon: iconName, load } = TABS[name];
  const ids = { id: `tab-${name}`, 'aria-controls': `panel-${name}` };
  const tab = h('button', { role: 'tab', ...ids, onclick: () => press(name) }, icon(iconName), label);
  const panel = h('div', { role: 'tabpanel', id: `panel-${name}`, 'aria-labelledby': tab.id });
  byId('rail').append(tab);
  byId('panel').append(panel);
  let asked = false;
  watch(['tab', 'guest'], () => {
    const open = state.tab === name && !state.guest;
    Object.assign(tab, { ariaSelected: String(open), tabIndex: open ? 0 : -1 });
    panel.hidden = !open;
    if (!open || asked) return;
    asked = true;
    load().then(
      ({ mount }) => mount(panel),
      () => fill(panel, h('p', { class: 'empty' }, 'This part of the page could not be fetched. Reload to try again.')),
    );
  });
}

export function mountTabs() {
  watch(['tab'], () => {
    document.body.dataset.tab = state.tab;
    document.body.classList.remove('no-panel');
  });
  NAMES.forEach(addTab);
  byId('rail').addEventListener('keydown', stepTab);
}
