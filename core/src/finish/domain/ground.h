// Where `replace` passes change the ground.
#ifndef UC_FINISH_DOMAIN_GROUND_H
#define UC_FINISH_DOMAIN_GROUND_H

#include "model/domain.h"

/** A place finer than a cell: this many steps to a cell's side. */
enum { UC_CELL_STEPS = 256 };

/** A stream of its own for one cell, so that what happens there doesn't depend on any other. */
static inline UcRandom uc_cell_stream(uint32_t seed, int x, int y, int z) {
  return (UcRandom){seed * 0xaef17502108ef2d9ULL + (uint64_t)x * 0xf1357aea2e62a9c5ULL +
                    (uint64_t)y * 0xd1b54a32d192ed03ULL + (uint64_t)z * 0x8cb92ba72f3d8dd7ULL};
}

/** The first draw of a cell's stream. */
uint32_t uc_cell_roll(uint32_t seed, int x, int y, int z);

static inline bool uc_roll_wins(uint32_t roll, UcChance chance) {
  return (int)((uint64_t)roll * UC_CERTAIN >> 32) < chance;
}
/** Whether the rule's filter lets it into a room; -1 is outside all rooms. */
bool uc_replaces_in(const UcReplacement *rule, int room);
/** Whether the rule's chance or noise picks the place `x`, `y` steps from the cell's north-west corner. */
bool uc_replaces_at(const UcReplacement *rule, UcCell cell, int x, int y);
/** The tile in the middle of a cell that began as `name`, after the domain's first `count` rules but those that block.
 */
const char *uc_ground_at(const UcDomain *domain, int count, const char *name, int room, UcCell cell);
/** "road" for a road on a filled level, else "corridor". */
const char *uc_corridor_ground(const UcDungeon *dungeon, const UcLink *link, int level);

#endif
