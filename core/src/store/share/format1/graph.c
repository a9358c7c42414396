// The index of an authored graph and its remnant room's host, or else rooms, slots and links. Then added keys and
// locks.
#include "store/share/format1/format1.h"

#include "base/json/fields.h"
#include "base/limits.h"

enum { FORMAT1_MOST_LINKS = 4 * UC_MAX_ROOMS, MOST_KEYS_PER_LOCK = 16, GRID_SIDE = 128, PLACES = 7, CYCLES = 4 };

typedef struct GraphModels {
  UcNumberModel header, far_end, near_end, kind, key_count, key, key_room, pool, place, column, row;
} GraphModels;

// ---- Authored graphs

static void hang_remnant_room(UcPacking *packing, int host) {
  UcContext *context = packing->coder->context;
  UcSkeleton *skeleton = &packing->skeleton;
  int junction = uc_find_pool(packing->recipe, "Room.Junction");
  int pool = uc_find_pool(packing->recipe, "Room.RemnantRealm");
  uc_coder_require(packing->coder, junction >= 0 && pool >= 0, "its config has no pools for a remnant room");
  const UcJson *offset = uc_field(uc_field(uc_format1_settings(packing, "topology"), "remnant"), "offset");
  UcCell realm = offset ? uc_read_cell(context, offset, -UC_MAX_COORDINATE, UC_MAX_COORDINATE) : (UcCell){0, 500000, 0};
  skeleton->portal = (UcPortal){UC_PORTAL_PLACED, skeleton->rooms.count, host, realm};
  uint64_t uid = uc_room_uid(uc_digest_string(0, packing->options->seed), NULL, UC_PORTAL_SERIAL);
  skeleton->rooms.items[host].pool = junction;
  UC_PUSH(&context->keep, skeleton->links, (UcLink){.a = host, .b = skeleton->rooms.count});
  UC_PUSH(&context->keep, skeleton->rooms, (UcPlacedRoom){.pool = pool, .uid = uid});
}

static void read_authored_graph(UcPacking *packing, GraphModels *models) {
  enum { NOT_ROLLED, PLACED, NO_POOL, NO_HOST };
  UcCoder *coder = packing->coder;
  UcAuthoredGraphs graphs = uc_graphs_for(packing->recipe, packing->options->hq);
  int index = uc_code_index(coder, &models->header, 0, graphs.count);
  const UcAuthoredGraph *graph = &graphs.items[index];
  packing->skeleton = uc_skeleton_of_graph(&coder->context->keep, graph);
  int outcome = uc_code_int(coder, &models->header, 0, NOT_ROLLED, NO_HOST);
  if (outcome == PLACED) {
    hang_remnant_room(packing, uc_code_index(coder, &models->header, 0, graph->nodes.count));
  } else if (outcome != NOT_ROLLED) {
    packing->skeleton.portal.outcome = outcome == NO_POOL ? UC_PORTAL_NO_POOL : UC_PORTAL_NO_HOST;
  }
}

// ---- Generated graphs

static void read_grid_node(UcPacking *packing, GraphModels *models, UcPlacedRoom *room) {
  static const char *const tags[PLACES] = {"start", "goal", "keyRoom", "deadEnd", "lockedArea", "cycle", "branch"};
  static const char *const slots[PLACES] = {"Room.Start", "Room.Exit",   "Room.Key",   "Room.Treasure",
                                            "Room.Vault", "Room.Combat", "Room.Combat"};
  UcCoder *coder = packing->coder;
  room->grid_x += uc_code_offset(coder, &models->column, 0, GRID_SIDE);
  room->grid_y += uc_code_offset(coder, &models->row, 0, GRID_SIDE);
  UcBox grid = {0, 0, 0, GRID_SIDE, GRID_SIDE, 1};
  uc_coder_require(coder, uc_box_contains(grid, (UcCell){room->grid_x, room->grid_y, 0}), "a room is off the grid");
  int place = uc_code_index(coder, &models->place, 0, PLACES);
  room->tag = tags[place];
  const UcJson *slot = uc_field(uc_field(uc_format1_settings(packing, "cyclic"), "slots"), room->tag);
  room->slot = uc_read_name(coder->context, slot, slots[place]);
}

