#include "generate/generators/topology/varied.h"

#include "base/limits.h"
#include "base/text.h"
#include "generate/generators/topology/topology.h"
#include "generate/generators/topology/variant.h"
#include "generate/holding.h"
#include "generate/levels/cut.h"
#include "generate/locks/locks.h"
#include "generate/pins.h"
#include "prove/maze.h"
#include "prove/prove.h"

// Drawing ends after this many rooms and links, or searches for a layout.
enum { MOST_WORK = 400000, WORK_PER_DRAW = 30, MOST_SEARCHES = 24 };
// A variant that is new gets this part of the budget. One that is known to have a layout gets it all.
enum { NEW_SHARE = 48, BRIEF_SHARE = 12 };

/** How far a variant got. */
typedef enum Stage { UNTRIED, HOMELESS, UNSOUND, NO_LAYOUT, NOT_PLACED, DONE } Stage;

typedef struct Hunt {
  UcContext *context;
  const UcRecipe *recipe;
  const UcAuthoredGraph *graph;
  UcJob *job; // NULL to ask only for a variant that is sound and may have a layout
  bool with_portal;
  bool known; // the first draw has a layout with no reroll, pin or portal
  UcWantedRooms wanted;
  int own_draw; // the seed's, which keeps all its rooms
  int64_t proof_steps, work;
  int searches, brief_searches;
  bool tried_all;
  Stage stage;         // the furthest so far
  UcDice best;         // the first draw that got there
  UcSkeleton skeleton; // once it is DONE
} Hunt;

static UcVariantDraw draw_with_keys(const Hunt *hunt, UcDice *dice) {
  UcWantedRooms wanted = hunt->wanted;
  wanted.only &= dice->draw > hunt->own_draw;
  UcVariantDraw variant = uc_draw_variant(hunt->context, hunt->graph, dice, wanted);
  uc_hand_out_keys(hunt->context, hunt->recipe, hunt->job ? &hunt->job->options : NULL, &variant.skeleton);
  if (hunt->job && !variant.homeless) uc_cut_into_levels(hunt->job, &variant.skeleton);
  return variant;
}

static Stage place_variant(Hunt *hunt, UcSkeleton *skeleton, const UcPlan *plan) {
  UcJob *job = hunt->job;
  uc_apply_pins(job, skeleton);
  if (hunt->with_portal) {
    bool out_of_band = false;
    if (uc_place_with_portal(job, &uc_topology_settings(job->recipe)->portal, skeleton, plan, &out_of_band)) {
      return DONE;
    }
    // Such a verdict has cost several searches.
    hunt->searches += out_of_band ? 2 : 0;
    if (out_of_band) return NOT_PLACED;
    // A room that is pinned as the host can't be one in this variant.
    if (skeleton->portal.outcome == UC_PORTAL_NO_HOST && uc_misfit_pin(job->recipe, skeleton) >= 0) {
      hunt->searches++;
      return NOT_PLACED;
    }
  }
  uc_require_fitting_pins(job, skeleton);
  plan = uc_plan_with_pins(job, skeleton, plan);
  if (!plan) return NO_LAYOUT;
  int share = hunt->known && !hunt->searches ? 1 : NEW_SHARE;
  // With every room pinned, what is left to find is the hosts, so many short searches do better than a few long ones.
  bool brief = hunt->wanted.only && hunt->searches;
  hunt->searches += !brief || ++hunt->brief_searches % BRIEF_SHARE == 0;
  share *= brief ? BRIEF_SHARE : 1;
  int64_t budget = uc_placement_budget(job, skeleton->rooms.count) / share;
  return uc_place(job, plan, skeleton, 0, budget).solved ? DONE : NOT_PLACED;
}

