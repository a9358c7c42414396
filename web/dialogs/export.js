// The Export dialog.
import { exportedFiles } from '../files/export.js';
import { printSheet } from '../files/print.js';
import { download, saveConfig } from '../files/save.js';
import { layout } from '../stage/views.js';
import { state } from '../state/store.js';
import { button, field, select, toggle } from '../ui/controls.js';
import { fill, h } from '../ui/dom.js';
import { showDungeonModal } from './modal.js';
import { sheetFields, sheetOptions } from './sheet-fields.js';

/** @import { ExportedFile, Format } from 'undercroft/export' */

/** @type {{ format: Format, name: string, about: string, painted?: boolean }[]} Some are only for painted rooms. */
const FORMATS = [
  { format: 'png', name: 'PNG', about: 'A picture' },
  { format: 'svg', name: 'SVG', about: 'A picture for print' },
  { format: 'sheet', name: 'Sheet', about: 'Key, handout and battle map' },
  { format: 'uvtt', name: 'Universal VTT', about: 'Walls and doors, for tabletops' },
  { format: 'tiled', name: 'Tiled', about: 'A tile map and its tileset' },
  { format: 'tmx', name: 'Tiled TMX', about: 'The tile map as XML', painted: true },
  { format: 'ldtk', name: 'LDtk', about: 'A project and its tilesets', painted: true },
  { format: 'json', name: 'JSON', about: 'All the data, secrets too' },
  { format: 'text', name: 'Text', about: 'A map in characters' },
  { format: 'dot', name: 'DOT', about: 'The graph, for Graphviz' },
];

/** @type {{ format: Format, graph: boolean, cellSize?: number }} Remembered from one export to the next. */
const choice = { format: 'png', graph: false };
/** What a picture of the layout carries. Remembered too. */
const carried = { numbers: false, title: false, legend: false };
/** @type {[keyof typeof carried, string][]} */
const CARRIED = [
  ['numbers', 'Room numbers'],
  ['title', 'Title and story'],
  ['legend', 'Legend and scale'],
];

const hasArt = () => Boolean(state.shown?.dungeon.art);

/** @param {() => void} changed */
function formatPicker(changed) {
  // JSON holds all that the dungeon does, so a guest gets it only of a player's map.
  const hasJson = !state.guest || state.shown?.dungeon.player;
  const offered = FORMATS.filter(({ format, painted }) => (format !== 'json' || hasJson) && (!painted || hasArt()));
  if (!offered.some(({ format }) => format === choice.format)) choice.format = 'png';
  const cards = offered.map(({ format, name, about }) => {
    const onchange = () => {
      choice.format = format;
      changed();
    };
    const radio = h('input', { type: 'radio', name: 'format', checked: format === choice.format, onchange });
    return h('label', {}, radio, h('b', {}, name), h('small', {}, about));
  });
  return h('div', { class: 'formats', role: 'radiogroup', 'aria-label': 'Format' }, cards);
}

