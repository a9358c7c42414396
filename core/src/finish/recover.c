#include "finish/recover.h"

#include "base/text.h"
#include "finish/words/titles.h"
#include "model/form.h"

static _Noreturn void fail_on_stranger(UcContext *context, const char *what, const char *name) {
  uc_fail(context, UC_INVALID, NULL, "The dungeon was not made from this config, which has no %s \"%s\".", what, name);
}

static const UcAuthoredGraph *find_graph(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon) {
  UcAuthoredGraphs graphs = uc_graphs_for(recipe, dungeon->options.hq);
  for (int i = 0; i < graphs.count; i++) {
    if (uc_same_string(graphs.items[i].name, dungeon->topology)) return &graphs.items[i];
  }
  if (dungeon->topology) fail_on_stranger(context, "graph", dungeon->topology);
  return NULL;
}

/** The authored node that the room was made from, as far as it agrees with the room. */
static const UcNode *recover_node(UcArena *arena, const UcAuthoredGraph *stock, const UcRoom *room, bool on_main_path) {
  int index = stock ? uc_find_origin(arena, stock, room->node).node : -1;
  UcNode *node = index < 0 ? UC_NEW(arena, UcNode, 1) : UC_COPY(arena, &stock->nodes.items[index], 1);
  node->id = room->node;
  node->data = room->data;
  node->overrides_critical |= room->critical != on_main_path;
  node->critical = node->overrides_critical && room->critical;
  return node;
}

static bool has_shape(const UcRoom *room, UcBoxes shape) {
  bool same = room->boxes.count == shape.count;
  for (int i = 0; same && i < shape.count; i++) {
    UcBox box = room->boxes.items[i], wanted = uc_box_moved(shape.items[i], room->origin);
    same = uc_cell_equal(uc_box_origin(box), uc_box_origin(wanted)) &&
           uc_cell_equal(uc_box_size(box), uc_box_size(wanted));
  }
  return same;
}

static UcBoxes cells_from_origin(UcArena *arena, const UcRoom *room) {
  UcBoxes cells = {0};
  for (int i = 0; i < room->boxes.count; i++) {
    UC_PUSH(arena, cells, uc_box_moved(room->boxes.items[i], uc_cell_sub((UcCell){0}, room->origin)));
  }
  return cells;
}

/** False if the template can't give the room's cells. */
static bool recover_made_room(UcContext *context, const UcTemplate *source, const UcRoom *room, UcPlacedRoom *placed) {
  UcBoxes cells = cells_from_origin(&context->keep, room);
  if (!uc_has_form(&context->scratch, source, placed->turn, cells)) return false;
  placed->made = uc_template_of_one(&context->keep, source, placed->turn, cells);
  placed->turn = 0;
  return true;
}

static void recover_cells(UcContext *context, const UcRecipe *recipe, const UcRoom *room, UcPlacedRoom *placed) {
  placed->placed = true;
  placed->origin = room->origin;
  placed->template_index = room->template_name ? uc_names_find(&recipe->template_names, room->template_name) : -1;
  if (room->template_name) {
    if (placed->template_index < 0) fail_on_stranger(context, "template", room->template_name);
    placed->turn = room->rotation / 90 + room->mirrored * UC_MIRRORED;
    const UcTemplate *source = &recipe->templates[placed->template_index];
    if (source->making
            ? !recover_made_room(context, source, room, placed)
            : !uc_turn_allowed(source, placed->turn) || !has_shape(room, source->variants[placed->turn].boxes)) {
      fail_on_stranger(context, "such shape for the template", room->template_name);
    }
    return;
  }
  placed->shape = cells_from_origin(&context->keep, room);
}

UcSkeleton uc_recover_skeleton(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon) {
  if (!uc_same_string(dungeon->generator, recipe->generator->name)) {
    uc_fail(context, UC_INVALID, NULL, "The dungeon was not made from this config: it is from another generator.");
  }
  UcSkeleton shared = {find_graph(context, recipe, dungeon), .links = dungeon->links, .keys = dungeon->keys};
  UcSkeleton skeleton = uc_skeleton_copy(&context->keep, &shared);
  skeleton.start = dungeon->start;
  skeleton.goal = dungeon->goal;
  skeleton.entrance = dungeon->entrance;
  skeleton.portal = dungeon->portal;
  skeleton.on_grid = uc_is_on_grid(dungeon);
  skeleton.cycle = dungeon->cycle;
  skeleton.attempts = dungeon->attempts;
  skeleton.edited = dungeon->edited;
  const UcAuthoredGraph *stock = skeleton.graph ? uc_stock_of(&context->scratch, skeleton.graph) : NULL;
  bool *on_main_path = UC_NEW(&context->scratch, bool, dungeon->rooms.count);
  for (int i = 0; i < dungeon->main_path.count; i++) on_main_path[dungeon->main_path.items[i]] = true;
  UC_RESERVE(&context->keep, skeleton.rooms, dungeon->rooms.count);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcRoom *room = &dungeon->rooms.items[i];
    UcPlacedRoom placed = {.uid = room->uid,
                           .slot = room->slot,
                           .tag = room->tag,
                           .switch_name = room->switch_name,
                           .optional = room->optional};
    placed.node = room->node ? recover_node(&context->keep, stock, room, on_main_path[i]) : NULL;
    placed.pool = room->slot ? uc_names_find(&recipe->slots, room->slot) : -1;
    placed.grid_x = skeleton.on_grid ? room->map_x / 2 : 0;
    placed.grid_y = skeleton.on_grid ? room->map_y / 2 : 0;
    placed.landmark_version = room->landmark ? room->landmark->version : 0;
    recover_cells(context, recipe, room, &placed);
    UC_PUSH(&context->keep, skeleton.rooms, placed);
  }
  for (int i = 0; i < skeleton.links.count; i++) skeleton.links.items[i].must_matter = false;
  uc_recover_title_draws(context, recipe, dungeon, &skeleton);
  return skeleton;
}
