// The fill, markers, entities and replaced ground of a player's map. All of it lies on a list of the map's cells.
#include "base/allowance.h"
#include "base/limits.h"
#include "finish/domain/fields.h"
#include "finish/domain/fill.h"
#include "finish/domain/ground.h"
#include "finish/domain/owners.h"
#include "store/share/player/map_codec.h"
#include <stdlib.h>
#include <string.h>

/** A cell of a room, a corridor or the fill. */
typedef struct Spot {
  UcCell at; // first, for uc_compare_cells
  int room;  // or -1
  const char *ground;
} Spot;

typedef struct Scenery {
  UcMapCodec *codec;
  UcCoder *coder;
  const UcDomain *given;
  UcDomain *domain;
  UC_LIST(Spot) spots; // in reading order
  UcNumberModel count, size, tile_name, kind, tile[2], gap, thing_name, room;
  UcBitModel flag;
} Scenery;

static const char *code_required_name(Scenery *scenery, UcNumberModel *model, const char *name) {
  name = uc_code_map_name(scenery->codec, model, name);
  uc_coder_require(scenery->coder, name, "something on it has no name");
  return name;
}

// ---- Fill

static void code_palette(Scenery *scenery, const UcFillLayer *given, UcFillLayer *layer) {
  UcCoder *coder = scenery->coder;
  int count = uc_code_int(coder, &scenery->count, given->palette.count, 0, UC_MAX_FILL_TILES);
  for (int i = 0; i < count; i++) {
    UcFillTile tile = coder->reading ? (UcFillTile){0} : given->palette.items[i];
    tile.name = code_required_name(scenery, &scenery->tile_name, tile.name);
    tile.kind = uc_code_bit(coder, &scenery->flag, tile.kind == UC_EDGE) ? UC_EDGE : UC_FILLER;
    tile.style = (UcEdgeStyle)uc_code_int(coder, &scenery->kind, (int)tile.style, UC_TREELINE, UC_WATER);
    UC_PUSH(&coder->context->keep, layer->palette, tile);
  }
}

/** Where filler and edge lie follows from the rooms, so only the choice of tile is coded. */
static void code_fill_cells(Scenery *scenery, const UcFillLayer *given, UcFillLayer *layer) {
  UcCoder *coder = scenery->coder;
  UcWeight weights[UC_MAX_FILL_TILES];
  for (int i = 0; i < UC_MAX_FILL_TILES; i++) weights[i] = 1;
  uc_fill_cells(&coder->context->keep, scenery->codec->map, layer, weights, 0);
  for (int i = 0; i < layer->box.w * layer->box.h; i++) {
    if (!layer->cells[i]) continue;
    UcCell cell = uc_index_cell(layer->box, i);
    int tile = uc_box_contains(given->box, cell) ? given->cells[uc_cell_index(given->box, cell)] : 0;
    UcNumberModel *model = &scenery->tile[layer->palette.items[layer->cells[i] - 1].kind];
    layer->cells[i] = (uint8_t)uc_code_int(coder, model, tile, 1, layer->palette.count);
  }
}

static void code_fill(Scenery *scenery) {
  static const UcFillLayer blank;
  UcCoder *coder = scenery->coder;
  const UcDungeon *map = scenery->codec->map;
  int count = uc_code_int(coder, &scenery->count, scenery->given->fill.count, 0, 2 * UC_MAX_LEVEL + 1);
  int64_t cells = 0, boxes = 0;
  for (int owner = 0; owner < uc_owner_count(map); owner++) boxes += 1 + uc_owner_boxes(map, owner)->count;
  for (int i = 0; i < count; i++) {
    const UcFillLayer *given = coder->reading ? &blank : &scenery->given->fill.items[i];
    int level = uc_code_offset(coder, &scenery->size, given->box.z, UC_MAX_COORDINATE);
    UcFillLayer layer = {0};
    layer.policy.radius = uc_code_int(coder, &scenery->size, given->policy.radius, 0, UC_MAX_FILL_RADIUS);
    layer.policy.border = uc_code_int(coder, &scenery->size, given->policy.border, 0, UC_MAX_FILL_RADIUS);
    layer.policy.enclosed_gaps = uc_code_bit(coder, &scenery->flag, given->policy.enclosed_gaps);
    uc_charge(coder->context, boxes * 20);
    layer.box = uc_fill_bounds(map, level, layer.policy);
    cells += uc_box_volume(layer.box);
    bool rises = !i || level > scenery->domain->fill.items[i - 1].box.z;
    uc_coder_require(coder, layer.box.w && rises && cells <= UC_MAX_FILL_CELLS, "it has a fill that there cannot be");
    code_palette(scenery, given, &layer);
    code_fill_cells(scenery, given, &layer);
    UC_PUSH(&coder->context->keep, scenery->domain->fill, layer);
  }
  uc_fence_fields(&coder->context->keep, map, scenery->domain);
}

