// The Play tab: lends the canvases to a game for as long as it is open.
import { mountPlay } from '../play/index.js';
import { lendCanvases } from '../stage/canvases.js';
import { graph, layout } from '../stage/views.js';
import { undercroft } from '../state/engine.js';
import { state, watch } from '../state/store.js';
import { byId, fill, h } from '../ui/dom.js';

/** @param {HTMLElement} panel */
export function mount(panel) {
  const stage = byId('play-layer');
  /** @type {{ shown: unknown, end: () => void } | null} */
  let playing = null;

  async function sync() {
    const shown = state.tab === 'play' ? state.shown : null;
    if (playing?.shown === shown) return;
    playing?.end();
    playing = null;
    fill(stage);
    fill(panel, !shown && h('p', { class: 'empty' }, 'There is no dungeon to play yet.'));
    if (!shown) return;
    const takeBack = lendCanvases();
    const game = await mountPlay({
      undercroft,
      dungeon: shown.dungeon,
      panel,
      stage,
      layout,
      graph,
    });
    playing = {
      shown,
      end: () => {
        game.destroy();
        takeBack();
      },
    };
  }

  // One change at a time, since a game takes a moment to start.
  let queue = Promise.resolve();
  watch(['tab', 'shown'], () => (queue = queue.then(sync).catch(reportError)));
}
