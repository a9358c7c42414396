// The files of a drop or of the picker, with the paths that they have in a dropped folder.

/** @typedef {{ path: string, file: File }} Dropped */

const MOST_ENTRIES = 20_000;
/** What Tiled and LDtk save, and the images that they use. */
export const PAINTED_FILE = /\.(tmx|tmj|tsx|tsj|tx|tj|ldtk|ldtkl|png|jpe?g|gif|bmp|webp)$/i;

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const [reader, all] = [folder.createReader(), /** @type {FileSystemEntry[]} */ ([])];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0 || all.length > MOST_ENTRIES) return all;
    all.push(...batch);
  }
}

/**
 * Of a folder, only what an import may need.
 * @param {(File | FileSystemEntry)[]} items
 * @returns {Promise<Dropped[]>}
 */
export async function filesAmong(items) {
  const [queue, found] = [[...items], /** @type {Dropped[]} */ ([])];
  for (const item of queue) {
    if (queue.length > MOST_ENTRIES) throw new Error(`It holds more than ${MOST_ENTRIES.toLocaleString('en')} files.`);
    if (item instanceof File) found.push({ path: item.name, file: item });
    else if (item.isDirectory) {
      const inside = await entriesOf(/** @type {FileSystemDirectoryEntry} */ (item));
      queue.push(...inside.filter(({ name }) => !name.startsWith('.') && name !== 'backups'));
    } else if (PAINTED_FILE.test(item.name) || /\.json$/i.test(item.name)) {
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (item).file(resolve, reject),
      );
      found.push({ path: item.fullPath.slice(1), file });
    }
  }
  return found;
}
