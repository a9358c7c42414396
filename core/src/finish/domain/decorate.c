// Lots are furnished one at a time, each by all passes in order. A pass looks at nothing outside the lot, so the
// result is that of running each pass over the whole dungeon, and the memory is that of one lot however far they
// sprawl.
#include "finish/domain/decorate.h"

#include "base/allowance.h"
#include "finish/domain/ground.h"
#include "finish/domain/owners.h"
#include "finish/domain/passes.h"

/** One bit for each pass. */
typedef uint64_t PassSet;

typedef struct Decoration {
  UcDecorator decorator;
  const UcRecipe *recipe;
  const UcSkeleton *skeleton;
  UcPassRun *runs;
  int run_count;
  PassSet *by_owner, on_filler;
} Decoration;

static bool has_tag(const Decoration *decoration, const UcPass *pass, int room) {
  int template_index = decoration->skeleton->rooms.items[room].template_index;
  const UcStrings *tags = template_index < 0 ? NULL : &decoration->recipe->templates[template_index].tags;
  for (int i = 0; tags && i < pass->tags.count; i++) {
    uc_charge(decoration->decorator.context, uc_search_work(tags, pass->tags.items[i]));
    if (uc_is_among(tags, pass->tags.items[i])) {
      return true;
    }
  }
  return uc_is_among(&pass->tags, decoration->decorator.dungeon->rooms.items[room].tag);
}

static bool admits(const Decoration *decoration, const UcPass *pass, int index) {
  const UcRoom *room = &decoration->decorator.dungeon->rooms.items[index];
  uc_charge(decoration->decorator.context,
            20 + uc_search_work(&pass->slots, room->slot) + uc_search_work(&pass->tags, room->tag));
  return room->depth >= pass->depth.min && room->depth <= pass->depth.max &&
         (!pass->slots.count || uc_is_among(&pass->slots, room->slot)) &&
         (!pass->tags.count || has_tag(decoration, pass, index));
}

/** Whether the pass has work to do on such a lot. A replacement that doesn't block is only a rule. */
static bool visits(const UcPass *pass, UcGrounds grounds) {
  if (pass->type != UC_REPLACE_PASS) {
    return pass->in == grounds;
  }
  return pass->blocks && (grounds == UC_IN_ROOMS || (grounds == UC_IN_FIELD && !pass->filtered));
}

static void add_replacement(Decoration *decoration, const UcPassRun *run) {
  const UcPass *pass = run->pass;
  UcArena *keep = &decoration->decorator.context->keep;
  UcReplacement rule = {pass->on, pass->to, pass->chance, pass->noise, run->seed, .blocks = pass->blocks};
  rule.filtered = pass->filtered && !pass->blocks;
  for (int room = 0; rule.filtered && room < decoration->decorator.dungeon->rooms.count; room++) {
    if (admits(decoration, pass, room)) {
      UC_PUSH(keep, rule.rooms, room);
    }
  }
  UC_PUSH(keep, decoration->decorator.domain->replacements, rule);
}

/** Notes the lots that a pass will visit, and charges for them before any is made. */
static void plan_visits(Decoration *decoration, int index) {
  UcDecorator *decorator = &decoration->decorator;
  const UcDungeon *dungeon = decorator->dungeon;
  const UcPass *pass = decoration->runs[index].pass;
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) {
    const UcLink *link = uc_owner_link(dungeon, owner);
    bool visited = link ? link->corridor.count && visits(pass, UC_IN_CORRIDORS)
                        : visits(pass, UC_IN_ROOMS) && admits(decoration, pass, owner) &&
                              (pass->type != UC_MARKERS_PASS || decorator->fixtures->first_marker[owner] >= 0);
    if (visited) {
      decoration->by_owner[owner] |= (PassSet)1 << index;
      uc_spend_work(decorator, pass, uc_box_volume(uc_owner_lot_box(dungeon, owner)));
    }
  }
  for (int i = 0; visits(pass, UC_IN_FIELD) && i < decorator->domain->fill.count; i++) {
    decoration->on_filler |= (PassSet)1 << index;
    uc_spend_work(decorator, pass, uc_box_volume(decorator->domain->fill.items[i].box));
  }
}

static void run_passes(Decoration *decoration, PassSet passes, UcLot *lot) {
  lot->work = &decoration->decorator.work;
  for (int i = 0; i < decoration->run_count; i++) {
    if (passes >> i & 1) {
      uc_run_pass(&decoration->decorator, &decoration->runs[i], lot);
    }
  }
}

static void furnish_filler(Decoration *decoration, const UcFillLayer *layer, int spawner_count) {
  const UcDecorator *decorator = &decoration->decorator;
  UcLot lot = uc_lot_of_filler(&decorator->context->scratch, decorator->dungeon, layer);
  for (int i = 0; i < spawner_count; i++) {
    uc_lot_mark(&lot, decorator->domain->entities.items[i].at, UC_USED);
  }
  run_passes(decoration, decoration->on_filler, &lot);
}

void uc_decorate(UcJob *job, const UcSkeleton *skeleton, const UcDungeon *dungeon, UcDomain *domain) {
  const UcDomainSettings *settings = job->recipe->domain;
  UcArena *scratch = &job->context->scratch;
  UcFixtures fixtures = uc_index_fixtures(job, dungeon);
  Decoration decoration = {{job->context, dungeon, domain, .fixtures = &fixtures}, job->recipe, .skeleton = skeleton};
  decoration.by_owner = UC_NEW(scratch, PassSet, uc_owner_count(dungeon));
  decoration.run_count = settings->passes.count;
  decoration.runs = UC_NEW(scratch, UcPassRun, decoration.run_count);
  for (int i = 0; i < decoration.run_count; i++) {
    const UcPass *pass = &settings->passes.items[i];
    UcRandom random = uc_stream(job->seed, "pass", (int64_t)(pass->identity & INT64_MAX));
    decoration.runs[i] = (UcPassRun){pass, uc_random_next(&random), domain->replacements.count};
    if (pass->type == UC_REPLACE_PASS) {
      add_replacement(&decoration, &decoration.runs[i]);
    }
    plan_visits(&decoration, i);
  }

  int spawner_count = domain->entities.count;
  UcArenaMark mark = uc_arena_mark(scratch);
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) {
    if (decoration.by_owner[owner]) {
      UcLot lot = uc_lot_with_fixtures(&fixtures, owner);
      run_passes(&decoration, decoration.by_owner[owner], &lot);
      uc_arena_rewind(scratch, mark);
    }
  }
  for (int i = 0; decoration.on_filler && i < domain->fill.count; i++) {
    furnish_filler(&decoration, &domain->fill.items[i], spawner_count);
    uc_arena_rewind(scratch, mark);
  }
}
