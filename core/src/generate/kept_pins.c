#include "generate/kept_pins.h"

#include "base/allowance.h"
#include "base/text.h"
#include <string.h>

bool uc_pins_have_places(const UcOptions *options) {
  for (int i = 0; i < options->pin_count; i++) {
    if (options->pins[i].any & UC_PIN_ANY_ORIGIN && !options->pins[i].box_count) return false;
  }
  return options->pin_count;
}

/** A pin with no name is on whichever room stands where it says. */
static bool stands_as_pinned(const UcRoom *room, const UcPin *pin) {
  UcCell origin = {pin->origin[0], pin->origin[1], pin->origin[2]};
  UcCell covered = {pin->covers[0], pin->covers[1], pin->covers[2]};
  return (pin->any & UC_PIN_ANY_ORIGIN || uc_cell_equal(origin, room->origin)) &&
         (pin->node ? uc_same_string(pin->node, room->node) : pin->role == UC_NORMAL || pin->role == room->role) &&
         (!pin->template_name || uc_same_string(pin->template_name, room->template_name)) &&
         (pin->any & UC_PIN_ANY_ROTATION || pin->rotation == room->rotation) &&
         (pin->any & UC_PIN_ANY_MIRRORING || pin->mirrored == room->mirrored) &&
         (!pin->has_covers || uc_boxes_contain(room->boxes.items, room->boxes.count, covered)) &&
         (!pin->box_count || (pin->box_count == room->boxes.count &&
                              !memcmp(pin->boxes, room->boxes.items, (size_t)pin->box_count * sizeof(UcBox))));
}

bool uc_keeps_pins(UcArena *scratch, const UcDungeon *dungeon) {
  int count = dungeon->rooms.count;
  bool *pinned = UC_NEW(scratch, bool, count);
  // Pins usually come in the order of their rooms, so each search goes on from the last.
  for (int i = 0, room = 0; i < dungeon->options.pin_count; i++) {
    for (int left = count; pinned[room] || !stands_as_pinned(&dungeon->rooms.items[room], &dungeon->options.pins[i]);) {
      if (!--left) return false;
      uc_charge(scratch->context, 10);
      room = (room + 1) % count;
    }
    pinned[room] = true;
  }
  return true;
}
