#include "store/share/packing.h"

#include "base/limits.h"

enum { MOST_LINKS = 4 * UC_MAX_ROOMS, MOST_KEYS_PER_ROOM = 4 };

typedef struct Models {
  UcNumberModel header, far_end, near_end, kind, key_count, key, key_room, pool, place, column, row;
} Models;

static int code_choice(UcCoder *coder, UcNumberModel *model, const char *name, const char *const *names, int count) {
  int index = count - 1;
  while (index >= 0 && !uc_same_string(names[index], name)) {
    index--;
  }
  return uc_code_index(coder, model, index, count);
}

// ---- Authored graphs

static void add_remnant(UcPacking *packing, int host) {
  const UcRecipe *recipe = packing->job->recipe;
  UcSkeleton *skeleton = &packing->skeleton;
  UcArena *keep = &packing->job->context->keep;
  int degree = 0;
  for (int i = 0; i < skeleton->links.count; i++) {
    degree += skeleton->links.items[i].a == host || skeleton->links.items[i].b == host;
  }
  const UcNode *node = uc_room_node(skeleton, host);
  int junction = uc_find_pool(recipe, UC_SLOT_JUNCTION), realm = uc_find_pool(recipe, UC_SLOT_REMNANT);
  bool may_host = degree == 2 && node->role == UC_NORMAL && node->pool == uc_find_pool(recipe, UC_SLOT_COMBAT);
  uc_coder_require(packing->coder, may_host && junction >= 0 && realm >= 0, "the remnant room may not stand there");
  skeleton->rooms.items[host].pool = junction;
  UC_PUSH(keep, skeleton->links, (UcLink){.a = host, .b = skeleton->rooms.count});
  UC_PUSH(keep, skeleton->rooms, (UcPlacedRoom){.pool = realm});
}

static void code_authored_graph(UcPacking *packing, Models *models) {
  UcCoder *coder = packing->coder;
  const UcTopologySettings *settings = packing->job->recipe->topology;
  const UcOptions *options = &packing->job->options;
  int first = options->hq ? settings->standard_count : 0;
  int last = (options->hq ? settings->graphs.count : settings->standard_count) - 1, index = last;
  while (index >= first && !uc_same_string(settings->graphs.items[index].name, packing->given->topology)) {
    index--;
  }
  const UcTopology *graph = &settings->graphs.items[uc_code_int(coder, &models->header, index, first, last)];
  uc_coder_require(coder, !options->topology || uc_same_string(options->topology, graph->name),
                   "its graph is not the one asked for");
  UcSkeleton *skeleton = &packing->skeleton;
  *skeleton = uc_skeleton_of_topology(&coder->context->keep, graph);

  const UcRemnant *remnant = &packing->given->remnant;
  bool rolled = options->remnant_chance < 0 ? settings->remnant_chance > 0 : options->remnant_chance > 0;
  skeleton->remnant =
      (UcRemnantOutcome)uc_code_int(coder, &models->header, (int)remnant->outcome, 0, rolled ? UC_REMNANT_NO_HOST : 0);
  if (skeleton->remnant == UC_REMNANT_PLACED) {
    add_remnant(packing, uc_code_index(coder, &models->header, remnant->host, skeleton->rooms.count));
  }
}

// ---- Generated graphs

/** A node of the cyclic grid is usually beside the one before it. */
static void code_grid_node(UcPacking *packing, Models *models, const UcRoom *given, UcPlacedRoom *room) {
  UcCoder *coder = packing->coder;
  const UcCyclicSettings *settings = packing->job->recipe->cyclic;
  room->grid_x += uc_code_offset(coder, &models->column, given->map_x / 2 - room->grid_x, UC_MAX_GRID_SIDE);
  room->grid_y += uc_code_offset(coder, &models->row, given->map_y / 2 - room->grid_y, UC_MAX_GRID_SIDE);
  UcBox grid = {0, 0, 0, settings->width, settings->height, 1};
  uc_coder_require(coder, uc_box_contains(grid, (UcCell){room->grid_x, room->grid_y, 0}), "a room is off the grid");
  int place = code_choice(coder, &models->place, given->tag, uc_place_names, UC_PLACES);
  room->tag = uc_place_names[place];
  room->slot = settings->slots[place];
}

static void code_slots(UcPacking *packing, Models *models, int count) {
  UcCoder *coder = packing->coder;
  const UcRecipe *recipe = packing->job->recipe;
  UcPlacedRoom room = {.pool = -1};
  UcBitModel usual = {0};
  for (int i = 0; i < count; i++) {
    const UcRoom *given = uc_given_room(packing, i);
    if (recipe->generator == UC_CYCLIC) {
      code_grid_node(packing, models, given, &room);
    }
    if (!uc_uses_blocks(recipe)) {
      int pool = uc_given_index(&recipe->slots, given->slot);
      room.pool = uc_code_index(coder, &models->pool, pool, recipe->slots.list.count);
    } else if (!uc_code_bit(coder, &usual, uc_same_string(given->slot, room.slot))) {
      room.slot = uc_code_name(packing->text, given->slot);
    }
    UC_PUSH(&coder->context->keep, packing->skeleton.rooms, room);
  }
}

