// The ways out of a room, and the doors that keys and switches work.
#include "render/export/sheet/room_key.h"

enum { MOST_REFERENCES = 8 };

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
  UcText list = {.arena = writer->sheet->arena};
  for (int i = 0; i < numbers.count && i <= MOST_REFERENCES; i++)
    uc_add_listed(&list, "/", i < MOST_REFERENCES ? room_reference(writer, numbers.items[i]) : "…");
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

/** The link on from a passage without a number, which never forks, or -1 if the way ends in this room. */
static int onward_link(const UcKeyWriter *writer, int room, int came_by) {
  const UcAdjacency *adjacency = &writer->sheet->scene.adjacency;
  if (writer->numbers[room] || uc_degree(adjacency, room) != 2) return -1;
  const int *ways = &adjacency->links[adjacency->first[room]];
  return ways[ways[0] == came_by];
}

static const char *room_or_dead_end(const UcKeyWriter *writer, int room) {
  return writer->numbers[room] ? room_reference(writer, writer->numbers[room]) : uc_say(writer->sheet, "dead end");
}

/** Where the way through a link ends, on the side of `room`. */
static const char *end_of_way(const UcKeyWriter *writer, int index, int room) {
  const UcLink *links = writer->sheet->scene.dungeon->links.items;
  while ((index = onward_link(writer, room, index)) >= 0)
    room = links[index].a == room ? links[index].b : links[index].a;
  return room_or_dead_end(writer, room);
}

void uc_index_worked_links(UcKeyWriter *writer) {
  const UcLockMarks *marks = &writer->sheet->scene.marks;
  UcArena *arena = writer->sheet->arena;
  writer->key_links = UC_NEW(arena, UcInts, marks->keys.count);
  writer->switch_links = UC_NEW(arena, UcInts, marks->switches.list.count);
  for (int i = 0; i < marks->dungeon->links.count; i++) {
    const UcLink *link = &marks->dungeon->links.items[i];
    for (int k = 0; k < link->keys.count; k++)
      uc_push_unless_last(arena, &writer->key_links[marks->of_key[link->keys.items[k]]], i);
    for (int k = 0; k < link->back_keys.count; k++)
      uc_push_unless_last(arena, &writer->key_links[marks->of_key[link->back_keys.items[k]]], i);
    for (int k = 0; k < link->when.count; k++)
      uc_push_unless_last(arena, &writer->switch_links[uc_names_find(&marks->switches, link->when.items[k].name)], i);
  }
}

const char *uc_with_doors(const UcKeyWriter *writer, const char *thing, UcInts links) {
  UcText doors = {.arena = writer->sheet->arena};
  for (int i = 0; i < links.count && i < MOST_REFERENCES; i++) {
    const UcLink *link = &writer->sheet->scene.dungeon->links.items[links.items[i]];
    uc_add_listed(&doors, ", ",
                  uc_format(doors.arena, "<span class=\"door\">%s–%s</span>",
                            end_of_way(writer, links.items[i], link->a), end_of_way(writer, links.items[i], link->b)));
  }
  if (links.count > MOST_REFERENCES) uc_text_add(&doors, ", …");
  const char *phrase = links.count > 1 ? "{thing} for doors {doors}" : "{thing} for door {doors}";
  return links.count ? uc_say_with(writer->sheet, phrase, thing, uc_text_string(&doors)) : thing;
}

/** Follows a link, and any passages without a number. */
static const char *exit_by(const UcKeyWriter *writer, int room, int index) {
  const UcGameSheet *sheet = writer->sheet;
  const UcLink *links = sheet->scene.dungeon->links.items;
  const UcDoor *door = &links[index].doors[links[index].a != room], *arrival = door;
  UcText remarks = {.arena = sheet->arena};
  if (sheet->scene.rooms[room].bounds.levels > 1) uc_text_add(&remarks, uc_sheet_level_name(sheet, door->at.z));
  for (; index >= 0; index = onward_link(writer, room, index)) {
    add_link_remarks(writer, index, room, &remarks);
    bool forward = links[index].a == room;
    arrival = &links[index].doors[forward];
    room = forward ? links[index].b : links[index].a;
  }
  // A room of several levels has stairs in it, which matter if it is entered at the top or the bottom.
  UcBox beyond = sheet->scene.rooms[room].bounds;
  int rise = arrival->at.z - door->at.z;
  if (!rise) rise = (door->at.z == beyond.z) - (door->at.z == beyond.z + beyond.levels - 1);
  if (rise && door->side < UC_UP) uc_add_listed(&remarks, ", ", uc_say(sheet, rise > 0 ? "stairs up" : "stairs down"));
  return exit_text(writer, door->side, room_or_dead_end(writer, room), &remarks);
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
