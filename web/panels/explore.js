// The Explore tab: the common settings, presets, and drafts.
import { dungeonFileNotice } from '../editors/notices.js';
import { isDungeonFile } from '../state/document.js';
import { watch } from '../state/store.js';
import { section } from '../ui/controls.js';
import { fill } from '../ui/dom.js';
import { drafts } from './drafts.js';
import { gallery } from './gallery.js';
import { settings } from './settings.js';

/** @param {HTMLElement} panel */
export function mount(panel) {
  const [sliders, notice] = [settings(), dungeonFileNotice()];
  fill(panel, sliders, section('Presets', gallery()), notice, drafts());
  watch(['work'], () => ([sliders.hidden, notice.hidden] = [isDungeonFile(), !isDungeonFile()]));
}
