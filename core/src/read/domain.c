#include "read/domain.h"

const UcDomainSettings *uc_read_domain(UcContext *context, const UcRecipe *recipe, const UcJson *config) {
  (void)context, (void)recipe, (void)config;
  return NULL;
}

void uc_check_landmarks(UcContext *context, const UcRecipe *recipe) { (void)context, (void)recipe; }
