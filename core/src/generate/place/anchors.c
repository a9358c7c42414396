// Rooms that are placed against no other: the first one, and those whose pins leave something open.
#include "generate/pins.h"
#include "generate/place/search.h"

bool uc_draw_root_origin(UcSearch *search, int room, const UcVariant *variant, UcCell *origin) {
  UcRange levels = search->plan->rooms[room].levels;
  *origin = (UcCell){0, 0, uc_clamp(0, levels.min, levels.max)};
  if (!search->plan->in_frame) return true;
  UcBox origins = search->layout->frame;
  origins.z = levels.min;
  origins.levels = levels.max - levels.min + 1;
  return uc_draw_origin(&search->off_limits, variant, origins, NULL, &search->random, origin, &search->steps);
}

UcPlacedRoom uc_pinned_pose(UcSearch *search, const UcAssignment *assignment, int room) {
  const UcRoomPlan *plan = &search->plan->rooms[room];
  UcPlacedRoom pose = search->skeleton->rooms.items[room];
  if (!plan->loose) return pose;
  // The plan has left the room only turns that can keep its pin, so any of its assigned template's will do.
  int entry = assignment->entry_of[room];
  pose.template_index = plan->pool->entries.items[entry].template_index;
  do {
    pose.turn = uc_random_below(&search->random, uc_entry_template(search->plan, room, entry)->variant_count);
  } while (!(plan->turns[entry] >> pose.turn & 1));
  const UcVariant *variant = &uc_entry_template(search->plan, room, entry)->variants[pose.turn];
  uc_draw_held_origin(&search->off_limits, pose.hold, variant, &search->random, &pose.origin, &search->steps);
  return pose;
}
