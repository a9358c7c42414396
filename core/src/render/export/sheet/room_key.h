// What the writers of the key to the rooms share. Text is HTML.
#ifndef UC_RENDER_EXPORT_SHEET_ROOM_KEY_H
#define UC_RENDER_EXPORT_SHEET_ROOM_KEY_H

#include "render/export/sheet/sheet.h"

/** Keeps a rising list free of repeats. */
static inline void uc_push_unless_last(UcArena *arena, UcInts *list, int value) {
  if (!list->count || list->items[list->count - 1] != value) UC_PUSH(arena, *list, value);
}

typedef struct UcKeyWriter {
  const UcGameSheet *sheet;
  const int *numbers;               // each room's, or 0
  UcInts *key_rooms, *switch_rooms; // by mark and by switch: the numbers of the rooms that have one, rising
  UcInts *key_links, *switch_links; // likewise, the links that they work
  bool has_notes;
} UcKeyWriter;

/** As on the map. */
const char *uc_key_badge(const UcKeyWriter *writer, int mark, int count);
const char *uc_switch_badge(const UcKeyWriter *writer, const char *name);
/** Fills in `key_links` and `switch_links`. */
void uc_index_worked_links(UcKeyWriter *writer);
/** Such as "A iron for doors 5–9, 7–8", or the thing alone if it works none. */
const char *uc_with_doors(const UcKeyWriter *writer, const char *thing, UcInts links);
/** Each way out of a numbered room, clockwise from the north, with the room beyond and what it takes to get there. */
const char *uc_room_exits(const UcKeyWriter *writer, int room);

#endif
