#include "base/json/fields.h"
#include "base/text.h"
#include "render/paint/brushes.h"

typedef struct TerrainTile {
  uint32_t tile;
  UcWeight weight;
  uint8_t colours[UC_AROUND];
} TerrainTile;

typedef struct TerrainMatch {
  bool known;
  UcInts tiles;
  UC_LIST(UcWeight) weights;
} TerrainMatch;

struct UcTerrainBrush {
  UcArena *arena;
  const UcArtTerrain *terrain;
  int places; // a bit for each of the eight that the set colours
  UC_LIST(TerrainTile) tiles;
  TerrainMatch matches[UC_PATTERNS];
};

static bool set_allows_turn(const UcKit *kit, const UcJson *allowed, int turn) {
  bool across = uc_flag_field(allowed, "hflip", false), down = uc_flag_field(allowed, "vflip", false);
  if (uc_flag_field(allowed, "rotate", false) && kit->tile_w == kit->tile_h)
    return turn < UC_MIRRORED || across || down;
  return !turn || (turn == UC_MIRRORED && across) || (turn == UC_MIRRORED + 2 && down) || (turn == 2 && across && down);
}

UcTerrainBrush *uc_terrain_brush(UcArena *arena, const UcKit *kit, const UcArtTerrain *terrain) {
  enum { SIDES = 0x55, CORNERS = 0xaa, MOST_PROBABILITY = 1000 };
  UcTerrainBrush *brush = UC_NEW(arena, UcTerrainBrush, 1);
  const char *type = uc_text_field(terrain->set, "type", NULL);
  brush->arena = arena;
  brush->terrain = terrain;
  brush->places = uc_same_string(type, "corner") ? CORNERS : uc_same_string(type, "edge") ? SIDES : SIDES | CORNERS;
  const UcJson *list = uc_field(terrain->set, "wangtiles");
  for (int turn = 0; turn < UC_TURNS; turn++) {
    if (!set_allows_turn(kit, uc_field(terrain->tileset->source, "transformations"), turn)) continue;
    for (int i = 0; i < list->count; i++) {
      int id = (int)uc_number_field(&list->items[i], "tileid", 0);
      double probability = uc_number_field(uc_tile_entry(terrain->tileset, id), "probability", 1);
      TerrainTile tile = {uc_turn_tile((uint32_t)(terrain->tileset->first + id), turn)};
      tile.weight = probability > 0 && probability < MOST_PROBABILITY ? (int)(probability * UC_UNIT_WEIGHT) : 0;
      for (int place = 0; place < UC_AROUND; place++) {
        tile.colours[uc_turn_place(place, turn)] = (uint8_t)uc_field(&list->items[i], "wangid")->items[place].number;
      }
      UC_PUSH(arena, brush->tiles, tile);
    }
  }
  return brush;
}

/**
 * Which of a cell's sides and corners are floor. As under Tiled's brush, a floor cell is all floor and the walls hold
 * the border. A set with sides but no colour for walls is a blob, whose own tiles hold it.
 */
static int floor_places(const UcTerrainBrush *brush, int pattern) {
  bool on_floor = pattern & UC_PATTERN_CENTRE, blob = !brush->terrain->wall && brush->places & 1;
  if (on_floor != blob) return on_floor ? UC_PATTERN_CENTRE - 1 : 0;
  int places = pattern & (UC_PATTERN_CENTRE - 1);
  for (int corner = 1; corner < UC_AROUND; corner += 2) {
    int cells = 3 << (corner - 1) | 1 << (corner + 1) % UC_AROUND;
    bool floor = blob ? (pattern & cells) == cells : pattern & cells;
    places = floor ? places | 1 << corner : places & ~(1 << corner);
  }
  return places;
}

static void match_terrain(const UcTerrainBrush *brush, int pattern, TerrainMatch *match) {
  const UcArtTerrain *terrain = brush->terrain;
  int places = floor_places(brush, pattern), least = INT32_MAX;
  bool on_floor = pattern & UC_PATTERN_CENTRE;
  match->known = true;
  if (!(on_floor ? terrain->floor : terrain->wall)) return;
  for (int i = 0; i < brush->tiles.count; i++) {
    const TerrainTile *tile = &brush->tiles.items[i];
    int cost = 0;
    bool has_own = false;
    for (int place = 0; place < UC_AROUND; place++) {
      if (!(brush->places >> place & 1)) continue;
      cost += (tile->colours[place] != (places >> place & 1 ? terrain->floor : terrain->wall)) * (2 - place % 2);
      has_own |= tile->colours[place] == (on_floor ? terrain->floor : terrain->wall);
    }
    // A thin wall has floor at every corner, and must still be a wall.
    if (!has_own || cost > least) continue;
    if (cost < least) match->tiles.count = match->weights.count = 0;
    least = cost;
    UC_PUSH(brush->arena, match->tiles, i);
    UC_PUSH(brush->arena, match->weights, tile->weight);
  }
}

void uc_brush_terrain(UcTerrainBrush *brush, UcStampedLevel *stamp, UcCell cell, int pattern, UcRandom *random) {
  TerrainMatch *match = &brush->matches[pattern];
  if (!match->known) match_terrain(brush, pattern, match);
  if (!match->tiles.count) return;
  int chosen = uc_max(0, uc_random_weighted(random, match->weights.items, match->weights.count));
  uc_stamp_tile(stamp, brush->terrain->layer, cell, brush->tiles.items[match->tiles.items[chosen]].tile);
}
