// The package's editor on the map, kept in step with the page's document and its one undo history.
import { createEditor } from 'undercroft/editor';
import { commitEdit, recipeOfShown } from '../state/hand-edits.js';
import { pinsAfterEdit } from '../state/pins.js';
import { state, watch } from '../state/store.js';
import { layout } from './views.js';

const editor = createEditor(layout, { history: false });

function follow() {
  const { editing, shown, partial, replay, player, masking, tab } = state;
  const recipe = editing && !partial && !replay && !player && !masking && tab !== 'play' && recipeOfShown();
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
  watch(['editing', 'doc', 'selected', 'partial', 'replay', 'player', 'masking', 'tab'], follow);
}
