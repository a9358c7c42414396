// Puts the page together.
import { mountPrinting } from './files/print.js';
import { mountTabs } from './panels/tabs.js';
import { paint } from './shell.js';
import { startDrawing } from './stage/canvases.js';
import { mountExtras } from './stage/extras.js';
import { mountSeedBar } from './stage/seed-bar.js';
import { mountHeading } from './stage/heading.js';
import { mountInspector } from './stage/inspector.js';
import { mountLegend } from './stage/legend.js';
import { mountStatus } from './stage/status.js';
import { mountTimeline } from './stage/timeline.js';
import { startFollowingAddress } from './state/address.js';
import { startKeepingDrafts } from './state/drafts.js';
import { startGenerating } from './state/generation.js';
import { embedded, state, watch } from './state/store.js';
import { byId } from './ui/dom.js';
import { mountMasthead } from './ui/masthead.js';

if (!embedded) startKeepingDrafts();
startFollowingAddress();
watch(['guest'], () => document.body.classList.toggle('guest', state.guest));
mountHeading();
mountSeedBar();
startDrawing();
mountStatus();
mountInspector();
mountLegend();
mountExtras();
paint();

startGenerating();
if (embedded) {
  watch(['shown'], () => byId('full-page').setAttribute('href', location.pathname + location.hash));
} else {
  mountTimeline();
  mountMasthead();
  mountTabs();
  mountPrinting();
}
document.body.classList.remove('loading', 'previewing');
