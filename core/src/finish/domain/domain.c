#include "finish/domain/domain.h"

#include "finish/domain/decorate.h"
#include "finish/domain/encounters.h"
#include "finish/domain/fields.h"
#include "finish/domain/fill.h"
#include "finish/domain/landmarks.h"
#include "finish/domain/stairs.h"

UcDomain *uc_finish_domain(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon) {
  const UcDomainSettings *settings = job->recipe->domain;
  UcDomain *domain = UC_NEW(&job->context->keep, UcDomain, 1);
  domain->tag = settings->tag;
  domain->tile_scale = settings->tile_scale;
  dungeon->domain = domain;
  uc_limit_tall_spans(job->context, dungeon);
  uc_roll_encounters(job, skeleton, dungeon, domain);
  if (settings->landmarks) {
    uc_attach_landmarks(job, skeleton, dungeon, domain);
  }
  if (settings->fill) {
    uc_lay_fill(job, dungeon, domain);
    uc_fence_fields(&job->context->keep, dungeon, domain);
  }
  if (settings->encounters.spawner_chance) {
    uc_spread_spawners(job, domain);
  }
  if (settings->passes.count) {
    uc_decorate(job, skeleton, dungeon, domain);
  }
  return domain;
}
