// A link that asks for more than the standard allowance, which the user may grant.

export class HeavyLink extends Error {
  /** @param {() => void} openAnyway */
  constructor(openAnyway) {
    super('This link asks for a very large dungeon or a long search. Opening it may take minutes and much memory.');
    this.openAnyway = openAnyway;
  }
}

/**
 * Other limits have the same code, and no consent lifts them.
 * @param {any} error
 */
export function isPastAllowance(error) {
  return error.code === 'limit' && error.message.includes('"allowance"');
}
