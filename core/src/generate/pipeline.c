#include "generate/pipeline.h"

#include "base/allowance.h"
#include "base/error.h"
#include "config/read.h"
#include "finish/finish.h"
#include "generate/holding.h"
#include "generate/kept_pins.h"
#include "generate/locks/locks.h"
#include "generate/making.h"
#include "store/file/file_size.h"
#include "store/file/write.h"

#define UC_GENERATOR(name) extern const UcGenerator uc_##name##_generator;
#include "generate/generators/list.h"
#undef UC_GENERATOR

static const UcGenerator *const all_generators[] = {
#define UC_GENERATOR(name) &uc_##name##_generator,
#include "generate/generators/list.h"
#undef UC_GENERATOR
    NULL,
};

static void prepare_recipe(UcContext *context, UcRecipe *recipe, int64_t *planned_walls) {
  if (recipe->generator->prepare) {
    recipe->generator->prepare(context, recipe, planned_walls);
  }
  for (int i = 0; i < recipe->config_names.list.count; i++) {
    prepare_recipe(context, &recipe->configs[i], planned_walls);
  }
}

UcRecipe *uc_compile_in(UcContext *context, const UcJson *config) {
  UcRecipe *recipe = uc_read_recipe(context, config, all_generators);
  recipe->memory.allocator = context->keep.allocator;
  prepare_recipe(context, recipe, &(int64_t){0});
  return recipe;
}

static void attach_partial(UcJob *job, const UcSkeleton *skeleton) {
  UcDungeon sketch = uc_sketch(job, skeleton, "The best layout found");
  UcText json = {.arena = &job->context->scratch};
  uc_put_sketch(&json, NULL, &sketch);
  uc_charge_for_result(job->context, uc_json_size(uc_text_string(&json)));
  uc_attach_partial(job->context, uc_text_string(&json));
}

enum { MOST_RETRY_WORK = 300000000 };

/** One try at a dungeon. */
typedef struct Draft {
  const UcRecipe *recipe;
  UcOptions options;
  int retry;
  const char *graph; // to take in place of the seed's; or NULL
  bool unpinned;     // the search is not told of the pins
  bool unrolled;     // nor of `reroll`
  bool locking;      // it got as far as adding locks, and no further
  bool fixed_graph;  // every retry would have the same graph
} Draft;

static UcDungeon *make_dungeon(UcContext *context, Draft *draft) {
  const UcRecipe *recipe = draft->recipe;
  UcJob job = uc_job_start(context, recipe, &draft->options);
  job.attach_partial = attach_partial;
  job.retry = draft->retry;
  const char *topology = job.options.topology;
  if (draft->unpinned) job.options.pin_count = 0;
  if (draft->unrolled) job.options.reroll = -1;
  if (draft->graph) job.options.topology = draft->graph;
  uc_draw_made_templates(&job);
  UcSkeleton skeleton = recipe->generator->build(&job);
  uc_hand_out_keys(context, recipe, &job.options, &skeleton);
  if (recipe->locks) {
    draft->fixed_graph = skeleton.graph && !skeleton.graph->varies;
    draft->locking = true;
    uc_add_locks(&job, &skeleton);
    draft->locking = false;
    uc_record_milestone(&job, &skeleton, "Locks and keys");
  }
  uc_make_rooms(&job, &skeleton);
  job.options.pin_count = draft->options.pin_count;
  job.options.reroll = draft->options.reroll;
  job.options.topology = topology;
  UcDungeon *dungeon = uc_finish(&job, &skeleton);
  UC_RESERVE(&context->keep, dungeon->steps, job.steps.count);
  for (int i = 0; i < job.steps.count; i++) {
    UC_PUSH(&context->keep, dungeon->steps, uc_sketch(&job, &job.steps.items[i].skeleton, job.steps.items[i].label));
  }
  uc_forget_steps(&job);
  uc_check_file_size(context, dungeon);
  return dungeon;
}

static void *make_detached(UcContext *context, void *draft) {
  UcDungeon *dungeon = make_dungeon(context, draft);
  dungeon->memory = uc_arena_detach(&context->keep);
  return dungeon;
}

