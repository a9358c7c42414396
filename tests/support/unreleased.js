/** Presets that no release has shipped. They may still change, so they have no stored files. A release empties this. */
export const UNRELEASED_PRESETS = ['labyrinth', 'metroidvania', 'roguelike'];
