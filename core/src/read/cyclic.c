#include "model/cyclic.h"
#include "read/read.h"

const UcCyclicSettings *uc_read_cyclic(UcContext *context, const UcRecipe *recipe, const UcJson *settings) {
  UcCyclicSettings *cyclic = UC_NEW(&context->keep, UcCyclicSettings, 1);
  cyclic->source = settings ? settings : recipe->source;
  return cyclic;
}
