// A workshop that stays open, so that a game can add wings as it goes.
#include "undercroft/edit.h"

#include "base/error.h"
#include "generate/edit/edit.h"
#include "generate/edit/ledger.h"
#include "generate/edit/obstacles.h"
#include "generate/edit/outcome.h"
#include "generate/edit/wing.h"

struct UcGrower {
  UcArena memory;
  UcArena last_wing, last_doors; // of the results that it has lent
  UcWorkshop *shop;
  UcLedger *ledger;
  uint64_t seed;
  bool spoilt; // a wing was left half added
};

typedef struct GrowerRequest {
  UcGrower *grower;
  const UcRecipe *recipe;
  const UcDungeon *dungeon;
  const char *text; // the seed, or a wing
  size_t size;
  int room;
} GrowerRequest;

static void release_grower(void *grower) {
  uc_grower_destroy(grower);
}

static void *create_grower(UcContext *context, void *arguments) {
  const GrowerRequest *request = arguments;
  // An empty list of edits proves the dungeon, and gives a copy that borrows nothing from it.
  const UcDungeon *dungeon =
      uc_edit_in(context, request->recipe, request->dungeon, &(UcJson){.type = UC_JSON_ARRAY}, NULL);
  UcSkeleton skeleton = uc_skeleton_to_edit(context, request->recipe, dungeon);
  UcGrower *grower = UC_NEW(&context->keep, UcGrower, 1);
  grower->memory = uc_arena_detach(&context->keep);
  grower->memory.context = context;
  uc_on_failure(context, release_grower, grower);
  grower->seed = uc_seed_of_edits(dungeon->options.seed, request->text);
  grower->shop = uc_open_workshop(&grower->memory, request->recipe, dungeon->options.seed, skeleton);
  grower->shop->furniture = uc_index_furniture(&grower->memory, dungeon, &grower->shop->cells);
  grower->ledger = uc_open_ledger(grower->shop, dungeon);
  uc_index_uids(grower->shop);
  return grower;
}

UcGrower *uc_grower_create(const UcRecipe *recipe, const UcDungeon *dungeon, const char *seed, UcError **error) {
  return uc_call(&recipe->memory.allocator, error, create_grower, &(GrowerRequest){NULL, recipe, dungeon, seed});
}

void uc_grower_destroy(UcGrower *grower) {
  if (!grower) return;
  uc_arena_free(grower->last_wing);
  uc_arena_free(grower->last_doors);
  uc_arena_free(grower->memory);
}

static UcWorkshop *resume_work(UcContext *context, UcGrower *grower) {
  if (grower->spoilt)
    uc_fail(context, UC_LIMIT, NULL, "This grower met a limit while it added a wing, and can't go on.");
  grower->shop->context = grower->memory.context = context;
  return grower->shop;
}

/** Gives a result the call's memory, in place of the result before it. */
static void lend_result(UcContext *context, UcArena *last) {
  uc_arena_free(*last);
  *last = uc_arena_detach(&context->keep);
}

// ---- Open doors

static bool has_door_on_run(const UcWorkshop *shop, int room, const UcDoorRun *run) {
  const UcInts *links = &shop->rooms.items[room].links;
  for (int i = 0; i < links->count; i++) {
    const UcLink *link = uc_link_in(shop, links->items[i]);
    if (uc_door_lies_on(&link->doors[link->b == room], run, uc_room_in(shop, room)->origin)) return true;
  }
  return false;
}

typedef UC_LIST(UcOpenDoor) OpenDoors;

