// The rooms are put in the order in which a flood from the start would take them, if it kept as far from the goal as it
// could. It fills each side branch before it goes on, so few links cross any place in that order. The order is then cut
// near each level's share, where the fewest do.
#include "generate/levels/cut.h"

#include "base/allowance.h"
#include "base/json/fields.h"
#include "base/text.h"
#include "generate/symmetry/bearings.h"

/** What a crossing costs, in rooms by which a level may miss its share for it. Stairs suit a plain link best. */
static int cost_of_crossing(const UcLink *link) {
  enum { PLAIN = 2, SPECIAL = 3, TYPED = 12 };
  return link->door_type ? TYPED : link->kind == UC_OPEN || link->kind == UC_LOCKED ? PLAIN : SPECIAL;
}

/** Gives the rooms in order. `costs[i]` is that of a cut after the first i of them. */
static int *flood_toward_goal(UcArena *arena, const UcSkeleton *skeleton, bool symmetric, int *costs) {
  enum { UNSEEN, WAITING, TAKEN };
  enum { BETWEEN_TWINS = 100 };
  int count = skeleton->rooms.count, *order = UC_NEW(arena, int, count), *states = UC_NEW(arena, int, count);
  UcAdjacency adjacency = uc_adjacency(arena, count, &skeleton->links);
  const int *to_goal = uc_depths(arena, &adjacency, skeleton->goal, NULL);
  const UcBearing *bearings = symmetric ? uc_find_bearings(arena, skeleton, &adjacency) : NULL;
  order[0] = skeleton->start;
  for (int taken = 0, seen = 1, twin = -1; taken < seen; taken++) {
    int best = taken;
    uc_charge(arena->context, 2 * (int64_t)(seen - taken));
    for (int i = taken; i < seen; i++) best = to_goal[order[i]] >= to_goal[order[best]] ? i : best;
    for (int i = taken; twin >= 0 && i < seen; i++) best = order[i] == twin ? i : best;
    int room = order[best];
    order[best] = order[taken];
    order[taken] = room;
    states[room] = TAKEN;
    // Twins are taken one after the other, and stay on one level.
    costs[taken + 1] = costs[taken] - (twin >= 0) * BETWEEN_TWINS;
    twin = bearings && states[bearings[room].twin] == WAITING ? bearings[room].twin : -1;
    costs[taken + 1] += (twin >= 0) * BETWEEN_TWINS;
    for (int at = adjacency.first[room]; at < adjacency.first[room + 1]; at++) {
      int next = adjacency.rooms[at], cost = cost_of_crossing(&skeleton->links.items[adjacency.links[at]]);
      costs[taken + 1] += states[next] == TAKEN ? -cost : cost;
      if (states[next] != UNSEEN) continue;
      states[next] = WAITING;
      order[seen++] = next;
    }
  }
  return order;
}

/** Sets each room's `level`, and gives the number of levels. */
static int assign_levels(const UcJob *job, UcSkeleton *skeleton) {
  const UcLevelRules *rules = &job->recipe->layout.levels;
  if (rules->stack) {
    uc_fail(job->context, UC_INVALID, uc_field(rules->source, "stack"),
            "Only growth and sections can \"stack\" floors. Leave it out, or keep the floors together with "
            "\"layout.bounds\".");
  }
  UcArena *arena = &job->context->scratch;
  int rooms = skeleton->rooms.count, count = uc_draw_level_count(job, rooms, "the graph has rooms");
  if (count == 1) return 1;
  int *costs = UC_NEW(arena, int, rooms + 1),
      *order = flood_toward_goal(arena, skeleton, job->recipe->layout.symmetry, costs);
  int least = uc_min(rooms / count, 3);
  for (int level = 0, first = 0; level < count; level++) {
    int wish = uc_share_through(job->recipe, count, level, rooms, first, least), end = wish;
    int slack = level + 1 < count ? (wish - first) / 3 : 0, last = rooms - least * (count - 1 - level);
    for (int i = uc_max(wish - slack, first + least); i <= uc_min(wish + slack, last); i++) {
      if (2 * costs[i] + uc_abs(i - wish) < 2 * costs[end] + uc_abs(end - wish)) end = i;
    }
    for (; first < end; first++) {
      skeleton->rooms.items[order[first]].level = level * rules->way;
      skeleton->rooms.items[order[first]].has_level = true;
    }
  }
  return count;
}