// ---- The list of cells

static void add_spot(Scenery *scenery, Spot spot) {
  UcContext *context = scenery->coder->context;
  if (scenery->spots.count == UC_MAX_LINK_NUMBERS) {
    uc_fail(context, UC_LIMIT, NULL, "The map is past a player's link's limit of %d cells.", UC_MAX_LINK_NUMBERS);
  }
  UC_PUSH(&context->scratch, scenery->spots, spot);
}

static void list_spots(Scenery *scenery) {
  const UcDungeon *map = scenery->codec->map;
  for (int owner = 0; owner < uc_owner_count(map); owner++) {
    const UcLink *link = uc_owner_link(map, owner);
    const UcBoxes *boxes = uc_owner_boxes(map, owner);
    for (int k = 0; k < boxes->count; k++) {
      for (int i = 0; i < uc_box_volume(boxes->items[k]); i++) {
        UcCell at = uc_index_cell(boxes->items[k], i);
        add_spot(scenery, (Spot){at, link ? -1 : owner, link ? uc_corridor_ground(map, link, at.z) : "floor"});
      }
    }
  }
  for (int k = 0; k < scenery->domain->fill.count; k++) {
    const UcFillLayer *layer = &scenery->domain->fill.items[k];
    for (int i = 0; i < layer->box.w * layer->box.h; i++) {
      if (!layer->cells[i]) continue;
      add_spot(scenery, (Spot){uc_index_cell(layer->box, i), -1, layer->palette.items[layer->cells[i] - 1].name});
    }
  }
  UC_SORT_LIST(scenery->coder->context, scenery->spots, uc_compare_cells);
}

static int index_of_spot(const Scenery *scenery, UcCell at) {
  const Spot *spot = bsearch(&at, scenery->spots.items, (size_t)scenery->spots.count, sizeof *spot, uc_compare_cells);
  uc_coder_require(scenery->coder, spot, "something stands off the map");
  return (int)(spot - scenery->spots.items);
}

// ---- Markers and entities. A marker is coded as an entity with only a name and a place.

typedef UC_LIST(UcEntity) Things;

/** In reading order, since the order of placing would tell of the passes and of the rooms' old numbers. */
static Things code_things(Scenery *scenery, Things given) {
  UcCoder *coder = scenery->coder;
  UC_SORT_LIST(coder->context, given, uc_compare_entities);
  Things things = {0};
  UcNames names = {.arena = &coder->context->scratch};
  UC_LIST(UcEntity) last_of_name = {0};
  UcBitModel as_before = {0};
  int count = uc_code_int(coder, &scenery->count, given.count, 0, UC_MAX_ENTITIES);
  for (int i = 0, spot = 0; i < count; i++) {
    UcEntity thing = i < given.count ? given.items[i] : (UcEntity){0};
    int wanted = coder->reading ? 0 : index_of_spot(scenery, thing.at);
    spot = uc_code_int(coder, &scenery->gap, wanted, spot, scenery->spots.count - 1);
    const char *name = code_required_name(scenery, &scenery->thing_name, thing.name);
    int index = uc_names_add(&names, name);
    if (!i || index == last_of_name.count) UC_PUSH(names.arena, last_of_name, (UcEntity){name});
    UcEntity *last = &last_of_name.items[index];
    if (!uc_code_bit(coder, &as_before, thing.kind == last->kind && thing.blocks == last->blocks)) {
      last->kind = (UcEntityKind)uc_code_int(coder, &scenery->kind, (int)thing.kind, UC_PROP, UC_CONTAINER);
      last->blocks = uc_code_bit(coder, &scenery->flag, thing.blocks);
    }
    last->at = scenery->spots.items[spot].at;
    last->room = scenery->spots.items[spot].room;
    UC_PUSH(&coder->context->keep, things, *last);
  }
  return things;
}