static Stage try_variant(Hunt *hunt, UcDice *dice) {
  UcVariantDraw variant = draw_with_keys(hunt, dice);
  UcSkeleton *skeleton = &hunt->skeleton;
  *skeleton = variant.skeleton;
  hunt->work += WORK_PER_DRAW + variant.work;
  if (variant.homeless) return HOMELESS;
  if (!uc_is_all_open(&skeleton->links) && !uc_is_provable(hunt->context, skeleton, &hunt->proof_steps)) {
    return UNSOUND;
  }
  const UcPlan *plan = uc_plan_placement(&hunt->context->scratch, hunt->recipe, skeleton);
  if (!plan) return NO_LAYOUT;
  return hunt->job ? place_variant(hunt, skeleton, plan) : DONE;
}

static bool seek(Hunt *hunt, UcDice dice) {
  UcContext *context = hunt->context;
  hunt->proof_steps = 2 * uc_proof_budget(hunt->graph->nodes.count);
  while (hunt->work < MOST_WORK && hunt->searches < MOST_SEARCHES && hunt->proof_steps > 0) {
    UcArenaMark kept = uc_arena_mark(&context->keep), scratch = uc_arena_mark(&context->scratch);
    UcDice before = dice;
    Stage stage = try_variant(hunt, &dice);
    if (stage > hunt->stage) {
      hunt->stage = stage;
      hunt->best = before;
    }
    if (stage == DONE) return true;
    if (hunt->job) uc_forget_steps(hunt->job);
    uc_arena_rewind(&context->keep, kept);
    uc_arena_rewind(&context->scratch, scratch);
    if (!uc_next_draw(&dice)) {
      hunt->tried_all = !dice.overflowed && !hunt->wanted.only && hunt->proof_steps > 0;
      break;
    }
  }
  return false;
}

/** Notes what is wrong with a variant that stands for all. Where some were not tried, that is no proof, and it fails.
 */
static void conclude(const Hunt *hunt) {
  const char *fault = hunt->stage == HOMELESS  ? "has hosts for all that is injected"
                      : hunt->stage == UNSOUND ? "is sound"
                                               : "is sound and has a layout";
  const UcAuthoredGraph *graph = hunt->graph;
  if (hunt->tried_all) {
    uc_fault(hunt->context, graph->source, "No variant of the graph \"%s\" %s.", graph->name, fault);
    return;
  }
  uc_fail(hunt->context, UC_EXHAUSTED, graph->source,
          "No variant of the graph \"%s\" was found that %s. There are too many to try them all.", graph->name, fault);
}

/** Draws the variant that got furthest again, and notes its faults, if it has any that need no search. */
static UcSkeleton examine_best(const Hunt *hunt) {
  UcContext *context = hunt->context;
  UcDice dice = hunt->best;
  UcVariantDraw variant = draw_with_keys(hunt, &dice);
  int faults = uc_fault_count(context);
  if (variant.homeless) {
    const UcAuthoredGraph *piece = &variant.homeless->piece;
    uc_fault(context, variant.homeless->hosts.items[variant.missing_host].source,
             "No room of \"%s\" can be the host \"%s\" of \"%s\". Allow more hosts, or name the \"graphs\" that it is "
             "for.",
             hunt->graph->name, piece->nodes.items[variant.missing_host].id, piece->name);
  } else {
    const UcPlan *plan = uc_plan_placement(&context->scratch, hunt->recipe, &variant.skeleton);
    uc_check_graph(context, hunt->recipe, &variant.skeleton, plan);
  }
  if (uc_fault_count(context) > faults) conclude(hunt);
  return variant.skeleton;
}

static void add_largest(const UcAuthoredGraph *graph, int copies, int *rooms, int *open_links) {
  for (int i = 0; i < graph->nodes.count; i++) {
    int further = uc_max(1, graph->nodes.items[i].chain.max) - 1;
    *rooms += copies * (1 + further);
    *open_links += copies * further;
  }
  for (int i = 0; i < graph->edges.count; i++) *open_links += graph->edges.items[i].kind == UC_OPEN ? copies : 0;
}

/** Leaving a room out never adds an open link, so locks that the largest variant can't hold fit none. */
static void check_locks_on_variants(UcContext *context, const UcRecipe *recipe, const UcAuthoredGraph *graph) {
  int rooms = 0, open_links = 0;
  add_largest(graph, 1, &rooms, &open_links);
  for (int i = 0; i < graph->injections.count; i++) {
    const UcInjection *injection = graph->injections.items[i];
    int copies = injection->chance ? injection->count.max * uc_copy_numbers(injection) : 0;
    add_largest(&injection->piece, copies, &rooms, &open_links);
    rooms -= copies * injection->hosts.count;
  }
  uc_check_lock_count(context, recipe, rooms, open_links);
}