/** One for each wall that has no door yet, as near to its middle as there is space outside. */
static void list_open_doors(UcWorkshop *shop, int room, OpenDoors *doors) {
  const UcDoorRuns *runs = &uc_outline_of(shop, room)->runs;
  for (const UcDoorRun *run = runs->items, *listed = NULL; run < runs->items + runs->count; run++) {
    bool same_wall = listed && run->socket < 0 && listed->side == run->side && uc_cell_equal(listed->first, run->first);
    if (same_wall || !uc_run_may_be_end(run, 0) || has_door_on_run(shop, room, run)) continue;
    for (int i = 0; i < run->count && listed != run; i++) {
      UcDoor door = uc_run_door(run, uc_from_middle(run->count, i), uc_room_in(shop, room)->origin);
      UcBox outside = uc_door_strip(door.at, door.side, door.width, 1, door.side < UC_UP ? shop->lengths.min + 1 : 1);
      if (!uc_door_is_vacant(shop, room, &door) || uc_find_leg_obstacle(shop, outside, room, room).kind) continue;
      UC_PUSH(&shop->context->keep, *doors,
              (UcOpenDoor){room, uc_cell_along(door.at, door.side, (door.width - 1) / 2), door.side});
      listed = run;
    }
  }
}

static UcOpenDoors open_doors_of(UcWorkshop *shop, int first_room, int end) {
  OpenDoors doors = {0};
  for (int room = first_room; room < end; room++) list_open_doors(shop, room, &doors);
  return (UcOpenDoors){doors.items, doors.count};
}

static void *find_open_doors(UcContext *context, void *arguments) {
  const GrowerRequest *request = arguments;
  UcWorkshop *shop = resume_work(context, request->grower);
  int room = request->room, count = shop->rooms.count;
  if (room < -1 || room >= count) {
    uc_fail(context, UC_INVALID, NULL, "There is no room %d. They are numbered from 0 to %d.", room, count - 1);
  }
  UcOpenDoors found = open_doors_of(shop, uc_max(0, room), room < 0 ? count : room + 1);
  UcOpenDoors *doors = UC_COPY(&context->keep, &found, 1);
  lend_result(context, &request->grower->last_doors);
  return doors;
}

const UcOpenDoors *uc_grower_open_doors(UcGrower *grower, int room, UcError **error) {
  return uc_call(&grower->memory.allocator, error, find_open_doors, &(GrowerRequest){grower, .room = room});
}

// ---- Growing

static void *add_wing(UcContext *context, void *arguments) {
  const GrowerRequest *request = arguments;
  UcGrower *grower = request->grower;
  UcWorkshop *shop = resume_work(context, grower);
  UcEdit edit = uc_read_wing(shop, uc_parse_edits(context, request->text, request->size));
  grower->spoilt = true;
  uc_grow_wing(shop, &edit, grower->seed);
  UcWing *wing = UC_NEW(&context->keep, UcWing, 1);
  *wing = uc_furnish_wing(grower->ledger, edit.room);
  wing->doors = open_doors_of(shop, wing->first_room, shop->rooms.count);
  grower->spoilt = false;
  lend_result(context, &grower->last_wing);
  return wing;
}

const UcWing *uc_grower_grow(UcGrower *grower, const char *wing, size_t size, UcError **error) {
  UcError *failure = NULL;
  const UcWing *added =
      uc_call(&grower->memory.allocator, &failure, add_wing, &(GrowerRequest){grower, .text = wing, size});
  // A wing that finds no space takes itself back.
  if (failure && uc_error_code(failure) != UC_LIMIT &&
      grower->shop->rooms.count == uc_ledger_room_count(grower->ledger))
    grower->spoilt = false;
  if (error) *error = failure;
  if (!error) uc_error_destroy(failure);
  return added;
}

static void *gather_whole(UcContext *context, void *grower) {
  const UcWorkshop *shop = resume_work(context, grower);
  UcDungeon *dungeon = uc_outcome_of(shop, uc_ledger_dungeon(((UcGrower *)grower)->ledger));
  dungeon->memory = uc_arena_detach(&context->keep);
  return dungeon;
}

UcDungeon *uc_grower_dungeon(UcGrower *grower, UcError **error) {
  return uc_call(&grower->memory.allocator, error, gather_whole, grower);
}