static UcDungeon *adopt_dungeon(UcContext *context, UcDungeon *dungeon) {
  uc_arena_adopt(&context->keep, dungeon->memory);
  dungeon->memory = (UcArena){0};
  return dungeon;
}

static bool is_want_of_room(const UcError *error) {
  return uc_error_code(error) == UC_EXHAUSTED || uc_error_code(error) == UC_IMPOSSIBLE;
}

/** Tries other layouts until one has a place for the locks. NULL if none does, with `error` set if that is not why. */
static UcDungeon *retry_for_locks(UcContext *context, Draft *draft, UcError **error) {
  enum { MOST_RETRIES = 2000 };
  int64_t work_at_end = context->allowance.work_left - MOST_RETRY_WORK;
  while (draft->retry++ < MOST_RETRIES && context->allowance.work_left > work_at_end) {
    UcDungeon *dungeon = uc_try(context, error, make_detached, draft);
    if (dungeon || !is_want_of_room(*error)) return dungeon;
    uc_error_destroy(*error);
    *error = NULL;
  }
  return NULL;
}

static UcDungeon *make_with_locks(UcContext *context, Draft *draft) {
  UcError *first_error = NULL, *error = NULL;
  UcDungeon *dungeon = uc_try(context, &first_error, make_detached, draft);
  if (!dungeon) {
    bool settled = draft->fixed_graph && uc_error_code(first_error) == UC_IMPOSSIBLE;
    if (!draft->locking || settled || !is_want_of_room(first_error)) uc_fail_with(context, first_error);
    // Recording steps is work too, and must not change how far the retries get.
    bool steps = draft->options.steps;
    draft->options.steps = false;
    uc_on_failure(context, uc_release_error, first_error);
    dungeon = retry_for_locks(context, draft, &error);
    if (error) uc_fail_with(context, error);
    uc_on_failure(context, NULL, NULL);
    if (!dungeon) uc_fail_with(context, first_error);
    uc_error_destroy(first_error);
    draft->options.steps = steps;
    if (steps) {
      uc_arena_free(dungeon->memory);
      return make_dungeon(context, draft);
    }
  }
  return adopt_dungeon(context, dungeon);
}

static UcDungeon *make_draft(UcContext *context, Draft *draft) {
  return draft->recipe->locks ? make_with_locks(context, draft) : make_dungeon(context, draft);
}

static void *make_to_pins(UcContext *context, void *arguments) {
  Draft draft = *(const Draft *)arguments;
  UcDungeon *dungeon = make_draft(context, &draft);
  if (draft.unpinned && !uc_keeps_pins(&context->scratch, dungeon))
    uc_fail(context, UC_EXHAUSTED, NULL, "Not as pinned.");
  dungeon->memory = uc_arena_detach(&context->keep);
  return dungeon;
}

/** NULL unless that gives a dungeon which keeps them. */
static UcDungeon *try_for_pins(UcContext *context, Draft draft) {
  UcError *error = NULL;
  UcDungeon *dungeon = uc_try(context, &error, make_to_pins, &draft);
  if (error == uc_out_of_memory_error()) uc_fail_out_of_memory(context);
  uc_error_destroy(error);
  return dungeon;
}

/** Pins that the seed's search can't keep were taken from the seed before its reroll, or from another graph. */
static UcDungeon *find_source_of_pins(UcContext *context, Draft draft) {
  Draft unrolled = {draft.recipe, draft.options, .unpinned = true, .unrolled = true};
  UcDungeon *dungeon = draft.options.reroll > 0 ? try_for_pins(context, unrolled) : NULL;
  UcAuthoredGraphs graphs = uc_graphs_for(draft.recipe, draft.options.hq);
  for (int i = 0; !dungeon && !draft.options.topology && i < graphs.count; i++) {
    draft.graph = graphs.items[i].name;
    if (&graphs.items[i] != uc_graph_of_seed(graphs, uc_digest_string(0, draft.options.seed)))
      dungeon = try_for_pins(context, draft);
  }
  return dungeon;
}

