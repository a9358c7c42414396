#include "store/file/read.h"

#include "base/limits.h"
#include "base/text.h"
#include "config/area.h"
#include "config/keys.h"
#include "config/pins.h"
#include "config/style.h"
#include "store/file/changes.h"
#include "store/file/read_domain.h"
#include "store/file/read_layout.h"

UcJsonLimits uc_dungeon_limits(const char *what) {
  // A save holds the state of play and the configs of a campaign or a session, as well as a dungeon.
  enum { SAVE_BYTES = 2 * UC_MAX_CONFIG_BYTES, SAVE_VALUES = 2 * UC_MAX_CONFIG_VALUES };
  return (UcJsonLimits){what, UC_MAX_DUNGEON_BYTES + SAVE_BYTES, UC_MAX_DUNGEON_VALUES + SAVE_VALUES,
                        UC_MAX_EXTRA_DEPTH};
}

static void load_options(UcContext *context, const UcJson *json, UcOptions *options) {
  const UcJson *chance = uc_field(json, "remnantChance"), *list = uc_field(json, "pins");
  options->seed = uc_load_required_string(context, json, "seed");
  options->hq = uc_read_bool(context, uc_field(json, "hq"), false);
  options->remnant_chance = uc_read_chance(context, chance, -1) < 0 ? -1 : chance->number;
  options->reroll = uc_read_int(context, uc_field(json, "reroll"), 0, INT32_MAX, -1);
  options->budget = uc_read_int(context, uc_field(json, "budget"), 1, UC_MAX_BUDGET, 0);
  uc_read_object(context, uc_field(json, "area"), NULL);
  options->area = uc_read_area_fields(context, uc_field(json, "area"), (UcAreaOptions){0});
  UcStrings holding = uc_read_key_names(context, uc_field(json, "holding"));
  options->holding = holding.items;
  options->holding_count = holding.count;
  options->pin_count = uc_load_count(context, list, UC_MAX_GRAPH_NODES);
  UcPin *pins = UC_NEW(&context->keep, UcPin, options->pin_count);
  for (int i = 0; i < options->pin_count; i++) pins[i] = uc_load_pin(context, &list->items[i]);
  options->pins = pins;
}

static void check_hash(UcContext *context, const UcJson *json, UcDungeon *dungeon) {
  const UcJson *hash = uc_required(context, json, "hash");
  const char *given = uc_read_string(context, hash, NULL);
  uc_dungeon_digest(dungeon, dungeon->hash);
  if (given && !uc_same_string(given, dungeon->hash)) {
    uc_fault(context, hash, "The dungeon's rooms, links and keys do not match its hash%s. " UC_CHANGE_BY_EDITING,
             uc_fault_count(context) ? "" : uc_find_change(&context->scratch, dungeon, given));
  }
}

/** The slot of a pair of rooms in an open-addressed table. */
static uint64_t *pair_slot(uint64_t *table, int size, int a, int b, uint64_t *pair) {
  *pair = (uint64_t)uc_min(a, b) << 32 | (uint64_t)(uc_max(a, b) + 1);
  int at = (int)(uc_mix(*pair) >> 33) % size;
  while (table[at] && table[at] != *pair) at = (at + 1) % size;
  return &table[at];
}

static void load_main_path(UcContext *context, const UcJson *json, UcDungeon *dungeon) {
  const UcJson *list = uc_required(context, json, "mainPath");
  UcInts path = dungeon->main_path = uc_load_indices(context, list, UC_MAX_DUNGEON_VALUES, dungeon->rooms.count);
  uc_fail_on_faults(context, UC_INVALID);
  int size = 2 * dungeon->links.count + 1;
  uint64_t pair, *linked = UC_NEW(&context->scratch, uint64_t, size);
  for (int i = 0; i < dungeon->links.count; i++) {
    uint64_t *slot = pair_slot(linked, size, dungeon->links.items[i].a, dungeon->links.items[i].b, &pair);
    *slot = pair;
  }
  bool walks = path.count && path.items[0] == dungeon->start && path.items[path.count - 1] == dungeon->goal;
  for (int i = 1; walks && i < path.count; i++)
    walks = *pair_slot(linked, size, path.items[i - 1], path.items[i], &pair);
  if (!walks) uc_fail(context, UC_INVALID, list, "\"mainPath\" must follow links from the start to the goal.");
}

