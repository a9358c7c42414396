#include "undercroft/design.h"

#include "base/limits.h"
#include "config/read.h"
#include "config/tables.h"
#include "finish/recover.h"
#include "generate/design/design.h"
#include "generate/pipeline.h"
#include <string.h>

void uc_put_other_fields(UcText *out, const UcJson *object, const char *except) {
  for (int i = 0; object && i < object->count; i++) {
    if (strstr(except, uc_format(&out->arena->context->scratch, " %s ", object->items[i].key))) continue;
    uc_put_name(out, object->items[i].key);
    uc_put_json(out, NULL, &object->items[i]);
  }
}

const char *uc_add_fresh_name(UcNames *names, const char *wanted) {
  const char *name = wanted;
  for (int number = 2; uc_names_find(names, name) >= 0; number++) {
    name = uc_format(names->arena, "%s (%d)", wanted, number);
  }
  uc_names_add(names, name);
  return name;
}

// ---- Layout

static int bends_of_corridor(const UcLink *link) {
  if (!link->corridor.count || link->doors[0].side >= UC_UP) return 0;
  // A turn into the last door has no box of its own.
  int bends = link->corridor.count - 1;
  return bends + (bends + (int)link->doors[0].side + (int)link->doors[1].side) % 2;
}

/** The config's rules, widened to allow the corridors that the dungeon has. Blocks have had no rules. */
static void put_design_corridors(const UcDesign *design, const UcJson *given, bool has_rules) {
  UcRange lengths = has_rules ? design->recipe->layout.corridor : (UcRange){UC_MAX_CORRIDOR, 0};
  int bends = has_rules ? design->recipe->layout.bends : 0;
  bool has_doorways = false;
  for (int i = 0; i < design->dungeon->links.count; i++) {
    const UcLink *link = &design->dungeon->links.items[i];
    int64_t cells = 0;
    for (int k = 0; k < link->corridor.count; k++) cells += uc_box_volume(link->corridor.items[k]);
    int length = cells / link->doors[0].width > UC_MAX_CORRIDOR ? UC_MAX_CORRIDOR : (int)cells / link->doors[0].width;
    if (link->doors[0].side < UC_UP) lengths.min = uc_min(lengths.min, length);
    lengths.max = uc_max(lengths.max, length);
    has_doorways |= link->has_doorway;
    bends = uc_max(bends, uc_min(bends_of_corridor(link), UC_MAX_BENDS));
  }
  uc_put_open(design->out, "corridors", '{');
  uc_put_int(design->out, "min", uc_min(lengths.min, lengths.max));
  int for_edits = has_rules && !lengths.max ? design->recipe->layout.edits_corridor : 0;
  uc_put_int(design->out, "max", lengths.max + for_edits);
  if (for_edits) uc_put_bool(design->out, "editsOnly", true);
  uc_put_int(design->out, "bends", bends);
  if (has_doorways || (has_rules && design->recipe->layout.doorways)) uc_put_bool(design->out, "doorway", true);
  uc_put_other_fields(design->out, given, " min max bends doorway editsOnly ");
  uc_put_close(design->out, '}');
}

static void put_design_layout(const UcDesign *design) {
  enum { AMPLE_BUDGET = 200000, BUDGET_PER_ROOM = 100 };
  const UcDungeon *dungeon = design->dungeon;
  const UcJson *layout = uc_design_field(design, "layout");
  bool has_blocks = false, has_like_neighbours = false;
  for (int i = 0; i < dungeon->rooms.count; i++) has_blocks |= !dungeon->rooms.items[i].template_name;
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    has_like_neighbours |= uc_same_string(design->templates[link->a], design->templates[link->b]);
  }
  uc_put_open(design->out, "layout", '{');
  put_design_corridors(design, uc_field(layout, "corridors"), design->recipe && !has_blocks);
  // The nodes name their levels. Blocks keep no spacing, nor do rooms whose link an edit has walled up.
  uc_put_other_fields(design->out, layout,
                      uc_format(design->scratch, " corridors levels budget %s%s",
                                has_blocks || dungeon->edited ? "spacing " : "",
                                has_like_neighbours ? "distinctNeighbours " : ""));
  // A graph that grew, or was edited, was never chosen for being easy to lay out.
  int budget = design->recipe ? design->recipe->layout.budget : 0;
  if (!dungeon->topology || dungeon->edited)
    budget = uc_max(budget, AMPLE_BUDGET + BUDGET_PER_ROOM * dungeon->rooms.count);
  if (budget) uc_put_int(design->out, "budget", budget);
  if (!layout && dungeon->entrance.width) uc_put_string(design->out, "entrance", uc_side_names[dungeon->entrance.side]);
  uc_put_close(design->out, '}');
}

// ---- Passes

