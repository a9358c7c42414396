// The ways into the dialogs and the file reader, whose code is fetched when it is first needed.
import { watch } from '../state/store.js';
import { h } from '../ui/dom.js';
import { toast } from '../ui/toast.js';

/**
 * A browser may remember that a module failed until the page is loaded again, and the document outlasts a reload.
 * @template Module
 * @param {string} name
 * @param {Promise<Module>} fetching
 * @param {(module: Module) => unknown} use
 */
export function whenFetched(name, fetching, use) {
  const reload = { label: 'Reload', act: () => location.reload() };
  return fetching.then(use, () => toast(`${name} could not be fetched. Check the connection, then reload.`, reload));
}

/**
 * As `whenFetched`, the first time that the work, its dungeon or the user calls for it.
 * @template Module
 * @param {string} name
 * @param {() => unknown} isNeeded
 * @param {() => Promise<Module>} fetch
 * @param {(module: Module) => unknown} use
 */
export function whenNeeded(name, isNeeded, fetch, use) {
  let asked = false;
  watch(['work', 'shown', 'editing'], () => {
    if (asked || !isNeeded()) return;
    asked = true;
    whenFetched(name, fetch(), use);
  });
}

/** A tap on a button leaves the focus in a field on some phones, and a field reports its value on losing it. */
function finishTyping() {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

export function openShare() {
  finishTyping();
  return whenFetched('Share', import('./share.js'), ({ showShare }) => showShare());
}

export function openExport() {
  finishTyping();
  return whenFetched('Export', import('./export.js'), ({ showExport }) => showExport());
}

/** @param {(File | FileSystemEntry)[]} items Files, and folders that were dropped. */
export async function openChosenFiles(items) {
  if (items.length)
    await whenFetched('The file reader', import('../files/read.js'), ({ openFiles }) => openFiles(items));
}

/** A hidden input, whose `click` asks for files to open. */
export function filePicker() {
  const picker = h('input', { type: 'file', multiple: true, hidden: true });
  picker.addEventListener('change', () => openChosenFiles([...(picker.files ?? [])]).then(() => (picker.value = '')));
  return picker;
}
