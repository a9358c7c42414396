#include "load/domain.h"

void uc_load_domain(UcContext *context, const UcJson *root, UcDungeon *dungeon) {
  (void)context, (void)root;
  dungeon->domain = uc_domain(dungeon);
}
