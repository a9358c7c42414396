// The ways out of a room.
#include "render/export/sheet/room_key.h"

const char *uc_key_badge(const UcKeyWriter *writer, int mark, int count) {
  UcArena *arena = writer->sheet->arena;
  char letters[UC_KEY_LETTERS_SIZE];
  return uc_format(arena, "<kbd style=\"border-color:#%06x\">%s</kbd>%s",
                   (unsigned)writer->sheet->scene.marks.keys.items[mark].colour, uc_key_letters(mark, letters),
                   count > 1 ? uc_format(arena, "×%d", count) : "");
}

const char *uc_switch_badge(const UcKeyWriter *writer, const char *name) {
  const UcLockMarks *marks = &writer->sheet->scene.marks;
  return uc_format(writer->sheet->arena, "<kbd class=\"switch\" style=\"border-color:#%06x\">%d</kbd>",
                   (unsigned)uc_switch_colour(marks, name), uc_names_find(&marks->switches, name) + 1);
}

static const char *room_reference(const UcKeyWriter *writer, int number) {
  return uc_format(writer->sheet->arena, "<a href=\"#room-%d\">%d</a>", number, number);
}

/** Such as "A in 3/7". */
static const char *found_in(const UcKeyWriter *writer, const char *badge, UcInts numbers) {
  enum { MOST_ROOMS = 8 };
  UcText list = {.arena = writer->sheet->arena};
  for (int i = 0; i < numbers.count && i <= MOST_ROOMS; i++)
    uc_add_listed(&list, "/", i < MOST_ROOMS ? room_reference(writer, numbers.items[i]) : "…");
  if (!numbers.count) return uc_say_with(writer->sheet, "{thing} from elsewhere", badge, NULL);
  return uc_say_with(writer->sheet, "{thing} in {room}", badge, uc_text_string(&list));
}

static const char *keys_needed(const UcKeyWriter *writer, UcMarkNeeds needs) {
  const UcGameSheet *sheet = writer->sheet;
  UcText list = {.arena = sheet->arena};
  for (int i = 0; i < needs.count; i++) {
    UcMarkNeed need = needs.items[i];
    const char *badge = uc_key_badge(writer, need.mark, need.count);
    UcInts rooms = writer->key_rooms[need.mark];
    bool only_held = !rooms.count && sheet->scene.marks.keys.items[need.mark].held;
    uc_add_listed(&list, " + ",
                  only_held ? uc_say_with(sheet, "{thing} in hand", badge, NULL) : found_in(writer, badge, rooms));
  }
  return uc_text_string(&list);
}

/** NULL where the link's keys say all. */
static const char *kind_phrase(const UcLink *link, bool forward) {
  switch (link->kind) {
  case UC_LOCKED: return link->keys.count ? NULL : "locked";
  case UC_ONE_WAY:
    return forward                 ? (link->back_keys.count ? "one way" : "no way back")
           : link->back_keys.count ? NULL
                                   : "only from there";
  case UC_HIDDEN: return "secret";
  case UC_SHORTCUT: return forward ? "opens from here" : "opens from there";
  case UC_OPEN: break;
  }
  return NULL;
}

/** What holds for someone who takes the link from the room `from`. */
static void add_link_remarks(const UcKeyWriter *writer, int index, int from, UcText *remarks) {
  const UcGameSheet *sheet = writer->sheet;
  const UcLink *link = &sheet->scene.dungeon->links.items[index];
  bool forward = link->a == from;
  const char *kind = kind_phrase(link, forward);
  if (kind) uc_add_listed(remarks, ", ", uc_say(sheet, kind));
  UcLinkNeeds both = sheet->scene.marks.needs[index];
  UcMarkNeeds needs = link->kind == UC_ONE_WAY && !forward ? both.back : both.forth;
  const char *phrase = link->kind == UC_LOCKED ? "locked: {keys}" : "needs {keys}";
  if (needs.count) uc_add_listed(remarks, ", ", uc_say_with(sheet, phrase, keys_needed(writer, needs), NULL));
  for (int i = 0; i < link->when.count; i++) {
    UcSwitchSetting setting = link->when.items[i];
    UcInts rooms = writer->switch_rooms[uc_names_find(&sheet->scene.marks.switches, setting.name)];
    const char *lever = found_in(writer, uc_switch_badge(writer, setting.name), rooms);
    uc_add_listed(remarks, ", ",
                  uc_say_with(sheet, setting.on ? "if {switch} is on" : "if {switch} is off", lever, NULL));
  }
}

