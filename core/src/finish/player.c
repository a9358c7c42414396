#include "finish/player.h"

#include "finish/domain/without.h"
#include "finish/player_order.h"
#include "model/corridor.h"
#include "model/symbols.h"
#include <stdlib.h>

/** Whether a player who has not yet been at the link's `a` can get there through it. */
static bool leads_back(const UcLink *link) {
  return link->kind == UC_ONE_WAY ? link->back_keys.count > 0 : link->kind != UC_SHORTCUT;
}

int *uc_player_depths(UcArena *arena, const UcDungeon *dungeon) {
  int count = dungeon->rooms.count, reached = dungeon->start >= 0;
  int *depths = uc_new_ints(arena, count, reached ? -1 : 0), *queue = uc_new_ints(arena, count, dungeon->start);
  UcAdjacency adjacency = uc_adjacency(arena, count, &dungeon->links);
  if (reached) depths[dungeon->start] = 0;
  for (int head = 0; head < reached; head++) {
    int room = queue[head];
    for (int i = adjacency.first[room]; i < adjacency.first[room + 1]; i++) {
      const UcLink *link = &dungeon->links.items[adjacency.links[i]];
      int next = adjacency.rooms[i];
      if (depths[next] >= 0 || link->kind == UC_HIDDEN || (link->a != room && !leads_back(link))) continue;
      depths[next] = depths[room] + 1;
      queue[reached++] = next;
    }
  }
  // A sketch with no start yet can't tell which side of a hidden link is the secret one.
  for (int i = 0; i < dungeon->links.count && !reached; i++) {
    const UcLink *link = &dungeon->links.items[i];
    if (link->kind == UC_HIDDEN) depths[link->a] = depths[link->b] = -1;
  }
  return depths;
}

/** No names: "key room" or "throne room" would tell. */
static UcRoom plain_room(const UcDungeon *dungeon, int index, int depth, bool on_grid) {
  static const UcLandmark some_landmark = {"", ""};
  const UcRoom *room = &dungeon->rooms.items[index];
  return (UcRoom){.role = index == dungeon->start ? UC_START : UC_NORMAL,
                  .depth = depth,
                  .open = room->open,
                  .cave = room->cave,
                  .origin = room->origin,
                  .boxes = room->boxes,
                  .map_x = on_grid ? room->map_x : 0,
                  .map_y = on_grid ? room->map_y : 0,
                  .landmark = room->landmark ? &some_landmark : NULL};
}

/** An arch's type is kept, since it shows. */
static UcDoor plain_door(const UcDungeon *dungeon, const UcDoor *door) {
  bool is_arch = uc_symbol_of(dungeon, door->type, UC_AS_DOOR) == UC_SYMBOL_ARCH;
  return (UcDoor){door->at, door->side, door->width, .socket = -1, .type = is_arch ? door->type : NULL};
}

/** A visitor sees that a door is shut, but not what opens it or from which side. */
static UcLinkKind plain_kind(const UcLink *link) {
  return link->kind == UC_SHORTCUT || (link->kind == UC_OPEN && link->when.count) ? UC_LOCKED : link->kind;
}

static UcLink plain_link(const UcDungeon *dungeon, const UcLink *link, const int *rooms) {
  return (UcLink){.a = rooms[link->a],
                  .b = rooms[link->b],
                  .kind = plain_kind(link),
                  .doors = {plain_door(dungeon, &link->doors[0]), plain_door(dungeon, &link->doors[1])},
                  .corridor = link->corridor,
                  .gate = link->gate,
                  .has_doorway = link->has_doorway,
                  .doorway = link->doorway,
                  .doorway_side = link->doorway_side};
}

/** Walled-up doors go, since a hidden door would stand out as the one that is missing. */
static UcSealedDoors plain_gates(UcArena *arena, const UcDungeon *dungeon, UcSealedDoors doors, const int *rooms) {
  UcSealedDoors gates = {0};
  for (int i = 0; i < doors.count; i++) {
    const UcSealed *sealed = &doors.items[i];
    UcSealed gate = {rooms[sealed->room], plain_door(dungeon, &sealed->door), sealed->closed_by};
    if (gate.room >= 0 && gate.closed_by != UC_WALL) UC_PUSH(arena, gates, gate);
  }
  return gates;
}

/** A marker with no symbol is a note for the game, such as "ambush". */
static UcMarkers plain_markers(UcArena *arena, const UcDungeon *dungeon, const int *rooms) {
  UcMarkers bare = uc_bare_markers(arena, dungeon), markers = {0};
  for (int i = 0; i < bare.count; i++) {
    UcMarker marker = {bare.items[i].name, bare.items[i].at, rooms[bare.items[i].room]};
    UcStyleEntry style = uc_thing_style(dungeon, marker.name);
    bool shows = style.symbol != UC_SYMBOL_UNKNOWN || style.light || style.blocks_sight;
    if (marker.room >= 0 && shows && !style.secret) UC_PUSH(arena, markers, marker);
  }
  return markers;
}

static UcFillLayer plain_layer(UcArena *arena, const UcFillLayer *layer) {
  UcFillLayer plain = {layer->policy, layer->box, .cells = layer->cells, .crossings = layer->crossings,
                       .fences = layer->fences};
  for (int i = 0; i < layer->palette.count; i++) {
    const UcFillTile *tile = &layer->palette.items[i];
    UC_PUSH(arena, plain.palette, (UcFillTile){tile->name, tile->kind, tile->style});
  }
  return plain;
}

