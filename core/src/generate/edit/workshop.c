#include "generate/edit/workshop.h"

#include "base/text.h"
#include "generate/siting/entrance.h"
#include "model/form.h"

const UcVariant *uc_outline_of(UcWorkshop *shop, int room) {
  const UcPlacedRoom *placed = uc_room_in(shop, room);
  if (placed->template_index >= 0) return uc_room_variant(shop->recipe, placed);
  const UcVariant **outline = &shop->rooms.items[room].outline;
  if (!*outline || (*outline)->boxes.items != placed->shape.items) {
    UcMaking making = {.door_kinds = {&(UcDoorRun){.width = shop->block_width, .socket = -1}, 1, 1}};
    UcVariant made = uc_made_variant(shop->arena, &(UcTemplate){.making = &making}, 0, placed->shape, false);
    *outline = UC_COPY(shop->arena, &made, 1);
  }
  return *outline;
}

int uc_link_between(const UcWorkshop *shop, int a, int b) {
  const UcInts *links = &shop->rooms.items[a].links;
  for (int i = 0; i < links->count; i++) {
    if (uc_room_beyond(shop, links->items[i], a) == b) return links->items[i];
  }
  return -1;
}

static bool doors_clash(const UcDoor *door, const UcDoor *used) {
  int margin = door->socket < 0;
  return used->width && used->side == door->side &&
         uc_boxes_overlap(
             uc_door_strip(uc_cell_along(door->at, door->side, -margin), door->side, door->width + 2 * margin, 0, 0),
             uc_door_strip(used->at, used->side, used->width, 0, 0));
}

bool uc_door_is_vacant(const UcWorkshop *shop, int room, const UcDoor *door) {
  const UcInts *links = &shop->rooms.items[room].links;
  for (int i = 0; i < links->count; i++) {
    const UcLink *link = uc_link_in(shop, links->items[i]);
    if (shop->links.items[links->items[i]].laid && doors_clash(door, &link->doors[link->b == room])) return false;
  }
  return room != shop->skeleton.start || !doors_clash(door, &shop->skeleton.entrance);
}

bool uc_run_has_vacancy(const UcWorkshop *shop, int room, const UcDoorRun *run) {
  for (int i = 0; i < run->count; i++) {
    UcDoor door = uc_run_door(run, i, uc_room_in(shop, room)->origin);
    if (uc_door_is_vacant(shop, room, &door)) return true;
  }
  return false;
}

const UcDoorRun *uc_run_of_door(UcWorkshop *shop, int room, const UcDoor *door) {
  const UcVariant *outline = uc_outline_of(shop, room);
  const UcDoorRun *found = NULL;
  for (int i = outline->first_run[door->side]; i < outline->first_run[door->side + 1]; i++) {
    const UcDoorRun *run = &outline->runs.items[i];
    if (run->width != door->width || !uc_door_lies_on(door, run, uc_room_in(shop, room)->origin)) continue;
    if (!found || run->socket == door->socket) found = run;
  }
  return found;
}

// ---- The index

typedef void IndexChange(UcOccupancy *cells, UcBox box, int owner);

static void index_room(UcWorkshop *shop, int room, IndexChange *change) {
  UcFootprint cells = uc_footprint_in(shop, room);
  for (int i = 0; i < cells.boxes.count; i++) {
    change(&shop->cells, uc_box_moved(cells.boxes.items[i], cells.origin), uc_room_owner(room));
  }
}

static void index_link(UcWorkshop *shop, int link, IndexChange *change) {
  const UcBoxes *corridor = &uc_link_in(shop, link)->corridor;
  for (int i = 0; i < corridor->count; i++) change(&shop->cells, corridor->items[i], uc_link_owner(link));
}

