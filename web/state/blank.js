// The least config that makes a dungeon: a start for a design of one's own.
import { replaceWork } from './open.js';
import { state } from './store.js';

export const BLANK = `{
  "format": 1,
  "name": "New design",
  "generator": "topology",
  "templates": {
    "hall": { "size": [7, 5], "doors": { "margin": 1 } },
    "chamber": { "size": [4, 4], "doors": { "margin": 1 } }
  },
  "pools": {
    "Room.Start": ["chamber"],
    "Room.Combat": ["hall", "chamber"],
    "Room.Exit": ["hall"],
    "Room.Boss": ["hall"]
  },
  "topology": {
    "standard": [
      {
        "name": "first graph",
        "nodes": [
          { "id": "start", "role": "start", "slot": "Room.Start" },
          { "id": "exit", "role": "terminal", "slot": "Room.Exit" }
        ],
        "edges": [
          ["start", "exit"]
        ]
      }
    ]
  },
  "layout": { "corridors": { "min": 0, "max": 4, "bends": 1 } }
}
`;

export function openBlank() {
  replaceWork({ preset: null, text: BLANK, seed: state.work.seed, hq: false });
}
