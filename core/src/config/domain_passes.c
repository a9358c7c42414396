#include "base/allowance.h"
#include "base/limits.h"
#include "config/domain.h"
#include "model/form.h"

#define SHARED_FIELDS "type chance slots tags depth "

static const char *const pass_names[] = {"markers", "scatter", "replace", NULL};
static const char *const pass_fields[] = {SHARED_FIELDS "tables", SHARED_FIELDS "table count in place on",
                                          SHARED_FIELDS "from to noise blocks"};
static const char *const grounds_names[] = {"rooms", "corridors", "field", NULL};
static const char *const spot_names[] = {"any", "wall", "corner", "open", NULL};
static const char *const replaceable_tiles[] = {"floor", "filler", "edge", "corridor", "road", "wall", "fence", NULL};
static const UcTableForm entity_form = {"name", "name weight kind blocks loot encounter data", true};

enum { BLOCKABLE_TILES = 2 }; // the first of `replaceable_tiles`
enum { USUAL_SCATTER_CHANCE = UC_CERTAIN / 20 };

/** The names that a pass may use. `tiles` grows with each replacement. */
typedef struct Vocabulary {
  const UcNames *slots;
  UcNames tags, markers, tiles;
  const UcFillSettings *fill; // or NULL
} Vocabulary;

static Vocabulary vocabulary_of(UcArena *arena, const UcRecipe *recipe, const UcFillSettings *fill) {
  Vocabulary known = {.tags.arena = arena, .markers.arena = arena, .tiles.arena = arena};
  known.fill = fill;
  for (int i = 0; i < recipe->own_tags.count; i++) {
    uc_names_add(&known.tags, recipe->own_tags.items[i]);
  }
  for (int i = 0; i < recipe->graphs.count; i++) {
    const UcAuthoredGraph *stock = uc_stock_of(arena, &recipe->graphs.items[i]);
    for (int k = 0; k < stock->nodes.count; k++) {
      if (stock->nodes.items[k].tag) uc_names_add(&known.tags, stock->nodes.items[k].tag);
    }
  }
  for (int i = 0; i < recipe->template_names.list.count; i++) {
    const UcTemplate *room_template = &recipe->templates[i];
    for (int k = 0; k < room_template->tags.count; k++) {
      uc_names_add(&known.tags, room_template->tags.items[k]);
    }
    const UcMarkers *markers = room_template->making ? &room_template->making->markers : &room_template->markers;
    for (int k = 0; k < markers->count; k++) {
      uc_names_add(&known.markers, markers->items[k].name);
    }
  }
  for (int i = 0; replaceable_tiles[i]; i++) {
    uc_names_add(&known.tiles, replaceable_tiles[i]);
  }
  for (int i = 0; fill && i < fill->names.count; i++) {
    uc_names_add(&known.tiles, fill->names.items[i]);
  }
  return known;
}

/** "filler" and "edge" stand for every tile of that pool. */
static UcStrings read_tiles(UcContext *context, const UcJson *value, const Vocabulary *known) {
  UcStrings listed = uc_read_name_list(context, value, &known->tiles, "tile");
  UcStrings tiles = listed;
  for (int i = 0; known->fill && i < known->fill->count; i++) {
    const UcFillTile *tile = &known->fill->palette[i];
    uc_charge(context, 2 * uc_search_work(&tiles, tile->name));
    if (uc_is_among(&listed, uc_fill_kind_names[tile->kind]) && !uc_is_among(&tiles, tile->name)) {
      UC_PUSH(&context->keep, tiles, tile->name);
    }
  }
  return tiles;
}

static void read_filter(UcContext *context, const UcJson *value, const Vocabulary *known, UcPass *pass) {
  const UcJson *slots = uc_field(value, "slots"), *tags = uc_field(value, "tags"), *depth = uc_field(value, "depth");
  pass->filtered = slots || tags || depth;
  pass->slots = uc_read_name_list(context, slots, known->slots, "slot");
  pass->tags = uc_read_name_list(context, tags, &known->tags, "tag");
  pass->depth = uc_read_range(context, depth, 0, UC_NO_MAX, (UcRange){0, UC_NO_MAX});
}

