// Starts the page, or says why it can't start. A visitor sees the dungeon before the generator is fetched.
import { FIRST_FILE, FIRST_PRESET } from './state/first.js';
import { readSession } from './state/session.js';
import { byId, fill, h } from './ui/dom.js';

/** @param {string} name */
function preloadModule(name) {
  document.head.append(h('link', { rel: 'preload', href: `dist/${name}.wasm`, as: 'fetch', crossorigin: true }));
}

async function previewFirstDungeon() {
  preloadModule('view');
  const fetched = fetch(FIRST_FILE).then((response) => response.json());
  const [{ preview }, dungeon] = await Promise.all([import('./shell.js'), fetched]);
  // The visitor may have gone on to a share link meanwhile.
  if (location.hash.length > 1) return;
  history.replaceState(null, '', `#preset=${FIRST_PRESET}&seed=${dungeon.seed}`);
  return preview(dungeon);
}

async function previewShareLink() {
  preloadModule('opener');
  // The opener starts before the shell, whose views then draw with it.
  const { load } = await import('undercroft/open');
  // The whole page reads the link again, and says what is wrong with it.
  const reading = load()
    .then((opener) => opener.readLink(location.hash))
    .catch(() => null);
  const [{ preview }, link] = await Promise.all([import('./shell.js'), reading]);
  return link?.dungeon ? preview(link.dungeon, { guest: link.player || link.params.view === 'player' }) : undefined;
}

/** @returns {Promise<(() => void) | undefined> | undefined} What ends the preview. */
function startPreview() {
  // A tab that has been here may have been left in Play or in Player's view, where the whole map must not show.
  if (history.state) return undefined;
  if (location.hash.length <= 1) return previewFirstDungeon();
  // Without a `v`, a share link takes a search.
  return /[#&]v=/.test(location.hash) && !readSession().tab ? previewShareLink() : undefined;
}

async function start() {
  const previewing = startPreview();
  if (!previewing) preloadModule('view');
  const endPreview = await previewing;
  preloadModule('generator');
  await import('./app.js');
  endPreview?.();
}

start().catch((error) => {
  document.body.classList.remove('previewing');
  fill(byId('loading'), `Undercroft could not start. ${error.message}`);
  reportError(error);
});
