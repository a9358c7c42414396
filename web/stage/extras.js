// What only some configs put on the map. Its code is fetched when the first of them is opened.
import { whenFetched } from '../dialogs/open.js';
import { embedded, watch } from '../state/store.js';
import { currentConfig } from '../state/work.js';

/**
 * @param {() => unknown} isNeeded
 * @param {() => unknown} start
 */
function once(isNeeded, start) {
  let started = false;
  watch(['work', 'shown'], () => {
    if (started || !isNeeded()) return;
    started = true;
    start();
  });
}

export function mountExtras() {
  once(
    () => !embedded && currentConfig()?.layout?.frame,
    () => whenFetched('The frame', import('./mask/index.js'), ({ mountMask }) => mountMask()),
  );
}
