#include "base/limits.h"
#include "finish/rooms.h"

/** Numbers all rooms' fixed doors in one sequence, and gives each room's first. The last entry is their count. */
static int *number_sockets(UcJob *job, const UcSkeleton *skeleton, int *marker_count) {
  int *first = UC_NEW(&job->context->scratch, int, skeleton->rooms.count + 1);
  for (int i = 0; i < skeleton->rooms.count; i++) {
    int index = skeleton->rooms.items[i].template_index;
    const UcTemplate *source = index >= 0 ? uc_room_template(job->recipe, &skeleton->rooms.items[i]) : NULL;
    first[i + 1] = first[i] + (source && source->fixed_doors ? source->doors.count : 0);
    *marker_count += source ? source->markers.count : 0;
    if (first[i + 1] + *marker_count > UC_MAX_DUNGEON_PARTS) {
      uc_fail(job->context, UC_LIMIT, NULL, "This dungeon is past the limit of %d fixed doors and markers.",
              UC_MAX_DUNGEON_PARTS);
    }
  }
  return first;
}

static void seal_unused_doors(UcArena *keep, UcDungeon *dungeon, int room, const UcTemplate *source, const bool *used) {
  const UcPlacedRoom *placed = &dungeon->skeleton->rooms.items[room];
  const UcDoorRuns *runs = &source->variants[placed->turn].runs;
  for (int i = 0; i < runs->count; i++) {
    UcDoor door = uc_run_door(&runs->items[i], 0, placed->origin);
    if (!used[door.socket]) {
      door.type = source->doors.items[door.socket].type;
      door.data = source->doors.items[door.socket].data;
      UC_PUSH(keep, dungeon->sealed, (UcSealed){.room = room, .door = door});
    }
  }
}

static void finish_entrance(const UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon) {
  int index = skeleton->rooms.items[skeleton->start].template_index;
  dungeon->entrance = skeleton->entrance;
  if (index < 0) return;
  const UcDoor *style = &job->recipe->templates[index].doors.items[uc_max(0, skeleton->entrance.socket)];
  dungeon->entrance.type = style->type;
  dungeon->entrance.data = style->data;
}

void uc_finish_fittings(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon) {
  UcArena *keep = &job->context->keep;
  int marker_count = 0;
  const int *first = number_sockets(job, skeleton, &marker_count);
  int unused = first[skeleton->rooms.count];
  bool *used = UC_NEW(&job->context->scratch, bool, unused);
  for (int i = 0; i < 2 * skeleton->links.count; i++) {
    const UcLink *link = &skeleton->links.items[i / 2];
    if (link->doors[i % 2].socket >= 0 && first[skeleton->rooms.count]) {
      used[first[i % 2 ? link->b : link->a] + link->doors[i % 2].socket] = true;
      unused--;
    }
  }
  if (skeleton->entrance.width) {
    finish_entrance(job, skeleton, dungeon);
    if (dungeon->entrance.socket >= 0) used[first[skeleton->start] + dungeon->entrance.socket] = true;
  }
  UC_RESERVE(keep, dungeon->sealed, unused);
  UC_RESERVE(keep, dungeon->markers, marker_count);
  for (int room = 0; room < skeleton->rooms.count; room++) {
    const UcPlacedRoom *placed = &skeleton->rooms.items[room];
    if (placed->template_index < 0) {
      continue;
    }
    const UcTemplate *source = uc_room_template(job->recipe, placed);
    if (source->fixed_doors) {
      seal_unused_doors(keep, dungeon, room, source, used + first[room]);
    }
    for (int i = 0; i < source->markers.count; i++) {
      UcCell at = uc_cell_add(placed->origin, uc_turn_cell(source, placed->turn, source->markers.items[i].at));
      UC_PUSH(keep, dungeon->markers,
              (UcMarker){source->markers.items[i].name, at, room, source->markers.items[i].data});
    }
  }
}
