#include "finish/edited/edited.h"

#include "base/allowance.h"
#include "base/text.h"
#include "finish/domain/ground.h"
#include "finish/domain/owners.h"
#include "finish/edited/clear_ways.h"
#include "model/domain_settings.h"

typedef struct Handover {
  UcJob *job;
  const UcDungeon *earlier;
  UcDungeon *dungeon;
  UcDomain *domain;
  int *was, *is; // for each owner, the same one in the earlier dungeon, and the reverse; -1 for none
  UcThings things;
  UcInts lots; // of each thing, as uc_clear_ways takes them
} Handover;

// ---- What is still there

static uint64_t digest_bounds(uint64_t digest, const UcBoxes *boxes, UcCell origin) {
  UcBox bounds = uc_boxes_bounds(boxes->items, boxes->count);
  return uc_digest_cell(uc_digest_cell(digest, uc_cell_sub(uc_box_origin(bounds), origin)), uc_box_size(bounds));
}

/** The same from either end. */
static uint64_t link_identity(const UcDungeon *dungeon, const UcLink *link) {
  return uc_mix(dungeon->rooms.items[link->a].uid) + uc_mix(dungeon->rooms.items[link->b].uid);
}

/** What an owner's furnishings were made for. A room may move, and a cave may open a mouth, and still have them. */
static uint64_t *digest_owners(UcArena *arena, const UcDungeon *dungeon) {
  uint64_t *digests = UC_NEW_RAW(arena, uint64_t, uc_owner_count(dungeon));
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcRoom *room = &dungeon->rooms.items[i];
    uint64_t digest = uc_digest_string(uc_digest_string(room->uid, room->template_name), room->slot);
    digest = uc_digest_int(uc_digest_string(digest, room->encounter), room->rotation + room->mirrored);
    digests[i] = digest_bounds(digest, &room->boxes, room->origin);
  }
  for (int i = 0; i < dungeon->markers.count; i++) {
    const UcMarker *marker = &dungeon->markers.items[i];
    UcCell at = uc_cell_sub(marker->at, dungeon->rooms.items[marker->room].origin);
    digests[marker->room] = uc_digest_cell(digests[marker->room], at);
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    uint64_t ends = uc_digest_cell(0, link->doors[0].at) + uc_digest_cell(0, link->doors[1].at);
    digests[dungeon->rooms.count + i] =
        digest_bounds(link_identity(dungeon, link) + ends, &link->corridor, (UcCell){0});
  }
  return digests;
}

static void match_owners(Handover *handover) {
  UcArena *scratch = &handover->job->context->scratch;
  int before = uc_owner_count(handover->earlier), now = uc_owner_count(handover->dungeon);
  const uint64_t *old = digest_owners(scratch, handover->earlier), *fresh = digest_owners(scratch, handover->dungeon);
  UcDigests table = uc_digests_create(scratch, before);
  for (int i = 0; i < before; i++) uc_number_digest(&table, old[i], i);
  handover->was = UC_NEW_RAW(scratch, int, now);
  handover->is = uc_new_ints(scratch, before, -1);
  for (int i = 0; i < now; i++) {
    int was = handover->was[i] = uc_number_digest(&table, fresh[i], -1);
    if (was >= 0) handover->is[was] = i;
  }
}

// ---- Gates

static void keep_open_gates(const Handover *handover) {
  UcContext *context = handover->job->context;
  const UcLinks *old = &handover->earlier->links;
  UcDigests table = uc_digests_create(&context->scratch, old->count);
  for (int i = 0; i < old->count; i++) uc_number_digest(&table, link_identity(handover->earlier, &old->items[i]), i);
  for (int i = 0; i < handover->dungeon->links.count; i++) {
    UcLink *link = &handover->dungeon->links.items[i];
    int was = uc_number_digest(&table, link_identity(handover->dungeon, link), -1);
    if (link->gate && was >= 0 && old->items[was].gate)
      link->gate = uc_arena_string(&context->keep, old->items[was].gate);
  }
}

static uint64_t exit_identity(const UcDungeon *dungeon, const UcSealed *exit) {
  const UcRoom *room = &dungeon->rooms.items[exit->room];
  return uc_digest_cell(uc_digest_int(room->uid, exit->door.side), uc_cell_sub(exit->door.at, room->origin));
}

static void keep_closed_gates(const Handover *handover, UcSealedDoors old, UcSealedDoors exits) {
  UcContext *context = handover->job->context;
  UcDigests table = uc_digests_create(&context->scratch, old.count);
  for (int i = 0; i < old.count; i++) uc_number_digest(&table, exit_identity(handover->earlier, &old.items[i]), i);
  for (int i = 0; i < exits.count; i++) {
    int was = uc_number_digest(&table, exit_identity(handover->dungeon, &exits.items[i]), -1);
    if (was < 0) continue;
    exits.items[i].closed_by = old.items[was].closed_by;
    exits.items[i].gate = uc_arena_string(&context->keep, old.items[was].gate);
  }
}

// ---- Ground and entities

/** The earlier dungeon may come with a config whose passes have changed since. */
static bool is_same_rule(const Handover *handover, int index) {
  const UcDomain *old = uc_domain(handover->earlier);
  if (index >= old->replacements.count || index >= handover->domain->replacements.count) return false;
  const UcReplacement *was = &old->replacements.items[index], *rule = &handover->domain->replacements.items[index];
  return was->blocks == rule->blocks && uc_same_string(was->to, rule->to);
}

