#include "render/draw/graph.h"

#include "render/draw/badges.h"
#include "render/draw/inset.h"
#include "render/draw/link_signs.h"

#define NODE_RADIUS 0.78
enum { ZOOM_FOR_CIRCLES = 2, ZOOM_FOR_SIGNS = 4 };
/** Up to so many keys show with their locks however small the graph is drawn. More would bury it. */
enum { FEW_KEYS = 26 };

static UcPoint grid_node(int column, int row) {
  return (UcPoint){column * UC_GRAPH_SPACING, row * UC_GRAPH_SPACING};
}

UcArea uc_graph_bounds(const UcScene *scene) {
  const int *grid = scene->dungeon->grid;
  bool any = grid[0];
  UcArea bounds = any ? uc_area_between(grid_node(0, 0), grid_node(grid[0] - 1, grid[1] - 1)) : (UcArea){0};
  for (int i = 0; i < scene->dungeon->rooms.count; i++) {
    if (!uc_room_shows(scene, i)) continue;
    bounds = uc_area_with(any ? bounds : uc_area_between(scene->nodes[i], scene->nodes[i]), scene->nodes[i]);
    any = true;
  }
  return uc_area_grown(bounds, scene->look.fog ? 3 : 1.5);
}

/** The nodes that a cyclic dungeon's rooms may take, and the ways between them. */
static void paint_grid(UcSurface *surface, const UcScene *scene) {
  int columns = scene->dungeon->grid[0], rows = scene->dungeon->grid[1];
  uc_stroke(surface, uc_shade(&scene->look.theme, UC_PAPER, UC_INK, 14), uc_at_least(surface, 0.06, 0.7));
  for (int x = 0; x < columns; x++) uc_segment(surface, grid_node(x, 0), grid_node(x, rows - 1));
  for (int y = 0; y < rows; y++) uc_segment(surface, grid_node(0, y), grid_node(columns - 1, y));
  uc_fill(surface, uc_shade(&scene->look.theme, UC_PAPER, UC_INK, 35));
  for (int i = 0; i < columns * rows; i++) {
    UcPoint at = grid_node(i % columns, i / columns);
    if (uc_sees(surface, at, 1)) uc_circle(surface, at, 0.28);
  }
}

/** A sign keeps its size in pixels as the graph shrinks, then gives way to its neighbours down to a size still read. */
static double graph_sign_size(const UcSurface *surface, double cells, double pixels) {
  return uc_at_least(surface, uc_lesser(uc_at_least(surface, cells, pixels), 1.65 * cells), 0.72 * pixels);
}

/** A link into the fog stops short of the room that it leads to. */
static bool link_ends(const UcScene *scene, int index, UcPoint ends[2]) {
  const UcLink *link = &scene->dungeon->links.items[index];
  UcPoint a = scene->nodes[link->a], b = scene->nodes[link->b];
  ends[0] = uc_room_shows(scene, link->a) ? a : uc_between(a, b, 0.25);
  ends[1] = uc_room_shows(scene, link->b) ? b : uc_between(a, b, 0.75);
  return uc_link_shows(scene, index);
}

static void paint_lines(UcSurface *surface, const UcScene *scene, bool on_route) {
  const UcLook *look = &scene->look;
  UcColour colour = on_route ? look->theme.of[UC_ACCENT] : uc_shade(&look->theme, UC_INK, UC_PAPER, 22);
  double width = uc_at_least(surface, on_route ? 0.3 : 0.12, on_route ? 2 : 0.7);
  for (int i = 0; i < scene->dungeon->links.count; i++) {
    const UcLink *link = &scene->dungeon->links.items[i];
    UcPoint ends[2];
    if (on_route != (look->on_route && look->on_route[i]) || !link_ends(scene, i, ends)) continue;
    if (!uc_sees_area(surface, uc_area_between(ends[0], ends[1]), 2 * width)) continue;
    uc_stroke(surface, on_route ? colour : uc_shut_colour(scene, i, colour), width);
    if (link->kind == UC_HIDDEN) {
      uc_dashes(surface, ends[0], ends[1], 4.5 * width);
    } else {
      uc_segment(surface, ends[0], ends[1]);
    }
  }
}

