/** @param {unknown} _bridge */
export function tilesApi(_bridge) {
  return {};
}
