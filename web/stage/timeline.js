// The slider under the map, for the steps of generation or of the walkthrough.
import { state, update, watch } from '../state/store.js';
import { iconButton } from '../ui/controls.js';
import { byId, fill, h } from '../ui/dom.js';
import { withTimes } from '../ui/keys.js';
import { titleOf } from './names.js';
import { reveal } from './views.js';

/**
 * @typedef {object} Track
 * @property {string} name
 * @property {unknown} source
 * @property {number} at
 * @property {number} last
 * @property {string} caption
 * @property {(at: number) => void} go
 * @property {() => void} close
 */

const PLAYING_MS = { whole: 9000, fastest: 30, slowest: 650 };

let timer = 0;

/**
 * @param {import('undercroft').Dungeon} dungeon
 * @param {number} step
 */
function walkCaption(dungeon, step) {
  const { mainPath, walkthrough, keys, links } = dungeon;
  const events = walkthrough.filter((event) => event.step === step);
  const named = (/** @type {number[]} */ indices) =>
    withTimes(indices.map((key) => keys[key].name))
      .map(({ name, times }) => `${times > 1 ? `${times} × ` : ''}“${name}”`)
      .join(' and ');
  const used = events.flatMap(({ opened }) => (opened === undefined ? [] : links[opened].keys));
  const found = events.flatMap((event) => event.found ?? []);
  const back = mainPath.indexOf(mainPath[step]) < step;
  const move =
    step === 0 ? 'Start in' : step === mainPath.length - 1 ? 'Reach the goal,' : back ? 'Go back to' : 'Go to';
  const opened = events.some((event) => event.opened !== undefined && links[event.opened].kind === 'shortcut');
  const keysBack = step > 0 && links.find(({ a, b }) => a === mainPath[step] && b === mainPath[step - 1])?.backKeys;
  const flips = events.flatMap(({ flipped }) => (flipped === undefined ? [] : `Flip “${flipped}”.`));
  const unlock = keysBack
    ? `Take the one-way door backwards with ${named(keysBack)}.`
    : used.length
      ? `Unlock the door with ${named(used)}.`
      : opened && 'Open the shortcut.';
  const take = found.length > 0 && `Take ${named(found)}.`;
  return [unlock, `${move} ${titleOf(dungeon, mainPath[step])}.`, take, ...flips].filter(Boolean).join(' ');
}

/** @returns {Track | null} */
function track() {
  const { replay, shown, walked } = state;
  if (state.partial || state.player || state.tab === 'play' || !shown) return null;
  if (replay) {
    const { dungeon, step } = replay;
    const steps = dungeon.steps ?? [];
    // One place past the last step is the finished dungeon.
    return {
      name: 'Generation step',
      source: dungeon,
      at: step,
      last: steps.length,
      caption: steps[step]?.label ?? 'Finished',
      go: (at) => update({ replay: { dungeon, step: at } }),
      close: () => update({ replay: null }),
    };
  }
  if (state.overlay !== 'walkthrough') return null;
  const { mainPath } = shown.dungeon;
  return {
    name: 'Walkthrough step',
    source: shown,
    at: walked,
    last: mainPath.length - 1,
    caption: walkCaption(shown.dungeon, walked),
    go: (at) => {
      update({ walked: at });
      reveal({ room: mainPath[at] });
    },
    close: () => update({ overlay: null }),
  };
}

export function mountTimeline() {
  const holder = byId('timeline');
  const slider = h('input', {
    type: 'range',
    min: 0,
    oninput: (event) => {
      pause();
      track()?.go(event.target.valueAsNumber);
    },
  });
  const [transport, caption, count] = [h('span'), h('span', { class: 'caption' }), h('span', { class: 'count' })];
  const groove = h('div', { class: 'track' }, slider);
  const close = iconButton('close', 'Close the slider', () => track()?.close());
  fill(holder, transport, h('div', { class: 'timeline-track' }, h('p', {}, caption, count), groove), close);
  /** @type {unknown} */
  let source = null;

  function pause() {
    clearInterval(timer);
    fill(transport, iconButton('play', 'Play the steps', play, { 'data-key': 'transport' }));
  }

  function play() {
    const { at, last, go } = /** @type {Track} */ (track());
    if (at === last) go(0);
    const pace = Math.max(PLAYING_MS.fastest, Math.min(PLAYING_MS.slowest, PLAYING_MS.whole / last));
    timer = window.setInterval(() => {
      const now = track();
      if (now && now.at < now.last) now.go(now.at + 1);
      else pause();
    }, pace);
    fill(transport, iconButton('pause', 'Pause', pause, { 'data-key': 'transport' }));
  }

  watch(['replay', 'overlay', 'walked', 'shown', 'partial', 'player', 'tab'], () => {
    const now = track();
    holder.hidden = !now;
    if (now?.source !== source) {
      source = now?.source;
      pause();
      if (now && state.replay && matchMedia('(prefers-reduced-motion: no-preference)').matches) play();
    }
    if (!now) return;
    Object.assign(slider, { max: now.last, value: now.at, ariaLabel: now.name, ariaValueText: now.caption });
    groove.style.setProperty('--to', String(now.at / now.last));
    fill(caption, now.caption);
    fill(count, `${now.at + 1} / ${now.last + 1}`);
  });
}
