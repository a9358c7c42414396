// Small still pictures of dungeons.
import { createView } from 'undercroft/view';
import { state } from '../state/store.js';
import { h } from './dom.js';

/**
 * It is drawn larger than it is shown, which keeps its lines fine.
 * @param {import('undercroft').Dungeon} dungeon
 */
export async function thumbnail(dungeon) {
  const canvas = h('canvas', { width: 240, height: 180, 'aria-hidden': true });
  const view = await createView(canvas, {
    interactive: false,
    labels: false,
    theme: state.theme,
    player: state.player,
  });
  view.show(dungeon);
  view.draw();
  view.destroy();
  return canvas;
}
