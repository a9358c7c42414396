// Light or dark: the system's choice, until the user or an embedding page makes one.
import { state, update, watch } from '../state/store.js';

const KEY = 'undercroft.theme';
const system = matchMedia('(prefers-color-scheme: dark)');

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function choose() {
  const asked = new URLSearchParams(location.search).get('theme') ?? stored();
  update({ theme: asked === 'dark' || (asked !== 'light' && system.matches) ? 'dark' : 'light' });
}

/** Choosing the system's own theme goes back to following the system. */
export function switchTheme() {
  update({ theme: state.theme === 'dark' ? 'light' : 'dark' });
  try {
    if ((state.theme === 'dark') === system.matches) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, state.theme);
  } catch {
    // The choice then lasts for this visit.
  }
}

export function startTheme() {
  choose();
  system.addEventListener('change', choose);
  watch(['theme'], () => (document.documentElement.dataset.theme = state.theme));
}
