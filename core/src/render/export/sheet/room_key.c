// The key to the rooms: each one's number, name and note, and what else a game master needs of it at the table.
#include "render/export/sheet/room_key.h"

#include "render/draw/numbers.h"
#include <string.h>

typedef enum ThingKind { FOES, TRAPS, LOOT, FEATURES, THING_KINDS } ThingKind;

/** Names as HTML, with repeats. */
typedef struct RoomContents {
  UcStrings things[THING_KINDS];
  UcInts keys;
} RoomContents;

static ThingKind thing_kind(UcStyleEntry style) {
  if (style.symbol == UC_SYMBOL_MONSTER || style.symbol == UC_SYMBOL_BOSS) return FOES;
  if (style.symbol == UC_SYMBOL_TRAP) return TRAPS;
  return style.symbol == UC_SYMBOL_CHEST || style.symbol == UC_SYMBOL_COINS ? LOOT : FEATURES;
}

static void add_entity_to(const UcGameSheet *sheet, RoomContents *contents, const UcEntity *entity) {
  ThingKind kind = entity->kind == UC_SPAWNER     ? FOES
                   : entity->kind == UC_CONTAINER ? LOOT
                                                  : thing_kind(uc_entity_style(sheet->scene.dungeon, entity));
  const char *name = uc_html_name(sheet, kind == FOES && entity->encounter ? entity->encounter : entity->name);
  if (entity->loot) name = uc_format(sheet->arena, "%s (%s)", name, uc_html_name(sheet, entity->loot));
  UC_PUSH(sheet->arena, contents->things[kind], name);
}

static RoomContents *contents_of_rooms(const UcGameSheet *sheet) {
  const UcDungeon *dungeon = sheet->scene.dungeon;
  const UcDomain *domain = uc_domain(dungeon);
  RoomContents *contents = UC_NEW(sheet->arena, RoomContents, dungeon->rooms.count);
  bool has_spawners = false;
  for (int i = 0; i < domain->entities.count; i++) {
    const UcEntity *entity = &domain->entities.items[i];
    has_spawners |= entity->kind == UC_SPAWNER;
    if (entity->room >= 0) add_entity_to(sheet, &contents[entity->room], entity);
  }
  for (int i = 0; i < sheet->scene.markers.count; i++) {
    const UcMarker *marker = &sheet->scene.markers.items[i];
    add_entity_to(sheet, &contents[marker->room], &(UcEntity){marker->name, UC_PROP});
  }
  // As in notes: where the map marks foes, a room without the mark is empty whatever its encounter, unless it shuts.
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcRoom *room = &dungeon->rooms.items[i];
    if (room->encounter && !contents[i].things[FOES].count && (room->gated || !has_spawners))
      UC_PUSH(sheet->arena, contents[i].things[FOES], uc_html_name(sheet, room->encounter));
  }
  for (int i = 0; i < dungeon->keys.count; i++) {
    int room = dungeon->keys.items[i].held ? dungeon->start : dungeon->keys.items[i].room;
    if (room >= 0) UC_PUSH(sheet->arena, contents[room].keys, i);
  }
  return contents;
}

static bool is_portal_room(const UcDungeon *dungeon, int room) {
  return dungeon->portal.outcome == UC_PORTAL_PLACED && dungeon->portal.room == room;
}

/** The numbers that pictures have, and further ones for passages that fork or hold something to look up. */
static UcRoomNumbers numbers_for_key(const UcGameSheet *sheet, const RoomContents *contents) {
  const UcDungeon *dungeon = sheet->scene.dungeon;
  UcRoomNumbers numbers = uc_room_numbers(sheet->arena, dungeon);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcStrings *things = contents[i].things;
    bool matters = things[FOES].count || things[TRAPS].count || things[LOOT].count || is_portal_room(dungeon, i) ||
                   dungeon->rooms.items[i].landmark || uc_degree(&sheet->scene.adjacency, i) > 2;
    if (numbers.of_room[i] || !matters) continue;
    UC_PUSH(sheet->arena, numbers.rooms, i);
    numbers.of_room[i] = numbers.rooms.count;
  }
  return numbers;
}

