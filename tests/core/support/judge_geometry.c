#include "judge.h"

#include "base/text.h"
#include "model/form.h"
#include <stdlib.h>

/** A cell of a room, or of the corridor of link `owner` minus the room count. */
typedef struct Claim {
  UcCell at;
  int owner;
  bool walked;
} Claim;

typedef struct Floor {
  const UcRecipe *recipe;
  const UcDungeon *dungeon;
  Claim *claims; // sorted by cell
  size_t count;
} Floor;

static int compare_claims(const void *first, const void *second) {
  UcCell a = ((const Claim *)first)->at, b = ((const Claim *)second)->at;
  return a.z != b.z ? a.z - b.z : a.y != b.y ? a.y - b.y : a.x - b.x;
}

static Claim *claim_at(const Floor *floor, UcCell cell) {
  return bsearch(&(Claim){.at = cell}, floor->claims, floor->count, sizeof(Claim), compare_claims);
}

static int owner_at(const Floor *floor, UcCell cell) {
  const Claim *claim = claim_at(floor, cell);
  return claim ? claim->owner : -1;
}

static const UcBoxes *boxes_of(const UcDungeon *dungeon, int owner) {
  int link = owner - dungeon->rooms.count;
  return link < 0 ? &dungeon->rooms.items[owner].boxes : &dungeon->links.items[link].corridor;
}

static int cell_count(const UcBoxes *boxes) {
  int count = 0;
  for (int i = 0; i < boxes->count; i++) count += (int)uc_box_volume(boxes->items[i]);
  return count;
}

static UcCell cell_of(UcBox box, int index) {
  return (UcCell){box.x + index % box.w, box.y + index / box.w % box.h, box.z + index / box.w / box.h};
}

static const char *claim_cells(Floor *floor) {
  int owners = floor->dungeon->rooms.count + floor->dungeon->links.count;
  size_t total = 1;
  for (int owner = 0; owner < owners; owner++) total += (size_t)cell_count(boxes_of(floor->dungeon, owner));
  floor->claims = malloc(total * sizeof(Claim));
  for (int owner = 0; owner < owners; owner++) {
    const UcBoxes *boxes = boxes_of(floor->dungeon, owner);
    if (!boxes->count && owner < floor->dungeon->rooms.count) return "a room has no cells";
    for (int i = 0; i < boxes->count; i++) {
      for (int n = 0; n < uc_box_volume(boxes->items[i]); n++) {
        floor->claims[floor->count++] = (Claim){cell_of(boxes->items[i], n), owner, false};
      }
    }
  }
  qsort(floor->claims, floor->count, sizeof(Claim), compare_claims);
  for (size_t i = 1; i < floor->count; i++) {
    if (!compare_claims(&floor->claims[i - 1], &floor->claims[i])) return "rooms or corridors overlap";
  }
  return NULL;
}

static const UcTemplate *template_of(const Floor *floor, const UcRoom *room) {
  if (!floor->recipe || !room->template_name) return NULL;
  return &floor->recipe->templates[uc_names_find(&floor->recipe->template_names, room->template_name)];
}

/** Mirrors a cell of the room's template, turns it, and moves it to the room's origin. */
static UcCell placed(const UcRoom *room, UcCell size, UcCell cell) {
  if (room->mirrored) cell.x = size.x - 1 - cell.x;
  for (int degrees = 0; degrees < room->rotation; degrees += 90) {
    cell = (UcCell){size.y - 1 - cell.y, cell.x, cell.z};
    size = (UcCell){size.y, size.x, size.z};
  }
  return uc_cell_add(room->origin, cell);
}

static const char *judge_made_size(const UcTemplate *source, const UcRoom *room) {
  UcBox bounds = uc_boxes_bounds(room->boxes.items, room->boxes.count);
  int w = room->rotation % 180 ? bounds.h : bounds.w, h = room->rotation % 180 ? bounds.w : bounds.h;
  const UcMaking *making = source->making;
  if (w < making->least.x || w > making->most.x || h < making->least.y || h > making->most.y)
    return "a room is outside its template's sizes";
  bool is_full = cell_count(&room->boxes) == uc_box_volume(bounds);
  return making->form != UC_FORM_BOX || is_full ? NULL : "a box that is made for the seed lacks cells";
}

static const char *judge_room(const Floor *floor, int index) {
  const UcRoom *room = &floor->dungeon->rooms.items[index];
  const UcTemplate *source = template_of(floor, room);
  if (!source) return NULL;
  if ((room->rotation && !source->rotate) || (room->mirrored && !source->mirror))
    return "a room is turned against its template";
  if (source->making) return judge_made_size(source, room);
  if (cell_count(&room->boxes) != cell_count(&source->boxes)) return "a room is not its template's size";
  for (int i = 0; i < source->boxes.count; i++) {
    for (int n = 0; n < uc_box_volume(source->boxes.items[i]); n++) {
      UcCell cell = placed(room, source->size, cell_of(source->boxes.items[i], n));
      if (owner_at(floor, cell) != index) return "a room is not its template's shape";
    }
  }
  return NULL;
}

