#include "store/share/check.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "generate/generators/growth/settings.h"
#include "generate/generators/sections/settings.h"
#include "model/occupancy.h"

enum { MOST_STEPS = 1 << 28 };

typedef struct Space {
  const UcPacking *packing;
  UcOccupancy cells;
  UcBox extent;
  int box_count;
  int64_t steps;
} Space;

static void spend(const UcPacking *packing, int64_t *steps, int64_t count) {
  *steps += count;
  uc_charge(packing->job->context, 6 * count);
  if (*steps > MOST_STEPS) {
    uc_fail(packing->job->context, UC_LIMIT, NULL,
            "This dungeon is past the limit of work for checking a link. Share it as a file.");
  }
}

/** A room's boxes, from its origin. A block's one box goes in `block`. */
static UcBoxes boxes_of(const UcRecipe *recipe, const UcPlacedRoom *room, UcBox *block) {
  *block = uc_box_at((UcCell){0}, room->size);
  return room->template_index < 0 ? (UcBoxes){block, 1, 1}
                                  : recipe->templates[room->template_index].variants[room->turn].boxes;
}

static void claim(Space *space, UcBox box, int owner) {
  const UcCoder *coder = space->packing->coder;
  uc_coder_require(coder, ++space->box_count <= 2 * UC_MAX_DUNGEON_PARTS, "it has too many boxes");
  uc_coder_require(coder, uc_occupancy_hit(&space->cells, box) < 0, "rooms or corridors overlap");
  uc_occupancy_add(&space->cells, box, owner);
  space->extent = uc_box_union(space->extent, box);
}

/** The rooms that are claimed so far keep their distance from this one, unless they are linked to it. */
static void check_spacing(Space *space, UcBox box, int room, const int *linked_to, UcOccupants *nearby) {
  nearby->count = 0;
  uc_occupancy_collect(&space->cells, uc_box_grown(box, space->packing->job->recipe->layout.spacing), nearby);
  spend(space->packing, &space->steps, nearby->count);
  for (int i = 0; i < nearby->count; i++) {
    uc_coder_require(space->packing->coder, linked_to[nearby->items[i].owner] == room, "two rooms are too close");
  }
}

static void claim_rooms(Space *space) {
  const UcRecipe *recipe = space->packing->job->recipe;
  const UcSkeleton *skeleton = &space->packing->skeleton;
  UcAdjacency adjacency = uc_adjacency(space->cells.arena, skeleton->rooms.count, &skeleton->links);
  int *linked_to = uc_new_ints(space->cells.arena, skeleton->rooms.count, -1);
  UcOccupants nearby = {0};
  for (int room = 0; room < skeleton->rooms.count; room++) {
    linked_to[room] = room;
    for (int i = adjacency.first[room]; i < adjacency.first[room + 1]; i++) {
      linked_to[adjacency.rooms[i]] = room;
    }
    UcBox block;
    UcBoxes boxes = boxes_of(recipe, &skeleton->rooms.items[room], &block);
    for (int i = 0; i < boxes.count; i++) {
      UcBox box = uc_box_moved(boxes.items[i], skeleton->rooms.items[room].origin);
      claim(space, box, room);
      if (recipe->layout.spacing && !uc_uses_blocks(recipe)) {
        check_spacing(space, box, room, linked_to, &nearby);
      }
    }
  }
}

static void check_doors_apart(const UcPacking *packing) {
  enum { TYPICAL_SIDE = 4 };
  const UcLinks *links = &packing->skeleton.links;
  UcOccupancy faces = uc_occupancy_create(&packing->job->context->scratch, 2 * links->count, TYPICAL_SIDE);
  for (int i = 0; i < 2 * links->count; i++) {
    const UcDoor *door = &links->items[i / 2].doors[i % 2];
    UcBox face = uc_door_strip(door->at, door->side, door->width, 0, 0);
    face.z = face.z * UC_SIDES + (int)door->side; // each side has levels of its own
    uc_coder_require(packing->coder, uc_occupancy_hit(&faces, face) < 0, "two links use one door");
    uc_occupancy_add(&faces, face, 0);
  }
}

