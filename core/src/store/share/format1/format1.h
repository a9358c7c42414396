// The reader of share links with v=1. They hold choices among what their config allows, so it knows the four generators
// of that format, and reads their settings from the config itself with the defaults that they had.
#ifndef UC_STORE_SHARE_FORMAT1_FORMAT1_H
#define UC_STORE_SHARE_FORMAT1_FORMAT1_H

#include "store/share/packing.h"

/** Reads the packing's skeleton. */
void uc_read_format1(UcPacking *packing);

// Its parts.
void uc_read_format1_graph(UcPacking *packing);
void uc_read_format1_layout(UcPacking *packing);
/** A generator's part of the config, or NULL. */
const UcJson *uc_format1_settings(const UcPacking *packing, const char *generator);
bool uc_format1_uses(const UcPacking *packing, const char *generator);
/** Whether the rooms are the cyclic generator's plain boxes. */
bool uc_format1_has_blocks(const UcPacking *packing);

#endif
