// Draws the map in its own tiles where their images are at hand, and says so where they are not.
import { filePicker } from '../dialogs/open.js';
import { layout } from '../stage/views.js';
import { embedded, state, update, watch } from '../state/store.js';
import { button, iconButton } from '../ui/controls.js';
import { byId, fill, h } from '../ui/dom.js';
import { baseName, bitmapsOf, filesOfShown, imagesOf } from './images.js';

const MOST_NAMED = 3;

const note = h('div', { id: 'art-note', class: 'float', role: 'status', hidden: true });
const picker = filePicker();
/** @type {Promise<import('undercroft/paint').Painter> | undefined} */
let painter;
/** The art that is on the map, or on its way there. */
let wanted = '';

/** @param {string[]} missing */
function sayMissing(missing) {
  const names = missing.slice(0, MOST_NAMED).map(baseName).join(', ');
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
  say(
    `This map was painted in tiles whose images are not here (${names}${more}), so it has the ordinary drawing.`,
    !embedded && button('Add the images', () => picker.click(), { kind: 'owner' }),
  );
}

/**
 * @param {string} text
 * @param {import('../ui/dom.js').Child} [action]
 */
function say(text, action) {
  note.hidden = false;
  fill(
    note,
    h('p', {}, text),
    action,
    iconButton('close', 'Dismiss the note', () => (note.hidden = true)),
  );
}

async function follow() {
  const [kit, files] = [state.shown?.dungeon.art?.kit, filesOfShown()];
  const signature = JSON.stringify([kit?.tilesets, files, state.plain]);
  if (signature === wanted) return;
  wanted = signature;
  // Another kit's images must not paint this dungeon meanwhile.
  layout.set({ art: null });
  note.hidden = true;
  delete byId('stage').dataset.art;
  const { images, missing } = await imagesOf(kit, files);
  if (signature !== wanted) return;
  update({ painted: Boolean(kit) && missing.length === 0 });
  if (missing.length > 0) return sayMissing(missing);
  if (!kit || state.plain) return;
  try {
    painter ??= import('undercroft/paint').then(({ loadPainter }) => loadPainter());
    const [bitmaps, { art }] = await Promise.all([bitmapsOf(images), painter]);
    if (signature !== wanted) return;
    layout.set({ art: art((path) => bitmaps.get(path)) });
    byId('stage').dataset.art = 'shown';
  } catch (error) {
    painter = undefined;
    say(`The tiles can’t be drawn. ${/** @type {Error} */ (error).message}`);
  }
}

export function mountArt() {
  byId('canvases').append(note, picker);
  watch(['shown', 'work', 'lastGood', 'plain'], follow);
}
