// Which marks a map has, and their labels. A new kind of door needs only a label here.
#include "render/draw/legend.h"

#include "base/names.h"
#include "base/text.h"
#include "render/draw/badges.h"
#include "render/draw/plan.h"

enum { MOST_KEYS = 12, MOST_ENTRIES = 64 };

typedef struct Listing {
  const UcScene *scene;
  UcNames names;
  UcLegend legend;
} Listing;

static void append(Listing *listing, UcLegendEntry entry) {
  const UcStyle *style = listing->scene->dungeon->style;
  entry.label = uc_phrase(style, entry.name);
  if (entry.label == entry.name) entry.label = uc_phrase(style, uc_name_in_words(listing->names.arena, entry.name));
  UC_PUSH(listing->names.arena, listing->legend, entry);
}

/** Only the first example of each name is kept. */
static void add(Listing *listing, UcLegendEntry entry) {
  if (!entry.name || listing->legend.count >= MOST_ENTRIES || uc_names_find(&listing->names, entry.name) >= 0) return;
  uc_names_add(&listing->names, entry.name);
  append(listing, entry);
}

static void add_emblem(Listing *listing, int room, const char *label) {
  if (room >= 0 && uc_room_shows(listing->scene, room) && uc_has_emblem(listing->scene, room))
    add(listing, (UcLegendEntry){label, UC_LEGEND_EMBLEM, .room = room});
}

static void add_emblems(Listing *listing) {
  const UcDungeon *dungeon = listing->scene->dungeon;
  add_emblem(listing, dungeon->start, "Start");
  add_emblem(listing, dungeon->goal, "Goal");
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (i != dungeon->start && i != dungeon->goal)
      add_emblem(listing, i, dungeon->rooms.items[i].landmark ? "Landmark" : "Portal");
  }
}

/** NULL for a link that is only a gap, or that its locks and switches tell. */
static const char *link_label(const UcScene *scene, const UcLink *link) {
  UcDoor door = uc_main_door(link, link->doors[0].at.z);
  switch (link->kind) {
  case UC_LOCKED: return link->keys.count ? NULL : "Locked door";
  case UC_ONE_WAY: return "One-way door";
  case UC_HIDDEN: return "Hidden door";
  case UC_SHORTCUT: return "Shortcut, opens as it points";
  case UC_OPEN: break;
  }
  if (link->when.count || !door.width || door.side >= UC_UP || uc_is_bare_opening(scene, &door)) return NULL;
  return link->gate ? "Open gate" : uc_has_leaf(scene, link, &door) ? "Door" : "Archway";
}

/** An example shows one rule, so `rule` has only that part of the link. */
static void add_rule(Listing *listing, const char *label, const UcLink *link, UcLink rule) {
  if (!label || uc_names_find(&listing->names, label) >= 0) return;
  rule.doors[0] = uc_main_door(link, link->doors[0].at.z);
  rule.gate = link->gate;
  add(listing, (UcLegendEntry){label, UC_LEGEND_LINK, .link = UC_COPY(listing->names.arena, &rule, 1)});
}

static void add_lock_rule(Listing *listing, const UcLink *link, UcMarkNeed need) {
  UcKeyMark mark = listing->scene->marks.keys.items[need.mark];
  const char *label = need.count > 1 ? "Lock for so many of a key"
                      : mark.spent   ? "Lock that uses its key up"
                                     : "Lock for the key with its letter";
  if (uc_names_find(&listing->names, label) >= 0) return;
  UcInts keys = {uc_new_ints(listing->names.arena, need.count, mark.key), need.count, need.count};
  add_rule(listing, label, link, (UcLink){.kind = UC_LOCKED, .keys = keys});
}

static void add_conditions(Listing *listing, int index) {
  const UcLink *link = &listing->scene->dungeon->links.items[index];
  UcMarkNeeds needs = listing->scene->marks.needs[index].forth;
  for (int i = 0; i < needs.count; i++) add_lock_rule(listing, link, needs.items[i]);
  if (link->back_keys.count) {
    add_rule(listing, "Way back, with the key", link,
             (UcLink){.kind = UC_ONE_WAY, .back_keys = {link->back_keys.items, 1}});
  }
  for (int i = 0; i < link->when.count; i++) {
    const char *label = link->when.items[i].on ? "Open while its switch is on" : "Open while its switch is off";
    add_rule(listing, label, link, (UcLink){.when = {&link->when.items[i], 1}});
  }
}

static void add_links(Listing *listing) {
  const UcScene *scene = listing->scene;
  const UcLinks *links = &scene->dungeon->links;
  for (int i = 0; i < links->count; i++) {
    const UcLink *link = &links->items[i];
    if (uc_link_shows(scene, i)) add_rule(listing, link_label(scene, link), link, (UcLink){.kind = link->kind});
  }
  for (int i = 0; i < links->count; i++) {
    if (uc_link_shows(scene, i)) add_conditions(listing, i);
  }
}

static void add_noted(Listing *listing, UcLegendEntry entry, int count, const char *note) {
  UcArena *arena = listing->names.arena;
  append(listing, entry);
  const char **label = &listing->legend.items[listing->legend.count - 1].label;
  *label = uc_format(arena, "%s%s%s", *label, count > 1 ? uc_format(arena, " ×%d", count) : "",
                     uc_phrase(listing->scene->dungeon->style, note));
}

