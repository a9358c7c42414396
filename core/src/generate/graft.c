#include "generate/graft.h"

#include "generate/pins.h"
#include "prove/prove.h"

// Planning for a host costs time for each room, so a large graph gets to try fewer hosts.
enum { MOST_PLANNED_ROOMS = 400000, ROUNDS = 3, ROUND_GROWTH = 8 };

typedef struct Hosting {
  UcJob *job;
  const UcSkeleton *plain;
  const UcGraft *graft;
  UcInts hosts;
  const int *templates; // by room: those that all but the host must keep; or NULL
  int64_t budget;
  int planned_rooms;
  UcSkeleton result;
} Hosting;

UcInts uc_find_hosts(UcJob *job, const UcSkeleton *skeleton, UcHostRule rule, UcRandom *random) {
  UcArena *scratch = &job->context->scratch;
  UcAdjacency adjacency = uc_adjacency(scratch, skeleton->rooms.count, &skeleton->links);
  UcInts hosts = {0}, main_path = {0};
  UcWalkthrough walkthrough = {0};
  uc_prove(job->context, skeleton, &main_path, &walkthrough);
  bool *on_main_path = UC_NEW(scratch, bool, skeleton->rooms.count);
  for (int i = 0; i < main_path.count; i++) {
    on_main_path[main_path.items[i]] = true;
  }
  for (int critical = 1; critical >= 0; critical--) {
    UcInts group = {0};
    for (int room = 0; room < skeleton->rooms.count; room++) {
      const UcPlacedRoom *host = &skeleton->rooms.items[room];
      int links = uc_degree(&adjacency, room);
      if (room != skeleton->start && room != skeleton->goal && host->pool == rule.pool && links >= rule.links.min &&
          links <= rule.links.max && uc_is_critical(host->node, on_main_path[room]) == critical) {
        UC_PUSH(scratch, group, room);
      }
    }
    for (int i = 0, first = uc_random_below(random, group.count); i < group.count; i++) {
      UC_PUSH(scratch, hosts, group.items[(first + i) % group.count]);
    }
  }
  return hosts;
}

void uc_graft(UcArena *arena, UcSkeleton *skeleton, const UcGraft *graft, const int *hosts) {
  const UcSkeleton *piece = &graft->piece;
  int shift = skeleton->rooms.count - graft->host_count, first_key = skeleton->keys.count;
  for (int i = 0; graft->host_pool >= 0 && i < graft->host_count; i++) {
    skeleton->rooms.items[hosts[i]].pool = graft->host_pool;
  }
  for (int i = graft->host_count; i < piece->rooms.count; i++) UC_PUSH(arena, skeleton->rooms, piece->rooms.items[i]);
  uc_append_keys(arena, &skeleton->keys, piece->keys, shift);
  for (int i = 0; i < piece->links.count; i++) {
    UcLink link = uc_link_with_keys_from(arena, piece->links.items[i], first_key);
    link.a = link.a < graft->host_count ? hosts[link.a] : link.a + shift;
    link.b = link.b < graft->host_count ? hosts[link.b] : link.b + shift;
    UC_PUSH(arena, skeleton->links, link);
  }
}

/** Each room's template in the dungeon with no graft, or NULL if there is no such dungeon. */
static const int *templates_without_graft(const Hosting *hosting, const UcPlan *unpinned) {
  UcJob job = *hosting->job;
  UcContext *context = job.context;
  job.options.steps = false;
  if (uc_misfit_pin(job.recipe, hosting->plain) >= 0) return NULL;
  int *templates = UC_NEW_RAW(&context->scratch, int, hosting->plain->rooms.count);
  UcArenaMark kept = uc_arena_mark(&context->keep), scratch = uc_arena_mark(&context->scratch);
  UcSkeleton skeleton = uc_skeleton_copy(&context->keep, hosting->plain);
  const UcPlan *plan = uc_plan_with_pins(&job, &skeleton, unpinned);
  bool solved = plan && uc_place(&job, plan, &skeleton, 0, hosting->budget).solved;
  for (int room = 0; room < skeleton.rooms.count; room++) templates[room] = skeleton.rooms.items[room].template_index;
  uc_forget_steps(hosting->job);
  uc_arena_rewind(&context->keep, kept);
  uc_arena_rewind(&context->scratch, scratch);
  return solved ? templates : NULL;
}