static UcPoint link_middle(const UcScene *scene, const UcLink *link) {
  return uc_between(scene->nodes[link->a], scene->nodes[link->b], 0.5);
}

static void paint_graph_link_sign(UcSurface *surface, const UcScene *scene, int index) {
  const UcTheme *theme = &scene->look.theme;
  const UcLink *link = &scene->dungeon->links.items[index];
  UcPoint at = link_middle(scene, link), way = uc_heading(scene->nodes[link->a], scene->nodes[link->b]);
  double size = graph_sign_size(surface, 1.25, 17);
  if (link->kind != UC_LOCKED && uc_is_plain_link(link)) {
    if (uc_zoom(surface) < ZOOM_FOR_SIGNS) return;
    size = uc_lesser(size, 2);
  }
  if (link->kind != UC_OPEN || link->when.count) {
    uc_paint_link_signs(surface, scene, index, (UcSignRow){at, way, size});
  } else if (link->doors[0].width && scene->rooms[link->a].level != scene->rooms[link->b].level) {
    uc_stamp(surface, theme, "#fR-6-5 12 10~iM-2-5-2 5M2-5 2 5", (UcStamp){at, size, way});
  }
}

static void paint_node(UcSurface *surface, const UcScene *scene, int room) {
  const UcTheme *theme = &scene->look.theme;
  UcPoint at = scene->nodes[room];
  UcWash wash = uc_room_wash(scene, room);
  UcColour floor = uc_blend_colours(theme->of[UC_FLOOR], wash.colour, wash.percent * 3 / 2);
  if (uc_zoom(surface) < ZOOM_FOR_CIRCLES) {
    uc_fill(surface, wash.percent ? floor : theme->of[UC_INK]);
    uc_bar(surface, uc_area_between(at, at), 2 * NODE_RADIUS);
    return;
  }
  // Rooms that are on another level, or not placed yet, are fainter and thinner.
  UcBox bounds = scene->rooms[room].bounds;
  bool here = !scene->bounds.w || uc_on_level(bounds, scene->level == UC_EVERY_LEVEL ? bounds.z : scene->level);
  uc_fill(surface, here ? theme->of[UC_INK] : uc_shade(theme, UC_INK, UC_PAPER, 45));
  uc_circle(surface, at, NODE_RADIUS + (here ? 0.06 : 0));
  uc_fill(surface, here || wash.percent ? floor : theme->of[UC_PAPER]);
  uc_circle(surface, at, NODE_RADIUS - 0.09);
}

