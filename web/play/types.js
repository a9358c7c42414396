// The package's types that Play mode uses.

/** @typedef {Awaited<ReturnType<typeof import('undercroft').load>>} Undercroft */
/** @typedef {Awaited<ReturnType<typeof import('undercroft/view').createView>>} View */
/** @typedef {ReturnType<Undercroft['play']>} Run */
/** @typedef {ReturnType<Undercroft['campaign']>} Campaign */
/** @typedef {Parameters<Run['apply']>[0] & object} GameEvent */
/** @typedef {ReturnType<Run['enter']>} MoveResult */
/** @typedef {Run['dungeon']} Dungeon */
/** @typedef {Dungeon['rooms'][number]} Room */
/** @typedef {Dungeon['links'][number]['doors'][number]} Door */
/** @typedef {Door['at']} Cell */

export {};