static void code_generated_graph(UcPacking *packing, Models *models) {
  UcCoder *coder = packing->coder;
  const UcDungeon *given = packing->given;
  const UcRecipe *recipe = packing->job->recipe;
  UcSkeleton *skeleton = &packing->skeleton;
  bool cyclic = recipe->generator == UC_CYCLIC;
  int most_rooms = cyclic ? recipe->cyclic->width * recipe->cyclic->height : UC_MAX_ROOMS;
  int rooms = uc_code_int(coder, &models->header, given->rooms.count, 1, most_rooms);
  int links = uc_code_int(coder, &models->header, given->links.count, rooms - 1, MOST_LINKS);
  skeleton->start = uc_code_index(coder, &models->header, given->start, rooms);
  skeleton->goal = uc_code_index(coder, &models->header, given->goal, rooms);
  if (cyclic) {
    skeleton->cycle = uc_cycle_names[code_choice(coder, &models->header, given->cycle, uc_cycle_names, UC_CYCLE_TYPES)];
  }
  code_slots(packing, models, rooms);
  UcLink link = {0};
  for (int i = 0; i < links; i++) {
    link.b += uc_code_offset(coder, &models->far_end, uc_given_link(packing, i)->b - link.b, rooms);
    link.a = link.b - uc_code_offset(coder, &models->near_end, link.b - uc_given_link(packing, i)->a, rooms);
    uc_coder_require(coder, uc_min(link.a, link.b) >= 0 && uc_max(link.a, link.b) < rooms && link.a != link.b,
                     "a link does not join two rooms");
    UC_PUSH(&coder->context->keep, skeleton->links, link);
  }
}

// ---- Locks and keys that the generator adds

static void code_added_keys(UcPacking *packing, Models *models, bool may_lock) {
  static const UcKey blank;
  UcCoder *coder = packing->coder;
  UcSkeleton *skeleton = &packing->skeleton;
  const UcKeys *given = &packing->given->keys;
  int authored = skeleton->keys.count;
  int most = authored + (may_lock ? UC_MAX_ADDED_LOCKS + skeleton->rooms.count * MOST_KEYS_PER_ROOM : 0);
  int count = uc_code_int(coder, &models->header, given->count, authored, most);
  UcNames names = {.arena = &coder->context->scratch};
  for (int i = 0; i < count; i++) {
    if (i >= authored) {
      UcKey key = coder->reading ? blank : given->items[i];
      key.name = uc_code_name(packing->text, key.name);
      key.kind = uc_code_name(packing->text, key.kind);
      key.room = uc_code_index(coder, &models->key_room, key.room, skeleton->rooms.count);
      UC_PUSH(&coder->context->keep, skeleton->keys, key);
    }
    const char *name = skeleton->keys.items[i].name;
    uc_coder_require(coder, name && uc_names_add(&names, name) == i, "a key has no name of its own");
  }
}

static void code_lock(UcPacking *packing, Models *models, const UcLink *given, UcLink *link) {
  enum { MOST_KEYS_PER_LOCK = 16 };
  UcCoder *coder = packing->coder;
  link->lock = uc_code_name(packing->text, given->lock);
  int count = uc_code_int(coder, &models->key_count, given->keys.count, 1, MOST_KEYS_PER_LOCK);
  for (int i = 0; i < count; i++) {
    int key =
        uc_code_index(coder, &models->key, coder->reading ? 0 : given->keys.items[i], packing->skeleton.keys.count);
    for (int j = 0; j < i; j++) {
      uc_coder_require(coder, link->keys.items[j] != key, "a lock needs one key twice");
    }
    UC_PUSH(&coder->context->keep, link->keys, key);
  }
}

void uc_code_graph(UcPacking *packing) {
  UcCoder *coder = packing->coder;
  const UcRecipe *recipe = packing->job->recipe;
  Models *models = UC_NEW(&coder->context->scratch, Models, 1);
  if (recipe->generator == UC_TOPOLOGY) {
    code_authored_graph(packing, models);
  } else {
    code_generated_graph(packing, models);
  }
  packing->skeleton.attempts = uc_code_int(coder, &models->header, packing->given->attempts, 0, UC_NO_MAX);

  bool cyclic = recipe->generator == UC_CYCLIC, may_lock = cyclic || recipe->locks;
  code_added_keys(packing, models, may_lock);
  for (int i = 0; may_lock && i < packing->skeleton.links.count; i++) {
    UcLink *link = &packing->skeleton.links.items[i];
    const UcLink *given = uc_given_link(packing, i);
    if (link->kind != UC_OPEN) {
      continue;
    }
    link->kind = (UcLinkKind)uc_code_int(coder, &models->kind, (int)given->kind, 0, cyclic ? UC_HIDDEN : UC_LOCKED);
    if (link->kind == UC_LOCKED) {
      code_lock(packing, models, given, link);
    }
  }
}
