// Small still pictures of dungeons.
import { createView } from 'undercroft/view';
import { state } from '../state/store.js';

/**
 * @param {HTMLCanvasElement} canvas On the page, and sized by its style.
 * @param {import('undercroft').Dungeon} dungeon
 */
export async function drawThumbnail(canvas, dungeon) {
  const view = await createView(canvas, { interactive: false, labels: false, theme: state.theme, player: state.player });
  view.show(dungeon);
  view.draw();
  view.destroy();
}
