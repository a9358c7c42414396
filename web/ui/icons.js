// Line icons on a 24-unit square.
import { svg } from './dom.js';

const PATHS = {
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
  dice: 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.3 8.5h.4M15.3 8.5h.4M11.8 12h.4M8.3 15.5h.4M15.3 15.5h.4',
  undo: 'M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H10',
  redo: 'M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H14',
  open: 'M3 18V6h6l2 2.5h8V11M3 18l3-7h16l-3 7z',
  download: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19h14',
  link: 'M10 14a4 4 0 005.7 0l3-3A4 4 0 0013 5.3l-1 1M14 10a4 4 0 00-5.7 0l-3 3A4 4 0 0011 18.7l1-1',
  sun: 'M12 8a4 4 0 100 8 4 4 0 000-8zM12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1.1 1.1M17.3 17.3l1.1 1.1M5.6 18.4l1.1-1.1M17.3 6.7l1.1-1.1',
  moon: 'M19.5 14.5A8 8 0 019.5 4.5a8 8 0 1010 10z',
  compass: 'M12 3a9 9 0 100 18 9 9 0 000-18zM15.5 8.5l-2 5-5 2 2-5z',
  braces: 'M9 4C6 4 7 8 6.5 10S4 12 4 12s2 0 2.5 2S6 20 9 20M15 4c3 0 2 4 2.5 6s2.5 2 2.5 2-2 0-2.5 2 .5 6-2.5 6',
  graph:
    'M6 4a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM18 6a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM10 15a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM8.5 7l7 1M7 9l2 6M16.3 10.5l-4.6 5',
  room: 'M11 20H4V4h9v6h7v10h-5M4 12h3M13 10v3',
  sheet: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14M15.5 5v14',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  swap: 'M14 4h6v6M20 4l-6.5 6.5M10 20H4v-6M4 20l6.5-6.5',
  close: 'M6 6l12 12M18 6L6 18',
  pin: 'M9 4h6l-.5 6 3 4h-11l3-4zM12 14v6',
  pencil: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  trash: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  eye: 'M2.5 12S6 6 12 6s9.5 6 9.5 6-3.5 6-9.5 6-9.5-6-9.5-6zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  history: 'M4 5v4h4M4.5 9A8 8 0 114 13M12 8v4.5l3 1.5',
  warning: 'M12 4l9 16H3zM12 10v4.5M12 17.2v.1',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  brush: 'M5 5h14v14H5zM5 12h14M12 5v14',
  move: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  eraser: 'M9 19l-5-5 9-9 7 7-7 7zM8.5 9.5l7 7M9 19h11',
  door: 'M6 20V10a6 6 0 0112 0v10M4 20h16M14.5 13v1',
  marker: 'M12 4l7 8-7 8-7-8z',
  stairs: 'M4 19h5v-5h5V9h6V4',
  legend: 'M4 5h3v3H4zM5.5 10.4a1.6 1.6 0 100 3.2 1.6 1.6 0 000-3.2zM3.8 19l1.7-3 1.7 3zM11 6.5h9M11 12h9M11 17.5h9',
  book: 'M12 7c-2-2-5.5-2-8.5-2v13c3 0 6.5 0 8.5 2 2-2 5.5-2 8.5-2V5c-3 0-6.5 0-8.5 2zM12 7v13',
  wand: 'M4 20L15 9M17 3v4M15 5h4M20 11v2M19 12h2M9 4v2M8 5h2',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d: PATHS[name] }));
}