/** The index has a fixed number of chains, so a dungeon that grows moves to a larger one. */
static void rebuild_index(UcWorkshop *shop, int typical_side) {
  shop->cells = uc_occupancy_create(shop->arena, 4 * shop->rooms.count, typical_side);
  for (int i = 0; i < shop->rooms.count; i++) {
    if (shop->rooms.items[i].standing) index_room(shop, i, uc_occupancy_add);
  }
  for (int i = 0; i < shop->links.count; i++) {
    if (shop->links.items[i].laid) index_link(shop, i, uc_occupancy_add);
  }
}

static void count_use(UcWorkshop *shop, const UcPlacedRoom *room, int change) {
  if (room->template_index < 0) return;
  shop->template_uses[room->template_index] += change;
  const UcPool *pool = room->pool < 0 ? NULL : &shop->recipe->pools[room->pool];
  int entry = pool ? uc_pool_entry_of(pool, room->template_index) : -1;
  if (entry >= 0) shop->entry_uses[pool->first_entry + entry] += change;
}

void uc_stand_room(UcWorkshop *shop, int room) {
  index_room(shop, room, uc_occupancy_add);
  count_use(shop, uc_room_in(shop, room), 1);
  shop->extent = uc_box_union(shop->extent, uc_footprint_bounds(uc_footprint_in(shop, room)));
  shop->rooms.items[room].standing = uc_room_in(shop, room)->placed = true;
}

void uc_set_entrance(UcWorkshop *shop, UcDoor door) {
  shop->skeleton.entrance = door;
  shop->off_limits.entrance_line = door.width ? uc_entrance_line(&shop->recipe->layout, &door) : (UcBox){0};
}

void uc_unstand_room(UcWorkshop *shop, int room) {
  UcRoomWork *work = &shop->rooms.items[room];
  if (!work->standing) return;
  for (int i = 0; i < work->links.count; i++) uc_unlay_link(shop, work->links.items[i]);
  if (room == shop->skeleton.start) uc_set_entrance(shop, (UcDoor){0});
  index_room(shop, room, uc_occupancy_remove);
  count_use(shop, uc_room_in(shop, room), -1);
  work->standing = false;
}

void uc_lay_link(UcWorkshop *shop, int link, UcLinkCourse passage) {
  UcLink *own = uc_link_in(shop, link);
  own->doors[0] = passage.doors[0];
  own->doors[1] = passage.doors[1];
  own->corridor = passage.corridor;
  own->has_doorway = false;
  index_link(shop, link, uc_occupancy_add);
  shop->extent = uc_box_union(shop->extent, uc_boxes_bounds(own->corridor.items, own->corridor.count));
  shop->links.items[link].laid = true;
}

void uc_unlay_link(UcWorkshop *shop, int link) {
  if (shop->links.items[link].laid) index_link(shop, link, uc_occupancy_remove);
  shop->links.items[link].laid = false;
}

void uc_measure_extent(UcWorkshop *shop) {
  if (uc_cell_equal(shop->recipe->layout.bounds, (UcCell){UC_NO_MAX, UC_NO_MAX, UC_NO_MAX})) return;
  shop->extent = (UcBox){0};
  for (int i = 0; i < shop->rooms.count; i++) {
    if (shop->rooms.items[i].standing)
      shop->extent = uc_box_union(shop->extent, uc_footprint_bounds(uc_footprint_in(shop, i)));
  }
  for (int i = 0; i < shop->links.count; i++) {
    const UcBoxes *corridor = &uc_link_in(shop, i)->corridor;
    if (shop->links.items[i].laid)
      shop->extent = uc_box_union(shop->extent, uc_boxes_bounds(corridor->items, corridor->count));
  }
}

// ---- Changes

void uc_take_up_link(UcWorkshop *shop, int link, const UcJson *edit) {
  UcLinkWork *work = &shop->links.items[link];
  const UcLink *own = uc_link_in(shop, link);
  if (work->laid) work->was = (UcLinkCourse){{own->doors[0], own->doors[1]}, own->corridor};
  work->edit = edit;
  uc_unlay_link(shop, link);
  if (!work->queued) UC_PUSH(shop->arena, shop->loose, link);
  work->queued = true;
}