static void code_markers(Scenery *scenery) {
  UcContext *context = scenery->coder->context;
  const UcMarkers *given = &scenery->codec->given->markers;
  Things things = {0};
  for (int i = 0; i < given->count; i++) {
    UC_PUSH(&context->scratch, things, (UcEntity){given->items[i].name, .at = given->items[i].at});
  }
  things = code_things(scenery, things);
  for (const UcEntity *thing = things.items; things.count--; thing++) {
    uc_coder_require(scenery->coder, thing->room >= 0, "a marker is in no room");
    UC_PUSH(&context->keep, scenery->codec->map->markers, (UcMarker){thing->name, thing->at, thing->room});
  }
}

static void code_entities(Scenery *scenery) {
  Things things = {0};
  for (int i = 0; i < scenery->given->entities.count; i++) {
    UC_PUSH(&scenery->coder->context->scratch, things, scenery->given->entities.items[i]);
  }
  things = code_things(scenery, things);
  scenery->domain->entities.items = things.items;
  scenery->domain->entities.count = things.count;
}

// ---- Replaced ground. A rule's seed comes from the dungeon's, so the share link holds the cells that it picked.

static bool replaces_walls(const UcStrings *from) {
  return uc_is_among(from, "wall") || uc_is_among(from, "fence");
}

/** Whether a rule could change a cell, or the walls around it. */
static bool is_within_reach(const Scenery *scenery, const UcReplacement *rule, const Spot *spot) {
  uc_charge(scenery->coder->context, 50 + 3 * uc_search_work(&rule->from, spot->ground));
  return rule->blocks ||
         (uc_replaces_in(rule, spot->room) && (uc_is_among(&rule->from, spot->ground) || replaces_walls(&rule->from)));
}

/** The rule, with no `to` if it shows nowhere. `picks` gets the spots that it changes. */
static UcReplacement visible_rule(const Scenery *scenery, const UcReplacement *given, bool *picks) {
  UcContext *context = scenery->coder->context;
  UcReplacement rule = *given;
  memset(picks, 0, (size_t)scenery->spots.count * sizeof *picks);
  for (int i = 0; i < given->cells.count; i++) picks[index_of_spot(scenery, given->cells.items[i])] = true;
  UcNames replaced = {.arena = &context->scratch};
  for (int i = 0; i < scenery->spots.count && !rule.blocks; i++) {
    const Spot *spot = &scenery->spots.items[i];
    picks[i] =
        is_within_reach(scenery, &rule, spot) && uc_replaces_at(&rule, spot->at, UC_CELL_STEPS / 2, UC_CELL_STEPS / 2);
    if (picks[i]) uc_names_add(&replaced, spot->ground);
  }
  rule.from = (UcStrings){0};
  for (int i = 0; i < given->from.count && replaced.list.count; i++) {
    const char *name = given->from.items[i];
    if (uc_names_find(&replaced, name) >= 0 || replaces_walls(&(UcStrings){&name, 1})) {
      UC_PUSH(&context->scratch, rule.from, name);
    }
  }
  rule.to = rule.from.count || given->cells.count ? rule.to : NULL;
  return rule;
}

