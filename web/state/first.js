// The dungeon of a first visit. The build generates it too, so that it can show before the generator has loaded.
export const FIRST_PRESET = 'crypt';
export const FIRST_SEED = '1';
export const FIRST_FILE = 'first-dungeon.json';
