// Taking a run into its dungeon once that has grown.
#include "play/game.h"

#include <string.h>

static bool has_grown_from(const UcDungeon *grown, const UcDungeon *old) {
  bool same = grown->rooms.count >= old->rooms.count && grown->links.count >= old->links.count &&
              grown->keys.count == old->keys.count && grown->start == old->start && grown->goal == old->goal;
  for (int i = 0; same && i < grown->rooms.count; i++) {
    const UcRoom *was = i < old->rooms.count ? &old->rooms.items[i] : NULL, *room = &grown->rooms.items[i];
    same = (!was || was->uid == room->uid) && uc_same_string(room->switch_name, was ? was->switch_name : NULL);
  }
  for (int i = 0; same && i < grown->links.count; i++) {
    const UcLink *was = i < old->links.count ? &old->links.items[i] : NULL, *link = &grown->links.items[i];
    same = was ? was->a == link->a && was->b == link->b && was->kind == link->kind : uc_is_always_open(link);
  }
  for (int i = 0; same && i < old->keys.count; i++) {
    same = uc_same_string(old->keys.items[i].name, grown->keys.items[i].name) &&
           old->keys.items[i].room == grown->keys.items[i].room;
  }
  return same;
}

static uint8_t *lengthened(UcArena *arena, const uint8_t *flags, int count, int wanted) {
  return memcpy(UC_NEW(arena, uint8_t, wanted), flags, (size_t)count);
}

void uc_take_grown_stage(UcGame *draft, const UcStage *stage) {
  UcArena *arena = &draft->context->keep;
  const UcDungeon *old = draft->stage->dungeon, *grown = stage->dungeon;
  draft->stage = stage;
  // The proof is of play from the start, so it says nothing of a player who is halfway when keys or locks change.
  if (!has_grown_from(grown, old)) {
    uc_fail(draft->context, UC_INVALID, NULL,
            "A run can only carry on into its own dungeon with more rooms and open links. This one has lost or changed "
            "some rooms, links or keys.");
  }
  draft->rooms = lengthened(arena, draft->rooms, old->rooms.count, grown->rooms.count);
  draft->found = lengthened(arena, draft->found, old->links.count, grown->links.count);
  draft->opened = lengthened(arena, draft->opened, old->links.count, grown->links.count);
}
