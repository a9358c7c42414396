// The Explore tab: presets, the common settings, and drafts.
import { section } from '../ui/controls.js';
import { fill } from '../ui/dom.js';
import { drafts } from './drafts.js';
import { gallery } from './gallery.js';
import { settings } from './settings.js';

/** @param {HTMLElement} panel */
export function mount(panel) {
  fill(panel, section('Presets', gallery()), settings(), drafts());
}
