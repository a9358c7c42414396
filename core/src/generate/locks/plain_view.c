#include "generate/locks/plain_view.h"

#include "generate/locks/ground.h"

/** A `key_room` of -1 makes a lock that never opens. */
static void show_as_lock(UcArena *arena, UcSkeleton *view, UcLink *link, int key_room) {
  link->kind = UC_LOCKED;
  if (key_room < 0) return;
  UC_PUSH(arena, link->keys, view->keys.count);
  UC_PUSH(arena, view->keys, (UcKey){.name = "", .room = key_room});
}

const UcSkeleton *uc_plain_view(UcContext *context, const UcSkeleton *skeleton) {
  UcArena *arena = &context->scratch;
  UcGround ground = uc_survey_ground(context, skeleton);
  const UcPuzzle *puzzle = &ground.puzzle;
  UcSkeleton *view = UC_COPY(arena, skeleton, 1);
  view->keys = (UcKeys){0};
  view->links.items = UC_NEW(arena, UcLink, skeleton->links.count);
  int paid_doors = 0;
  for (int i = 0; i < puzzle->first_way[puzzle->room_count]; i++) {
    const UcWay *way = &puzzle->ways[i];
    const UcLink *link = &skeleton->links.items[way->link];
    if (way->from != link->a) continue;
    UcLink *shown = &view->links.items[way->link];
    *shown = (UcLink){.a = link->a, .b = link->b, .kind = link->kind == UC_SHORTCUT ? UC_ONE_WAY : link->kind};
    paid_doors += way->spends;
    if (ground.entrances[link->a] == way->link) way = &puzzle->ways[way->back];
    int needed = ground.ranks[link->a] < 0 || ground.ranks[link->b] < 0 ? -1 : uc_room_needed_for(&ground, way);
    bool two_way = shown->kind != UC_ONE_WAY || way->from != link->a;
    if (needed < 0 || (two_way && link->kind != UC_HIDDEN && !uc_is_free_link(link)))
      show_as_lock(arena, view, shown, needed);
  }
  const bool *pinned = paid_doors > UC_MOST_DOORS_TO_SEARCH ? uc_ways_to_spent_keys(&ground) : NULL;
  for (int room = 0; pinned && room < puzzle->room_count; room++) {
    UcLink *entrance = pinned[room] ? &view->links.items[ground.entrances[room]] : NULL;
    if (entrance && entrance->kind == UC_OPEN) show_as_lock(arena, view, entrance, skeleton->start);
  }
  return view;
}
