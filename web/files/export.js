// The dungeon on the map in one of the package's formats.
import { loadExporter } from 'undercroft/export';
import { playerStem, shownStem } from './save.js';

/** @type {ReturnType<typeof loadExporter> | undefined} */
let loading;

/** It is fetched once, or again after a failure. */
export function theExporter() {
  return (loading = loading?.catch(() => loadExporter()) ?? loadExporter());
}

/**
 * @param {import('../state/store.js').Shown} shown
 * @param {import('undercroft/export').Format} format
 * @param {import('undercroft/export').ExportOptions} options
 */
export async function exportedFiles(shown, format, options) {
  const name = options.player ? playerStem(shown) : shownStem(shown);
  const exporter = await theExporter();
  if (!shown.dungeon.art || options.plain) return exporter.files(shown.dungeon, format, { ...options, name });
  const { paintedFiles } = await import('../painted/export.js');
  return paintedFiles(exporter, shown.dungeon, format, { ...options, name });
}