static void load_walkthrough(UcContext *context, const UcJson *list, UcDungeon *dungeon) {
  UC_LOAD_LIST(context, dungeon->walkthrough, list,
               dungeon->keys.count + 2 * dungeon->links.count + dungeon->main_path.count);
  for (int i = 0; i < dungeon->walkthrough.count; i++) {
    const UcJson *json = &list->items[i];
    UcWalkEvent event = {.found = -1, .opened = -1};
    uc_read_object(context, json, NULL);
    event.step = uc_load_index(context, json, "step", dungeon->main_path.count);
    if (uc_field(json, "found")) {
      event.found = uc_load_index(context, json, "found", dungeon->keys.count);
    } else if (uc_field(json, "flipped")) {
      event.flipped = uc_load_required_string(context, json, "flipped");
    } else {
      event.opened = uc_load_index(context, json, "opened", dungeon->links.count);
    }
    dungeon->walkthrough.items[i] = event;
  }
}

static UcSealedDoors load_sealed(const UcLoader *loader, const UcJson *list) {
  UcContext *context = loader->context;
  UcSealedDoors doors;
  UC_LOAD_LIST(context, doors, list, UC_MAX_DUNGEON_PARTS);
  for (int i = 0; i < doors.count; i++) {
    const UcJson *json = &list->items[i];
    UcSealed *sealed = &doors.items[i];
    sealed->room = uc_load_index(context, json, "room", loader->dungeon->rooms.count);
    sealed->door = uc_load_door(loader, json, sealed->room);
    sealed->closed_by = (UcClosure)uc_read_choice(context, uc_field(json, "closedBy"), uc_closure_names, UC_WALL);
    sealed->gate = uc_load_string(context, json, "gate");
  }
  return doors;
}

static void load_entrance(const UcLoader *loader, const UcJson *json) {
  UcDungeon *dungeon = loader->dungeon;
  dungeon->entrance = uc_load_door(loader, json, dungeon->start);
  if (dungeon->entrance.side >= UC_UP) uc_fault(loader->context, json, "The entrance must lie in a wall.");
  uc_fail_on_faults(loader->context, UC_INVALID);
}

static void load_markers(const UcLoader *loader, const UcJson *list) {
  UcContext *context = loader->context;
  UcDungeon *dungeon = loader->dungeon;
  UC_LOAD_LIST(context, dungeon->markers, list, UC_MAX_DUNGEON_PARTS);
  for (int i = 0; i < dungeon->markers.count; i++) {
    UcMarker *marker = &dungeon->markers.items[i];
    marker->name = uc_load_required_string(context, &list->items[i], "name");
    marker->room = uc_load_index(context, &list->items[i], "room", dungeon->rooms.count);
    marker->at = uc_load_place(loader, &list->items[i], marker->room);
    marker->data = uc_read_data(context, uc_field(&list->items[i], "data"));
  }
}

static UcPortal load_remnant(UcContext *context, const UcJson *json, int room_count) {
  static const char *const reasons[] = {"noPool", "noHost", NULL};
  UcPortal remnant = {UC_PORTAL_NONE, .room = -1, .host = -1};
  const UcJson *skipped = uc_field(json, "skipped");
  if (skipped) {
    remnant.outcome = uc_read_choice(context, skipped, reasons, 0) ? UC_PORTAL_NO_HOST : UC_PORTAL_NO_POOL;
  } else if (uc_read_object(context, json, NULL)) {
    remnant.outcome = UC_PORTAL_PLACED;
    remnant.room = uc_load_index(context, json, "room", room_count);
    remnant.host = uc_load_index(context, json, "host", room_count);
    remnant.offset = uc_read_cell(context, uc_field(json, "offset"), INT32_MIN, INT32_MAX);
  }
  return remnant;
}

static void load_sketch(UcContext *context, const UcJson *json, UcDungeon *sketch) {
  uc_read_object(context, json, NULL);
  uc_fail_on_faults(context, UC_INVALID);
  sketch->label = uc_arena_string(&context->keep, uc_read_string(context, uc_field(json, "label"), ""));
  uc_read_ints(context, uc_field(json, "grid"), 2, 2, 1, UC_MAX_GRID_SIDE, sketch->grid);
  uc_load_layout(context, json, sketch, true);
}

UcDungeon *uc_load_sketch(UcContext *context, const UcJson *value) {
  UcDungeon *sketch = UC_NEW(&context->keep, UcDungeon, 1);
  load_sketch(context, value, sketch);
  return sketch;
}