/** The link now ends at the stairs, and keeps its rules. An open one leads on from there. */
static void put_stairs_on(UcArena *arena, UcSkeleton *skeleton, int index, int pool, int number) {
  UcLink *link = &skeleton->links.items[index], onward = {.a = skeleton->rooms.count, .b = link->b};
  const UcPlacedRoom *from = &skeleton->rooms.items[link->a], *to = &skeleton->rooms.items[link->b];
  UcPlacedRoom stairs = {.pool = pool, .template_index = -1, .has_level = true};
  stairs.level = from->level + (to->level > from->level ? 1 : -1);
  stairs.tag = from->tag ? "branch" : NULL;
  stairs.optional = from->optional || to->optional;
  if (from->node) {
    UcNode node = {uc_format(arena, "stairs (%d)", number), .role = UC_NORMAL, .pool = pool};
    stairs.node = UC_COPY(arena, &node, 1);
  }
  skeleton->on_grid = false; // which has no node for stairs
  link->b = onward.a;
  UC_PUSH(arena, skeleton->rooms, stairs);
  UC_PUSH(arena, skeleton->links, onward);
}

bool uc_cut_into_levels(const UcJob *job, UcSkeleton *skeleton) {
  if (!uc_has_levels(job->recipe)) return false;
  int rooms = skeleton->rooms.count;
  for (int i = 0; i < rooms; i++) {
    if (skeleton->rooms.items[i].node && skeleton->rooms.items[i].node->has_level) return false;
  }
  if (assign_levels(job, skeleton) == 1) return false;
  int pool = uc_stairs_pool(job);
  // For now the `level` of stairs is the one that they lead to. A link that skips levels so gets stairs for each.
  for (int i = 0; i < skeleton->links.count; i++) {
    const UcLink *link = &skeleton->links.items[i];
    if (skeleton->rooms.items[link->a].level == skeleton->rooms.items[link->b].level) continue;
    put_stairs_on(&job->context->keep, skeleton, i, pool, skeleton->rooms.count - rooms + 1);
  }
  for (int i = skeleton->links.count - 1; i >= 0; i--) {
    const UcLink *link = &skeleton->links.items[i];
    int *level = &skeleton->rooms.items[link->b].level;
    if (link->b >= rooms) *level = uc_min(*level, skeleton->rooms.items[link->a].level);
  }
  return true;
}

int uc_ground_of_cut(const UcRecipe *recipe, const UcSkeleton *skeleton) {
  int count = 1;
  for (int i = 0; i < skeleton->rooms.count; i++) {
    const UcPlacedRoom *room = &skeleton->rooms.items[i];
    if (room->has_level && uc_is_anchored(room->hold)) return uc_anchor_of(room->hold).z - room->level;
    count = uc_max(count, uc_abs(room->level) + 1);
  }
  return uc_first_level(recipe, count);
}

static bool is_within_limits(const UcJob *job, const UcSkeleton *skeleton) {
  UcOffLimits limits = uc_off_limits_create(&job->context->scratch, job->recipe);
  for (int i = 0; i < skeleton->rooms.count; i++) {
    if (uc_shape_is_off_limits(&limits, skeleton->rooms.items[i].shape, skeleton->rooms.items[i].origin)) return false;
  }
  for (int i = 0; i < skeleton->links.count; i++) {
    if (uc_shape_is_off_limits(&limits, skeleton->links.items[i].corridor, (UcCell){0})) return false;
  }
  return true;
}

bool uc_lift_blocks_to_levels(const UcJob *job, UcSkeleton *skeleton, UcEndHolds holds) {
  if (!uc_has_levels(job->recipe)) return true;
  assign_levels(job, skeleton);
  UcPlacedRoom *rooms = skeleton->rooms.items;
  int ground = uc_is_anchored(holds.goal) ? uc_anchor_of(holds.goal).z - rooms[skeleton->goal].level
                                          : uc_ground_of_cut(job->recipe, skeleton);
  if (uc_is_anchored(holds.start)) {
    if (uc_is_anchored(holds.goal) && ground != uc_anchor_of(holds.start).z) return false;
    ground = uc_anchor_of(holds.start).z;
  }
  for (int i = 0; i < skeleton->rooms.count; i++) rooms[i].origin.z = ground + rooms[i].level;
  skeleton->entrance.at.z = skeleton->entrance.width ? ground : 0;
  for (int i = 0; i < skeleton->links.count; i++) {
    UcLink *link = &skeleton->links.items[i];
    // The start and the goal stay flat where the other room can hold the stairs.
    bool in_b = link->a == skeleton->start || link->a == skeleton->goal;
    UcPlacedRoom *well = &rooms[in_b ? link->b : link->a];
    int z = ground + rooms[in_b ? link->a : link->b].level;
    link->doors[0].at.z = link->doors[1].at.z = z;
    for (int j = 0; j < link->corridor.count; j++) link->corridor.items[j].z = z;
    int top = uc_max(z, well->origin.z + well->shape.items[0].levels - 1);
    well->origin.z = uc_min(well->origin.z, z);
    for (int j = 0; j < well->shape.count; j++) well->shape.items[j].levels = top - well->origin.z + 1;
  }
  return is_within_limits(job, skeleton);
}