void uc_check_space(const UcPacking *packing) {
  const UcRecipe *recipe = packing->job->recipe;
  const UcSkeleton *skeleton = &packing->skeleton;
  UcArena *scratch = &packing->job->context->scratch;
  UcArenaMark mark = uc_arena_mark(scratch);
  int side = uc_uses_blocks(recipe) ? skeleton->rooms.items[0].size.x
                                    : uc_max(uc_typical_side(recipe), recipe->layout.spacing);
  Space space = {packing, uc_occupancy_create(scratch, skeleton->rooms.count + skeleton->links.count, side)};
  claim_rooms(&space);
  for (int i = 0; i < skeleton->links.count; i++) {
    const UcBoxes *corridor = &skeleton->links.items[i].corridor;
    for (int j = 0; j < corridor->count; j++) {
      claim(&space, corridor->items[j], 0);
    }
  }
  uc_coder_require(packing->coder, uc_within_bounds(space.extent, recipe->layout.bounds), "it is past the bounds");
  check_doors_apart(packing);
  uc_arena_rewind(scratch, mark);
}

// ---- Rules

static void check_pool_limits(const UcPacking *packing) {
  const UcRecipe *recipe = packing->job->recipe;
  int *uses = UC_NEW(&packing->job->context->scratch, int, recipe->entry_count);
  bool *in_use = UC_NEW(&packing->job->context->scratch, bool, recipe->slots.list.count);
  for (int i = 0; i < packing->skeleton.rooms.count; i++) {
    const UcPlacedRoom *room = &packing->skeleton.rooms.items[i];
    const UcPool *pool = &recipe->pools[room->pool];
    uc_charge(packing->job->context, 2 * (int64_t)pool->entries.count);
    uses[pool->first_entry + uc_pool_entry_of(pool, room->template_index)]++;
    in_use[room->pool] = true;
  }
  for (int i = 0; i < recipe->slots.list.count; i++) {
    const UcPool *pool = &recipe->pools[i];
    for (int j = 0; in_use[i] && j < pool->entries.count; j++) {
      int count = uses[pool->first_entry + j];
      uc_coder_require(packing->coder, count >= pool->entries.items[j].min && count <= pool->entries.items[j].max,
                       "it breaks a pool's \"min\" or \"max\"");
    }
  }
}

static void check_neighbours(const UcPacking *packing) {
  const UcRecipe *recipe = packing->job->recipe;
  const UcSkeleton *skeleton = &packing->skeleton;
  const UcJoinRules *joins = recipe->generator == UC_GROWTH     ? recipe->growth->joins
                             : recipe->generator == UC_SECTIONS ? recipe->sections->joins
                                                                : NULL;
  for (int i = 0; i < skeleton->links.count; i++) {
    int a = skeleton->rooms.items[skeleton->links.items[i].a].template_index;
    int b = skeleton->rooms.items[skeleton->links.items[i].b].template_index;
    bool allowed = a != b || !recipe->layout.distinct_neighbours;
    for (int word = 0; joins && word < UC_JOIN_WORDS; word++) {
      allowed &= !(joins[a].bound_by[word] & joins[b].refused_by[word]) &&
                 !(joins[b].bound_by[word] & joins[a].refused_by[word]);
    }
    uc_coder_require(packing->coder, allowed, "it joins rooms that the config keeps apart");
  }
}

static int distance_between(const UcRoom *a, const UcRoom *b) {
  int least = UC_NO_MAX;
  for (int i = 0; i < a->boxes.count; i++) {
    for (int j = 0; j < b->boxes.count; j++) {
      least = uc_min(least, uc_box_distance(a->boxes.items[i], b->boxes.items[j]));
    }
  }
  return least;
}

static void check_authored_rooms(const UcPacking *packing, const UcDungeon *dungeon) {
  const UcTopologySettings *settings = packing->job->recipe->topology;
  const UcRoom *start = &dungeon->rooms.items[dungeon->start];
  int64_t steps = 0;
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcRoom *room = &dungeon->rooms.items[i];
    const UcNode *node = uc_room_node(&packing->skeleton, i);
    uc_coder_require(packing->coder, !node || !node->has_level || node->level == room->origin.z,
                     "a room is not on its level");
    UcRange band = uc_same_string(room->slot, UC_SLOT_REMNANT) ? settings->remnant_band : (UcRange){0, UC_NO_MAX};
    band.min = uc_same_string(room->slot, UC_SLOT_LANDMARK) ? settings->landmark_min_cells : band.min;
    if (band.min || band.max < UC_NO_MAX) {
      spend(packing, &steps, (int64_t)room->boxes.count * start->boxes.count);
      int distance = distance_between(room, start);
      uc_coder_require(packing->coder, distance >= band.min && distance <= band.max,
                       "a room is too near the start or too far from it");
    }
  }
}

