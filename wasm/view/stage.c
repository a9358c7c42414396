// Loading what a view shows.
#include "view.h"

#include "bridge.h"
#include "render/draw/graph.h"
#include "store/file/read.h"

Stage *shown_stage(const View *view) {
  return view->step ? view->step : view->whole;
}

void destroy_stage(Stage *stage) {
  if (!stage) return;
  uc_arena_free(stage->look_memory);
  uc_arena_free(stage->memory);
}

static int forward(const int *numbers, int count, int index) {
  return index < 0 || index >= count ? -1 : numbers ? numbers[index] : index;
}

static int backward(const int *numbers, int index) {
  if (!numbers || index < 0) return index;
  int original = index;
  while (numbers[original] != index) original++;
  return original;
}

UcTarget target_in_scene(const Stage *stage, UcTarget target) {
  return (UcTarget){forward(stage->version.rooms, stage->original->rooms.count, target.room),
                    forward(stage->version.links, stage->original->links.count, target.link)};
}

UcTarget target_in_original(const Stage *stage, UcTarget target) {
  return (UcTarget){backward(stage->version.rooms, target.room), backward(stage->version.links, target.link)};
}

static bool grows_into(const UcDungeon *step, const UcDungeon *whole) {
  if (step->rooms.count > whole->rooms.count || step->links.count > whole->links.count) return false;
  for (int i = 0; i < step->links.count; i++) {
    const UcLink *early = &step->links.items[i], *late = &whole->links.items[i];
    if (early->a != late->a || early->b != late->b) return false;
  }
  return true;
}

static void arrange(UcContext *context, Stage *stage) {
  if (!stage || stage->scene.nodes) return;
  const UcPoint *nodes = uc_arrange_graph(&context->scratch, &stage->scene);
  stage->memory.context = context;
  stage->scene.nodes = UC_COPY(&stage->memory, nodes, stage->scene.dungeon->rooms.count);
}

void arrange_stages(UcContext *context, View *view) {
  arrange(context, view->whole);
  // A step's nodes stand where they will end up, so that the graph holds still while it grows.
  if (view->step && grows_into(view->step->scene.dungeon, view->whole->scene.dungeon)) {
    view->step->scene.nodes = view->whole->scene.nodes;
  }
  arrange(context, view->step);
}

/** The box's level that is next after `from` in the direction, if that is nearer than `best`. */
static int nearer_level(UcBox box, int from, int direction, int best) {
  int level = uc_clamp(from + direction, box.z, box.z + box.levels - 1);
  bool nearer = best == from || (level - best) * direction < 0;
  return box.w && (level - from) * direction > 0 && nearer ? level : best;
}

int next_level(const View *view, int from, int direction) {
  const UcScene *scene = view->whole ? &view->whole->scene : NULL;
  int best = from;
  for (int i = 0; scene && i < scene->dungeon->rooms.count; i++) {
    if (uc_room_shows(scene, i)) best = nearer_level(scene->rooms[i].bounds, from, direction, best);
  }
  for (int i = 0; scene && i < scene->dungeon->links.count; i++) {
    const UcBoxes *corridor = &scene->dungeon->links.items[i].corridor;
    if (uc_link_shows(scene, i))
      best = nearer_level(uc_boxes_bounds(corridor->items, corridor->count), from, direction, best);
  }
  return best;
}

typedef struct Source {
  const char *text;
  size_t size;
  bool player;
  const Stage *whole; // of a step, which borrows its style
} Source;

static void *load_stage(UcContext *context, void *arguments) {
  const Source *source = arguments;
  UcArena *arena = &context->keep;
  Stage *stage = UC_NEW(arena, Stage, 1);
  UcDungeon *original = UC_COPY(arena, uc_load_text(context, source->text, source->size), 1);
  if (source->whole) original->style = source->whole->original->style;
  stage->original = original;
  stage->version = source->player ? uc_player_version(arena, stage->original) : (UcPlayerVersion){stage->original};
  stage->scene = uc_scene(arena, stage->version.dungeon);
  stage->scene.look = uc_plain_look(arena, stage->version.dungeon, false);
  stage->memory = uc_arena_detach(arena);
  return stage;
}

/** Empty text shows nothing. A new whole drops the step. uc_view_configure must follow before the next frame. */
EMSCRIPTEN_KEEPALIVE int uc_view_load(View *view, const char *text, size_t size, bool is_step, bool player) {
  UcError *error = NULL;
  Source source = {text, size, player, is_step ? view->whole : NULL};
  Stage *stage = size ? uc_call(NULL, &error, load_stage, &source) : NULL;
  if (error) return uc_reply_buffer(NULL, error);
  destroy_stage(view->step);
  view->step = is_step ? stage : NULL;
  if (!is_step) {
    destroy_stage(view->whole);
    view->whole = stage;
  }
  return 1;
}
