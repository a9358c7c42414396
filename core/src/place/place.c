// A first solver: random restarts over breadth-first order, with straight corridors.
#include "place/place.h"

#include "space/occupancy.h"

struct UcPlan {
  UcAdjacency adjacency;
  UcInts order;
};

const UcPlan *uc_plan_placement(UcArena *arena, const UcRecipe *recipe, const UcSkeleton *skeleton) {
  (void)recipe;
  UcPlan *plan = UC_NEW(arena, UcPlan, 1);
  plan->adjacency = uc_adjacency(arena, skeleton->rooms.count, &skeleton->links);
  uc_depths(arena, &plan->adjacency, skeleton->start, &plan->order);
  return plan;
}

void uc_explain_impossible(UcContext *context, const UcRecipe *recipe, const UcSkeleton *skeleton) {
  (void)context, (void)recipe, (void)skeleton;
}

int64_t uc_placement_budget(const UcJob *job, int room_count) {
  return (void)job, 5000000 + room_count;
}

static const UcVariant *variant_of(const UcJob *job, const UcPlacedRoom *room) {
  return &job->recipe->templates[room->template_index].variants[room->turn];
}

static bool join(UcJob *job, UcSkeleton *skeleton, UcOccupancy *space, UcLink *link) {
  const UcPlacedRoom *a = &skeleton->rooms.items[link->a], *b = &skeleton->rooms.items[link->b];
  const UcDoorRuns *from = &variant_of(job, a)->runs, *to = &variant_of(job, b)->runs;
  UcRange range = job->recipe->layout.corridor;
  for (int i = 0; i < from->count * to->count; i++) {
    const UcDoorRun *p = &from->items[i / to->count], *q = &to->items[i % to->count];
    for (int k = 0; q->side == uc_opposite(p->side) && p->kind == q->kind && k < p->count * q->count; k++) {
      UcDoor first = uc_run_door(p, k / q->count, a->origin), second = uc_run_door(q, k % q->count, b->origin);
      for (int length = p->side >= UC_UP ? 0 : range.min; length <= range.max; length++) {
        UcBox strip = uc_door_strip(first.at, first.side, first.width, 1, length);
        if (uc_cell_equal(uc_cell_step(first.at, first.side, length + 1), second.at) &&
            (!length || uc_occupancy_hit(space, strip) < 0)) {
          link->doors[0] = first;
          link->doors[1] = second;
          link->corridor.count = 0;
          if (length) {
            UC_PUSH(&job->context->keep, link->corridor, strip);
            uc_occupancy_add(space, strip, 0);
          }
          return true;
        }
      }
    }
  }
  return false;
}

static bool try_room(UcJob *job, const UcPlan *plan, UcSkeleton *skeleton, UcOccupancy *space, UcRandom *random,
                     int index) {
  const UcAdjacency *adjacency = &plan->adjacency;
  UcPlacedRoom *room = &skeleton->rooms.items[index];
  const UcPool *pool = &job->recipe->pools[room->pool];
  room->template_index = pool->entries.items[uc_random_below(random, pool->entries.count)].template_index;
  const UcTemplate *source = &job->recipe->templates[room->template_index];
  room->turn = source->turns[uc_random_below(random, source->turn_count)];
  const UcVariant *variant = variant_of(job, room);
  room->origin = (UcCell){0};
  for (int i = adjacency->first[index]; i < adjacency->first[index + 1]; i++) {
    const UcPlacedRoom *other = &skeleton->rooms.items[adjacency->rooms[i]];
    if (other->placed && variant->runs.count) {
      const UcDoorRun *p =
          &variant_of(job, other)->runs.items[uc_random_below(random, variant_of(job, other)->runs.count)];
      const UcDoorRun *q = &variant->runs.items[uc_random_below(random, variant->runs.count)];
      UcDoor door = uc_run_door(p, uc_random_below(random, p->count), other->origin);
      int length = uc_random_in(random, job->recipe->layout.corridor);
      room->origin = uc_origin_facing(&door, length, q, uc_random_below(random, q->count));
    }
  }
  if (uc_occupancy_hit_variant(space, variant, room->origin) >= 0) {
    return false;
  }
  uc_occupancy_add_variant(space, variant, room->origin, index);
  for (int i = adjacency->first[index]; i < adjacency->first[index + 1]; i++) {
    if (skeleton->rooms.items[adjacency->rooms[i]].placed &&
        !join(job, skeleton, space, &skeleton->links.items[adjacency->links[i]])) {
      while (i-- > adjacency->first[index]) {
        const UcLink *link = &skeleton->links.items[adjacency->links[i]];
        if (skeleton->rooms.items[adjacency->rooms[i]].placed && link->corridor.count) {
          uc_occupancy_remove(space, link->corridor.items[0], 0);
        }
      }
      uc_occupancy_remove_variant(space, variant, room->origin, index);
      return false;
    }
  }
  return room->placed = true;
}

UcPlacement uc_place(UcJob *job, const UcPlan *plan, UcSkeleton *skeleton, int attempt, int64_t budget) {
  UcRandom random = uc_placement_stream(job, "place", attempt);
  UcOccupancy space = uc_occupancy_create(&job->context->scratch, skeleton->rooms.count, uc_typical_side(job->recipe));
  UcPlacement result = {0};
  while (!result.solved && result.steps_used < budget) {
    uc_occupancy_clear(&space);
    uc_forget_steps(job);
    for (int i = 0; i < skeleton->rooms.count; i++) {
      skeleton->rooms.items[i].placed = false;
    }
    for (int i = 0; i < skeleton->links.count; i++) {
      skeleton->links.items[i].doors[0].width = skeleton->links.items[i].corridor.count = 0;
    }
    int done = 0;
    for (int tries = 0; done < plan->order.count && tries < 400; tries++, result.steps_used++) {
      if (try_room(job, plan, skeleton, &space, &random, plan->order.items[done])) {
        done++;
        tries = 0;
        uc_record_milestone(job, skeleton, "Place a room");
      }
    }
    result.solved = done == plan->order.count;
  }
  return result;
}

void uc_give_up(UcJob *job, const UcSkeleton *skeleton, const UcPlacement *placement) {
  (void)placement;
  job->attach_partial(job, skeleton);
  uc_fail(job->context, UC_EXHAUSTED, NULL, "No layout was found within the budget.");
}
