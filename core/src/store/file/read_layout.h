// What dungeons and sketches have in common: rooms, links and keys.
#ifndef UC_STORE_FILE_READ_LAYOUT_H
#define UC_STORE_FILE_READ_LAYOUT_H

#include "model/dungeon.h"
#include "store/file/read_values.h"

typedef struct UcLoader {
  UcContext *context;
  UcDungeon *dungeon;
  bool sketch;
  UcBox *bounds; // of each room
  int boxes_left;
} UcLoader;

/** Fails unless `start`, `goal`, `rooms`, `links` and `keys` are all valid. */
UcLoader uc_load_layout(UcContext *context, const UcJson *json, UcDungeon *dungeon, bool sketch);
/** The object's `at`, which must lie within the room's bounds. */
UcCell uc_load_place(const UcLoader *loader, const UcJson *json, int room);
UcDoor uc_load_door(const UcLoader *loader, const UcJson *json, int room);
/** A list of numbers from 0 to `count` - 1. */
UcInts uc_load_indices(UcContext *context, const UcJson *list, int limit, int count);

/** Sizes a list for a JSON list of at most `limit` items. */
#define UC_LOAD_LIST(context, list, json, limit)                                                                       \
  ((list).capacity = (list).count = uc_load_count((context), (json), (limit)),                                         \
   (list).items = uc_arena_take(&(context)->keep, (size_t)(list).count, sizeof *(list).items))

#endif
