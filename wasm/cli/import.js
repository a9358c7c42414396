import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UndercroftError } from '../js/errors.js';
import { LIMITS } from '../js/import/refusal.js';
import { oneOf } from './arguments.js';
import { cannot, Failure, tell } from './failure.js';
import { readInput } from './input.js';
import { CONFIG_MEBIBYTES } from './limits.js';
import { print } from './output.js';
import { PendingFiles } from './pending-files.js';

/** What maps refer to, and a pattern such as `rooms/*` also names. */
const COMPANION = /\.(tsx|tsj|tx|tj|ldtkl|png|jpe?g|gif|bmp|webp|tiled-project|tiled-session)$/i;

/** @param {string} path @returns {Buffer | undefined} */
function readSource(path) {
  try {
    const file = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device might never end.
    if (!file?.isFile()) return undefined;
    if (file.size > LIMITS.fileBytes)
      throw new Failure(`it is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`);
    return readFileSync(path);
  } catch (error) {
    throw cannot(`read ${path}`, error);
  }
}

/** @param {string} operand @param {typeof import('../js/import.js').isRoomFile} isRoomFile */
function mapsAt(operand, isRoomFile) {
  if (!existsSync(operand) || !statSync(operand).isDirectory()) return COMPANION.test(operand) ? [] : [operand];
  try {
    const names = readdirSync(operand).filter(
      (name) => !name.startsWith('.') && isRoomFile(name, () => readSource(join(operand, name))),
    );
    return names.sort().map((name) => join(operand, name));
  } catch (error) {
    throw cannot(`read ${operand}`, error);
  }
}

/** @param {[string, string | Uint8Array][]} files */
async function writeAll(files) {
  const pending = new PendingFiles();
  try {
    for (const [path, data] of files) pending.append(path, data);
    await pending.commit();
  } finally {
    pending.discard();
  }
}

/** @type {import('./arguments.js').Command} */
export const importCommand = {
  operand: 'FILE...',
  help: 'Make a config of rooms painted in Tiled or LDtk. A FILE may be a folder.',
  options: {
    out: { value: 'FILE', help: 'The config to write. If it exists, its rooms are updated and the rest is kept.' },
    generator: { value: 'growth', help: 'Add this generator, so that the config is whole.', parse: oneOf(['growth']) },
    'door-class': { value: 'NAME', help: 'The class of the objects that are doors. The default is door.' },
  },
  async run(_, { out, generator, doorClass }, operands) {
    // Loaded late, so that the other commands start without its libraries.
    const { importRooms, isRoomFile } = await import('../js/import.js');
    const folder = resolve(out ? dirname(out) : '.');
    const fromConfig = (/** @type {string} */ path) => relative(folder, resolve(path)).replaceAll(sep, '/');
    const fromHere = (/** @type {string} */ path) =>
      isAbsolute(operands[0]) ? resolve(folder, path) : relative('.', resolve(folder, path));
    const configName = out ? fromConfig(out) : 'config';
    const named = operands.flatMap((operand) => mapsAt(operand, isRoomFile)).map(fromConfig);
    if (out && isRoomFile(out)) throw new Failure(`can't write ${out}: that is a name for a map, not for a config`);
    const config =
      out && existsSync(out) && statSync(out).isFile() ? (await readInput(out, CONFIG_MEBIBYTES)).text : '';
    try {
      const options = { rooms: named.filter((path) => path !== configName), config, configName, generator, doorClass };
      const {
        text,
        made,
        notes,
        rooms,
        config: written,
      } = await importRooms((path) => readSource(fromHere(path)), options);
      if (!out && made.size) throw new Failure("an IntGrid's colours are saved beside the config, so --out is needed");
      for (const { file, message } of notes) tell(`${fromHere(file)}: ${message}`);
      if (!out) return await print(text).then(() => 0);
      await writeAll([
        ...[...made].map(([path, data]) => /** @type {[string, Uint8Array]} */ ([fromHere(path), data])),
        [out, text],
      ]);
      tell(`Imported ${rooms.length} ${rooms.length === 1 ? 'room' : 'rooms'} into ${out}.`);
      if (!written.generator) tell('It has no generator yet. Add one to it, or import with --generator growth.');
      return 0;
    } catch (error) {
      if (!(error instanceof UndercroftError)) throw error;
      for (const { file, message } of error.faults) tell(`${file ? fromHere(file) : 'undercroft'}: ${message}`);
      return 1;
    }
  },
};