static bool is_wall(const Floor *floor, int room, const UcDoor *door, int margin) {
  for (int i = -margin; i < door->width + margin; i++) {
    UcCell cell = uc_cell_along(door->at, door->side, i);
    if (owner_at(floor, cell) != room || owner_at(floor, uc_cell_step(cell, door->side, 1)) == room) return false;
  }
  return true;
}

static const char *judge_door(const Floor *floor, int index, const UcDoor *door, int end) {
  const UcRoom *room = &floor->dungeon->rooms.items[index];
  const UcTemplate *source = template_of(floor, room);
  if (!is_wall(floor, index, door, source && !source->fixed_doors ? source->margin : 0))
    return "a door is not on a wall";
  if (!source) return NULL;
  if (source->fixed_doors != (door->socket >= 0) || door->socket >= source->doors.count)
    return "a door has a wrong socket";
  const UcDoor *allowed = &source->doors.items[uc_max(door->socket, 0)];
  if (source->fixed_doors && allowed->width != door->width) return "a door is not as wide as its template's";
  bool offered = false;
  for (int i = 0; i < source->variants[0].runs.count; i++) {
    const UcDoorRun *run = &source->variants[0].runs.items[i];
    offered |= run->socket == door->socket && run->width == door->width && !(run->barred >> end & 1);
  }
  if (!offered) return "a door has a width or a use that its template does not allow";
  if (!source->fixed_doors) return NULL;
  UcCell first = placed(room, source->size, allowed->at);
  UcCell last = placed(room, source->size, uc_cell_along(allowed->at, allowed->side, door->width - 1));
  UcCell outside = placed(room, source->size, uc_cell_step(allowed->at, allowed->side, 1));
  bool matches = uc_cell_equal(door->at, (UcCell){uc_min(first.x, last.x), uc_min(first.y, last.y), first.z}) &&
                 uc_cell_equal(outside, uc_cell_step(first, door->side, 1));
  return matches ? NULL : "a door is not where its template has it";
}

/** Whether all of a corridor's cells hang together. */
static bool is_one_piece(const Floor *floor, Claim *first, int cells) {
  Claim **queue = malloc((size_t)cells * sizeof(Claim *));
  int count = 1;
  queue[0] = first;
  first->walked = true;
  for (int i = 0; i < count * UC_SIDES; i++) {
    Claim *next = claim_at(floor, uc_cell_step(queue[i / UC_SIDES]->at, (UcSide)(i % UC_SIDES), 1));
    if (!next || next->owner != first->owner || next->walked) continue;
    next->walked = true;
    queue[count++] = next;
  }
  free(queue);
  return count == cells;
}

static const char *judge_link(const Floor *floor, int index) {
  const UcLink *link = &floor->dungeon->links.items[index];
  const UcDoor *doors = link->doors;
  int cells = cell_count(&link->corridor), owner = floor->dungeon->rooms.count + index;
  if (doors[0].width < 1 || doors[0].width != doors[1].width) return "a link's doors differ in width";
  if (link->sides && !(link->sides >> doors[0].side & 1)) return "a door is not on a side that its edge allows";
  if (floor->recipe && link->door_type &&
      !uc_same_string(doors[0].type, floor->recipe->door_types.list.items[link->door_type - 1]))
    return "a door is not of its edge's type";
  for (int end = 0; end < 2; end++) {
    const char *fault = judge_door(floor, end ? link->b : link->a, &doors[end], end);
    if (fault) return fault;
    UcCell outside = uc_cell_step(doors[end].at, doors[end].side, 1);
    if (!cells && !uc_cell_equal(outside, doors[!end].at)) return "doors with no corridor do not face each other";
    for (int i = 0; cells && i < doors[end].width; i++) {
      if (owner_at(floor, uc_cell_along(outside, doors[end].side, i)) != owner) return "a door misses its corridor";
    }
  }
  if (cells && !is_one_piece(floor, claim_at(floor, uc_cell_step(doors[0].at, doors[0].side, 1)), cells)) {
    return "a corridor is in pieces";
  }
  if (!template_of(floor, &floor->dungeon->rooms.items[link->a])) return NULL;
  UcRange lengths = floor->recipe->layout.corridor;
  if (floor->dungeon->edited && floor->recipe->layout.edits_corridor) return NULL;
  int length = cells / doors[0].width, least = doors[0].side >= UC_UP ? 0 : lengths.min;
  return length < least || length > lengths.max ? "a corridor's length is outside the layout's" : NULL;
}

