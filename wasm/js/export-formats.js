// Listed here because types and the command line's help need them before any module has loaded. The core takes a format
// by name, and a test holds this list to the core's.
export const FORMATS = /** @type {const} */ ([
  'json',
  'text',
  'svg',
  'png',
  'dot',
  'tiled',
  'uvtt',
  'tmx',
  'ldtk',
  'sheet',
]);
export const SHEET_PARTS = /** @type {const} */ (['master', 'handout', 'battle']);
export const PAPERS = /** @type {const} */ (['any', 'a4', 'letter']);
