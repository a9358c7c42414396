// Above the map: what it is, and what is drawn over it.
import { state, update, watch } from '../state/store.js';
import { currentConfig } from '../state/work.js';
import { button, counted, select } from '../ui/controls.js';
import { byId, fill } from '../ui/dom.js';
import { enlargeMap } from './camera.js';
import { dungeonName } from './names.js';
import { toggleReplay } from './replay.js';
import { showTitle } from './title.js';

/** @type {[string, string][]} */
const OVERLAYS = [
  ['', 'Overlay'],
  ['mainPath', 'Main path'],
  ['depth', 'Depth'],
  ['lockZones', 'Lock zones'],
  ['walkthrough', 'Walkthrough'],
];

/** @type {Record<string, string | undefined>} */
const OVERLAY_NOTES = {
  mainPath: 'A way from the start to the goal that fetches its keys and needs no hidden door.',
  depth: 'Each number is the fewest links from the start.',
  lockZones: 'Rooms with one number open up together. Zone 0 needs no key.',
};

/** @param {import('../state/store.js').Shown} shown */
function facts({ dungeon, work }) {
  const { rooms, links, seed, topology } = dungeon;
  if (state.player) return ['Player’s view'];
  const count = (/** @type {string} */ kind) => links.filter((link) => link.kind === kind).length;
  const tallies = { loop: links.length - rooms.length + 1, lock: count('locked'), secret: count('hidden') };
  return [
    !work && 'From a file',
    `Seed ${seed}`,
    topology,
    dungeon.edited && 'edited',
    counted(rooms.length, 'room'),
    ...Object.entries(tallies).map(([noun, number]) => number > 0 && counted(number, noun)),
  ].filter(Boolean);
}

function drawTitle() {
  const { shown } = state;
  const seed = state.player ? '' : `, seed ${shown?.dungeon.seed}`;
  document.title = shown ? `${dungeonName(shown)}${seed} · Undercroft` : 'Undercroft';
  const line = state.partial ? ['Best partial layout'] : shown ? facts(shown) : [];
  const name = state.partial ? currentConfig()?.name : shown && dungeonName(shown);
  const { title, story, language } = /** @type {Partial<import('undercroft').Dungeon>} */ (
    (!state.partial && shown?.dungeon) || {}
  );
  // A story may give secrets away.
  showTitle(name ?? 'Undercroft', line.join(' · '), { title, language, story: state.player ? undefined : story });
}

function toggleEditing() {
  const editing = !state.editing || Boolean(state.replay);
  update({ editing, replay: null, masking: false });
  if (!editing) return;
  enlargeMap();
  byId('layout').focus();
}

function drawLenses() {
  const { shown, player, replay, overlay, partial } = state;
  const off = !shown || partial;
  const note = !off && !player && !replay && OVERLAY_NOTES[overlay ?? ''];
  byId('overlay-note').hidden = !note;
  fill(byId('overlay-note'), note);
  const choose = (/** @type {string} */ value) =>
    update({ overlay: /** @type {typeof overlay} */ (value || null), replay: null });
  fill(
    byId('lenses'),
    select(OVERLAYS, overlay ?? '', choose, {
      'aria-label': 'Overlay',
      'data-key': 'overlay',
      disabled: off || player,
    }),
    button('Edit', toggleEditing, {
      icon: 'pencil',
      kind: 'shrinks',
      title: 'Edit the dungeon by hand',
      'aria-pressed': state.editing && !player && !replay,
      disabled: off || player,
    }),
    state.painted &&
      button('Tiles', () => update({ plain: !state.plain }), {
        icon: 'brush',
        kind: 'shrinks',
        title: 'Draw the map in its own tiles',
        'aria-pressed': !state.plain,
      }),
    button('Replay', toggleReplay, {
      icon: 'history',
      kind: 'shrinks',
      title: 'Replay the generation, step by step',
      'aria-pressed': Boolean(replay),
      disabled: off || player,
    }),
    button('Player’s view', () => update({ player: !player, replay: null, selected: null }), {
      icon: 'eye',
      kind: 'shrinks',
      title: 'Hide secrets and keys',
      'aria-pressed': player,
      disabled: off,
    }),
  );
}

export function mountHeading() {
  watch(['shown', 'player', 'partial'], drawTitle);
  watch(['shown', 'player', 'replay', 'overlay', 'partial', 'painted', 'plain', 'editing'], drawLenses);
}
