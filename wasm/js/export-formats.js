export const FORMATS = /** @type {const} */ (['json', 'text', 'svg', 'png', 'dot', 'tiled', 'uvtt']);