static void load_header(UcContext *context, const UcJson *json, UcDungeon *dungeon) {
  uc_load_format(context, uc_field(json, "format"), "dungeon", UC_DUNGEON_FORMAT);
  if (!uc_field(json, "rooms") && !uc_field(json, "hash")) {
    uc_fail(context, UC_INVALID, json, "This is not a dungeon, which is an object with \"rooms\" and a \"hash\".");
  }
  uc_required(context, json, "format");
  dungeon->generator = uc_load_required_string(context, json, "generator");
  dungeon->name =
      uc_arena_string(&context->keep, uc_read_string(context, uc_unless_null(uc_field(json, "name")), NULL));
  dungeon->title = uc_load_words(context, json, "title");
  dungeon->story = uc_load_words(context, json, "story");
  dungeon->language = uc_load_words(context, json, "language");
  dungeon->topology = uc_load_string(context, json, "topology");
  dungeon->cycle = uc_load_string(context, json, "cycle");
  dungeon->attempts = uc_read_int(context, uc_field(json, "attempts"), 0, INT32_MAX, 0);
  dungeon->data = uc_read_data(context, uc_field(json, "data"));
  dungeon->style = uc_read_style(context, uc_field(json, "style"));
  // It is checked when it is painted. A field of this name with no kit is one that a game added.
  const UcJson *art = uc_field(json, "art");
  dungeon->art = uc_field(art, "kit") ? uc_read_data(context, art) : NULL;
  load_options(context, json, &dungeon->options);
  // In a file of format 1, a field of this name is one that a game added.
  const UcJson *format = uc_field(json, "format"), *edited = uc_field(json, "edited");
  dungeon->edited = uc_is(format, UC_JSON_NUMBER) && format->number > 1 && uc_is(edited, UC_JSON_BOOL) && edited->flag;
  // Other dungeons may have a field of this name that a game added.
  dungeon->for_players =
      uc_same_string(dungeon->generator, "none") && uc_read_bool(context, uc_field(json, "player"), false);
  if (dungeon->for_players) dungeon->options.seed = NULL;
}

void uc_load_outline(UcContext *context, const UcJson *value, UcDungeon *dungeon) {
  dungeon->memory.allocator = context->keep.allocator;
  load_header(context, value, dungeon);
  UcLoader loader = uc_load_layout(context, value, dungeon, false);
  const UcJson *entrance = uc_unless_null(uc_field(value, "entrance"));
  // A game may have added a field of this name to a file of format 1.
  if (entrance && uc_field(value, "format")->number > 1) load_entrance(&loader, entrance);
  check_hash(context, value, dungeon);
  if (!dungeon->for_players) load_main_path(context, value, dungeon);
  load_walkthrough(context, uc_field(value, "walkthrough"), dungeon);
  dungeon->sealed = load_sealed(&loader, uc_field(value, "sealed"));
  dungeon->closed_exits = load_sealed(&loader, uc_field(value, "closedExits"));
  load_markers(&loader, uc_field(value, "markers"));
  dungeon->portal = load_remnant(context, uc_unless_null(uc_field(value, "remnant")), dungeon->rooms.count);
  const UcJson *steps = uc_field(value, "steps");
  UC_LOAD_LIST(context, dungeon->steps, steps, UC_MAX_LOADED_STEPS);
  uc_fail_on_faults(context, UC_INVALID);
  for (int i = 0; i < dungeon->steps.count; i++) load_sketch(context, &steps->items[i], &dungeon->steps.items[i]);
  dungeon->options.steps = dungeon->steps.count;
  uc_load_domain(context, value, dungeon);
}

UcDungeon *uc_load_dungeon(UcContext *context, const UcJson *value) {
  UcDungeon *dungeon = UC_NEW(&context->keep, UcDungeon, 1);
  uc_load_outline(context, value, dungeon);
  return dungeon;
}

static const UcJson *parse(UcContext *context, const char *text, size_t size) {
  return uc_json_parse(&context->scratch, text, size, uc_dungeon_limits("dungeon"));
}

UcDungeon *uc_load_text(UcContext *context, const char *text, size_t size) {
  UcArenaMark mark = uc_arena_mark(&context->scratch);
  const UcJson *root = parse(context, text, size);
  bool sketch = uc_field(root, "label") && !uc_field(root, "hash");
  UcDungeon *dungeon = sketch ? uc_load_sketch(context, root) : uc_load_dungeon(context, root);
  uc_arena_rewind(&context->scratch, mark);
  return dungeon;
}

static void *read_file(UcContext *context, void *arguments) {
  const UcSlice *text = arguments;
  UcDungeon *dungeon = uc_load_dungeon(context, parse(context, text->data, text->size));
  dungeon->memory = uc_arena_detach(&context->keep);
  return dungeon;
}

UcDungeon *uc_dungeon_from_json(const char *text, size_t size, const UcAllocator *allocator, UcError **error) {
  return uc_call(allocator, error, read_file, &(UcSlice){text, size});
}
