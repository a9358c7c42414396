// The module of undercroft/open can draw too. A page that loads it before its first view needs no second download.

/** @type {{ bridge?: Promise<import('./bridge.js').Bridge | undefined> }} It gives undefined if the module failed to load. */
export const lent = {};

/** @returns {object} What a module that draws needs from its script: the canvas of each view, by the view's address. */
export const drawingExtras = () => ({ hosts: new Map() });