static UcKeyWriter key_writer(const UcGameSheet *sheet, UcRoomNumbers numbers, const RoomContents *contents) {
  const UcLockMarks *marks = &sheet->scene.marks;
  UcArena *arena = sheet->arena;
  UcKeyWriter writer = {sheet, numbers.of_room, UC_NEW(arena, UcInts, marks->keys.count),
                        UC_NEW(arena, UcInts, marks->switches.list.count)};
  for (int i = 0; i < numbers.rooms.count; i++) {
    int room = numbers.rooms.items[i];
    const char *lever = marks->dungeon->rooms.items[room].switch_name;
    if (lever) uc_push_unless_last(arena, &writer.switch_rooms[uc_names_find(&marks->switches, lever)], i + 1);
    for (int k = 0; k < contents[room].keys.count; k++) {
      int key = contents[room].keys.items[k];
      if (!marks->dungeon->keys.items[key].held)
        uc_push_unless_last(arena, &writer.key_rooms[marks->of_key[key]], i + 1);
    }
  }
  for (int i = 0; i < marks->dungeon->rooms.count; i++) writer.has_notes |= marks->dungeon->rooms.items[i].note != NULL;
  uc_index_worked_links(&writer);
  return writer;
}

/** Each name once, with how often it comes. */
static const char *tallied(UcArena *arena, UcStrings names) {
  UcNames distinct = {.arena = arena};
  int *counts = UC_NEW(arena, int, names.count);
  for (int i = 0; i < names.count; i++) counts[uc_names_add(&distinct, names.items[i])]++;
  UcText list = {.arena = arena};
  for (int i = 0; i < distinct.list.count; i++) {
    uc_add_listed(&list, ", ", distinct.list.items[i]);
    if (counts[i] > 1) uc_text_printf(&list, "&nbsp;×%d", counts[i]);
  }
  return uc_text_string(&list);
}

static void add_fact(const UcGameSheet *sheet, UcText *facts, const char *phrase, UcStrings names) {
  if (names.count) uc_add_listed(facts, " ", uc_say_with(sheet, phrase, tallied(sheet->arena, names), NULL));
}

/** For a place that the config has no note for. Where it has words, they alone tell of features. */
static const char *note_from_contents(const UcGameSheet *sheet, const RoomContents *contents, bool with_features) {
  static const char *const phrases[THING_KINDS] = {"Foes: {list}.", "Traps: {list}.", "Loot: {list}.",
                                                   "Features: {list}."};
  UcText note = {.arena = sheet->arena};
  for (int kind = 0; kind < (with_features ? THING_KINDS : FEATURES); kind++)
    add_fact(sheet, &note, phrases[kind], contents->things[kind]);
  return uc_text_string(&note);
}

static void add_key_facts(const UcKeyWriter *writer, UcInts keys, UcText *facts) {
  const UcGameSheet *sheet = writer->sheet;
  UcStrings lying = {0}, held = {0};
  for (int i = 0; i < keys.count; i++) {
    const UcKey *key = &sheet->scene.dungeon->keys.items[keys.items[i]];
    int mark = sheet->scene.marks.of_key[keys.items[i]];
    const char *name =
        uc_format(sheet->arena, "%s&nbsp;%s", uc_key_badge(writer, mark, 1), uc_html_name(sheet, key->name));
    UcStrings *list = key->held ? &held : &lying;
    UC_PUSH(sheet->arena, *list, uc_with_doors(writer, name, writer->key_links[mark]));
  }
  add_fact(sheet, facts, "In hand: {list}.", held);
  add_fact(sheet, facts, "Here: {list}.", lying);
}

/** What no note says, since it takes the map's letters and numbers or is a rule of play. */
static const char *room_facts(const UcKeyWriter *writer, int index, UcInts keys) {
  const UcGameSheet *sheet = writer->sheet;
  const UcDungeon *dungeon = sheet->scene.dungeon;
  const UcRoom *room = &dungeon->rooms.items[index];
  UcText facts = {.arena = sheet->arena};
  if (index == dungeon->start) uc_add_listed(&facts, " ", uc_say(sheet, "The start."));
  if (index == dungeon->goal) uc_add_listed(&facts, " ", uc_say(sheet, "The goal."));
  if (room->optional) uc_add_listed(&facts, " ", uc_say(sheet, "May be out of reach."));
  if (room->gated) uc_add_listed(&facts, " ", uc_say(sheet, "Shuts until cleared."));
  if (is_portal_room(dungeon, index)) uc_add_listed(&facts, " ", uc_say(sheet, "A portal."));
  if (room->landmark) {
    uc_add_listed(&facts, " ",
                  uc_say_with(sheet, "Leads to {dungeon}, seed {seed}.", uc_html_name(sheet, room->landmark->config),
                              uc_html_name(sheet, room->landmark->seed)));
  }
  add_key_facts(writer, keys, &facts);
  if (room->switch_name) {
    UcInts links = writer->switch_links[uc_names_find(&sheet->scene.marks.switches, room->switch_name)];
    const char *name = uc_with_doors(writer, uc_html_name(sheet, room->switch_name), links);
    uc_add_listed(
        &facts, " ",
        uc_say_with(sheet, "Switch {number} {name}, off at first.", uc_switch_badge(writer, room->switch_name), name));
  }
  return uc_text_string(&facts);
}

