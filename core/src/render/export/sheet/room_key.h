// What the writers of the key to the rooms share. Text is HTML.
#ifndef UC_RENDER_EXPORT_SHEET_ROOM_KEY_H
#define UC_RENDER_EXPORT_SHEET_ROOM_KEY_H

#include "render/export/sheet/sheet.h"

typedef struct UcKeyWriter {
  const UcGameSheet *sheet;
  const int *numbers;               // each room's, or 0
  UcInts *key_rooms, *switch_rooms; // by mark and by switch: the numbers of the rooms that have one, rising
} UcKeyWriter;

/** As on the map. */
const char *uc_key_badge(const UcKeyWriter *writer, int mark, int count);
const char *uc_switch_badge(const UcKeyWriter *writer, const char *name);
/** Each way out of a numbered room, clockwise from the north, with the room beyond and what it takes to get there. */
const char *uc_room_exits(const UcKeyWriter *writer, int room);

#endif
