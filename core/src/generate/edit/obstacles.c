#include "generate/edit/obstacles.h"

#include "base/json/fields.h"
#include "base/limits.h"
#include "generate/siting/entrance.h"
#include "prove/story.h"

static UcHindrance obstacle_in_box(const UcWorkshop *shop, UcBox box) {
  const UcOffLimits *limits = &shop->off_limits;
  int owner = uc_occupancy_hit(&shop->cells, box);
  if (owner >= 0) return (UcHindrance){UC_OVERLAP, owner};
  if (limits->entrance_line.w && uc_boxes_overlap(limits->entrance_line, box)) return (UcHindrance){UC_IN_ENTRANCE};
  return (UcHindrance){uc_is_off_limits(limits, box) ? UC_OFF_FRAME : UC_NO_OBSTACLE};
}

static bool is_past_bounds(const UcWorkshop *shop, UcBox box) {
  enum { FARTHEST = UC_MAX_COORDINATE / 4 };
  UcBox world = {-FARTHEST, -FARTHEST, -UC_MAX_LEVEL, 2 * FARTHEST, 2 * FARTHEST, 2 * UC_MAX_LEVEL + 1};
  return !uc_box_holds(world, box) || !uc_within_bounds(uc_box_union(shop->extent, box), shop->recipe->layout.bounds);
}

static const UcOccupants *occupants_near(UcWorkshop *shop, UcBox box, int cells) {
  shop->found.count = 0;
  if (cells) uc_occupancy_collect(&shop->cells, uc_box_grown(box, cells), &shop->found);
  return &shop->found;
}

/** How near a linked room may be is for its passage to say. */
static int crowding_owner(UcWorkshop *shop, int room, UcBox box, int spacing) {
  int clearance = shop->recipe->layout.clearance;
  const UcOccupants *near = occupants_near(shop, box, uc_max(clearance, spacing));
  for (int i = 0; i < near->count; i++) {
    int owner = near->items[i].owner;
    bool within_clearance = uc_boxes_overlap(uc_box_grown(box, clearance), near->items[i].box);
    if (owner % 2 ? within_clearance
                  : uc_link_between(shop, room, owner / 2) < 0 || (within_clearance && shop->lengths.min))
      return owner;
  }
  return -1;
}

/** How far from the start the config wants a room. It is read from the text, as only one generator keeps it. */
static UcRange band_in_config(const UcWorkshop *shop, int room, bool with_node) {
  const UcPlacedRoom *placed = uc_room_in(shop, room);
  const char *slot = placed->pool < 0 ? NULL : shop->recipe->pools[placed->pool].slot;
  bool portal = uc_same_string(slot, UC_SLOT_PORTAL);
  if (with_node && placed->node && placed->node->band) return placed->node->band->cells;
  if (!portal && !uc_same_string(slot, UC_SLOT_LANDMARK)) return (UcRange){0, UC_NO_MAX};
  const UcJson *topology = uc_field(shop->recipe->source, "topology"), *remnant = uc_field(topology, "remnant");
  const UcJson *least = portal ? uc_field(remnant, "minCells") : uc_field(topology, "landmarkMinCells");
  const UcJson *most = portal ? uc_field(remnant, "maxCells") : NULL;
  return (UcRange){least ? (int)least->number : 0, most && most->number > 0 ? (int)most->number : UC_NO_MAX};
}

static bool keeps_its_band(const UcWorkshop *shop, int room, bool with_node) {
  UcRange band = band_in_config(shop, room, with_node);
  if (!band.min && band.max == UC_NO_MAX) return true;
  UcFootprint own = uc_footprint_in(shop, room), start = uc_footprint_in(shop, shop->skeleton.start);
  int distance = INT32_MAX;
  for (int i = 0; i < own.boxes.count * start.boxes.count; i++) {
    distance = uc_min(distance, uc_box_distance(uc_box_moved(own.boxes.items[i % own.boxes.count], own.origin),
                                                uc_box_moved(start.boxes.items[i / own.boxes.count], start.origin)));
  }
  return distance >= band.min && distance <= band.max;
}

static int room_out_of_band(const UcWorkshop *shop, int room, bool with_nodes) {
  int start = shop->skeleton.start;
  if (room != start) return shop->rooms.items[start].standing && !keeps_its_band(shop, room, with_nodes) ? room : -1;
  for (int i = 0; shop->skeleton.graph && i < shop->rooms.count; i++) {
    if (shop->rooms.items[i].standing && !keeps_its_band(shop, i, with_nodes)) return i;
  }
  return -1;
}

