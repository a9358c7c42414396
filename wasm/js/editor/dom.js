// Building the editor's elements. Children are appended as nodes or as text, so a user's names never become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** Line icons on a 24-unit square. */
const ICONS = {
  plus: 'M12 6v12M6 12h12',
  turn: 'M20 5v4.5h-4.5M19.5 9.5A8 8 0 1020 13',
  template: 'M3.5 3.5h8v8h-8zM16.5 12.5a4 4 0 100 8 4 4 0 000-8zM15 5h2a2 2 0 012 2v2M9 19H7a2 2 0 01-2-2v-2',
  add: 'M11 4H4v16h16v-7M17.5 3v7M14 6.5h7',
  join: 'M3 4h7v7H3zM14 13h7v7h-7zM10 7.5h7.5V13',
  key: 'M7 8a4 4 0 100 8 4 4 0 000-8zM11 12h10v4M17 12v3',
  dice: 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.3 8.5h.4M15.3 8.5h.4M11.8 12h.4M8.3 15.5h.4M15.3 15.5h.4',
  trash: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13',
  more: 'M5 11.3a.7.7 0 100 1.4.7.7 0 000-1.4M12 11.3a.7.7 0 100 1.4.7.7 0 000-1.4M19 11.3a.7.7 0 100 1.4.7.7 0 000-1.4',
  several: 'M4 8V4h4M11 4h2M16 4h4v4M20 11v2M4 11v2M4 16v4h4M11 20h2M18 15v6M15 18h6',
  undo: 'M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H10',
  redo: 'M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H14',
  reverse: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  wall: 'M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7',
  open: 'M6 20V10a6 6 0 0112 0v10M4 20h16M14.5 13v1',
  locked: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3M12 14.5v2',
  oneWay: 'M4 12h15M13 6l6 6-6 6',
  hidden: 'M12 3a9 9 0 100 18 9 9 0 000-18zM15 9c-1-2-6-2-6 .7s6 1.8 6 4.6S10 17 9 15',
  shortcut: 'M3 12h12M10 7l5 5-5 5M19.5 5v14',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes `onclick` and the like are listeners, and undefined leaves an attribute out.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {IconName} name */
export const icon = (name) =>
  svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d: ICONS[name] }));
