// The package's editor on the map, kept in step with the page's document and its one undo history.
import { createEditor } from 'undercroft/editor';
import { findConfigOfFile, makeDesign } from '../state/design.js';
import { isDungeonFile } from '../state/document.js';
import { commitEdit, recipeOfShown } from '../state/hand-edits.js';
import { pinsAfterEdit } from '../state/pins.js';
import { state, update, watch } from '../state/store.js';
import { button } from '../ui/controls.js';
import { byId } from '../ui/dom.js';
import { toast } from '../ui/toast.js';
import { layout } from './views.js';

const editor = createEditor(layout, { history: false });

const designer = button('Make this a design', makeDesign, {
  icon: 'graph',
  kind: 'shrinks',
  title: 'Write these rooms and doors into a new config, as a graph of your own',
});

function editFile() {
  if (!state.editing || state.guest || !isDungeonFile() || findConfigOfFile()) return;
  update({ editing: false });
  const message = 'Editing needs this dungeon’s config. Open that, and then this file again, or trace a new one.';
  toast(message, { label: 'Make this a design', act: () => (makeDesign(), update({ editing: true })) });
}

function follow() {
  const { editing, shown, partial, replay, player, masking, tab } = state;
  const recipe = editing && !partial && !replay && !player && !masking && tab !== 'play' && recipeOfShown();
  designer.hidden = !editing;
  designer.disabled = !recipe;
  document.body.classList.toggle('editing', Boolean(recipe));
  if (recipe && shown) editor.open(shown.dungeon, recipe);
  else editor.close();
}

export function mountEditor() {
  editor.addEventListener('change', ({ detail: { dungeon } }) => {
    try {
      commitEdit(dungeon, pinsAfterEdit(dungeon));
    } finally {
      // The map must never show an edit that the document lacks.
      follow();
    }
  });
  byId('seed-bar').append(designer);
  // After the other watchers have seen the file, since this changes the document again.
  watch(['editing', 'doc'], () => queueMicrotask(editFile));
  watch(['editing', 'doc', 'work', 'shown', 'selected', 'partial', 'replay', 'player', 'masking', 'tab'], follow);
}
