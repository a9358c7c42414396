#include "domain/ground.h"

enum { NOISE_BITS = 16, RANK_BITS = 12 };

UcRandom uc_cell_stream(uint32_t seed, UcCell cell) {
  uint64_t column = uc_mix((uint64_t)seed << 32 | (uint32_t)cell.x);
  return (UcRandom){column + (uint32_t)cell.y * 0xd1b54a32d192ed03ULL + (uint32_t)cell.z * 0x8cb92ba72f3d8dd7ULL};
}

bool uc_replaces_in(const UcReplacement *rule, int room) {
  int low = 0;
  for (int high = rule->rooms.count; low < high;) {
    int middle = (low + high) / 2;
    if (rule->rooms.items[middle] < room) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return !rule->filtered || (low < rule->rooms.count && rule->rooms.items[low] == room);
}

/** One axis of a place in a lattice: the line before it, and how far on it lies, eased, in steps. */
typedef struct Between {
  int line, share;
} Between;

static Between between_lines(int cell, int steps, int size) {
  int line = (cell - (cell < 0 ? size - 1 : 0)) / size;
  int share = ((cell - line * size) * UC_CELL_STEPS + steps) / size;
  return (Between){line, share * share * (3 * UC_CELL_STEPS - 2 * share) / (UC_CELL_STEPS * UC_CELL_STEPS)};
}

static int blend(int from, int to, int share) {
  return (from * (UC_CELL_STEPS - share) + to * share) / UC_CELL_STEPS;
}

/** Value noise of NOISE_BITS, on a lattice `size` cells apart. */
static int octave(uint32_t seed, UcCell cell, int x, int y, int size) {
  Between across = between_lines(cell.x, x, size), down = between_lines(cell.y, y, size);
  int corners[4];
  for (int i = 0; i < 4; i++) {
    UcRandom random = uc_cell_stream(seed, (UcCell){across.line + i % 2, down.line + i / 2, cell.z});
    corners[i] = (int)(uc_random_next(&random) >> (32 - NOISE_BITS));
  }
  return blend(blend(corners[0], corners[1], across.share), blend(corners[2], corners[3], across.share), down.share);
}

/** Noise clusters round its middle, so a value is turned into the share of places, in millionths, with a lower one. */
static UcChance noise_rank(int value) {
  static const uint16_t thousandths[] = {0, 1, 6, 27, 75, 151, 252, 371, 500, 629, 748, 849, 925, 973, 994, 999, 1000};
  int step = value >> RANK_BITS, rest = value & ((1 << RANK_BITS) - 1);
  return thousandths[step] * 1000 + (thousandths[step + 1] - thousandths[step]) * 1000 * rest / (1 << RANK_BITS);
}

bool uc_replaces_at(const UcReplacement *rule, UcCell cell, int x, int y) {
  if (!rule->noise) {
    UcRandom random = uc_cell_stream(rule->seed + (uint32_t)(y * UC_CELL_STEPS + x), cell);
    return uc_random_chance(&random, rule->chance);
  }
  // The finer octave roughens the outlines, and its offset keeps the two lattices from lining up.
  int broad = octave(rule->seed, cell, x, y, rule->noise);
  int fine = octave(~rule->seed, uc_cell_add(cell, (UcCell){1, 1, 0}), x, y, (rule->noise + 1) / 2);
  return noise_rank((3 * broad + fine) / 4) < rule->chance;
}

const char *uc_ground_at(const UcDomain *domain, int count, const char *name, int room, UcCell cell) {
  for (int i = 0; i < count; i++) {
    const UcReplacement *rule = &domain->replacements.items[i];
    if (!rule->blocks && uc_is_among(&rule->from, name) && uc_replaces_in(rule, room) &&
        uc_replaces_at(rule, cell, UC_CELL_STEPS / 2, UC_CELL_STEPS / 2)) {
      name = rule->to;
    }
  }
  return name;
}

const char *uc_corridor_ground(const UcDungeon *dungeon, const UcLink *link, int level) {
  return uc_is_road(dungeon, link) && uc_fill_layer(dungeon, level) ? "road" : "corridor";
}
