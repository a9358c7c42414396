// The map as text, two characters to a cell each way: one for the cell and one for the edge that a wall may lie on.
#include <string.h>

#include "render/draw/key_marks.h"
#include "render/export/formats.h"
#include "render/export/plain.h"

enum { TEXT_TILES_PER_CELL = 2, LETTERS = 26, NO_KEY = 0 };

typedef struct Glyph {
  char character;
  uint8_t key; // whose colour it takes: 1 + the key's index, for a key that has a letter
} Glyph;

typedef struct TextMap {
  const UcExport *job;
  UcTiles tiles;
  Glyph *glyphs;
  bool used[128];
} TextMap;

static const struct {
  const char *characters, *meaning;
} legend[] = {
    {"@", "start"},
    {"*", "goal"},
    {"#", "wall"},
    {".", "floor"},
    {",", "corridor"},
    {"+", "door"},
    {"=", "locked door"},
    {"^>v<", "one-way door"},
    {"?", "hidden door"},
    {"~", "key"},
    {"/", "stairs up"},
    {"\\", "stairs down"},
    {"|", "stairs both ways"},
    {"'", "open ground"},
    {"%", "edge"},
    {":", "fence"},
    {"&", "obstacle"},
    {"$", "container"},
    {"!", "spawner"},
};

static char tile_character(const UcTile *tile) {
  switch (tile->kind) {
  case UC_TILE_EMPTY: return ' ';
  case UC_TILE_FILLER: return tile->walkable ? '\'' : '&';
  case UC_TILE_CORRIDOR: return tile->walkable ? ',' : '&';
  case UC_TILE_FLOOR: return tile->walkable ? '.' : '&';
  case UC_TILE_EDGE: return '%';
  case UC_TILE_FENCE: return ':';
  case UC_TILE_WALL: return '#';
  case UC_TILE_DOOR: return '+';
  case UC_TILE_STAIRS: return !tile->down ? '/' : !tile->up ? '\\' : '|';
  }
  return ' ';
}

/** The glyph that lies `dx` and `dy` tiles from a cell's middle, or NULL for a cell that isn't shown. */
static Glyph *glyph_near(const TextMap *map, UcCell cell, int dx, int dy) {
  if (!uc_box_contains(map->job->frame, cell)) return NULL;
  const UcTiles *tiles = &map->tiles;
  UcTilePlace corner = uc_corner_tile(tiles, cell);
  int row = (cell.z - tiles->origin[2]) * tiles->height + corner.y + 1 + dy;
  return &map->glyphs[row * tiles->width + corner.x + 1 + dx];
}

/** "v" is left to one-way doors, so the key that it would name goes by the sign for any key. */
static Glyph key_glyph(int key, bool lock) {
  if (key >= LETTERS || key == 'v' - 'a') return (Glyph){lock ? '=' : '~', NO_KEY};
  return (Glyph){(char)((lock ? 'A' : 'a') + key), (uint8_t)(key + 1)};
}

static Glyph door_glyph(const UcLink *link, UcSide way) {
  if (link->kind == UC_HIDDEN) return (Glyph){'?', NO_KEY};
  if (link->kind == UC_ONE_WAY) return (Glyph){"^>v<"[way], NO_KEY};
  return link->keys.count == 1 ? key_glyph(link->keys.items[0], true) : (Glyph){'=', NO_KEY};
}

/** Stairs keep their own sign, and the list under the map tells their kind. */
static void mark_doors(const TextMap *map, const UcLink *link) {
  UcDoor doors[2];
  int count = uc_link_door_places(link, doors);
  for (int end = 0; end < count; end++) {
    UcDoor door = doors[end];
    if (door.side >= UC_UP) continue;
    Glyph glyph = door_glyph(link, end == 0 ? door.side : uc_opposite(door.side));
    UcCell out = uc_side_steps[door.side];
    UcCell along = uc_cell_along((UcCell){0}, door.side, 1);
    for (int i = 0; i < door.width; i++) {
      UcCell cell = uc_cell_along(door.at, door.side, i);
      Glyph *middle = glyph_near(map, cell, out.x, out.y);
      if (!middle) break;
      *middle = glyph;
      if (i > 0) *glyph_near(map, cell, out.x - along.x, out.y - along.y) = glyph;
    }
  }
}

/** Puts a mark in a cell's middle or, if that has one already, on the floor beside it. */
static void mark_cell(const TextMap *map, UcCell cell, Glyph mark) {
  static const int places[][2] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
  if (!glyph_near(map, cell, 0, 0)) return;
  for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
    Glyph *glyph = glyph_near(map, cell, places[i][0], places[i][1]);
    if (strchr(".,'&", glyph->character)) {
      *glyph = mark;
      return;
    }
  }
}

static void mark_room(const TextMap *map, int room, char character) {
  if (room < 0) return;
  const UcBoxes *boxes = &map->job->dungeon->rooms.items[room].boxes;
  UcBox largest = {0};
  for (int i = 0; i < boxes->count; i++) {
    if (uc_box_volume(boxes->items[i]) > uc_box_volume(largest)) largest = boxes->items[i];
  }
  UcCell middle = {largest.x + largest.w / 2, largest.y + largest.h / 2, largest.z};
  if (largest.w) mark_cell(map, middle, (Glyph){character, NO_KEY});
}

