// Giving the dungeon on the map a config: the one that made it, or a new one that holds its graph.
import { UndercroftError } from 'undercroft';
import { rewrite } from '../config/rewrite.js';
import { layoutOf, newDoc, setDoc } from './document.js';
import { presetText, undercroft } from './engine.js';
import { lastConfiguredWork } from './hand-edits.js';
import { openDoc, optionsOfLink } from './open.js';
import { state, update } from './store.js';

/** @import { Dungeon } from 'undercroft' */
/** @import { Work } from './store.js' */

/**
 * @param {Dungeon} dungeon
 * @param {Pick<Work, 'preset' | 'text' | 'files'>} source
 * @returns {Work | null} Null if that config can't have made the dungeon.
 */
function workBehind(dungeon, { preset, text, files = state.work.files }) {
  try {
    const link = undercroft.readLink(undercroft.toLink(dungeon, text), { allowance: Infinity });
    const fits = link.dungeon?.hash === dungeon.hash && link.dungeon.name === dungeon.name;
    return fits ? { ...optionsOfLink(link), preset, text, files } : null;
  } catch (error) {
    if (error instanceof UndercroftError) return null;
    throw error;
  }
}

/**
 * Joins a dungeon file to the preset that made it, or else to the config that was open before it.
 * @returns {boolean} Whether either fits.
 */
export function findConfigOfFile() {
  const dungeon = state.shown?.dungeon;
  if (!dungeon || dungeon.player) return false;
  const preset = undercroft.presetOf(dungeon);
  const source = preset ? { preset, text: String(presetText(preset)) } : lastConfiguredWork();
  const work = source && workBehind(dungeon, source);
  if (work) setDoc({ ...state.doc, work, lastGood: work, layout: layoutOf(dungeon, work) });
  return Boolean(work);
}

/** Opens the dungeon's graph as a new design, in which every room is pinned where it stands. */
export function makeDesign() {
  if (!state.shown) return;
  const { dungeon, work: made } = state.shown;
  try {
    const config = undercroft.toConfig(dungeon, made?.text);
    const text = rewrite(made?.text ?? '{}', (draft) => {
      for (const key of Object.keys(draft)) delete draft[key];
      Object.assign(draft, config);
    });
    const { seed, hq, area } = dungeon;
    const [graph] = config.topology?.[hq ? 'hq' : 'standard'] ?? [];
    const pins = dungeon.rooms.map(({ template, rotation, mirrored, origin, boxes }, index) => ({
      node: graph.nodes[index].id,
      ...(template === null ? { boxes } : { template, rotation, mirrored, origin, boxes }),
    }));
    const work = { preset: null, text, seed, hq, area, pins, pinnedGraph: graph.name, files: state.work.files };
    openDoc({ ...newDoc(work), draft: true });
  } catch (error) {
    if (!(error instanceof UndercroftError)) throw error;
    update({ problem: { title: 'This can’t become a design', error, inConfig: false } });
  }
}
