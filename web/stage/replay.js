// Fetches the steps by which the dungeon on the map was made.
import { wasCancelled, worker } from '../state/engine.js';
import { state, update } from '../state/store.js';
import { optionsOf } from '../state/work.js';
import { toast } from '../ui/toast.js';

/** @param {import('../state/store.js').Shown} shown */
async function withSteps({ dungeon, work }) {
  if (dungeon.steps?.length) return dungeon;
  if (dungeon.edited) throw new Error('This dungeon was edited by hand, so no search leads to it.');
  if (!work) throw new Error('This file holds no steps, and no config to make them from.');
  const again = await worker.generate(work.text, { ...optionsOf(work), steps: true }, { channel: 'replay' });
  if (again.hash !== dungeon.hash) throw new Error('Another release made this layout, so its steps can’t be replayed.');
  return again;
}

export async function toggleReplay() {
  const { shown, replay } = state;
  if (replay || !shown) return update({ replay: null });
  try {
    const dungeon = await withSteps(shown);
    if (state.shown === shown && !state.player) update({ replay: { dungeon, step: 0 }, selected: null });
  } catch (error) {
    if (!wasCancelled(error)) toast(/** @type {Error} */ (error).message);
  }
}
