// The Config tab: the whole text, with the core's faults marked in place and listed below it.
import { setDiagnostics } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { saveConfig } from '../../files/save.js';
import { isDungeonFile } from '../../state/document.js';
import { openPreset } from '../../state/open.js';
import { state, watch, watchInTab } from '../../state/store.js';
import { redo, undo } from '../../state/undo.js';
import { changeWork, currentConfig, isEdited } from '../../state/work.js';
import { button } from '../../ui/controls.js';
import { fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { difference } from './difference.js';
import { stretchOf } from './marks.js';
import { extensions } from './setup.js';

const NO_CONFIG = 'This dungeon came from a file, without its config.';

/** @type {any} */
let lastConfig = null;
/** The text that the editor holds. */
let held = state.work.text;

const toolbar = h('div', { class: 'toolbar' });
const faultList = h('div', { class: 'faults' });
const editor = new EditorView({
  doc: held,
  extensions: [
    extensions(() => lastConfig),
    EditorView.updateListener.of(({ transactions, state: { doc } }) => {
      const edit = transactions.find((transaction) => transaction.docChanged && !transaction.isUserEvent('sync'));
      if (!edit) return;
      held = doc.toString();
      const typed = edit.isUserEvent('input.type') || edit.isUserEvent('delete');
      changeWork({ text: held }, { run: typed ? 'typing' : undefined });
    }),
    // The Undo of a browser's menu, and of a phone's keyboard.
    EditorView.domEventHandlers({
      beforeinput({ inputType }) {
        if (inputType === 'historyUndo') undo();
        if (inputType === 'historyRedo') redo();
        return inputType.startsWith('history');
      },
    }),
  ],
});

function showText() {
  const { text, preset } = state.work;
  lastConfig = currentConfig() ?? lastConfig;
  if (text !== held) {
    const changes = difference(held, text);
    const whole = changes.to - changes.from > held.length / 2;
    held = text;
    const selection = { anchor: whole ? 0 : changes.from + changes.insert.length };
    editor.dispatch({ changes, selection, scrollIntoView: true, userEvent: 'sync' });
  }
  const edited = isEdited(state.work);
  fill(
    toolbar,
    h('span', { class: 'note spacer' }, isDungeonFile() ? NO_CONFIG : 'Ctrl+Space suggests fields and names.'),
    edited && preset !== null && button(`Reset to ${preset}`, () => openPreset(preset), { kind: 'quiet' }),
    button('Save config', saveConfig, { icon: 'download', disabled: isDungeonFile() }),
  );
}

/** @returns {import('./marks.js').Fault[]} */
function currentFaults() {
  const error = state.problem?.inConfig ? state.problem.error : null;
  return !error ? [] : error.faults?.length ? error.faults : [{ message: error.message }];
}

/** @param {import('./marks.js').Fault} fault */
function reveal(fault) {
  const { from, to } = stretchOf(editor.state.doc, fault);
  editor.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
}

function showFaults() {
  const faults = currentFaults();
  const marks = faults.map((fault) => ({
    ...stretchOf(editor.state.doc, fault),
    severity: /** @type {const} */ ('error'),
    message: fault.message,
  }));
  editor.dispatch(setDiagnostics(editor.state, marks));
  const items = faults.map((fault) => {
    const visit = () => {
      reveal(fault);
      editor.focus();
    };
    const place = fault.line ? h('b', {}, `Line ${fault.line} `) : null;
    return h('button', { class: 'fault', onclick: visit }, icon('warning'), h('span', {}, place, fault.message));
  });
  const sound = state.shown?.work?.text === held;
  fill(faultList, items.length ? items : h('p', { class: 'no-faults' }, sound && [icon('check'), 'No faults']));
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  fill(panel, toolbar, h('div', { class: 'code' }, editor.dom), faultList);
  watch(['work'], showText);
  watch(['problem', 'shown'], showFaults);
  watchInTab('config', [], () => currentFaults().slice(0, 1).forEach(reveal));
}