static void code_rule_scope(Scenery *scenery, const UcReplacement *given, UcReplacement *rule) {
  UcCoder *coder = scenery->coder;
  UcArena *keep = &coder->context->keep;
  int count = uc_code_int(coder, &scenery->count, given->from.count, 1, UC_MAX_TABLE_ENTRIES + UC_MAX_FILL_TILES);
  for (int i = 0; i < count; i++) {
    const char *name =
        code_required_name(scenery, &scenery->tile_name, i < given->from.count ? given->from.items[i] : NULL);
    UC_PUSH(keep, rule->from, name);
  }
  rule->chance = UC_CERTAIN;
  rule->is_listed = uc_code_bit(coder, &scenery->flag, given->is_listed || given->noise || given->chance < UC_CERTAIN);
  // A filter tells rooms apart by slot or tag, even those in which it picked nothing, so listed cells stand in for it.
  rule->filtered = !rule->is_listed && uc_code_bit(coder, &scenery->flag, given->filtered);
  int rooms = scenery->codec->map->rooms.count;
  count = rule->filtered ? uc_code_int(coder, &scenery->count, given->rooms.count, 0, rooms) : 0;
  for (int i = 0, room = -1; i < count; i++) {
    room = uc_code_int(coder, &scenery->room, i < given->rooms.count ? given->rooms.items[i] : 0, room + 1, rooms - 1);
    UC_PUSH(keep, rule->rooms, room);
  }
}

/** Each cell is guessed from those to its west and north. */
static void code_picks(Scenery *scenery, UcReplacement *rule, bool *picks) {
  UcCoder *coder = scenery->coder;
  UcBitModel models[2][2] = {0};
  Spot *spots = scenery->spots.items;
  for (int i = 0, above = 0; i < scenery->spots.count; i++) {
    bool picked = is_within_reach(scenery, rule, &spots[i]);
    if (picked && (rule->blocks || rule->is_listed)) {
      UcCell north = uc_cell_step(spots[i].at, UC_NORTH, 1), west = uc_cell_step(spots[i].at, UC_WEST, 1);
      while (uc_compare_cells(&spots[above].at, &north) < 0) above++;
      bool from_north = uc_cell_equal(spots[above].at, north) && picks[above];
      bool from_west = i && uc_cell_equal(spots[i - 1].at, west) && picks[i - 1];
      picked = uc_code_bit(coder, &models[from_north][from_west], picks[i]);
      UcCells *cells = rule->blocks ? &rule->cells : &rule->picked;
      if (picked) UC_PUSH(&coder->context->keep, *cells, spots[i].at);
    }
    picks[i] = picked;
    if (picked && uc_is_among(&rule->from, spots[i].ground)) spots[i].ground = rule->to;
  }
  uc_coder_require(coder, rule->cells.count <= UC_MAX_ENTITIES, "too many of its cells are blocked");
}

static void code_replacements(Scenery *scenery) {
  UcCoder *coder = scenery->coder;
  bool *picks = UC_NEW(&coder->context->scratch, bool, scenery->spots.count);
  for (int next = 0;;) {
    UcReplacement given = {0}, rule = {0};
    while (!given.to && next < scenery->given->replacements.count) {
      given = visible_rule(scenery, &scenery->given->replacements.items[next++], picks);
    }
    rule.to = uc_code_map_name(scenery->codec, &scenery->tile_name, given.to);
    if (!rule.to) return;
    uc_coder_require(coder, scenery->domain->replacements.count < UC_MAX_PASSES, "it has too many passes");
    rule.blocks = uc_code_bit(coder, &scenery->flag, given.blocks);
    if (!rule.blocks) code_rule_scope(scenery, &given, &rule);
    code_picks(scenery, &rule, picks);
    UC_PUSH(&coder->context->keep, scenery->domain->replacements, rule);
  }
}

void uc_code_map_scenery(UcMapCodec *codec) {
  UcDomain *domain = UC_NEW(&codec->context->keep, UcDomain, 1);
  codec->map->domain = domain;
  Scenery *scenery = UC_NEW(&codec->context->scratch, Scenery, 1);
  *scenery = (Scenery){codec, codec->coder, uc_domain(codec->given), domain};
  int scale = scenery->given->tile_scale ? scenery->given->tile_scale : UC_DEFAULT_TILE_SCALE;
  domain->tile_scale = uc_code_int(codec->coder, &scenery->size, scale, UC_MIN_TILE_SCALE, UC_MAX_TILE_SCALE);
  code_fill(scenery);
  // A bare map may be far larger than one whose cells are listed.
  bool furnished = codec->given->markers.count || scenery->given->entities.count || scenery->given->replacements.count;
  if (!uc_code_bit(codec->coder, &scenery->flag, furnished)) return;
  list_spots(scenery);
  code_markers(scenery);
  code_entities(scenery);
  code_replacements(scenery);
}