static void mark_all(const TextMap *map) {
  const UcDungeon *dungeon = map->job->dungeon;
  for (int i = 0; i < dungeon->links.count; i++) {
    if (dungeon->links.items[i].kind != UC_OPEN) mark_doors(map, &dungeon->links.items[i]);
  }
  for (int i = 0; i < dungeon->keys.count; i++) {
    const UcKey *key = &dungeon->keys.items[i];
    const UcBoxes *boxes = key->room >= 0 ? &dungeon->rooms.items[key->room].boxes : NULL;
    if (boxes && uc_boxes_contain(boxes->items, boxes->count, key->at)) mark_cell(map, key->at, key_glyph(i, false));
  }
  mark_room(map, dungeon->start, '@');
  mark_room(map, dungeon->goal, '*');
  const UcDomain *domain = uc_domain(dungeon);
  for (int i = 0; i < domain->entities.count; i++) {
    const UcEntity *entity = &domain->entities.items[i];
    if (entity->kind != UC_PROP) mark_cell(map, entity->at, (Glyph){entity->kind == UC_CONTAINER ? '$' : '!', NO_KEY});
  }
}

static void add_glyph(UcText *out, const TextMap *map, Glyph glyph) {
  if (glyph.key == NO_KEY || !map->job->options->colour) {
    uc_text_char(out, glyph.character);
    return;
  }
  unsigned colour = uc_key_colour(map->job->dungeon, glyph.key - 1);
  uc_text_printf(out, "\033[1;97;48;2;%u;%u;%um%c\033[0m", colour >> 16, colour >> 8 & 0xff, colour & 0xff,
                 glyph.character);
}

static void add_level(UcText *out, TextMap *map, int index) {
  const UcTiles *tiles = &map->tiles;
  uc_text_printf(out, "\nLevel %d, from cell %d, %d\n", tiles->origin[2] + index, tiles->origin[0], tiles->origin[1]);
  size_t end = out->size;
  for (int y = 0; y < tiles->height; y++) {
    const Glyph *row = &map->glyphs[(index * tiles->height + y) * tiles->width];
    int width = tiles->width;
    while (width > 0 && row[width - 1].character == ' ') width--;
    for (int x = 0; x < width; x++) {
      add_glyph(out, map, row[x]);
      map->used[(unsigned char)row[x].character] = true;
    }
    uc_text_char(out, '\n');
    if (width > 0) end = out->size;
  }
  out->size = end;
}

static void add_legend(UcText *out, const TextMap *map) {
  enum { PER_LINE = 6 };
  int count = 0;
  for (size_t i = 0; i < sizeof legend / sizeof *legend; i++) {
    bool used = false;
    for (const char *at = legend[i].characters; *at; at++) used = used || map->used[(unsigned char)*at];
    if (used)
      uc_text_printf(out, "%s%s %s", count++ % PER_LINE ? "   " : "\n", legend[i].characters, legend[i].meaning);
  }
  uc_text_char(out, '\n');
}

static void add_key_name(UcText *out, const TextMap *map, int key) {
  const char *name = uc_plain(&map->job->context->scratch, map->job->dungeon->keys.items[key].name);
  char letters[UC_KEY_LETTERS_SIZE];
  uc_text_printf(out, "%s (%s)", uc_key_letters(key, letters), name);
}

static void list_key(UcText *out, const TextMap *map, int index) {
  UcCell at = map->job->dungeon->keys.items[index].at;
  add_glyph(out, map, key_glyph(index, false));
  uc_text_add(out, " key ");
  add_key_name(out, map, index);
  uc_text_printf(out, " at %d, %d, %d\n", at.x, at.y, at.z);
}

/** Lists the links that the map can't tell in full: locks, and stairs that aren't open. */
static void list_link(UcText *out, const TextMap *map, const UcLink *link) {
  static const char *const kinds[] = {[UC_LOCKED] = "locked", [UC_ONE_WAY] = "one-way", [UC_HIDDEN] = "hidden"};
  UcDoor doors[2];
  if (link->kind == UC_OPEN || uc_link_door_places(link, doors) == 0) return;
  UcDoor door = doors[0];
  if (door.side >= UC_UP) {
    uc_text_printf(out, "%s %s stairs %s", door.side == UC_UP ? "/" : "\\", kinds[link->kind],
                   uc_side_names[door.side]);
  } else if (link->kind == UC_LOCKED) {
    add_glyph(out, map, door_glyph(link, door.side));
    uc_text_add(out, " locked door");
  } else {
    return;
  }
  uc_text_printf(out, " at %d, %d, %d", door.at.x, door.at.y, door.at.z);
  for (int i = 0; i < link->keys.count; i++) {
    uc_text_add(out, i ? " and " : " needs ");
    add_key_name(out, map, link->keys.items[i]);
  }
  uc_text_char(out, '\n');
}

void uc_write_text_map(const UcExport *job, UcText *out) {
  const UcDungeon *dungeon = job->dungeon;
  UcArena *scratch = &job->context->scratch;
  TextMap map = {.job = job, .tiles = uc_build_tiles(scratch, dungeon, job->frame, TEXT_TILES_PER_CELL)};
  int count = map.tiles.width * map.tiles.height * map.tiles.levels;
  map.glyphs = UC_NEW(scratch, Glyph, count);
  for (int i = 0; i < count; i++) map.glyphs[i].character = tile_character(&map.tiles.palette[map.tiles.data[i]]);
  mark_all(&map);

  int rooms = dungeon->rooms.count;
  uc_text_printf(out, "%s: %d room%s\n", uc_dungeon_caption(scratch, dungeon), rooms, uc_plural(rooms));
  for (int i = 0; i < map.tiles.levels; i++) add_level(out, &map, i);
  add_legend(out, &map);
  for (int i = 0; i < dungeon->keys.count; i++) list_key(out, &map, i);
  for (int i = 0; i < dungeon->links.count; i++) list_link(out, &map, &dungeon->links.items[i]);
}