/** @param {import('../state/store.js').Shown} shown */
function content(shown) {
  const { replay, guest } = state;
  const step = replay?.dungeon.steps?.[replay.step] ? replay.step : undefined;
  const extra = { player: state.player, level: '', atStep: step !== undefined, tiles: state.painted && !state.plain };
  const [fields, outcome] = [h('div', { class: 'stack' }), h('div', { role: 'status', class: 'row' })];
  const isPicture = () => choice.format === 'png' || choice.format === 'svg';
  const hasLevels = () =>
    !['json', 'dot'].includes(choice.format) && !(isPicture() && choice.graph) && layout.levels.length > 1;
  const hasScale = () => (isPicture() && !choice.graph) || choice.format === 'uvtt';
  const mayBePlain = () => choice.format === 'png' && !choice.graph && state.painted;
  const inOwnTiles = () => mayBePlain() && extra.tiles && !(extra.atStep && replay);
  const mayCarry = () => isPicture() && !choice.graph;
  const isSheet = () => choice.format === 'sheet';
  const forPlayers = () => guest || (extra.player && choice.format !== 'json');
  const printer = button('Print', () => makeFiles(([{ data }]) => (fill(outcome), printSheet(String(data))), true));
  const scale = h('input', { type: 'number', value: choice.cellSize, min: 1, placeholder: 'Auto' });

  function drawFields() {
    /** @type {[string, string][]} */
    const levels = layout.levels.map((z) => [String(z), `Level ${z}`]);
    const level = select([['', 'Every level'], ...levels], extra.level, (value) => (extra.level = value));
    fill(
      fields,
      !guest &&
        choice.format !== 'json' &&
        toggle('Player’s version, with no secrets or keys', extra.player, (on) => {
          extra.player = on;
          drawFields();
        }),
      isPicture() &&
        toggle('The room graph', choice.graph, (on) => {
          choice.graph = on;
          drawFields();
        }),
      mayBePlain() &&
        toggle('In its own tiles', extra.tiles, (on) => {
          extra.tiles = on;
          drawFields();
        }),
      isPicture() &&
        step !== undefined &&
        toggle(`At step ${step + 1}`, extra.atStep, (on) => {
          extra.atStep = on;
          drawFields();
        }),
      mayCarry() && CARRIED.map(([key, label]) => toggle(label, carried[key], (on) => (carried[key] = on))),
      h(
        'div',
        { class: 'fields' },
        isSheet() && sheetFields(forPlayers()),
        hasLevels() && field('Levels', level),
        hasScale() && field('Pixels per cell', scale),
      ),
    );
    printer.hidden = !isSheet();
    fill(outcome);
  }

  /** @param {ExportedFile[]} files */
  function save(files) {
    files.forEach(download);
    // A browser may hold back all but the first of several downloads, so each file can be asked for again.
    const again = files.map((file) => h('button', { class: 'jump', onclick: () => download(file) }, file.name));
    fill(outcome, 'Saved', again);
  }

  /** @param {(files: ExportedFile[]) => void} use */
  async function makeFiles(use, toPrint = false) {
    if (hasScale() && !scale.validity.valid) {
      scale.focus();
      return fill(outcome, h('span', { class: 'danger' }, 'Pixels per cell must be a whole number from 1, or empty.'));
    }
    if (hasScale()) choice.cellSize = scale.value === '' ? undefined : scale.valueAsNumber;
    fill(outcome, 'Preparing…');
    // Wait a frame, so that the notice is painted before the export blocks the page.
    await new Promise((resolve) => setTimeout(resolve, 30));
    const atStep = isPicture() && extra.atStep && replay;
    const inTiles = ['tiled', 'tmx', 'ldtk'].includes(choice.format) || inOwnTiles();
    try {
      const files = await exportedFiles(atStep ? { ...shown, dungeon: replay.dungeon } : shown, choice.format, {
        player: forPlayers(),
        plain: hasArt() && !inTiles,
        graph: isPicture() && choice.graph,
        step: atStep ? step : undefined,
        level: hasLevels() && extra.level !== '' ? Number(extra.level) : undefined,
        cellSize: hasScale() ? choice.cellSize : undefined,
        ...(mayCarry() && carried),
        ...(isSheet() && sheetOptions(forPlayers(), toPrint)),
      });
      use(files);
    } catch (error) {
      fill(outcome, h('span', { class: 'danger' }, /** @type {Error} */ (error).message));
    }
  }

  const picker = formatPicker(drawFields);
  drawFields();
  const actions = h(
    'div',
    { class: 'row actions' },
    !guest && shown.work && button('Save config', saveConfig, { kind: 'quiet' }),
    printer,
    button('Download', () => makeFiles(save), { icon: 'download', kind: 'primary' }),
  );
  return [picker, fields, outcome, actions];
}

export const showExport = () => showDungeonModal('Export', content);
