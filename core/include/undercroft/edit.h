// Changing a finished dungeon. docs/editing.md describes the edits, which are given as JSON.
#ifndef UNDERCROFT_EDIT_H
#define UNDERCROFT_EDIT_H

#include "undercroft/dungeon.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Applies a JSON list of edits as one, and proves the result. `dungeon` is not changed, and may be destroyed
 * afterwards; the result borrows only from the recipe, which must be the one that made it. `seed` varies what is drawn,
 * and may be NULL.
 */
UcDungeon *uc_edit(const UcRecipe *recipe, const UcDungeon *dungeon, const char *edits, size_t size, const char *seed,
                   UcError **error);

/** The rooms and the links that a refusal names, numbered as the edits number them. They live as long as the error. */
UcIndexSpan uc_error_rooms(const UcError *error);
UcIndexSpan uc_error_links(const UcError *error);

// ---- Growing at run time

/** A dungeon that is kept ready for wings. It borrows only the recipe, and one thread may use it at a time. */
typedef struct UcGrower UcGrower;

/** A place where a wing may grow: the `from`, `at` and `side` of a `grow`. */
typedef struct UcOpenDoor {
  int room;
  UcCell at;
  UcSide side;
} UcOpenDoor;

typedef struct UcOpenDoors {
  const UcOpenDoor *items;
  int count;
} UcOpenDoors;

typedef struct UcCellSpan {
  const UcCell *items;
  int count;
} UcCellSpan;

typedef struct UcWing {
  int first_room, first_link; // the numbers, in the whole dungeon, of the part's first
  /**
   * The new rooms, links, sealed doors, closed exits, markers and entities, for the getters of undercroft/dungeon.h
   * alone. They refer to rooms by their numbers in the whole.
   */
  const UcDungeon *part;
  UcOpenDoors doors;    // of its rooms
  UcCellSpan cleared;   // the host's cells whose entity or blocking ground has made way for the door
  UcCellSpan unblocked; // those whose entity stays, and no longer blocks
} UcWing;

UcGrower *uc_grower_create(const UcRecipe *recipe, const UcDungeon *dungeon, const char *seed, UcError **error);
/** Those of one room, or of all for -1. They live until this is next called. */
const UcOpenDoors *uc_grower_open_doors(UcGrower *grower, int room, UcError **error);
/**
 * Adds a wing, given as a JSON object with the fields of a `grow` edit, in a time that follows its size alone. The
 * result lives until the next wing. A refusal changes nothing; after running out of memory, every call fails.
 */
const UcWing *uc_grower_grow(UcGrower *grower, const char *wing, size_t size, UcError **error);
/** The whole, as uc_edit gives it for the same wings. The grower must outlive it. */
UcDungeon *uc_grower_dungeon(UcGrower *grower, UcError **error);
void uc_grower_destroy(UcGrower *grower);

#ifdef __cplusplus
}
#endif

#endif