void uc_take_up_room(UcWorkshop *shop, int room, const UcJson *edit) {
  UcRoomWork *work = &shop->rooms.items[room];
  for (int i = 0; i < work->links.count; i++) uc_take_up_link(shop, work->links.items[i], edit);
  if (room == shop->skeleton.start && work->standing) shop->old_entrance = shop->skeleton.entrance;
  uc_unstand_room(shop, room);
  work->changed = true;
  work->edit = edit;
  UC_PUSH(shop->arena, shop->lifted, room);
}

bool uc_claim_uid(UcWorkshop *shop, uint64_t uid) {
  char *digits = UC_NEW_RAW(shop->arena, char, 17);
  uc_hex64(uid, digits);
  int known = shop->uids.list.count;
  return uc_names_add(&shop->uids, digits) == known && uid;
}

void uc_index_uids(UcWorkshop *shop) {
  if (shop->uids.list.count) return;
  for (int i = 0; i < shop->first_new_room; i++) uc_claim_uid(shop, uc_room_in(shop, i)->uid);
}

int uc_append_room(UcWorkshop *shop, UcPlacedRoom room) {
  if (2 * shop->rooms.count > shop->cells.mask) rebuild_index(shop, 1 << (shop->cells.shift - 1));
  UC_PUSH(shop->arena, shop->skeleton.rooms, room);
  UC_PUSH(shop->arena, shop->rooms, (UcRoomWork){0});
  shop->room_count++;
  return shop->rooms.count - 1;
}

int uc_append_link(UcWorkshop *shop, UcLink link) {
  int index = shop->links.count;
  UC_PUSH(shop->arena, shop->skeleton.links, link);
  UC_PUSH(shop->arena, shop->links, (UcLinkWork){0});
  UC_PUSH(shop->arena, shop->rooms.items[link.a].links, index);
  UC_PUSH(shop->arena, shop->rooms.items[link.b].links, index);
  return index;
}

void uc_remove_link(UcWorkshop *shop, int link) {
  uc_unlay_link(shop, link);
  shop->links.items[link].removed = true;
  for (int end = 0; end < 2; end++) {
    UcInts *links = &shop->rooms.items[uc_room_at_end(uc_link_in(shop, link), end)].links;
    int kept = 0;
    for (int i = 0; i < links->count; i++) {
      if (links->items[i] != link) links->items[kept++] = links->items[i];
    }
    links->count = kept;
  }
}

void uc_remove_room(UcWorkshop *shop, int room) {
  UcRoomWork *work = &shop->rooms.items[room];
  uc_unstand_room(shop, room);
  while (work->links.count) uc_remove_link(shop, work->links.items[work->links.count - 1]);
  work->removed = true;
  shop->room_count--;
}

void uc_retract_room(UcWorkshop *shop) {
  uc_remove_room(shop, shop->rooms.count - 1);
  shop->skeleton.rooms.count = --shop->rooms.count;
  shop->skeleton.links.count = --shop->links.count;
}

// ---- Opening

/** New corridors between blocks are like the shortest that there is, and as wide as the first. */
static void take_rules_of_blocks(UcWorkshop *shop) {
  enum { USUAL_LENGTH = 2, LEEWAY = 3, BENDS = 2 };
  int shortest = INT32_MAX;
  for (int i = shop->skeleton.links.count - 1; i >= 0; i--) {
    const UcLink *link = uc_link_in(shop, i);
    if (link->corridor.count != 1) continue;
    shop->block_width = link->doors[0].width;
    int64_t length = uc_box_volume(link->corridor.items[0]) / shop->block_width;
    if (length && length < shortest) shortest = (int)length;
  }
  shortest = uc_max(shortest < INT32_MAX ? shortest : USUAL_LENGTH, shop->recipe->layout.clearance);
  shop->lengths = (UcRange){shortest, shortest + LEEWAY};
  shop->longest = shop->lengths.max;
  shop->bends = BENDS;
}

