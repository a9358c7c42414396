// The domain's part of the config reader.
#ifndef UC_READ_DOMAIN_H
#define UC_READ_DOMAIN_H

#include "read/read.h"

/** Checks what landmarks lead to. Call it on the outermost recipe, once all its `configs` are read without a fault. */
void uc_check_landmarks(UcContext *context, const UcRecipe *recipe);

#endif
