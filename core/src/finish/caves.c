#include "finish/caves.h"

#include "base/text.h"
#include "model/cave.h"
#include "model/form.h"

enum { MOST_CAVE_TRIES = 6, MOST_FLARE = 3 };

typedef struct Caving {
  UcArena *scratch;
  const UcRecipe *recipe;
  const UcSkeleton *skeleton;
  UcBoxes *needed; // by room, from its origin
  UcNames grown;   // a digest of each shape so far
} Caving;

static bool is_cave_room(const Caving *caving, int room) {
  const UcPlacedRoom *placed = &caving->skeleton->rooms.items[room];
  return placed->template_index >= 0 && uc_is_cave(&caving->recipe->templates[placed->template_index]);
}

static UcBox cave_hull(const Caving *caving, int room) {
  const UcPlacedRoom *placed = &caving->skeleton->rooms.items[room];
  return uc_box_at(placed->origin, uc_room_variant(caving->recipe, placed)->size);
}

static void need_cells(Caving *caving, int room, UcBox box) {
  if (!is_cave_room(caving, room)) return;
  UcCell origin = caving->skeleton->rooms.items[room].origin;
  UC_PUSH(caving->scratch, caving->needed[room], uc_box_moved(box, uc_cell_sub((UcCell){0}, origin)));
}

/** A door's cells, with more of its wall before and after them. */
static UcBox wall_around(const UcDoor *door, int before, int after) {
  return uc_door_strip(uc_cell_along(door->at, door->side, -before), door->side, before + door->width + after, 0, 0);
}

static void need_door(Caving *caving, int room, const UcDoor *door) {
  if (!door->width || !is_cave_room(caving, room)) return;
  int margin = uc_room_template(caving->recipe, &caving->skeleton->rooms.items[room])->margin;
  need_cells(caving, room, wall_around(door, margin, margin));
}

/** Caves that run into each other both widen the opening, as far as stays clear of their boxes' corners. */
static void need_mouth(Caving *caving, const UcLink *link, UcRandom *random) {
  const UcDoor *door = &link->doors[0];
  int before = 1 + uc_random_below(random, MOST_FLARE), after = 1 + uc_random_below(random, MOST_FLARE);
  for (int end = 0; end < 2; end++) {
    UcBox hull = cave_hull(caving, end ? link->b : link->a);
    int at = door->side % 2 ? door->at.y - hull.y : door->at.x - hull.x, length = door->side % 2 ? hull.h : hull.w;
    before = uc_max(0, uc_min(before, uc_min(at - 1, length / 5)));
    after = uc_max(0, uc_min(after, uc_min(length - at - door->width - 1, length / 5)));
  }
  need_cells(caving, link->a, wall_around(&link->doors[0], before, after));
  need_cells(caving, link->b, wall_around(&link->doors[1], before, after));
}

static bool is_new_cave(Caving *caving, UcBoxes boxes) {
  uint64_t digest = 0;
  for (int i = 0; i < boxes.count; i++) {
    UcBox box = boxes.items[i];
    digest = uc_digest_int(digest, box.x | box.y << 8 | box.w << 16 | (int64_t)box.h << 24);
  }
  char *name = UC_NEW_RAW(caving->scratch, char, 17);
  uc_hex64(digest, name);
  int known = caving->grown.list.count;
  return uc_names_add(&caving->grown, name) == known;
}

static UcBoxes grow_one_cave(Caving *caving, int room, uint64_t seed) {
  UcBox hull = cave_hull(caving, room);
  UcRandom random = uc_stream(uc_digest_int(uc_digest_int(seed, hull.x), hull.y), "cave", hull.z);
  UcArena *spare = &caving->scratch->context->snapshots;
  for (int tries = 1;; tries++) {
    UcArenaMark mark = uc_arena_mark(spare);
    UcBoxes boxes = uc_grow_cave(spare, uc_box_size(hull), caving->needed[room], &random);
    boxes = (UcBoxes){UC_COPY(caving->scratch, boxes.items, boxes.count), boxes.count, boxes.count};
    uc_arena_rewind(spare, mark);
    if (is_new_cave(caving, boxes) || tries == MOST_CAVE_TRIES) return boxes;
  }
}

void uc_count_cave_cells(UcContext *context, UcCell size, int64_t *cells) {
  *cells += (int64_t)size.x * size.y;
  if (*cells > UC_MAX_CAVE_CELLS) {
    uc_fail(context, UC_LIMIT, NULL, "The caves of this dungeon are past the limit of %d cells.", UC_MAX_CAVE_CELLS);
  }
}

UcBoxes *uc_grow_caves(UcArena *scratch, const UcRecipe *recipe, const UcSkeleton *skeleton, const char *seed,
                       const UcCells *extra) {
  int count = skeleton->rooms.count;
  Caving caving = {scratch, recipe, skeleton, UC_NEW(scratch, UcBoxes, count), {.arena = scratch}};
  uint64_t digest = uc_digest_string(0, seed);
  need_door(&caving, skeleton->start, &skeleton->entrance);
  for (int i = 0; i < skeleton->links.count; i++) {
    const UcLink *link = &skeleton->links.items[i];
    need_door(&caving, link->a, &link->doors[0]);
    need_door(&caving, link->b, &link->doors[1]);
    if (uc_is_always_open(link) && !link->corridor.count && is_cave_room(&caving, link->a) &&
        is_cave_room(&caving, link->b)) {
      UcRandom random = uc_stream(uc_digest_int(digest, link->doors[0].at.x), "mouth", link->doors[0].at.y);
      need_mouth(&caving, link, &random);
    }
  }
  int64_t cells = 0;
  for (int room = 0; room < count; room++) {
    if (is_cave_room(&caving, room))
      uc_count_cave_cells(scratch->context, uc_box_size(cave_hull(&caving, room)), &cells);
  }
  UcBoxes *caves = UC_NEW(scratch, UcBoxes, count);
  for (int room = 0; room < count; room++) {
    for (int i = 0; extra && i < extra[room].count; i++) {
      need_cells(&caving, room, uc_box_at(extra[room].items[i], (UcCell){1, 1, 1}));
    }
    if (is_cave_room(&caving, room)) caves[room] = grow_one_cave(&caving, room, digest);
  }
  return caves;
}