/** A file's hash does not cover its doors' sockets, and says nothing of which config it is from. */
static void adopt_door(UcWorkshop *shop, int room, UcDoor *door) {
  bool block = uc_room_in(shop, room)->template_index < 0;
  const UcDoorRun *run = block ? NULL : uc_run_of_door(shop, room, door);
  if (block && !uc_footprint_overlaps(uc_footprint_in(shop, room), uc_box_at(door->at, (UcCell){1, 1, 1})))
    uc_fail(shop->context, UC_INVALID, NULL, "The dungeon is damaged: a door of room %d is not in its wall.", room);
  if (!block && !run) {
    uc_fail(shop->context, UC_INVALID, NULL,
            "The dungeon was not made from this config, whose template \"%s\" has no door where room %d has one.",
            uc_room_template(shop->recipe, uc_room_in(shop, room))->name, room);
  }
  door->socket = run ? run->socket : -1;
}

static int typical_room_side(const UcWorkshop *shop) {
  int64_t sides = 0;
  for (int i = 0; i < shop->rooms.count; i++) {
    UcBox bounds = uc_room_in(shop, i)->placed ? uc_footprint_bounds(uc_footprint_in(shop, i)) : (UcBox){0};
    sides += uc_max(bounds.w, bounds.h);
  }
  return uc_max((int)(sides / shop->rooms.count), uc_typical_side(shop->recipe));
}

UcWorkshop *uc_open_workshop(UcArena *arena, const UcRecipe *recipe, const char *seed, UcSkeleton skeleton) {
  int room_count = skeleton.rooms.count, link_count = skeleton.links.count;
  UcWorkshop *shop = UC_NEW(arena, UcWorkshop, 1);
  *shop = (UcWorkshop){arena->context,
                       arena,
                       recipe,
                       seed,
                       .skeleton = skeleton,
                       .rooms = {UC_NEW(arena, UcRoomWork, room_count), room_count, room_count},
                       .links = {UC_NEW(arena, UcLinkWork, link_count), link_count, link_count},
                       .off_limits = uc_off_limits_create(arena, recipe),
                       .uids.arena = arena,
                       .template_uses = UC_NEW(arena, int, recipe->template_names.list.count),
                       .entry_uses = UC_NEW(arena, int, recipe->entry_count),
                       .room_count = room_count,
                       .first_new_room = room_count,
                       .lengths = recipe->layout.corridor,
                       .longest = recipe->layout.edits_corridor,
                       .bends = recipe->layout.bends,
                       .block_width = 1};
  for (int i = 0; i < room_count; i++) shop->of_blocks |= skeleton.rooms.items[i].shape.count > 0;
  if (shop->of_blocks) take_rules_of_blocks(shop);
  rebuild_index(shop, typical_room_side(shop));
  UcAdjacency adjacency = uc_adjacency(arena, room_count, &skeleton.links);
  for (int i = 0; i < room_count; i++) {
    int degree = uc_degree(&adjacency, i);
    shop->rooms.items[i].links = (UcInts){adjacency.links + adjacency.first[i], degree, degree};
    if (skeleton.rooms.items[i].placed) uc_stand_room(shop, i);
  }
  for (int i = 0; i < link_count; i++) {
    UcLink *link = uc_link_in(shop, i);
    if (!link->doors[0].width) continue;
    for (int end = 0; end < 2; end++) adopt_door(shop, uc_room_at_end(link, end), &link->doors[end]);
    uc_lay_link(shop, i, (UcLinkCourse){{link->doors[0], link->doors[1]}, link->corridor});
  }
  if (skeleton.entrance.width) adopt_door(shop, skeleton.start, &skeleton.entrance);
  uc_set_entrance(shop, skeleton.entrance);
  return shop;
}
