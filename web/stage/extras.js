// What only some configs and some users put on the map.
import { whenNeeded } from '../dialogs/open.js';
import { embedded, state } from '../state/store.js';
import { currentConfig } from '../state/work.js';

export function mountExtras() {
  const hasFrame = () => !embedded && currentConfig()?.layout?.frame;
  const hasArt = () => state.shown?.dungeon.art;
  whenNeeded(
    'The frame',
    hasFrame,
    () => import('./mask/index.js'),
    ({ mountMask }) => mountMask(),
  );
  whenNeeded(
    'The editor',
    () => state.editing,
    () => import('./editing.js'),
    ({ mountEditor }) => mountEditor(),
  );
  whenNeeded(
    'The tiles',
    hasArt,
    () => import('../painted/map.js'),
    ({ mountArt }) => mountArt(),
  );
}
