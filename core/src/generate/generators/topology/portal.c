// The config calls it the remnant room.
#include "generate/generators/topology/portal.h"

#include "base/json/fields.h"
#include "base/limits.h"
#include "base/text.h"
#include "generate/graft.h"
#include "generate/pins.h"

UcPortalSettings uc_read_portal(UcContext *context, const UcJson *source) {
  enum { REALM_OFFSET_Y = 500000 };
  UcPortalSettings settings = {source};
  uc_read_object(context, source, "chance minCells maxCells offset");
  settings.chance = uc_read_chance(context, uc_field(source, "chance"), 0);
  const UcJson *least = uc_field(source, "minCells"), *most = uc_field(source, "maxCells");
  int min = uc_read_int(context, least, 0, UC_MAX_PIN_COORDINATE, 0);
  int max = uc_read_int(context, most, 0, UC_MAX_PIN_COORDINATE, 0);
  if (max && min > max) {
    uc_fault(context, source, "\"minCells\" is %d, more than \"maxCells\", which is %d.", min, max);
  }
  settings.band = (UcBand){{min, max ? max : UC_NO_MAX}, min ? least : max ? most : NULL};
  const UcJson *offset = uc_field(source, "offset");
  settings.offset =
      offset ? uc_read_cell(context, offset, -UC_MAX_COORDINATE, UC_MAX_COORDINATE) : (UcCell){0, REALM_OFFSET_Y, 0};
  return settings;
}

/** `unbanded` is a layout that was found without the band. */
static _Noreturn void fail_on_band(UcJob *job, const UcPortalSettings *settings, const UcSkeleton *unbanded,
                                   UcInts hosts, bool proved) {
  UcArena *scratch = &job->context->scratch;
  UcStrings ids = {0};
  for (int i = 0; i < hosts.count; i++) {
    UC_PUSH(scratch, ids, uc_room_node(unbanded, hosts.items[i])->id);
    uc_blame_node(job->context, ids.items[i]);
  }
  UcRange band = settings->band.cells;
  const char *distance = band.max == UC_NO_MAX ? uc_format(scratch, "at least %d", band.min)
                                               : uc_format(scratch, "%d to %d", band.min, band.max);
  if (!proved) {
    job->attach_partial(job, unbanded);
  }
  uc_fail(job->context, proved ? UC_IMPOSSIBLE : UC_EXHAUSTED, settings->source,
          "No host %s the remnant room's band, %s cells from the start. The hosts in \"%s\" are %s. Widen the band "
          "(\"minCells\" and \"maxCells\").",
          proved ? "can reach" : "was found, within the budget, to reach", distance, unbanded->graph->name,
          uc_quoted_list(scratch, ids.items, ids.count));
}

static UcChance portal_chance(const UcJob *job, const UcPortalSettings *settings) {
  return job->options.remnant_chance < 0 ? settings->chance : uc_to_chance(job->options.remnant_chance);
}

static bool roll_for_portal(const UcJob *job, const UcPortalSettings *settings, UcRandom *random) {
  *random = uc_stream(job->seed, "remnant", 0);
  return uc_random_chance(random, portal_chance(job, settings));
}

/** Whether the room is pinned, or a host with a template that only a host can have. */
static bool is_portal_pinned(const UcJob *job, const UcSkeleton *skeleton) {
  const UcRecipe *recipe = job->recipe;
  int host = uc_misfit_pin(recipe, skeleton), junctions = uc_find_pool(recipe, UC_SLOT_JUNCTION);
  const UcPlacedRoom *room = host < 0 || junctions < 0 ? NULL : &skeleton->rooms.items[host];
  return room ? room->pool == uc_find_pool(recipe, UC_SLOT_COMBAT) &&
                    uc_pool_entry_of(&recipe->pools[junctions], room->hold->template_index) >= 0
              : job->options.pin_count != skeleton->rooms.count && uc_portal_pin(job);
}

bool uc_portal_is_due(const UcJob *job, const UcPortalSettings *settings) {
  return roll_for_portal(job, settings, &(UcRandom){0});
}

bool uc_place_with_portal(UcJob *job, const UcPortalSettings *settings, UcSkeleton *skeleton, const UcPlan *plan,
                          bool *out_of_band) {
  const UcRecipe *recipe = job->recipe;
  UcRandom random;
  if (!roll_for_portal(job, settings, &random) && !(portal_chance(job, settings) && is_portal_pinned(job, skeleton))) {
    return false;
  }
  UcPlacedRoom rooms[2] = {0}, *room = &rooms[1];
  *room = (UcPlacedRoom){.band = settings->band.source ? &settings->band : NULL,
                         .uid = uc_room_uid(job->seed, NULL, UC_PORTAL_SERIAL),
                         .pool = uc_find_pool(recipe, UC_SLOT_PORTAL),
                         .template_index = -1};
  const UcPin *pin = uc_portal_pin(job);
  if (pin) uc_hold_room(room, uc_hold_of_pin(job, pin, "remnant"));
  uc_fail_on_faults(job->context, UC_INVALID);
  UcGraft graft = {
      {.rooms = {rooms, 2, 2}, .links = {&(UcLink){.b = 1}, 1, 1}}, 1, uc_find_pool(recipe, UC_SLOT_JUNCTION)};
  if (room->pool < 0 || graft.host_pool < 0) {
    skeleton->portal.outcome = UC_PORTAL_NO_POOL;
    return false;
  }
  UcInts hosts = uc_find_hosts(job, skeleton, (UcHostRule){uc_find_pool(recipe, UC_SLOT_COMBAT), {2, 2}}, &random);
  UcGraftOutcome outcome = uc_place_with_graft(job, skeleton, plan, &graft, hosts);
  if (outcome == UC_GRAFT_PLACED) {
    const UcLink *tie = &skeleton->links.items[skeleton->links.count - 1];
    skeleton->portal = (UcPortal){UC_PORTAL_PLACED, tie->b, tie->a, settings->offset};
    return true;
  }
  // If some host works with no band, the band is at fault, and it is never relaxed.
  UcJob trial = *job;
  UcSkeleton unbanded = *skeleton;
  trial.options.steps = false;
  room->band = NULL;
  if (settings->band.source && uc_place_with_graft(&trial, &unbanded, plan, &graft, hosts) == UC_GRAFT_PLACED) {
    if (!out_of_band) fail_on_band(job, settings, &unbanded, hosts, outcome == UC_GRAFT_IMPOSSIBLE);
    *out_of_band = true;
  }
  skeleton->portal.outcome = UC_PORTAL_NO_HOST;
  return false;
}