static void add_keys(Listing *listing) {
  const UcScene *scene = listing->scene;
  const UcLockMarks *marks = &scene->marks;
  int *showing = UC_NEW(listing->names.arena, int, marks->keys.count);
  for (int i = 0; i < scene->dungeon->keys.count; i++) showing[marks->of_key[i]] += uc_key_shows(scene, i);
  for (int i = 0; i < marks->keys.count && i < MOST_KEYS; i++) {
    UcKeyMark mark = marks->keys.items[i];
    UcLegendEntry entry = {uc_mark_name(marks, i), UC_LEGEND_KEY, .mark = i};
    if (showing[i]) add_noted(listing, entry, showing[i], mark.spent ? ", one use" : "");
    if (scene->look.playing) continue;
    if (!mark.lying && !mark.held) add_noted(listing, entry, 1, ", from elsewhere");
    entry.kind = UC_LEGEND_HELD_KEY;
    if (mark.held) add_noted(listing, entry, mark.held, ", held at the start");
  }
}

static void add_switches_and_optional_rooms(Listing *listing) {
  const UcScene *scene = listing->scene;
  bool listed[MOST_KEYS] = {0};
  for (int i = 0; i < scene->dungeon->rooms.count; i++) {
    const UcRoom *room = &scene->dungeon->rooms.items[i];
    if (!uc_room_shows(scene, i)) continue;
    if (room->optional && !scene->look.playing)
      add(listing, (UcLegendEntry){"Optional room", UC_LEGEND_OPTIONAL, .room = i});
    int number = room->switch_name ? uc_names_find(&scene->marks.switches, room->switch_name) : MOST_KEYS;
    if (number >= MOST_KEYS || listed[number]) continue;
    listed[number] = true;
    add_noted(listing, (UcLegendEntry){room->switch_name, UC_LEGEND_SWITCH, .room = i}, 1, ", a switch");
  }
}

static void list_sealed_doors(Listing *listing, const UcSealedDoors *doors) {
  static const char *const labels[] = {
      [UC_WALL] = "Walled-up doorway", [UC_CLOSED_GATE] = "Closed gate", [UC_DECORATED_GATE] = "Decorated gate"};
  const UcScene *scene = listing->scene;
  for (int i = 0; i < doors->count; i++) {
    const UcSealed *sealed = &doors->items[i];
    if (sealed->closed_by == UC_WALL && (scene->look.playing || scene->is_cavern)) continue;
    if (sealed->door.side < UC_UP && uc_room_shows(scene, sealed->room) &&
        uc_crossing(scene->dungeon, sealed->door.at, sealed->door.side) == UC_NOT_OUTDOORS)
      add(listing, (UcLegendEntry){labels[sealed->closed_by], UC_LEGEND_SEALED, .sealed = sealed});
  }
}

static bool has_stairs(const UcScene *scene) {
  for (int i = 0; i < scene->stairs.count; i++) {
    if (uc_stairs_show(scene, &scene->stairs.items[i])) return true;
  }
  return false;
}

static void add_thing(Listing *listing, const char *name, UcEntityKind kind, int room) {
  const UcScene *scene = listing->scene;
  if ((room < 0 ? !scene->look.fog : uc_room_shows(scene, room)) && (kind != UC_SPAWNER || !scene->look.playing))
    add(listing, (UcLegendEntry){name, UC_LEGEND_THING, .thing = kind});
}

static void add_furnishings(Listing *listing) {
  const UcScene *scene = listing->scene;
  const UcDomain *domain = uc_domain(scene->dungeon);
  for (int i = 0; i < domain->entities.count; i++) {
    const UcEntity *entity = &domain->entities.items[i];
    add_thing(listing, entity->name, entity->kind, entity->room);
  }
  for (int i = 0; i < scene->markers.count; i++)
    add_thing(listing, scene->markers.items[i].name, UC_PROP, scene->markers.items[i].room);
  for (int i = 0; i < scene->patches.count && !scene->look.fog; i++) {
    const char *name = scene->patches.items[i].name;
    if ((!i || name != scene->patches.items[i - 1].name) &&
        uc_ground_flag(uc_symbol_of(scene->dungeon, name, UC_AS_GROUND)))
      add(listing, (UcLegendEntry){name, UC_LEGEND_GROUND, .room = -1});
  }
}

UcLegend uc_legend(UcArena *arena, const UcScene *scene) {
  Listing listing = {scene, {.arena = arena}};
  add_emblems(&listing);
  if (scene->dungeon->entrance.width && uc_room_shows(scene, scene->dungeon->start))
    add(&listing, (UcLegendEntry){"Way in", UC_LEGEND_ENTRANCE, .room = -1});
  add_links(&listing);
  add_keys(&listing);
  add_switches_and_optional_rooms(&listing);
  list_sealed_doors(&listing, &scene->dungeon->sealed);
  list_sealed_doors(&listing, &scene->dungeon->closed_exits);
  if (has_stairs(scene)) {
    add(&listing, (UcLegendEntry){"Stairs up", UC_LEGEND_STAIRS, .way = UC_UP});
    add(&listing, (UcLegendEntry){"Stairs down", UC_LEGEND_STAIRS, .way = UC_DOWN});
  }
  add_furnishings(&listing);
  return listing.legend;
}
