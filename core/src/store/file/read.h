// The dungeon-file reader: the checked reverse of write.c.
//
// Results go in the context's `keep` arena and borrow nothing from the tree. Whatever the input, in a result every
// index is in range, every size is positive, and every coordinate and extent is within the limits.
#ifndef UC_STORE_FILE_READ_H
#define UC_STORE_FILE_READ_H

#include "base/json/parse.h"
#include "model/dungeon.h"

enum {
  UC_MAX_LOADED_LINKS = 800000,
  UC_MAX_LOADED_SIDE = 4096, // of one room's or one corridor's bounds
  UC_MAX_LOADED_STEPS = 100000,
};

/** Text that need not end in a NUL. */
typedef struct UcSlice {
  const char *data;
  size_t size;
} UcSlice;

/** The limits on a dungeon file, and on whatever holds one. `what` names the text in messages. */
UcJsonLimits uc_dungeon_limits(const char *what);

/** Fails unless it is a whole dungeon whose hash is right. */
UcDungeon *uc_load_dungeon(UcContext *context, const UcJson *value);
/** The same into a dungeon whose lists of rooms and links are made, and filled in wherever the JSON has a number. */
void uc_load_outline(UcContext *context, const UcJson *value, UcDungeon *dungeon);
/** A step of generation, or a partial layout. */
UcDungeon *uc_load_sketch(UcContext *context, const UcJson *value);
/** Parses the text and loads either kind. A sketch has a `label` and no `hash`. */
UcDungeon *uc_load_text(UcContext *context, const char *text, size_t size);

#endif
