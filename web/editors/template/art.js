// Painted templates in the Rooms tab. The code that draws their tiles is fetched when a config first has art.
import { whenNeeded } from '../../dialogs/open.js';
import { state } from '../../state/store.js';
import { currentConfig } from '../../state/work.js';
import { counted } from '../../ui/controls.js';
import { h, svg } from '../../ui/dom.js';

/** @type {import('../../painted/shelf.js').PlanOf | null} */
let planOf = null;

/** @param {any} template */
export const isPainted = (template) => Boolean(template?.art);

/** @param {any} template */
export function artOf(template) {
  const plan = isPainted(template) && planOf?.(template);
  return plan ? svg('image', { class: 'plan-art', preserveAspectRatio: 'none', ...plan }) : null;
}

/** @param {() => void} redraw */
export function followArt(redraw) {
  const start = (/** @type {typeof import('../../painted/shelf.js')} */ { watchPlans }) =>
    watchPlans((next) => {
      planOf = next;
      redraw();
    });
  whenNeeded(
    'The tiles',
    () => currentConfig()?.art,
    () => import('../../painted/shelf.js'),
    start,
  );
}

/** What the last import could not keep as it was painted. */
export function importNotes() {
  const { files, notes = [] } = state.importNotes ?? {};
  if (notes.length === 0 || files !== state.work.files) return null;
  const summary = h('summary', {}, `${counted(notes.length, 'note')} on the import`);
  return h(
    'details',
    { class: 'import-notes' },
    summary,
    notes.map((note) => h('p', {}, note)),
  );
}
