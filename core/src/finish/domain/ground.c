#include "finish/domain/ground.h"

#include <stdlib.h>

enum { NOISE_BITS = 16, RANK_BITS = 12 };

uint32_t uc_cell_roll(uint32_t seed, int x, int y, int z) {
  UcRandom random = uc_cell_stream(seed, x, y, z);
  return uc_random_next(&random);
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

/** The line of a lattice `size` cells apart that lies at or before a cell. */
static int line_before(int cell, int size) {
  return (cell - (cell < 0 ? size - 1 : 0)) / size;
}

/** How far, in steps and eased, a place lies from one line of the lattice to the next. */
static int eased_share(int cells, int steps, int size) {
  unsigned share = (unsigned)(cells * UC_CELL_STEPS + steps) / (unsigned)size;
  return (int)(share * share * (3 * UC_CELL_STEPS - 2 * share) / (UC_CELL_STEPS * UC_CELL_STEPS));
}

static uint32_t interpolate(uint32_t from, uint32_t to, int share) {
  return (from * (uint32_t)(UC_CELL_STEPS - share) + to * (uint32_t)share) / UC_CELL_STEPS;
}

/** Value noise of NOISE_BITS, on a lattice `size` cells apart. */
static int octave(uint32_t seed, const UcCell *cell, int x, int y, int size) {
  int column = line_before(cell->x, size), row = line_before(cell->y, size);
  int across = eased_share(cell->x - column * size, x, size), down = eased_share(cell->y - row * size, y, size);
  uint32_t sides[2];
  for (int i = 0; i < 2; i++) {
    sides[i] = interpolate(uc_cell_roll(seed, column, row + i, cell->z) >> (32 - NOISE_BITS),
                           uc_cell_roll(seed, column + 1, row + i, cell->z) >> (32 - NOISE_BITS), across);
  }
  return (int)interpolate(sides[0], sides[1], down);
}

/** Noise clusters round its middle, so a value is turned into the share of places, in millionths, with a lower one. */
static UcChance noise_rank(int value) {
  static const uint16_t thousandths[] = {0, 1, 6, 27, 75, 151, 252, 371, 500, 629, 748, 849, 925, 973, 994, 999, 1000};
  int step = value >> RANK_BITS, rest = value & ((1 << RANK_BITS) - 1);
  return thousandths[step] * 1000 + (thousandths[step + 1] - thousandths[step]) * 1000 * rest / (1 << RANK_BITS);
}

bool uc_replaces_at(const UcReplacement *rule, UcCell cell, int x, int y) {
  if (rule->is_listed) {
    size_t count = (size_t)rule->picked.count;
    return count && bsearch(&cell, rule->picked.items, count, sizeof cell, uc_compare_cells);
  }
  if (!rule->noise) {
    return uc_roll_wins(uc_cell_roll(rule->seed + (uint32_t)(y * UC_CELL_STEPS + x), cell.x, cell.y, cell.z),
                        rule->chance);
  }
  int broad = 3 * octave(rule->seed, &cell, x, y, rule->noise);
  if (noise_rank(broad / 4) >= rule->chance) return false; // the finer octave can only add to it
  // The finer octave roughens the outlines, and its offset keeps the two lattices from lining up.
  int fine = octave(~rule->seed, &(UcCell){cell.x + 1, cell.y + 1, cell.z}, x, y, (rule->noise + 1) / 2);
  return noise_rank((broad + fine) / 4) < rule->chance;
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
