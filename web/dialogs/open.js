// The ways into the dialogs and the file reader, whose code is fetched when it is first needed.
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

/** @param {File | undefined} file */
export async function openChosenFile(file) {
  if (file) await whenFetched('The file reader', import('../files/read.js'), ({ openFile }) => openFile(file));
}
