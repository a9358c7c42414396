// What a config needs beside its imported rooms to give a map at once.
import { isObject } from '../config/parse.js';

/** The text that imported rooms start a design from. */
export const NEW_DESIGN = `{
  "format": 1,
  "name": "Painted rooms",
  "generator": "topology",
  "topology": {},
  "layout": { "corridors": { "min": 1, "max": 8, "bends": 2 } }
}
`;

/**
 * Gives a config a small graph over the slots that its rooms have, in place of another generator's settings.
 * @param {any} config
 */
export function addFirstGraph(config) {
  const slots = Object.keys(config.pools ?? {});
  const slot = (/** @type {string[]} */ ...wanted) =>
    [...wanted, 'Room.Any', 'Room.Combat'].find((name) => slots.includes(name)) ??
    slots.find((name) => name !== 'Room.Boss');
  const nodes = [
    { id: 'start', role: 'start', slot: slot('Room.Start') },
    { id: 'room', slot: slot() },
    { id: 'exit', role: 'terminal', slot: slot('Room.Exit') },
  ];
  if (config.generator !== 'topology') {
    delete config[config.generator];
    // So small a graph has no place for them.
    delete config.locks;
  }
  config.generator = 'topology';
  config.topology = {};
  config.topology.standard = [
    {
      name: 'first graph',
      nodes,
      edges: [
        ['start', 'room'],
        ['room', 'exit'],
      ],
    },
  ];
}

/**
 * Rooms without art get walls around them, for which a config that has just gained art must leave space.
 * @param {any} config
 */
export function leaveSpaceForWalls(config) {
  if (!isObject(config.layout)) config.layout = {};
  const { layout } = config;
  const { min = 0, max = 0 } = layout.corridors ?? {};
  layout.corridors = { ...layout.corridors, min: Math.max(min, 1), max: Math.max(max, 1) };
  delete layout.corridors.editsOnly;
  if (layout.clearance === 0) delete layout.clearance;
}