void uc_check_varied(UcContext *context, const UcRecipe *recipe, const UcAuthoredGraph *graph) {
  Hunt hunt = {context, recipe, graph};
  if (seek(&hunt, (UcDice){0})) {
    check_locks_on_variants(context, recipe, graph);
  } else {
    examine_best(&hunt);
  }
}

/** Of width 0 if the pin does not tell. The pin has not been checked yet. */
static UcBox box_of_pin(const UcRecipe *recipe, const UcPin *pin) {
  enum { REACH = UC_MAX_PIN_COORDINATE };
  const UcBox pinnable = {-REACH, -REACH, -REACH, 2 * REACH, 2 * REACH, 2 * REACH};
  int index = pin->template_name ? uc_names_find(&recipe->template_names, pin->template_name) : -1;
  UcCell origin = {pin->origin[0], pin->origin[1], pin->origin[2]};
  if (index < 0 || pin->any || !uc_box_contains(pinnable, origin)) return (UcBox){0};
  UcCell size = recipe->templates[index].size;
  return uc_box_at(origin, pin->rotation % 180 ? (UcCell){size.y, size.x, size.z} : size);
}

static UcWantedRooms pinned_rooms(const UcJob *job, const UcAuthoredGraph *graph) {
  UcArena *scratch = &job->context->scratch;
  const UcAuthoredGraph *stock = uc_stock_of(scratch, graph);
  UcWantedRooms rooms = {0};
  int unpinned = 0;
  for (int i = 0; i < graph->nodes.count; i++) unpinned += !graph->nodes.items[i].absence;
  for (int i = 0; i < job->options.pin_count; i++) {
    const char *id = job->options.pins[i].node;
    UcOrigin origin = id ? uc_find_origin(scratch, stock, id) : (UcOrigin){-1};
    if (origin.node < 0) continue;
    UC_PUSH(scratch, rooms,
            (UcWantedRoom){&stock->nodes.items[origin.node], origin.copy, origin.place, id,
                           .box = box_of_pin(job->recipe, &job->options.pins[i])});
    unpinned -= origin.node < graph->nodes.count && origin.place == 1 && !stock->nodes.items[origin.node].absence;
  }
  // Pins on all the rooms that every variant has are a whole dungeon's, which leaves little space for more.
  rooms.only = unpinned <= 0;
  return rooms;
}

UcSkeleton uc_build_varied(UcJob *job, const UcAuthoredGraph *graph) {
  UcContext *context = job->context;
  // The seed's variant is the one that it gets with no reroll, pin or portal, so that those can keep it.
  UcJob bare = *job;
  bare.options.reroll = -1;
  bare.options.pin_count = 0;
  bool portal = uc_portal_is_due(job, &uc_topology_settings(job->recipe)->portal);
  bool is_bare = !portal && job->options.reroll <= 0 && !job->options.pin_count;
  bare.options.steps = false;
  Hunt hunt = {context, job->recipe, graph, is_bare ? job : &bare};
  bool found = seek(&hunt, (UcDice){uc_plan_seed(job)});
  if (!is_bare) {
    UcDice first = found ? hunt.best : (UcDice){uc_plan_seed(job)};
    hunt = (Hunt){context,   job->recipe, graph, job, portal || job->options.pin_count, found, pinned_rooms(job, graph),
                  first.draw};
    found = seek(&hunt, first);
  }
  if (found) return hunt.skeleton;
  // The one that got furthest has a last search, with the whole budget, or else gives the error.
  UcSkeleton skeleton = examine_best(&hunt);
  uc_fail_on_faults(context, UC_IMPOSSIBLE);
  return uc_place_graph(job, skeleton, uc_plan_placement(&context->scratch, job->recipe, &skeleton));
}