/** Below, above, right or left of the node: the side that its links and its key leave clearest. */
static UcPoint clearest_side(const UcScene *scene, int room) {
  static const UcPoint sides[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
  const UcAdjacency *adjacency = &scene->adjacency;
  int best = 0;
  double least = 2;
  for (int side = 0; side < 4; side++) {
    double crowding = scene->rooms[room].has_key && (side == 1 || side == 2) ? 0.8 : 0.45;
    if (side == 2 && scene->dungeon->rooms.items[room].switch_name) crowding = 1.5;
    for (int i = adjacency->first[room]; i < adjacency->first[room + 1]; i++) {
      UcPoint way = uc_heading(scene->nodes[room], scene->nodes[adjacency->rooms[i]]);
      if (uc_link_shows(scene, adjacency->links[i]))
        crowding = uc_greater(crowding, way.x * sides[side].x + way.y * sides[side].y);
    }
    if (crowding < least) best = side;
    least = uc_lesser(least, crowding);
  }
  return sides[best];
}

typedef struct NodeName {
  UcNameBlock block;
  UcPoint at;
} NodeName;

static NodeName place_name(const UcScene *scene, int room, const char *text, double zoom) {
  double letters = uc_greater(0.62, 11 / uc_greater(zoom, UC_ZOOM_FOR_NAMES));
  UcNameBlock block = uc_fit_name(text, (UcPoint){10 * letters, 3.5 * letters}, letters);
  UcPoint side = clearest_side(scene, room);
  double across = NODE_RADIUS + 0.25 + block.extent.x / 2, down = NODE_RADIUS + 0.3 + block.extent.y / 2;
  return (NodeName){block, uc_offset(scene->nodes[room], side.x * across, side.y * down)};
}

UcArea uc_graph_with_names(const UcScene *scene, UcPoint margin, double zoom) {
  UcArea nodes = uc_graph_bounds(scene);
  UcArea area = {nodes.left - margin.x, nodes.top - margin.y, nodes.right + margin.x, nodes.bottom + margin.y};
  for (int i = 0; i < scene->dungeon->rooms.count; i++) {
    const char *text = uc_room_label(scene, i);
    if (!text || !uc_room_shows(scene, i)) continue;
    NodeName name = place_name(scene, i, text, zoom);
    UcPoint reach = uc_name_reach(&name.block);
    area =
        uc_area_with(uc_area_with(area, uc_offset(name.at, -reach.x, -reach.y)), uc_offset(name.at, reach.x, reach.y));
  }
  return area;
}

static void paint_node_name(UcSurface *surface, const UcScene *scene, int room) {
  const char *text = uc_room_label(scene, room);
  if (!text || uc_zoom(surface) < UC_ZOOM_FOR_NAMES) return;
  NodeName name = place_name(scene, room, text, uc_zoom(surface));
  uc_paint_name(surface, &scene->look.theme, &name.block, name.at, UC_PAPER);
}

static void paint_node_signs(UcSurface *surface, const UcScene *scene, int room) {
  const UcLook *look = &scene->look;
  UcPoint at = scene->nodes[room];
  // An overlay's figure takes the middle of the node, and the emblem stands aside.
  double aside = look->figures ? 0.95 : 0;
  bool has_emblem =
      uc_paint_emblem(surface, scene, room, uc_offset(at, -aside, aside), uc_at_least(surface, 2.1 - aside, 12)) &&
      !look->figures;
  if (uc_zoom(surface) < ZOOM_FOR_SIGNS && !look->rooms[room]) return;
  if (scene->dungeon->rooms.items[room].optional && !look->playing) uc_paint_optional(surface, &look->theme, at, 2.3);
  int figure = look->figures         ? look->figures[room]
               : !look->numbers      ? room
               : look->numbers[room] ? look->numbers[room]
                                     : -1;
  if (!has_emblem && figure >= 0 && uc_zoom(surface) >= UC_ZOOM_FOR_NAMES) {
    uc_paint_number(surface, figure, at, 0.85, uc_shade(&look->theme, UC_INK, UC_FLOOR, look->figures ? 0 : 35));
  }
  uc_paint_room_marks(surface, scene, room, uc_offset(at, -0.85, -0.85), uc_at_least(surface, 1, 12));
  paint_node_name(surface, scene, room);
}

static UcPoint graph_switch_place(const UcScene *scene, int room) {
  return uc_offset(scene->nodes[room], 1.2, 0.4);
}

static UcPoint graph_key_place(const UcScene *scene, int key, int room, double size) {
  const UcKey *keys = scene->dungeon->keys.items;
  enum { MOST_STACKED = 8 };
  int earlier = 0;
  for (int i = uc_max(0, key - MOST_STACKED); i < key; i++) earlier += keys[i].room == room;
  return uc_offset(scene->nodes[room], 0.6 + 0.35 * size, -0.85 - 0.65 * size * earlier);
}

static void paint_keys_and_events(UcSurface *surface, const UcScene *scene) {
  const UcDungeon *dungeon = scene->dungeon;
  double size = graph_sign_size(surface, 1.55, 22);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const char *name = dungeon->rooms.items[i].switch_name;
    if (name && uc_room_shows(scene, i))
      uc_paint_switch(surface, scene, name, graph_switch_place(scene, i), 0.8 * size);
  }
  if (dungeon->start >= 0)
    uc_paint_held_keys(surface, scene, uc_offset(scene->nodes[dungeon->start], -0.55 - 0.3 * size, -0.7 - 0.3 * size),
                       -1, 0.8 * size);
  for (int i = 0; i < dungeon->keys.count; i++) {
    if (!uc_key_shows(scene, i)) continue;
    uc_paint_key(surface, scene, scene->marks.of_key[i], graph_key_place(scene, i, dungeon->keys.items[i].room, size),
                 size);
  }
  for (int i = 0; i < dungeon->walkthrough.count && scene->look.overlay == UC_WALKTHROUGH; i++) {
    const UcWalkEvent *event = &dungeon->walkthrough.items[i];
    if (event->step > scene->look.walked) break;
    int room = dungeon->main_path.items[event->step];
    UcPoint at = event->found >= 0 ? graph_key_place(scene, event->found, room, size) : graph_switch_place(scene, room);
    if (event->opened >= 0) at = link_middle(scene, &dungeon->links.items[event->opened]);
    at = uc_offset(at, size * (0.45 + 0.62 * uc_earlier_flips(dungeon, i)), -0.45 * size);
    uc_paint_event(surface, &scene->look.theme, i, at, 0.62 * size);
  }
}