static void check_pins(const UcPacking *packing, const UcDungeon *dungeon) {
  for (int i = 0; i < dungeon->options.pin_count; i++) {
    const UcPin *pin = &dungeon->options.pins[i];
    int index = uc_names_find(&packing->skeleton.topology->ids, pin->node);
    const UcRoom *room = &dungeon->rooms.items[uc_max(0, index)];
    bool holds = index >= 0 && uc_same_string(room->template_name, pin->template_name) &&
                 room->rotation == pin->rotation && room->mirrored == pin->mirrored &&
                 uc_cell_equal(room->origin, (UcCell){pin->origin[0], pin->origin[1], pin->origin[2]});
    uc_coder_require(packing->coder, holds, "a pinned room has moved");
  }
}

static UcRange allowed_rooms(const UcRecipe *recipe) {
  if (recipe->generator == UC_GROWTH) return recipe->growth->rooms;
  if (recipe->generator == UC_SECTIONS) return (UcRange){recipe->sections->min_rooms, UC_NO_MAX};
  // In format 1, a link may miss a "targetRooms" that is one number.
  bool ranged = recipe->generator == UC_CYCLIC && recipe->cyclic->target_rooms.min < recipe->cyclic->target_rooms.max;
  return ranged ? recipe->cyclic->target_rooms : (UcRange){0, UC_NO_MAX};
}

static void check_grown_rooms(const UcPacking *packing, const UcDungeon *dungeon) {
  const UcRecipe *recipe = packing->job->recipe;
  bool growth = recipe->generator == UC_GROWTH;
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const char *slot = dungeon->rooms.items[i].slot;
    bool boss = i == dungeon->goal && uc_same_string(slot, UC_SLOT_BOSS);
    bool ordinary = growth ? uc_same_string(slot, UC_SLOT_ANY)
                           : uc_same_string(slot, UC_SLOT_COMBAT) || uc_same_string(slot, UC_SLOT_CONNECTOR);
    uc_coder_require(packing->coder, i == dungeon->start ? uc_same_string(slot, UC_SLOT_START) : boss || ordinary,
                     "a room is from the wrong pool");
    uc_coder_require(packing->coder, growth || dungeon->rooms.items[i].depth - boss <= recipe->sections->max_depth,
                     "a room lies past \"maxDepth\"");
  }
}

/** Links that need the same keys, in whatever order, are one lock. The proof sees to it that each matters. */
static void check_lock_count(const UcPacking *packing) {
  const UcRecipe *recipe = packing->job->recipe;
  UcNames locks = {.arena = &packing->job->context->scratch};
  for (int i = 0; i < packing->skeleton.links.count; i++) {
    const UcLink *link = &packing->skeleton.links.items[i];
    if (link->kind != UC_LOCKED || link->authored_lock) {
      continue;
    }
    uint64_t sum = 0;
    for (int key = 0; key < link->keys.count; key++) {
      sum += uc_mix(UC_GOLDEN_GAMMA + (uint64_t)link->keys.items[key]);
    }
    char identity[17];
    uc_hex64(sum, identity);
    uc_names_add(&locks, uc_arena_string(locks.arena, identity));
  }
  // The cyclic generator has locks of its own.
  int most = recipe->generator == UC_CYCLIC ? UC_NO_MAX : recipe->locks->count.max;
  uc_coder_require(packing->coder, locks.list.count >= recipe->locks->count.min && locks.list.count <= most,
                   "it has the wrong number of locks");
}

void uc_check_rules(const UcPacking *packing, const UcDungeon *dungeon) {
  const UcRecipe *recipe = packing->job->recipe;
  UcRange rooms = allowed_rooms(recipe);
  uc_coder_require(packing->coder, dungeon->rooms.count >= rooms.min && dungeon->rooms.count <= rooms.max,
                   "it has the wrong number of rooms");
  if (!uc_uses_blocks(recipe)) {
    check_pool_limits(packing);
    check_neighbours(packing);
  }
  if (recipe->generator == UC_TOPOLOGY) {
    check_authored_rooms(packing, dungeon);
    check_pins(packing, dungeon);
  } else if (recipe->generator != UC_CYCLIC) {
    check_grown_rooms(packing, dungeon);
  }
  if (recipe->locks) {
    check_lock_count(packing);
  }
  bool ends_in_boss = uc_same_string(dungeon->rooms.items[dungeon->goal].slot, UC_SLOT_BOSS);
  uc_coder_require(packing->coder, ends_in_boss || !dungeon->options.hq || uc_uses_blocks(recipe), "it has no boss");
}
