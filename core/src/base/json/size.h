// How large JSON text is for whoever reads it.
#ifndef UC_BASE_JSON_SIZE_H
#define UC_BASE_JSON_SIZE_H

#include "base/context.h"

typedef struct UcJsonSize {
  int64_t values, bytes;
} UcJsonSize;

/** For valid JSON that ends in a NUL. It is exact if the text is compact. */
UcJsonSize uc_json_size(const char *json);
/** Charges the call's allowance for what its caller will spend on this result, as text and as JavaScript's objects. */
void uc_charge_for_result(UcContext *context, UcJsonSize size);

#endif
