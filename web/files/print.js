// The browser's Print, which prints the sheet of the dungeon on the map in place of the page.
import { layout } from '../stage/views.js';
import { state, watch } from '../state/store.js';
import { h } from '../ui/dom.js';

/** @import { Dungeon } from 'undercroft' */
/** @import { ExportOptions, Exporter } from 'undercroft/export' */

/** In a shadow root, the sheet's styles and the page's don't reach each other. */
const host = h('div', { id: 'printed' });
const root = host.attachShadow({ mode: 'open' });
/** Rules for pages count only outside it. */
const pageRules = new CSSStyleSheet();

/** @type {Exporter | undefined} */
let exporter;
/** @type {string | undefined} A sheet to print once, in place of the usual one. */
let chosen;

/** A failure is left for Print to report, which tries again. */
function fetchExporter() {
  return import('./export.js').then(async ({ theExporter }) => void (exporter = await theExporter())).catch(() => {});
}

function usualSheet() {
  const { shown, partial, player, guest, tab } = state;
  // A game may have gone on to another dungeon, or be at its world map.
  const dungeon = /** @type {Dungeon | null | undefined} */ (tab === 'play' ? layout.dungeon : shown?.dungeon);
  if (!dungeon || partial) throw new Error('There is no dungeon to print.');
  if (!exporter) {
    fetchExporter();
    throw new Error('The sheet has not been fetched yet. Close this, and print again in a moment.');
  }
  // The battle map takes dozens of pages, so it is printed only from Export.
  const forPlayers = player || guest || tab === 'play';
  /** @type {ExportOptions} */
  const options = { player: forPlayers, parts: forPlayers ? ['handout'] : ['master', 'handout'] };
  return String(exporter.files(dungeon, 'sheet', options)[0].data);
}

function layOutSheet() {
  try {
    const sheet = new DOMParser().parseFromString(chosen ?? usualSheet(), 'text/html');
    host.lang = sheet.documentElement.lang;
    root.replaceChildren(...sheet.querySelectorAll('style, main'));
    const rules = [...root.styleSheets[0].cssRules].filter((rule) => rule instanceof CSSPageRule);
    pageRules.replaceSync(rules.map(({ cssText }) => cssText).join(''));
  } catch (error) {
    root.replaceChildren(/** @type {Error} */ (error).message);
  }
}

/** A key press can wait for the exporter. @param {KeyboardEvent} event */
function waitForExporter(event) {
  const asksToPrint = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.key === 'p';
  if (!asksToPrint || exporter) return;
  event.preventDefault();
  fetchExporter().then(() => print());
}

/** @param {string} html */
export function printSheet(html) {
  chosen = html;
  print();
}

/** The exporter is fetched once a dungeon is on the map, since `beforeprint` cannot wait for it. */
export function mountPrinting() {
  document.body.append(host);
  document.adoptedStyleSheets.push(pageRules);
  addEventListener('beforeprint', layOutSheet);
  addEventListener('afterprint', () => (chosen = undefined));
  addEventListener('keydown', waitForExporter);
  // A phone may go on reading the sheet after `afterprint`, so it stays until it is out of date.
  watch(['shown', 'player', 'guest', 'tab'], () => {
    chosen = undefined;
    root.replaceChildren();
  });
  watch(['shown'], () => state.shown && !exporter && setTimeout(fetchExporter));
}
