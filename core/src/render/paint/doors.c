// Doors in painted rooms. Unused ones are found from the art and not from `sealed`, so that in a player's version a
// hidden door looks just as any unused one does.
#include "base/text.h"
#include "render/export/frame.h"
#include "render/paint/stamp.h"

static const UcLink *whole_link(const UcPainter *painter, int link) {
  return &painter->whole->links.items[painter->links[link]];
}

static int room_at_end(const UcPainter *painter, int link, int end) {
  return end ? painter->shown->links.items[link].b : painter->shown->links.items[link].a;
}

/** The door as it lies in its painted room's art. */
static UcDoor door_in_art(const UcPainter *painter, int room, UcDoor door) {
  int turn = uc_painted_turn(painter, room), back = turn < UC_MIRRORED ? -turn & 3 : turn;
  UcCell size = painter->art[room]->floor->size, at = uc_cell_sub(door.at, painter->shown->rooms.items[room].origin);
  size = turn % 2 ? (UcCell){size.y, size.x, 1} : size;
  door.at = uc_box_origin(uc_turn_box(size, back, uc_door_strip(at, door.side, door.width, 0, 0)));
  door.side = uc_turn_side(back, door.side);
  return door;
}

/** `cell` and `model` are in the room's art. */
static void repaint_as(UcStampedLevel *stamp, int room, UcCell cell, UcCell model, UcGroundPlan plan) {
  const UcPainter *painter = stamp->painter;
  const UcArtPiece *tiles = &painter->art[room]->tiles;
  cell = uc_painted_cell(painter, room, cell);
  if (!uc_stamp_owns(stamp, room, cell)) return;
  stamp->plan[uc_cell_index(stamp->known, cell)] = (uint8_t)plan;
  uc_stamp_stack(stamp, cell, tiles, model.y * tiles->box.w + model.x, uc_painted_turn(painter, room));
}

static void cut_door(UcStampedLevel *stamp, int room, UcDoor door) {
  const UcFloor *floor = stamp->painter->art[room]->floor;
  for (int i = 0; i < door.width; i++) {
    UcCell cell = uc_cell_along(door.at, door.side, i);
    int depth = uc_wall_depth(floor, cell, door.side);
    for (int step = 0; step < depth; step++) {
      repaint_as(stamp, room, uc_cell_step(cell, door.side, -step), uc_cell_step(cell, door.side, -depth),
                 UC_PLAN_FLOOR);
    }
  }
}

/** With `sealed` art the gap keeps its tiles, for that to lie on. */
static void wall_up_gap(UcStampedLevel *stamp, int room, UcDoor door, bool has_art) {
  const UcFloor *floor = stamp->painter->art[room]->floor;
  UcCell wall = uc_cell_along(door.at, door.side, -1);
  if (uc_footing(floor, wall) != UC_IN_WALL) wall = uc_cell_along(door.at, door.side, door.width);
  if (door.side >= UC_UP || uc_footing(floor, wall) != UC_IN_WALL) return;
  for (int i = 0; i < door.width; i++) {
    UcCell cell = uc_cell_along(door.at, door.side, i);
    if (uc_footing(floor, cell) >= UC_IN_POCKET) repaint_as(stamp, room, cell, has_art ? cell : wall, UC_PLAN_WALL);
  }
}

/** A piece, and how it lies: it was drawn for `drawn`, and is turned by `turn`. */
typedef struct DoorPiece {
  const UcArtPiece *piece;
  UcDoor drawn;
  int turn;
} DoorPiece;

/** `door` is in the world. `own` is its art in its room, or NULL. */
static DoorPiece find_door_piece(const UcPainter *painter, int room, const UcDoorArt *own, const UcDoor *door,
                                 UcDoorState state) {
  if (own && own->pieces[state]) return (DoorPiece){own->pieces[state], own->door, uc_painted_turn(painter, room)};
  DoorPiece best = {0};
  int best_score = -1;
  for (int i = 0; i < painter->kit->doors.count; i++) {
    const UcDoorArt *art = &painter->kit->doors.items[i];
    int turn = (int)(door->side - art->door.side) & 3, score = 2 * (art->door.type != NULL) + !turn;
    if (!art->pieces[state] || art->door.width != door->width || score <= best_score) continue;
    if (art->door.type && !uc_same_string(art->door.type, door->type)) continue;
    if (door->side != art->door.side && (door->side >= UC_UP || art->door.side >= UC_UP)) continue;
    if (turn % 2 && painter->kit->tile_w != painter->kit->tile_h) continue;
    best = (DoorPiece){art->pieces[state], art->door, turn};
    best_score = score;
  }
  return best;
}

