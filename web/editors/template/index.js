// The Rooms tab: a shelf of the config's templates, and a painter for the chosen one.
import { freeName, isMade } from '../../config/fields.js';
import { renamed } from '../../config/graphs.js';
import { isObject } from '../../config/parse.js';
import { filePicker } from '../../dialogs/open.js';
import { views } from '../../stage/views.js';
import { state, watchInTab } from '../../state/store.js';
import { changeConfig, currentConfig } from '../../state/work.js';
import { button, iconButton, select } from '../../ui/controls.js';
import { fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { toast } from '../../ui/toast.js';
import { emptyNotice, mendTextNotice } from '../notices.js';
import { followArt, importNotes, isPainted } from './art.js';
import { Easel } from './easel.js';
import { templateForm } from './form.js';
import { addLevel, FLOOR, gridOf, markerCharacter, OUTSIDE, paint, removeTopLevel, toggleDoor } from './model.js';
import { miniature } from './picture.js';
import { addTemplate, removeTemplate, renameTemplate } from './pools.js';
import { findDoor, toolState, toolButtons, toolSettings } from './tools.js';

/** @import { Grid, Spot } from './model.js' */

const IMPORT_HINT = 'Rooms painted in Tiled or LDtk, with their tilesets and images';
const MADE_NOTE = 'Each seed makes these rooms anew. To paint one by hand, make it a box of one size.';

let name = '';
let level = 0;
/** @type {string[]} The templates' names, as last drawn. */
let shelved = [];
/** @type {string | undefined} The uid of the room whose template was last taken up. */
let followed;

const templates = () => (isObject(currentConfig()?.templates) ? currentConfig().templates : {});
const grid = () => /** @type {Grid} */ (gridOf(templates()[name]));
/** @type {import('./form.js').Edit} */
const edit = (change) => changeConfig((config) => change(config.templates[name]));

const easel = new Easel({
  placesDoors: () => toolState.tool === 'Door',
  stroke,
  findDoor: (spot, sides) => findDoor(templates()[name], grid(), { ...spot, z: level }, sides),
  toggleDoor: (door) => door && edit((template) => toggleDoor(template, door)),
});
const shelf = h('div', { class: 'shelf', role: 'group', 'aria-label': 'Templates' });
const toolbar = h('div', { class: 'toolbar' });
const settings = h('div', { class: 'fields tool-settings' });
const form = h('div', { class: 'editor-form' });
const notice = h('div');
const picker = filePicker();
const sketch = h('div', { class: 'made-sketch' });
const editor = h('div', { class: 'editor' }, toolbar, easel.element, sketch, settings, form);

/** @param {Spot[]} spots */
function stroke(spots) {
  if (spots.length === 0) return;
  if (toolState.tool === 'Marker' && !toolState.marker) return toast('Give the marker a name first.');
  edit((template) => {
    const plain = toolState.tool === 'Erase' ? OUTSIDE : FLOOR;
    const character = toolState.tool === 'Marker' ? markerCharacter(template, toolState.marker) : plain;
    easel.follow(paint(template, spots, level, character));
  });
}

/** @param {string} next */
function take(next) {
  [name, level] = [next, 0];
  easel.forgetFrame();
}

/** @param {string} [like] The template to copy. */
function add(like) {
  take(freeName(like ?? 'room', Object.keys(templates())));
  changeConfig((config) =>
    addTemplate(config, name, like === undefined ? { size: [5, 4] } : config.templates[like], like),
  );
}

/**
 * A field reports its change after the click that left it, by when another template may be open. So each form
 * remembers which template it was made for.
 * @param {string} own
 */
function formOf(own) {
  const { id } = state.doc;
  const isThere = () => state.doc.id === id && Object.hasOwn(templates(), own);
  /** @param {(config: any) => void} change */
  const change = (change) => isThere() && changeConfig(change);
  /** @param {string} newName */
  const rename = (newName) => {
    if (!newName || newName === own || !isThere()) return;
    if (Object.hasOwn(templates(), newName)) return toast(`Another template is called “${newName}”.`);
    if (name === own) name = newName;
    change((config) => renameTemplate(config, own, newName));
  };
  return templateForm(own, change, rename);
}

function drawShelf() {
  const cards = Object.entries(templates()).map(([key, template]) =>
    h(
      'button',
      {
        'aria-pressed': key === name,
        'data-key': `template ${key}`,
        title: key,
        onclick: () => {
          take(key);
          draw();
        },
      },
      miniature(template, gridOf(template)),
      h('span', {}, key),
    ),
  );
  const more = h('button', { class: 'shelf-new', 'data-key': 'new', onclick: () => add() }, icon('plus'), 'New room');
  const asks = { class: 'shelf-new', 'data-key': 'import', title: IMPORT_HINT, onclick: () => picker.click() };
  fill(shelf, more, h('button', asks, icon('open'), 'Import'), cards);
  shelf.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

function levelPicker() {
  const count = grid().length;
  /** @type {[string, string][]} */
  const choices = grid().map((_, z) => [String(z), `Level ${z}`]);
  choices.push(['add', 'Add a level above']);
  if (count > 1) choices.push(['remove', 'Remove the top level']);
  const pick = (/** @type {string} */ choice) => {
    if (choice === 'remove') return edit(removeTopLevel);
    level = choice === 'add' ? count : Number(choice);
    return choice === 'add' ? edit(addLevel) : draw();
  };
  return select(choices, String(level), pick, { 'aria-label': 'Level of the template', 'data-key': 'level' });
}

/** Why there is no painter, if there is none. */
function obstacle() {
  if (!currentConfig()) return mendTextNotice();
  if (!Object.hasOwn(templates(), name)) {
    const text = 'A template is a handmade room that a generator may place.';
    return emptyNotice(
      'No templates yet',
      text,
      button('Paint one', () => add(), { kind: 'primary' }),
      button('Import', () => picker.click(), { title: IMPORT_HINT }),
    );
  }
  return grid()
    ? null
    : mendTextNotice(`“${name}” needs a size or a shape, of at most 96 cells a side, to be painted.`);
}

function draw() {
  if (currentConfig()) {
    const names = Object.keys(templates());
    [name, shelved] = [renamed(name, shelved, names), names];
    if (!names.includes(name)) take(names[0] ?? '');
  }
  const reason = obstacle();
  fill(notice, importNotes(), reason);
  editor.hidden = Boolean(reason);
  shelf.hidden = Object.keys(templates()).length === 0;
  drawShelf();
  if (reason) return;
  level = Math.min(level, grid().length - 1);
  const painted = isPainted(templates()[name]);
  toolState.tool = painted ? 'Door' : toolState.picked;
  const made = isMade(templates()[name]);
  [sketch.hidden, easel.element.hidden, settings.hidden] = [!made, made, made];
  fill(
    toolbar,
    !made && toolButtons(draw, painted),
    h('span', { class: 'spacer' }),
    !made && !painted && levelPicker(),
    iconButton('copy', 'Copy template', () => add(name)),
    iconButton('trash', 'Delete template', () => changeConfig((config) => removeTemplate(config, name))),
  );
  fill(settings, toolSettings());
  fill(form, formOf(name));
  if (made) fill(sketch, miniature(templates()[name], grid()), h('p', {}, MADE_NOTE));
  else easel.show(templates()[name], grid(), level);
}

/**
 * Selecting a room on the map opens its template. A selection that merely carries over to a new dungeon does not.
 * @param {boolean} [picked]
 */
function followSelection(picked = false) {
  const { selected, shown } = state;
  const room = selected && 'room' in selected ? shown?.dungeon.rooms[selected.room] : undefined;
  const wanted = (picked || room?.uid !== followed) && room?.template;
  followed = room?.uid;
  if (!wanted || wanted === name || !Object.hasOwn(templates(), wanted)) return;
  take(wanted);
  draw();
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  fill(panel, shelf, notice, editor, picker);
  watchInTab('rooms', ['work', 'importNotes'], draw);
  followArt(draw);
  watchInTab('rooms', ['selected'], followSelection);
  for (const view of views) view.addEventListener('select', () => state.tab === 'rooms' && followSelection(true));
}
