#include "domain/domain.h"

void uc_finish_domain(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon) {
  (void)job, (void)skeleton;
  dungeon->domain = uc_domain(dungeon);
}