static UcGraftOutcome try_host(Hosting *hosting, int host, int attempt, int64_t budget) {
  UcJob *job = hosting->job;
  UcContext *context = job->context;
  UcArenaMark kept = uc_arena_mark(&context->keep), scratch = uc_arena_mark(&context->scratch);
  UcSkeleton skeleton = uc_skeleton_copy(&context->keep, hosting->plain);
  for (int room = 0; hosting->templates && room < skeleton.rooms.count; room++) {
    if (room != host) skeleton.rooms.items[room].template_index = hosting->templates[room];
  }
  uc_graft(&context->keep, &skeleton, hosting->graft, &host);
  hosting->planned_rooms += skeleton.rooms.count;

  const UcPlan *plan =
      uc_misfit_pin(job->recipe, &skeleton) < 0 ? uc_plan_placement(&context->scratch, job->recipe, &skeleton) : NULL;
  if (plan && uc_place(job, plan, &skeleton, attempt, budget).solved) {
    hosting->result = skeleton;
    return UC_GRAFT_PLACED;
  }
  uc_forget_steps(job);
  uc_arena_rewind(&context->keep, kept);
  uc_arena_rewind(&context->scratch, scratch);
  return plan ? UC_GRAFT_EXHAUSTED : UC_GRAFT_IMPOSSIBLE;
}

/** Every host gets a little of the budget before any gets much. Hosts that are proved impossible drop out. */
static UcGraftOutcome try_hosts(Hosting *hosting) {
  UcInts hosts = hosting->hosts;
  hosts.items = UC_COPY(&hosting->job->context->scratch, hosts.items, hosts.count);
  int64_t share = hosting->budget / ROUND_GROWTH / ROUND_GROWTH / ROUND_GROWTH;
  hosting->planned_rooms = 0;
  for (int round = 0; round < ROUNDS; round++, share *= ROUND_GROWTH) {
    int left = 0, searched = 0;
    for (int i = 0; i < hosts.count; i++) {
      // The last round has a search for a few hosts only.
      bool affordable = hosting->planned_rooms < MOST_PLANNED_ROOMS && searched * share < hosting->budget / 4;
      UcGraftOutcome outcome = affordable
                                   ? try_host(hosting, hosts.items[i], round, share + hosting->plain->rooms.count * 50)
                                   : UC_GRAFT_EXHAUSTED;
      if (outcome == UC_GRAFT_PLACED) {
        return UC_GRAFT_PLACED;
      }
      if (outcome == UC_GRAFT_EXHAUSTED) {
        hosts.items[left++] = hosts.items[i];
        searched++;
      }
    }
    hosts.count = left;
  }
  return hosts.count ? UC_GRAFT_EXHAUSTED : UC_GRAFT_IMPOSSIBLE;
}

UcGraftOutcome uc_place_with_graft(UcJob *job, UcSkeleton *skeleton, const UcPlan *plan, const UcGraft *graft,
                                   UcInts hosts) {
  Hosting hosting = {job, skeleton, graft, hosts, .budget = uc_placement_budget(job, skeleton->rooms.count)};
  hosting.templates = hosts.count ? templates_without_graft(&hosting, plan) : NULL;
  UcGraftOutcome outcome = try_hosts(&hosting);
  // Other templates are a lesser harm than no graft.
  if (outcome != UC_GRAFT_PLACED && hosting.templates) {
    hosting.templates = NULL;
    outcome = try_hosts(&hosting);
  }
  *skeleton = outcome == UC_GRAFT_PLACED ? hosting.result : *skeleton;
  return outcome;
}
