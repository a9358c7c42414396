// The map as text, two characters to a cell each way: one for the cell and one for the edge that a wall may lie on.
// A dungeon with one tile for each cell gets one character.
#include <string.h>

#include "render/draw/key_marks.h"
#include "render/export/formats.h"
#include "render/export/plain.h"

enum { TEXT_TILES_PER_CELL = 2, LETTERS = 26, NO_KEY = 0 };

typedef struct Glyph {
  char character;
  uint8_t key; // whose colour it takes: 1 + the key's mark, for a key that has a letter
} Glyph;

typedef struct TextMap {
  const UcExport *job;
  UcTiles tiles;
  UcLockMarks marks;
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
    {"[", "entrance"},
    {"=", "locked door"},
    {"^>v<", "one-way door"},
    {"?", "hidden door"},
    {"_", "shortcut"},
    {";", "door of a switch"},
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
  case UC_TILE_DOOR: return uc_same_string(tile->name, "entrance") ? '[' : '+';
  case UC_TILE_STAIRS: return !tile->down ? '/' : !tile->up ? '\\' : '|';
  }
  return ' ';
}

/** The glyph that lies `dx` and `dy` tiles from a cell's middle, or NULL for a cell that isn't shown. */
static Glyph *glyph_near(const TextMap *map, UcCell cell, int dx, int dy) {
  if (!uc_box_contains(map->job->frame, cell)) return NULL;
  const UcTiles *tiles = &map->tiles;
  UcTilePlace corner = uc_corner_tile(tiles, cell);
  int middle = tiles->scale / 2, row = (cell.z - tiles->origin[2]) * tiles->height + corner.y + middle + dy;
  return &map->glyphs[row * tiles->width + corner.x + middle + dx];
}

/** "v" is left to one-way doors, so the key that it would name goes by the sign for any key. */
static Glyph key_glyph(int mark, bool lock) {
  if (mark >= LETTERS || mark == 'v' - 'a') return (Glyph){lock ? '=' : '~', NO_KEY};
  return (Glyph){(char)((lock ? 'A' : 'a') + mark), (uint8_t)(mark + 1)};
}

/** Switches past the ninth share 0. */
static Glyph switch_glyph(const TextMap *map, const char *name) {
  int number = uc_names_find(&map->marks.switches, name) + 1;
  return (Glyph){(char)('0' + (number < 10 ? number : 0)), NO_KEY};
}

static Glyph door_glyph(const TextMap *map, int index, UcSide way) {
  UcMarkNeeds needs = map->marks.needs[index].forth;
  switch (map->job->dungeon->links.items[index].kind) {
  case UC_HIDDEN: return (Glyph){'?', NO_KEY};
  case UC_ONE_WAY: return (Glyph){"^>v<"[way], NO_KEY};
  case UC_SHORTCUT: return (Glyph){'_', NO_KEY};
  case UC_OPEN: return (Glyph){';', NO_KEY};
  case UC_LOCKED: break;
  }
  return needs.count == 1 ? key_glyph(needs.items[0].mark, true) : (Glyph){'=', NO_KEY};
}

