// Starts the page, or says why it can't start. A first visit sees its dungeon before the generator is fetched.
import { FIRST_FILE, FIRST_PRESET } from './state/first.js';
import { byId, fill, h } from './ui/dom.js';

async function start() {
  if (location.hash.length <= 1 && !history.state) {
    const fetched = fetch(FIRST_FILE).then((response) => response.json());
    const [{ preview }, dungeon] = await Promise.all([import('./shell.js'), fetched]);
    preview(dungeon);
    history.replaceState(null, '', `#preset=${FIRST_PRESET}&seed=${dungeon.seed}`);
  }
  document.head.append(h('link', { rel: 'preload', href: 'dist/generator.wasm', as: 'fetch', crossorigin: true }));
  await import('./app.js');
}

start().catch((error) => {
  document.body.classList.remove('previewing');
  fill(byId('loading'), `Undercroft could not start. ${error.message}`);
  reportError(error);
});