/** `domain` has lost the secret rooms already. */
static UcDomain *plain_domain(UcArena *arena, const UcDungeon *dungeon, const UcDomain *domain) {
  UcDomain *plain = UC_NEW(arena, UcDomain, 1);
  *plain = (UcDomain){.tag = domain->tag, .fields = domain->fields, .tile_scale = domain->tile_scale};
  for (int i = 0; i < domain->fill.count; i++) {
    UcFillLayer layer = plain_layer(arena, &domain->fill.items[i]);
    UC_PUSH(arena, plain->fill, layer);
  }
  for (int i = 0; i < domain->entities.count; i++) {
    const UcEntity *entity = &domain->entities.items[i];
    if (uc_entity_style(dungeon, entity).secret) continue;
    UC_PUSH(arena, plain->entities, (UcEntity){entity->name, entity->kind, entity->at, entity->room, entity->blocks});
  }
  // The order of placing would tell of the passes.
  if (plain->entities.count)
    qsort(plain->entities.items, (size_t)plain->entities.count, sizeof(UcEntity), uc_compare_entities);
  // A rule's own seed says where its patches lie. Exports and share links hold the patches, and none writes the rule.
  for (int i = 0; i < domain->replacements.count; i++) {
    const UcReplacement *rule = &domain->replacements.items[i];
    if (!uc_thing_style(dungeon, rule->to).secret) UC_PUSH(arena, plain->replacements, *rule);
  }
  return plain;
}

/** `rooms` comes with each room's depth, or -1 to leave it out, and gets its new index. */
static UcPlayerVersion plain_version(UcArena *arena, const UcDungeon *dungeon, int *rooms, bool with_hidden_links) {
  UcDungeon *plain = UC_NEW(arena, UcDungeon, 1);
  // A step's own label may name a room or a key.
  *plain = (UcDungeon){.label = dungeon->label ? "Step" : NULL,
                       .grid = {dungeon->grid[0], dungeon->grid[1]},
                       .generator = dungeon->generator,
                       .name = dungeon->name,
                       .title = dungeon->title,
                       .language = dungeon->language,
                       .style = dungeon->style,
                       .goal = -1};
  // Only the nodes of a grid don't depend on the other rooms.
  bool on_grid = uc_is_on_grid(dungeon);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (rooms[i] < 0) continue;
    UC_PUSH(arena, plain->rooms, plain_room(dungeon, i, rooms[i], on_grid));
    rooms[i] = plain->rooms.count - 1;
  }
  int *links = uc_new_ints(arena, dungeon->links.count, -1);
  for (int i = 0; i < dungeon->links.count; i++) {
    UcLink link = plain_link(dungeon, &dungeon->links.items[i], rooms);
    if ((link.kind == UC_HIDDEN && !with_hidden_links) || link.a < 0 || link.b < 0) continue;
    links[i] = plain->links.count;
    UC_PUSH(arena, plain->links, link);
  }
  plain->start = dungeon->start < 0 ? -1 : rooms[dungeon->start];
  // Depths that went round a shortcut would tell it from the locks that it is shown among.
  const int *depths = uc_player_depths(arena, plain);
  for (int i = 0; i < plain->rooms.count; i++) {
    if (depths[i] >= 0) plain->rooms.items[i].depth = depths[i];
  }
  // So would its direction: a lock leads away from the start.
  for (int i = 0; i < dungeon->links.count; i++) {
    UcLink *link = links[i] >= 0 && dungeon->links.items[i].kind == UC_SHORTCUT ? &plain->links.items[links[i]] : NULL;
    if (link && depths[link->a] > depths[link->b]) *link = uc_turned_link(arena, link);
  }
  plain->entrance = plain_door(dungeon, &dungeon->entrance);
  plain->sealed = plain_gates(arena, dungeon, dungeon->sealed, rooms);
  plain->closed_exits = plain_gates(arena, dungeon, dungeon->closed_exits, rooms);
  plain->markers = plain_markers(arena, dungeon, rooms);
  const UcPortal *portal = &dungeon->portal;
  if (portal->outcome == UC_PORTAL_PLACED && rooms[portal->room] >= 0) {
    plain->portal = (UcPortal){portal->outcome, rooms[portal->room], rooms[portal->host]};
  }
  UcDomain *domain =
      dungeon->domain ? plain_domain(arena, dungeon, uc_domain_without(arena, dungeon, plain, rooms)) : NULL;
  plain->domain = domain;
  uc_order_for_players(arena, plain, domain, (UcInts){rooms, dungeon->rooms.count},
                       (UcInts){links, dungeon->links.count});
  return (UcPlayerVersion){plain, rooms, links};
}

UcPlayerVersion uc_player_version(UcArena *arena, const UcDungeon *dungeon) {
  return plain_version(arena, dungeon, uc_player_depths(arena, dungeon), false);
}

const UcDungeon *uc_explorable_version(UcArena *arena, const UcDungeon *dungeon) {
  return plain_version(arena, dungeon, uc_new_ints(arena, dungeon->rooms.count, 0), true).dungeon;
}