static void read_scatter(UcContext *context, const UcJson *value, const Vocabulary *known, UcPass *pass) {
  const UcJson *in = uc_field(value, "in"), *count = uc_field(value, "count");
  pass->table = uc_read_table(context, uc_required(context, value, "table"), &entity_form);
  pass->counted = count != NULL;
  pass->count = uc_read_range(context, count, 0, UC_MAX_ENTITIES, (UcRange){0, 0});
  pass->in = (UcGrounds)uc_read_choice(context, in, grounds_names, UC_IN_ROOMS);
  pass->place = (UcSpot)uc_read_choice(context, uc_field(value, "place"), spot_names, UC_ANYWHERE);
  pass->on = read_tiles(context, uc_field(value, "on"), known);
  if (pass->in != UC_IN_ROOMS && pass->filtered) {
    uc_fault(context, in, "\"slots\", \"tags\" and \"depth\" choose rooms, but this pass is in the %s.",
             grounds_names[pass->in]);
  }
  for (int i = 0; pass->in == UC_IN_CORRIDORS && i < pass->table.count; i++) {
    if (pass->table.choices[i].blocks) {
      uc_fault(context, uc_listed(uc_field(value, "table"), i), "Nothing that blocks may stand in a corridor.");
    }
  }
}

static void read_replace(UcContext *context, const UcJson *value, Vocabulary *known, UcPass *pass) {
  const UcJson *from = uc_required(context, value, "from");
  pass->on = read_tiles(context, from, known);
  pass->to = uc_read_name(context, uc_required(context, value, "to"), NULL);
  pass->noise = uc_read_size(context, uc_field(value, "noise"), 0, UC_MAX_NOISE_SIZE, 0);
  pass->blocks = uc_read_bool(context, uc_field(value, "blocks"), false);
  for (int i = BLOCKABLE_TILES; pass->blocks && replaceable_tiles[i]; i++) {
    if (uc_is_among(&pass->on, replaceable_tiles[i])) {
      uc_fault(context, from, "\"%s\" can't be blocked: only floors and filler can.", replaceable_tiles[i]);
    }
  }
  if (pass->to) {
    uc_names_add(&known->tiles, pass->to);
  }
}

/** A pass is known by its type, the first thing that it makes, and how many passes like it came before. */
static uint64_t identity_of(const UcPass *pass, const UcPass *earlier, int earlier_count) {
  const char *product = pass->table.count ? pass->table.choices[0].name : pass->to;
  product = pass->by_marker.names.list.count ? pass->by_marker.names.list.items[0] : product;
  uint64_t identity = uc_digest_string(uc_digest_int(0, pass->type), product);
  for (int i = 0; i < earlier_count; i++) {
    identity += earlier[i].identity == identity;
  }
  return identity;
}

static bool read_pass(UcContext *context, const UcJson *value, Vocabulary *known, UcPass *pass) {
  int type = uc_read_object(context, value, NULL)
                 ? uc_read_choice(context, uc_required(context, value, "type"), pass_names, -1)
                 : -1;
  if (type < 0) {
    return false;
  }
  uc_read_object(context, value, pass_fields[type]);
  *pass = (UcPass){.source = value, .type = (UcPassType)type};
  read_filter(context, value, known, pass);
  if (pass->type == UC_MARKERS_PASS) {
    const UcJson *tables = uc_required(context, value, "tables");
    pass->by_marker = uc_read_named_tables(context, tables, &entity_form, &known->markers, "marker");
  } else if (pass->type == UC_SCATTER_PASS) {
    read_scatter(context, value, known, pass);
  } else {
    read_replace(context, value, known, pass);
  }
  bool sparse = pass->type == UC_SCATTER_PASS && !pass->counted;
  pass->chance = uc_read_chance(context, uc_field(value, "chance"), sparse ? USUAL_SCATTER_CHANCE : UC_CERTAIN);
  return true;
}

void uc_read_passes(UcContext *context, const UcRecipe *recipe, const UcJson *passes, const UcNames *slots,
                    UcDomainSettings *settings) {
  int count = uc_read_array(context, passes);
  if (count > UC_MAX_PASSES) {
    uc_fail(context, UC_LIMIT, passes, "There are %d passes, past the limit of %d.", count, UC_MAX_PASSES);
  }
  if (!count) {
    return;
  }
  Vocabulary known = vocabulary_of(&context->scratch, recipe, settings->fill);
  known.slots = slots;
  for (int i = 0; i < count; i++) {
    UcPass pass;
    if (read_pass(context, &passes->items[i], &known, &pass)) {
      pass.identity = identity_of(&pass, settings->passes.items, settings->passes.count);
      UC_PUSH(&context->keep, settings->passes, pass);
    }
  }
}