/** Stairs keep their own sign, and the list under the map tells their kind. */
static void mark_doors(const TextMap *map, int index) {
  const UcLink *link = &map->job->dungeon->links.items[index];
  if (link->kind == UC_OPEN && !link->when.count) return;
  UcDoor doors[2];
  int count = uc_link_door_places(link, doors);
  for (int end = 0; end < count; end++) {
    UcDoor door = doors[end];
    if (door.side >= UC_UP) continue;
    Glyph glyph = door_glyph(map, index, end == 0 ? door.side : uc_opposite(door.side));
    UcCell out = uc_side_steps[door.side];
    UcCell along = uc_cell_along((UcCell){0}, door.side, 1);
    if (map->tiles.scale == 1) {
      door.at = uc_box_origin(uc_door_cells(link, door));
      out = along = (UcCell){0};
    }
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
  // At scale 1 those places are cells, and the frame must hold them too.
  if (!uc_box_contains(uc_box_grown(map->job->frame, -(map->tiles.scale == 1)), cell)) return;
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
  for (int i = 0; i < dungeon->links.count; i++) mark_doors(map, i);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcRoom *room = &dungeon->rooms.items[i];
    if (room->switch_name && room->boxes.count) mark_cell(map, room->switch_at, switch_glyph(map, room->switch_name));
  }
  for (int i = 0; i < dungeon->keys.count; i++) {
    const UcKey *key = &dungeon->keys.items[i];
    const UcBoxes *boxes = key->room >= 0 ? &dungeon->rooms.items[key->room].boxes : NULL;
    if (boxes && uc_boxes_contain(boxes->items, boxes->count, key->at))
      mark_cell(map, key->at, key_glyph(map->marks.of_key[i], false));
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
  unsigned colour = map->marks.keys.items[glyph.key - 1].colour;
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

static const char *plain_name(const TextMap *map, const char *name) {
  return uc_plain(&map->job->context->scratch, name);
}

static void add_key_name(UcText *out, const TextMap *map, int mark) {
  char letters[UC_KEY_LETTERS_SIZE];
  uc_text_printf(out, "%s (%s)", uc_key_letters(mark, letters), plain_name(map, uc_mark_name(&map->marks, mark)));
}

static void add_text_place(UcText *out, UcCell at) {
  uc_text_printf(out, " at %d, %d, %d", at.x, at.y, at.z);
}

static void list_key(UcText *out, const TextMap *map, int index) {
  const UcKey *key = &map->job->dungeon->keys.items[index];
  add_glyph(out, map, key_glyph(map->marks.of_key[index], false));
  uc_text_add(out, " key ");
  add_key_name(out, map, map->marks.of_key[index]);
  if (key->room >= 0) {
    add_text_place(out, key->at);
  } else {
    uc_text_add(out, key->held ? " held at the start" : " from elsewhere");
  }
  uc_text_add(out, key->spent ? ", used up by a door\n" : "\n");
}

static void list_room(UcText *out, const TextMap *map, const UcRoom *room) {
  if (!room->boxes.count) return;
  if (room->switch_name) {
    uc_text_printf(out, "%c switch (%s)", switch_glyph(map, room->switch_name).character,
                   plain_name(map, room->switch_name));
    add_text_place(out, room->switch_at);
    uc_text_char(out, '\n');
  }
  if (room->optional) {
    UcBox box = room->boxes.items[0];
    uc_text_add(out, ". optional room");
    add_text_place(out, (UcCell){box.x, box.y, box.z});
    uc_text_char(out, '\n');
  }
}

static void list_needs(UcText *out, const TextMap *map, const char *lead, UcMarkNeeds needs) {
  for (int i = 0; i < needs.count; i++) {
    uc_text_add(out, i ? " and " : lead);
    if (needs.items[i].count > 1) uc_text_printf(out, "%d of ", needs.items[i].count);
    add_key_name(out, map, needs.items[i].mark);
  }
}

/** Lists the links that the map can't tell in full. */
static void list_link(UcText *out, const TextMap *map, int index) {
  static const char *const kinds[UC_LINK_KINDS] = {[UC_OPEN] = "switched",
                                                   [UC_LOCKED] = "locked",
                                                   [UC_ONE_WAY] = "one-way",
                                                   [UC_HIDDEN] = "hidden",
                                                   [UC_SHORTCUT] = "shortcut"};
  const UcLink *link = &map->job->dungeon->links.items[index];
  UcDoor doors[2];
  if ((link->kind == UC_OPEN && !link->when.count) || uc_link_door_places(link, doors) == 0) return;
  UcDoor door = doors[0];
  if (door.side >= UC_UP) {
    uc_text_printf(out, "%s %s stairs %s", door.side == UC_UP ? "/" : "\\", kinds[link->kind],
                   uc_side_names[door.side]);
  } else if (link->kind == UC_LOCKED || !uc_is_plain_link(link)) {
    add_glyph(out, map, door_glyph(map, index, door.side));
    uc_text_printf(out, " %s door", kinds[link->kind]);
  } else {
    return;
  }
  add_text_place(out, door.at);
  if (link->kind == UC_SHORTCUT) uc_text_printf(out, " opens going %s", uc_side_names[door.side]);
  list_needs(out, map, link->kind == UC_SHORTCUT ? " and needs " : " needs ", map->marks.needs[index].forth);
  list_needs(out, map, ", back with ", map->marks.needs[index].back);
  for (int i = 0; i < link->when.count; i++) {
    UcSwitchSetting setting = link->when.items[i];
    uc_text_printf(out, "%s%c (%s) is %s", i ? " and " : ", while ", switch_glyph(map, setting.name).character,
                   plain_name(map, setting.name), setting.on ? "on" : "off");
  }
  uc_text_char(out, '\n');
}

void uc_write_text_map(const UcExport *job, UcText *out) {
  const UcDungeon *dungeon = job->dungeon;
  UcArena *scratch = &job->context->scratch;
  int scale = uc_min(job->tile_scale, TEXT_TILES_PER_CELL);
  TextMap map = {.job = job, .tiles = uc_build_tiles(scratch, dungeon, job->frame, scale)};
  map.marks = uc_lock_marks(scratch, dungeon);
  int count = map.tiles.width * map.tiles.height * map.tiles.levels;
  map.glyphs = UC_NEW(scratch, Glyph, count);
  for (int i = 0; i < count; i++) map.glyphs[i].character = tile_character(&map.tiles.palette[map.tiles.data[i]]);
  mark_all(&map);

  int rooms = dungeon->rooms.count;
  uc_text_printf(out, "%s: %d room%s\n", uc_dungeon_caption(scratch, dungeon), rooms, uc_plural(rooms));
  for (int i = 0; i < map.tiles.levels; i++) add_level(out, &map, i);
  add_legend(out, &map);
  for (int i = 0; i < dungeon->keys.count; i++) list_key(out, &map, i);
  for (int i = 0; i < rooms; i++) list_room(out, &map, &dungeon->rooms.items[i]);
  for (int i = 0; i < dungeon->links.count; i++) list_link(out, &map, i);
}