/** It is laid on the cells of `owner` alone. */
static void lay_door_piece(UcStampedLevel *stamp, DoorPiece found, const UcDoor *door, int owner) {
  if (!found.piece) return;
  UcCell size = uc_box_size(uc_door_strip((UcCell){0}, found.drawn.side, found.drawn.width, 0, 0));
  UcBox box = found.piece->box;
  for (int i = 0; i < box.w * box.h; i++) {
    UcBox turned = uc_turn_box(size, found.turn, (UcBox){box.x + i % box.w, box.y + i / box.w, 0, 1, 1, 1});
    UcCell cell = uc_cell_add(door->at, uc_box_origin(turned));
    for (int j = 0; uc_stamp_owns(stamp, owner, cell) && j < found.piece->layers.count; j++) {
      const UcPieceLayer *layer = &found.piece->layers.items[j];
      if (layer->tiles[i]) uc_stamp_tile(stamp, layer->layer, cell, uc_turn_tile(layer->tiles[i], found.turn));
    }
  }
}

static void seal_door(UcStampedLevel *stamp, int room, const UcDoorArt *own) {
  const UcPainter *painter = stamp->painter;
  UcDoor door = own->door;
  int turn = uc_painted_turn(painter, room);
  UcBox cells = uc_turn_box(painter->art[room]->floor->size, turn, uc_door_strip(door.at, door.side, door.width, 0, 0));
  door.at = uc_cell_add(painter->shown->rooms.items[room].origin, uc_box_origin(cells));
  door.side = uc_turn_side(turn, door.side);
  DoorPiece sealed = find_door_piece(painter, room, own, &door, UC_DOOR_SEALED);
  wall_up_gap(stamp, room, own->door, sealed.piece != NULL);
  lay_door_piece(stamp, sealed, &door, room);
}

/** `used` has a flag for each of the room's fixed doors. */
static void use_door(UcStampedLevel *stamp, int room, UcDoor door, bool *used) {
  if (door.socket >= 0 && door.socket < stamp->painter->art[room]->doors.count) used[door.socket] = true;
  cut_door(stamp, room, door_in_art(stamp->painter, room, door));
}

void uc_cut_doors(UcStampedLevel *stamp) {
  const UcPainter *painter = stamp->painter;
  UcArena *scratch = &painter->context->scratch;
  UcAdjacency adjacency = uc_adjacency(scratch, painter->shown->rooms.count, &painter->shown->links);
  for (int room = 0; room < painter->shown->rooms.count; room++) {
    const UcRoomArt *art = painter->art[room];
    if (!art || painter->shown->rooms.items[room].origin.z != stamp->box.z) continue;
    UcArenaMark mark = uc_arena_mark(scratch);
    bool *used = UC_NEW(scratch, bool, art->doors.count);
    for (int i = adjacency.first[room]; i < adjacency.first[room + 1]; i++) {
      int link = adjacency.links[i];
      use_door(stamp, room, whole_link(painter, link)->doors[room_at_end(painter, link, 0) != room], used);
    }
    if (room == painter->shown->start && painter->whole->entrance.width) {
      use_door(stamp, room, painter->whole->entrance, used);
    }
    for (int i = 0; i < art->doors.count; i++) {
      if (!used[i]) seal_door(stamp, room, &art->doors.items[i]);
    }
    uc_arena_rewind(scratch, mark);
  }
}

static UcDoorState door_state_of(const UcLink *link) {
  if (link->kind == UC_HIDDEN) return UC_DOOR_HIDDEN;
  return link->kind == UC_LOCKED || link->kind == UC_SHORTCUT || link->when.count ? UC_DOOR_LOCKED : UC_DOOR_OPEN;
}

static const UcDoorArt *own_door_art(const UcRoomArt *art, const UcDoor *door) {
  return art && door->socket >= 0 && door->socket < art->doors.count ? &art->doors.items[door->socket] : NULL;
}

static void stamp_link_art(UcStampedLevel *stamp, int index) {
  const UcPainter *painter = stamp->painter;
  const UcLink *link = whole_link(painter, index);
  UcDoorState state = door_state_of(link);
  UcDoor doors[2];
  int places = uc_link_door_places(link, doors);
  for (int end = 0; end < 2; end++) {
    int room = room_at_end(painter, index, end), owner = room;
    const UcRoomArt *art = painter->art[room];
    UcDoor door = doors[end];
    if (!art && end >= places) return;
    if (!art && door.side < UC_UP) {
      // A bare room's wall, and so its door, stands outside it.
      owner = painter->shown->rooms.count + index;
      if (places == 2) door.at = uc_cell_step(door.at, door.side, 1);
    }
    const UcDoorArt *own = own_door_art(art, &door);
    DoorPiece found = find_door_piece(painter, room, own, &door, state);
    if (found.piece && state == UC_DOOR_LOCKED && places == 1) state = UC_DOOR_OPEN;
    if (!found.piece) found = find_door_piece(painter, room, own, &door, UC_DOOR_OPEN);
    lay_door_piece(stamp, found, &door, owner);
  }
}

void uc_stamp_door_art(UcStampedLevel *stamp) {
  for (int i = 0; i < stamp->painter->shown->links.count; i++) stamp_link_art(stamp, i);
  const UcPainter *painter = stamp->painter;
  const UcDoor *entrance = &painter->whole->entrance;
  int start = painter->shown->start;
  if (!entrance->width || !painter->art[start]) return;
  const UcDoorArt *own = own_door_art(painter->art[start], entrance);
  lay_door_piece(stamp, find_door_piece(painter, start, own, entrance, UC_DOOR_OPEN), entrance, start);
}
