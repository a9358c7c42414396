// The battle map's secret places. Each has pages of its own, which a game master lays down when its door is found.
#include "render/export/sheet/battle.h"

#include "finish/player.h"

/** The rooms that can be reached from `first` without another hidden door. They get `first` as their place. */
static void flood_secret_place(const UcGameSheet *master, int *places, const int *depths, int first) {
  const UcAdjacency *adjacency = &master->scene.adjacency;
  UcInts ahead = {0};
  UC_PUSH(master->arena, ahead, first);
  places[first] = first;
  while (ahead.count) {
    int room = ahead.items[--ahead.count];
    for (int i = adjacency->first[room]; i < adjacency->first[room + 1]; i++) {
      int next = adjacency->rooms[i];
      if (places[next] >= 0 || depths[next] >= 0) continue;
      if (master->scene.dungeon->links.items[adjacency->links[i]].kind == UC_HIDDEN) continue;
      places[next] = first;
      UC_PUSH(master->arena, ahead, next);
    }
  }
}

/** The dungeon as a sketch in which no room is placed and nothing is linked, but which keeps its furnishings. */
static UcDungeon *emptied(UcArena *arena, const UcDungeon *whole) {
  UcDungeon *part = UC_COPY(arena, whole, 1);
  UcDomain *domain = UC_COPY(arena, uc_domain(whole), 1);
  domain->fill.count = domain->fields.count = 0;
  part->domain = domain;
  part->rooms.items = UC_COPY(arena, whole->rooms.items, whole->rooms.count);
  for (int i = 0; i < part->rooms.count; i++) part->rooms.items[i].boxes.count = 0;
  part->links = (UcLinks){0};
  part->sealed = part->closed_exits = (UcSealedDoors){0};
  part->entrance.width = 0;
  return part;
}

static void add_secret_piece(UcBattleMap *map, const UcGameSheet *master, const UcDungeon *part, UcText *rooms) {
  const char *name = uc_say_with(master, "Keep back until found: {rooms}", uc_text_string(rooms), NULL);
  uc_add_battle_pieces(map, uc_game_sheet(master->job, master->paper, part), name);
}

/** A link between two places goes with the one that is further in, so that the nearer one does not show it. */
static int place_of_link(const UcLink *link, const int *places, const int *depths) {
  int a = places[link->a], b = places[link->b];
  return a < 0 ? b : b < 0 || depths[a] > depths[b] ? a : b;
}

void uc_add_secret_pieces(UcBattleMap *map, const UcGameSheet *master) {
  UcArena *arena = master->arena;
  const UcDungeon *whole = uc_explorable_version(arena, master->scene.dungeon);
  if (whole->start < 0) return;
  const int *seen = uc_player_depths(arena, master->scene.dungeon), *numbers = master->scene.look.numbers;
  const int *depths = uc_depths(arena, &master->scene.adjacency, whole->start, NULL);
  int *places = uc_new_ints(arena, whole->rooms.count, -1);
  for (int i = 0; i < whole->rooms.count; i++) {
    if (seen[i] < 0 && places[i] < 0) flood_secret_place(master, places, seen, i);
  }
  bool *is_shown = UC_NEW(arena, bool, whole->rooms.count);
  for (int i = 0; i < whole->rooms.count; i++) {
    if (places[i] >= 0 && uc_boxes_overlap(master->scene.rooms[i].bounds, master->job->frame))
      is_shown[places[i]] = true;
  }
  for (int place = 0; place < whole->rooms.count && map->pages <= UC_MAX_SHEET_PAGES; place++) {
    if (places[place] != place || !is_shown[place]) continue;
    UcDungeon *part = emptied(arena, whole);
    UcText rooms = {.arena = arena};
    for (int i = 0; i < whole->rooms.count; i++) {
      if (places[i] != place) continue;
      part->rooms.items[i] = whole->rooms.items[i];
      if (numbers[i]) uc_add_listed(&rooms, ", ", uc_html_number(master, numbers[i]));
    }
    for (int i = 0; i < whole->links.count; i++) {
      if (place_of_link(&whole->links.items[i], places, depths) == place)
        UC_PUSH(arena, part->links, whole->links.items[i]);
    }
    add_secret_piece(map, master, part, &rooms);
  }
  // A secret passage between two rooms that players see.
  for (int i = 0; i < whole->links.count && map->pages <= UC_MAX_SHEET_PAGES; i++) {
    const UcLink *link = &whole->links.items[i];
    if (link->kind != UC_HIDDEN || !link->corridor.count || place_of_link(link, places, depths) >= 0) continue;
    if (!uc_boxes_overlap(master->scene.link_bounds[i], master->job->frame)) continue;
    UcDungeon *part = emptied(arena, whole);
    UC_PUSH(arena, part->links, *link);
    UcText rooms = {.arena = arena};
    for (int end = 0; end < 2; end++) {
      int number = numbers[end ? link->b : link->a];
      if (number) uc_add_listed(&rooms, "–", uc_html_number(master, number));
    }
    add_secret_piece(map, master, part, &rooms);
  }
}