static const char *judge_pool(const Floor *floor, int index) {
  const UcPool *pool = &floor->recipe->pools[index];
  int in_slot = 0, accounted = 0;
  bool within_limits = true;
  for (int entry = -1; entry < pool->entries.count; entry++) {
    int uses = 0;
    for (int i = 0; i < floor->dungeon->rooms.count; i++) {
      const UcRoom *room = &floor->dungeon->rooms.items[i];
      if (!room->template_name || uc_names_find(&floor->recipe->slots, room->slot) != index) continue;
      uses +=
          entry < 0 || template_of(floor, room) == &floor->recipe->templates[pool->entries.items[entry].template_index];
    }
    *(entry < 0 ? &in_slot : &accounted) += uses;
    within_limits &= entry < 0 || (uses >= pool->entries.items[entry].min && uses <= pool->entries.items[entry].max);
  }
  if (accounted != in_slot) return "a room's template is not in its pool";
  return !in_slot || within_limits ? NULL : "a template is used more or less often than its pool allows";
}

static bool are_joined(const UcDungeon *dungeon, int first, int second) {
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    int room = uc_min(first, second),
        beyond = link->corridor.count ? dungeon->rooms.count + i : link->a + link->b - room;
    if ((room == link->a || room == link->b) && beyond == uc_max(first, second)) return true;
  }
  return false;
}

static const char *judge_claim(const Floor *floor, const Claim *claim) {
  const UcLayoutRules *layout = &floor->recipe->layout;
  if (layout->frame.w && !uc_box_contains(layout->frame, claim->at)) return "a cell is outside the frame";
  if (uc_boxes_contain(layout->masked.items, layout->masked.count, claim->at)) return "a cell is masked";
  UcBox around = uc_box_grown(uc_box_at(claim->at, (UcCell){1, 1, 1}), layout->clearance);
  for (int i = 0; layout->clearance && i < uc_box_volume(around); i++) {
    int other = owner_at(floor, cell_of(around, i));
    if (other >= 0 && other != claim->owner && !are_joined(floor->dungeon, claim->owner, other))
      return "the clearance is not kept";
  }
  const UcDoor *door = &floor->dungeon->entrance;
  bool in_line =
      door->width && uc_box_contains(uc_door_strip(door->at, door->side, door->width, 1, 1 << 24), claim->at);
  return in_line ? "the way out of the entrance is blocked" : NULL;
}

static const char *judge_siting(const Floor *floor) {
  const UcDungeon *dungeon = floor->dungeon;
  int sides = floor->recipe->layout.entrance;
  if (sides && (!dungeon->entrance.width || !(sides >> dungeon->entrance.side & 1)))
    return "there is no entrance on an allowed side";
  const char *fault = sides ? judge_door(floor, dungeon->start, &dungeon->entrance, 1) : NULL;
  for (size_t i = 0; i < floor->count && !fault; i++) fault = judge_claim(floor, &floor->claims[i]);
  for (int i = 0; i < floor->recipe->template_names.list.count && !fault && !dungeon->edited; i++) {
    const UcTemplate *source = &floor->recipe->templates[i];
    int uses = 0;
    for (int room = 0; room < dungeon->rooms.count; room++)
      uses += template_of(floor, &dungeon->rooms.items[room]) == source;
    fault = uses > source->max ? "a template is used more often than its own max allows" : NULL;
  }
  return fault;
}

static const char *judge_floor(Floor *floor) {
  const char *fault = claim_cells(floor);
  for (int i = 0; i < floor->dungeon->rooms.count && !fault; i++) fault = judge_room(floor, i);
  for (int i = 0; i < floor->dungeon->links.count && !fault; i++) fault = judge_link(floor, i);
  if (fault || !floor->recipe) return fault;
  fault = judge_siting(floor);
  for (int i = 0; i < floor->recipe->slots.list.count && !fault && !floor->dungeon->edited; i++)
    fault = judge_pool(floor, i);
  UcBox extent = {0};
  for (size_t i = 0; i < floor->count; i++)
    extent = uc_box_union(extent, uc_box_at(floor->claims[i].at, (UcCell){1, 1, 1}));
  UcCell bounds = floor->recipe->layout.bounds;
  bool fits = extent.w <= bounds.x && extent.h <= bounds.y && extent.levels <= bounds.z;
  return fault || fits ? fault : "the dungeon is past the layout's bounds";
}

const char *judge_geometry(const UcRecipe *recipe, const UcDungeon *dungeon) {
  Floor floor = {.recipe = recipe, .dungeon = dungeon};
  const char *fault = judge_floor(&floor);
  free(floor.claims);
  return fault;
}