static void read_generated_rooms(UcPacking *packing, GraphModels *models, int count) {
  UcCoder *coder = packing->coder;
  bool blocks = uc_format1_has_blocks(packing);
  UcPlacedRoom room = {.pool = -1};
  UcBitModel usual_slot = {0};
  for (int i = 0; i < count; i++) {
    if (packing->skeleton.on_grid) {
      read_grid_node(packing, models, &room);
    }
    if (!blocks) {
      room.pool = uc_code_index(coder, &models->pool, 0, packing->recipe->slots.list.count);
    } else if (!uc_code_bit(coder, &usual_slot, false)) {
      room.slot = uc_code_name(packing->text, NULL);
    }
    UC_PUSH(&coder->context->keep, packing->skeleton.rooms, room);
  }
}

static void read_generated_graph(UcPacking *packing, GraphModels *models) {
  static const char *const cycles[CYCLES] = {"simple", "lockAndKey", "twoKeys", "oneWayReturn"};
  UcCoder *coder = packing->coder;
  UcSkeleton *skeleton = &packing->skeleton;
  int rooms = uc_code_int(coder, &models->header, 0, 1, UC_MAX_ROOMS);
  int links = uc_code_int(coder, &models->header, 0, rooms - 1, FORMAT1_MOST_LINKS);
  skeleton->start = uc_code_index(coder, &models->header, 0, rooms);
  skeleton->goal = uc_code_index(coder, &models->header, 0, rooms);
  skeleton->on_grid = uc_format1_uses(packing, "cyclic");
  skeleton->cycle = skeleton->on_grid ? cycles[uc_code_index(coder, &models->header, 0, CYCLES)] : NULL;
  read_generated_rooms(packing, models, rooms);
  UcLink link = {0};
  for (int i = 0; i < links; i++) {
    link.b += uc_code_offset(coder, &models->far_end, 0, rooms);
    link.a = link.b - uc_code_offset(coder, &models->near_end, 0, rooms);
    uc_coder_require(coder, uc_min(link.a, link.b) >= 0 && uc_max(link.a, link.b) < rooms && link.a != link.b,
                     "a link does not join two rooms");
    UC_PUSH(&coder->context->keep, skeleton->links, link);
  }
}

// ---- Locks and keys that the generator added

static void read_added_keys(UcPacking *packing, GraphModels *models) {
  UcCoder *coder = packing->coder;
  UcSkeleton *skeleton = &packing->skeleton;
  int count = uc_code_int(coder, &models->header, 0, skeleton->keys.count, UC_MAX_ROOMS);
  while (skeleton->keys.count < count) {
    UcKey key = {.name = uc_code_name(packing->text, NULL)};
    uc_coder_require(coder, key.name, "a key has no name");
    key.kind = uc_code_name(packing->text, NULL);
    key.room = uc_code_index(coder, &models->key_room, 0, skeleton->rooms.count);
    UC_PUSH(&coder->context->keep, skeleton->keys, key);
  }
}

static void read_added_lock(UcPacking *packing, GraphModels *models, UcLink *link) {
  UcCoder *coder = packing->coder;
  link->lock = uc_code_name(packing->text, NULL);
  for (int count = uc_code_int(coder, &models->key_count, 0, 1, MOST_KEYS_PER_LOCK); count > 0; count--) {
    int key = uc_code_index(coder, &models->key, 0, packing->skeleton.keys.count);
    UC_PUSH(&coder->context->keep, link->keys, key);
  }
}

void uc_read_format1_graph(UcPacking *packing) {
  UcCoder *coder = packing->coder;
  UcSkeleton *skeleton = &packing->skeleton;
  GraphModels *models = UC_NEW(&coder->context->scratch, GraphModels, 1);
  if (uc_format1_uses(packing, "topology")) {
    read_authored_graph(packing, models);
  } else {
    read_generated_graph(packing, models);
  }
  skeleton->attempts = uc_code_int(coder, &models->header, 0, 0, UC_NO_MAX);
  read_added_keys(packing, models);
  bool may_lock = skeleton->on_grid || packing->recipe->locks;
  for (int i = 0; may_lock && i < skeleton->links.count; i++) {
    UcLink *link = &skeleton->links.items[i];
    if (link->kind != UC_OPEN) {
      continue;
    }
    link->kind = (UcLinkKind)uc_code_int(coder, &models->kind, 0, UC_OPEN, UC_HIDDEN);
    if (link->kind == UC_LOCKED) {
      read_added_lock(packing, models, link);
    }
  }
}