/** A generated graph that has missed its pins may well meet them from a new beginning, if that is cheap enough. */
static UcDungeon *begin_anew_for_pins(UcContext *context, Draft draft, int64_t work_at_end) {
  enum { RETRIES_APART = 100, LAST_RETRY = 400 };
  UcDungeon *dungeon = NULL;
  while (!dungeon && draft.retry < LAST_RETRY && context->allowance.work_left > work_at_end) {
    draft.retry += RETRIES_APART;
    dungeon = try_for_pins(context, draft);
  }
  return dungeon;
}

/** Pins that the seed's own dungeon keeps change nothing, not even a door. */
static UcDungeon *make_with_pins(UcContext *context, Draft draft) {
  int64_t work_at_end = context->allowance.work_left - MOST_RETRY_WORK;
  UcError *error = NULL;
  UcDungeon *dungeon = try_for_pins(context, (Draft){draft.recipe, draft.options, .unpinned = true});
  if (!dungeon) dungeon = uc_try(context, &error, make_to_pins, &draft);
  if (!dungeon && uc_error_code(error) != UC_LIMIT) {
    uc_on_failure(context, uc_release_error, error);
    dungeon = find_source_of_pins(context, draft);
    bool has_budget = draft.options.budget || draft.recipe->layout.budget;
    if (!dungeon && uc_error_code(error) == UC_EXHAUSTED && !draft.recipe->graphs.count && !has_budget)
      dungeon = begin_anew_for_pins(context, draft, work_at_end);
    uc_on_failure(context, NULL, NULL);
  }
  if (!dungeon) uc_fail_with(context, error);
  uc_error_destroy(error);
  return adopt_dungeon(context, dungeon);
}

UcDungeon *uc_generate_in(UcContext *context, const UcRecipe *recipe, const UcOptions *options) {
#ifdef UC_WITHOUT_SEARCH
  uc_fail(context, UC_INVALID, NULL, "This module only opens share links, and has no search.");
#endif
  uc_set_allowance(context, options->allowance);
  uc_check_options(context, recipe, options);
  Draft draft = {recipe, *options};
  return uc_pins_have_places(options) ? make_with_pins(context, draft) : make_draft(context, &draft);
}

typedef struct GenerateRequest {
  const char *text;
  size_t size;
  const UcRecipe *recipe;
  const UcOptions *options;
} GenerateRequest;

static void *compile(UcContext *context, void *arguments) {
  const GenerateRequest *request = arguments;
  UcRecipe *recipe = uc_compile_in(context, uc_parse_config(&context->keep, request->text, request->size));
  recipe->memory = uc_arena_detach(&context->keep);
  return recipe;
}

UcRecipe *uc_compile(const char *text, size_t size, const UcAllocator *allocator, UcError **error) {
  return uc_call(allocator, error, compile, &(GenerateRequest){.text = text, .size = size});
}

static void *check(UcContext *context, void *arguments) {
  const UcRecipe *recipe = arguments;
  if (recipe->generator->check) {
    recipe->generator->check(context, recipe);
  }
  for (int i = 0; i < recipe->config_names.list.count; i++) {
    check(context, &recipe->configs[i]);
  }
  if (!recipe->parent) {
    uc_fail_on_faults(context, UC_IMPOSSIBLE);
  }
  return arguments;
}

bool uc_recipe_check(const UcRecipe *recipe, UcError **error) {
  return uc_call(&recipe->memory.allocator, error, check, (void *)recipe);
}

void uc_recipe_destroy(UcRecipe *recipe) {
  if (recipe) {
    uc_arena_free(recipe->memory);
  }
}

static void *generate_dungeon(UcContext *context, void *arguments) {
  const GenerateRequest *request = arguments;
  UcDungeon *dungeon = uc_generate_in(context, request->recipe, request->options);
  dungeon->memory = uc_arena_detach(&context->keep);
  return dungeon;
}

UcDungeon *uc_generate(const UcRecipe *recipe, const UcOptions *options, UcError **error) {
  UcOptions defaults = uc_default_options();
  GenerateRequest request = {.recipe = recipe, .options = options ? options : &defaults};
  return uc_call(&recipe->memory.allocator, error, generate_dungeon, &request);
}
