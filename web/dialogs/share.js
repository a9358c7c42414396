// The Share dialog: a share link, the markup to embed it, and a file where the share link is too long.
import { download, playerStem, shownStem } from '../files/save.js';
import { dungeonName } from '../stage/names.js';
import { fragmentOfShown } from '../state/address.js';
import { state } from '../state/store.js';
import { button, counted, field, toggle } from '../ui/controls.js';
import { fill, h } from '../ui/dom.js';
import { showDungeonModal } from './modal.js';

/** @import { Shown } from '../state/store.js' */

const LONG_LINK = 2000;

/**
 * @param {string} label
 * @param {string} value
 * @param {string} kind
 */
function copyable(label, value, kind) {
  const input = h('input', { type: 'text', readonly: true, value, onfocus: (event) => event.target.select() });
  const said = h('span', { class: 'note', role: 'status' });
  const copy = async () => {
    input.focus();
    try {
      await navigator.clipboard.writeText(value);
      fill(said, 'Copied');
    } catch {
      fill(said, 'Selected: copy it from the field');
    }
  };
  const copier = button('Copy', copy, { icon: 'copy', kind, 'aria-label': `Copy the ${label.toLowerCase()}` });
  return h('div', { class: 'copyable' }, field(label, input), copier, said);
}

/**
 * @param {Shown} shown
 * @param {string} url
 * @param {boolean} player
 */
function linkAsFile(shown, url, player) {
  const name = `${(player ? playerStem : shownStem)(shown)}.link.txt`;
  return h(
    'div',
    { class: 'offer' },
    h('p', {}, 'Some apps cut off a link this long. As a file it stays whole, and opens when dropped here.'),
    button('Save as a file', () => download({ name, type: 'text/plain', data: `${url}\n` }), { icon: 'download' }),
  );
}

/** @param {Shown} shown */
function dungeonAsFile(shown) {
  const why = shown.work
    ? 'This dungeon is too large for a link.'
    : 'A link needs a config, and this dungeon came without one.';
  const name = `${shownStem(shown)}.json`;
  const save = () => download({ name, type: 'application/json', data: JSON.stringify(shown.dungeon) });
  return h(
    'div',
    { class: 'offer' },
    h('p', {}, why, ' The file holds all of it, secrets too.'),
    button('Save as a file', save, { icon: 'download' }),
  );
}

/**
 * @param {Shown} shown
 * @param {boolean} player
 */
function ways(shown, player) {
  const fragment = fragmentOfShown(player);
  if (!fragment && player) return [h('p', {}, 'This map is too large for a player’s link. Export it instead.')];
  if (!fragment) return [dungeonAsFile(shown)];
  const page = location.origin + location.pathname;
  const url = `${page}#${fragment}`;
  const frame = h('iframe', { src: `${page}?embed#${fragment}`, width: 640, height: 480, title: dungeonName(shown) });
  const stale = state.work !== state.lastGood && ' It is of the last good dungeon, without your latest changes.';
  return [
    copyable('Link', url, 'primary'),
    h(
      'p',
      { class: 'note' },
      `${counted(url.length, 'character')}. It opens this exact dungeon in every later release.`,
      player && ' It holds only what players may see, and no seed or config.',
      stale,
    ),
    shown.dungeon.art &&
      h(
        'p',
        { class: 'offer' },
        'The link leaves out your tileset’s images, so visitors see the ordinary drawing. ',
        player
          ? 'To show your tiles, export a PNG.'
          : 'Send the images too: dropped on the page, they bring back your tiles.',
      ),
    url.length > LONG_LINK && linkAsFile(shown, url, player),
    copyable('Embed code', frame.outerHTML, ''),
  ];
}

/** @param {Shown} shown */
function content(shown) {
  const { guest, player } = state;
  const body = h('div', { class: 'stack' }, ways(shown, player));
  const forPlayers = toggle('Player’s view, with no secrets or keys', player, (on) => fill(body, ways(shown, on)));
  return [body, !guest && forPlayers];
}

export const showShare = () => showDungeonModal('Share', content);