static void keep_filtered_ground(const Handover *handover, int index) {
  UcReplacement *rule = &handover->domain->replacements.items[index];
  if (!rule->filtered || !is_same_rule(handover, index)) return;
  const UcReplacement *old = &handover->earlier->domain->replacements.items[index];
  UcInts rooms = {0};
  for (int room = 0; room < handover->dungeon->rooms.count; room++) {
    int was = handover->was[room];
    if (was < 0 ? uc_replaces_in(rule, room) : uc_replaces_in(old, was))
      UC_PUSH(&handover->job->context->keep, rooms, room);
  }
  rule->rooms = rooms;
}

static void hand_over(Handover *handover, UcThing thing, int lot) {
  UcArena *scratch = &handover->job->context->scratch;
  UC_PUSH(scratch, handover->things, thing);
  UC_PUSH(scratch, handover->lots, lot);
}

static void take_old_things(Handover *handover) {
  UcContext *context = handover->job->context;
  const UcDungeon *earlier = handover->earlier, *dungeon = handover->dungeon;
  UcThings things = uc_list_things(&context->scratch, uc_domain(earlier));
  UcOccupancy owners = uc_owners_occupancy(&context->scratch, earlier);
  for (int i = 0; i < things.count; i++) {
    UcThing thing = things.items[i];
    UcEntity *entity = &thing.entity;
    int was = uc_owner_of_thing(&owners, &thing);
    int lot = was >= 0 ? handover->is[was] : uc_filler_lot(dungeon, entity->at);
    if (lot < 0 || (thing.rule >= 0 && !is_same_rule(handover, thing.rule))) continue;
    if (lot < dungeon->rooms.count) {
      entity->at =
          uc_cell_add(uc_cell_sub(entity->at, earlier->rooms.items[was].origin), dungeon->rooms.items[lot].origin);
      entity->room = thing.rule < 0 ? lot : -1;
    }
    const char **texts[] = {&entity->name, &entity->marker, &entity->loot, &entity->encounter, &entity->data};
    for (size_t k = 0; k < sizeof texts / sizeof *texts; k++) *texts[k] = uc_arena_string(&context->keep, *texts[k]);
    hand_over(handover, thing, lot);
  }
}

/** Whether a pass puts a set number of these on a level's filler, which has had them already. */
static bool is_counted_outdoors(const Handover *handover, const UcEntity *entity) {
  const UcDomainSettings *settings = handover->job->recipe->domain;
  for (int i = 0; i < settings->passes.count; i++) {
    const UcPass *pass = &settings->passes.items[i];
    if (pass->type != UC_SCATTER_PASS || pass->in != UC_IN_FIELD || !pass->counted) continue;
    uc_charge(handover->job->context, 10 * (int64_t)pass->table.count);
    for (int k = 0; entity->name && k < pass->table.count; k++) {
      if (uc_same_string(pass->table.choices[k].name, entity->name))
        return uc_fill_layer(handover->earlier, entity->at.z);
    }
  }
  return false;
}

static bool is_spread_spawner(const UcEntity *entity) {
  return entity->kind == UC_SPAWNER && entity->room < 0 && uc_same_string(entity->name, "spawner");
}

/** New rooms, corridors and filler have what the passes gave them. */
static void take_new_things(Handover *handover) {
  UcArena *scratch = &handover->job->context->scratch;
  UcThings things = uc_list_things(scratch, handover->domain);
  UcOccupancy owners = uc_owners_occupancy(scratch, handover->dungeon);
  int spawners_left = handover->job->recipe->domain->encounters.most_spawners;
  for (int i = 0; i < handover->things.count; i++)
    spawners_left -= is_spread_spawner(&handover->things.items[i].entity);
  bool spreads = handover->job->recipe->domain->encounters.spawner_chance;
  for (int i = 0; i < things.count; i++) {
    const UcEntity *entity = &things.items[i].entity;
    int owner = uc_owner_of_thing(&owners, &things.items[i]);
    if (owner >= 0) {
      if (handover->was[owner] < 0) hand_over(handover, things.items[i], -1);
    } else if (uc_filler_lot(handover->earlier, entity->at) < 0 && !is_counted_outdoors(handover, entity) &&
               !(spreads && is_spread_spawner(entity) && spawners_left-- <= 0)) {
      hand_over(handover, things.items[i], uc_filler_lot(handover->dungeon, entity->at));
    }
  }
}

static void keep_furnishings(UcJob *job, const void *earlier, UcDungeon *dungeon, UcDomain *domain) {
  UcArenaMark mark = uc_arena_mark(&job->context->scratch);
  Handover handover = {job, earlier, dungeon, .domain = domain};
  if (job->recipe->gates) {
    keep_open_gates(&handover);
    keep_closed_gates(&handover, handover.earlier->sealed, dungeon->sealed);
    keep_closed_gates(&handover, handover.earlier->closed_exits, dungeon->closed_exits);
  }
  match_owners(&handover);
  for (int i = 0; i < domain->replacements.count; i++) keep_filtered_ground(&handover, i);
  take_old_things(&handover);
  take_new_things(&handover);
  uc_clear_ways(job, dungeon, handover.things, handover.lots.items);
  uc_set_things(&job->context->keep, domain, handover.things);
  uc_arena_rewind(&job->context->scratch, mark);
}

UcDungeon *uc_finish_edited(UcJob *job, const UcSkeleton *skeleton, const UcDungeon *earlier) {
  UcSkeleton edited = *skeleton;
  edited.edited = true;
  return uc_finish_and_refurnish(job, &edited, keep_furnishings, earlier);
}
