// What the benchmarks of placement measure.

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** The share of the bounding box that rooms cover. */
export function density({ rooms }) {
  const boxes = rooms.flatMap((room) => room.boxes);
  const span = (i) =>
    boxes.reduce((most, b) => Math.max(most, b[i] + b[i + 3]), -Infinity) -
    boxes.reduce((least, b) => Math.min(least, b[i]), Infinity);
  return boxes.reduce((sum, b) => sum + b[3] * b[4] * b[5], 0) / (span(0) * span(1) * span(2));
}
