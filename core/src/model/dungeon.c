#include "model/dungeon.h"

#include "base/text.h"

const char *const uc_closure_names[] = {"wall", "closedGate", "decoratedGate", NULL};

UcBox uc_dungeon_bounds(const UcDungeon *dungeon) {
  UcBox bounds = {0};
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcBoxes *boxes = &dungeon->rooms.items[i].boxes;
    bounds = uc_box_union(bounds, uc_boxes_bounds(boxes->items, boxes->count));
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcBoxes *boxes = &dungeon->links.items[i].corridor;
    bounds = uc_box_union(bounds, uc_boxes_bounds(boxes->items, boxes->count));
  }
  return bounds;
}

static uint64_t digest_pair(uint64_t digest, int first, int second) {
  return uc_digest_int(digest, (int64_t)first * (INT64_C(1) << 31) + second);
}

static uint64_t digest_boxes(uint64_t digest, const UcBoxes *boxes) {
  digest = uc_digest_int(digest, boxes->count);
  for (int i = 0; i < boxes->count; i++) {
    UcBox box = boxes->items[i];
    digest = digest_pair(digest_pair(digest_pair(digest, box.x, box.y), box.z, box.w), box.h, box.levels);
  }
  return digest;
}

static uint64_t digest_room(uint64_t digest, const UcRoom *room) {
  digest = uc_digest_string(uc_digest_string(uc_digest_string(digest, room->node), room->slot), room->template_name);
  if (room->switch_name || room->optional) {
    digest = uc_digest_int(uc_digest_string(digest, room->switch_name), room->optional);
  }
  return digest_boxes(digest_pair(digest, room->rotation, room->mirrored), &room->boxes);
}

static uint64_t digest_door(uint64_t digest, const UcDoor *door) {
  return digest_pair(digest_pair(digest, door->at.x, door->at.y), door->at.z, door->width * UC_SIDES + door->side);
}

static uint64_t digest_link(uint64_t digest, const UcLink *link) {
  digest = digest_pair(digest_pair(digest, link->a, link->b), link->kind, link->keys.count);
  for (int i = 0; i < link->keys.count; i++) {
    digest = uc_digest_int(digest, link->keys.items[i]);
  }
  for (int i = 0; i < link->back_keys.count; i++) {
    digest = digest_pair(digest, -1, link->back_keys.items[i]);
  }
  for (int i = 0; i < link->when.count; i++) {
    digest = uc_digest_int(uc_digest_string(digest, link->when.items[i].name), link->when.items[i].on);
  }
  for (int end = 0; end < 2; end++) digest = digest_door(digest, &link->doors[end]);
  return digest_boxes(digest, &link->corridor);
}

int uc_dungeon_format(UcArena *arena, const UcDungeon *dungeon) {
  if (dungeon->entrance.width || dungeon->edited) return 2;
  for (int i = 0; i < dungeon->options.pin_count; i++) {
    const UcPin *pin = &dungeon->options.pins[i];
    if (!pin->node || !pin->template_name || pin->any) return 2;
  }
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (dungeon->rooms.items[i].switch_name || dungeon->rooms.items[i].optional) return 2;
  }
  return uc_has_plain_rules(arena, &dungeon->links, &dungeon->keys) ? 1 : 2;
}

bool uc_is_on_grid(const UcDungeon *dungeon) {
  bool on_grid = dungeon->grid[0] || (dungeon->start >= 0 && dungeon->rooms.items[dungeon->start].map_x);
  for (int i = 0; i < dungeon->rooms.count && !on_grid; i++) {
    on_grid = dungeon->rooms.items[i].map_y != 2 * uc_max(0, dungeon->rooms.items[i].depth);
  }
  return on_grid;
}

/** Stored hashes know the first generators by these numbers. */
static int generator_number(const char *name) {
  static const char *const first[] = {"topology", "cyclic", "sections", "growth"};
  for (int i = 0; i < (int)(sizeof first / sizeof *first); i++) {
    if (uc_same_string(first[i], name)) return i;
  }
  return (int)(uc_mix(uc_digest_string(0, name)) >> 34);
}

void uc_dungeon_digest(const UcDungeon *dungeon, char hash[17]) {
  uint64_t digest = uc_digest_string(0, dungeon->options.seed);
  digest = digest_pair(digest, generator_number(dungeon->generator), dungeon->options.hq);
  digest = digest_pair(digest, dungeon->start, dungeon->goal);
  digest = digest_pair(digest, dungeon->rooms.count, dungeon->links.count);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    digest = digest_room(digest, &dungeon->rooms.items[i]);
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    digest = digest_link(digest, &dungeon->links.items[i]);
  }
  for (int i = 0; i < dungeon->keys.count; i++) {
    const UcKey *key = &dungeon->keys.items[i];
    digest = uc_digest_int(uc_digest_string(digest, key->name), key->room);
    digest = key->spent || key->held ? digest_pair(digest, key->spent, key->held) : digest;
  }
  if (dungeon->entrance.width) digest = digest_door(digest, &dungeon->entrance);
  uc_hex64(uc_mix(digest), hash);
}

const char *uc_dungeon_hash(const UcDungeon *dungeon) {
  return dungeon->hash;
}
int uc_dungeon_room_count(const UcDungeon *dungeon) {
  return dungeon->rooms.count;
}

void uc_dungeon_destroy(UcDungeon *dungeon) {
  if (dungeon) {
    uc_arena_free(dungeon->memory);
  }
}
