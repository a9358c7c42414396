// The limits that more than one stage keeps. The manual lists them all.
#ifndef UC_BASE_LIMITS_H
#define UC_BASE_LIMITS_H

enum {
  UC_FORMAT = 1, // of configs, world maps and saves
  UC_DUNGEON_FORMAT = 2,
  UC_MAX_CONFIG_BYTES = 16 << 20,
  UC_MAX_CONFIG_VALUES = 1 << 20,
  UC_MAX_JSON_DEPTH = 64,
  UC_MAX_EXTRA_DEPTH = 8,
  UC_MAX_CONFIG_NESTING = 4,
  UC_MAX_CONFIGS = 256,     // in one `configs`
  UC_MAX_BUDGET = 10000000, // thousands of search steps
  UC_MAX_FAULTS = 100,
  UC_MAX_NAME_BYTES = 256,
  UC_MAX_SEED_BYTES = 4096,
  UC_MAX_ROOMS = 200000,
  UC_MAX_GRAPH_NODES = 50000,
  UC_MAX_GRAPH_KEYS = 2048, // and keys in hand, and kinds of key
  UC_MAX_CONDITIONS = 64,   // of one link
  UC_MAX_GRID_SIDE = 128,
  UC_MAX_TEMPLATES = 4096,
  UC_MAX_TEMPLATE_SIDE = 512,
  UC_MAX_TEMPLATE_LEVELS = 64,
  UC_MAX_TEMPLATE_PARTS = 2048, // boxes, or doors, of one template
  UC_MAX_ALL_TEMPLATE_PARTS = 1 << 18,
  UC_MAX_TEMPLATE_CELLS = 1 << 22, // over all drawn shapes
  UC_MAX_PLANNED_WALLS = 8000000,  // over the pools of all rooms of all graphs
  UC_MAX_MASK_SIDE = 4096,
  UC_MAX_MASK_CELLS = 1 << 20,
  UC_MAX_DOOR_WIDTH = 64,
  UC_MAX_CORRIDOR = 256,
  UC_MAX_BENDS = 8,
  UC_MAX_LEVEL = 500,
  UC_MAX_CHOSEN_LEVELS = 64,
  UC_MAX_COORDINATE = 1 << 28,
  UC_MAX_PIN_COORDINATE = 1000000,
  UC_MAX_DUNGEON_PARTS = 4000000,   // boxes; or fixed doors and markers
  UC_MAX_COPIED_DATA = 64 << 20,    // bytes of users' data in one dungeon
  UC_MAX_DUNGEON_BYTES = 256 << 20, // as JSON
  UC_MAX_DUNGEON_VALUES = 20 << 20,
  UC_MAX_ARENA_BYTES = 1 << 30,
};

#endif