UcHindrance uc_find_obstacle(UcWorkshop *shop, int room, bool spaced) {
  UcFootprint cells = uc_footprint_in(shop, room);
  for (int i = 0; i < cells.boxes.count; i++) {
    UcHindrance obstacle = obstacle_in_box(shop, uc_box_moved(cells.boxes.items[i], cells.origin));
    if (obstacle.kind) return obstacle;
  }
  if (is_past_bounds(shop, uc_footprint_bounds(cells))) return (UcHindrance){UC_PAST_BOUNDS};
  for (int i = 0; i < cells.boxes.count; i++) {
    UcBox box = uc_box_moved(cells.boxes.items[i], cells.origin);
    int owner = crowding_owner(shop, room, box, spaced ? shop->recipe->layout.spacing : 0);
    if (owner >= 0) return (UcHindrance){UC_TOO_NEAR, owner};
  }
  int astray = room_out_of_band(shop, room, spaced);
  return (UcHindrance){astray < 0 ? UC_NO_OBSTACLE : UC_OUT_OF_BAND, uc_room_owner(astray)};
}

UcHindrance uc_find_leg_obstacle(UcWorkshop *shop, UcBox leg, int a, int b) {
  UcHindrance obstacle = obstacle_in_box(shop, leg);
  if (obstacle.kind) return obstacle;
  const UcOccupants *near = occupants_near(shop, leg, shop->recipe->layout.clearance);
  for (int i = 0; i < near->count; i++) {
    int owner = near->items[i].owner;
    if (owner != uc_room_owner(a) && owner != uc_room_owner(b)) return (UcHindrance){UC_TOO_NEAR, owner};
  }
  return (UcHindrance){is_past_bounds(shop, leg) ? UC_PAST_BOUNDS : UC_NO_OBSTACLE};
}

bool uc_reopen_entrance(UcWorkshop *shop) {
  const UcLayoutRules *layout = &shop->recipe->layout;
  if (!layout->entrance) return true;
  int start = shop->skeleton.start, owner = uc_room_owner(start);
  const UcRoomWork *work = &shop->rooms.items[start];
  UcDoor door = shop->old_entrance;
  door.at = uc_cell_add(door.at, work->shift);
  UcBox line = uc_entrance_line(layout, &door);
  if (!door.width || work->reshaped ||
      (uc_boxes_overlap(line, shop->extent) &&
       !uc_holds_only(&shop->cells, uc_box_common(line, shop->extent), owner, owner, &shop->found))) {
    UcEntranceSite site = {uc_outline_of(shop, start), uc_room_in(shop, start)->origin, &shop->cells, owner,
                           shop->extent};
    door = uc_open_entrance(&shop->off_limits, &site, &shop->random);
  }
  uc_set_entrance(shop, door);
  return door.width;
}

const char *uc_blamed_owner(const UcWorkshop *shop, int owner) {
  UcStory story = {shop->context, &shop->skeleton};
  if (owner % 2 == 0) return uc_blamed_room(&story, owner / 2);
  uc_blame_link(shop->context, owner / 2);
  const UcLink *link = uc_link_in(shop, owner / 2);
  const char *a = uc_quoted_room(&shop->context->scratch, &shop->skeleton, link->a);
  return uc_format(&shop->context->scratch, "the corridor between %s and %s", a,
                   uc_quoted_room(&shop->context->scratch, &shop->skeleton, link->b));
}

const char *uc_obstacle_words(const UcWorkshop *shop, UcHindrance obstacle) {
  UcArena *scratch = &shop->context->scratch;
  const UcLayoutRules *layout = &shop->recipe->layout;
  switch (obstacle.kind) {
  case UC_OVERLAP: return uc_format(scratch, "would overlap %s", uc_blamed_owner(shop, obstacle.owner));
  case UC_TOO_NEAR: return uc_format(scratch, "would be too near %s", uc_blamed_owner(shop, obstacle.owner));
  case UC_OFF_FRAME:
    return layout->masked.count ? "would leave the layout's \"mask\"" : "would leave the layout's \"frame\"";
  case UC_IN_ENTRANCE:
    return uc_format(scratch, "would block the entrance of %s",
                     uc_blamed_owner(shop, uc_room_owner(shop->skeleton.start)));
  case UC_OUT_OF_BAND:
    return uc_format(scratch, "would put %s at a distance from the start that the config forbids",
                     uc_blamed_owner(shop, obstacle.owner));
  case UC_NO_ENTRANCE: return "would have no wall left from which its entrance leads outside";
  case UC_PAST_BOUNDS: return "would take the dungeon past its \"bounds\"";
  default: return "would not meet the doors that it is joined to";
  }
}
