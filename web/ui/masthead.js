// The page's top bar, its keyboard shortcuts, and files that are dropped on it.
import { filePicker, openChosenFiles, openExport, openShare } from '../dialogs/open.js';
import { randomSeed, stepSeed } from '../stage/seed-bar.js';
import { state, watch } from '../state/store.js';
import { canRedo, canUndo, redo, undo } from '../state/undo.js';
import { button, iconButton } from './controls.js';
import { byId, fill, h } from './dom.js';
import { icon } from './icons.js';
import { switchTheme } from './theme.js';

/** @type {Record<string, (() => void) | undefined>} */
const SEED_KEYS = { r: randomSeed, '[': () => stepSeed(-1), ']': () => stepSeed(1) };

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const key = event.key.toLowerCase();
  if (state.guest || target.closest('dialog, input[type="text"], input[type="number"], .cm-panels')) return;
  if ((event.ctrlKey || event.metaKey) && !event.altKey && (key === 'z' || key === 'y')) {
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)();
  }
  const plain = !event.ctrlKey && !event.metaKey && !target.isContentEditable && !target.closest('select');
  if (plain && state.tab !== 'play') SEED_KEYS[key]?.();
}

/**
 * A drop's files and folders, which can be had only while its event lasts.
 * @param {DragEvent} event
 */
function itemsOf({ dataTransfer }) {
  return [...(dataTransfer?.items ?? [])].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry : (item.getAsFile() ?? []);
  });
}

/** Listens in the capture phase, so that the text editor does not paste a dropped file into the config. */
function acceptDrops() {
  /** @type {(type: 'dragover' | 'drop', react: (event: DragEvent) => void) => void} */
  const onFiles = (type, react) => {
    const listener = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle('dropping', type === 'dragover');
      react(event);
    };
    addEventListener(type, listener, { capture: true });
  };
  onFiles('dragover', () => {});
  onFiles('drop', (event) => state.guest || openChosenFiles(itemsOf(event)));
  addEventListener('dragleave', (event) => event.relatedTarget || document.body.classList.remove('dropping'));
}

export function mountMasthead() {
  const picker = filePicker();
  const back = iconButton('undo', 'Undo', undo, { class: 'tool owner' });
  const forth = iconButton('redo', 'Redo', redo, { class: 'tool owner' });
  const theme = h('span');
  const exporter = button('Export', openExport, { icon: 'download', kind: 'quiet shrinks' });
  const sharer = button('Share', openShare, { icon: 'link', kind: 'shrinks' });
  const opener = button('Open', () => picker.click(), { icon: 'open', kind: 'quiet shrinks owner' });
  const toManual = { href: 'manual/index.html', target: '_blank', title: 'Manual', class: 'button quiet shrinks' };
  const manual = h('a', toManual, icon('book'), h('span', {}, 'Manual'));
  fill(byId('actions'), back, forth, theme, manual, opener, picker, exporter, sharer);
  watch(['doc'], () => ([back.disabled, forth.disabled] = [!canUndo(), !canRedo()]));
  watch(['shown'], () => (exporter.disabled = sharer.disabled = !state.shown));
  watch(['theme'], () => {
    const dark = state.theme === 'dark';
    fill(
      theme,
      iconButton(dark ? 'sun' : 'moon', dark ? 'Light theme' : 'Dark theme', switchTheme, { 'data-key': 'theme' }),
    );
  });
  addEventListener('keydown', shortcut);
  acceptDrops();
}
