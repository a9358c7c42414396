#include "store/share/geometry_check.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "model/occupancy.h"

static void claim(const UcCoder *coder, UcOccupancy *cells, UcBox box, int owner) {
  uc_coder_require(coder, uc_occupancy_hit(cells, box) < 0, "rooms or corridors overlap");
  uc_occupancy_add(cells, box, owner);
}

/** Rooms own their cells by their numbers, and corridors by the number after the last room's. */
static UcOccupancy claim_cells(const UcPacking *packing) {
  const UcSkeleton *skeleton = &packing->skeleton;
  int64_t boxes = 0, sides = 0;
  for (int room = 0; room < skeleton->rooms.count; room++) {
    UcBoxes shape = uc_room_shape(packing->recipe, &skeleton->rooms.items[room]);
    boxes += shape.count;
    sides += uc_max(shape.items[0].w, shape.items[0].h);
  }
  uc_coder_require(packing->coder, boxes <= UC_MAX_DUNGEON_PARTS, "it has too many boxes");
  UcOccupancy cells = uc_occupancy_create(&packing->coder->context->scratch, (int)boxes + skeleton->links.count,
                                          (int)(sides / uc_max(1, skeleton->rooms.count)));
  for (int room = 0; room < skeleton->rooms.count; room++) {
    UcBoxes shape = uc_room_shape(packing->recipe, &skeleton->rooms.items[room]);
    for (int i = 0; i < shape.count; i++) {
      claim(packing->coder, &cells, uc_box_moved(shape.items[i], skeleton->rooms.items[room].origin), room);
    }
  }
  for (int link = 0; link < skeleton->links.count; link++) {
    const UcBoxes *corridor = &skeleton->links.items[link].corridor;
    for (int i = 0; i < corridor->count; i++) {
      claim(packing->coder, &cells, corridor->items[i], skeleton->rooms.count);
    }
  }
  return cells;
}

/** What lies outside a door is its corridor or the other room, so a door whose cells are its room's is in the wall. */
static void check_door(const UcPacking *packing, const UcOccupancy *cells, UcOccupancy *faces, int room,
                       const UcDoor *door) {
  uc_charge(packing->coder->context, 40 * (int64_t)door->width);
  for (int along = 0; along < door->width; along++) {
    UcBox cell = uc_box_at(uc_cell_along(door->at, door->side, along), (UcCell){1, 1, 1});
    uc_coder_require(packing->coder, uc_occupancy_hit(cells, cell) == room, "a door is not in its room's wall");
  }
  UcBox face = uc_door_strip(door->at, door->side, door->width, 0, 0);
  face.z = face.z * UC_SIDES + (int)door->side; // each side has levels of its own
  uc_coder_require(packing->coder, uc_occupancy_hit(faces, face) < 0, "two links use one door");
  uc_occupancy_add(faces, face, 0);
}

static void check_doors(const UcPacking *packing, const UcOccupancy *cells) {
  enum { TYPICAL_SIDE = 4 };
  const UcLinks *links = &packing->skeleton.links;
  UcOccupancy faces = uc_occupancy_create(cells->arena, 2 * links->count, TYPICAL_SIDE);
  for (int i = 0; i < 2 * links->count; i++) {
    const UcLink *link = &links->items[i / 2];
    check_door(packing, cells, &faces, i % 2 ? link->b : link->a, &link->doors[i % 2]);
  }
  const UcDoor *entrance = &packing->skeleton.entrance;
  if (!entrance->width) return;
  check_door(packing, cells, &faces, packing->skeleton.start, entrance);
  UcBox outside = uc_door_strip(entrance->at, entrance->side, entrance->width, 1, 1);
  uc_coder_require(packing->coder, uc_occupancy_hit(cells, outside) < 0, "the entrance does not lead outside");
}

static const char *door_type(const UcPacking *packing, int room, const UcDoor *door) {
  int index = packing->skeleton.rooms.items[room].template_index;
  const char *type = index < 0 ? NULL : packing->recipe->templates[index].doors.items[uc_max(0, door->socket)].type;
  return type ? type : "";
}

void uc_check_geometry(const UcPacking *packing) {
  UcArena *scratch = &packing->coder->context->scratch;
  UcArenaMark mark = uc_arena_mark(scratch);
  UcOccupancy cells = claim_cells(packing);
  check_doors(packing, &cells);
  for (int i = 0; i < packing->skeleton.links.count; i++) {
    const UcLink *link = &packing->skeleton.links.items[i];
    const char *type = door_type(packing, link->a, &link->doors[0]);
    uc_coder_require(packing->coder, uc_same_string(type, door_type(packing, link->b, &link->doors[1])),
                     "a link joins doors of two types");
  }
  uc_arena_rewind(scratch, mark);
}
