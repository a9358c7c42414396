/**
 * The members of the loaded object that play dungeons.
 * @param {unknown} bridge
 */
export function playApi(bridge) {
  void bridge;
  return {};
}