void uc_paint_graph(UcSurface *surface, const UcScene *scene) {
  const UcDungeon *dungeon = scene->dungeon;
  uc_paint_paper(surface, &scene->look.theme);
  paint_grid(surface, scene);
  paint_lines(surface, scene, false);
  if (scene->look.on_route) paint_lines(surface, scene, true);
  double reach = uc_zoom(surface) < UC_ZOOM_FOR_NAMES ? uc_at_least(surface, 4, 40) : uc_at_least(surface, 9, 150);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (uc_room_shows(scene, i) && uc_sees(surface, scene->nodes[i], uc_at_least(surface, 1, 2)))
      paint_node(surface, scene, i);
  }
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (uc_room_shows(scene, i) && uc_sees(surface, scene->nodes[i], reach)) paint_node_signs(surface, scene, i);
  }
  if (uc_zoom(surface) >= ZOOM_FOR_SIGNS || dungeon->keys.count <= FEW_KEYS) {
    for (int i = 0; i < dungeon->links.count; i++) {
      const UcLink *link = &dungeon->links.items[i];
      double row = uc_at_least(surface, 2, 17) * (2 + link->keys.count + link->back_keys.count + link->when.count);
      if (uc_sees(surface, link_middle(scene, link), row) && uc_link_shows(scene, i))
        paint_graph_link_sign(surface, scene, i);
    }
    paint_keys_and_events(surface, scene);
  }
  uc_flush(surface);
}

void uc_paint_graph_within(UcSurface *surface, const UcScene *scene, UcArea frame) {
  enum { MOST_TIMES = 3 };
  UcArea shown = uc_graph_with_names(scene, (UcPoint){0.5, 1}, uc_zoom(surface));
  UcInset inset = uc_begin_inset(surface, shown, frame, MOST_TIMES);
  uc_paint_graph(surface, scene);
  uc_end_inset(surface, inset);
}

void uc_highlight_on_graph(UcSurface *surface, const UcScene *scene, UcTarget target, bool strongly) {
  if (!uc_target_shows(scene, target)) return;
  UcColour accent = scene->look.theme.of[UC_ACCENT];
  UcPoint ends[2];
  if (target.room >= 0) {
    uc_stroke(surface, accent, strongly ? uc_at_least(surface, 0.24, 3) : uc_at_least(surface, 0.1, 1.5));
    uc_circle(surface, scene->nodes[target.room], uc_at_least(surface, NODE_RADIUS + 0.36, 6));
  } else if (link_ends(scene, target.link, ends)) {
    double inset = uc_lesser(0.5, (NODE_RADIUS + 0.4) / uc_distance(ends[0], ends[1]));
    uc_stroke(surface, uc_faded(accent, strongly ? 50 : 28), uc_at_least(surface, strongly ? 0.8 : 0.55, 6));
    uc_segment(surface, uc_between(ends[0], ends[1], inset), uc_between(ends[1], ends[0], inset));
  }
}

UcTarget uc_graph_target(const UcScene *scene, UcPoint at, double reach) {
  UcTarget target = UC_NO_TARGET;
  double nearest = uc_greater(NODE_RADIUS + 0.2, reach);
  for (int i = 0; i < scene->dungeon->rooms.count; i++) {
    double distance = uc_distance(at, scene->nodes[i]);
    if (distance >= nearest || !uc_room_shows(scene, i)) continue;
    nearest = distance;
    target.room = i;
  }
  nearest = uc_greater(0.5, reach);
  for (int i = 0; i < scene->dungeon->links.count && target.room < 0; i++) {
    UcPoint ends[2];
    double distance = link_ends(scene, i, ends) ? uc_distance_to_segment(at, ends[0], ends[1]) : nearest;
    if (distance >= nearest) continue;
    nearest = distance;
    target.link = i;
  }
  return target;
}
