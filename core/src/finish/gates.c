#include "finish/rooms.h"

#include "base/allowance.h"
#include "model/form.h"
#include "model/gates.h"
#include "model/mouths.h"

static const char *draw_gate(UcRandom *random, const UcGates *gates) {
  return gates->names[uc_random_weighted(random, gates->weights, gates->count)];
}

static bool has_door(const UcSkeleton *skeleton, const UcAdjacency *adjacency, int room, const UcDoorRun *run) {
  for (int i = adjacency->first[room]; i < adjacency->first[room + 1]; i++) {
    const UcLink *link = &skeleton->links.items[adjacency->links[i]];
    if (uc_door_lies_on(&link->doors[link->b == room], run, skeleton->rooms.items[room].origin)) return true;
  }
  return room == skeleton->start && uc_door_lies_on(&skeleton->entrance, run, skeleton->rooms.items[room].origin);
}

/** A free wall is one exit. If no link uses it, its gate stands in the middle. */
static void list_free_exits(UcJob *job, const UcSkeleton *skeleton, UcSealedDoors *exits) {
  UcAdjacency adjacency = uc_adjacency(&job->context->scratch, skeleton->rooms.count, &skeleton->links);
  for (int i = 0; i < skeleton->rooms.count; i++) {
    const UcPlacedRoom *room = &skeleton->rooms.items[i];
    // A cave has no gates in its rock.
    if (room->shape.count || uc_is_cave(uc_room_template(job->recipe, room))) continue;
    const UcTemplate *room_template = uc_room_template(job->recipe, room);
    const UcDoorRuns *runs = &room_template->variants[room->turn].runs;
    uc_charge(job->context, 20 * (int64_t)runs->count * uc_degree(&adjacency, i));
    for (int r = 0; !room_template->fixed_doors && r < runs->count; r++) {
      const UcDoorRun *run = &runs->items[r];
      if (run->repeats || has_door(skeleton, &adjacency, i, run)) continue;
      UcDoor door = uc_run_door(run, run->count / 2, room->origin);
      door.type = room_template->doors.items[0].type;
      door.data = room_template->doors.items[0].data;
      UC_PUSH(&job->context->keep, *exits, (UcSealed){.room = i, .door = door});
    }
  }
}

/** Every exit takes the same draws, so a higher chance only adds decorated gates and leaves the rest as they were. */
static void close_exits(const UcGateSettings *settings, UcRandom *random, UcSealedDoors *exits) {
  for (int i = 0; i < exits->count; i++) {
    bool decorated = uc_random_chance(random, settings->decorate_chance);
    exits->items[i].closed_by = decorated ? UC_DECORATED_GATE : UC_CLOSED_GATE;
    exits->items[i].gate = draw_gate(random, decorated ? &settings->decorated : &settings->closed);
  }
}

void uc_finish_gates(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon) {
  const UcGateSettings *settings = job->recipe->gates;
  UcRandom random = uc_stream(job->seed, "gates", 0);
  for (int i = 0; i < dungeon->links.count; i++) {
    const char *gate = draw_gate(&random, &settings->open);
    dungeon->links.items[i].gate = uc_joins_caves(dungeon, &dungeon->links.items[i]) ? NULL : gate;
  }
  list_free_exits(job, skeleton, &dungeon->closed_exits);
  close_exits(settings, &random, &dungeon->sealed);
  close_exits(settings, &random, &dungeon->closed_exits);
}
