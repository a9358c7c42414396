// Where the page begins.
export const FIRST_PRESET = 'crypt';
export const FIRST_SEED = '1';
/** A dungeon of the first preset that the build picks, so that it can show before the generator has loaded. */
export const FIRST_FILE = 'first-dungeon.json';