static const char *exit_text(const UcKeyWriter *writer, UcSide side, const char *beyond, UcText *remarks) {
  static const char *const directions[UC_SIDES] = {
      [UC_NORTH] = "N", [UC_EAST] = "E", [UC_SOUTH] = "S", [UC_WEST] = "W", [UC_UP] = "Up", [UC_DOWN] = "Down"};
  const UcGameSheet *sheet = writer->sheet;
  const char *way = uc_format(sheet->arena, "%s&nbsp;%s", uc_say(sheet, directions[side]), beyond);
  return remarks->size ? uc_format(sheet->arena, "%s (%s)", way, uc_text_string(remarks)) : way;
}

/** Follows a link, and any passages without a number, which never fork. */
static const char *exit_by(const UcKeyWriter *writer, int room, int index) {
  const UcGameSheet *sheet = writer->sheet;
  const UcAdjacency *adjacency = &sheet->scene.adjacency;
  const UcLink *links = sheet->scene.dungeon->links.items;
  const UcDoor *door = &links[index].doors[links[index].a != room], *arrival = door;
  UcText remarks = {.arena = sheet->arena};
  if (sheet->scene.rooms[room].bounds.levels > 1) uc_text_add(&remarks, uc_sheet_level_name(sheet, door->at.z));
  for (bool goes_on = true; goes_on;) {
    add_link_remarks(writer, index, room, &remarks);
    bool forward = links[index].a == room;
    arrival = &links[index].doors[forward];
    room = forward ? links[index].b : links[index].a;
    goes_on = !writer->numbers[room] && uc_degree(adjacency, room) == 2;
    const int *ways = &adjacency->links[adjacency->first[room]];
    if (goes_on) index = ways[ways[0] == index];
  }
  // A room of several levels has stairs in it, which matter if it is entered at the top or the bottom.
  UcBox beyond = sheet->scene.rooms[room].bounds;
  int rise = arrival->at.z - door->at.z;
  if (!rise) rise = (door->at.z == beyond.z) - (door->at.z == beyond.z + beyond.levels - 1);
  if (rise && door->side < UC_UP) uc_add_listed(&remarks, ", ", uc_say(sheet, rise > 0 ? "stairs up" : "stairs down"));
  int number = writer->numbers[room];
  return exit_text(writer, door->side, number ? room_reference(writer, number) : uc_say(sheet, "dead end"), &remarks);
}

const char *uc_room_exits(const UcKeyWriter *writer, int room) {
  const UcGameSheet *sheet = writer->sheet;
  const UcDungeon *dungeon = sheet->scene.dungeon;
  const UcAdjacency *adjacency = &sheet->scene.adjacency;
  UcText exits = {.arena = sheet->arena};
  for (UcSide side = 0; (int)side < UC_SIDES; side++) {
    if (room == dungeon->start && dungeon->entrance.width && dungeon->entrance.side == side)
      uc_add_listed(&exits, " · ", exit_text(writer, side, uc_say(sheet, "outside"), &(UcText){0}));
    for (int i = adjacency->first[room]; i < adjacency->first[room + 1]; i++) {
      const UcLink *link = &dungeon->links.items[adjacency->links[i]];
      const UcDoor *door = &link->doors[link->a != room];
      if (door->width && door->side == side) uc_add_listed(&exits, " · ", exit_by(writer, room, adjacency->links[i]));
    }
  }
  return uc_text_string(&exits);
}