static const char *entry_title(const UcGameSheet *sheet, const UcRoom *room) {
  if (room->title) return uc_html(sheet, room->title);
  const char *name = room->node ? room->node : room->template_name;
  const char *slot = room->slot && strrchr(room->slot, '.') ? strrchr(room->slot, '.') + 1 : room->slot;
  char *title = uc_arena_string(sheet->arena, uc_say(sheet, name ? name : slot && *slot ? slot : "Room"));
  if (*title >= 'a' && *title <= 'z') *title = (char)(*title - 'a' + 'A');
  return title;
}

static const char *key_entry(const UcKeyWriter *writer, int index, const RoomContents *contents) {
  const UcGameSheet *sheet = writer->sheet;
  const UcRoom *room = &sheet->scene.dungeon->rooms.items[index];
  const char *spans[][2] = {
      {"note", room->note ? uc_html(sheet, room->note) : note_from_contents(sheet, contents, !writer->has_notes)},
      {"facts", room_facts(writer, index, contents->keys)},
      {"exits", uc_room_exits(writer, index)}};
  UcText entry = {.arena = sheet->arena};
  uc_text_printf(&entry, "<li id=\"room-%d\" dir=\"auto\"><b>%d</b> <h2>%s</h2>", writer->numbers[index],
                 writer->numbers[index], entry_title(sheet, room));
  for (size_t i = 0; i < sizeof spans / sizeof *spans; i++) {
    if (*spans[i][1]) uc_text_printf(&entry, " <span class=\"%s\" dir=\"auto\">%s</span>", spans[i][0], spans[i][1]);
  }
  uc_text_add(&entry, "</li>\n");
  return uc_text_string(&entry);
}

/** The foes, traps and loot in a level's corridors and open country, which no room's note tells of. */
static void add_entry_for_outside(const UcGameSheet *sheet, UcRoomKey *key, int level) {
  const UcDomain *domain = uc_domain(sheet->scene.dungeon);
  RoomContents contents = {0};
  for (int i = 0; i < domain->entities.count; i++) {
    const UcEntity *entity = &domain->entities.items[i];
    if (entity->room < 0 && entity->at.z == level) add_entity_to(sheet, &contents, entity);
  }
  const char *note = note_from_contents(sheet, &contents, false), *where = uc_sheet_level_name(sheet, level);
  if (!*note) return;
  const char *html = uc_format(
      sheet->arena, "<li dir=\"auto\"><b></b> <h2>%s%s%s</h2> <span class=\"note\" dir=\"auto\">%s</span></li>\n",
      uc_say(sheet, "Between the rooms"), where ? " · " : "", where ? where : "", note);
  UC_PUSH(sheet->arena, *key, (UcKeyEntry){html, level});
}

UcRoomKey uc_room_key(UcGameSheet *sheet) {
  const UcExportOptions *options = sheet->job->options;
  const RoomContents *contents = contents_of_rooms(sheet);
  UcRoomNumbers numbers = numbers_for_key(sheet, contents);
  UcKeyWriter writer = key_writer(sheet, numbers, contents);
  sheet->scene.look.numbers = numbers.of_room;
  UcRoomKey key = {0};
  for (int i = 0; i < numbers.rooms.count; i++) {
    int room = numbers.rooms.items[i];
    const UcSceneRoom *shown = &sheet->scene.rooms[room];
    int level = options->one_level ? options->level : shown->level;
    if (shown->bounds.w && uc_on_level(shown->bounds, level))
      UC_PUSH(sheet->arena, key, (UcKeyEntry){key_entry(&writer, room, &contents[room]), level});
  }
  for (int i = 0; i < sheet->levels.count; i++) add_entry_for_outside(sheet, &key, sheet->levels.items[i]);
  return key;
}
