// A legend's marks. Each example is put in a tiny dungeon, which the map's layers paint as they would any other.
#include "render/draw/legend.h"

#include "render/draw/badges.h"
#include "render/draw/inset.h"
#include "render/draw/map.h"

// The dungeon is two rooms of three cells by one, and the example lies in the middle of the upper one.
// Ground covers both, which are then one room.
static const UcCell spot = {1, 0, 0};
static const UcArea both_rooms = {-0.2, -0.2, 3.2, 2.2}, around_spot = {0.8, -0.2, 2.2, 1.2};

static void move_door(UcDoor *door, int y, UcSide side) {
  door->at = (UcCell){spot.x, y, 0};
  door->side = side;
  door->width = 1;
}

static UcLink example_link(const UcLegendEntry *entry) {
  bool stairs = entry->kind == UC_LEGEND_STAIRS;
  UcLink link = stairs ? (UcLink){.kind = UC_OPEN} : *entry->link;
  link.b = 1;
  move_door(&link.doors[0], 0, stairs ? entry->way : UC_SOUTH);
  move_door(&link.doors[1], 1, UC_NORTH);
  link.doors[1].width = !stairs;
  return link;
}

static UcScene example_scene(UcArena *arena, const UcScene *whole, const UcLegendEntry *entry) {
  UcDomain *domain = UC_NEW(arena, UcDomain, 1);
  UcDungeon *dungeon = UC_NEW(arena, UcDungeon, 1);
  dungeon->start = dungeon->goal = -1;
  dungeon->domain = domain;
  dungeon->style = whole->dungeon->style;
  bool ground = entry->kind == UC_LEGEND_GROUND;
  for (int y = 0; y < 2; y++) {
    UC_PUSH(arena, dungeon->rooms, (UcRoom){0});
    UC_PUSH(arena, dungeon->rooms.items[ground ? 0 : y].boxes, (UcBox){0, y, 0, 3, 1, 1});
  }
  if (entry->kind == UC_LEGEND_LINK || entry->kind == UC_LEGEND_STAIRS) {
    UC_PUSH(arena, dungeon->links, example_link(entry));
    // A lock takes its key's mark, but no key lies in the example.
    for (int i = 0; i < whole->dungeon->keys.count; i++) {
      UC_PUSH(arena, dungeon->keys, whole->dungeon->keys.items[i]);
      dungeon->keys.items[i].room = -1;
    }
  } else if (entry->kind == UC_LEGEND_SEALED) {
    UC_PUSH(arena, dungeon->sealed, *entry->sealed);
    dungeon->sealed.items[0].room = 0;
    move_door(&dungeon->sealed.items[0].door, 0, UC_SOUTH);
  } else if (entry->kind == UC_LEGEND_THING) {
    UC_PUSH(arena, domain->entities, (UcEntity){entry->name, entry->thing, spot});
  }
  UcScene scene = uc_scene(arena, dungeon);
  for (int i = 0; i < 6 && ground; i++) UC_PUSH(arena, scene.patches, (UcPatch){entry->name, {i % 3, i / 3, 0}});
  scene.look = uc_plain_look(arena, dungeon, false);
  scene.look.theme = whole->look.theme;
  scene.look.in_hand = whole->look.in_hand;
  scene.marks.switches = whole->marks.switches;
  scene.is_cavern = false;
  return scene;
}

static void paint_example(UcArena *scratch, UcSurface *surface, const UcScene *scene, bool with_walls) {
  UcFloorPlan plan = uc_plan(scratch, surface, scene);
  uc_survey_cells(scratch, &plan);
  uc_paint_patches(&plan);
  uc_paint_furnishings(&plan);
  if (with_walls) uc_paint_walls(&plan);
  uc_paint_doors(&plan);
  uc_paint_signs(&plan);
}

void uc_paint_legend_mark(UcArena *scratch, UcSurface *surface, const UcScene *scene, const UcLegendEntry *entry,
                          UcArea area) {
  bool with_walls = entry->kind == UC_LEGEND_LINK || entry->kind == UC_LEGEND_SEALED;
  UcArea shown = with_walls || entry->kind == UC_LEGEND_GROUND ? both_rooms : around_spot;
  uc_fill(surface, scene->look.theme.of[UC_FLOOR]);
  uc_rect(surface, area);
  UcInset inset = uc_begin_inset(surface, shown, area, INT32_MAX);
  surface->window = shown;
  if (entry->kind == UC_LEGEND_EMBLEM) {
    uc_paint_emblem(surface, scene, entry->room, uc_cell_centre(spot), 1.2);
  } else if (entry->kind == UC_LEGEND_ENTRANCE) {
    uc_paint_way_in(surface, &scene->look.theme, (UcStamp){uc_cell_centre(spot), 1.2});
  } else if (entry->kind == UC_LEGEND_KEY) {
    uc_paint_key(surface, scene, entry->mark, uc_cell_centre(spot), 1.3);
  } else if (entry->kind == UC_LEGEND_HELD_KEY) {
    uc_paint_held_key(surface, scene, entry->mark, uc_cell_centre(spot), 1.2);
  } else if (entry->kind == UC_LEGEND_SWITCH) {
    uc_paint_switch(surface, scene, entry->name, uc_cell_centre(spot), 1.2);
  } else if (entry->kind == UC_LEGEND_OPTIONAL) {
    uc_paint_optional(surface, &scene->look.theme, uc_cell_centre(spot), 1);
  } else {
    UcScene example = example_scene(scratch, scene, entry);
    paint_example(scratch, surface, &example, with_walls);
  }
  uc_end_inset(surface, inset);
}