/** The tags that a pass may name in the new config, which lacks those that the generator gave to no room. */
static UcNames tags_in_design(const UcDesign *design) {
  UcNames tags = {.arena = design->scratch};
  for (int i = 0; i < design->dungeon->rooms.count; i++) {
    if (design->dungeon->rooms.items[i].tag) uc_names_add(&tags, design->dungeon->rooms.items[i].tag);
  }
  for (int i = 0; i < design->recipe->template_names.list.count; i++) {
    const UcStrings *own = &design->recipe->templates[i].tags;
    for (int k = 0; k < own->count; k++) uc_names_add(&tags, own->items[k]);
  }
  return tags;
}

static void put_design_passes(const UcDesign *design, const UcJson *passes) {
  UcNames tags = tags_in_design(design);
  uc_put_open(design->out, "passes", '[');
  for (int i = 0; i < passes->count; i++) {
    const UcJson *named = uc_field(&passes->items[i], "tags");
    int count = uc_count_listed(design->scratch->context, named);
    UcStrings kept = {0};
    for (int k = 0; k < count; k++) {
      if (uc_names_find(&tags, uc_listed(named, k)->string) >= 0)
        UC_PUSH(design->scratch, kept, uc_listed(named, k)->string);
    }
    if (kept.count == count) uc_put_json(design->out, NULL, &passes->items[i]);
    if (kept.count == count || !kept.count) continue;
    uc_put_open(design->out, NULL, '{');
    uc_put_other_fields(design->out, &passes->items[i], " tags ");
    uc_put_open(design->out, "tags", '[');
    for (int k = 0; k < kept.count; k++) uc_put_string(design->out, NULL, kept.items[k]);
    uc_put_close(design->out, ']');
    uc_put_close(design->out, '}');
  }
  uc_put_close(design->out, ']');
}

// ---- The whole

/** The fields that are written anew, or whose work the graph has taken over. */
static const char replaced_fields[] = " name templates pools layout passes keyKinds holding locks lockDifficulty size "
                                      "playground generator "
#define UC_GENERATOR(name) #name " "
#include "generate/generators/list.h"
#undef UC_GENERATOR
    ;

/** What a dungeon has copied from its config. */
static void put_copied_fields(const UcDesign *design) {
  const UcDungeon *dungeon = design->dungeon;
  const UcDomain *domain = uc_domain(dungeon);
  uc_put_optional(design->out, "tag", domain->tag);
  uc_put_raw(design->out, "style", dungeon->style ? dungeon->style->json : NULL);
  uc_put_raw(design->out, "data", dungeon->data);
  if (!domain->configs.count) return;
  uc_put_open(design->out, "configs", '{');
  for (int i = 0; i < domain->configs.count; i++) {
    uc_put_name(design->out, domain->configs.items[i].name);
    uc_put_raw(design->out, NULL, domain->configs.items[i].json);
  }
  uc_put_close(design->out, '}');
}

UcText uc_design_config(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon) {
  if (dungeon->for_players) {
    uc_fail(context, UC_INVALID, NULL, "This is a player's map, which has no goal or keys to make a graph of.");
  }
  if (dungeon->start == dungeon->goal) {
    uc_fail(context, UC_INVALID, NULL, "A graph needs a start and a goal, but in this dungeon they are one room.");
  }
  if (dungeon->rooms.count > UC_MAX_GRAPH_NODES) {
    uc_fail(context, UC_LIMIT, NULL, "This dungeon is past a graph's limit of %d nodes.", UC_MAX_GRAPH_NODES);
  }
  UcSkeleton skeleton = recipe ? uc_recover_skeleton(context, recipe, dungeon) : (UcSkeleton){0};
  UcText out = {.arena = &context->keep};
  UcDesign design = {&context->scratch, dungeon, recipe, recipe ? &skeleton : NULL, .out = &out};
  uc_put_open(&out, NULL, '{');
  uc_put_optional(&out, "name", dungeon->name);
  uc_put_string(&out, "generator", "topology");
  uc_put_design_graph(&design);
  uc_put_design_templates(&design);
  uc_put_design_pools(&design);
  put_design_layout(&design);
  if (uc_design_field(&design, "passes")) put_design_passes(&design, uc_design_field(&design, "passes"));
  if (recipe) {
    uc_put_other_fields(&out, recipe->source, replaced_fields);
  } else {
    put_copied_fields(&design);
  }
  uc_put_close(&out, '}');
  // A dungeon may be past a limit of configs, and a file may have names that no config can.
  uc_compile_in(context, uc_parse_config(&context->scratch, out.data, out.size));
  return out;
}

typedef struct DesignRequest {
  const UcRecipe *recipe;
  const UcDungeon *dungeon;
} DesignRequest;

static void *make_design(UcContext *context, void *arguments) {
  const DesignRequest *request = arguments;
  UcText config = uc_design_config(context, request->recipe, request->dungeon);
  return uc_text_to_buffer(&config);
}

UcBuffer *uc_dungeon_to_config(const UcDungeon *dungeon, const UcRecipe *recipe, UcError **error) {
  return uc_call(&dungeon->memory.allocator, error, make_design, &(DesignRequest){recipe, dungeon});
}
