// The domain's part of the config reader.
#ifndef UC_CONFIG_DOMAIN_H
#define UC_CONFIG_DOMAIN_H

#include "config/read.h"
#include "config/tables.h"

/** Checks what landmarks lead to. Call it on the outermost recipe, once all its `configs` are read without a fault. */
void uc_check_landmarks(UcContext *context, const UcRecipe *recipe);

/** NULL if no template has a landmark. */
UcLandmarkSettings *uc_read_landmarks(UcContext *context, const UcRecipe *recipe);
/** NULL if `fill` is absent. */
const UcFillSettings *uc_read_fill(UcContext *context, const UcJson *fill);
UcFillPolicy uc_read_fill_policy(UcContext *context, const UcJson *fill);
/** A fill tile's `edgeKeys` as JSON in the `keep` arena, or NULL. */
const char *uc_read_edge_keys(UcContext *context, const UcJson *keys);
/** The fill must be read. `slots` are the slots that a room can have. */
void uc_read_passes(UcContext *context, const UcRecipe *recipe, const UcJson *passes, const UcNames *slots,
                    UcDomainSettings *settings);

#endif
