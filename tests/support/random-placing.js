// Adds the fields that say where things go to a random config, and pins to its options.

const WALLS = ['north', 'east', 'south', 'west'];

function restrictTemplate({ int, maybe, pick }, template, directed) {
  template.max = maybe(0.1, () => int(1, 6));
  if (Array.isArray(template.doors)) {
    for (const door of template.doors) door.use = maybe(directed, () => pick(['in', 'out']));
  } else {
    const { width } = template.doors;
    template.doors.width = maybe(0.3, () => [width, width + int(1, 2)]) ?? width;
    template.doors.use = maybe(directed / 4, () => pick(['in', 'out']));
  }
}

function restrictEdges({ maybe, pick }, graph, typed) {
  graph.edges = graph.edges.map((edge) => {
    const side = maybe(0.15, () => pick([pick(WALLS), [pick(WALLS), pick(WALLS), 'down']]));
    const doorType = maybe(typed ? 0.1 : 0, () => 'arch');
    if (!side && !doorType) return edge;
    return { ...(Array.isArray(edge) ? { from: edge[0], to: edge[1] } : edge), side, doorType };
  });
}

/** Rows with a few blocks cut out of them. */
function maskRows({ int, list }, width, height) {
  const holes = list(1, 4, () => [int(0, width), int(0, height), int(1, width / 3), int(1, height / 3)]);
  const isHole = (x, y) => holes.some(([left, top, w, h]) => x >= left && x < left + w && y >= top && y < top + h);
  return list(height, height, (y) => list(width, width, (x) => (isHole(x, y) ? '.' : '#')).join(''));
}

function pin({ int, maybe, pick }, role, [x, y, z, w, h], names) {
  const cell = () => [x + int(0, w - 1), y + int(0, h - 1), z];
  const place = pick([{ covers: cell() }, { covers: cell() }, { origin: cell() }, {}]);
  return { role, ...place, template: maybe(0.1, () => pick(names)), rotation: maybe(0.15, () => pick([0, 90])) };
}

export function addPlacing(roll, { config, options }) {
  const { int, list, maybe, pick } = roll;
  const directed = pick([0, 0, 0.2]);
  for (const template of Object.values(config.templates)) restrictTemplate(roll, template, directed);
  const typed = JSON.stringify(config.templates).includes('"type":"arch"');
  const graphs = config.topology ? [...config.topology.standard, ...config.topology.hq] : [];
  for (const graph of graphs) restrictEdges(roll, graph, typed);

  const box = [int(-20, 20), int(-20, 20), pick([0, 0, 0, -1, 2]), int(24, 80), int(24, 50), pick([1, 1, 2, 3])];
  const frame = maybe(0.6, () => box);
  const rows = () => maskRows(roll, box[3], box[4]);
  Object.assign(config.layout, {
    frame,
    mask: maybe(frame ? 0.4 : 0, () => maybe(0.3, () => list(box[5], box[5], rows)) ?? rows()),
    clearance: maybe(0.4, () => pick([1, 1, 2])),
    entrance: maybe(0.4, () => pick([true, true, ...WALLS])),
  });
  const roles = pick([[], [], ['start'], ['terminal'], ['start', 'terminal']]);
  const names = Object.keys(config.templates);
  if (roles.length > 0) options.pins = roles.map((role) => pin(roll, role, box, names));
}
